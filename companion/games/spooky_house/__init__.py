"""This Old Spooky House: a journal that you speak."""
