"""Playing a phase: its overtone, the hands that are dealt, and the experience that each card brings."""

from collections.abc import Sequence

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.spooky_house import questions, rules
from companion.games.spooky_house.book import experience_lines, question_line
from companion.games.spooky_house.moves import apparitions, haunts
from companion.games.spooky_house.records import Scene
from companion.games.spooky_house.state import Hand, Task
from companion.games.spooky_house.text import clipped
from companion.games.spooky_house.turn import Turn
from companion.kit.cards import card_name, rank_of, suit_of

RECALLED = ("why", "nickname", "left", "hope")
"""As each phase opens, the player's answer on one of these topics comes back."""


def next_phase(turn: Turn) -> None:
    family, habits = turn.family, turn.state.habits
    family.phase = 0 if family.phase is None else family.phase + 1
    family.pile = rules.pile(family.phase)
    if turn.real_cards:
        later = "phase.next-pile" if habits.side == "companion" else "phase.pile"
        turn.say(later if family.phase else "phase.split", suit=rules.suit_name(family.phase))
    if family.phase == rules.FINALE and habits.journal:
        # The king of spades will leave no time to write them.
        turn.push("overtone", Task(what="ask", about="last-words"), "hand")
    else:
        turn.push("overtone", "hand")


def draw_overtone(turn: Turn, task: Task, number: int) -> None:
    family, phase, first_cue = turn.family, turn.phase or 0, len(turn.cues)
    family.overtone = rules.tone(number)
    turn.say("phase.named", phase=rules.PHASES[phase], tone=family.overtone)
    turn.teach("hint.tones")
    if phase == rules.FINALE:
        turn.say("phase.last")
    turn.say(f"phase.{rules.PHASES[phase]}.{family.overtone}")
    if words := family.answers.get(RECALLED[phase]):
        turn.say(f"recall.{RECALLED[phase]}", words=clipped(words))
    if phase == 0:
        apparitions.leave_last_entry(turn)
    turn.change_soundscape(first_cue)


def next_hand(turn: Turn) -> None:
    """Put the tasks of one hand on the agenda, or end the phase if its pile is used up."""
    turn.state.hand = Hand()
    if turn.family.pile:
        turn.push("undertone", "count", "card", "remember", "involve", "outcome", "rest", "hand")
    else:
        turn.push(Task(what="check-in", about="phase"), "phase")


def rest(turn: Turn) -> None:
    if turn.state.habits.checks_each_hand and turn.family.pile:
        turn.push(Task(what="check-in", about="hand"))


def draw_undertone(turn: Turn, task: Task, number: int) -> None:
    turn.state.hand.undertone = rules.tone(number)


def draw_count(turn: Turn, task: Task, number: int) -> None:
    """Deal so many cards face down, or all that are left."""
    hand, left = turn.state.hand, len(turn.family.pile)
    hand.face_down = min(number, left)
    cards = turn.counted(hand.face_down, "card")
    turn.say("hand.last" if hand.face_down == left else "hand.dealt", cards=cards, tone=hand.undertone)
    if turn.family.pages and hand.face_down > 2:
        turn.teach(f"hint.together.{turn.state.setup.cards}")


def awaits_card(turn: Turn) -> bool:
    """Return whether a card of the hand may be turned now, which it may straight from the journal."""
    return next((task.what for task in turn.state.agenda if task.what != "write"), None) == "card"


def deal_cards(turn: Turn, count: int, besides: Sequence[str] = ()) -> list[str]:
    """Return so many cards of the phase's pile, at random."""
    pile = [card for card in turn.family.pile if card not in besides]
    return [pile.pop(turn.pick(range(len(pile)))) for _ in range(count)]


def turn_all(turn: Turn, move: Move) -> None:
    if not awaits_card(turn):
        turn.refuse("refuse.hand-over")
    left, face_down = turn.family.pile, turn.state.hand.face_down
    # Real cards are known only when they are the last of the pile, and in the finale their order matters.
    if turn.real_cards and (len(left) > face_down or rules.KING_OF_SPADES in left):
        turn.refuse("refuse.name-them")
    turn_cards(turn, deal_cards(turn, int(move.slots.get("most", face_down))))


def turn_cards(turn: Turn, cards: Sequence[str]) -> None:
    """Tell each card's experience in order, and put what follows from them on the agenda."""
    hand, habits, cards = turn.state.hand, turn.state.habits, rules.up_to_the_king(cards)
    if len(cards) > hand.face_down:
        turn.refuse("refuse.too-many", cards=turn.counted(hand.face_down, "card"))
    require_in_pile(turn, cards)
    while turn.pop().what != "card":
        continue
    scenes = [scene for card in cards if (scene := tell_experience(turn, card))]
    if rules.family_succumbs(cards[-1]):
        haunts.succumb(turn)
        return
    writes, first_cue = habits.journal and not hand.skips_journal, len(turn.cues)
    if scenes and scenes[-1].source == scenes[-1].card:
        scenes[-1].echo = haunts.echo(turn, scenes[-1].card)
    if writes:
        hand.echo, turn.cues = turn.cues[first_cue:], turn.cues[:first_cue]
    tasks = [Task(what="proximity", about=scene.card) for scene in scenes if habits.proximity]
    if any(turn.book.experiences[scene.source].basement for scene in scenes):
        tasks.append(Task(what="basement"))
    if writes and scenes:
        tasks.append(Task(what="write", about=scenes[-1].card))
    if hand.face_down:
        tasks.append(Task(what="card"))
    turn.push(*tasks)


