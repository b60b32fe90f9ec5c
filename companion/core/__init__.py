"""The vocabulary that every other layer shares. Imports nothing of ours."""
