- id: first-seance1
  seed: 100
  mode: companion-medium
  players: [Mara, Tom, Priya]
  cards: real
  inputs: [Tom lays a card, Priya lays a card, 'who were you in life?', Tom plays black, nobody answers, 'Priya plays the
      five of spades, thief', Tom plays black, no more questions, next round, Priya lays a card, Mara lays a card, 'who were
      you in life?', 'Priya plays the five of spades, thief', Mara plays black, Priya plays black, nobody answers, not now,
    nobody answers, nobody answers, Priya plays black, Priya plays red, 'who were you in life?', Priya plays black, 'where
      did you die?', nobody answers, 'where did you die?', Tom plays red, 'did we know you?', Priya plays black, 'what do
      you want from us?', 'Tom plays the six of spades, cellar', no more questions, next round, Tom lays a card, Tom lays
      a card, Tom plays red, nobody answers, Tom plays red, not now, nobody answers, Tom plays black, 'Mara plays the five
      of spades, thief', Tom plays black]
- id: first-seance2
  seed: 101
  mode: spirit
  players: [Sam]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions,
    sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know
      you?', no more questions, sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where
      did you die?', 'did we know you?', no more questions, sit again, is anybody there, do you have a message for us, 'who
      were you in life?', 'where did you die?', 'did we know you?', no more questions, sit again, is anybody there, do you
      have a message for us, 'who were you in life?', 'where did you die?', no more questions, sit again, is anybody there,
    do you have a message for us, 'who were you in life?', 'where did you die?', sit again, is anybody there, do you have
      a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', no more questions, sit again, is
      anybody there]
- id: first-seance3
  seed: 102
  mode: human-medium
  players: [Mara, Tom, Priya, Ben]
  cards: real
  inputs: [Tom has the highest card, is anybody there, Ben lays a card, do you have a message for us, Mara lays a card, 'who
      were you in life?', Ben plays red, 'where did you die?', Mara plays red, no more questions, Mara has the highest card,
    is anybody there, Ben lays a card, do you have a message for us, Priya lays a card, 'who were you in life?', nobody answers,
    'who were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers,
    'who were you in life?', Ben plays black, 'where did you die?', Priya plays red, 'did we know you?', nobody answers, no
      more questions, Ben has the highest card, is anybody there, Priya lays a card, do you have a message for us, Tom lays
      a card, 'who were you in life?', nobody answers, 'who were you in life?', 'Priya plays the five of spades, thief', 'where
      did you die?', Tom plays black, 'did we know you?', nobody answers, 'did we know you?', 'Ben plays the six of spades,
      cellar', no more questions, Mara has the highest card, is anybody there]
- id: first-seance4
  seed: 103
  mode: companion-medium
  players: [Mara, Tom, Priya]
  cards: virtual
  inputs:
  - Priya lays a card
  - Priya lays a card
  - nobody answers
  - ['I play the jack of diamonds, underneath', Priya]
  - Priya turns it over
  - did we know you?
  - ['I play the five of spades, no', Tom]
  - nobody answers
  - ['I play the ace of clubs, X', Mara]
  - ['I play the two of diamonds, yes', Priya]
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - not now
  - next round
  - Tom lays a card
  - Tom lays a card
  - nobody answers
  - Tom turns it over
  - ['I play the ace of diamonds, yes', Tom]
  - did we know you?
  - ['I play the four of clubs, no', Mara]
  - ['I play the ace of spades, X', Priya]
  - nobody answers
- id: first-seance5
  seed: 200
  mode: companion-medium
  players: [Mara, Tom, Priya]
  cards: real
  inputs: [Priya lays a card, Priya lays a card, nobody answers, Priya plays red, nobody answers, Priya plays black, 'did
      we know you?', nobody answers, nobody answers, Priya plays red, nobody answers, no more questions, next round, Tom lays
      a card, Mara lays a card, 'who were you in life?', Tom plays black, nobody answers, Mara plays black, Tom plays black,
    'what do you want from us?', nobody answers, nobody answers, nobody answers, Mara plays black, nobody answers, not now,
    next round, Tom lays a card, Tom lays a card, 'Tom plays the five of spades, thief', Tom plays red, 'Priya plays the six
      of spades, cellar', 'what do you want from us?', nobody answers, nobody answers, Mara plays black, Priya plays red,
    nobody answers, 'who were you in life?', Priya plays red]
- id: first-seance6
  seed: 201
  mode: spirit
  players: [Sam]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions,
    sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions,
    sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know
      you?', 'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?',
    'where did you die?', 'did we know you?', no more questions, sit again, is anybody there, do you have a message for us,
    'who were you in life?', 'where did you die?', 'did we know you?', no more questions, sit again, is anybody there, do
      you have a message for us, 'who were you in life?', 'where did you die?', no more questions, sit again, is anybody there,
    do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', no more questions, sit
      again, is anybody there, do you have a message for us, 'who were you in life?']
- id: first-seance7
  seed: 202
  mode: human-medium
  players: [Mara, Tom, Priya, Ben]
  cards: real
  inputs: [Ben has the highest card, is anybody there, Tom lays a card, do you have a message for us, Tom lays a card, 'who
      were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', 'Tom plays the
      five of spades, thief', 'where did you die?', 'Tom plays the six of spades, cellar', 'did we know you?', Ben plays red,
    no more questions, Tom has the highest card, is anybody there, Priya lays a card, do you have a message for us, Ben lays
      a card, 'who were you in life?', 'Priya plays the five of spades, thief', 'where did you die?', Ben plays black, 'did
      we know you?', Mara plays black, no more questions, Ben has the highest card, is anybody there, Mara lays a card, do
      you have a message for us, Priya lays a card, 'who were you in life?', 'Mara plays the five of spades, thief', 'where
      did you die?', nobody answers, 'where did you die?', 'Priya plays the six of spades, cellar', no more questions, Tom
      has the highest card, is anybody there, Priya lays a card, do you have a message for us, Mara lays a card, 'who were
      you in life?', nobody answers]
- id: first-seance8
  seed: 203
  mode: companion-medium
  players: [Mara, Tom, Priya]
  cards: virtual
  inputs:
  - Tom lays a card
  - Priya lays a card
  - who were you in life?
  - ['I play the six of spades, cellar', Tom]
  - Priya turns it over
  - nobody answers
  - nobody answers
  - no more questions
  - next round
  - Mara lays a card
  - Mara lays a card
  - nobody answers
  - nobody answers
  - nobody answers
  - Mara turns it over
  - Mara turns it over
  - did we know you?
  - nobody answers
  - nobody answers
  - ['I play the ace of diamonds, yes', Tom]
  - no more questions
  - next round
  - Priya lays a card
  - Tom lays a card
  - who were you in life?
  - ['I play the nine of spades, no', Priya]
  - Tom turns it over
  - ['I play the queen of hearts, yes', Priya]
  - nobody answers
  - what do you want from us?
  - ['I play the six of spades, cellar', Mara]
  - ['I play the nine of clubs, no', Mara]
  - nobody answers
  - nobody answers
  - nobody answers
- id: first-seance9
  seed: 300
  mode: companion-medium
  players: [Mara, Tom, Priya]
  cards: real
  inputs: [Mara lays a card, Priya lays a card, 'who were you in life?', Mara plays red, nobody answers, Priya plays black,
    Tom plays black, 'what do you want from us?', Mara plays black, nobody answers, nobody answers, nobody answers, nobody
      answers, 'why have you come?', Mara plays black, no more questions, next round, Tom lays a card, Tom lays a card, Tom
      plays red, nobody answers, Tom plays red, 'did we know you?', 'Mara plays the five of spades, thief', nobody answers,
    nobody answers, nobody answers, Tom plays black, no more questions, next round, Priya lays a card, Mara lays a card, 'who
      were you in life?', nobody answers, 'who were you in life?', 'Priya plays the five of spades, thief', 'Mara plays the
      six of spades, cellar', Tom plays red, nobody answers, not now, nobody answers, Mara plays red, nobody answers, Priya
      plays black, 'who were you in life?', Tom plays black, 'where did you die?']
- id: first-seance10
  seed: 301
  mode: spirit
  players: [Sam]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    no more questions, sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you
      die?', 'did we know you?', no more questions, sit again, is anybody there, do you have a message for us, 'who were you
      in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody there, do you
      have a message for us, 'who were you in life?', 'where did you die?', no more questions, sit again, is anybody there,
    do you have a message for us, 'who were you in life?', 'where did you die?', no more questions, sit again, is anybody
      there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions, sit again, is
      anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions, sit again,
    is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions, sit
      again, is anybody there, do you have a message for us, 'who were you in life?']
