"""The X card: the latest content leaves the journal, the memories and the haunts' mouths."""

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.spooky_house import basement, memories
from companion.games.spooky_house.book import happening_lines
from companion.games.spooky_house.sitting import Sitting


def strike_latest(sitting: Sitting, move: Move) -> None:
    kind, _, topic = sitting.state.latest.partition(" ")
    sitting.state.latest = ""
    if kind in ("outcome", "room"):
        sitting.state.ruled_out.append(sitting.state.last_dealt)
    if sitting.due.what == "ask":
        sitting.done()
        sitting.family.answers.pop(topic, None)
    elif kind == "scene" and sitting.page().scenes:
        _strike_scene(sitting)
    elif kind == "outcome":
        _silence_haunt(sitting, quoted=any("\u201c" in text for text in sitting.page().outcome))
        sitting.page().outcome = []
    elif kind == "sentence":
        del sitting.page().sentences[-1:]
    elif kind == "answer":
        sitting.family.answers.pop(topic, None)
    elif kind == "room":
        search = basement.search_of(sitting)
        level, room = topic.split()
        search.found = search.levels[int(level)].rooms[room].found = ""
    else:
        raise Refusal(())


def _strike_scene(sitting: Sitting) -> None:
    page, state = sitting.page(), sitting.state
    scene, state.hand.echo = page.scenes.pop(), []
    page.sentences = [sentence for sentence in page.sentences if sentence.card != scene.card]
    for memory in (memory for person in sitting.people for memory in person.memories):
        for experience in [experience for experience in memory.experiences if experience.card == scene.card]:
            memories.strike(memory, experience)
    _silence_haunt(sitting, quoted=bool(scene.echo))
    happening = sitting.book.happenings.get(scene.source)
    state.ruled_out += [*happening_lines(scene.source), *(happening.tags if happening else ())]
    sent_down = happening is not None and happening.basement
    state.agenda = [d for d in state.agenda if d.about != scene.card and not (sent_down and d.what in basement.DUES)]
    state.level = None if sent_down else state.level


def _silence_haunt(sitting: Sitting, *, quoted: bool) -> None:
    if quoted:
        sitting.house.unsaid += sitting.state.quoted[-1:]
