name: the cold store
soundscape: hum
lines:
  arrive:
    - The hairs in your nose freeze. This is the cold store. Frost has grown thick on the crates. The compressor that chilled it lies in pieces.
    - Frost squeaks under your boots. You are in the cold store. Empty hooks hang from a rail, and just one of them is dripping.
  dark: Cold so sharp that your teeth ring. Frost squeaks underfoot. A hanging hook taps your forehead, and rolls away along its rail.
  see: Frost on every wall. Empty hooks on a rail, stacked crates, and a compressor in pieces. One block of ice, half under a quilted blanket.
  hear:
    - Under a low hum, ice creaks in the walls, like new shoes. It works its way around the room at a walking pace.
    - The broken compressor hums. A hook rolls along the rail and clinks against the next. The rail slopes the other way.
  smell: Almost nothing. The cold has numbed your nose. What gets through is stale, like ice cubes from the back of a freezer.
  touch: Far below freezing. Your damp cuffs have gone stiff. The floor is crusted, and the walls tug at the skin of your fingers.
  above: The rail runs along a ceiling of frosted coils. Icicles hang between them, each snapped off at the same length.
  below: Wooden slats, locked in ice. Under the dripping hook there is no puddle, and no mark at all.
  walls: Thick cork, under the frost. There is an alarm button for anyone shut in. It has been pressed until it stayed in.
  size: About the size of a moving van. The frost has taken a foot from every side.
  exits: Heavy plastic flaps hang across one opening. Opposite them is a thick steel door with a lever.
  cover: There is a gap behind the crates. You could get down behind the block of ice, or under the loose end of its blanket.
  hide:
    - You crouch behind the crates. Your breath rises above them in a cloud. You start breathing down into your jacket.
    - You kneel behind the block of ice. Within moments, your knees have frozen to the floor. Getting up will make a noise.
    - You sit against the ice and draw the loose blanket around you. It is frozen stiff, and already in the shape of shoulders.
  about:
    tracks: The frost holds your prints and no others. It is worn thin in the middle of the room, as if from stamping.
    food: The hooks are bare and the crates feel empty. Whatever was kept here has been eaten, or has left.
    call: You call out. The words hang in a cloud, and the wet hook swings a little.
    warmth: It is cold enough to tug at your skin.
things:
  - nouns: [frost, crystals, needles, cork, squeak, squeaking]
    answer: It grows from the walls in needles as long as your fingers. They all lean toward the middle of the room.
    about:
      under: You scrape down to cork. The frost has closed over it before you lower your hand.
    properties:
      frost, needles: breaks
  - nouns: [hooks, hook, rail]
    answer: A dozen steel hooks on rollers. Eleven are furred with frost. The last is wet, and hangs lower, as if it had a load.
    about:
      count: A dozen. Eleven are frosted, and one is wet.
      why: That one hangs lower than the rest, as if it had a load, and the load were thawing.
      inside: Nothing hangs on them that you can see or feel.
      warmth: Eleven are cold enough to burn. The wet one is as warm as you are.
  - nouns: [crates, crate, boxes, box, nails]
    answer: Unmarked pine, nailed shut, and light enough to be empty. The points of the nails are on the outside.
    about:
      inside: You work a slat loose. The crate is empty, and the inside is scratched all over.
      open: They are nailed shut. The nails were driven from inside.
      writing: They are unmarked. You scrape the frost off three to be sure.
      behind: Behind the crates is a gap, where the frost has been rubbed away by a back.
    properties:
      crates, boxes: bulky breaks burns wood locked
    deeds:
      open: They are nailed shut, from the inside.
      break: It is empty. The inside of the lid is covered in hammer marks.
  - nouns: [compressor, motor, machine, pieces, parts, hum, humming]
    answer: It has been taken apart, down to the last washer. The pieces are laid out in order of size. Every one is humming.
    about:
      works: It is in a hundred pieces, and could not possibly run. Every piece is humming.
      maker: Whoever took it apart was patient, and laid the pieces out by size. It did not stop the cold.
      sound: Every piece hums the same low note.
    properties:
      compressor: fixed metal dead
  - nouns: [ice, block]
    answer: As big as a bathtub, with nothing in it but bubbles. Under your palm, you feel one of the bubbles rise.
    about:
      inside: Only bubbles. One of them is rising.
    properties:
      ice: bulky breaks
    deeds:
      break: A corner shears off. The bubbles all move away from that side.
  - nouns: [blanket, quilt]
    answer: A quilted packing blanket, stiff with cold. One end hangs loose. The other has been carefully tucked in around the ice.
    about:
      under: Under the blanket is the block of ice, tucked in for the night.
    deeds:
      take: It comes away stiff, in the shape of what it covered. Behind you, the ice creaks.
      wear: It is colder under it than outside. One end tucks itself in.
  - nouns: [washer, washers, nut]
    answer: The smallest piece of the compressor, no wider than a dime. It hums against your skin, and will not warm up.
    carry: a humming washer
    properties:
      washer, nut: portable metal
  - nouns: [button, alarm]
    answer: The button is sunk deep, under a fringe of icicles. Its wire runs up to the coils, and comes back to the button.
    about:
      works: It is already pressed in, as far as it will go.
    properties:
      button: fixed stuck
  - nouns: [cold, freezing, chill, chilled, frozen, temperature]
    answer: The cold comes from no machine. It is worst in the middle of the room, about where a person would stand to wait.
  - nouns: [store, storeroom, freezer, fridge, refrigerator]
    answer: The cold store kept meat for the factory kitchens. It is a good deal bigger than the kitchens ever needed.
  - nouns: [nose, nostrils, hairs, teeth, tooth, ache]
    answer: Your nose has frozen stiff inside, and each breath rings in your teeth. You breathe out, and that air is colder still.
  - nouns: [drip, dripping, drops, drop, puddle]
    answer: The drip gathers on the point of one hook, and falls. You catch it on your wrist, and it is as warm as you are.
    about:
      color: It is clear, like water, and as warm as you are.
      source: It gathers on the point of one hook, out of nothing that you can find.
      taste: It is warm, and a little salt.
      wet: It is the one thing here that will not freeze. It runs down your wrist.
  - nouns: [thermometer, thermostat, dial, gauge]
    answer: The thermometer is screwed up beside the door. Its thread has shrunk into the bulb, and is huddled against the far side.
    properties:
      thermometer, dial: fixed reads fragile
  - nouns: [icicles, icicle, coils, coil]
    answer: The icicles hang from the coils, thick as candles. Each has been snapped short, and the stumps have been sucked smooth.
    properties:
      icicles: portable sharp breaks
ways:
  flaps:
    label: the plastic flaps
    say: ["[(take|through)] [the] [plastic] (flaps|flap|strips|curtain)", "[through] the plastic"]
    means: [I push through the plastic strips, I part the flaps and go in, through the plastic curtain,
      I shoulder through the sheeting]
    nouns: [flaps, flap, plastic, strips]
    answer: Cloudy strips, each as wide as your hand. At about face height, they have been breathed on.
    go: You push through the flaps. They slide over your face, stiff with cold. One clings to your wrist.
  steel-door:
    label: the steel door
    say: ["[(open|take|through)] [the] [(steel|thick)] door", "[(pull|push)] [the] lever"]
    means: [I pull the lever and go through, I heave the metal door open, the big heavy door, the door]
    nouns: [door, lever]
    answer: Six inches thick, with a rubber seal. The lever is wrapped in a sock, so that skin will not stick.
    go: You lean on the lever. The seal lets go like a kiss. Beyond the door, your ears start thawing.
