"""The real server, as phones reach it."""

import asyncio
import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from companion.app.page.guards import MOST_BYTES
from companion.app.page.routes import NO_SEAT, TOO_FAST, Routes
from companion.app.page.seats import WRONG_A_MINUTE, WRONG_A_MINUTE_IN_ALL, JoinError, Seats
from companion.storage.saves import Saves
from tests.support.served import says, served, view_where

SEANCE = ("play", "phasmagraph", "--mode", "companion-medium", "--players", "Mara,Tom,Anna", "--seed", "1")


@pytest.fixture
def server():
    with served(*SEANCE, phones=True) as server:
        yield server


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        view_where(socket, lambda view: False)
    return closed.value.rcvd.code


def hand(view):
    return {card for board in view["boards"] if board["kind"] == "hand" for card in board["cards"]}


def test_a_hand_goes_to_its_own_phone_and_nowhere_else(server):
    with (
        server.socket("/seat", server.token("Mara")) as mara,
        server.socket("/seat", server.token("Tom")) as tom,
        server.socket() as table,
    ):
        views = [view_where(socket, says("Tom has joined")) for socket in (mara, tom, table)]
    hers, his, shown = map(hand, views)
    assert (len(hers), len(his), hers & his, shown & (hers | his)) == (3, 3, set(), set())
    secrets = [caption["text"] for caption in views[0]["captions"] if caption["secret"]]
    assert secrets
    assert not any(secret in json.dumps(views[1:], ensure_ascii=False) for secret in secrets)


@pytest.mark.parametrize("sentence", ["Mara in private", "Mara lays a card", "free the seat of Mara"])
def test_a_phone_cannot_ask_or_act_for_another_seat(server, sentence):
    token = server.token("Mara")
    with server.socket("/seat", server.token("Tom")) as tom, server.socket("/seat", token) as mara:
        hers = hand(view_where(mara))
        tom.send(json.dumps({"free": "Mara"}))
        tom.send(json.dumps({"say": sentence, "seat": "Mara"}))
        assert not hand(view_where(tom, says("own seat"))) & hers
    with server.socket("/seat", token) as again:
        assert hand(view_where(again)) == hers


def test_a_seat_is_taken_once_until_the_host_frees_it(server):
    token = server.token("Mara")
    assert server.post(code=server.code, seat="Mara").status_code == 409
    assert server.post(code=server.code).json() == {"seats": ["Tom", "Anna"], "taken": ["Mara"]}
    with server.socket("/seat", token) as old, server.socket() as table:
        view_where(old)
        table.send(json.dumps({"free": "Mara"}))
        assert closing_code(old) == NO_SEAT
    with server.socket("/seat", server.token("Mara")) as new, server.socket("/seat", "guess") as stranger:
        assert view_where(new)["seat"] == "Mara"
        assert closing_code(stranger) == NO_SEAT


def test_the_x_card_from_a_phone_is_anonymous(server):
    with server.socket("/seat", server.token("Tom")) as tom, server.socket() as table:
        tom.send(json.dumps({"x_card": True}))
        view = view_where(table, says("That is gone"))
    assert "heard" not in {caption["kind"] for caption in view["captions"]}


def test_two_phones_that_press_x_together_strike_one_thing(server, home):
    with server.socket("/seat", server.token("Tom")) as tom, server.socket("/seat", server.token("Anna")) as anna:
        for phone in (tom, anna):
            phone.send(json.dumps({"x_card": True}))
        view_where(anna, lambda view: sum("That is gone" in line["text"] for line in view["captions"]) == 2)
    assert len(Saves(home / "games.sqlite").strikes()) == 1


@pytest.mark.long
def test_the_x_card_reaches_an_ending_that_is_still_on_the_page_at_the_menu(home):
    with served() as server, server.socket() as table:
        table.send(json.dumps({"say": "Murderous Ghosts, just me, and you deal"}))
        view_where(table, says("What is your name?"))
        for line in ("Dex", "turn to 52"):
            table.send(json.dumps({"say": line}))
        ending = [
            line["text"]
            for line in view_where(table, lambda view: view["ended"])["captions"]
            if line["kind"] != "rules"
        ]
        ending = [text for text in ending[ending.index("turn to 52") + 1 :] if len(text.split()) > 12]
        table.send(json.dumps({"say": "back to the menu"}))
        view_where(table, lambda view: not view["ended"])
        table.send(json.dumps({"x_card": True}))
        view = view_where(table, says("That is gone"))
        stored = b"".join(file.read_bytes() for file in home.glob("games.sqlite*")).decode(errors="replace")
    assert ending
    assert not any(text[:40] in json.dumps(view) + stored for text in ending)


def test_what_does_not_come_from_our_page_or_is_too_much_is_refused(server):
    assert server.http.get(server.url, headers={"Host": "elsewhere.example"}).status_code == 400
    assert server.post("http://elsewhere.example", code=server.code).status_code == 403
    assert server.post(code="1" * MOST_BYTES).status_code == 413
    assert server.post(code=[]).status_code == 400
    with pytest.raises(InvalidStatus):
        server.socket(origin="http://elsewhere.example").__enter__()
    with server.socket() as table:
        table.send("x" * (MOST_BYTES + 1))
        assert closing_code(table) == 1009
    with server.socket() as table:
        for _ in range(11):
            table.send("{")
        assert closing_code(table) == TOO_FAST
    statuses = [server.post(code="no").status_code for _ in range(WRONG_A_MINUTE)]
    assert (set(statuses), server.post(code=server.code).status_code) == ({403}, 429)


def test_guessing_is_limited_over_all_addresses_and_forgiven_in_time():
    now = [0.0]
    seats = Seats(lambda: now[0])
    for address in range(WRONG_A_MINUTE_IN_ALL):
        with pytest.raises(JoinError, match="not the code"):
            seats.free_for("no", str(address))
    with pytest.raises(JoinError, match="too many"):
        seats.free_for(seats.code, "another")
    now[0] = 61
    assert seats.free_for(seats.code, "another") == []


def test_a_seat_outlives_a_companion_that_is_killed_and_a_ping_is_answered():
    with served(*SEANCE, phones=True) as first, first.socket("/seat", token := first.token("Mara")) as mara:
        hers = hand(view_where(mara))
    with served("resume", phones=True) as second, second.socket("/seat", token) as mara:
        assert hand(view_where(mara)) == hers != set()
        mara.send(json.dumps({"ping": True}))
        assert view_where(mara) == {}


def test_without_the_flag_there_are_no_phones():
    with served(*SEANCE) as server:
        assert server.http.get(f"{server.url}/join").status_code == 404


@pytest.mark.parametrize(("key", "status"), [(False, 403), (True, 200)])
def test_another_machine_needs_the_key_to_be_the_table(key, status):
    routes, sent = Routes(print, Seats()), []

    async def send(message):
        sent.append(message)

    query = f"key={routes.key if key else 'guess'}".encode()
    scope = {"type": "http", "method": "GET", "path": "/qr.svg", "query_string": query, "headers": []}
    asyncio.run(routes.app(scope | {"client": ("192.0.2.7", 1)}, None, send))
    assert sent[0]["status"] == status
