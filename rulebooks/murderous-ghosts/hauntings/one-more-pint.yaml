title: One More Pint
truth: |
  March, nineteen fifty four. Lorna Vickery, forty seven, was the works nurse. Her brother Tom died in Korea at an aid
  station that had run out of blood, and she started a blood drive in the basement. She was good at it. The war ended and
  the van stopped calling, and she went on. No man could work without her signature on his fitness card, so they came down
  monthly, then weekly, then whenever she rang. She hid the bottles. Four men died, and she wrote down heart.

  She knew what she was doing and could not leave off. So she made herself a rule: she would ask each man, May I have a
  pint, and the first time that anyone said no she would pack up for good. She told nobody the rule, and she held their
  cards while she asked. They dodged, pleaded and made excuses, but none said it. The fourth to die, Walter Sobel, very
  nearly did. After his funeral six of her regulars buckled her to her own cot, put in her own needle, and went back to
  their shift. They did not attach a bottle.

  She carries a wire rack of bottles, a needle on a rubber hose, a tourniquet and the cards. Her own arm is still open. She
  thinks that her death was fair, and wants neither pardon nor a dressing; more blood only starts the next bottle. She
  needs one person to stand still, look at her and plainly refuse to give. Nothing less counts. She is enraged by excuses,
  flinching, running and balking at small instructions, which all mean that she must go on. She kills by the pint, gently.
ghost: the works nurse
pronouns: [she, her, her]
voice: ghost-one-more-pint

traces:
  - see: A paper cup of orange juice stands on the floor, with one cookie beside it. A yard farther on is another. They go on into the dark.
    nouns: [cookie, cookies, biscuit, biscuits, crumbs, bite]
    closer: The first cookies are mostly eaten. Later ones have a single bite gone. The last few have only been held.
    about:
      touch: The cup is warm, and sticky down one side. The juice hardly moves under its skin.
      leads: The cups go on out of the room, one to every yard, toward the stairs. They stop well short.
      count: You count nineteen cups before the dark takes them, each with its cookie.
      under: Under the cup is a wet ring, and one round spot of red.
      maker: Somebody set them out with care, as a nurse does for people who have given blood.
      age: The juice has a skin on it, but it is warm. The cookies are as soft as if they were put out today.
      writing: Each cup is printed with a red drop, and the words, thank you, donor.
      taste: It is sweet and stale, with iron behind it. For a moment you feel light headed.
      food: There is the orange juice, and the cookies. They smell sweet, and a little like iron.
      blood: Juice and a cookie are what they give you after taking blood. Somebody needed one at every yard.
      why: Juice and a cookie are what they give you after taking blood. Somebody needed one at every yard.
      kind: They are plain sugar cookies and canned orange juice, the kind handed out to blood donors.
      safe: It smells sweet, and a little like iron. Others have had some, and did not get far.
      inside: Each holds canned orange juice, warm, with a skin on top.
      yours: She glances at the nearest cup. <ghost>I put those out, yes. They are for afterward. You have not earned one yet.</ghost>
    things:
      - nouns: [cup, cups, paper, rim]
        answer: The cups are waxed paper, each filled to the same line. The nearest has been gripped so weakly that it is not even dented.
        carry: a paper cup
      - nouns: [juice, orange, drink, taste, sip, smell]
        answer: The juice is canned orange, warm, with a skin on top. It smells sweet, and a little like iron.
      - nouns: [trail, row, line, dark, yard, lead, farther]
        answer: The trail runs on past the reach of your light, a cup to every yard. That is about how far a man could get between rests.
  - see: A small enamel pin winks on the floor, shaped like a red drop. Your next step crunches. There are hundreds.
    nouns: [pin, pins, badge, badges, back, writing, inscription]
    closer: It says, I gave a gallon for our boys. On the back is scratched, Walter Sobel, his third since Christmas.
    carry: a donor's pin
    things:
      - nouns: [enamel, drop, red, shape, winks]
        answer: The red drop is glassy enamel, no bigger than a fingernail. It looks so wet that you check your thumb afterward.
        carry: a donor's pin
      - nouns: [hundreds, crunch, crunches, crunching, step, floor, underfoot, boot]
        answer: The crunch is more of them, lying as thick as gravel. Each one stands for a gallon. Several are now stuck in your sole.
  - see: A poster of a soldier hangs from the wall. He needs yours, it says. A chart beside him has been extended with tape, across the ceiling.
    nouns: [chart, graph, column, goal, red]
    closer: The red column passes the goal, then the end of the war. It carries on eight months more, colored in without once crossing the lines.
    things:
      - nouns: [poster, soldier, picture, face, slogan, words, needs, yours]
        answer: The soldier lies on a stretcher, looking up at an empty bottle. A snapshot of a real young man has been pasted over his face.
      - nouns: [tape, taped, extension, extended, sheets]
        answer: The tape is white surgical tape, cut in equal lengths. It joins sheet to sheet to sheet, as neatly as a dressing.
      - nouns: [ceiling, overhead, above, end, top]
        answer: On the ceiling, the paper runs all the way to the far corner. One more blank sheet is up there, ready.
  - see: A red rubber ball lies in the doorway. It dents, slowly, in four places. It fills out. It dents again, a little less.
    nouns: [ball, rubber, lettering, words, writing, polish]
    closer: It is damp, and worn pale where the fingers go. Lettered on it in nail polish are the words, keep squeezing.
    carry: a rubber ball
    things:
      - nouns: [dents, dent, denting, places, fingers, squeeze, squeezing, moving, grip]
        answer: The four dents are the fingertips of a big hand. Each squeeze is weaker than the last, and the wait between them is longer.
      - nouns: [damp, wet, sweat]
        answer: The damp is cold sweat, the kind that comes just before a faint. Wipe it off, and it beads again.
  - see: Men's belts hang over a pipe, a dozen of them. Each has extra holes, punched with a nail, farther and farther from the tip.
    nouns: [belt, belts, leather, buckle, buckles, tag, tags, dozen]
    closer: They belonged to big men, furnace hands and loaders. Four have been tagged for the widows to collect. Each tag says, heart.
    things:
      - nouns: [holes, hole, punched, extra, tip]
        answer: The extra holes are ragged, and go on for ten inches. Buckled at the last one, a belt would fit a boy of twelve.
      - nouns: [nail]
        answer: The nail hangs on a string beside them, for anyone to use. Its point is polished from the leather.
        carry: a bent nail
      - nouns: [pipe, pipes]
        answer: The pipe is cold, and about shoulder high. The paint has worn off in patches, where men held on until the dizziness passed.
  - see: A buff card is tacked to the wall at eye level. No man may clock in, it says, unless signed fit by the nurse.
    nouns: [card, cards, signature, signatures, signed, fitness, buff]
    closer: Lorna Vickery has signed it monthly, then weekly, then daily. The man signed too. By March, nineteen fifty four, he could only manage a line.
    carry: a fitness card
    things:
      - nouns: [rule, notice, words, printing, clock, fit]
        answer: The rule is printed in heavy type, over the manager's name. Smaller print adds that a day without clocking in is a day without pay.
      - nouns: [nurse, lorna, vickery]
        answer: The nurse is named at the foot, Lorna Vickery, basement, all shifts. Her writing is the same on the last day as on the first.
      - nouns: [tack, tacked, thumbtack, pin, wall, needle]
        answer: The tack is a broken off hollow needle, pushed into the wall with a thumb. A brown thread has run down from it.
  - see: Part of the wall has come away. Behind it, glass bottles are stacked to the ceiling, full and black. Their stoppers are bulging.
    nouns: [bottle, bottles, glass, labels, label, notice]
    closer: Every label says rush, keep refrigerated. A notice lies on top, thanking the works, and explaining that the van will not be calling again.
    things:
      - nouns: [stoppers, stopper, cork, corks, bulging, caps, open]
        answer: The stoppers are gray rubber, swollen into domes and wired down. One is letting out a thin, continuous whistle.
      - nouns: [black, contents, liquid, blood, inside, full, smell]
        answer: The black stuff has settled in two layers, thick below and cloudy above. Even through glass, it smells like a butcher's drain.
      - nouns: [wall, hole, gap, plaster, bricks, behind]
        answer: The wall is only a skin of board and plaster, put up by an amateur. The weight behind it has pushed it out.
      - nouns: [stack, stacked, ceiling, many, rows]
        answer: The stack goes up to the ceiling, and back farther than you can see. You count to three hundred without moving your head.
  - see: A telegram lies open on a square of clean gauze. It smells of rubbing alcohol. Somebody has been disinfecting it for years.
    nouns: [telegram, message, note, chaplain, paper]
    closer: It regrets the death of Sergeant Thomas Vickery. A chaplain's note is clipped behind. One more pint might have done it, but we had run out.
    carry: an army telegram
    things:
      - nouns: [gauze, square, cloth, bandage]
        answer: The gauze is snow white, with its edges turned under. It was changed today, as it would be on a wound.
        carry: a square of gauze
      - nouns: [alcohol, smell, disinfectant, disinfecting, rubbing, fumes]
        answer: The alcohol is fresh enough to chill your fingertips. Years of swabbing have taken the yellow out of the paper, and nearly taken the name.
  - see: A canvas cot stands against the wall, with its straps undone. Under one corner, a dry brown stain spreads out for eleven feet.
    nouns: [prints, print, boot, footprints, tracks]
    closer: There is a hairpin where the head would go. Six sets of boot prints lead away. Every few steps, the men had to stop and rest.
    about:
      tracks: Six sets of boot prints lead away from the cot. Every few steps, the men had to stop and rest.
    things:
      - nouns: [cot, canvas, bed, frame]
        answer: The cot is first aid issue, sagging from the weight of big men. The last dent in the canvas is much smaller.
      - nouns: [straps, strap, buckles, buckle, undone]
        answer: The straps are packing webbing, brought down from the loading dock. They are not frayed or stretched. Whoever wore them did not pull.
      - nouns: [stain, brown, blood, corner, puddle]
        answer: The stain begins under the place where a left elbow would hang. It is smooth and unbroken. Nobody put down so much as a cup.
      - nouns: [hairpin, pin, hair]
        answer: The hairpin is plain black wire, with a thread of starched white cotton in it. It once held a cap on.
        carry: a black hairpin

