"""Finds the links in a paragraph.

"Turn to 17" is a link wherever it stands. "Or east to 9" is one only if there is an entry 9, the sentence is about
going, and the clause ends there: "reduce your SKILL to 9" and "run to 9 feet from it" are not.
"""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from itertools import islice

from companion.importing.extracted_text import LINK, unlinked
from companion.importing.limits import MOST_CHOICES
from companion.importing.parsing.numbers import IN_DIGITS, NUMBER, UNIT, value_of

# OCR often reads "turn" as "tum".
_VERB = (
    r"(?:turn(?:s|ing)?|tum|go(?:es|ing)?|return|proceed|continue|skip|jump|flip|refer|head|advance|move on|read on)"
)
_ADVERB = r"(?:back|on|now|immediately|instead|straight|directly|ahead|forward|over|at once|quickly|again|next|then)"
_DIRECTION = (
    rf"\b(?:{_VERB}(?: {_ADVERB}){{0,2}} (?:to|onto)|(?:continue|read on|carry on|resume)(?: reading)? (?:at|"
    rf"from|with|on)|goto)"
)
_PLAIN = re.compile(
    rf"(?:{_DIRECTION}:? ?(?:(?:the|your|her|his|their|mc|mc['\u2019]s) )?(?P<unit>{UNIT} ?){{0,2}}"
    rf"|\b(?:see|read|turn|go) (?P<named>(?:section|paragraph|entry) |§ ?)|(?:→|⇒|➔|➜|►|▶|-+>|=>) ?(?:mc )?)"
    rf"[\[(*]{{0,2}}(?P<number>{NUMBER})(?:\]{{1,2}})?",
    re.IGNORECASE,
)
_LIKELY = re.compile(
    rf"(?:\b(?P<word>to|at|see|from|or|read|try|otherwise|else),? (?:(?!p(?:age|g)?\b){UNIT} ?)?|"
    rf"(?P<mark>[(\[§]|[.…] ?\. ?\. ?|… ?|, |: | [-\u2013—] ))"
    rf"(?P<number>{IN_DIGITS})",
    re.IGNORECASE,
)
_WORDLESS = re.compile(
    rf"\W*(?:(?:{_DIRECTION} )?(?:{UNIT} ?)?{NUMBER}|(?:click|tap|press|turn|go) here|"
    rf"(?:{_DIRECTION}|click|tap|follow) this (?:page|section|link))\W*",
    re.IGNORECASE,
)
"""This matches a hyperlink whose words say nothing of the choice, which is then in the sentence around it."""
_CLICK = re.compile(r"\b(?:click|tap|press|turn) $", re.IGNORECASE)
DANGLING = re.compile(rf"(?:\b(?:{_VERB}|to|see|at|or|and|of|the|{UNIT})|[,(§])$", re.IGNORECASE)
"""A line that ends like this is not over, and a number that follows belongs to it."""
_CLAUSE_ENDS = re.compile(
    r"$| ?[^\w\s%°'\u2019-]|['\u2019](?!\w)| - | (?:if|or|and|but|now|to|otherwise|else|instead|either|"
    r"when|unless|immediately|at once|then|"
    r"again|for|where|without|with|next|after|as)\b",
    re.IGNORECASE,
)
_MEASURE = re.compile(
    r"[%°]|(?:st|nd|rd|th|s|am|pm|ft|m|d[0-9]*)\b|[ -](?:(?i:of (?:the|them|your|these|those)|feet|foot|"
    r"yards?|met(?:er|re)s?|miles?|paces|"
    r"inches|o['\u2019]clock|per ?cent|degrees|points?|gold|coins|hours?|minutes?|days?|years?|times|[ap]\.m)|"
    r"(?:[A-Z][a-z]+ )+(?:Street|Road|Lane|Avenue|Square)|STAMINA|SKILL|LUCK|ENDURANCE|HP)\b"
)
_GOING = re.compile(
    rf"\b(?:{_VERB}|lead(?:s|ing)?|run|walk|try|pick|choose|flee|climb|follow|enter|leave|hurry|take|back|start|begin)\b",
    re.IGNORECASE,
)
_OFFER = re.compile(r"^\W*(?:go|turn|continue|start|begin)\b|\b(?:can|may|could|or|otherwise|if|else)\b", re.IGNORECASE)
_COUNTING = re.compile(
    r"\b(?:(?i:set|reduc\w+|restor\w+|rais\w+|rises?|falls?|drops?|fell|increas\w+|count\w*|roll\w*|scores?|total|adds?|up|down|"
    r"equals?|clock|dial|costs?|price|aged?|starts)|[A-Z]{4,})\b"
)
SENTENCE_BREAK = re.compile(r"[.!?…][\"'”\u2019»)\]]* (?=[^a-z0-9.])")
_REACH = 300


