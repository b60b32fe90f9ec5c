name: the incinerator
soundscape: fire
lines:
  arrive:
    - Ash puffs up around your ankles. This is the incinerator. It crackles behind its iron shutter, and the nearer you come, the colder you get.
    - You have found the incinerator, still muttering to itself. Smoke slides in along the ceiling from somewhere else, and pours down into it.
  dark: Deep ash muffles your boots. Something crackles ahead. You hold out your hands to the incinerator, and it draws the warmth out of them.
  see: A brick kiln with an iron shutter. Ash, a rake, and a row of trash cans. On a tray at the front, a newspaper and a match.
  hear:
    - A steady crackle, with something amiss. Each pop swells up slowly out of nothing, and ends sharp.
    - Under the crackling come small clinks. It is the sound of a broken jar, finding its pieces.
  smell: Stale smoke at the edges of the room. Close to the kiln, orange peel, wet ink and new bread.
  touch: The side of you that faces the kiln is freezing. Ash works into your socks, as fine as talcum.
  above: A tin hood hangs under the ceiling. Smoke gathers there, and is drawn down into the kiln in a neat rope.
  below: Ash lies over the floor in drifts. Near the kiln it thins out, and the concrete feels newly poured.
  walls: Scorched brick, with one cast iron sign. The raised letters say, put nothing in that you would not want returned.
  size: About as big as a garage for two cars. The kiln takes up the middle, and you can walk all around it.
  exits: A cinder path leads off between the trash cans. Beyond the kiln hangs a leather drape.
  cover: The trash cans would screen you. So would the far side of the kiln, or the deepest drift of ash.
  hide:
    - You squat among the trash cans. A lid slips, and you catch it on your fingertips, an inch above the floor.
    - You flatten yourself behind the kiln. The cold comes through the bricks. An old scar of yours starts to feel fresh.
    - You burrow into the drift. Ash closes over your legs. Every breath you let out digs a little crater.
  about:
    tracks: Your prints in the ash fill in behind you. There are some ahead of you, just your size, waiting.
    food: The last trash can holds eggs and oranges, whole and faintly smoky. They were ash yesterday.
    call: You call out. The kiln mutters it back, last word first.
    hidden: There is a trash chute beside the kiln, too narrow for you. You find no secret way out.
    warmth: It is cold, and colder on the side toward the kiln.
