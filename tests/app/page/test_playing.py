"""Playing from the page on a phone, a laptop at 300 % and a television. A test's three screens share one companion."""

import pytest
from playwright.sync_api import expect

from companion.session.messages import MOST_DICTATED
from tests.support.browser import check_screens, in_step, press, say
from tests.support.dialogue import Dialogue, templates_only
from tests.support.served import served

pytestmark = pytest.mark.long


def saved(game, *setup, **more):
    """Return a new game, which the companion can then resume."""
    return Dialogue(game, *setup, **{"cards": "virtual", "keeping": True, "language": templates_only()} | more)


def heard(page):
    return page.locator("#captions .heard span").all_text_contents()


def undo(screens, page):
    press(page, page.get_by_role("button", name="Undo"))
    in_step(screens, page)


def test_a_double_click_is_one_move_however_soon_the_first_is_answered(open_screens):
    saved("murderous-ghosts").play("my name is Sam")
    with served("resume") as server:
        screens = open_screens(server)
        for page in screens.values():
            before, first = heard(page), page.locator("#moves button").first
            words = first.text_content().lower()
            first.dblclick()
            expect(page.locator("#captions .heard")).to_have_count(len(before) + 1)
            # In a slower double click, the second half lands on the next question's button.
            page.locator("#moves button").first.dispatch_event("click", {"detail": 2})
            say(page, "where am I")
            assert [line.lower() for line in heard(page)[len(before) :]] == [words, "where am i"]
            undo(screens, page)


def test_a_real_card_is_picked_by_rank_and_suit(open_screens):
    game = saved("murderous-ghosts", cards="real")
    game.play("my name is Sam")
    game.reach_draw()
    with served("resume") as server:
        screens = open_screens(server)
        for page in screens.values():
            page.get_by_role("button", name="Queen").click()
            expect(page.get_by_role("button", name="Queen")).to_have_attribute("aria-pressed", "true")
        check_screens(screens, "real-card")
        for page, suit in zip(screens.values(), ("Hearts", "Clubs", "Spades"), strict=True):
            if not page.locator("[aria-pressed=true]").count():
                page.get_by_role("button", name="Queen").click()
            page.get_by_role("button", name=suit).click()
            expect(page.locator(".board-hand .name")).to_have_text(f"Queen of {suit.lower()}")
            undo(screens, page)


def test_a_real_card_of_a_seance_is_picked_and_then_given_its_word(open_screens):
    game = saved("phasmagraph", "companion-medium", cards="real", players=("Mara", "Tom"))
    while not any(" of " in move for move in game.moves):
        game.play(game.moves[0])
    with served("resume") as server:
        screens = open_screens(server)
        for page in screens.values():
            for name in ("Diamonds", "3"):
                page.get_by_role("button", name=name, exact=True).click()
            page.keyboard.type("cot")
            press(page, page.locator("#say"))
            assert heard(page)[-1].endswith("plays the three of diamonds, cot")
            expect(page.locator(".letters .unseen")).to_have_text("COT")
            undo(screens, page)


def test_a_solo_player_sees_their_hand_and_taps_a_card_and_the_letters_fit_and_clear(open_screens):
    game = saved("phasmagraph", "companion-medium", players=("Mara",))
    game.play("Mara lays a card", "Mara lays a card", "I play the ace of diamonds, X")
    game.play("I play the six of hearts, cellar")
    with served("resume") as server:
        screens = open_screens(server)
        for page in screens.values():
            expect(page.locator(".board-hand")).to_contain_text("Your hand")
            assert page.locator("#announcer").text_content().count("Which door should stay shut?") == 1
            page.locator("#moves .card").scroll_into_view_if_needed()
        check_screens(screens, "dealt-card")
        for page, where in zip(screens.values(), ("#moves", "#moves", "#boards"), strict=True):
            page.locator(where).get_by_role("button", name="Nine of clubs").click()
            page.keyboard.type("staircase")
            press(page, page.locator("#say"))
            expect(page.locator(".letters .unseen")).to_have_text("STAIRCASE")
            undo(screens, page)
        for line in ("I play the nine of clubs, forgotten", "what do you want from us?", "why have you come?"):
            say(page, line)
        in_step(screens, page)
        for page in screens.values():
            page.locator(".letters").scroll_into_view_if_needed()
            board = page.locator(".board-letters").bounding_box()
            letters = [letter.bounding_box() for letter in page.locator(".letter").all()]
            assert (len(letters), len({letter["y"] for letter in letters})) == (10, 1)
            assert letters[-1]["x"] + letters[-1]["width"] <= board["x"] + board["width"]
        check_screens(screens, "letters")
        say(page, "no more questions")
        for page in screens.values():
            expect(page.locator(".letters")).to_have_count(0)


