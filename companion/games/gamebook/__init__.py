"""The reader of numbered-entry books, imported or home-made."""
