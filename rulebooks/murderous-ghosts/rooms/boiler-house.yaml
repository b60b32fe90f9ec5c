name: the boiler house
soundscape: pipes
lines:
  arrive:
    - Grit crunches underfoot. This is the boiler house. Coal is heaped against one wall. The boiler has been rusting for decades, and it is warm.
    - You come into the boiler house, and your lips dry out. Soot sifts through your lamplight. Beside the coal, a shovel stands upright on the bare floor.
  dark: Dry heat on one side of your face. Coal crunches and rolls underfoot. Your knuckles meet the rivets of a boiler, and the rivets are warm.
  see: A riveted boiler on brick legs, with one square hatch. A heap of coal, a shovel, a tipped wheelbarrow. Soot over all of it.
  hear:
    - The boiler ticks, the way an oven does after supper. The ticks are getting closer together.
    - The pipes knock, and one lump of coal rattles down the heap. Then another, from exactly the same place.
  smell: Soot and sulphur, dry in the back of your nose. Near the boiler, it smells like freshly ironed shirts.
  touch: Hot, and dry enough to crack your lips. Grit covers the floor. The bricks are warm up to your shoulder, and cold above it.
  above: Steam pipes fan out across the ceiling, wrapped in rotting canvas. They tick as they swell. Soot hangs from them in ropes.
  below: Firebrick, under a layer of grit. A hollow has been worn between the coal and the hatch, three steps long.
  walls: Bare brick, furred with soot. A cast plate says, never let it go out. The last word has been rubbed bright.
  size: Tall and square, like the inside of a church tower. The boiler fills half of it.
  exits: A brick archway opens behind the boiler. On the other side, a steep ramp runs up past the coal.
  cover: The coal heap is high enough to lie behind. There is also the tipped wheelbarrow, and room among the legs of the boiler.
  hide:
    - You stretch out behind the coal heap. Small pieces keep trickling down, and gathering in the crook of your arm.
    - You curl up behind the wheelbarrow. Your shoulder has set its wheel turning. It squeaks once, each time around.
    - You crawl in among the legs of the boiler. The iron ticks above you. Sweat runs to your chin and hangs there.
  about:
    tracks: There are no single prints in the grit. There is one worn hollow, three steps long, between the coal and the hatch.
    call: You call out. Soot sifts down, and something shifts in the boiler.
    warmth: Dry heat lies over this whole room. It grows as you near the boiler.
