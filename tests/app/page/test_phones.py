"""What the companion does for a table with phones, with no server between."""

import json
import os
import random
from dataclasses import replace

import pytest

from companion.app.page.captions import Captions
from companion.app.page.offers import is_offered_to
from companion.app.page.phones import Phones
from companion.app.page.seats import SEAT_SECONDS, Seats
from companion.app.page.views import view_of
from companion.app.table.secrets import Secrets
from companion.app.terminal import Screen
from companion.core.cues import audible
from companion.session.commands.seats import MOST_READ_OUT, READ_OUT_A_MINUTE
from companion.session.messages import Answer, Said
from companion.storage.seat_keys import SeatKeysFile
from tests.support.dialogue import Dialogue, templates_only

FIVE = ("Mara", "Tom", "Kwame", "Siobhan", "Luis")
ACTIONS = {"Mara": "rest", "Tom": "stand on guard", "Kwame": "attack Tom", "Siobhan": "attack Luis and rest"}


class Evening:
    """One game, in which the seats `joined` have phones. `heard` is all that the table has been told since."""

    def __init__(self, game="treachery-hill", mode=None, players=FIVE, joined=None, cards="virtual", **setup):
        self.session = Dialogue(game, mode, cards, language=templates_only(), players=players, **setup).session
        self.phones, self.heard = Phones(SeatKeysFile.at_home()), []
        self.phones.begin(self.session, resumed=False)
        self.tokens = {seat: self.join(seat) for seat in (players if joined is None else joined)}

    def join(self, seat):
        token = self.phones.seats.take(self.phones.seats.code, "", seat)
        self.heard += self.phones.follow(self.session, Answer()).cues
        return token

    def say(self, words, seat=None, **how):
        answer = self.phones.follow(self.session, self.session.hear(Said(words, seat, addressed=True, **how)))
        self.heard += audible(answer.cues)
        return answer

    def play(self, *lines):
        for line in lines:
            assert self.say(line).accepted, line
        return self

    def at_night(self):
        return self.play("skip the introductions", "we are ready", "call the night")

    def view(self, seat):
        views = {seat: view_of(self.session, seat, Captions(seat))}
        self.phones.complete(self.session, views)
        return views[seat]


def text(cues):
    return " ".join(cue.text for cue in cues)


@pytest.mark.parametrize("joined", [FIVE, FIVE[:4]], ids=["all on phones", "one at the keyboard"])
def test_actions_that_were_sent_at_one_moment_all_count(joined):
    evening = Evening(joined=joined).at_night()
    prompt = evening.session.focus.prompt
    assert not evening.say("I attack Mara", "Luis", prompt=prompt).accepted
    replies = []
    for seat, action in ACTIONS.items():
        assert evening.say(action, seat, prompt=prompt).accepted
        replies.append(evening.view(seat)["now"]["reply"].removeprefix("Handed in. You "))
    assert replies == [
        "rest tonight.",
        "stand on guard tonight.",
        "attack Tom tonight.",
        "attack Luis tonight, and rest.",
    ]
    assert evening.view("Mara")["now"] == {"reply": "Handed in. You rest tonight.", "question": "", "awaited": ["Luis"]}
    assert evening.say("yes", "Luis", prompt=prompt).accepted
    assert evening.session.play.now.state.nights[0]["Luis"].attacks == "Mara"


def test_an_action_that_is_taken_back_is_no_longer_confirmed():
    evening = Evening().at_night()
    evening.say("rest", "Mara")
    evening.say("rest", "Tom")
    evening.play("undo")
    assert [evening.view(seat)["now"]["reply"] for seat in FIVE[:2]] == ["Handed in. You rest tonight.", ""]


def test_a_tap_that_was_meant_for_the_rehearsal_does_not_count_at_night():
    evening = Evening().play("skip the introductions", "rehearse the night")
    prompt = evening.session.focus.prompt
    evening.play("call the night")
    assert [cue.id for cue in evening.say("attack Tom", "Mara", prompt=prompt).cues][:1] == ["session.stale"]
    assert evening.session.play.now.state.actions == {}


