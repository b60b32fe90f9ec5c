- id: first-ghosts1
  seed: 100
  mode: companion-mc
  players: [Sam]
  cards: virtual
  inputs: [my name is Sam, a threat to me, pass, draw, the cinder path, cruelty, a car crash, draw, my own answer is the teeth,
    draw, beg, go on, draw, stand still, stop still, draw, speak, pass, scream, draw, beg, slip by, draw, draw, draw, refuse,
    draw, hide, draw, draw, refuse, draw, hide, draw, draw, obey, anger, draw, pass, corner me, draw, draw, cover my face,
    weak knees, stay and study, my own answer is the teeth, draw, speak to it, I won't hurt you, stay and study, eyes, draw,
    set it right, cut the power, draw, leave, the rubber doors, sorrow, pass, draw, hands, draw, approach, draw]
- id: first-ghosts2
  seed: 101
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, a threat to me, I took in a stray dog, four of hearts, the plastic flaps, watch, madness, pass,
    four of clubs, king of hearts, weak knees, stay and study, fear, five of hearts, I won't hurt you, call me by name, jack
      of spades, show me what it's hiding, three of spades, frozen, stay and study, my own answer is the teeth, ace of diamonds,
    leave, the sliding door, revenge, my neighbour Jo, seven of hearts, face, three of diamonds, scramble back, watch, betrayal,
    pass, queen of spades, corner me, three of clubs, leave, nine of hearts, five of spades, four of spades, two of hearts,
    the catwalk, cruelty, pass, two of diamonds, six of hearts, the culvert, 0, 'a daughter, one day', king of spades,
    movements, king of clubs, speak to it, pass, approach, ten of clubs, eight of clubs, pass, ace of hearts, watch, cruelty,
    jack of diamonds, leave, seven of diamonds, the ramp, betrayal, six of clubs, hands, four of diamonds, beg, hide, ten
      of hearts, speak, jack of clubs, I never learned to swim, scream]
- id: first-ghosts3
  seed: 102
  mode: companion-mc
  players: [Sam]
  cards: virtual
  inputs: [my name is Sam, revenge, pass, draw, the canvas chute, a threat to me, I took in a stray dog, draw, the revolving
      door, hide, draw, draw, obey, fear, draw, reach out a hand, leave, the ramp, betrayal, my sister, draw, eyes, draw,
    approach, draw, obey, sorrow, draw, stay and study, sorrow, draw, I won't hurt you, I never learned to swim, break and
      run, draw, lash out, leave, the zigzag passage, sorrow, 'a daughter, one day']
- id: first-ghosts4
  seed: 200
  mode: companion-mc
  players: [Sam]
  cards: virtual
  inputs: [my name is Sam, sorrow, 'a daughter, one day', draw, the wooden hatch, go on, draw, the iron footbridge, madness,
    my grandmother, draw, hands, draw, hide, draw, draw, obey, sorrow, draw, speak to it, pass, stay and study, sorrow, draw,
    leave, the culvert, hide, draw, draw]
- id: first-ghosts5
  seed: 201
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, madness, pass, nine of diamonds, the narrow aisle, revenge, my neighbour Jo, jack of clubs, the
      ramp, watch, cruelty, pass, eight of clubs, I never learned to swim, scream, six of diamonds, beg, leave, seven of diamonds,
    two of clubs, four of diamonds, two of diamonds, the burrow, sorrow, pass, three of hearts, smell, jack of spades, watch,
    betrayal, my sister, queen of spades, touch me, eight of hearts, follow me, five of hearts, back away]
- id: first-ghosts6
  seed: 202
  mode: companion-mc
  players: [Sam]
  cards: virtual
  inputs: [my name is Sam, cruelty, a car crash, draw, the cage door, sorrow, pass, draw, hands, draw, go on, draw, draw,
    draw, I curl up and cover my head, draw, disoriented, a threat to me, pass, draw, movements, draw, speak to it, I won't
      hurt you, go on]
- id: first-ghosts7
  seed: 300
  mode: companion-mc
  players: [Sam]
  cards: virtual
  inputs: [my name is Sam, madness, my grandmother, draw, the tall door, betrayal, pass, draw, the cutting, go on, draw, the
      office door, revenge, my neighbour Jo, draw, face, draw, approach, draw, slip by, draw, draw, stand still, stop still,
    draw, leave, the concrete steps, cruelty, pass, draw, stop still, draw, pass, break and run, draw, draw, draw, I curl
      up and cover my head, draw, a threat to me, pass, draw, the revolving door, 0, pass, draw, face, draw, approach,
    draw, stay and study, sorrow, draw, I won't hurt you, corner me, draw, follow me, draw, shaking hands, slip by, draw,
    draw, draw, resist, draw, draw, pass, draw, draw, pass, draw, cannot stand, cruelty, draw, speak, draw, draw, shaking
      hands, frozen, stay and study, movements, draw, stay and study, voice, draw, I won't hurt you]
- id: first-ghosts8
  seed: 301
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, a threat to me, I took in a stray dog, two of clubs, the little hallway, hide, nine of hearts,
    look at me, three of spades, stay and study, voice, king of diamonds, I won't hurt you, pass, lash out, eight of hearts,
    pray, stay and study, voice, jack of hearts, leave, the conveyor belt, sorrow, 'a daughter, one day', four of diamonds,
    face, six of diamonds, go on, seven of hearts, two of spades, two of diamonds, four of hearts, nine of spades, the plastic
      flaps, madness, my grandmother, nine of clubs, body, three of diamonds, scramble back, hide, six of spades, reach out
      to me, jack of spades, stay and study, sorrow, eight of spades, pass]
- id: first-ghosts9
  seed: 302
  mode: companion-mc
  players: [Sam]
  cards: virtual
  inputs: [my name is Sam, revenge, my neighbour Jo, draw, the cutting, approach, draw, obey, my own answer is the teeth,
    draw, stay and study, fear, draw, stay and study, fear, draw, I won't hurt you, corner me, draw, touch me, draw, cover
      my face, stay and study, voice, draw, pass, show me what it's hiding, draw, draw, frozen, cover my face, draw, set it
      right]
- id: ask-ghosts
  seed: 10613
  mode: companion-mc
  players: [Leila]
  cards: real
  inputs: [my name is Leila, doubt: [betrayal], 'yes', pass, four of clubs, doubt: [the cage door, the service duct], 'no', pause, resume,
    the service duct, cruelty, pass, four of clubs, doubt: [throw the hand away], 'yes', four of hearts, eyes, queen of hearts, doubt: [approach],
    'no', doubt: [hide, watch], 'no', doubt: [stop the game], 'no', approach, pause]
