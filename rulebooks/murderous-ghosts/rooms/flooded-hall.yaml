name: the flooded hall
soundscape: water
lines:
  arrive:
    - You step into water up to your shins. This is the flooded hall. Pillars stand all across it. Among them, a wooden chair is floating upright. You wade to a loading dock, where the floor is dry.
    - The flooded hall is wider than your lamp can reach. You wade in between pillars, past a sunken forklift. Other ripples come out to meet yours. Along one wall, a loading dock gives you a dry floor.
  dark: Cold water pours into your boots. The splash echoes a long way, among pillars. A floating chair bumps your leg, drifts off, and bumps it again. You find a loading dock, and dry floor.
  see: Pillars, standing in shin deep water. A sunken forklift. A stack of pallets. A floating chair, a fishing bobber, and a rope stretched from one pillar.
  hear:
    - Water laps at the pillars. You stand still until it settles. Around one pillar, it goes on lapping.
    - Each splash you make crosses the hall and comes back. Every time, it comes back a little sooner.
  smell: River mud and wet concrete. Now and then comes the stale green smell of a vase left too long.
  touch: The water is cold enough to make your ankles ache. Silt slides underfoot. The walls are wet far higher than you can reach.
  above: Concrete beams, high up. River weed hangs from them, still green and dripping.
  below: Under the water is silt, and under the silt is tile. Your boot finds the edge of a step going down, and then cannot find it again.
  walls: Flood marks are cut into the concrete, each with its year. The highest one you can reach has this year on it.
  size: It could hold a football field. The pillars go off in rows, and the water gives no hint of a far side.
  exits: Concrete steps rise out of the water on one side. On the other is the mouth of a round tunnel.
  cover: Any pillar is wider than you are. You could also crouch behind the forklift, or the stack of pallets.
  hide:
    - You put your back to a pillar and stand still. Your ripples go on without you, out across the whole hall.
    - You crouch behind the forklift. Water soaks up to your belt. You press your sleeves against you to stop them dripping.
    - You kneel in the water behind the pallets. The chair comes drifting around the corner, and stops beside you.
  about:
    tracks: The water keeps no tracks. There are only ripples, in pairs, a stride apart.
    rest: You perch on the edge of the loading dock, with your boots in the water. Something nudges one.
    call: You call out. It crosses the hall, and ripples come back with the echo.
    hidden: Your boot finds a step going down, under the silt. Then it cannot find it again.
