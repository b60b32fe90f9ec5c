"""Each move, by its intent."""

from collections.abc import Callable

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.spooky_house import (
    agenda,
    basement,
    dealing,
    grid,
    hands,
    haunts,
    journal,
    memories,
    misread,
    moving_in,
    people,
    reactions,
    revising,
    rewording,
    scratching,
    spelling,
)
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due

QUIET = (
    *("story", "write-it", "add", "other-question"),
    *("scratch", "scratch-about", "scratch-entry", "scratch-several", "scratch-from", "change", "restate"),
    *("scratch-nth", "scratch-words", "amend"),
)
"""In the middle of an entry, these do not ask the question again."""


def name_cards(sitting: Sitting, move: Move) -> None:
    if not hands.as_said(sitting, move):
        sitting.refuse("refuse.which-rank")
    if hands.awaits_card(sitting):
        hands.turn_named(sitting, dealing.with_the_rest(sitting, misread.restated(sitting, hands.named(sitting, move))))
        return
    if not agenda.is_draw(sitting.due):
        sitting.refuse("refuse.hand-over" if sitting.due.what == "write" else "refuse.not-now")
    for card in hands.as_said(sitting, move):
        agenda.give_card(sitting, card)
        agenda.advance(sitting)


def name_dice(sitting: Sitting, move: Move) -> None:
    dice = [int(move.slots[slot]) for slot in ("number", "second", "third") if slot in move.slots]
    agenda.give_dice(sitting, dice * int(move.slots.get("times", 1)))


def answer(sitting: Sitting, move: Move) -> None:
    due = sitting.done()
    if due.about == "why" and due.about not in sitting.family.answers:
        sitting.say("answer.why")
    _answer(sitting, due, spelling.tidy(move.slots["words"]))


def answer_as_before(sitting: Sitting, move: Move) -> None:
    earlier = (family.answers.get(sitting.due.about) for family in reversed(sitting.families))
    words = next(filter(None, earlier), None)
    if words is None:
        sitting.refuse("refuse.nothing-before")
    due = sitting.done()
    _answer(sitting, due, words)
    sitting.say("read.words", words=spelling.clipped(words))


def _answer(sitting: Sitting, due: Due, words: str) -> None:
    if due.about == "fate":
        sitting.person(due.who).fate = words
    else:
        moving_in.answer(sitting, due.about, words)


def leave_it_to_the_companion(sitting: Sitting, move: Move) -> None:
    due = sitting.due
    if agenda.is_draw(due):
        agenda.draw_for_the_player(sitting)
        return
    sitting.done()
    match due.what:
        case "house-name":
            moving_in.build(sitting, moving_in.unused_house_name(sitting))
        case "ask":
            words = sitting.text(f"suggestion.{due.about}")
            _answer(sitting, due, words)
            if move.intent != "make-it-up" or due.about == "place":
                sitting.say("read.words", words=words)
        case "side":
            sitting.say(f"side.{sitting.state.habits.side}")
        case "person":
            people.invent(sitting)
        case "file":
            memories.file_for_the_player(sitting, due.about)
        case "who":
            reactions.cast_at_random(sitting)
        case "forget":
            haunts.fade_at_random(sitting, due.who)
        case "entrance":
            basement.start_at(sitting, sitting.pick(grid.ROOMS))


def make_it_up(sitting: Sitting, move: Move) -> None:
    while sitting.phase is None and sitting.due.what in ("house-name", "side", "ask", "person", "details", "size"):
        leave_it_to_the_companion(sitting, move)
        agenda.advance(sitting)


def rename(sitting: Sitting, move: Move) -> None:
    said = spelling.name_meant(str(move.slots.get("old", "")), [person.name for person in sitting.people])
    if not said and "pronouns" not in move.slots:
        sitting.refuse("refuse.nobody", name=move.slots["old"])
    old = said or people.latest(sitting, move).name
    rewording.change(sitting, Move("change", {"old": old, "new": move.slots["new"]}))


