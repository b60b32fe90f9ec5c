"""Checks a deed's kind and spans against its sentence and its things, since the interpreter often has one wrong."""

from dataclasses import dataclass
from typing import Self

from companion.gamekit.world.naming import is_a_stand_in
from companion.gamekit.world.rules import Act
from companion.kit.text.retelling import retold
from companion.kit.text.words import words_of

_MOST_WORDS_OF_A_VERB = 3
_SUITED = {
    "bind": ("body", "ties"),
    "block": ("opens", "way", "deep"),
    "wear": ("worn", "cloth"),
    "pour": ("liquid", "loose"),
    "eat": ("edible",),
    "light": ("light", "flame"),
    "douse": ("light", "flame"),
    "open": ("opens", "locked", "way", "stuck"),
    "close": ("opens",),
    "cut": ("cloth", "ties"),
    "free": ("bound", "blocked", "fastening"),
    "mend": ("broken", "cut", "body"),
    "use": ("machine", "phone"),
    "write": ("paper",),
}
"""An object with one of these properties bears the kind out."""
_DRASTIC = ("break", "hit", "cut", "light", "throw", "block", "bind", "mend")
_OF_ANOTHER_KIND = ("solid", "whole", "unwearable", "fireproof", "intangible", "liquid", "unlit", "what", "in-hand")
"""These reasons say that such a deed is not done to such a thing, so it was more likely some other deed."""
_OF_ITS_BUILD = ("fixed", "bulky", "holds", "tool-fixed", "no-knot", "small", "body", "inedible")


@dataclass(frozen=True)
class Agreement:
    """How far a sentence bears out the deed that was read in it. One that cannot be retold is taken on trust."""

    can_be_retold: bool = False
    is_one_step: bool = True
    is_direct: bool = True
    """The object comes straight after a verb."""
    is_plain: bool = True
    """It is direct, and the spans leave nothing over but a word between them."""
    is_suited: bool = False

    @classmethod
    def of(cls, act: Act, sentence: str, object: str, *others: str) -> Self:
        is_suited = act.object is not None and act.object.has(*_SUITED.get(act.kind, ()))
        told = retold(sentence, act.scene.name, joined=True) or retold(sentence, joined=True)
        if not told:
            return cls(is_suited=is_suited)
        said = words_of(told.removeprefix(act.scene.name or "You").removeprefix("You"))
        steps = [step.split() for step in " ".join(said).split(" and ")]
        name, spans = words_of(object), [words_of(span) for span in (object, *others) if span]
        ahead = [step.index(name[-1]) + 1 - len(name) for step in steps if name and name[-1] in step]
        if len(steps) > 1:
            return cls(True, False, 1 in ahead and not is_a_stand_in(object), False, is_suited)
        is_direct = not name or any(count <= _MOST_WORDS_OF_A_VERB for count in ahead)
        verb = max(ahead[0], 1) if ahead else 1
        left_over = len(said) - verb - sum(map(len, spans)) - (len(spans) - bool(name))
        return cls(True, True, is_direct, is_direct and left_over <= 0, is_suited)

    def allows(self, act: Act) -> bool:
        """Return whether the deed is sure enough to change the world."""
        thing = act.object
        if not self.can_be_retold or thing is None or thing.has("person", "held"):
            return True
        if act.kind == "drop" and not (thing.holder or act.target):
            return False
        if act.kind in ("bind", "block"):
            return self.is_suited or self.is_plain or act.tool is not None
        return act.kind not in _DRASTIC or self.is_direct or self.is_suited

    def doubts(self, act: Act, reason: str) -> bool:
        """Return whether a reason for refusing the deed more likely shows that it was misread."""
        if not self.can_be_retold or self.is_plain:
            return False
        is_too_much = act.object is not None and act.object.has("fixed", "bulky") and self.is_direct
        if is_too_much and (reason == "holds" or act.kind == "take"):
            return False
        return reason in (*_OF_ANOTHER_KIND, *_OF_ITS_BUILD)

    def is_sure_of(self, act: Act) -> bool:
        """Return whether what follows may be something that only this kind of deed brings about."""
        return not self.can_be_retold or self.is_suited or (self.is_plain and act.kind not in ("pour", "wear", "use"))
