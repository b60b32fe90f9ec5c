"""The sorts of thing that are asked or done in a scene, which the interpreter tells apart."""

from collections.abc import Collection, Mapping
from typing import Literal

from companion.core.moves import Topic
from companion.rulebook.files import Shape
from companion.rulebook.lines import Texts


class Aspect(Shape):
    means: Texts = ()
    """Sentences of this sort."""
    nouns: Texts = ()
    """Words that hint at it. With no trained model, one of them must be said."""
    of: Literal["thing", "room", "ghost", "speech", "form", "subject"] = "thing"
    """The room and the ghost answer for themselves, whatever is named. Speech is put to the ghost.

    A form or a subject has no lines, and fills a slot of that name.
    """
    shown_by: Texts = ()
    """A description with one of these words is itself the answer."""
    shared: bool = False
    """What one part of a trace shows of it goes for the whole trace."""
    alone: bool = False
    """It is answered without describing the thing."""
    same_as: str | None = None
    """An aspect whose lines are this one's too, so that only `shown_by` differs."""
    like: Texts = ()
    """Aspects whose written lines answer this one too."""
    line: str | None = None
    """What answers it where nothing is written under `about`."""


def as_topics(aspects: Mapping[str, Aspect], only: Collection[str] = ()) -> tuple[Topic, ...]:
    """Return the aspects as classes for the interpreter: all of them, or those that are of one of `only`."""
    return tuple(
        Topic(id, one.nouns, one.means, one.nouns, general=True, slot=_slot_of(one))
        for id, one in aspects.items()
        if not only or one.of in only
    )


def _slot_of(aspect: Aspect) -> str:
    return aspect.of if aspect.of in ("form", "subject") else "aspect"