- id: first-seance11
  seed: 302
  mode: human-medium
  players: [Mara, Tom, Priya, Ben]
  cards: real
  inputs: [Tom has the highest card, is anybody there, Priya lays a card, do you have a message for us, Ben lays a card, 'who
      were you in life?', nobody answers, 'who were you in life?', Priya plays red, 'where did you die?', Ben plays black,
    no more questions, Mara has the highest card, is anybody there, Tom lays a card, do you have a message for us, Tom lays
      a card, 'who were you in life?', Tom plays black, 'where did you die?', 'Tom plays the five of spades, thief', no more
      questions, Ben has the highest card, is anybody there, Tom lays a card, do you have a message for us, Mara lays a card,
    'who were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers,
    'who were you in life?', Tom plays black, 'where did you die?', Mara plays black, no more questions, Tom has the highest
      card, is anybody there, Ben lays a card, do you have a message for us, Priya lays a card]
- id: first-seance12
  seed: 303
  mode: companion-medium
  players: [Mara, Tom, Priya]
  cards: virtual
  inputs:
  - Priya lays a card
  - Priya lays a card
  - nobody answers
  - nobody answers
  - nobody answers
  - nobody answers
  - nobody answers
  - nobody answers
  - ['I play the ace of clubs, X', Priya]
  - Priya turns it over
  - did we know you?
  - ['I play the seven of diamonds, brother', Mara]
  - nobody answers
  - what do you want from us?
  - nobody answers
  - no more questions
  - next round
  - Priya lays a card
  - Mara lays a card
  - who were you in life?
  - nobody answers
  - who were you in life?
  - ['I play the six of clubs, cellar', Priya]
  - ['I play the nine of clubs, forgotten', Mara]
  - ['I play the four of hearts, yes', Priya]
  - ['I play the nine of diamonds, forgotten', Tom]
  - why have you come?
  - ['I play the jack of spades, no', Priya]
  - ['I play the eight of hearts, yes', Mara]
  - nobody answers
  - ['I play the jack of clubs, no', Tom]
  - nobody answers
  - not now
  - next round
  - Priya lays a card
  - Tom lays a card
  - who were you in life?
- id: ask-seance
  seed: 25805
  mode: human-medium
  players: [Victor]
  cards: real
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', pause, resume, 'where did you die?',
    doubt: [no more questions], 'yes', doubt: [we say goodbye], 'no', doubt: [sit again, we say goodbye]]
- id: seance1
  seed: 25805
  mode: human-medium
  players: [Victor]
  cards: real
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where
      did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody there, do you have a message for
      us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', 'why have you come?',
    sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions,
    sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know
      you?', 'what do you want from us?', 'why have you come?', sit again]
- id: seance2
  seed: 62231
  mode: spirit
  players: [Owen]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where
      did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody there, do you have a message for
      us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody
      there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you
      want from us?', 'why have you come?', sit again, is anybody there, do you have a message for us, 'who were you in life?',
    'where did you die?', 'did we know you?', 'what do you want from us?', 'why have you come?']
- id: seance3
  seed: 74753
  mode: spirit
  players: [Priya]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where
      did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody there, do you have a message for
      us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody
      there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', no more questions,
    sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know
      you?', 'what do you want from us?', sit again, is anybody there]
- id: seance4
  seed: 60738
  mode: human-medium
  players: [Clara, Felix, Tess, Mara]
  cards: virtual
  inputs:
  - is anybody there
  - Tess lays a card
  - do you have a message for us
  - Felix lays a card
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - Tess turns it over
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the seven of clubs, brother', Felix]
  - did we know you?
  - ['I play the six of hearts, cellar', Clara]
  - what do you want from us?
  - ['I play the four of spades, cold', Felix]
  - no more questions
  - is anybody there
  - Felix lays a card
  - do you have a message for us
  - Mara lays a card
  - who were you in life?
  - Felix turns it over
  - where did you die?
  - Mara turns it over
  - did we know you?
  - ['I play the ten of diamonds, underneath', Clara]
  - what do you want from us?
- id: seance5
  seed: 660
  mode: companion-medium
  players: [Oskar, Grace, Priya, Siobhan]
  cards: real
  inputs: [Siobhan lays a card, Oskar lays a card, 'who were you in life?', nobody answers, 'who were you in life?', nobody
      answers, 'who were you in life?', 'Siobhan plays the five of spades, thief', nobody answers, nobody answers, nobody
      answers, 'Oskar plays the six of spades, cellar', not now, Grace plays red, nobody answers, Siobhan plays black, not
      now, next round, Priya lays a card, Grace lays a card, 'who were you in life?', Priya plays red, nobody answers, Grace
      plays black, Grace plays black, not now, nobody answers, nobody answers, 'Grace plays the five of spades, thief', nobody
      answers, not now, we say goodbye]
- id: seance6
  seed: 29518
  mode: spirit
  players: [Hana, Marcus]
  cards: virtual
  inputs:
  - is anybody there
  - do you have a message for us
  - let the spirit answer
  - who were you in life?
  - where did you die?
  - did we know you?
  - let the spirit answer
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - ['I play the nine of hearts, yes', Marcus]
  - no more questions
  - is anybody there
  - do you have a message for us
  - Hana lays a card
  - who were you in life?
  - where did you die?
  - ['I play the two of diamonds, us', Hana]
  - did we know you?
  - nobody answers
  - did we know you?
  - let the spirit answer
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - let the spirit answer
  - why have you come?
  - let the spirit answer
  - who were you in life?
  - nobody answers
  - no more questions
  - is anybody there
  - do you have a message for us
  - Marcus lays a card
- id: seance7
  seed: 50008
  mode: spirit
  players: [Luis, Carlos, Ines, Tom]
  cards: real
  inputs: [Carlos has the highest card, is anybody there, do you have a message for us, Luis lays a card, 'who were you in
      life?', 'where did you die?', Luis plays red, 'did we know you?', let the spirit answer, 'what do you want from us?',
    let the spirit answer, 'why have you come?', nobody answers, no more questions, Luis has the highest card, is anybody
      there, do you have a message for us, let the spirit answer, 'who were you in life?', 'where did you die?', 'did we know
      you?', nobody answers, 'did we know you?', Tom plays black, no more questions, Tom has the highest card, is anybody
      there, do you have a message for us, Carlos lays a card, 'who were you in life?', 'where did you die?', nobody answers,
    'where did you die?', nobody answers, 'where did you die?', nobody answers]
