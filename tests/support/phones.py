"""Using a seat's phone in real Chromium by touch, while the table speaks through a socket."""

import json

from playwright.sync_api import expect

from companion.app.page.routes import MESSAGES_A_SECOND
from tests.support.served import view_where


def tap(page, name):
    page.wait_for_timeout(1500 / MESSAGES_A_SECOND)
    button = page.get_by_role("button", name=name, exact=True)
    button.tap() if page.evaluate("navigator.maxTouchPoints") else button.click()


def join(page, server, name):
    page.locator("#code").fill(server.code)
    tap(page, "Go on")
    tap(page, f"I am {name}")
    expect(page.locator("#captions")).to_contain_text(f"{name} has joined")
    return page


def type_in(page, words, button):
    page.locator("#say").fill(words)
    tap(page, button)


def tell(table, *lines):
    """Say each line at the table, and return the view that answers the last."""
    for line in lines:
        table.send(json.dumps({"say": line}))
        view = view_where(table, lambda view, line=line: line in (caption["text"] for caption in view["captions"]))
    return view
