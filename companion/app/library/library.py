"""Lists, exports, deletes and brings back what the user has kept. It fits `session.library.Library`."""

import os
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter

from companion import places
from companion.app.catalogue import open_game, rulebook_folder
from companion.app.library import exporting
from companion.app.library.items import AT_ONCE, Item, counted, described, say, words
from companion.app.library.listing import items_in
from companion.app.library.story import story
from companion.app.plugins import cli_of
from companion.app.recordings import recordings_of
from companion.core.errors import CompanionError
from companion.kit.text.english import listed
from companion.session.wording import Cues
from companion.speech.speaking.cache import empty_narration_cache
from companion.storage.locks import InUseError
from companion.storage.saves import Saves
from companion.storage.settings import SettingsFile
from companion.storage.trash import Belongings, TakenError

_LABEL = TypeAdapter(Item)


class Library:
    def __init__(self, saves: Saves, settings: SettingsFile) -> None:
        self._saves, self._settings = saves, settings

    def items(self) -> list[Item]:
        return items_in(self._saves)

    def deleted(self) -> list[Item]:
        """Return what can still be brought back, the last deleted first."""
        return [item for _, item in self._in_the_trash()]

    def tidy(self) -> None:
        """Destroy what was deleted long enough ago. Its words may have been spoken, so the cache of speech goes too."""
        if self._saves.tidy():
            empty_narration_cache()

    def summary(self) -> Cues:
        items = self.items()
        games = [item for item in items if item.kind == "game"][:AT_ONCE]
        named = tuple(cue for game in games for cue in say("item", item=described(game)))
        return say("you-have", things=counted(items)) + named if items else say("no-games")

    def has_save(self, game: str, *, unfinished: bool) -> bool:
        return any(save.game == game and not (unfinished and save.ended) for save in self._saves.games())

    def can_undelete(self) -> bool:
        return bool(self._saves.trash.listed())

    def export_save(self, save: int, game: str | None) -> Cues:
        for item in (item for item in self.items() if item.kind == "game"):
            if item.game == game if game else item.saves == (save,):
                return self.export(item)
        raise CompanionError(words("none-fits"))

    def export(self, item: Item) -> Cues:
        """Write an item to the folder of exports, over no other file, and say where it is."""
        files = [exporting.write_new(item.name, suffix, contents) for suffix, contents in self._files_of(item).items()]
        where = "at-home" if places.exports().parent == places.home() else "in-documents"
        return say(f"exported-{where}", name=item.called, files=listed([file.name for file in files]))

    def _files_of(self, item: Item) -> dict[str, bytes]:
        """Return the contents of each file that an item is exported as, by suffix."""
        if item.kind == "book":
            return {".zip": exporting.zipped(rulebook_folder(item.game))}
        if item.kind == "house":
            texts = cli_of(item.game).house_files(open_game(item.game), self._saves.records(item.game), item.name)
        else:
            save = next(save for save in self._saves.games() if save.id in item.saves)
            texts = {".md": story(self._saves, save, self._settings.now)}
        return {suffix: text.replace("\n", os.linesep).encode() for suffix, text in texts.items()}

    def current(self, item: Item) -> Item:
        """Return an item as it is now, since another companion may have changed it after it was listed."""
        if found := next((one for one in self.items() if one.key == item.key), None):
            return found
        raise CompanionError(words("gone", name=item.called))

    def delete(self, item: Item) -> None:
        """Delete an item with the saves that need it, or raise `CompanionError` and delete nothing."""
        item = self.current(item)
        things = Belongings(item.game, item.saves)
        if item.kind == "book":
            things = replace(things, files=[rulebook_folder(item.game)])
        if item.kind == "house":
            keys, recordings = cli_of(item.game).house_contents(self._saves.records(item.game), item.name)
            files: list[Path] = [file for name in recordings for file in recordings_of(name)]
            things = replace(things, records=keys, files=files)
        try:
            self._saves.trash.put(_LABEL.dump_json(item).decode(), things)
        except InUseError:
            raise CompanionError(words("in-use", name=item.called)) from None

    def undelete(self, item: Item) -> None:
        """Bring an item back. A saved game brings back the house or the book that it needs, if that has gone since."""
        for token, one in self._in_the_trash():
            needed = item.kind == "game" and one.kind != "game" and (one.game, one.house) == (item.game, item.house)
            if needed or one.key == item.key:
                try:
                    self._saves.trash.take_back(token)
                except TakenError:
                    raise CompanionError(words("name-taken", name=one.called)) from None
            if one.key == item.key:
                return
        raise CompanionError(words("nothing-deleted"))

    def _in_the_trash(self) -> list[tuple[str, Item]]:
        return [(token, _LABEL.validate_json(label)) for token, label in self._saves.trash.listed()]
