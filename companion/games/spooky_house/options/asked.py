"""The options that answer the open question: one function for each kind of task that waits on the player."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement, product

from companion.core.moves import Option, Standing
from companion.gamekit.options import OptionBuilder
from companion.games.spooky_house.moves import agenda, basement, hands, moving_in, named_cards, people
from companion.games.spooky_house.turn import Turn
from companion.kit.cards import DECK, card_name
from companion.kit.text.english import number_name

SIDES = ("companion", "cards", "dice")
_SPOTS = {"middle": (3, 3), "top-left": (1, 1), "top-right": (1, 5), "bottom-left": (5, 1), "bottom-right": (5, 5)}


def options(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    if agenda.is_draw(turn.task):
        yield from _side_draw(turn, build)
    elif turn.task.what in _BY_TASK:
        yield from _BY_TASK[turn.task.what](turn, build)
    yield from _questions(turn, build)


def _listed_if(is_legal: object, build: OptionBuilder, id: str) -> Option:
    """Return an option that is offered only if it is legal. Otherwise it is understood, so that it can be refused."""
    return build.listed(id) if is_legal else build.unlisted(id)


def _door(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield build.listed("move-in")
    if moving_in.unfinished_family(turn):
        yield build.listed("take-up")
    yield build.listed("new-house")
    yield build.unlisted("house-name/new")
    yield build.listed("house", [{"house": name} for name in moving_in.other_houses(turn)])
    yield build.unlisted("house/unknown")


def _house_name(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield build.listed("house-name", [{"words": moving_in.unused_house_name(turn)}])
    yield from map(build.listed, ("you-choose", "make-it-up"))


def _side(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield from (build.listed(f"side/{side}") for side in SIDES)
    yield from (build.unlisted(f"side/{side}/short") for side in SIDES)
    yield build.unlisted("make-it-up")


def _recordings(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield from map(build.listed, ("recordings/no", "recordings/yes"))


def _ask(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield build.listed("answer", [{"words": turn.text(f"suggestion.{turn.task.about}")}])
    yield build.listed("pass")
    yield from _making_a_family(turn, build)


def _details(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield build.listed("details/asked", [{"number": "forty", "pronouns": "they"}])
    yield build.listed("pass")
    yield from _making_a_family(turn, build)


def _person(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    example = {"name": people.unused_names(turn, "she")[0], "number": "thirty-four", "pronouns": "she"}
    yield build.listed("person/asked", [example])
    yield from map(build.unlisted, ("size", "size/one"))
    yield from (build.unlisted(id, trusted=True) for id in ("people", "people/three", "pet/asked"))
    yield _listed_if(turn.people, build, "everyone")
    yield from _making_a_family(turn, build)


def _making_a_family(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    task = turn.task
    yield build.listed("you-choose")
    if turn.phase is not None:
        return
    yield build.listed("make-it-up")
    yield from map(build.unlisted, ("year", "year/decade"))
    if turn.people:
        yield from map(build.unlisted, ("size/another", "person/more"))
        if task.what != "details":
            yield build.unlisted("amend")
        if task.what == "ask":
            yield from map(build.unlisted, ("amend/she", "amend/he"))
        yield from map(build.unlisted, ("rename-person/she", "rename-person/he"))
    if task.about in moving_in.HOUSE_TOPICS:
        yield build.unlisted("as-before")
    if task.about == "nickname":
        yield build.unlisted("answer/nickname")
    if turn.people and (task.what == "details" or task.about == "why"):
        yield build.unlisted("pet/too", trusted=True)
    if task.about == "why":
        yield build.unlisted("everyone/already")


def _side_draw(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    if turn.task.what == "exits":
        throws = combinations_with_replacement(range(1, 7), 3)
        yield build.listed("dice/three", [", ".join(map(number_name, dice)) for dice in throws])
        yield from map(build.unlisted, ("dice/triple", "dice/bare"))
    elif faces := agenda.die_to_roll(turn):
        yield build.listed("dice", [{"number": number_name(face)} for face in range(1, faces + 1)])
        yield from map(build.unlisted, ("dice/bare", "card"))
    else:
        yield from _real_card(build, agenda.possible_cards(turn))
        yield build.unlisted("dice")
    yield from map(build.listed, ("you-choose/draw", "side/companion"))


def _real_card(build: OptionBuilder, possible: Sequence[str]) -> Iterator[Option]:
    unlikely = frozenset(DECK).difference(possible)
    yield build.listed("card", map(card_name, possible), unlikely=unlikely)
    yield build.unlisted("card/rank", bare=True)
    yield from map(build.unlisted, ("card/ace", "card/letter", "card/pair"))
    yield build.unlisted("card/several", unlikely=unlikely)


def _check_in(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield from map(build.listed, ("go-on", "basement"))
    yield build.query("not-okay", Standing.ASKED)


def _write(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield build.listed("end-entry")
    yield build.listed("story", [{"words": turn.text("example.story", name=turn.people[0].name)}])
    yield build.listed("skip-journal")
    yield build.unlisted("end-entry/pass")
    yield from (build.query(id, Standing.ASKED) for id in ("a-name", "read-back"))
    yield build.query("undo/again", Standing.ASKED, acts=True)
    yield from map(build.unlisted, ("oracle/stuck", "other-question", "scratch/for-you", "scratch/just-said"))
    if turn.page().sentences:
        yield from map(build.unlisted, ("scratch-nth", "scratch-words", "scratch-words/last"))
        yield from map(build.unlisted, ("restate", "restate/whole"))
    if turn.page().written(turn.task.about or None, turn.cellar):
        yield build.unlisted("scratch-answer")
    yield _listed_if(turn.state.set_aside, build, "write-it")
    yield build.unlisted("habit/journal/off")
    if basement.task_below(turn) == "explore":
        yield from _explore(turn, build)
    elif not turn.family.succumbed:
        yield from _turning_cards(turn, build)


def _card(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    if turn.state.hand.skips_journal:
        yield build.unlisted("habit/journal/for-good")
    yield from _turning_cards(turn, build)


def _turning_cards(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the ways to turn or correct a card. The shortest are left out while they might be dictation."""
    is_dictating = turn.task.what == "write"
    if turn.real_cards and (turned := named_cards.replaceable_cards(turn)):
        yield build.unlisted("recard")
        if len(turned) > 1:
            yield build.unlisted("recard/last")
    if not is_dictating:
        yield build.unlisted("turn-all/rest")
    if not hands.awaits_card(turn):
        yield build.unlisted("end-entry/next")
        if turn.real_cards:
            yield build.unlisted("card")
    elif turn.real_cards:
        yield from _real_card(build, turn.family.pile)
        yield build.query("which-card", Standing.ASKED)
        if not is_dictating:
            yield from map(build.unlisted, ("card/suit", "card/lone-ace"))
    else:
        if turn.state.habits.whole_hands:
            yield build.unlisted("habit/whole-hands/off")
        yield build.listed("draw")
        if not is_dictating:
            yield build.unlisted("draw/short")
    deals_several = hands.awaits_card(turn) and not turn.real_cards and turn.state.hand.face_down > 1
    yield _listed_if(deals_several, build, "turn-all")


