"""Everything that could still hold a struck word."""

import json

from companion.app import json_lines
from companion.app.catalogue import open_game
from companion.app.library.story import story
from companion.app.page.captions import Captions
from companion.app.page.views import view_of
from companion.games.spooky_house.archive import Archive
from companion.games.spooky_house.export import succession
from companion.games.spooky_house.export.history import history_of
from companion.games.spooky_house.export.page import html
from companion.kit.text.quotation import bare_words
from tests.support.dialogue import Dialogue, _whisper, templates_only


class Watched(Dialogue):
    """A saved game, with the table page and a phone at each seat."""

    def __init__(self, *arguments, **setup):
        super().__init__(*arguments, keeping=True, **{"cards": "virtual", "language": templates_only()} | setup)
        self.captions = {seat: Captions(seat) for seat in (None, *self.session.seats)}
        self._show(json_lines.Answer(cues=self.session.heard[-1].cues))

    def _show(self, answer):
        for captions in self.captions.values():
            captions.add(self.session, answer)

    def say(self, line):
        answer = json_lines.respond(self.session, line if isinstance(line, str) else json.dumps(line), _whisper)
        self._show(answer)
        self.last = json_lines.report(self.session, answer)
        return self.last

    def exports(self):
        saves = self.user_data.saves
        save = next(save for save in saves.games() if save.id == self.session.play.save)
        found = {"export": story(saves, save, self.user_data.settings.now)}
        archive = Archive(saves.records("spooky-house"))
        for id in archive.houses() if save.game == "spooky-house" else ():
            history = history_of(archive, id)
            found |= {
                f"{id}.house": succession.packed(history),
                f"{id}.html": html(open_game("spooky-house").book, history),
            }
        return found

    def outputs(self, home):
        screens = {
            f"screen of {seat}": json.dumps(view_of(self.session, seat, captions), ensure_ascii=False)
            for seat, captions in self.captions.items()
            if seat is None or seat in self.session.seats
        }
        files = {file.name: file.read_bytes().decode(errors="replace") for file in home.glob("games.sqlite*")}
        return {"line": json.dumps(self.last, ensure_ascii=False), **screens, **self.exports(), **files}

    def holding(self, home, *phrases):
        """Return an (output, phrase) pair for each output that holds one of the phrases."""
        wanted = {phrase: " ".join(bare_words(phrase)) for phrase in phrases}
        texts = {name: " ".join(bare_words.__wrapped__(text)) for name, text in self.outputs(home).items()}
        return [(name, phrase) for name, text in texts.items() for phrase, bare in wanted.items() if bare in text]
