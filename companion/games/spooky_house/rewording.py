"""Changing a word or a name, in what has been written."""

from functools import partial

from companion.core.moves import Move
from companion.games.spooky_house import spelling
from companion.games.spooky_house.house import MOST_NAME, MOST_TEXT, Page, is_name
from companion.games.spooky_house.sitting import Sitting
from companion.kit.text.english import capitalised


def change(sitting: Sitting, move: Move) -> None:
    """A name of the family's changes everywhere. Other words change where they last come."""
    old, new = spelling.tidy(move.slots["old"]), spelling.tidy(move.slots["new"])
    letters = new.replace("-", " ").split()
    new = "".join(letters).capitalize() if len(letters) > 2 and all(len(letter) == 1 for letter in letters) else new
    pages = sitting.archive.pages(sitting.state.house, sitting.family)
    answers = sitting.family.answers
    written = ((number, at, one.text) for number, page in pages.items() for at, one in enumerate(page.sentences))
    having = [(number, at) for number, at, text in written if spelling.replaced(text, old, "") != text]
    if _rename(sitting, old, capitalised(new)):
        for number in pages:
            _rename_on(sitting, sitting.page(number), capitalised(old), capitalised(new))
    elif having:
        number, at = having[-1]
        sentence = sitting.page(number).sentences[at]
        old = spelling.widened(sentence.text, old, new)
        sentence.text = _reworded(sitting, sentence.text, old, new)
    elif topics := [topic for topic, words in answers.items() if spelling.replaced(words, old, "") != words]:
        answers[topics[-1]] = _reworded(sitting, answers[topics[-1]], old, new)
    elif spelling.mended(old.title(), sitting.names()).casefold() != new.casefold():
        sitting.refuse("refuse.not-found", words=old)
    sitting.say("journal.changed", new=new, old=old)


def _rename(sitting: Sitting, old: str, new: str) -> bool:
    family = sitting.family
    names = [name.casefold() for name in (family.surname, *(person.name for person in family.people))]
    if old.casefold() not in names or new.casefold() in names:
        return False
    if not is_name(new):
        sitting.refuse("refuse.name", most=MOST_NAME)
    family.surname = new if family.surname.casefold() == old.casefold() else family.surname
    for person in family.people:
        person.name = new if person.name.casefold() == old.casefold() else person.name
    return True


def _reworded(sitting: Sitting, text: str, old: str, new: str, *, is_a_name: bool = False) -> str:
    changed = spelling.replaced(text, old, new, any_case=not is_a_name, once=not is_a_name)
    if len(changed) > MOST_TEXT:
        sitting.refuse("refuse.entry-full")
    return changed


def _rename_on(sitting: Sitting, page: Page, old: str, new: str) -> None:
    """Will, renamed, must not take every "will" with him."""
    renamed = partial(_reworded, sitting, old=old, new=new, is_a_name=True)
    page.outcome = list(map(renamed, page.outcome))
    for sentence in page.sentences:
        sentence.text = renamed(sentence.text)
    for scene in page.scenes:
        scene.text, scene.question, scene.proximity = map(renamed, (scene.text, scene.question, scene.proximity))