@dataclass(frozen=True)
class Link:
    start: int
    end: int
    to: str
    label: str = ""
    """A hyperlink's own words, if they are more than a number."""


def plain_targets(text: str) -> Iterator[int]:
    """Yield the number of each unmistakable link, such as "turn to 17"."""
    return (int(link.to) for link in _plain(text))


def links_in(
    paragraph: str, entries: Container[str], resolve: Callable[[str, str], str | None], *, prose: bool = True
) -> tuple[str, list[Link]]:
    """Return the paragraph as it is read aloud, and its links in order.

    `resolve` takes a hyperlink's label and target. Without `prose`, only hyperlinks count.
    """
    text, links = "", []
    pieces = LINK.split(paragraph)
    for before, label, target in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
        text += unlinked(before)
        if to := resolve(label, target):
            wordless = _WORDLESS.fullmatch(label[:80])
            click = _CLICK.search(text[-8:]) if label.casefold().rstrip(".") == "here" else None
            start = len(text) - (len(click[0]) if click else 0)
            links.append(Link(start, len(text) + len(label), to, "" if wordless or click else label))
        text += label
    text += unlinked(pieces[-1])
    hyperlinks = {at: link for link in links for at in range(link.start, link.end)}
    found = {link.end: link for link in links}
    for link in _plain(text):
        if (over := hyperlinks.get(link.end - 1)) is None:
            found |= {link.end: link} if prose else {}
        elif not over.label:
            found[over.end] = Link(min(link.start, over.start), over.end, over.to)
    if prose and not links:
        _add_likely(text, found, entries)
    return text, sorted(found.values(), key=lambda link: link.start)


def _plain(text: str) -> Iterator[Link]:
    for found in _PLAIN.finditer(text):
        certain = found["unit"] or found["named"] or _CLAUSE_ENDS.match(text, found.end())
        if not _MEASURE.match(text, found.end()) and (certain or found["number"][0].isdecimal()):
            yield Link(found.start(), found.end(), str(value_of(found["number"])))


def _add_likely(text: str, links: dict[int, Link], entries: Container[str]) -> None:
    """Add the less certain links, such as "or east to 9", to `links`, which is keyed by where each link ends."""
    for found in islice(_LIKELY.finditer(text), MOST_CHOICES):
        to, end = str(value_of(found["number"])), found.end()
        if end in links or end + 1 in links or to not in entries or not _CLAUSE_ENDS.match(text, end):
            continue
        reach = max(0, found.start() - _REACH)
        start = max((gap.end() for gap in SENTENCE_BREAK.finditer(text, reach, found.start() + 1)), default=reach)
        last = next((at for at in range(found.start(), reach, -1) if at in links), None)
        if _is_link(
            found,
            text[start : found.start()],
            text[end : end + 40],
            None if last is None else text[last : found.start()],
        ):
            links[end] = Link(found.start(), end, to)


def _is_link(found: re.Match[str], sentence: str, after: str, since_link: str | None) -> bool:
    """Say whether a number is a link, from its sentence so far, the text after it, and the text since the last link."""
    word, mark = (found["word"] or "").lower(), found["mark"]
    # "1 or 2, turn to 5" and "4 to 6: go to 9" are what the dice show.
    if re.match(
        rf"(?: (?:or|to) [0-9]+| ?[-\u2013] ?[0-9]+|, [0-9]+)*[,:]? (?:then )?{_VERB} to", after, re.IGNORECASE
    ):
        return False
    chained = since_link is not None and re.fullmatch(r"\)?(?: \([^()]*\))?,? ?", since_link) is not None
    if mark == ", " and since_link is not None and re.fullmatch(r"(?i)(?:.*; )?if not", sentence):
        return True
    if word == "or" or mark == ", ":
        return chained and not re.match(r" (?:or|and) (?:more|less|fewer|over|under|higher|lower)", after)
    clause = re.split(r"[,;]| (?:and|then|or) ", sentence)[-1]
    if _COUNTING.search(clause) or (word == "to" and re.search(r"[0-9] $", clause)) or re.match(" to [0-9]", after):
        return False
    follows = since_link is not None and (len(since_link) <= len(sentence) or bool(_OFFER.search(sentence)))
    going = bool(_GOING.search(sentence))
    if word in ("see", "read", "try", "otherwise", "else") or mark == "§":
        return word == "see" or mark == "§" or bool(_OFFER.search(f"{sentence}{word}"))
    if mark in ("(", "["):
        return after[:1] in (")", "]") and (
            follows or bool(_OFFER.search(sentence)) or sentence.startswith(("Will", "Do", "To")) or len(after) == 1
        )
    if mark:
        return not after.strip(". ") and (going or mark[0] in ".…")
    return follows or (going and (word == "to" or bool(_OFFER.search(sentence)) or "random" in sentence))
