import re

import pytest
from playwright.sync_api import expect

from tests.support.servers import KEY, PATIENCE
from tests.web.conftest import browser  # noqa: F401

pytestmark = pytest.mark.slow


def test_the_reference_makes_a_call_and_needs_nothing_from_elsewhere(browser, server):  # noqa: F811
    page, asked, complaints = browser.new_page(), [], []
    page.set_default_timeout(2000 * PATIENCE)
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", complaints.append)
    page.goto(f"{server.http}/docs")

    page.get_by_role("button", name="Authorize", exact=True).click()
    page.get_by_label("auth-bearer-value").fill(KEY)
    page.get_by_role("button", name="Apply credentials").first.click()
    page.get_by_role("button", name="Close").first.click()
    create = page.locator("#operations-SessionService-CreateSession")
    create.get_by_text("Creates a session, and gives its tokens.").click()
    create.get_by_role("button", name="Try it out").click()
    create.get_by_role("button", name="Execute").click()
    expect(create.locator(".live-responses-table")).to_contain_text("SESSION_STATUS_ACTIVE")

    watch = page.locator("#operations-SessionService-WatchSession")
    watch.get_by_text(re.compile("^Streams a session")).click()
    expect(watch).to_contain_text("Last-Event-ID")
    expect(watch.get_by_role("button", name="Try it out")).to_have_count(0)

    assert [url for url in asked if not url.startswith((f"{server.http}/", "data:"))] == []
    assert complaints == []