- id: ghosts1
  seed: 11695
  mode: human-mc
  players: [Zoe, Carlos]
  cards: virtual
  inputs: [my name is Zoe, closer to escape, turn to 2, madness, pass, draw, turn to 45, turn to 2, betrayal, pass, draw,
    closer to escape, closer to escape, turn to 7, turn to 2, sorrow, pass, draw, turn to 45, closer to escape]
- id: ghosts2
  seed: 10613
  mode: companion-mc
  players: [Leila]
  cards: real
  inputs: [my name is Leila, betrayal, pass, four of clubs, the service duct, cruelty, pass, throw the hand away, four of
      hearts, eyes, queen of hearts, approach, throw the hand away, eight of spades, resist, throw the hand away, five of
      spades]
- id: ghosts3
  seed: 35619
  mode: companion-mc
  players: [Hana]
  cards: virtual
  inputs: [my name is Hana, revenge, my neighbour Jo, draw, the service duct, sorrow, 'a daughter, one day', throw the hand
      away, draw, her hair, throw the hand away, draw, hide, draw, stay and study, anger, throw the hand away, draw, I won't
      hurt you, call me by name, draw, draw, fall down, draw, refuse, draw, hide, throw the hand away, draw, draw, draw, I
      curl up and cover my head, throw the hand away, draw, betrayal, pass, draw, the narrow aisle, approach, throw the hand
      away, draw]
- id: ghosts4
  seed: 34144
  mode: companion-mc
  players: [Siobhan]
  cards: virtual
  inputs: [my name is Siobhan, sorrow, 'a daughter, one day', draw, the padded door, watch, revenge, pass, throw the hand
      away, draw, call me by name, throw the hand away, draw, follow me, I never learned to swim, scream, draw, I count my
      breaths, leave, the plastic flaps, go on, throw the hand away, draw, press on, draw, stay and study, the hair, throw
      the hand away, draw, pass, call me by name, draw, show me what it's hiding, draw, back away, stay and study, movements,
    draw, I won't hurt you, show me what it's hiding, draw, draw, scramble back, draw, play along, throw the hand away]
- id: ghosts5
  seed: 56182
  mode: human-mc
  players: [Carlos, Grace]
  cards: virtual
  inputs: [my name is Carlos, turn to 2, madness, pass, draw, closer to escape, closer to escape, turn to 2, cruelty, pass,
    throw the hand away, draw, turn to 8, how pale it is, throw the hand away, draw, beg, turn to 7, turn to 32, draw, reach
      out to me, draw, speak, closer to escape, turn to 2, betrayal, my sister, throw the hand away, draw, closer to escape,
    closer to escape]
- id: ghosts6
  seed: 97100
  mode: companion-mc
  players: [Beth]
  cards: real
  inputs: [my name is Beth, cruelty, pass, seven of clubs, the ladder, hide, five of diamonds, reach out to me, king of clubs,
    ace of hearts, scream, jack of hearts, refuse, five of spades, go on, throw the hand away, seven of spades, press on,
    throw the hand away, nine of clubs, refuse, throw the hand away, ace of clubs]
- id: ghosts7
  seed: 14202
  mode: human-mc
  players: [Ivan, Tom]
  cards: real
  inputs: [my name is Ivan, closer to escape, closer to escape, turn to 2, a threat to me, I took in a stray dog, jack of
      hearts, closer to escape, two of clubs, three of spades, six of spades, eight of hearts, turn to 7, closer to escape,
    king of spades, closer to escape, king of clubs, turn to 7, closer to escape, queen of spades]
- id: ghosts8
  seed: 70347
  mode: companion-mc
  players: [Victor]
  cards: virtual
  inputs: [my name is Victor, revenge, pass, draw, the narrow aisle, madness, my grandmother, throw the hand away, draw, my
      own answer is the teeth, draw, throw up, go on, draw, press on, throw the hand away, draw, draw, I curl up and cover
      my head, throw the hand away, draw, sorrow, 'a daughter, one day', draw, the rubber doors, go on, throw the hand away,
    draw, press on, throw the hand away, draw, obey, eyes, draw, I won't hurt you, corner me, draw, follow me, I never learned
      to swim, break and run, throw the hand away, draw, lash out, draw, leave, the alcove]
- id: ghosts9
  seed: 8957
  mode: companion-mc
  players: [Siobhan]
  cards: real
  inputs: [my name is Siobhan, revenge, my neighbour Jo, three of spades, the alcove, approach, four of clubs, play along,
    throw the hand away, seven of spades, refuse, six of hearts, hide, throw the hand away, seven of diamonds, speak, throw
      the hand away, ten of hearts, look at me, I never learned to swim, beg, throw the hand away, four of hearts, king of
      spades, obey, how pale she is, throw the hand away, ace of spades, pass, follow me, jack of hearts, show me what it's
      hiding, throw the hand away, two of diamonds, fall down, queen of clubs, play along, throw the hand away, jack of clubs,
    obey, her hair, six of diamonds, stay and study, how pale she is, nine of spades, pass]
