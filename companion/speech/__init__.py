"""Sound in and sound out. Knows no game."""
