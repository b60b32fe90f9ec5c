- id: first-menu1
  seed: 100
  mode: ''
  players: []
  cards: virtual
  inputs: [This Old Spooky House]
- id: first-menu2
  seed: 102
  mode: ''
  players: []
  cards: virtual
  inputs: []
- id: first-menu3
  seed: 103
  mode: ''
  players: []
  cards: virtual
  inputs: [Phasmagraph, you play a spirit, Anna and Tom]
- id: first-menu4
  seed: 104
  mode: ''
  players: []
  cards: virtual
  inputs: [Phasmagraph, one of us is the Medium, just me]
- id: first-menu5
  seed: 105
  mode: ''
  players: []
  cards: virtual
  inputs: [Murderous Ghosts]
- id: first-menu6
  seed: 200
  mode: ''
  players: []
  cards: virtual
  inputs: [Phasmagraph, you play a spirit, just me]
- id: first-menu7
  seed: 201
  mode: ''
  players: []
  cards: virtual
  inputs: []
- id: first-menu8
  seed: 202
  mode: ''
  players: []
  cards: virtual
  inputs: [This Old Spooky House]
- id: first-menu9
  seed: 203
  mode: ''
  players: []
  cards: virtual
  inputs: [Murderous Ghosts, you be the MC, just me]
- id: first-menu10
  seed: 204
  mode: ''
  players: []
  cards: virtual
  inputs: [Murderous Ghosts, 'no', you be the MC]
- id: first-menu11
  seed: 205
  mode: ''
  players: []
  cards: virtual
  inputs: [This Old Spooky House]
- id: first-menu12
  seed: 300
  mode: ''
  players: []
  cards: virtual
  inputs: [Treachery Hill]
- id: first-menu13
  seed: 301
  mode: ''
  players: []
  cards: virtual
  inputs: [This Old Spooky House]
- id: first-menu14
  seed: 302
  mode: ''
  players: []
  cards: virtual
  inputs: [This Old Spooky House]
- id: first-menu15
  seed: 303
  mode: ''
  players: []
  cards: virtual
  inputs: []
- id: first-menu16
  seed: 304
  mode: ''
  players: []
  cards: virtual
  inputs: [Phasmagraph, you be the Medium, Anna and Tom]
- id: first-menu17
  seed: 305
  mode: ''
  players: []
  cards: virtual
  inputs: [This Old Spooky House]
- id: ask-menu
  seed: 14281
  cards: virtual
  inputs: [doubt: [Murderous Ghosts], 'no', doubt: [Treachery Hill, Phasmagraph]]
- id: menu1
  seed: 23411
  cards: virtual
  inputs: [Phasmagraph, one of us is the Medium, just me, you deal]
- id: menu2
  seed: 14281
  cards: virtual
  inputs: [Murderous Ghosts, one of us is the MC, Anna and Tom, you deal]
- id: menu3
  seed: 3231
  cards: virtual
  inputs: [resume]
- id: menu4
  seed: 82716
  cards: real
  inputs: [Murderous Ghosts, 'yes']
- id: menu5
  seed: 98986
  cards: real
  inputs: [Treachery Hill]
- id: menu6
  seed: 85168
  cards: virtual
  inputs: [Phasmagraph, you play a spirit, just me, real cards]
- id: menu7
  seed: 12870
  cards: virtual
  inputs: [resume]
- id: menu8
  seed: 48759
  cards: real
  inputs: [Treachery Hill, 'yes']
- id: menu9
  seed: 72737
  cards: real
  inputs: [Murderous Ghosts, one of us is the MC]
- id: menu10
  seed: 30543
  cards: real
  inputs: [how does it work, resume]
- id: menu11
  seed: 41721
  cards: real
  inputs: [Treachery Hill, 'yes']
- id: menu12
  seed: 49667
  cards: real
  inputs: [how does it work, how does it work, how does it work, how does it work, how does it work, Murderous Ghosts, one
      of us is the MC]
- id: menu13
  seed: 73653
  cards: real
  inputs: [resume]
- id: menu14
  seed: 61494
  cards: real
  inputs: [Murderous Ghosts, 'no', you be the MC, Anna and Tom, you deal]
