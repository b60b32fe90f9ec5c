name: the stable
soundscape: wind
lines:
  arrive:
    - Straw, and a cold draft. This is a stable, for the ponies that hauled underground. The last stall has been rebuilt for something much longer.
    - You smell hay and old leather. You are in a stable. Five stalls have mangers at your waist. In the sixth, the manger is on the ceiling.
  dark: Wind whines through boards, and straw drags at your feet. A stable. You find a harness on its peg, and count the loops for legs. Too many.
  see: Six stalls, and bales of straw. A harness, a trough, and a salt lick. A horseshoe hangs on a nail, beside a grooming brush.
  hear:
    - Wind, whining between the boards. It sets the buckles of the harness clinking, one after another, for yards.
    - The draft hisses through the straw. Over the last stall it drops to a lower note, as it would around something large.
  smell: Hay, dung and saddle soap, in five of the stalls. The sixth smells like the inside of a wasp's nest.
  touch: The draft is raw. The posts have been polished by an animal scratching itself, all the way up to the roof.
  above: Low beams, with a manger bolted among them. The ceiling around it is dented by hooves.
  below: Cobbles under old straw. A single smooth rut snakes down the aisle, with hoofprints on both sides of it.
  walls: Name boards hang over the stalls. Dolly, Bess, Major, Tom, Pearl. The last just says, do not sing.
  size: One aisle, twenty paces long, with stalls down a side. The last stall goes back farther than the room does.
  exits: A barn door hangs crooked at the end of the aisle. By the trough, a cobbled lane slopes away.
  cover: There are the straw bales, and the space behind the trough. Any of the first five stalls would do.
  hide:
    - You wedge yourself among the bales. Someone has hollowed out this spot before you, and kept a pitchfork handy.
    - You lie along the back of the trough. The stone has been licked into scallops, on this side too.
    - You crouch in the nearest stall. Its boards are kicked to splinters, on the side away from the sixth.
  about:
    tracks: Small, neat hoofprints go down the aisle, far too many in a row. They lead to the last stall, and up its wall.
    food: There are dusty oats in the mangers, and a salt lick that something else has been at.
    call: You call out, and take care not to make a tune of it. The harness clinks.
    hidden: The last stall goes back, and turns a corner. You do not care to follow it.
things:
  - nouns: [stalls, stall, boards, posts]
    answer: Five are pony sized. The sixth is lined with mattresses, and its bolt is wrapped in felt, so as to close quietly.
    about:
      writing: Name boards hang over them. Dolly, Bess, Major, Tom, Pearl. The last just says, do not sing.
      inside: Five hold old straw, and a few oats in the manger. The sixth is lined with mattresses, and is empty just now.
      open: Five stand open. The sixth has a bolt wrapped in felt, and it has been drawn.
      count: Six. Five are pony sized.
      smell: Five smell of hay and dung. The sixth smells like a wasp's nest.
    properties:
      stalls, boards, posts: fixed wood opens
  - nouns: [harness, buckles, straps, collar, leather, loops, legs, peg, blinkers]
    answer: Good leather, lovingly mended. The collar would fit a pony. So would the second collar. The blinkers go all the way around.
    about:
      sound: The buckles clink in the draft, one after another, for yards.
    properties:
      harness, collar: portable ties
    deeds:
      take: There is a good deal more of it than one animal would need.
  - nouns: [straw, hay, bales, bale, pitchfork]
    answer: The bales are stacked around a bent pitchfork. In the last stall, the straw has been neatly braided.
    about:
      under: You dig through it, down to the cobbles. You turn up one long hair, with a joint in it.
      inside: You dig through it, down to the cobbles. You turn up one long hair, with a joint in it.
      age: It is old and dusty, except in the last stall, where it is fresh.
    deeds:
      search: Deep in, it has all been braided.
  - nouns: [trough, water]
    answer: A stone trough, nearly dry. A spoon is chained to it.
  - nouns: [salt, lick, block]
    answer: A block of salt on a spike. Something has licked a narrow hole straight through it, and tied the hole in a knot.
    properties:
      salt: portable heavy edible
  - nouns: [horseshoe, shoe, nail]
    answer: An iron shoe, worn thin with work. It has the usual nail holes, and a place for a thumb.
    carry: a strange horseshoe
    properties:
      horseshoe, shoe: portable metal heavy
    deeds:
      take: Your thumb finds the place that was made for it.
  - nouns: [brush, comb, hair, hairs]
    answer: A grooming brush, clogged with hair. You draw one strand out to the length of your arm. It has a joint in the middle.
    carry: a grooming brush
    properties:
      brush, comb: portable
  - nouns: [manger, mangers, feed, oats]
    answer: The low mangers hold dusty oats. You jostle the high one, and a few buttons fall out.
    about:
      kind: It was put up there for something that had grown very long.
      why: It was put where the animal could reach it comfortably.
      climb: You get a hand on the high manger. It is worn smooth by a chin.
      inside: Dusty oats, in the low ones. The high one has buttons in it.
    properties:
      manger: fixed wood
  - nouns: [stable, stables, ponies, pony, horse, horses]
    answer: The stable housed the ponies that hauled carts beneath the factory. They came down as foals, and were bred here, for too many generations.
    about:
      any: There are no ponies now. Five stalls are long cold, and the sixth is only empty.
  - nouns: [sixth, last, longer, rebuilt, creature, animal, beast, mattresses]
    answer: The sixth stall has been lengthened three times, each time with newer wood. Whatever it housed was still growing, and somebody was fond of it.
    about:
      inside: It is lined with mattresses, and the straw is braided. Nothing is in it just now.
      size: It goes back about twenty feet, and then turns a corner.
      smell: Dry and papery, like the inside of a wasp's nest.
    properties:
      sixth: fixed wood opens
  - nouns: [draft, wind, breeze, whine, whining]
    answer: The draft whines in between the boards, raw and cold. It comes out of the back of the last stall, where there ought to be rock.
  - nouns: [saddle, saddles, bridle, reins, tack]
    answer: The saddle sits on a rail, small and ordinary. It has been ridden in once, and the stirrups are twisted right around each other.
    properties:
      saddle, tack: portable heavy
  - nouns: [hoofprints, hooves, prints, rut, tracks]
    answer: The hoofprints are small and neat, and come in far too long a series. Between them runs a rut, where a belly dragged.
  - nouns: [names, name, dolly, bess, major, tom, pearl, sing, singing]
    answer: The name boards are carved with care, five ponies and a warning. The warning was cut in a hurry, by someone who had tried it.
    about:
      writing: Dolly, Bess, Major, Tom, Pearl. The last board says, do not sing.
ways:
  barn-door:
    label: the barn door
    say: ["[(open|take|through)] [the] [barn] door", "[go] down the aisle"]
    means: [I push the big door open, the crooked door, to the end of the aisle, the door]
    nouns: [door]
    answer: Heavy planks, hanging from one roller. The latch has been moved higher three times, and then given up on.
    go: You edge around the barn door. You catch yourself about to hum, and think better of it.
  lane:
    label: the cobbled lane
    say: ["[(take|down|along|follow)] [the] [cobbled] lane", "[(take|follow)] the cobbles"]
    means: [I follow the cobblestones, down the alley, the path by the trough, down the slope]
    nouns: [lane, cobbles]
    answer: Round stones, ridged for hooves to grip. All the wear is along one edge, as if the ponies hugged the wall.
    go: You follow the cobbles. A long, coarse hair lies across your mouth, and takes some time to pull away.