@pytest.mark.parametrize("joined", [FIVE, FIVE[:4]], ids=["all on phones", "one at the keyboard"])
def test_nothing_that_another_player_gets_at_night_depends_on_a_role_or_an_action(joined):
    def seen_by_luis(killer, actions):
        evening, seen = Evening(joined=joined).at_night(), []
        evening.session.play.now.state.killer = killer
        for seat, action in zip(ACTIONS, actions, strict=True):
            seen += [evening.view("Luis"), evening.view(None)]
            assert evening.say(action, seat).accepted
        return [*seen, evening.view("Luis"), evening.view(None), evening.heard]

    quiet = seen_by_luis("Mara", ["rest"] * 4)
    assert quiet[0]["now"]["awaited"] == ["Mara", "Tom", "Kwame", "Siobhan", "Luis"]
    assert quiet == seen_by_luis("Kwame", ACTIONS.values())


@pytest.mark.parametrize("cards", ["virtual", "real"])
def test_with_everyone_on_phones_nothing_is_said_of_the_keyboard_or_the_earphone(cards):
    evening = Evening(cards=cards).play("skip the introductions", "rehearse the night")
    before = len(evening.heard)
    for seat, action in ACTIONS.items():
        evening.say(action, seat)
    assert evening.heard[before:] == []
    assert text(evening.say("whose turn is it").cues).endswith("I am waiting for Luis.")
    evening.say("rest", "Luis")
    evening.play("call the night", "repeat", "what can I say")
    evening.say("rest")
    told = text(evening.heard).lower()
    assert "choose on your phones" in told
    assert [word for word in ("keyboard", "earphone", " key", "press", "in private") if word in told] == []


def test_the_keyboard_is_spoken_of_until_the_last_phone_joins_and_again_when_one_goes():
    evening = Evening(joined=FIVE[:4]).at_night()
    assert text(evening.heard).endswith("Mara, take the keyboard.")
    evening.join("Luis")
    assert text(evening.heard).endswith("your secrets will be there. Choose on your phones, and say nothing.")
    evening.play("free the seat of Tom")
    assert "take the keyboard" in text(evening.say("whose turn is it").cues)


def test_a_private_turn_goes_to_the_phone_and_not_to_the_shared_screen():
    evening = Evening("phasmagraph", "companion-medium", FIVE[:3])
    secrets = Secrets(Screen(), None, aloud_when_alone=False)
    assert text(secrets.hold_back(evening.session, evening.say("Mara in private"))).endswith("Look at your phone.")
    assert secrets.handover(evening.session) is None


def test_a_question_to_the_spirits_is_read_out_only_if_it_was_typed():
    def asked(*, typed):
        evening = Evening("phasmagraph", "human-medium", FIVE[:3], cards="real")
        evening.play("Mara has the highest card", "is anybody there", "Tom lays a card")
        evening.play("do you have a message for us", "Kwame lays a card")
        asker = evening.session.play.now.expectation.asked[0]
        answer = evening.say("answer me this, who locked the cellar?", asker if typed else None)
        assert answer.accepted, text(answer.cues)
        return text(audible(answer.cues))

    assert asked(typed=True).startswith("Kwame asks: Answer me this, who locked the cellar?")
    assert "cellar" not in asked(typed=False)


def test_words_for_the_table_are_read_out_are_no_command_and_can_be_struck():
    evening = Evening().play("skip the introductions")
    step = evening.session.play.now.number
    assert text(evening.say("we are\x1b\nready", "Tom", aloud=True).cues) == "Tom says: we are ready"
    assert evening.session.play.now.number == step
    cues = evening.say("Who has the <b>spiders</b>?", "Tom", aloud=True).cues
    assert evening.say("X card").erased.left_of(cues) == ()


def test_reading_out_has_limits_of_which_only_that_phone_is_told():
    evening = Evening()
    assert str(MOST_READ_OUT) in text(evening.say("a" * (MOST_READ_OUT + 1), "Tom", aloud=True).cues)
    answers = [evening.say("hello", "Tom", aloud=True) for _ in range(READ_OUT_A_MINUTE + 1)]
    assert [bool(audible(answer.cues)) for answer in answers] == [True] * READ_OUT_A_MINUTE + [False]
    assert evening.say("hello", "Mara", aloud=True).accepted
    evening.session.pass_time(60)
    assert evening.say("hello", "Tom", aloud=True).accepted


def test_quit_from_a_lone_phone_says_that_the_companion_is_still_running():
    answer = Evening("murderous-ghosts", players=("Mara",)).say("save and quit", "Mara")
    assert (answer.leave, [cue.id for cue in answer.cues]) == (False, ["session.still-open"])


