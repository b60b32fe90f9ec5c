game: gamebook
version: 1
title: Cold Orbit
phrasing: {label: Cold Orbit}
teaser: You wake on a station whose crew has stopped answering.
credit: Model-written, to train the interpreter of Tabletop Companion.
licence: CC0
modes:
  reader:
    phrasing: {label: read the book}
    seats: [Reader]
    most: 8
