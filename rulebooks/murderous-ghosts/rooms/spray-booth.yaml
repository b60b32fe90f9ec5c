name: the spray booth
soundscape: fans
lines:
  arrive:
    - Extractor fans drone in the spray booth. Everything here is painted hospital green. The trestles, the cobwebs, a puddle. Half a sandwich.
    - Your lamp finds only one color. This is the spray booth, and it is all green. One drip hangs in midair, painted before it could land.
  dark: Fans drone, and the air is sharp with turpentine. Whatever you touch in this booth is glossy, and a little tacky. Even the cobwebs.
  see: Green paint over everything. Trestles, a drop cloth, stacked tins. A spray gun, a brush, and a sandwich. Two fans turn high in the wall.
  hear:
    say:
      - The extractor fans drone on. Their blades are so thick with paint that they sound like wooden spoons in batter.
      - Beneath the fans, a fly is buzzing. The buzz comes from a small, smooth bump in the paint.
    tags: [vermin]
    instead: Beneath the fans, a wristwatch is ticking. It comes from a small, smooth bump in the paint.
  smell: Turpentine and fresh enamel. It coats your tongue. When you swallow, it feels like a second coat.
  touch: Every surface is nearly dry. You press a thumb to the wall, and it sinks to the knuckle without meeting anything but paint.
  above: Paint hangs from the ceiling in long, soft points. The bulb is still on, under too many coats to shine.
  below: The floor is glossy and slightly springy. There is a puddle in it, with the ripples painted in place.
  walls: There is the shape of a window, and the shape of a coat on a nail. Strips of masking tape outline something your size.
  size: A box about twelve feet each way. To judge by the rounded corners, it began a good deal bigger.
  exits: A plank walk crosses the tacky floor to an opening. Beside the tins, there is a roller shutter.
  cover: The drop cloth makes a stiff tent over the trestles. You could also get behind the tins, or into the corner below the fans.
  hide:
    - You creep in under the trestles. The drop cloth keeps its shape around you, like the shell of a nut.
    - You kneel behind the tins. A fine mist settles on you. When you blink, your lashes stick.
    - You back into the corner below the fans. The wall takes hold of your jacket, softly, from collar to hem.
  about:
    tracks: No footprints. The paint springs back under your boot, as smooth as before.
    food: There is half a sandwich, under two coats of enamel.
    color: It is hospital green, like nearly everything else.
    wet: It is nearly dry. Press, and it is wet underneath.
    call: You call out over the fans. It leaves a taste of enamel in your mouth.