- id: ghosts10
  seed: 24901
  mode: companion-mc
  players: [Ivan]
  cards: virtual
  inputs: [my name is Ivan, sorrow, 'a daughter, one day', draw, the leather drape, hide, draw, look at me, draw, pass, lash
      out, draw, break and run, stay and study, eyes, draw, stay and study, movements, throw the hand away, draw, speak to
      it, I won't hurt you, set it right, take the brass ounce, draw]
- id: ghosts11
  seed: 11795
  mode: companion-mc
  players: [Ines]
  cards: real
  inputs: [my name is Ines, a threat to me, I took in a stray dog, six of spades, the concrete steps, madness, my grandmother,
    throw the hand away, eight of clubs, hands, throw the hand away, jack of diamonds, watch, cruelty, a car crash, three
      of diamonds, leave, the cinder path, sorrow, pass, throw the hand away, six of clubs, voice, throw the hand away, jack
      of spades, go on, throw the hand away, four of clubs, five of clubs, queen of spades, I curl up and cover my head, throw
      the hand away, five of diamonds]
- id: ghosts12
  seed: 24585
  mode: human-mc
  players: [Ines, Zoe]
  cards: real
  inputs: [my name is Ines, turn to 2, betrayal, pass, king of hearts, closer to escape, closer to escape, closer to escape,
    queen of diamonds, ten of hearts, ace of spades, four of clubs]
- id: ghosts13
  seed: 98623
  mode: human-mc
  players: [Yusuf, Nadia]
  cards: virtual
  inputs: [my name is Yusuf, turn to 2, cruelty, a car crash, draw, turn to 45, closer to escape, closer to escape, turn to
      2, revenge, pass, throw the hand away, draw, turn to 4, reach out to me, draw, turn to 11, closer to escape, closer
      to escape, closer to escape]
- id: ghosts14
  seed: 20028
  mode: companion-mc
  players: [Sanjay]
  cards: real
  inputs: [my name is Sanjay, madness, my grandmother, seven of hearts, the rusty gate, betrayal, pass, seven of diamonds,
    the plank walk, hide, throw the hand away, ten of spades, look at me, four of clubs, stay and study, how pale she is,
    throw the hand away, ace of diamonds, I won't hurt you, pass, beg, queen of diamonds, lash out, stay and study, fear,
    queen of clubs, I won't hurt you, call me by name, seven of clubs, follow me, throw the hand away, eight of spades, cover
      my face, back away, stay and study, voice, jack of diamonds, leave, queen of hearts, ace of spades, ten of hearts, four
      of spades, the cinder path, go on, ten of diamonds, nine of clubs]
- id: ghosts15
  seed: 50378
  mode: human-mc
  players: [Leila, Luis]
  cards: virtual
  inputs: [my name is Leila, closer to escape, closer to escape, turn to 2, revenge, pass, draw, closer to escape, turn to
      7, turn to 32, throw the hand away, draw, turn to 38, draw, closer to escape]
- id: ghosts16
  seed: 2352
  mode: human-mc
  players: [Yusuf, Tom]
  cards: virtual
  inputs: [my name is Yusuf, turn to 2, betrayal, my sister, draw, closer to escape, turn to 2, a threat to me, I took in
      a stray dog, throw the hand away, draw, turn to 4, look at me, throw the hand away, draw, speak, closer to escape, closer
      to escape, turn to 2, revenge, pass, throw the hand away, draw, turn to 8, body, draw, closer to escape, closer to escape,
    closer to escape]
- id: ghosts17
  seed: 86150
  mode: companion-mc
  players: [Jo]
  cards: virtual
  inputs: [my name is Jo, madness, my grandmother, draw, the wooden hatch, cruelty, pass, throw the hand away, draw, smell,
    throw the hand away, draw, approach, throw the hand away, draw, refuse, throw the hand away, draw, throw the hand away,
    draw]
- id: ghosts18
  seed: 11159
  mode: companion-mc
  players: [Kwame]
  cards: virtual
  inputs: [my name is Kwame, cruelty, a car crash, draw, the ramp, betrayal, my sister, draw, his hair, draw, watch, madness,
    my grandmother, throw the hand away, draw, I never learned to swim, lash out, draw, draw, whimper, back away, stay and
      study, voice, throw the hand away, draw, pass, call me by name, draw, draw, frozen, whimper, draw, leave, the half door,
    revenge, my neighbour Jo, throw the hand away, draw, my own answer is the teeth, draw, approach, throw the hand away,
    draw, draw]
- id: ghosts19
  seed: 82369
  mode: companion-mc
  players: [Carlos]
  cards: real
  inputs: [my name is Carlos, revenge, pass, queen of clubs, the cobbled lane, watch, sorrow, 'a daughter, one day', ten of
      hearts, show me what it's hiding, king of spades, call me by name, pass, lash out, throw the hand away, ace of spades,
    three of spades, nine of spades, pass, throw the hand away, seven of hearts, go on, ten of diamonds, the steel door, betrayal,
    my sister, nine of clubs, hands, two of spades, scramble back, watch, a threat to me, I took in a stray dog, six of spades,
    show me what it's hiding, eight of diamonds, leave, two of diamonds, three of diamonds, ace of clubs, jack of spades,
    the conveyor belt, cruelty, pass, king of diamonds, look at me]
- id: ghosts20
  seed: 32422
  mode: human-mc
  players: [Marcus, Tess]
  cards: virtual
  inputs: [my name is Marcus, closer to escape, turn to 2, cruelty, a car crash, draw, turn to 45, turn to 7, turn to 2, sorrow,
    pass, draw, turn to 14, call me by name, draw, closer to escape, closer to escape]
- id: ghosts21
  seed: 30256
  mode: human-mc
  players: [Clara, Tom]
  cards: virtual
  inputs: [my name is Clara, closer to escape, closer to escape, closer to escape]
- id: ghosts22
  seed: 55722
  mode: companion-mc
  players: [Beth]
  cards: real
  inputs: [my name is Beth, sorrow, pass, nine of diamonds, the leather drape, madness, pass, nine of spades, the wheelchair
      ramp, watch, betrayal, my sister, five of spades, show me what it's hiding, ace of clubs, I never learned to swim, break
      and run, king of spades, scream, five of hearts, stay and study, that limp, throw the hand away, nine of clubs, reach
      out a hand, slip by, king of clubs, throw the hand away, eight of hearts, press on, throw the hand away, ten of spades,
    obey, voice, king of hearts, pass, call me by name, six of spades, show me what it's hiding, throw the hand away, two
      of clubs, fall down, four of hearts, seven of clubs, I curl up and cover my head, five of clubs]
- id: ghosts23
  seed: 55196
  mode: human-mc
  players: [Ivan, Victor]
  cards: real
  inputs: [my name is Ivan, closer to escape, turn to 7, turn to 2, cruelty, a car crash, king of clubs, turn to 11, turn
      to 12, that limp, jack of clubs, closer to escape, turn to 2, madness, my grandmother, four of spades, closer to escape,
    nine of clubs, four of hearts, six of hearts, jack of diamonds, closer to escape, ace of clubs, turn to 7, turn to 2,
    revenge, pass, four of clubs, closer to escape, seven of diamonds, turn to 7, closer to escape, eight of diamonds]
- id: ghosts24
  seed: 98879
  mode: companion-mc
  players: [Ines]
  cards: virtual
  inputs: [my name is Ines, sorrow, 'a daughter, one day', draw, the swinging door, revenge, my neighbour Jo, draw, that limp,
    throw the hand away, draw, watch, madness, pass, throw the hand away, draw, I never learned to swim, scream, throw the
      hand away, draw, pray, leave, the conveyor belt, hide, draw, reach out to me, throw the hand away, draw, stop still,
    throw the hand away, draw, whimper, frozen, stay and study, movements, throw the hand away, draw, step toward it, stay
      and study, how pale he is, draw, leave, the ramp, approach, throw the hand away, draw]
- id: ghosts-t1
  seed: 51560
  mode: human-mc
  players: [Ben, Ines]
  cards: real
  inputs: [my name is Ben, turn to 2, a threat to me, I took in a stray dog, two of diamonds, closer to escape, turn to 7,
    turn to 32, nine of hearts, reach out to me, throw the hand away, six of hearts, speak, closer to escape, turn to 2, cruelty,
    pass, nine of diamonds, closer to escape, jack of clubs, king of diamonds, five of hearts, seven of spades]
- id: ghosts-t2
  seed: 25458
  mode: companion-mc
  players: [Luis]
  cards: virtual
  inputs: [my name is Luis, madness, my grandmother, draw, the blast door, a threat to me, pass, throw the hand away, draw,
    his hair, draw, go on, draw, press on, draw, leave, the half door, cruelty, a car crash, draw, the hair, draw, lash out,
    hide, draw, draw, play along, throw the hand away, draw, draw, pass, throw the hand away, draw]
- id: ghosts-t3
  seed: 47684
  mode: companion-mc
  players: [Leila]
  cards: real
  inputs: [my name is Leila, sorrow, 'a daughter, one day', eight of hearts, the leather drape, betrayal, my sister, two of
      hearts, eyes, throw the hand away, ten of clubs, go on, throw the hand away, seven of diamonds, press on, throw the
      hand away, four of hearts, six of spades, pass, throw the hand away, five of clubs]
- id: ghosts-t4
  seed: 47559
  mode: companion-mc
  players: [Marcus]
  cards: virtual
  inputs: [my name is Marcus, revenge, pass, draw, the spiral staircase, a threat to me, I took in a stray dog, throw the
      hand away, draw, body, draw, throw up, approach, draw, resist, throw the hand away, draw, throw the hand away, draw]
- id: ghosts-t5
  seed: 72881
  mode: human-mc
  players: [Kwame, Victor]
  cards: virtual
  inputs: [my name is Kwame, closer to escape, turn to 7, turn to 2, betrayal, my sister, draw, closer to escape, turn to
      2, revenge, pass, draw, closer to escape, closer to escape, closer to escape]
- id: ghosts-t6
  seed: 39211
  mode: companion-mc
  players: [Felix]
  cards: real
  inputs: [my name is Felix, revenge, pass, six of hearts, the rubber doors, approach, ace of spades, obey, that limp, ten
      of clubs, leave, the zigzag passage, go on, throw the hand away, queen of hearts, stand still, reach out to me, five
      of spades, slip by, throw the hand away, ace of hearts, two of spades, two of hearts, king of spades, I curl up and
      cover my head, throw the hand away, ten of spades, a threat to me, I took in a stray dog, throw the hand away, nine
      of diamonds, eyes, throw the hand away, seven of spades, go on, throw the hand away, queen of spades, stand still, speak,
    six of clubs, stay and study, sorrow, throw the hand away, ten of diamonds, step toward it, set it right]
- id: ghosts-t7
  seed: 253
  mode: human-mc
  players: [Grace, Kwame]
  cards: real
  inputs: [my name is Grace, turn to 2, cruelty, a car crash, five of hearts, turn to 45, turn to 2, sorrow, pass, six of
      spades, closer to escape, closer to escape, ace of clubs, queen of spades, eight of hearts, ace of hearts, turn to 7,
    closer to escape, five of diamonds]
- id: vault1
  seed: 86528
  mode: companion-mc
  players: [Owen]
  cards: real
  inputs: [my name is Owen, cruelty, pass, ten of spades, the spiral staircase, go on, three of spades, the blast door, a
      threat to me, pass, throw the hand away, king of clubs, voice, throw the hand away, four of clubs, throw up, approach,
    eight of hearts, obey, eyes, four of hearts, reach out a hand, stay and study, my own answer is the teeth, five of diamonds,
    stay and study, that limp, throw the hand away, seven of hearts, reach out a hand, stay and study, her hair, queen of
      diamonds, leave, five of clubs, two of hearts, ten of hearts, nine of spades, the cage door, hide, throw the hand away,
    jack of spades, look at me, queen of hearts, two of diamonds, fall down]
- id: vault2
  seed: 71962
  mode: companion-mc
  players: [Carlos]
  cards: real
  inputs: [my name is Carlos, a threat to me, I took in a stray dog, three of hearts, the steel door, approach, throw the
      hand away, three of diamonds, seven of spades, pass, king of diamonds, badly hurt, cruelty, a car crash, two of diamonds,
    the ladder, sorrow, pass, throw the hand away, six of diamonds, body, throw the hand away, queen of clubs, approach, nine
      of hearts, leave, king of spades, jack of hearts, jack of diamonds, three of spades, the blast door, betrayal, my sister,
    queen of hearts, how pale she is, four of spades, pass, watch, revenge, my neighbour Jo, eight of diamonds, corner me,
    six of spades, stay and study, my own answer is the teeth, king of clubs]
- id: vault3
  seed: 49260
  mode: human-mc
  players: [Zoe, Oskar]
  cards: virtual
  inputs: [my name is Zoe, turn to 2, a threat to me, pass, draw, turn to 45, closer to escape, closer to escape, closer to
      escape, closer to escape, closer to escape]
- id: vault4
  seed: 60559
  mode: human-mc
  players: [Ivan, Clara]
  cards: real
  inputs: [my name is Ivan, turn to 2, cruelty, a car crash, nine of clubs, closer to escape, closer to escape, turn to 2,
    betrayal, pass, throw the hand away, ace of diamonds, closer to escape, five of hearts, eight of diamonds, ace of hearts,
    jack of hearts, closer to escape, king of spades, closer to escape, seven of hearts, turn to 7, turn to 2, sorrow, pass,
    two of diamonds, turn to 10, eight of spades, cover my face, frozen, turn to 6, pass, scream, throw the hand away, two
      of hearts, closer to escape, ten of spades]
- id: vault5
  seed: 2105
  mode: companion-mc
  players: [Carlos]
  cards: real
  inputs: [my name is Carlos, betrayal, my sister, queen of clubs, the revolving door, cruelty, a car crash, throw the hand
      away, eight of clubs, body, six of diamonds, go on, ten of clubs, queen of diamonds, obey, my own answer is the teeth,
    throw the hand away, seven of clubs, reach out a hand, stay and study, his hair, throw the hand away, seven of diamonds,
    speak to it, pass, stay and study, how pale he is, throw the hand away, three of clubs, pass, corner me, seven of hearts,
    follow me, I never learned to swim, beg, eight of diamonds, I count my breaths, stay and study, eyes, four of clubs, leave,
    the office door, sorrow, pass, jack of hearts, voice]
- id: vault6
  seed: 92195
  mode: human-mc
  players: [Ruth, Siobhan]
  cards: real
  inputs: [my name is Ruth, turn to 2, sorrow, pass, two of spades, closer to escape, closer to escape, closer to escape,
    five of spades, five of clubs, ace of hearts, queen of spades, turn to 2, cruelty, a car crash, ten of spades, closer
      to escape, eight of hearts, closer to escape, jack of hearts, closer to escape, eight of spades]
- id: vault7
  seed: 48469
  mode: companion-mc
  players: [Ivan]
  cards: real
  inputs: [my name is Ivan, betrayal, pass, five of hearts, the cobbled lane, revenge, my neighbour Jo, throw the hand away,
    three of hearts, smell, ten of clubs, hide, five of spades, stay and study, that limp, throw the hand away, six of spades,
    speak to it, pass, leave, the plastic flaps, approach, throw the hand away, jack of clubs, obey, the hair, throw the hand
      away, jack of hearts, speak to it, pass, leave, four of diamonds, two of spades, ten of spades, jack of diamonds, the
      rusty gate, watch, sorrow, 'a daughter, one day', ten of hearts, follow me, ten of diamonds, call me by name, five of
      clubs, whimper, set it right]
- id: vault8
  seed: 14180
  mode: companion-mc
  players: [Hana]
  cards: real
  inputs: [my name is Hana, betrayal, pass, nine of clubs, the glass doors, madness, my grandmother, six of hearts, the concrete
      steps, watch, a threat to me, pass, nine of spades, show me what it's hiding, seven of hearts, follow me, throw the
      hand away, eight of hearts, frozen, shaking hands, stay and study, my own answer is the teeth, seven of spades, stay
      and study, fear, ten of spades, I won't hurt you, corner me, ten of hearts, follow me, throw the hand away, four of
      hearts, scream, eight of diamonds, refuse, throw the hand away, five of hearts]
- id: vault9
  seed: 23730
  mode: companion-mc
  players: [Jo]
  cards: real
  inputs: [my name is Jo, madness, my grandmother, nine of spades, the wooden hatch, sorrow, pass, throw the hand away, eight
      of clubs, face, nine of diamonds, go on, five of diamonds, ten of clubs, obey, sorrow, ace of hearts, step toward it,
    stay and study, her hair, king of spades, I won't hurt you, follow me, four of clubs, pass, break and run, queen of clubs,
    edge away, leave, the sliding door, cruelty, a car crash, two of spades, four of diamonds, eight of hearts, jack of clubs,
    ace of spades]
- id: vault10
  seed: 53158
  mode: human-mc
  players: [Beth, Owen]
  cards: virtual
  inputs: [my name is Beth, closer to escape, closer to escape, turn to 2, revenge, pass, draw, closer to escape, turn to
      2, betrayal, my sister, throw the hand away, draw, closer to escape, turn to 2, madness, pass, draw, turn to 4, look
      at me, draw, closer to escape, turn to 7, turn to 32, throw the hand away, draw, closer to escape]
- id: vault11
  seed: 75632
  mode: companion-mc
  players: [Tess]
  cards: real
  inputs: [my name is Tess, madness, my grandmother, ace of hearts, the roller shutter, approach, four of clubs, seven of
      diamonds, I curl up and cover my head, ten of diamonds, disoriented, a threat to me, pass, throw the hand away, queen
      of clubs, eyes, two of diamonds, hide, throw the hand away, ten of hearts, stop still, throw the hand away, two of clubs,
    five of diamonds, scramble back, two of hearts, seven of hearts, I curl up and cover my head, throw the hand away, four
      of spades]
- id: vault12
  seed: 43722
  mode: companion-mc
  players: [Luis]
  cards: real
  inputs: [my name is Luis, cruelty, pass, eight of spades, the service duct, sorrow, pass, five of diamonds, the inlet pipe,
    go on, nine of hearts, ace of diamonds, eight of diamonds, I curl up and cover my head, throw the hand away, six of clubs,
    revenge, pass, three of clubs, body, throw the hand away, ten of hearts, hide, five of clubs, stay and study, sorrow,
    eight of clubs, pass, king of clubs, weak knees, whimper, leave, ten of spades, five of hearts, two of hearts, king of
      hearts, the iron footbridge, approach, four of diamonds, throw the hand away, queen of diamonds, quiet breathing, steady
      hands, queen of spades, four of spades]
- id: vault13
  seed: 69756
  mode: human-mc
  players: [Felix, Nadia]
  cards: virtual
  inputs: [my name is Felix, turn to 2, cruelty, pass, draw, turn to 45, closer to escape, turn to 2, betrayal, pass, draw,
    closer to escape, turn to 7, turn to 17, turn to 34, draw, turn to 44, draw, cornered, closer to escape]
- id: vault14
  seed: 87775
  mode: human-mc
  players: [Siobhan, Kwame]
  cards: real
  inputs: [my name is Siobhan, closer to escape, turn to 7, turn to 2, madness, my grandmother, five of diamonds, turn to
      11, turn to 12, how pale it is, throw the hand away, four of spades, turn to 30, nine of clubs, stand still, look at
      me, throw the hand away, six of hearts, stop still, closer to escape, closer to escape, king of hearts, nine of hearts,
    jack of hearts, two of diamonds, closer to escape, ten of diamonds, closer to escape, queen of spades, closer to escape,
    ten of spades]
- id: vault15
  seed: 91561
  mode: human-mc
  players: [Carlos, Hana]
  cards: virtual
  inputs: [my name is Carlos, closer to escape, closer to escape, turn to 2, madness, pass, draw, turn to 45, turn to 2, a
      threat to me, I took in a stray dog, throw the hand away, draw, closer to escape, turn to 7, turn to 17, closer to escape,
    closer to escape]
- id: vault16
  seed: 63827
  mode: companion-mc
  players: [Carlos]
  cards: real
  inputs: [my name is Carlos, sorrow, pass, ten of clubs, the culvert, cruelty, pass, throw the hand away, queen of hearts,
    face, throw the hand away, eight of hearts, hide, eight of diamonds, stay and study, his hair, king of spades, pass, follow
      me, four of hearts, pass, lash out, six of spades, babble, stay and study, his hair, jack of hearts, leave, the concrete
      steps, betrayal, my sister, throw the hand away, king of hearts, speak, five of hearts, stay and study, fear, queen
      of spades, I won't hurt you, king of clubs, cover my face, whimper, stay and study, fear, throw the hand away, two of
      hearts]
- id: pin-short-weight
  seed: 1
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, turn to 9, turn to 7, turn to 35, voice, ten of clubs, step toward it, turn to 35, eyes,
    five of clubs, turn to 13, turn to 41, turn to 25, turn to 23, turn to 17, turn to 45, turn to 44]
