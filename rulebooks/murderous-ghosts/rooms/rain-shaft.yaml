name: the rain shaft
soundscape: storm
lines:
  arrive:
    - Rain hits the top of your head. You are at the bottom of a shaft, with thunder far above. The rain runs into your mouth. It is salt. You back under a low ceiling at one side, onto dry floor.
    - This is the rain shaft. A downpour falls through your lamplight, onto sand. No river left this here. There is seaweed on it. At one side, a low ceiling shelters some dry floor.
  dark: Sudden rain, drumming on your shoulders. Thunder rolls down a long shaft. Sand shifts under your boots, and something pops there, like seaweed. At one side, you find a low ceiling and dry floor.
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
  about:
    tracks: The sand is ribbed by waves, and has no prints but yours.
    food: There is seaweed, and salt water. Neither would help.
    call: You shout. Only thunder answers, a long way up.
    wet: It is streaming with salt rain.
things:
  - nouns: [rain, water, downpour, raining, drops]
    answer: You catch some in your palm. It is seawater, with the chill of somewhere very deep.
    about:
      leads: It does not pool. It sinks into the sand, which lifts a little, and settles.
      source: It falls from the top of the shaft, too far up to see. There seems to be a sea there.
      taste: It is seawater. You spit, and the salt stays.
      warmth: It is bitterly cold, with the chill of somewhere very deep.
      size: It hardly covers the sand. The tide mark is a foot above your head.
      under: Under the wet is ribbed sand, and more water under that.
  - nouns: [sand, beach, bank, tide]
    answer:
      say: You dig a hole with two fingers. It fills from below, and for a second your lungs feel full as well.
      tags: [drowning]
      instead: You scrape out a hollow. It fills from below, quickly. The tide is on its way in.
    about:
      under: You dig a hole, and it fills from below. Nothing is buried that you can reach.
      source: It has been laid here by waves. You cannot tell how they got in.
    deeds:
      search: The hole fills from below, and for a second your lungs feel full as well.
  - nouns: [seaweed, weed, kelp, pop, pops, bladders]
    answer: Long, slick and alive. It has not washed up here. It is rooted to the bolts in the wall.
    about:
      source: It grew here. It is rooted to the bolts in the wall.
      age: It is fresh, and alive.
      smell: Low tide, and iodine.
    properties:
      seaweed: fixed soft ties
    deeds:
      take: It is rooted to the bolts in the wall, and it pulls back.
  - nouns: [tarpaulin, tarp, canvas]
    answer: Stiff canvas, with brass eyelets. Along one edge, it has been sewn shut and cut open again.
    about:
      under: Under the tarpaulin is a long hollow in the sand, and a pair of iron weights.
  - nouns: [spool, cable, reel]
    answer: A wooden spool as high as your chest. Shipworm has bored it so full of holes that it whistles.
    properties:
      spool: bulky breaks wood
  - nouns: [bucket, pail]
    answer: It stands right under the downpour. You can hear the drops landing in it. The inside is dry.
    about:
      sound: Drops land in it, loud and steady. None of them arrive.
    deeds:
      take: It is bone dry inside, and you can still hear drops landing in it.
  - nouns: [drainpipe, pipe, barnacles, barnacle]
    answer: Barnacles crowd the drainpipe, sharp as teeth. The sound of a bell comes out of it. They all open at each stroke.
    about:
      sound: A slow bell tolls inside it.
  - nouns: [shell, seashell, whelk]
    answer: A whelk shell, the size of an egg. You put it to your ear, and hear a quiet room, with someone holding a shell.
    carry: a whelk shell
  - nouns: [thunder, storm, lightning, rumble]
    answer: The thunder rolls down from far overhead, with no flash before it. It has the long, wide sound of weather over open water.
  - nouns: [salt, salty, sea, ocean, seawater, brine, taste, mouth]
    answer: The salt is sea salt, sharp on your tongue and crusting on your lips. No coast is near here. The sea seems to be overhead.
    properties:
      salt: edible loose
  - nouns: [shaft, chimney]
    answer: The shaft was sunk to bring air down to the works. Wherever its top comes out now, it is not the factory yard.
    about:
      size: It is twenty feet across, and hundreds deep. You cannot see the top, and the thunder takes a long time coming down.
      climb: The walls are smooth, sheer and streaming. You do not get a foot off the sand.
      leads: It goes straight up, out of sight. No daylight comes down it.
      call: You shout up the shaft. The rain fills your mouth, and only thunder answers.
    properties:
      shaft, chimney: fixed stone
  - nouns: [bell, buoy, tolling, ringing]
    answer: The bell tolls out of the drainpipe, slow and uneven. It is the kind they moor over a wreck.
    properties:
      bell: intangible
  - nouns: [ladder, rungs, rung, handholds]
    answer: There was a ladder once. Only rust stains are left, going up the concrete, and none of them would hold a fingernail.
    properties:
      ladder: intangible
    deeds:
      climb: There is no ladder now, only the rust stains where it was.
  - nouns: [shelter, recess, overhang]
    answer: The recess is cut into the side of the shaft, with a concrete floor and a low ceiling. The rain stops at its edge like a curtain.
    about:
      wet: The floor in there is dry. The rain stops at its edge.
ways:
  culvert:
    label: the culvert
    say: ["[(take|into|through|down)] [the] culvert", "duck (in|through)"]
    means: [I crawl into the drain, I duck into the pipe, down the low tunnel, the opening at the foot of the wall]
    nouns: [culvert, opening]
    answer: A ribbed steel mouth, high enough to walk in bent over. Wet sand has been swept a long way inside.
    go: You stoop into the culvert. The thunder dwindles. Salt dries on your face and pulls the skin tight.
  gate:
    label: the rusty gate
    say: ["[(open|take|through)] [the] [rusty] gate", "[go] across the sand"]
    means: [I force the gate open, I cross the sand to the bars, I push through the iron gate, the rusty one]
    nouns: [gate, bars, mussels]
    answer: The bars have rusted as thin as pencils. Mussels hang in a bunch from the latch.
    go: The gate crunches open. For the first few yards, you walk like someone just off a boat.
