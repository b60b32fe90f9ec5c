"""Names a choice from its sentence: "If you want to open the door, turn to 17" is "open the door"."""

import re
from collections.abc import Sequence

from companion.importing.parsing.links import SENTENCE_BREAK, Link

MOST_WORDS = 12
_LEAD = re.compile(
    r"^(?:\W+|(?:or|and|but|so|then|now|else|alternatively|finally|however|ok|actually|either(?: way)?|"
    r"also|instead|perhaps|"
    r"on the other hand|otherwise(?=,? \w)|if|should|when|whether|will you|do you|would you|you(?:['\u2019](?:d|ll))?|"
    r"(?:can|may|could|must|might|will|would|still|rather|simply)|"
    r"(?:decide|think|feel|believe)(?: that)? (?:it (?:would be|is) (?:best|better|wiser?|safer) to|you should)|"
    r"(?:want|wish|decide|choose|prefer|like|care|opt|elect|intend|have|need|feel free|are (?:ready|"
    r"going)) to|in order to|to)\b)+",
    re.IGNORECASE,
)
_TAIL = re.compile(
    r"(?:\W|\b(?:then|and|or|so|now|by|you|can|may|must|should|could|will|have to|instead|also|please|"
    r"just|simply|to|at|see|"
    r"turn|go|on)\b)+$",
    re.IGNORECASE,
)
_STORY = re.compile(
    r"\W*(?:you|your|there|the|an?|it|its|he|she|they|this|that|i|we|ok|no\w*|some\w*|what|which)\b", re.I
)
_OTHERWISE = re.compile(
    r"\W*(?:(?:or|but) )?(?:if not|if you do(?: not|n['\u2019]t)|otherwise|else)\W*(?:you (?:can|may|"
    r"must)\W*)?(?:see\W*)?$",
    re.I,
)
_CONDITION = re.compile(r"\b(?:if|will you|do you|should you)\b|[;:](?= \w)|\byou (?:can|may|could)\b(?= \w+ \w)", re.I)
_EMPTY_CONDITION = re.compile(r"if you (?:have|want) (?:it|one|to\W*$)")
_REASON = re.compile(r"\)?,? (?:if|to|and|should) (.*?)(?:[,;] (?:or|otherwise)\b|;| or \w?$|$)| \((.*?)\)")
_NO_CHOICE = re.compile(
    r"(?:there is|there are|it is|this is)\b|(?:go |head )?back$|(?:lose|gain|add|deduct|restore|"
    r"regain) (?:[0-9]|one|two|three)"
    r"|(?:roll|throw) \w+ (?:dice|die)$|test your \w+$"
    r"|(?:whatever (?:happens|the (?:result|outcome))|in (?:any|either) (?:case|event))$",
    re.IGNORECASE,
)
"""This matches labels that are only story, or that the gamebook has commands of its own for."""
_REACH = 400


def labels_for(text: str, links: Sequence[Link]) -> list[str]:
    """Return a label for each link. It is empty for a link with no words of its own, as in a bare "Turn to 17"."""
    labels = []
    taken = 0
    for at, link in enumerate(links):
        following = links[at + 1].start if at + 1 < len(links) else len(text)
        before = text[max(taken, link.start - _REACH) : link.start]
        *earlier, clause = SENTENCE_BREAK.split(f"{before}A")
        after = SENTENCE_BREAK.split(text[link.end : min(following + 1, link.end + _REACH)])[0]
        label, taken = _condition_in(clause[:-1]), link.end
        if not label and (reason := _REASON.match(after)):
            label, taken = _tidy(reason[1] or reason[2] or ""), link.end + reason.end(1 if reason[1] else 0)
        # "Open the door? Turn to 17." A lone link after a full stop is no choice, unless it is an item in a list.
        offered = len(links) > 1 or not before.rstrip(" (").endswith(".") or len(earlier) == 1
        if not label and earlier and offered and len(clause) < 4 and len(earlier[-1].split()) <= MOST_WORDS:
            label = "" if _STORY.match(earlier[-1]) else _tidy(earlier[-1])
        labels.append(_short(link.label) or ("" if _NO_CHOICE.match(label) else label))
    return labels


def _condition_in(clause: str) -> str:
    """Return the label that a clause's condition gives. Whatever leads up to the condition is story."""
    if _OTHERWISE.match(clause):
        return "otherwise"
    starts = [found for found in _CONDITION.finditer(clause) if not _EMPTY_CONDITION.match(clause, found.start())]
    first_if = next((found for found in starts if found[0].lower() == "if" and found.start() < 12), None)
    start = first_if or (starts[-1] if starts else None)
    return _tidy(clause[start.start() :] if start else clause)


def _tidy(clause: str) -> str:
    clause = _LEAD.sub("", clause.strip())
    head, *rest = re.split(r"[,;(]| if you| you (?:can|may|must|should|have to)\b| then\b", clause)
    clause = head if len(head.split()) > 1 or not rest else clause
    words = clause.split()
    words = [*words[:-8], *_TAIL.sub("", " ".join(words[-8:])[:200]).split()]
    label = _short(" ".join(words))
    label = re.sub(r"^are\b", "you are", label)
    return label if label[:2].isupper() else label[:1].lower() + label[1:]


def _short(label: str) -> str:
    return " ".join(label.split()[:MOST_WORDS]).strip(" .,;:!?")