def test_quit_from_one_phone_of_several_is_put_to_the_table():
    evening = Evening()
    assert not evening.say("save and quit", "Tom").leave
    assert evening.view("Tom")["now"]["question"].endswith("Does the table agree? Yes or no.")
    answer = evening.say("yes")
    assert (answer.leave, [cue.id for cue in answer.cues]) == (True, ["session.goodbye"])


def test_a_phone_that_types_the_x_card_then_looks_like_any_other():
    evening = Evening().play("skip the introductions", "we are ready")
    evening.say("what is my role", "Mara")
    evening.say("X card", "Tom")
    assert evening.view("Tom")["now"] == evening.view("Mara")["now"] == evening.view("Luis")["now"]


@pytest.mark.parametrize(
    ("game", "mode", "players", "moves"),
    [
        ("phasmagraph", "companion-medium", FIVE[:3], 15),
        pytest.param("phasmagraph", "human-medium", FIVE[:3], 40, marks=pytest.mark.long),
        pytest.param("treachery-hill", None, FIVE, 50, marks=pytest.mark.long),
    ],
)
def test_the_rules_take_every_move_that_a_phone_offers_and_each_move_is_on_a_phone(game, mode, players, moves):
    evening, whim, tried = Evening(game, mode, players, seed=2), random.Random(1), 0
    session = evening.session
    while moves and not session.ended:
        offers = []
        for option in (one for one in session.focus.grammar.options if one.examples and one.move.intent != "earphone"):
            example = whim.choice(option.examples)
            seats = [seat for seat in players if is_offered_to(seat, session, option, example)]
            assert seats, example
            for seat in () if option.query else seats:
                session.play.after(replace(session.focus_of(seat).match(example).move, seat=seat))
                tried += 1
            offers += [] if "goodbye" in example else [(example, option.move.seat)]
        evening.say(*whim.choice(offers))
        moves -= 1
    assert tried > 20


def test_a_human_mc_and_an_explorer_are_each_offered_only_their_own_turn():
    evening = Evening("murderous-ghosts", "human-mc", FIVE[:2])
    assert [bool(evening.view(seat)["moves"]) for seat in FIVE[:2]] == [True, False]


def restarted(session, *, resumed=True):
    phones = Phones(SeatKeysFile.at_home())
    phones.begin(session, resumed=resumed)
    return phones


def test_seats_are_kept_for_their_own_game_alone_and_a_freed_one_stays_free():
    evening = Evening().play("free the seat of Tom")
    seats = restarted(evening.session).seats
    assert [seats.seat_of(token) for token in evening.tokens.values()] == ["Mara", None, "Kwame", "Siobhan", "Luis"]
    another = Dialogue("treachery-hill", language=templates_only(), players=FIVE, seed=2).session
    for phones in (restarted(another), restarted(evening.session, resumed=False)):
        assert (phones.seats.seat_of(evening.tokens["Mara"]), phones.seats.taken) == (None, [])


def test_nothing_that_is_stored_opens_a_seat(home):
    evening = Evening(keeping=True)
    stored = b"".join(file.read_bytes() for file in home.iterdir() if file.is_file())
    assert not any(token.encode() in stored for token in evening.tokens.values())
    digests = [key["digest"] for key in json.loads((home / "seats.json").read_text())["seats"].values()]
    assert [evening.phones.seats.seat_of(digest) for digest in digests] == [None] * 5
    assert not any(digest.encode() in file.read_bytes() for digest in digests for file in home.glob("games.sqlite*"))
    assert os.name == "nt" or (home / "seats.json").stat().st_mode & 0o077 == 0


def test_a_seat_runs_out_after_a_day():
    now = [0.0]
    seats = Seats(date=lambda: now[0])
    seats.names = ("Mara",)
    token = seats.take(seats.code, "", "Mara")
    now[0] = SEAT_SECONDS - 1
    assert seats.seat_of(token) == "Mara"
    now[0] = SEAT_SECONDS + 1
    assert (seats.seat_of(token), seats.free_for(seats.code, "")) == (None, ["Mara"])


def test_a_file_of_seats_that_is_damaged_or_cannot_be_written_does_not_stop_the_game(home):
    home.mkdir()
    (home / "seats.json").write_text('{"seats": [')
    assert Evening().phones.seats.taken == list(FIVE)
    (home / "seats.json").unlink()
    (home / "seats.json").mkdir()
    evening = Evening(joined=["Mara"])
    assert "I cannot keep the phones' seats" in text(evening.heard)
    assert evening.phones.seats.seat_of(evening.tokens["Mara"]) == "Mara"
