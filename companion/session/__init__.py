"""What every game has: commands, undo, timers, and knowing when it is spoken to."""
