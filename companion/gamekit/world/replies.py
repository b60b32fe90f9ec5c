"""Tells what came of a deed: that it happened and what followed, or why it did not."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.gamekit.turn import BaseTurn
from companion.gamekit.world.deeds import SENSING, Outcome
from companion.gamekit.world.naming import is_a_stand_in
from companion.gamekit.world.state import Scene, Thing, World
from companion.kit.text.retelling import retold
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
_IN_OUR_WORDS = ("take", "drop", "give", "block", "bind", "phone")
"""These are never said back in the player's words, since the reply must say exactly what has changed."""
_OF_THE_BODY = ("pray", "gesture", "rest", "shout", "hide", "listen", "knock")
"""These change nothing, so it is safe to say back two steps of one."""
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
    if not outcome.happened:
        if own_line and result in _OF_ITS_NATURE:
            if not tells_the_deed and (attempt := _first(turn, [f"world.{act.kind}.tried"])):
                turn.say(attempt, **slots)
            turn.say(own_line, **slots)
        else:
            turn.say(_first(turn, [f"world.{act.kind}.{result}"]) or f"world.any.{result}", **slots)
        return
    if not tells_the_deed or act.kind in _IN_OUR_WORDS or (act.tool and act.kind not in SENSING):
        turn.say(_statement(turn, outcome, slots["words"]), **slots)
    if sequel := own_line or _first(turn, _sequels(outcome)):
        turn.say(sequel, **slots)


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
    """Return the deed as the player put it, if that is one plain clause which names all of its things."""
    deed, act = outcome.deed, outcome.act
    is_otherwise = act.is_kept_out or (act.object and (is_a_stand_in(deed.object) or (deed.target and not act.target)))
    if act.kind in _IN_OUR_WORDS or is_otherwise:
        return ""
    words = retold(deed.words, outcome.scene.name, joined=deed.kind in _OF_THE_BODY)
    ends = {word for span in (deed.object, deed.tool, deed.target) for word in words_of(span)[-1:]}
    return words if ends <= {*words_of(words), "me", "myself"} else ""


def _statement(turn: BaseTurn[Any, Any], outcome: Outcome, words: str) -> str:
    act = outcome.act
    if words:
        return "world.any.retold"
    if act.object is None:
        return f"world.{act.kind}.alone"
    return _first(turn, _by_property(outcome, "did")) or f"world.{act.kind}.did"


def _sequels(outcome: Outcome) -> list[str]:
    act = outcome.act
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
