"""Pieces that any game may use: cards, chance, and English phrasing."""
