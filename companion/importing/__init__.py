"""Imports other people's gamebooks as rulebooks.

`sources` picks a reader from `formats`, which extracts lines of text. `entries` cuts those into a `Draft`, with the
help of `layout` and `parsing`. `writing` turns the draft into YAML, `installing` saves it, and `report` says how it
went.
"""
