"""Deeds change the world, and the replies say so, to "you" or of a named guest."""

from dataclasses import dataclass, field, replace

import pytest
from pydantic import TypeAdapter

from companion.core.game import Setup
from companion.gamekit.book import BaseBook
from companion.gamekit.checks import line_faults
from companion.gamekit.state import BaseState
from companion.gamekit.turn import BaseTurn
from companion.gamekit.world import questions
from companion.gamekit.world.catalogue import person, things_of, world_lines
from companion.gamekit.world.deeds import Deed, perform
from companion.gamekit.world.replies import SLOTS, tell
from companion.gamekit.world.state import Scene, World
from companion.gamekit.world.storylets import Storylet, tell_storylet
from companion.rulebook.common import common_book
from companion.rulebook.lines import Line

WARD = Scene(
    "sam",
    "ward",
    "the ward",
    (
        *things_of("cot", ["cot", "bed", "brick", "sheets"]),
        *things_of("chair", ["chair"]),
        *things_of("hatch", ["hatch"], {"hatch": ["fixed", "stuck"]}),
        *things_of("shaft", ["shaft", "rope", "keys"]),
    ),
)
HALL = Scene("sam", "hall", "the hall", (person("ghost", "the nurse", ["nurse"], ["she", "her", "her"]),))


@dataclass
class State(BaseState):
    world: World = field(default_factory=World)


class Table:
    def __init__(self, **lines):
        self.turn = BaseTurn(BaseBook(None, world_lines() | lines, {}), State(Setup("solo", ("Sam",))))
        self.world = self.turn.state.world

    def heard(self):
        text, self.turn.cues = " ".join(cue.text for cue in self.turn.cues), []
        return text

    def do(self, *deed, scene=WARD, own=(), **spans):
        self.outcome = perform(self.world, scene, Deed(*deed, **spans))
        tell(self.turn, self.outcome, own)
        return self.heard()

    def ask(self, words, scene=WARD):
        questions.tell_state(self.turn, self.world, scene, questions.asked_about(self.world, scene, words))
        return self.heard()

    def carried(self):
        return [thing.name for thing in self.world.carried("sam")]


def test_an_arm_is_bound_with_a_shirt():
    table = Table()
    assert "You bind your arm tight, making do with your shirt." in table.do("bind", "my arm", "my shirt")
    assert table.ask("is my arm still bandaged?") == "Your arm is still bound with your shirt."


def test_a_torn_strip_is_what_it_means_next():
    table = Table()
    table.do("cut", "my shirt")
    assert "your arm" in table.do("bind", "it", target="my arm")
    assert table.ask("my arm") == "Your arm is still bound with the strip of cloth."


def test_a_dropped_thing_stays_where_it_was_left():
    table = Table()
    table.do("take", "the rope")
    assert table.carried() == ["the rope"]
    table.do("put", "it", target="the cot", words="I put it under the cot")
    assert not table.carried()
    assert table.ask("where did I leave the rope?", HALL) == "The rope is under the cot, in the ward."
    assert "in the ward" in table.do("throw", "the rope", scene=HALL)
    assert not table.outcome.happened


def test_one_description_may_cover_several_things():
    table = Table()
    table.do("take", "the bed")
    table.do("take", "the brick")
    table.do("break", "the bed")
    assert table.carried() == ["the brick"]


@pytest.mark.parametrize(
    ("words", "name"),
    [("the brick in the cot", "the brick"), ("the leg of the chair", "the leg"), ("my nail file", "your nail file")],
)
def test_a_slot_means_the_first_thing_that_it_names(words, name):
    table = Table()
    table.do("take", words)
    assert table.carried() == [name]


def test_a_thing_that_is_put_to_what_will_not_open_ends_up_beside_it():
    table = Table()
    table.do("put", "the rope", target="the hatch", words="I put the rope in the hatch")
    assert table.ask("where is the rope?") == "The rope is by the hatch."


def test_a_barricade_holds_until_its_chair_is_taken():
    table = Table()
    table.do("block", "the door", "a chair")
    assert "still blocked with the chair" in table.do("open", "the door")
    table.do("take", "the chair")
    table.do("open", "the door")
    assert table.outcome.happened


