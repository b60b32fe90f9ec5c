"""The moves about the players themselves: who leads, who joins or leaves, and the order of a hand."""

from companion.core.moves import Move
from companion.gamekit.people import fault_in, player_in
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.prompts import say_prompt
from companion.games.phasmagraph.rounds import flow, hands
from companion.games.phasmagraph.rules import Foul
from companion.games.phasmagraph.slots.drafts import CARD_SLOTS, card_in
from companion.games.phasmagraph.state import Phase, State
from companion.games.phasmagraph.turn import Turn
from companion.kit.cards import SUITS, suit_of
from companion.kit.text.english import capitalised

_PLAYER_SLOTS = ("seat", "next", "third_player", "fourth_player")


def warn_if_for_another(turn: Turn, move: Move) -> None:
    """Have the table agree to any move that comes from one seat and names another."""
    others = {str(move.slots[slot]) for slot in _PLAYER_SLOTS if slot in move.slots}
    for name in sorted(others - {move.seat}) if move.seat else ():
        turn.warn("for-another", shared=True, name=name)


def _required_player(state: State, move: Move) -> str:
    name = player_in(move) or state.lone_player
    if name is None:
        raise Foul("who", name=state.people[0].name)
    return name


def volunteer(turn: Turn, move: Move) -> None:
    """Queue a player to be the Medium, and seat them at once if the place is still open."""
    state, name = turn.state, _required_player(turn.state, move)
    if state.setup.mode == "companion-medium":
        raise Foul("companion-leads")
    choosing = state.phase in (Phase.CHOOSING, Phase.CALL)
    if choosing and name == state.medium:
        if name not in state.volunteers + state.mediums:
            state.volunteers.append(name)
        flow.choose_medium(turn, name)
        return
    if name in state.mediums or (choosing and [name] == rules.subjects_left(state)):
        if state.phase != Phase.CHOOSING:
            raise Foul("has-led" if name in state.mediums else "last-subject", name=name)
        # With real cards, "Tom is the Medium" is as likely to be news of the highest card.
        name_highest(turn, move)
        return
    if name not in state.volunteers:
        state.volunteers.append(name)
    if choosing and "instead" in move.slots:
        turn.warn("lead", shared=True, name=name)
        state.volunteers.sort(key=lambda one: one != name)
    if choosing and rules.next_medium(state) == name:
        flow.choose_medium(turn)
    else:
        turn.say("company.will-lead", name=name)


def name_highest(turn: Turn, move: Move) -> None:
    """Take the table's word for who holds the highest card."""
    name = _required_player(turn.state, move)
    rules.check_may_lead(turn.state, name)
    flow.choose_medium(turn, name)


def name_best_card(turn: Turn, move: Move) -> None:
    """Note one player's best card, and choose the Medium once everyone's is known."""
    state, name = turn.state, _required_player(turn.state, move)
    rules.check_may_lead(state, name)
    if "card" not in move.slots:
        raise Foul("no-suit", name=name)
    card = str(move.slots["card"])
    if any(other != name and claimed == card for other, claimed in state.claims.items()):
        raise Foul("card-twice", card=card)
    if state.sitter(name).deck == "virtual" and card not in state.sitter(name).hand:
        raise Foul("not-held", name=name)
    state.claims[name] = card
    if rules.next_medium(state):
        flow.choose_medium(turn)
    else:
        waiting = (one for one in rules.may_lead(state) if one not in state.claims and state.sitter(one).deck == "real")
        turn.say("company.next-claim", name=next(waiting))


def compare_cards(turn: Turn, move: Move) -> None:
    """Choose the Medium from several players' best cards, named in one sentence."""
    pairs = zip(_PLAYER_SLOTS, CARD_SLOTS, strict=True)
    best = {str(move.slots[player]): card_in(move, card) for player, card in pairs if player in move.slots}
    flow.choose_medium(turn, rules.holder_of_highest(turn.state, best))


def sort_hand(turn: Turn, move: Move) -> None:
    """Sort a virtual hand and read it again. The order is saved, since "my second card" goes by it."""
    state, name = turn.state, move.seat or turn.state.lone_player
    if not any(name in (None, sitter.name) for sitter in state.holding("virtual")):
        raise Foul("real-hand")
    if name is None:
        raise Foul("whose-hand", name=state.people[0].name)
    sitter = state.sitter(name)
    sitter.hand.sort(key=rules.number_of)
    if move.slots.get("order") == "suit":
        sitter.hand.sort(key=lambda card: list(SUITS).index(suit_of(card)))
    hands.show(turn, sitter)


def join(turn: Turn, move: Move) -> None:
    state = turn.state
    if not rules.is_between_rounds(state):
        raise Foul("mid-round")
    said = " ".join(map(capitalised, str(move.slots["name"]).split()))
    # Somebody who comes back has still been the Subject.
    name = next((old for old in state.subjects + state.mediums if old.casefold() == said.casefold()), said)
    is_no_name = any(word in turn.book.vocabulary.not_names for word in name.lower().split())
    if is_no_name or name.casefold() == state.companion.casefold():
        raise Foul("who-joins")
    if problem := fault_in([*(sitter.name for sitter in state.people), name], turn.book.about.modes[state.setup.mode]):
        raise Foul("cannot-join", problem=problem)
    state.sitters.append(rules.new_sitter(state.setup, name))
    turn.warn("join", shared=True, name=name)
    turn.say("company.joins-real" if state.sitters[-1].deck == "real" else "company.joins", name=name)
    _redeal(turn)


def leave(turn: Turn, move: Move) -> None:
    state = turn.state
    if not rules.is_between_rounds(state):
        raise Foul("mid-round")
    name = _required_player(state, move)
    if state.alone:
        raise Foul("last-to-leave")
    state.sitters.remove(state.sitter(name))
    state.claims.pop(name, None)
    turn.warn("leave", final=True, shared=True, name=name)
    turn.say("company.leaves", name=name)
    _redeal(turn)


def _redeal(turn: Turn) -> None:
    """Deal to the changed table and go on, with a new Medium if the old one has left or must be the Subject."""
    state = turn.state
    hands.deal(turn)
    if state.phase == Phase.BETWEEN and (state.alone or rules.subjects_left(state)):
        say_prompt(turn)
        return
    if state.alone:
        state.subjects = state.without_companion(state.subjects)
    left = rules.subjects_left(state)
    if not left:
        flow.end_seance(turn)
    elif state.medium not in (state.companion, *(sitter.name for sitter in state.people)) or left == [state.medium]:
        flow.choose_medium(turn)
    elif state.phase == Phase.FIRST_CARD and state.companion in rules.may_lay(state):
        flow.lay_card(turn, state.companion)
    else:
        say_prompt(turn)
