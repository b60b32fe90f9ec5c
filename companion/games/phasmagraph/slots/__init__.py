"""Making the slots of a move into a question or a draft answer."""
