"""Defines the format of a gamebook: its entries, their prose, and the conditions and effects on its sheet."""
