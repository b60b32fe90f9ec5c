"""The two queries by which the session searches the journal: one lists its sentences, and one reads a find aloud."""

from dataclasses import replace

from companion.core.cues import Cue
from companion.core.moves import Move
from companion.games.spooky_house.archive import page_key
from companion.games.spooky_house.records import Page, Sentence
from companion.games.spooky_house.turn import Turn
from companion.rulebook.length_limits import sentences_of

_MOST_READ = 50
"""An answer with more words than this is read only from the sentence that was found."""


def _split(page: Page) -> list[tuple[Sentence, str]]:
    return [(sentence, text) for sentence in page.sentences for text in sentences_of(sentence.text)]


def index(turn: Turn, move: Move) -> None:
    """Answer with all that has been written in this house, this family's last. Each cue's id is its place.

    An answer is also listed under its experience or its basement room, which its own words may never name.
    """
    for family in sorted(turn.families, key=lambda family: family.number == turn.state.family):
        turn.cues += (Cue(f"{family.number}/{topic}", words) for topic, words in family.answers.items())
        for number, page in turn.pages(family).items():
            gists: dict[str | None, str] = {scene.card: scene.gist for scene in page.scenes}
            cellars = {cellar: cellar for cellar in page.cellars}
            for at, (sentence, text) in enumerate(_split(page)):
                subject = gists.pop(sentence.card, "") or cellars.pop(sentence.cellar, "")
                turn.cues += (Cue(f"{family.number}/{number}/{at}", one) for one in (subject, text) if one)


def read_found(turn: Turn, move: Move) -> None:
    """Read what is written at the slot `place`, after saying whose it is and what it answered."""
    number, _, rest = str(move.slots["place"]).partition("/")
    family = turn.edit_family(int(number))
    if rest in family.answers:
        turn.say("read.answer", kin=family.surname, then=family.year)
        turn.say("read.words", words=family.answers[rest])
        return
    page_number, at = map(int, rest.split("/"))
    page = turn.pages(family)[page_number]
    parts = _split(page)
    found = parts[at][0]
    answer = [n for n, (one, _) in enumerate(parts) if (one.card, one.cellar) == (found.card, found.cellar)]
    if sum(len(parts[n][1].split()) for n in answer) > _MOST_READ:
        answer = [n for n in answer if n >= at][:2]
    turn.say("read.heading", when=turn.book.tables.seasons[page.phase], then=family.year, kin=family.surname)
    turn.cues[0] = replace(turn.cues[0], section=page_key(turn.state.house, family.number, page_number))
    if found.cellar:
        turn.say("read.cellar", cellar=found.cellar)
    elif scene := page.scene_of(found.card or ""):
        turn.say("read.about", gist=scene.gist)
    for n in answer:
        turn.say("read.words", words=parts[n][1])
