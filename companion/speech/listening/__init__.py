"""From a microphone's samples to whole utterances."""
