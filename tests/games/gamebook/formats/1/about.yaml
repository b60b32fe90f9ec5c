game: gamebook
version: 1
title: The Mill
phrasing:
  label: The Mill
  say:
  - '[play|read] (The Mill|mill)'
teaser: A gamebook of your own.
credit: Imported from mill.txt.
licence: All rights are its author's. This copy is for its owner's own use.
modes:
  reader:
    phrasing:
      label: read the book
    seats:
    - Reader
    most: 8
