name: the canteen
soundscape: clock
lines:
  arrive:
    - You smell boiled cabbage. This is the canteen. Long tables, a serving counter, and sixty chairs, all turned to face the same corner.
    - You have walked into the canteen. Cups are set out along the tables, upside down. As you come in, they all chatter in their saucers, then settle.
  dark: Boiled cabbage and old coffee. Your hip strikes a table, and cups rattle away down its length. At the far end, a spoon drops.
  see: Long tables laid with cups. Chairs, all facing one corner. A serving counter with a coffee urn. Above that, a clock in a wire cage.
  hear:
    - The clock gathers itself to tick, and slips, and gathers itself again. It is always the same second.
    - A faint ringing, like a spoon going around a cup. It comes from whichever table is farthest from you.
  smell: Cabbage, gravy and stewed coffee. It ought to have faded years ago. It smells about ten minutes from ready.
  touch: The air is warm and humid, like a kitchen. Linoleum blisters pop under your boots. The walls have a skin of old fat.
  above: Strips of flypaper hang from a greasy ceiling. They all lean a little, toward the same corner as the chairs.
  below: Checkered linoleum, risen in blisters. Each one you tread on lets out a puff of warm gravy.
  walls: Glossy paint, and a menu board with push in letters. Monday to Thursday, it offers stew. For Friday it says, whoever is late.
  size: Long and low, with room to feed sixty. The corner that the chairs face seems farther off than the other three.
  exits: A bead curtain hangs at one end of the counter. Beyond the last table is a wide corridor.
  cover: The oilcloth on the tables hangs nearly to the floor. There is also room behind the counter, or down among the chairs.
  hide:
    - You slide under a table and let the oilcloth fall. Overhead, one cup rocks in its saucer, around and around.
    - You duck behind the serving counter. The urn drips on the floor beside you. You put your hand under it to stop the noise.
    - You get down on your side among the chairs. The one by your head creaks, and its legs spread a little.
  about:
    food: The pans are scraped bare and the urn is empty. There is only the smell of dinner, piping hot.
    tracks: No footprints. The linoleum is worn through in just one place, the corner that the chairs face.
    rest: You sit. It is hard to look anywhere but the corner, so you get up again.
    call: You call out. Sixty cups chatter in their saucers, and settle.
things:
  - nouns: [tables, table, oilcloth, tablecloth, cloth, places]
    answer: Each is covered in sticky oilcloth. Along the near edge runs a damp stripe, as wide as a dishrag.
    about:
      under: Under the tables, the linoleum is scuffed in sixty places, by waiting feet.
      count: Six long tables, with ten places set at each.
    deeds:
      climb: From up there, every chair is still facing the corner. You get down again.
  - nouns: [cups, cup, saucers, saucer, spoon, spoons, mugs, mug, teacup]
    answer: Thick china, upside down, each with a spoon. You lift one. The saucer clings, then lets go with a small breath.
    carry: a china cup
    about:
      under: You turn one over. There is nothing under it but a ring of warm breath on the saucer.
      inside: They are empty and dry, and smell of tea.
      count: Sixty places are set, one to each chair.
      warmth: The china is warm at the rim, just where a lip would go.
      source: The shaking starts under the cups themselves. The tables are perfectly steady.
    deeds:
      break: The other cups stop chattering. Then they start again, faster.
      take: The saucer clings, then lets go with a small breath.
  - nouns: [chairs, chair, seats]
    answer: Plain steel chairs. There is nothing in the corner they face. The linoleum there is worn through to the concrete.
    about:
      count: Sixty, and not one is out of line.
      why: They were turned to watch something in that corner. The floor there is worn right through.
      leads: They all face one bare corner, where the linoleum is worn through.
      inside: Every chair is empty. Several are warm.
      warmth: Several of the seats are warm.
    properties:
      chairs: portable heavy metal
    deeds:
      move: As soon as you let go, it grinds around to face the corner.
      take: It twists in your hands, to keep facing the corner.
  - nouns: [counter, pans, pan, food]
    answer: Steel pans are sunk into the counter. All are empty. They have been scraped so hard that the bottoms are thin as foil.
    about:
      behind: Behind the counter are one stove and a sink, and a stack of warmed plates.
      smell: Hot cabbage and gravy, rising from the bare steel.
    properties:
      food: intangible
  - nouns: [urn, coffee, tap, spout]
    answer: A slow drip falls from the spout. You tip the urn. It is empty, and light as a hat. It goes on dripping.
    about:
      wet: The spout is wet, and dripping. The inside is dry.
      smell: Stewed coffee, about ten minutes from ready.
    properties:
      urn: portable metal opens
      coffee: liquid
    deeds:
      open: It is empty, and dry to the bottom. The spout goes on dripping.
      use.tap: Nothing more comes. The drip goes on, at just the same pace.
  - nouns: [clock, cage, time]
    answer: You can just reach it. The second hand twitches against your finger. The wire of the cage has been bent outward.
    about:
      time: It says one minute to noon. The second hand twitches, and never gets there.
  - nouns: [menu, board, letters]
    answer: Plastic letters, pressed into felt. The ones for Friday are loose from being taken out and put back.
    about:
      writing: Monday to Thursday, it offers stew. For Friday it says, whoever is late.
    properties:
      menu, board, letters: fixed reads breaks
  - nouns: [linoleum, blisters, flypaper, fat, grease]
    answer: The same soft fat coats the linoleum and the flypaper. Someone has been through it with a crust of bread.
    properties:
      linoleum: fixed soft
  - nouns: [corner, facing]
    answer: The corner is bare, and every chair is aimed at it. Stand there, and you can hear sixty seats creak forward.
    about:
      inside: Nothing is in the corner. The linoleum there is worn through to the concrete.
  - nouns: [canteen, cafeteria, lunchroom, diner]
    answer: The canteen fed the shifts who worked too deep to come up for meals. Nobody ever told it to stop expecting them.
  - nouns: [cabbage, gravy, stew, cooking, boiled]
    answer: The cabbage smell is hot and fresh, with gravy under it. It rises from the pans, just where the food would be.
  - nouns: [chatter, chattering, rattle, rattling, ringing, shaking]
    answer: The chatter starts under the cups, though the tables are perfectly steady. It quickens as you come near, like a dog at feeding time.
  - nouns: [kitchen, stove, oven, sink, trays, tray, plates, dishes]
    answer: The kitchen is one stove and a sink, behind the counter. The plates are stacked ready, and somebody has warmed them.
ways:
  curtain:
    label: the bead curtain
    say: ["[(take|through)] [the] [(bead|beaded)] curtain", "[through] [the] beads"]
    means: [I push through the beads, I part the curtain and go in, the one by the counter, the beaded one]
    nouns: [curtain, beads]
    answer: Wooden beads on long strings. At the height of your mouth, they have been chewed.
    go: The beads drag over your shoulders and clatter together. They have nearly settled when they part again.
  corridor:
    label: the wide corridor
    say: ["[(take|down|along|into)] [the] [wide] (corridor|hallway|passage)", "[go] past the tables"]
    means: [I walk down the hallway, along the big passage, past the last table, down the hall]
    nouns: [corridor, hallway, passage]
    answer: Broad enough for a whole shift at once. The floor is worn by people coming in, and hardly at all by people leaving.
    go: You start along the corridor. Back in the canteen, a chair scrapes, and is pushed neatly in.
