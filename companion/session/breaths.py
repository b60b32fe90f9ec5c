"""Several things in one breath, while the player dictates: "Scratch that. It was a goose. Read that back"."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from companion.core.moves import Move, Option, Value
from companion.language.grammar import Grammar
from companion.language.reading import Fit, Reading
from companion.language.words import words_of
from companion.rulebook.common import common_book
from companion.rulebook.ear import sentences_of
from companion.session.limits import limit_in
from companion.session.shop_talk import about_a_theme

Read = Callable[[str], Reading | None]

_JOINT = re.compile(r"[,;:]\s*(?:and then |and |then )?|\s(?:and then|and|then)\s", re.IGNORECASE)
_OPENING = re.compile(r"[,;:]\s|\s[-\N{EN DASH}\N{EM DASH}]\s")
_LIMITS = ("rule-out", "veil")
_MOST_PARTS, _AN_AFTERWORD = 4, 12
_NARRATING = frozenset({"he", "she", "his", "her", "him", "was", "were", "had", "said"})
_TELLS_AFTER_A_STORY = ("read-back", "habit")


def with_others(reading: Reading, before: Sequence[Move] = (), after: Sequence[Move] = ()) -> Reading:
    """The game takes the others from the slots `before` and `after`, each a JSON list of intents with their slots."""
    others = {"before": before, "after": after}
    slots: dict[str, Value] = {
        name: json.dumps([(move.intent, dict(move.slots)) for move in moves]) for name, moves in others.items() if moves
    }
    return replace(reading, move=replace(reading.move, slots={**reading.move.slots, **slots}))


def moves_in(move: Move) -> list[Move]:
    """Return `move` and the others that it carries, in the order in which they are made."""
    before, after = (json.loads(str(move.slots.get(name, "[]"))) for name in ("before", "after"))
    return [*(Move(*one) for one in before), move, *(Move(*one) for one in after)]


def followed_by(move: Move, other: Move) -> Move:
    after = [*json.loads(str(move.slots.get("after", "[]"))), (other.intent, dict(other.slots))]
    return replace(move, slots={**move.slots, "after": json.dumps(after)})


def in_turn(grammar: Grammar, story: Option, text: str, read: Read) -> Reading | None:
    """Where there is an edit or a limit among them. `read` gives the command that a part is, word for word."""
    parts = [part for sentence in sentences_of(text) for part in _parts(grammar, sentence, read)]
    if len(parts) < 2:
        return None
    readings = [reading for _, reading in parts if reading]
    if urgent := next((one for one in readings if one.move.intent == "x-card"), None):
        return urgent
    limits = [(words, reading) for words, reading in parts if reading and _is_a_limit(reading)]
    later = parts[parts.index(limits[0]) :] if limits else []
    spare = [part for part in later if part not in limits and _is_afterword(*part)]
    rest = [part for part in parts if part not in limits and part not in spare]
    opening = [one or _told(story, words) for words, one in rest[: _through_the_edits(rest)]]
    rest = rest[len(opening) :]
    told = any(reading is None for _, reading in rest)
    closing = [one for _, one in takewhile(lambda part: part[1] and _may_close(part[1], told), rest[::-1]) if one][::-1]
    words = " ".join(words for words, _ in rest[: len(rest) - len(closing)])
    if len(limits) == 1 and not (opening or words):
        return limits[0][1]
    if not (limits or opening or any(is_edit(one) or one.move.intent in _TELLS_AFTER_A_STORY for one in closing)):
        return None
    # Nothing more is told until the limit has had its answer.
    spare += [part for part in rest[len(rest) - len(closing) :] if limits and part[1] and not is_edit(part[1])]
    wish = {"words": " ".join(words for words, _ in limits), "spare": " ".join(words for words, _ in spare)}
    moves = [one.move for one in closing if is_edit(one) or not limits] + [Move("limit", wish)] * bool(limits)
    if words or (limits and not opening):
        main = replace(_told(story, words), fit=Fit.FREE)
        return with_others(main, [one.move for one in opening], moves)
    if opening:
        first = replace(opening[0], fit=Fit.EXACT, words=words_of(text))
        return with_others(first, after=[one.move for one in opening[1:]] + moves)
    if all(one.option.query for one in closing):
        return None
    at = next((at for at, one in enumerate(closing) if not one.option.query and one.move.intent != "draw"), None)
    return (
        with_others(_told(story, ""), after=moves)
        if at is None
        else with_others(closing[at], moves[:at], moves[at + 1 :])
    )


def is_remark(reading: Reading) -> bool:
    """Return whether it asks for nothing, as "how creepy" does. Such words could as well be an answer."""
    return reading.option.bare and reading.option.only_answers


def _told(story: Option, words: str) -> Reading:
    return Reading(Move(story.move.intent, {**story.move.slots, "words": words}), story)


def _is_sure(edit: Reading, before: str) -> bool:
    """ "Change came slowly to the house" changes no word that has just been said."""
    old = words_of(str(edit.move.slots.get("old", "")))
    return edit.fit == Fit.EXACT or (bool(old) and set(old) <= set(words_of(before)))


def _through_the_edits(parts: Sequence[tuple[str, Reading | None]]) -> int:
    """How many parts there are up to the last edit, where only story and edits come before it."""
    plain = list(takewhile(lambda part: part[1] is None or is_edit(part[1]), parts))
    sure = (at for at, (_, one) in enumerate(plain, 1) if one and (at == 1 or _is_sure(one, plain[at - 2][0])))
    return max(sure, default=0)


def _parts(grammar: Grammar, sentence: str, read: Read) -> list[tuple[str, Reading | None]]:
    """A sentence is cut only into commands, or after an edit that opens it."""

    def meant(words: str) -> Reading | None:
        return read(words) or about_a_theme(grammar, words) or limit_in(grammar, words, None)

    pieces = [piece for piece in _JOINT.split(sentence) if _is_story(grammar, piece)]
    found = list(takewhile(bool, map(meant, pieces))) if 1 < len(pieces) <= _MOST_PARTS else []
    if found and len(found) == len(pieces):
        return list(zip(pieces, found, strict=True))
    if whole := read(sentence):
        return [(sentence, replace(whole, move=Move("leave-out", {"words": sentence})) if is_remark(whole) else whole)]
    for mark in list(_OPENING.finditer(sentence))[:2]:
        head, tail = sentence[: mark.start()], sentence[mark.end() :]
        if tail and (edit := read(head)) and edit.fit == Fit.EXACT and is_edit(edit):
            return [(head, edit), (tail[:1].upper() + tail[1:], meant(tail))]
    return [(sentence, meant(sentence))]


def _is_story(grammar: Grammar, words: str) -> bool:
    """It has more in it than "Ugh, sorry" has."""
    talk = grammar.language.talk
    return not talk.idle.union(talk.objecting, ("no", "wait")).issuperset(words_of(words))


def _is_afterword(words: str, reading: Reading | None) -> bool:
    """After a limit, "I hate them" only explains it, and "next card" must wait for its answer."""
    if reading:
        return not is_edit(reading)
    return len(words_of(words)) <= _AN_AFTERWORD and _NARRATING.isdisjoint(words_of(words))


def _is_a_limit(reading: Reading) -> bool:
    return reading.move.intent in (*_LIMITS, "no-such-theme")


def is_edit(reading: Reading) -> bool:
    sure = not (reading.option.costly or reading.corrects)
    return sure and (
        reading.move.intent.startswith("scratch") or (reading.move.intent == "change" and not reading.aside)
    )


def _may_close(reading: Reading, after_a_story: bool) -> bool:
    """The session's own commands cannot go to the game."""
    option, intent = reading.option, reading.move.intent
    if intent in common_book().commands or option.costly or option.confirm or reading.corrects or intent == "call":
        return False
    return not after_a_story or (reading.fit == Fit.EXACT and (is_edit(reading) or intent in _TELLS_AFTER_A_STORY))
