"""The players' own plans, and how the game master rules on them. `gamekit/world` keeps the things."""
