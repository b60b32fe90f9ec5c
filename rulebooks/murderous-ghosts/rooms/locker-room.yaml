name: the locker room
soundscape: drips
lines:
  arrive:
    - Your footsteps ring on tile. This is the locker room. Every locker stands open by the same few inches. At the far end, a shower is dripping.
    - You are in the locker room. A bench runs between the steel lockers, toward a mirror. The mirror has steamed over, and the room is cold.
  dark: Tile underfoot, and a smell of soap. Your shoulder catches a locker door. It bangs shut. Farther along, so does another.
  see: Two banks of tall lockers, with a bench between them. A pair of boots. A fogged mirror, a cake of soap, and one curtained shower.
  hear:
    - The shower drips on tile. For a few drips, it lands on something softer. Then tile again.
    - The locker doors buzz on their hinges whenever you speak. They go on a little longer than you do.
  smell: Cheap soap and damp wool. Around the bench there is a trace of peppermint gum, freshly chewed.
  touch: Cold, clammy air. The walls and floor are tiled, and slippery with soap. Your fingertips have already begun to wrinkle.
  above: Peeling paint, beaded with wet. One towel has been thrown up over a pipe, far higher than anyone could get it down from.
  below: Small tiles, sloping toward the shower. There is a dry patch in front of the bench, in the shape of two feet.
  walls: Tile to the ceiling. A sign over the mirror says, check that you are leaving with everything you came in with.
  size: Long and narrow, like a railroad car. With the lockers open, you have to turn sideways.
  exits: There is a turnstile at the end of the lockers. Beside the shower is a swinging door.
  cover: The lockers are tall, and most are empty. Any of those would take a person your size.
  hide:
    say:
      - You back into a locker and pull it shut. Steel presses both shoulders. Your own breath comes back at you off the door.
      - You fold yourself into the last locker. There is no handle on this side. You hold the door shut by a fingernail.
      - You wedge yourself into the nearest locker, arms pinned. A coat hook settles under the back of your skull. It is just your height.
    tags: [confinement]
    instead: You step into an empty locker and leave the door ajar. There is room to spare. It smells of damp wool.
  about:
    tracks: There is one dry patch on the wet tiles, in the shape of two feet. No prints lead to it, or away.
    rest: You sit on the bench. It is warm on both sides of you.
    call: You call out. The locker doors buzz, and go on a little longer than you do.
