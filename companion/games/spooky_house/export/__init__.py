"""A whole house outside play: listed, printed, and handed on to another player."""
