# Everyday things, and what can be done with them. A room's own things take their properties from here, by their nouns.
properties:
  portable: It can be carried.
  heavy: It has the weight to break things, and to force a lock.
  bulky: It can be dragged about, but not carried.
  fixed: It cannot be moved.
  far: It is out of arm's reach.
  intangible: It is a sound, a smell or the like.
  sharp: It cuts.
  lever: It can pry things open.
  key: It can undo a lock.
  ties: It can be tied round something.
  fastening: It is a word for whatever has been tied or blocked.
  light: It gives light.
  flame: It gives light by burning.
  brief: Its light does not last.
  burns: It takes fire.
  opens: It opens and shuts.
  locked: It opens only to a tool.
  stuck: It does not open, shut or turn.
  way: It is a way out.
  deep: What goes into it is lost.
  breaks: It can be broken.
  fragile: It breaks if it is hit or thrown.
  machine: It has works.
  dead: Its works or its light do nothing.
  reads: It can be read.
  edible: It can be eaten or drunk.
  worn: It can be put on.
  clothes: A player came in it, so it is not listed among what they carry.
  needed: A player will not part with it.
  body: It is part of a player.
  creature: It is alive.
  phone: It is a telephone.
  liquid: It runs.
  loose: It is a heap or a powder.
  soft: It gives, and can be cut.
  cloth: It is cloth.
  paper: It is paper.
  metal: It is metal.
  wood: It is wood.
  stone: It is stone, brick or concrete.
  held: It belongs to somebody in the story, who has hold of it.
  spent: It is tied round something, and so is not listed among what is carried.
  plural: Its name is plural.

# These are names too, for things and people that change from scene to scene.
stand_ins:
  last_thing: [it, them, that, this, those, these, one, ones, thing, lot, all, some, both]
  oneself: [me, myself, us, ourselves, himself, herself, themselves]
  anybody: [her, him, his, she, he, you, ghost, woman, man, lady, guy, girl, boy, figure, spirit]
  nothing: [something, anything, everything, nothing, somewhere, anywhere, everywhere, here, there, stuff, things, whatever,
    around, someone, somebody, anyone, anybody, help, way, place, room, surroundings, area]
  # The owner of a thing: whoever acts, or somebody else.
  own: [my, our]
  theirs: [his, her, their, your, its]

# Wherever one of these is mentioned, the sorts of thing after it are there too.
comes_with:
  bed: [mattress, pillow, sheet, blanket]
  bunk: [mattress, pillow, sheet, blanket]
  cot: [mattress, pillow, sheet, blanket]
  desk: [drawer, chair, paper]
  table: [chair]
  cabinet: [drawer, shelf]
  cupboard: [shelf]
  stair: [railing]
  rat: [hole]
  sink: [tap, drain, pipe]
  shower: [tap, drain, pipe]
  pipe: [valve]
  machine: [switch, button, lever, cable]
  window: [glass, curtain]

