"""What each kind of deed needs of its things, and what it changes. A kind with no rule here always happens."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.gamekit.world.resolving import is_within_reach, resolve
from companion.gamekit.world.state import CARRIED, Scene, Thing, World

DONE = "done"
_FORCING = ("lever", "heavy", "key", "sharp")
_YIELDING = ("cloth", "paper", "ties", "edible", "soft")


@dataclass(frozen=True)
class Act:
    """A deed whose things have been found."""

    world: World
    scene: Scene
    kind: str
    object: Thing | None = None
    tool: Thing | None = None
    target: Thing | None = None
    toward: str = ""
    """This is the player's preposition for the target, or else for the object. It only words the reply."""

    @property
    def is_kept_out(self) -> bool:
        """Whether a thing is put to a target that will not open, and so ends up beside it."""
        return self.kind in ("put", "drop") and self.target is not None and self.target.has("stuck", "locked")

    @property
    def things(self) -> list[Thing]:
        return [thing for thing in (self.object, self.tool, self.target) if thing]

    def tool_has(self, *properties: str) -> bool:
        return self.tool is not None and self.tool.has(*properties)

    def change(self, thing: Thing, *states: str, no_longer: tuple[str, ...] = ()) -> str:
        self.world.keep(thing.made(*states, no_longer=no_longer))
        return DONE

    def leave(self, thing: Thing, spot: str = "") -> None:
        """Leave a thing in this room, at a spot such as "under the cot"."""
        where = ", ".join(filter(None, (spot, f"in {self.scene.room_name}")))
        self.world.place(thing.made(no_longer=["clothes"]), room=self.scene.room, where=where)


Rule = Callable[[Act], str]


def _of_a_thing(rule: Callable[[Act, Thing], str]) -> Rule:
    """Return a rule that lets a deed with no object simply happen."""
    return lambda act: rule(act, act.object) if act.object else DONE


def _why_immovable(thing: Thing) -> str | None:
    if thing.has("portable"):
        return None
    return next((one for one in ("body", "liquid", "creature", "bulky") if thing.has(one)), "fixed")


def _take(act: Act, thing: Thing) -> str:
    if thing.holder and not any(one.by == thing.id for one in act.world.things.values()):
        return "in-hand"
    if thing.has("liquid") and act.tool:
        return DONE
    if reason := _why_immovable(thing):
        return reason
    if not thing.where and (thing.has("loose") or (thing.carried_as and thing.has("plural"))):
        name = thing.carried_as or f"the handful of {thing.name.removeprefix('the ')}"
        thing = replace(thing.made(no_longer=("plural", "loose")), id=f"{thing.id}/one", name=name)
    thing = replace(thing.made(no_longer=["spent"]), name=thing.carried_as or thing.name)
    act.world.it = act.world.place(thing, holder=act.scene.actor, where=CARRIED).id
    return DONE


def _let_go(act: Act, thing: Thing) -> str:
    """Drop, put or throw a thing. It stays with the player if it goes into something of theirs."""
    target = act.target
    if reason := _why_immovable(thing):
        return DONE if reason in ("body", "liquid") else reason
    if thing.has("loose") and not thing.holder:
        return DONE
    if (target and target.holder) or (act.kind == "put" and not target and thing.holder):
        _take(act, thing)
    elif thing.has("needed"):
        return "needed"
    elif target and target.has("deep"):
        act.world.place(thing, where=f"{act.toward or 'in'} {target.name}")
    else:
        is_smashed = act.kind == "throw" and thing.has("fragile")
        at = "near" if act.kind == "throw" else act.toward or "by"
        spot = f"{at} {target.name}" if target and not target.has("person", "held") else ""
        act.leave(thing.made("broken", no_longer=["lit"]) if is_smashed else thing, spot)
    return DONE


def _give(act: Act, thing: Thing) -> str:
    people = [one for one in act.scene.things if one.has("person")]
    taker = act.target or (people[0] if len(people) == 1 else None)
    if taker is None:
        return "whom" if people else "nobody"
    if reason := _why_immovable(thing) or ("needed" if thing.has("needed") else None):
        return DONE if reason == "liquid" else reason
    if taker.has("person"):
        act.world.place(thing.made(no_longer=["clothes"]), holder=taker.id, where=f"with {taker.name}")
    else:
        act.leave(thing, f"by {taker.name}")
    return DONE


