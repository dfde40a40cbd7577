"""Driving the board as a person would."""

from html import escape
from uuid import uuid4

import httpx
from playwright.sync_api import expect

from tests.support.servers import KEY, PATIENCE

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}

_HOST_PAGE = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<script>
  heard = [];
  for (const name of ["update", "move", "finish", "error", "connection", "join", "rematch"])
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
        reply = httpx.request(method, url, json=body, headers=headers, timeout=PATIENCE, trust_env=False)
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
    def __init__(self, page):
        self.page = page
        self.element = page.locator("parlour-board")
        self.picture, self.pickable = self.find(".picture"), self.find(".pickable")
        self.status, self.warning, self.message = map(self.find, (".status", ".warning", ".message"))

    def find(self, selector):
        return self.element.locator(selector)

    def space(self, space):
        return self.find(f'[data-space="{space}"]')

    def pieces(self, space):
        return self.find(f'[data-at="{space}"]')

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def settle(self):
        expect(self.picture).to_have_attribute("aria-busy", "false")

    def click(self, *spaces):
        """Each as soon as it is offered."""
        for space in spaces:
            self.space(space).and_(self.pickable).click()
            self.settle()

    def offered(self):
        self.settle()
        return set(self.pickable.evaluate_all("areas => areas.map((area) => area.dataset.space)"))

    def current(self):
        return self.element.evaluate("board => board.current")

    def heard(self, name):
        return [event for event in self.page.evaluate("heard") if event["name"] == name]
