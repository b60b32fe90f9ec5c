"""What the menu says: its open question, and its answers to the player's questions."""

from companion.app.library import items
from companion.app.menu import finding, options
from companion.app.menu.state import Listing, MenuState
from companion.core.cues import Cue
from companion.core.game import About
from companion.core.moves import Move
from companion.kit.text.english import listed, number_name
from companion.session.wording import Wording

say = Wording("menu")

_MOST_OPTIONS_READ = 8


def prompt(listing: Listing, state: MenuState) -> tuple[Cue, ...]:
    """Return the open question, or what is said as the game begins."""
    modes = listing.all[state.game].modes if state.game else {}
    mode = modes.get(state.mode)
    if state.done:
        return say("shuffle") if state.done == "play" and state.cards == "real" and mode and not mode.asks else ()
    if state.asking in ("list", "item", "sure", "offer"):
        return _about_items(listing, state)
    if state.asking == "same" and mode:
        players = "one player" if state.players == mode.seats[:1] else listed(state.players)
        line = "same" if len(modes) > 1 else "same-simply"
        return say(line, players=players, cards=say(state.cards)[0].text, mode=mode.phrasing.label)
    if state.asking == "players" and mode and (state.volunteer or len(mode.seats) > 1):
        return say("players-medium" if state.volunteer else "players-several")
    if state.asking == "cards" and mode and mode.asks:
        return say("asks", question=mode.asks)
    offered = [option.examples[0] for option in options.answers(listing, state) if option.examples]
    return say(state.asking, options=listed(offered[:_MOST_OPTIONS_READ], "or"))


def _about_items(listing: Listing, state: MenuState) -> tuple[Cue, ...]:
    """Return the latest part of a list, or the question about one item."""
    left = len(state.shown) - state.read
    if state.asking == "list":
        start = (state.read - 1) // items.AT_ONCE * items.AT_ONCE
        cues: tuple[Cue, ...] = ()
        for number, item in list(enumerate(finding.shown(listing, state), 1))[start : state.read]:
            cues += items.say("numbered", number=number_name(number), item=items.described(item))
        cues += items.say("more", count=number_name(left)) if left else ()
        return cues + items.say(f"which-to-{state.action}" if state.action else "which")
    item = listing.by_key[state.chosen]
    if state.asking == "sure":
        return items.delete_question(item)
    if state.asking == "offer":
        older = items.say("older", count=number_name(left)) if left else ()
        return items.say("unfinished", item=items.described(item)) + older + items.say("offer")
    return items.say("item", item=items.described(item, fully=True)) + items.say("what-with-it")


def answer(listing: Listing, state: MenuState, query: Move) -> tuple[Cue, ...]:
    if query.intent == "where":
        return say("where")
    if query.intent in ("about", "how-many", "explain"):
        about = listing.all[str(query.slots.get("id", state.game))]
        return _describe(about, state, query.intent) + prompt(listing, state)
    cues = say("how")
    for about in listing.games.values():
        cues += say("about", title=about.title, teaser=about.teaser)
    return cues + prompt(listing, state) if query.intent == "how" else cues


def _describe(about: About, state: MenuState, intent: str) -> tuple[Cue, ...]:
    """Say what a game's modes are, how many can play it, or what it is about."""
    modes = [about.modes[state.mode]] if intent == "how-many" and state.mode else about.modes.values()
    if intent == "explain":
        return tuple(cue for mode in modes if mode.tells for cue in say("as-written", text=mode.tells))
    least, most = min(len(mode.seats) for mode in modes), max(mode.most for mode in modes)
    players = say("for-one" if most == 1 else "for-some", least=number_name(least), most=number_name(most))
    return say("about", title=about.title, teaser=about.teaser) + players if intent == "about" else players