- id: seance8
  seed: 91497
  mode: companion-medium
  players: [Hana, Tom]
  cards: virtual
  inputs:
  - Hana lays a card
  - Tom lays a card
  - who were you in life?
  - Hana turns it over
  - ['I play the nine of clubs, forgotten', Tom]
  - nobody answers
  - ['I play the three of diamonds, yes', Hana]
  - not now
  - ['I play the ace of spades, no', Hana]
  - nobody answers
  - ['I play the ten of clubs, underneath', Tom]
  - who were you in life?
  - nobody answers
  - who were you in life?
  - ['I play the four of clubs, no', Hana]
  - where did you die?
  - ['I play the ten of diamonds, underneath', Hana]
  - not now
  - next round
  - Tom lays a card
  - Hana lays a card
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - Tom turns it over
  - ['I play the jack of hearts, yes', Hana]
  - nobody answers
  - ['I play the nine of spades, no', Hana]
  - what do you want from us?
  - nobody answers
  - ['I play the queen of diamonds, underneath', Hana]
  - nobody answers
  - ['I play the jack of clubs, no', Tom]
  - not now
- id: seance9
  seed: 90559
  mode: human-medium
  players: [Mara, Clara]
  cards: virtual
  inputs:
  - is anybody there
  - Clara lays a card
  - do you have a message for us
  - Clara lays a card
  - who were you in life?
  - Clara turns it over
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the jack of spades, underneath', Clara]
  - did we know you?
  - nobody answers
  - did we know you?
  - ['I play the king of spades, no', Mara]
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - ['I play the six of spades, no', Clara]
  - why have you come?
  - nobody answers
  - why have you come?
  - nobody answers
  - why have you come?
  - nobody answers
  - why have you come?
  - ['I play the queen of clubs, no', Mara]
  - no more questions
  - is anybody there
  - Mara lays a card
  - do you have a message for us
  - Mara lays a card
  - who were you in life?
  - nobody answers
  - who were you in life?