- id: pin-retirement-party
  seed: 3
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, turn to 9, turn to 7, turn to 35, voice, ten of clubs, step toward it, turn to 35, eyes,
    five of clubs, turn to 13, turn to 41, turn to 25, turn to 23, turn to 17, turn to 45, turn to 44]
- id: pin-matrons-favorite
  seed: 4
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, turn to 9, turn to 7, turn to 35, voice, ten of clubs, step toward it, turn to 35, eyes,
    five of clubs, turn to 13, turn to 41, turn to 25, turn to 23, turn to 17, turn to 45, turn to 44]
- id: pin-very-well-thank-you
  seed: 9
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, turn to 9, turn to 7, turn to 35, voice, ten of clubs, step toward it, turn to 35, eyes,
    five of clubs, turn to 13, turn to 41, turn to 25, turn to 23, turn to 17, turn to 45, turn to 44]
- id: pin-one-more-pint
  seed: 11
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, turn to 9, turn to 7, turn to 35, voice, ten of clubs, step toward it, turn to 35, eyes,
    five of clubs, turn to 13, turn to 41, turn to 25, turn to 23, turn to 17, turn to 45, turn to 44]
- id: pin-bare-bright
  seed: 15
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, turn to 9, turn to 7, turn to 35, voice, ten of clubs, step toward it, turn to 35, eyes,
    five of clubs, turn to 13, turn to 41, turn to 25, turn to 23, turn to 17, turn to 45, turn to 44]
