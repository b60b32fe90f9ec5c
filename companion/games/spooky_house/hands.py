"""Phases, hands and experiences."""

from collections.abc import Sequence

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.spooky_house import haunts, rules, spelling
from companion.games.spooky_house.book import happening_lines, phase_suit
from companion.games.spooky_house.house import Scene
from companion.games.spooky_house.people import counted
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due, Hand
from companion.kit.cards import UNKNOWN, card_name, rank_of, suit_of

_IN_ORDER = ("card", "second", "third", "fourth", "fifth", "sixth")
RECALLED = ("why", "nickname", "left", "hope")
"""Which of the player's first answers comes back as each phase opens."""


def next_phase(sitting: Sitting, due: Due) -> None:
    family = sitting.family
    family.phase = 0 if family.phase is None else family.phase + 1
    family.pile = rules.pile(family.phase)
    if sitting.state.setup.cards == "real":
        later = "phase.next-pile" if sitting.state.habits.side == "companion" else "phase.pile"
        sitting.say(later if family.phase else "phase.split", suit=phase_suit(family.phase))
    last = family.phase == len(rules.PHASES) - 1 and sitting.state.habits.journal
    sitting.first("overtone", *[Due(what="ask", about="last-words")] * last, "hand")


def draw_overtone(sitting: Sitting, due: Due, number: int) -> None:
    family, phase, since = sitting.family, sitting.phase or 0, len(sitting.cues)
    family.overtone = rules.tone(number)
    sitting.say("phase.named", phase=rules.PHASES[phase], tone=family.overtone)
    sitting.teach("hint.tones")
    if phase == len(rules.PHASES) - 1:
        sitting.say("phase.last")
    sitting.say(f"phase.{rules.PHASES[phase]}.{family.overtone}")
    if words := family.answers.get(RECALLED[phase]):
        sitting.say(f"recall.{RECALLED[phase]}", words=spelling.clipped(words))
    sitting.set_scene(sitting.book.tables.soundscapes[family.overtone][phase], since)


def next_hand(sitting: Sitting, due: Due) -> None:
    sitting.state.hand = Hand()
    if sitting.family.pile:
        sitting.first("undertone", "count", "card", "remember", "involve", "outcome", "rest", "hand")
    else:
        sitting.first(Due(what="check-in", about="phase"), "phase")


def rest(sitting: Sitting, due: Due) -> None:
    if sitting.state.habits.checks_each_hand and sitting.family.pile:
        sitting.first(Due(what="check-in", about="hand"))


def draw_undertone(sitting: Sitting, due: Due, number: int) -> None:
    sitting.state.hand.undertone = rules.tone(number)


def draw_count(sitting: Sitting, due: Due, number: int) -> None:
    hand, left = sitting.state.hand, len(sitting.family.pile)
    hand.face_down = min(number, left)
    cards = counted(sitting, hand.face_down, "card")
    sitting.say("hand.last" if hand.face_down == left else "hand.dealt", cards=cards, tone=hand.undertone)
    if sitting.family.pages and hand.face_down > 2:
        sitting.teach(f"hint.together.{sitting.state.setup.cards}")


def awaits_card(sitting: Sitting) -> bool:
    """The next card may be turned straight from the journal."""
    return next((due.what for due in sitting.state.agenda if due.what != "write"), None) == "card"


def as_said(sitting: Sitting, move: Move) -> list[str]:
    said = [str(move.slots[slot]) for slot in _IN_ORDER if slot in move.slots]
    if not said and "offered" in move.slots:
        said = [str(move.slots["offered"])]
    if "a" in said[:-1] and not _is_an_ace(sitting, said):
        said.remove("a")
    said = [card.upper() for card in said]
    wrong, instead = (str(move.slots.get(slot, "")).upper() for slot in ("wrong", "instead"))
    if instead:
        said[max((at for at, card in enumerate(said) if card.rstrip("SHDC") == wrong), default=-1)] = instead
    return [card if card[-1] in "SHDC" else card + UNKNOWN for card in said]


def _is_an_ace(sitting: Sitting, said: Sequence[str]) -> bool:
    """As in "A, 3, 7", and not as in "a three, seven"."""
    lettered = sum(card.islower() for card in said) > 1
    if lettered or not awaits_card(sitting):
        return lettered
    return len(said) == sitting.state.hand.face_down and any(rank_of(card) == "A" for card in sitting.family.pile)


def named(sitting: Sitting, move: Move) -> list[str]:
    """A bare rank is of this phase's suit."""
    suit = rules.PHASE_SUITS[sitting.phase or 0]
    return [rank_of(card) + suit if suit_of(card) == UNKNOWN else card for card in as_said(sitting, move)]


def turn_named(sitting: Sitting, cards: Sequence[str]) -> None:
    """In the order given. Any after the king of spades are dropped."""
    hand = sitting.state.hand
    if rules.KING_OF_SPADES in cards:
        cards = cards[: cards.index(rules.KING_OF_SPADES) + 1]
    if len(cards) > hand.face_down:
        sitting.refuse("refuse.too-many", cards=counted(sitting, hand.face_down, "card"))
    check(sitting, cards)
    while sitting.done().what != "card":
        continue
    scenes = [scene for card in cards if (scene := turn_one(sitting, card))]
    if cards[-1] == rules.KING_OF_SPADES:
        haunts.succumb(sitting)
        return
    habits, since = sitting.state.habits, len(sitting.cues)
    writes = habits.journal and not hand.skips_journal
    if scenes and scenes[-1].source == scenes[-1].card:
        scenes[-1].echo = haunts.echo(sitting, scenes[-1].card)
    if writes:
        hand.echo, sitting.cues = sitting.cues[since:], sitting.cues[:since]
    sitting.first(
        *(Due(what="proximity", about=scene.card) for scene in scenes if habits.proximity),
        *["basement"] * any(sitting.book.happenings[scene.source].basement for scene in scenes),
        *(Due(what="write", about=scene.card) for scene in scenes[-1:] if writes),
        *["card"] * bool(hand.face_down),
    )