- id: seance10
  seed: 43955
  mode: companion-medium
  players: [Victor, Grace]
  cards: real
  inputs: [Victor lays a card, Grace lays a card, 'who were you in life?', Victor plays red, 'Grace plays the five of spades,
      thief', Victor plays red, 'Grace plays the six of spades, cellar', 'why have you come?', Victor plays red, 'Grace plays
      the seven of spades, brother', nobody answers, 'Victor plays the eight of spades, midnight', 'did we know you?', nobody
      answers, not now, next round, Victor lays a card, Victor lays a card, nobody answers, nobody answers, Victor plays red,
    'Victor plays the five of spades, thief', 'did we know you?', nobody answers, nobody answers, nobody answers, 'did we
      know you?', nobody answers, 'did we know you?', nobody answers, 'did we know you?', nobody answers, not now]
- id: seance11
  seed: 19109
  mode: human-medium
  players: [Owen]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions,
    sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know
      you?', 'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?',
    'where did you die?', no more questions, sit again, is anybody there, do you have a message for us, 'who were you in life?',
    'where did you die?', 'did we know you?', 'what do you want from us?', no more questions, sit again, is anybody there,
    do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from
      us?', sit again, is anybody there, do you have a message for us]
- id: seance12
  seed: 22303
  mode: human-medium
  players: [Marcus]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', 'why have you come?', sit again, is anybody there, do you have a message for us, 'who were
      you in life?', 'where did you die?', sit again, is anybody there, do you have a message for us, 'who were you in life?',
    'where did you die?', 'did we know you?', 'what do you want from us?', 'why have you come?', sit again, is anybody there,
    do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from
      us?', 'why have you come?', we say goodbye]
- id: seance13
  seed: 53257
  mode: companion-medium
  players: [Marcus, Ivan, Priya, Clara]
  cards: virtual
  inputs:
  - Clara lays a card
  - Priya lays a card
  - who were you in life?
  - Clara turns it over
  - nobody answers
  - nobody answers
  - nobody answers
  - nobody answers
  - ['I play the five of clubs, thief', Priya]
  - not now
  - ['I play the six of clubs, no', Priya]
  - ['I play the seven of spades, brother', Clara]
  - not now
  - we say goodbye
- id: seance14
  seed: 38954
  mode: companion-medium
  players: [Luis, Carlos, Sanjay, Dev]
  cards: real
  inputs: [Carlos lays a card, Sanjay lays a card, 'who were you in life?', nobody answers, 'who were you in life?', nobody
      answers, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?',
    nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', Carlos plays red, 'Sanjay plays the
      five of spades, thief', nobody answers, Sanjay plays red, not now, Carlos plays black, nobody answers, 'Sanjay plays
      the six of spades, cellar', Luis plays black, 'where did you die?', nobody answers, 'where did you die?', Dev plays
      black, 'did we know you?', 'Carlos plays the seven of spades, brother', not now, next round, Carlos lays a card, Dev
      lays a card, 'who were you in life?', nobody answers]
- id: seance15
  seed: 13212
  mode: companion-medium
  players: [Leila, Wendy]
  cards: virtual
  inputs:
  - Leila lays a card
  - Wendy lays a card
  - who were you in life?
  - Leila turns it over
  - Wendy turns it over
  - ['I play the four of spades, no', Wendy]
  - nobody answers
  - not now
  - nobody answers
  - nobody answers
  - ['I play the queen of hearts, underneath', Leila]
  - no more questions
  - next round
  - Wendy lays a card
  - Leila lays a card
  - who were you in life?
  - nobody answers
  - who were you in life?
  - Wendy turns it over
  - Leila turns it over
  - nobody answers
  - ['I play the five of clubs, no', Wendy]
  - what do you want from us?
  - nobody answers
  - nobody answers
  - nobody answers
  - nobody answers
  - not now
- id: seance16
  seed: 86054
  mode: human-medium
  players: [Yusuf, Sanjay, Felix, Beth]
  cards: real
  inputs: [Beth has the highest card, is anybody there, Yusuf lays a card, do you have a message for us, Yusuf lays a card,
    'who were you in life?', nobody answers, 'who were you in life?', Yusuf plays red, 'where did you die?', nobody answers,
    'where did you die?', Yusuf plays red, 'did we know you?', nobody answers, no more questions, Sanjay has the highest card,
    is anybody there, Beth lays a card, do you have a message for us, Beth lays a card, 'who were you in life?', Beth plays
      black, 'where did you die?', Beth plays black, no more questions, Felix has the highest card, is anybody there, Beth
      lays a card, do you have a message for us, Sanjay lays a card, 'who were you in life?', nobody answers, 'who were you
      in life?', 'Beth plays the five of spades, thief', 'where did you die?']
- id: seance17
  seed: 46960
  mode: human-medium
  players: [Tess, Wendy]
  cards: real
  inputs: [Tess has the highest card, is anybody there, Wendy lays a card, do you have a message for us, Wendy lays a card,
    'who were you in life?', 'Wendy plays the five of spades, thief', 'where did you die?', Wendy plays black, 'did we know
      you?', nobody answers, 'did we know you?', Wendy plays black, no more questions, is anybody there, Tess lays a card,
    do you have a message for us, Tess lays a card, 'who were you in life?', Tess plays red, 'where did you die?', 'Tess plays
      the five of spades, thief', 'did we know you?', 'Wendy plays the six of spades, cellar', 'what do you want from us?',
    Tess plays black, 'why have you come?', nobody answers, 'why have you come?', 'Tess plays the seven of spades, brother',
    'who were you in life?', Wendy plays red, 'where did you die?', Wendy plays red, no more questions]
- id: seance18
  seed: 29729
  mode: human-medium
  players: [Felix, Yusuf]
  cards: virtual
  inputs:
  - is anybody there
  - Yusuf lays a card
  - do you have a message for us
  - Yusuf lays a card
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - ['I play the five of spades, no', Yusuf]
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the ten of clubs, underneath', Yusuf]
  - no more questions
  - is anybody there
  - Felix lays a card
  - do you have a message for us
  - Felix lays a card
  - who were you in life?
  - ['I play the two of clubs, no', Felix]
  - where did you die?
  - ['I play the jack of spades, no', Felix]
  - did we know you?
  - nobody answers
  - did we know you?
  - ['I play the jack of hearts, yes', Felix]
  - what do you want from us?
- id: seance-t1
  seed: 38317
  mode: human-medium
  players: [Leila, Victor, Kwame, Luis]
  cards: real
  inputs: [Luis has the highest card, is anybody there, Kwame lays a card, do you have a message for us, Kwame lays a card,
    'who were you in life?', nobody answers, 'who were you in life?', Kwame plays red, 'where did you die?', 'Kwame plays
      the five of spades, thief', 'did we know you?', 'Kwame plays the six of spades, cellar', 'what do you want from us?',
    Leila plays black, 'why have you come?', nobody answers, 'why have you come?', Kwame plays black, 'who were you in life?',
    'Victor plays the seven of spades, brother', 'where did you die?', 'Leila plays the eight of spades, midnight', 'did we
      know you?', Kwame plays black, 'what do you want from us?', Leila plays red, 'why have you come?', 'Luis plays the nine
      of spades, forgotten', no more questions, Kwame has the highest card, is anybody there, Victor lays a card, do you have
      a message for us, Luis lays a card, 'who were you in life?']
- id: seance-t2
  seed: 60343
  mode: spirit
  players: [Yusuf, Anna, Wendy, Nadia]
  cards: real
  inputs: [Nadia has the highest card, is anybody there, do you have a message for us, Yusuf lays a card, 'who were you in
      life?', 'where did you die?', Yusuf plays red, 'did we know you?', nobody answers, 'did we know you?', Wendy plays black,
    'what do you want from us?', Yusuf plays black, 'why have you come?', let the spirit answer, 'who were you in life?',
    nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', 'Nadia plays the five of spades, thief',
    'where did you die?', Yusuf plays red, 'did we know you?', nobody answers, 'did we know you?', Nadia plays black, 'what
      do you want from us?', nobody answers, 'what do you want from us?', Yusuf plays red, 'why have you come?', Wendy plays
      red, 'who were you in life?', Anna plays red, 'where did you die?']
- id: seance-t3
  seed: 73921
  mode: human-medium
  players: [Ben, Carlos]
  cards: real
  inputs: [Ben has the highest card, is anybody there, Carlos lays a card, do you have a message for us, Carlos lays a card,
    'who were you in life?', 'Carlos plays the five of spades, thief', 'where did you die?', Carlos plays black, 'did we know
      you?', nobody answers, 'did we know you?', nobody answers, 'did we know you?', nobody answers, 'did we know you?', nobody
      answers, no more questions, is anybody there, Ben lays a card, do you have a message for us, Ben lays a card, 'who were
      you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who
      were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers,
    'who were you in life?', nobody answers]
- id: seance-t4
  seed: 56130
  mode: companion-medium
  players: [Ben, Clara, Oskar, Beth]
  cards: real
  inputs: [Clara lays a card, Beth lays a card, 'who were you in life?', Clara plays black, 'Beth plays the five of spades,
      thief', nobody answers, nobody answers, not now, Beth plays red, nobody answers, nobody answers, nobody answers, 'what
      do you want from us?', nobody answers, not now, next round, Oskar lays a card, Ben lays a card, 'who were you in life?',
    nobody answers, 'who were you in life?', Oskar plays red, 'Ben plays the five of spades, thief', nobody answers, nobody
      answers, 'did we know you?', Clara plays black, nobody answers, Beth plays red, Ben plays black, Oskar plays black,
    not now, next round, Ben lays a card, Oskar lays a card, 'who were you in life?']
- id: seance-t5
  seed: 56404
  mode: human-medium
  players: [Zoe, Tess, Anna, Beth]
  cards: real
  inputs: [Beth has the highest card, is anybody there, Anna lays a card, do you have a message for us, Zoe lays a card, 'who
      were you in life?', nobody answers, 'who were you in life?', Anna plays black, 'where did you die?', nobody answers,
    'where did you die?', 'Zoe plays the five of spades, thief', 'did we know you?', Tess plays black, 'what do you want from
      us?', Tess plays black, 'why have you come?', Anna plays red, 'who were you in life?', Beth plays black, 'where did
      you die?', nobody answers, 'where did you die?', nobody answers, no more questions, Zoe has the highest card, is anybody
      there, Beth lays a card, do you have a message for us, Beth lays a card, 'who were you in life?', Beth plays black,
    'where did you die?', Beth plays red, 'did we know you?']
- id: seance-t6
  seed: 73710
  mode: spirit
  players: [Luis]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', 'why have you come?', 'who were you in life?', sit again, is anybody there, do you have a
      message for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', sit
      again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', sit again, is
      anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what
      do you want from us?', 'why have you come?', sit again, is anybody there, do you have a message for us, 'who were you
      in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', sit again]
- id: circle1
  seed: 60938
  mode: human-medium
  players: [Mara, Beth]
  cards: real
  inputs: [Mara has the highest card, is anybody there, Beth lays a card, do you have a message for us, Beth lays a card,
    'who were you in life?', Beth plays red, 'where did you die?', Beth plays red, 'did we know you?', nobody answers, 'did
      we know you?', nobody answers, 'did we know you?', Beth plays red, 'what do you want from us?', nobody answers, 'what
      do you want from us?', nobody answers, 'what do you want from us?', nobody answers, 'what do you want from us?', Mara
      plays red, 'why have you come?', nobody answers, 'why have you come?', nobody answers, 'why have you come?', nobody
      answers, 'why have you come?', 'Mara plays the five of spades, thief', 'who were you in life?', Beth plays black, 'where
      did you die?', Mara plays black, 'did we know you?']
- id: circle2
  seed: 43184
  mode: human-medium
  players: [Oskar]
  cards: real
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where
      did you die?', 'did we know you?', 'what do you want from us?', 'why have you come?', sit again, is anybody there, do
      you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from
      us?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did
      we know you?', 'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you
      in life?', 'where did you die?', sit again, is anybody there, do you have a message for us]
- id: circle3
  seed: 26758
  mode: human-medium
  players: [Priya, Grace, Clara]
  cards: virtual
  inputs:
  - is anybody there
  - Clara lays a card
  - do you have a message for us
  - Clara lays a card
  - who were you in life?
  - ['I play the ten of spades, no', Clara]
  - where did you die?
  - ['I play the eight of spades, no', Clara]
  - did we know you?
  - ['I play the ten of clubs, no', Priya]
  - what do you want from us?
  - ['I play the queen of hearts, yes', Grace]
  - why have you come?
  - ['I play the five of hearts, thief', Clara]
  - who were you in life?
  - ['I play the jack of spades, underneath', Clara]
  - where did you die?
  - ['I play the ace of spades, X', Priya]
  - did we know you?
  - ['I play the ace of diamonds, yes', Priya]
  - what do you want from us?
  - ['I play the nine of clubs, forgotten', Grace]
  - why have you come?
  - ['I play the queen of diamonds, underneath', Clara]
  - who were you in life?
  - ['I play the jack of diamonds, yes', Priya]
  - where did you die?
  - ['I play the three of spades, no', Grace]
  - did we know you?
  - nobody answers
  - did we know you?
  - nobody answers
  - did we know you?
  - ['I play the four of diamonds, yes', Priya]
  - what do you want from us?
  - nobody answers
- id: circle4
  seed: 14373
  mode: companion-medium
  players: [Owen, Anna, Kwame]
  cards: real
  inputs: [Anna lays a card, Owen lays a card, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers,
    'who were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', Anna plays
      red, Owen plays red, Anna plays black, nobody answers, not now, Kwame plays black, nobody answers, 'Owen plays the five
      of spades, thief', Owen plays red, 'where did you die?', nobody answers, not now, next round, Owen lays a card, Kwame
      lays a card, 'who were you in life?', nobody answers, 'who were you in life?', 'Owen plays the five of spades, thief',
    Kwame plays red, 'Anna plays the six of spades, cellar', 'Owen plays the seven of spades, brother', 'why have you come?',
    'Owen plays the eight of spades, midnight', Anna plays black]
- id: circle5
  seed: 979
  mode: human-medium
  players: [Zoe, Anna]
  cards: real
  inputs: [Zoe has the highest card, is anybody there, Anna lays a card, do you have a message for us, Anna lays a card, 'who
      were you in life?', nobody answers, 'who were you in life?', Anna plays red, 'where did you die?', nobody answers, 'where
      did you die?', Anna plays red, 'did we know you?', Anna plays red, 'what do you want from us?', nobody answers, 'what
      do you want from us?', nobody answers, 'what do you want from us?', nobody answers, 'what do you want from us?', Zoe
      plays red, 'why have you come?', 'Zoe plays the five of spades, thief', 'who were you in life?', Anna plays red, 'where
      did you die?', nobody answers, 'where did you die?', Zoe plays red, 'did we know you?', nobody answers, 'did we know
      you?', Zoe plays red, 'what do you want from us?']
- id: circle6
  seed: 78505
  mode: spirit
  players: [Marcus, Siobhan, Priya, Tom]
  cards: real
  inputs: [Tom has the highest card, is anybody there, do you have a message for us, Siobhan lays a card, 'who were you in
      life?', 'where did you die?', nobody answers, 'where did you die?', nobody answers, 'where did you die?', 'Siobhan plays
      the five of spades, thief', 'did we know you?', 'Marcus plays the six of spades, cellar', 'what do you want from us?',
    nobody answers, 'what do you want from us?', let the spirit answer, 'why have you come?', nobody answers, 'why have you
      come?', nobody answers, 'why have you come?', Tom plays black, 'who were you in life?', 'Tom plays the seven of spades,
      brother', 'where did you die?', nobody answers, 'where did you die?', nobody answers, no more questions, Siobhan has
      the highest card, is anybody there, do you have a message for us, let the spirit answer, 'who were you in life?', 'where
      did you die?']
- id: circle7
  seed: 52319
  mode: human-medium
  players: [Oskar, Grace]
  cards: virtual
  inputs:
  - is anybody there
  - Oskar lays a card
  - do you have a message for us
  - Oskar lays a card
  - who were you in life?
  - nobody answers
  - who were you in life?
  - ['I play the eight of clubs, no', Oskar]
  - where did you die?
  - Oskar turns it over
  - did we know you?
  - ['I play the jack of hearts, underneath', Grace]
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - ['I play the ten of diamonds, yes', Oskar]
  - why have you come?
  - nobody answers
  - why have you come?
  - nobody answers
  - why have you come?
  - ['I play the two of diamonds, us', Oskar]
  - who were you in life?
  - ['I play the nine of spades, no', Grace]
  - where did you die?
  - ['I play the six of hearts, cellar', Grace]
  - did we know you?
  - ['I play the three of hearts, ash', Oskar]
  - what do you want from us?
  - nobody answers
  - no more questions
  - is anybody there
  - Grace lays a card
  - do you have a message for us
- id: circle8
  seed: 55278
  mode: spirit
  players: [Victor, Hana, Priya, Kwame]
  cards: real
  inputs: [Kwame has the highest card, is anybody there, do you have a message for us, Victor lays a card, 'who were you in
      life?', 'where did you die?', nobody answers, 'where did you die?', nobody answers, 'where did you die?', nobody answers,
    'where did you die?', nobody answers, 'where did you die?', nobody answers, 'where did you die?', nobody answers, 'where
      did you die?', nobody answers, 'where did you die?', 'Victor plays the five of spades, thief', no more questions, Priya
      has the highest card, is anybody there, do you have a message for us, let the spirit answer, 'who were you in life?',
    'where did you die?', 'did we know you?', let the spirit answer, no more questions, Hana has the highest card, is anybody
      there, do you have a message for us, Kwame lays a card, 'who were you in life?']
- id: pieces1
  seed: 4100
  mode: human-medium
  players: [Mara, Tom, Ada, Ben]
  cards: real
  inputs: [Mara has the highest card, is anybody there, Tom lays a card, do you have a message for us, Tom lays a card, 'who were you
      in life?', Tom plays the six of hearts, cellar, 'where did you die?', 'Tom plays the nine of clubs, yes', Tom plays red, 'did
      we know you?', Ada plays the king of spades, underneath, 'what do you want from us?', 'five of clubs, again', Ben, 'why have you
      come?', 'Ada plays the four of clubs, again', Ada plays red, 'who were you in life?', Ben turns it over, Ben plays a three, ash]
- id: pieces2
  seed: 4101
  mode: human-medium
  players: [Noor, Ivan, Greta, Paul]
  cards: real
  inputs: [Noor has the highest card, is anybody there, Ivan lays a card, do you have a message for us, Ivan lays a card, 'who were
      you in life?', Ivan plays the six of clubs, cellar, 'where did you die?', 'Ivan plays the nine of clubs, yes', Ivan plays red,
    'did we know you?', Greta plays the king of spades, underneath, 'what do you want from us?', 'five of clubs, again', Paul, 'why
      have you come?', 'Greta plays the four of clubs, again', Greta plays red, 'who were you in life?', Paul turns it over, Paul plays
      a three, ash]
- id: pieces3
  seed: 4102
  mode: human-medium
  players: [Sofia, Dan, Kemi, Hugo]
  cards: real
  inputs: [Sofia has the highest card, is anybody there, Dan lays a card, do you have a message for us, Dan lays a card, 'who were you
      in life?', Dan plays the nine of diamonds, forgotten, 'where did you die?', 'Dan plays the nine of clubs, yes', Dan plays red,
    'did we know you?', Kemi plays the king of spades, underneath, 'what do you want from us?', 'five of clubs, again', Hugo, 'why have
      you come?', 'Kemi plays the four of clubs, again', Kemi plays red, 'who were you in life?', Hugo turns it over, Hugo plays a three,
    ash]
- id: pin1
  seed: 4103
  mode: human-medium
  players: [Mara, Tom, Ada, Ben]
  cards: real
  inputs: [Mara has the highest card, is anybody there, Tom lays a card, do you have a message for us, Tom lays a card, 'who were you
      in life?', Tom plays the six of hearts, cellar, 'where did you die?', 'Tom plays the nine of clubs, yes', Tom plays red, 'did
      we know you?', Ada plays the king of spades, underneath, 'what do you want from us?', 'five of clubs, again', Ben, 'why have you
      come?', 'Ada plays the four of clubs, again']
- id: pieces4
  seed: 4110
  mode: companion-medium
  players: [Lena, Omar, Ruth]
  cards: real
  inputs: [Lena lays a card, Lena lays a card, Lena plays the seven of hearts, brother, 'Lena plays the four of spades, again', 'Lena
      plays the five of spades, again', Omar plays a six, cellar]
- id: ring1
  seed: 11147
  mode: spirit
  players: [Jo, Leila, Marcus, Ben]
  cards: virtual
  inputs:
  - is anybody there
  - do you have a message for us
  - Marcus lays a card
  - who were you in life?
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the five of diamonds, thief', Marcus]
  - did we know you?
  - nobody answers
  - did we know you?
  - let the spirit answer
  - what do you want from us?
  - ['I play the eight of spades, no', Marcus]
  - no more questions
  - is anybody there
  - do you have a message for us
  - let the spirit answer
  - who were you in life?
  - where did you die?
  - did we know you?
  - let the spirit answer
  - no more questions
  - is anybody there
  - do you have a message for us
  - Ben lays a card
  - who were you in life?
  - where did you die?
  - ['I play the jack of hearts, underneath', Ben]
  - did we know you?
  - nobody answers
  - did we know you?
  - ['I play the four of clubs, cold', Marcus]
  - what do you want from us?
  - ['I play the king of clubs, no', Ben]
  - why have you come?
- id: ring2
  seed: 65201
  mode: spirit
  players: [Sanjay, Owen, Carlos, Kwame]
  cards: real
  inputs: [Kwame has the highest card, is anybody there, do you have a message for us, Sanjay lays a card, 'who were you in
      life?', 'where did you die?', nobody answers, 'where did you die?', nobody answers, 'where did you die?', Sanjay plays
      black, 'did we know you?', nobody answers, no more questions, Carlos has the highest card, is anybody there, do you
      have a message for us, let the spirit answer, 'who were you in life?', 'where did you die?', 'did we know you?', 'Kwame
      plays the five of spades, thief', 'what do you want from us?', let the spirit answer, 'why have you come?', 'Sanjay
      plays the six of spades, cellar', no more questions, Sanjay has the highest card, is anybody there, do you have a message
      for us, Kwame lays a card, 'who were you in life?', 'where did you die?', 'Kwame plays the five of spades, thief', 'did
      we know you?', Owen plays red]
- id: ring3
  seed: 70823
  mode: companion-medium
  players: [Yusuf, Beth, Wendy, Siobhan]
  cards: virtual
  inputs:
  - Siobhan lays a card
  - Beth lays a card
  - who were you in life?
  - nobody answers
  - who were you in life?
  - ['I play the six of clubs, cellar', Siobhan]
  - ['I play the four of hearts, cold', Beth]
  - nobody answers
  - nobody answers
  - not now
  - nobody answers
  - nobody answers
  - ['I play the ace of hearts, yes', Yusuf]
  - ['I play the nine of spades, forgotten', Siobhan]
  - why have you come?
  - ['I play the jack of clubs, underneath', Yusuf]
  - who were you in life?
  - ['I play the five of diamonds, yes', Siobhan]
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the eight of diamonds, midnight', Wendy]
  - did we know you?
  - nobody answers
  - did we know you?
  - nobody answers
  - did we know you?
  - nobody answers
  - did we know you?
  - ['I play the king of hearts, yes', Yusuf]
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - ['I play the three of hearts, ash', Wendy]
  - why have you come?
  - nobody answers
- id: ring4
  seed: 44964
  mode: spirit
  players: [Clara, Yusuf, Tess]
  cards: real
  inputs: [Tess has the highest card, is anybody there, do you have a message for us, Yusuf lays a card, 'who were you in
      life?', 'where did you die?', nobody answers, 'where did you die?', Yusuf plays black, 'did we know you?', nobody answers,
    'did we know you?', let the spirit answer, 'what do you want from us?', Yusuf plays red, 'why have you come?', let the
      spirit answer, 'who were you in life?', let the spirit answer, no more questions, Yusuf has the highest card, is anybody
      there, do you have a message for us, Tess lays a card, 'who were you in life?', 'where did you die?', nobody answers,
    'where did you die?', Tess plays black, 'did we know you?', 'Tess plays the five of spades, thief', 'what do you want
      from us?', Clara plays black, 'why have you come?', let the spirit answer, 'who were you in life?']
- id: ring5
  seed: 86386
  mode: companion-medium
  players: [Oskar, Mara, Felix]
  cards: real
  inputs: [Mara lays a card, Oskar lays a card, 'who were you in life?', 'Mara plays the five of spades, thief', Oskar plays
      red, nobody answers, nobody answers, no more questions, next round, Felix lays a card, Felix lays a card, Felix plays
      red, Felix plays red, 'Felix plays the five of spades, thief', 'what do you want from us?', nobody answers, nobody answers,
    Felix plays black, Mara plays black, 'Oskar plays the six of spades, cellar', 'where did you die?', 'Mara plays the seven
      of spades, brother', 'did we know you?', nobody answers, 'did we know you?', Mara plays red, 'what do you want from
      us?', 'Oskar plays the eight of spades, midnight', no more questions, next round, Oskar lays a card, Mara lays a card,
    'who were you in life?', 'Oskar plays the five of spades, thief', nobody answers, Mara plays red]
- id: ring6
  seed: 1256
  mode: spirit
  players: [Ben]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', 'why have you come?', we say goodbye]
- id: ring7
  seed: 45694
  mode: companion-medium
  players: [Ruth]
  cards: real
  inputs: [Ruth lays a card, Ruth lays a card, Ruth plays black, nobody answers, nobody answers, 'Ruth plays the five of spades,
      thief', not now, Ruth plays black, nobody answers, 'what do you want from us?', 'why have you come?', 'who were you
      in life?', sit again, Ruth lays a card, Ruth lays a card, nobody answers, nobody answers, nobody answers, nobody answers,
    nobody answers, Ruth plays black, nobody answers, nobody answers, nobody answers, nobody answers, Ruth plays red, not
      now, Ruth plays black, no more questions, we say goodbye]
- id: ring8
  seed: 67919
  mode: human-medium
  players: [Felix]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where
      did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody there, do you have a message for
      us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody
      there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions, sit again, is
      anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what
      do you want from us?', sit again, is anybody there, do you have a message for us]
- id: lamp1
  seed: 67208
  mode: spirit
  players: [Hana, Sanjay, Siobhan]
  cards: virtual
  inputs:
  - is anybody there
  - do you have a message for us
  - Siobhan lays a card
  - who were you in life?
  - where did you die?
  - nobody answers
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the two of diamonds, yes', Siobhan]
  - did we know you?
  - ['I play the seven of spades, brother', Siobhan]
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - ['I play the queen of diamonds, yes', Sanjay]
  - why have you come?
  - let the spirit answer
  - who were you in life?
  - ['I play the king of spades, underneath', Hana]
  - no more questions
  - is anybody there
  - do you have a message for us
  - Hana lays a card
  - who were you in life?
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the nine of hearts, yes', Hana]
  - did we know you?
  - nobody answers
  - did we know you?
  - let the spirit answer
  - no more questions
  - is anybody there
  - do you have a message for us
- id: lamp2
  seed: 96338
  mode: companion-medium
  players: [Clara, Ruth, Carlos, Owen]
  cards: real
  inputs: [Ruth lays a card, Carlos lays a card, 'who were you in life?', Ruth plays red, 'Carlos plays the five of spades,
      thief', nobody answers, Ruth plays red, no more questions, next round, Owen lays a card, Ruth lays a card, 'who were
      you in life?', Owen plays black, 'Ruth plays the five of spades, thief', 'Carlos plays the six of spades, cellar', nobody
      answers, not now, Owen plays black, nobody answers, Ruth plays black, nobody answers, 'who were you in life?', nobody
      answers, 'who were you in life?', 'Carlos plays the seven of spades, brother', 'where did you die?', 'Clara plays the
      eight of spades, midnight', no more questions, next round, Ruth lays a card, Owen lays a card, 'who were you in life?',
    nobody answers, 'who were you in life?', nobody answers, 'who were you in life?']
- id: lamp3
  seed: 61508
  mode: human-medium
  players: [Victor, Leila, Nadia]
  cards: real
  inputs: [Nadia has the highest card, is anybody there, Leila lays a card, do you have a message for us, Leila lays a card,
    'who were you in life?', 'Leila plays the five of spades, thief', 'where did you die?', 'Leila plays the six of spades,
      cellar', 'did we know you?', 'Nadia plays the seven of spades, brother', 'what do you want from us?', Nadia plays black,
    'why have you come?', nobody answers, 'why have you come?', nobody answers, 'why have you come?', Leila plays red, 'who
      were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', 'Leila plays the
      eight of spades, midnight', 'where did you die?', nobody answers, no more questions, Victor has the highest card, is
      anybody there, Leila lays a card, do you have a message for us, Nadia lays a card, 'who were you in life?', nobody answers,
    'who were you in life?']
- id: lamp4
  seed: 74183
  mode: companion-medium
  players: [Hana, Jo, Yusuf, Owen]
  cards: real
  inputs: [Owen lays a card, Owen lays a card, nobody answers, nobody answers, Owen plays black, nobody answers, Owen plays
      red, 'did we know you?', nobody answers, 'Yusuf plays the five of spades, thief', 'Jo plays the six of spades, cellar',
    'why have you come?', nobody answers, 'why have you come?', nobody answers, no more questions, next round, Owen lays a
      card, Yusuf lays a card, 'who were you in life?', nobody answers, 'who were you in life?', Owen plays red, Yusuf plays
      red, Owen plays red, Hana plays red, not now, nobody answers, nobody answers, nobody answers, Yusuf plays red, 'who
      were you in life?', Hana plays red, no more questions, next round, Hana lays a card]
- id: lamp5
  seed: 95665
  mode: spirit
  players: [Victor, Sanjay, Ruth]
  cards: virtual
  inputs:
  - is anybody there
  - do you have a message for us
  - Victor lays a card
  - who were you in life?
  - where did you die?
  - nobody answers
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the nine of diamonds, forgotten', Victor]
  - did we know you?
  - nobody answers
  - did we know you?
  - let the spirit answer
  - what do you want from us?
  - let the spirit answer
  - why have you come?
  - nobody answers
  - why have you come?
  - let the spirit answer
  - who were you in life?
  - let the spirit answer
  - where did you die?
  - ['I play the six of diamonds, yes', Ruth]
  - did we know you?
  - ['I play the seven of hearts, yes', Sanjay]
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - ['I play the ace of spades, no', Sanjay]
  - why have you come?
  - nobody answers
  - why have you come?
  - nobody answers
  - why have you come?
  - nobody answers
- id: lamp6
  seed: 32331
  mode: human-medium
  players: [Tess, Hana]
  cards: real
  inputs: [Hana has the highest card, is anybody there, Tess lays a card, do you have a message for us, Tess lays a card,
    'who were you in life?', nobody answers, 'who were you in life?', Tess plays black, 'where did you die?', nobody answers,
    'where did you die?', Tess plays black, 'did we know you?', Tess plays black, 'what do you want from us?', 'Tess plays
      the five of spades, thief', 'why have you come?', nobody answers, 'why have you come?', 'Tess plays the six of spades,
      cellar', 'who were you in life?', nobody answers, 'who were you in life?', nobody answers, no more questions, is anybody
      there, Hana lays a card, do you have a message for us, Hana lays a card, 'who were you in life?', Hana plays red, 'where
      did you die?', nobody answers, 'where did you die?', 'Hana plays the five of spades, thief']
- id: lamp7
  seed: 25053
  mode: companion-medium
  players: [Clara, Nadia]
  cards: virtual
  inputs:
  - Nadia lays a card
  - Nadia lays a card
  - nobody answers
  - ['I play the king of spades, underneath', Nadia]
  - nobody answers
  - ['I play the four of diamonds, cold', Nadia]
  - not now
  - nobody answers
  - ['I play the three of diamonds, ash', Clara]
  - what do you want from us?
  - ['I play the ten of diamonds, underneath', Clara]
  - why have you come?
  - nobody answers
  - why have you come?
  - ['I play the seven of clubs, brother', Clara]
  - next round
  - Nadia lays a card
  - Clara lays a card
  - who were you in life?
  - Nadia turns it over
  - ['I play the four of clubs, cold', Clara]
  - ['I play the queen of hearts, yes', Clara]
  - nobody answers
  - not now
  - ['I play the seven of clubs, far', Clara]
  - ['I play the three of spades, ash', Clara]
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - ['I play the four of hearts, cold', Nadia]
  - where did you die?
  - ['I play the ten of hearts, underneath', Nadia]
  - did we know you?
  - ['I play the ace of spades, no', Nadia]
  - no more questions
- id: lamp8
  seed: 2540
  mode: companion-medium
  players: [Siobhan, Wendy, Ben, Carlos]
  cards: real
  inputs: [Carlos lays a card, Siobhan lays a card, 'who were you in life?', 'Carlos plays the five of spades, thief', 'Siobhan
      plays the six of spades, cellar', nobody answers, nobody answers, 'did we know you?', nobody answers, Carlos plays black,
    Siobhan plays black, nobody answers, Carlos plays black, 'who were you in life?', nobody answers, 'who were you in life?',
    nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?',
    Carlos plays red, 'where did you die?', nobody answers, 'where did you die?', 'Carlos plays the seven of spades, brother',
    'did we know you?', Wendy plays black, 'what do you want from us?', 'Carlos plays the eight of spades, midnight', 'why
      have you come?', nobody answers, 'why have you come?', 'Ben plays the nine of spades, forgotten', 'who were you in life?']
- id: parlour1
  seed: 84654
  mode: companion-medium
  players: [Tom, Clara, Oskar]
  cards: real
  inputs: [Tom lays a card, Oskar lays a card, 'who were you in life?', 'Tom plays the five of spades, thief', nobody answers,
    nobody answers, nobody answers, 'Oskar plays the six of spades, cellar', not now, nobody answers, nobody answers, nobody
      answers, 'did we know you?', Tom plays red, 'what do you want from us?', Clara plays black, 'why have you come?', nobody
      answers, 'why have you come?', Tom plays black, 'who were you in life?', nobody answers, 'who were you in life?', 'Clara
      plays the seven of spades, brother', 'where did you die?', nobody answers, 'where did you die?', nobody answers, no
      more questions, next round, Clara lays a card, Tom lays a card, 'who were you in life?', nobody answers, 'who were you
      in life?', nobody answers]
- id: parlour2
  seed: 23092
  mode: companion-medium
  players: [Oskar, Ivan, Felix, Jo]
  cards: real
  inputs: [Felix lays a card, Felix lays a card, nobody answers, Felix plays black, Felix plays black, 'did we know you?',
    'Jo plays the five of spades, thief', Ivan plays red, nobody answers, 'Felix plays the six of spades, cellar', 'Oskar
      plays the seven of spades, brother', 'where did you die?', Ivan plays black, 'did we know you?', Ivan plays black, 'what
      do you want from us?', Ivan plays black, not now, next round, Jo lays a card, Ivan lays a card, 'who were you in life?',
    nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?',
    nobody answers, 'who were you in life?', Jo plays black, nobody answers, Ivan plays black, 'Felix plays the five of spades,
      thief', not now, Jo plays black]
- id: parlour3
  seed: 16450
  mode: companion-medium
  players: [Oskar, Felix, Marcus, Jo]
  cards: real
  inputs: [Jo lays a card, Jo lays a card, Jo plays black, nobody answers, Jo plays black, 'did we know you?', nobody answers,
    nobody answers, nobody answers, Marcus plays red, nobody answers, 'what do you want from us?', Oskar plays black, 'why
      have you come?', Oskar plays red, 'who were you in life?', nobody answers, 'who were you in life?', 'Oskar plays the
      five of spades, thief', 'where did you die?', nobody answers, 'where did you die?', Oskar plays red, 'did we know you?',
    nobody answers, 'did we know you?', nobody answers, 'did we know you?', nobody answers, 'did we know you?', 'Oskar plays
      the six of spades, cellar', 'what do you want from us?', nobody answers, 'what do you want from us?', nobody answers,
    not now]
- id: parlour4
  seed: 36385
  mode: human-medium
  players: [Mara]
  cards: virtual
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', sit again, is anybody
      there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you
      want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?',
    'did we know you?', 'what do you want from us?', 'why have you come?', sit again, is anybody there, do you have a message
      for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', sit again, is
      anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what
      do you want from us?', sit again, is anybody there, do you have a message for us]
- id: parlour5
  seed: 97335
  mode: spirit
  players: [Tess]
  cards: real
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where
      did you die?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?',
    'did we know you?', 'what do you want from us?', we say goodbye]
- id: parlour6
  seed: 5453
  mode: spirit
  players: [Ivan, Kwame, Grace, Siobhan]
  cards: virtual
  inputs:
  - is anybody there
  - do you have a message for us
  - Siobhan lays a card
  - who were you in life?
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the seven of hearts, yes', Siobhan]
  - did we know you?
  - let the spirit answer
  - no more questions
  - is anybody there
  - do you have a message for us
  - Grace lays a card
  - who were you in life?
  - where did you die?
  - nobody answers
  - where did you die?
  - nobody answers
  - where did you die?
  - nobody answers
  - where did you die?
  - ['I play the six of spades, no', Grace]
  - did we know you?
  - let the spirit answer
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - let the spirit answer
  - why have you come?
  - nobody answers
  - why have you come?
  - nobody answers
  - why have you come?
- id: parlour7
  seed: 80187
  mode: spirit
  players: [Priya, Felix, Ben]
  cards: real
  inputs: [Felix has the highest card, is anybody there, do you have a message for us, let the spirit answer, 'who were you
      in life?', 'where did you die?', 'did we know you?', nobody answers, no more questions, Priya has the highest card,
    is anybody there, do you have a message for us, Ben lays a card, 'who were you in life?', 'where did you die?', Ben plays
      red, 'did we know you?', Ben plays black, 'what do you want from us?', let the spirit answer, 'why have you come?',
    let the spirit answer, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you
      in life?', Ben plays red, 'where did you die?', nobody answers, 'where did you die?', 'Felix plays the five of spades,
      thief', 'did we know you?', nobody answers, 'did we know you?', 'Ben plays the six of spades, cellar']
- id: parlour8
  seed: 20650
  mode: spirit
  players: [Victor]
  cards: real
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know you?',
    'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where
      did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody there, do you have a message for
      us, 'who were you in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', 'why have you come?',
    sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know
      you?', no more questions, we say goodbye]
- id: parlour9
  seed: 49596
  mode: spirit
  players: [Kwame]
  cards: real
  inputs: [is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', no more questions,
    sit again, is anybody there, do you have a message for us, 'who were you in life?', 'where did you die?', 'did we know
      you?', 'what do you want from us?', sit again, is anybody there, do you have a message for us, 'who were you in life?',
    'where did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody there, do you have a message
      for us, 'who were you in life?', 'where did you die?', sit again, is anybody there, do you have a message for us, 'who
      were you in life?', 'where did you die?', 'did we know you?', 'what do you want from us?', sit again, is anybody there,
    do you have a message for us, 'who were you in life?', 'where did you die?']
- id: parlour10
  seed: 97039
  mode: spirit
  players: [Clara, Victor]
  cards: virtual
  inputs:
  - is anybody there
  - do you have a message for us
  - let the spirit answer
  - who were you in life?
  - where did you die?
  - did we know you?
  - ['I play the ten of clubs, no', Victor]
  - what do you want from us?
  - ['I play the five of clubs, thief', Victor]
  - why have you come?
  - nobody answers
  - why have you come?
  - let the spirit answer
  - who were you in life?
  - nobody answers
  - who were you in life?
  - ['I play the nine of spades, no', Victor]
  - where did you die?
  - ['I play the ace of hearts, X', Victor]
  - did we know you?
  - nobody answers
  - did we know you?
  - nobody answers
  - did we know you?
  - ['I play the seven of diamonds, yes', Victor]
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - nobody answers
  - what do you want from us?
  - ['I play the seven of spades, no', Victor]
  - why have you come?
  - nobody answers
  - why have you come?
  - ['I play the six of clubs, cellar', Victor]
  - is anybody there
- id: parlour11
  seed: 33945
  mode: human-medium
  players: [Ines, Yusuf, Beth]
  cards: real
  inputs: [Yusuf has the highest card, is anybody there, Ines lays a card, do you have a message for us, Beth lays a card,
    'who were you in life?', Ines plays black, 'where did you die?', nobody answers, 'where did you die?', Beth plays red,
    'did we know you?', Ines plays red, 'what do you want from us?', 'Yusuf plays the five of spades, thief', 'why have you
      come?', Beth plays black, 'who were you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were
      you in life?', nobody answers, 'who were you in life?', nobody answers, 'who were you in life?', Beth plays red, 'where
      did you die?', nobody answers, 'where did you die?', nobody answers, 'where did you die?', Yusuf plays red, 'did we
      know you?', nobody answers, 'did we know you?']
- id: parlour12
  seed: 80579
  mode: companion-medium
  players: [Hana, Grace]
  cards: real
  inputs: [Grace lays a card, Hana lays a card, 'who were you in life?', nobody answers, 'who were you in life?', 'Grace plays
      the five of spades, thief', nobody answers, 'Hana plays the six of spades, cellar', nobody answers, 'did we know you?',
    nobody answers, nobody answers, nobody answers, Grace plays red, 'what do you want from us?', 'Grace plays the seven of
      spades, brother', 'why have you come?', 'Grace plays the eight of spades, midnight', next round, Grace lays a card,
    Grace lays a card, 'Grace plays the five of spades, thief', Grace plays black, nobody answers, 'did we know you?', Hana
      plays black, nobody answers, Grace plays black, nobody answers, 'why have you come?', nobody answers, no more questions]
- id: parlour13
  seed: 66741
  mode: companion-medium
  players: [Dev, Carlos, Mara, Yusuf]
  cards: virtual
  inputs:
  - Mara lays a card
  - Yusuf lays a card
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - nobody answers
  - who were you in life?
  - Mara turns it over
  - nobody answers
  - Yusuf turns it over
  - nobody answers
  - no more questions
  - next round
  - Carlos lays a card
  - Carlos lays a card
  - nobody answers
  - Carlos turns it over
  - Carlos turns it over
  - not now
  - ['I play the three of spades, past', Carlos]
  - nobody answers
  - ['I play the ten of spades, underneath', Dev]
  - nobody answers
  - why have you come?
  - ['I play the ace of hearts, X', Yusuf]
  - who were you in life?
- id: parlour14
  seed: 34614
  mode: companion-medium
  players: [Yusuf]
  cards: real
  inputs: [Yusuf lays a card, Yusuf lays a card, nobody answers, nobody answers, nobody answers, Yusuf plays black, Yusuf
      plays black, 'did we know you?', nobody answers, 'what do you want from us?', 'why have you come?', 'who were you in
      life?', we say goodbye]