- id: pin-clean-floor
  seed: 17
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, turn to 9, turn to 7, turn to 35, voice, ten of clubs, step toward it, turn to 35, eyes,
    five of clubs, turn to 13, turn to 41, turn to 25, turn to 23, turn to 17, turn to 45, turn to 44]
- id: pin-river-watch
  seed: 32
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, turn to 9, turn to 7, turn to 35, voice, ten of clubs, step toward it, turn to 35, eyes,
    five of clubs, turn to 13, turn to 41, turn to 25, turn to 23, turn to 17, turn to 45, turn to 44]
- id: pin-tremors
  seed: 3
  mode: companion-mc
  players: [Sam]
  cards: real
  inputs: [my name is Sam, turn to 10, ten of clubs, turn to 14, turn to 46]
- id: pin-human
  seed: 3
  mode: human-mc
  players: [Sam, Ann]
  cards: real
  inputs: [my name is Sam, turn to 5]
- id: drain1
  seed: 93274
  mode: human-mc
  players: [Siobhan, Clara]
  cards: virtual
  inputs: [my name is Siobhan, closer to escape, turn to 7, turn to 30, draw, turn to 38, draw, turn to 42, draw, ran back
      the way I came, turn to 45, closer to escape, turn to 2, betrayal, my sister, throw the hand away, draw, closer to escape,
    closer to escape, turn to 2, a threat to me, I took in a stray dog, draw, turn to 16, movements, draw, turn to 7, turn
      to 2, madness, my grandmother, throw the hand away, draw, closer to escape]
