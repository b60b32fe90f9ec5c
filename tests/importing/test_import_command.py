"""`companion import`: what it says, and what it refuses."""

import io
import zipfile
import zlib

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas

from benchmarks.importing import printing_press as press
from companion.core.errors import CompanionError, UsageError
from companion.importing import limits
from companion.rulebook.gamebook.book_file import MOST_ENTRIES
from tests.support.dialogue import Dialogue, companion

BOOK = press.made_up(4)
FLAWED = "1\nTurn to 2, or turn to 9.\n\n2\nOut.\n\n2\nOut again.\n\n5\nTurn to 6.\n\n6\nTurn to 5."


def test_it_says_how_it_went(imported, capsys, home):
    imported(FLAWED)
    assert capsys.readouterr().out.splitlines()[:-1] == [
        "Book: 4 entries, 3 links, 1 ending.",
        "Missing: 3 to 4.",
        "Doubled: 2. One is kept, and the other is under set-aside.",
        "Links that lead nowhere: 9 (from 1).",
        "Cannot be reached from the start: 5, 6.",
        "No ending can be reached from: 5, 6.",
    ]
    assert "2 again:\n  - Out again." in (home / "rulebooks" / "book" / "book.yaml").read_text()


def test_it_never_overwrites_unasked(imported, tmp_path):
    imported(FLAWED)
    (tmp_path / "Book.md").write_bytes(press.as_markdown(press.made_up(7)))
    done = companion("import", tmp_path / "Book.md")
    assert (done.returncode, "--replace" in done.stderr) == (1, True)
    with pytest.raises(CompanionError, match="no entries"):
        imported("Nothing.", replace=True)
    assert Dialogue(imported(press.as_text(press.made_up(7)), replace=True)).state["entries"] == 7


@pytest.mark.parametrize("name", ["../out", "a/b", "", ".", "con", "common", "phasmagraph", "x" * 61])
def test_a_name_that_cannot_be(imported, name):
    with pytest.raises(UsageError):
        imported(FLAWED, name=name)


def scan():
    out = io.BytesIO()
    canvas = Canvas(out)
    canvas.rect(50, 50, 400, 600, fill=1)
    canvas.drawString(300, 30, "1")
    canvas.save()
    return out.getvalue()


def pdf_bomb():
    packed = zlib.compress(zlib.compress(b" " * (limits.MOST_PDF_STREAM + 10)))
    objects = (
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/MediaBox[0 0 9 9]/Contents 4 0 R>>",
        b"<</Filter[/FlateDecode/FlateDecode]/Length %d>>\nstream\n%b\nendstream" % (len(packed), packed),
    )
    body = b"".join(b"%d 0 obj\n%b\nendobj\n" % numbered for numbered in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<</Root 1 0 R>>\n%%EOF\n"


def other_zip():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("word/document.xml", "<p>1</p>")
    return out.getvalue()


LOCK = {"META-INF/encryption.xml": '<enc:CipherReference URI="OPS/text/part%201.xhtml"/>'}
REFUSED = {
    "is a scan": scan,
    "is encrypted": lambda: press.as_pdf(BOOK.paragraphs, encrypt="secret"),
    "copy protection": lambda: press.as_pdf(BOOK.paragraphs, encrypt=StandardEncryption("", "owner", canCopy=0)),
    "no password": lambda: press.as_epub(BOOK, **LOCK),
    "damaged PDF": lambda: press.as_pdf(BOOK.paragraphs)[:300],
    "damaged EPUB": lambda: press.as_epub(BOOK)[:300],
    "no EPUB": other_zip,
    "no entries": lambda: b"A novel.\n\nChapter 1\nIt rained.\n\nChapter 2\nIt stopped.\n\nChapter 3\nIt rained.",
    "is empty": lambda: b" \n",
    "not in a format": lambda: bytes(range(256)) * 9,
    "over 16 MB of text": lambda: b"1\n" * (limits.MOST_TEXT // 2 + 1),
    "text unpacks to over": lambda: press.as_epub(BOOK, **{"OPS/text/part 1.xhtml": " " * (limits.MOST_TEXT + 1)}),
    "part of it unpacks to over": pdf_bomb,
    "nested more than": lambda: b"<html>" + b"<div>" * (limits.MOST_NESTING + 1),
    "over 10,000 passages": lambda: b":: a\n[[a]]\n" * (MOST_ENTRIES + 1),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_refusal_gives_its_reason_and_leaves_nothing(imported, home, reason):
    with pytest.raises(CompanionError, match=reason):
        imported(REFUSED[reason]())
    assert not (home / "rulebooks" / "book").exists()


def test_a_pdf_that_opens_without_a_password_and_allows_copying_is_read(imported):
    game = imported(press.as_pdf(BOOK.paragraphs, encrypt=StandardEncryption("", "owner", canModify=0)))
    assert Dialogue(game).state["entries"] == 4
