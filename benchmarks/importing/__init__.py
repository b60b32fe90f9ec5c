"""Measures the importer, on made-up books in every format."""
