"""How each answer moves the menu on. Nothing is asked that has one answer, or has been answered already."""

from dataclasses import replace

from companion.app.library import items
from companion.app.menu import finding, managing
from companion.app.menu.prompts import prompt, say
from companion.app.menu.state import Listing, MenuState, takes_dice
from companion.core.cues import Cue
from companion.core.game import Cards, Refusal
from companion.core.moves import Move
from companion.gamekit.people import fault_in
from companion.kit.text.english import capitalised, listed
from companion.kit.text.lists import items_in

_NAMING_INTENTS = ("players", "add", "rename-player", "drop")
_NAME_SLOTS = ("words", "name", "others", "more")
"""Names may be spread over a sentence, as in "I'm Ines, and this is my husband Paul"."""


def next_state(listing: Listing, state: MenuState, move: Move) -> MenuState:
    """Return the menu after a move, or raise `Refusal`."""
    if move.intent == "play-again":
        return _play_again(listing, state, move)
    return managing.next_state(listing, state, move) or _towards_a_new_game(listing, state, move)


def _towards_a_new_game(listing: Listing, state: MenuState, move: Move) -> MenuState:
    id = str(move.slots.get("id"))
    match move.intent, state.asking:
        case "agree", "reader":
            return MenuState("output")
        case ("decline", "reader") | ("voice" | "reader", _):
            return MenuState(output="both" if move.intent == "decline" else move.intent, done="output")
        case "books", _ if not listing.books:
            raise Refusal(say("no-books") + prompt(listing, state))
        case "books", _:
            books = tuple(item.key for item in listing.items if item.kind == "book")
            return MenuState("books", shown=books, read=len(books))
        case "summon", _:
            return MenuState("medium", id)
        case "agree", _ if summons := listing.all[state.game].summons:
            return replace(state, asking="players", mode=summons.mode, volunteer=True)
        case "game", _:
            return managing.offer(listing, id) or _set_up(listing, id)
        case "afresh" | "decline", "offer":
            return _set_up(listing, state.game)
        case "change" | "decline", _:
            return _choose_mode(listing, MenuState(game=state.game), None)
        case "mode", _:
            return _choose_mode(listing, state, id)
        case _ if move.intent in ("alone", *_NAMING_INTENTS):
            return _name_players(listing, state, move)
        case "real" | "virtual", "mode" | "players":
            return replace(state, cards="real" if move.intent == "real" else "virtual", cards_told=True)
        case "same" | "real" | "virtual", _:
            cards: Cards = "real" if move.intent == "real" else "virtual"
            return replace(state, cards=state.cards if move.intent == "same" else cards, done="play")
    raise Refusal(prompt(listing, state))


def acknowledgement(listing: Listing, after: MenuState, move: Move) -> tuple[Cue, ...]:
    """Return the words that say back what was chosen."""
    match move.intent:
        case intent if intent in _NAMING_INTENTS:
            return say("named", players=listed(after.players))
        case "game" if after.game and after.asking != "offer":
            return say("named", players=listing.all[after.game].title)
        case "saved-games" | "houses":
            return items.say("you-have", things=items.counted(finding.shown(listing, after)))
        case "decline" if after.done == "resume" or (after.asking == "main" and not after.done):
            return items.say("kept")
        case "mode" if agreed := listing.all[after.game].modes[after.mode].agreed:
            return say("as-written", text=agreed)
        case "virtual":
            return say("chose-virtual")
        case "real" if takes_dice(listing.all[after.game]):
            return say("chose-dice")
        case "real" if not prompt(listing, after):
            return say("chose-real")
    return ()


def _set_up(listing: Listing, game: str) -> MenuState:
    """Begin the questions for a new game, with last time's answers if there are any."""
    if last := listing.last.get(game):
        return MenuState("same", game, last.mode, last.players, last.cards)
    return _choose_mode(listing, MenuState(game=game), None)


def _play_again(listing: Listing, state: MenuState, move: Move) -> MenuState:
    """Start the game that is being spoken of, or else the last one, over again. Or seat its people at another game."""
    games = [item for item in listing.items if item.kind == "game"]
    last = next((item for item in games if item.key == state.chosen), next(iter(games), None))
    if last is None:
        raise Refusal(items.say("never-played") + prompt(listing, state))
    game = str(move.slots.get("game", state.game or last.game))
    if game == last.game:
        return MenuState(chosen=last.key, done="again")
    return _choose_mode(listing, MenuState(game=game, players=last.players, players_told=True), None)


def _choose_mode(listing: Listing, state: MenuState, name: str | None) -> MenuState:
    """Take the named mode. With no name, take the game's only one, or ask which."""
    modes = listing.all[state.game].modes
    if name is None and len(modes) > 1:
        return replace(state, asking="mode")
    state = replace(state, asking="players", mode=name or next(iter(modes)))
    if state.players_told and not fault_in(state.players, modes[state.mode]):
        return _seat(listing, state, state.players)
    alone = modes[state.mode].most == 1 or (state.alone and len(modes[state.mode].seats) == 1)
    return _seat(listing, state, None) if alone or state.game in listing.books else state


def _name_players(listing: Listing, state: MenuState, move: Move) -> MenuState:
    if state.asking == "mode":
        # With nobody else there, the companion runs the game, unless it has more than one way to.
        solo = [name for name, mode in listing.all[state.game].modes.items() if len(mode.seats) == 1]
        state = replace(state, alone=True)
        return _choose_mode(listing, state, solo[0]) if len(solo) == 1 else state
    if move.intent == "alone":
        return _seat(listing, state, None)
    new = tuple(name for slot in _NAME_SLOTS if slot in move.slots for name in _names_in(move, slot))
    if not new and move.intent != "drop":
        raise Refusal(say("no-names") + prompt(listing, state))
    if replaced := move.slots.get("player"):
        new = tuple(name for old in state.players for name in (new if old == replaced else (old,)))
    elif move.intent == "add":
        new = state.players + new
    return _seat(listing, state, new)


def _seat(listing: Listing, state: MenuState, names: tuple[str, ...] | None) -> MenuState:
    """Seat these players, or with None one player under the mode's stand-in name, and go on to the cards."""
    about = listing.all[state.game]
    alone = names is None or len(names) == 1
    mode = about.summons.alone if about.summons and state.volunteer and alone else state.mode
    names = about.modes[mode].seats[:1] if names is None else names
    if fault := fault_in(names, about.modes[mode]):
        raise Refusal(say("problem", problem=fault) + prompt(listing, state))
    return replace(state, asking="cards", mode=mode, players=names, done="play" if state.cards_told else None)


def _names_in(move: Move, slot: str) -> list[str]:
    """Return the names in one slot. Some recognisers write no commas, so a list with none has a name for each word."""
    text = str(move.slots[slot])
    names = items_in(text)
    if "," not in text and slot != "name":
        names = [word for name in names for word in name.split()]
    return [capitalised(name.strip(".;:!?()")) for name in names]
