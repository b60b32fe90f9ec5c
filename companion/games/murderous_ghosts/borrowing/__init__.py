"""What a human MC can borrow from the companion: its rooms, its ghosts, and its memory of the answers."""
