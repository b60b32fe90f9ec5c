"""Small tools for words: splitting them, comparing them, and putting lists and numbers into them."""
