# What follows a deed down here, where that differs from rulebooks/common/world.yaml. None of it moves the rules.
voice: mc
lines:
  # The ghost is here, and sees it done. A haunting's own line, such as `deed.give`, comes first.
  inquiry.deed:
    any: ["{He} notices, and is still for a moment.", "{He} does not stop you. But {he} has marked it.", "{His} head turns a little at the sound."]
    give:
      - "{He} looks at {them} for a long time. Then your hand is empty, and very cold."
      - "You do not see {him} take {them}. But {he} has {them} now, and does not know what {it} {is} for."
      - "{He} accepts, as if {it} had been owed for years. It does not settle anything."
    show:
      - "{He} leans toward {them}, and for a moment stops what {he} is doing."
      - "{He} looks, politely, as people do at other people's photographs."
      - "{He} looks at your hand instead."
    gesture:
      - "{He} does not return it. But for a moment, {he} stops what {he} is doing."
      - "A little later {he} does it too, badly, as if from a description."
      - "{He} watches it through to the end, and waits to see if there is more."
    shout: ["{He} stops, and lets you finish. Then {he} goes on.", "{His} head tilts. It is a long time since there was a voice in here."]
    pray: ["{His} lips move along with it. {He} tried that too.", "{He} waits, decently, until you are done."]
    hide: ["You can still hear {him}. It will not do for long.", "{He} does not look for you. {He} does not seem to need to."]
    rest: ["{He} does not mind. {He} has more time than you.", "When you attend again, {he} is a step nearer, or you have misremembered."]
    throw: ["It falls short, as if the air had thickened. {He} looks at where it landed.", "It goes by {him}, or through. {He} does not flinch, but {he} has noted it."]
    pour: ["None of it lands on {him}. It leaves {his} outline on the floor."]

  world:
    any:
      person: ["You start toward {him}, and your hand stops short. The air around {him} is like deep water.", "You get within a foot of {him}, and your arm will go no farther."]
      held: ["You reach for {object}. {He} goes quite still, and your fingers are numb before they get there.", "You put out a hand toward {object}, and {he} is just too far off. {He} has not moved."]
    balked.held: ["{He} goes quite still, and your fingers are numb before they get there.", "At the last inch {he} is just too far off, though {he} has not moved."]
    take:
      person: ["You close your hand on {him}, and have a fistful of cold. {He} looks down at it."]
      held: ["You get a finger to {object}, and it is like pulling at the building. {He} will not be parted from {them}.", "You reach for {object}. {He} turns, just enough, and keeps {them}."]
    touch:
      person: ["You touch {him}{with}. It is like a coat left out all night. {He} keeps quite still until you stop.", "You reach out and touch {him}{with}. The cold runs up to your elbow, and {he} leans into it a little."]
      held: ["You touch {object}, barely. {He} goes quite still until you have taken your hand away."]
    hit:
      person: ["You swing at {him}{with}. It lands on nothing, and your arm goes dead to the shoulder. {He} has hardly noticed.", "You strike at {him}{with}, and it is like hitting a hung sheet. {He} has had worse, from someone who meant it."]
    break.person: "You go at {him}{with}, and meet only cold. {He} was broken long before you came."
    cut.person: "You slash at {him}{with}. The air parts, and closes. {He} is past being cut."
    move.person: "You shove at {him}, and it is your own feet that slide."
    bind.person: "You get a loop around {him}{with}. It drops to the floor, still tied."
    block.person: "You put what you can between you and {him}. {He} looks at it without interest."
    free.person: "You feel for whatever is holding {him} here. It is not the kind of thing that has a knot."
    light.person: "You bring the light up to {him}. It shrinks, and leans away."
    clean.person: "You dab at {him}{with}, gently. Nothing comes off, but {he} holds still for it."
    mend.person: "You do what you can for {him}{with}. It is years too late, and {he} lets you try."
    search.person: "You pat at {him}, and your hands come back numb, and empty."
    listen.person: "You listen to {him}. There is cloth moving, and no breath at all."
    smell.person: "You breathe {him} in, and wish that you had not. It stays at the back of your throat."
    hide.person: "You get around behind {him}. Somehow {he} is still side on to you."
    pray.person: "You pray for {him}. {His} lips move along with it."
    gesture.person: "You make the sign toward {him}. {He} watches it through to the end."
    shout.person: "You raise your voice at {him}. {He} stops, and lets you finish."
    record.person: "You take {his} picture. The screen shows the wall behind {him}, and your own shadow, twice."
    light:
      then-cloth: {say: "The cloth smolders, and stinks, and goes out.", tags: [fire], instead: "It leaves a smudge, and nothing more."}
      then-burns:
        say: ["A corner chars, and the damp puts it out.", "The edge blackens and glows. Then it goes out all at once, as if pinched."]
        tags: [fire]
        instead: "It leaves a smudge, and nothing more."
      then-paper: {say: "{It} flare{z} up, and {is} ash in a moment.", tags: [fire], instead: "In a moment {it} {is} gone."}
    write:
      then-alone: ["When you look again, it is in a neater hand than yours.", "It is there for whoever comes next. Under it is an older one, just the same."]
      then: ["When you look again, it is in a neater hand than yours.", "It shows up well. Beside it, very faint, is an older one just the same."]
    listen.then: ["You hear nothing, and then a smaller nothing, like a held breath.", "You hear only a pulse. It is probably yours."]
    climb.then: ["It gets you no nearer the way out, and you come back.", "From there the room looks no better, and you come back."]
    status.as-found: That is how you found it.

  inquiry.ghost:
    shadow: "{He} has a shadow, and a reflection. Both do what {he} does, a little late."
    solid: "You cannot see through {him}, and {he} gives no light. {He} looks as solid as you do, which is worse."
    floating: "No. {He} is not that kind. {He} has weight, and the room knows it."
    speaking: "{He} can speak, when {he} chooses, but explains nothing. You would have to ask {him}."
    chill: "The air is different on the side of you that faces {him}. You could find {him} with your eyes shut."
    armed: "{He} has only what {he} had at the end. You do not think that {he} would need more."

  # Answers from a thing's properties, where nothing is written for the thing itself.
  inquiry.is:
    sharp: {yes: "Yes. {Object} would cut.", no: "No. There is no edge on {object}.", here: "{Object} would cut."}
    heavy: {yes: "Yes. There is real weight in {object}.", no: "No. You could lift {object} with one hand.", here: "{Object} {has} some weight, and would lift."}
    weapon:
      yes: "{Object} would do, against anything alive."
      no: "{Object} would be no use in a fight."
      here: "{Object} would do, against anything alive."
    locked: {yes: "Yes. {Object} will not open by hand.", no: "No. There is no lock on {object}."}
    broken: {yes: "Yes. {Object} {is} past working.", no: "No. {Object} {is} old, but in one piece."}
    loose: {yes: "{Object} could be moved.", no: "No. {Object} {is} fixed where {it} {is}."}
    flammable: {yes: "{Object} would burn, if the damp allowed.", no: "No. {Object} would not burn.", here: "{Object} might burn."}
    tying: {yes: "{Object} would take a knot.", no: "{Object} would not take a knot.", here: "{Object} would take a knot."}
  # By aspect, and then by property. One that begins with a form, such as `any-`, is for questions put that way.
  inquiry.sort:
    size:
      any: "{Object} {is} about the usual size, whenever you look straight at {them}."
      portable: "{Object} {is} small enough to pick up."
      heavy: "{Object} {is} about as much as you could carry."
      bulky: "{Object} {is} too big to carry, and about right for one person to drag."
      loose: "You could bury a hand in {object}, and there is plenty."
      way: "{Object} would take you, with a little to spare."
      far: "{Object} {is} too far off to judge."
    weight:
      any: "There is less weight in {object} than you would think."
      portable: "{Object} {is} light enough for one hand."
      heavy: "{Object} {is} heavy, but you can lift {them}."
      bulky: "You could drag {object}, but never lift {them}."
      fixed: "{Object} will not lift at all."
    made-of:
      liquid: "{Object} {is} mostly water, you hope."
      any: "{Object} {is} the usual stuff, gone old and a little soft."
      metal: "{Object} {is} metal, and old."
      wood: "{Object} {is} wood, gone dark with handling."
      stone: "{Object} {is} the same cold stuff as the walls."
      cloth: "{Object} {is} plain, coarse cloth."
      paper: "{Object} {is} cheap paper, gone soft."
      fragile: "{Object} {is} something thin and hard, that would shatter."
    color:
      fragile: "{Object} {is} a cloudy, greenish gray."
      liquid: "{Object} {is} nearly black."
      any: "{Object} {is} a dull brownish gray, like most things down here."
      metal: "{Object} {is} the brown and gray of old metal."
      wood: "{Object} {is} dark brown, and darker where hands have been."
      stone: "{Object} {is} the color of wet ash."
      cloth: "{Object} {has} faded to no color at all."
      paper: "{Object} {has} gone the yellow of old teeth."
    soft:
      any: "{Object} give{z} a little, and then no more."
      soft: "{Object} give{z} under your thumb."
      cloth: "{Object} {is} soft, and limp with damp."
      metal: "{Object} {is} quite solid."
      wood: "{Object} {is} solid enough."
      stone: "{Object} {is} quite solid."
    works:
      machine: "{Object} {is} doing all that {it} still can. No switch makes any difference."
      any: "{Object} will do nothing for you that {it} {is} not doing already."
      dead: "No. There is no life in {object}."
      stuck: "No. {Object} {has} seized solid."
      metal: "{Object} {is} doing nothing more than you can see."
    open:
      way: "There is nothing to stop you going that way, when the time comes."
      any: "There is no lock on {object}, and nothing to open."
      opens: "There is no lock on {object}. You could open {them}."
      locked: "{Object} {is} shut tight, and would have to be forced."
      stuck: "{Object} {is} shut, and stuck fast."
    wet:
      liquid: "{Object} {is} still wet."
      any: "{Object} {is} no wetter than anything else in here."
    warmth:
      any: "{Object} {is} no warmer than the room, and no colder."
    living:
      any: "You watch {object}, and listen. {It} {is} stirring no more than {it} {has} been."
    safe:
      any: "No. You would not trust {object}. Nothing down here has earned that."
    count:
      any: "You make it seven. You count again, and make it eight."
      portable: "You can find just the one."
      bulky: "There is just the one."
      plural: "You count {object}, and make it eleven. You count again, and make it twelve."
    writing:
      any-any: "No. You go over {object}, and nobody has put a word or a mark there."
      paper: "The rest of the writing on {object} has run in the damp. Not a word of it can be read."
      reads: "The rest of the writing on {object} has worn past reading."
      any: "You go over {object} for a name or a word. There is none left that you can read."
    date:
      any: "The date on {object} has been rubbed away, by somebody going back to it with a thumb."
    time:
      any: "By {object}, it is ten past three. It seems to have been that for years."
    behind:
      way: "There is more basement beyond {object}, and you can make out nothing of it from here."
      any: "You check behind {object}. There is dust, and a gap about the size of a crouch."
    under:
      any: "You check under {object}. There is nothing but a damp patch, the same shape."
    inside:
      any-any: "No. You look in {object}, and there is nothing of the kind."
      liquid: "There is nothing in {object} but a little grit, turning."
      any: "You look in {object}. There is stale air, and a little grit."
    top:
      any: "There is only dust on {object}, with one clean streak through it."
    through:
      any: "You can see nothing through {object} but more dark."
    source:
      any: "You trace {object} back as far as the wall. {It} come{z} from somewhere on the other side."
    leads:
      any: "You follow {object} as far as the wall. You could go no farther that way."
    maker:
      whether-any: "Nothing about {object} says so, one way or the other."
      any: "There is no name to go with {object}. It was somebody who worked here, and who never left."
    age:
      any: "{Object} must have been here for decades, and look{z} as if {it} had been handled this morning."
    smell:
      any: "{Object} smell{z} of damp, and very faintly of somebody's hands."
    taste:
      any: "You would guess that {object} taste{z} the way this place smells. Your throat closes at the thought."
    sound:
      any: "You listen to {object}. {It} make{z} no sound that you had not heard already."
    knock:
      any: "You rap on {object}. {It} sound{z} solid, and a moment later something raps back."
    blood:
      any: "No. Whatever has marked {object}, it is not blood."
    kind:
      any: "Otherwise {it} {is} the ordinary kind, that any factory might have had."
    same:
      any: "They are very nearly alike. You keep finding one small difference, and losing it."
    what-if:
      any: "At the least, something down here would notice. You could try it, and see."
    climb:
      portable: "No. {Object} would never take your weight."
      any: "{Object} would take your weight, but would get you no nearer the way out."
    why:
      any: "Nothing natural accounts for it. It is something to do with whoever is still down here."
    reacts:
      whether-any: "No, not while you watch. When you look away, you hear {them} settle."
      any: "Nothing comes of it while you watch. When you look away, you hear something settle."
    where:
      far: "{Object} {is} overhead, well out of reach."
      any: "{Object} {is} a few steps from you, toward the far wall."
    fixed:
      portable: "Nothing is holding {object} that you can see. {It} would come away in your hand."
      bulky: "Only {its} own weight keeps {object} there."
      fixed: "{Object} {is} fixed fast, and part of the building."
      any: "Nothing is holding {object} that you can see."
    depicts:
      any: "It is nobody and nowhere that you know. It has faded most where the faces would be."
    condition:
      metal: "{Object} {is} rusty in patches, but sound."
      any: "{Object} {is} old and grimy, and worn where hands would go."
    lit:
      lit: "{Object} {is} lit."
      any: "No. No light comes from {object} now."
    since:
      any: "{Object} {is} just where {it} {has} always been. You have changed nothing there."
