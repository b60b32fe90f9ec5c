"""The trained interpreter."""
