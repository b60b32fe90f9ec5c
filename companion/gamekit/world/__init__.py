"""A small world for any game: things with properties and places, the deeds that change them, and storylets."""