- id: menu15
  seed: 91296
  cards: real
  inputs: [Murderous Ghosts, 'yes']
- id: menu16
  seed: 95130
  cards: real
  inputs: [resume]
- id: menu17
  seed: 71436
  cards: virtual
  inputs: [Treachery Hill, 'yes']
- id: menu18
  seed: 64733
  cards: virtual
  inputs: [how does it work, Phasmagraph, one of us is the Medium, Anna and Tom, real cards]
- id: menu19
  seed: 53675
  cards: virtual
  inputs: [how does it work, how does it work, Phasmagraph, you be the Medium, Anna and Tom, real cards]
- id: menu20
  seed: 50220
  cards: virtual
  inputs: [resume]
- id: menu21
  seed: 12602
  cards: real
  inputs: [how does it work, Phasmagraph, you play a spirit, just me, real cards]
- id: menu22
  seed: 42880
  cards: virtual
  inputs: [how does it work, Murderous Ghosts, one of us is the MC, Anna and Tom, real cards]
- id: menu23
  seed: 3574
  cards: virtual
  inputs: [how does it work, how does it work, Phasmagraph, you be the Medium, just me, real cards]
- id: menu24
  seed: 57749
  cards: real
  inputs: [Murderous Ghosts, you be the MC, Anna and Tom, real cards]
- id: menu25
  seed: 36899
  cards: real
  inputs: [This Old Spooky House, you deal]
- id: menu26
  seed: 71385
  cards: virtual
  inputs: [how does it work, how does it work, resume]
- id: menu27
  seed: 44239
  cards: real
  inputs: [how does it work, how does it work, Murderous Ghosts, you be the MC, Anna and Tom, real cards]
- id: menu28
  seed: 90654
  cards: virtual
  inputs: [resume]
- id: menu29
  seed: 86376
  cards: real
  inputs: [This Old Spooky House, 'no', you deal]
- id: menu30
  seed: 93997
  cards: virtual
  inputs: [Treachery Hill]
- id: menu-t1
  seed: 12395
  cards: virtual
  inputs: [how does it work, Phasmagraph, you play a spirit, Anna and Tom, you deal]
- id: menu-t2
  seed: 88529
  cards: virtual
  inputs: [Treachery Hill]
- id: menu-t3
  seed: 9639
  cards: virtual
  inputs: [Murderous Ghosts, 'yes']
- id: menu-t4
  seed: 98500
  cards: real
  inputs: [Treachery Hill]
- id: menu-t5
  seed: 5362
  cards: real
  inputs: [This Old Spooky House, you deal]
- id: menu-t6
  seed: 82792
  cards: real
  inputs: [This Old Spooky House, real cards]
- id: menu-t7
  seed: 69310
  cards: virtual
  inputs: [how does it work, how does it work, Treachery Hill]
- id: menu-t8
  seed: 17935
  cards: virtual
  inputs: [how does it work, Murderous Ghosts, one of us is the MC]
- id: hall1
  seed: 63490
  cards: virtual
  inputs: [Phasmagraph, one of us is the Medium, just me, real cards]
- id: hall2
  seed: 98520
  cards: virtual
  inputs: [resume]
- id: hall3
  seed: 90382
  cards: virtual
  inputs: [how does it work, Treachery Hill]
- id: hall4
  seed: 79245
  cards: virtual
  inputs: [resume]
- id: hall5
  seed: 65275
  cards: real
  inputs: [how does it work, how does it work, This Old Spooky House, real cards]
- id: hall6
  seed: 69953
  cards: virtual
  inputs: [Treachery Hill]
- id: hall7
  seed: 60919
  cards: virtual
  inputs: [Murderous Ghosts, you be the MC, Anna and Tom, real cards]
- id: hall8
  seed: 23270
  cards: real
  inputs: [This Old Spooky House, real cards]
- id: hall9
  seed: 1584
  cards: virtual
  inputs: [how does it work, Murderous Ghosts, 'no', you be the MC, just me, you deal]
- id: hall10
  seed: 70504
  cards: real
  inputs: [how does it work, how does it work, This Old Spooky House, real cards]
- id: hall11
  seed: 22878
  cards: real
  inputs: [Treachery Hill, 'yes']
