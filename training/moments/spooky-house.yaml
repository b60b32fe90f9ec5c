- id: first-house1
  seed: 100
  mode: solo
  players: [Keeper]
  cards: virtual
  inputs: [call it Larkspur House, make it all up, 'no', draw, draw, end of entry, draw, skip the journal, draw, turn them
      all, draw, turn them all, 'Douglas told nobody, and slept with the flashlight close by.', end of entry, turn them all,
    'Douglas told nobody, and slept with the flashlight close by.', 'Douglas told nobody, and slept with the flashlight close
      by.', 'Douglas told nobody, and slept with the flashlight close by.', skip the journal, go to the basement, you choose,
    go to the basement, you choose, somewhere new, take me back to the stairs, go southwest, go upstairs, go to the basement,
    you choose, somewhere new, go north, go upstairs, go to the basement, row one room three, somewhere new, take me back
      to the stairs, go southwest, take me back to the stairs, go southwest, somewhere new, somewhere new, go south, somewhere
      new, go back, go upstairs, go on, draw, draw, 'Douglas told nobody, and slept with the flashlight close by.', draw,
    end of entry, draw, row two room one, somewhere new, 'Douglas told nobody, and slept with the flashlight close by.', skip
      the journal, draw, draw, 'Douglas told nobody, and slept with the flashlight close by.', draw, 'Douglas told nobody,
      and slept with the flashlight close by.', 'Douglas told nobody, and slept with the flashlight close by.', skip the journal,
    draw, draw, turn them all, 'Douglas told nobody, and slept with the flashlight close by.', end of entry, go to the basement,
    row five room one, go upstairs, go on, draw, 'Douglas told nobody, and slept with the flashlight close by.', end of entry,
    draw, skip the journal, turn them all, row one room three, go upstairs, draw, draw, skip the journal, draw, draw, draw,
    draw, end of entry, go to the basement, go upstairs, go on, We were going to be happy here., turn them all]
- id: first-house2
  seed: 101
  mode: solo
  players: [Keeper]
  cards: real
  inputs: [you choose, you make the side draws, make it all up, 'yes', king of clubs, skip the journal, four of clubs, five
      of clubs, 'Evelyn told nobody, and slept with the flashlight close by.', eight of clubs, three of clubs, skip the journal,
    two of clubs, jack of clubs, 'Evelyn told nobody, and slept with the flashlight close by.', end of entry, seven of clubs,
    skip the journal, ten of clubs, nine of clubs, six of clubs, end of entry, ace of clubs, skip the journal, queen of clubs,
    go to the basement, row four room one, somewhere new, go back, go southeast, somewhere new, go northeast, go northeast,
    go back, go upstairs, go on, queen of diamonds, 'Evelyn told nobody, and slept with the flashlight close by.', 'Evelyn
      told nobody, and slept with the flashlight close by.', 'Evelyn told nobody, and slept with the flashlight close by.',
    'Evelyn told nobody, and slept with the flashlight close by.', six of diamonds, 'Evelyn told nobody, and slept with the
      flashlight close by.', four of diamonds, end of entry, jack of diamonds, end of entry, nine of diamonds, row five room
      two, somewhere new, go back, go upstairs, seven of diamonds, end of entry, three of diamonds, end of entry, five of
      diamonds, skip the journal, king of diamonds, eight of diamonds, ten of diamonds, ace of diamonds, two of diamonds,
    end of entry, go on, queen of hearts, skip the journal, four of hearts, nine of hearts, seven of hearts, ten of hearts,
    six of hearts, king of hearts, 'Evelyn told nobody, and slept with the flashlight close by.', jack of hearts, two of hearts,
    skip the journal, ace of hearts, three of hearts, end of entry, eight of hearts, go upstairs, end of entry, five of hearts,
    end of entry, go to the basement, row three room one, go upstairs, go on, you choose, seven of spades, skip the journal,
    eight of spades, jack of spades, three of spades, ten of spades, you choose, go upstairs, nine of spades, five of spades,
    four of spades, skip the journal, queen of spades, two of spades, ace of spades]
