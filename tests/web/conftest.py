"""A real browser, a server with keys, and another site that embeds its board."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.servers import KEYS, PATIENCE, Server
from tests.web.browsers import chromium
from tests.web.pages import Site


# Playwright holds the thread's event loop, so it must stop before another module's async tests run.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=1000 * PATIENCE)
    # The same engine, without the tabs and toolbars that are most of the cost of each new window.
    with chromium("chromium-headless-shell") as browser:
        yield browser


@pytest.fixture
def visitor(browser):
    """Opens a page in a browser context of its own. An uncaught error in any fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        usual = {"viewport": {"width": 1200, "height": 860}, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(**usual | options))
        contexts[-1].set_default_timeout(1000 * PATIENCE)
        contexts[-1].on("weberror", lambda fault: errors.append(fault.error))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@contextmanager
def open_site(folder, **settings):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        origin = f"http://localhost:{host.server_port}"
        with Server(api_keys=KEYS, cors_origins=origin, **settings) as server:
            yield Site(origin, folder, server)
        host.shutdown()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("site"), allow_scripted_dice=True) as site:
        yield site
