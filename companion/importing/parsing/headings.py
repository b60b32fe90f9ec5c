"""Finds the lines that begin entries.

Many lines look as if they might: a number wrapped from "turn to", a numbered list, a table of contents. The real ones
are the heaviest run that counts upwards, where a line weighs more for being in the style that the book's links lead to.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.importing.extracted_text import LINK, OPEN, Line, ends_sentence
from companion.importing.limits import MOST_NUMBER, Unreadable
from companion.importing.parsing.links import DANGLING, plain_targets
from companion.importing.parsing.numbers import IN_DIGITS, IN_WORDS, UNIT, value_of

_TRIM = r"[-\u2013—=*_~#•·<>\[\](){}| ]"
_LONE = re.compile(
    rf"(?P<open>{_TRIM}{{0,40}}?)(?P<unit>{UNIT} ?){{0,2}}(?P<number>{IN_DIGITS}|{IN_WORDS})"
    rf"(?P<close>[.:]?{_TRIM}{{0,40}})",
    re.I,
)
_RUN_IN = re.compile(
    rf"(?P<open>[\[(*]{{0,2}})(?P<unit>(?i:{UNIT}) ?)?(?P<number>{IN_DIGITS})(?P<close>[.:)\]*]{{1,3}} ?|"
    rf" ?[-\u2013—] ?| )(?=[^a-z0-9 ,.])"
)
LEADERS = re.compile(r"(?:[.·…_] ?){3} ?[0-9]{1,4}$")
_TOO_HIGH = re.compile(r"(?<![0-9,.])(?:[1-9][0-9]{1,2},[0-9]{3}|[1-9][0-9]{4,5})(?![0-9]|[.,:][0-9])")
_MOST_TRIED = 20


@dataclass
class Heading:
    at: int
    """The index of its line."""
    number: int
    style: tuple[object, ...]
    rest: str = ""
    """What follows the number on its line."""
    marked: bool = False
    """Whether it is marked up as a heading, or has a word such as "Section"."""
    clear: bool = True
    """Whether the line before it had finished."""
    body: bool = True
    """Whether any text follows it before the next candidate."""
    weight: float = 0.0


def heading_in(line: Line, at: int = 0) -> Heading | None:
    """Return the heading that a line would be, judging by that line alone."""
    words = line.words
    # A line that is a link leads to an entry, and is not one.
    if not words or (line.text.startswith(OPEN) and not line.level and not line.anchors) or LEADERS.search(words[-16:]):
        return None
    found = (_LONE.fullmatch(words) if len(words) < 100 else None) or _RUN_IN.match(words)
    if not found:
        return None
    rest = (line.text if line.text.startswith(found[0]) else words)[found.end() :].strip()
    unit, in_digits = (found["unit"] or "").strip().casefold(), found["number"][0].isdecimal()
    style = (
        line.level,
        found["open"].strip()[:1],
        unit,
        in_digits,
        found["close"].strip()[:1],
        bool(rest) and not line.level,
    )
    return Heading(at, value_of(found["number"]), style, rest, marked=bool(line.level or unit))


def find_headings(lines: Sequence[Line]) -> list[Heading]:
    """Return the headings in the book's order. A number may come twice."""
    targets = _targets(lines)
    candidates = _candidates(lines, targets)
    if not candidates:
        return []
    style_scores = _style_scores(candidates, targets)
    for heading in candidates:
        heading.weight += 3 * style_scores[heading.style] + (heading.number in targets) + heading.marked + heading.clear
    main = max(style_scores, key=lambda style: style_scores[style])
    rising = _heaviest_rising(candidates)
    usual = [h for h in candidates if h.style == main and h.body and (h.clear or h.number in targets)]
    numbers = {heading.number for heading in rising}
    shuffled = len({heading.number for heading in usual if heading.clear} & targets - numbers) > len(rising) / 4
    kept = [
        h
        for at, h in enumerate(rising)
        if (h.style == main and (h.clear or h.number in targets)) or _fills_a_gap(rising, at, targets)
    ]
    if shuffled or not kept:
        return usual
    # Before the first entry, a number that comes again is a sample or a rule.
    strays = [h for h in usual if h.number not in numbers or (h.at > kept[0].at and not _is_listed(h, usual, kept))]
    strays = [h for h in strays if (h.at > kept[0].at and h.clear) or (h.number in targets and h.number not in numbers)]
    return sorted({heading.at: heading for heading in (*kept, *strays)}.values(), key=lambda heading: heading.at)


def check_numbering(lines: Sequence[Line], headings: Sequence[Heading]) -> None:
    """Refuse a book with an entry numbered past the limit, which would otherwise be read as part of the one before.

    A line is such an entry if it would be a heading with a lower number, and it carries on the count or is linked to.
    """
    high = [(line, found[0]) for line in lines if (found := _TOO_HIGH.search(line.words[:60]))]
    numbers, styles = {heading.number for heading in headings}, {heading.style for heading in headings}
    for line, digits in [(line, digits) for line, digits in high if heading_in(_lowered(line, digits))][:_MOST_TRIED]:
        heading = heading_in(_lowered(line, digits))
        if heading and (heading.style in styles or not styles):
            linking = (
                other.words.replace(digits, "\0") for other in lines if other is not line and digits in other.text
            )
            if value_of(digits) - 1 in numbers or any(map(_links_to_the_mark, linking)):
                problem = (
                    f"it has an entry {digits}, and entries are numbered up to {MOST_NUMBER:,}; split or renumber it"
                )
                raise Unreadable(problem, near=line.words)


