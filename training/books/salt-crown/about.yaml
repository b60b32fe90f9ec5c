game: gamebook
version: 1
title: The Salt Crown
phrasing: {label: The Salt Crown}
teaser: A sword, a marsh, and a dead king who wants his hat back.
credit: Model-written, to train the interpreter of Tabletop Companion.
licence: CC0
modes:
  reader:
    phrasing: {label: read the book}
    seats: [Reader]
    most: 8
