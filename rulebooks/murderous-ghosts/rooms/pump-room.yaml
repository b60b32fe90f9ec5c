name: the pump room
soundscape: pipes
lines:
  arrive:
    - This is the pump room. The pump is as big as a bus. Its belt has been cut, and its flywheel is just coming to rest.
    - You step into the pump room, and your soles stick. Pipes cross overhead. Something knocks in them, and a gauge on the wall rattles in time.
  dark: Your soles stick to the floor. You smell oil. The spokes of a big iron flywheel brush past your fingers, one, then another, then stop.
  see: One huge pump, with a flywheel taller than you. A cut belt. Pipes overhead, a gauge on the wall, and three oil drums.
  hear:
    - A knock travels along the pipes, joint by joint. It gets as far as the joint above your head.
    - Deep in the pump, a valve sucks and lets go. It takes a long time over each mouthful.
  smell: Machine oil, thick enough to taste. Under it is hot rubber, the smell of a car that has just braked hard.
  touch: The air is cool and the walls are greasy. Each step peels off the floor with a sound like tape.
  above: Pipes, crossing and recrossing, too many for one pump. Several leave the wall only to go back into it.
  below: Steel plate, gummed with old oil. One boot sole is stuck there, with its stitches standing up.
  walls: Greasy brick, and a board of painted outlines where tools once hung. One small wrench is left. Some outlines match no tool you know.
  size: Two stories high, and built close around the pump. It could never have been brought in through either opening.
  exits: An iron ladder is bolted to the wall beside the pump. Past the drums, there is a sliding door.
  cover: There is space behind the pump, and more behind the oil drums. You could lie flat along the base of the flywheel.
  hide:
    - You crouch behind the pump with your cheek against the casing. Something thick shifts inside it, level with your ear.
    - You drop behind the oil drums. Your knee bumps one. It hums, and you hold it with both hands until it stops.
    - You lie flat along the base of the flywheel. Oil drips from a spoke and finds its way inside your collar.
  about:
    tracks: The oil would hold any print, and holds only yours. There is also one boot sole, stuck fast.
    call: You call out. The knocking stops to listen, and starts again one pipe nearer.
things:
  - nouns: [pump, machine, casing, valve]
    answer: Cast iron, under many coats of paint. Lay a palm on it, and you can feel it swallow.
    about:
      works: With the belt cut, nothing can drive it. Its one valve wheel turns loosely, and the pump swallows.
      inside: The casing is bolted shut. Something thick moves through it, a gulp at a time.
      behind: Behind the pump is greasy brick, and room to crouch.
      warmth: The iron is cool, except in one band, like a throat.
      sound: A valve sucks and lets go, taking its time over each mouthful.
      open: The casing is bolted shut.
    properties:
      pump: fixed metal stuck dead
      valve: fixed metal machine
  - nouns: [flywheel, wheel, spokes, spoke]
    answer: It must weigh a ton. Rust has roughened the whole rim, except for one smooth patch, higher than your head.
    about:
      works: You lean on a spoke, and it gives an inch. Something on the far side leans back.
      why: It slows the way a wheel does when someone has just let go.
      source: Nothing drives it. It slows the way a wheel does when someone has just let go.
      weight: It must weigh a ton. You could never lift it.
    deeds:
      move: It gives an inch. Something on the far side leans back.
  - nouns: [belt, rubber, strap, cut]
    answer: A rubber belt as wide as your hand, cut straight across. Both ends are tacky and soft.
    about:
      maker: Whoever cut it did it in one stroke, and took the knife away.
      age: The cut is fresh. Both ends are still tacky.
      why: Somebody wanted the pump stopped. It was one stroke, and it did not work.
      smell: Hot rubber, like a car that has just braked hard.
    properties:
      belt, strap: portable ties soft
  - nouns: [pipes, pipe, joint, joints]
    answer: The pipes are as thick as your waist. Touch one, and the knocking moves to the next one over.
    about:
      warmth: They are cold, and sweating.
      leads: They cross and recross. Several leave the wall only to go back into it.
      inside: Something with a knuckle is in them, trying each joint.
      knock: You knock. The knocking stops to listen, and starts again one pipe nearer.
      sound: A knock travels along them, joint by joint.
      wet: They are sweating. Your palm comes away wet.
  - nouns: [gauge, dial, needle]
    answer: The glass is gone. The needle presses hard against your fingertip. Behind the gauge, its tube is connected to nothing.
    about:
      writing: The needle is hard over, past the last figure. Its tube is connected to nothing.
    properties:
      gauge, needle: fixed reads breaks
  - nouns: [drums, drum, barrels, barrel]
    answer: Three steel drums, sealed and empty. All three are dented outward, low down, on the same side.
    properties:
      drums: bulky metal locked
    deeds:
      knock: It is empty. The answer comes from low down, by the dent.
  - nouns: [wrench, spanner, tools, tool, board, outlines]
    answer: A small wrench from the tool board, slick with oil. Its jaws are padded with felt, as if for something tender.
    carry: a small wrench
    properties:
      board: fixed wood
  - nouns: [sole, boot, stitches]
    answer: It will not come up. The heel is toward the pump, and the toe is dug in hard.
    properties:
      sole, boot: fixed
    deeds:
      take: It will not come up. The toe is dug in hard.
  - nouns: [sticky, stick, sticking, stuck, gummed, oil, grease, tacky]
    answer: The stickiness is old oil, gone thick as molasses. It lets go of each boot a little later than the last.
  - nouns: [knock, knocks, knocking, banging, rattle, rattling]
    answer: The knocking is inside the pipes, about as hard as a knuckle. It tries each joint in turn, and waits.
    about:
      knock: You knock. The knocking stops to listen, and starts again one pipe nearer.
  - nouns: [turning, spinning, moving, stopping, slowing, power]
    answer: Nothing drives the wheel, with the belt cut. It slows the way a thing does when someone has let go, on hearing you come in.
  - nouns: [pumphouse, station, waterworks, purpose]
    answer: The pump room was dug to keep the factory's foundations dry. The water gave out long ago, and the pump went on to something thicker.
  - nouns: [switch, lever, controls, button, motor, engine]
    answer: The motor's switch is a long iron lever, bolted down at off. It has been bent nearly double, by someone making sure.
    properties:
      switch, motor: fixed metal stuck
    deeds:
      use: It is bolted down at off, and bent nearly double by someone making sure.
ways:
  ladder:
    label: the ladder
    say: ["[(climb|take|up)] [the] [iron] ladder", "climb [up]"]
    means: [I climb the rungs, "up the ladder, hand over hand", I want to go up, the one that goes upward]
    nouns: [ladder, rungs]
    answer: Iron rungs, firmly bolted. The higher you feel, the farther apart they are.
    go: You climb. The rungs are slick with oil. Below you, the flywheel creaks and begins to turn.
  sliding-door:
    label: the sliding door
    say: ["[(open|take|through)] [the] [sliding] door", "slide (it|the door) [open]"]
    means: [I slide the door open and go through, past the drums, I haul the door aside, the door]
    nouns: [door, track]
    answer: Sheet steel, hung from a greased track. Lean on it, and it leans back just as hard.
    go: You haul the door along its track and step through. It rolls shut behind you, taking its time.
