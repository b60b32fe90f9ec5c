"""From one utterance to one answer."""
