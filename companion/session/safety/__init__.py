"""What a table does not want to hear: the X card, and themes that are ruled out or veiled."""
