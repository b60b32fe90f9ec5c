"""This Old Spooky House: a solo horror game whose journal is spoken, in a house that outlives each family."""
