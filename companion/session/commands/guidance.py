"""Commands for a player who is lost: what can be said, where things stand, and how to play."""

from collections.abc import Sequence

from companion.core.game import HOW_TO_PLAY, RECAP
from companion.core.moves import Move, Option, Standing
from companion.kit.text.english import listed
from companion.rulebook.common import common_book
from companion.session.common_options import help_entries
from companion.session.conversation import Conversation
from companion.session.wording import Cues

_MOST_EXAMPLES = 8
_MOST_KINDS = 5
_CHIEF_COMMANDS = (
    "repeat",
    "hush",
    "where",
    "rules",
    "undo",
    "pause",
    "x-card",
    "settings",
    "keys",
    "saved-games",
    "quit",
)


def options(conversation: Conversation, move: Move) -> Cues:
    """List the moves on offer. If they are very many, as when any card may be named, give a few examples."""
    say, focus = conversation.thread(move.seat).say, conversation.focus_of(move.seat)
    offered = [option for option in focus.grammar.options if option.examples]
    sayable = [option for option in offered if option.move.seat in (None, move.seat) and option is not focus.story]
    examples = [text for option in sayable for text in option.examples]
    if not examples:
        return conversation.prompt(move.seat)
    too_many = len(examples) > _MOST_EXAMPLES
    if too_many:
        examples = _a_few_examples(sayable)
    spoken = listed([text.rstrip(".?!") for text in examples], "or")
    cues = say("options-like" if too_many else "options", options=spoken)
    if too_many or sayable != offered:
        cues = conversation.prompt(move.seat) + cues
    return cues if conversation.settings.now.brief else cues + say("options-more")


def _a_few_examples(offered: Sequence[Option]) -> list[str]:
    """Return one example for each option, or if those are still too many, one for each of a few intents."""
    if len(offered) <= _MOST_KINDS:
        return [option.examples[0] for option in offered]
    # An intent has its first option's example, in its last option's place.
    by_intent = {option.move.intent: option.examples[0] for option in reversed(offered)}
    return list(reversed(by_intent.values()))[:_MOST_KINDS]


def commands(conversation: Conversation, move: Move) -> Cues:
    """List the chief common commands, and then the game's own."""
    chief = [common_book().commands[intent].label for intent in _CHIEF_COMMANDS]
    labels = (one.phrasing.label for one in conversation.play.now.expectation.options if _is_plain_command(one))
    own = [label.replace("{number}", "a number") for label in dict.fromkeys(labels)][:_MOST_EXAMPLES]
    cues = conversation.say("commands", commands=listed(chief, "or"))
    if len(conversation.seats) > 1:
        cues += conversation.say("voice-commands")
    if own:
        cues += conversation.say("own-commands", commands=listed(own, "or"))
    return cues


def _is_plain_command(option: Option) -> bool:
    """Return whether anybody may say the option at any time, and its label can be read out as it stands."""
    label = option.phrasing.label
    readable = "{" not in label or label.endswith("to {number}")
    return option.standing == Standing.ALWAYS and readable and not option.phrasing.key and option.move.seat is None


def keys(conversation: Conversation, move: Move) -> Cues:
    return conversation.say("keys")


def where(conversation: Conversation, move: Move) -> Cues:
    return conversation.ask(Move(RECAP.intent, seat=move.seat, player=move.player)) + conversation.prompt(move.seat)


def rules(conversation: Conversation, move: Move) -> Cues:
    return conversation.ask(HOW_TO_PLAY) + conversation.prompt(move.seat)


def faq(conversation: Conversation, move: Move) -> Cues:
    """Answer a question about the rules. The prompt is not said again, since the player has not lost their place."""
    entry = help_entries(conversation.play.game.about.help)[str(move.slots["topic"])]
    return conversation.thread(move.seat).say("help", answer=entry.say)


def noted(conversation: Conversation, move: Move) -> Cues:
    """Answer thanks with the open question, if there is one."""
    return conversation.prompt(move.seat) or conversation.thread(move.seat).say("noted")


COMMANDS = {
    "faq": faq,
    "options": options,
    "commands": commands,
    "keys": keys,
    "where": where,
    "rules": rules,
    "noted": noted,
}