def test_players_have_what_is_within_reason():
    table = Table()
    table.do("light", "my lighter")
    assert "no shotgun" in table.do("hit", "the door", "my shotgun")
    assert "no piano" in table.do("open", "the piano")
    assert table.carried() == ["your lighter"]


def test_what_goes_down_a_shaft_or_is_given_is_not_had_again():
    table = Table()
    table.do("drop", "the keys", target="the shaft")
    assert table.ask("where are the keys?") == "The keys are gone for good."
    table.do("give", "my scarf", target="her", scene=HALL)
    assert "with the nurse" in table.do("wear", "my scarf")
    assert not table.carried()


def test_a_things_own_line_is_used_until_the_thing_changes():
    table = Table(sore=Line(say="It winces."))
    assert table.do("touch", "the chair", own=["sore"]).endswith("the chair. It winces.")
    table.do("break", "the chair")
    assert "winces" not in table.do("touch", "the chair", own=["sore"])
    assert table.do("open", "the hatch", own=["sore"]) == "You set about opening the hatch. It winces."


@pytest.mark.parametrize(
    ("words", "kind", "thing"),
    [
        ("I take a brick down", "drop", "a brick"),
        ("I sit on the chair and switch off the light", "light", "the chair"),
        ("I dip a rag in the oil and grease the axle", "clean", "the axle"),
    ],
)
def test_a_doubtful_deed_is_said_back_and_changes_nothing(words, kind, thing):
    table = Table()
    assert table.do(kind, thing, words=words, is_sure=False).startswith(f"You{words[1:]}. ")
    assert table.world == World()


def test_a_plain_deed_that_cannot_be_done_is_told_as_an_attempt():
    assert Table().do("take", "the hatch", words="I pick up the hatch").startswith("You try to pick up the hatch. ")
    assert "no piano" in Table().do("open", "the piano", words="I open the piano and play a tune")


def test_the_second_step_of_a_deed_can_change_the_world():
    table = Table()
    table.do("break", "the chair", words="I grab the brick and smash the chair")
    assert table.ask("the chair") == "The chair is broken, and will stay so."


def test_a_plain_deed_is_said_back_of_you_or_of_a_guest():
    assert Table().do("gesture", words="Can I hold up my hands?").startswith("You hold up your hands. ")
    mara = replace(WARD, name="Mara")
    assert Table().do("gesture", words="I cross my arms", scene=mara).startswith("Mara crosses their arms. ")
    assert Table().do("bind", "my arm", "my belt", scene=mara).startswith("Mara binds their arm tight")


@pytest.mark.parametrize("kind", common_book().deeds)
def test_every_kind_has_a_whole_reply_whatever_it_is_done_to(kind):
    table = Table()
    for scene in (WARD, replace(HALL, name="Mara")):
        for thing in ("", "it", "the sheets", "the hatch", "my hand", "her", "her hat", "the noise", "{x} <b>", "my"):
            for tool, target in (("", ""), ("my knife", "the floor")):
                reply = table.do(kind, thing, tool, target, scene=scene)
                assert reply.endswith(".")
                assert not {"{", "<"} & set(reply)
    assert TypeAdapter(World).validate_json(TypeAdapter(World).dump_json(table.world)) == table.world


def test_the_lines_use_only_known_slots_and_suit_the_ear():
    assert all(line.slots <= set(SLOTS) for line in world_lines().values())
    assert not list(line_faults(world_lines(), ()))


def test_forgetting_a_thing_frees_what_it_held():
    table = Table()
    table.do("block", "the door", "the chair")
    table.world.forget([table.outcome.act.tool.id])
    assert not table.world.having("blocked")
    assert not table.world.log


def test_the_most_particular_unused_storylet_is_told():
    table = Table(
        **{
            "end.plain": Storylet(say="You go home."),
            "end.kept": Storylet(say="{Found} comes too.", when=("not hurt",)),
            "end.wet": Storylet(say="It rains.", when=("sky is grey", "found", "carried")),
        }
    )
    table.do("take", "the rope")
    facts = questions.facts(table.world, "sam") | {"sky": "blue"}
    assert [tell_storylet(table.turn, "end", facts) for _ in range(3)] == [True, True, False]
    assert table.heard() == "The rope comes too. You go home."
