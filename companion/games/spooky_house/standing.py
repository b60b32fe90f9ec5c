"""Asking how this family's game stands."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.spooky_house import children, moving_in, reactions, rules, spelling
from companion.games.spooky_house.people import counted, say_temper
from companion.games.spooky_house.sitting import Sitting
from companion.kit.cards import card_name
from companion.kit.text.english import ORDINALS, number_name

_MINUTES_A_CARD = 1.5


def cards_left(sitting: Sitting, move: Move) -> None:
    phase, cards = rules.PHASES[sitting.phase or 0], counted(sitting, len(sitting.family.pile), "card")
    if face_down := sitting.state.hand.face_down:
        sitting.say("told.hand-left", cards=counted(sitting, face_down, "card"))
    sitting.say("told.phase-left", phase=phase, cards=cards)


def spirits(sitting: Sitting) -> None:
    """Each one's latest reaction, or else their usual ones."""
    latest = {reaction.name: reaction.reaction for reaction in sitting.state.reactions}
    for person in sitting.people:
        if person.name in latest:
            sitting.say("told.lately", name=person.name, reaction=latest[person.name])
        else:
            say_temper(sitting, person)


def how_long(sitting: Sitting, move: Move) -> None:
    if sitting.phase is not None and not sitting.family.succumbed:
        later = sum(len(rules.pile(phase)) for phase in range(sitting.phase + 1, len(rules.PHASES)))
        cards = counted(sitting, len(sitting.family.pile) + later, "card")
        minutes = 5 * max(1, round((len(sitting.family.pile) + later) * _MINUTES_A_CARD / 5))
        sitting.say("told.game-left", nth=ORDINALS[sitting.phase], cards=cards, minutes=number_name(minutes))
    else:
        sitting.say("length")


def experience(sitting: Sitting, move: Move) -> None:
    scenes = sitting.page().scenes
    if not scenes:
        sitting.say("told.no-card")
    for scene in scenes[-1:]:
        question = scene.question if sitting.due.what == "write" else ""
        cues = sitting.line("read.words", words=f"{card_name(scene.card)}. {scene.text} {question}".strip())
        # A theme may have been ruled out since the card was turned.
        happening = sitting.book.happenings[scene.source]
        harms = (happening.harms or happening.tags) and children.are_named(sitting.people, cues)
        if tags := (*happening.tags, *[children.THEME] * bool(harms)):
            instead = sitting.text("spared.again", gist=scene.gist, question=question).strip()
            cues = tuple(replace(cue, tags=tags, instead="" if at else instead) for at, cue in enumerate(cues))
        sitting.tell(cues)


def backstory(sitting: Sitting, move: Move) -> None:
    answers = sitting.family.answers if sitting.state.family else {}
    topics = [topic for topic in moving_in.ABOUT_THE_FAMILY if topic in answers]
    if not topics:
        sitting.say("refuse.nothing-written")
    for topic in topics:
        sitting.say(f"told.backstory.{topic}", words=spelling.clipped(answers[topic]))


def reckoning(sitting: Sitting, move: Move) -> None:
    """Why the last hand ended as it did."""
    if convictions := [reaction.conviction for reaction in sitting.state.reactions]:
        sitting.tell(reactions.summed(sitting))
        sitting.say("told.stirred" if rules.manifests(convictions) else "told.settled")
    sitting.say("explain.chance")
