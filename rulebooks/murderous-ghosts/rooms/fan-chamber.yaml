name: the fan chamber
soundscape: fans
lines:
  arrive:
    - A gust shoves you into the fan chamber. One whole wall is a fan, behind a mesh guard. The air roars through. The blades are chained still.
    - Your jacket snaps and fills. This is the fan chamber. Rags stream from the mesh over a giant fan. They all drop, then stream the other way.
  dark: Rushing air takes you by the jacket. Rags flick your face. Your fingers hook into wire mesh, and beyond it, a huge fan groans against a chain.
  see: A fan twice your height, with a chain through its blades. A mesh guard, knotted with rags. A fallen duct, and a rack of filters.
  hear:
    - The air roars one way for a slow count of four. It rests. Then it roars back, with a slight catch.
    - The fallen duct hoots like a blown bottle. Two notes, high then low, the way you call someone in from a yard.
  smell: Dry lint, like the bag of a vacuum cleaner. Each time the air turns around, it smells faintly of sour milk.
  touch: The walls and floor are sheet metal, and flex when you lean. The air is cool going toward the fan. It comes back warm and damp.
  above: Empty straps swing where the duct used to hang. The ceiling sinks a little with each gust, and fills out again.
  below: Steel plates, scoured bright. The lint has been combed into long ridges, like the roof of a mouth.
  walls: Riveted sheets, with one stenciled arrow to show which way the air should go. A second head has been scratched onto its tail.
  size: A steel drum lying on its side, twenty feet high. It narrows toward the fan, like a throat.
  exits: A catwalk runs off to one side of the fan. Across from it, there is a spiral staircase.
  cover: You could lie behind the fallen duct, or stand behind the rack of filters. The rags hang thick enough to crouch among.
  hide:
    - You lie down behind the fallen duct. The metal dents under your hip. It will boom when you take your weight off.
    - You slip behind the rack of filters. Lint settles on your lips. High up in your nose, a tickle begins.
    - You crouch against the mesh, in among the rags. They plaster themselves over you. Then the air turns, and they begin to lift.
  about:
    tracks: The wind combs your prints out of the lint, as fast as you make them.
    call: You shout. The wind takes it in through the blades, and brings it back warm.
    hidden: There is a round tunnel behind the fan. The bolted mesh keeps you out of it.
    sound: You listen through the roar. It goes in for a count of four, and rests.
things:
  - nouns: [fan, blades, blade]
    answer: Each blade is as long as a door. They strain, but never turn. Whatever moves the air, it is not the fan.
    about:
      behind: Beyond the blades is a round black tunnel. Its walls draw in a little with each gust.
      through: Between the blades you get a round black tunnel, going down.
      works: It cannot turn. The blades are chained, and the motor has been taken away.
      living: The blades strain against the chain, but never turn.
      size: It is twice your height, and fills the wall.
    properties:
      fan, blades: fixed metal dead
  - nouns: [chain, padlock, padlocks, lock, links]
    answer: You reach it through a gap in the mesh. It has five padlocks, each less rusty than the last. One link has begun to open.
    about:
      why: Somebody wanted the wind to stop, and kept coming back with another padlock.
      undo: You have no key for any of the five padlocks. One link is opening by itself.
      maker: Whoever chained it came back five times, with a new padlock each time.
    properties:
      chain, padlock: fixed metal stuck
    deeds:
      break: One link was already opening. It stops, while you are at it, and waits.
  - nouns: [mesh, guard, wire, grille]
    answer: Heavy wire, bolted all the way around. In the middle it bellies out toward you, as smooth as a bowl.
    about:
      through: Through the mesh you get the chained blades, and a round black tunnel beyond.
      behind: Behind the mesh are the chained blades, and a round black tunnel.
      open: It is bolted all the way around, and has no gate.
    properties:
      mesh, wire: fixed metal stuck
  - nouns: [rags, rag, cloth, ribbons]
    answer: Hundreds of long strips, each tied on like a shoelace. One comes loose in your hand. It feels just like the lining of your jacket.
    carry: a strip of rag
    about:
      maker: They are torn from the linings of coats, a great many different coats.
      why: They were tied there to show which way the air is going. It goes both ways.
      source: They are torn from the linings of coats, a great many different coats.
    properties:
      rags, ribbons: portable burns ties cloth
  - nouns: [duct, ducts, vent, tube, hoot, hoots, hooting]
    answer: A length of square duct, fallen from the ceiling and open at both ends. Air blows out of both.
    about:
      sound: It hoots two notes, high then low.
    properties:
      duct, vent, tube: bulky metal
    deeds:
      climb: Air blows in your face from both directions. You back out.
  - nouns: [filters, filter, rack, lint, dust]
    answer:
      say: Felt panels, clogged with lint. You lean near. One sucks flat over your nose and mouth, and holds until the air turns.
      tags: [suffocation]
      instead: Squares of felt, gray and woolly. One sucks flat against your hand, and holds until the air turns.
    properties:
      filters: portable cloth
      rack: fixed metal
  - nouns: [straps, strap, arrow, stencil]
    answer: The straps dangle in front of the arrow. They did not break. Each one has been unbuckled.
  - nouns: [air, wind, draft, gust, gusts, gale, roar, roaring, breathing, breath, blowing]
    answer: The wind comes from beyond the blades, in and out, with a rest between. It has the pace of something large, asleep.
    about:
      warmth: It is cool going toward the fan. It comes back warm and damp.
      smell: Dry lint, going in. Sour milk, coming back.
  - nouns: [chamber, ventilation]
    answer: The fan chamber was built to send fresh air through the lower works. At some point, the lower works began doing that for themselves.
  - nouns: [jacket, coat, sleeves, collar]
    answer: Your jacket fills tight, then sucks flat against your ribs. It is squeezing your breath into step with the room.
  - nouns: [motor, engine, switch, controls, power, button]
    answer: The motor has been unbolted and taken away. Its switch is still here, wired down in the off position.
    properties:
      motor, switch: fixed dead
  - nouns: [groan, groaning, creak, creaking, straining]
    answer: The groan comes from the hub, each time the blades lean on the chain. It ends on a rising note, like a question.
ways:
  catwalk:
    label: the catwalk
    say: ["[(take|along|across|cross)] [the] (catwalk|walkway)", "[(take|along|across|cross)] [the] cat walk"]
    means: [I edge along the walkway, I cross the gantry, over the metal bridge, I go along beside the fan]
    nouns: [catwalk, walkway]
    answer: Steel grating, with one thin rail. Rags are tied along it at every arm's length, for holding on.
    go: You follow the catwalk out of the gale. It bounces under you, a little out of step.
  staircase:
    label: the spiral staircase
    say: ["[(take|climb)] [the] [spiral] (staircase|stairs|steps)", "[take] [the] spiral"]
    means: [I climb the winding stairs, up the steps, I want to go up, down the spiral stairs]
    nouns: [staircase, stairs, steps, spiral]
    answer: Iron treads, coiled tight around a pole. The gale blows across them, and each sounds its own low note.
    go: You take the staircase, around and around. The roar fades. One rag has wrapped itself about your ankle.
