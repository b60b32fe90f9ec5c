"""Live play: the loop that takes inputs in turn, and the voice, keys and private channels around it."""