things:
  - nouns: [kiln, furnace, shutter, fire, flames]
    answer:
      say: You lift the shutter an inch. Flame wraps your fingers, bitterly cold. They come out with the blisters already healing.
      tags: [fire]
      instead: You lay a hand on the shutter. Your fingers come away numb, and a hangnail you had this morning is gone.
    about:
      inside: You lift the shutter an inch. It is full of flame, bitterly cold, with something in the middle slowly getting its shape back.
      behind: Behind the shutter is flame, bitterly cold, with something in it slowly getting its shape back.
      open: The shutter is down, but not locked. It lifts an inch or so.
      works: It is burning now, and you find no way to stop it.
      throw: You drop in a pinch of ash. A bus ticket comes out on the tray.
      sound: It crackles backward. Each pop swells slowly, and ends sharp.
    properties:
      kiln, shutter: fixed metal opens
      fire: intangible
    deeds:
      open: It lifts an inch. Flame wraps your fingers, bitterly cold, and you let it be.
      douse.fire: It is already going out, from the other end. You find no way to hurry it.
  - nouns: [ash, ashes, drift, drifts, ankles]
    answer: You rub a pinch between your fingers. It thickens, and for a moment you are holding the corner of an envelope.
    about:
      under: You rake through it. Half a button is forming, down at the bottom.
      inside: You sift it. Half a button is forming, and the corner of an envelope.
      warmth: The ash is as cold as snow.
  - nouns: [rake, handle, tines]
    answer: The end that goes into the kiln has lost all its rust. Just above the tines, the handle has bark on it.
    properties:
      rake, handle: portable heavy metal lever
  - nouns: [cans, can, trash, garbage, lid, lids, jar, jars, oranges, eggs, bins, bin]
    answer: The first cans hold cinders. The last holds jam jars, eggs and oranges, all whole, all faintly smoky.
    about:
      inside: Cinders, in the first few. The last holds jam jars, eggs and oranges, all whole.
    properties:
      cans, bins, lid: bulky metal opens
  - nouns: [newspaper, paper, news, tray]
    answer: It lies on the tray where the ashes should drop. One edge is charred. While you hold it, the edge fills in.
    about:
      writing: The headline says, works denies. The rest has not come back yet.
    properties:
      tray: fixed metal
    deeds:
      light: It burns to nothing. A minute later, something rustles on the tray.
  - nouns: [match, matches, matchstick]
    answer: A kitchen match, still warm from being struck. Its head is smooth and has never been used.
    carry: a kitchen match
    deeds:
      light: It flares, and goes out, and its head is smooth again.
  - nouns: [smoke, hood, chimney, flue]
    answer: You put your arm in the smoke, under the hood. It streams down your sleeve and leaves the cloth cleaner.
    about:
      source: It slides in along the ceiling, from wherever it drifted to, years ago.
      leads: It goes down into the kiln, in a neat rope.
      smell: It smells stale, and years old. It takes the smell out of your sleeve.
    properties:
      hood, chimney: fixed metal
  - nouns: [sign, letters, plaque]
    answer: The words are cast in iron, deep enough to read by thumb. It has been pried off and bolted on again, many times.
    about:
      writing: It says, put nothing in that you would not want returned.
    properties:
      sign, letters: fixed metal reads
  - nouns: [cold, colder, chill, freezing, warmth, heat, hands]
    answer: The cold pours toward the kiln, taking your warmth along. It is collecting all the heat that it ever gave out.
  - nouns: [backward, backwards, reverse, reversed, unburning, undoing, restored, returned]
    answer: Everything here is running backward. Smoke goes in, ash goes in, and what somebody needed to be rid of comes out whole.
  - nouns: [incinerator, disposal, rubbish, waste]
    answer: The incinerator took whatever the factory wanted gone, for sixty years. It is working back through all of that, newest first.
    about:
      inside: You lift the shutter an inch. It is full of flame, bitterly cold, with something in the middle slowly getting its shape back.
      warmth: It is burning, and it is bitterly cold. The side of you that faces it goes numb.
      works: It is burning now, backward, and you find no way to stop it.
      why: It is running backward, and taking in all the heat that it ever gave out.
  - nouns: [crackle, crackling, muttering, mutter, pops, pop, clinks]
    answer: The crackling comes from behind the shutter, each pop the wrong way around. It sounds like muttering, from someone taking back every word.
    about:
      sound: It is nearly words, every one of them backward. You cannot turn them around fast enough.
  - nouns: [chute, hopper]
    answer: The trash chute comes down beside the kiln, polished by use. Now and then, something slides up it.
ways:
  path:
    label: the cinder path
    say: ["[(take|follow|down|along)] [the] [cinder] path", "[go] between the [trash] cans"]
    means: [I follow the trail of cinders, between the bins, I walk along the ash track, the path]
    nouns: [path, cinders]
    answer: A strip of packed cinders, one person wide. Those nearest the kiln have turned into coal again.
    go: You crunch away along the cinders. Feeling returns to your face, one cheek at a time.
  drape:
    label: the leather drape
    say: ["[(take|through|lift)] [the] [leather] (drape|curtain)", "[through] the leather"]
    means: [I push the leather aside and go through, through the curtain, past the kiln, I duck behind the hanging]
    nouns: [drape, leather, curtain]
    answer: One heavy sheet of leather, hung from rings. On the side toward the kiln, it has grown its hair again.
    go: You shove the drape aside. It drags over your head like a cow leaning on you, and lets you by.