lines:
  reads:
    betrayal:
      - A greeting card lies open on the floor. To Nurse, who saved my hand, if I can ever repay you. She has underlined the last part.
      - A manager's memo curls underfoot. The men do look poorly, but we have won the pennant three years running. Take no action.
    cruelty:
      - A doctor's note lies on the floor, begging that this man be excused. It has been folded into a pad, and used to press on a vein.
      - A whetstone sits by the wall, unused. Beside it lies a needle, blunt as a nail, with a label. For those who come late.
    madness:
      - Blue lines are inked along every pipe, branching and joining. At each bend, someone has found the vein and stuck on a small dressing.
      - Milk bottles stand along the wall, scrubbed and labeled. Then jam jars. Then a vase, an inkwell, and a row of thimbles.
    revenge:
      - Six strips of adhesive tape are stuck to the wall, each with a man's name and a number of pints. Beneath them it says, owing.
      - Six black armbands lie in a heap, still smelling of lilies. The men came here straight from the funeral. One brought a roll of straps.
    sorrow:
      - A dinner pail sits by the wall, with a wife's note. Liver again, Walter, please try. I cannot think why you are so tired.
      - A parcel lies by the doorway, returned from Korea. Inside are wool socks, and a note from a big sister about keeping cuts clean.
    threat:
      - An empty bottle stands in your path, still warm from sterilizing. The label says {name}. Behind it stand nine more.
      - The inside of your elbow turns suddenly cool. You push up your sleeve. Someone has already swabbed it.

  appears: Rubber soles squeak. A nurse stands in the doorway, in starched white. Her face is whiter. So are her lips, and so, when she smiles, are her gums.
  returns:
    - Glass chatters softly in a wire rack, keeping time with someone's walk. The nurse comes in, reading a card.
    - Rubbing alcohol stings your nose. The nurse is standing against the wall with her hands folded. She has been there for some time.
    - A length of rubber hose lies across the floor. It draws slowly tight. At the far end, the nurse is winding it in.
    - A little desk bell rings, twice. You have half turned to answer it. The nurse is in the room, with her finger still on it.
    - Something drips, once a second, coming closer. Then a white cap dips under the pipes, and the nurse straightens up.
    - You notice your own pulse, in your neck and your thumbs. Across the room, the nurse's white shoe is tapping along with it.
  business:
    - She bends over an empty place, at the height of a cot. <ghost>May I have a pint, Tom?</ghost> She waits. Then she leans in.
    - She draws a long needle across a stone, and tests it on a wisp of cotton. It snags. She uses it anyway.
    - She rocks a bottle in the crook of her arm, to keep it from clotting. It is empty. It sounds full.
    - She lays the men's cards on the floor in rows. <ghost>He can go again. So can he. He could, if somebody carried him.</ghost>
    - She holds a paper cup to a mouth that is not there. The juice runs straight down onto the floor. She keeps tipping.
    - She ties her tourniquet around a pipe and pats the iron with two fingers. Slowly, a long ridge rises under the rust.
    - She draws an unseen sheet up over an unseen face, and writes one short word. Then she rings her bell for the next.
  feature:
    body:
      - There is nothing left in her to fill the uniform. The starch is doing all of it. When she bends, her insides rustle.
      - Every vein has fallen in. They run up her arms and neck as narrow grooves, deep enough to hold a shadow.
    eyes:
      - Her eyes have sunk, and there is no pink anywhere in them. They never rest on a face for long. They slip to the neck.
      - Her eyes are so dry that they click when she moves them. The pupils widen and narrow, at exactly the rate of your heart.
    face:
      - Her face is the white of lard, right into the nostrils. She has drawn two circles of rouge on it, to reassure people.
      - Her lips have shrunk back from long, clean teeth. She wets them before speaking, with a tongue as pale as her cap.
    hands:
      - Her hands are scrubbed raw, yet they have no color at all. They are perfectly steady. The right one is always getting something ready.
      - Her fingertips are puckered and flat from feeling for veins. They keep walking, by themselves, over whatever is nearest, and pressing.
    smell:
      - She smells of alcohol and oranges. When her apron swings, there is something behind that, a butcher's back step in August.
      - She brings a smell of boiled rubber and sugar cookies. It leaves a taste in your mouth, as if you had bitten your cheek.
    voice:
      - Her voice is low and warm and very practiced. Your arm has begun to straighten before she finishes. <ghost>There is a good soul.</ghost>
      - She has no spit. Each word unsticks from the last with a small tearing noise. <ghost>This will only take a minute.</ghost>
  human:
    eyes:
      - Just after she asks anyone a question, her eyes come up, wide and hoping. Then they go flat again.
      - She reads a name on one card and has to look at the ceiling. She blinks hard, though there is nothing left to blink back.
    fear:
      - She glances down and finds the needle already in her hand. She starts. She does not remember picking it up.
      - She counts the cards that are left, and her breath shortens. <ghost>There are two hundred men in this building. I shall get through them all.</ghost>
    sorrow:
      - She holds a bottle against her cheek. <ghost>This is all that Tom needed. It is hardly more than a glass of milk.</ghost>
      - She smooths hair back from a forehead that is gone. <ghost>You said you were sorry, Walter. You were sorry to be so slow.</ghost>
    movements:
      - Before she touches anything, she rubs her hands together and breathes on them. It no longer warms them, but she was well trained.
      - She stands up too quickly, and has to put a hand on the wall. She waits with her head down for the room to come back.
    anger:
      - She slaps the cards against her thigh. <ghost>They were grown men, twice my size. They lay there and let me.</ghost>
      - Her jaw works, and the rouge cracks. <ghost>The manager saw them on the stairs. He sent me a box of chocolates.</ghost>
    voice:
      - The bedside tone drops away, and she is just hoarse. <ghost>I used to take out splinters. People were pleased to see me.</ghost>
      - She laughs suddenly, a big, unladylike honk. <ghost>Tom fainted at his own vaccination.</ghost> Then she hears herself, and closes her mouth.
  acts:
    look:
      - She looks at your wrist, your elbow, and the side of your throat. In each place, you feel the vein stand up for her.
      - She studies the color in your cheeks for a long time. Her white tongue comes out and touches her lip.
    reach:
      - She holds out her hand, palm up, just where your elbow would fit. The other hand stays behind her back.
      - She stretches the tourniquet between her fists and extends it toward you. The old rubber creaks. Talcum sifts from it.
    speak:
      - She speaks to you softly, as if others were sleeping. <ghost>You have ten pints, you know. Nobody needs to have ten of anything.</ghost>
      - She tilts her cap toward you. <ghost>After the third you will yawn. After the fourth you will ask for your mother.</ghost>
    still:
      - She stops dead and lifts the watch on her bib. Her lips move. From across the room, she is taking your pulse.
      - She stands facing you, and the bottles quit chattering. Nothing about her moves but the hose, which is slowly uncoiling toward your foot.
    touch:
      - Two dry fingers settle on your wrist. The hand goes white and numb. Her fingertips, for a moment, turn pink.
      - She strokes the inside of your elbow with wet cotton, in a small, widening circle. It is beautifully done.
    corner:
      - She walks you backward without touching you, until the edge of a cot meets your knees. There was no cot there before.
      - She draws a white screen across the room on squealing casters. You and she are on one side. The doorway is on the other.
    call:
      - She taps her bell and reads from the top work card. <ghost>Would {name} come down to Nurse, please?</ghost> It echoes through the whole works.
      - She shakes her head over a blank card. <ghost>Why, {name}, you have never given at all. We have some catching up to do.</ghost>
    show:
      say:
        - She turns out her left arm for you. The hole is torn wide, where they needed nine tries. A flat gray vein hangs out of it.
        - She lifts her apron for you. Bottles hang beneath it, burst and crawling with black clots. One has Walter's name, and is still warm.
      tags: [gore]
      instead: She turns out her left arm for you. Nine punctures cluster at the elbow. The men had often watched, but had never done it.
    follow:
      - The squeak of her soles starts up behind you, unhurried. <ghost>Walk as fast as you like. It only brings the veins up.</ghost>
      - She comes along at your shoulder, holding a bottle low beside your hand. She is keeping it where the flow would be best.
  unaware:
    say:
      - Close beside you, she is flung flat and strapped down. Blood runs from her elbow and past your boots. <ghost>You have forgotten the bottle, boys.</ghost>
      - She kneels by your feet, wringing an unseen arm from the shoulder down. Blood spatters into her bottle. A man's voice says he cannot see.
      - An arm's length away, she lies watching her own blood cross the floor. She is calling out the pints. At five, she slurs.
    tags: [gore, confinement]
    instead: She kneels by your feet, working over someone unseen. A man's voice says that the room has gone dark. <ghost>We are nearly done, Walter.</ghost>
  could:
    say:
      - She slides her needle into an orange. In one second it is a brown husk, and it rattles when she drops it.
      - She sinks the needle into the wall. The damp rushes in toward it from every side. The bricks turn white, and start to sift.
      - She shakes out a pair of overalls and folds them neatly over her arm. The man is still in them.
    tags: [gore]
    instead: She slides her needle into an orange. In one second it is a brown husk, and it rattles when she drops it.
  opening:
    - Her hose has a kink in it. She runs it through her fingers, inch by inch, with her head bent.
    - A faintness takes her. She sinks down by the wall and puts her cap between her knees.
    - She has touched the doorway, and must scrub again. She turns away and starts on the nails. It takes a full three minutes.
    - She finds a chip in the lip of a bottle. <ghost>Then they must all be checked.</ghost> She kneels down to the rack.
    - She hears a van reversing, somewhere overhead. She gathers up her bottles and stands gazing at the ceiling.
    - Her left hand has hidden the needle. Her right hand is going through all her pockets, looking for it.
    - One of her unseen donors slides off his chair. She hurries over and gets down on the floor, slapping his cheeks.
  worsens:
    - Your lips begin to tingle, and gray specks swarm at the edge of things. One of her bottles has an inch in the bottom.
    - She puts the needle back in its case, and takes out the one beneath it. You can see down the hole in this one.
    - Gray men are sitting along the wall now, each with one sleeve rolled. Without looking up, they shift along to make a place for you.
    - Something snaps tight above your elbow. There is nothing there, but your fingers are swelling. She has started setting out bottles.
    - She rings her bell, and nobody comes. She rings again. She keeps on, faster, and her smile does not change at all.
  notices:
    - Your heart gives one hard beat. She lifts her head. <ghost>Somebody in here is full.</ghost>
    - Her empty bottles begin to hum, all on one note. She swings the rack about until it is loudest. It is pointing at you.
    - She lays two fingers on the wall and consults her watch. <ghost>That is a hundred and twenty.</ghost> She turns to see whose it is.
    - Her nostrils open. Somewhere back in the sewers, you skinned a knuckle. She looks directly at that knuckle.
    - She speaks without turning from her cards. <ghost>I shall be with you in a moment.</ghost> Then the moment is over, and she turns.
    - The squeak of her shoes stops. One of them pivots, with a long, slow chirp. She is smiling at your arm.
  mistakes:
    - She checks you against a card. <ghost>Walter, you are up and about. And you have your color back. We must not waste that.</ghost>
    - She hurries at you, with every bottle ringing. <ghost>Tom, I have got it. I have got plenty. Lie down and I will put it all in.</ghost>
    - She covers her left elbow and faces you. <ghost>You held my feet, Mister Doyle. You were so weak that I kept still for you.</ghost>
    - She sags at the sight of you. <ghost>You are the driver at last. There are nine hundred, and some have turned.</ghost>
  curious:
    - She squeaks closer, thumbing through her cards. <ghost>I have never signed you. You do not need anything from me at all.</ghost>
    - She comes up and tips her ear toward your chest. She has not heard one so strong in years, and she shuts her eyes to listen.
    - She approaches in small steps, watching your mouth. <ghost>You look as though you might be difficult.</ghost> She does not sound displeased.
    - She holds her bare forearm near yours and compares them. <ghost>I had forgotten that we came in that color.</ghost>
  enraged:
    - A bottle bursts in her fist. <ghost>You have a cold, I suppose. You gave on Tuesday. I have heard every excuse there is.</ghost>
    - The smile goes out, and she bares the needle. <ghost>You squirm and you sidle, just like the rest. That is not an answer.</ghost>
    - She tears a card across, and across again. <ghost>Men are dying, and you stand there with it all inside you.</ghost>
    - She kicks the rack aside and starts toward you. <ghost>If I cannot have the arm, there is always the neck.</ghost>
  vents:
    - She drives the needle into a pipe beside your head, again and again. Rusty water runs out. She stays until it is only air.
    - She falls on an old work jacket and lashes the tourniquet around its sleeve. She hauls until the cuff drops off.
    - She hurls her bottles at the wall, one for each name, four in all. When she looks down, the rack is full again.
  casts:
    - She pins her cap on you and offers her left arm. <ghost>You shall be Nurse today. Go in at a slant, and keep chatting.</ghost>
    - She drops a buckled strap at your feet. <ghost>You have just come from the funeral. You are the one who does my ankles.</ghost>
    - She hands you a box of chocolates. <ghost>You are the manager, looking in. Step over that man, and tell me to carry on.</ghost>
    - She points you to a shape on the floor. <ghost>You are his friend from the furnace. Hold him up, and say he always looks like that.</ghost>
  demands:
    - She shakes down a thermometer and holds it out. It is wet already. <ghost>Put this under your tongue.</ghost>
    - She sets a paper cup on the floor. The juice has a skin on it. <ghost>Drink that up, right to the bottom.</ghost>
    - She rolls a rubber ball to your feet. <ghost>Give that three good squeezes, and let me watch.</ghost>
    - She raises one white finger in front of your face. <ghost>Pull down your eyelid for me. I want to see the pink.</ghost>
  examines:
    - She presses your thumbnail white, lets go, and watches the color run back. She does it again. She does it eleven times.
    - Her fingers walk up your arm and under your jaw. Wherever they find a pulse, she makes a little cross with her pen.
    - She lays a stethoscope on your neck. Its tubes go nowhere near her ears. They hang down into a bottle.
  releases:
    - She signs a card and tucks it in your pocket. <ghost>You are fit for work. Eat some liver, and I will ring for you.</ghost>
    - Her left hand seizes her right by the wrist. Both arms shudder. <ghost>Go along now, quickly. I cannot hold her long.</ghost>
    - She frowns at her watch and steps back. <ghost>You are running too fast. It would only froth.</ghost>
    - She looks for an empty bottle, and every one has filled. <ghost>You will have to keep it warm for me.</ghost>
  assault:
    say:
      - The tourniquet bites, and the needle goes in to the hilt. Your blood rings against the bottom of the bottle. <ghost>That is a lovely flow.</ghost>
      - A cot hits the backs of your legs. Straps whip over your chest and knees. She slits your sleeve, and the arm with it.
      - She misses the vein, and digs for it. You feel the point scrape bone. The hose jumps, and turns warm against your wrist.
      - She cradles your head against her starched bib. Something thick slides into your neck. You hear her change bottles, and then change them again.
    tags: [gore, confinement]
    instead: Her hand closes on your elbow, and there is a small, expert sting. The strength starts pouring out of your legs. <ghost>That is a lovely flow.</ghost>
  abandons:
    - She feels your wrist, finds nothing, and writes the word heart. She leaves a cookie on your chest. The bottles clink away, sounding lower than before.
    - She folds your arm up over a wad of cotton. <ghost>Lie there as long as you like.</ghost> Far off, her bell rings for somebody else.
  murder: The first pint is nothing. At the third, you yawn. At the fifth, you hear yourself apologize for being slow. She strokes your hair, and her hand is warm now, and her cheeks are pink. She is crying. <ghost>I did ask, you know. I always do ask.</ghost>
  at_rest: She asks once more, and again you say no. She caps the needle. She shuts the case, and her right hand lies quiet on it. <ghost>Then that is all for today.</ghost> Along the wall, gray men roll down their sleeves. She follows the last one out.
  stays: Under Platt Street, a small bell rings twice. On the sidewalk above, a man waiting for the bus yawns, and finds that he has rolled up his sleeve.
  about:
    name: She taps the pin on her bib. <ghost>I am Nurse Vickery. Nurse will do.</ghost>
    answered: She writes your answer on a card, and blots it. <ghost>Thank you. That is all quite normal.</ghost>
    hear-me: She turns her whole face to you. <ghost>I hear you perfectly. I listen very carefully to what people say.</ghost>
    for-me: She looks at your sleeve. <ghost>It is for whoever is next. I do not see anybody ahead of you.</ghost>
    calm: She smiles, with her white gums. <ghost>How nice. That is usually my line.</ghost>
    pity: She looks faintly annoyed. <ghost>There is no call for sympathy. I thought it perfectly fair.</ghost>
    why-so: Her hands go on by themselves. <ghost>I am running the blood drive. I have tried leaving off.</ghost>
    others: She glances along the wall. <ghost>There are my regulars, lying down. I can see them, if you cannot.</ghost>
    dead: She listens for her pulse. <ghost>Oh, I am quite dead. I would have certified it myself.</ghost>
    mood: She is perfectly pleasant, and very tired. She seems to be hoping for something, and not expecting it.

