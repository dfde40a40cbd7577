"""The system's own browsers."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from tests.support.servers import PATIENCE, eventually

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def installed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH: run `make browsers`"
    return found


@contextmanager
def chromium(*preferred):
    with sync_playwright() as playwright:
        path = installed(*preferred, "chromium", "chromium-browser", "google-chrome")
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


class Firefox:
    """Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to the system's."""

    def __init__(self, socket):
        self._socket = socket
        self.ask("session.new", capabilities={})
        self.tab = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def locator(self, _):
        """Enough of a page for `Site.embed`."""
        return self

    def read(self, selector, expression):
        found = f"document.querySelector('parlour-board').shadowRoot?.querySelector({selector!r})"
        script = f"JSON.stringify((it => it && {expression})({found}) ?? null)"
        reply = self.ask(
            "script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=False
        )
        return json.loads(reply["result"]["value"])

    def stroke(self, *spaces):
        """A click on one space, or a drag between two."""
        eventually(lambda: self.read(f"[aria-busy=false] .pickable[data-space={spaces[0]}]", "true"))
        boxes = [self.read(f"[data-space={space}]", "it.getBoundingClientRect()") for space in spaces]
        first, *rest = (
            {
                "type": "pointerMove",
                "x": int(box["x"] + box["width"] / 2),
                "y": int(box["y"] + box["height"] / 2),
            }
            for box in boxes
        )
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.ask("input.performActions", context=self.tab, actions=[mouse])


@contextmanager
def firefox(profile):
    found = installed("firefox-esr", "firefox")
    log = profile / "log"
    command = [found, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            url = eventually(lambda: re.search(r"ws://\S+", log.read_text()))[0]
            with connect(f"{url}/session", proxy=None, open_timeout=PATIENCE) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
