"""Finds entry numbers, headings, links and the labels of choices in the text of a book."""
