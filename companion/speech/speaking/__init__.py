"""Turns cues into sound, with the speech engines, the cast, the mixer, and the narrator that keeps ahead of it."""
