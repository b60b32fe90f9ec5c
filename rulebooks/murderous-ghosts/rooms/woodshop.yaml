name: the woodshop
soundscape: hush
lines:
  arrive:
    - Sawdust deadens your steps. This is the woodshop. The workbench comes up to your chin. You have not seen a room from this height since you were five.
    - You come into the woodshop, where it is very quiet, and all a little too big. The pencil on the floor is as long as your arm.
  dark: Sawdust, and no echo. You find the leg of a workbench, and follow it upward. You have to stand on tiptoe to reach the top.
  see: A workbench as high as your chin, and a stool to match. A saw, a pencil, a ruler, a nail. Lumber leans beside an unfinished playpen.
  hear:
    - The sawdust soaks up everything. You clear your throat, and the voice is higher than you expected.
    - Quiet, of a kind you remember. It is the quiet of a house where the grown people have just stopped talking.
  smell: Pine resin and hot glue. There is pipe tobacco too, but that is mostly up above your head.
  touch: Warm and dry. Your boots feel loose. You push your sleeves up, and they slide down over your hands again.
  above: The rafters are a long way up. An apron hangs from one, and its strings nearly reach you.
  below: Sawdust, with curls of shaving as wide as belts. The floorboards take two steps each to cross.
  walls: Heights are notched up one post, with dates. The highest is the oldest. The last one dated is level with your head.
  size: It has the shape of a small, cozy workshop. It takes you forty steps to cross.
  exits: A tall door stands open a crack. In the baseboard, there is a mouse hole that you could walk through.
  cover: You could walk in under the workbench, or slip behind the lumber. The shavings are piled high enough to cover you.
  hide:
    - You sit under the workbench and hug your knees. You have shut your eyes, so that nobody can see you.
    - You tuck yourself behind the lumber. It is a good place. It is the place you always used to pick.
    - You wriggle down into the shavings. They rustle for a long while after you have finished.
  about:
    tracks: There are prints in the sawdust, each as long as your shin. They go to the bench, and stand behind where you are.
    call: You call out. The sawdust swallows it, but not before you hear how high your voice is.
    weight: Everything here is heavier than you remember. You would want both hands.
things:
  - nouns: [workbench, bench, table, stool]
    answer: You feel along the underside of the bench, past the stool and the apron strings. Someone small has been at it with crayons.
    about:
      under: You can walk under it, stooping. Someone small has been at the underside with crayons.
      climb: You get your elbows over the edge. There is a saw up there, and a half made lid.
      inside: Its drawer is too big for you to shift.
      size: It comes up to your chin. It is an ordinary bench.
      top: On tiptoe, you can see a saw, a ruler, and a half made lid.
    properties:
      workbench, bench: fixed wood
      stool: bulky wood
  - nouns: [saw, handsaw, teeth, handle]
    answer: Both your hands fit inside the handle. The grip has been worn to the shape of just one.
    properties:
      saw, teeth, handle: portable heavy metal sharp
    deeds:
      take: It takes both arms. Both your hands fit inside the handle.
  - nouns: [pencil]
    answer: You need two hands to lift it. The end has been chewed, and your thumb fits in one tooth mark.
    about:
      writing: It is stamped, property of the works, in letters as tall as your thumb.
      works: With both arms, you can make a mark. It looks like a child's.
      maker: It is the carpenter's. Your thumb fits in one of his tooth marks.
    properties:
      pencil: portable heavy breaks wood
    deeds:
      take: You carry it over your shoulder, like an oar.
  - nouns: [ruler, rule, measure]
    answer: The inches are cut deep. You lay your hand along it, wrist to fingertip. It comes to a little under three.
    deeds:
      take: It is taller than it was when you reached for it.
  - nouns: [nail, tack, nails]
    answer: Only a tack, of the kind for hanging pictures. It fills your fist like a tent peg.
    carry: an enormous tack
  - nouns: [playpen, pen, crib, bars]
    answer: Beautifully joined, with every bar sanded smooth. It would suit someone of your build. The part still to be fitted is the lid.
    properties:
      playpen, pen, bars: bulky breaks wood
    deeds:
      climb: It suits you exactly. You get out before the lid is ready.
      break: Overhead, somebody sighs, and puts down a cup.
  - nouns: [lumber, boards, wood]
    answer: Ordinary pine, sawn and planed. The rings in the grain are each as wide as your palm.
  - nouns: [post, notches, dates, marks, notched]
    answer: The notches step down the post, a few inches at a time. There is a fresh one ready, at your shoulder.
    about:
      writing: Each notch has a date, but for the lowest. The highest is the oldest.
  - nouns: [shrinking, shrink, small, smaller, giant, huge, oversized, child, kid, five, height, chin]
    answer: Either the room has grown or you have shrunk, and your sleeves say it is you. It happens a little at each blink.
  - nouns: [woodshop, workshop, shop, carpentry, carpenter]
    answer: The woodshop made patterns and crates for the factory. The carpenter has moved on to nursery furniture, and is waiting for someone to fit it.
  - nouns: [sawdust, shavings, shaving, dust, curls]
    answer: The sawdust is as coarse as oatmeal, and swallows your steps. It is still warm from the cut.
    about:
      under: You scuff down to the boards, and find a tack like a tent peg.
      weight: A handful weighs next to nothing.
      smell: Pine resin, fresh from the cut.
  - nouns: [quiet, silence, silent, hush, echo]
    answer: The quiet comes from above, where a grown person's head would be. It is the kind that is listening for what you are up to.
  - nouns: [tools, tool, hammer, chisel, vise, plane, drill]
    answer: The tools hang in a row above the bench, hammer, chisel and plane. They have been put up high, where you cannot hurt yourself.
    properties:
      tools, chisel, drill, hammer: fixed far
  - nouns: [apron, strings]
    answer: The apron is stiff canvas, as big as a sail. Its strings have been knotted into a loop, for leading someone by the wrist.
    properties:
      apron, strings: bulky cloth
ways:
  tall-door:
    label: the tall door
    say: ["[(open|take|through)] [the] [tall] door", "[through] the crack"]
    means: [I squeeze through the crack, I push the big door open, the giant door, the door]
    nouns: [door, knob, crack]
    answer: The knob is out of your reach. It has been left ajar, the way you used to ask for at bedtime.
    go: You squeeze past the tall door. A few steps on, your boots begin to pinch again.
  mouse-hole:
    label: the mouse hole
    say: ["[(take|into|through)] [the] [mouse] hole", "[(take|into|through)] [the] mousehole"]
    means: [I walk into the hole, I crawl in like a mouse, through the hole in the skirting board, the hole]
    nouns: [hole, mousehole, baseboard]
    answer: A neat arch, as high as your shoulder. It was cut with a saw, and the tooth marks added afterward.
    go: You lower your head and enter the hole. Your joints ache all the way through, like growing pains.
