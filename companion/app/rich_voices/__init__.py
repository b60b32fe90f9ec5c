"""Chooses between the rich voices and the quick ones, and gets the rich ones when nobody is waiting."""
