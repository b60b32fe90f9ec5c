name: the railway siding
soundscape: wind
lines:
  arrive:
    - Wind blows along an underground railway siding. The floor is level. Yet a chain hangs from the roof at a slant, pointing at one blank wall.
    - You come out on a railway siding, and stumble sideways. Every loose thing here has piled up against the same wall. Your lamp pulls that way too.
  dark: A long wind, and a steel rail against your toe. This is some kind of siding. You are standing straight, and your hair hangs toward your shoulder.
  see: A boxcar on a short track, ending at a buffer. A slanting chain, and a signal lantern. Gravel and spikes are heaped up one blank wall.
  hear:
    - Wind, sweeping the length of the platform. The boxcar creaks in it, with the patience of something holding on.
    - Under the wind, a pebble comes loose. You hear it fall across the room, and land on the wall.
  smell: Creosote and cold iron. Your nose has started to run, and it runs toward your ear.
  touch: The wind is dry and gritty. All your weight is on the edge of one foot, and your pockets tug sideways.
  above: A sooty arch, with stalactites of lime. The old ones point down. The newer they are, the more they bend.
  below: Ties and rails, picked clean of gravel. Someone has bolted handles to the platform, an arm's length apart.
  walls: Three walls are plain tile. The fourth is blank concrete, and has the scuffs and stains of a floor.
  size: As long as a city block, and narrow. Crossing it one way takes five steps. Coming back takes nine.
  exits: The track runs off into a cutting. From the platform, an iron footbridge leads away.
  cover: You could climb into the boxcar, or lie between its wheels. The buffer is broad enough to shelter behind.
  hide:
    - You climb into the boxcar, and slide gently across it. You end up lying against the side, quite comfortably.
    - You lie between the wheels and hook an elbow around the rail. Slowly, your legs swing out.
    - You brace yourself behind the buffer. A bead of sweat leaves your temple, and sails off across the room.
  about:
    tracks: The rails run a short way, and end at a buffer. There are no footprints on the floor, but there are some on the blank wall.
    call: You call out. Your voice bends with the wind, and goes into the blank wall.
    weight: What weight you can feel pulls sideways, toward the blank wall.
things:
  - nouns: [boxcar, car, wagon, train, wheels]
    answer: The wheels on one side are an inch off the rail. You can pass your fingers underneath. You only do it once.
    about:
      inside: It is empty. Four deep gouges cross its boards, heading for the blank wall.
      open: The door has slid open, toward the blank wall.
      writing: The side is stenciled, this way up. The arrow points at the blank wall.
      sound: It creaks, like something holding on.
    properties:
      boxcar, car: fixed wood opens open
      wheels: fixed metal
    deeds:
      climb: The floor is level, and you slide across it anyway. You get out on the uphill side.
  - nouns: [chain, hook]
    answer: It hangs among the stalactites, taut and slanting. You pull it straight, and let go. It settles a little higher than before.
    about:
      made-of: It is iron, black with soot.
      leads: It points at the middle of the blank wall.
      why: It is hanging straight down. Down is over there now.
      source: Nothing is tied to it. It hangs toward the blank wall by its own weight.
    properties:
      chain, hook: fixed metal
    deeds:
      move: It pulls straight, and settles a little higher than before.
  - nouns: [concrete, blank, stains, scuffs]
    answer: You lay a hand on the blank wall, and it takes your weight. Something behind there is heavier than the world.
    about:
      behind: You cannot get behind it. Whatever is there is heavier than the world, and was walled in on purpose.
      knock: It makes no sound at all. Your knuckles are slow to come away.
      writing: Nothing is written on it. It has the scuffs and stains of a floor.
      open: It has no door and no seam. It was poured in one go, in a hurry.
  - nouns: [pebble, pebbles, gravel, heap, stones, pile, piled, junk, debris, loose]
    answer: A pebble from the heap, ordinary and rough. It will not sit in your palm. It nestles against your thumb.
    carry: a restless pebble
    about:
      inside: You sort through the pile. Gravel, spikes, buttons, and a great many pairs of glasses.
      under: Under the gravel are spikes, buttons, and a great many pairs of glasses.
    properties:
      pebble, stones: portable stone
    deeds:
      throw: It curves in the air, and hits the blank wall, and stays there.
      drop: It rolls away across the level floor, toward the blank wall.
  - nouns: [spikes, spike]
    answer: A railroad spike, as long as your hand. It swings in your grip like a compass needle, blunt end first.
    carry: a railroad spike
    deeds:
      drop: It lands, and swings around to point at the blank wall.
  - nouns: [lantern, signal]
    answer: Long dead, and bolted to its post. The oil inside stands upright, along one side of the glass.
    about:
      inside: The oil stands upright, along one side of the glass.
    properties:
      lantern: fixed fragile dead
    deeds:
      light: The oil stands up along one side of the glass, well away from the wick.
  - nouns: [buffer, bumper, tracks, rails, rail, track, ties]
    answer: Up to the buffer, the rails were laid straight. They have since sagged sideways, like a clothesline.
    about:
      leads: The track ends at the buffer. The other way, it runs off into the cutting.
    properties:
      buffer, ties: fixed wood
      tracks, rails: fixed metal
  - nouns: [platform, handles, handle]
    answer: The handles lead across the platform in a row. The one nearest the blank wall has been pulled out by the roots.
    properties:
      handles: fixed metal
  - nouns: [gravity, pull, pulling, sideways, slant, slanting, tilt, lean, leaning, tug, stumble, balance]
    answer: The pull is gentle and constant, straight toward the blank wall. Down is moving over there, a little at a time.
  - nouns: [siding, railway, railroad, station]
    answer: The siding brought freight in under the factory, out of public view. The last delivery was unloaded where the blank wall now stands.
  - nouns: [wind, breeze, draft, gust]
    answer: The wind comes along the track, dry and gritty. Halfway down the platform it bends, and goes into the blank wall.
  - nouns: [hair, shoulder, nose, pockets]
    answer: Your hair hangs toward one shoulder, and your pockets follow it. Your ears insist that you are lying on your side.
  - nouns: [cargo, freight, load, contents]
    answer: The freight is gone from the boxcar. Four deep gouges cross its boards, heading for the blank wall.
  - nouns: [stalactites, stalactite, lime]
    answer: The stalactites are brittle lime, and curve like fingers beckoning. The drips leave their tips sideways.
    properties:
      stalactites: portable breaks
ways:
  cutting:
    label: the cutting
    say: ["[(take|into|through|down)] [the] cutting", "follow the (track|tracks|rails)"]
    means: [I walk along the tracks, I follow the railway line, down the rails, I stay on the track]
    nouns: [cutting]
    answer: A slot in the bare rock, one boxcar wide. A little way in, the drips fall straight.
    go: You follow the track, leaning hard. All at once there is nothing to lean against, and you skin your palm.
  footbridge:
    label: the iron footbridge
    say: ["[(take|over|across|cross)] [the] [iron] (footbridge|bridge)", "[(over|cross)] [the] foot bridge"]
    means: [I cross the bridge, up and over the iron bridge, I take the walkway from the platform, I want to go up]
    nouns: [footbridge, bridge]
    answer: Latticed iron, and sound enough. The tread is like new. It is the railing that has been walked on.
    go: You haul yourself over the footbridge. Step by step, your weight drains back into your feet.
