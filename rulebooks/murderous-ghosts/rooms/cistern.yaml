name: the cistern
soundscape: drips
lines:
  arrive:
    - You step into a drained cistern, shaped like a great brick bell. Your boot scuffs. The echo, when it comes, is of a bare foot.
    - Drips ring all around the empty cistern. You catch your breath at the size of it. The echo catches its breath, and sobs.
  dark: The air opens out, huge and round, and full of drips. A cistern. You cough once. The echo apologizes.
  see: A brick dome over an empty basin. A rowboat lies on the mud, by a copper float and a measuring pole. A tin whistle hangs from a stopcock.
  hear:
    - Drips, falling from a great height. Each one lands as water, and echoes as a knuckle on a door.
    - You say hello, softly, among the drips. The dome gives it back in your voice, with the word changed to help.
  smell: Wet limestone and old rain. It is the smell of drinking from a garden hose.
  touch: Cool and still. Every sound you make returns as a small push of air, against one ear.
  above: The dome closes far overhead, beaded with drips. At the very top is a patch that sends no sound back at all.
  below: The floor dishes toward the middle. Mud has dried on it in plates, which click like crockery when you walk.
  walls: One unbroken curve of brick. A whisper would run all the way around it, and reach you from behind.
  size: Perfectly round, and as big as a circus tent. The echo takes long enough for somewhere much larger.
  exits: The inlet pipe is wide enough to walk in. Opposite, stone stairs curve along the wall.
  cover: You could get beneath the rowboat, or behind the copper float. There is also a recess by the stopcock.
  hide:
    say:
      - You lift the rowboat and roll under. It drops, and pins you in a space like a coffin. Outside, your echo goes on breathing.
      - You crouch behind the float without a sound. The dome repeats that too, a silence just your shape.
      - You back into the recess. Your knee cracks. The echo, very softly, says, over here.
    tags: [confinement]
    instead: You lie down along the far side of the rowboat. Across the basin, your echo is still looking for a place.
  about:
    tracks: The dust on the dried mud shows your own boot prints. Beside them, a little behind, go the prints of one bare foot.
    food: You could drink the drips, which are icy and clean.
    call: You call out. The dome takes its time, and gives your words back in tears.
    knock: You knock once. The echo knocks three times, and tries the handle.
    sound: Whatever you listen to, the dome has it too, a moment later and a little wrong.
things:
  - nouns: [echo, voice, echoes]
    answer: You count to three aloud. The dome repeats it in your voice, a good deal older, and stops at two.
    about:
      source: It comes from across the basin, where there is only brick.
      maker: The voice is your own, only older. The bare foot is not yours.
      call: You call out. The dome takes its time, and calls back the same words, in tears.
  - nouns: [rowboat, boat, oars, oar, hull]
    answer: It lies keel up. You rap on the hull. The echo is the sound of rowing, quick and uneven.
    about:
      under: You tip it up. The mud beneath is still wet, in the shape of someone curled small.
      inside: It lies keel up, and holds only two oars, worn through at the blades.
  - nouns: [float, ball, copper]
    answer: A hollow copper ball, as high as your waist. Put your ear to it, and you hear what you are about to say.
    properties:
      float, ball: bulky metal
    deeds:
      knock: It booms. You had heard that, a moment before.
  - nouns: [pole, stick, gauge, notches]
    answer: Notched in feet, to measure the water. It is bone dry at the bottom, and wet from your shoulder up.
    properties:
      pole, stick, gauge: portable lever breaks wood reads
  - nouns: [whistle]
    answer: A tin whistle on a loop of cord. You breathe the least note into it. The echo is a dog, a long way off.
    carry: a tin whistle
    about:
      works: It gives one thin note. The echo is a dog, a long way off.
  - nouns: [stopcock, valve, tap, wheel, recess]
    answer: An iron wheel in a recess, seized solid. You strain at it in silence. The dome grunts for you.
    properties:
      stopcock: fixed metal stuck
    deeds:
      use: It is seized solid. You strain in silence, and the dome grunts for you.
  - nouns: [mud, plates, basin]
    answer: You break off a plate of mud, and it snaps cleanly. What comes back is wetter, and takes longer to break.
    properties:
      mud, plates: portable loose
  - nouns: [drips, drip, water, drops]
    answer: One lands on your wrist, icy and clean. From across the basin, you hear yourself gasp.
    about:
      source: They gather on the bricks of the dome, and let go one at a time.
      taste: It is icy, and tastes of brick. The echo swallows too.
      wet: Each one is plain water, and soaks straight through your cuff.
  - nouns: [cistern, reservoir, tank, bell, empty]
    answer: The cistern held the factory's water, in case of drought. It was drained in one night, by people who wanted to find who was calling.
    about:
      size: It is sixty feet across, and higher than that.
      inside: It holds dried mud, and a rowboat left on the bottom.
      leads: The water went out by a small grate at the lowest point. It is stuffed with cotton wool now.
    properties:
      cistern, tank, bell: fixed stone
  - nouns: [dome, bricks, brick, brickwork]
    answer: The dome is thousands of wet bricks, curved like the inside of a bell. Your palm feels them murmuring, well after the room has gone quiet.
    properties:
      dome, bricks, brickwork: fixed stone
  - nouns: [foot, barefoot, bare, scuff, footsteps, footstep]
    answer: The bare foot slaps down once, for each scuff of your boot. It has a slight limp, and you do not.
  - nouns: [sob, sobs, sobbing, crying, cry, weeping, breath]
    answer: The sob is in your own voice, worn hoarse. It comes from across the basin, where there is only brick.
    about:
      maker: It is your own voice, worn hoarse. You are not crying, yet.
  - nouns: [different, changed, changes, apologizes, apology, cough]
    answer: Each sound comes back changed, as if the dome had heard it all before, and remembered how things turned out.
  - nouns: [drain, plug, plughole, grate, outlet]
    answer: The drain is a small iron grate at the lowest point. It has been stuffed with cotton wool, like an ear.
    about:
      inside: It is stuffed with cotton wool, like an ear.
    properties:
      drain, grate: fixed metal
ways:
  inlet:
    label: the inlet pipe
    say: ["[(take|into|through|down)] [the] [inlet] pipe", "[(take|into)] [the] inlet"]
    means: [I walk into the big pipe, I crawl up the pipe, down the tunnel, I go in where the water came in]
    nouns: [inlet, pipe]
    answer: An iron throat, taller than you. A word spoken into it stays the same word.
    go: You enter the pipe. Your own voice says goodbye from the cistern, though you had not spoken.
  stairs:
    label: the stone stairs
    say: ["[(take|climb|up)] [the] [stone] (stairs|steps)", "climb [up]"]
    means: [I climb the steps, up the staircase, I want to go up, the one that goes upward]
    nouns: [stairs, steps]
    answer: Slabs set into the curve, with no rail. Each is slick, and rings a slightly different note.
    go: You climb with one hand on the bricks. You keep your footing. The echo does not.
