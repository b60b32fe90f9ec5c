import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import QUIET, SCREENS, TELEVISION


@pytest.fixture(scope="module")
def browser():
    if not (path := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("there is no Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def open_page(browser):
    """Each in a context of its own, as on a device of its own. Nothing may fail or be fetched from elsewhere."""
    contexts, problems = [], []

    def opened(server, path="/", size=TELEVISION, *, touch=False, **display):
        contexts.append(browser.new_context(viewport=size, has_touch=touch, is_mobile=touch))
        for setting, value in display.items():
            contexts[-1].add_init_script(f"localStorage[{setting.removeprefix('text_')!r}] ??= {value!r}")
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url.startswith(server.url) or problems.append(request.url))
        page.goto(server.url + path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def open_screens(open_page):
    """Return a function that opens one server's page on a phone, a laptop at 300 % and a television."""

    def opened(server, path="/"):
        # The candle's flicker would keep a machine with no graphics card busy.
        shown = {name: (size, {"text_size": text, "motion": "still"}) for name, (size, text) in SCREENS.items()}
        screens = {name: open_page(server, path, size, **display) for name, (size, display) in shown.items()}
        for page in screens.values():
            page.wait_for_selector("#captions p")
        return screens

    return opened