things:
  - nouns: [paint, enamel, bump, fly, tacky, glossy]
    answer: You pick at it, and a strip peels off. Under it is more paint. Under that it is still wet, and warm.
    about:
      wet: It is dry on top, just. Press, and it is wet underneath, and warm.
      maker: Whoever paints here is thorough, and has not signed it.
    properties:
      paint: fixed soft
      fly: fixed
  - nouns: [trestles, trestle, cloth, sawhorse]
    answer: You snap a corner off one trestle, under the drop cloth. It is paint all the way through. The wood has gone.
    about:
      under: Under the trestles is more green floor. Their shadows have been painted too.
    deeds:
      break: It snaps like toffee. It is paint all the way through.
  - nouns: [tins, tin, cans, can]
    answer: Dozens of gallon tins, all full. Not one has ever been opened.
    properties:
      tins: portable heavy metal locked
    deeds:
      open: It is full to the brim, and the same green.
  - nouns: [gun, sprayer, nozzle, hose]
    answer: A spray gun on a stiff hose. There is not a fleck of paint on it. The nozzle is aimed at the height of your face.
    about:
      color: Bare steel, without a fleck of green.
      wet: The steel is dry. One bead is gathering at the nozzle.
    properties:
      gun: fixed metal machine
    deeds:
      use: It hisses, and nothing comes out. The back of your hand has a gloss on it.
  - nouns: [brush, paintbrush, bristles]
    answer: A tiny brush, with only a few soft hairs. It is the kind for doing eyelids and the corners of mouths.
    carry: a tiny paintbrush
  - nouns: [sandwich, food, lunch, bread]
    answer: Glossy and hard, with one bite missing. The bite was taken after the first coat, and before the second.
    about:
      inside: You crack it open. Bread, ham and bread, all green, all the way through.
      taste: It clicks against your teeth, and tastes of enamel.
      maker: The bite is a grown man's. There is paint in the tooth marks.
      age: Under that much paint, it could be from any year.
      wet: It has dried as hard as a tile.
    properties:
      sandwich, bread: portable breaks
  - nouns: [fans, fan, blades, extractor, bulb, drone, droning, hum]
    answer: They are up by the bulb, beyond your reach. They are supposed to draw the mist out. They are blowing it in.
    about:
      works: They are out of reach, and you find no switch that has not been painted solid.
      leads: They are blowing in, not out. You cannot see what from.
      wet: They are out of reach. They sound thick with wet paint.
      sound: They drone, like wooden spoons in batter.
    properties:
      fans, blades, bulb: fixed far machine
  - nouns: [tape, outline, masking, window, coat]
    answer: Between the window and the coat, fresh tape marks out a head and shoulders. The patch inside has been sanded, ready.
    properties:
      window: fixed stuck
      coat: fixed
  - nouns: [green, color, colour, shade]
    answer: The green is the shade of a hospital corridor, and exactly the same on everything. Whoever is painting cannot bear to leave a bit out.
  - nouns: [booth, paintshop, workshop]
    answer: The spray booth put the finish on whatever the factory made. Nothing has come down the line for years, so it finishes what it can get.
  - nouns: [drip, drop, midair, hanging, floating, droplet]
    answer: The drip hangs level with your chest, attached to nothing. You flick it, and it rings. The paint dried around the falling, too.
    about:
      source: Nothing holds it up. You pass your hand all around it.
      why: The paint dried around it before it could land. Nothing else is holding it.
      wet: It has dried hard, all the way around.
    properties:
      drip: fixed fragile
  - nouns: [puddle, ripples, pool]
    answer: The puddle is hard and glossy, with three rings standing on it. Press the middle, and water shifts underneath.
    properties:
      puddle, ripples: fixed breaks
  - nouns: [cobwebs, cobweb, web, webs]
    answer: The cobwebs have been coated strand by strand, without breaking one. They are as stiff as a wire basket.
    about:
      inside: There is one spider, green and glossy, in the middle of a step.
      wet: They are barely tacky, and as stiff as wire.
    properties:
      cobwebs: fixed breaks
  - nouns: [turpentine, fumes, solvent, thinner, mist, tongue]
    answer: The turpentine stings your eyes and furs your tongue. You breathe on your hand, and it leaves a faint gloss.
    about:
      wet: It settles on your skin as a fine, wet mist.
ways:
  planks:
    label: the plank walk
    say: ["[(take|along|across|cross)] [the] (plank|planks) [walk]", "walk the plank"]
    means: [I cross on the boards, I balance along the planks, over the walkway, I walk the plank to the opening]
    nouns: [plank, planks, opening]
    answer: Boards laid end to end on bricks. They are bare wood, and it is a relief to get a splinter.
    go: You balance along the planks. Your jacket crackles at the elbows, and sheds a few flakes.
  shutter:
    label: the roller shutter
    say: ["[(open|lift|take|under|through)] [the] [roller] shutter", "roll (it|the shutter) up"]
    means: [I haul the shutter up, I duck under the roller door, I roll under it, the one by the tins]
    nouns: [shutter]
    answer: Steel slats, raised to your waist. Paint has drawn a thin skin across the gap.
    go: You stoop under the shutter. A skin of paint stretches over your face, and parts.
