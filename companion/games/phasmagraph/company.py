"""Who sits at the table, and who leads it."""

from dataclasses import replace

from companion.core.moves import Move
from companion.gamekit.people import fault_in
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.circle import Circle
from companion.games.phasmagraph.offers import CARD_SLOTS, card_in
from companion.games.phasmagraph.rules import Foul
from companion.games.phasmagraph.state import Phase, Sitter, State
from companion.kit.cards import RANKS, SUITS, UNKNOWN, rank_of, suit_of
from companion.kit.text.english import capitalised

PLAYER_SLOTS = ("seat", "next", "third_player", "fourth_player")


def speaker(move: Move) -> str | None:
    """Whoever the sentence names, or else the seat that it came from."""
    return str(move.slots.get("seat", "")) or move.seat


def with_plain_name(move: Move) -> Move:
    """The name in "Tom's got a king" is Tom."""
    if "seats" not in move.slots:
        return move
    return replace(move, slots={**move.slots, "seat": str(move.slots["seats"]).removesuffix("'s")})


def _named(state: State, move: Move) -> str:
    name = speaker(move) or (state.people[0].name if state.alone else None)
    if name is None:
        raise Foul("who", name=state.people[0].name)
    return name


def sitter_for(state: State, name: str) -> Sitter:
    setup = state.setup
    return Sitter(name, "virtual" if name in setup.virtual_for else setup.cards)


def check_may_lead(state: State, name: str) -> None:
    if name not in rules.may_lead(state):
        raise Foul("led-last" if [name] == state.mediums[-1:] else "last-subject", name=name)


def volunteer(circle: Circle, move: Move) -> None:
    state, name = circle.state, _named(circle.state, move)
    if state.setup.mode == "companion-medium":
        raise Foul("companion-leads")
    choosing = state.phase in (Phase.CHOOSING, Phase.CALL)
    if choosing and name == state.medium:
        state.volunteers += [name] * (name not in state.volunteers + state.mediums)
        circle.seat_medium(name)
        return
    if name in state.mediums or (choosing and [name] == rules.subjects_left(state)):
        if state.phase != Phase.CHOOSING:
            raise Foul("has-led" if name in state.mediums else "last-subject", name=name)
        # With real cards, "Tom is the Medium" is as likely to be news of the highest card.
        highest(circle, move)
        return
    state.volunteers += [name] * (name not in state.volunteers)
    if choosing and "instead" in move.slots:
        circle.warn("lead", shared=True, name=name)
        state.volunteers.sort(key=lambda one: one != name)
    if choosing and rules.next_medium(state) == name:
        circle.choose_medium()
    else:
        circle.say("company.will-lead", name=name)


def highest(circle: Circle, move: Move) -> None:
    name = _named(circle.state, move)
    check_may_lead(circle.state, name)
    circle.seat_medium(name)


def claim(circle: Circle, move: Move) -> None:
    state, name = circle.state, _named(circle.state, move)
    check_may_lead(state, name)
    if "card" not in move.slots:
        raise Foul("no-suit", name=name)
    card = str(move.slots["card"])
    if any(other != name and claimed == card for other, claimed in state.claims.items()):
        raise Foul("card-twice", card=card)
    if state.sitter(name).deck == "virtual" and card not in state.sitter(name).hand:
        raise Foul("not-held", name=name)
    state.claims[name] = card
    if rules.next_medium(state):
        circle.choose_medium()
    else:
        waiting = (one for one in rules.may_lead(state) if one not in state.claims and state.sitter(one).deck == "real")
        circle.say("company.next-claim", name=next(waiting))


def compare(circle: Circle, move: Move) -> None:
    """Several players' best cards, in one breath."""
    state, slots = circle.state, move.slots
    pairs = zip(PLAYER_SLOTS, CARD_SLOTS, strict=True)
    best = {str(slots[player]): card_in(move, card) for player, card in pairs if player in slots}
    ranks = {name: list(RANKS).index(rank_of(best[name])) for name in rules.may_lead(state) if name in best}
    top = [name for name in ranks if ranks[name] == max(ranks.values())]
    if len(top) != 1 and (not top or any(UNKNOWN in best[name] for name in top)):
        raise Foul("no-suit", name=(top or rules.may_lead(state))[0])
    circle.seat_medium(max(top, key=lambda name: rules.height(best[name])) if top[1:] else top[0])


def sort(circle: Circle, move: Move) -> None:
    """A move, since "my second card" must mean the second as it was last read."""
    state = circle.state
    name = move.seat or (state.people[0].name if state.alone else None)
    if not any(sitter.deck == "virtual" and name in (None, sitter.name) for sitter in state.sitters):
        raise Foul("real-hand")
    if name is None:
        raise Foul("whose-hand", name=state.people[0].name)
    sitter = state.sitter(name)
    sitter.hand.sort(key=lambda card: list(RANKS).index(rank_of(card)))
    if move.slots.get("order") == "suit":
        sitter.hand.sort(key=lambda card: list(SUITS).index(suit_of(card)))
    circle.show_hand(sitter)


def join(circle: Circle, move: Move) -> None:
    state = circle.state
    _check_between_rounds(state)
    said = " ".join(map(capitalised, str(move.slots["name"]).split()))
    # Somebody who comes back has still been the Subject.
    name = next((old for old in state.subjects + state.mediums if old.casefold() == said.casefold()), said)
    if name.casefold() == state.companion.casefold() or set(name.lower().split()) & set(
        circle.book.vocabulary.not_names
    ):
        raise Foul("who-joins")
    names = [sitter.name for sitter in state.people]
    if problem := fault_in([*names, name], circle.book.about.modes[state.setup.mode]):
        raise Foul("cannot-join", problem=problem)
    state.sitters.append(sitter_for(state, name))
    circle.warn("join", shared=True, name=name)
    circle.say("company.joins-real" if state.sitters[-1].deck == "real" else "company.joins", name=name)
    _reseat(circle)


def leave(circle: Circle, move: Move) -> None:
    state = circle.state
    _check_between_rounds(state)
    name = _named(state, move)
    if state.alone:
        raise Foul("last-to-leave")
    state.sitters.remove(state.sitter(name))
    state.claims.pop(name, None)
    circle.warn("leave", final=True, shared=True, name=name)
    circle.say("company.leaves", name=name)
    _reseat(circle)


def _check_between_rounds(state: State) -> None:
    if not rules.is_between_rounds(state):
        raise Foul("mid-round")


def _reseat(circle: Circle) -> None:
    state = circle.state
    circle.deal()
    if state.phase == Phase.BETWEEN and (state.alone or rules.subjects_left(state)):
        circle.cues += circle.prompt()
        return
    if state.alone:
        state.subjects = [name for name in state.subjects if name != state.companion]
    left = rules.subjects_left(state)
    if not left:
        circle.end()
    elif state.medium not in (state.companion, *(sitter.name for sitter in state.people)) or left == [state.medium]:
        circle.choose_medium()
    elif state.phase == Phase.FIRST_CARD and state.companion in rules.may_lay(state):
        circle.lay(state.companion)
    else:
        circle.cues += circle.prompt()