- id: drain2
  seed: 39456
  mode: companion-mc
  players: [Priya]
  cards: virtual
  inputs: [my name is Priya, cruelty, pass, draw, the padded door, watch, a threat to me, I took in a stray dog, draw, show
      me what it's hiding, draw, leave, the inlet pipe, go on, draw, draw, play along, draw, stay and study, my own answer
      is the teeth, draw, pass, call me by name, draw, draw, scream, draw, obey, her hair, throw the hand away, draw, reach
      out a hand, leave, the glass doors, sorrow, pass, throw the hand away, draw, that limp, draw, go on, draw, the bead
      curtain, watch, revenge, pass]
- id: drain3
  seed: 1814
  mode: companion-mc
  players: [Sanjay]
  cards: virtual
  inputs: [my name is Sanjay, revenge, my neighbour Jo, draw, the slatted door, go on, throw the hand away, draw, draw, draw,
    pass, draw]
- id: drain4
  seed: 61045
  mode: human-mc
  players: [Jo, Ines]
  cards: real
  inputs: [my name is Jo, turn to 2, a threat to me, pass, jack of clubs, closer to escape, turn to 7, closer to escape, turn
      to 7, turn to 30, throw the hand away, ten of diamonds, press on, turn to 34, eight of spades, turn to 32, queen of
      diamonds, closer to escape, ace of clubs, seven of spades, six of hearts, six of clubs, closer to escape, king of diamonds]
- id: drain5
  seed: 33923
  mode: companion-mc
  players: [Zoe]
  cards: real
  inputs: [my name is Zoe, sorrow, 'a daughter, one day', jack of clubs, the bead curtain, betrayal, my sister, throw the
      hand away, seven of spades, my own answer is the teeth, two of spades, hide, throw the hand away, ace of diamonds, seven
      of diamonds, obey, anger, two of hearts, speak to it, pass, stay and study, fear, throw the hand away, three of spades,
    pass, call me by name, ten of diamonds, show me what it's hiding, throw the hand away, eight of hearts, whimper, frozen,
    stay and study, voice, throw the hand away, four of hearts, pass, call me by name, three of clubs, six of spades, frozen,
    cover my face, leave, the inlet pipe, watch, revenge]
- id: drain6
  seed: 47001
  mode: human-mc
  players: [Ines, Luis]
  cards: real
  inputs: [my name is Ines, turn to 2, revenge, pass, seven of spades, turn to 45, closer to escape, closer to escape, three
      of clubs, four of hearts, eight of clubs, ten of clubs, closer to escape, three of spades, closer to escape, two of
      spades, closer to escape, two of hearts]
- id: drain7
  seed: 26127
  mode: companion-mc
  players: [Wendy]
  cards: real
  inputs: [my name is Wendy, betrayal, pass, ace of clubs, the culvert, watch, sorrow, pass, six of diamonds, pass, scream,
    four of diamonds, lash out, stay and study, my own answer is the teeth, seven of diamonds, stay and study, fear, throw
      the hand away, five of clubs, I won't hurt you, follow me, ten of spades, show me what it's hiding, throw the hand away,
    queen of spades, frozen, cover my face, throw the hand away, seven of hearts, five of hearts, pass, throw the hand away,
    three of hearts]
- id: drain8
  seed: 73342
  mode: human-mc
  players: [Carlos, Luis]
  cards: virtual
  inputs: [my name is Carlos, closer to escape, closer to escape, closer to escape, closer to escape]
- id: drain9
  seed: 38504
  mode: human-mc
  players: [Sanjay, Mara]
  cards: virtual
  inputs: [my name is Sanjay, closer to escape, closer to escape, turn to 2, betrayal, my sister, draw, turn to 45, turn to
      7, closer to escape]
- id: drain10
  seed: 16930
  mode: human-mc
  players: [Owen, Tess]
  cards: real
  inputs: [my name is Owen, closer to escape, turn to 2, revenge, pass, three of clubs, turn to 45, closer to escape, two
      of spades, five of clubs, nine of diamonds, seven of hearts]