def _open(act: Act, thing: Thing) -> str:
    for state in ("blocked", "bound", "broken", "stuck", "open"):
        if thing.has(state):
            return state
    if thing.has("locked") and not act.tool_has(*_FORCING):
        return "locked"
    if thing.properties and not thing.has("opens", "locked", "paper", "way", "body", "clothes"):
        return "solid"
    return act.change(thing, "open", no_longer=("shut", "locked"))


def _close(act: Act, thing: Thing) -> str:
    if thing.has("body"):
        return DONE
    if thing.has("broken", "shut", "blocked", "locked", "stuck"):
        return "broken" if thing.has("broken") else "stuck-open" if thing.has("open") else "shut"
    if thing.properties and not thing.has("opens", "paper", "clothes"):
        return "solid"
    return act.change(thing, "shut", no_longer=("open",))


def _break(act: Act, thing: Thing) -> str:
    for reason in ("broken", "body", "needed", "creature", "liquid"):
        if thing.has(reason):
            return reason
    is_forced = thing.has("locked") and act.tool_has("heavy", "lever")
    if not (is_forced or thing.has("breaks", "fragile", *_YIELDING)):
        return "holds"
    return act.change(thing, "broken", no_longer=("lit", "locked", "stuck", "shut", "mended", "bound"))


def _hit(act: Act, thing: Thing) -> str:
    return act.change(thing, "broken", no_longer=("lit",)) if thing.has("fragile") else DONE


def _cut(act: Act, thing: Thing) -> str:
    if thing.has("body", "creature") and not thing.has("soft"):
        return "body" if thing.has("body") else "creature"
    if thing.properties and not thing.has(*_YIELDING):
        return "holds"
    if act.tool and not act.tool_has("sharp", "body") and not thing.has("cloth", "paper", "edible"):
        return "blunt"
    _free(act, thing)
    act.change(act.world.things[thing.id], "cut")
    if thing.has("cloth"):
        nouns, properties = ("strip", "cloth", "rag", "bandage"), ("portable", "cloth", "ties", "burns")
        strip = Thing(f"{act.scene.actor}/strip", "the strip of cloth", nouns, properties)
        act.world.it = act.world.place(strip, holder=act.scene.actor, where=CARRIED).id
    return DONE


def _block(act: Act, thing: Thing) -> str:
    if thing.has("body") or act.tool_has("body"):
        return DONE
    if act.tool and act.tool.has("needed"):
        return "tool-needed"
    if act.tool:
        act.leave(act.tool, f"against {thing.name}")
    blocked = thing.made("blocked", no_longer=["open"])
    act.world.keep(replace(blocked, by=act.tool.id if act.tool else ""))
    return DONE


def _light(act: Act, thing: Thing) -> str:
    if thing.has("broken", "dead"):
        return "broken" if thing.has("broken") else "dead"
    if thing.has("light", "flame") or (thing.holder and thing.properties == ("portable",) and not act.tool):
        if act.scene.dark:
            return "dark"
        if thing.has("brief"):
            return DONE
        return "lit" if thing.has("lit") else act.change(thing, "lit", no_longer=("out",))
    if thing.has("machine"):
        return "dead"
    if thing.has("body", "clothes", "creature"):
        return "body"
    if not thing.has("burns", "paper", "cloth"):
        return "fireproof"
    if thing.has("paper") and thing.has("portable"):
        act.world.place(thing, where="to the fire")
        return DONE
    return act.change(thing, "scorched")


def _douse(act: Act, thing: Thing) -> str:
    if thing.has("needed"):
        return DONE
    if thing.has("out", "dead", "broken"):
        return "out"
    return act.change(thing, "out", no_longer=("lit",)) if thing.has("light", "flame") else "unlit"


