"""Measures how long an answer takes, beside a baseline."""
