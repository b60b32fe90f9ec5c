"""Tells what came of a deed: that it happened and what followed, or why it did not."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from companion.gamekit.turn import BaseTurn
from companion.gamekit.world.deeds import AS_TOLD, SENSING, Outcome
from companion.gamekit.world.doubt import is_borne_out
from companion.gamekit.world.state import Scene, Thing, World
from companion.kit.text.retelling import as_an_attempt, retold
from companion.kit.text.words import words_of

SLOTS = (
    *("you", "your", "yourself", "s", "es", "are", "have", "do", "words"),
    *(
        "object",
        "it",
        "them",
        "its",
        "is",
        "has",
        "z",
        "where",
        "by",
        "tool",
        "with",
        "target",
        "to",
        "toward",
        "things",
    ),
)
"""These fill the lines of `world.yaml`, which explains them."""
_OF_ITS_NATURE = (
    *("fixed", "bulky", "stuck", "locked", "holds", "dead", "solid", "fireproof", "inedible", "unwholesome", "far"),
    *("creature", "liquid", "intangible", "unlit", "whole", "held", "person"),
)
"""A thing's own line may give these reasons in its own way."""
_ANSWERED = (*SENSING, "phone", "pray", "shout", "give")
"""These ask something of the world, so their own sequel is said however loosely they were put."""
_AS_ATTEMPTS = ("fixed", "bulky", "holds", "stuck", "solid", "whole", "unwearable", "fireproof", "held")
"""With these reasons the player's words are said back as an attempt, and `world.balked` has what stops it."""
_LONGEST_BARE_DEED = 3
_TOWARD = {"put": "on", "drop": "by", "throw": "at", "pour": "on", "hide": "behind", "climb": "onto", "shout": "at"}


def tell(turn: BaseTurn[Any, Any], outcome: Outcome, own: Sequence[str] = ()) -> None:
    """Say the reply to a deed. `own` has the ids of the game's lines for this deed to this very thing, best first.

    Such a line is passed over once the thing has changed. One that begins "You" tells the deed itself.
    """
    act, result = outcome.act, outcome.result
    thing = outcome.at_fault or act.object
    slots = _deed_slots(outcome)
    is_changed = thing is not None and thing.has("broken", "scorched", "blocked", "bound", "mended", "cut")
    own_line = None if is_changed else _first(turn, own)
    tells_the_deed = own_line is not None and _begins_with_you(turn, own_line)
    if not outcome.happened and result != AS_TOLD:
        _tell_why_not(turn, outcome, slots, own_line if result in _OF_ITS_NATURE else None)
        return
    is_all_told = tells_the_deed and not slots["words"]
    if not is_all_told or act.kind in ("take", "drop", "give") or (act.tool and act.kind not in SENSING):
        turn.say(_statement(turn, outcome, slots["words"]), **slots)
    start = len(turn.cues)
    if sequel := own_line or _first(turn, _sequels(outcome)):
        turn.say(sequel, **slots)
    if tells_the_deed and slots["words"] and turn.cues[start:]:
        # "You knock." would only say the deed a second time.
        first, _, rest = turn.cues[start].text.partition(". ")
        if rest and len(first.split()) <= _LONGEST_BARE_DEED:
            turn.cues[start] = replace(turn.cues[start], text=rest)


def _tell_why_not(turn: BaseTurn[Any, Any], outcome: Outcome, slots: dict[str, str], own_line: str | None) -> None:
    kind, result = outcome.act.kind, outcome.result
    attempt = retold(outcome.deed.words, joined=True)
    # One can pull at what will not come, and work what will not answer.
    if not (own_line and kind in ("move", "use")):
        attempt = as_an_attempt(attempt)
    if own_line and _begins_with_you(turn, own_line):
        turn.say(own_line, **slots)
    elif attempt and (own_line or result in _AS_ATTEMPTS) and (kind, result) != ("touch", "held"):
        turn.say("world.any.retold", words=attempt)
        turn.say(own_line or _first(turn, [f"world.balked.{result}"]) or "world.balked.any", **slots)
    elif own_line:
        if tried := _first(turn, [f"world.{kind}.tried"]):
            turn.say(tried, **slots)
        turn.say(own_line, **slots)
    else:
        turn.say(_first(turn, [f"world.{kind}.{result}"]) or f"world.any.{result}", **slots)


