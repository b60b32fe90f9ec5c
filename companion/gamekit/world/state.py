"""Things, and the saved record of what has happened to them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, Self

STATES = ("open", "shut", "broken", "cut", "blocked", "lit", "out", "bound", "scorched", "marked", "moved", "mended")
"""These come and go in play. A thing may begin with one, which is then written among its properties."""
CARRIED = "in hand"
"""This is the `where` of a thing that has been picked up."""
Whose = Literal["own", "theirs", ""]
"""A thing is said to belong to whoever acts, to somebody in the story, or to nobody in particular."""
_MOST_LOGGED = 40


@dataclass(frozen=True)
class Thing:
    """Something that a deed can be done to. `rulebooks/common/things.yaml` lists the properties."""

    id: str
    name: str
    """It has its article: "the rope", "your lighter". A person's is their name."""
    nouns: tuple[str, ...] = ()
    properties: tuple[str, ...] = ()
    """Its present `STATES` are among them."""
    source: str = ""
    """This is the game's own id for what it is, or is a part of, by which the game finds its particular lines."""
    pronouns: tuple[str, ...] = ()
    """A person has three, such as she, her and her."""
    room: str = ""
    """It lies in this room. With neither a room nor a holder, a thing in the `World` is gone for good."""
    holder: str = ""
    """The player who carries it, or the id of the person to whom it was given."""
    where: str = ""
    """Where it was left, in words: "under the cot, in the sick bay". It is empty until the thing is moved."""
    by: str = ""
    """The id of the thing that it is blocked or bound with."""
    carried_as: str = ""
    """It takes this name when it is picked up. If it is a heap or is plural, only one piece is taken."""

    def has(self, *properties: str) -> bool:
        """Return whether it has any of these properties or states."""
        return any(one in self.properties for one in properties)

    def made(self, *states: str, no_longer: Iterable[str] = ()) -> Self:
        """Return the thing with these states, and without those."""
        dropped = {*states, *no_longer}
        return replace(self, properties=(*(one for one in self.properties if one not in dropped), *states))

    @property
    def is_gone(self) -> bool:
        return not (self.room or self.holder)


@dataclass(frozen=True)
class Done:
    """One deed that happened. The object, tool and target are ids in `World.things`, or empty."""

    actor: str
    kind: str
    room: str
    object: str = ""
    tool: str = ""
    target: str = ""


@dataclass
class World:
    """Everything that deeds have touched. A game keeps one in its state, and anything else is as its rulebook says."""

    things: dict[str, Thing] = field(default_factory=dict)
    """The thing that was touched last comes last."""
    log: list[Done] = field(default_factory=list)
    it: str = ""
    """The id of what "it" means."""

    def keep(self, thing: Thing) -> Thing:
        """Record a thing as it now is."""
        self.things.pop(thing.id, None)
        self.things[thing.id] = thing
        return thing

    def place(self, thing: Thing, *, room: str = "", holder: str = "", where: str = "") -> Thing:
        """Move a thing to a room, to a holder, or with neither out of the world. What it held shut or tied is freed."""
        for held in [one for one in self.things.values() if one.by == thing.id]:
            self.things[held.id] = replace(held.made(no_longer=("blocked", "bound")), by="")
        return self.keep(replace(thing, room=room, holder=holder, where=where))

    def note(self, done: Done) -> None:
        self.log = [*self.log, done][-_MOST_LOGGED:]

    def carried(self, holder: str) -> list[Thing]:
        """Return what somebody has with them, oldest first, apart from their body and the clothes that they came in."""
        return [one for one in self.things.values() if one.holder == holder and not one.has("body", "clothes", "spent")]

    def having(self, state: str, room: str | None = None) -> list[Thing]:
        """Return the things that deeds have left in a state, in one room or anywhere."""
        return [one for one in self.things.values() if one.has(state) and not one.is_gone and room in (None, one.room)]

    def forget(self, ids: Iterable[str]) -> None:
        """Take things out of the record, with the deeds that touched them, as the X card needs."""
        for id in [id for id in ids if id in self.things]:
            self.place(self.things[id])
            del self.things[id]
            self.log = [done for done in self.log if id not in (done.object, done.tool, done.target)]
        self.it = self.it if self.it in self.things else ""


@dataclass(frozen=True)
class Scene:
    """What a game says is here now. It is made afresh for each deed, and never saved."""

    actor: str
    """The id of the player who acts."""
    room: str
    room_name: str
    """It has its article."""
    things: tuple[Thing, ...] = ()
    """The room's things as the rulebook has them, nearest first, and any people, who have the property `person`."""
    name: str | None = None
    """The replies call the actor this, or else "you"."""
    described: str = ""
    """All that is said of the room. An everyday thing that this mentions is here too."""
    is_furnished: bool = False
    """Whatever a player supposes to be here is, unless it is beyond reason or `elsewhere`."""
    elsewhere: frozenset[str] = frozenset()
    """These nouns, in the singular, belong to other rooms."""
    dark: bool = False
    """The story has taken the light away, so none can be made to last."""
    theirs: Whose = "theirs"
    """This is whose "her hat" is. It is the actor's `own` if they are being spoken of by name."""