def _file(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    if with_room := [person for person in turn.people if not all(memory.is_full for memory in person.memories)]:
        yield build.listed("file/asked", [{"person": person.name} for person in with_room])
    yield from map(build.listed, ("pass/nobody", "you-choose"))


def _summary(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield build.listed("summarise/asked", [{"words": turn.text("example.summary")}])
    yield build.unlisted("pass")
    yield build.listed("you-choose")


def _who(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield build.listed("involve", [{"person": name} for name in turn.names()])
    yield build.unlisted("involve/anyone")
    yield from map(build.listed, ("involve/everyone", "you-choose"))


def _forget(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    person = turn.person(turn.task.who)
    yield build.listed("fade", [{"words": gist} for gist in dict.fromkeys(one.gist for one in person.experiences)])
    yield _listed_if(any(not memory.experiences for memory in person.memories), build, "fade/empty")
    yield build.listed("you-choose")


def _entrance(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    numbers = [number_name(number) for number in range(1, 6)]
    yield build.listed("you-choose")
    yield build.unlisted("you-choose/entrance")
    yield build.listed("entrance", [{"row": row, "place": place} for row, place in product(numbers, numbers)])
    for spot, (row, place) in _SPOTS.items():
        yield build.unlisted(f"entrance/{spot}", slots={"row": row, "place": place})
    yield build.listed("give-up")
    yield from map(build.unlisted, ("give-up/entrance", "search-on"))


def _explore(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    level = turn.level
    yield from (_listed_if(way in level.room.exits, build, f"go/{way}") for way in range(1, 7))
    yield _listed_if(any(map(level.untried, level.rooms)), build, "somewhere-new")
    yield _listed_if(level.has_way_down, build, "deeper")
    yield _listed_if(len(level.trail) > 1 or level.above is not None, build, "go-back")
    yield _listed_if(len(level.trail) > 1, build, "stairs")
    yield build.listed("give-up")
    yield from map(build.unlisted, ("somewhere-new/door", "somewhere-new/hallway", "somewhere-new/nth"))
    yield from map(build.unlisted, ("go-to", "search-on"))
    yield from (build.query(id, Standing.ASKED) for id in ("exits", "tried"))


_BY_TASK: dict[str, Callable[[Turn, OptionBuilder], Iterator[Option]]] = {
    "door": _door,
    "house-name": _house_name,
    "side": _side,
    "recordings": _recordings,
    "ask": _ask,
    "details": _details,
    "person": _person,
    "check-in": _check_in,
    "write": _write,
    "card": _card,
    "file": _file,
    "summary": _summary,
    "who": _who,
    "forget": _forget,
    "entrance": _entrance,
    "explore": _explore,
}


def _questions(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield questions and remarks only where they might come up, which keeps them out of the list of commands."""
    what = turn.task.what
    in_a_phase = what in ("card", "write", "check-in")
    topics = {
        "waiting": what != "nothing",
        "enough": what != "nothing",
        "tones": in_a_phase or what in ("overtone", "undertone", "count"),
        "numbers": in_a_phase,
        "search": what in basement.TASKS,
        "search-length": what == "entrance",
        "yours": what == "card" and turn.family.pages > 0,
        "thinking": what == "write",
        "wrong-card": what == "write" and turn.real_cards,
    }
    for topic in (topic for topic, applies in topics.items() if applies):
        yield build.query(f"explain/{topic}", Standing.ASKED, slots={"topic": topic})
    if what in ("card", "write", "entrance", "explore"):
        yield build.query("remark", Standing.ASKED, slots={"topic": "remark"}, bare=True)
    if in_a_phase or (what == "ask" and turn.people):
        yield build.unlisted("rename-person")
    if what in ("card", "explore"):
        yield build.query("remark/pity", Standing.ASKED, slots={"topic": "remark"})
    if what in ("house-name", "ask", "person"):
        yield build.query("example", Standing.ASKED)
    for topic in {"ask": ["by-the-way"], "entrance": ["who-goes"], "explore": ["compass", "own-room"]}.get(what, []):
        yield build.query(f"remark/{topic}", Standing.ASKED, slots={"topic": topic})
    if in_a_phase:
        yield build.query("reckoning", Standing.ASKED)
    if what in ("card", "write"):
        yield build.query("pile", Standing.ASKED)
