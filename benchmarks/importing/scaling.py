"""Does importing grow in step with the book, and is a big book as quick to play? With --fuzz N, damaged books instead.

Times are processor time, on made-up books.
"""

import io
import os
import random
import statistics
import tempfile
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

from benchmarks.importing import printing_press as press
from benchmarks.report import heading, row
from companion.app.catalogue import open_game
from companion.app.cli.books import import_book
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from companion.language.language import Language
from companion.session.messages import Said

_language = cache(Language)
SIZES = (400, 4000)
FORMATS: dict[str, Callable[[press.Made], bytes]] = {
    "txt": lambda book: press.as_text(book, page=50),
    "md": press.as_markdown,
    "html": press.as_html,
    "epub": press.as_epub,
    "twee": press.as_twee,
    "pdf": lambda book: press.as_pdf(book.paragraphs),
}
SCRAPS = (
    *(
        "[[",
        "]]",
        "->",
        "<<",
        ">>",
        "(set:",
        ")",
        "::",
        "<!--",
        "<a href='#",
        "<p id=",
        "</",
        "&#",
        "&#xe000;",
        "<pre>",
    ),
    *(
        "\f",
        "\n",
        "\n\n",
        "\0",
        "-\n",
        "turn to ",
        "§",
        "# ",
        "```",
        "{",
        "'",
        '"',
        "99999",
        "0",
        "٣",
        "²",
        "\ue001",
        "İ",
    ),
    *("<ol start=0><li>", "<title>", "<nav>", "<pause x>", "<ghost>", "&lt;", "](#", ", ", " or ", "...", "\x85", "\t"),
)


def imported(path: Path, name: str) -> float:
    started = time.process_time()
    with redirect_stdout(io.StringIO()):
        import_book(Namespace(file=path, name=name, mc_book=None, replace=True))
    return time.process_time() - started


def damaged(content: bytes, whim: random.Random) -> bytes:
    for _ in range(whim.choice((1, 3, 10, 40))):
        at, other = whim.randrange(len(content) + 1), whim.randrange(len(content) + 1)
        scrap = whim.choice(SCRAPS).encode()
        put = whim.choice((b"", whim.randbytes(1), scrap, scrap, scrap * 200, content[other : other + 60]))
        content = content[:at] + put + content[at + whim.choice((0, len(put), 9)) :]
    return content


def try_damaged(folder: Path, seed: int) -> str:
    """A book is refused in words, or else it opens and plays. Anything else is raised."""
    whim = random.Random(seed)
    kind = whim.choice(list(FORMATS))
    path = folder / f"damaged.{kind}"
    path.write_bytes(damaged(FORMATS[kind](press.made_up(whim.randint(2, 6), seed)), whim))
    try:
        imported(path, "damaged")
    except CompanionError:
        return "refused"
    user_data = UserData(keeping=False)
    user_data.language = _language()
    session = user_data.new_game(open_game("damaged"))
    for _ in range(4):
        if moves := session.moves():
            assert session.hear(Said(str(whim.choice(moves)[0]))).accepted, seed
    return "played"


def answer_times(name: str, size: int) -> list[float]:
    """Over the same number of entries in every book, spread through it, and each new to the session."""
    session, times = UserData().new_game(open_game(name)), []
    for number in range(1, size + 1, size // 40):
        for said in (f"turn to {number}", "have I been here", "the first one"):
            started = time.process_time()
            session.hear(Said(said))
            times.append(time.process_time() - started)
    return times


def measure(folder: Path) -> None:
    heading(["Format", *(f"{size:,} entries" for size in SIZES), "Ratio", "Entries with the right links"])
    for kind, setting in FORMATS.items():
        seconds, right = [], 0
        for size in SIZES:
            book, path = press.made_up(size), folder / f"{size}.{kind}"
            path.write_bytes(setting(book))
            seconds.append(imported(path, f"book-{size}"))
            found = open_game(f"book-{size}").book.file.links
            right += sum(found.get(str(n)) == [*map(str, links)] for n, links in book.links.items())
        row(kind, *(f"{s:.2f} s" for s in seconds), f"{seconds[1] / seconds[0]:.1f}", f"{right}/{sum(SIZES)}")
    (folder / "small.txt").write_bytes(press.as_text(press.made_up(40)))
    imported(folder / "small.txt", "book-40")
    print()
    heading(["Entries", "Mean answer", "Against the smallest"])
    means = {size: statistics.mean(answer_times(f"book-{size}", size)) for size in (40, *SIZES)}
    for size, mean in means.items():
        row(f"{size:,}", f"{1000 * mean:.1f} ms", f"{mean / means[40]:.2f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--fuzz", type=int, metavar="N")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COMPANION_HOME"] = folder
        if not args.fuzz:
            measure(Path(folder))
            return
        outcomes, slowest = Counter[str](), 0.0
        for seed in range(args.fuzz):
            started = time.process_time()
            outcomes[try_damaged(Path(folder), seed)] += 1
            slowest = max(slowest, time.process_time() - started)
        print(f"{outcomes['played']} played and {outcomes['refused']} were refused. The slowest took {slowest:.1f} s.")


if __name__ == "__main__":
    main()
