"""Options and tables that the benchmarks share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence


def arguments(description: str | None, **numbers: float) -> Namespace:
    parser = ArgumentParser(description=description)
    parser.add_argument("--half", choices=("held-out", "tuning", "all"), default="held-out")
    parser.add_argument("--recognizer", default="whisper")
    parser.add_argument("--no-baselines", dest="baselines", action="store_false")
    parser.add_argument("--misses", action="store_true", help="print each one")
    for name, default in numbers.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    return parser.parse_args()


def share(count: int, of: int) -> str:
    return f"{100 * count / max(of, 1):.1f} % ({count}/{of})"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(cells: Sequence[str]) -> None:
    row(*cells)
    row(*["---"] * len(cells))