clues:
  - learn: She stands over an unseen man, holding his work card. <ghost>May I have a pint?</ghost> She keeps the needle well back, and waits far longer than manners require. Go ahead, Nurse, says a tired voice. Her face falls. She goes ahead.
    known: Nurse Vickery asked every man before she took his blood, and every man, needing her signature, told her to go ahead.
  - learn: A bottle fills. She sets it down without a glance, and her right hand takes an empty one. <ghost>The war is over, you know. Nobody comes to collect them.</ghost> She watches the hand uncoil the hose. <ghost>I keep thinking that somebody will say something.</ghost>
    known: The war ended and the bottles went uncollected, but she could not leave off, and four men died of it.
  - learn: She glances at her open elbow and shrugs. <ghost>The boys were quite right. I want no dressing and no pardon. But it has not stopped me, has it? I made a rule, you see. It would only have taken one of them, and one word.</ghost>
    known: Six of her donors drained her on her own cot, never knowing that one word from any of them would have ended it.
  - learn: She holds the last card in both hands. <ghost>Walter very nearly did it. I asked if he would give, and he began to shake his head. I had the cap halfway onto the needle. I was so happy. Then he said, of course, Nurse.</ghost>
    known: She had sworn to pack up for good the first time that anybody told her no, and nobody ever had.

