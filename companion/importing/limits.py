"""Limits how much memory and time a book may take, and defines the error for one that cannot be read."""

from dataclasses import dataclass

MB = 1_000_000
MOST_FILE = 200 * MB
MOST_TEXT = 16 * MB
"""This limits text or markup, whether it is in a file or unpacked from one."""
MOST_PDF_STREAM = 16 * MB
MOST_PDF_UNPACKED = 100 * MB
"""Pictures are never unpacked, and do not count."""
MOST_PAGES = 5000
MOST_ON_A_PAGE = 50_000
"""This counts letters and figures."""
MOST_MEMBERS = 20_000
MOST_LINES = 500_000
MOST_NESTING = 5000
"""Old pages leave a tag open in every entry, so this is generous."""
MOST_NUMBER = 9999
"""The highest number of an entry. None higher can be said to the companion."""
MOST_CHOICES = 100


class Unreadable(Exception):
    """A book cannot be imported. The message gives the cause and the fix, in words that follow the file's name."""

    def __init__(self, problem: str, near: str | None = None) -> None:
        """`near` is the text of the line at fault, if there is one."""
        super().__init__(problem)
        self.near = near


@dataclass
class Allowance:
    """A budget that raises `Unreadable` with the message `refusal` when it is overspent."""

    left: int
    refusal: str

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise Unreadable(self.refusal)
