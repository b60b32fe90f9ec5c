"""The X card, and listing and restoring what it has struck."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from companion.core.errors import CompanionError
from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.english import listed, number_name
from companion.session.commands.guidance import options
from companion.session.conversation import Conversation
from companion.session.passage import Passage
from companion.session.safety import strike_plan
from companion.session.wording import Cues
from companion.storage.strikes import Strike

TOGETHER = 4.0
"""Seconds within which another press, with no move between, is the same X card."""
_MOST_LISTED = 6


def x_card(talk: Conversation, move: Move) -> Cues:
    """Nothing in the answer depends on who played it."""
    if talk.attention.now - talk.x_carded_at <= TOGETHER:
        return talk.say("x-card-gone") + (() if talk.ended else talk.table.last.cues or talk.prompt())
    # An ending is still in the air, and on the page, when the menu has taken over.
    game = talk.previous or talk
    plan = strike_plan.plan(game)
    if plan is None:
        return talk.say("x-card-nothing") + talk.prompt()
    onward = _strike(game, plan)
    talk.erased, talk.x_carded_at = plan.erasure, talk.attention.now
    talk.table.question, talk.table.last = None, Passage()
    talk.refocus()
    if talk.ended and plan.line == "x-card":
        return talk.say("x-card-gone")
    onward = talk.screened(onward if game is talk else ()) or talk.prompt() or options(talk, Move("options"))
    talk.moved_on(onward)
    return talk.say(plan.line) + onward


def _strike(talk: Conversation, plan: strike_plan.Plan) -> Cues:
    themes = sorted({tag for cue in plan.erasure.cues for tag in cue.tags})
    new = tuple(theme for theme in themes if theme not in talk.settings.now.ruled_out)
    strike = Strike(talk.play.game.id, tuple(themes), new, datetime.now().isoformat(" ", "minutes"))
    talk.play.strike(plan.onward, strike, plan.sentences, plan.erasure, plan.for_good)
    talk.forget(plan.erasure, plan.exchanges)
    # The themes hold for the evening even if they cannot be saved, and the X card is no moment for an error.
    with suppress(CompanionError):
        talk.settings.set_themes(new, "rule-out")
    return talk.play.now.cues


def struck(talk: Conversation, move: Move) -> Cues:
    say, strikes = talk.thread(move.seat).say, (talk.previous or talk).play.strikes()
    if not strikes:
        return say("nothing-struck" if talk.seats else "struck-elsewhere")
    items = [
        say(
            "strike" if strike.lines else "strike-words",
            number=number_name(number),
            themes=listed(strike.themes) or say("no-theme")[0].text,
        )[0].text
        for number, strike in list(enumerate(strikes, 1))[-_MOST_LISTED:]
    ]
    return say("struck", count=number_name(len(strikes)), strikes=" ".join(items))


def restore(talk: Conversation, move: Move) -> Cues:
    game = talk.previous or talk
    strikes = game.play.strikes()
    chosen = _chosen(talk, strikes, move)
    if not chosen:
        raise Refusal(talk.say("no-such-strike") * bool(strikes) + struck(talk, move))
    whole = strikes[-1] in chosen and game.play.take_back_strike()
    game.play.lift(chosen)
    talk.settings.set_themes([theme for strike in chosen for theme in strike.ruled_out], "allow")
    talk.table.last = Passage()
    return talk.say("restored" if whole else "restored-lines") + talk.prompt()


def _chosen(talk: Conversation, strikes: Sequence[Strike], move: Move) -> list[Strike]:
    if "number" in move.slots:
        return [strike for number, strike in enumerate(strikes, 1) if number == move.slots["number"]]
    if "theme" in move.slots:
        return [one for one in strikes if move.slots["theme"] in one.themes]
    return list(strikes if move.intent == "restore-all" else strikes[-1:])


COMMANDS = {"x-card": x_card, "struck": struck} | dict.fromkeys(("restore", "restore-theme", "restore-all"), restore)
