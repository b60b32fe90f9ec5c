"""What a deed may do when the interpreter is unsure of its kind or its object."""

from companion.gamekit.world.rules import Act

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


def is_borne_out(act: Act) -> bool:
    """Return whether the object is such as this kind of deed is done to."""
    return act.object is not None and act.object.has(*_SUITED.get(act.kind, ()))


def may_change_the_world(act: Act, *, is_sure: bool) -> bool:
    thing = act.object
    if thing is None or thing.has("person", "held"):
        return True
    if act.kind == "drop" and not (thing.holder or act.target):
        return is_sure
    return is_sure or act.kind not in _DRASTIC or is_borne_out(act)


def shows_a_misreading(reason: str) -> bool:
    """Return whether a reason for refusing an unsure deed more likely shows that it was some other deed."""
    return reason in (*_OF_ANOTHER_KIND, *_OF_ITS_BUILD)
