"""What is said when no line is written for a question: what is known of the thing, and that the rest cannot be told."""

from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.scene.facts import Fact
from companion.games.murderous_ghosts.scene.lookup import Lookup
from companion.kit.text.words import stems_in, words_of


def lines(lookup: Lookup) -> list[str]:
    """Return the ids of the lines that answer words whose aspect has nothing written for it."""
    said, fact = lookup.said, lookup.fact
    if fact is None:
        if said.form in ("try", "sense") and said.echo:
            return cannot_tell(lookup)
        kind = "echoed" if said.echo else "ask" if said.is_question else "deed"
        return [f"inquiry.unknown.{kind}"]
    line = lookup.turn.resolve(fact.line)
    if not fact.is_thing or said.form == "repeat":
        return [line]
    if lookup.unheard([line]):
        return [line, *cannot_tell(lookup)] if _is_left_open(lookup, fact) else [line]
    # A thing that has been described is not described again for somebody who only wants to handle it.
    if said.form == "handle":
        return ["inquiry.handled"]
    other_parts = lookup.unheard(part.line for part in lookup.named if part.trace and fact.trace)
    return other_parts[:1] or _about_described(lookup, fact)


def denial(lookup: Lookup) -> list[str]:
    """Return a no to "is there a trapdoor?", after the nearest fact, or nothing if that fact is what was asked for."""
    turn, fact = lookup.turn, lookup.fact
    if fact is None:
        return lookup.first(["inquiry.none"])
    if _is_absent(lookup):
        return [*_echo(lookup), "inquiry.none"]
    if fact.line.startswith("inquiry."):
        return []
    line = turn.resolve(fact.line)
    has = stems_in(*words_of(turn.book.text_of(line)), *(fact.topic.nouns[:2] if fact.is_thing else ()))
    is_what_was_sought = {word[:4] for word in lookup.said.keywords} & {word[:4] for word in has}
    if is_what_was_sought or not turn.can_say("inquiry.none-besides"):
        return []
    return [*(lookup.unheard([line]) if fact.is_thing else [line]), "inquiry.none-besides"]


def _is_absent(lookup: Lookup) -> bool:
    """Return whether the words name a place ("any photos on the shelf?") and seek what no line here mentions."""
    state, book, sought = lookup.turn.state, lookup.turn.book, lookup.point
    if not sought or sought == lookup.said.keywords:
        return False
    owners = (f"{state.room}.", *(f"{state.haunting}.{part}.{state.traces}" for part in ("trace", "closer")))
    lines = {line for line in book.lines if line.startswith(owners)} | {thing.line for thing in lookup.things}
    nouns = stems_in(*(noun for thing in lookup.things for noun in thing.topic.nouns))
    return sought.isdisjoint(nouns.union(*(_stems_of(book, line) for line in lines)))


def _is_left_open(lookup: Lookup, thing: Fact) -> bool:
    """Return whether a thing's description leaves the question unanswered. One that begins "You" tells of trying it."""
    said, book = lookup.said, lookup.turn.book
    if not said.is_question or not lookup.point or lookup.point & _stems_of(book, thing.line):
        return False
    if said.form == "any" or thing.is_the_ghosts or book.text_of(thing.line).startswith("You "):
        return False
    return said.is_yes_or_no or said.aspect == "maker"


def _about_described(lookup: Lookup, thing: Fact) -> list[str]:
    """Return a thing's description again if it answers the question, and otherwise a line that says it does not."""
    said, point = lookup.said, lookup.point
    if not said.is_question:
        return ["inquiry.nothing-new"]
    if point & _stems_of(lookup.turn.book, thing.line) or (not point and said.form in ("whether", "any")):
        return [thing.line]
    return cannot_tell(lookup) if point or said.is_yes_or_no else ["inquiry.nothing-new"]


def cannot_tell(lookup: Lookup) -> list[str]:
    """Return the question said back, and that nothing here bears it out."""
    said = lookup.said
    kind = said.form if said.form in ("sense", "try") else "whether" if said.is_yes_or_no else "what"
    return [*_echo(lookup), f"inquiry.unsettled.{kind}"]


def _echo(lookup: Lookup) -> list[str]:
    return lookup.first(["inquiry.echo"]) if lookup.said.echo else []


def _stems_of(book: Book, line: str) -> frozenset[str]:
    return stems_in(book.text_of(line), *book.lines[line].say[1:])
