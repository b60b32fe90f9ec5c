"""Made-up gamebooks whose entries and links are known, set in each format with the mess that real ones have."""

import html
import io
import random
import textwrap
import zipfile
from dataclasses import dataclass

from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from companion.kit.text.english import number_name

TITLE = "THE SALT WAREHOUSE"
_PLACES = ("granary", "boathouse", "counting room", "stairwell", "workshop", "cistern", "hayloft", "gatehouse")
_THINGS = ("lantern", "ledger", "weathervane", "trapdoor", "fishing net", "handcart", "barometer", "photograph")
_SCENES = (
    "The {place} smells of tar, and somebody has lately moved the {thing} across the floorboards.",
    "You count {n} footprints beside the {thing}, all of them pointing towards the {place}.",
    "A notice in the {place} is dated 1911. It offers {n} shillings for the missing {thing}.",
    "“Who left the {thing} here?” says a voice from the {place}, and nobody answers it.",
    "The clock above the {place} stopped at {n}. Reduce your STAMINA to {n}.",
    "It is {n} paces to the {place}, and the {thing} is underneath something unfamiliar.",
)
_DEEDS = ("open the hatch", "climb the ladder", "follow the footprints", "ring the bell", "search the desk")
_OFFERS = (
    "If you want to {deed}, turn to {to}.",
    "To {deed}, go to {to}.",
    "You may {deed} (turn to {to}).",
    "Turn to {to} if you {deed}.",
    "If you would rather {deed}, turn to section {to}.",
)


@dataclass
class Made:
    paragraphs: dict[int, list[str]]
    links: dict[int, list[int]]
    deeds: dict[int, list[str]]


def made_up(size: int, seed: int = 0, *, in_words: bool = False) -> Made:
    whim, book = random.Random(seed), Made({}, {}, {})
    for number in range(1, size + 1):
        scenes = [
            " ".join(
                scene.format(place=whim.choice(_PLACES), thing=whim.choice(_THINGS), n=whim.randint(2, 12))
                for scene in whim.sample(_SCENES, whim.randint(1, 4))
            )
            for _ in range(whim.randint(1, 2))
        ]
        ends = number == size or (number > 3 and number % 9 == 0)
        onward = [number + 1, *([number + 2] if (number + 1) % 9 == 0 and number + 2 <= size else [])]
        links = [] if ends else [to for to in dict.fromkeys([*onward, whim.randint(1, size)]) if to != number]
        deeds = whim.sample(_DEEDS, len(links))
        offers = [
            whim.choice(_OFFERS).format(deed=deed, to=number_name(to) if in_words and whim.random() < 0.2 else to)
            for deed, to in zip(deeds, links, strict=True)
        ]
        book.paragraphs[number] = [*scenes, " ".join(offers) or "Your adventure ends here."]
        book.links[number], book.deeds[number] = links, deeds
    return book


def _hyphenated(lines: list[str]) -> list[str]:
    """Moves the start of some long words up a line."""
    for at in range(1, len(lines)):
        word = lines[at].partition(" ")[0]
        if len(word) > 8 and word.isalpha() and word.islower():
            lines[at - 1], lines[at] = f"{lines[at - 1]} {word[:4]}-", lines[at][4:]
    return lines


def as_text(book: Made, heading: str = "{}", *, width: int = 72, page: int = 0, run_in: bool = False) -> bytes:
    """With `page`, that many lines lie between a running head and a page number."""
    lines = ["HOW TO PLAY", "", "1. Find 2 dice and a pencil.", "2. Start with 12 STAMINA.", "", "CONTENTS", ""]
    lines += [f"{heading.format(n)} {'.' * 20} {n + 1}" for n in list(book.paragraphs)[:3]] + [""]
    for number, (first, *others) in book.paragraphs.items():
        lines += [] if run_in else [heading.format(number).center(width).rstrip()]
        for paragraph in (f"{heading.format(number)} {first}" if run_in else first, *others):
            lines += [*_hyphenated(textwrap.wrap(paragraph.replace("fi", "ﬁ"), width)), ""]
    if not page:
        return "\n".join([TITLE, "", *lines]).encode()
    pages = [lines[at : at + page] for at in range(0, len(lines), page)]
    return "\f".join("\n".join([TITLE, "", *rows, "", f"{n:>30}", ""]) for n, rows in enumerate(pages, 1)).encode()


def as_markdown(book: Made, heading: str = "## {}") -> bytes:
    entries = (
        "\n\n".join([heading.format(n), *(textwrap.fill(p, 60) for p in ps)]) for n, ps in book.paragraphs.items()
    )
    return "\n\n".join([f"# {TITLE}", "Find *two* dice.", *entries]).encode()


