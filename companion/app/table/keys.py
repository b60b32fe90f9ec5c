"""What each key does. Lines are built here, so that single keys act at once and secrets never show."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from companion.core.moves import Handover, Standing
from companion.kit.text.english import number_name, said_back
from companion.session.messages import MOST_DICTATED, Said
from companion.session.session import Session
from companion.session.wording import Cues, Wording

X_CARD = "X card"
_COMMANDS = {"!": X_CARD, "-": "undo", "tab": "where am I"} | dict.fromkeys((".", "left", "pageup"), "repeat")
_TALK = ("space", "right", "pagedown")
"""A presentation clicker's buttons are the page keys or the arrows."""
_DIGIT_WAITS = 0.5
"""A digit picks an option, unless it turns out to begin a line such as "17" or "5H"."""
_MOST_BY_NUMBER = 9


class Button(Enum):
    STOP = auto()
    TALK = auto()
    ENTER = auto()
    DONE = auto()
    """A private turn is over."""
    END = auto()
    """Of all typing."""


@dataclass(frozen=True)
class Hint:
    cues: Cues


Act = Said | Button | Hint | None


def choices(session: Session) -> list[str]:
    """The table's legal moves as sentences: those that the prompt numbers, in their order, and then the rest."""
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
        self._browsed: tuple[int, int] | None = None
        """At which prompt, and which choice."""

    def press(self, key: str, session: Session, handover: Handover | None, now: float) -> Act:
        if key == "c-c":
            raise KeyboardInterrupt
        if self._digit:
            (digit, _), self._digit = self._digit, None
            if key == "enter":
                return self._pick(digit, session)
            self._begin(digit)
        if self._line is not None:
            return self._edit(self._line, key)
        if handover != self._secret_for:
            self._secret, self._secret_for = "", handover
        if key == "c-d":
            return Button.END
        if handover and key != "!" and (self._secret or key not in ("/", "?", "tab", *_TALK)):
            return self._in_secret(key, handover)
        return self._single(key, session, now)

    def due(self, session: Session, now: float) -> Act:
        if self._digit is None or now - self._digit[1] < _DIGIT_WAITS:
            return None
        (digit, _), self._digit = self._digit, None
        return self._pick(digit, session)

    def _single(self, key: str, session: Session, now: float) -> Act:
        browsed = self._browsed[1] if self._browsed and self._browsed[0] == session.focus.prompt else None
        self._browsed = None
        if key in _COMMANDS:
            return Said(_COMMANDS[key], addressed=True)
        if key in _TALK or key == "escape":
            return Button.STOP if key == "escape" else Button.TALK
        offered = choices(session)
        if key == "?":
            return Hint(self._by_number(offered)) if offered else Said("what can I say", addressed=True)
        if key in ("up", "down") and offered:
            at = (-(key == "up") if browsed is None else browsed + (1 if key == "down" else -1)) % len(offered)
            self._browsed = (session.focus.prompt, at)
            return Hint(self._say("choice", label=offered[at]))
        if key == "enter":
            return Button.ENTER if browsed is None else Said(offered[browsed], addressed=True)
        if key in set("123456789") and int(key) <= len(offered) and not session.focus.dictating and _has_list(session):
            self._digit = (key, now)
        elif len(key) == 1 and key.isprintable():
            self._begin("" if key == "/" else key)
        return None

    def _by_number(self, offered: list[str]) -> Cues:
        first = enumerate(offered[:_MOST_BY_NUMBER], 1)
        cues = [
            cue for at, text in first for cue in self._say("numbered", number=number_name(at), label=said_back(text))
        ]
        return (*cues, *self._say("more" if len(offered) > _MOST_BY_NUMBER else "all", count=len(offered)))

    def _pick(self, digit: str, session: Session) -> Act:
        offered = choices(session)[int(digit) - 1 :]
        return Said(offered[0], addressed=True) if offered else None

    def _begin(self, text: str) -> None:
        self._line = text
        self._echo(text)

    def _edit(self, line: str, key: str) -> Act:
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

    def _in_secret(self, key: str, handover: Handover) -> Act:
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


def _has_list(session: Session) -> bool:
    """Where a card or a number is wanted, a digit is the start of it."""
    options = [option for option in session.focus.grammar.options if option.examples and option.move.seat is None]
    return any(option.numbered for option in options) or all("{" not in option.phrasing.label for option in options)


def line_from_pipe(text: str, session: Session, handover: Handover | None) -> Act:
    """With no terminal to hide it, a line is a seat's own only if it is its keys or one of its secret moves."""
    if not text.strip():
        return Button.DONE if handover and not handover.keys else Button.ENTER
    if handover is None:
        return Said(text)
    if len(keys := "".join(text.split())) == handover.keys:
        return Said(" ".join(keys), handover.seat)
    reading = session.focus_of(handover.seat).match(text[:MOST_DICTATED])
    secret = reading is not None and reading.option.move.seat == handover.seat
    return Said(text, handover.seat if secret else None)