def require_in_pile(turn: Turn, cards: Sequence[str]) -> None:
    """Refuse unless all the cards are in the pile. For one card of the wrong suit, offer that of the right one."""
    phase, pile = turn.phase or 0, turn.family.pile
    for at, card in enumerate(cards):
        if card not in pile or card in cards[:at]:
            line = "refuse.turned" if card in rules.pile(phase) else "refuse.suit"
            cues = turn.line(line, card=card_name(card), suit=rules.suit_name(phase))
            meant = rank_of(card) + rules.PHASE_SUITS[phase]
            if len(cards) == 1 and meant in pile and turn.task.what == "card":
                cues += turn.line("refuse.suit-meant", card=card_name(meant))
                raise Refusal(cues, suggest=Move("card", {"offered": meant}), keeps=True)
            raise Refusal(cues + turn.line("refuse.none-taken") if len(cards) > 1 else cues)


def tell_experience(turn: Turn, card: str) -> Scene | None:
    """Turn one card, and return its scene. There is none if the table has ruled out all that could be told."""
    family, hand = turn.family, turn.state.hand
    family.pile.remove(card)
    turn.state.set_aside = ""
    if not hand.turned:
        family.pages += 1
    page = turn.page()
    hand.turned.append(card)
    hand.face_down -= 1
    is_last = not hand.face_down and len(hand.turned) > 1 and card != rules.KING_OF_SPADES
    turn.say("card.last" if is_last else "card.turned", card=card_name(card))
    source = _allowed_source(turn, card)
    if source is None:
        return None
    who = _least_seen_person(turn)
    turn.set_scene(who)
    rooms = (str(turn.scene_slots["room"]), *turn.house.rooms)
    turn.scene_slots["room"] = min(rooms, key=lambda room: sum(room in scene.text for scene in page.scenes))
    lines, gist = experience_lines(source), turn.book.experiences[source].gist
    text = turn.tell(turn.line(lines.bright if hand.undertone == "bright" else lines.dark))
    asked = questions.freshest(turn, source)
    question = turn.text(question_line(source, asked))
    scene = Scene(card=card, source=source, gist=gist, who=who, text=text, question=question, asked=asked)
    page.scenes.append(scene)
    return scene


def _allowed_source(turn: Turn, card: str) -> str | None:
    """Return the key of the card's own experience, or else of the least used spare that this table allows."""
    book = turn.book
    spares = sorted(book.spares, key=lambda spare: sum(map(turn.times_said, experience_lines(spare)[:2])))
    sources = (card,) if card == rules.KING_OF_SPADES else (card, *spares)
    return next((one for one in sources if turn.allows(*experience_lines(one), *book.experiences[one].tags)), None)


def _least_seen_person(turn: Turn) -> int:
    seen = [scene.who for page in turn.pages().values() for scene in page.scenes]
    counts = [seen.count(index) for index in range(len(turn.people))]
    return turn.pick([index for index, count in enumerate(counts) if count == min(counts)])


def say_pile(turn: Turn) -> None:
    """Say which of the phase's cards have been turned, or which have not, whichever list is shorter."""
    phase, left = turn.phase or 0, turn.family.pile
    gone = [card for card in rules.pile(phase) if card not in left]
    turn.say("told.pile", suit=rules.suit_name(phase))
    line, cards = ("told.turned", gone) if len(gone) < len(left) else ("told.unturned", left)
    if cards:
        turn.say(line, cards=turn.listed_with_the(card_name(card).split()[0] for card in cards))


def ask_proximity(turn: Turn, move: Move) -> None:
    """Draw for how close the latest experience is, or repeat the answer if it has one."""
    scenes = turn.page().scenes if turn.family.pages else []
    if not scenes:
        turn.refuse("refuse.no-experience")
    if scenes[-1].proximity:
        turn.say("read.words", words=scenes[-1].proximity)
    else:
        turn.push(Task(what="proximity", about=scenes[-1].card))


def draw_proximity(turn: Turn, task: Task, number: int) -> None:
    if scene := turn.page().scene_of(task.about):
        turn.set_scene(scene.who)
        scene.proximity = turn.deal(f"proximity.{number}")


def read_oracle(turn: Turn, card: str) -> None:
    turn.say("card.oracle", card=card_name(card))
    turn.say(f"oracle.suit.{suit_of(card).lower()}")
    turn.say(f"oracle.rank.{rank_of(card).lower()}")
