"""Lists, chooses and opens the microphone and the outputs."""
