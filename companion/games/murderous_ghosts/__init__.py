"""Murderous Ghosts: an explorer, an MC, one deck, and a way out."""
