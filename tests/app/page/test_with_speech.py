"""Speech and the page together: the installed command in the virtual room, with a synthetic player."""

import json
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect, sync_playwright

from benchmarks.virtual_table import Person, enter_room
from companion.app import engines
from companion.app.cli.hear import dictated
from tests.support.browser import QUIET, SCREENS, check_screens, in_step
from tests.support.room_scenes import running, transcript
from tests.support.spoken import SETTINGS, SPEEDS, in_the_room

MODULE = "tests.app.page.test_with_speech"
WATCH_THE_MARK = """
window.marks = [];
new MutationObserver(() => {
    const mark = document.querySelector("mark");
    if (!mark || mark.seen) return;
    mark.seen = true;
    const { top, bottom } = mark.getBoundingClientRect();
    const ceiling = document.getElementById("bar").getBoundingClientRect().bottom;
    const fills = top < ceiling + 20;
    marks.push({ text: mark.textContent, inView: top >= ceiling && (bottom <= innerHeight || fills), at: scrollY });
}).observe(document, { childList: true, subtree: true });
"""


@pytest.mark.long
@pytest.mark.usefixtures("virtual_room")
def test_the_page_follows_the_voice_and_a_game_is_played_by_both(home):
    if not shutil.which("chromium"):
        pytest.skip("there is no Chromium on the PATH")
    found = in_the_room(MODULE, home)
    for screen, marks in found["marks"].items():
        assert len(marks) >= 3, screen
        assert all(mark["inView"] for mark in marks), (screen, marks)
        assert " ".join(mark["text"] for mark in marks[-3:]) in found["passage"], screen
    assert len({mark["at"] for mark in found["marks"]["laptop"]}) >= 3
    assert "draw" in found["answer to the page"].lower()
    assert found["cards"] == dict.fromkeys(SCREENS, 1)


def play(home, browser):
    home.mkdir()
    (home / "settings.yaml").write_text(SETTINGS)
    person, found = Person(), {}
    game = ("play", "murderous-ghosts", "--seed", "3", "--cards", "virtual", "--table", "--port", "0")
    with running(home, *game) as (loudspeaker, _):
        screens = {name: browser.new_page(viewport=size) for name, (size, _) in SCREENS.items()}
        for name, page in screens.items():
            page.add_init_script(
                f"localStorage.size = {SCREENS[name][1]}; localStorage.motion = 'still';{WATCH_THE_MARK}"
            )
            page.goto(re.search(r"http://127\.0\.0\.1:\d+", transcript(home))[0])
        phone, television = screens["phone"], screens["television"]

        def wait_for_the_voice():
            expect(television.locator("mark")).to_have_count(0, timeout=180_000)
            loudspeaker.wait_for_quiet()

        def send(words):
            phone.locator("#say").fill(words)
            phone.locator("#send").click()
            expect(television.locator("#captions .heard").last).to_contain_text(words)
            expect(television.locator("mark")).to_be_visible()
            wait_for_the_voice()

        television.wait_for_selector("#captions p")
        wait_for_the_voice()
        for page in screens.values():
            page.evaluate("marks = []")
        send("my name is Sam")
        found["marks"] = {name: page.evaluate("marks") for name, page in screens.items()}
        found["passage"] = television.locator("#announcer").text_content()

        heard_from = len(loudspeaker.blocks)
        send("turn to 30")
        answer = np.concatenate(loudspeaker.blocks[heard_from:])
        for speed in SPEEDS:
            person.say("draw a card", speed)
            with suppress(PlaywrightTimeoutError):
                television.wait_for_selector(".card", timeout=15_000)
                break
            wait_for_the_voice()
        in_step(screens, television)
        found["cards"] = {name: page.locator(".card").count() for name, page in screens.items()}
        check_screens(screens, "spoken")
    return found | {"answer to the page": dictated(engines.recogniser("whisper"), answer)}


if __name__ == "__main__":
    enter_room(MODULE, echo=True)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        print(json.dumps(play(Path(sys.argv[1]), chromium)))