def moved_in():
    game = saved("spooky-house")
    while not game.session.focus.dictating:
        game.play(game.moves[-1])
    return game


def test_the_journals_box_keeps_every_word_until_it_is_written(open_screens):
    moved_in()
    entry = "\n".join(f"On night {night} the cold came further up the stairs than before." for night in range(60))
    with served("resume") as server:
        screens = open_screens(server)
        for page in screens.values():
            box = page.get_by_label("Your journal entry")
            expect(box).to_have_value("")
            assert int(box.get_attribute("rows")) > 3
            box.fill("x " * MOST_DICTATED)
            page.locator("#send").click()
            expect(page.locator("#say-note")).to_contain_text("19,999 characters")
            expect(box).to_have_value("x " * MOST_DICTATED)
            box.fill("The door was open.")
            box.press("Enter")
            expect(box).to_have_value("The door was open.\n")
        check_screens(screens, "journal")
        for page in screens.values():
            box = page.locator("#say")
            box.fill(entry)
            page.get_by_role("button", name="End of entry").click()
            expect(page.locator("#say-note")).to_contain_text("not in the journal yet")
            press(page, page.get_by_role("button", name="Pause"))
            press(page, page.locator("#moves button").first)
            expect(box).to_have_value(entry)
            press(page, page.locator("#send"))
            expect(box).to_have_value("")
            assert len(entry) > 3000
            expect(page.locator(".board", has_text="Journal")).to_contain_text(entry)
            undo(screens, page)


def test_what_was_typed_outlives_a_refusal_and_an_example(open_screens):
    with served("play", "murderous-ghosts", "--seed", "3") as server:
        screens = open_screens(server)
        for page in screens.values():
            say(page, "turn to 9999")
            in_step(screens, page)
            expect(page.locator("#say")).to_have_value("turn to 9999")
            page.locator("#moves button", has_text="…").first.click()
            expect(page.locator("#say-note")).to_contain_text("For example")
            expect(page.locator("#say")).to_have_value("turn to 9999")


def test_an_entry_that_the_journal_refuses_stays_in_the_box(open_screens):
    moved_in()
    with served("resume") as server:
        screens = open_screens(server)
        press(screens["phone"], screens["phone"].get_by_role("button", name="Pause"))
        for page in screens.values():
            expect(page.locator("#status")).to_have_text("Paused.")
            say(page, "She found a small shoe under the stairs.")
            in_step(screens, page)
            expect(page.locator("#say")).to_have_value("She found a small shoe under the stairs.")


def test_the_basement_map_shows_its_exits_and_its_names_can_be_read(open_screens):
    game = moved_in()
    game.play("skip the journal", "go to the basement", "anywhere", "somewhere new", "somewhere new")
    level = game.state["basement"]
    with served("resume") as server:
        screens = open_screens(server)
        for page in screens.values():
            rooms = page.locator(".map li")
            expect(rooms).to_have_count(len(level["visited"]))
            here = rooms.first.text_content().lower()
            assert level["exits"]
            assert all(words in here for words in (level["room"].lower(), "(here)", *level["exits"]))
            assert page.locator(".map line").count() == " ".join(rooms.all_text_contents()).count(", to ")
            sizes = "part => [part, document.body].map(one => parseFloat(getComputedStyle(one).fontSize))"
            name, usual = rooms.first.evaluate(sizes)
            assert name >= max(16, 0.79 * usual)
            page.locator(".map").evaluate("map => map.scrollIntoView()")
        check_screens(screens, "map")
