"""For a player who is lost."""

from companion.core.game import HOW_TO_PLAY, RECAP
from companion.core.moves import Move, Option, Standing
from companion.kit.text.english import listed
from companion.rulebook.common import common_book
from companion.session.conversation import Conversation
from companion.session.wording import Cues

_MOST_EXAMPLES = 8
_MOST_KINDS = 5
_CHIEF_COMMANDS = ("repeat", "hush", "where", "rules", "undo", "pause", "x-card", "settings", "keys", "quit")


def options(talk: Conversation, move: Move) -> Cues:
    """An option that stands for very many moves, such as naming a card, gives just one example."""
    say = talk.thread(move.seat).say
    focus = talk.focus_of(move.seat)
    offered = [option for option in focus.grammar.options if option.examples]
    asked = [option for option in offered if option.move.seat in (None, move.seat) and option is not focus.story]
    examples = [text for option in asked for text in option.examples]
    if not examples:
        return talk.prompt(move.seat)
    endless = len(examples) > _MOST_EXAMPLES
    if endless:
        examples = [option.examples[0] for option in asked]
    if endless and len(examples) > _MOST_KINDS:
        examples = list({option.move.intent: option.examples[0] for option in reversed(asked)}.values())[::-1]
        examples = examples[:_MOST_KINDS]
    offer = say(
        "options-like" if endless else "options", options=listed([text.rstrip(".?!") for text in examples], "or")
    )
    return (
        (talk.prompt(move.seat) if endless or asked != offered else ())
        + offer
        + (() if talk.settings.now.brief else say("options-more"))
    )


def commands(talk: Conversation, move: Move) -> Cues:
    own = [option.phrasing.label for option in talk.play.now.expectation.options if _is_plain_command(option)]
    chief = [common_book().commands[intent].label for intent in _CHIEF_COMMANDS]
    own = [label.replace("{number}", "a number") for label in dict.fromkeys(own)][:_MOST_EXAMPLES]
    return talk.say("commands", commands=listed(chief, "or")) + (
        talk.say("own-commands", commands=listed(own, "or")) if own else ()
    )


def _is_plain_command(option: Option) -> bool:
    label = option.phrasing.label
    wordy = "{" not in label or label.endswith("to {number}")
    return option.standing == Standing.ALWAYS and wordy and not option.phrasing.key and option.move.seat is None


def keys(talk: Conversation, move: Move) -> Cues:
    return talk.say("keys")


def where(talk: Conversation, move: Move) -> Cues:
    return talk.ask(Move(RECAP.intent, seat=move.seat)) + talk.prompt(move.seat)


def rules(talk: Conversation, move: Move) -> Cues:
    return talk.ask(HOW_TO_PLAY) + talk.prompt(move.seat)


def faq(talk: Conversation, move: Move) -> Cues:
    """The prompt is not said again: the player has not lost their place."""
    answers = {**common_book().help, **talk.play.game.about.help}
    return talk.thread(move.seat).say("help", answer=answers[str(move.slots["topic"])].say)


def noted(talk: Conversation, move: Move) -> Cues:
    """Answer thanks with the open question, if there is one."""
    return talk.prompt(move.seat) or talk.thread(move.seat).say("noted")


COMMANDS = {
    "faq": faq,
    "options": options,
    "commands": commands,
    "keys": keys,
    "where": where,
    "rules": rules,
    "noted": noted,
}
