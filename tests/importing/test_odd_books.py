"""Ways of setting a book that a generator would not think of."""

import io

import pytest
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph

from benchmarks.importing import printing_press as press
from tests.importing.test_formats import links_of

THREE = {"1": ["2", "3"], "2": ["3"], "3": []}
ONE, TWO, END = "A door. To knock, turn to 2. To leave, turn to 3.", "Nobody comes. Turn to 3.", "You go home."


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mixed.txt", f"1.\n{ONE}\n\n§2\n{TWO}\n\nSection 3\n{END}"),
        ("mixed run in.txt", f"1. {ONE}\n§2 {TWO}\nSection 3: {END}"),
        ("shuffled.txt", f"1\n{ONE}\n\n3\n{END}\n\n2\n{TWO}"),
        (
            "folio list.txt",
            f"CONTENTS\nRULES\n9\nMAPS\n12\n\nRules.\n\n1\n{ONE}\n\n2\nORC STAMINA\n5\n\n{TWO}\n\n3\n{END}",
        ),
        ("year.txt", f"1\n{ONE}\n2\nThe year is\n1066\nand late. Tum to 3.\n3\n{END}"),
        ("menu.txt", f"1\nA door.\nKnock on it (2)\nGo back home (3)\n\n2\nGo home: 3\n\n3\n{END}"),
        ("parts.md", f"### 1\n{ONE}\n### 2\n{TWO}\n### 3\n{END}\n## Part Two"),
        ("notes.html", f"<h3>1</h3>{ONE}<h3>2</h3>{TWO}<h3>3</h3>{END}<sup><a href=#n>1</a></sup><h2 id=n>Notes</h2>"),
        ("words.txt", f"ONE\n{ONE}\n\nTWO\n{TWO}\n\nTHREE\n{END}"),
        ("brackets.txt", f"[1] {ONE}\n[2] {TWO}\n[3] {END}"),
        ("bare.txt", f"1 {ONE}\n2 {TWO}\n3 {END}"),
        ("padded.txt", f"001\n{ONE}\n002\n{TWO}\n003\n{END}"),
        ("underlined.txt", f"1\n---\n{ONE}\n\n2\n---\n{TWO}\n\n3\n---\n{END}\n\nAbout the author\nShe lives at 2."),
        (
            "contents.txt",
            f"Contents\nSection 1\nSection 2\nSection 3\n\nSection 1\n{ONE}\nSection 2\n{TWO}\nSection 3\n{END}",
        ),
        (
            "sample.txt",
            f"An entry looks like this:\n\n2\nA troll. Turn to 1.\n\nNow begin.\n\n1\n{ONE}\n\n2\n{TWO}\n\n3\n{END}",
        ),
        ("options.txt", f"1\nA door.\n1. Knock: turn to 2.\n2. Leave: turn to 3.\n\n2\n{TWO}\n\n3\n{END}"),
        ("options again.txt", f"1. A door.\n1. Knock: turn to 2.\n2. Leave: turn to 3.\n\n2. {TWO}\n\n3. {END}"),
        ("wrapped.txt", f"1\nA door. To knock, turn to\n\n2\n\nor to leave, turn to\n3\n\n2\n{TWO}\n\n3\n{END}"),
        ("folios.txt", f"1\n{ONE}\nPage 1 of 2\n2\n{TWO}\n3\n{END}\nPage 2 of 2"),
        ("pages.txt", f"{ONE}\n\n1\n\f{TWO}\n\n2\n\f{END}\n\n3\n"),
        ("page heads.txt", f"1\n{ONE}\n\f2\n{TWO}\n\f3\n{END}\n"),
        ("list.md", f"---\ntitle: Doors\n---\n1. {ONE}\n2. {TWO}\n3. {END}"),
        ("titled.md", f"#1 The Door\n{ONE}\n## 2. The Wait\n{TWO}\n### §3\n{END}"),
        (
            "slugs.md",
            f"## Section 1\n- [Knock](#section-2)\n- [Leave](#section-3)\n## Section 2\n[On][x]\n"
            f"## Section 3\n{END}\n\n[x]: #section-3",
        ),
        ("wiki.md", f"# 1\nKnock: [[2]]. [[3|Leave]].\n# 2\n{TWO}\n# 3\n{END}"),
        ("breaks.html", f"<body><b>1</b><br>{ONE}<br><br><b>2</b><br>{TWO}<br><br><b>3</b><br>{END}</body>"),
        ("pre.html", f"<html><pre>1\n{ONE}\n\n2\n{TWO}\n\n3\n{END}</pre>"),
        ("ol.html", f"<ol><li>{ONE}<li>{TWO}<li>{END}</ol>"),
        ("table.html", f"<table><tr><td>1<td>{ONE}<tr><td>2<td>{TWO}<tr><td>3<td>{END}</table>"),
        (
            "anchors.html",
            f'<p id="e1"><a href="#e2">Knock</a>, or <a href="#e3">leave</a>.<p id="e2">{TWO}<p id="e3">{END}</p>',
        ),
        (
            "top.html",
            f"<h1 id=t>Doors</h1><h3>1</h3>{ONE}<p><a href=#t>Top</a>"
            f'<h3>2</h3>{TWO}<h3>3</h3>{END}<p><a href="#t">Back to top</a>',
        ),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_three_entries(drafted, name, text):
    draft = drafted(text, name)
    assert links_of(draft) == THREE
    assert draft.entries["3"].text == (END,)
    assert not draft.doubled


