# What a human MC can ask the companion for. The readings are the rooms' and hauntings' own, and lines/lending.yaml.

# As in sentences.yaml. Any `borrow` may also have one of `privately` before it or after.
sentences:
  borrow/room:
    label: describe a room
    say: ["(describe|give (me|us)|read (me|us)) (a|another|a new|the next) room [for (me|us)]", "describe (a|an) {words}"]
    aside: ["describe (the|some) {words}", "(give|read) (me|us) a room (like|with) {words}"]
    means: [describe a boiler room, give me somewhere for them to walk into, read us a description of a cellar, I need a new room,
      paint us a picture of an old kitchen, "you do the next room, please", lend me one of your rooms, set the scene in a flooded basement]
  borrow/unsettling:
    label: read us something unsettling
    say: ["(read|give|tell) [us|me|them] something (unsettling|creepy|spooky|eerie|scary|atmospheric)", "(give|read) (us|me) some atmosphere"]
    means: [say something creepy, give us a bit of atmosphere, I need an eerie detail, make them uneasy, set the mood for us,
      add something that is not quite right, creep them out for me, read a spooky line while I think]
  borrow/ghost:
    label: give me a ghost
    say: ["(give (me|us)|lend me|describe|read (me|us)|I need) (a|another|a new|a different) ghost", "(give|lend) (me|us) (a|the) ghost (of|who|that|with|like) {words}"]
    aside: ["(give|lend) (me|us) (a|an) {words} ghost"]
    means: [lend me one of your ghosts, make up a ghost for me, I need an apparition, bring on a ghost of yours, give me the ghost of a nurse,
      you invent the ghost, read us a ghost's entrance, let me have a different spirit]
  borrow/look:
    label: describe the ghost
    say: ["describe (her|him|the ghost) (closely|up close|some more)"]
    aside: ["describe (her|him)"]
    means: [tell them what the ghost looks like, give us a closer look at her, read a detail of his appearance, more about how it looks,
      describe her up close, give me something horrible about its looks, show us the ghost in detail, read out what he looks like]
  borrow/business:
    label: give the ghost something to do
    say: ["(describe|read|tell (us|them)) what (the ghost is|she is|he is|she's|he's) doing", "give (her|him|it) something to do"]
    means: [show the ghost going about its business, describe what she is busy with, read us what he is up to, have it do something eerie,
      narrate the ghost at its work, give her some business, show it before it notices them, you describe what it does]
  borrow/speech:
    label: let the ghost speak
    say: ["(let|make|have) (her|him|it|the ghost) (speak|talk|say something) [again]", "give (her|him|it|the ghost) a line"]
    means: [let her speak, have the ghost say something, give him a line of your own, you do the ghost's voice, make up something for it to say,
      let's hear from the ghost, I want her to talk to them, put some words in its mouth]
  borrow/attack:
    label: describe the attack
    say: ["(describe|read|narrate|give me) (an|the|her|his|its|the ghost's) attack"]
    means: [you narrate the attack, read us how she attacks, give me a description of the assault, describe it going for them,
      I need words for the attack, lend me an attack, tell them how he comes at them, you do the violent bit]
  borrow/trace:
    label: give me a trace
    say: ["(describe|give (me|us)|read (me|us)) (a|another|a new|the next) trace"]
    means: [describe a sign of the old violence, read us a trace of the murder, give them some evidence to find, lend me a trace,
      you do the trace, put a sign of what happened in this room, read out something left from the killing, I need the next trace]
  borrow/clue:
    label: give me a clue to the ghost
    say: ["(give|lend|read) me (a|another|the next) clue", "tell me (her|his|its|the ghost's) story"]
    means: [tell me the ghost's backstory, lend me a clue to give them, what is the story behind your ghost, I need a clue about what it needs,
      give me the next piece of her story, fill me in on how he died, let me have one of your clues, tell me its secret]
  borrow/another:
    label: read me a different one
    say: ["(give|read) (me|us) (a different one|another like that)"]
    aside: ["not that one"]
    means: [I don't like that reading so try another, have you got a different description, read another of those, one more like that,
      try a different passage, "that doesn't fit, read me another", another reading please, same sort of thing again]
  read-borrowed:
    label: read it out
    say: ["[now] read (it|that|that one) (out|aloud|out loud|to (the table|them|everyone))"]
    aside: ["use that [one]"]
    means: ["good, now read that to the table", let them hear it, say that one out loud, share it with everybody, "I like it, read it to them",
      now tell the others, play that for the room, go ahead and read what you just told me]
  soundscape/described:
    label: "make it sound like {words}"
    say: ["(give (me|us)|play|I want) the sound of {words}", "(change|set) the (soundscape|background|ambience) to {words}"]
    aside: ["(play|put on|give (me|us)) [some] {words} (sounds|noises|in the background)"]
    means: [put some rain in the background, I want to hear dripping water, can we have machinery humming, give us a windy ambience,
      background noise of a ticking clock, let's have a crackling fire under this, make it sound like a cave, play something like old plumbing]
  confided:
    label: what has the explorer told us
    say: ["what did ({seat}|he|she|they|the explorer) (say|tell (us|me|you)|answer) about {words}", "what has ({seat}|he|she) (told (us|me|you)|confided) [so far]"]
    aside: ["who did ({seat}|he|she|they) say {words}"]
    means: [what did he say about nearly dying, who did she say would miss her, remind me of their answers to the personal questions,
      who was his role model again, what was her best deed, what did they leave undone, did he say he wanted children, who was that new friend of hers]

privately: [in private, privately, just for me, just to me, for my ears only, in my ear, in secret, secretly, let me hear it first]

# The words for each room and each haunting's ghost, besides its name. One that is not here is known by its name alone.
rooms:
  archive: {nouns: [archive, library, records, files, study, books], means: [a room of shelves and old papers]}
  boiler-house: {nouns: [boiler, furnace, coal, engine], means: [a boiler room, somewhere hot and sooty]}
  bowling-alley: {nouns: [bowling, games, recreation, gym, gymnasium, club], means: [a place where people played]}
  canteen: {nouns: [canteen, cafeteria, kitchen, dining, mess, restaurant, lunchroom], means: [a place where people ate]}
  cistern: {nouns: [cistern, reservoir, tank, sewer, cave, cavern], means: [an echoing underground water tank]}
  cold-store: {nouns: [freezer, fridge, refrigerator, ice, meat, morgue, mortuary, cold], means: [somewhere freezing]}
  fallout-shelter: {nouns: [shelter, bunker, dormitory, barracks, bunks, bedroom], means: [a bomb shelter with beds]}
  fan-chamber: {nouns: [fan, ventilation, vent, duct], means: [an air shaft with a great fan]}
  flooded-hall: {nouns: [flooded, flood, hall, hallway, corridor, pool, submerged], means: [a room full of standing water]}
  fuse-gallery: {nouns: [fuse, electrical, generator, switch, power, control, wiring], means: [a room of cables and switches]}
  incinerator: {nouns: [incinerator, crematorium, kiln, oven, ash, rubbish, trash], means: [a place where things were burned]}
  laundry: {nouns: [laundry, washing, linen, washroom], means: [a room of tubs and hanging sheets]}
  locker-room: {nouns: [locker, changing, shower, bathroom, cloakroom, toilets], means: [a room where workers washed and dressed]}
  mail-room: {nouns: [mail, post, letters, parcels, sorting], means: [a post office]}
  parlor: {nouns: [parlor, parlour, lounge, sitting, living, drawing], means: [a furnished room like somebody's home]}
  pump-room: {nouns: [pump, machine, machinery, valves, pipes], means: [a room of heavy machines]}
  railway-siding: {nouns: [railway, train, tracks, station, platform, subway, tunnel, loading], means: [an underground rail line]}
  rain-shaft: {nouns: [shaft, rain, stairwell, elevator, lift], means: [a deep shaft open to the sky]}
  root-cellar: {nouns: [cellar, basement, pantry, larder, storeroom, roots], means: [an earthen room of jars and stores]}
  sick-bay: {nouns: [infirmary, hospital, clinic, ward, medical, surgery, operating, sick], means: [a doctor's or a nurse's room]}
  spray-booth: {nouns: [spray, paint, painting, booth], means: [a paint shop]}
  stable: {nouns: [stable, barn, horses, stalls, animals], means: [a place where ponies were kept]}
  time-office: {nouns: [office, clock, reception, desk], means: [a clerk's or a manager's office]}
  woodshop: {nouns: [woodshop, workshop, carpenter, sawmill, tools], means: [a workroom with benches and saws]}
ghosts:
  bare-bright: {nouns: [hacksaw, saw, scrapper, thief, copper]}
  clean-floor: {nouns: [scrubwoman, cleaner, maid, janitor, charwoman], means: [an old woman who scrubs floors]}
  matrons-favorite: {nouns: [scarf, girl, knitted], means: [a young woman]}
  one-more-pint: {nouns: [nurse, doctor, medical, blood]}
  retirement-party: {nouns: [blindfold, blind, party], means: [an old man]}
  river-watch: {nouns: [ice, frozen, drowned, river, watchman, guard]}
  short-weight: {nouns: [weigher, crushed, flat, weights, clerk]}
  very-well-thank-you: {nouns: [steam, scalded, boiled, burned]}

soundscapes:
  drips: {nouns: [drips, dripping, leak, cave, damp, cellar, dungeon], means: [water dripping in a cave]}
  pipes: {nouns: [pipes, plumbing, boiler, steam, radiator, clanking], means: [old pipes knocking]}
  wind: {nouns: [wind, windy, draft, draught, howling, breeze, gale, outdoors], means: [wind blowing through a tunnel]}
  hum: {nouns: [hum, humming, buzz, buzzing, electric, electrical, generator, fluorescent], means: [an electrical drone]}
  clock: {nouns: [clock, ticking, tick, pendulum], means: [a clock ticking in an empty room]}
  fire: {nouns: [fire, flames, crackling, burning, furnace, embers], means: [a fire crackling]}
  water: {nouns: [river, stream, flood, flooded, lapping, sewer, waves, sea], means: [running water, deep water]}
  fans: {nouns: [fans, ventilation, machinery, machines, engine, factory], means: [big machines turning]}
  hush: {nouns: [hush, quiet, silence, silent, still, tomb], means: [a dead quiet room]}
  storm: {nouns: [storm, rain, thunder, thunderstorm, downpour, lightning], means: [heavy rain and bad weather]}

# The personal questions, by the note that entries.yaml keeps each answer in.
answers:
  undone: {nouns: [undone, unfinished, regret], means: [what they have left undone in life, what they never got round to]}
  missed: {nouns: [miss, missing], means: [who would miss them if they never came home]}
  brush: {nouns: [dying, died, die, death, killed], means: [the nearest that they have come to dying, a close call]}
  model: {nouns: [model, hero, admire, idol], means: [who they most want to be like, who they look up to]}
  friend: {nouns: [friend], means: [their newest friend]}
  children: {nouns: [children, kids, babies, family], means: [whether they mean to have children]}
  deed: {nouns: [deed, best, proud, proudest, kindest], means: [the best thing that they have ever done]}
