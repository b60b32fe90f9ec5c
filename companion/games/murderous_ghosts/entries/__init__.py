"""Playing the numbered entries of the two books, ours or an owner's."""
