"""The course of a round, from the deal to the spirits' leaving."""

from dataclasses import replace

from companion.games.phasmagraph import medium, rules, story
from companion.games.phasmagraph.dealer import Dealer
from companion.games.phasmagraph.questions import YES_OR_NO
from companion.games.phasmagraph.spirit import Spirit, card_to_lay
from companion.games.phasmagraph.state import (
    UNSEEN,
    Answer,
    Inquiry,
    Laid,
    Offer,
    Phase,
    Question,
    Secret,
)


class Circle(Dealer):
    def choose_medium(self) -> None:
        self.seat_medium(rules.next_medium(self.state))

    def seat_medium(self, name: str | None) -> None:
        state = self.state
        state.medium, state.phase = name, Phase.CALL if name else Phase.CHOOSING
        if name is None:
            self.cues += self.prompt()
        elif state.companion_leads:
            if state.setup.mode != "companion-medium":
                self.say("status.own-medium")
            self.say("ritual.hush")
            self.say("ritual.call")
            self.call()
        elif state.alone:
            self.say("ritual.medium-again" if state.round > 1 else "ritual.medium-alone")
        else:
            self.say("ritual.medium")

    def call(self) -> None:
        """Is anybody there?"""
        state = self.state
        assert state.medium
        state.mediums.append(state.medium)
        state.volunteers, state.claims = [name for name in state.volunteers if name != state.medium], {}
        state.phase = Phase.FIRST_CARD
        if state.companion in rules.may_lay(state):
            self.lay(state.companion)
        elif not (self.teach("teach.lay", name=rules.may_lay(state)[0]) or state.companion_leads):
            self.say("turn.first-card")

    def ask_for_message(self) -> None:
        self.state.phase = Phase.SECOND_CARD
        if rules.may_lay(self.state) == [self.state.companion]:
            self.lay(self.state.companion)
        elif not self.state.alone:
            able = rules.may_lay(self.state)
            taught = self.teach("teach.subject")
            if len(able) == 1 and not taught:
                self.say("turn.last-subject", name=able[0])
            elif not (taught or self.state.companion_leads):
                self.say("turn.second-card")
            if self.state.companion in rules.may_lay(self.state):
                self.teach("teach.spirit-lays")

    def lay(self, name: str, card: str | None = None) -> None:
        state, sitter = self.state, self.state.sitter(name)
        card = card or (card_to_lay(sitter.hand) if sitter.deck == "own" else sitter.hand[0])
        sitter.hand.remove(card)
        state.face_down.append(Laid(name, card))
        self.show_hand(sitter)
        if len(state.face_down) == 1:
            state.phase = Phase.MESSAGE
            self.say("ritual.present" if state.companion_leads else "ritual.knock")
            if sitter.deck == "own" and not state.alone:
                self.teach("teach.own-card")
            if state.companion_leads:
                self.say("ritual.message")
                self.ask_for_message()
            elif not self.teach("teach.message"):
                self.cues += self.prompt()
            return
        state.subject = name
        state.subjects.append(name)
        self.say("ritual.own-message" if sitter.deck == "own" else "ritual.subject")
        if sitter.deck == "own" and not state.alone:
            self.say("status.subject")
        self.go_on()

    def open(self, question: Question | None) -> None:
        """Whatever was offered for the last question is forgotten."""
        state = self.state
        state.question, state.phase = question, Phase.ANSWERING if question else Phase.ASKING
        state.held, state.answerer, state.first_word = None, None, None

    def go_on(self) -> None:
        """To the next question, or to the end of the round."""
        state = self.state
        self.open(None)
        askers = [name for name in rules.may_ask(state) if rules.may_answer(state, name)]
        if not askers:
            self.end_round()
        elif state.companion_leads:
            self._lead(askers)
        elif state.face_down and not state.alone:
            self.say("turn.opening", name=askers[0], other=state.face_down[0].owner)
            self.teach("teach.what-to-ask")
        elif not (self.teach("teach.ask-alone" if state.alone else "teach.ask") or state.alone):
            self.say("turn.next")

    def _lead(self, askers: list[str]) -> None:
        state, inquiry = self.state, self.state.inquiry
        asked = len(inquiry.questions)
        due = asked >= medium.FIRST_INVITATION and not inquiry.invited_after
        if state.companion in askers and not inquiry.closing and not (due and state.subject in askers):
            if pattern := medium.next_pattern(self.book, state, self.chance):
                self._put(pattern)
                return
            if state.face_down:
                self._put(medium.Pattern("ask.instead", "anything"))
                return
        if state.subject not in askers:
            self.end_round()
        elif state.face_down:
            self.teach("teach.for-the-dead")
            self.say("turn.subject-first", name=state.face_down[0].owner)
        else:
            last = inquiry.closing or state.companion not in askers
            inquiry.invited_after, inquiry.closing = max(asked, 1), last
            self.say("turn.last-invitation" if last else "turn.invitation")
            self.teach("teach.invitation")

    def _put(self, pattern: medium.Pattern) -> None:
        state = self.state
        self.teach("teach.for-the-dead")
        cues = self.line(pattern.line, **medium.known_words(state))
        self.cues += self.without_an_echo(cues)
        text = " ".join(cue.text for cue in cues)
        state.question = Question(text, state.companion, pattern.about, pattern.pair, pattern.line)
        state.inquiry.questions.append(state.question)
        state.phase = Phase.ANSWERING
        if state.face_down and not state.alone:
            self.say("turn.face-down", name=state.face_down[0].owner)
        self._explain(pattern.pair)
        if not state.face_down and not state.alone:
            self.teach("teach.anyone")

    def _explain(self, pair: tuple[str, ...]) -> None:
        if not pair and self.state.face_down and self.state.sitter(self.state.face_down[0].owner).deck == "virtual":
            if self.teach("teach.dealt-word") and not self.state.alone:
                self.say("turn.look", name=self.state.face_down[0].owner)
        elif pair in ((), YES_OR_NO):
            self.teach("teach.colour" if pair else "teach.word")
        else:
            black, red = sorted(pair, key=lambda word: self.state.colours.get(word) == "red")
            self.say("turn.pair", word=red, other=black)

    def pose(self, question: Question, *, to_the_spirit: bool) -> None:
        """Open a player's question. The spirit answers at once if it was called by name, or if nobody else can."""
        state = self.state
        self.open(question)
        answerers = rules.may_answer(state, question.asker)
        called = self.spirit_may_answer() and to_the_spirit
        if not answerers:
            self.lapse()
        elif answerers == [state.companion] or called:
            self.answer_as_spirit()
        else:
            call = "turn.face-down" if state.face_down else "turn.only" if len(answerers) == 1 else "turn.anyone"
            self.say(call, name=answerers[0])
            self._explain(question.pair if question.pair == YES_OR_NO else ())
            if self.spirit_may_answer():
                self.teach("teach.spirit")

    def answer_as_spirit(self) -> None:
        assert self.state.question
        if offer := Spirit(self.book, self.state, self.chance, self.state.question).answer():
            self.settle(offer)
        else:
            self.lapse()

    def lapse(self) -> None:
        self.say("answer.lapse")
        self.go_on()

    def set_aside(self) -> None:
        """The question lapses, since the table would like another."""
        self.say("turn.another")
        self.go_on()

    def settle(self, offer: Offer, *, named: bool = True) -> None:
        """An answer whose player and cards are known. Without `named` the player is a guess that changes no count."""
        state = self.state
        assert offer.who and state.question and state.subject
        word, colour = rules.verdict(state, offer)
        sitter, from_hand = state.sitter(offer.who), list(offer.cards)
        if state.face_down:
            laid = state.face_down.pop(0).card
            from_hand.remove(laid if laid in from_hand else from_hand[0])
        for card in from_hand:
            sitter.hand.remove(UNSEEN if sitter.deck == "real" else card)
        known = any({word, *offer.others} <= set(choice) for choice in state.choices)
        others = () if known else offer.others
        by = offer.who if named else None
        answer = Answer(state.round, state.subject, state.question, by, offer.cards, word, colour, others, offer.tags)
        state.answers.append(answer)
        self.voice(answer, unheard=offer.secret)
        if colour:
            state.colours |= rules.coloured(replace(offer, words=(word,), colour=colour))
            state.choices += [(word, *others)] if others else []
            self.replace_card(sitter)
            if sitter.deck == "own" and others and not state.question.pair:
                self.teach("teach.contrast")
        else:
            self.note_what_is_left(sitter)
        self.show_hand(sitter)
        self.go_on()

    def end_round(self) -> None:
        state = self.state
        words = [answer for answer in state.this_round if answer.colour is None]
        if not state.alone and state.subject != state.companion and len(words) > 1:
            self.recite(words)
        self.say("ritual.farewell" if state.companion_leads else "ritual.gone")
        state.question, state.held, state.inquiry, state.secret = None, None, Inquiry(), Secret()
        if not rules.subjects_left(state) and not state.alone:
            self.end()
            return
        state.round, state.subject, state.phase = state.round + 1, None, Phase.BETWEEN
        if any(sitter.deck == "real" for sitter in state.sitters):
            self.say("deal.refill")
        elif not state.alone:
            self.teach("teach.refill")
        self.deal()
        if state.alone or state.setup.mode == "companion-medium":
            self.cues += self.prompt()
        else:
            self.choose_medium()

    def end(self) -> None:
        self.state.phase, self.state.question, self.state.held = Phase.ENDED, None, None
        if self.state.answers:
            self.say("story.begin")
            story.tell(self, self.state.answers)
        self.say("ritual.goodbye")
