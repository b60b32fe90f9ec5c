"""Undoes the layout of printed pages: columns, headers and footers, and line wrapping."""
