"""The shape of the MC's material: hauntings and rooms."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from companion.core.moves import Phrasing
from companion.gamekit.world.catalogue import Properties
from companion.gamekit.world.storylets import Storylets
from companion.rulebook.files import Shape
from companion.rulebook.lines import Line, Lines, Texts
from companion.rulebook.templates import Template

Placed = tuple[str, tuple[str, ...], Line]
"""This holds a line's id within its file, the YAML keys that lead to it, and the line."""


class Subject(Shape):
    nouns: Texts
    answer: Line


class Thing(Subject):
    about: Lines = Field(default_factory=dict)
    """Each of these lines answers one aspect of the thing, and has that aspect's id."""
    carry: str | None = None
    """If the thing would fit in a pocket, this is what it is called there."""
    properties: dict[str, Properties] = Field(default_factory=dict)
    """These replace the everyday properties of some of its nouns. A key such as "plate, sign" makes them one thing."""
    deeds: Lines = Field(default_factory=dict)
    """Each follows a kind of deed done to its first noun, as `break` does, or to another, as `take.brick` does."""


class Trace(Shape):
    """A sign of the old violence. Each room that the explorer enters shows the next."""

    see: Line
    nouns: Texts
    closer: Line
    about: Lines = Field(default_factory=dict)
    """These answer for its things too."""
    carry: str | None = None
    properties: dict[str, Properties] = Field(default_factory=dict)
    things: tuple[Thing, ...] = ()


class Clue(Shape):
    learn: Line
    known: Line


class Gist(Shape):
    """Something that the explorer may say in any words, which is recognised by its meaning."""

    shown_by: Texts
    """One of these words must be said."""
    nouns: Texts = ()
    """So must one of these, if there are any."""
    means: Texts = ()
    unlike: Texts = ()
    """These sentences resemble it and are not it. For a deduction, they are the wrong guesses."""


class Deduction(Gist):
    """A truth that the explorer can work out, and the number of the clue that would have shown it."""

    clue: Annotated[int, Field(ge=1)]
    confirm: Line


class Role(Shape):
    """Whom the ghost takes the explorer for, once it has said the wording of `mistakes` with the words `after`."""

    name: str
    after: str
    mistakes: Line
    releases: Line


class Order(Shape):
    """The ways to obey and to refuse the demand, or the part to play, that has the words `after` in it."""

    after: str
    obey: Texts
    refuse: Texts


class GhostQuestion(Shape):
    """The likely replies (`means`) to the ghost's question that has the words `after`, and its `answer` to any."""

    after: str
    means: Texts
    answer: Line


class _Offered(Shape):
    label: Template
    say: tuple[Template, ...] = ()
    means: Texts = ()

    def phrasing(self) -> Phrasing:
        return Phrasing(self.label, self.say, means=(self.label, *self.means))


class Remedy(_Offered):
    attempt: Line
    right: bool = False
    acted: Gist | None = None
    """This recognises it among the explorer's free actions. The remedy's own `means` are added."""


class Way(_Offered):
    go: Line
    nouns: Texts
    answer: Line


class Haunting(Shape):
    title: str
    truth: str
    """This is a note for writers, and is never spoken."""
    ghost: str
    pronouns: tuple[str, str, str]
    voice: str | None = None
    traces: Annotated[tuple[Trace, ...], Field(min_length=1)]
    lines: Lines
    clues: Annotated[tuple[Clue, ...], Field(min_length=2)]
    remedies: Annotated[dict[str, Remedy], Field(min_length=2)]
    facts: tuple[Thing, ...]
    replies: Lines
    subjects: tuple[Subject, ...] = ()
    """The ghost has an answer when it is spoken to about one of these."""
    means: dict[str, Texts] = Field(default_factory=dict)
    """These sentences are added to those that `choices.yaml` has for the deed of the same id."""
    orders: tuple[Order, ...] = ()
    questions: tuple[GhostQuestion, ...] = ()
    roles: dict[str, Role] = Field(default_factory=dict)
    deductions: tuple[Deduction, ...] = ()
    storylets: Storylets = Field(default_factory=dict)

    @model_validator(mode="after")
    def _one_remedy(self) -> Self:
        if sum(remedy.right for remedy in self.remedies.values()) != 1:
            raise ValueError("exactly one remedy must have 'right: true'")
        if any(deduction.clue > len(self.clues) for deduction in self.deductions):
            raise ValueError(f"a deduction's 'clue' must be from 1 to {len(self.clues)}")
        return self

    @property
    def ghosts_voice(self) -> str:
        return self.voice or ("ghost-woman" if self.pronouns[0] == "she" else "ghost-man")

    def all_lines(self) -> Iterator[Placed]:
        yield from ((id, ("lines", id), line) for id, line in self.lines.items())
        yield from ((f"reply.{id}", ("replies", id), line) for id, line in self.replies.items())
        for number, trace in enumerate(self.traces, 1):
            yield f"trace.{number}", ("traces", str(number - 1), "see"), trace.see
            yield f"closer.{number}", ("traces", str(number - 1), "closer"), trace.closer
            yield from _about(f"closer.{number}", ("traces", str(number - 1)), trace.about)
            yield from _things(f"closer.{number}", ("traces", str(number - 1), "things"), trace.things)
        for number, clue in enumerate(self.clues, 1):
            yield f"clue.{number}", ("clues", str(number - 1), "learn"), clue.learn
            yield f"known.{number}", ("clues", str(number - 1), "known"), clue.known
        yield from ((f"attempt.{id}", ("remedies", id), remedy.attempt) for id, remedy in self.remedies.items())
        yield from _things("fact", ("facts",), self.facts)
        yield from ((f"subject.{n + 1}", ("subjects", str(n)), said.answer) for n, said in enumerate(self.subjects))
        yield from ((f"answered.{n + 1}", ("questions", str(n)), one.answer) for n, one in enumerate(self.questions))
        for n, deduction in enumerate(self.deductions):
            yield f"deduction.{n + 1}", ("deductions", str(n), "confirm"), deduction.confirm
        for id, role in self.roles.items():
            yield f"role.{id}.mistakes", ("roles", id, "mistakes"), role.mistakes
            yield f"role.{id}.releases", ("roles", id, "releases"), role.releases
        yield from ((id, ("storylets", id), line) for id, line in self.storylets.items())


class Room(Shape):
    name: str
    soundscape: str
    lines: Lines
    things: tuple[Thing, ...]
    ways: Annotated[dict[str, Way], Field(min_length=1)]

    def all_lines(self) -> Iterator[Placed]:
        yield from ((id, ("lines", id), line) for id, line in self.lines.items())
        yield from _things("thing", ("things",), self.things)
        for id, way in self.ways.items():
            yield f"way.{id}", ("ways", id, "go"), way.go
            yield f"toward.{id}", ("ways", id, "answer"), way.answer


def _things(id: str, where: tuple[str, ...], things: tuple[Thing, ...]) -> Iterator[Placed]:
    for n, thing in enumerate(things):
        yield f"{id}.{n + 1}", (*where, str(n)), thing.answer
        yield from _about(f"{id}.{n + 1}", (*where, str(n)), thing.about)
        yield from ((f"{id}.{n + 1}.deed.{k}", (*where, str(n), "deeds", k), line) for k, line in thing.deeds.items())


def _about(id: str, where: tuple[str, ...], about: dict[str, Line]) -> Iterator[Placed]:
    return ((f"{id}.about.{aspect}", (*where, "about", aspect), line) for aspect, line in about.items())
