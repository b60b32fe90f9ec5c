"""Accounting for every dictated word, in a game that gives an `Expectation.journal`.

Each sentence said to an open journal is written, or obeyed, or said back as left out (`dictation` and `unused`). A
correction keeps the story of the step that it replaces, and whatever leaves the journal is said back, unless the X card
took it (`corrections`).
"""
