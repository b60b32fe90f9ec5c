# What is said of a deed. A game may replace any of these lines with one of the same id.
#
# A deed that happens is told by `did`, or by `alone` if it has no object, or in the player's own words. What follows is
# the thing's own line, or else `then`. Both may be made particular by the properties in things.yaml, and the most
# particular wins: `then-cloth-with-sharp`, `then-to-deep`, `then-with-sharp`, `then-cloth`, `then`.
# Any other key is a reason why the deed did not happen, and `any` has those for every kind. `tried` comes before a
# thing's own reason. Where the kind of deed is in doubt, `after` follows the player's words, and must be true whatever
# they did. So must `balked`, which follows "You try to" and their words.
#
# {You} {your} {yourself}     "you" or a name, and its pronouns       {s} {es} {are} {have} {do}  agree with it
# {object} {it} {them} {its}  the thing, and its pronouns             {z} {is} {has}              agree with it
# {with} {to}                 " with the brick", " at the door", or nothing; {tool}, {target} and {toward} are their parts
# {where} {by}                where it was left; " with the chair", if that is what blocks or binds it
voice: mc
lines:
  world:
    any:
      retold: "{Words}."
      what: ["{You} will have to say with what, or to what.", "Say which thing, and {you} can try."]
      absent: ["{You} look{s} about, but there {is} no {object} here.", "{You} can find no {object} here.", "There {is} no {object} in this place."]
      beyond: ["{You} {have} no {object}, and never did.", "{You} brought no {object}. It was not meant to be that sort of night."]
      nobody: ["There is nobody here for that. Not just now.", "{You} turn{s} to do it, and nobody is there."]
      elsewhere: ["{Object} {is} not here. {It} {is} still {where}.", "{You} left {object} {where}."]
      given: ["{Object} {is} {where} now.", "That was given away. {Object} {is} {where}."]
      gone: ["{Object} {is} gone, and will not be coming back.", "{You} reach{es} for {object}, and remember{s}. {It} {is} gone."]
      person: ["{You} start{s} toward {object}, and {your} hand stops short.", "{You} get{s} within a foot of {object}, and can go no nearer."]
      held: ["{You} reach{es} for {object}, and {your} fingers go numb an inch away.", "{You} put{s} out a hand toward {object}. The cold stops it short."]
      far: ["{Object} {is} well out of reach.", "{You} stretch{es} for {object}, and fall{s} a long way short."]
      intangible: ["{Your} hand goes through {object}. There is nothing to get hold of.", "{You} can get no grip on {object}."]
      fixed: ["{You} heave{s} at {object}, but {it} {is} part of the place, and will not shift.", "{You} pull{s} at {object}. {It} stay{z} exactly where {it} {is}."]
      bulky: ["{You} get{s} one end of {object} off the floor. {It} {is} far too big to lift.", "{Object} will drag, but {it} {is} too much to carry."]
      liquid: ["{Object} run{z} out between {your} fingers.", "{You} cup{s} a hand for {object}, and keep{s} only the wet."]
      creature: ["{You} go{es} for {object}, and {it} {is} quicker."]
      body: ["{You} think{s} better of it, and leave{s} {object} alone."]
      needed: ["{You} get{s} as far as holding {object} out. But without {them} there is only the dark, and {your} hand will not do it."]
      tool-needed: ["{You} cannot spare {tool} for that."]
      tool-fixed: ["{You} pull{s} at {tool}, but cannot get that loose to use on {object}."]
      broken: ["{Object} {is} broken, and past that now.", "Not any more. {Object} {is} broken."]
      dead: ["{You} work{s} at {object}, and get{s} a click, and nothing after it.", "{You} give{s} {object} two tries. There is no life in {them}."]
      stuck: ["{You} strain{s} at {object}{with}. {It} will not move a hair.", "{You} put{s} {your} weight into it{with}, but {object} {is} stuck fast."]
      locked: ["{You} rattle{s} {object}. Locked. It would take something to force {them} with."]
      blocked: ["{Object} {is} still blocked{by}. That would have to be cleared first."]
      bound: ["{Object} {is} still tied{by}. That would have to be undone first."]
      open: ["{Object} {is} open already."]
      shut: ["{You} check{s} {object}. {It} {is} shut already."]
      unblocked: "First {you} {have} to clear {object} again."
      no-phone: ["{You} {have} no phone that works, not any more."]

    after:
      any:
        - It is soon done. The small noise of it takes a long time to die away.
        - That goes easily enough. Somewhere behind the wall, something shifts to get a better view.
        - Nothing interferes. A moment later, the same sounds come again from another room.
        - It takes only a moment, and the quiet closes over it.
        - That works well enough. Overhead, something that was creaking has stopped.
        - It is done, and a little dust comes down from above.
      sensing: ["There is nothing to be made out for certain.", "It is impossible to tell, in here."]
      metal: ["The metal is cold enough to ache, and hums for a moment afterward.", "The metal gives one small tick, and something far off ticks back."]
      wood: ["The wood creaks, and then creaks once more by itself.", "The wood is damp, and a little warmer than the room."]
      paper: ["The paper goes on rustling for a moment afterward."]
      cloth: ["The cloth stirs once more, a little afterward."]
    balked:
      any: ["It is no good, and things stay as they were.", "It is a fair try, but nothing comes of it."]
      fixed: ["{Object} hold{z} firm.", "{Object} stay{z} exactly where {it} {is}."]
      bulky: ["{Object} scrape{z} a few inches, and {is} too heavy for more."]
      holds: ["{Object} {is} hardly marked, and the noise goes a long way.", "{Object} {is} tougher than that, and hold{z}."]
      stuck: ["{Object} {is} stuck fast.", "{Object} will not move a hair."]
      fireproof: ["Nothing catches. The damp has got into everything."]
      held: ["An inch short, the cold stops your hand."]

    take:
      did: ["{You} pick{s} up {object}{with}.", "{You} take{s} {object}{with}."]
      did-loose: ["{You} take{s} some of {object}{with}."]
      did-liquid: ["{You} catch{es} a little of {object}{with}."]
      then: ["{It} {is} colder than the room.", "{It} come{z} along very willingly.", "{It} weigh{z} a little more than {it} should."]
      then-heavy: ["The weight is a comfort.", "{It} drag{z} at the arm, but {it} will swing."]
      then-sharp: ["{It} would cut, if it came to that.", "{It} {is} still keen enough to matter."]
      then-paper: ["{It} fold{z} along a crease that was already there.", "{It} crackle{z} at every step."]
      then-fragile: ["It will need carrying carefully."]
      then-cloth: ["{It} smell{z} faintly of somebody else."]
      then-loose: ["A little trickles out at every step."]
      then-liquid: ["It will not keep."]
      then-broken: ["{It} {is} in pieces, but the pieces come."]
      tried: "{You} reach{es} for {object}."
      in-hand: ["{You} {have} {object} in hand.", "{You} get{s} a good grip on {object}, and keep{s} {them} ready."]
    drop:
      did: ["{You} leave{s} {object}{to}.", "{You} put{s} {object} down{to}."]
      did-to-deep: ["{You} let{s} {object} fall{to}."]
      did-to-liquid: ["{You} let{s} {object} fall{to}."]
      then: ["Already {it} look{z} as if {it} had been there for years.", "The dust starts on {them} at once.", "{It} settle{z} a moment later than {it} should."]
      then-lit: ["The light lies along the floor, and shows every grain."]
      then-to-deep: ["{It} {is} gone. The sound of {them} landing comes much too late.", "That is the last of {them}. Nothing is heard to land."]
      then-to-liquid: ["The ripples run the wrong way, inward."]
    put:
      did: ["{You} set{s} {object} down{to}."]
      did-to-opens: ["{You} put{s} {object}{to}."]
      then: ["{It} stay{z} put, for as long as anybody is watching.", "{It} look{z} as though {it} had always belonged there.", "Nothing objects."]
      then-to-deep: ["{It} slip{z} out of reach, and {is} gone."]
      then-to-opens: ["{It} fit{z} as if the space had been left on purpose."]
      then-to-clothes: ["{It} will be safe there."]
    give:
      did: ["{You} hold{s} out {object} to {target}.", "{You} offer{s} {object} to {target}."]
      then: ["{It} change{z} hands."]
      whom: ["{You} hold{s} out {object}. Say who is to have {them}."]
      nobody: ["{You} hold{s} out {object}, but there is nobody here to take {them}."]
    show:
      did: ["{You} hold{s} up {object}{to}.", "{You} turn{s} {object} to the light, and hold{s} {them} out{to}."]
      alone: "{You} hold{s} it up to be seen."
      then: ["If anything is looking, it does not say so.", "The room has the air of leaning in to see."]
    open:
      did: ["{You} open{s} {object}{with}.", "{You} get{s} {object} open{with}."]
      then: ["Old air comes out, and nothing else.", "There is nothing there that was not there before, but it has been waiting.", "{It} open{z} more easily than {it} should, as if helped."]
      then-paper: ["{It} fall{z} open along an old crease."]
      then-locked: ["Something snaps inside, and the noise goes a long way."]
      then-way: ["Beyond, the dark goes on. It will keep until it is time to leave.", "Colder air comes through. Nothing comes with it, yet."]
      then-clothes: ["Everything is as it was packed."]
      then-body: ["Nothing has changed, or nothing that shows."]
      tried: "{You} set{s} about opening {object}{with}."
      solid: ["{You} feel{s} all over {object}, and find{s} nothing there that opens."]
      broken: ["{Object} {is} broken wide open already."]
    close:
      did: ["{You} shut{s} {object}{with}.", "{You} ease{s} {object} shut{with}."]
      then: ["The room sounds smaller.", "A moment later, there is one more click.", "{It} stay{z} shut, for now."]
      then-body: ["The sounds all come a step closer."]
      then-paper: ["A little dust puffs out."]
      tried: "{You} go{es} to shut {object}."
      solid: ["{You} look{s} {object} over, and find{s} nothing there that shuts."]
      stuck-open: ["{You} lean{s} on {object}, but {it} {is} stuck open."]
      broken: ["{Object} {is} broken, and will never shut again."]
    break:
      did: ["{You} break{s} {object}{with}.", "{You} smash{es} {object}{with}."]
      did-paper: ["{You} rip{s} {object} apart{with}."]
      did-cloth: ["{You} rip{s} {object} apart{with}."]
      then: ["{It} come{z} apart. The noise goes off through the building, room by room.", "{It} {is} in pieces. Afterward, the quiet is more attentive."]
      then-fragile: ["The pieces go on tinkling for a little too long.", "{It} shatter{z}. One piece spins on the floor, and will not stop."]
      then-wood: ["The wood splits. Inside it is wet, and pale.", "{It} give{z} with a crack like a knuckle."]
      then-paper: ["The scraps all land face down."]
      then-cloth: ["{It} tear{z} with a sound like a breath drawn in."]
      then-locked: ["The lock gives, and skitters off into the dark."]
      tried: "{You} go{es} at {object}{with}."
      holds: ["{You} batter{s} {object}{with}, and leave{s} hardly a mark. Everything in the building has heard.", "{You} go{es} at {object}{with} until {your} arm rings. {It} hold{z}."]
      broken: ["{Object} {is} broken already. {You} make{s} the pieces smaller."]
      liquid: ["{You} splash{es} {object} about, and {it} close{z} up again."]
    cut:
      did: ["{You} cut{s} {object}{with}.", "{You} work{s} through {object}{with}."]
      did-cloth: ["{You} tear{s} a strip from {object}{with}."]
      then: ["{It} part{z}, a little before the last stroke.", "The cut edges curl away from each other."]
      then-cloth: ["That makes one good strip of cloth, as long as an arm."]
      tried: "{You} set{s} about cutting {object}{with}."
      holds: ["{You} scrape{s} at {object}{with}, and leave{s} only a bright scratch.", "{You} saw{s} at {object}{with}, but {it} {is} too hard to cut."]
      blunt: ["{You} saw{s} at {object}{with}, but there is no edge to do it. It needs something sharp."]
      body: ["{You} stop{s} before it marks {object}. This place needs no help with that."]
    block:
      did: ["{You} block{s} {object}{with}.", "{You} get{s} {object} blocked{with}, and test{s} it."]
      did-body: ["{You} cover{s} {object}{with}."]
      did-with-body: ["{You} brace{s} {tool} against {object}."]
      alone: "{You} heap{s} up a barricade{with}."
      then: ["It would stop anything that needed to come that way.", "It holds. From the other side, something tries it once, politely.", "It looks solid, from this side."]
      then-body: ["It keeps out less than it should."]
      then-with-body: ["That will hold for as long as somebody stands there."]
      then-alone: ["It would slow down anything that walks."]
    light:
      did: ["{You} light{s} {object}{with}."]
      did-light: ["{You} switch{es} on {object}.", "{You} click{s} {object} on."]
      did-burns: ["{You} set{s} a flame to {object}{with}."]
      did-flame: ["{You} light{s} {object}{with}.", "{You} get{s} {object} lit{with}."]
      alone: "{You} make{s} a light."
      then: ["It makes less difference to the dark than it should."]
      then-burns: ["A corner chars, and the damp puts it out.", "The edge blackens and glows. Then it goes out all at once, as if pinched."]
      then-cloth: ["The cloth smolders, and stinks, and goes out."]
      then-paper: ["{It} flare{z} up, and {is} ash in a moment."]
      then-light: ["The shadows get out of the way, one of them late.", "The light reaches less far than it used to."]
      then-flame: ["The flame stands up, and then leans toward something.", "The flame burns small and steady, and gives no heat."]
      then-brief: ["There are a few seconds of yellow light. Then something blows it out."]
      then-alone: ["It shows the same room, a little closer."]
      tried: "{You} set{s} about lighting {object}{with}."
      lit: ["{Object} {is} lit already. {You} hold{s} the light a little higher."]
      dark: ["{You} get{s} one blink of light from {object}, and then {it} die{z}. The dark here has made up its mind."]
      fireproof: ["{You} hold{s} a flame to {object}, but {it} will not catch."]
      dead: ["{You} work{s} at {object}, but {it} will not come on."]
    douse:
      did: ["{You} put{s} out {object}{with}."]
      did-light: ["{You} switch{es} off {object}."]
      alone: "{You} put{s} out the light."
      then: ["The dark takes back its share.", "The glow hangs on for a moment, by itself."]
      then-flame: ["The smoke goes sideways."]
      then-needed: ["Ten seconds of that dark is enough, and the light goes back on. Nothing has moved, or it has moved back."]
      then-alone: ["A few seconds of that is enough, and it goes back on."]
      tried: "{You} go{es} to put out {object}."
      out: ["{Object} {is} out already."]
      unlit: ["{You} go{es} to put out {object}, but there is nothing there to put out."]
    bind:
      did: ["{You} tie{s} {object}{to}{with}.", "{You} make{s} {object} fast{to}{with}."]
      did-body: ["{You} bind{s} {object}{with}.", "{You} wrap{s} {object} tight{with}."]
      did-body-with-clothes: ["{You} bind{s} {object} tight, making do with {tool}."]
      then: ["The knot holds.", "The knot pulls itself a little tighter.", "It is a good knot. It would take fingers to undo it."]
      then-body: ["It holds, and there is a pulse under the knot.", "It is not pretty, but it will stay on."]
      no-knot: ["{You} cannot tie {object} with {tool}. It needs cord, or cloth."]
    free:
      did: ["{You} work{s} {object} loose{with}.", "{You} get{s} {object} free{with}."]
      did-blocked: ["{You} clear{s} {object} again."]
      did-bound: ["{You} unbind{s} {object}{with}."]
      alone: "{You} work{s} it loose."
      then: ["It comes undone all at once, as if somebody had let go.", "Nothing is holding {them} now."]
      then-fastening: ["It comes away more easily than it went on."]
      then-blocked: ["The way is open again, in both directions."]
      then-body: ["The blood comes back, prickling."]
      tried: "{You} work{s} at {object}{with}."
    throw:
      did: ["{You} throw{s} {object}{to}.", "{You} send{s} {object} flying{to}."]
      then: ["{It} land{z}, and slide{z}, and {is} stopped by something.", "The noise is enormous. Nothing comes to see, yet.", "{It} hit{z} the floor. The echo has one bounce too many."]
      then-fragile: ["{It} shatter{z}, and the pieces go on tinkling for too long."]
      then-cloth: ["For a moment the cloth hangs over a shape that is not there."]
      then-paper: ["{It} flutter{z} down, well short."]
      then-loose: ["It patters down. Some of it lands a little late."]
      then-liquid: ["It spatters, and starts to creep."]
      then-body: ["It hurts, and nothing gives."]
      then-to-deep: ["{It} {is} gone. The sound of {them} landing comes much too late.", "That is the last of {them}. Nothing is heard to land."]
      then-to-liquid: ["There is a splash, and then a smaller one, farther off."]
      then-to-person: ["{It} fall{z} short, as if the air had thickened."]
    hit:
      did: ["{You} hit{s} {object}{with}.", "{You} strike{s} {object} hard{with}."]
      then: ["The blow jars to the shoulder, and changes nothing.", "{It} take{z} it. Somewhere else, something else is struck, more softly."]
      then-metal: ["{It} ring{z}, and the note runs away through the walls."]
      then-stone: ["A little grit falls. The building has been hit before."]
      then-wood: ["{It} jump{z}, with a crack that carries."]
      then-fragile: ["{It} shatter{z}."]
      then-body: ["It stings. This is not a dream, then."]
      then-broken: ["The pieces get smaller."]
      person: ["{You} swing{s} at {object}{with}, and meet{s} only cold air."]
    knock:
      did: ["{You} knock{s} on {object}{with}.", "{You} rap{s} on {object}{with}."]
      alone: "{You} knock{s}."
      then: ["<sound knock>After a wait, the same comes back, from farther off.", "Nothing answers. It has the sound of somebody deciding not to."]
      then-metal: ["The note runs off through the building, and is slow to stop."]
      then-alone: ["Nothing answers. It has the sound of somebody deciding not to."]
    move:
      did: ["{You} shift{s} {object}{to}{with}.", "{You} move{s} {object}{to}{with}."]
      then: ["Nothing new comes to light.", "Afterward {it} move{z} a little more, with no help."]
      then-bulky: ["{It} shriek{z} across the floor, and leave{z} a clean shape behind.", "{It} come{z} hard, and then easily, as if someone had taken the other end."]
      then-soft: ["Dust rolls out. Underneath there is only a damp patch, the same shape."]
      then-body: ["Everything still answers."]
      then-opens: ["{It} give{z} a little, and no more."]
      tried: "{You} put{s} {your} weight to {object}."
    use:
      did: ["{You} work{s} {object}{with}.", "{You} give{s} {object} a try{with}."]
      then: ["Nothing comes of it, here. It may have done something somewhere else.", "Nothing changes, except that the room has noticed."]
      then-machine: ["Something turns over once, deep inside, and thinks better of it.", "There is a clunk, a long way off, and then nothing."]
      then-phone: ["The screen lights. There is no signal."]
      tried: "{You} give{s} {object} a try{with}."
    mend:
      did: ["{You} patch{es} up {object}{with}."]
      then: ["It will hold, if nobody breathes on it.", "The join shows, but it holds."]
      then-body: ["It is not pretty, but it will do."]
      tried: "{You} set{s} about mending {object}{with}."
      no-tool: ["{You} fit{s} {object} back together, and {it} fall{z} apart again. It needs something to hold the pieces."]
      whole: ["{You} fuss{es} with {object}{with}. Whatever is wrong with {them} is not the kind of thing that mends."]
      dead: ["{You} tinker{s} with {object}{with}, but {it} {is} years past mending."]
    clean:
      did: ["{You} wipe{s} {object}{with}.", "{You} rub{s} {object} clean{with}."]
      alone: "{You} wipe{s} off what will come off."
      then: ["A patch comes clean. It starts to dull again from the edges.", "The dirt comes off, and shows nothing new under it."]
      then-body: ["Most of it comes off. The smell of the place does not."]
    pour:
      did: ["{You} pour{s} out {object}{to}."]
      did-loose: ["{You} scatter{s} {object}{to}."]
      alone: "{You} pour{s} a little out{to}."
      then: ["It spreads, and then all leans one way, though the floor is level.", "It finds a crack, and is taken in, thirstily."]
      then-loose: ["It lies in a thin line. One gap opens in it, about as wide as a foot."]
      then-to-body: ["It is cold enough to clear the head."]
      then-to-portable: ["Not a drop is spilled. It looks darker in there."]
      then-to-person: ["None of it lands where it was aimed."]
    wear:
      did: ["{You} put{s} on {object}."]
      did-clothes: ["{You} settle{s} {object}."]
      then: ["{It} fit{z} better than {it} should.", "{It} {is} already a little warm."]
      then-clothes: ["The cloth has already taken on the smell of the place."]
      tried: "{You} go{es} to put on {object}."
      unwearable: ["{You} hold{s} {object} up, and can see no way to wear {them}."]
    eat:
      did: ["{You} eat{s} {object}."]
      did-liquid: ["{You} take{s} a drink of {object}."]
      alone: "{You} take{s} a mouthful."
      then: ["It tastes of the ordinary world, and is soon gone.", "It helps. The swallowing sounds very loud."]
      tried: "{You} go{es} to taste {object}."
      inedible: ["{You} touch{es} {your} tongue to {object}, and spit{s}. It tastes the way this place smells."]
      unwholesome: ["{You} get{s} a little of {object} as far as {your} tongue. It is years too late, and will not go down."]
    write:
      did: ["{You} leave{s} {your} mark on {object}{with}."]
      did-paper: ["{You} write{s} on {object}{with}."]
      alone: "{You} leave{s} {your} mark{with}."
      then: ["It shows up well. At a second look, the hand is not quite the same.", "It is there for whoever comes next."]
      then-alone: ["It is there for whoever comes next.", "At a second look, the hand is not quite the same."]
    read:
      did: ["{You} look{s} over {object} for something to read."]
      did-reads: ["{You} read{s} {object}."]
      alone: "{You} look{s} for something to read."
      then: ["There is not a word on {them}."]
      then-reads: ["There is nothing in {them} that helps."]
      then-alone: ["Nothing here has anything new to say."]
    record:
      did: ["{You} get{s} a picture of {object}{with}."]
      alone: "{You} record{s} the room{with}."
      then: ["Played back, it is all there, from a step farther to the left.", "It comes out well, apart from a thumb in the corner. It is nobody's thumb."]
      then-alone: ["Played back, it is the same room, and somebody breathing out of time.", "It all comes out, but from a few steps behind."]
      person: ["{You} point{s} the lens at {object}. The screen shows the wall behind."]
    phone:
      did: ["{You} get{s} out {your} phone, and hold{s} it up."]
      alone: ["{You} get{s} out {your} phone, and hold{s} it up."]
      then: ["There is no signal. Nothing goes out."]
      then-alone: ["There is no signal, and nothing gets through.", "No signal. For a second the call connects anyway, to a room that sounds like this one."]
    look:
      did: ["{You} look{s} closely at {object}."]
      alone: "{You} look{s} about."
      then: ["{It} {is} just what {it} seem{z}, which is rare here.", "There is nothing wrong with {them} that shows."]
      then-body: ["Dirty, and not quite steady, but all there."]
      then-alone: ["Nothing has moved."]
      person: ["{You} take{s} a long look at {object}."]
    search:
      did: ["{You} search{es} {object}.", "{You} give{s} {object} a thorough search."]
      alone: "{You} search{es} all round."
      then: ["Nothing turns up but grit.", "Somebody has been through {them} already, and put everything back."]
      then-alone: ["Nothing turns up that was not in plain sight."]
    listen:
      did: ["{You} listen{s} at {object}."]
      alone: "{You} keep{s} still, and listen{s}."
      then: ["There is nothing, and then a smaller nothing, like a held breath.", "There is only a pulse. It is probably the listener's."]
      then-alone: ["The building ticks, and settles."]
    smell:
      did: ["{You} sniff{s} {object}."]
      alone: "{You} sniff{s} the air."
      then: ["Damp, and age, like everything here.", "{It} {has} taken on the smell of the place."]
      then-alone: ["Damp, and old dust."]
    touch:
      did: ["{You} touch{es} {object}{with}.", "{You} feel{s} over {object}{with}."]
      then: ["{It} {is} real enough, and a little damp.", "Nothing happens. It takes a moment to be sure of that."]
      then-metal: ["There is a faint tremor in the metal, from a long way off."]
      then-stone: ["The stone is gritty, and sweats a little."]
      then-liquid: ["It is wet, and slow to let go."]
      then-cloth: ["The cloth is limp with damp."]
      then-body: ["Cold, but still there."]
    climb:
      did: ["{You} climb{s} {toward} {object}."]
      alone: "{You} climb{s} as far as there are holds."
      then: ["It leads nowhere new, and there is nothing for it but to come back.", "From there the room looks no better. The floor is the only way on."]
      then-way: ["A few steps are enough to show that it goes on. The rest can wait until it is time to leave."]
      then-deep: ["It is no way out. Coming back is harder than going in."]
      then-liquid: ["The cold takes hold like a pair of hands. There is nothing for it but to come out again."]
      then-alone: ["There is no way out up there, and nothing for it but to come down."]
      small: ["{Object} would never take {your} weight."]
    hide:
      did: ["{You} get{s} down {toward} {object}."]
      alone: "{You} get{s} out of sight."
      then: ["It feels a little safer there. It cannot be for long.", "Somebody has been in just this spot before, and for a long time."]
      then-alone: ["It would fool anything that used its eyes. It cannot be for long."]
    shout:
      did: ["{You} raise{s} {your} voice{to}."]
      alone: "{You} raise{s} {your} voice{to}."
      then: ["The echo comes back a little late.", "Nobody living answers."]
      then-alone: ["The sound goes off through the building. The echo comes back a little late.", "Nobody living answers.", "When it stops, something far off stops too."]
    pray:
      did: ["{You} pray{s} over {object}."]
      alone: "{You} say{s} a prayer, or most of one."
      then: ["It steadies the hands, at least."]
      then-alone: ["It steadies the breath. At the end, something else says amen.", "The words go up as far as the ceiling, and stay there."]
    gesture:
      did: ["{You} make{s} the sign, slowly{to}."]
      alone: "{You} {do} it slowly, so that it can be seen."
      then: ["If anything is watching, it keeps its opinion."]
      then-alone: ["If anything is watching, it keeps its opinion.", "A shadow on the wall does the same, a little after.", "It feels less foolish than it should."]
    rest:
      did: ["{You} rest{s} a moment by {object}."]
      alone: "{You} take{s} a moment."
      then: ["It helps a little. The place waits too."]
      then-alone: ["It helps a little. The place waits too, and is better at it.", "A minute goes by. Nothing uses it.", "The quiet comes up close, and settles."]

    status:
      carrying: "{You} {are} carrying {things}."
      empty-handed: "{You} {have} picked nothing up."
      carried: "{You} {have} {object}."
      left: "{Object} {is} {where}."
      brought: "Yes. {You} {have} {object}."
      as-found: "That is how it was found."
      theirs: "Somebody else has {object}."
      gone: "{Object} {is} gone for good."
      unchanged: "{Object} {is} as {you} found {them}."
      broken: "{Object} {is} broken, and will stay so."
      blocked: "{Object} {is} still blocked{by}."
      bound: "{Object} {is} still bound{by}."
      scorched: "{Object} {is} scorched at one edge, and not burning."
      mended: "{Object} {is} patched together, and holding."
      cut: "{Object} {has} been cut."
      lit: "{Object} {is} still lit."
      out: "{Object} {is} out."
      open: "{Object} {is} still open."
      shut: "{Object} {is} still shut."
      marked: "{Object} still {has} {your} mark."
