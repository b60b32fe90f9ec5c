"""Turns a microphone's samples into whole, recognised utterances."""
