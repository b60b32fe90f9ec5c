title: Bare Bright
truth: |
  November, nineteen ninety eight, five years after the plant closed. Dale Novotny, thirty three, was stripping copper with
  Russ Teague, his best friend since shop class. Russ, once a plant electrician, had just served four years for killing a
  man on River Road in a blackout drunk. In fact Dale had been driving. He had dragged Russ, unconscious, behind the wheel,
  and walked home. He visited every Sunday and never said. In prison Russ slowly remembered being lifted.

  They had one rule. The man who says that a cable is dead holds the flashlight, close enough to die too if he is wrong.
  That night Dale meant to confess, and could only do it with his back turned. He sawed, and talked for eleven minutes,
  working up to it. Russ heard none of it. He had taped the flashlight to a broom, hung his jacket on it, and walked off in
  his socks to the one switch that the power company had missed. Dale had got as far as, The thing is, Russ. Afterward Russ
  opened the switch, finished the cut, and sold the copper as bare bright, the top grade, for fifty eight dollars.

  Dale has the hacksaw, a length of humming cable, the flashlight, and a pager on which his girlfriend Tina is still trying
  him. He thinks that he earned the current, and Tina already knows. What he cannot bear is that he was telling it to a
  broom. He can only say it facing away, and he knows now that a held light trembles. He wants someone to hold the
  flashlight behind him and stay to the end of the sentence. He is enraged by tiptoeing, by assurances that a thing is
  safe, and by people who leave while he is talking. He kills by taking hold and not being able to let go.
ghost: the man with the hacksaw
pronouns: [he, him, his]
voice: ghost-bare-bright

traces:
  - see: Black cable skins lie across the floor, slit from end to end and emptied. As you pass, the nearest one curls up tight.
    nouns: [skins, skin, insulation, rubber, cable, cables, casing, casings, sheath]
    closer: They are warm inside. Two people did this work. One cut in a wandering line. The other pressed hard enough to score the floor.
    about:
      touch: It is warm, and it flinches. The end winds itself a turn tighter, with a faint buzz.
      made-of: They are black rubber, the skins off heavy copper cable.
      inside: They are empty. The copper has been drawn out, and left its twist printed on the rubber.
      living: The nearest one moves. It winds itself tighter, like a fist, though there is no wire in it to carry anything.
      maker: Two people did this, with hooked knives. One cut in a wandering line. The other scored the floor.
      leads: They lead nowhere. Each is a few yards long, and sawn off at both ends.
      count: Twenty or so, a good night's work.
      safe: There is no copper left to carry a current. They make your fingers tingle anyway.
      writing: The rubber is printed, six hundred volts, every foot or so.
      age: The cuts have gone gray with years. The rubber is still warm inside.
      why: They were slit for the copper, which sells by the pound. Nothing explains the curling.
      under: Under them, a knife has scored the floor.
      pull: It wraps once around your wrist, buzzing, and lets go.
      yours: He does not need to look. <ghost>That is our work, yes. The crooked cuts are mine. Russ does the deep ones.</ghost>
    things:
      - nouns: [slit, slits, cut, cuts, score, scores, groove, knife]
        answer: The slits run the whole length, made with a hooked knife. The copper has been drawn out like the bone from a fish.
      - nouns: [curl, curls, curled, coil, nearest, moving, movement, twitch]
        answer: The curled one is wound as tight as a fist. Bring a finger near, and it clenches a little more.
      - nouns: [copper, wire, wires, core, metal]
        answer: The copper is gone, every strand. It has left its twist printed on the inside of the rubber.
  - see: A yellow tag lies in the doorway, of the kind electricians hang on a switch. Someone has printed on it, tested dead.
    nouns: [tag, label, initials, signature, signed, date, name, ticket]
    closer: It is signed Russ Teague, and dated November, nineteen ninety eight. It makes the fillings in your teeth taste sour.
    carry: a yellow tag
    about:
      writing: It says, tested dead, in an electrician's square capitals.
    things:
      - nouns: [printing, printed, words, writing, lettering, capitals, tested, dead, handwriting]
        answer: The words are in black marker, in square, unhurried capitals. Whoever printed tested dead went over the second word twice.
      - nouns: [switch, string, loop, tie, hang]
        answer: The wire loop for hanging it on a switch has never been twisted shut. There is no switch anywhere near this doorway.
      - nouns: [teeth, tooth, fillings, filling, taste, sour, mouth]
        answer: Your fillings buzz, as if you had bitten foil. It eases when you lean away from the tag, and comes back when you lean in.
  - see: Two gas station coffees stand against the wall. One is empty. The other is full, and its surface shivers in fine, steady rings.
    nouns: [coffee, coffees, cup, cups, names, writing, dale, russ, empty, full]
    closer: The empty one says Dale. The full one says Russ, extra sugar, on me. It was set down without a sip taken.
    about:
      taste: It stings your lip like a battery. You put it down.
    things:
      - nouns: [rings, ring, ripples, ripple, surface, shivers, shivering, shaking, vibration, vibrating, hum]
        answer: The rings start at the rim and close on the middle, too fast to count. Something is humming up through the floor, on one low note.
      - nouns: [lid, lids, logo, gas, station]
        answer: The lids are white plastic, from an all night gas station. One has been chewed the whole way around by somebody nervous.
      - nouns: [drink, sip, taste, sugar, smell]
        answer: It smells of stale coffee and a great deal of sugar. One drop on your tongue stings like a battery.
  - see: A newspaper clipping lies on the floor, soft from years in a wallet. Driver gets four years in River Road death.
    nouns: [clipping, newspaper, paper, article, story, driver, line, underscored, underlined, seat]
    closer: The driver, Russell Teague, remembered nothing. One line is underscored until it has torn. The seat was set for a much shorter man.
    carry: a newspaper clipping
    things:
      - nouns: [headline, death, river, road, victim, years, sentence]
        answer: The headline runs over two short columns. A man was walking home along River Road with his groceries. The truck left no skid marks.
      - nouns: [wallet, fold, folds, crease, creases, soft]
        answer: The creases have worn to fuzz, and hold the curve of a back pocket. The wallet it lived in is not here.
  - see: A pair of big work boots stands side by side, laces tucked in. Sock prints lead away from them through the dust, on tiptoe.
    nouns: [prints, print, footprints, tracks, trail, sock, socks, tiptoe, steps]
    closer: The prints go out in short, careful steps. They come back flat footed and slow. By then there was no need for quiet.
    about:
      leads: The sock prints go off on tiptoe, toward the far side of the basement. They are in no hurry.
      tracks: Sock prints lead away from the boots, on tiptoe. They were made by a tall man, taking care not to be heard.
    things:
      - nouns: [boots, boot, pair, shoes, shoe, size]
        answer: The boots are size thirteen, with an electrician's thick rubber soles. They were eased off and lowered to the floor one at a time.
      - nouns: [laces, lace, bootlaces, tips]
        answer: The laces have been pushed right down inside, so that their hard tips could not tick against the floor.
      - nouns: [dust, dirt, lint]
        answer: The dust is fine and gray, with a glitter of copper in it. In all these years, none has settled on the prints.
  - see: A block of prison visiting passes sits in a rubber band. There must be two hundred. Every one is for a Sunday.
    nouns: [passes, pass, visiting, block, slips, bundle, note, notes, back, name, visitor]
    closer: Dale Novotny, friend. On the back of each he has started a note. None gets further than, Russ, there is something.
    carry: a bundle of visiting passes
    things:
      - nouns: [band, rubber, elastic]
        answer: The rubber band has gone tacky, and sunk into the edges of the stack. It was doubled once, when there were fewer.
      - nouns: [sunday, sundays, date, dates, stamp, stamps, hundred]
        answer: The Sundays run four years without a gap, through Easter and a blizzard. He is always stamped in first, and stays the whole hour.
      - nouns: [prison, jail, prisoner, inmate]
        answer: The prison is a state one, three hours away by road. The inmate is the same every time, Teague, Russell.
  - see: A broom stands upright in a bucket of sand, wearing a tall man's denim jacket. Someone has taken trouble over the shoulders.
    nouns: [jacket, denim, coat, smell, cigarettes, spearmint]
    closer: Black tape hangs from the handle. The jacket smells of cigarettes and spearmint. With your back turned, you would swear someone was there.
    about:
      under: There is only a broom under the jacket.
      inside: There is only a broom inside the jacket, and sand in the bucket.
    things:
      - nouns: [broom, broomstick, handle, bristles, straw]
        answer: The broom is factory issue, planted bristles up. Someone has leaned it forward a little, like a man taking an interest.
      - nouns: [bucket, pail, sand]
        answer: The bucket is red, and the sand in it has been packed down by hand. Nothing stood in there would wobble at all.
      - nouns: [shoulders, shoulder, padding, hanger]
        answer: The shoulders are a bent coat hanger, padded with rags. The left is set lower than the right. Somebody knew his own slouch.
      - nouns: [tape, adhesive]
        answer: The tape is electrician's black, wound on at chest height. It keeps the round shape of something that has been torn out of it.
  - see: Two boot soles are stuck to the floor, with no boots on them. Every loose staple and filing in the room points their way.
    nouns: [soles, sole, boot, boots, left]
    closer: They face the wall. The left one is twisted outward. He had just begun to look over his shoulder.
    things:
      - nouns: [staple, staples, filings, filing, metal, point, pointing, magnet, magnetic]
        answer: The staples and filings lie in long curves, as they would around a magnet. Flick one aside, and it swings back.
      - nouns: [stuck, rubber, melted, glue, peel, pry]
        answer: The rubber has run and set again, deep in the grain of the floor. You cannot get a fingernail under it.
  - see: A scrapyard receipt clings to the wall, crackling with static. Copper, bare bright, one lot. Fifty eight dollars, paid to one man.
    nouns: [receipt, slip, paper, stamp, stamped, clerk, date]
    closer: It is stamped the next morning. The clerk has docked two dollars for cleaning one end, where something had a grip on it.
    carry: a scrapyard receipt
    things:
      - nouns: [static, crackle, crackling, clings, cling, electricity, shock, spark]
        answer: The static lifts the hairs on your wrist from a foot away. No pin or paste is holding that paper up.
      - nouns: [copper, bare, bright, lot, grade]
        answer: Bare bright is the top grade of scrap copper, stripped and shining. This lot was one length of heavy cable, sawn at the end.
      - nouns: [dollars, money, paid, price, fifty, man, seller, signature]
        answer: The fifty eight dollars went in cash to Russ Teague. Where the form asks who else has a share, he has ruled a line.
      - nouns: [scrapyard, yard, address]
        answer: The scrapyard's name is printed across the top, with its hours. It opened at seven, and this is sale number one.

