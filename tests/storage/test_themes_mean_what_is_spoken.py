import pytest

from companion.core.errors import UsageError
from companion.rulebook.common import common_book
from companion.rulebook.files import RulebookError
from companion.storage.settings import SettingsFile
from tests.support.dialogue import Dialogue


def read(home, text):
    home.mkdir(exist_ok=True)
    (home / "settings.yaml").write_text(text)
    return SettingsFile.at_home().now


def with_book(home, name, text):
    (home / "rulebooks" / "hive").mkdir(parents=True)
    (home / "rulebooks" / "hive" / name).write_text(text)


@pytest.mark.parametrize(
    ("written", "themes"),
    [
        ("gore, fire", ("gore", "fire")),
        ("[blood, rats]", ("gore", "vermin")),
        ("Gore; FIRE, and Self-Harm.", ("gore", "fire", "suicide")),
        ("\n  - harm_to_children\n  - drowning and spiders", ("harm to children", "drowning", "vermin")),
        ("[]", ()),
        ("null", ()),
    ],
)
def test_themes_as_people_write_them(home, written, themes):
    now = read(home, f"ruled_out: {written}\nveiled: {written}\n")
    assert now.ruled_out == now.veiled == themes


def test_every_everyday_word_means_its_theme(home):
    for theme, words in common_book().talk.themes.items():
        assert read(home, f"ruled_out: {', '.join(words)}\n").ruled_out == (theme,)


def test_written_and_spoken_are_the_same(home):
    table = Dialogue.begun("rule out blood and rats")
    assert read(home, "ruled_out: [blood, rats]\n").ruled_out == table.user_data.settings.now.ruled_out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("speed: 1\nruled_out: [suicde]\n", "line 2: 'suicde' is no theme; the nearest is 'suicide'"),
        ("veiled:\n- gore\n- spidres\n", "line 3: 'spidres' is no theme; the nearest is 'spiders'"),
        ("ruled_out: gore, dentistry\n", "line 1: 'dentistry' is no theme; choose from gore, fire"),
    ],
)
@pytest.mark.parametrize("books", [False, True])
def test_an_unknown_theme_is_an_error_with_its_line(home, text, message, books):
    if books:
        with_book(home, "about.yaml", "themes: [wasps]\n")
    with pytest.raises(RulebookError, match=message):
        read(home, text)


@pytest.mark.parametrize(
    ("name", "text"),
    [("about.yaml", "themes: [Wasps, rats]\n"), ("book.yaml", "entries:\n  1: {tags: [wasps, rats]}\n")],
)
def test_the_tags_of_the_users_own_books_are_themes(home, name, text):
    with_book(home, name, text)
    assert read(home, "ruled_out: [wasps, rats]\n").ruled_out == ("wasps", "vermin", "rats")


def test_a_tag_that_the_x_card_stored_outlives_its_book(home):
    (home / "rulebooks").mkdir(parents=True)
    assert read(home, "speed: 1.15\nruled_out:\n- gore\n- wasps\n").ruled_out == ("gore", "wasps")


def test_without_takes_the_same_words():
    assert Dialogue(without=["Blood, rats"]).session.play.now.state.setup.ruled_out == ("gore", "vermin")
    with pytest.raises(UsageError, match="has no theme 'suicde'; the nearest is 'suicide'"):
        Dialogue(without=["suicde"])