def go_on(sitting: Sitting, move: Move) -> None:
    sitting.done()


def set_habit(sitting: Sitting, move: Move) -> None:
    habit, on = str(move.slots["habit"]), bool(move.slots["on"])
    setattr(sitting.state.habits, habit.replace("-", "_"), on)
    sitting.say(f"habit.{habit}.{'on' if on else 'off'}")
    if habit == "journal" and on:
        sitting.state.hand.skips_journal = False
    if habit == "whole-hands" and sitting.due.what == "card":
        hands.turn_all(sitting, Move("turn-all", {} if on else {"most": 1}))
    handed_back = {"journal": ("write",), "files": ("file", "summary", "forget"), "casts": ("who",)}
    while not on and sitting.due.what in handed_back.get(habit, ()):
        leave_it_to_the_companion(sitting, move)


def consult_oracle(sitting: Sitting, move: Move) -> None:
    if sitting.due.what != "oracle":
        sitting.first("oracle")
    if "card" in move.slots:
        agenda.give_card(sitting, str(move.slots["card"]))


def stop(sitting: Sitting, move: Move) -> None:
    """The game has one ending, so stopping is a choice between leaving it saved and bringing that ending on."""
    if sitting.phase is None or sitting.family.succumbed:
        sitting.refuse("stop.saved")
    raise Refusal(sitting.cues_of("stop.saved") + sitting.cues_of("stop.offer"), suggest=Move("give-in"))


MOVES: dict[str, Callable[[Sitting, Move], None]] = {
    "move-in": moving_in.move_in,
    "house": moving_in.choose_house,
    "new-house": moving_in.new_house,
    "house-name": moving_in.name_house,
    "rename-house": moving_in.rename_house,
    "take-up": moving_in.take_up,
    "year": moving_in.set_year,
    "add-room": moving_in.add_room,
    "recordings": moving_in.keep_recordings,
    "size": people.set_size,
    "everyone": people.that_is_everyone,
    "person": people.introduce,
    "details": people.give_details,
    "rename-person": rename,
    "amend": people.amend,
    "answer": answer,
    "ask-again": moving_in.ask_again,
    "as-before": answer_as_before,
    "you-choose": leave_it_to_the_companion,
    "make-it-up": make_it_up,
    "pass": go_on,
    "go-on": go_on,
    "side": dealing.choose_side,
    "dealer": dealing.choose_dealer,
    "habit": set_habit,
    "card": name_cards,
    "recard": misread.replace_card,
    "dice": name_dice,
    "turn-all": hands.turn_all,
    "proximity": hands.ask_proximity,
    "oracle": consult_oracle,
    "story": journal.write,
    "leave-out": journal.leave_out,
    "write-it": journal.write_after_all,
    "add": journal.open_entry,
    "end-entry": journal.close_entry,
    "skip-journal": journal.skip,
    "scratch": scratching.scratch,
    "scratch-about": scratching.scratch_about,
    "scratch-several": scratching.scratch_several,
    "scratch-from": scratching.scratch_from,
    "scratch-answer": scratching.scratch_answer,
    "scratch-nth": scratching.scratch_nth,
    "scratch-words": scratching.scratch_words,
    "restate": revising.restate,
    "other-question": journal.ask_another,
    "scratch-entry": scratching.scratch_entry,
    "change": rewording.change,
    "file": memories.file,
    "forget": memories.forget,
    "summarise": memories.summarise,
    "involve": reactions.cast_named,
    "fade": haunts.fade_chosen,
    "basement": basement.descend,
    "entrance": basement.choose_entrance,
    "go": basement.go,
    "somewhere-new": basement.go_somewhere_new,
    "search-on": dealing.search_on,
    "go-back": basement.go_back,
    "go-to": basement.go_to_room,
    "stairs": basement.go_to_stairs,
    "deeper": basement.go_deeper,
    "give-up": basement.give_up,
    "stop-game": stop,
    "give-in": haunts.give_in,
}
