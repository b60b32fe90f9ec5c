"""What every game needs, written once. `docs/adding-a-game.md` builds a whole game from it."""
