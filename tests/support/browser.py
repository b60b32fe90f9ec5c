"""Using the page in real Chromium, by keyboard alone. The fixtures are in `tests/app/page/conftest.py`."""

import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.app.page.routes import MESSAGES_A_SECOND

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE, TELEVISION = {"width": 360, "height": 720}, {"width": 1920, "height": 1080}
LAPTOP = {"width": 1366, "height": 768}
SCREENS = {"phone": (PHONE, "100"), "laptop": (LAPTOP, "300"), "television": (TELEVISION, "100")}
"""Each has a size in pixels, and the size of text that is chosen under Display."""
RULES = {"rules": {"color-contrast-enhanced": {"enabled": True}}}
LATEST = "document.querySelector('#captions').lastChild?.dataset.id"
expect.set_options(timeout=60_000)


def tab_to(page, target):
    for _ in range(80):
        if target.evaluate("target => target === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {target}")


def press(page, target):
    """And waits for the answer. Unpaced, a quick machine presses faster than the server allows."""
    page.wait_for_timeout(1500 / MESSAGES_A_SECOND)
    before = page.evaluate(LATEST)
    tab_to(page, target)
    page.keyboard.press("Enter")
    page.wait_for_function(f"before => {LATEST} !== before", arg=before)


def say(page, words):
    tab_to(page, page.locator("#say"))
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(words)
    press(page, page.locator("#send" if page.locator(".journal").count() else "#say"))


def move(page, whim, among="#moves button"):
    chosen = page.locator(among).nth(whim.randrange(page.locator(among).count()))
    if chosen.inner_text().endswith("…") or chosen.locator(".face").count():
        page.locator("#say").fill("")
        tab_to(page, chosen)
        page.keyboard.press("Enter")
        chosen = page.locator("#say")
    press(page, chosen)


def is_over(page):
    return page.locator("#status").inner_text().startswith("The game is over")


def check_access(page):
    found = Axe().run(page, options=RULES)
    assert not found.violations_count, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def is_in_view(page, target, first_line=False):
    """Say whether the whole of something, or only its first line, is on the screen with nothing over it."""
    return target.evaluate(
        """(target, firstLine) => {
            const box = firstLine ? target.getClientRects()[0] : target.getBoundingClientRect();
            const points = [box.top + 2, box.bottom - 2].map(y => [(box.left + box.right) / 2, y]);
            const within = firstLine ? target.closest("p") : target;
            return points.every(point => within.contains(document.elementFromPoint(...point)));
        }""",
        first_line,
    )


def in_step(screens, leader):
    """Wait until every screen has drawn what the leader has."""
    for page in screens.values():
        page.wait_for_function(f"latest => {LATEST} === latest", arg=leader.evaluate(LATEST))


def check_screens(screens, name):
    """Check each screen's accessibility. With `COMPANION_SCREENSHOTS` set to a folder, keep a picture of each."""
    for screen, page in screens.items():
        if folder := os.environ.get("COMPANION_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-{screen}.png")
        check_access(page)


def seated(open_page, server, name):
    page = open_page(server, "/join", PHONE)
    expect(page.locator("#code")).to_be_visible()
    tab_to(page, page.locator("#code"))
    page.keyboard.type(f"{server.code}\n")
    tab_to(page, page.get_by_role("button", name=f"I am {name}"))
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text(name)
    return page
