"""Measures what survives hours of play, and being killed."""