- id: drain11
  seed: 30804
  mode: human-mc
  players: [Marcus, Tess]
  cards: virtual
  inputs: [my name is Marcus, turn to 2, revenge, pass, draw, closer to escape, turn to 2, a threat to me, pass, throw the
      hand away, draw, turn to 8, the hair, throw the hand away, draw, lash out, closer to escape, turn to 2, madness, pass,
    draw, turn to 16, that limp, draw, pass, closer to escape, turn to 2, betrayal, pass, draw, closer to escape, closer to
      escape, closer to escape]
- id: drain12
  seed: 74830
  mode: companion-mc
  players: [Anna]
  cards: virtual
  inputs: [my name is Anna, cruelty, a car crash, draw, the glass doors, sorrow, pass, throw the hand away, draw, body, throw
      the hand away, draw, scramble back, hide, draw, speak, throw the hand away, draw, reach out to me, draw, weak knees,
    stay and study, sorrow, throw the hand away, draw, pass, corner me, draw, pass, break and run, draw, draw, play along,
    throw the hand away, draw, refuse, throw the hand away, draw, draw, I curl up and cover my head, draw, cannot stand, madness,
    my grandmother, draw, the turnstile]
- id: drain13
  seed: 25848
  mode: human-mc
  players: [Felix, Leila]
  cards: virtual
  inputs: [my name is Felix, closer to escape, closer to escape, closer to escape, turn to 2, betrayal, pass, draw, turn to
      45, closer to escape, turn to 7, turn to 30, throw the hand away, draw, turn to 36, draw, turn to 34, draw, turn to
      32, throw the hand away, draw, speak, throw the hand away, draw, turn to 10, draw, scramble back, turn to 10, draw,
    shaking hands, cover my face, turn to 6, I never learned to swim, break and run, throw the hand away, draw, turn to 6,
    break and run, draw, edge away, closer to escape]
- id: drain14
  seed: 69819
  mode: human-mc
  players: [Zoe, Felix]
  cards: real
  inputs: [my name is Zoe, closer to escape, turn to 2, madness, my grandmother, five of hearts, turn to 45, turn to 2, revenge,
    my neighbour Jo, throw the hand away, five of clubs, turn to 4, speak, king of diamonds, stop still, closer to escape,
    two of clubs, ace of hearts, seven of spades, ace of spades, closer to escape, jack of hearts, closer to escape, eight
      of diamonds]
- id: drain15
  seed: 31309
  mode: companion-mc
  players: [Priya]
  cards: virtual
  inputs: [my name is Priya, revenge, my neighbour Jo, draw, the cinder path, approach, throw the hand away, draw, play along,
    throw the hand away, draw, refuse, draw, hide, draw, draw, obey, eyes, draw, I won't hurt you, touch me, draw, draw, back
      away, whimper, stay and study, eyes, draw, pass, corner me, draw, follow me, I never learned to swim, beg, draw, I count
      my breaths, stay and study, movements, draw, stay and study, movements, throw the hand away, draw, pass, follow me,
    draw]
- id: drain16
  seed: 76663
  mode: human-mc
  players: [Victor, Nadia]
  cards: real
  inputs: [my name is Victor, closer to escape, closer to escape, closer to escape, five of hearts, nine of spades, queen
      of diamonds, ace of clubs]
- id: drain17
  seed: 8993
  mode: companion-mc
  players: [Ben]
  cards: real
  inputs: [my name is Ben, revenge, my neighbour Jo, two of spades, the conveyor belt, go on, ten of diamonds, stand still,
    reach out to me, throw the hand away, three of diamonds, queen of diamonds, weak knees, whimper, stay and study, how pale
      she is, throw the hand away, two of clubs, pass, call me by name, nine of hearts, touch me, I never learned to swim,
    scream, king of clubs, pass, leave, the mouse hole, go on, throw the hand away, four of spades, seven of diamonds, obey,
    eyes, throw the hand away, ace of diamonds, pass, corner me, six of diamonds, follow me, throw the hand away, queen of
      hearts, frozen, whimper, seven of clubs, leave]
- id: drain18
  seed: 86832
  mode: human-mc
  players: [Jo, Owen]
  cards: real
  inputs: [my name is Jo, closer to escape, closer to escape, turn to 2, madness, my grandmother, three of hearts, turn to
      45, jack of spades, five of spades, nine of hearts, four of spades, closer to escape, five of diamonds, turn to 7, closer
      to escape, jack of diamonds, closer to escape, seven of clubs]
- id: drain19
  seed: 40614
  mode: companion-mc
  players: [Victor]
  cards: virtual
  inputs: [my name is Victor, a threat to me, pass, draw, the brick archway, go on, draw, the mouse hole, revenge, pass, throw
      the hand away, draw, eyes, draw, scramble back, watch, cruelty, pass, draw, corner me, throw the hand away, draw, call
      me by name, pass, beg, draw, babble, draw, leave, the cinder path, betrayal, my sister, draw, his hair, draw, I won't
      hurt you, go on, draw, draw, play along, draw, draw]
- id: drain20
  seed: 93089
  mode: companion-mc
  players: [Hana]
  cards: real
  inputs: [my name is Hana, betrayal, pass, queen of clubs, the slatted door, watch, revenge, my neighbour Jo, throw the hand
      away, ace of spades, follow me, seven of spades, touch me, I never learned to swim, lash out, three of hearts, break
      and run, five of spades, throw the hand away, queen of spades, quiet breathing, perfectly still, throw the hand away,
    ace of clubs, seven of clubs, I curl up and cover my head, four of hearts, hide, throw the hand away, queen of hearts,
    stop still, jack of diamonds, jack of hearts, shaking hands, cover my face, slip by, throw the hand away, nine of diamonds,
    quiet breathing, eyes on it, throw the hand away, two of spades, ace of diamonds, eight of diamonds, I curl up and cover
      my head, throw the hand away]
- id: drain21
  seed: 70263
  mode: companion-mc
  players: [Mara]
  cards: virtual
  inputs: [my name is Mara, cruelty, a car crash, draw, the stone stairs, sorrow, 'a daughter, one day', draw, voice, draw,
    hide, throw the hand away, draw, draw, resist, throw the hand away, draw, throw the hand away, draw]
- id: drain22
  seed: 88077
  mode: human-mc
  players: [Oskar, Wendy]
  cards: real
  inputs: [my name is Oskar, closer to escape, closer to escape, closer to escape, seven of hearts, six of spades, eight of
      diamonds, eight of hearts, closer to escape, four of hearts, turn to 2, madness, my grandmother, nine of diamonds, turn
      to 45, three of diamonds, turn to 7, turn to 30, throw the hand away, five of hearts, closer to escape, king of diamonds]