def _bind(act: Act, thing: Thing) -> str:
    tool, target = act.tool, act.target
    if (
        tool
        and set(tool.properties) - {"portable", "plural"}
        and not tool.has("ties", "cloth", "body", "soft", "paper")
    ):
        return "no-knot"
    if target and thing.has("portable") and not (target.holder or target.has("person", "held", "portable")):
        if thing.has("needed"):
            return "needed"
        act.leave(thing, f"tied to {target.name}")
        return DONE
    if tool and tool.has("portable") and not tool.has("clothes"):
        spot = f"round {thing.name}"
        act.world.place(tool.made("spent"), room=thing.room, holder=thing.holder, where=spot)
    act.world.keep(replace(thing.made("bound"), by=tool.id if tool else ""))
    return DONE


def _free(act: Act, thing: Thing) -> str:
    """Undo a binding or a barricade, whether the words name it, what it is made of, or what it holds."""
    near = [one for one in act.world.things.values() if one.has("blocked", "bound") and is_within_reach(one, act.scene)]
    held = [one for one in near if thing.id in (one.id, one.by)] or (near[-1:] if thing.has("fastening") else [])
    for one in held:
        if means := act.world.things.get(one.by):
            where = CARRIED if means.holder else f"in {act.scene.room_name}"
            act.world.keep(replace(means.made(no_longer=["spent"]), where=where))
        act.world.keep(replace(one.made(no_longer=("blocked", "bound")), by=""))
    if not held and thing.where.startswith("tied"):
        act.world.place(thing, holder=act.scene.actor, where=CARRIED)
    return DONE if held or act.kind != "free" or not thing.has("locked", "stuck") else _open(act, thing)


def _move(act: Act, thing: Thing) -> str:
    if thing.has("fixed") and not thing.has("opens"):
        return "fixed"
    if thing.has("bulky") or (thing.has("portable") and not thing.holder and act.target):
        act.leave(thing.made("moved"), f"{act.toward or 'by'} {act.target.name}" if act.target else "")
    return DONE


def _use(act: Act, thing: Thing) -> str:
    return next((reason for reason in ("broken", "dead", "stuck") if thing.has(reason)), DONE)


def _mend(act: Act, thing: Thing) -> str:
    if thing.has("body"):
        return _bind(act, thing) if act.tool_has("ties", "cloth") else DONE
    if not thing.has("broken", "cut"):
        return "dead" if thing.has("dead", "stuck", "machine") else DONE if act.tool else "whole"
    return act.change(thing, "mended", no_longer=("broken", "cut")) if act.tool else "no-tool"


def _wear(act: Act, thing: Thing) -> str:
    if thing.holder:
        return DONE
    return _take(act, thing) if thing.has("worn", "cloth") or not thing.has("portable") else "unwearable"


def _eat(act: Act, thing: Thing) -> str:
    if not thing.has("edible"):
        return "inedible"
    if not thing.id.startswith(f"{act.scene.actor}/"):
        return "unwholesome"
    if not thing.has("liquid"):
        act.world.place(thing, where="to hunger")
    return DONE


def _write(act: Act, thing: Thing) -> str:
    return act.change(thing, "marked")


def _climb(act: Act, thing: Thing) -> str:
    return "small" if thing.has("portable") and not thing.has("ties", "heavy", "loose", "cloth") else DONE


def _phone(act: Act) -> str:
    phone = resolve(act.world, act.scene, "my phone")
    return DONE if phone and is_within_reach(phone, act.scene) and not phone.has("broken") else "no-phone"


_RULES_OF_THINGS = {
    **{"take": _take, "drop": _let_go, "put": _let_go, "throw": _let_go, "give": _give, "wear": _wear, "eat": _eat},
    **{"open": _open, "close": _close, "break": _break, "hit": _hit, "cut": _cut, "mend": _mend, "write": _write},
    **{"block": _block, "bind": _bind, "free": _free, "light": _light, "douse": _douse},
    **{"move": _move, "use": _use, "climb": _climb},
}
RULES: dict[str, Rule] = {kind: _of_a_thing(rule) for kind, rule in _RULES_OF_THINGS.items()} | {
    "phone": _phone,
    "record": lambda act: DONE if act.tool else _phone(act),
}