things:
  - nouns: [lockers, locker, hook, hinges, vents]
    answer: Thin steel, with a coat hook in each. The numbers have been screwed to the insides of the doors.
    about:
      open: Every one stands open, by the same few inches.
      inside: You swing one wide. It holds a coat hook, still rocking. The door eases back to where it was.
      writing: There are no names. The numbers are on the insides of the doors, where someone within could read them.
      count: Forty, in two banks.
      why: Each is ajar by about the width of an eye and a cheek.
    properties:
      lockers: fixed metal opens
    deeds:
      close: It clicks. Then it eases open again, by the width of an eye.
      hide: There is just room. The number on the inside of the door is your age.
      open: It swings wide on a bare hook, and then eases back to a few inches.
  - nouns: [bench, seat, gum]
    answer: One long plank, polished by sitting. Gum is stuck all along the underside. The last piece is soft.
    about:
      under: Gum is stuck all along the underside. The last piece is soft.
      smell: Peppermint gum, freshly chewed.
      warmth: The plank is warm, in more places than one.
  - nouns: [boots, boot, shoes, laces]
    answer: Work boots, side by side, laced to the top and double knotted. Each is full of clean water.
    about:
      wet: Each is full to the top with clean water.
    deeds:
      take: Clean water slops over your wrists. They are no emptier.
      wear: The water in them is at blood heat.
  - nouns: [mirror, glass, reflection]
    answer: You wipe it with your sleeve. The glass squeaks, quite dry. The steam is on the other side.
    about:
      writing: Nothing is written in the steam. There is one handprint, on the other side.
      behind: It is screwed flat to the tile. The steam is behind the glass all the same.
      inside: You get only a blur of yourself, through the steam. It is a little slow.
      through: You get only a blur of yourself, through the steam. It is a little slow.
      why: The steam is on the other side of the glass, where the room is hot.
    properties:
      mirror, glass: fixed fragile
    deeds:
      break: Warm steam rolls out of the hole, and a shower shuts off.
      clean: The glass squeaks, quite dry. The steam is on the other side.
      write: Your finger leaves no mark. Then the same marks appear, from the other side.
  - nouns: [soap, cake, lather]
    answer: A thin cake of soap, from the ledge below the mirror. It is cracked with age, and there is lather on it.
    carry: a cake of soap
    about:
      smell: Cheap soap, just used.
    properties:
      soap, cake: portable
  - nouns: [shower, showers, curtain, drain, stall]
    answer: The curtain clings to your wrist. The stall is empty. Water gathers on the floor everywhere but around the drain.
    about:
      works: The taps spin loosely, and the drip goes on.
      inside: You draw the curtain. The stall is empty, and the water is falling around something.
      behind: You draw the curtain. The stall is empty, and the water is falling around something.
      wet: The curtain is wet enough to cling. So is the floor, except around the drain.
      sound: It drips on tile. For a few drips, it lands on something softer.
    properties:
      shower: fixed dead
    deeds:
      open.curtain: It clings to your wrist. The stall is empty, and the water is falling around something.
  - nouns: [towel, pipe]
    answer: You can just brush its hem. It is warm and damp, and has been wrung so hard that it tore.
  - nouns: [sign, tiles, tile, checklist, list]
    answer: Under the sign, a checklist is scratched into the tiles. Hat. Keys. Lunch pail. Teeth. Voice.
    about:
      writing: The sign says, check that you are leaving with everything you came in with. A list is scratched below. Hat. Keys. Lunch pail. Teeth. Voice.
    properties:
      sign, list: fixed reads
  - nouns: [inches, ajar, gap, gaps, same, bang, banging]
    answer: Every locker is ajar by the same gap, about the width of an eye and a cheek. Push one wider, and it eases back.
  - nouns: [changing, changeroom, washroom]
    answer: This is where the shifts changed out of their street clothes. There are no clothes left, yet it feels as though everyone is still half undressed.
  - nouns: [steam, steamed, fog, fogged, mist, condensation]
    answer: The steam lies behind the glass, where the other room is hot. Someone in there has been running the shower for a long time.
  - nouns: [sink, sinks, basin, faucet, tap, taps]
    answer: The sink is below the mirror, with both taps rusted shut. Fresh whiskers ring the bowl.
    properties:
      faucet: fixed metal stuck
  - nouns: [footsteps, footstep, steps, echo, ring, ringing]
    answer: Your footsteps ring off the tile, hard and bright. Just under them comes a softer sound, like wet heels.
  - nouns: [drip, drips, dripping, drops]
    answer: The drip falls from the shower head, slow and icy. Some drops stop short, at about the height of a shoulder, and run sideways.
ways:
  turnstile:
    label: the turnstile
    say: ["[(take|through|over)] [the] (turnstile|gate)", "[(take|through|over)] [the] turn style"]
    means: [I hop the turnstile, I jump the barrier, I push through the gate, the one at the end of the lockers]
    nouns: [turnstile, gate, counter]
    answer: Three steel arms, and a counter with raised figures. A good many more have come in than have gone out.
    go: You push through the turnstile. Its counter clicks. You are well past when it clicks again.
  swinging-door:
    label: the swinging door
    say: ["[(open|take|push|through)] [the] [(swinging|swing)] door", "[go] past the shower"]
    means: [I push the door open, the door by the shower, I shove through the swing door, the door]
    nouns: [door]
    answer: A light door, with a brass plate for pushing. The plate is wet, in five places.
    go: You shoulder through the door. It flaps behind you, slower and slower, and stops while still open.
