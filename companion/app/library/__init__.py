"""What the user has kept: saved games, houses and books, and listing, exporting and deleting them."""
