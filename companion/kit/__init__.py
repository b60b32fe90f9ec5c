"""Small tools that any layer may use: cards, dice, chance, text, and safe files."""
