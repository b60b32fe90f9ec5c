"""One folder a game. Games register under the `companion.games` entry point."""
