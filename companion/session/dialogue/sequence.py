"""Carrying out the commands of one utterance in order, and joining their answers into one."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.moves import Standing
from companion.language.interpret import read
from companion.language.reading import Command, Reading
from companion.language.stages import told_as_story
from companion.language.templates.grammar import Grammar
from companion.session.conversation import Conversation
from companion.session.dialogue.acting import act
from companion.session.journal import corrections, dictation, unused
from companion.session.messages import Answer

_LIMITS = ("rule-out", "veil", "no-such-theme")
"""These are obeyed first, so that they hold for the moves that came with them."""


def act_on_all(conversation: Conversation, commands: Sequence[Command], seat: str | None) -> Answer:
    """Carry out the commands until one is refused or leads to a question. An X card is obeyed alone."""
    for command in commands:
        if command.reading and command.reading.move.intent == "x-card":
            answer = act(conversation, command.reading, seat, command.text)
            return unused.with_x_card_note(conversation, seat, commands, answer)
    return _Sequence(conversation, commands, seat).run()


class _Sequence:
    """One utterance, part of the way through. It remembers how things stood when the utterance began."""

    def __init__(self, conversation: Conversation, commands: Sequence[Command], seat: str | None) -> None:
        self._conversation, self._commands, self._seat = conversation, commands, seat
        self._start, self._was_paused = conversation.play.now, conversation.paused
        self._journal_was_open = dictation.is_open(conversation)
        self._words_were_awaited = dictation.awaits_words(conversation)
        self._is_story = [dictation.is_story(conversation, command.reading) for command in commands]
        self._answer = Answer()
        self._unused: list[list[Command]] = [[] for _ in commands]
        """For each command, the words of it that had no use."""

    def run(self) -> Answer:
        for at in sorted(range(len(self._commands)), key=lambda at: not _is_a_limit(self._commands[at])):
            self._take(at)
        if not self._words_were_awaited:
            return self._answer
        left_over = [command for commands in self._unused for command in commands]
        return unused.with_unused(self._conversation, self._seat, left_over, self._answer)

    def _take(self, at: int) -> None:
        """Carry out one command if it may follow those before it, and note any of its words that have no use."""
        conversation, seat, command = self._conversation, self._seat, self._commands[at]
        grammar = conversation.focus_of(seat).grammar
        follows = self._answer.understood is not None
        reading = self._read_again(at, grammar) if follows else command.reading
        if reading is None or (follows and not self._may_follow(reading)):
            self._unused[at].append(command)
            return
        if self._words_were_awaited:
            self._unused[at] += unused.trimmed_off(conversation, grammar, command, reading)

        asked, before = {cue.id for cue in conversation.prompt(seat)}, conversation.play.now
        answer = act(conversation, reading, seat, command.text)
        answer = corrections.with_removed_words(conversation, before, answer)
        if self._is_story[at]:
            answer = replace(answer, signal=None)
        alone = len(self._commands) == 1
        if self._journal_was_open and unused.is_unwritten(conversation, seat, reading, answer, alone=alone):
            self._unused[at].append(command)
        if follows:
            # An earlier answer need not ask what this command has answered, or what its answer asks again.
            needless = asked if conversation.play.now is not before else asked & {cue.id for cue in answer.cues}
            if reading.option.standing == Standing.ASKED and not reading.option.query:
                needless |= before.expectation.calls
            answer = _joined(self._answer, answer, needless)
        self._answer = answer

    def _read_again(self, at: int, grammar: Grammar) -> Reading | None:
        """Return what a later command means now that the earlier ones have been carried out.

        What was story, or was nothing to an open journal, is never made into a move by the moves before it.
        """
        conversation, command = self._conversation, self._commands[at]
        if self._is_story[at]:
            return told_as_story(grammar, command.text).reading if grammar.context.story else None
        if command.reading is None and self._journal_was_open:
            return None
        if command.reading and conversation.play.now is self._start and conversation.paused == self._was_paused:
            return command.reading
        return read(grammar, command.text, named=command.named).reading

    def _may_follow(self, reading: Reading) -> bool:
        """Return whether a later command is to be carried out, given the answer to the earlier ones."""
        conversation, so_far = self._conversation, self._answer
        if reading.option.standing == Standing.NOT_NOW or dictation.answers_again(conversation, reading, so_far):
            return False
        asking = conversation.thread(self._seat).question or conversation.table.question
        over = so_far.leave or so_far.to_menu or conversation.ended
        return (so_far.accepted or dictation.is_open(conversation)) and not (asking or over)


def _is_a_limit(command: Command) -> bool:
    return command.reading is not None and command.reading.move.intent in _LIMITS


def _joined(first: Answer, second: Answer, needless: set[str]) -> Answer:
    """Return two answers as one, without the first's cues that have `needless` ids or that the second repeats."""
    kept = (cue for cue in first.cues if cue.id not in needless and cue not in second.cues)
    return replace(
        second,
        understood=first.understood,
        later=(*first.later, second.understood) if second.understood else first.later,
        accepted=first.accepted or second.accepted,
        cues=(*kept, *second.cues),
    )