orders:
  - after: Put this under your tongue
    obey: [I put the thermometer under my tongue, I take the thermometer, I open my mouth, I take it and pop it in my mouth]
    refuse: [that's not going in my mouth, I keep my mouth shut, I push the thermometer away]
  - after: Drink that up
    obey: [I drink the juice, I hold my nose and gulp it down, bottoms up, I take a sip, I'm drinking that]
    refuse: [I'm not drinking that, I pour it on the floor, I'm not thirsty]
  - after: Give that three good squeezes
    obey: [I squeeze the ball, I pick up the ball and squeeze it three times, "one, two, three squeezes", I'm squeezing it]
    refuse: [I kick the ball away, I drop the ball, I leave the ball where it is, I'm not squeezing it]
  - after: Pull down your eyelid for me
    obey: [I pull down my eyelid, I show her my eye, I lean in and let her look]
    refuse: [I shut my eyes tight, I turn my face away, stay away from my eyes]
  - after: Go in at a slant
    obey: ["I play the nurse, and put the needle in", I take her arm and chat away, just a little scratch,
      I'm sticking a needle in her]
    refuse: [I take the cap off, I'm not sticking a needle in her, I'm no nurse]
  - after: You are the one who does my ankles
    obey: [I strap her ankles, I pick up the strap and buckle it, I tie her feet, I tie her down]
    refuse: [I won't tie her down, I leave the strap lying, I kick the strap away]
  - after: tell me to carry on
    obey: [I tell her to carry on, "carry on, Nurse", I take the chocolates and step over him, I'm the manager]
    refuse: [I tell her to stop, I give the chocolates back, I'm not the manager]
  - after: say he always looks like that
    obey: [I hold him up, he always looks like that, I prop the man up and say he's fine, I touch him]
    refuse: [I say that he needs a doctor, I won't touch him, he looks dead to me]

questions:
  - after: "come down to Nurse, please?"
    means: [I'm here, coming, no thank you, I'm staying here]
    answer: She makes a small mark on a card. <ghost>I have you down, either way.</ghost>
  - after: May I have a pint
    means: [I'd rather not, maybe later, I gave last week, "yes, all right"]
    answer: She waits a moment longer, as if you might say it more plainly, with the needle out. <ghost>I shall ask again, when it is time.</ghost>
  - after: "I beg your pardon?"
    means: [I said no, you heard me, "no, you can't have my blood", the answer is no]
    answer: The needle has begun to shake. <ghost>That is what I thought you said. Nobody ever has.</ghost>

remedies:
  fill-bottle:
    label: fill her bottle
    say:
      - "fill (the|her|a) [last|empty] (bottle|bottles)"
      - "(give|offer) her (blood|my blood|some blood|a pint|my arm)"
      - "(donate|give) blood"
      - "roll up my sleeve"
    means: [I let her take my blood, I give her the pint she needs, I hold out my arm and donate, I fill the last bottle,
      I roll up my sleeve for her, she can have some of mine, the bottle one]
    acted: {nouns: [arm, blood, pint, bottle, sleeve], shown_by: [give, offer, fill, donate, roll], unlike: [I give her back the bottle]}
    attempt: You hold out your arm and let the bottle fill. She stoppers it, looking wretched, and takes out another. <ghost>You are all so very obliging.</ghost>
  bandage-arm:
    label: bandage her arm
    say:
      - "(bandage|dress|bind|wrap|tape) [up] (the|her) [left] (arm|elbow|wound)"
      - "put (a bandage|a dressing|gauze|pressure) on (her|her arm|her elbow|the wound)"
    means: [I patch her up, I wrap her arm in gauze, I dress her wound, I stop her bleeding, I give her first aid,
      I tie a bandage round her elbow, the bandage one]
    acted: {nouns: [arm, elbow, wound], shown_by: [bandage, bind, dress, wrap], unlike: [I bandage my arm, I wrap my shirt around my wound]}
    attempt: You wind gauze around her elbow. She corrects your knot. Meanwhile, her other hand has pushed up your sleeve. <ghost>I am not the patient here.</ghost>
  forgive-her:
    label: grant her forgiveness
    say:
      - "(grant|offer|give) her (forgiveness|pardon|a pardon)"
      - "(forgive|pardon|absolve) (her|the nurse|you)"
      - "tell her [that] (she is forgiven|it was not her fault|she meant well)"
    means: [I tell her that I forgive her, it wasn't your fault, you are forgiven, I let her off,
      I say that nobody blames her, I offer her absolution, the forgiveness one]
    acted: {nouns: [her, you], shown_by: [forgive, forgiven, pardon], unlike: [please forgive me]}
    attempt: You tell her that she meant well, and is forgiven. She nods, and reaches for the tourniquet. <ghost>Then I may as well continue.</ghost>
  refuse-needle:
    label: refuse the needle
    say:
      - "(refuse|decline|reject) (the|her) needle"
      - "refuse to (donate|give|give blood|give her blood)"
      - "(tell her|say to her) no"
      - "say no to (her|the nurse|the needle)"
      - "tell her [that] (i mind|i do mind|she cannot have any|she cannot have my blood)"
    means: [I tell her no, I won't give her any blood, I push the needle away, "no, you can't have my blood",
      I say that I do mind, I pull my arm back and refuse, I do not consent, the needle one]
    right: true
    acted: {nouns: [pint, blood, needle, give], shown_by: [refuse, "no", not, never], unlike: [there is no blood here, that is not my blood]}
    attempt: You stand still, look at her, and say no. You give no reason. The needle halts, an inch from your sleeve. <ghost>I beg your pardon?</ghost>

facts:
  - nouns: [wearing, clothes, uniform, dress, apron, bib, cap, starch, starched, pockets]
    answer: A white dress, bib apron and winged cap, all starched hard. The front is spotless. The back is brown from collar to hem.
    about:
      writing: A pin on her bib says, Lorna Vickery, works nurse.
  - nouns: [age, old, young]
    answer: She is getting on for fifty. The skin has shrunk so close that she could be twenty years more.
  - nouns: [hair, head, hairpin]
    answer: Iron gray, rolled above the collar in a net. On the left side it has dried stiff, from what she lay in.
  - nouns: [face, smile, rouge, eyes]
    answer: A long, capable face, with sunken eyes and no color but two spots of rouge. The smile was taught to her in training.
  - nouns: [feet, foot, shoes, soles, legs, stockings, squeak, squeaking, rubber]
    answer: White laced shoes with rubber soles, freshly chalked. Her stockings hang loose, and there is a strap mark around each ankle.
  - nouns: [height, tall, size, small, build]
    answer: She is barely five feet tall, without the cap. Any one of those men could have picked her up.
  - nouns: [wounds, wound, hurt, injuries, injured, arm, elbow, blood, drip]
    answer: There is just the place inside her left elbow, which nobody dressed. It still drips, though what comes now is quite clear.
  - nouns: [carrying, carry, carries, holding, hands, hand]
    answer: A rack of bottles, a bundle of work cards, and a needle on a hose. Her right hand does the work. Her left keeps getting in its way.
  - nouns: [job, work, nurse, drive, pennant]
    answer: She was the only nurse for the whole works. Her blood drive won the county pennant, and a man could not clock in without her.
  - nouns: [solid, transparent, through, real, ghost]
    answer: She is solid, but very light. At the ears and between the fingers, you can see a little way into her.
  - nouns: [needle, needles, hose, tube, case]
    answer: A steel needle as thick as a matchstick, on a yard of amber hose. It has a cap and a case. It is seldom in either.
  - nouns: [bottle, bottles, rack, glass, jars, pint, pints]
    answer: Pint bottles, six to the rack, each with a gummed label. However many she fills, there always seems to be an empty one.
    about:
      inside: The nearest one is empty. It sloshes anyway.
  - nouns: [cards, card, pen, names, signature]
    answer: Fitness cards, one for each man, with a fountain pen under the rubber band. Four have a corner turned down.
    about:
      writing: Each has a man's name, a row of dates, and her signature. The dates get closer together.
  - nouns: [tourniquet]
    answer: The tourniquet is a length of flat brown rubber, dusted with talc. It has stretched to fit big arms, and been knotted shorter as they shrank.
  - nouns: [bell, ring, rings, ringing]
    answer: The bell is a nickel desk bell, worn to brass on the button. It is not loud, but it could be heard in every shop.
  - nouns: [juice, orange, oranges, cup]
    answer: The paper cup holds orange juice, long spoiled and still sweet smelling. However long she tips it, there is always a swallow left.
  - nouns: [cotton, wisp, gauze, bandage, dressing, alcohol, swab, tape]
    answer: Her apron pocket is stuffed with cotton and rolled gauze. She has never used any of it on herself.
  - nouns: [men, donors, walter, doyle, overalls, jacket, armbands, pail]
    answer: Her regulars were big men once. What is left of them stays near the walls. Walter Sobel was the fourth to die, and the most polite.
  - nouns: [tom, brother, parcel, socks, van, war, korea]
    answer: Her brother Tom died in Korea, for want of a transfusion. The van took her bottles every Friday, until the war ended.
  - nouns: [memo, note, notes, manager, greeting]
    answer: Plenty of people noticed, and some put it in writing. She has filed it all. None of it actually tells her to leave off.
  - nouns: [lips, lip, gums, mouth, teeth, tongue]
    answer: Her lips and gums are the white of candle wax. You can hardly tell where the teeth begin.
  - nouns: [white, whiter, pale, pallor, skin, color, colour]
    answer: Her skin is whiter than her apron, with no blue or pink beneath it anywhere. There is nothing left inside to color it.
  - nouns: [stone, whetstone, sharpening]
    answer: The stone is small and gray, with a trench worn down the middle. There is too little point left on the needle for it to help.
  - nouns: [cot, strap, straps, screen]
    answer: The cot is not always there to see. She steps around its corners anyway, and you hear canvas creak, and a loose strap swing.
  - nouns: [sheet, unseen, word, writes, writing]
    answer: The sheet cannot be seen, but it settles over a nose and chin. The word she writes afterward is always heart.
    about:
      under: Nobody that you can see. The sheet settles over the nose and chin of a big man.
  - nouns: [pipe, ridge, rust, iron, vein]
    answer: The ridge on the pipe is as thick as a finger, and faintly blue under the rust. It beats, slowly, whenever she is near.
  - nouns: [watch, thermometer, stethoscope, instruments]
    answer: Her instruments are nickel plated and very clean. The watch has only a second hand.
  - nouns: [cookie, cookies, chocolates, ball]
    answer: The cookies and the rubber ball are comforts for her donors, paid for herself. The chocolates came from the manager, and are still sealed.

replies:
  who:
    - She gives you a small, starched nod. <ghost>I am Nurse Vickery. You need only call me Nurse. Everybody comes to me in the end.</ghost>
    - She answers while looking at your wrist. <ghost>I am the woman who killed four men. It is no secret. Do have a seat.</ghost>
  want:
    - The answer comes out smooth with use. <ghost>I only want one more pint.</ghost> Her head is moving slightly from side to side.
    - Her eyes go to the needle, and back. <ghost>It is not for me to say. I can only ask, and see what people answer.</ghost>
  happened:
    - She gives it as a ward report. <ghost>The patient was brought down by six men. She was comfortable until about four pints.</ghost>
    - A bottle chatters in the rack. <ghost>I asked for a little, and they gave it. So I asked again.</ghost>
  other:
    - She lets you talk, and watches the side of your neck. <ghost>That is right, keep chatting. It takes the mind off.</ghost>
    - She listens closely to the very end, then sighs. <ghost>They all go on like that. Then they lie down.</ghost>
  job:
    - She squares her shoulders in the starch. <ghost>I am the works nurse. I see to cuts and sprains, and I run the drive.</ghost>
  when:
    - She consults the label on a bottle. <ghost>It is March, nineteen fifty four. I have been on duty for rather a long while.</ghost>
  stay:
    - Her soles squeak once, and settle. <ghost>I can hardly go home during clinic hours. There is always somebody next.</ghost>
  offer:
    - She gives her bottles a jealous look. <ghost>Thank you, but I do not take on assistants. Visitors muddle the labels.</ghost>
  health:
    - She listens for her own pulse, and is some time about it. <ghost>I am a little light headed. There is no pain to speak of.</ghost>
  danger:
    - She tries to place you, and cannot. <ghost>You are new to me. I expect I shall do you harm, but I have very gentle hands.</ghost>
  yours:
    - She inspects it without touching. <ghost>If it is clean, it belongs to the clinic. I keep nothing personal down here.</ghost>
  request:
    - She remains exactly where she is, starch and all. <ghost>I am afraid that I give the instructions here. You are the patient.</ghost>

subjects:
  - nouns: [needle, needles, sharpening, stone, blunt, hose]
    answer: She says it soothingly. <ghost>It is for drawing blood. It was sharper once. You will feel a little scratch.</ghost>
  - nouns: [blood, pint, pints, donate, donor, gave, given, drive, bottle, bottles]
    answer: She looks at the inside of your arm. <ghost>Everybody tells me something of the kind. It is for our boys, and there is never quite enough.</ghost>
  - nouns: [juice, cookie, cookies, cup, cups, orange]
    answer: She wets her white lips. <ghost>That is for donors, afterward. I never take any myself.</ghost>
  - nouns: [cards, card, men, again, patients, patient]
    answer: She knows the cards by heart. <ghost>These are my men. They give a pint, and I sign them fit. Some can go again quite soon.</ghost>
  - nouns: [tom, brother]
    answer: Her hands stop. <ghost>Tom is my brother. They ran out, where he was. It was only one pint.</ghost>
  - nouns: [sheet, wrote, write, writing, word, bell, died]
    answer: She lowers her voice. <ghost>That was one of my regulars. I put down, heart. It generally is, in the end.</ghost>
  - nouns: [pale, white, lips, gums, face, color]
    answer: She would blush, but nothing comes. <ghost>I gave rather a lot, the last time. All of it, in fact.</ghost>
  - nouns: [tourniquet, pipe, vein]
    answer: She eyes the pipes fondly. <ghost>There is a vein in everything, if one is patient.</ghost>

roles:
  walter:
    name: Walter
    after: Walter, you are up and about
    mistakes:
      - She has your card out already. <ghost>You left before your juice, Walter. And you were about to tell me something.</ghost>
      - She watches your head, in case it should shake. <ghost>Here you are again, Walter. I went to your funeral, you know. You looked better then.</ghost>
    releases: She rolls your sleeve down, and buttons it. <ghost>Not today, Walter. I have put you down as heart already.</ghost>
  tom:
    name: Tom
    after: Tom, I have got it
    mistakes:
      - She is out of breath from following you. <ghost>They keep moving you, Tom. I get to the tent, and they have moved you.</ghost>
      - She holds a bottle up beside your face, to match the color. <ghost>It is all your type, Tom. I made sure. I never asked whose it was.</ghost>
    releases: She smooths your hair with the back of her wrist. <ghost>You are walking, Tom. They told us that you never would. Go and show Mother.</ghost>
  doyle:
    name: Mister Doyle
    after: You held my feet, Mister Doyle
    mistakes:
      - She nods to you, as to a colleague. <ghost>Back again, Mister Doyle. You forgot to attach a bottle. It was the waste that I minded.</ghost>
      - She shows you her ankles, and the marks of ten fingers. <ghost>You have a good grip, Mister Doyle, for a man four pints down.</ghost>
    releases: She initials something. <ghost>Back to your shift, Mister Doyle. You were never here. None of the six of you was.</ghost>
  driver:
    name: the driver
    after: You are the driver at last
    mistakes:
      - She has brought a full rack to show you. <ghost>You went off without them, driver. It is nine hundred and four now.</ghost>
      - She looks behind you for the van. <ghost>You keep coming empty handed, driver. I begin to think that there is no war.</ghost>
    releases: She stands aside, with her bottles chiming. <ghost>Bring it around to the ramp, driver. I shall just do one more while I wait.</ghost>

deductions:
  - clue: 2
    nouns: [she, nurse, you, vickery]
    shown_by: [bled, drained, killed, stop, addicted, obsessed, compulsion]
    means: [she bled the workers to death, the nurse took too much blood and killed them, she can't stop taking blood, "you kept going after the war, you couldn't stop"]
    unlike: [she is a vampire who drained them to drink it, she killed her brother, the company forced her to take the blood, she did not kill anyone,
      I want her to stop staring]
    confirm: She squares four cards, and holds them like a poor hand. <ghost>I wrote down heart. It was true, in the end. There was nothing in them for it to do.</ghost>
  - clue: 3
    nouns: [donors, men, workers, regulars, patients, they]
    shown_by: [killed, murdered, drained, bled, strapped, revenge]
    means: [her own donors killed her, the workers tied her down and bled her, the men strapped her to the cot and drained her, "the workers bled you to death in revenge"]
    unlike: [she killed herself, the manager murdered her, her brother killed her, the men did not kill her, she killed the men]
    confirm: She turns her left arm over, and regards the hole. <ghost>Six of them, and it took three tries to find the vein. I had to tell them where.</ghost>
  - clue: 4
    nouns: [somebody, someone, nobody, anyone, anybody, wants, needs, waiting, want, need]
    shown_by: [refuse, refused, refusal, "no"]
    means: [she wants somebody to say no, she needs someone to refuse her, nobody ever told her no, "you are waiting for someone to refuse"]
    unlike: [she wants more blood and no excuses, she needs someone to forgive her, there is no one here, "no, she wants a bandage"]
    confirm: Her left hand flies to her mouth. <ghost>I never told a soul. It has to be to my face, you understand, and when I ask.</ghost>

storylets:
  unconfirmed.ghost: She shakes down a thermometer. <ghost>Patients do get these ideas. It is the lightheadedness.</ghost>
  confirmed.room:
    - Inside the wall, hundreds of bottles chime together, once.
    - A buff card slides out from under the door. What you said is written on it, and it has been initialed.
  crisis:
    plea:
      - She stops, and waits, with terrible hope. Then her face falls. <ghost>That is only pleading. They all pleaded. It is not the same thing.</ghost>
      - She finds your pulse. <ghost>Please is not an answer, dear. It does make it come faster.</ghost>
    defiance: Her hand checks, and goes on. <ghost>That is temper. I get a good deal of temper. It has to be said calmly, and when I ask.</ghost>
    comfort: She blinks hard. <ghost>That is kind. The kind ones always gave the most.</ghost>
    other:
      - She nods, not listening. <ghost>That is right, keep chatting. It takes the mind off.</ghost>
      - She writes it on your card. <ghost>Talkative. That generally goes at the third pint.</ghost>
    struggle: She leans on you with one practiced forearm. <ghost>Wriggling is not an answer.</ghost>
  again:
    unseen: {when: last is unseen, say: "She is running a finger down her list. <ghost>One went by without signing in. Eleven pints, by the tread.</ghost>"}
    seen: {when: last is seen, say: "There is a new bottle at the front of her rack, clean and empty. She has already written the label. It says {name}."}
    studied: {when: last is studied, say: "She has put on a fresh cap. <ghost>That one looked me in the face. That one might have it in them.</ghost>"}
    fled: {when: last is fled, say: "One bottle in her rack has an inch in the bottom, still frothy. She keeps warming her hand on it. <ghost>Ran off in the middle.</ghost>"}
    felled: {when: last is felled, say: "She is erasing something from a card. <ghost>I had put down heart. And then it got up and left.</ghost>"}
    later: {when: often, say: "There is a little pink in her cheeks that was not there at first. She has stopped putting the cap back on the needle."}
  recall:
    ghost:
      missed: She reads from your card. <ghost>Next of kin, or whoever would miss you. {Missed}. We seldom need to use it before the fifth.</ghost>
      brush: She turns your card over. <ghost>Previous history. {Brush}. And you pulled through. So you have some to spare.</ghost>
      model: She makes a note. <ghost>{Model}. It is good to have an example. They gave me a pin, for being one.</ghost>
      friend: Her pen hovers. <ghost>Newest friend. {Friend}. Bring a friend, we always say. There is a second cot.</ghost>
      children: She runs down the form. <ghost>Children. {Children}. I only had Tom, and he was a brother.</ghost>
      deed: She looks up from your card. <ghost>{Deed}. So you are a giver. I was afraid of that.</ghost>
      undone: She taps the card. <ghost>{Undone}. I should not plan on anything strenuous, afterward.</ghost>
      kin: She has it under family history. <ghost>{Kin}. I had one of my own, you know. They ran out, where he was.</ghost>
      kept: She points her pen at {kept}. <ghost>You may hold on to that. It helps to have something to squeeze.</ghost>
      bleeding: She stares at what is running out of you, and holds a bottle under it. <ghost>All over the floor, and nobody even asked.</ghost>
    peril:
      missed: She chats while she works. <ghost>{Missed}. That was it, wasn't it? Think about that, and look at the wall.</ghost>
      kept: She closes your fingers around {kept}. <ghost>Squeeze, and let go. And squeeze.</ghost>
    death.missed: Your card is filed with the other four. Under cause, it says heart. Under whom to notify, it has your own words. {Missed}.
    rest.missed: She has left your card on the floor, signed fit. Under reason for discharge, she has put your answer about who would miss you. {Missed}.
