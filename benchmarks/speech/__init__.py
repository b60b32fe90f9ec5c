"""Measures how well speech is heard and spoken, and holds the rooms, noises and baselines for that."""
