"""What can be said at each moment of a seance, with an example of each legal move."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.cues import Mood
from companion.core.moves import Expectation, Move, Option, Standing, Timer
from companion.gamekit.options import OptionBuilder, Slots
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.prompts import asked, prompt
from companion.games.phasmagraph.slots import questions
from companion.games.phasmagraph.state import Deck, Draft, Phase, Sitter, State
from companion.games.phasmagraph.turn import Turn
from companion.kit.cards import DECK, card_name
from companion.rulebook.lines import fill

_SECONDS_FOR_A_WORD = 5.0
"""A word may follow its card after this much silence."""
_SECONDS_FOR_THE_SUBJECT = 30.0
_SECONDS_FOR_A_PLAYER = 25.0
"""After this long the companion, as a spirit, lays the card or gives the answer that no player has."""
_QUERIES = (
    *("turn", "count", "hand", "laid", "shown", "pairs", "aim", "roles", "length", "thinking"),
    *("known/round", "stuck/word", "known/whole", "count/own", "count/mine", "rounds"),
)
_CARD_ANSWERS = ("answer/cards", "answer/shade")
_FOR_THOSE_ASKED = ("call", "message", "ask", "decline", "answer")
_CALLS = frozenset(
    (
        *("turn.first-card", "turn.second-card", "turn.opening", "turn.next", "turn.anyone", "turn.only"),
        *("turn.face-down", "turn.look", "turn.go-ahead", "turn.word"),
        *("teach.word", "teach.dealt-word", "teach.colour"),
    )
)
_FIXED_SLOTS: dict[str, Slots] = {
    "known/whole": {"whole": True},
    "count/own": {"own": True},
    "answer/offer": {"offer": True},
    "count/mine": {"mine": True},
    "volunteer/rather": {"instead": True},
    "lapse/another": {"another": True},
    "spelling/on": {"on": True},
    "spelling/off": {"on": False},
}


def expectation(turn: Turn) -> Expectation:
    state, book = turn.state, turn.book
    build = OptionBuilder(book.sentences, _FIXED_SLOTS, costly=("leave", "goodbye", "private"))
    queries = tuple(map(build.query, _QUERIES))
    names = tuple(sitter.name for sitter in state.people)
    lists = {**book.lists, "seat": names, "seats": tuple(f"{name}'s" for name in names)}
    if state.phase == Phase.ENDED:
        return Expectation(queries, lists=lists)
    due = _questioning(turn, build) if rules.is_questioning(state) else _ritual(turn, build)
    options = (*queries, *(_on_its_phones(state, option) for option in due), *_at_any_time(state, build))
    mood = Mood("seance", min(0.4, 0.05 * len(state.this_round)))
    return Expectation(
        options,
        prompt(turn),
        lists,
        timer=_timer(state),
        mood=mood,
        aliases=book.aliases,
        calls=_CALLS,
        asked=asked(state),
    )


def _on_its_phones(state: State, option: Option) -> Option:
    """Return a listed option with the players whose move it is, if it is not everybody's."""
    if option.move.intent == "finish":
        return replace(option, phones=tuple(filter(None, (state.medium, state.subject))))
    if option.examples and option.move.intent in _FOR_THOSE_ASKED and not option.move.seat:
        return replace(option, phones=asked(state) or None)
    return option