def turn_all(sitting: Sitting, move: Move) -> None:
    if not awaits_card(sitting):
        sitting.refuse("refuse.hand-over")
    left = sitting.family.pile
    # Real cards are known only when they are the last of the pile, and in the finale their order matters.
    if sitting.state.setup.cards == "real" and (
        len(left) > sitting.state.hand.face_down or rules.KING_OF_SPADES in left
    ):
        sitting.refuse("refuse.name-them")
    pile, count = list(sitting.family.pile), int(move.slots.get("most", sitting.state.hand.face_down))
    turn_named(sitting, [pile.pop(sitting.pick(range(len(pile)))) for _ in range(count)])


def check(sitting: Sitting, cards: Sequence[str]) -> None:
    for at, card in enumerate(cards):
        if card not in sitting.family.pile or card in cards[:at]:
            line = "refuse.turned" if card in rules.pile(sitting.phase or 0) else "refuse.suit"
            cues = sitting.line(line, card=card_name(card), suit=phase_suit(sitting.phase or 0))
            meant = rank_of(card) + rules.PHASE_SUITS[sitting.phase or 0]
            if len(cards) == 1 and meant in sitting.family.pile and sitting.due.what == "card":
                cues += sitting.line("refuse.suit-meant", card=card_name(meant))
                raise Refusal(cues, suggest=Move("card", {"offered": meant}), keeps=True)
            raise Refusal(cues + sitting.line("refuse.none-taken") if len(cards) > 1 else cues)


def turn_one(sitting: Sitting, card: str) -> Scene | None:
    family, hand = sitting.family, sitting.state.hand
    family.pile.remove(card)
    sitting.state.set_aside = ""
    family.pages += not hand.turned
    page = sitting.page()
    hand.turned.append(card)
    hand.face_down -= 1
    closes = not hand.face_down and len(hand.turned) > 1 and card != rules.KING_OF_SPADES
    sitting.say("card.last" if closes else "card.turned", card=card_name(card))
    source = _source(sitting, card)
    if source is None:
        return None
    who = _least_seen(sitting)
    set_stage(sitting, who)
    rooms = (str(sitting.slots["room"]), *sitting.house.rooms)
    sitting.slots["room"] = min(rooms, key=lambda room: sum(room in scene.text for scene in page.scenes))
    bright, dark, question = happening_lines(source)
    scene = Scene(
        card=card,
        source=source,
        gist=sitting.book.happenings[source].gist,
        who=who,
        text=sitting.narrate(bright if hand.undertone == "bright" else dark),
        question=sitting.text(question),
    )
    page.scenes.append(scene)
    return scene


def _source(sitting: Sitting, card: str) -> str | None:
    """The card's own experience, or else the least used spare that this table allows."""
    book, state = sitting.book, sitting.state
    spares = sorted(book.spares, key=lambda spare: state.told.get(happening_lines(spare)[2], 0))
    sources = (card,) if card == rules.KING_OF_SPADES else (card, *spares)
    return next((s for s in sources if sitting.allows(*happening_lines(s), *book.happenings[s].tags)), None)


def _least_seen(sitting: Sitting) -> int:
    pages = sitting.archive.pages(sitting.state.house, sitting.family).values()
    seen = [scene.who for page in pages for scene in page.scenes]
    places = range(len(sitting.people))
    return sitting.pick([place for place in places if seen.count(place) == min(map(seen.count, places))])


def set_stage(sitting: Sitting, who: int) -> None:
    """Fills the slots that put this family, and this house, into a line."""
    person, tables = sitting.people[who], sitting.book.tables
    pronouns = tables.pronouns_of(person.pronouns)
    others = [other.name for other in sitting.people if other is not person]
    sitting.slots = {
        "who": person.name,
        "him": pronouns.him,
        "his": pronouns.his,
        "other": sitting.pick(others) if others else sitting.text("part.outsider"),
        "room": sitting.pick(sitting.house.rooms or tables.rooms),
    }


def ask_proximity(sitting: Sitting, move: Move) -> None:
    scenes = sitting.page().scenes if sitting.family.pages else []
    if not scenes:
        sitting.refuse("refuse.no-experience")
    if scenes[-1].proximity:
        sitting.say("read.words", words=scenes[-1].proximity)
    else:
        sitting.first(Due(what="proximity", about=scenes[-1].card))


def draw_proximity(sitting: Sitting, due: Due, number: int) -> None:
    for scene in sitting.page().scenes:
        if scene.card == due.about:
            set_stage(sitting, scene.who)
            scene.proximity = sitting.deal(f"proximity.{number}")


def read_oracle(sitting: Sitting, due: Due, card: str) -> None:
    sitting.say("card.oracle", card=card_name(card))
    sitting.say(f"oracle.suit.{suit_of(card).lower()}")
    sitting.say(f"oracle.rank.{rank_of(card).lower()}")
