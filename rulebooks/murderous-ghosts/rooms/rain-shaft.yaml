name: the rain shaft
soundscape: storm
lines:
  arrive:
    - Rain hits the top of your head. You are at the bottom of a shaft, with thunder far above. The rain runs into your mouth. It is salt.
    - This is the rain shaft. A downpour falls through your lamplight, onto sand. No river left this here. There is seaweed on it.
  dark: Sudden rain, drumming on your shoulders. Thunder rolls down a long shaft. Sand shifts under your boots, and something pops there, like seaweed.
  see: Rain falling on a bank of sand and seaweed. A tarpaulin, a cable spool, a bucket. Barnacles cover a drainpipe. One shell lies by itself.
  hear:
    - Rain, and thunder a long way up. Between the peals, a slow bell, rocking as if on a swell.
    - The downpour hisses on the sand. Each roll of thunder ends in a long rattle, like pebbles dragged down a beach.
  smell: Low tide. Tar, brine and cold mud, so strong that you can taste the iodine.
  touch: The rain stings wherever your skin is broken. Very slowly, the whole floor lifts under you, and lowers you again.
  above: The shaft goes up, smooth and sheer, with nothing to climb. Rain and thunder come down it. Daylight never has.
  below: Wet sand, ribbed in hard little waves. It takes a lot of moving water to do that.
  walls: Curved concrete, streaming wet. A crust of salt marks high tide, a foot or so above your head.
  size: Round, and eight paces across. It is much taller than it is wide, like standing in a chimney.
  exits: A culvert opens at the foot of the wall. Across the sand, there is a rusty gate.
  cover: You could crawl beneath the tarpaulin, or get behind the cable spool. The seaweed is heaped deep enough to lie in.
  hide:
    - You pull the tarpaulin over you. The rain on it is so loud that you would never hear a footstep.
    - You hunch behind the cable spool. The sand softens, and takes you in as far as the ankles.
    - You lie down and drag the seaweed across you. Its little bladders burst, one at a time, under your ribs.
things:
  - nouns: [rain, water, downpour, raining, drops]
    answer: You catch some in your palm. It is seawater, with the chill of somewhere very deep.
  - nouns: [sand, beach, bank, tide]
    answer:
      say: You dig a hole with two fingers. It fills from below, and for a second your lungs feel full as well.
      tags: [drowning]
      instead: You scrape out a hollow. It fills from below, quickly. The tide is on its way in.
  - nouns: [seaweed, weed, kelp, pop, pops, bladders]
    answer: Long, slick and alive. It has not washed up here. It is rooted to the bolts in the wall.
  - nouns: [tarpaulin, tarp, canvas]
    answer: Stiff canvas, with brass eyelets. Along one edge, it has been sewn shut and cut open again.
  - nouns: [spool, cable, reel]
    answer: A wooden spool as high as your chest. Shipworm has bored it so full of holes that it whistles.
  - nouns: [bucket, pail]
    answer: It stands right under the downpour. You can hear the drops landing in it. The inside is dry.
  - nouns: [drainpipe, pipe, barnacles, barnacle]
    answer: Barnacles crowd the drainpipe, sharp as teeth. The sound of a bell comes out of it. They all open at each stroke.
  - nouns: [shell, seashell, whelk]
    answer: A whelk shell, the size of an egg. You put it to your ear, and hear a quiet room, with someone holding a shell.
    carry: a whelk shell
  - nouns: [thunder, storm, lightning, rumble]
    answer: The thunder rolls down from far overhead, with no flash before it. It has the long, wide sound of weather over open water.
  - nouns: [salt, salty, sea, ocean, seawater, brine, taste, mouth]
    answer: The salt is sea salt, sharp on your tongue and crusting on your lips. No coast is near here. The sea seems to be overhead.
  - nouns: [shaft, chimney]
    answer: The shaft was sunk to bring air down to the works. Wherever its top comes out now, it is not the factory yard.
  - nouns: [bell, buoy, tolling, ringing]
    answer: The bell tolls out of the drainpipe, slow and uneven. It is the kind they moor over a wreck.
  - nouns: [ladder, rungs, rung, handholds]
    answer: There was a ladder once. Only rust stains are left, going up the concrete, and none of them would hold a fingernail.
ways:
  culvert:
    label: the culvert
    say: ["[(take|into|through|down)] [the] culvert", "duck (in|through)"]
    nouns: [culvert, opening]
    answer: A ribbed steel mouth, high enough to walk in bent over. Wet sand has been swept a long way inside.
    go: You stoop into the culvert. The thunder dwindles. Salt dries on your face and pulls the skin tight.
  gate:
    label: the rusty gate
    say: ["[(open|take|through)] [the] [rusty] gate", "[go] across the sand"]
    nouns: [gate, bars, mussels]
    answer: The bars have rusted as thin as pencils. Mussels hang in a bunch from the latch.
    go: The gate crunches open. For the first few yards, you walk like someone just off a boat.
