"""Small tools that split and compare words, and put lists and numbers into words."""
