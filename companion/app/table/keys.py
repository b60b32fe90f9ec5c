"""Decides what each key does. Lines are edited here, so that single keys act at once and secrets never show."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from companion.app.inputs import X_CARD
from companion.core.moves import Handover, Standing
from companion.kit.text.english import number_name, said_back
from companion.session.messages import MOST_DICTATED, Said
from companion.session.session import Session
from companion.session.wording import Cues, Wording

_COMMANDS = {"!": X_CARD, "-": "undo", "tab": "where am I"} | dict.fromkeys((".", "left", "pageup"), "repeat")
_TALK = ("space", "right", "pagedown")
"""A presentation clicker's buttons are the page keys or the arrows."""
_DIGIT_DELAY = 0.5
"""A digit picks an option after this many seconds, unless it turns out to begin a line such as "17" or "5H"."""
_MOST_BY_NUMBER = 9


class Button(Enum):
    STOP = auto()
    TALK = auto()
    ENTER = auto()
    DONE = auto()
    """A seat's private turn is over."""
    END = auto()
    """There will be no more typing."""


@dataclass(frozen=True)
class Hint:
    """These cues are to be said without troubling the game, such as the option that the arrows have reached."""

    cues: Cues


Action = Said | Button | Hint | None


def choices(session: Session) -> list[str]:
    """Return the table's legal moves as sentences: first those that the prompt numbers, and then the rest."""
    options = [o for o in session.focus.grammar.options if o.move.seat is None and o.standing != Standing.NOT_NOW]
    return [text for option in sorted(options, key=lambda o: not o.numbered) for text in option.examples]


class Keys:
    def __init__(self, echo: Callable[[str], None]) -> None:
        self._echo = echo
        self._say = Wording("keys")
        self._line: str | None = None
        self._secret = ""
        self._secret_for: Handover | None = None
        self._digit: tuple[str, float] | None = None
        """This digit was pressed at this time, and may yet begin a line."""
        self._browsed: tuple[int, int] | None = None
        """The arrows have reached this choice: the number of the prompt, and the choice's index."""

    def press(self, key: str, session: Session, handover: Handover | None, now: float) -> Action:
        """Return what a key asks for, if anything. During a `handover`, typing is hidden and belongs to its seat."""
        if key == "c-c":
            raise KeyboardInterrupt
        if self._digit:
            (digit, _), self._digit = self._digit, None
            if key == "enter":
                return self._pick(digit, session)
            self._begin_line(digit)
        if self._line is not None:
            return self._edit_line(self._line, key)
        if handover != self._secret_for:
            self._secret, self._secret_for = "", handover
        if key == "c-d":
            return Button.END
        if handover and key != "!" and (self._secret or key not in ("/", "?", "tab", *_TALK)):
            return self._edit_secret(key, handover)
        return self._shortcut(key, session, now)

    def due(self, session: Session, now: float) -> Action:
        """Return the option that a lone digit picked, once no other key has followed it in time."""
        if self._digit is None or now - self._digit[1] < _DIGIT_DELAY:
            return None
        (digit, _), self._digit = self._digit, None
        return self._pick(digit, session)

    def _shortcut(self, key: str, session: Session, now: float) -> Action:
        """Handle a key that is pressed while no line is being typed."""
        browsed = self._browsed[1] if self._browsed and self._browsed[0] == session.focus.prompt else None
        self._browsed = None
        if key in _COMMANDS:
            return Said(_COMMANDS[key], addressed=True)
        if key == "escape":
            return Button.STOP
        if key in _TALK:
            return Button.TALK
        offered = choices(session)
        if key == "?":
            return Hint(self._by_number(offered)) if offered else Said("what can I say", addressed=True)
        if key in ("up", "down") and offered:
            at = _browse(browsed, key) % len(offered)
            self._browsed = (session.focus.prompt, at)
            return Hint(self._say("choice", label=offered[at]))
        if key == "enter":
            return Button.ENTER if browsed is None else Said(offered[browsed], addressed=True)
        if key in set("123456789") and int(key) <= len(offered) and _digits_pick_options(session):
            self._digit = (key, now)
        elif len(key) == 1 and key.isprintable():
            self._begin_line("" if key == "/" else key)
        return None

    def _by_number(self, offered: list[str]) -> Cues:
        """Return the cues that read the first choices with their numbers."""
        first = enumerate(offered[:_MOST_BY_NUMBER], 1)
        cues = [
            cue for at, text in first for cue in self._say("numbered", number=number_name(at), label=said_back(text))
        ]
        return (*cues, *self._say("more" if len(offered) > _MOST_BY_NUMBER else "all", count=len(offered)))

    def _pick(self, digit: str, session: Session) -> Action:
        offered = choices(session)[int(digit) - 1 :]
        return Said(offered[0], addressed=True) if offered else None

    def _begin_line(self, text: str) -> None:
        self._line = text
        self._echo(text)

    def _edit_line(self, line: str, key: str) -> Action:
        key = " " if key == "space" else key
        if key in ("enter", "escape"):
            self._line = None
            self._echo("\n")
            return Said(line) if key == "enter" else Button.STOP
        if key == "backspace":
            self._line = line[:-1] or None
            self._echo("\b \b" if line else "")
        elif len(key) == 1 and key.isprintable() and len(line) <= MOST_DICTATED:
            self._line = line + key
            self._echo(key)
        return None

    def _edit_secret(self, key: str, handover: Handover) -> Action:
        """Handle a hidden key. The input is whole after the number of keys that the game wants, or else at Enter."""
        if key == "escape" or (key == "backspace" and handover.keys):
            self._secret = ""
        elif key == "backspace":
            self._secret = self._secret[:-1]
        elif (len(key) == 1 or (key == "space" and not handover.keys)) and len(self._secret) <= MOST_DICTATED:
            self._secret += " " if key == "space" else key
        if len(self._secret) == handover.keys > 0 or (key == "enter" and not handover.keys):
            typed, self._secret = self._secret, ""
            return Said(" ".join(typed) if handover.keys else typed, handover.seat) if typed else Button.DONE
        return None


def _browse(at: int | None, arrow: str) -> int:
    """Return the index that an arrow moves to. Down begins at the first choice, and up at the last."""
    if arrow == "down":
        return 0 if at is None else at + 1
    return -1 if at is None else at - 1


def _digits_pick_options(session: Session) -> bool:
    """Say whether a digit picks an option. Where a card, a number or dictation is wanted, it begins a line."""
    if session.focus.dictating:
        return False
    options = [option for option in session.focus.grammar.options if option.examples and option.move.seat is None]
    return any(option.numbered for option in options) or all("{" not in option.phrasing.label for option in options)


def line_from_pipe(text: str, session: Session, handover: Handover | None) -> Action:
    """Return what a whole line asks for.

    A pipe hides nothing, so during a handover a line is the seat's own only if it is its keys or a secret move.
    """
    if not text.strip():
        return Button.DONE if handover and not handover.keys else Button.ENTER
    if handover is None:
        return Said(text)
    if len(keys := "".join(text.split())) == handover.keys:
        return Said(" ".join(keys), handover.seat)
    reading = session.focus_of(handover.seat).match(text[:MOST_DICTATED])
    secret = reading is not None and reading.option.move.seat == handover.seat
    return Said(text, handover.seat if secret else None)
