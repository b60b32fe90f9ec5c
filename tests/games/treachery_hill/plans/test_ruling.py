"""Plans of the players' own. Each deed is given with its slots, as the interpreter would find them."""

import pytest

from companion.core.moves import Move
from tests.games.treachery_hill.tables import Castle, door, in_a_room


def plan(table, words, deed, player="Mara", **spans):
    cues = table.session.play.move(
        Move("scene", {"words": words, "deed": deed, **spans}, player=player), words, passing=True
    )
    table.session.refocus()
    return " ".join(cue.text for cue in cues)


def carried(table, name):
    return [thing.name for thing in table.inner.world.carried(name)]


def at_hazard(hazard):
    table = Castle.by_day()
    table.inner.castle.places[table.state["doors"][0]].hazard = hazard
    table.play(f"Mara goes to the {door(table).names[0]}")
    return table


@pytest.mark.parametrize(
    ("words", "holder"),
    [
        ("I take the poker", "Mara"),
        ("Tom takes the poker", "Tom"),
        ("we take the poker", "Mara"),
        ("I take the poker before Tom does", "Mara"),
    ],
)
def test_a_thing_goes_to_whoever_takes_it_and_undo_puts_it_back(words, holder):
    table = Castle.by_day()
    plan(table, words, "take", object="the poker")
    assert carried(table, holder) == ["the poker"]
    table.play(f"what is {holder} carrying")
    assert table.text == f"{holder} has the poker."
    table.play("undo")
    assert (carried(table, holder), table.state["phase"]) == ([], "day")


def test_what_one_guest_holds_cannot_be_taken_but_can_be_given():
    table = Castle.by_day()
    plan(table, "I take the poker", "take", object="the poker")
    assert "Mara has the poker" in plan(table, "Tom takes the poker", "take", object="the poker")
    plan(table, "I give it to Tom", "give", object="it", target="Tom")
    assert (carried(table, "Mara"), carried(table, "Tom")) == ([], ["the poker"])


def test_two_guests_can_each_take_a_candle():
    table = Castle.by_day()
    for name in ("Mara", "Tom"):
        plan(table, "I take a candle", "take", name, object="a candle")
    assert carried(table, "Mara") == carried(table, "Tom") == ["the candle"]


def test_only_a_plan_that_suits_takes_one_off_and_only_once():
    table = at_hazard("hound")
    plan(table, "I say a prayer", "pray")
    assert table.inner.challenge.cost == 2
    for _ in range(2):
        plan(table, "I offer a biscuit to the dog", "give", object="a biscuit", target="the dog")
        assert table.inner.challenge.cost == 1
    table.play("pay")
    assert (table.ids[0], table.strains) == ("plan.worked.passage", {"Mara": 1})


def test_a_tool_that_was_left_in_another_room_is_no_help():
    table, room = in_a_room()
    lock = f"the {room.lock[0]}"
    said = plan(table, f"I prise {lock} with the poker", "open", object=lock, tool="the poker")
    assert "You saw the poker in the great hall" in said
    assert table.inner.challenge is None


def test_a_tool_that_was_picked_up_is_remembered_and_lent():
    table = Castle.by_day()
    plan(table, "Tom takes the poker", "take", object="the poker")
    table.inner.castle.places[table.state["doors"][0]].hazard = "voice"
    table.play(f"we go to the {door(table).names[0]}", "pay", "Mara forces the lock")
    assert "plan.could-use" in table.ids
    assert "Tom hands over the poker" in plan(table, "I use the poker", "use", object="the poker")
    assert table.inner.challenge.cost == 1


def test_a_climb_is_risky_and_turns_something_up():
    table = Castle.by_day()
    plan(table, "Tom climbs the chimney", "climb", object="the chimney")
    assert (table.inner.challenge.guest, table.inner.challenge.cost) == ("Tom", 2)
    table.play("pay")
    assert len(carried(table, "Tom")) == 1


def test_no_plan_gets_anybody_out_or_harms_a_guest():
    table = Castle.by_day()
    assert "the gate, the boat" in plan(table, "we smash the window", "break", object="the window")
    assert "say, Mara attacks Tom" in plan(table, "I punch Tom", "hit", object="Tom")
    assert (table.inner.challenge, table.inner.world.things) == (None, {})


def test_a_broken_thing_is_not_described_as_whole_and_comes_back_at_dawn():
    table = Castle.by_day(cards="virtual")
    plan(table, "I smash the portrait", "break", object="the portrait")
    table.play("examine the portrait")
    assert table.ids[0] == "world.status.broken"
    table.night()
    assert "By Mara's plate is a bill, for the portrait." in table.text


def test_the_x_card_takes_a_thing_out_for_good():
    table = Castle.by_day()
    plan(table, "I take the poker", "take", object="the poker")
    table.play("call the night")
    assert "memory.dusk.weight" in table.ids
    table.play("X card")
    assert carried(table, "Mara") == []


def test_the_dead_leave_their_things_and_can_take_nothing():
    table = Castle.by_day()
    plan(table, "I take the poker", "take", "Anna", object="the poker")
    table.play("Anna tries something deadly, cost one", "I rolled a one", "she was innocent")
    assert "Anna is dead" in plan(table, "I take the poker", "take", "Anna", object="the poker")
    plan(table, "I take the poker", "take", object="the poker")
    assert carried(table, "Mara") == ["the poker"]


def test_every_hazard_has_plans_and_every_room_has_props():
    book = Castle().book
    assert book.hazards.keys() | book.ways.keys() <= book.plans.keys()
    assert book.rooms.keys() == book.props.rooms.keys()


def test_the_host_answers_a_plan_that_worked_with_a_wider_snare():
    table, room = in_a_room()
    lock = f"the {room.lock[0]}"
    plan(table, f"I prise {lock} with my penknife", "open", object=lock, tool="my penknife")
    table.play("pay")
    assert ([challenge.kind for challenge in table.inner.challenges], table.inner.outwitted) == (["snare"] * 2, 0)


@pytest.mark.parametrize(
    ("words", "deed", "spans", "cost"),
    [
        ("I smash the chain", "break", {"object": "the chain"}, 1),
        ("I put my sunglasses on", "wear", {"object": "my sunglasses"}, 1),
        ("I open my wallet", "open", {"object": "my wallet"}, 2),
        ("I sniff the air", "smell", {"object": "the air"}, 2),
    ],
)
def test_a_practical_plan_that_the_book_did_not_foresee_counts_and_an_idle_one_does_not(words, deed, spans, cost):
    table = at_hazard("hound")
    plan(table, words, deed, **spans)
    assert table.inner.challenge.cost == cost


def test_a_room_has_what_a_guest_supposes_but_not_another_rooms_own_thing():
    table = Castle.by_day()
    plan(table, "I pocket an antimacassar", "take", object="an antimacassar")
    assert carried(table, "Mara") == ["the antimacassar"]
    assert "no telescope" in plan(table, "I take the telescope", "take", object="the telescope")


def test_a_guest_who_is_named_in_my_deed_is_not_its_doer():
    table = Castle.by_day()
    plan(table, "I nudge Tom aside and take the poker", "take", object="the poker")
    assert carried(table, "Mara") == ["the poker"]
