"""Measures how the time to normalise a text grows with its length, on prose and on the worst texts that are known.

Usage: python -m benchmarks.spoken_form. It fails if eight times the text takes over sixteen times as long.
"""

import sys
import time

from companion.rulebook.length_limits import sentences_of
from companion.speech.speaking.spoken_form import spoken_form

PROSE = "Sgt. Hale rolls 2d6+3 at 9 a.m., and finds 1250 gold. The door behind you has swung shut. "
RUNS = (
    *"1Aas.,-<I$*(/ \n",
    "1,",
    "1-",
    "1.",
    "1 ",
    "1/",
    "A.",
    "A, ",
    "St. ",
    "mh",
    "sh",
    "ar",
    "d6",
    "Ⅳ",
    "a\n",
    ", .",
)
LENGTH, TIMES = 2000, 8


def seconds(unit: str, length: int) -> float:
    text = "x " + unit * (length // len(unit)) + "x"
    tries = []
    for _ in range(2):
        began = time.process_time()
        spoken_form(text)
        sentences_of(text)
        tries.append(time.process_time() - began)
    return max(min(tries), 1e-4)


if __name__ == "__main__":
    growth = {unit: seconds(unit, LENGTH * TIMES) / seconds(unit, LENGTH) for unit in (PROSE, *RUNS)}
    worst = max(growth, key=growth.__getitem__)
    print(f"{TIMES} times the text takes {growth[PROSE]:.1f} times as long for prose,", end=" ")
    print(f"and {growth[worst]:.1f} at worst, for a run of {worst!r}.")
    print(f"100 characters of prose that is thick with figures take {seconds(PROSE, 10_000) * 10:.2f} ms.")
    sys.exit(growth[worst] > 2 * TIMES)
