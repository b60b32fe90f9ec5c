"""The way in to a game. A session has no threads and no clock: its owner feeds it one input at a time."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from companion.core.cues import audible, privately
from companion.core.errors import CompanionError
from companion.core.game import RECAP
from companion.core.hearing import Voiceprint
from companion.core.moves import Move
from companion.core.x_card import Exchange
from companion.session.commands import pausing
from companion.session.commands.seats import read_out
from companion.session.commands.themes import content_note
from companion.session.conversation import Conversation
from companion.session.dialogue.answering import answer_to
from companion.session.messages import MOST_CHARACTERS, MOST_DICTATED, Answer, Said
from companion.session.speakers.evidence import Utterance
from companion.session.wording import Cues


class Session(Conversation):
    """A conversation that takes input. Whatever the game says is screened for the table before it is returned."""

    def open(self, *, resumed: bool = False) -> Answer:
        """Return the first thing to say: a content note and the game's opening, or a recap if it is resumed."""
        cues = self._welcome_back() if resumed and not self.ended else self.play.now.cues
        self.note_narration(cues)
        note = () if resumed else content_note(self, explained=self.newcomers)
        answer = Answer(cues=self.speakers.voices.take_news() + note + self.screened_answer(cues))
        if not resumed:
            self.heard.clear()
        self._remember(answer, moved=not resumed)
        return answer

    def hear(self, said: Said) -> Answer:
        """Return the answer to one utterance. Any move that it made has been saved."""
        text = said.text
        most = MOST_DICTATED if self.focus.dictating else MOST_CHARACTERS
        if len(text) > most:
            return Answer(text[:most], cues=privately(self.say("too-long", most=most), said.seat), seat=said.seat)
        seat, player = _among(self.seats, said.seat), _among(self.present, said.player)
        if (said.seat is not None and seat is None) or (said.player is not None and player is None):
            return Answer(text, cues=self.say("unknown-seat", seats=", ".join(self.seats)), seat=said.seat)

        if said.aloud and seat:
            answer = read_out(self, seat, text)
            self._remember(answer, moved=False)
            return answer

        step_before = self.play.now.number
        asked = self.play.now.expectation.asked
        said = self.speakers.named(replace(said, seat=seat, player=player), self.present, asked)
        self.speaker = said.player
        answer = self._with_speaker(said, answer_to(self, said))
        cues = self.screened_answer(answer.cues)
        answer = replace(answer, heard=answer.heard or text, seat=seat, cues=cues, erased=self.erased)
        self.erased = None
        if answer.interrupts:
            self.attention.prompted()
            self._remember(answer, moved=self.play.now.number > step_before)
        if answer.accepted and not answer.is_x_card:
            self.x_carded_at = -inf
        return answer

    def learn_voice(self, name: str, voices: Sequence[Voiceprint]) -> Cues:
        """Take these as samples of a player's voice, if there is such a player, and return what there is to say."""
        if player := _among(self.present, name):
            for voice in voices:
                self.speakers.attribute(Utterance(voice), player, self.present)
        return self.speakers.voices.take_news()

    def pass_time(self, seconds: float) -> Answer:
        """Advance the clock, and return what the game says if a timer runs out. If that cannot be saved, pause."""
        self.attention.now += seconds
        step_before = self.play.now.number
        try:
            cues = () if self.paused else self.play.pass_time(seconds)
        except CompanionError as error:
            self.paused = True
            self.refocus()
            return Answer(cues=self.say("clock-not-saved", problem=error))
        if self.play.now.number != step_before:
            self.note_narration(cues)
            self.refocus(quietly=not audible(cues))
            if audible(cues):
                self.attention.prompted()
        answer = Answer(accepted=True, cues=self.screened_answer(cues))
        self._remember(answer, moved=True)
        return answer

    def hold(self, *, paused: bool) -> Cues:
        """Pause or resume although no player asked, as when the microphone is lost, and return what to say."""
        command = pausing.pause if paused else pausing.resume
        cues = command(self, Move("hold"))
        self.refocus()
        return self.screened(cues)

    def complain(self, problem: str) -> Answer:
        """Return the answer to an input that never became words, such as a broken JSON line."""
        return Answer(cues=self.say("problem", problem=problem))

    def _with_speaker(self, said: Said, answer: Answer) -> Answer:
        """Return the answer with its speaker and any news about voices, and keep what the table has agreed to keep."""
        speakers = self.speakers
        if said.stranger and not answer.interrupts:
            speakers.unheeded = said, speakers.now
        speakers.voices.catch_up()
        # News waits for a public answer, so that it neither breaks into talk nor shows that a seat has acted.
        is_public = said.seat is None and answer.interrupts and not answer.is_x_card
        news = speakers.voices.take_news() if is_public else ()
        return replace(answer, cues=news + answer.cues, player=speakers.now.player)

    def _welcome_back(self) -> Cues:
        """Return a greeting, the game's recap, the last line of story that was told, and the open question."""
        asked, put = {cue.id for cue in self.prompt()}, {cue.text for cue in self.prompt()}
        story = [cue for cue in audible(self.play.now.cues) if cue.voice != "rules" and cue.id not in asked]
        latest = tuple(cue for cue in story if cue.id == story[-1].id and cue.text not in put)
        return self.say("welcome-back", title=self.play.game.about.title) + self.ask(RECAP) + latest + self.prompt()

    def _remember(self, answer: Answer, *, moved: bool) -> None:
        """Keep the public part of an exchange, in case the X card is played on it."""
        said = "" if answer.seat or answer.erased else answer.heard or ""
        took_words = any(move and "words" in move.slots for move in (answer.understood, *answer.later))
        if said or audible(answer.cues):
            self.heard.append(Exchange(said, audible(answer.cues), moved, bool(said) and moved and took_words))


def _among(players: Sequence[str], name: str | None) -> str | None:
    """Return the player who has this name, in any case, or None if nobody has."""
    return next((player for player in players if player.casefold() == (name or "").casefold()), None)