things:
  - nouns: [boiler, furnace, rivets, legs, ticking]
    answer: Nothing feeds it, yet the iron is warm all over. Take your hand away and put it back, and that spot has gone cold.
    about:
      inside: The hatch is rusted shut, so you use the peephole. There is no fire. It is cold in there, and lined with wet moss.
      open: Its one hatch has rusted shut. There is a peephole, a finger wide.
      works: It has not been fired for decades, and its pipes are sawn through. It is warm anyway.
      knock: It booms, and soot comes down. Something inside shifts, like a sleeper.
      behind: Behind the boiler is a brick archway, and a great deal of soot.
      why: There is no fire in it, and no reason. The iron is simply warm, like skin.
      sound: It ticks, slowly, the way iron does when it is heating up.
    properties:
      boiler, furnace: fixed metal stuck dead
    deeds:
      hit: It booms, and soot comes down. Something inside turns over.
  - nouns: [hatch, firebox, peephole]
    answer: The hatch has rusted shut. You put a finger through the peephole. Inside, it is cold, and grown over with wet moss.
    about:
      inside: You use the peephole. It is cold in there, and lined with wet moss.
    properties:
      hatch, firebox: fixed metal stuck
    deeds:
      open: It has rusted shut, all the way around. There is only the peephole.
  - nouns: [coal, heap, lump, lumps]
    answer: The lumps on top are sharp and dusty. This one, from underneath, is worn perfectly smooth, like old soap.
    carry: a smooth lump of coal
    about:
      under: You dig in to the elbow. It is coal all the way, and the deeper lumps are worn smooth.
      inside: There is only coal in the heap. The deeper lumps are worn smooth, like old soap.
    properties:
      coal, lump, heap: portable burns loose
    deeds:
      take: It is worn perfectly smooth, like old soap. Another rolls down to fill its place.
  - nouns: [shovel, spade, blade, upright, balanced]
    answer: It stands on the edge of its blade, leaning on nothing. You nudge it. It sways, and comes back upright.
    about:
      source: Nothing holds it up. You pass your hand all the way around it.
      why: Nothing holds it up. It stands as if the stoker had only let go to spit on his hands.
      weight: It lifts easily. When you let go, it stands up again.
    properties:
      shovel, spade, blade: portable heavy metal lever
    deeds:
      take: The grip is warm, and damp in two places.
      drop: It gets up again, and stands on the edge of its blade.
  - nouns: [wheelbarrow, barrow, wheel]
    answer: It lies on its side, with the bottom rusted to lace. The axle is wet with new grease.
    properties:
      wheelbarrow, barrow: bulky breaks metal
      wheel: fixed metal
    deeds:
      use.wheel: It spins sweetly on its new grease, and squeaks once each time around.
  - nouns: [soot, dust]
    answer: Soft as flour, and always falling. It settles on the backs of your hands. A little settles on the undersides.
  - nouns: [pipes, pipe, canvas, steam, knock, knocking]
    answer: The canvas comes away like wet bark. Under it, the pipe has been sawn through. Both ends are ticking.
    about:
      sound: They tick and knock, on both sides of the saw cut.
  - nouns: [bricks, brick, plate, sign]
    answer: The warmth in the bricks stops just under the iron plate, along a perfectly level line. It is rising, like a bath.
    about:
      writing: The plate says, never let it go out. The last word has been rubbed bright.
    properties:
      bricks: fixed stone
      plate, sign: fixed metal reads
  - nouns: [heat, warm, warmth, hot, warming, fire]
    answer: The heat comes out of the iron, with nothing burning to make it. It is steady and close, like a bed someone just left.
  - nouns: [house, boilerhouse]
    answer: The boiler house once heated every floor of the factory. It was dug this deep so that nobody upstairs would hear the stokers.
  - nouns: [lips, lip, mouth, dry, thirsty, throat, nose]
    answer: Your lips have dried and split at one corner. You lick them, and the wet is gone at once, drawn off toward the boiler.
  - nouns: [gauge, gauges, dial, dials, needle, pressure, valve, valves]
    answer: The pressure gauge has rusted solid at zero. Its glass bulges outward, and creaks under your thumb.
    about:
      writing: The needle says zero, and has rusted there. The glass bulges outward all the same.
    properties:
      gauge, dial, needle: fixed reads fragile
      valve: fixed metal stuck
    deeds:
      break: The glass lets go with a long, warm sigh. The needle stays at zero.
  - nouns: [grit, crunch, crunching, cinders, clinker]
    answer: The grit is crushed cinder, sharp as broken shell. It crunches under your boot, and again after you lift it.
  - nouns: [rust, rusting, rusty, flakes]
    answer: The rust comes off in flakes as broad as your hand, decades deep. Each one is as warm as toast.
ways:
  archway:
    label: the brick archway
    say: ["[(take|through|under)] [the] [brick] (archway|arch)", "[go] behind the boiler"]
    means: [I duck under the arch, I go round the back of the boiler, through the brick opening, the arch]
    nouns: [archway, arch]
    answer: Low and thick, with no soot on it at all. The keystone is missing, and the arch has not noticed.
    go: You duck through the archway. The warmth stays on the back of your neck for a dozen steps.
  ramp:
    label: the ramp
    say: ["[(climb|take|up)] [the] [steep] (ramp|slope)", "climb [up]"]
    means: [I climb the slope, up past the coal, I want to go up, the one that goes upward]
    nouns: [ramp, slope]
    answer: Iron plates, with ridges for a barrow. The ridges are worn flat in one direction only.
    go: You scramble up the ramp. Loose coal skitters down behind you. One piece skitters back.
