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
  inputs: [go aboard, call out, roll]
- id: book8
  seed: 25898
  cards: virtual
  inputs: [go aboard, call out, roll, lock up from the inside]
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