lines:
  reads:
    betrayal:
      - A strip from a photo booth lies underfoot. Two grown men, pulling faces. In the last frame, the tall one is only watching the other.
      - A circuit is penciled on the wall, by someone with training. It has a source, a switch and a load. The load is labeled Dale.
    cruelty:
      - Three cigarette ends lie in a row by the doorway. One second would have been enough. Somebody left it on for three cigarettes.
      - A plastic water jug lies empty on its side. The floor was wetted beforehand, in one neat patch, just where a man would stand.
    madness:
      - The thing is, the thing is. The words are sawn into the pipes, at every inch, as far along as you can see.
      - Hundreds of hacksaw blades are laid out on the floor in rows. Every one has been used until it has no teeth.
    revenge:
      - Tally marks cover one wall, prison fashion, four years of them. They were all made in one night. The last is a lightning bolt.
      - A page of lined paper lies here, in block capitals. I remember now. I remember somebody lifting me. I remember whose aftershave.
    sorrow:
      - A welcome home banner has been used to bundle wire. It was painted by hand. Whoever made it ran out of room for the name.
      - A woman's flyer curls on the floor. Have you seen Dale? For information, it says, call Tina, or call his best friend Russ.
    threat:
      - The hair on your arms lifts, all in one direction. A blue spark jumps from the wall to your knuckle. Then another, from closer.
      - A fresh yellow tag is wired to your sleeve. You did not feel it go on. It says {name}, and under that, still live.

  appears: A short man stands facing the wall, hacksaw in hand, cable over his shoulder. A flashlight and a pager dangle from him. His whole body is humming.
  returns:
    - A low hum starts in your back teeth. The man with the hacksaw is here, up on his toes, with his face to the wall.
    - Cable slides past your foot, a yard at a time. At the end of it, the man with the hacksaw is walking in backward.
    - A pager buzzes, very near. The man with the hacksaw stands just inside the doorway. You have walked right past him.
    - The air turns sharp, the way it does before thunder. A blue spark shows you a flannel back, and a hacksaw. He is here.
    - You hear sawing, and a man's voice running on under it. Both stop. He is across the room, with his shoulders up.
    - Dust rises off the floor and stands on end. Through it comes the man with the hacksaw, heels first, in short jerks.
  business:
    - He saws at nothing, chest high, chatting to the wall. <ghost>Remember that truck you had? That was a good truck, Russ.</ghost>
    - He strips a yard of cable with his teeth. Blue light shows through his cheeks. He spits, and starts on the next yard.
    - The pager rattles on his belt. He waits it out, with his head down. It stops. It starts again.
    - He is dividing scraps of copper into two piles. He looks at them a while, then pushes most of his onto the other.
    - He tells a joke to the wall, and leaves a gap for the laugh. <ghost>You are quiet tonight, buddy.</ghost>
    - He hooks his arms under something heavy and drags it two feet to the left. He arranges its hands on a steering wheel.
    - He thumps the flashlight on his thigh until it brightens. Then he tests the cable against his lip. His head snaps back.
  feature:
    body:
      - Every muscle he has is pulling at once. His back is bent like a bow. You can hear the tendons creak from here.
      - His outline will not come sharp. He is shaking, sixty times a second, and the buttons have sawn through their own threads.
    eyes:
      say:
        - His head jerks around. His eyes have cooked white and firm. They squeak a little when they move.
        - You catch one eye, over his shoulder. It is simmering. A small bubble climbs behind the pupil and stays at the top.
      tags: [gore]
      instead: His head jerks around. Deep in each eye a thin orange wire is glowing. It brightens when he is about to speak.
    face:
      - You get his face for a moment, over one shoulder. The current has hauled it into an enormous grin. The rest of it is pleading.
      - His cheeks jump and crawl, each muscle on its own. His jaw has clamped so hard that the teeth have sunk level with the gums.
    hands:
      - His right hand has squeezed its own print into the steel of the saw. The left keeps snapping shut on air.
      - His fingernails are plated with copper, bright as new pennies. Small sparks walk from one to the next, looking for a way down.
    smell:
      say:
        - He smells of scorched flannel and drugstore aftershave. Under that is roast pork. Your mouth waters before you understand.
        - Burnt hair comes first, then melted nylon. A thread of sweet smoke leaks from his collar each time he swallows.
      tags: [fire]
      instead: He smells of thunderstorms and drugstore aftershave. It coats your tongue, and tastes like the end of a battery.
    voice:
      - His teeth cannot part. The voice comes out of the pipes instead, all around you, buzzing. <ghost>Can you hear me back there?</ghost>
      - Every word comes out on the same low note, the note of a substation. Between words, the note goes on.
  human:
    eyes:
      - His eyes keep sliding toward his shoulder and flinching back. He has not looked anybody in the face for four years.
      - He blinks hard and looks up at the ceiling, the way men do in parked cars, when they do not want it to spill.
    fear:
      - He wipes his free palm down his jeans, again and again. <ghost>You are going to hate me in a minute.</ghost>
      - The back of his neck has flushed to the ears. He takes a run at some word, and asks about the hockey instead.
    sorrow:
      - He rests his forehead on the wall. <ghost>Your mom died while you were in there. She left me her good chair.</ghost>
      - The hum sinks until you can barely hear it. <ghost>That man on the road had groceries. I still see the oranges.</ghost>
    movements:
      - He shakes two sticks of gum from a pack, and sets one aside on his knee for somebody else.
      - He stretches to reach something, and gives a small hop. All his life, he has had a tall friend for that.
    anger:
      - He kicks the wall, twice, with the side of his foot. <ghost>Ten more seconds, Russ. You waited four whole years.</ghost>
      - He raps his own skull with his knuckles, hard. <ghost>Two hundred Sundays, you coward, and you talked about hockey.</ghost>
    voice:
      - The buzz drops out, and there is a light, hoarse, likable voice underneath. <ghost>We should get eggs after this. It is on me.</ghost>
      - He sings a scrap of something off a truck radio. He takes only the high part, and leaves room for the low.
  acts:
    look:
      - His body stays facing the wall. His head comes around in notches, one click at a time, until it has you.
      - He tilts the saw blade until it shows him the room behind. In that thin strip of steel, one eye is on you.
    reach:
      - His free arm bends backward toward you, the wrong way for an elbow. A foot from your face, the fingertips begin to crackle.
      - He gropes behind him at the height of your belt. Your zipper, your eyelets and your keys all start to sing.
    speak:
      - He speaks to the wall, but it is meant for you. <ghost>People think it throws you clear. It makes you hang on.</ghost>
      - The words buzz up through your boots. <ghost>I was awake for all of it. I could hear him flick his lighter.</ghost>
    still:
      - He stops shaking. The hum cuts out. Far off in the building, someone is getting a grip on a large switch.
      - The saw halts in the middle of a stroke. He stays so, one ear turned your way, listening to you swallow.
    touch:
      - One knuckle brushes your wrist. Your own fist flies up and hits you in the mouth. It will not open for some time.
      - He pats your shoulder, like a pal. With each pat, your heart misses, and has to find its place.
    corner:
      - He backs toward you, paying out bare cable on both sides. It spits where it meets the damp. Your dry patch is shrinking.
      - He lays a hand on the pipes. They begin to hum to your left, then your right, then across the top of the doorway.
    call:
      - His pager buzzes. He tips it up and reads it, slowly. <ghost>It says here that {name} is right behind me.</ghost>
      - Every pipe in the room says it together, through clenched teeth. <ghost>Do not wander off, {name}. I am getting to the point.</ghost>
    show:
      say:
        - He lifts one foot to show you where it came out. The hole is charred, and goes a long way up. Something in there still glows.
        - He pulls up his shirt for you. A black track runs from armpit to hip, split open. His belt buckle has melted into it.
      tags: [gore, fire]
      instead: He hands something back for you to see. It is the change from his pocket, with his house key, all one lump.
    follow:
      - He comes after you backward, heel first, matching your steps. When you stop, he takes one more.
      - You move, and his cable moves. It noses along the floor in your footprints, and he is reeled along after it.
  unaware:
    say:
      - Close beside you, he clears his throat. <ghost>So the thing is, Russ.</ghost> A switch slams somewhere. He goes up on his toes, and his hair catches fire.
      - A step away, his back arches until something in it snaps. He stays standing. Smoke runs out of both cuffs and spreads across your boots.
      - He is near enough to warm your cheek. Small flames stand along his collar. He is trying to pull his right arm off with his left.
    tags: [fire]
    instead: Close beside you, he clears his throat. <ghost>So the thing is, Russ.</ghost> A switch slams somewhere. He goes up on his toes, and stays there, rattling.
  could:
    - His elbow grazes a steel pipe. There is a bang you feel in your stomach. A foot of the pipe is no longer there.
    - He steps in a puddle. Ten feet away, at the other edge, a dropped wrench leaps up and welds itself to the pipes.
    - He picks up a leather work glove. It fills out, and clenches, and goes on clenching until all five seams burst.
  opening:
    - The saw blade snaps. He crouches and fumbles a new one out of his sock, swearing softly at the wing nut.
    - The pager goes off. He cups it close to his face and reads the same seven numbers, over and over.
    - His cable has snagged on something beyond the wall. He braces one foot and hauls, with all his attention.
    - The flashlight browns out. He shakes the batteries into his palm, and rolls them against his leg to warm them.
    - He has started a long story about a fishing trip. He keeps going back to get the year right.
    - The current drops. He sags against the wall with his mouth hanging open, getting what rest he can.
    - He spots a green gleam of old copper, low in the wall. He kneels and starts picking away the mortar.
  worsens:
    - The hum climbs a note. Your fingers curl in toward your palms, and you have to straighten them against your leg.
    - Water is spreading from under his feet, thin and even. It has found the slope of the floor. You are downhill.
    - Far away, a heavy switch slams shut. Then a nearer one. Then one nearer still. He has begun to whimper.
    - Old wires are pushing out of the walls, a few inches each, with bare ends. They all bend toward the wettest thing here, which is you.
    - He has stopped chatting. He is wrapping the cable around his free hand, leaving a good length loose to swing.
  notices:
    - His story trails off, and the saw with it. <ghost>Somebody just shifted their feet.</ghost> He starts walking backward, straight at you.
    - A spark cracks from your fingertip to the wall. Across the room, he grunts, and rubs the same finger.
    - The flashlight swings on its tape, crosses your legs, and moves on. He catches it. He brings it back.
    - His hum has picked up a beat, quick and uneven. It is your pulse. He cocks his head to it.
    - He sniffs, twice, and lowers the saw. <ghost>That is not spearmint. Who have I got back there?</ghost>
    - The slack goes out of the cable. You are standing on it. He gives two little tugs, and feels your weight.
  mistakes:
    - His shoulders drop with relief. <ghost>There you are, Russ. You tested this one, right? Tell me again that you tested it.</ghost>
    - He hides the saw behind his leg. <ghost>Tina, you should be asleep. I know what I promised. I am working up to it.</ghost>
    - He spreads his feet and puts one hand on the wall. <ghost>I was home all night, officer. Is my friend all right?</ghost>
    - He shrinks from you. <ghost>Mister, you were walking on the dark side. I never saw you. I picked up your oranges.</ghost>
  curious:
    - He backs up to you until your hair lifts toward him. <ghost>Who told you about this place? Did he say it was safe?</ghost>
    - He taps the floor near your foot with the saw. <ghost>Those are rubber soles, I bet. I had rubber soles.</ghost>
    - He sidles closer, with his face averted. <ghost>You came down here all alone? Who would know if you did not come up?</ghost>
    - He passes the cable end slowly by you, up one side and down the other, listening to how the hum changes.
  enraged:
    - The hum leaps to a howl. <ghost>I know what tiptoe sounds like. I have had a long time to learn.</ghost>
    - He hurls himself around, and the grin is inches from your face. <ghost>I was not finished talking.</ghost>
    - He lashes the cable on the floor, and the room goes white. <ghost>It is dead, he told me. Come and feel how dead.</ghost>
    - His teeth crack, one after another, from the back to the front. <ghost>Nobody walks out of here in their socks.</ghost>
  vents:
    - He lunges past you and seizes a broom. <ghost>Say something to me, Russ.</ghost> He shakes it until the handle bursts into splinters.
    - He rams the cable into the wall beside your head. All through the building, bulbs that have been dark for years explode.
    - He falls on an empty work boot and saws it in half. Then he saws the halves. It takes him no time at all.
  casts:
    - He nods toward the doorway. <ghost>You be Russ this time. Slip your boots off. The switch is ninety steps from here.</ghost>
    - He pats the floor on his right. <ghost>You are passed out in the truck. Stay limp while I slide you over.</ghost>
    - He drops a yellow tag at your feet. <ghost>You are the electrician. Tell me it is dead, and smile when you do.</ghost>
    - He sits, and lifts a telephone that is not there. <ghost>It is Sunday, and you are behind the glass. Thank me for coming.</ghost>
  demands:
    - He points the saw at your feet, without looking. <ghost>Stamp on the floor. I want to hear that you have boots on.</ghost>
    - He kicks a scrap of bare wire across to you. <ghost>Touch that for me. Use the back of your hand.</ghost>
    - The hum sharpens, and he jerks his chin at the floor. <ghost>Get the metal off you. Put it all down there.</ghost>
    - He scrapes a line through a puddle with his heel. <ghost>Step in the wet. I am tired of being the only one.</ghost>
  examines:
    - He holds one finger just off your skin and runs it up your arm. Each muscle jumps in turn. He is tracing your wiring.
    - He lays the flat of the saw against your breastbone and puts his ear to the handle. Your heart skips. He makes it skip again.
    - He feels behind him for your bootlaces, and follows them up to the knots. He checks that both are tied.
  releases:
    - He lifts the cable so that you can pass under. <ghost>At least I will hear you leave. Make some noise about it.</ghost>
    - The hum sinks back into the floor. <ghost>You never did four years for anybody. Get out of here.</ghost>
    - He tucks his free hand into his back pocket, hard, and keeps it there. <ghost>Stay on the dry part, and hurry.</ghost>
    - He shuffles back to his wall and sets the saw in its groove. <ghost>Forget it, it was nothing important.</ghost>
  assault:
    - His hand closes on your wrist, and your hand closes on his. Your spine bows. <ghost>I cannot let go either.</ghost>
    - The cable drops across your shoulders. Your jaw slams shut on your tongue. You are up on your toes, and still rising.
    - He throws his arms around you, like a friend at a prison gate. Every muscle you own pulls against every other.
    - The water reaches your boots. The floor hits the back of your head. Your heels are drumming, and he is kneeling down to take hold.
  abandons:
    - Somewhere a fuse blows, and you drop. He nudges you with his heel. <ghost>I was never here, okay?</ghost> The cable drags away.
    - He takes you under the arms and slides you two feet to the left. He arranges your hands. Then he walks home.
  murder:
    say: He folds your fingers around the cable, and they do the rest. You cannot fall. You cannot faint. You smell your own hair burning, and then your sleeves. He settles his back against yours, comfortably, while your heart shivers and quits. <ghost>Now you are not going anywhere.</ghost>
    tags: [fire]
    instead: He folds your fingers around the cable, and they do the rest. You cannot fall. You cannot faint. The hum fills your teeth, and then your skull. He settles his back against yours, comfortably, while your heart shivers and quits. <ghost>Now you are not going anywhere.</ghost>
  at_rest: Your arm aches. The light wavers. You stay. <ghost>The thing is, I was driving. It was me, Russ. You never hurt anybody.</ghost> The hum stops. His heels come down. He turns and looks you full in the face. Then there is only the wall, and the batteries give out.
  stays: Along Platt Street, the streetlights dip, as they do every eleven minutes. Far below, a man clears his throat, and starts again with the truck.
  about:
    name: He gives it a little too fast. <ghost>I am Dale Novotny. Dale is fine.</ghost>
    answered: The saw slows while he listens. <ghost>Keep talking. I like to know that there is somebody back there.</ghost>
    hear-me: He cocks his head, still humming. <ghost>I hear you fine. I thought for a second you were somebody else.</ghost>
    for-me: He shakes his head, in jerks. <ghost>No, this is meant for Russ. You just happen to be standing there.</ghost>
    calm: His shoulders come down an inch. <ghost>That is good to know. People have told me I was safe before.</ghost>
    pity: He hums a little higher. <ghost>Do not be sorry for me. You have not heard the whole thing.</ghost>
    why-so: He does not stop. <ghost>I have to keep my hands busy. I am working up to something.</ghost>
    others: He jerks his head backward. <ghost>It is just me and Russ. He is right behind me. Is he not?</ghost>
    dead: Blue light shows in his mouth. <ghost>I guess I must be dead. It came at a bad moment.</ghost>
    mood: He sounds cheerful, and is sweating with it. He is a man working up to something.
    sees: He will not meet your eye for long. But he has started leaving gaps, for you to answer in.

