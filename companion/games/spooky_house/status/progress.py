"""Answers about the game in play: how far it has got, what has just happened, and what the player might do next."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.spooky_house import children, grid, rules
from companion.games.spooky_house.moves import basement, moving_in, people, reactions
from companion.games.spooky_house.prompts import prompt
from companion.games.spooky_house.status.house import say_family
from companion.games.spooky_house.text import clipped
from companion.games.spooky_house.turn import Turn
from companion.kit.cards import card_name
from companion.kit.text.english import ORDINALS, listed, number_name
from companion.rulebook.length_limits import sentences_of

_MINUTES_A_CARD = 1.5
_MOST_ROOMS_NAMED = 4


def recap(turn: Turn, move: Move) -> None:
    if turn.state.level is not None:
        _recap_basement(turn)
    elif turn.is_playing:
        _recap_phase(turn)
    elif turn.people:
        say_family(turn)
    else:
        turn.say("recap.house" if turn.state.house else "recap.nothing")


def _recap_phase(turn: Turn) -> None:
    family, pages = turn.family, turn.pages().values()
    phase, cards = rules.PHASES[turn.phase or 0], turn.counted(len(family.pile), "card")
    turn.say("recap.phase" if family.pile else "recap.phase-over", names=family.names, phase=phase, cards=cards)
    if gists := [scene.gist for page in pages for scene in page.scenes]:
        turn.say("recap.lately", gists=listed(gists[-3:]))
    if written := [sentence.text for page in pages for sentence in page.sentences]:
        turn.say("recap.written", words=clipped(" ".join(sentences_of(written[-1])[-2:]), 40))


def _recap_basement(turn: Turn) -> None:
    level = turn.level
    if not level.trail:
        turn.say("recap.stairs")
        return
    row, _ = grid.place_of(level.here)
    depth, rooms = number_name(level.depth), turn.counted(len(level.rooms), "room")
    turn.say("recap.basement", cellar=level.room.name, depth=depth, row=number_name(row), rooms=rooms)


def progress(turn: Turn, move: Move) -> None:
    """Say how many cards the hand and the phase have left, or whatever comes nearest when no pile is in play."""
    if turn.state.family and not turn.people:
        turn.say("told.the-year")
    elif not turn.is_playing or turn.state.level is not None:
        recap(turn, move)
    elif not turn.family.pile:
        how_long(turn, move)
    else:
        cards = turn.counted(len(turn.family.pile), "card")
        if face_down := turn.state.hand.face_down:
            turn.say("told.hand-left", cards=turn.counted(face_down, "card"))
        turn.say("told.phase-left", phase=rules.PHASES[turn.phase or 0], cards=cards)


def how_long(turn: Turn, move: Move) -> None:
    """Say how many cards the game has left, and how long they will take, to the nearest five minutes."""
    if not turn.is_playing:
        turn.say("length")
        return
    phase = turn.phase or 0
    left = len(turn.family.pile) + sum(len(rules.pile(later)) for later in range(phase + 1, len(rules.PHASES)))
    minutes = 5 * max(1, round(left * _MINUTES_A_CARD / 5))
    turn.say("told.game-left", nth=ORDINALS[phase], cards=turn.counted(left, "card"), minutes=number_name(minutes))


def repeat_experience(turn: Turn, move: Move) -> None:
    """Read the latest card again. It is tagged afresh, since a theme may have been ruled out after it was turned."""
    if not turn.page().scenes:
        turn.say("told.no-card")
        return
    scene = turn.page().scenes[-1]
    question = scene.question if turn.task.what == "write" else ""
    cues = turn.line("read.words", words=f"{card_name(scene.card)}. {scene.text} {question}".strip())
    row = turn.book.experiences[scene.source]
    harms_a_child = (row.harms or row.tags) and children.are_named(turn.people, cues)
    if tags := (*row.tags, children.THEME) if harms_a_child else row.tags:
        instead = turn.text("spared.again", gist=scene.gist, question=question).strip()
        cues = tuple(replace(cue, tags=tags, instead="" if at else instead) for at, cue in enumerate(cues))
    turn.tell(cues)


def explain_outcome(turn: Turn, move: Move) -> None:
    """Say why the last hand ended as it did."""
    if convictions := [reaction.conviction for reaction in turn.state.reactions]:
        turn.tell(reactions.with_numbers(turn))
        turn.say("told.stirred" if rules.manifests(convictions) else "told.settled")
    turn.say("explain.chance")


def exits(turn: Turn, move: Move) -> None:
    if not basement.say_untried_exits(turn):
        turn.say("told.none-untried")
    _say_tried_exits(turn)


def tried(turn: Turn, move: Move) -> None:
    if not _say_tried_exits(turn):
        turn.say("told.none-tried")
    if rooms := [room.name for id, room in turn.level.rooms.items() if turn.level.untried(id)]:
        turn.say("told.untried-rooms", rooms=turn.listed_with_the(rooms[-_MOST_ROOMS_NAMED:]))


def _say_tried_exits(turn: Turn) -> bool:
    """Say which known rooms this room's exits lead to, and return whether there were any."""
    level = turn.level
    ways = [way for way in sorted(level.room.exits) if way not in level.untried(level.here)]
    for way in ways:
        beyond = level.rooms[grid.neighbours(level.here)[way]]
        turn.say("exits.tried", direction=turn.book.tables.direction_name(way), cellar=beyond.name)
    return bool(ways)


def how_to_play(turn: Turn, move: Move) -> None:
    for line in ("hint.game", "rules.hands", "rules.journal", "rules.more"):
        turn.say(line)


def explain(turn: Turn, move: Move) -> None:
    turn.say(f"explain.{move.slots['topic']}")


def answer_remark(turn: Turn, move: Move) -> None:
    explain(turn, move)
    prompt(turn)


def suggest_answer(turn: Turn, move: Move) -> None:
    if turn.task.what == "ask":
        words = turn.text(f"suggestion.{turn.task.about}")
    elif turn.task.what == "person":
        words = turn.text("example.person", name=people.unused_names(turn, "she")[0])
    else:
        words = moving_in.unused_house_name(turn)
    turn.say("told.example", words=clipped(words))


def suggest_names(turn: Turn, move: Move) -> None:
    """Offer two names of the era. A query has no chance, so the size of the pile varies them."""
    hers, his = (people.unused_names(turn, pronouns) for pronouns in ("she", "he"))
    at = len(turn.family.pile)
    turn.say("told.a-name", first=hers[at % len(hers)], second=his[at % len(his)])
