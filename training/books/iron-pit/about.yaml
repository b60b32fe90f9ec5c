game: gamebook
version: 1
title: The Iron Pit
phrasing: {label: The Iron Pit}
teaser: An arena, and the ways out of it.
credit: Model-written, to train the interpreter of Tabletop Companion.
licence: CC0
modes:
  reader:
    phrasing: {label: read the book}
    seats: [Reader]
    most: 8
