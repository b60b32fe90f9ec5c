- id: ask-book
  seed: 90702
  cards: virtual
  inputs: [doubt: [go aboard], 'no', search the ticket hut, doubt: [go aboard, lock the gate], 'no', pause, resume, go aboard]
- id: book1
  seed: 90702
  cards: virtual
  inputs: [search the ticket hut, lock the gate]
- id: book2
  seed: 97556
  cards: real
  inputs: [go aboard, climb to the wheelhouse, nine of hearts, ask for tickets, lock up from the inside]
- id: book3
  seed: 2018
  cards: real
  inputs: [go aboard, call out, I rolled 10]
- id: book4
  seed: 56545
  cards: virtual
  inputs: [go aboard, climb to the wheelhouse, draw, ask for tickets, lock up from the inside]
- id: book5
  seed: 47703
  cards: real
  inputs: [go aboard, call out, I rolled 6]
- id: book6
  seed: 46989
  cards: real
  inputs: [search the ticket hut, go aboard, climb to the wheelhouse, eight of hearts, ask for tickets, walk out after them]
- id: book7
  seed: 41691
  cards: virtual
  inputs: [go aboard, skip to 5, roll]
- id: book8
  seed: 25898
  cards: virtual
  inputs: [go aboard, skip to 5, roll, lock up from the inside]
- id: book-t1
  seed: 81240
  cards: real
  inputs: [lock the gate]
- id: book-t2
  seed: 2658
  cards: real
  inputs: [lock the gate]
- id: book-t3
  seed: 30676
  cards: real
  inputs: [search the ticket hut, go aboard, call out, I rolled 5, lock up from the inside]
- id: salt
  seed: 11
  cards: virtual
  book: salt-crown
  inputs: [turn to 14, turn to 27, turn to 52, turn to 3, turn to 40, turn to 8, turn to 61, turn to 75, turn to 10, turn
    to 93, turn to 108, turn to 2, turn to 120, skip to 133, turn to 141, turn to 5, turn to 156, turn to 162, turn to
    170, turn to 184, turn to 190, turn to 195, turn to 201]
- id: orbit
  seed: 12
  cards: real
  book: cold-orbit
  inputs: [turn to hub, turn to medical, turn to voice, turn to lift, turn to cabin, turn to survivor, turn to vent, turn
    to panel, turn to hull, turn to drift, turn to drone, turn to cell, turn to code, turn to garden, turn to radio, turn
    to reactor, turn to chase, turn to ladder, turn to captain, turn to mask, turn to shuttle, turn to course, turn to
    home]
- id: tram
  seed: 13
  cards: real
  book: last-tram
  inputs: [turn to 2, turn to 3, turn to 4, turn to 5, turn to 6, turn to 7, turn to 8, turn to 9, turn to 10, turn to 11,
    turn to 12, turn to 13, turn to 14, turn to 15, turn to 16, turn to 17, turn to 18, turn to 19, turn to 20, turn to
    21, turn to 22, turn to 23, turn to 24]
- id: salt-dice
  seed: 14
  cards: real
  book: salt-crown
  inputs: [turn to 52, roll two dice, lose 2 stamina, gain 5 gold, set skill to 8, bookmark this, turn to 133]
- id: pin-book
  seed: 15
  cards: virtual
  inputs: [set stamina to 18, set luck to 10, set gold to 5, set skill to 9, roll two dice, go aboard]
- id: farm
  seed: 16
  cards: virtual
  book: quiet-farm
  inputs: [turn to 7, turn to 12, turn to 4, turn to 19, turn to 9, turn to 22, turn to 15, turn to 3, turn to 26, turn to 11,
    turn to 6, turn to 17, turn to 24, turn to 13, turn to 20, turn to 5, turn to 28, turn to 14, turn to 21]
- id: pit
  seed: 31
  cards: virtual
  book: iron-pit
  inputs: [turn to 2, turn to 3, turn to 4, turn to 5, turn to 6, turn to 7, turn to 8, turn to 9, turn to 10, turn to 11,
    turn to 12]
