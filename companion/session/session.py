"""One conversation about one game. It has no threads and no clock: whoever owns it feeds it, one input at a time."""

from dataclasses import replace
from typing import Any

from companion.core.cues import Cue, Mood, audible, privately
from companion.core.errors import CompanionError
from companion.core.game import RECAP, Manner, Refusal
from companion.core.moves import Move, Standing
from companion.kit.english import number_name, said_back
from companion.language.language import Language
from companion.language.naming import spoken_label
from companion.language.reading import CALL, Fit, Reading
from companion.language.understanding import understand
from companion.language.weighing import is_noise, weigh
from companion.language.words import words_of
from companion.rulebook.common import common_book
from companion.rulebook.lines import Teller
from companion.session.attention import Attention
from companion.session.commands import COMMANDS, REPEATABLE
from companion.session.exchange import MOST_CHARACTERS, Answer, Said
from companion.session.focus import Focus, Question, grammar_for
from companion.session.play import Play
from companion.storage.settings import SettingsFile

Cues = tuple[Cue, ...]
_MISSES_BEFORE_NUMBERS = 2


class Session:
    def __init__(
        self, play: Play[Any], language: Language, settings: SettingsFile, manner: Manner, seats: tuple[str, ...] = ()
    ) -> None:
        self.play = play
        self.language = language
        self.settings = settings
        self.attention = Attention(manner)
        self.seats = seats
        self.paused = False
        self.last_said: Cues = ()
        self.cut_off: Cues = ()
        """What an interruption left unsaid, for "carry on"."""
        self._question: Question | None = None
        self._misses = 0
        self._prompts = 0
        self._teller = Teller(common_book().lines)
        self._refocus()

    def say(self, line: str, **slots: object) -> Cues:
        return self._teller.say(f"session.{line}", **slots)

    def prompt(self) -> Cues:
        if self.paused:
            return self.say("still-paused")
        if self._question:
            return self._question.cues
        return self.say("over") if self.ended else self.play.now.expectation.prompt

    @property
    def ended(self) -> str | None:
        return self.play.game.ending(self.play.now.state)

    @property
    def mood(self) -> Mood:
        return Mood() if self.paused else self.play.now.expectation.mood

    def moves(self) -> list[tuple[str | float, str | None]]:
        """Each legal input, with the seat that must send it: a sentence, or seconds to wait."""
        options = self.focus.grammar.options
        if self._question and self._question.listed:
            options = options[: len(self._question.replies) + len(self._question.rivals)]
        elif self._question:
            options = options[len(self._question.replies) :]
        moves: list[tuple[str | float, str | None]] = [(text, o.move.seat) for o in options for text in o.examples]
        if self.play.now.expectation.timer and not self.paused:
            moves.append((self.play.seconds_left, None))
        return [] if self.ended else moves

    def open(self, *, resumed: bool = False) -> Answer:
        now = self.play.now
        cues = now.cues
        if resumed and not self.ended:
            asked = {cue.id for cue in self.prompt()}
            story = [cue for cue in audible(cues) if cue.voice != "rules" and cue.id not in asked]
            latest = tuple(cue for cue in story if cue.id == story[-1].id)
            recap = self.play.game.answer(now.state, RECAP)
            cues = self.say("welcome-back", title=self.play.game.about.title) + recap + latest + self.prompt()
        self.last_said = cues
        return Answer(cues=cues)

    def pass_time(self, seconds: float) -> Answer:
        self.attention.now += seconds
        number = self.play.now.number
        cues = () if self.paused else self.play.pass_time(seconds)
        if self.play.now.number != number:
            self._question = None
            self.last_said = cues
            self._refocus()
            self.attention.prompted()
        return Answer(accepted=True, cues=cues)

    def hold(self, *, paused: bool) -> Cues:
        """A pause that nobody asked for, or the end of one."""
        cues = COMMANDS["pause" if paused else "resume"](self, Move("hold"))
        self._refocus()
        return cues

    def complain(self, problem: str) -> Answer:
        """For input that never became words."""
        return Answer(cues=self.say("problem", problem=problem))

    def hear(self, said: Said) -> Answer:
        text = said.words if isinstance(said.words, str) else said.words.free.text
        if len(text) > MOST_CHARACTERS:
            return Answer(text[:MOST_CHARACTERS], cues=self.say("too-long", most=MOST_CHARACTERS), seat=said.seat)
        seat = next((seat for seat in self.seats if seat.casefold() == (said.seat or "").casefold()), None)
        if said.seat is not None and seat is None:
            return Answer(text, cues=self.say("unknown-seat", seats=", ".join(self.seats)), seat=said.seat)
        answer = self._answer(replace(said, seat=seat), text)
        if answer.interrupts:
            self.attention.prompted()
        return replace(answer, heard=answer.heard or text, seat=seat)

    def _answer(self, said: Said, text: str) -> Answer:
        began = self.attention.now if said.began is None else said.began
        attended = self.attention.is_addressed(began) and not self.paused
        addressed = said.addressed or said.seat is not None or attended
        # Over the narration, only a legal sentence is worth an interruption.
        overheard = not isinstance(said.words, str) and said.words.over is not None
        reading = self._read(said, loosely=addressed or bool(self.language.find_name(words_of(text))))
        if reading is None:
            asked = addressed or (self.paused and self.attention.manner == "open" and isinstance(said.words, str))
            noise = not isinstance(said.words, str) and is_noise(self.language, said.words)
            return self._miss(text, said.seat) if asked and not overheard and not noise else Answer()
        named = reading.named and self.attention.manner != "push"
        unpaused = self.paused and self.attention.manner == "open" and reading.fit == Fit.EXACT
        if not (addressed or named or unpaused or self.attention.heeds(reading, began)):
            return Answer()
        if overheard and (reading.doubtful or reading.option.standing == Standing.NOT_NOW):
            return Answer()
        if said.prompt is not None and said.prompt != self.focus.prompt and reading.option.standing == Standing.ASKED:
            return Answer(understood=reading.move, cues=privately(self.say("stale") + self.prompt(), said.seat))
        self.attention.answered()
        self._misses = 0
        heard = text if isinstance(said.words, str) or reading.fit >= Fit.FREE else " ".join(reading.words)
        answer = self._act(replace(reading, move=replace(reading.move, seat=said.seat)), heard)
        self._refocus()
        return replace(answer, heard=heard)

    def _read(self, said: Said, loosely: bool) -> Reading | None:
        grammar = self.focus.grammar
        if not isinstance(said.words, str):
            return weigh(grammar, said.words, loosely=loosely)
        key, _, rest = said.words.strip().partition(" ")
        for option in grammar.options:
            if option.phrasing.key == key.lower() and bool(rest) == ("{words}" in option.phrasing.label):
                slots = {**option.move.slots, **({"words": rest} if rest else {})}
                return Reading(Move(option.move.intent, slots), option, distinctive=True)
        return understand(grammar, said.words, loosely=loosely)

    def _miss(self, text: str, seat: str | None) -> Answer:
        self.attention.answered()
        self._misses += 1
        numbered = [option for option in self.focus.grammar.options if option.numbered]
        help_ = self.prompt()
        if self._misses >= _MISSES_BEFORE_NUMBERS and numbered:
            items = [
                self.say("numbered", number=number_name(n), label=said_back(o.phrasing.label))
                for n, o in enumerate(numbered, 1)
            ]
            help_ = self.say("by-number", options=" ".join(item[0].text for item in items))
        elif self._misses >= _MISSES_BEFORE_NUMBERS and not self.paused:
            help_ = COMMANDS["options"](self, Move("options", seat=seat))
        cues = self.say("missed" if text.strip() else "empty") + help_
        return Answer(cues=privately(cues, seat), signal="not-understood")

    def _act(self, reading: Reading, heard: str) -> Answer:
        question, self._question = self._question, None
        move = reading.move
        if question and (move.intent in question.replies or move.intent == "rival"):
            meant = (
                question.rivals[int(move.slots["place"])] if move.intent == "rival" else question.replies[move.intent]
            )
            if meant is None:
                return Answer(
                    understood=move, accepted=True, cues=privately(self.say("dropped") + self.prompt(), move.seat)
                )
            return self._carry_out(meant, heard)
        if question and (insisted := question.replies.get("insist")) and question.refused == move:
            return self._carry_out(insisted, heard)
        if move.intent in ("repeat", "hush", "options", CALL.move.intent):
            self._question = question
        if reading.option is CALL:
            self.attention.called()
            return Answer(understood=move, accepted=True, signal="chime")
        if reading.option.standing == Standing.NOT_NOW:
            refusal = () if self.paused else self.say("not-now")
            return Answer(understood=move, cues=privately(refusal + self.prompt(), move.seat))
        if reading.doubtful or reading.option.confirm:
            return self._ask_about(reading)
        return self._carry_out(reading, heard)

    def _ask_about(self, reading: Reading) -> Answer:
        rival = reading.rival
        if rival and rival.option.standing != Standing.NOT_NOW:
            cues = self.say("which", first=spoken_label(reading), second=spoken_label(rival))
            self._question = Question(cues, {"no": None}, (reading, rival))
        else:
            cues = self.say("confirm" if reading.option.costly else "did-you-mean", label=spoken_label(reading))
            self._question = Question(cues, {"yes": reading, "no": None})
        return Answer(understood=reading.move, cues=privately(cues, reading.move.seat))

    def _carry_out(self, reading: Reading, heard: str) -> Answer:
        move, play = reading.move, self.play
        try:
            if reading.option.move.seat not in (None, move.seat):
                raise Refusal(self.say("not-your-move"))
            if not reading.option.query:
                cues = play.move(move, heard, instead=reading.corrects)
                self.last_said, self.cut_off = cues, ()
                return Answer(
                    None, move, True, (self.say("corrected") if reading.corrects else ()) + cues, signal="heard"
                )
            command = COMMANDS.get(move.intent)
            cues = privately(command(self, move) if command else play.game.answer(play.now.state, move), move.seat)
        except Refusal as refusal:
            self._question = _question_after(refusal, reading)
            return Answer(understood=move, cues=privately(refusal.cues, move.seat))
        except CompanionError as error:
            return Answer(understood=move, cues=self.say("not-saved", problem=error))
        if (command is None or move.intent in REPEATABLE) and move.seat is None:
            self.last_said = cues
        return Answer(None, move, True, cues, leave=move.intent == "quit")

    def _refocus(self) -> None:
        play = self.play
        standing = (play.now.state, self._question, self.paused, self.language)
        if self._prompts and standing == self._standing:
            return
        self._standing: object = standing
        self._prompts += 1
        earlier = play.earlier.expectation if play.earlier else None
        grammar = grammar_for(
            self.language, play.now.expectation, question=self._question, paused=self.paused, earlier=earlier
        )
        self.focus = Focus(self._prompts, grammar, company=self.attention.manner == "table")


def _question_after(refusal: Refusal, reading: Reading) -> Question | None:
    offers = {"yes": refusal.suggest, "insist": refusal.insist}
    replies = {
        name: replace(reading, move=replace(move, seat=reading.move.seat)) for name, move in offers.items() if move
    }
    return Question(refusal.cues, {**replies, "no": None}, listed=False, refused=reading.move) if replies else None
