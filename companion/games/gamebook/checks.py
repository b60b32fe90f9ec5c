"""What `companion check` finds in a gamebook that loads."""

from collections.abc import Iterator, Sequence

from companion.core.moves import Phrasing
from companion.games.gamebook.book import Book
from companion.games.gamebook.choices import phrasings_of
from companion.games.gamebook.rules import CARD_WORDS
from companion.rulebook.gamebook.book_file import BookFile
from companion.rulebook.gamebook.prose import as_wording, words_in
from companion.rulebook.gamebook.sheet_phrases import bare_name, condition_of, effect_of
from companion.rulebook.length_limits import MOST_WORDS
from companion.rulebook.voice_names import all_names


def faults(book: Book) -> Iterator[str]:
    file, soundscapes = book.file, all_names("soundscape")
    yield from (f"Entry {id} leads to {to}, which does not exist." for id, to in file.dead_links())
    yield from (f"Nothing leads to entry {id} from the start." for id in file.unreachable())
    yield from (f"No ending can be reached from entry {id}." for id in file.entries if id in file.endless)
    yield from _conditions_never_met(file)
    for id, soundscape in [
        ("The book", file.soundscape),
        *((f"Entry {i}", e.soundscape) for i, e in file.entries.items()),
    ]:
        if soundscape and soundscape not in soundscapes:
            yield f"{id} has a soundscape, '{soundscape}', that is none of {', '.join(soundscapes)}."
    for id, entry in file.entries.items():
        if not entry.text and not entry.ways:
            yield f"Entry {id} is empty."
        if (entry.roll or entry.draw) and not entry.outcomes:
            yield f"Entry {id} calls for a roll or a draw, and has no outcomes."
        if entry.aloud or entry.results or entry.ending:
            yield f"Entry {id} has 'aloud', 'results' or 'ending', which only Murderous Ghosts reads."
        yield from (
            f"Entry {id} has a tag, '{tag}', that is no theme in about.yaml."
            for tag in entry.tags
            if tag not in book.about.themes
        )
        # An imported book's prose is not its owner's to shorten.
        if not file.source and any(len(words_in(text).split()) > MOST_WORDS for text in entry.text + entry.instead):
            yield f"Entry {id} has a paragraph too long for the ear: it has more than {MOST_WORDS} words."


def _conditions_never_met(file: BookFile) -> Iterator[str]:
    phrases = [phrase for entry in file.entries.values() for phrase in entry.do]
    phrases += [phrase for entry in file.entries.values() for way in entry.ways for phrase in way.do]
    effects = [effect_of(phrase) for phrase in phrases]
    things = {*map(bare_name, file.carrying), *(effect.name for effect in effects if effect.verb == "take")}
    scores = {*file.sheet, *map(bare_name, file.scores), *(e.name for e in effects if e.verb in ("set", "gain"))}
    known = scores | CARD_WORDS | {"roll", "card"}
    for id, entry in file.entries.items():
        for _, subject, test, value in (condition_of(phrase) for way in entry.ways for phrase in way.when):
            if test == "has" and subject not in things:
                yield f"Entry {id} asks for '{subject}', which nothing gives."
            elif test == "visited" and not file.find(subject):
                yield f"Entry {id} asks about entry {subject}, which does not exist."
            elif value:
                unknown = (name for name in (subject, value) if name not in known and not name.isdecimal())
                yield from (f"Entry {id} asks about '{name}', which is not on the sheet." for name in unknown)


def wordings(book: Book) -> Iterator[tuple[str, Sequence[str]]]:
    """Yield every line, and every paragraph inside its voice, so that the voice is checked too."""
    file = book.file
    yield from ((id, line.say) for id, line in book.reader.lines.items())
    parts = [(f"{book.id}.introduction", file.introduction, file.voice)]
    for id, entry in file.entries.items():
        line, voice = book.line_id(id), entry.voice or file.voice
        parts += [(line, entry.text, voice), (f"{line}.instead", entry.instead, voice)]
    for id, paragraphs, voice in parts:
        for at, paragraph in enumerate(paragraphs, 1):
            yield f"{id}.{at}", (f"<{voice}>{as_wording(paragraph)}</{voice}>",)


def phrasings(book: Book) -> Iterator[Sequence[Phrasing]]:
    """Yield the options that must not sound alike. An imported book's choices can always be told apart by number."""
    reader, file = book.reader, book.file
    yield from ([phrasing] for phrasing in reader.sentences.values())
    for entry in file.entries.values():
        if worded := tuple(choice for choice in entry.choices if choice.say or (choice.label and not file.source)):
            yield phrasings_of(reader, worded)
