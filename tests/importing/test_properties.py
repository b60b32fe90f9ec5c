import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from benchmarks.importing.scaling import SCRAPS, try_damaged
from companion.core.errors import CompanionError
from companion.importing.parsing.numbers import value_of
from companion.importing.sources import read_draft
from companion.importing.writing import book_of, book_yaml
from companion.kit.text.english import number_name
from companion.rulebook.gamebook.book_file import read_gamebook
from companion.rulebook.gamebook.prose import as_text, words_in

SOUP = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=6), max_size=25).map("".join)


def test_every_number_in_words():
    assert [value_of(number_name(number)) for number in range(10_000)] == [*range(10_000)]


@given(SOUP)
@example("<pause x <ghost>")
def test_a_books_text_is_never_direction(text):
    assert words_in(as_text(text)) == " ".join(text.split())


@given(first=SOUP, second=SOUP, kind=st.sampled_from(["txt", "md", "html", "twee"]))
def test_what_is_written_reads_back_the_same(tmp_path_factory, first, second, kind):
    path = tmp_path_factory.getbasetemp() / f"soup.{kind}"
    mark = {"txt": "", "md": "# ", "html": "<p>", "twee": ":: "}[kind]
    path.write_text(f"{mark}1\n{first} [[2]] Turn to 2.\n\n{mark}2\n{second}</p>", "utf-8")
    try:
        book = book_of(read_draft(path), "soup", lambda label: False)
    except CompanionError:
        return
    path.write_text(book_yaml(book), "utf-8")
    assert read_gamebook(path).entries == book.entries


@pytest.mark.parametrize(
    "seeds", [range(30), pytest.param(range(30, 200), marks=pytest.mark.long)], ids=["some", "many"]
)
def test_a_damaged_book_is_refused_or_plays(tmp_path, seeds):
    assert {try_damaged(tmp_path, seed) for seed in seeds} == {"refused", "played"}
