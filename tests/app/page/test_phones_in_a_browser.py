"""Seats' phones in real Chromium, at a phone's size and by touch."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, check_screens, is_in_view
from tests.support.phones import join, tap, tell, type_in
from tests.support.served import says, served, view_where

pytestmark = pytest.mark.long

FIVE = ("Mara", "Tom", "Kwame", "Siobhan", "Luis")
CASTLE = ("play", "treachery-hill", "--players", ",".join(FIVE), "--seed", "2")
SEANCE = ("play", "phasmagraph", "--mode", "companion-medium", "--players", "Mara,Tom", "--seed", "1")


@pytest.fixture
def open_phone(open_page):
    return lambda server, **display: open_page(server, "/join", PHONE, touch=True, motion="still", **display)


def story(view):
    return " ".join(line["text"] for line in view["captions"])


def test_a_night_on_phones(open_phone):
    with served(*CASTLE, phones=True) as server, server.socket() as table:
        mara, tom = (join(open_phone(server), server, name) for name in FIVE[:2])
        tokens = [server.token(name) for name in FIVE[2:]]
        view_where(table, says("Everyone has a phone now"))
        tell(table, "skip the introductions", "we are ready")
        expect(mara.locator("#moves")).to_contain_text("Call the night")
        assert is_in_view(mara, mara.locator("#own .board"))
        assert "Mara " in mara.locator("#moves").inner_text()
        assert not [one for one in mara.locator("#moves :is(button, option)").all_text_contents() if one[:4] == "Tom "]
        check_screens({"phone": mara}, "day")

        prompt = tell(table, "call the night")["prompt"]
        expect(mara.locator("#awaited")).to_have_text("Choose, in secret.")
        expect(mara.locator("#own")).to_contain_text("Your role")
        buttons = mara.locator("#moves button")
        assert buttons.count() == 10
        assert all(is_in_view(mara, part) for part in (mara.locator("#own .board"), *buttons.all()))
        check_screens({"phone": mara}, "night")
        place = buttons.last.bounding_box()
        tap(tom, "Stand on guard")
        expect(mara.locator("#boards")).to_contain_text("Waiting for Mara, Kwame")
        assert buttons.last.bounding_box() == place
        tap(mara, "Attack Tom")
        expect(mara.locator("#reply")).to_have_text("Handed in. You attack Tom tonight.")
        expect(tom.locator("#awaited")).to_have_text("Waiting for Kwame, Siobhan and Luis.")
        assert is_in_view(mara, mara.locator("#reply"))
        assert "attack Tom" not in tom.locator("body").text_content()
        check_screens({"phone": mara}, "handed-in")
        tap(mara, "Hide my secrets")
        expect(mara.locator(".secret:not(#announcer *):visible")).to_have_count(0)

        with (
            server.socket("/seat", tokens[0]) as kwame,
            server.socket("/seat", tokens[1]) as siobhan,
            server.socket("/seat", tokens[2]) as luis,
        ):
            for phone in (kwame, siobhan, luis):
                phone.send(json.dumps({"say": "rest", "prompt": prompt}))
            told = story(view_where(table, says("Day two")))
        assert "Choose on your phones" in told
        assert [word for word in ("keyboard", "earphone", "Handed in") if word in told] == []


def test_a_hand_comes_first_and_what_is_typed_is_read_to_the_table_as_text(open_phone):
    with served(*SEANCE, phones=True) as server, server.socket() as table:
        phones = {name: join(open_phone(server), server, name) for name in ("Mara", "Tom")}
        assert all(is_in_view(phones["Mara"], card) for card in phones["Mara"].locator("#own .card").all())
        assert phones["Mara"].locator("#own .card").count() == 3
        for name, phone in phones.items():
            expect(phone.locator("#moves button")).to_have_text([f"{name} lays a card"])
            tap(phone, f"{name} lays a card")
            expect(phone.locator("#own")).to_contain_text("Face down")
        expect(phones["Tom"].locator("#moves button", has_text="…")).to_have_count(1)
        type_in(phones["Tom"], "who locked the cellar?", "Say")
        view_where(table, says("Tom asks: "))
        expect(phones["Mara"].locator("#question")).to_contain_text("locked the cellar?")
        check_screens({"phone": phones["Mara"]}, "hand")

        words = "<img src=x id=picture> we say goodbye"
        type_in(phones["Tom"], words, "Read it to the table")
        assert not view_where(table, says(f"Tom says: {words}"))["ended"]
        expect(phones["Mara"].locator("#captions")).to_contain_text(words)
        expect(phones["Tom"].locator("#say")).to_have_value("")
        assert phones["Mara"].locator("#picture").count() == 0


def test_a_phone_has_its_seat_again_after_a_restart_by_way_of_the_menu(open_phone):
    with served(*SEANCE, phones=True) as server:
        phone = join(open_phone(server, text_size="300"), server, "Mara")
        hand = phone.locator("#own").inner_text()
    expect(phone.locator("#status")).to_contain_text("not answering")
    with served(phones=True, port=server.port) as server, server.socket() as table:
        expect(phone.locator("#awaited")).to_contain_text("Your seat is kept")
        check_screens({"phone": phone}, "kept")
        table.send(json.dumps({"say": "resume"}))
        expect(phone.locator("#own")).to_have_text(hand, use_inner_text=True)
        check_screens({"phone": phone}, "large")
        assert server.post(code=server.code).json() == {"seats": ["Tom"], "taken": ["Mara"]}
        tap(phone, "Mara lays a card")
        expect(phone.locator("#own")).to_contain_text("Face down")


def test_a_replacement_phone_is_told_what_to_do_and_the_old_one_keeps_nothing(open_phone):
    with served(*SEANCE, phones=True) as server, server.socket() as table:
        old, new = join(open_phone(server), server, "Mara"), open_phone(server)
        hand = old.locator("#own").inner_text()
        new.locator("#code").fill(server.code)
        tap(new, "Go on")
        expect(new.locator("#replacing")).to_contain_text("“Mara has a new phone”")
        check_screens({"phone": new}, "replacing")
        tell(table, "Mara has a new phone")
        tap(new, "I am Mara")
        expect(new.locator("#own")).to_have_text(hand, use_inner_text=True)
        expect(old.locator("#replacing")).to_contain_text("no longer has its seat")
        assert old.locator(".card, .secret :is(span, li)").count() == 0


def test_quit_says_what_it_did(open_phone):
    with served("play", "murderous-ghosts", "--players", "Mara", phones=True) as server, server.socket() as table:
        phone = join(open_phone(server), server, "Mara")
        type_in(phone, "save and quit", "Say")
        told = phone.locator("#captions p", has_text="I am still running")
        expect(told).to_be_visible()
        assert is_in_view(phone, told)
        check_screens({"phone": phone}, "quit")
        table.send(json.dumps({"say": "save and quit"}))
        expect(phone.locator("#status")).to_have_text("The companion has closed.")


@pytest.mark.parametrize("way", ["tap", "click", "press"])
def test_nothing_shows_which_phone_played_the_x_card(open_page, way):
    with served(*SEANCE, phones=True) as server:
        phone = join(open_page(server, "/join", PHONE, touch=way == "tap", motion="still"), server, "Mara")
        before, card = phone.locator("#bar").screenshot(), phone.locator("#x-card")
        card.press("Enter") if way == "press" else getattr(card, way)()
        expect(phone.locator("#captions")).to_contain_text("That is gone")
        assert phone.locator("#bar").screenshot() == before
        assert not card.evaluate("card => card === document.activeElement")
        expect(phone.locator("#captions .heard")).to_have_count(0)