def is_loosely_read(outcome: Outcome) -> bool:
    """Return whether what follows a deed has to be true of any kind of deed."""
    act = outcome.act
    if not outcome.happened:
        return outcome.result == AS_TOLD
    now = act.world.things.get(act.object.id) if act.object else None
    is_lost = (
        now is not None and act.object is not None and (now.is_gone or now.has("broken") > act.object.has("broken"))
    )
    return not (is_lost or outcome.deed.is_sure or act.kind in _ANSWERED or is_borne_out(act))


def slots_for(world: World, scene: Scene, thing: Thing | None) -> dict[str, str]:
    """Return the slots that make a line agree with the actor and with a thing."""
    if scene.name:
        slots = {"you": scene.name, "your": "their", "yourself": "themselves", "s": "s", "es": "es"}
        slots |= {"are": "is", "have": "has", "do": "does"}
    else:
        slots = {"you": "you", "your": "your", "yourself": "yourself", "s": "", "es": ""}
        slots |= {"are": "are", "have": "have", "do": "do"}
    plural = thing is not None and thing.has("plural")
    pronouns = (thing and thing.pronouns) or (("they", "them", "their") if plural else ("it", "it", "its"))
    slots |= dict(zip(("it", "them", "its"), pronouns, strict=True))
    slots |= {"is": "are", "has": "have", "z": ""} if plural else {"is": "is", "has": "has", "z": "s"}
    means = world.things.get(thing.by) if thing else None
    slots["by"] = f" with {means.name}" if means else ""
    return slots | {"object": thing.name if thing else "it", "where": thing.where if thing else ""}


def _deed_slots(outcome: Outcome) -> dict[str, str]:
    act, scene = outcome.act, outcome.scene
    target = act.target or next((one for one in scene.things if one.has("person") and act.kind == "give"), None)
    toward = act.toward or _TOWARD.get(act.kind, "to")
    return slots_for(act.world, scene, outcome.at_fault or act.object) | {
        "tool": act.tool.name if act.tool else "",
        "with": f" with {act.tool.name}" if act.tool else "",
        "target": target.name if target else "",
        "to": f" {toward} {target.name}" if target else "",
        "toward": toward,
        "words": _in_their_words(outcome),
    }


def _in_their_words(outcome: Outcome) -> str:
    """Return the deed as the player put it, if it can be retold and came about as they said."""
    words, name = outcome.deed.words, outcome.scene.name
    if outcome.act.is_kept_out and outcome.happened:
        return ""
    told = retold(words, name, joined=True) or retold(words, joined=True)
    is_cut_short = not set(words_of(outcome.deed.object)[-1:]) <= {*words_of(told), "me", "myself"}
    return "" if is_cut_short and outcome.result != AS_TOLD else told


def _statement(turn: BaseTurn[Any, Any], outcome: Outcome, words: str) -> str:
    act = outcome.act
    if words:
        return "world.any.retold"
    if act.object is None:
        return f"world.{act.kind}.alone"
    return _first(turn, _by_property(outcome, "did")) or f"world.{act.kind}.did"


def _sequels(outcome: Outcome) -> list[str]:
    act = outcome.act
    if is_loosely_read(outcome):
        is_handled = outcome.happened and act.kind not in ("gesture", "rest", "hide", "show")
        properties = reversed(act.object.properties) if act.object and is_handled else ()
        sorts = ("sensing",) if act.kind in SENSING else properties
        return [*(f"world.after.{one}" for one in sorts), "world.after.any"]
    return [*_by_property(outcome, "then"), f"world.{act.kind}.then{'' if act.object else '-alone'}"]


def _by_property(outcome: Outcome, part: str) -> list[str]:
    """Return the ids that the things' properties could have, such as `world.bind.did-body-with-clothes`."""
    act = outcome.act
    stem = f"world.{act.kind}.{part}"
    # States come last among a thing's properties, and matter most.
    own = list(reversed(act.object.properties)) if act.object else []
    others = [f"to-{one}" for one in (act.target.properties if act.target else ())]
    others += [f"with-{one}" for one in (act.tool.properties if act.tool else ())]
    pairs = [f"{one}-{other}" for one in own for other in others]
    return [f"{stem}-{name}" for name in (*pairs, *others, *own)]


def _first(turn: BaseTurn[Any, Any], ids: Iterable[str]) -> str | None:
    return next((id for id in ids if id in turn.book.lines and id not in turn.state.setup.struck), None)


def _begins_with_you(turn: BaseTurn[Any, Any], id: str) -> bool:
    return all(wording.startswith(("You ", "{You} ")) for wording in turn.book.lines[id].say)
