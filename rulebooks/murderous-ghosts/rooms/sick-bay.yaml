name: the sick bay
soundscape: pipes
lines:
  arrive:
    - You smell iodine. This is the sick bay. Someone has bandaged the radiator, put a splint on the chair, and tucked a brick into the cot.
    - Pipes are groaning in the sick bay. A crack runs down the plaster, and it has been closed with forty neat stitches.
  dark: Iodine, and groaning pipes. You bump a cot, and steady yourself on the wall. The wall is wearing a bandage. It flinches.
  see: A cot with a brick in it, and a folding screen. A bandaged radiator, a splinted chair. A medicine cupboard, with a thermometer on top.
  hear:
    - The pipes groan and knock. When you rest a hand on the radiator, they quiet down a little.
    - A wet rattle, deep in the plumbing. It builds to a fit of knocking, and something is brought up.
  smell: Iodine and clean gauze. Under the dressings there is rust, and the rust smells infected.
  touch: The plaster is hot and dry, like a forehead. Around the stitches, it is puffy.
  above: The ceiling sags in the middle. It has been put in a sling, made of bedsheets pinned together.
  below: Small cold tiles. Each chipped one has its own strip of sticking plaster. Some have healed.
  walls: A long crack has been sewn up with catgut. Beside it hangs a chart, which says, comfortable, but asking for visitors.
  size: Small and square, like a back bedroom. Five steps would take you from any wall to its opposite.
  exits: A pair of rubber doors hangs beyond the cot. By the cupboard, there is a wheelchair ramp.
  cover: You could stand behind the folding screen, or slide under the cot. There is also a gap beside the cupboard.
  hide:
    - You step behind the screen. It ends a foot above the floor. There is nothing to be done about your boots.
    - You slide under the cot. The springs bulge down to your chest, under the weight of that one brick.
    - You press in beside the cupboard. The wall leans on you a little, gratefully.
  about:
    tracks: The tiles have been mopped. A path is worn from the cupboard to the cot.
    rest: You sit on the edge of the splinted chair. It winces, and you get up.
    call: You call out. The pipes groan back, like someone woken in the night.
    knock: You knock, gently. The whole room flinches.
things:
  - nouns: [cot, bed, brick, pillow, sheets]
    answer: A common brick, with the sheet drawn up to its middle. The pillow is damp. Someone has been turning it, to prevent sores.
    about:
      under: Under the cot is a bedpan, with a little brick dust in it.
      inside: There is one common brick in it, tucked up to the middle.
      warmth: The brick is running a fever.
      why: Somebody ran out of people to nurse, and went on.
      maker: Whoever tucked it in does hospital corners.
      writing: The brick has only its maker's stamp, and a paper bracelet, left blank.
    deeds:
      take.brick: It is running a fever. Behind you, the pipes begin to fret.
      climb: The brick has left you half the pillow. You do not stay.
  - nouns: [radiator, dressing, dressings, bandage, bandaged]
    answer:
      say: You lift the edge of the dressing. Under it the iron is raw and wet, and weeps something thicker than water.
      tags: [gore]
      instead: The dressing has been changed today. You press it gently, and every pipe in the room draws breath.
    about:
      warmth: It is feverish, even through the dressing.
      undo: You unwind a turn. The iron is raw and wet, and the pipes groan until you stop.
      why: It had a leak, and somebody took that for a wound. So, now, does the radiator.
      age: The dressing was changed today.
      smell: Clean gauze, and under it, infected rust.
    deeds:
      take.dressing: It peels away damp, and every pipe in the room draws breath.
  - nouns: [chair, splint, leg]
    answer: One leg has been broken and set. You feel along the splint. The wood has knitted, with a lump.
    properties:
      chair, splint: portable heavy breaks wood
    deeds:
      break: It goes at the old fracture. The pipes cry out.
  - nouns: [crack, stitches, stitch, plaster, catgut, stitched, sewn]
    answer: Small, even, expert stitches. They are about ready to come out. Something behind them itches so badly that you scratch your own arm.
    about:
      behind: You cannot see in without cutting the stitches. Something behind them itches.
      undo: You tug one stitch. The whole wall flinches, and you let go.
      count: Forty stitches, evenly spaced.
      maker: They are a trained hand's work. It left no name.
      inside: You cannot see in without cutting the stitches. Something behind them itches.
      warmth: The plaster is hot, and puffy around the stitches.
    properties:
      crack, stitches, catgut: fixed soft
    deeds:
      cut: One stitch parts. The crack gapes a little, and the whole wall sighs with relief.
  - nouns: [screen, sling]
    answer: The screen is cotton on a steel frame, cut from the same sheets as the sling. It is placed to give one corner some privacy.
    about:
      behind: Behind the screen is a bare corner, with a blanket around it.
  - nouns: [gauze, cupboard, cabinet, medicine, supplies, pills]
    answer: The cupboard is down to its last roll of gauze. The wrapper is soft with handling, as if it were being saved.
    carry: a roll of gauze
    about:
      inside: One last roll of gauze, and a brown ring where the iodine stood.
    properties:
      medicine, pills: intangible
    deeds:
      take: The wrapper is soft with handling. The pipes give one low, reproachful knock.
  - nouns: [thermometer, temperature]
    answer: A glass thermometer, warm at the tip. There is brick dust on it, and the marks of a bite.
    carry: a glass thermometer
    deeds:
      use: It climbs to a hundred and four, and you have not put it near anything.
  - nouns: [chart, clipboard, notes]
    answer: Years of temperatures, pressed hard into the paper. The line runs level until tonight, when something got into the patient.
    about:
      writing: It says, comfortable, but asking for visitors.
    properties:
      chart, notes: portable reads paper
  - nouns: [groan, groans, groaning, moan, moaning, knocking, pipes, pipe, plumbing]
    answer: The groaning comes from the pipes, low and tired. It gets a little louder whenever you seem about to leave.
    about:
      sound: A low groan, with a wet rattle at the bottom of it.
  - nouns: [iodine, antiseptic, disinfectant]
    answer: The iodine has been dabbed on every scratch in the paint. One dab is still wet, and the wall around it is smarting.
  - nouns: [bay, infirmary, clinic, hospital, ward]
    answer: The sick bay patched up the factory's workers. When they stopped coming, the nursing went on, with whatever was left to nurse.
  - nouns: [nurse, doctor, patient, flinch, flinches, treated, injured, ill]
    answer: The patient is the building. Someone has tended it for years, so kindly that it has learned how to hurt.
  - nouns: [sink, basin, faucet, tap]
    answer: The sink has a cold compress folded over its tap. It sniffles, and a drop gathers.
ways:
  rubber-doors:
    label: the rubber doors
    say: ["[(open|take|push|through)] [the] [rubber] (doors|door)", "[go] past the cot"]
    means: [I push through the doors, past the cot, I barge through the flappy doors, the doors]
    nouns: [doors, door]
    answer: Two thick flaps, scuffed by stretchers. Ointment has been rubbed into the scuffs.
    go: You ease between the rubber doors. The pipes set up a wail, and keep it up for some time.
  ramp:
    label: the wheelchair ramp
    say: ["[(take|up|down|along)] [the] [wheelchair] (ramp|slope)", "[go] past the cupboard"]
    means: [I walk up the slope, the ramp by the cupboard, I want to go up, down the ramp]
    nouns: [ramp, slope]
    answer: A gentle concrete slope. Cotton wool has been packed into every pit and chip.
    go: You take the ramp. Without meaning to, you are walking on tiptoe, so as not to hurt it.