clues:
  - learn: The current takes him, and he waits it out without a cry. <ghost>I had that coming. I do not grudge him the switch.</ghost> He shifts the saw easily to his other hand, and back. <ghost>But I was in the middle of saying something.</ghost>
    known: Dale had let his best friend go to prison in his place, and he died in the middle of owning up.
  - learn: He silences the pager without a glance. <ghost>Tina already knows all of it. I could never say it to his face. But he always stood right behind me while I cut, so I could see.</ghost> He checks the wall ahead of him. It is dark.
    known: He could only say it with his back turned, while Russ stood behind him and lit the work.
  - learn: He spreads his fingers on the wall. <ghost>It always wobbled a little, from his breathing. That night it was so nice and steady. I talked for eleven minutes, and I thought, he is really listening.</ghost> He picks a broom straw out of some black tape.
    known: Russ had taped the flashlight to a broom and crept away to the switch, and never heard a word.
  - learn: He props the flashlight on the floor behind him, and faces the wall. <ghost>The thing is, Russ.</ghost> He watches the bright circle. It does not tremble at all. His mouth closes. He picks the flashlight up, and for a moment it points over his shoulder, handle first.
    known: Ever since, he had waited for a light that trembled, so as to know that someone would hear the end.

orders:
  - after: Stamp on the floor
    obey: [I stamp my foot, I stomp my boots hard so he can hear, I give the floor a good stamp, stomp stomp, I'm stamping]
    refuse: [I keep my feet still, I'm not stamping, I don't make a sound]
  - after: Touch that for me
    obey: [I touch the wire with the back of my hand, I tap the wire, I brush my knuckles against it,
      I reach out and touch it, I'm touching that wire]
    refuse: [I'm not touching that wire, I kick the wire back, touch it yourself]
  - after: Get the metal off you
    obey: [I take off my metal things and put them down, I drop my keys and watch on the floor,
      I undo my belt and empty my pockets]
    refuse: [I keep my things on, I'm not taking anything off, I hang on to my keys]
  - after: Step in the wet
    obey: [I step into the puddle, I put my foot in the water, I stand in the wet with him, I'm stepping in that puddle]
    refuse: [I stay on the dry floor, I'm not stepping in that puddle, I back away from the water]
  - after: Slip your boots off
    obey: [I slip my boots off, I take off my shoes and walk to the switch, "okay, I'm Russ", I'm Russ,
      I go near the switch]
    refuse: [I keep my boots on, I'm not Russ, I won't go near the switch]
  - after: Stay limp while I slide you over
    obey: [I go limp, I lie down and pretend to be passed out, I let him drag me]
    refuse: [I stay on my feet, I won't let him drag me, I'm wide awake]
  - after: Tell me it is dead
    obey: ["I tell him that it is dead, and smile", "it's dead, go ahead and cut", I pick up the tag and grin, I lie to him]
    refuse: [I tell him it's live, I won't lie to him, don't cut it]
  - after: Thank me for coming
    obey: [thanks for coming, I pick up the phone and thank him, good of you to visit, I thank him]
    refuse: [I won't thank him, I hang up, I don't pick up the phone]

questions:
  - after: "Who have I got back there?"
    means: [it's only me, my name is Sam, just a caver, a friend]
    answer: He tries the sound of you against his memory. <ghost>I do not know that voice. Well, you are behind me now. That is a job.</ghost>
  - after: "You tested this one, right?"
    means: ["yes, I tested it", "it's dead, it's safe", "no, it's live, don't cut it", I'm not Russ]
    answer: The saw rests for one stroke. <ghost>You always were a kidder, Russ. I will know in a minute, either way.</ghost>
  - after: "Is my friend all right?"
    means: [your friend is fine, he's all right, "no, he's hurt", I'm not a cop]
    answer: He swallows. <ghost>He had been drinking, officer. He will not remember a thing. You can write that down.</ghost>
  - after: "Did he say it was safe?"
    means: [nobody told me, I found it myself, a friend told me about it, I read about it online]
    answer: He nods at the wall. <ghost>Mine said it was safe. It is always somebody you would believe.</ghost>
  - after: "Who would know if you did not come up?"
    means: [nobody would know, my mom knows I'm here, my friends are waiting outside, "yes, I'm alone"]
    answer: He thinks that over. <ghost>One person knew where I was. It turns out that one is the wrong number.</ghost>
  - after: "I was never here, okay?"
    means: ["okay, you were never here", I won't tell anyone]
    answer: From some way off, he lets out a breath. <ghost>That is how it was, then.</ghost>
  - after: "Is somebody really there?"
    means: ["yes, I'm here", I'm right behind you, I've got the light, I'm not going anywhere]
    answer: His shoulders come down an inch. <ghost>Then stay put. I have something to say, and it takes me a while.</ghost>

remedies:
  cut-power:
    label: cut the power
    say:
      - "(cut|kill|shut off|switch off) the (power|current|electricity)"
      - "(unplug|disconnect|ground|pull|cut) (the|his) (cable|wire)"
      - "(pull|throw|open) the switch"
    means: [I turn the electricity off, I flip the breaker, I shut the mains down, I pull the plug, I make the cable safe,
      I find the switch and kill it, the power one, I stop the current]
    acted: {nouns: [power, cable, current, switch], shown_by: [cut, kill, pull, unplug, disconnect, turn, shut], unlike: [I touch the cable]}
    attempt: You kick the cable until it tears out of the wall. It has been dead for years. He hums on. <ghost>Leave it, I earned it.</ghost>
  hold-flashlight:
    label: hold the flashlight
    say:
      - "(hold|take|aim|shine) (the|his) (flashlight|torch) [for him] [and stay|and wait|and listen]"
      - "hold (the|his) light [for him] [and stay|and wait|and listen]"
      - "(stand|stay|wait) behind him [with the flashlight|with the light] [and listen]"
    means: [I hold the torch steady for him, I shine a light on his work, I stand behind him with the light,
      I keep him company and hold the lamp, I light the wall for him, I'll be his lookout, the flashlight one,
      I pick up the torch and stay with him]
    right: true
    acted: {nouns: [flashlight, torch, light], shown_by: [hold, holding, shine, aim, steady, take], unlike: [I shine my light on the ceiling, I shine my light in his face, I take out my own flashlight, I shine my flashlight around the room, I shine my flashlight at him]}
    attempt: You take the flashlight and stand at his shoulder, close enough to die. On the wall, the circle shakes. He watches it shake. <ghost>Is somebody really there?</ghost>
  answer-pager:
    label: answer his pager
    say:
      - "(answer|read|check|take) (the|his) (pager|beeper|page|message)"
      - "(call|phone|answer) (tina|his girlfriend) [back]"
    means: [I reply to his message, I check his beeper, I ring back whoever is paging him,
      I stop the pager buzzing by answering it, I read the page out to him, I call Tina for him, the pager one]
    acted: {nouns: [pager], shown_by: [answer, call, reply, return]}
    attempt: You tip up the pager and read out the number. He slaps it flat. <ghost>She only wants to ask if I did it yet.</ghost>
  pry-saw:
    label: pry his saw loose
    say:
      - "(pry|pull|knock|work) (the|his) (saw|hacksaw) (loose|free|away|out of his hand)"
      - "(take|remove|free) [away] (the|his) (saw|hacksaw)"
      - "(open|pry open|free) his (hand|fingers|fist)"
    means: [I get the saw out of his grip, I prise his fingers off the hacksaw, I wrench the saw free,
      I take the tool away from him, I pull the blade out of the cable, I loosen his hand, the saw one]
    acted: {nouns: [saw, hacksaw], shown_by: [pry, prise, wrench, pull, grab, take, snatch]}
    attempt: You wrench at the saw, and he simply lets you have it. Then he snatches it back. <ghost>I talk better with my hands busy.</ghost>

facts:
  - nouns: [wearing, clothes, shirt, flannel, jeans, belt, collar, cuffs, buttons]
    answer: A quilted flannel shirt, and jeans with the cuffs turned up. The cloth stands a little away from him, stiff with static.
    about:
      writing: He wears no name. There is a paler patch on his shirt, where a company badge came off.
  - nouns: [age, old, young]
    answer: Thirty three. He has the stomach trouble and the bitten lips of a man who has not slept well since twenty eight.
  - nouns: [hair, head, neck]
    answer: Sandy, short in front and long behind. Every strand is standing straight out, and they sway together when he talks.
  - nouns: [face, eyes, mouth, teeth, expression, jaw]
    answer: He keeps it turned away when he can. A round, agreeable face with a thin mustache, dragged back at the corners. The eyes are clouded.
  - nouns: [feet, foot, shoes, boots, heels, toes, legs]
    answer: Work boots with no soles left. He goes on his toes, in gray socks. His calves will not let the heels down.
  - nouns: [height, tall, short, size, big, build]
    answer: Five foot four, and thick in the arms. In a truck, he would need the seat all the way forward.
  - nouns: [wounds, wound, hurt, injuries, injured, blood, body]
    answer: It went in at the right palm and left by the feet. There is no blood. He keeps the worst of it under his clothes.
  - nouns: [carrying, carry, carries, holding, hands, hand, fingers]
    answer: A hacksaw, never far from his right fist, and a length of cable. He has a pager too, and a flashlight on a loop of black tape.
  - nouns: [job, work, copper, scrap, wire, wires]
    answer: He drove a forklift here until the closing. Since then he has sold the place by the pound. Clean copper pays best. The yards call it bare bright.
  - nouns: [solid, transparent, through, real, ghost]
    answer: Solid, and giving off heat. Only his edges are blurred, by the shaking. When the current peaks, you can count his ribs through the shirt.
  - nouns: [saw, hacksaw, blade, blades]
    answer: A cheap hacksaw with a bare steel handle. There is a bite missing from the blade, with a bead of copper at each side.
  - nouns: [cable, power, current, electricity, sparks, shoulder, insulation]
    answer: Thick as a wrist, and sawn halfway through. It trails off into the nearest wall, whichever wall that is. It hums on one low note.
  - nouns: [flashlight, torch, batteries, tape, beam]
    answer: A long red flashlight, going yellow. The name Teague is scratched on the barrel. It is wound about with far more tape than it needs.
    about:
      works: It works when he thumps it, and goes yellow again.
  - nouns: [pager, beeper, number, message, tina]
    answer: A clear purple pager. It has shown the same home number since a quarter past two that morning. Tina was waiting up.
    about:
      writing: It shows one home number, over and over. It is Tina's.
  - nouns: [switch, fuse, tag, bulbs]
    answer: The switch is somewhere else, ninety steps off. You only ever hear it. The yellow tags say tested dead, in an electrician's square capitals.
  - nouns: [broom, straw, jacket, denim]
    answer: An ordinary factory broom, about as tall as a tall man's shoulder. It once wore a denim jacket. He will not stand with his back to it.
  - nouns: [gum, spearmint, aftershave, pocket, pockets, change, key]
    answer: His change and his house key have run into one lump. He wears too much aftershave. The spearmint gum is a brand he buys for Russ.
  - nouns: [puddle, water, wrench, glove, jug]
    answer: The floor is always wet where he stands. Anything left lying near him, steel or leather, ticks and twitches long after he has gone by.
  - nouns: [truck, oranges, groceries, road, telephone]
    answer: None of that is down here. But when he talks about River Road, there is a faint smell of oranges, and his right foot stamps for a brake.
  - nouns: [hum, humming, buzz, buzzing, noise, vibration, shaking]
    answer: The hum comes from inside his chest, one low note with no breaths in it. You get it through your feet before your ears.
  - nouns: [wall, groove]
    answer: The wall where he works has one shallow groove in it, chest high. He likes his nose about a foot from it.
  - nouns: [piles, pile, heaps, share, dividing]
    answer: The two piles are curls and stubs of stripped copper. His own would hardly fill a cup. He keeps finding reasons to make it smaller.
  - nouns: [cheeks, cheek, blue, glow, lip, lips, spit]
    answer: The blue light is in his mouth, jumping between the fillings. His lower lip has a shiny dent, just the width of a wire.
  - nouns: [joke, laugh, gap, story, chatting]
    answer: The joke is an old one, about a priest and a bass boat. The gap he leaves is exactly as long as one particular laugh.
  - nouns: [russ, buddy, friend, teague]
    answer: Russ is who he is talking to, a tall friend from shop class. He aims it all just behind himself, where nobody is.
  - nouns: [heavy, dragging, drags, drag, steering, wheel, arranging]
    answer: The heavy thing is unseen, long and limp, with a head that he is careful of. He sets its hands at ten and two.

replies:
  who:
    - He answers without meeting your eye, and a little too fast. <ghost>I am Dale Novotny. Ask anybody, I am a good friend.</ghost>
    - The hum drops a little while he thinks. <ghost>I am the guy who was not even there.</ghost>
  want:
    - He scuffs at the floor with one toe. <ghost>I want ten more seconds. I had it all lined up.</ghost>
    - The hum wavers, and comes back. <ghost>I want to get to the end of a story, for once.</ghost>
  happened:
    - He shrugs, and sparks run off his shoulders. <ghost>Russ said it was dead. It was, when he said it.</ghost>
    - He works his jaw back and forth a few times. <ghost>Which night do you mean? There was his, and there was mine.</ghost>
  other:
    - Your words come back out of the pipes, chopped and buzzing. He nods along. <ghost>Sure, but let me get through this first.</ghost>
    - He laughs, through his teeth, a little too long. <ghost>That reminds me of this truck we had.</ghost>
  job:
    - He nods at the trailing cable. <ghost>I drove a forklift here, until they closed. Now I am in copper, nights.</ghost>
  when:
    - He counts back, through his teeth. <ghost>It is November of ninety eight. We were only going to be an hour.</ghost>
  stay:
    - His toes grind against the floor. <ghost>I cannot go home yet. I walked home early once, and I have not slept right since.</ghost>
  offer:
    - He shrugs you off, with a crackle. <ghost>Nice of you, but I can manage. People have done too much for me already.</ghost>
  health:
    - His jaw locks, and he waits for it to loosen. <ghost>It hurts pretty much all over. I am not putting in a complaint.</ghost>
  danger:
    - A spark crawls across his knuckles. <ghost>I never mean to hurt anybody, whoever you are. That has not helped them much so far.</ghost>
  yours:
    - He tilts his head, and hardly looks. <ghost>If it is down here, I figure it is half mine. We split everything.</ghost>
  request:
    - His shoulders lock a little tighter. <ghost>Not right now, buddy. If I do one thing different, I will lose my place.</ghost>

subjects:
  - nouns: [saw, hacksaw, sawing, cutting, cut]
    answer: The blade buzzes along with him. <ghost>It is only a hacksaw. One more cable, and we can all go home.</ghost>
  - nouns: [cable, cables, copper, wire, wires, piles, pile, share, half, stealing, scrap, stripping]
    answer: The cable gives a guilty twitch. <ghost>It is copper, and nobody was using it. Russ and I go halves. I like him to have the big half.</ghost>
  - nouns: [flashlight, torch]
    answer: The flashlight flickers, and he winces. <ghost>That is not mine, it is Russ's. I do not know how I come to have it.</ghost>
  - nouns: [pager, beeper, paging, tina, calling]
    answer: The pager buzzes, and he lets it. <ghost>That is Tina, wondering where I am. I will call her when I am done here.</ghost>
  - nouns: [russ, buddy, friend, talking, chatting, joke]
    answer: He laughs, a little late. <ghost>I am talking to Russ. Best friend I ever had. He is just quiet tonight.</ghost>
  - nouns: [wall, facing, face]
    answer: His eyes slide off along the wall. <ghost>I talk better with my back turned. It is nothing personal.</ghost>
  - nouns: [hum, humming, buzzing, shaking, volts, shock, shocked, electrocuted, electricity, current, live, teeth, mouth]
    answer: His teeth buzz together. <ghost>That is four hundred and eighty volts. It was supposed to be off.</ghost>
  - nouns: [truck, driving, drive, wheel, dragging, accident, crash]
    answer: His right foot stamps. <ghost>It was Russ's truck. Everybody knows who was driving. It was in the paper.</ghost>

roles:
  russ:
    name: Russ
    after: There you are, Russ
    mistakes:
      - He turns his back on you, gladly. <ghost>You keep wandering off, Russ. Where was I? I had got as far as the truck.</ghost>
      - The saw stops. <ghost>That is twice I looked around and you were gone, Russ. I am starting to think things.</ghost>
    releases: He waves you off without turning. <ghost>Go get your coffee, Russ. It will keep. It has kept four years.</ghost>
  tina:
    name: Tina
    after: Tina, you should be asleep
    mistakes:
      - He claps a hand over the pager. <ghost>You did not have to follow me, Tina. I said tonight, and it is still tonight.</ghost>
      - He holds his arms well out from his sides. <ghost>Do not hug me, Tina. I mean it this time. Look what it does to the dust.</ghost>
    releases: He points the saw at the dry side of the floor. <ghost>Wait in the truck, Tina. Not behind the wheel.</ghost>
  officer:
    name: the officer
    after: I was home all night, officer
    mistakes:
      - He has his wrists together, ready. <ghost>I knew you would be back, officer. It was the seat, wasn't it? Too far forward for Russ.</ghost>
      - He breathes at you, and it smells of pennies. <ghost>Go ahead and test me, officer. You never did, that night.</ghost>
    releases: He takes his hand off the wall, almost disappointed. <ghost>No more questions, officer. That is what you said last time.</ghost>
  walker:
    name: the man from River Road
    after: you were walking on the dark side
    mistakes:
      - He edges along the wall from you. <ghost>You keep stepping out in front of me, mister. Every room, there you are.</ghost>
      - He fumbles in his jacket, and holds out something black and round. <ghost>This one rolled under the seat, mister. I kept it for you.</ghost>
    releases: He stands on a brake that is not there, with both feet. <ghost>Go on across, mister. I see you. This time I see you.</ghost>

deductions:
  - clue: 1
    nouns: [dale, he, you]
    shown_by: [driving, driver, drove, wheel]
    means: [Dale was the one driving, "you were the driver, weren't you?", "you were driving that night, not Russ", he was the driver and let his friend go to prison,
      he put Russ behind the wheel]
    unlike: [Russ was the one driving, Tina was driving the truck, he was not driving, he is driving me mad]
    confirm: The hum drops so low that you feel it in your shins. <ghost>Do not say it for me. It does not count if somebody says it for me.</ghost>
  - clue: 3
    nouns: [russ, friend, partner, buddy, teague]
    shown_by: [switch, power, current, killed, murdered, electrocuted, broom, sneaked, snuck, crept, heard]
    means: [Russ threw the switch, his friend turned the power on and killed him, Russ taped the flashlight to a broom and crept away,
      Russ never heard the confession, "Russ murdered you", "you were talking to a broom, Russ had gone"]
    unlike: [Tina threw the switch, Dale killed Russ, the power came on by accident, Russ did not kill him, Russ heard every word]
    confirm: A broom straw drops from the tape, and curls, and smokes. <ghost>In his socks. Ninety steps. And me going on and on.</ghost>
  - clue: 4
    nouns: [he, you, dale]
    shown_by: [confess, confession, listen, finish, hear, admit]
    means: [he needs somebody to hear his confession, he wants to finish what he was saying, "you were trying to confess",
      he died in the middle of confessing,
      he needs someone to stand behind him with the light and listen]
    unlike: [he wants Russ to confess, he needs to finish cutting the cable, he wants to hear from Tina, he cannot hear me]
    confirm: He goes very still, facing the wall. <ghost>It is only one more sentence. I just have to know that there is somebody on the other end of the light.</ghost>

storylets:
  unconfirmed.ghost: The saw keeps its stroke. <ghost>That is a good story. I would have liked it to be that.</ghost>
  confirmed.room:
    - Every dead bulb in the ceiling glows orange, for as long as it takes to nod.
    - The hum in the walls cuts out. In the quiet, a long way off, a man says yes.
  crisis:
    plea:
      - He is crying, and the tears spit. <ghost>I would, I swear I would. The hand does not open. It is not up to the hand.</ghost>
      - His teeth buzz. <ghost>It is not me you want to ask. It is whoever is at the switch.</ghost>
    defiance: He grins, because he cannot do otherwise. <ghost>Go on, call me that. Russ never would. Four years of Sundays, he thanked me.</ghost>
    comfort: The hum wavers. <ghost>Do not be nice. People were nice the whole time. That is how it got this far.</ghost>
    other:
      - He talks straight over you. <ghost>No, let me finish. Everybody always has something to say first.</ghost>
      - Your voice comes out chopped into sixty pieces a second. <ghost>See, that is what I am up against.</ghost>
    struggle: Every muscle that you ask for is already busy. <ghost>Pulling only makes it grip.</ghost>
  again:
    unseen: {when: last is unseen, say: "He keeps glancing at the floor behind him. <ghost>Somebody went by on tiptoe. I know that sound. Do not think I don't.</ghost>"}
    seen: {when: last is seen, say: "He is in the middle of a sentence. <ghost>And then that one left, too. Right when I was getting to it.</ghost>"}
    studied: {when: last is studied, say: "He has got further into his story than before. <ghost>Somebody stayed a whole minute, back there. I nearly came out with it.</ghost>"}
    fled: {when: last is fled, say: "His hand is still closed, on a scorched piece of your sleeve. <ghost>It got loose. I did not know that you could get loose.</ghost>"}
    felled: {when: last is felled, say: "He is rehearsing something. <ghost>No, officer, I never saw that one on the floor, either.</ghost>"}
    later: {when: often, say: "The hum is a full note higher than when you first heard it. Your fillings have started to pick it up."}
  recall:
    ghost:
      missed: His pager buzzes, and he reads it out. <ghost>It says who would miss you. {Missed}. Do not let it ring as long as I have.</ghost>
      brush: He talks to the wall. <ghost>I heard yours. {Brush}. See, you just came right out with it. How do you do that?</ghost>
      model: The saw slows. <ghost>{Model}. That is a good thing to aim at. Russ used to say me. In front of people.</ghost>
      friend: He speaks over his shoulder. <ghost>You and this new friend. {Friend}. Anything you have to tell, tell it early.</ghost>
      children: He thumbs the pager. <ghost>They asked you about kids. {Children}. Tina says not until I have told him.</ghost>
      deed: He nods at the wall. <ghost>{Deed}. That is your best one. Mine was visiting a man every Sunday.</ghost>
      undone: The hum softens. <ghost>{Undone}. You are working up to it. I know. I know just how that goes.</ghost>
      kin: He has stopped sawing. <ghost>{Kin}. I heard that. I stayed for the whole sentence, you notice.</ghost>
      kept: A blue spark jumps from him to {kept}. <ghost>You are stripping the place too. They will give you about a dollar for that.</ghost>
      bleeding: He tips his head at the drip of your blood. <ghost>You want to keep that off the floor. It conducts.</ghost>
    peril:
      missed: The pager goes off against your ribs. He reads it out through his teeth. <ghost>{Missed}. They can wait. Mine does.</ghost>
      kept: The current finds {kept}, and you feel the shape of it printed on your skin.
    death.missed: Somewhere under Platt Street, a second pager has started. It shows the same few words all night. {Missed}.
    rest.missed: The pager lies on the floor, and buzzes once. It is not Tina. It is your own answer, about who would miss you. {Missed}.