- id: tunnel1
  seed: 31218
  mode: human-mc
  players: [Clara, Luis]
  cards: real
  inputs: [my name is Clara, closer to escape, turn to 7, turn to 30, ten of diamonds, stand still, stop still, six of diamonds,
    turn to 45, closer to escape, queen of diamonds, five of hearts, queen of hearts, ace of hearts, turn to 2, cruelty, a
      car crash, throw the hand away, three of diamonds, turn to 7, turn to 32, jack of spades, reach out to me, two of diamonds,
    turn to 45, seven of hearts, closer to escape, six of clubs, closer to escape, four of spades]
- id: tunnel2
  seed: 90728
  mode: human-mc
  players: [Nadia, Kwame]
  cards: virtual
  inputs: [my name is Nadia, closer to escape, turn to 2, madness, my grandmother, draw, closer to escape, closer to escape,
    turn to 7, closer to escape, turn to 2, cruelty, a car crash, draw, turn to 45]
- id: tunnel3
  seed: 82878
  mode: human-mc
  players: [Beth, Marcus]
  cards: real
  inputs: [my name is Beth, closer to escape, turn to 2, madness, pass, nine of diamonds, turn to 45, closer to escape, seven
      of hearts, king of clubs, two of hearts, jack of spades, turn to 2, sorrow, 'a daughter, one day', throw the hand away,
    two of diamonds, closer to escape, three of hearts, closer to escape, four of hearts, turn to 2, revenge, my neighbour
      Jo, nine of hearts, closer to escape, queen of clubs]
- id: tunnel4
  seed: 97341
  mode: companion-mc
  players: [Carlos]
  cards: virtual
  inputs: [my name is Carlos, revenge, pass, draw, the cage door, watch, betrayal, pass, draw, slip by, throw the hand away,
    draw, keep moving, eyes on it, draw, the concrete steps, madness, my grandmother, draw, the little hallway, sorrow, pass,
    draw, voice, draw, watch, cruelty, a car crash, throw the hand away, draw, I never learned to swim, scream, throw the
      hand away, draw, draw, draw, pass, throw the hand away, draw]
- id: tunnel5
  seed: 50891
  mode: human-mc
  players: [Grace, Marcus]
  cards: real
  inputs: [my name is Grace, closer to escape, turn to 7, turn to 17, turn to 34, two of diamonds, turn to 46]
- id: tunnel6
  seed: 80113
  mode: human-mc
  players: [Ines, Owen]
  cards: virtual
  inputs: [my name is Ines, closer to escape, turn to 7, closer to escape, closer to escape, turn to 7, turn to 30, draw,
    press on, turn to 36, throw the hand away, draw, turn to 44, draw, cannot stand, closer to escape, turn to 7, turn to
      30, draw, stand still, stop still, throw the hand away, draw, closer to escape, turn to 2, cruelty, pass, draw, closer
      to escape]
- id: tunnel7
  seed: 19879
  mode: human-mc
  players: [Mara, Dev]
  cards: virtual
  inputs: [my name is Mara, turn to 2, cruelty, pass, draw, turn to 45, closer to escape, turn to 7, closer to escape, closer
      to escape, closer to escape, closer to escape]
- id: tunnel8
  seed: 27670
  mode: human-mc
  players: [Hana, Carlos]
  cards: real
  inputs: [my name is Hana, closer to escape, closer to escape, turn to 7, turn to 17, turn to 34, four of spades, turn to
      46]
- id: tunnel9
  seed: 22080
  mode: human-mc
  players: [Tess, Kwame]
  cards: virtual
  inputs: [my name is Tess, closer to escape, turn to 7, turn to 17, closer to escape, closer to escape, turn to 7, closer
      to escape, turn to 2, betrayal, my sister, draw, turn to 45, closer to escape]
- id: tunnel10
  seed: 45698
  mode: human-mc
  players: [Ivan, Nadia]
  cards: real
  inputs: [my name is Ivan, turn to 2, a threat to me, pass, eight of spades, closer to escape, closer to escape, closer to
      escape, queen of clubs, nine of clubs, ten of diamonds, three of clubs, turn to 2, madness, pass, jack of hearts, closer
      to escape, five of spades, turn to 2, sorrow, pass, seven of diamonds, closer to escape, seven of spades, closer to
      escape, queen of spades]
- id: tunnel11
  seed: 49268
  mode: companion-mc
  players: [Mara]
  cards: real
  inputs: [my name is Mara, betrayal, my sister, queen of diamonds, the slatted door, watch, a threat to me, pass, throw the
      hand away, two of clubs, corner me, seven of clubs, show me what it's hiding, six of hearts, whimper, leave, the ramp,
    revenge, my neighbour Jo, throw the hand away, king of spades, smell, throw the hand away, six of clubs, approach, throw
      the hand away, ace of diamonds, king of clubs, I curl up and cover my head, two of hearts, disoriented, cruelty, a car
      crash, five of clubs, ace of hearts, ten of clubs, jack of diamonds, six of diamonds, the wooden hatch, go on, two of
      diamonds, eight of diamonds, the turnstile, sorrow, pass, ten of diamonds]
- id: tunnel12
  seed: 13166
  mode: companion-mc
  players: [Dev]
  cards: virtual
  inputs: [my name is Dev, madness, pass, draw, the revolving door, watch, cruelty, a car crash, throw the hand away, draw,
    show me what it's hiding, draw, stay and study, voice, throw the hand away, draw, speak to it, I won't hurt you, stay
      and study, my own answer is the teeth, draw, reach out a hand, set it right, pry his saw loose, draw, stay and study,
    my own answer is the teeth, throw the hand away, draw, reach out a hand, stay and study, eyes, throw the hand away, draw,
    reach out a hand, set it right, answer his pager, throw the hand away, draw, draw, I curl up and cover my head, draw,
    a threat to me, pass, draw, body]
- id: tunnel13
  seed: 95448
  mode: human-mc
  players: [Ivan, Clara]
  cards: virtual
  inputs: [my name is Ivan, closer to escape, turn to 7, closer to escape, closer to escape, closer to escape, turn to 7,
    turn to 32, draw, turn to 38, draw, closer to escape, turn to 2, betrayal, pass, draw, turn to 45]
- id: tunnel14
  seed: 21307
  mode: human-mc
  players: [Ines, Marcus]
  cards: virtual
  inputs: [my name is Ines, turn to 2, cruelty, pass, draw, turn to 45, closer to escape, turn to 7, turn to 17, closer to
      escape, closer to escape, turn to 2, betrayal, my sister, draw, turn to 45]