def test_headings_that_are_names(drafted):
    text = "# Doors\n\n## The Hall\nDark.\n\n[Go down](#the-cellar)\n\n## The Cellar\n[Up](#the-hall), or [out](#yard)."
    draft = drafted(text, "doors.md")
    assert links_of(draft) == {"The Hall": ["The Cellar"], "The Cellar": ["The Hall", "yard"]}
    assert draft.entries["The Hall"].text == ("Dark.",)


def test_only_a_hyphen_that_the_wrapping_made_is_dropped(drafted):
    text = (
        "1\nThe trap-door is self-\nlocking. A second trap-\ndoor is out-\nside. Lose STAM-\n"
        "INA, and turn to twenty-\none.\n21\nOut."
    )
    (words,) = drafted(text).entries["1"].text
    assert (
        words == "The trap-door is self-locking. A second trap-door is outside. Lose STAMINA, and turn to twenty-one."
    )


def test_a_page_in_another_alphabet_says_what_it_is(drafted):
    page = f'<meta charset="windows-1251"><p>1<p>Борис waves. Turn to 2.<p>2<p>{END}</p>'
    assert drafted(page.encode("cp1251"), "b.html").entries["1"].text == ("Борис waves. Turn to 2.",)


def test_a_typeset_book_justified_under_a_title_and_a_watermark(drafted):
    def decorate(canvas, document):
        canvas.drawString(60, 30, "Sold to A. Reader (Order 55501)")
        canvas.drawRightString(540, 45, f"Page {document.page + 6}")
        if document.page == 1:
            canvas.setFont("Times-Bold", 30)
            canvas.drawCentredString(300, 770, "The Salt Warehouse by Night")
        canvas.saveState()
        canvas.rotate(45)
        canvas.drawString(400, 100, "REVIEW COPY")
        canvas.restoreState()

    book, out = press.made_up(30, 5), io.BytesIO()
    frames = [Frame(50, 60, 245, 690), Frame(300, 60, 245, 690)]
    prose = ParagraphStyle("prose", alignment=4, firstLineIndent=14)
    story = [
        Paragraph(f"<b>{number}.</b> " * (at == 0) + text, prose)
        for number, texts in book.paragraphs.items()
        for at, text in enumerate(texts)
    ]
    BaseDocTemplate(out, pageTemplates=[PageTemplate(frames=frames, onPage=decorate)]).build(story)
    draft = drafted(out.getvalue(), "salt.pdf")
    assert [" ".join(entry.text) for entry in draft.entries.values()] == [*map(" ".join, book.paragraphs.values())]
    assert draft.title == "The Salt Warehouse by Night"


def printed(*pages):
    """Each page is a list of (x, y, text)."""
    out = io.BytesIO()
    canvas = Canvas(out)
    for page in pages:
        for x, y, text in page:
            canvas.drawString(x, y, text)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def test_choices_set_to_the_right_make_no_second_column(drafted):
    page = [(290, 780, "1"), (60, 760, "There are two doors here, and both of them have been left open for you.")]
    page += [
        (60, 745, "Go through the red one"),
        (400, 745, "Turn to 2"),
        (60, 730, "Go home"),
        (400, 730, "Turn to 3"),
    ]
    page += [(290, 700, "2"), (60, 685, TWO), (290, 660, "3"), (60, 645, END), (290, 40, "1")]
    draft = drafted(printed(page), "doors.pdf")
    assert [choice.label for choice in draft.entries["1"].choices] == ["go through the red one", "go home"]
    assert draft.entries["3"].text == (END,)


def test_two_columns_with_little_in_them(drafted):
    page = [
        (60, 780, "1"),
        (60, 765, "A door."),
        (60, 750, "Turn to 2, or turn to 3."),
        (60, 720, "2"),
        (60, 705, "Turn to 3."),
    ]
    page += [(320, 780, "3"), (320, 765, "You go"), (320, 750, "home.")]
    draft = drafted(printed(page), "doors.pdf")
    assert links_of(draft) == THREE
    assert draft.entries["3"].text == (END,)


def test_a_book_whose_pages_are_its_entries(drafted):
    pages = [
        [(60, 700, text.replace("to ", "to page ", 1) if n == 2 else text), (300, 40, str(n))]
        for n, text in enumerate((ONE, TWO, END), 1)
    ]
    assert links_of(drafted(printed([(60, 700, "Doors, a story of choices")], *pages), "doors.pdf")) == THREE