def _section(book: Made, number: int, href: str) -> str:
    *scenes, offers = map(html.escape, book.paragraphs[number])
    for to in book.links[number]:
        for after in (".", ")", " if"):
            offers = offers.replace(f" {to}{after}", f' <a href="{href.format(to)}">{to}</a>{after}')
    folio = f'<span class="pagenum">[{number + 40}]</span>'
    return f'<h2 id="s{number}">{number}</h2>' + "".join(f"<p>{text}{folio}</p>" for text in (*scenes, offers))


def as_html(book: Made) -> bytes:
    contents = "".join(f'<li><a href="#s{number}">{number}</a>' for number in book.paragraphs)
    body = "\n".join(_section(book, number, "#s{}").replace("</p>", "") for number in book.paragraphs)
    head = f"<head><title>{TITLE}</title><script>turn('to 3')</script></head>"
    return f"<!DOCTYPE html><html>{head}<body><ul>{contents}</ul>{body}<footer>Printed in 2 places.</footer>".encode()


def as_epub(book: Made, **members: str) -> bytes:
    """One file to an entry, stored backwards."""
    items = "".join(f'<item id="i{n}" href="text/part%20{n}.xhtml"/>' for n in book.paragraphs)
    spine = "".join(f'<itemref idref="i{n}"/>' for n in book.paragraphs)
    contents = f"<manifest>{items}</manifest><spine>{spine}</spine>"
    files = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>',
        "OPS/book.opf": f"<package><dc:title>{TITLE}</dc:title>{contents}</package>",
    }
    for number in reversed(book.paragraphs):
        body = _section(book, number, "part%20{}.xhtml")
        page = f'<?xml version="1.0"?><html><head><title/></head><body>{body}</body></html>'
        files[f"OPS/text/part {number}.xhtml"] = page
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in (files | members).items():
            archive.writestr(name, text)
    return out.getvalue()


def as_twee(book: Made) -> bytes:
    passages = [f":: StoryTitle\n{TITLE}", ':: StoryData\n{"start": "1"}']
    for number, paragraphs in book.paragraphs.items():
        links = (f"[[{deed}->{to}]]" for deed, to in zip(book.deeds[number], book.links[number], strict=True))
        passages.append("\n".join([f':: {number} [dark] {{"position":"1,1"}}', *paragraphs[:-1], *links]))
    return "\n\n".join(passages).encode()


def as_pdf(
    paragraphs: dict[int, list[str]],
    columns: int = 2,
    heading: str = "{}",
    *,
    folio: str = "foot",
    across: bool = False,
    encrypt: object = None,
) -> bytes:
    """`folio` is foot, corner, head, range or none. With `across`, rows are drawn across both columns."""
    width, depth = (480 - 24 * (columns - 1)) / columns, 50
    rows: list[tuple[str, int | None]] = []
    for number, texts in paragraphs.items():
        rows.append((heading.format(number), number))
        for text in texts:
            rows += [
                *((line, None) for line in _hyphenated(simpleSplit(text, "Times-Roman", 10, width - 24))),
                ("", None),
            ]
    out = io.BytesIO()
    canvas = Canvas(out, encrypt=encrypt, invariant=True)
    for page, start in enumerate(range(0, len(rows), depth * columns), 1):
        on_page = list(enumerate(rows[start : start + depth * columns]))
        _print_furniture(canvas, page, folio, [number for _, (_, number) in on_page if number])
        for at, (text, number) in sorted(on_page, key=lambda row: row[0] % depth if across else row[0]):
            x, y = 58 + at // depth * (width + 24), 760 - at % depth * 13
            canvas.setFont("Times-Bold" if number else "Times-Roman", 10)
            canvas.drawCentredString(x + width / 2, y, text) if number else canvas.drawString(x, y, text)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def _print_furniture(canvas: Canvas, page: int, folio: str, numbers: list[int]) -> None:
    canvas.setFont("Helvetica", 8)
    if folio == "range":
        canvas.drawString(58, 800, "-".join(map(str, dict.fromkeys(numbers[:1] + numbers[-1:]))))
    elif folio != "none":
        canvas.drawCentredString(298, 800, TITLE if page % 2 or folio == "foot" else "A Night in Nine Rooms")
        canvas.drawString(
            298 if folio == "foot" else 58 if page % 2 else 530, 800 if folio == "head" else 60, str(page)
        )
