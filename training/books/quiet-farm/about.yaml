game: gamebook
version: 1
title: Quiet Farm
phrasing: {label: Quiet Farm}
teaser: Your car has died outside a farm where nothing makes a sound.
credit: Model-written, to train the interpreter of Tabletop Companion.
licence: CC0
modes:
  reader:
    phrasing: {label: read the book}
    seats: [Reader]
    most: 8
