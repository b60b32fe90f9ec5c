"""Phasmagraph: a seance for one deck of cards."""
