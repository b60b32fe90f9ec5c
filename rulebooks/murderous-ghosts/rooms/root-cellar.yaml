name: the root cellar
soundscape: drips
lines:
  arrive:
    - Roots have burst the ceiling here, and hang dripping to the floor. This is the root cellar. One root has budded a small, soft doorknob.
    - You part wet roots and step into a cellar. They have been copying what they find. Light bulbs hang from them in bunches, not yet ripe.
  dark: Wet roots trail over your face, and drip down your neck. A cellar, smelling of earth. You grasp a doorknob. It bruises, and comes off its stalk.
  see: Hanging roots, and one great trunk of them. They bear light bulbs, doorknobs and keys. A chair is coming up through the soil, beside a large pod.
  hear:
    - Sap drips from the root tips. Between drips there is a faint, wet squeak, which is the sound of growing.
    - Dripping, all through the cellar. Now and then something ripe lets go, and lands with a clank.
  smell: Turned earth and cut cucumber. The smell of brass is there too, but young and green.
  touch: Damp and mild, good growing weather. Fine root hairs have settled on your zipper, and are feeling how it works.
  above: The ceiling is one mat of roots. There is no tree up there. They seem to be the roots of the factory.
  below: Deep, soft soil, with stretches of the old floor showing. Rows of little bolts are sprouting in it, with the threads still tender.
  walls: The bricks are small near the top, and swell as they go down. A young exit sign has not yet got its letters in order.
  size: A low barrel vault, about the size of a subway car. The roots leave only a winding gap down the middle.
  exits: A burrow has been forced through one wall. In the other, there is a wooden hatch.
  cover: The hanging roots would close around you. You could also get behind the trunk, or lie down beside the pod.
  hide:
    - You step in among the roots. Their tips travel lightly over your face, taking measurements.
    - You press yourself behind the trunk. Sap runs down your sleeve, and sets into a row of tiny buttons.
    - You lie in the soil beside the pod. It is curled the same way you are.
  about:
    tracks: The soil shows only your prints. In the oldest, something has already sprouted.
    food: The bulbs look like fruit. You split one, and find a filament among the pips.
    call: You call out. The nearest roots turn their tips toward your mouth.
    living: It is hard to find anything here that is not growing.
things:
  - nouns: [roots, root, trunk, hairs, tree, vines, plant]
    answer: Cool, and as thick as wrists. You nick one with a nail. Inside are three strands, like household wiring.
    about:
      source: They come down through the ceiling. There is no tree up there, only the factory.
      leads: They go up into the factory, and down into the soil, farther than you can dig.
      behind: You part them. There are more roots, and a young brick wall.
      living: They are alive. Keep still, and you can hear them growing toward you.
      pull: You tug. It gives a little, and somewhere far overhead a door bangs.
      wet: They drip with sap, thin, cold and sticky.
      sound: A faint, wet squeak. They are growing.
    properties:
      roots, trunk: fixed soft ties
    deeds:
      cut: Inside are three strands, like household wiring. Far overhead, a light goes out.
  - nouns: [bulbs, bulb, bunches, fruit, lightbulb, lightbulbs]
    answer: The glass is still soft, with a down on it like a peach. You split one open. It has pips.
    about:
      works: They are not ripe enough to light. The biggest glows a little when you squeeze it.
      pull: One comes off with a twist, and weeps at the stalk.
      inside: A soft filament, and a row of pips.
    properties:
      bulbs: portable fragile dead
    deeds:
      take: It comes off with a twist, and weeps at the stalk.
      break: It splits like a peach. It has pips.
  - nouns: [doorknob, doorknobs, knob, knobs, stalk]
    answer: It yields a little, like a plum. It turns both ways, and somewhere in the soil, a latch draws.
    carry: an unripe doorknob
    about:
      leads: There is no door behind it yet, only root.
      behind: There is no door behind it yet, only root.
      pull: It stretches on its stalk, and bruises. A little more would have it off.
      warmth: It is as cool as a plum.
    properties:
      doorknob, knob: portable soft
    deeds:
      take: It comes off its stalk with a bruise. Somewhere in the soil, a latch draws.
  - nouns: [keys, key]
    answer: A small key, with a bit of stalk attached. Your thumb knows those teeth. It is the key to where you live.
    carry: a homegrown key
  - nouns: [chair, seat]
    answer: An office chair, up as far as its arms. The seat is still furled, like a cabbage.
    properties:
      chair: fixed breaks soft
    deeds:
      take: It is rooted, and not due for weeks.
  - nouns: [pod, husk]
    answer: It is about your length. Through the husk you can feel a zipper, and the beginnings of a pair of boots.
    about:
      inside: You peel back a little of the husk. There is a zipper, and a collar like yours. You close it again.
    properties:
      pod: bulky opens soft
    deeds:
      open: Inside is a jacket like yours, with nobody in it yet.
      cut: Under the husk is a jacket like yours, with nobody in it yet.
  - nouns: [soil, earth, dirt, bolts, bolt]
    answer:
      say: You scoop some up. Pale grubs twist between your fingers, and each has a slot in its head, like a screw.
      tags: [vermin]
      instead: You crumble a handful. It is full of seeds, and each has a slot in its head, like a screw.
    about:
      inside: Little bolts are sprouting in it, with the threads still tender.
  - nouns: [sign, letters, bricks]
    answer: The sign grows out from between the bricks, thin as a leaf. It has four letters, and is working on a fifth.
    properties:
      sign, letters: fixed reads breaks
      bricks: fixed stone
  - nouns: [copying, copy, copies, growing, grow, grown, budded, ripe, unripe, imitating]
    answer: The roots copy whatever they touch, and get a little better with each crop. They began with bolts. They have only just met you.
  - nouns: [cellar, basement, vault]
    answer: The cellar was dug to store spare parts for the factory. The roots got into the crates, and took them for seed.
  - nouns: [sap, drip, drips, dripping, drops, neck]
    answer: The sap drips cold down your neck, thin and sticky. Where it dries on your collar, it has the beginnings of a label.
    about:
      wet: It is thin and wet, and turns sticky as it dries.
  - nouns: [shelves, shelf, crates, crate, jars, jar]
    answer: One shelf of crates has rotted through. A new shelf is coming in beside it, with the crates already attached.
  - nouns: [squeak, squeaking, clank, clanking]
    answer: The squeak is new growth, rubbing against itself. Each clank is something finished, dropping off its stalk.
ways:
  burrow:
    label: the burrow
    say: ["[(take|into|through|down)] [the] (burrow|borough)", "crawl (in|through)"]
    means: [I crawl into the hole, I wriggle through the tunnel, I squeeze in on my belly, the hole in the wall]
    nouns: [burrow, hole]
    answer: A root made this, and then withdrew. The sides are packed smooth, and there is plenty of room.
    go: You crawl along the burrow. Something snaps off at your heel, with the crispness of a bean.
  hatch:
    label: the wooden hatch
    say: ["[(open|take|through)] [the] [wooden] hatch", "lift [the] hatch"]
    means: [I open the trapdoor, I climb through the hatch, the little wooden door, the wooden one]
    nouns: [hatch, hinges]
    answer: Sawn boards and iron hinges. You check twice. This one was made by a person.
    go: You clamber through the hatch. The root hairs let go of your clothes, having got what they needed.