- id: hall12
  seed: 96548
  cards: virtual
  inputs: [Phasmagraph, you play a spirit, just me, you deal]
- id: hall13
  seed: 83314
  cards: virtual
  inputs: [how does it work, This Old Spooky House, you deal]
- id: hall14
  seed: 75281
  cards: virtual
  inputs: [Murderous Ghosts, you be the MC, just me, you deal]
- id: hall15
  seed: 48679
  cards: real
  inputs: [how does it work, Phasmagraph, one of us is the Medium, Anna and Tom, real cards]
- id: hall16
  seed: 14845
  cards: real
  inputs: [Phasmagraph, you play a spirit, just me, you deal]
- id: hall17
  seed: 27243
  cards: real
  inputs: [how does it work, Phasmagraph, 'yes']
- id: hall18
  seed: 46746
  cards: virtual
  inputs: [resume]
- id: hall19
  seed: 3564
  cards: real
  inputs: [how does it work, how does it work, how does it work, resume]
- id: hall20
  seed: 82251
  cards: real
  inputs: [how does it work, Phasmagraph, 'no', you play a spirit, Anna and Tom, real cards]
- id: hall21
  seed: 23677
  cards: real
  inputs: [This Old Spooky House, you deal]
- id: hall22
  seed: 46407
  cards: real
  inputs: [Murderous Ghosts, 'yes']
- id: hall23
  seed: 7729
  cards: real
  inputs: [Treachery Hill]
- id: hall24
  seed: 47314
  cards: virtual
  inputs: [how does it work, Phasmagraph, you be the Medium, Anna and Tom, you deal]
- id: menu-names1
  seed: 22
  cards: virtual
  inputs: [Phasmagraph, you be the Medium, Anna and Tom]
- id: menu-names2
  seed: 23
  cards: virtual
  inputs: [Treachery Hill]
- id: menu-names3
  seed: 25
  cards: virtual
  inputs: [Murderous Ghosts, you be the MC, Anna and Tom]
- id: menu-saved
  seed: 24
  cards: virtual
  inputs: [Treachery Hill]
- id: saves1a
  seed: 300
  shelf: shelf1
  inputs: [my saved games, more, number two, delete it]
- id: saves1b
  seed: 300
  shelf: shelf1
  inputs: [Treachery Hill, a new game]
- id: saves1c
  seed: 300
  shelf: shelf1
  inputs: [delete a game, my houses, number one, delete it]
- id: saves2a
  seed: 303
  shelf: shelf2
  inputs: [my saved games, more, number two, delete it]
- id: saves2b
  seed: 303
  shelf: shelf2
  inputs: [Treachery Hill, a new game]
- id: saves2c
  seed: 303
  shelf: shelf2
  inputs: [export a game, my houses, number one, delete it]
- id: saves3a
  seed: 307
  shelf: shelf3
  inputs: [my saved games, more, number two, delete it]
- id: saves3b
  seed: 307
  shelf: shelf3
  inputs: [Treachery Hill, a new game]
- id: saves3c
  seed: 307
  shelf: shelf3
  inputs: [delete a game, my houses, number one, delete it]
- id: saves4a
  seed: 309
  shelf: shelf4
  inputs: [my saved games, more, number two, delete it]
- id: saves4b
  seed: 309
  shelf: shelf4
  inputs: [Treachery Hill, a new game]
- id: saves4c
  seed: 309
  shelf: shelf4
  inputs: [export a game, my houses, number one, delete it]
- id: saves5a
  seed: 312
  shelf: shelf5
  inputs: [my saved games, more, number two, delete it]
- id: saves5b
  seed: 312
  shelf: shelf5
  inputs: [Treachery Hill, a new game]
- id: saves5c
  seed: 312
  shelf: shelf5
  inputs: [delete a game, my houses, number one, delete it]
- id: saves6a
  seed: 316
  shelf: shelf6
  inputs: [my saved games, more, number two, delete it]
- id: saves6b
  seed: 316
  shelf: shelf6
  inputs: [Treachery Hill, a new game]
- id: saves6c
  seed: 316
  shelf: shelf6
  inputs: [export a game, my houses, number one, delete it]
