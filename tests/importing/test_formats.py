"""Made-up books come back word for word, with their links, from every format."""

import re
from functools import partial

import pytest

from benchmarks.corpus import RECORDINGS
from benchmarks.importing import printing_press as press
from companion.importing.sources import read_draft

SAMPLES = RECORDINGS.parent / "gamebooks"


def pdf(*arguments, **options):
    return lambda book: press.as_pdf(book.paragraphs, *arguments, **options)


SETTINGS = {
    "plain.txt": press.as_text,
    "paged.txt": partial(press.as_text, page=23),
    "dotted.txt": partial(press.as_text, heading="{}.", width=40, page=31),
    "signed.txt": partial(press.as_text, heading="§{}", run_in=True, page=40),
    "listed.txt": partial(press.as_text, heading="{}.", run_in=True, width=50),
    "worded.txt": partial(press.as_text, heading="Section {}", width=3000),
    "dashed.txt": partial(press.as_text, heading="- {} -", page=30),
    "pasted.txt": lambda book: press.as_text(book, page=25).replace(b"\f", b""),
    "headed.md": press.as_markdown,
    "bold.md": partial(press.as_markdown, heading="**{}.**"),
    "ruled.md": partial(press.as_markdown, heading="---\n\nSection {}\n---"),
    "book.html": press.as_html,
    "book.epub": press.as_epub,
    "one.pdf": pdf(1),
    "two.pdf": pdf(2),
    "across.pdf": pdf(2, "{}.", folio="corner", across=True),
    "head.pdf": pdf(2, "§ {}", folio="head"),
    "high.pdf": pdf(1, folio="head"),
    "range.pdf": pdf(1, folio="range"),
    "bare.pdf": pdf(2, "Section {}", folio="none"),
}


def links_of(draft):
    return {id: [choice.to for choice in entry.choices] for id, entry in draft.entries.items()}


def check(drafted, name, size, seed):
    book = press.made_up(size, seed, in_words=name.endswith((".txt", ".pdf")))
    draft = drafted(SETTINGS[name](book), name)
    assert links_of(draft) == {str(number): [*map(str, links)] for number, links in book.links.items()}
    for number, paragraphs in book.paragraphs.items():
        entry = draft.entries[str(number)]
        assert " ".join(entry.text) == " ".join(paragraphs)
        assert [choice.label for choice in entry.choices] == book.deeds[number]
    assert not draft.doubled


@pytest.mark.parametrize("name", SETTINGS)
def test_a_book_comes_back_whole(drafted, name):
    check(drafted, name, 40, seed=1)


@pytest.mark.long
@pytest.mark.parametrize("name", SETTINGS)
def test_books_of_many_sizes_come_back_whole(drafted, name):
    for seed, size in enumerate((3, 5, 8, 12, 17, 25, 33, 60), 2):
        check(drafted, name, size, seed)


@pytest.mark.parametrize("name", ["paged.txt", "headed.md", "book.html"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_however_it_was_saved(drafted, name, encoding):
    text = SETTINGS[name](press.made_up(8)).decode().replace("ﬁ", "fi")
    assert drafted(text.replace("\n", "\r\n").encode(encoding), name) == drafted(text, name)


@pytest.mark.parametrize("name", ["book.html", "book.epub", "two.pdf", "headed.md"])
def test_the_format_is_told_without_the_files_name(drafted, name):
    content = SETTINGS[name](press.made_up(8))
    assert drafted(content, "download").entries == drafted(content, name).entries


@pytest.fixture
def samples():
    if not SAMPLES.is_dir():
        pytest.skip("the public samples are not beside this checkout, in ../shared/gamebooks")
    return SAMPLES


@pytest.mark.parametrize("kind", ["txt", "md", "html", "twine.html"])
@pytest.mark.parametrize(("name", "size"), [("codewords", 9), ("items", 12), ("references", 5), ("trade", 4)])
def test_the_public_samples(samples, name, size, kind):
    wanted = set(re.findall(r"(\d+)->(\d+)", (samples / f"{name}.dot").read_text()))
    # These two hold a sentence that the other formats lack.
    wanted |= {("4", "3")} if name == "trade" and "html" in kind else set()
    links = links_of(read_draft(samples / f"{name}.{kind}"))
    assert len(links) == size
    assert {(id, to) for id in links for to in links[id]} == wanted


def test_the_printed_sample(samples):
    draft = read_draft(samples / "printed.txt")
    assert links_of(draft) == {"1": ["2", "4"], "2": ["5"], "3": ["1", "4"], "4": ["3", "5"], "5": []}
    assert not re.search("THE LOCK KEEPER|-|ﬁ|`", " ".join(text for e in draft.entries.values() for text in e.text))