def _lowered(line: Line, digits: str) -> Line:
    return replace(line, text=line.text.replace(digits, "1", 1))


def _links_to_the_mark(text: str) -> bool:
    """Say whether `text` links to the number that has been replaced by a NUL."""
    return 1 in plain_targets(re.sub("[0-9]", "2", text).replace("\0", "1"))


def _is_listed(heading: Heading, usual: Sequence[Heading], kept: Sequence[Heading]) -> bool:
    """Say whether a heading is really an item of a numbered list, in a book whose entries begin the same way."""
    if not heading.rest or heading.marked or heading.number > 9:
        return False
    near = (other for other in usual if abs(other.at - heading.at) <= 6 and abs(other.number - heading.number) == 1)
    return any(all(other is not one for one in kept) for other in near)


def _targets(lines: Sequence[Line]) -> set[int]:
    """Return every number that a link leads to."""
    text = " ".join(line.text for line in lines)
    ends = (re.search(r"[0-9]{1,4}$", part[-5:]) for link in LINK.finditer(text) for part in link.groups())
    return {*plain_targets(LINK.sub(r"\1", text)), *(int(end[0]) for end in ends if end)}


def _candidates(lines: Sequence[Line], targets: set[int]) -> list[Heading]:
    """Return every line that could be a heading, weighted by the text that follows it."""
    found: list[Heading] = []
    for at, line in enumerate(lines):
        if not (heading := heading_in(line, at)):
            continue
        before = lines[at - 1].words if at else ""
        wrapped = (
            bool(DANGLING.search(before[-20:])) and not lines[at - 1].level and not (line.fresh and before.isupper())
        )
        if wrapped and not line.level and not (found and found[-1].at == at - 1):
            continue
        finished = not before or ends_sentence(before) or before[-1].isdecimal() or lines[at - 1].level > 0
        heading.clear = line.fresh or finished
        if not heading.clear and not heading.rest and at + 1 < len(lines) and lines[at + 1].words[:1].islower():
            continue
        found.append(heading)
    for heading, following in zip(found, [*(heading.at for heading in found[1:]), len(lines)], strict=False):
        body = " ".join([heading.rest, *(line.text for line in lines[heading.at + 1 : following])])
        heading.body = bool(body.strip())
        leads_on = OPEN in body or next(plain_targets(body), None) is not None
        heading.weight = (
            1.6 * (lines[heading.at].fresh and bool(heading.rest))
            + 1.5 * leads_on
            + 0.5 * ends_sentence(body.strip())
            - 2 * (not heading.body)
        )
    return found


def _style_scores(candidates: Sequence[Heading], targets: set[int]) -> dict[tuple[object, ...], float]:
    """Return a score from 0 to 1 for each style of heading, by how well its numbers match the links."""
    numbers = defaultdict(set)
    for heading in candidates:
        numbers[heading.style].add(heading.number if heading.body else -1)
    uses = Counter(heading.style for heading in candidates)
    style_scores = {
        style: (len(own & targets) + 0.3 * len(own))
        * (len(own) / uses[style]) ** 0.5
        * (0.7 if style[-1] else 1.5 if style[0] else 1)
        for style, own in numbers.items()
    }
    most = max(style_scores.values())
    return {style: merit / most for style, merit in style_scores.items()}


def _heaviest_rising(candidates: Sequence[Heading]) -> list[Heading]:
    """Return the heaviest increasing subsequence, using a Fenwick tree of the numbers.

    A tie goes to the earlier line.
    """
    nothing = (0.0, 1)
    tree = [nothing] * (MOST_NUMBER + 2)
    earlier: list[int] = []
    best = nothing
    for at, heading in enumerate(candidates):
        below, index = nothing, heading.number
        while index > 0:
            below, index = max(below, tree[index]), index & (index - 1)
        earlier.append(-below[1])
        run, index = (round(below[0] + max(heading.weight, 0.1), 6), -at), heading.number + 1
        best = max(best, run)
        while index < len(tree):
            tree[index], index = max(tree[index], run), index + (index & -index)
    rising, at = [], -best[1]
    while at >= 0:
        rising.append(candidates[at])
        at = earlier[at]
    return rising[::-1]


def _fills_a_gap(rising: Sequence[Heading], at: int, targets: set[int]) -> bool:
    """Say whether a heading that is not in the book's usual style should be kept for its place in the numbering."""
    heading = rising[at]
    follows = heading.number == (rising[at - 1].number + 1 if at else 1)
    precedes = at + 1 < len(rising) and rising[at + 1].number == heading.number + 1
    if not heading.body or not (heading.clear or heading.marked):
        return follows and (precedes or (heading.body and not heading.rest))
    if heading.number in targets:
        return (
            not heading.rest
            or heading.marked
            or ((follows or at == 0) and (precedes or at + 1 == len(rising)))
            or heading.number > 9
        )
    return (follows and (precedes or not heading.rest or heading.marked)) or (precedes and at > 0 and not heading.rest)
