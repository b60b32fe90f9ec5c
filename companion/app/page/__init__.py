"""The table page, and phones as seats."""
