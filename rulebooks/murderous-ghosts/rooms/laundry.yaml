name: the laundry
soundscape: drips
lines:
  arrive:
    - Bleach catches in your throat. This is the laundry. Wet sheets drip in rows. Everything here has been washed until there is nothing left on it.
    - You push through wet sheets into the laundry. One brushes your jacket. Where it touched, the color is gone, and so is the pocket.
  dark: Wet sheets slap your face, and drip all around. You grope through a reek of bleach. Your fingertips are starting to feel oddly smooth.
  see: Sheets dripping from lines. A copper tub, a washboard, and a mangle. A hamper of overalls. A clothespin and a coin, on the rim of the tub.
  hear:
    - Dripping, from dozens of hems. You mutter a word to yourself, and it comes out with the consonants worn off.
    - The sheets drip and drip. You try to think of a tune to cover it. You knew plenty when you came in.
  smell: Bleach, at first. After that, nothing. You put your nose in your own collar, and there is nobody there.
  touch: Slick, lukewarm and wet. Every corner you handle has been rounded off, like a lozenge half sucked.
  above: Clotheslines cross from wall to wall. Over them, the ceiling has been scrubbed so hard that it has no seams.
  below: It was a brick floor once. The lines between the bricks have been rinsed away.
  walls: There are several signs, all blank. A framed photograph shows a row of clean aprons, and some clean space above them.
  size: The sheets make it hard to judge. It seems low and broad, about the spread of a tennis court.
  exits: A canvas chute slopes away behind the mangle. Past the last sheet, there is a slatted door.
  cover: You could stand between two sheets, or climb into the hamper. The copper tub is big enough to crouch behind.
  hide:
    say:
      - You stand between two sheets. One settles wetly over your nose and mouth, and takes their shape. You sip air through it.
      - You climb into the hamper and pull the overalls over you. You repeat your name to yourself, to keep it dry.
      - You huddle behind the tub. Something drips on the back of your hand, where there used to be a freckle.
    tags: [suffocation]
    instead: You slip in among the sheets. They drip on your boots, and the scuffs begin to come off.
  about:
    tracks: The floor has been rinsed of every mark. Your own prints last about a second.
    call: You call out. It comes back off the sheets with the consonants washed away.
    smell: Bleach, for a moment. Then no smell at all.
    safe: No. Whatever gets wet here loses something.
things:
  - nouns: [sheets, sheet, lines, line, clotheslines, washing]
    answer: Washed so thin that your finger goes through without a sound. You cannot find the hole afterward.
    about:
      wet: They are sopping, with lukewarm water and a great deal of bleach.
      behind: You part them, and there is another row. Something has just let go of it.
      writing: There was a laundry mark on each hem. Only the needle holes are left.
      count: Dozens, in rows. They are too alike to count.
      maker: Any name has been washed out of them.
      color: They are past white. There is no stain on them, and hardly any cloth.
      age: They are as wet as if they had been hung a minute ago.
      warmth: They are lukewarm, like a mouth.
    deeds:
      take: It is so thin that you can read your palm through it. The lines are fainter than they were.
  - nouns: [tub, copper, water, basin, sink]
    answer: You dip one fingertip. It does not sting. It comes out as smooth as a grape.
    about:
      inside: It is full of clear, lukewarm water. Something has been left to soak until there is none of it.
      wet: It is full of water. The fingertip that you try comes out smooth.
  - nouns: [washboard, board]
    answer: The ridges have all been rubbed flat. It is just a board now, and still wet from use.
    properties:
      washboard, board: portable breaks wood
  - nouns: [mangle, wringer, rollers, crank]
    answer: Two wooden rollers and a crank. A sock is halfway through. On the far side, it is plain yarn.
    about:
      works: The crank turns sweetly. Another inch of sock goes in, and comes out as yarn.
    properties:
      mangle, crank: fixed metal machine
  - nouns: [hamper, overalls, basket, clothes]
    answer: Each pair of overalls has a patch for a name. You can feel the needle holes, closing up.
    properties:
      hamper, basket: bulky breaks opens
    deeds:
      wear.overall: They fit. The patch for the name begins to itch.
  - nouns: [clothespin, pin, peg]
    answer: A wooden clothespin, the kind with a round head. It had a face carved on it once. You can just feel the nose.
    carry: a wooden clothespin
  - nouns: [coin, quarter, money]
    answer: A quarter, by its size. It has been through the wash so often that both sides are nothing.
    carry: a blank coin
  - nouns: [photograph, photo, picture, aprons, signs, sign, frame]
    answer: The signs and the photograph are all sopping. Someone has gone over the faces with a nailbrush.
    properties:
      photograph, picture, frame: portable breaks reads
  - nouns: [bleach, reek, fumes, throat, chemical]
    answer: The bleach is so strong that it scours your throat. You swallow, and the taste of your last meal is gone, and what it was.
  - nouns: [jacket, pocket, color, colour, sleeve]
    answer: Your jacket has a blank patch where the sheet brushed it. There is no tear and no stitching. It has never had a pocket there.
    about:
      inside: Whatever was in that pocket has gone with it. You cannot remember what it was.
  - nouns: [fingertips, fingers, fingertip, fingerprints, skin, smooth]
    answer: Your fingertips are slick and new. The whorls are still there at the edges, fading toward the middle.
  - nouns: [erased, erasing, blank, faded, fading, gone, vanishing, disappearing, clean]
    answer: Whatever gets wet here comes clean. First the dirt goes, then the pattern, then whatever made it different from the next one.
  - nouns: [laundry, washroom, laundromat]
    answer: The laundry did the factory's overalls, and was proud of getting anything out. It ran out of stains a long time ago.
  - nouns: [drip, drips, dripping, drops]
    answer: The drips fall from every hem, lukewarm and perfectly clear. Each one leaves a small, featureless spot where it lands.
    about:
      source: They fall from the hem of every sheet. The sheets never get any drier.
      wet: They soak in at once, and leave a blank spot.
  - nouns: [soap, detergent, powder, suds, machine, washer]
    answer: There is no machine, only a carton of soap flakes. The printing has washed off the carton, and the corners are going.
    properties:
      soap, powder: portable loose
      machine: intangible
ways:
  chute:
    label: the canvas chute
    say: ["[(take|down|into)] [the] [canvas] (chute|shoot)", "slide [down]"]
    means: [I slide down the laundry chute, I jump down the slide, behind the mangle, I go down feet first]
    nouns: [chute, canvas]
    answer: A wide canvas slide, at an easy slope. It is dry inside, and wonderfully dirty.
    go: You ride the chute and land on your feet. You run through your address and birthday. Most of it is there.
  slatted-door:
    label: the slatted door
    say: ["[(open|take|through)] [the] [slatted] door", "[go] past the (sheets|sheet)"]
    means: [I open the wooden door, the door with the slats, past the last sheet, the door]
    nouns: [door, slats, knob]
    answer: Pine slats, bleached furry. The knob has been washed down to the size of a cherry.
    go: You let yourself out by the slatted door. It takes a dozen steps before your boots leave prints again.
