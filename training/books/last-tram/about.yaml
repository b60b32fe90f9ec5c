game: gamebook
version: 1
title: The Last Tram
phrasing: {label: The Last Tram}
teaser: A singer is missing, and you are the cheapest detective in town.
credit: Model-written, to train the interpreter of Tabletop Companion.
licence: CC0
modes:
  reader:
    phrasing: {label: read the book}
    seats: [Reader]
    most: 8
