name: the fuse gallery
soundscape: hum
lines:
  arrive:
    - Every hair on your arms lifts. This is the fuse gallery, and the power is on. A meter on the wall kicks in time with your pulse.
    - A deep hum gets into your teeth. You are in the fuse gallery. The switches have labels. One says hearing. One says legs.
  dark: A hum, and a taste of pennies. Rows of fuses pass under your fingers. You nudge a loose one, and your foot goes dead until you tighten it.
  see: Slate panels full of fuses and switches. A meter, a fat transformer, and a bundle of cables. A rubber glove lies on a rubber mat.
  hear:
    - One low electric note. You swallow, and it dips, the way it does when a refrigerator starts.
    - Under the hum, a tiny relay clicks now and then. It takes you a while to match it to your blinking.
  smell: Ozone and hot dust. One of the panels is overheating, and it smells like your own scalp.
  touch: The air prickles. Your clothes cling to you, and small sparks snap from your fingertips to anything near.
  above: Cables cross the ceiling, dividing and dividing. They get as fine as hair, and they are thickest right over you.
  below: A ribbed rubber mat runs the whole length. Step off it, and your fillings sing.
  walls: Slate from floor to ceiling. An engraved warning says, do not disconnect while occupant is in use.
  size: Thirty paces long, and so slim that you keep your elbows in. It widens at one end, around the transformer.
  exits: A wire cage door stands ajar at the far end. Halfway along, there is a service duct.
  cover: There is room behind the transformer, and a gap between two panels. The cables hang in a bundle wider than you are.
  hide:
    - You crouch behind the transformer. The hum climbs with your heartbeat. You try to slow down, so that it will be quieter.
    - You edge between two panels, with bare copper on either side. Your hair drifts out toward it.
    - You work your way in behind the cables. They are exactly as warm as your armpits.
  about:
    tracks: The rubber mat shows no prints. It is worn thin in front of one switch.
    call: You call out. The hum dips, and the needle on the meter jumps.
things:
  - nouns: [fuses, fuse, spare, missing]
    answer: A spare fuse, cool and heavy. The wire in it is very thin. When you squeeze the ends, something flutters under your ribs.
    carry: a spare fuse
    about:
      count: Every holder has its fuse, and there is one spare.
    deeds:
      break: Something flutters under your ribs, misses, and picks up again.
  - nouns: [switches, switch, labels, label, lever, hearing, breakers, balance]
    answer: The labels are embossed. Hearing. Legs. Balance. Names of friends. One switch is already off, and its label has been scraped away.
    about:
      works: You ease one toward off, and that part of you begins to go. You push it back. All are on but one, whose label is scraped away.
      what-if: You ease one a hair toward off, and that part of you starts to fade. You put it back.
      writing: The labels are embossed on tape. Hearing. Legs. Balance. Names of friends. The one that is off has been scraped blank.
      count: About forty, which seems few, for a whole person.
      maker: Whoever labeled them knew you very well.
    properties:
      switches: fixed machine
      labels: fixed reads
    deeds:
      break: Your arm will not bring the blow down. One of the switches has seen to that.
  - nouns: [meter, dial, needle, gauge, kicks]
    answer: The needle taps out your pulse. Under it, a row of little wheels is clicking over. They are counting down.
    about:
      writing: It reads your pulse, beat for beat. The little wheels underneath are counting down.
      why: It is wired to you, somehow. Hold your breath, and it slows.
    properties:
      meter, needle: fixed reads fragile
    deeds:
      break: The needle goes on tapping. So, you are glad to find, do you.
  - nouns: [transformer, tank]
    answer: A ribbed tank, as tall as you are. It runs a slight fever. So, now that you notice, do you.
    about:
      sound: One deep note. It climbs with your heartbeat.
    properties:
      transformer, tank: fixed metal machine
  - nouns: [cables, cable, bundle, copper]
    answer: You pinch one of the thin ones. The pinch arrives on the inside of your elbow.
    about:
      leads: They divide across the ceiling, finer and finer, and end just over your head.
      warmth: They are exactly as warm as you are.
    properties:
      cables: fixed metal
    deeds:
      cut: At the first nick, your left hand goes dead. You stop, and it comes back.
  - nouns: [glove, gloves]
    answer: A lineman's glove, thick and powdery. Bend one of its fingers, and yours would like to bend too.
    carry: a rubber glove
    deeds:
      wear: It fits. A moment after each of its fingers moves, so does yours.
  - nouns: [panels, panel, slate, relay, warning]
    answer: Cold slate, drilled for bolts. A relay is mounted beside the warning. Hold it still, and you cannot blink.
    about:
      writing: The warning says, do not disconnect while occupant is in use.
      smell: One panel is overheating. It smells like your own scalp.
  - nouns: [mat, matting]
    answer: You peel up a corner. It comes away with a small, distinct tug at the soles of your feet.
    properties:
      mat: portable heavy soft
  - nouns: [hum, humming, buzz, buzzing, drone]
    answer: The hum comes from the transformer, one deep note. Stop your ears and it is louder, because you are making it too.
  - nouns: [teeth, tooth, fillings, jaw, pennies, taste, tongue]
    answer: Your teeth buzz in their sockets, and taste of pennies. The current is using them, one after another, like a row of terminals.
  - nouns: [hair, hairs, arms, arm, skin, static, sparks, prickle, tingling]
    answer: The hair on your arms stands straight out with static. It leans toward each panel you pass, as if it knew where it plugged in.
  - nouns: [power, electricity, current, electric, connected, wired, pulse, heartbeat]
    answer: The power comes in on no outside line. It rises when your heart beats, and sags between. You seem to be the supply.
  - nouns: [gallery, substation]
    answer: The fuse gallery once shared out current to the whole factory. The old department names have been pried off, to make room for yours.
  - nouns: [foot, leg, legs, numb]
    answer: Your legs work, with a slight delay. Each step waits for a click from somewhere along the panels.
    about:
      works: The switch marked legs is on. You ease it toward off, your knees start to go, and you push it back.
      what-if: You ease that switch a hair toward off. Your knees start to go, and you push it back.
ways:
  cage:
    label: the cage door
    say: ["[(open|take|through)] [the] [wire] [cage] door", "[(through|into)] the cage"]
    means: [I push the wire door open, through the mesh gate, the one at the far end, the door]
    nouns: [cage, door]
    answer: Diamond mesh in a steel frame. It tingles, but no worse than a battery on the tongue.
    go: You slip through the cage door. Something draws out long and thin behind you, and then unplugs.
  duct:
    label: the service duct
    say: ["[(take|into|through|down)] [the] [service] (duct|duck)", "duck (in|through)"]
    means: [I crawl into the vent, I squeeze through the duct, into the air shaft, the crawlspace]
    nouns: [duct]
    answer: A concrete passage, a little lower than your head. Empty brackets line it, and it does not hum at all.
    go: You duck into the duct. Your hair lies down. For a few steps, you have to remember to breathe.
