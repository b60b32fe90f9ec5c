# What the menu says of this book. The story is in book.yaml.
game: gamebook
version: 1
title: The Night Ferry
phrasing:
  label: The Night Ferry
  say: ["(play|read) The Night Ferry"]
teaser: The last boat has come in with nobody aboard, and you are the one who has to count them off.
credit: A starter book from Tabletop Companion.
licence: CC0. Change it as you like.
themes: [drowning]
modes:
  reader:
    phrasing: {label: read the book}
    seats: [Reader]
    most: 8
