"""Treachery Hill: the companion is the game master of a hidden-killer game."""