# Each line has some sorts of thing, parted by semicolons, and then their properties, with the most telling last.
# Commas part the names of one sort.
things:
  body:
    body, skin: body
    head, forehead, scalp, skull, temple: body
    face; cheek; chin; jaw: body
    eye, eyelid: body
    ear: body
    nose: body
    mouth, lip, tongue: body
    teeth, tooth: body
    hair, beard, braid: body soft
    neck, throat: body
    shoulder: body
    arm, forearm, elbow: body
    wrist, pulse: body
    hand, palm, fist, knuckle: body
    finger, fingertip; thumb; fingernail: body
    chest; rib; heart: body
    stomach; belly; waist; hip: body
    back, spine: body
    leg; thigh; shin; calf: body
    knee: body
    ankle: body
    foot, feet; heel; toe: body
    wound, gash, cut, injury, bleeding, graze, bruise: body
    breath; voice; weight: body
  clothes:
    shirt, t-shirt, tshirt, blouse, vest, undershirt: portable worn clothes burns ties cloth
    sleeve; cuff; hem; collar: portable worn clothes ties cloth
    jacket, coat, raincoat, overcoat, parka, anorak: portable worn clothes burns ties cloth
    sweater, jumper; hoodie; cardigan; fleece; sweatshirt: portable worn clothes burns ties cloth
    hood: worn clothes cloth
    trousers, pants, jeans; skirt; dress: portable worn clothes cloth
    belt: portable worn clothes ties
    boot, shoe, sneaker, trainer: portable worn clothes
    sock, stocking: portable worn clothes ties cloth
    lace, shoelace, bootlace: portable clothes ties
    glove, mitten: portable worn clothes cloth
    pocket: clothes opens
  pockets:
    scarf; shawl; bandana, bandanna; tie, necktie: portable worn burns ties cloth
    hat, cap, beanie: portable worn cloth
    helmet, hard hat: portable worn heavy
    glasses, spectacles; sunglasses; goggles; bifocals: portable worn fragile
    mask, dust mask: portable worn
    watch, wristwatch, pocket watch: portable worn breaks reads
    ring, wedding ring: portable worn metal
    necklace; pendant; locket; bracelet; earring; medal: portable worn breaks metal
    cross, crucifix; rosary; charm: portable worn
    bag, pack, backpack, rucksack, satchel, handbag: portable opens worn cloth
    wallet, purse: portable opens
    compact, compact mirror, hand mirror, pocket mirror: portable opens fragile
    coin, penny, quarter, dime, nickel, change, token: portable metal
    money, cash, dollar, banknote: portable reads paper
    card, credit card; id; license, licence; badge; pass: portable reads key
    key, keyring, key ring, keychain: portable metal key
    phone, cellphone, cell phone, mobile, smartphone, cell: portable breaks light phone
    camera; camcorder; recorder: portable breaks machine
    headphones; earbuds; earplugs: portable worn ties
    flashlight, torch, penlight: portable breaks light
    headlamp, headlight, head torch, headtorch: portable worn breaks light
    glowstick, glow stick; flare: portable light
    battery: portable metal
    lighter, zippo: portable flame
    match, matchbox, matchstick, matchbook: portable burns flame brief
    candle, tealight, tea light: portable breaks flame
    cigarette; cigar: portable burns flame brief
    knife, knives, penknife, pocketknife, pocket knife, multitool, box cutter: portable metal lever sharp
    scissors; clippers; nail file: portable metal sharp
    screwdriver; pliers: portable metal lever
    hairpin, bobby pin; paperclip, paper clip; safety pin; lockpick: portable metal key
    hair tie; rubber band; elastic band; zip tie; cable tie: portable ties
    rope, cord, paracord, line: portable burns ties
    string, twine; thread; ribbon; floss: portable burns ties
    tape, duct tape: portable ties
    bandage, gauze, dressing; band aid; tourniquet; first aid kit: portable ties cloth
    handkerchief, hanky, tissue, napkin: portable burns ties cloth
    chalk; crayon; lipstick: portable breaks
    pen; pencil; marker; sharpie; biro: portable breaks
    notebook, notepad, diary, journal: portable opens reads paper
    map: portable reads paper
    photograph, photo, snapshot: portable reads paper
    compass: portable breaks reads
    whistle; harmonica: portable metal
    comb; hairbrush; toothbrush: portable breaks
    water bottle, flask, thermos, hip flask: portable opens edible liquid
    sandwich; snack; food; lunch; granola bar; cereal bar; energy bar; protein bar; jerky; crisps; chips: portable edible
    chocolate, chocolate bar; candy, candy bar; sweet; mint; peppermint; gum: portable edible
    apple; orange; banana: portable edible
    biscuit, cracker, cookie: portable edible
    pill; aspirin; painkiller; medicine; inhaler: portable edible
    umbrella; cane; walking stick: portable opens breaks
  anywhere:
    floor, ground; flagstone; concrete; tile; paving: fixed stone
    wall; plaster; brickwork; masonry: fixed stone
    ceiling, roof, rafter: fixed far
    corner, alcove: fixed
    door: fixed wood opens
    doorway, entrance, exit, threshold, opening, doorframe; passage, corridor, hallway, tunnel: fixed way
    air; draft, draught, breeze, wind: intangible
    dark, darkness, shadow, gloom: intangible
    sound, noise; echo; hum; groan; moan; silence; hush; quiet; whisper; ticking; knocking; footstep: intangible
    smell, stink, stench, scent: intangible
    cold; heat; warmth; chill: intangible
    light, beam, glow: light
  lying-about:
    stone, rock; rubble; debris; cobble; junk: portable heavy stone
    pebble, gravel: portable stone
    brick: portable heavy stone
    dust, dirt; grit; grime; filth: portable loose
    stick, splinter, twig: portable breaks burns wood
    plank, board; timber, lumber, wood; two by four: portable heavy lever breaks burns wood
    nail; screw; bolt; nut; tack; staple; rivet: portable metal
    rag, cloth, fabric: portable burns ties cloth
    wire: portable metal ties
    cobweb, web: soft
  parts:
    piece; bit; chunk; lump; scrap; length; handful; fragment; strip; sliver; pinch; wad; roll: portable
    shard: portable sharp
    edge; side; top; bottom; end; middle; surface; front; base; underside; inside; rim; frame; gap; rest; pile; stack: fixed
    handle, knob; hinge; latch; catch; keyhole: fixed breaks metal opens
    lid, cover, flap: fixed opens
    knot, binding, restraint, barricade, blockade: fastening
  in-some-rooms:
    table; tabletop; trestle; workbench; desk: bulky breaks burns wood
    chair, stool, seat: portable heavy breaks burns wood
    bench, pew: bulky breaks burns wood
    sofa, couch, armchair, settee: bulky burns soft
    bed, cot, bunk, gurney, stretcher: bulky metal
    mattress: bulky burns soft
    pillow, cushion: portable burns cloth
    sheet, bedsheet, linen, tablecloth: portable burns ties cloth
    blanket, quilt: portable worn burns ties cloth
    towel: portable burns ties cloth
    curtain, drape, blind: portable opens burns ties cloth
    carpet, rug, mat: bulky burns soft
    tarpaulin, tarp, canvas: portable ties cloth
    sack, sacking, mailbag; sandbag: portable opens burns cloth
    apron; overalls; uniform; gown; robe; cloak; clothes; clothing: portable worn burns cloth
    slipper: portable worn cloth
    banner; flag; pennant; streamer: portable burns ties cloth
    strap; harness; bridle; rein; leash: portable ties
    shelf, shelves, shelving; rack; bookcase; bookshelf; pigeonhole: fixed breaks wood
    cupboard, cabinet; wardrobe; dresser; closet; filing cabinet: bulky breaks opens
    locker: fixed metal opens
    drawer: portable breaks wood opens
    crate; trunk; hamper; coffin: bulky breaks burns wood opens
    box; case; suitcase; carton; basket; toolbox; lunchbox: portable breaks opens
    safe, strongbox: fixed metal locked
    barrel, drum, keg, cask; bin; dumpster: bulky opens
    can, tin; canister; capsule: portable metal opens
    bucket, pail; pot; pan; kettle; bedpan; tray: portable metal
    bottle; jar; vial; jug: portable opens fragile
    cup, mug, teacup; bowl; dish; plate; saucer; vase: portable fragile
    glass: portable sharp fragile
    spoon; fork; ladle: portable metal
    window, pane, skylight, windowpane: fixed opens fragile
    mirror: fixed fragile
    hatch, trapdoor; gate; shutter; manhole: fixed metal opens
    grate, grating, grille; mesh; vent; cage: fixed breaks metal opens
    padlock, lock: fixed metal locked
    duct; chute; flue; chimney; drain; sewer: fixed deep
    shaft; well; pit; hole: fixed deep
    crack; slit; groove; dent; scratch; seam: fixed
    stairs, stair, staircase, stairway, stairwell, step; ramp, slope; arch, archway: fixed way
    ladder, rung; railing, rail, handrail, banister; bracket; hook; girder: fixed metal
    pillar, column; platform; ledge; dock; counter; post: fixed
    pipe, plumbing; drainpipe; tube; radiator: fixed metal
    cable; hose; wiring: fixed ties
    chain: portable heavy metal ties
    sink, basin; tub, bath, bathtub; trough; toilet; shower; tank; vat: fixed
    tap, faucet; valve; stopcock; crank; wheel, flywheel: fixed metal machine
    switch; button; lever; breaker: fixed breaks machine
    gauge, dial, meter: fixed reads fragile
    panel, fuse box, fusebox: fixed metal opens
    fuse: portable fragile
    machine, machinery; engine, motor; pump; generator; compressor; transformer; fan; blower; mangle; forklift: fixed metal machine
    boiler, furnace; kiln, oven; stove; incinerator; urn; fridge; freezer: fixed metal opens
    fireplace, hearth, mantel, mantelpiece: fixed stone
    fire, flame, ember: intangible flame
    lamp, desk lamp: portable breaks light
    lantern: portable breaks flame
    bulb, lightbulb; chandelier; neon: fixed fragile light
    clock: fixed reads breaks machine
    telephone, receiver; radio; typewriter; gramophone: portable heavy breaks machine
    piano; organ: bulky breaks wood opens
    bell; horn: portable metal
    cart; trolley; wheelbarrow, barrow; wheelchair; pallet; screen: bulky breaks
    boat, rowboat: bulky breaks wood
    crowbar, pry bar; bar; rod; poker; spike; iron: portable heavy metal lever
    hammer, mallet, sledgehammer; wrench, spanner; tool: portable metal lever heavy
    shovel, spade; rake; pickaxe; pitchfork: portable heavy metal lever
    axe, ax, hatchet, cleaver: portable heavy metal lever sharp
    saw, hacksaw; chisel; blade; razor; scalpel; shears; cutters; letter opener, opener; dagger: portable metal sharp
    needle; pin; dart; syringe: portable metal sharp
    extinguisher; candlestick; trophy; horseshoe; anvil; doorknob: portable metal heavy
    broom; mop; pole; oar; bat; club; ruler: portable lever breaks burns wood
    brush; sponge; soap; clothespin; spool; cork; stamp; dice; marble; shell: portable
    ball: portable
    thermometer: portable reads fragile
    doll; toy; teddy, teddy bear; puppet: portable breaks burns
    statue; bust; mannequin: bulky breaks
    portrait, painting, picture: portable breaks burns
    book, ledger, logbook, log, register; bible; manual; album; file, folder; record: portable opens reads paper
    paper, page, document; form; paperwork; newspaper; clipping; magazine; cardboard: portable reads paper
    letter, envelope, mail; telegram; postcard; parcel, package: portable opens reads paper
    note; ticket; receipt; tag, label; slip; list; roster; menu: portable reads paper
    poster; notice; calendar; chart; clipboard; timetable; wallpaper: portable reads paper
    sign, plaque, nameplate, blackboard: fixed reads
    writing, word; name; number; lettering; message; inscription; graffiti; headline; handwriting: fixed reads
    footprint, print, track; trail; mark; stain; patch; circle; hoofprint; handprint; ripple: fixed
    water, puddle, pool; drip; drop; rain; leak; flood: liquid
    blood; oil; grease; paint; ink; bleach; slime; sap; turpentine; iodine; vinegar; lye; gasoline; petrol: liquid
    coffee; tea; milk; juice; soup; wine; beer; whiskey, whisky; rum; brandy; drink; soda: edible liquid
    bread, loaf; cake; cheese; meat; pie; supper; peel: portable edible
    salt; sugar; flour: portable edible loose
    sand; soil, earth; mud; ash, ashes; soot; rust; powder; cinder: portable loose
    coal; charcoal; straw, hay; sawdust; shaving: portable burns loose
    ice; icicle; frost; stalactite: breaks
    smoke; steam; mist; fog; fume; thunder: intangible
    root; weed; seaweed; vine; moss; mold, mould, mildew; mushroom; fungus: portable soft
    flower; rose; lavender; feather: portable soft
    bone: portable breaks
    corpse, skeleton: bulky
    rat; mouse, mice; spider; moth; fly; beetle; cockroach; bird; cat; dog; horse: creature
  beyond-reason:
    gun, pistol, revolver, handgun, shotgun, rifle, firearm, glock, bullet, ammo, taser: portable
    sword, katana, machete, spear, crossbow, shield, armor, armour, weapon: portable
    grenade, bomb, dynamite, explosive, c4, bazooka, rocket launcher, flamethrower, molotov: portable
    chainsaw, jackhammer, blowtorch, drill, angle grinder: portable
    wand, magic wand, spellbook, proton pack, lightsaber, jetpack, teleporter, laser: portable
    car, truck, motorcycle, bike, helicopter, drone: portable
    dragon, unicorn, dinosaur, elephant, tiger, lion, alien, spaceship, time machine, portal: portable
