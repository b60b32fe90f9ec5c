"""What can be said at each moment of a seance."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from companion.core.cues import Mood
from companion.core.moves import Expectation, Move, Option, Standing, Timer, Value
from companion.games.phasmagraph import questions, rules
from companion.games.phasmagraph.narration import Narration
from companion.games.phasmagraph.state import Phase, Sitter
from companion.kit.cards import DECK, card_name
from companion.rulebook.lines import fill

SOUNDSCAPE = "seance"
FOR_A_WORD = 5.0
"""Seconds of silence in which a word may follow its card."""
FOR_THE_SUBJECT = 30.0
FOR_A_PLAYER = 25.0
"""Before the companion, as a spirit, does what no player has."""
_QUERIES = ("turn", "count", "hand", "laid", "shown", "pairs", "aim", "roles", "length", "thinking")
_MORE_QUERIES = ("known/round", "stuck/word", "known/whole", "count/own", "rounds")
_PLAYS = ("answer/cards", "answer/shade")
_CALLS = frozenset(
    (
        *("turn.first-card", "turn.second-card", "turn.opening", "turn.next"),
        *("turn.anyone", "turn.only", "turn.face-down", "turn.look", "turn.go-ahead", "turn.word"),
        *("teach.word", "teach.dealt-word", "teach.colour"),
    )
)
_FIXED_SLOTS: dict[str, dict[str, Value]] = {
    "known/whole": {"whole": True},
    "count/own": {"own": True},
    "volunteer/rather": {"instead": True},
    "lapse/another": {"another": True},
    "spelling/on": {"on": True},
    "spelling/off": {"on": False},
}


class Options:
    def __init__(self, narration: Narration) -> None:
        self._narration, self._book, self._state = narration, narration.book, narration.state

    def expectation(self) -> Expectation:
        state = self._state
        options = [self._option(id, Standing.ALWAYS, query=True) for id in (*_QUERIES, *_MORE_QUERIES)]
        names = tuple(sitter.name for sitter in state.people)
        lists = {**self._book.lists, "seat": names, "seats": tuple(f"{name}'s" for name in names)}
        if state.phase == Phase.ENDED:
            return Expectation(tuple(options), lists=lists)
        questioning = state.phase in (Phase.ASKING, Phase.ANSWERING)
        options += [*(self._questions() if questioning else self._ritual()), *self._company()]
        mood = Mood(SOUNDSCAPE, min(0.4, 0.05 * len(state.this_round)))
        prompt, timer, aliases = self._narration.prompt(), self._timer(), self._book.aliases
        return Expectation(tuple(options), prompt, lists, timer=timer, mood=mood, aliases=aliases, calls=_CALLS)

    def _option(
        self,
        id: str,
        standing: Standing = Standing.ASKED,
        examples: Iterable[str] = (),
        seat: str | None = None,
        **how: Any,
    ) -> Option:
        move = Move(id.partition("/")[0], _FIXED_SLOTS.get(id, {}), seat)
        offered = tuple(examples) if standing == Standing.ASKED else ()
        return Option(move, self._book.sentences[id], standing, offered, **how)

    def _when(self, asked: bool, id: str, examples: Iterable[str] | None = None, **how: Any) -> Option:
        examples = [self._book.sentences[id].label] if examples is None else examples
        return self._option(id, Standing.ASKED if asked else Standing.NOT_NOW, examples, **how)

    def _example(self, id: str, turn: int = 0, **slots: object) -> str:
        examples = self._book.examples[id]
        return fill(examples[turn % len(examples)], slots)

    def _ritual(self) -> Iterator[Option]:
        state, phase = self._state, self._state.phase
        between, laying = phase == Phase.BETWEEN, phase in (Phase.FIRST_CARD, Phase.SECOND_CARD)
        label = self._book.sentences["call/spirits"].label
        yield self._when(between, "begin/round", [self._example("begin", state.alone)])
        yield self._when(
            between or phase in (Phase.CHOOSING, Phase.CALL), "call/spirits", [label] * (phase == Phase.CALL)
        )
        yield self._when(phase == Phase.MESSAGE, "message/ask")
        layers = rules.may_lay(state) if laying else []
        examples = [self._example("lay", name=name) for name in layers if name != state.companion]
        may_lay = laying or (between and state.setup.mode == "companion-medium")
        yield (
            self._option("lay/card", Standing.ALWAYS)
            if phase == Phase.MESSAGE
            else self._when(may_lay, "lay/card", examples)
        )
        if laying:
            yield self._option("lay/name", bare=True)
        if state.companion in layers:
            yield self._when(True, "spirit/answer")
        if phase == Phase.CHOOSING:
            yield self._option(
                "highest/card", examples=[self._example("highest", name=n) for n in rules.may_lead(state)]
            )
            yield from (self._option(id) for id in ("claim", "compare/best", "volunteer/now"))
        yield self._option("ask/too-early", Standing.ALWAYS)
        if phase == Phase.FIRST_CARD and not state.companion_leads:
            yield Option(Move("prompt"), self._book.sentences["call/spirits"], Standing.ALWAYS, query=True)
        if not between:
            yield self._option("prompt/ready", Standing.ALWAYS, query=True)
        yield from (self._option(id, Standing.NOT_NOW) for id in _PLAYS)

    def _asks(self) -> Iterator[Option]:
        """Yield the one move `ask`, as the bare question and as one that comes after other words."""
        state, topics = self._state, questions.topics(self._book)
        standing = Standing.ASKED if state.phase == Phase.ASKING else Standing.ALWAYS
        example = self._example("ask", len(state.this_round))
        yield self._option("ask/reported", standing, topics=topics)
        yield self._option("ask/question", standing, [example], topics=topics, verbatim=True)

    def _answers(self) -> Iterator[Option]:
        """Yield the one move `answer`, in each way that it can be said now."""
        state, held = self._state, self._state.held
        if state.phase == Phase.ASKING:
            # The microphone may have missed a human Medium's question.
            unheard = not (state.companion_leads or state.alone)
            yield from (self._option(id, Standing.ASKED if unheard else Standing.NOT_NOW) for id in _PLAYS)
            yield from [self._option("answer/player")] * unheard
            return
        if held and held.lacks_a_word:
            yield self._option("answer/word", examples=self._words_for(held.cards))
        elif held:
            yield self._option("answer/whose", examples=self._those_who_could(), bare=True)
        yield self._option("answer/cards", examples=() if held else self._open_answers())
        yield self._option("answer/shade", examples=() if held else self._colours())
        yield self._option("answer/player", examples=() if held else self._turning_up())
        yield self._option("answer/piece")
        for sitter in (sitter for sitter in self._answerers() if sitter.deck == "virtual" and not held):
            yield self._option("answer/secret", examples=self._secret_answers(sitter), seat=sitter.name)

    def _questions(self) -> Iterator[Option]:
        state, held = self._state, self._state.held
        asking = state.phase == Phase.ASKING
        invited = asking and state.companion_leads and not state.face_down
        yield from (*self._asks(), *self._answers())
        if asking:
            yield self._option("ask-for-us/lend", Standing.ALWAYS)
        if self._narration.spirit_may_answer():
            yield self._when(True, "spirit/answer")
        if not asking:
            yield from (self._when(True, "lapse"), self._option("prompt/again", Standing.ALWAYS, query=True))
        if state.question and state.question.line:
            yield from (self._option("lapse/another"), self._option("premise/doubt", Standing.ALWAYS, query=True))
        elif state.question:
            yield replace(self._option("lapse/another"), move=Move("lapse"))
        real = all(sitter.deck == "real" for sitter in state.people)
        if real and not held and len(state.this_round) > 2 and state.answers[-1].by != state.companion:
            yield self._option("not-theirs/last")
        if invited:
            decline = self._when(True, "decline")
            # After the last invitation, to decline is to end the round.
            yield replace(decline, move=Move("finish")) if state.inquiry.closing else decline
            yield self._option("prompt", query=True, bare=True)
        yield self._when(True, "finish", None if asking and not state.face_down else ())

    def _company(self) -> Iterator[Option]:
        state = self._state
        standing = Standing.ASKED if rules.is_between_rounds(state) else Standing.ALWAYS
        yield from (self._option("volunteer", standing), self._option("join"))
        yield self._option("leave", standing, costly=True)
        label = self._book.sentences["goodbye/table"].label
        yield self._option("goodbye/table", examples=[label] * (state.phase == Phase.BETWEEN), costly=True)
        yield from (self._option(id, Standing.ALWAYS) for id in ("sort", "volunteer/rather"))
        if not state.alone and any(sitter.deck == "virtual" for sitter in state.people):
            yield self._option("private", Standing.ALWAYS, query=True, acts=True, costly=True)
        if state.phase == Phase.BETWEEN and state.alone:
            yield self._option("goodbye/no", costly=True)
        yield self._option("spelling/on" if state.unspelled else "spelling/off", Standing.ALWAYS)
        yield self._option("goodbye/stop", Standing.ALWAYS, costly=True)

    def _answerers(self) -> list[Sitter]:
        state = self._state
        names = rules.may_answer(state, state.question.asker if state.question else None)
        return [sitter for sitter in state.people if sitter.name in names]

    def _those_who_could(self) -> list[str]:
        """Among real hands. To name a virtual one would give it away."""
        held = self._state.held
        assert held
        if held.turned:
            return [s.name for s in self._answerers() if s.deck == "virtual" and self._takes_a_colour()]
        return [s.name for s in self._answerers() if s.deck == "real" and len(s.hand) >= len(held.cards)]

    def _takes_a_colour(self) -> bool:
        question, colours = self._state.question, self._state.colours
        assert question
        taken = [colours.get(word) for word in question.pair]
        return not taken or set(taken) == {"black", "red"} or (bool(question.line) and not any(taken))

    def _word_for(self, card: str) -> str:
        return self._example("words", rules.letters_for([card]) - 1)

    def _words_for(self, cards: tuple[str, ...]) -> list[str]:
        return [word for word in self._book.examples["words"] if len(word) == rules.letters_for(cards) > 1]

    def _open_answers(self) -> Iterator[str]:
        shown = {card for answer in self._state.this_round for card in answer.cards}
        unseen = [card for card in DECK[4:] + DECK[:4] if card not in shown]
        for sitter in (sitter for sitter in self._answerers() if sitter.deck == "real"):
            for card in unseen[:1]:
                yield self._example("word", name=sitter.name, card=card_name(card), word=self._word_for(card))

    def _colours(self) -> Iterator[str]:
        for sitter in (sitter for sitter in self._answerers() if sitter.deck == "real"):
            for colour in ("red", "black") if self._takes_a_colour() else ():
                yield self._example("colour", name=sitter.name, colour=colour)

    def _turning_up(self) -> list[str]:
        able = self._state.face_down and self._takes_a_colour()
        return [self._example("turn-up", name=s.name) for s in self._answerers() if able and s.deck == "virtual"]

    def _secret_answers(self, sitter: Sitter) -> Iterator[str]:
        state = self._state
        assert state.question
        for card in [laid.card for laid in state.face_down[:1]] or sitter.hand:
            yield self._example("secret", card=card_name(card), word=self._word_for(card))
            words = (*state.question.pair, *state.colours)
            word = next(word for word in words if state.colours.get(word) == rules.colour_of(card))
            yield self._example("secret", card=card_name(card), word=word)

    def _timer(self) -> Timer | None:
        state = self._state
        moment = f"{state.round}.{len(state.answers)}.{len(state.inquiry.questions)}"
        if state.held:
            waiting = state.held.lacks_a_word and not state.nudged
            return Timer(f"word {state.held.cards}", FOR_A_WORD, Move("no-word-came")) if waiting else None
        if state.phase == Phase.ASKING and state.companion_leads and not (state.face_down or state.alone):
            return Timer(f"subject {moment}", FOR_THE_SUBJECT, Move("decline"))
        laying = state.phase == Phase.SECOND_CARD and state.companion in rules.may_lay(state)
        if laying or self._narration.spirit_may_answer():
            return Timer(f"spirit {moment} {state.question}", FOR_A_PLAYER, Move("spirit"))
        return None
