"""The moves about the players themselves: who leads, who joins or leaves, and the order of a hand."""

from dataclasses import replace

from companion.core.moves import Move
from companion.gamekit.people import fault_in, player_in, voice_among
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.prompts import say_prompt
from companion.games.phasmagraph.rounds import flow, hands
from companion.games.phasmagraph.rules import Foul
from companion.games.phasmagraph.slots.drafts import CARD_SLOTS, card_in
from companion.games.phasmagraph.state import Phase
from companion.games.phasmagraph.turn import Turn
from companion.kit.cards import SUITS, suit_of
from companion.kit.text.english import capitalised

_PLAYER_SLOTS = ("seat", "next", "third_player", "fourth_player")


def warn_if_for_another(turn: Turn, move: Move) -> None:
    """Have the table agree to any move that comes from one seat and names another."""
    others = {str(move.slots[slot]) for slot in _PLAYER_SLOTS if slot in move.slots}
    for name in sorted(others - {move.seat}) if move.seat else ():
        turn.warn("for-another", shared=True, name=name)


def required_player(turn: Turn, move: Move) -> str:
    """Return the player whom a move names, or else whoever said it. If neither is known, ask who it is."""
    people = [sitter.name for sitter in turn.state.people]
    name = player_in(move) or turn.state.lone_player or voice_among(move, people)
    return name or turn.ask_who(move, "refuse.who", name=people[0])


def volunteer(turn: Turn, move: Move) -> None:
    """Queue a player to be the Medium, and seat them at once if the place is still open."""
    state, name = turn.state, required_player(turn, move)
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
    name = required_player(turn, move)
    rules.check_may_lead(turn.state, name)
    flow.choose_medium(turn, name)


def name_best_card(turn: Turn, move: Move) -> None:
    """Note one player's best card, and choose the Medium once everyone's is known."""
    state, name = turn.state, _claimant(turn, move)
    rules.check_may_lead(state, name)
    if not move.slots.keys() & {"card", "suit"}:
        turn.ask_for("which-suit", Move("claim", {**move.slots, "seat": name}), "refuse.no-suit", name=name)
    card = str(move.slots.get("card") or f"{move.slots['rank']}{move.slots['suit']}")
    if any(other != name and claimed == card for other, claimed in state.claims.items()):
        raise Foul("card-twice", card=card)
    if state.sitter(name).deck == "virtual" and card not in state.sitter(name).hand:
        raise Foul("not-held", name=name)
    state.claims[name] = card
    if "suit" in move.slots or not player_in(move):
        turn.say("voice.claims", name=name, card=card)
    if rules.next_medium(state):
        flow.choose_medium(turn)
    else:
        say_prompt(turn)


def _claimant(turn: Turn, move: Move) -> str:
    """Return whose best card a move names. One whose own card is not awaited speaks for whoever was asked."""
    state = turn.state
    real = [sitter.name for sitter in state.holding("real")]
    awaited = [name for name in rules.may_lead(state) if name in real and name not in state.claims]
    # A virtual hand is never tried on a voice's word, since a refusal would tell what is not in it.
    unvoiced = move if move.player in real else replace(move, player=None)
    return (
        player_in(move) or voice_among(move, awaited) or rules.next_to_claim(state) or required_player(turn, unvoiced)
    )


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
        raise Foul("whose-hand", name=move.player or state.people[0].name)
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
    name = required_player(turn, move)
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
