"""The spoken menu. It is shaped like a game, so it has a game's commands, undo and speech recognition."""
