name: the parlor
soundscape: clock
lines:
  arrive:
    - Carpet underfoot, and a mantel clock ticking. Someone has furnished a parlor down here. It is all like new, except the ceiling, which is worn out.
    - This is a parlor, with a sofa and a piano. Nobody has ever sat here. Your lamp finds a path, trodden across the ceiling.
  dark: Deep carpet, a sofa, a ticking clock. A parlor. Something soft bumps the top of your head. It is a slipper, resting on the ceiling.
  see: A sofa, a piano, and a clock on a mantel. Velvet curtains and a portrait. A sugar bowl. Overhead, a chandelier and a pair of slippers.
  hear:
    - The mantel clock keeps polite time. Above you, the plaster creaks, from the near side.
    - Only the clock, ticking away. The sound seems to come from the wrong place, as it does when you lie with your head off the bed.
  smell: Furniture polish, down here. Stand on your toes, and it is toast, hair oil and unwashed bedding.
  touch: Chilly at your ankles, and snug around your scalp. Your face feels full, as though you had been hanging by your knees.
  above: Low, and grubby with living. There are cup rings on it, and crumbs. A path goes around the chandelier.
  below: The carpet had never been stepped on, until you came. It has cobwebs in the corners, the way a ceiling does.
  walls: Striped wallpaper, with fingerprints all along the top. The light switch is up there too. The curtains have no window behind them.
  size: A snug front room, fourteen feet square. You could touch the ceiling without quite straightening your arm.
  exits: There are glass doors beside the piano. Across the carpet is a little hallway.
  cover: You could get behind the sofa, or the piano, or the curtains. None of them would cover you from above.
  hide:
    - You lie behind the sofa, face up. It occurs to you that from the ceiling, this is the middle of the room.
    - You squeeze behind the piano. Its strings murmur. A few crumbs lift off your jacket, and go up.
    - You stand inside the curtains. The velvet is fresh at your shoulder, and greasy with handling above your head.
  about:
    tracks: The only prints on the carpet are yours. All the others are on the ceiling, slippered, going from sofa to piano.
    food: There is a bowl of sugar lumps. One has been nibbled.
    rest: You sit on the sofa, the first who ever has. Overhead, the plaster creaks, making room.
    call: You call out. Overhead, the plaster creaks, and comes a step closer.
things:
  - nouns: [sofa, couch, cushions, cushion]
    answer: The cushions are stiff and perfect. Directly over them, the plaster has a long, comfortable dent.
    about:
      under: Nothing has ever rolled under it. The lost coins are all on the ceiling.
      behind: There is clean carpet behind it, without so much as a pin.
    deeds:
      rest: Over your head, the dent in the plaster shifts to make room.
  - nouns: [piano, keys, strings]
    answer: The tops of the keys are dusty. You feel underneath them, and the wood is worn into dips.
    about:
      works: You press a key. The note sounds from overhead, a moment before.
      inside: The strings are bright and new. The dust is on the underside of the lid.
      writing: There is a sheet of music on the stand, a waltz, upside down.
    properties:
      piano, keys, strings: bulky breaks wood opens
  - nouns: [clock, mantel, mantelpiece, pendulum, tick, ticking]
    answer: The key is on top, where it would be handy from above. The pendulum stands straight up from its pivot, and wags.
    about:
      time: It says ten past four, if you stand on your head.
      works: It is going, so somebody winds it. The key is on top.
      maker: Somebody winds it, from above. The key is on top.
      sound: It ticks politely. The sound seems to come from the wrong way up.
    properties:
      clock: portable heavy reads breaks machine
  - nouns: [curtains, curtain, velvet, window]
    answer: Behind them is more wallpaper. High up, it has a greasy spot, where a forehead has rested, looking out.
    about:
      open: They draw easily, on more wallpaper.
    properties:
      window: fixed
    deeds:
      open: They draw easily, on more wallpaper.
  - nouns: [portrait, picture, painting, frame]
    answer: A family, in thick oil paint. It shows only the tops of their heads.
    about:
      behind: Behind it is clean wallpaper. The hook is at the bottom.
    properties:
      portrait, frame: portable breaks burns
  - nouns: [sugar, bowl, lump, lumps]
    answer: A sugar lump from the bowl, with one corner nibbled. It presses upward against your fingers, very slightly.
    carry: a sugar lump
    about:
      weight: A little less than nothing. It presses up against your fingers.
    properties:
      sugar, lump: portable edible loose
    deeds:
      drop: It falls to the ceiling, and somebody up there picks it up.
  - nouns: [slippers, slipper]
    answer: You pull one down from the ceiling, and it drifts back up. The heel is trodden flat. The lining is warm.
    about:
      weight: It pulls upward in your hand, with just the weight of a slipper.
    deeds:
      take: They tug upward, and the lining is warm.
      drop: They drift back up, and settle side by side.
  - nouns: [chandelier, crystals, crumbs, switch]
    answer: The chandelier has been used to dry socks. Crumbs lie around it, and a trail of them leads to the switch.
    properties:
      chandelier, switch: fixed far light dead
  - nouns: [upside, gravity, inverted, lives, living, worn]
    answer: The ceiling is worn because that is where the living is done. Whoever keeps this parlor falls the other way, and is used to it.
  - nouns: [parlor, parlour, lounge, furnished, furniture]
    answer: The parlor was carried down here piece by piece, and arranged for company. The company has been kept waiting overhead.
  - nouns: [carpet, rug, pile]
    answer: The carpet is deep and springy, with the shop's chalk mark still on it. Yours are the first dents it has ever had.
  - nouns: [path, trail, trodden, footprints, tracks]
    answer: The path is trodden into the plaster, gray and shiny. It goes from above the sofa to above the piano, and pauses over you.
    about:
      leads: It goes from above the sofa to above the piano, and pauses over you.
      maker: Somebody small made it, in slippers, over many years.
  - nouns: [fireplace, hearth, grate, chimney]
    answer: The fireplace has never been used. The poker has slid up the wall, and lies along the edge of the ceiling.
    properties:
      fireplace, grate: fixed stone
  - nouns: [wallpaper, stripes, fingerprints]
    answer: The wallpaper is crisp at the bottom, and thumbed to a shine at the top. The little urns between its stripes are all inverted.
    properties:
      wallpaper: fixed paper
ways:
  glass-doors:
    label: the glass doors
    say: ["[(open|take|through)] [the] [glass] (doors|door)", "[go] past the piano"]
    means: [I open the French doors, the doors by the piano, I push through the glass ones, the doors]
    nouns: [doors, door, glass]
    answer: Small panes, in white frames. The handles are at the very top, and there is a doormat above them.
    go: You reach up for the handle and let yourself out. The blood drains slowly back out of your head.
  hallway:
    label: the little hallway
    say: ["[(take|into|down|along)] [the] [little] (hallway|hall)", "[go] across the carpet"]
    means: [down the small corridor, I cross the carpet to the passage, along the hall, the little passage]
    nouns: [hallway, hall]
    answer: Papered to match the parlor. You would have to step over a foot of wall to get in, as over a lintel.
    go: You step into the hallway. For some distance you keep your head low, so as not to be underfoot.