def _ritual(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the moves from the start of a round to its second face-down card."""
    state, phase = turn.state, turn.state.phase
    between, laying = phase == Phase.BETWEEN, phase in (Phase.FIRST_CARD, Phase.SECOND_CARD)

    def only_if(due: bool, option: Option) -> Option:
        return option if due else replace(option.unlisted(), standing=Standing.NOT_NOW)

    yield only_if(between, build.listed("begin/round", [_example(turn, "begin", 1 if state.alone else 0)]))
    if state.alone and state.round > 1 and phase in (Phase.BETWEEN, Phase.CALL):
        yield build.unlisted("call-back")
    call = build.listed("call/spirits")
    yield call.unlisted() if between or phase == Phase.CHOOSING else only_if(phase == Phase.CALL, call)
    yield only_if(phase == Phase.MESSAGE, build.listed("message/ask"))
    layers = rules.may_lay(state) if laying else []
    if phase == Phase.MESSAGE:
        yield build.unlisted("lay/card", Standing.ALWAYS)
    else:
        lay = build.listed("lay/card", [_example(turn, "lay", name=name) for name in state.without_companion(layers)])
        yield only_if(laying or (between and state.setup.mode == "companion-medium"), lay)
    if laying:
        yield build.unlisted("lay/name", bare=True)
    if state.companion in layers:
        yield build.listed("spirit/answer")
    if phase == Phase.CHOOSING:
        yield build.listed("highest/card", [_example(turn, "highest", name=name) for name in rules.may_lead(state)])
        yield from map(build.unlisted, ("claim", "compare/best", "volunteer/now"))
    yield build.unlisted("ask/too-early", Standing.ALWAYS)
    if phase == Phase.FIRST_CARD and not state.companion_leads:
        # A Medium who calls again is only told what is awaited.
        yield replace(build.query("call/spirits"), move=Move("prompt"))
    if not between:
        yield build.query("prompt/ready")
    yield from (build.unlisted(id, Standing.NOT_NOW) for id in _CARD_ANSWERS)


def _questioning(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the moves of a round whose two opening cards have been laid."""
    state, asking, topics = turn.state, turn.state.phase == Phase.ASKING, questions.topics(turn.book)
    standing = Standing.ASKED if asking else Standing.ALWAYS
    examples = [_example(turn, "ask", len(state.this_round))] if asking else []
    yield build.unlisted("ask/reported", standing, topics=topics)
    yield build.listed("ask/question", examples, standing=standing, topics=topics, verbatim=True)
    if asking:
        if state.companion_leads or state.alone:
            yield from (build.unlisted(id, Standing.NOT_NOW) for id in _CARD_ANSWERS)
        else:
            # The microphone may have missed a human Medium's question.
            yield from map(build.unlisted, (*_CARD_ANSWERS, "answer/player"))
        yield build.unlisted("ask-for-us/lend", Standing.ALWAYS)
    else:
        yield from _rest_of_answer(turn, build, state.held) if state.held else _answers(turn, build)
        if rules.spirit_may_answer(state):
            yield build.listed("spirit/answer")
        yield from (build.listed("lapse"), build.query("prompt/again"))
        if state.open_question.line:
            yield from (build.unlisted("lapse/another"), build.query("premise/doubt"))
        else:
            yield replace(build.unlisted("lapse/another"), move=Move("lapse"))
    answered_from_hand = len(state.this_round) > 2 and state.answers[-1].by != state.companion
    if answered_from_hand and not state.held and not state.holding("virtual"):
        yield build.unlisted("not-theirs/last")
    if asking and state.companion_leads and not state.face_down:
        # After the last invitation, to decline is to end the round.
        yield replace(build.listed("decline"), move=Move("finish" if state.inquiry.closing else "decline"))
        yield build.query("prompt", Standing.ASKED, bare=True)
    yield build.listed("finish") if asking and not state.face_down else build.unlisted("finish")


def _answers(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the move `answer`, in each way that it can be begun. No public example names a virtual card."""
    state = turn.state
    real, virtual = _answerers(state, "real"), _answerers(state, "virtual")
    shown = {card for answer in state.this_round for card in answer.cards}
    unseen = [card for card in DECK[4:] + DECK[:4] if card not in shown]  # The five of spades comes first.
    with_words = [_play_example(turn, "word", card, name=sitter.name) for sitter in real for card in unseen[:1]]
    colours = ("red", "black") if _takes_a_colour(state) else ()
    with_colours = [_example(turn, "colour", name=sitter.name, colour=colour) for sitter in real for colour in colours]
    turning_up = [_example(turn, "turn-up", name=sitter.name) for sitter in virtual if colours and state.face_down]
    yield build.listed("answer/cards", with_words)
    yield build.listed("answer/shade", with_colours)
    yield build.listed("answer/player", turning_up)
    yield from (build.unlisted("answer/piece"), build.unlisted("answer/offer", bare=True))
    for sitter in virtual:
        yield build.listed("answer/secret", _secret_examples(turn, sitter), seat=sitter.name)


def _rest_of_answer(turn: Turn, build: OptionBuilder, held: Draft) -> Iterator[Option]:
    """Yield the word or the name that a held answer lacks, and the ways of changing that answer."""
    state = turn.state
    if held.lacks_a_word:
        letters = rules.letters_for(held.cards)
        yield build.listed("answer/word", [word for word in turn.book.examples["words"] if len(word) == letters > 1])
    else:
        if held.turned:
            able = _answerers(state, "virtual") if _takes_a_colour(state) else []
        else:
            # To name a virtual hand that holds the cards would give it away.
            able = [sitter for sitter in _answerers(state, "real") if len(sitter.hand) >= len(held.cards)]
        yield build.listed("answer/whose", [sitter.name for sitter in able], bare=True, claims="seat")
    yield from map(build.unlisted, (*_CARD_ANSWERS, "answer/player", "answer/piece"))


def _at_any_time(state: State, build: OptionBuilder) -> Iterator[Option]:
    standing = Standing.ASKED if rules.is_between_rounds(state) else Standing.ALWAYS
    yield from (build.unlisted("volunteer", standing), build.unlisted("join"), build.unlisted("leave", standing))
    yield (
        build.listed("goodbye/table") if state.phase == Phase.BETWEEN else build.unlisted("goodbye/table", for_all=True)
    )
    yield from (build.unlisted(id, Standing.ALWAYS) for id in ("sort", "volunteer/rather"))
    if not state.alone and state.holding("virtual"):
        yield build.query("private", acts=True)
    if state.phase == Phase.BETWEEN and state.alone:
        yield build.unlisted("goodbye/no")
    yield build.unlisted("spelling/on" if state.unspelled else "spelling/off", Standing.ALWAYS)
    yield build.unlisted("goodbye/stop", Standing.ALWAYS)


def _answerers(state: State, deck: Deck) -> list[Sitter]:
    names = rules.may_answer(state, state.open_question.asker)
    return [sitter for sitter in state.holding(deck) if sitter.name in names]


def _takes_a_colour(state: State) -> bool:
    """Return whether a colour alone would answer the open question."""
    colours = [state.colours.get(word) for word in state.open_question.pair]
    return not colours or set(colours) == {"black", "red"} or (bool(state.open_question.line) and not any(colours))


def _example(turn: Turn, id: str, index: int = 0, /, **slots: object) -> str:
    examples = turn.book.examples[id]
    return fill(examples[index % len(examples)], slots)


def _play_example(turn: Turn, id: str, card: str, **slots: object) -> str:
    """Return an example that plays this card with a word of its length."""
    word = _example(turn, "words", rules.letters_for([card]) - 1)
    return _example(turn, id, card=card_name(card), word=word, **slots)


def _secret_examples(turn: Turn, sitter: Sitter) -> Iterator[str]:
    """Yield a detailed answer and a simple one for each virtual card that a player could play."""
    state = turn.state
    for card in [laid.card for laid in state.face_down[:1]] or sitter.hand:
        yield _play_example(turn, "secret", card)
        words = (*state.open_question.pair, *state.colours)
        word = next(word for word in words if state.colours.get(word) == rules.colour_of(card))
        yield _example(turn, "secret", card=card_name(card), word=word)


def _timer(state: State) -> Timer | None:
    """Return the move that a silence makes. A timer starts again whenever its id changes."""
    moment = f"{state.round}.{len(state.answers)}.{len(state.inquiry.questions)}"
    if state.held:
        waiting = state.held.lacks_a_word and not state.nudged
        return Timer(f"word {state.held.cards}", _SECONDS_FOR_A_WORD, Move("no-word-came")) if waiting else None
    if state.phase == Phase.ASKING and state.companion_leads and not (state.face_down or state.alone):
        return Timer(f"subject {moment}", _SECONDS_FOR_THE_SUBJECT, Move("decline"))
    spirit_may_lay = state.phase == Phase.SECOND_CARD and state.companion in rules.may_lay(state)
    if spirit_may_lay or rules.spirit_may_answer(state):
        return Timer(f"spirit {moment} {state.question}", _SECONDS_FOR_A_PLAYER, Move("spirit"))
    return None
