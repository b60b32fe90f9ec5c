"""Turns the sound of a voice into a voiceprint."""
