"""Measures single games: their balance, their answers and their speed."""
