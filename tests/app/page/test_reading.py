"""Reading the page on a phone, a laptop at 300 % and a television. The three screens of a test share one companion."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_screens, in_step, is_in_view, press, say
from tests.support.dialogue import Dialogue, story_just_heard, templates_only
from tests.support.served import served

pytestmark = pytest.mark.long
GHOSTS = ("play", "murderous-ghosts", "--seed", "3")


def reply(page):
    """Return the passages that follow the last thing heard."""
    return page.locator("#captions .heard").last.locator("xpath=following-sibling::p/span")


def test_each_passage_and_the_ending_come_into_view_from_the_first_word(open_screens):
    with served(*GHOSTS) as server:
        screens = open_screens(server)
        for page in screens.values():
            assert is_in_view(page, page.locator("#captions span").first, first_line=True)
        pages = list(screens.values())
        for turn, line in enumerate(("my name is Ada", "turn to 14", "how do I play", "turn to 30", "turn to 52")):
            say(pages[turn % 3], line)
            in_step(screens, pages[turn % 3])
            for name, page in screens.items():
                assert is_in_view(page, reply(page).first, first_line=True), (name, line)
                assert (
                    " ".join(reply(page).filter(visible=True).all_inner_texts())
                    == page.locator("#announcer").text_content()
                )
            if turn == 1:
                check_screens(screens, "passage")
        for page in pages:
            expect(page.locator("#status")).to_have_text("The game is over.")
            assert is_in_view(page, page.locator("#status"))


def test_the_whole_story_is_there_after_a_reload_and_a_restart_less_what_was_undone_or_struck(open_screens):
    earlier = Dialogue.begun(keeping=True, cards="virtual", language=templates_only())
    told = set()
    for entry in (14, 30, 17, 22, 9, 11, 26, 5) * 3:
        earlier.say(f"turn to {entry}")
        told |= story_just_heard(earlier)

    def check(screens, gone):
        for page in screens.values():
            story = page.locator("#captions").text_content()
            assert page.locator("#captions p").count() > 48
            assert [text for text in ("my name is Sam", *told) if text not in story] == []
            assert [text for text in gone if text in page.content()] == []

    with served("resume") as server:
        screens, gone = open_screens(server), []
        page = screens["laptop"]
        for line, taking_out in (("turn to 27", "Undo"), ("turn to 23", "X card")):
            say(page, line)
            gone.append(max(reply(page).all_text_contents(), key=len)[:60])
            press(page, page.get_by_role("button", name=taking_out))
        in_step(screens, page)
        check(screens, gone)
        for page in screens.values():
            page.reload()
            page.wait_for_selector("#captions p")
        check(screens, gone)
    for page in screens.values():
        expect(page.locator("#status")).to_contain_text("not answering")
    with served("resume", port=server.port):
        for page in screens.values():
            expect(page.get_by_role("log")).to_contain_text("Welcome back")
            assert is_in_view(page, page.locator("#captions span", has_text="Welcome back"), first_line=True)
        check(screens, gone)
        check_screens(screens, "restart")


def test_the_x_card_the_status_and_display_are_always_within_reach(open_screens):
    with served(*GHOSTS) as server:
        screens = open_screens(server)
        for line in ("my name is Ada", "turn to 14", "turn to 30", "pause"):
            say(screens["phone"], line)
        in_step(screens, screens["phone"])
        for page in screens.values():
            expect(page.locator("#status")).to_have_text("Paused.")
            for part in (0, 0.5, 1):
                page.evaluate("part => scrollTo(0, part * document.body.scrollHeight)", part)
                assert all(is_in_view(page, page.locator(one)) for one in ("#x-card", "#status", "summary"))
            assert page.locator("#bar").bounding_box()["height"] < page.viewport_size["height"] / 4
            faces = page.evaluate(
                """[...document.querySelectorAll("body *")].map(part => getComputedStyle(part))
                    .map(style => [style.fontFamily.split(", ").at(-1), style.fontVariantCaps, style.fontStyle])"""
            )
            assert {tuple(face) for face in faces} == {("sans-serif", "normal", "normal")}
            usual = page.locator("#captions").bounding_box()["height"]
            page.locator("summary").click()
            page.get_by_label("Spacing").select_option("widest")
            assert page.locator("#captions").bounding_box()["height"] > 1.4 * usual
        check_screens(screens, "display")
        for page in screens.values():
            page.locator("summary").press("Escape")
            expect(page.locator("#settings")).to_be_hidden()
            page.reload()
            expect(page.locator("html")).to_have_attribute("data-spacing", "widest")


def test_the_status_is_true_from_a_game_to_the_menu_to_another_game_and_a_clean_quit(open_screens):
    with served(*GHOSTS) as server:
        screens = open_screens(server)
        for page in screens.values():
            page.evaluate(
                """() => {
                    const status = document.getElementById("status");
                    window.statuses = [];
                    new MutationObserver(() => statuses.push(status.textContent)).observe(status, {childList: true});
                }"""
            )
        page = screens["laptop"]
        page.get_by_role("button", name="Menu", exact=True).click()
        expect(page.locator("#menu")).to_be_hidden()
        say(page, "Phasmagraph, just me, and you deal")
        for _ in range(4):
            page.wait_for_function("() => document.querySelector('#moves button')")
            if page.locator("#menu").is_hidden():
                press(page, page.locator("#moves button").first)
        expect(page.locator("h1")).to_have_text("Phasmagraph")
        screens["phone"].get_by_role("button", name="Save and quit").click()
        for page in screens.values():
            expect(page.locator("#status")).to_have_text("The companion has closed.")
        # It has tried to connect again by now.
        page.wait_for_timeout(2500)
        for page in screens.values():
            assert set(page.evaluate("statuses")) - {"Loading."} <= {"", "The companion has closed."}
        assert "Loading." in page.evaluate("statuses")
        check_screens(screens, "closed")
