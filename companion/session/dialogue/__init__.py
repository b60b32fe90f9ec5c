"""From one utterance to one answer: `answering`, then `understanding`, `sequence`, `acting` and `consent`."""
