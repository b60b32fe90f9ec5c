"""Settings can be changed by voice, and are kept."""

from companion.storage.settings import SettingsFile
from tests.support.dialogue import Dialogue


def settings(game):
    return game.session.settings.now


def test_settings_are_kept_and_bounded():
    table = Dialogue.begun(*["faster"] * 12, "plain voice", "your name is now Barnaby", keeping=True)
    kept = SettingsFile.at_home().now
    assert (kept.speed, kept.plain_voice, kept.name) == (3.4, True, "Barnaby")
    assert not table.say("your name is now repeat")["accepted"]


def test_the_speed_is_put_back(game):
    game.play("slower", "slower", "back to your normal speed")
    assert settings(game).speed == 1
