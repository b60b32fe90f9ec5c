"""Keeps saved games and settings on disk."""