things:
  - nouns: [water, flood, silt, mud]
    answer:
      say: Only shin deep. Yet when you dip a hand in, you taste it, and have to cough some out of your chest.
      tags: [drowning]
      instead: It comes no higher than your shins. Yet when you dip a hand in, you can taste river mud on your tongue.
    about:
      under: Under the water is silt, and under the silt is tile. Your boot finds a step going down, and then loses it.
      inside: You sweep a hand through it, and meet only silt. A ripple comes to see what you are doing.
      warmth: It is cold enough to make your ankles ache.
      source: You find no inlet. It is simply here, at the same depth everywhere.
      leads: It goes nowhere. There is an open drain, and the water stands over it.
      size: It is up to your shins, everywhere that you have tried.
      color: It is brown with silt. You lose your own boots in it.
      living: It is not rising. A slow current goes around each of your ankles.
      wet: It has soaked you to the knees.
  - nouns: [pillars, pillar, columns, column]
    answer: Square concrete, furred with slime. At the height of your hand, a strip has been rubbed clean all the way around.
    about:
      behind: You wade around one. There is nobody, but the water there is still rocking.
      count: You count thirty, and the rows go on.
      writing: Each has an aisle number, under the slime.
      wet: They are wet and slimy, far higher than you can reach.
  - nouns: [forklift, truck, forks]
    answer: It has sunk to its axles in the silt. Water drips from every part of it but the seat.
    about:
      inside: The cab is empty, and the key is in. The seat is the only dry part.
      works: You turn the key. Water runs out of the horn.
    properties:
      forklift, truck, forks: fixed metal machine
    deeds:
      climb: The seat is dry, and warm. You do not stay in it.
  - nouns: [pallets, pallet, stack, wood]
    answer: Stacked chest high, and soft as wet bread. Your thumb goes in. The hole slowly closes around it.
    properties:
      pallets, stack, wood: bulky breaks soft
  - nouns: [chair, seat, floating, upright]
    answer: A kitchen chair, floating on its four feet. You push it away. It turns as it goes, to keep facing you.
    about:
      under: You pass a hand under its feet. Nothing is holding it up.
      why: Nothing holds it up. It stands on the water as it would on a kitchen floor.
      source: Nothing holds it up. It stands on the water as it would on a kitchen floor.
      inside: Nobody is in it. It rides low, as if somebody were.
    deeds:
      take: It comes up out of the water with a kiss, and its feet are dry.
  - nouns: [rope, line, knot]
    answer: It runs taut from a pillar down into the water. You pull, and gain a foot. Then the foot is taken back.
    about:
      leads: It goes down into the water, and on into the silt. Something has the other end.
    properties:
      rope, knot: fixed ties
    deeds:
      take: You haul in a foot of it. Then the foot is taken back.
      cut: The far end goes under fast, as if somebody had sat down.
      free: The far end slides away under the water, hand over hand.
  - nouns: [marks, mark, years, dates]
    answer: Weed trails from the beams, down over the flood marks. The newest is so fresh that the groove is still gritty.
    about:
      writing: Each mark has its year. The highest that you can reach has this one.
      age: The newest was cut this year. The groove is still gritty.
  - nouns: [cork, bobber]
    answer: A fishing bobber, with a bit of line attached. Even out of the water, it gives a little dip now and then.
    carry: a fishing bobber
  - nouns: [ripples, ripple, waves, lapping, splash, splashes]
    answer: The other ripples start among the far pillars, in pairs, a stride apart. When you stand still, they take one more step.
  - nouns: [hall, warehouse]
    answer: The hall was a warehouse, until the river found a way in. The pillars are numbered for aisles that nobody has walked dry since.
  - nouns: [shins, shin, ankles, legs, feet, boots, socks]
    answer: Your boots are full, and your shins ache with cold. A slow current is feeling its way around each ankle in turn.
  - nouns: [leak, source, river, rising, level, deep, depth]
    answer: The flood has no inlet that you can find. It is shin deep everywhere, and yet everything overhead has only just come out of it.
  - nouns: [drain, drains, grate, grating]
    answer: Your boot finds a drain under the silt, wide open and perfectly clear. The water stands over it, and declines to go down.
    properties:
      drain, grate: fixed metal
  - nouns: [weed, weeds, beams, beam]
    answer: River weed hangs from the beams in long hanks, all combed one way. It sways in a current that is not there.
    about:
      wet: It is still dripping.
    properties:
      beams: fixed far
  - nouns: [dock, loading, platform]
    answer: The loading dock runs along one wall, a foot clear of the flood. Whatever was left on it has stayed dry.
ways:
  steps:
    label: the concrete steps
    say: ["[(climb|take|up)] [the] [concrete] (steps|stairs)", "climb [up]"]
    means: [I climb out of the water, up the stairs, I want to go up, the one that goes upward]
    nouns: [steps, stairs]
    answer: Broad, and slick with mud. Every step is wetter than the one below it.
    go: You climb the steps, boots squelching. The water rises one step behind you, then sinks back.
  tunnel:
    label: the tunnel
    say: ["[(take|into|through|down)] [the] [round] tunnel", "wade [(on|in|through)]"]
    means: [I wade into the tunnel, into the round opening, I splash down the pipe, I stay in the water and go through]
    nouns: [tunnel, mouth]
    answer: A brick tube, a little taller than you. The water stands level across its mouth, and none of it flows in.
    go: You wade into the tunnel. The echoes shrink, and the water stays behind you, standing at the mouth.
