"""A house as a Markdown document. The HTML page uses the same headings and notes."""

from collections.abc import Iterator

from companion.games.spooky_house import grid, rules
from companion.games.spooky_house.book import Book
from companion.games.spooky_house.export.history import Chapter, History
from companion.games.spooky_house.records import Family, Level, Page, Person, Scene
from companion.kit.cards import card_name
from companion.kit.text.english import capitalised
from companion.kit.text.markdown import escaped

TOPICS = {
    "place": "Where it stands",
    "look": "How it looks",
    "neighbours": "What the neighbours think",
    "nickname": "What their children call it",
    "why": "Why they came",
    "hope": "What they hoped for",
    "left": "What they left behind",
    "last-words": "The words that stay",
}


def family_title(family: Family) -> str:
    title = f"The {family.surname} family, {family.year}"
    return title if family.succumbed else f"{title} (unfinished)"


def person_title(person: Person) -> str:
    return f"{person.name_and_age} ({person.pronouns})"


def household_notes(family: Family) -> list[str]:
    """Return a sentence for each pet, and for each person who left, with the summaries of their memories."""
    notes = [f"{pet.name} is the family's {pet.animal}." for pet in family.pets]
    for person in family.departed:
        summaries = (memory.summary for memory in person.memories if memory.summary)
        notes.append(" ".join((f"{person_title(person)} left the family.", *summaries)))
    return notes


def as_told(scene: Scene) -> str:
    return " ".join(filter(None, (scene.text, scene.proximity, scene.echo, scene.question)))


def page_title(book: Book, number: int, page: Page) -> str:
    season = capitalised(book.tables.seasons[page.phase])
    return f"{number}. {season}, the {rules.PHASES[page.phase]}: {page.undertone} under {page.overtone}"


def exits_of(book: Book, level: Level, room: str) -> str:
    name, exits = book.tables.direction_name, sorted(level.rooms[room].exits.items())
    return ", ".join(f"{name(way)} ({feet} ft)" if feet else name(way) for way, feet in exits) or "none"


def markdown(book: Book, history: History) -> str:
    blocks = [f"# {escaped(history.house.name)}", f"Rooms: {escaped(', '.join(history.house.rooms))}.", "## The Ledger"]
    haunts = [
        f"- **{escaped(person.name)} {escaped(family.surname)}**, {family.year}. {escaped(ledger_note(person))}"
        for family, person in history.ledger
    ]
    blocks.append("\n".join(haunts) or "Nobody haunts it yet.")
    blocks += [block for chapter in history.told for block in _chapter(book, chapter)]
    return "\n\n".join([*blocks, "* * *", escaped(book.about.credit)]) + "\n"


def ledger_note(person: Person) -> str:
    if not person.memories:
        return f"No memories left. {person.fate}".strip()
    return f"Memories: {len(person.memories)}. Experiences: {len(person.experiences)}."


def _chapter(book: Book, chapter: Chapter) -> Iterator[str]:
    family = chapter.family
    yield f"## {escaped(family_title(family))}"
    if family.answers:
        yield "\n".join(f"- **{escaped(TOPICS.get(t, t))}:** {escaped(words)}" for t, words in family.answers.items())
    for person in family.people:
        yield from _playsheet(person)
    yield from map(escaped, household_notes(family))
    if chapter.journal:
        yield "### Journal"
    for number, page in chapter.journal.items():
        yield f"#### {page_title(book, number, page)}"
        yield from _page(page)
    for number, search in chapter.searches.items():
        for level in (level for level in search.levels if level.rooms):
            yield f"### The basement: search {number}, level {level.depth}"
            yield from _map(book, level)


def _playsheet(person: Person) -> Iterator[str]:
    yield f"### {escaped(person_title(person))}"
    if person.wheel:
        rows = (f"| {escaped(part.reaction)} | {part.conviction:+} | {part.size} |" for part in person.wheel)
        yield "\n".join(("| Reaction | Conviction | Segments |", "|---|---|---|", *rows))
    lines = []
    for number, memory in enumerate(person.memories, 1):
        summary = f"*{escaped(memory.summary.strip())}* " if memory.summary else ""
        lines.append(f"{number}. {summary}{escaped('; '.join(e.gist for e in memory.experiences)) or '(empty)'}")
    yield from ("Memories:", "\n".join(lines)) if lines else (escaped(ledger_note(person)),)


def _page(page: Page) -> Iterator[str]:
    for scene in page.scenes:
        yield f"> **{capitalised(card_name(scene.card))}.** {escaped(as_told(scene))}"
        if answer := escaped(page.written(scene.card)):
            yield answer
    for cellar in page.cellars:
        yield f"> **In the {escaped(cellar)}.**"
        yield escaped(page.written(None, cellar))
    if any(page.outcome):
        yield f"> {escaped(' '.join(page.outcome))}"
    if rest := escaped(page.written(None)):
        yield rest
    if page.recordings:
        yield f"Recordings: {escaped(f'recordings/{page.recordings}-*.flac')}"


def _map(book: Book, level: Level) -> Iterator[str]:
    rows = ["   " + "".join(f"{column:^4}" for column in grid.COLUMNS)]
    for number, row in enumerate(grid.ROWS, 1):
        cells = {id[0]: (level.rooms[id].card or "?") if id in level.rooms else "." for id in row}
        rows.append(f"{number}  " + "".join(f"{cells.get(column, ''):^4}" for column in grid.COLUMNS))
    yield "\n".join(("```", *map(str.rstrip, rows), "```"))
    yield "\n".join(
        f"- **{id}, the {escaped(room.name)}.** {escaped(room.found)} Exits: {exits_of(book, level, id)}."
        for id, room in level.rooms.items()
    )
