"""Turns sound into utterances, and cues into sound. Nothing here knows any game."""

# This import must come first, because Piper imports onnxruntime for itself.
from companion import runtime as runtime
