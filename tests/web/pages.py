"""Driving the board as a person would."""

import re
from html import escape
from uuid import uuid4

from playwright.sync_api import expect

from tests.operations.rigging import http
from tests.support.servers import KEY

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}

_HOST_PAGE = """<!doctype html><html lang="en"><title>Host</title><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<script>
  heard = [];
  const names = "update move finish error connection join rematch abort look turn offer presence position";
  for (const name of names.split(" "))
    addEventListener(`parlour-${name}`, ({ detail }) => heard.push({ name, ...detail }));
</script>
<body style="font-family: sans-serif">
"""


def address(server):
    return server.http if "//" in server.http else f"http://{server.http}"


class Site:
    """An app at an origin of its own, with a key to the server."""

    def __init__(self, origin, folder, server):
        self.origin, self.folder, self.server = origin, folder, server

    def call(self, method, path, body=None):
        url, headers = f"{address(self.server)}/v1/{path}", {"authorization": f"Bearer {KEY}"}
        reply = http.request(method, url, json=body, headers=headers)
        assert reply.is_success, reply.text
        return reply.json()

    def create(self, game, **fields):
        created = self.call("POST", "sessions", {"game": game, **fields})
        return {"id": created["session"]["id"], **created}

    def session(self, created):
        return self.call("GET", f"sessions/{created['id']}")["session"]

    def moves(self, created):
        events = self.call("GET", f"sessions/{created['id']}/events")["events"]
        return [event["move"] for event in events if event["type"] == "EVENT_TYPE_MOVED"]

    def play(self, created, *moves):
        for move in moves:
            self.call("POST", f"sessions/{created['id']}:move", {"move": move})

    def show(self, page, markup):
        name = f"{uuid4().hex}.html"
        (self.folder / name).write_text(_HOST_PAGE + markup)
        page.goto(f"{self.origin}/{name}")
        return Board(page)

    def embed(self, page, created, token=None, **attributes):
        """With no token named, the board plays every seat."""
        token = " ".join(created["seatTokens"]) if token is None else token
        attributes = {"server": address(self.server), "session": created["id"], "token": token, **attributes}
        written = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items())
        script = f'<script src="{address(self.server)}/parlour-board.js" defer></script>'
        return self.show(page, f"{script}<parlour-board {written}></parlour-board>")


class Board:
    def __init__(self, page, selector="parlour-board"):
        self.page = page
        self.element = page.locator(selector)
        self.picture, self.pickable = self.find(".picture"), self.find(".pickable")
        self.status, self.warning, self.message = map(self.find, (".status", ".warning", ".message"))

    def find(self, selector):
        return self.element.locator(selector)

    def space(self, space):
        return self.find(f'[data-space="{space}"]')

    def pieces(self, space):
        return self.find(f'[data-at="{space}"]')

    def button(self, name):
        """The name may leave out a label's figures, as "Drop" does for "Drop and lose 2"."""
        return self.element.get_by_role("button", name=re.compile(rf"^{name}(\D*\d.*)?$"))

    def settle(self):
        expect(self.picture).to_have_attribute("aria-busy", "false")

    def click(self, *spaces):
        """Each as soon as it is offered."""
        for space in spaces:
            self.space(space).and_(self.pickable).click()
            self.settle()

    def press(self, name):
        """As a person does, who takes a moment to read a button that has just come."""
        expect(self.button(name)).to_be_visible()
        self.page.wait_for_timeout(450)
        self.button(name).click()

    def centre(self, space):
        box = self.space(space).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, source, target):
        mouse = self.page.mouse
        mouse.move(*self.centre(source))
        mouse.down()
        mouse.move(*self.centre(target), steps=3)
        mouse.up()

    def slide(self, source, target):
        """A drag by a finger, which Playwright has no call for."""
        touch = self.page.context.new_cdp_session(self.page)
        (x, y), (to_x, to_y) = self.centre(source), self.centre(target)
        for step, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchMove"]):
            point = {"x": x + (to_x - x) * step / 3, "y": y + (to_y - y) * step / 3}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def offered(self):
        self.settle()
        return set(self.pickable.evaluate_all("areas => areas.map((area) => area.dataset.space)"))

    def current(self):
        return self.element.evaluate("board => board.current")

    def heard(self, name):
        return [event for event in self.page.evaluate("heard") if event["name"] == name]