- id: first-house3
  seed: 200
  mode: solo
  players: [Keeper]
  cards: virtual
  inputs: [call it Larkspur House, make it all up, 'no', draw, skip the journal, draw, skip the journal, turn them all, turn
      them all, end of entry, draw, 'Louisa told nobody, and slept with the candle close by.', skip the journal, draw, draw,
    turn them all, end of entry, go on, draw, 'Louisa told nobody, and slept with the candle close by.', 'Louisa told nobody,
      and slept with the candle close by.', 'Louisa told nobody, and slept with the candle close by.', skip the journal, turn
      them all, go upstairs, end of entry, turn them all, end of entry, draw, draw, skip the journal, draw, go to the basement,
    go upstairs, go to the basement, row five room three, somewhere new, go to the basement, you choose, go southeast, go
      northwest, go southwest, go upstairs, go to the basement, you choose, go upstairs, go to the basement, go upstairs,
    go to the basement, you choose, somewhere new, go northeast, somewhere new, somewhere new, take me back to the stairs,
    go south, go north, take me back to the stairs, somewhere new, go upstairs, go on, turn them all, go upstairs, end of
      entry, turn them all, skip the journal, draw, 'Louisa told nobody, and slept with the candle close by.', 'Louisa told
      nobody, and slept with the candle close by.', skip the journal, draw, go on]
- id: first-house4
  seed: 201
  mode: solo
  players: [Keeper]
  cards: real
  inputs: [call it Larkspur House, I'll draw the side cards, you draw, you choose, you choose, make it all up, you make the
      side draws, 'no', king of clubs, 'Russell told nobody, and slept with the lantern close by.', skip the journal, jack
      of clubs, five of clubs, queen of clubs, four of clubs, ace of clubs, ten of clubs, 'Russell told nobody, and slept
      with the lantern close by.', end of entry, six of clubs, end of entry, seven of clubs, end of entry, three of clubs,
    'Russell told nobody, and slept with the lantern close by.', 'Russell told nobody, and slept with the lantern close by.',
    end of entry, nine of clubs, 'Russell told nobody, and slept with the lantern close by.', skip the journal, two of clubs,
    eight of clubs, go to the basement, row three room three, go upstairs, go to the basement, go upstairs, go to the basement,
    row four room two, go upstairs, go to the basement, you choose, somewhere new, take me back to the stairs, go upstairs,
    go on, three of diamonds, 'Russell told nobody, and slept with the lantern close by.', end of entry, jack of diamonds,
    skip the journal, nine of diamonds, row five room one, somewhere new, go upstairs, seven of diamonds, five of diamonds,
    king of diamonds, queen of diamonds, ace of diamonds, 'Russell told nobody, and slept with the lantern close by.', skip
      the journal, ten of diamonds, two of diamonds, eight of diamonds, four of diamonds, skip the journal, six of diamonds,
    go to the basement, you choose, go upstairs, go to the basement, you choose, go southeast, go on, four of hearts, ace
      of hearts, skip the journal, ten of hearts, queen of hearts, three of hearts, nine of hearts, king of hearts, end of
      entry, jack of hearts, skip the journal, two of hearts, eight of hearts, row five room one, somewhere new, go south,
    go upstairs, six of hearts, seven of hearts, skip the journal, five of hearts, go to the basement, you choose, somewhere
      new, somewhere new, go upstairs, go on, you choose, six of spades, end of entry, ten of spades, row two room one, go
      south, somewhere new, take me back to the stairs, go upstairs, end of entry, ace of spades, 'Russell told nobody, and
      slept with the lantern close by.']
- id: first-house5
  seed: 300
  mode: solo
  players: [Keeper]
  cards: virtual
  inputs: [you choose, On a spit of land between a marsh and the railway., you choose, They never park in front of it., pass,
    make it all up, 'yes', turn them all, end of entry, turn them all, 'Harold told nobody, and slept with the oil lamp close
      by.', 'Harold told nobody, and slept with the oil lamp close by.', end of entry, turn them all, end of entry, turn them
      all, end of entry, go to the basement, row two room four, somewhere new, take me back to the stairs, go upstairs, go
      on, turn them all, skip the journal, turn them all, skip the journal, draw, draw, 'Harold told nobody, and slept with
      the oil lamp close by.', turn them all, go upstairs, end of entry, draw, 'Harold told nobody, and slept with the oil
      lamp close by.', 'Harold told nobody, and slept with the oil lamp close by.', end of entry, go to the basement, go upstairs,
    go on, turn them all, 'Harold told nobody, and slept with the oil lamp close by.', end of entry, draw, draw, 'Harold told
      nobody, and slept with the oil lamp close by.', turn them all, skip the journal, turn them all, go upstairs, skip the
      journal, go to the basement, row two room two, go upstairs, go to the basement, go upstairs, go to the basement, go
      upstairs, go on, you choose, draw, end of entry, draw, turn them all, end of entry, draw, draw, 'Harold told nobody,
      and slept with the oil lamp close by.']
- id: first-house6
  seed: 301
  mode: solo
  players: [Keeper]
  cards: real
  inputs: [you choose, I'll roll dice, At the top of a dead-end road above a mill town., Yellow brick and ivy and one chimney
      too many., They never park in front of it., pass, you choose, There was a job here and nobody who knew them., pass,
    make it all up, I rolled three, I rolled one, I rolled six, you make the side draws, 'no', nine of clubs, skip the journal,
    eight of clubs, skip the journal, three of clubs, seven of clubs, end of entry, king of clubs, 'Alma told nobody, and
      slept with the lantern close by.', 'Alma told nobody, and slept with the lantern close by.', 'Alma told nobody, and
      slept with the lantern close by.', end of entry, five of clubs, skip the journal, four of clubs, queen of clubs, ace
      of clubs, 'Alma told nobody, and slept with the lantern close by.', end of entry, two of clubs, end of entry, ten of
      clubs, 'Alma told nobody, and slept with the lantern close by.', end of entry, jack of clubs, skip the journal, six
      of clubs, skip the journal, go on, nine of diamonds, row four room three, somewhere new, go upstairs, skip the journal,
    three of diamonds, king of diamonds, seven of diamonds, ace of diamonds, five of diamonds, end of entry, four of diamonds,
    skip the journal, ten of diamonds, end of entry, six of diamonds, skip the journal, two of diamonds, jack of diamonds,
    eight of diamonds, queen of diamonds, 'Alma told nobody, and slept with the lantern close by.', skip the journal, go on,
    three of hearts, end of entry, seven of hearts, 'Alma told nobody, and slept with the lantern close by.', end of entry,
    ace of hearts, 'Alma told nobody, and slept with the lantern close by.', skip the journal, jack of hearts, king of hearts,
    end of entry, two of hearts, end of entry, nine of hearts, 'Alma told nobody, and slept with the lantern close by.', skip
      the journal, eight of hearts, row three room two, go northwest, go northeast, somewhere new, somewhere new, go north,
    somewhere new, go southwest, take me back to the stairs, go upstairs, four of hearts, ten of hearts, end of entry, six
      of hearts, queen of hearts, end of entry, five of hearts, skip the journal, go on, you choose, four of spades]
- id: ask-house
  seed: 86135
  mode: solo
  players: [Yusuf]
  cards: real
  inputs: [make it all up, 'no', doubt: [seven of clubs], 'yes', pause, resume, doubt: [skip the journal], 'no', end of entry, seven of clubs,
    eight of clubs, end of entry, stop the game]
- id: house1
  seed: 86135
  mode: solo
  players: [Yusuf]
  cards: real
  inputs: [make it all up, 'no', seven of clubs, end of entry, eight of clubs, skip the journal, ace of clubs, jack of clubs,
    four of clubs, ten of clubs, six of clubs, end of entry, five of clubs, 'Thelma told nobody, and slept with the lantern
      close by.', skip the journal, three of clubs, queen of clubs, nine of clubs, skip the journal, king of clubs, two of
      clubs, go on, jack of diamonds, seven of diamonds, 'Thelma told nobody, and slept with the lantern close by.', 'Thelma
      told nobody, and slept with the lantern close by.', skip the journal, five of diamonds, six of diamonds, nine of diamonds,
    you choose, go upstairs, two of diamonds, king of diamonds, 'Thelma told nobody, and slept with the lantern close by.',
    skip the journal, queen of diamonds, ace of diamonds, end of entry, eight of diamonds, end of entry, ten of diamonds,
    skip the journal, three of diamonds, four of diamonds, go to the basement, go upstairs, go to the basement, go upstairs,
    go on, ace of hearts, 'Thelma told nobody, and slept with the lantern close by.', skip the journal, jack of hearts, ten
      of hearts, king of hearts, 'Thelma told nobody, and slept with the lantern close by.', nine of hearts, skip the journal,
    six of hearts, five of hearts, three of hearts, skip the journal, seven of hearts, queen of hearts, end of entry, four
      of hearts, skip the journal, eight of hearts, you choose, go upstairs]
- id: house2
  seed: 48397
  mode: solo
  players: [Carlos]
  cards: real
  inputs: [make it all up, 'no', six of clubs, 'Viola told nobody, and slept with the oil lamp close by.', skip the journal,
    nine of clubs, ten of clubs, 'Viola told nobody, and slept with the oil lamp close by.', 'Viola told nobody, and slept
      with the oil lamp close by.', king of clubs, end of entry, queen of clubs, two of clubs, 'Viola told nobody, and slept
      with the oil lamp close by.', skip the journal, jack of clubs, end of entry, eight of clubs, end of entry, five of clubs,
    end of entry, seven of clubs, skip the journal, three of clubs, ace of clubs, skip the journal, four of clubs, 'Viola
      told nobody, and slept with the oil lamp close by.', end of entry, go to the basement, go upstairs, go to the basement,
    go upstairs, go on, two of diamonds, end of entry, seven of diamonds, nine of diamonds, go upstairs, end of entry, jack
      of diamonds, skip the journal, three of diamonds, 'Viola told nobody, and slept with the oil lamp close by.', skip the
      journal, king of diamonds, ace of diamonds, queen of diamonds, end of entry, four of diamonds, 'Viola told nobody, and
      slept with the oil lamp close by.', 'Viola told nobody, and slept with the oil lamp close by.', six of diamonds, skip
      the journal, ten of diamonds, five of diamonds, eight of diamonds, end of entry, go to the basement, row five room two,
    somewhere new, go upstairs, go on, jack of hearts, 'Viola told nobody, and slept with the oil lamp close by.', three of
      hearts, end of entry, five of hearts, ace of hearts, six of hearts, end of entry]
- id: house3
  seed: 95099
  mode: solo
  players: [Ines]
  cards: virtual
  inputs: [you choose, pass, Yellow brick and ivy and one chimney too many., you choose, you choose, 'Martha, thirty-four,
      she', you choose, pass, pass, 'no', turn them all, skip the journal, draw, end of entry, turn them all, skip the journal,
    turn them all, skip the journal, draw, skip the journal, draw, draw, 'Martha told nobody, and slept with the flashlight
      close by.', end of entry, draw, 'Martha told nobody, and slept with the flashlight close by.', end of entry, draw, end
      of entry, draw, 'Martha told nobody, and slept with the flashlight close by.', 'Martha told nobody, and slept with the
      flashlight close by.', end of entry, go on, turn them all, row five room five, somewhere new, somewhere new, somewhere
      new, go back, somewhere new, somewhere new, go upstairs, 'Martha told nobody, and slept with the flashlight close by.',
    'Martha told nobody, and slept with the flashlight close by.', end of entry, draw, 'Martha told nobody, and slept with
      the flashlight close by.', end of entry, draw, end of entry, draw, 'Martha told nobody, and slept with the flashlight
      close by.', 'Martha told nobody, and slept with the flashlight close by.', skip the journal, draw, skip the journal,
    turn them all, turn them all, end of entry, go to the basement, you choose, somewhere new, take me back to the stairs,
    go upstairs, go on, turn them all, skip the journal, turn them all, you choose, somewhere new]
- id: house4
  seed: 35192
  mode: solo
  players: [Ines]
  cards: real
  inputs: [you choose, I'll roll dice, make it all up, I rolled four, you draw, you make the side draws, 'yes', queen of clubs,
    five of clubs, 'Gordon told nobody, and slept with the flashlight close by.', eight of clubs, 'Gordon told nobody, and
      slept with the flashlight close by.', skip the journal, king of clubs, ten of clubs, skip the journal, three of clubs,
    four of clubs, skip the journal, nine of clubs, seven of clubs, skip the journal, six of clubs, end of entry, ace of clubs,
    end of entry, jack of clubs, skip the journal, two of clubs, 'Gordon told nobody, and slept with the flashlight close
      by.', skip the journal, go on, ace of diamonds, end of entry, nine of diamonds, row four room one, go upstairs, jack
      of diamonds, skip the journal, eight of diamonds, queen of diamonds, five of diamonds, seven of diamonds, 'Gordon told
      nobody, and slept with the flashlight close by.', end of entry, four of diamonds, 'Gordon told nobody, and slept with
      the flashlight close by.', end of entry, ten of diamonds, end of entry, six of diamonds, skip the journal, king of diamonds,
    two of diamonds, three of diamonds, go to the basement, go upstairs, go to the basement, go upstairs, go on, ace of hearts,
    end of entry, six of hearts, end of entry, nine of hearts, skip the journal, king of hearts, queen of hearts, two of hearts,
    three of hearts, end of entry]
- id: house5
  seed: 92366
  mode: solo
  players: [Victor]
  cards: virtual
  inputs: [call it Larkspur House, you choose, pass, make it all up, 'no', draw, draw, skip the journal, turn them all, end
      of entry, draw, end of entry, draw, end of entry, turn them all, end of entry, turn them all, end of entry, draw, skip
      the journal, go to the basement, you choose, somewhere new, somewhere new, take me back to the stairs, go southwest,
    go southeast, go upstairs, go to the basement, row two room four, go northeast, go back, go upstairs, go on, draw, you
      choose, go upstairs, turn them all, end of entry, draw, end of entry, draw, draw, 'Dennis told nobody, and slept with
      the flashlight close by.', skip the journal, draw, draw, draw, draw, 'Dennis told nobody, and slept with the flashlight
      close by.', skip the journal, draw, end of entry, turn them all, skip the journal, go on, turn them all, 'Dennis told
      nobody, and slept with the flashlight close by.', 'Dennis told nobody, and slept with the flashlight close by.', end
      of entry, draw, end of entry, draw, draw, end of entry, draw, 'Dennis told nobody, and slept with the flashlight close
      by.', 'Dennis told nobody, and slept with the flashlight close by.', 'Dennis told nobody, and slept with the flashlight
      close by.', skip the journal, turn them all]
- id: house6
  seed: 24340
  mode: solo
  players: [Anna]
  cards: real
  inputs: [you choose, you make the side draws, make it all up, 'yes', eight of clubs, end of entry, five of clubs, 'Vivian
      told nobody, and slept with the oil lamp close by.', ten of clubs, end of entry, seven of clubs, end of entry, two of
      clubs, end of entry, ace of clubs, 'Vivian told nobody, and slept with the oil lamp close by.', skip the journal, nine
      of clubs, 'Vivian told nobody, and slept with the oil lamp close by.', king of clubs, skip the journal, four of clubs,
    jack of clubs, six of clubs, queen of clubs, three of clubs, end of entry, go to the basement, you choose, somewhere new,
    go upstairs, go to the basement, row five room two, somewhere new, go back, go upstairs, go to the basement, go upstairs,
    go on, ten of diamonds, end of entry, eight of diamonds, end of entry, four of diamonds, skip the journal, jack of diamonds,
    skip the journal, ace of diamonds, seven of diamonds, six of diamonds, three of diamonds, five of diamonds, end of entry,
    nine of diamonds, you choose, go north, take me back to the stairs, somewhere new, somewhere new, go northwest, go upstairs,
    two of diamonds, 'Vivian told nobody, and slept with the oil lamp close by.', 'Vivian told nobody, and slept with the
      oil lamp close by.', skip the journal, king of diamonds, queen of diamonds, end of entry, go on, six of hearts, 'Vivian
      told nobody, and slept with the oil lamp close by.']
- id: house7
  seed: 18658
  mode: solo
  players: [Ines]
  cards: real
  inputs: [call it Larkspur House, you make the side draws, pass, Freshly painted on the side that faces the road., They think
      it needs a family and are glad it is not theirs., pass, make it all up, 'no', nine of clubs, end of entry, four of clubs,
    end of entry, seven of clubs, skip the journal, six of clubs, end of entry, king of clubs, skip the journal, queen of
      clubs, 'Calvin told nobody, and slept with the lantern close by.', eight of clubs, skip the journal, five of clubs,
    three of clubs, jack of clubs, 'Calvin told nobody, and slept with the lantern close by.', 'Calvin told nobody, and slept
      with the lantern close by.', end of entry, ace of clubs, 'Calvin told nobody, and slept with the lantern close by.',
    'Calvin told nobody, and slept with the lantern close by.', skip the journal, two of clubs, end of entry, ten of clubs,
    end of entry, go on, eight of diamonds, 'Calvin told nobody, and slept with the lantern close by.', 'Calvin told nobody,
      and slept with the lantern close by.', end of entry, five of diamonds, skip the journal, ace of diamonds, six of diamonds,
    skip the journal, nine of diamonds, you choose, go upstairs, ten of diamonds, jack of diamonds, three of diamonds, seven
      of diamonds, skip the journal, four of diamonds, skip the journal, queen of diamonds, king of diamonds, two of diamonds,
    go on, two of hearts, end of entry, six of hearts, end of entry, four of hearts, queen of hearts, end of entry, three
      of hearts, skip the journal, eight of hearts, row two room five]
- id: house8
  seed: 6483
  mode: solo
  players: [Tess]
  cards: real
  inputs: [you choose, you make the side draws, make it all up, 'yes', two of clubs, end of entry, queen of clubs, four of
      clubs, three of clubs, end of entry, king of clubs, end of entry, seven of clubs, 'Evelyn told nobody, and slept with
      the flashlight close by.', 'Evelyn told nobody, and slept with the flashlight close by.', six of clubs, 'Evelyn told
      nobody, and slept with the flashlight close by.', skip the journal, nine of clubs, skip the journal, five of clubs,
    end of entry, ace of clubs, end of entry, ten of clubs, skip the journal, jack of clubs, eight of clubs, end of entry,
    go to the basement, you choose, go southwest, go northwest, take me back to the stairs, go upstairs, go on, five of diamonds,
    skip the journal, six of diamonds, skip the journal, jack of diamonds, four of diamonds, king of diamonds, nine of diamonds,
    row five room one, go north, go south, go north, take me back to the stairs, somewhere new, go northeast, go south, go
      back, go south, go upstairs, end of entry, ten of diamonds, 'Evelyn told nobody, and slept with the flashlight close
      by.', end of entry, ace of diamonds, end of entry, queen of diamonds, 'Evelyn told nobody, and slept with the flashlight
      close by.', skip the journal, two of diamonds, eight of diamonds, 'Evelyn told nobody, and slept with the flashlight
      close by.', end of entry, three of diamonds, end of entry, seven of diamonds]
- id: house9
  seed: 4517
  mode: solo
  players: [Sanjay]
  cards: virtual
  inputs: [you choose, you choose, you choose, They never park in front of it., pass, you choose, An aunt they never met left
      it to them., you choose, A grave that nobody else will weed., 'no', turn them all, end of entry, turn them all, skip
      the journal, turn them all, end of entry, go on, draw, skip the journal, draw, draw, turn them all, you choose, somewhere
      new, end of entry, turn them all, end of entry, draw, 'Jasper told nobody, and slept with the oil lamp close by.', 'Jasper
      told nobody, and slept with the oil lamp close by.', draw, 'Jasper told nobody, and slept with the oil lamp close by.',
    'Jasper told nobody, and slept with the oil lamp close by.', skip the journal, draw, skip the journal, go on, draw, 'Jasper
      told nobody, and slept with the oil lamp close by.', end of entry, draw, you choose, somewhere new, take me back to
      the stairs, go upstairs, 'Jasper told nobody, and slept with the oil lamp close by.', skip the journal, turn them all,
    'Jasper told nobody, and slept with the oil lamp close by.', skip the journal, draw, turn them all, end of entry, turn
      them all, end of entry, go on, you choose, turn them all, 'Jasper told nobody, and slept with the oil lamp close by.',
    'Jasper told nobody, and slept with the oil lamp close by.', skip the journal, turn them all, end of entry, draw]
- id: house10
  seed: 87595
  mode: solo
  players: [Felix]
  cards: virtual
  inputs: [you choose, On a good street but set further back than the rest., you choose, pass, The Come-In House., you choose,
    you choose, pass, you choose, 'no', turn them all, skip the journal, draw, end of entry, draw, skip the journal, draw,
    end of entry, draw, 'Clyde told nobody, and slept with the oil lamp close by.', draw, 'Clyde told nobody, and slept with
      the oil lamp close by.', end of entry, draw, 'Clyde told nobody, and slept with the oil lamp close by.', 'Clyde told
      nobody, and slept with the oil lamp close by.', end of entry, draw, end of entry, turn them all, 'Clyde told nobody,
      and slept with the oil lamp close by.', skip the journal, go on, draw, skip the journal, draw, turn them all, go upstairs,
    'Clyde told nobody, and slept with the oil lamp close by.', 'Clyde told nobody, and slept with the oil lamp close by.',
    'Clyde told nobody, and slept with the oil lamp close by.', skip the journal, turn them all, skip the journal, draw, 'Clyde
      told nobody, and slept with the oil lamp close by.', end of entry, draw, skip the journal, go on, turn them all, you
      choose, somewhere new, go upstairs, end of entry, draw, 'Clyde told nobody, and slept with the oil lamp close by.',
    turn them all, 'Clyde told nobody, and slept with the oil lamp close by.', 'Clyde told nobody, and slept with the oil
      lamp close by.', 'Clyde told nobody, and slept with the oil lamp close by.', end of entry, turn them all, end of entry,
    go to the basement, go upstairs, go to the basement, go upstairs, go to the basement, row two room five, go northwest]
- id: house-t1
  seed: 59820
  mode: solo
  players: [Leila]
  cards: real
  inputs: [you choose, you make the side draws, make it all up, 'no', jack of clubs, end of entry, two of clubs, five of clubs,
    'Clyde told nobody, and slept with the oil lamp close by.', 'Clyde told nobody, and slept with the oil lamp close by.',
    'Clyde told nobody, and slept with the oil lamp close by.', 'Clyde told nobody, and slept with the oil lamp close by.',
    end of entry, six of clubs, 'Clyde told nobody, and slept with the oil lamp close by.', skip the journal, ace of clubs,
    four of clubs, 'Clyde told nobody, and slept with the oil lamp close by.', skip the journal, three of clubs, ten of clubs,
    nine of clubs, end of entry, queen of clubs, eight of clubs, skip the journal, king of clubs, seven of clubs, go to the
      basement, go upstairs, go on, eight of diamonds, 'Clyde told nobody, and slept with the oil lamp close by.', end of
      entry, ten of diamonds, skip the journal, ace of diamonds, two of diamonds, 'Clyde told nobody, and slept with the oil
      lamp close by.', king of diamonds, end of entry, nine of diamonds, you choose, somewhere new, take me back to the stairs,
    go northwest, somewhere new, go southeast, go back, go northeast, somewhere new, somewhere new, queen of diamonds, end
      of entry, jack of diamonds, skip the journal, three of diamonds, six of diamonds, five of diamonds, seven of diamonds,
    end of entry, four of diamonds, 'Clyde told nobody, and slept with the oil lamp close by.', skip the journal, go on, queen
      of hearts, king of hearts, end of entry, three of hearts, end of entry]
- id: house-t2
  seed: 23094
  mode: solo
  players: [Kwame]
  cards: virtual
  inputs: [make it all up, 'no', draw, draw, end of entry, draw, 'Edwin told nobody, and slept with the candle close by.',
    'Edwin told nobody, and slept with the candle close by.', end of entry, turn them all, skip the journal, draw, end of
      entry, draw, turn them all, skip the journal, draw, turn them all, 'Edwin told nobody, and slept with the candle close
      by.', end of entry, go to the basement, you choose, somewhere new, go upstairs, go on, turn them all, row five room
      four, go northwest, skip the journal, draw, skip the journal, draw, draw, turn them all, turn them all, end of entry,
    draw, skip the journal, go on, turn them all, 'Edwin told nobody, and slept with the candle close by.', 'Edwin told nobody,
      and slept with the candle close by.', skip the journal, draw, end of entry, draw, skip the journal, draw, end of entry,
    draw, skip the journal, turn them all, draw, you choose, somewhere new, take me back to the stairs, go southwest, take
      me back to the stairs, go southeast, go back, go upstairs, skip the journal, draw, 'Edwin told nobody, and slept with
      the candle close by.', draw, end of entry, draw, skip the journal, go to the basement, go upstairs, go on]
- id: house-t3
  seed: 41792
  mode: solo
  players: [Ruth]
  cards: real
  inputs: [make it all up, 'yes', ace of clubs, 'Dennis told nobody, and slept with the flashlight close by.', skip the journal,
    seven of clubs, nine of clubs, jack of clubs, queen of clubs, three of clubs, king of clubs, 'Dennis told nobody, and
      slept with the flashlight close by.', end of entry, six of clubs, end of entry, five of clubs, skip the journal, two
      of clubs, eight of clubs, ten of clubs, four of clubs, 'Dennis told nobody, and slept with the flashlight close by.',
    'Dennis told nobody, and slept with the flashlight close by.', skip the journal, go to the basement, row four room four,
    go northeast, go northwest, go south, go northeast, go upstairs, go on, jack of diamonds, 'Dennis told nobody, and slept
      with the flashlight close by.', skip the journal, six of diamonds, three of diamonds, end of entry, eight of diamonds,
    'Dennis told nobody, and slept with the flashlight close by.', 'Dennis told nobody, and slept with the flashlight close
      by.', end of entry, seven of diamonds, skip the journal, four of diamonds, ten of diamonds, five of diamonds, 'Dennis
      told nobody, and slept with the flashlight close by.', skip the journal, nine of diamonds, you choose, somewhere new,
    somewhere new, go southeast, take me back to the stairs, go upstairs, king of diamonds, two of diamonds, skip the journal,
    ace of diamonds, queen of diamonds, end of entry, go on, five of hearts, skip the journal, queen of hearts, four of hearts,
    two of hearts, nine of hearts, seven of hearts, king of hearts]
- id: home1
  seed: 3887
  mode: solo
  players: [Owen]
  cards: real
  inputs: [call it Larkspur House, you make the side draws, pass, Freshly painted on the side that faces the road., They say
      it is a shame and do not say what., pass, you choose, An aunt they never met left it to them., A table where everybody
      talks., make it all up, 'no', seven of clubs, ten of clubs, skip the journal, five of clubs, jack of clubs, two of clubs,
    'Josephine told nobody, and slept with the oil lamp close by.', four of clubs, skip the journal, queen of clubs, nine
      of clubs, end of entry, eight of clubs, 'Josephine told nobody, and slept with the oil lamp close by.', skip the journal,
    six of clubs, ace of clubs, king of clubs, 'Josephine told nobody, and slept with the oil lamp close by.', three of clubs,
    end of entry, go on, two of diamonds, 'Josephine told nobody, and slept with the oil lamp close by.', three of diamonds,
    skip the journal, nine of diamonds, you choose, go northwest, go upstairs, king of diamonds, 'Josephine told nobody, and
      slept with the oil lamp close by.', skip the journal, eight of diamonds, skip the journal, ten of diamonds, six of diamonds,
    skip the journal, four of diamonds, five of diamonds, ace of diamonds, queen of diamonds, jack of diamonds, skip the journal,
    seven of diamonds, go on, six of hearts, 'Josephine told nobody, and slept with the oil lamp close by.', 'Josephine told
      nobody, and slept with the oil lamp close by.', skip the journal, queen of hearts, nine of hearts, five of hearts, ace
      of hearts, 'Josephine told nobody, and slept with the oil lamp close by.', jack of hearts, skip the journal, four of
      hearts, eight of hearts, you choose]
- id: home2
  seed: 92309
  mode: solo
  players: [Owen]
  cards: real
  inputs: [you choose, I'll roll dice, you choose, you choose, make it all up, you draw, you make the side draws, 'no', six
      of clubs, 'Judith told nobody, and slept with the flashlight close by.', three of clubs, skip the journal, five of clubs,
    nine of clubs, ace of clubs, end of entry, king of clubs, 'Judith told nobody, and slept with the flashlight close by.',
    'Judith told nobody, and slept with the flashlight close by.', skip the journal, queen of clubs, ten of clubs, skip the
      journal, jack of clubs, seven of clubs, four of clubs, two of clubs, 'Judith told nobody, and slept with the flashlight
      close by.', skip the journal, eight of clubs, go to the basement, you choose, somewhere new, take me back to the stairs,
    go south, go southwest, take me back to the stairs, go upstairs, go to the basement, go upstairs, go on, six of diamonds,
    jack of diamonds, nine of diamonds, you choose, go upstairs, end of entry, eight of diamonds, end of entry, king of diamonds,
    skip the journal, four of diamonds, queen of diamonds, 'Judith told nobody, and slept with the flashlight close by.',
    skip the journal, ten of diamonds, two of diamonds, seven of diamonds, ace of diamonds, end of entry, three of diamonds,
    end of entry, five of diamonds, 'Judith told nobody, and slept with the flashlight close by.', 'Judith told nobody, and
      slept with the flashlight close by.', end of entry, go on, two of hearts, 'Judith told nobody, and slept with the flashlight
      close by.', three of hearts, 'Judith told nobody, and slept with the flashlight close by.']
- id: home3
  seed: 21187
  mode: solo
  players: [Anna]
  cards: virtual
  inputs: [make it all up, 'yes', turn them all, 'Stanley told nobody, and slept with the flashlight close by.', 'Stanley
      told nobody, and slept with the flashlight close by.', 'Stanley told nobody, and slept with the flashlight close by.',
    'Stanley told nobody, and slept with the flashlight close by.', end of entry, turn them all, 'Stanley told nobody, and
      slept with the flashlight close by.', skip the journal, draw, 'Stanley told nobody, and slept with the flashlight close
      by.', draw, draw, end of entry, turn them all, skip the journal, turn them all, skip the journal, draw, 'Stanley told
      nobody, and slept with the flashlight close by.', 'Stanley told nobody, and slept with the flashlight close by.', end
      of entry, go on, draw, turn them all, skip the journal, turn them all, end of entry, turn them all, 'Stanley told nobody,
      and slept with the flashlight close by.', end of entry, draw, you choose, somewhere new, go northeast, somewhere new,
    somewhere new, go back, go back, go northwest, somewhere new, go upstairs, skip the journal, go on, draw, draw, you choose,
    somewhere new, somewhere new, somewhere new, somewhere new, go north, go back, take me back to the stairs, go upstairs,
    draw, draw, 'Stanley told nobody, and slept with the flashlight close by.', end of entry, draw, skip the journal, turn
      them all, skip the journal, draw, 'Stanley told nobody, and slept with the flashlight close by.', 'Stanley told nobody,
      and slept with the flashlight close by.', end of entry, draw, end of entry]
- id: home4
  seed: 53152
  mode: solo
  players: [Yusuf]
  cards: real
  inputs: [call it Larkspur House, you make the side draws, pass, Tall and gray with a porch that sags like a lip., you choose,
    Old Hungry., you choose, pass, you choose, you choose, 'no', seven of clubs, two of clubs, nine of clubs, skip the journal,
    queen of clubs, end of entry, eight of clubs, end of entry, king of clubs, end of entry, five of clubs, skip the journal,
    three of clubs, end of entry, ace of clubs, six of clubs, 'Clyde told nobody, and slept with the oil lamp close by.',
    'Clyde told nobody, and slept with the oil lamp close by.', end of entry, four of clubs, ten of clubs, end of entry, jack
      of clubs, skip the journal, go on, ten of diamonds, end of entry, seven of diamonds, end of entry, queen of diamonds,
    'Clyde told nobody, and slept with the oil lamp close by.', end of entry, four of diamonds, king of diamonds, 'Clyde told
      nobody, and slept with the oil lamp close by.', five of diamonds, skip the journal, six of diamonds, skip the journal,
    eight of diamonds, two of diamonds, ace of diamonds, three of diamonds, nine of diamonds, you choose, go upstairs, jack
      of diamonds, 'Clyde told nobody, and slept with the oil lamp close by.', skip the journal, go on, five of hearts, skip
      the journal, two of hearts, 'Clyde told nobody, and slept with the oil lamp close by.', end of entry, jack of hearts,
    skip the journal, queen of hearts, skip the journal, nine of hearts]
- id: home5
  seed: 11766
  mode: solo
  players: [Kwame]
  cards: real
  inputs: [you choose, you make the side draws, make it all up, 'no', ace of clubs, skip the journal, nine of clubs, king
      of clubs, end of entry, seven of clubs, 'Norma told nobody, and slept with the lantern close by.', skip the journal,
    six of clubs, five of clubs, four of clubs, two of clubs, jack of clubs, 'Norma told nobody, and slept with the lantern
      close by.', skip the journal, three of clubs, queen of clubs, eight of clubs, 'Norma told nobody, and slept with the
      lantern close by.', ten of clubs, 'Norma told nobody, and slept with the lantern close by.', end of entry, go on, seven
      of diamonds, two of diamonds, 'Norma told nobody, and slept with the lantern close by.', end of entry, four of diamonds,
    end of entry, nine of diamonds, go upstairs, 'Norma told nobody, and slept with the lantern close by.', 'Norma told nobody,
      and slept with the lantern close by.', eight of diamonds, skip the journal, ten of diamonds, three of diamonds, end
      of entry, six of diamonds, 'Norma told nobody, and slept with the lantern close by.', skip the journal, queen of diamonds,
    five of diamonds, skip the journal, king of diamonds, ace of diamonds, skip the journal, jack of diamonds, 'Norma told
      nobody, and slept with the lantern close by.', 'Norma told nobody, and slept with the lantern close by.', end of entry,
    go to the basement, row four room two, somewhere new, somewhere new, go upstairs, go on, jack of hearts, king of hearts,
    end of entry, two of hearts, end of entry, six of hearts, four of hearts, 'Norma told nobody, and slept with the lantern
      close by.', skip the journal, ten of hearts]
- id: home6
  seed: 4876
  mode: solo
  players: [Nadia]
  cards: real
  inputs: [you choose, I'll draw the side cards, you draw, On a good street but set further back than the rest., Freshly painted
      on the side that faces the road., make it all up, you draw, you draw, four of hearts, you draw, you make the side draws,
    'yes', four of clubs, skip the journal, ace of clubs, king of clubs, queen of clubs, skip the journal, nine of clubs,
    'Melvin told nobody, and slept with the lantern close by.', 'Melvin told nobody, and slept with the lantern close by.',
    'Melvin told nobody, and slept with the lantern close by.', skip the journal, eight of clubs, five of clubs, skip the
      journal, two of clubs, ten of clubs, 'Melvin told nobody, and slept with the lantern close by.', end of entry, jack
      of clubs, end of entry, seven of clubs, skip the journal, three of clubs, six of clubs, go on, queen of diamonds, 'Melvin
      told nobody, and slept with the lantern close by.', three of diamonds, skip the journal, jack of diamonds, end of entry,
    ace of diamonds, six of diamonds, end of entry, five of diamonds, skip the journal, two of diamonds, skip the journal,
    ten of diamonds, seven of diamonds, four of diamonds, nine of diamonds, go upstairs, skip the journal, king of diamonds,
    eight of diamonds, go to the basement, you choose, go southwest, go northeast, take me back to the stairs, somewhere new,
    go back, somewhere new, take me back to the stairs, go southwest, somewhere new, go south, go north]
- id: home7
  seed: 43578
  mode: solo
  players: [Ivan]
  cards: virtual
  inputs: [call it Larkspur House, you choose, you choose, you choose, pass, you choose, you choose, pass, make it all up,
    'yes', turn them all, skip the journal, draw, end of entry, draw, turn them all, end of entry, draw, skip the journal,
    turn them all, go to the basement, row two room one, somewhere new, somewhere new, somewhere new, go north, somewhere
      new, go back, somewhere new, go northwest, go southwest, somewhere new, somewhere new, go back, go upstairs, go on,
    turn them all, 'Opal told nobody, and slept with the oil lamp close by.', skip the journal, draw, turn them all, 'Opal
      told nobody, and slept with the oil lamp close by.', skip the journal, turn them all, go upstairs, skip the journal,
    draw, skip the journal, go on, turn them all, go upstairs, 'Opal told nobody, and slept with the oil lamp close by.',
    end of entry, draw, skip the journal, turn them all, draw, end of entry, draw, skip the journal, draw, draw, 'Opal told
      nobody, and slept with the oil lamp close by.', 'Opal told nobody, and slept with the oil lamp close by.', 'Opal told
      nobody, and slept with the oil lamp close by.', end of entry, go to the basement, go upstairs, go on, pass, draw]
- id: pin-house1
  seed: 1
  mode: solo
  players: [Noor]
  cards: virtual
  inputs: [you choose, you choose, you choose, you choose, you choose, doubt: [Pat Hale], 'yes', 'forty, they', doubt: ['Tom, nine, he'], 'yes',
    that's everyone, you choose, make it all up, 'no', draw, She opened the red door and went in., delete the whole entry, 'no', pause]
- id: pin-house2
  seed: 5
  mode: solo
  players: [Owen]
  cards: real
  inputs: [you choose, you make the side draws, pass, pass, pass, pass, doubt: ['Ruth, 34'], 'yes', pass, doubt: [Sam], 'yes', 'forty, they',
    that's everyone, pass, make it all up, 'no', king of clubs, We found a wet glove on the stairs., start this answer again]
- id: attic1
  seed: 73609
  mode: solo
  players: [Dev]
  cards: real
  inputs: [you choose, I'll draw the side cards, two of spades, pass, Freshly painted on the side that faces the road., you
      choose, pass, queen of clubs, 'Edith, thirty-four, she', that's everyone, pass, pass, make it all up, you make the side
      draws, 'no', six of clubs, three of clubs, 'Edith told nobody, and slept with the oil lamp close by.', end of entry,
    ace of clubs, 'Edith told nobody, and slept with the oil lamp close by.', 'Edith told nobody, and slept with the oil lamp
      close by.', 'Edith told nobody, and slept with the oil lamp close by.', skip the journal, five of clubs, four of clubs,
    end of entry, ten of clubs, 'Edith told nobody, and slept with the oil lamp close by.', nine of clubs, end of entry, eight
      of clubs, two of clubs, 'Edith told nobody, and slept with the oil lamp close by.', end of entry, jack of clubs, skip
      the journal, king of clubs, end of entry, queen of clubs, 'Edith told nobody, and slept with the oil lamp close by.',
    'Edith told nobody, and slept with the oil lamp close by.', end of entry, seven of clubs, 'Edith told nobody, and slept
      with the oil lamp close by.', end of entry, go on, ace of diamonds, queen of diamonds, four of diamonds, 'Edith told
      nobody, and slept with the oil lamp close by.', 'Edith told nobody, and slept with the oil lamp close by.', three of
      diamonds, ten of diamonds, end of entry, eight of diamonds, skip the journal, six of diamonds, jack of diamonds, king
      of diamonds, seven of diamonds, five of diamonds, nine of diamonds, row three room one, go upstairs, two of diamonds,
    skip the journal, go to the basement, go upstairs, go to the basement, you choose]
- id: attic2
  seed: 18611
  mode: solo
  players: [Zoe]
  cards: virtual
  inputs: [call it Larkspur House, On a spit of land between a marsh and the railway., make it all up, 'yes', draw, turn them
      all, skip the journal, draw, turn them all, skip the journal, draw, 'Clarence told nobody, and slept with the oil lamp
      close by.', skip the journal, go to the basement, row three room three, go on, draw, end of entry, draw, end of entry,
    draw, 'Clarence told nobody, and slept with the oil lamp close by.', end of entry, draw, end of entry, draw, draw, skip
      the journal, draw, turn them all, you choose, go upstairs, skip the journal, draw, draw, end of entry, go to the basement,
    go upstairs, go on, turn them all, 'Clarence told nobody, and slept with the oil lamp close by.', end of entry, draw,
    row four room three, end of entry, draw, skip the journal, turn them all, draw, skip the journal, draw, end of entry,
    draw, turn them all, 'Clarence told nobody, and slept with the oil lamp close by.', end of entry, go to the basement,
    go upstairs, go on, you choose, draw, draw, end of entry, draw, skip the journal, draw, draw]
- id: attic3
  seed: 27877
  mode: solo
  players: [Kwame]
  cards: real
  inputs: [call it Larkspur House, I'll roll dice, On a good street but set further back than the rest., pass, They think
      it needs a family and are glad it is not theirs., pass, you choose, make it all up, you make the side draws, 'yes',
    three of clubs, end of entry, six of clubs, two of clubs, skip the journal, seven of clubs, skip the journal, four of
      clubs, nine of clubs, skip the journal, king of clubs, queen of clubs, eight of clubs, jack of clubs, end of entry,
    ace of clubs, ten of clubs, five of clubs, end of entry, go to the basement, you choose, go upstairs, go to the basement,
    row two room one, go southeast, somewhere new, somewhere new, somewhere new, go back, go upstairs, go to the basement,
    you choose, go upstairs, go to the basement, you choose, go on, ace of diamonds, 'Russell told nobody, and slept with
      the lantern close by.', 'Russell told nobody, and slept with the lantern close by.', end of entry, two of diamonds,
    jack of diamonds, five of diamonds, skip the journal, king of diamonds, eight of diamonds, end of entry, four of diamonds,
    'Russell told nobody, and slept with the lantern close by.', 'Russell told nobody, and slept with the lantern close by.',
    ten of diamonds, skip the journal, six of diamonds, end of entry, three of diamonds, end of entry, queen of diamonds,
    skip the journal, seven of diamonds, nine of diamonds, you choose]
- id: attic4
  seed: 15718
  mode: solo
  players: [Leila]
  cards: real
  inputs: [you choose, you make the side draws, make it all up, 'no', six of clubs, skip the journal, five of clubs, ace of
      clubs, seven of clubs, eight of clubs, jack of clubs, nine of clubs, king of clubs, skip the journal, ten of clubs,
    four of clubs, three of clubs, end of entry, queen of clubs, skip the journal, two of clubs, skip the journal, go to the
      basement, row three room four, go upstairs, go on, eight of diamonds, 'Jasper told nobody, and slept with the oil lamp
      close by.', end of entry, queen of diamonds, end of entry, four of diamonds, ace of diamonds, end of entry, seven of
      diamonds, king of diamonds, 'Jasper told nobody, and slept with the oil lamp close by.', end of entry, two of diamonds,
    'Jasper told nobody, and slept with the oil lamp close by.', end of entry, five of diamonds, end of entry, ten of diamonds,
    'Jasper told nobody, and slept with the oil lamp close by.', skip the journal, three of diamonds, skip the journal, six
      of diamonds, nine of diamonds, go upstairs, end of entry, jack of diamonds, skip the journal, go to the basement, row
      four room five, go upstairs, go on, four of hearts, end of entry, king of hearts, skip the journal, three of hearts,
    end of entry, two of hearts, 'Jasper told nobody, and slept with the oil lamp close by.', end of entry, queen of hearts,
    end of entry, eight of hearts, you choose]
- id: attic5
  seed: 11664
  mode: solo
  players: [Jo]
  cards: real
  inputs: [you choose, I'll roll dice, you choose, Freshly painted on the side that faces the road., pass, The Swallow., you
      choose, you choose, make it all up, I rolled one, I rolled five, you draw, you make the side draws, 'no', six of clubs,
    two of clubs, skip the journal, seven of clubs, ace of clubs, end of entry, ten of clubs, 'Opal told nobody, and slept
      with the oil lamp close by.', four of clubs, end of entry, eight of clubs, 'Opal told nobody, and slept with the oil
      lamp close by.', skip the journal, nine of clubs, three of clubs, queen of clubs, skip the journal, five of clubs, king
      of clubs, jack of clubs, go on, eight of diamonds, 'Opal told nobody, and slept with the oil lamp close by.', 'Opal
      told nobody, and slept with the oil lamp close by.', 'Opal told nobody, and slept with the oil lamp close by.', 'Opal
      told nobody, and slept with the oil lamp close by.', end of entry, three of diamonds, skip the journal, queen of diamonds,
    seven of diamonds, ten of diamonds, nine of diamonds, row three room one, somewhere new, take me back to the stairs, go
      southwest, go northeast, somewhere new, go upstairs, jack of diamonds, end of entry, two of diamonds, ace of diamonds,
    skip the journal, king of diamonds, four of diamonds, end of entry, five of diamonds, skip the journal, six of diamonds,
    'Opal told nobody, and slept with the oil lamp close by.', skip the journal, go on, six of hearts, 'Opal told nobody,
      and slept with the oil lamp close by.', 'Opal told nobody, and slept with the oil lamp close by.']
- id: attic6
  seed: 14634
  mode: solo
  players: [Anna]
  cards: virtual
  inputs: [make it all up, 'yes', turn them all, 'Otto told nobody, and slept with the oil lamp close by.', end of entry,
    draw, turn them all, skip the journal, turn them all, 'Otto told nobody, and slept with the oil lamp close by.', 'Otto
      told nobody, and slept with the oil lamp close by.', skip the journal, go on, turn them all, skip the journal, draw,
    skip the journal, draw, skip the journal, draw, end of entry, turn them all, go upstairs, skip the journal, draw, draw,
    'Otto told nobody, and slept with the oil lamp close by.', skip the journal, go to the basement, go upstairs, go on, draw,
    skip the journal, draw, draw, 'Otto told nobody, and slept with the oil lamp close by.', 'Otto told nobody, and slept
      with the oil lamp close by.', skip the journal, turn them all, draw, skip the journal, turn them all, you choose, go
      southwest, somewhere new, go northwest, go back, go northwest, somewhere new, take me back to the stairs, go upstairs,
    draw, skip the journal, draw, draw, draw, 'Otto told nobody, and slept with the oil lamp close by.', end of entry, go
      on, It is only the house settling., turn them all, end of entry, turn them all, go upstairs, end of entry, draw, 'Otto
      told nobody, and slept with the oil lamp close by.', skip the journal, draw, 'Otto told nobody, and slept with the oil
      lamp close by.', 'Otto told nobody, and slept with the oil lamp close by.']
