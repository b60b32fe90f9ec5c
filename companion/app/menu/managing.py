"""The menu's moves on saved games, houses and books: listing them, and choosing one to resume, export or delete."""

from collections.abc import Sequence
from dataclasses import replace

from companion.app.library.items import AT_ONCE, Item, say
from companion.app.menu import finding
from companion.app.menu.prompts import prompt
from companion.app.menu.state import Action, Listing, MenuState
from companion.core.game import Refusal
from companion.core.moves import Move

_ACTIONS: dict[str, Action] = {"carry-on": "resume", "export": "export", "delete": "delete"}


def next_state(listing: Listing, state: MenuState, move: Move) -> MenuState | None:
    """Return the menu after a move, or None if the move is not one of these. Raises `Refusal`."""
    match move.intent, state.asking:
        case "saved-games" | "houses", _:
            kind = "house" if move.intent == "houses" else "game"
            found = finding.fitting(listing.items, {**move.slots, "kind": kind})
            _require(found, listing, state, "none-fits" if move.slots else f"no-{kind}s")
            return _list(found, None)
        case "more", _:
            _require(state.shown[state.read :], listing, state, "no-more")
            return replace(state, asking="list", chosen="", read=min(state.read + AT_ONCE, len(state.shown)))
        case "undelete", _:
            _require(listing.deleted, listing, state, "nothing-deleted")
            found = finding.fitting(listing.deleted, move.slots)
            _require(found, listing, state, "none-fits")
            return MenuState(chosen=found[0].key, done="undelete")
        case "agree" | "delete", "sure" if not move.slots:
            return replace(state, done="delete")
        case "agree", "offer":
            return replace(state, done="resume")
        case "decline", "sure" | "list" | "item":
            return MenuState(chosen=state.left, done="resume") if state.left else MenuState()
        case "game", "list" if state.action and finding.fitting(finding.shown(listing, state), _as_game(move)):
            return _choose(listing, state, Move("pick", _as_game(move)), state.action)
        case "pick", _:
            return _choose(listing, state, move, state.action)
        case intent, _ if intent in _ACTIONS:
            return _choose(listing, state, move, _ACTIONS[intent])
    return None


def offer(listing: Listing, game: str) -> MenuState | None:
    """Return the question whether to resume this game's latest unfinished save, or None if it has none."""
    keys = tuple(item.key for item in listing.items if item.game == game and item.unfinished)
    return MenuState("offer", game, shown=keys, read=1, chosen=keys[0], action="resume") if keys else None


def _choose(listing: Listing, state: MenuState, move: Move, action: Action | None) -> MenuState:
    """Do something to the item that a move means. If it may mean several, ask which."""
    found = finding.meant(listing, state, move)
    if action == "resume" and move.intent != "pick" and len(found) != 1:
        found = _to_resume(found, in_a_list=bool(state.shown), named=bool(move.slots))
    _require(
        found, listing, state, "none-fits" if move.slots else "no-unfinished" if action == "resume" else "no-games"
    )
    if len(found) > 1:
        return replace(_list(found, action), left=state.left)
    chosen = replace(state, asking="item", game="", chosen=found[0].key, action=None)
    return replace(chosen, asking="sure") if action == "delete" else replace(chosen, done=action)


def _to_resume(found: list[Item], *, in_a_list: bool, named: bool) -> list[Item]:
    """Narrow down what "resume" may mean: to unfinished games, and outside a list to the latest of those."""
    unfinished = [item for item in found if item.unfinished]
    if unfinished:
        return unfinished if in_a_list else unfinished[:1]
    return ([item for item in found if item.kind != "game"] or found) if named or in_a_list else []


def _list(items: Sequence[Item], action: Action | None) -> MenuState:
    keys = tuple(item.key for item in items)
    if len(keys) == 1:
        return MenuState("item", shown=keys, read=1, chosen=keys[0])
    return MenuState("list", shown=keys, read=min(AT_ONCE, len(keys)), action=action)


def _as_game(move: Move) -> dict[str, str]:
    return {"game": str(move.slots["id"])}


def _require(found: Sequence[object], listing: Listing, state: MenuState, line: str) -> None:
    if not found:
        raise Refusal(say(line) + prompt(listing, state))
