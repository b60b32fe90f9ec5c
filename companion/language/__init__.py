"""Sentences in, moves out."""
