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
from companion.session.safety.strike_plan import StrikePlan, plan_strike
from companion.session.wording import Cues, Wording
from companion.storage.strikes import Strike

_TOGETHER = 4.0
"""Another press within so many seconds, with no move between, is the same X card."""
_MOST_LISTED = 6


def x_card(conversation: Conversation, move: Move) -> Cues:
    """Strike what the table has just heard, and go on. Nothing in the answer depends on who played the card."""
    if conversation.attention.now - conversation.x_carded_at <= _TOGETHER:
        return conversation.say("x-card-gone") + (
            () if conversation.ended else conversation.table.last.cues or conversation.prompt()
        )
    # An ending is still in the air, and on the page, when the menu has taken over.
    game = conversation.previous or conversation
    plan = plan_strike(game)
    if plan is None:
        return conversation.say("x-card-nothing") + conversation.prompt()
    onward = _strike(game, plan)
    conversation.erased, conversation.x_carded_at = plan.erasure, conversation.attention.now
    conversation.table.question, conversation.table.last = None, Passage()
    conversation.refocus()
    if conversation.ended and plan.line == "x-card":
        return conversation.say("x-card-gone")
    onward = (
        conversation.screened(onward if game is conversation else ())
        or conversation.prompt()
        or options(conversation, Move("options"))
    )
    conversation.note_narration(onward)
    return conversation.say(plan.line) + onward


def _strike(conversation: Conversation, plan: StrikePlan) -> Cues:
    """Carry out the plan, rule out the themes of what it strikes, and return how the game goes on."""
    themes = sorted({tag for cue in plan.erasure.cues for tag in cue.tags})
    new = tuple(theme for theme in themes if theme not in conversation.settings.now.ruled_out)
    strike = Strike(conversation.play.game.id, tuple(themes), new, datetime.now().isoformat(" ", "minutes"))
    conversation.play.strike(plan.onward, strike, plan.sentences, plan.erasure, plan.for_good)
    conversation.forget(plan.erasure, plan.exchanges)
    # The themes hold for the evening even if they cannot be saved, and the X card is no moment for an error.
    with suppress(CompanionError):
        conversation.settings.set_themes(new, "rule-out")
    return conversation.play.now.cues


def struck(conversation: Conversation, move: Move) -> Cues:
    """List the latest X cards by number and theme, and never by their words."""
    say, strikes = conversation.thread(move.seat).say, (conversation.previous or conversation).play.strikes()
    if not strikes:
        return say("nothing-struck" if conversation.seats else "struck-elsewhere")
    items = [_described(say, number, strike) for number, strike in enumerate(strikes, 1)][-_MOST_LISTED:]
    return say("struck", count=number_name(len(strikes)), strikes=" ".join(items))


def _described(say: Wording, number: int, strike: Strike) -> str:
    themes = listed(strike.themes) or say("no-theme")[0].text
    return say("strike" if strike.lines else "strike-words", number=number_name(number), themes=themes)[0].text


def restore(conversation: Conversation, move: Move) -> Cues:
    """Lift some X cards. If the last was only just played, all that it took is put back too."""
    game = conversation.previous or conversation
    strikes = game.play.strikes()
    chosen = _chosen(strikes, move)
    if not chosen:
        preface = conversation.say("no-such-strike") if strikes else ()
        raise Refusal(preface + struck(conversation, move))
    whole = strikes[-1] in chosen and game.play.take_back_strike()
    game.play.lift(chosen)
    conversation.settings.set_themes([theme for strike in chosen for theme in strike.ruled_out], "allow")
    conversation.table.last = Passage()
    return conversation.say("restored" if whole else "restored-lines") + conversation.prompt()


def _chosen(strikes: Sequence[Strike], move: Move) -> list[Strike]:
    """Return the X cards that the move names: by number, by theme, all of them, or else the last."""
    if "number" in move.slots:
        return [strike for number, strike in enumerate(strikes, 1) if number == move.slots["number"]]
    if "theme" in move.slots:
        return [one for one in strikes if move.slots["theme"] in one.themes]
    return list(strikes if move.intent == "restore-all" else strikes[-1:])


COMMANDS = {"x-card": x_card, "struck": struck, "restore": restore, "restore-theme": restore, "restore-all": restore}
