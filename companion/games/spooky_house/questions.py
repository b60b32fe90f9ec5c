"""Which question a family is asked, so that it is not the one that the families before it have answered."""

from dataclasses import replace
from itertools import islice

from companion.games.spooky_house.book import question_line
from companion.games.spooky_house.records import Scene
from companion.games.spooky_house.turn import Turn

_FAMILIES_LOOKED_BACK = 8


def freshest(turn: Turn, source: str) -> int:
    """Return the first of a row's questions that this house has not been asked, or else the one asked longest ago."""
    left = list(range(1 + len(turn.book.experiences[source].later)))
    for family in islice(turn.archive.newest_first(turn.state.house), _FAMILIES_LOOKED_BACK):
        for scene in (scene for page in reversed(turn.pages(family).values()) for scene in reversed(page.scenes)):
            if scene.source == source and scene.asked in left and len(left) > 1:
                left.remove(scene.asked)
    return left[0]


def reword(turn: Turn, scene: Scene, old: str) -> None:
    """Put a scene's question in its person's pronouns, if it still stands as it was worded with the `old` ones."""
    id, person = question_line(scene.source, scene.asked), turn.people[scene.who]
    if id not in turn.book.lines or not turn.book.lines[id].slots <= {"who", "him", "his"}:
        return
    pronouns = map(turn.book.tables.pronouns_of, (old, person.pronouns))
    was, now = (turn.text(id, who=person.name, him=one.him, his=one.his) for one in pronouns)
    if scene.question == was:
        scene.question = now


def ask(turn: Turn, topic: str, **slots: object) -> None:
    """Ask about the house or the family. Each family in turn has a wording of its own, under the same cue id."""
    first = f"prompt.ask.{topic}"
    ids = [first]
    while (id := f"prompt.ask-later.{topic}.{len(ids)}") in turn.book.lines:
        ids.append(id)
    turn.cues += (replace(cue, id=first) for cue in turn.line(ids[(turn.state.family - 1) % len(ids)], **slots))
