title: The Clean Floor
truth: |
  October, nineteen oh seven. Hedwig Brandt, sixty four, a widow, scrubbed the factory floors by night. Her only son Emil,
  thirty one, tended the belts. From her knees, in the dark, she saw him kill Mister Tobin, the watchman, with a wrench,
  for the key to the pay office. He ran. Without being asked, she fetched eleven pails of water and washed it all away.

  Emil came back for his cap, in which she had stitched his name, and saw her pick it up along with Tobin's whistle. She had
  never told a lie, and had raised him to know it. He supposed that she was keeping them for the police. She was taking the
  cap home to boil. When she reached under the line shaft for the last spot, he threw in the clutch. It took her by the
  braid and ran until morning, at two hundred turns a minute. She saw him once on every turn, until he left. The cap was
  wound in under the braid, and nobody cared to unwind her. It was called carelessness. Emil was given ten dollars, and
  lived to be eighty.

  She has never stopped turning. She has her pail and brush, the whistle on her wrist, and the cap caught in her braid. She
  does not want justice, the floor is done, and she hardly minds being wound. But her pockets were torn off, and wherever
  she tucks the cap, the turning brings it out to the front again with his name showing. She wants someone to put it where
  it will never be seen. She is enraged by witnesses, by footprints, and by any word against her son. She is gentle, and
  she kills whoever may have seen something, by catching a loose end and winding.
ghost: the old scrubwoman
pronouns: [she, her, her]
voice: ghost-clean-floor

traces:
  - see: One patch of the floor is perfectly clean, and still damp. It is six feet long, with one arm flung out.
    nouns: [patch, floor, clean, cracks, crack, head, hollow]
    closer: The lye stings your eyes. Someone has gone along every crack with a hairpin. Around the head, the floor is scrubbed hollow.
    about:
      touch: The damp is warm, and slippery with lye. It dries from the edges, and something wets it again.
      death: It looks that way. It is the shape of a stout man lying on his face, and someone has washed away everything else.
      leads: The arm points toward the doorway.
      maker: Somebody scrubbed it on her knees, and went along the cracks with a hairpin. She left no name.
      age: It is as damp as if it were washed a minute ago. It dries from the edges, and something wets it again.
      smell: It smells of lye, strong enough to sting your eyes. There is nothing under the lye. She was thorough.
      blood: Not a speck of blood is left, even in the cracks. That took a great many pails.
      why: Something was spilled there, in the shape of a man, and somebody could not bear to leave it.
      warmth: The damp is warm, like wash water.
      size: It is six feet long, and stout.
      under: It is solid floor. Around the head, it has been scrubbed hollow.
      yours: She cannot help looking it over. <ghost>I washed there, yes. It was only a spill. It has come up nicely.</ghost>
    things:
      - nouns: [shape, outline, arm, figure, body, man]
        answer: The shape is a stout man lying on his face. The arm points toward the doorway, and each finger has been washed around separately.
      - nouns: [damp, wet, water, moisture]
        answer: The damp is still warm, and slippery between your fingers. It dries inward from the edges, and then something wets it again.
      - nouns: [lye, smell, sting, stings, stinging, eyes, fumes]
        answer: The lye comes up off the floor, sharp enough to taste. Someone mixed it far stronger than any ordinary dirt would need.
  - see: A cake of yellow soap lies in the doorway. It has been twisted through three full turns, and has not broken.
    nouns: [soap, cake, bar, fingers, finger, marks, fingerprints]
    closer: It is slick and warm. Four small fingers have sunk into it, and their marks go around and around to the tip.
    carry: a twisted cake of soap
    things:
      - nouns: [twist, twisted, turns, spiral, broken]
        answer: The twist is as even as a screw thread, without one crack. It gives a small creak, and tightens a little further.
      - nouns: [yellow, smell, scent, lather, suds]
        answer: The yellow is plain laundry tallow, smelling of lye. The lather on it is fresh, and in the creases it is faintly pink.
  - see: A thin brown stripe runs up one wall, across the ceiling, down the other wall and under your feet. It is made of dots.
    nouns: [dots, dot, spots, drops, specks, spatter, wiped, wall, walls]
    closer: They were flung from something spinning in the middle of the room. As high as a short woman can reach, they have been wiped.
    about:
      blood: It is blood, very old, flung off something that was spinning fast.
    things:
      - nouns: [stripe, line, band, ring, stain]
        answer: The stripe is two fingers wide and perfectly straight. It goes right around the room and meets itself between your boots.
      - nouns: [brown, blood, color, colour]
        answer: The brown is old and dry, and flakes under a fingernail. On a damp fingertip it turns red again.
      - nouns: [ceiling, overhead, above, brackets]
        answer: On the ceiling, the dots lie thick as paint, where no rag could get at them. Beside them are bolt holes for something long and heavy.
  - see: A watchman's time card lies on the floor. It has been punched at ten, at eleven, and at midnight. The rest is whole.
    nouns: [card, timecard, watchman, name, tobin, date]
    closer: Tobin, it says, October, nineteen oh seven. It has been sponged on both sides and pressed flat to dry.
    carry: a watchman's card
    things:
      - nouns: [holes, hole, punch, punched, punches, ten, eleven, midnight, time, times, hours]
        answer: The three holes are each dead on the hour. He was a punctual man. At one o'clock, something kept him.
      - nouns: [rest, whole, blank, unpunched]
        answer: The rest of the card has a box for every hour until six. Even the empty boxes smell of yellow soap.
  - see: Hairpins stick out of the wall in a straight row, at the height of your eyes. They have gone into the masonry like nails.
    nouns: [hairpins, hairpin, pins, pin]
    closer: One comes out with some work. A yard of gray hair follows it from the hole. Something at the far end draws it gently back.
    carry: a bent hairpin
    things:
      - nouns: [row, height, straight, spacing]
        answer: The row is as regular as stitching. They left something that was turning very fast, one pin each time it came around.
      - nouns: [masonry, wall, brick, bricks, hole, holes, nails]
        answer: The masonry is starred around every hole. Put your ear to one, and you hear leather belts slapping, a long way in.
      - nouns: [hair, strand, gray, grey]
        answer: The hair is gray, coarse, and crimped from a lifetime of braiding. It slides through your fingers at a steady pace, like thread onto a spool.
  - see: A heavy wrench lies on a folded rag. It has been washed, dried and oiled. Nothing else down here has been so cared for.
    nouns: [wrench, tool, spanner, handle, initials]
    closer: There were initials on the handle. They have been rubbed away with sand and a thumb, which must have taken an hour.
    things:
      - nouns: [rag, cloth, folded]
        answer: The rag is a piece of a man's old nightshirt, boiled white. It is folded in thirds, the way a mother puts away laundry.
      - nouns: [oil, oiled, washed, dried, smell, shine]
        answer: The oil is thin and fresh, put on with a feather. Beneath it, the steel still smells of soap.
      - nouns: [jaw, jaws, head, heavy, weight, blood, dent]
        answer: The jaws are the heavy end, and have had the most washing. Every groove has been picked clean with a pin.
  - see: A supper is set on the floor, with a bowl upside down over it to keep it warm. It is a big man's helping.
    nouns: [supper, food, dumplings, dumpling, meal, dinner, note, helping]
    closer: Dumplings, still hot. A note says, Emil, eat, then go to bed. You were home all night. It was never delivered.
    about:
      food: There is a supper under the bowl, a big man's helping. It has been waiting since before your grandmother was born.
    things:
      - nouns: [bowl, lid, cover, china]
        answer: The bowl is blue and white, with a riveted crack, and hot to the touch. It is the best one she had.
      - nouns: [plate, dish, fork, spoon, napkin]
        answer: The plate is tin, heaped to the rim, with one fork beside it. Nothing has been kept back for whoever cooked.
      - nouns: [warm, warmth, steam, smell, taste, eat]
        answer: The steam smells of caraway and dripping. It leaks from under the bowl in a thin, tight corkscrew.
  - see: A long wooden lever leans against the wall, torn from some machine. Beside you, slowly, it tips over from stop to run.
    nouns: [lever, clutch, handle, grip, handprint, grease]
    closer: There is a greasy handprint on the grip. From here, whoever pulled it had a clear view. He would have had to wait for his moment.
    things:
      - nouns: [wood, wooden, torn, splinters, machine, bolt, end]
        answer: The wood is ash, as long as an oar, and splintered at the bolt. The machine that it worked is nowhere in the room.
      - nouns: [stop, run, words, plate, tips, tipping, moving, moved]
        answer: Stop and run are stamped on a brass plate at its foot. Push it back to stop, and it leans against your hand until you tire.
  - see: A company form is folded on the floor. Scrubwoman, caught in shafting. Cause, her own carelessness. Hours of production lost, two.
    nouns: [form, report, paper, company, signature, son, dollars, burial]
    closer: Nobody could say who started the shaft. Ten dollars was paid to the son, for her burial. He has signed very neatly.
    carry: an accident report
    things:
      - nouns: [scrubwoman, woman, name, victim]
        answer: The scrubwoman is entered as Hedwig Brandt, widow, sixty four. The clerk had to ask someone, and has spelled it two ways.
      - nouns: [shafting, shaft, caught, diagram]
        answer: The shafting is shown in a little diagram, one long steel rod that drove every belt. An inked cross marks where she reached under.
      - nouns: [cause, carelessness, careless]
        answer: The cause was put on with a rubber stamp. The word carelessness is worn at the edges from use.
      - nouns: [hours, production, lost, two]
        answer: The two lost hours are underlined in red, and costed to the penny. It is the longest entry on the page.

lines:
  reads:
    betrayal:
      - A man's bootprints stop just short of two clean knee marks. The boots have been resoled at home, with small, loving stitches.
      - A tin sign lies face up. Always call out before starting the shaft. Someone has stood on it a long while, keeping quiet.
    cruelty:
      - An oil can stands on the floor, squeezed empty. The shaft began to squeal with her on it, and somebody oiled the bearing.
      - An engineer's log lies open. Shaft found running at six, with a knock in it. It had been knocking since three.
    madness:
      - Worn out scrubbing brushes are stacked to the ceiling. The bristles are gone, and the wood, and on the top ones, the nails.
      - Every cobweb in here has been taken down, washed, and hung up again. They are still dripping.
    revenge:
      - A watchman's book of fines lies by the wall. Emil Brandt, late. Emil Brandt, insolent. The last page has been struck with something heavy.
      - A man has scratched on the wall, always tell the truth, Emil. He has scratched it fifty times. The last says, tell it now, Mama.
    sorrow:
      - Half a gray sock lies on its needles, in a man's size. She knitted on her supper break. She had just turned the heel.
      - A burial club book lies here, a nickel a week for thirty years. It was cashed the day after. She went in the city's ground.
    threat:
      - Behind you, the floor is wet. Your footprints have been washed away, one by one, right up to the one you are standing in.
      - Something has hold of a loose thread at your cuff. It runs off level into the dark. Your sleeve is slowly unraveling.

  appears: An old woman kneels by a pail, a whistle on her wrist. Her braid binds her from neck to hips, a cap caught in it. She is revolving.
  returns:
    - You smell lye, and hear a brush going in circles. The old scrubwoman is here. Her knees face you, and her shoulders do not.
    - A sheet of warm gray water slides in at the doorway. The scrubwoman follows it, on her knees, without hurry.
    - Something drips on your neck. The scrubwoman is wrapped around a pipe overhead. She lets herself down, a turn at a time.
    - Leather belts begin slapping, up where there are no belts. Under the noise, a pail is set down. She has come to do this room.
    - A bundle of wet rags lies wrung out against the wall. It creaks, and puts out an arm, and feels for its brush.
    - The floor here is already washed. The scrubwoman waits in the middle of it. Her face goes by, and her braid, and her face.
  business:
    - She scrubs one spot in small circles. Her wrist never reverses. It just goes on around, with a click each time.
    - She lays her cheek to the floor and sights along it for specks. <ghost>Such a lot there was in him, poor man.</ghost>
    - She wrings out her rag. The twist travels up her arms and into her body, and water runs out of her too.
    - She is practicing something, with a stiff little smile. <ghost>No, sir, I saw nothing. No, sir, I was upstairs.</ghost> She is bad at it.
    - She picks something small out of a crack with a hairpin, rinses it, and swallows it. It clicks on the way, like a button.
    - She washes around the outline of a man, lifting each of his arms to do underneath. <ghost>Excuse me, Mister Tobin.</ghost>
    - She hums a slow hymn over her pail. It swells and fades, swells and fades, as her mouth goes around.
  feature:
    body:
      - Her apron strings go around her nine times, and so does she. At the waist she is no thicker than a rolling pin.
      - There is a straight hollow through the middle of her, where the shaft was. She is coiled around it. You can see the wall beyond.
    eyes:
      - Her eyes flick sideways and snap back, sideways and back, without rest. For her, the room has never stopped going by.
      - Her hair is drawn so tight that her eyelids cannot meet. The eyes are pale and dry. They miss nothing.
    face:
      - Her face has been pulled up and back, until all the wrinkles are gone. Her eyebrows are on top of her head.
      - One side of her face is a grandmother's. The other side met the floor on every turn, and is worn quite smooth.
    hands:
      - Lye has taken her nails and her fingerprints. The fingers are white and soft, and each is twisted like a wick.
      - Her hands are on backward, or else they have been around so often that it makes no difference. They are very quick.
    smell:
      - She smells of yellow soap, so strongly that your nose runs. Behind it is hot machine oil, and behind that, caraway.
      - The smell comes in waves, as she turns. Clean linen from the front. From the back, a butcher's doorstep, freshly sluiced.
    voice:
      - Her voice is soft, and arrives in slices, as though through a fan. <ghost>Hush now, it is nothing. It will all come out.</ghost>
      - Her throat is wound so tight that the words come out as a creak. It is a bedtime voice, even so.
  human:
    eyes:
      - On every turn, her eyes hang back on one spot by the wall, at the height of a man's face. They are worried for him.
      - She looks at the doorway the way mothers look at a clock. It is late, and he went out without his coat.
    fear:
      - A pipe knocks, and she freezes over her brush. <ghost>It cannot be six already. The day men come at six.</ghost>
      - She touches her own throat, lightly, and swallows. <ghost>They do it with a rope here. They let the newspapers watch.</ghost>
    sorrow:
      - The brush slows down and stops. <ghost>Mister Tobin always carried my pail on the stairs. And I poured him down the drain.</ghost>
      - She speaks down into the water. <ghost>He did not even ask me. He thought he knew what I would say.</ghost>
    movements:
      - She folds a sack into a pad and eases one knee onto it, then the other. Even now, it is the knees that hurt.
      - She wets her thumb and reaches up to rub a smut from somebody's cheek. He is a good deal taller than she is.
    anger:
      - She slaps the rag down, and suds fly. <ghost>For a key, you stupid, stupid man. I would have given you my burial money.</ghost>
      - Her lips go thin and white. <ghost>Careless, they wrote in the book. In forty years I never missed a corner.</ghost>
    voice:
      - She counts her pails in German, under her breath. At eleven she sighs, a plain, tired sigh, from the end of any shift.
      - She calls softly toward the doorway, so as not to wake the neighbors. <ghost>Is that you, Emil? I kept it warm.</ghost>
  acts:
    look:
      - Her body goes on turning, but her face stays on you. Her neck takes up the difference, creaking.
      - She looks at your eyes. She is not meeting them. She is looking them over, as two things that may need cleaning.
    reach:
      - Her arm unwinds from her body, turn after turn, much longer than an arm. The rag at the end drips on your boot.
      - The tip of her braid lifts off the floor and wavers toward you. It is feeling for a strap, a lace, anything loose.
    speak:
      - She addresses you kindly, a few words on each turn. <ghost>First it is only a little tug. You think you can pull back.</ghost>
      - She sits back on her heels and speaks to you. <ghost>Nothing happened in this place. I have been all over it twice.</ghost>
    still:
      - She stops turning. Everything in her strains and ticks against the stop. At the edges of your sight, the room starts around instead.
      - The brush goes quiet. She kneels with her back to you and her face to you, while the water settles in the pail.
    touch:
      - A warm, wet rag passes over your mouth and behind each ear. She is firm about it. The skin begins to sting.
      - She tucks in a loose end of your collar. Her finger makes one turn in the cloth, and your heels leave the floor.
    corner:
      - She washes toward you in wide arcs, and the wet floor spins wherever she has been. You are left with a dry scrap by the wall.
      - Gray hair stretches across the doorway, running fast, like a belt. Another strand starts up behind you. She shuffles in between them.
    call:
      - She says it the way it was said when you were sent for at home. <ghost>Come here to me, {name}. What have you seen?</ghost>
      - She writes your name on the floor with her wet rag. <ghost>There was never any {name} here.</ghost> She wipes it out.
    show:
      say:
        - She bows her head and lifts the root of her braid for you. The scalp comes up with it. She has scrubbed the bone beneath.
        - She loosens one turn of herself, so you can see in. Ribs, apron and bowel are laid up together, three strands, like rope.
      tags: [gore]
      instead: She lets one arm go slack for you. It spins for a long time, unwinding. When it stops, it lies along six feet of floor.
    follow:
      - She comes after you on her knees, washing out each footprint as you leave it. The brush keeps nicking your heel.
      - She lies down and rolls after you, quite slowly, with her pail held level. She does not lose any ground.
  unaware:
    say:
      - Next to your foot, she reaches under something. Her head jerks back. Then she is whirling in the air, and warm drops cross your face.
      - She is spinning at your elbow, too fast to see. Her heels hit the floor on every turn. Then her ankles do. Then her knees.
      - Just above you, her scalp tears with a long, slow sound. She gets out one word each time around. <ghost>Emil, mind your sleeve.</ghost>
    tags: [gore]
    instead: Next to your foot, she reaches under something. Her head jerks back. Then she is whirling in the air, and the wind of her stirs your hair.
  could:
    - The end of her braid brushes an iron pipe and takes a turn. The pipe comes out of the wall and winds up like wool.
    - She finds a workman's overalls and wrings them out. The brass buckles come through the cloth as wire.
    - She takes a crowbar by both ends, to get it out of her way. When she puts it down, it has a thread like a screw.
  opening:
    - She has found a speck. She gets down very close to it with a hairpin, and the rest of the room is forgotten.
    - The soap shoots from her hand and skates away. She goes after it, patting along the foot of the wall.
    - Her water has gone cold. She bends over the pail with both arms in it, waiting for it to warm.
    - She has wound herself too tight to move. She hangs there, ticking, and must wait to slip a turn.
    - The whistle clinks against the pail. She gasps, and sets about muffling it in her rag, layer on layer.
    - She covers her face and begins her prayers. She sticks at false witness, and has to start them over.
    - The cap has worked loose again. She chases it around herself with one hand, always half a turn behind.
  worsens:
    - Overhead, something long and heavy starts to roll. The dust lifts. Your laces and straps all rise and lean the same way.
    - She is turning faster. Her face used to come around once to each breath of yours. Now it comes three times.
    - Long gray hairs lie across your sleeves. You brush off one, and there are five. They are all drawing slowly in one direction.
    - She empties a whole tin of lye into the pail. She spreads out sacks. She is getting ready for another big job.
    - She measures off a piece of the floor with her hands, and soaps it in advance. She has allowed for your boots.
  notices:
    - Her brush comes to a fresh footprint. She washes it, and the next, and the next. Then she is washing the toe of your boot.
    - Her face goes by, looking down. It goes by, looking down. It goes by, looking at you.
    - She stares into the pail. You are reflected there, small and clear. <ghost>How long have you been standing there?</ghost>
    - A single hair, stretched across the floor, breaks against your shin. She puts a hand to her head.
    - The hymn stops short. <ghost>Somebody is watching from the dark. I know, because that is where I was.</ghost>
    - Her wash water runs across the floor and parts around your feet. She studies the shape that it makes.
  mistakes:
    - She clasps her wet hands at you. <ghost>Emil, why did you come back? Go home, and come away from that lever.</ghost>
    - She shuffles between you and the clean patch. <ghost>Good evening, Herr Sergeant. It is only a floor. I always do it so.</ghost>
    - She gapes up at you. <ghost>Mister Tobin, you must lie down again. I have only just done where you were.</ghost>
    - She bows her head and crosses herself. <ghost>Bless me, Father, I have nothing to tell. Nothing at all this week.</ghost>
  curious:
    - She walks up to you on her knees and fingers your hem. <ghost>Who does your washing? Would she know it, if it came home stained?</ghost>
    - She revolves closer, taking you in a slice at a time. <ghost>You have good young eyes. How far can they see in the dark?</ghost>
    - She wipes up a little of your footprint and tastes the rag. <ghost>You came by the drains. Did you find anything in them?</ghost>
    - She tilts her head, and it keeps on tilting. <ghost>You are out very late. Does your mother know where you are?</ghost>
  enraged:
    - The pail goes over, and all the belts scream at once. <ghost>You saw, and you are the kind that tells.</ghost>
    - She rises off her knees, unscrewing, until her head is against the ceiling. <ghost>He is a good son. He was home all night.</ghost>
    - She points at your tracks, and her arm is shaking. <ghost>Eleven pails I carried, and you walk it all over the building.</ghost>
    - Her braid comes loose and starts to circle, whistling. Her voice stays low. <ghost>I have done one tonight. I can do two.</ghost>
  vents:
    - Her braid whips past you and catches a watchman's stool. It goes around, striking floor and ceiling, until there is nothing left to strike.
    - She seizes your shadow on the wall and scrubs at its face. The wall comes away in handfuls.
    - She snatches up a sack and wrings it by the neck. <ghost>You will not say one word.</ghost> It parts, and she wrings both halves.
  casts:
    - She slides the brush to you. <ghost>You be the mother now. Kneel down and reach under there. Do not look behind you.</ghost>
    - She pats the clean patch. <ghost>You are Mister Tobin, so lie on your face. I must see where it ran.</ghost>
    - She lays her braid across the air, and it stays there. <ghost>You are my Emil. Take the lever, and wait until I bend.</ghost>
    - She straightens her apron and faces you. <ghost>You are the police. Ask me where my son was, until I get it right.</ghost>
  demands:
    - She spreads a wet sack in front of you and points at it. <ghost>Wipe your feet, both of them, properly.</ghost>
    - She lifts the dripping rag toward you. <ghost>Show me your hands. Now show me the other sides.</ghost>
    - She waits, with the brush in the air. <ghost>Say that you saw nothing. Say it so that I could believe it.</ghost>
    - She twirls one finger at you, quite gently. <ghost>Face the wall and shut your eyes. I will say when.</ghost>
  examines:
    - She draws down your lower eyelid with a soapy thumb and peers in, to see whether anything has been left there.
    - She finds every loose end on you, lace, strap and hair. She winds each once around her finger, tries it, and lets it go.
    - She takes your chin and turns your head as far as it goes. She holds it there, feeling for how much more there might be.
  releases:
    - She moves her pail six inches, to let you by. <ghost>You saw an old woman washing. Keep to the edge, please.</ghost>
    - She tucks your laces down inside your boots. <ghost>Never leave anything hanging, in a mill. Now run along home.</ghost>
    - The hair slides off your ankle. <ghost>Nobody would believe you, dirty as you are.</ghost> She goes back to her corner.
    - She sighs, and slows, and dips her brush. <ghost>Some woman sits up for you. I will not make her the work.</ghost>
  assault:
    - There is a small tug at your sleeve. Then your arm is behind you, and the ceiling goes by, and the floor, and the ceiling.
    - She takes your wrist in both hands, as she takes her rag, and wrings. Your elbow turns over. Your shoulder starts to follow.
    - Her braid has got into your hair. Your head is hauled back against hers, and she begins to turn. <ghost>Hush, it is quick at first.</ghost>
    - Your bootlace snaps taut. You are dragged across the soapy floor toward her, and your foot is already facing the wrong way.
  abandons:
    - She lets you spin down, and drops you by the wall. <ghost>That one must soak a while.</ghost> The pail clanks away.
    - She lifts your arm, washes under it, and lets it fall. She spreads a wet sack over your legs and goes for more water.
  murder:
    say: It takes your sleeve, and your arm, and then it has the rest. Your bones go in order, from the wrist inward. The skin winds on after them. On every turn you see her, kneeling, already wiping you off the wall. <ghost>There now, nobody saw a thing.</ghost>
    tags: [gore]
    instead: It takes your sleeve, and your arm, and then it has the rest. Floor, wall, ceiling, wall. On every turn you see her, a little dimmer, wetting her brush. By morning the room will be spotless. <ghost>There now, nobody saw a thing.</ghost>
  at_rest: The cap is out of sight, and stays there. She comes around once more, and stops. Her braid slides down. <ghost>He thought I would tell. I was only going to wash it.</ghost> She backs through the doorway on her knees, wiping away her own marks, until there are none.
  stays: Emil Brandt died in bed, at eighty, well thought of. Nobody has told his mother. Under Platt Street, she is washing away your footprints.
  about:
    name: She gives it as her face comes around. <ghost>My name is Missus Brandt, my dear.</ghost>
    answered: She takes your answer once around with her. <ghost>That is as may be, my dear. I would not repeat it to anyone.</ghost>
    hear-me: She nods, on her way past. <ghost>I hear you, my dear. I notice everything. It is a great nuisance.</ghost>
    for-me: She looks startled. <ghost>Oh, no, my dear. That is in case a policeman comes, or the day men.</ghost>
    calm: She looks at your boots, and then at you. <ghost>That is kind. But there is nothing to tell, so it does not matter.</ghost>
    pity: Her chin trembles as it goes by. <ghost>Do not upset yourself. It was nobody's fault. Nobody's at all.</ghost>
    why-so: She does not slow down. <ghost>I am getting the floor clean. It must all be nice by six.</ghost>
    others: She answers too quickly. <ghost>There is nobody else. Nobody has been here all night.</ghost>
    dead: She goes around once. <ghost>I expect I am dead, my dear. It is no excuse for leaving things.</ghost>
    mood: She is not angry. She is anxious, like someone with company coming and one stain left.

clues:
  - learn: She sights along the floor, and nods. <ghost>The floor is finished, and the water tells no tales. Nobody made me do it. I saw who struck Mister Tobin, and I went for my pail.</ghost> Her hand creeps over her chest. <ghost>There is only one thing left.</ghost>
    known: Hedwig Brandt saw the watchman murdered, and washed the floor without being asked.
  - learn: She has plugged the whistle with soap, so that it can never sound. <ghost>They hang a man on so little. A button is enough, or a bit of sewing.</ghost> She almost smiles. <ghost>I always marked his things, so they would come back to him.</ghost>
    known: The killer was her son Emil, and he had dropped something that she had marked with his name.
  - learn: She hauls her braid tighter, on purpose, to cover what is under it. <ghost>He saw me pick it up, and so he pulled the lever. He was frightened, that is all. He ran home through the rain with nothing on his head.</ghost>
    known: He saw her pick up his cap, thought that she would tell, and started the shaft.
  - learn: She feels for her pockets, but they were torn away. She stuffs the cap behind her back. She turns, and it works around to the front, lining outward. Emil Brandt, in red thread. She spreads both hands over it. <ghost>It is nearly six, and they will all see.</ghost>
    known: She had only ever meant to hide it for him, and every turn brought it back into view.

orders:
  - after: Wipe your feet
    obey: [I wipe my feet on the sack, I scrape my boots clean, I step on the sack and wipe them carefully,
      I'm wiping my feet]
    refuse: [I'm not wiping my feet, I step over the sack, I kick the sack away]
  - after: Show me your hands
    obey: [I show her my hands, I hold out my hands, I hold them up and turn them over,
      I take off my gloves and show my palms, I show her]
    refuse: [I put my hands behind my back, I keep my hands in my pockets, I won't show her]
  - after: Say that you saw nothing
    obey: [I saw nothing, "I didn't see anything, I swear", I tell her I never saw a thing, I lie for her]
    refuse: [I saw everything, I won't lie for her, I tell her I know what happened]
  - after: Face the wall and shut your eyes
    obey: [I face the wall and shut my eyes, I turn around, I close my eyes, I'm turning my back on her]
    refuse: [I keep my eyes open, I'm not turning my back on her, I keep facing her]
  - after: Kneel down and reach under there
    obey: [I take the brush and kneel down, I get on my knees and scrub, I reach under]
    refuse: [I stay standing, I push the brush back, I look behind me]
  - after: lie on your face
    obey: [I lie on my face, I lie down on the clean patch, I play dead, I'm lying down there, I'm Tobin]
    refuse: [I'm not lying down there, I'm not Tobin, I stay on my feet]
  - after: Take the lever
    obey: [I take hold of the lever, "yes, Mama", I grab the lever and wait, I touch the lever, I'm Emil, I'm your son]
    refuse: [I won't touch the lever, I'm not Emil, I'm not your son]
  - after: Ask me where my son was
    obey: [I ask her where her son was, "where was your son last night, ma'am", I act like a policeman, I'm the police,
      I question her]
    refuse: [I'm not the police, I won't question her]

questions:
  - after: "What have you seen?"
    means: [nothing, I haven't seen anything, I saw the blood, only you]
    answer: She searches your face on three turns running. <ghost>Whatever it was, the light is very bad down here. Remember that.</ghost>
  - after: "How long have you been standing there?"
    means: [not long, I only just got here, a few minutes, long enough]
    answer: She counts it off against her pails. <ghost>That is longer than I would like, my dear.</ghost>
  - after: "Emil, why did you come back?"
    means: ["I came back for you, Mama", I forgot my cap, I'm not Emil, I was worried about you]
    answer: Her face softens each time that it passes. <ghost>Never mind why. You were home all night, and you must go and be there.</ghost>
  - after: "Who does your washing?"
    means: [I do my own washing, my mom does, I have a washing machine, nobody]
    answer: She rubs your hem between two fingers. <ghost>Cold water first. Somebody ought to know that, for your sake.</ghost>
  - after: "How far can they see in the dark?"
    means: [not far, I can't see a thing without my lamp, pretty well, my eyes are terrible]
    answer: She moves the pail a little, to cover something. <ghost>Mine were too good. It is no blessing.</ghost>
  - after: "Did you find anything in them?"
    means: ["no, nothing", just water and rats, I didn't find anything, only mud]
    answer: She lets out a breath, all the way around. <ghost>Eleven pails went down there. It will have reached the river by now.</ghost>
  - after: "Does your mother know where you are?"
    means: ["no, she doesn't", "yes, she knows", she thinks I'm at a friend's, my mother is dead]
    answer: She clicks her tongue. <ghost>A mother always knows, my dear. She only does not say.</ghost>
  - after: "Who did you want to tell?"
    means: [nobody, I was calling for help, the police, "sorry, I won't tell"]
    answer: She takes the whistle back, and wipes it. <ghost>There is nothing to tell. And now I shall have to be sure of you.</ghost>
  - after: "Did you think I would leave any?"
    means: ["no, of course not", I was only trying to help, sorry]
    answer: She sets the pail straight. <ghost>Forty years, and I never left a spot.</ghost>
  - after: "what did you find?"
    means: ["nothing, ma'am", I found nothing at all, what cap, not a thing, I never saw any cap]
    answer: She slows, and looks at you for most of a turn. <ghost>Say it just so, when they ask. I want so much to believe you.</ghost>

remedies:
  blow-whistle:
    label: blow the watchman's whistle
    say:
      - "(blow|sound|use) (the|her) [watchman's|tin] whistle"
      - "(call|whistle for|fetch) (the police|help)"
      - "raise the alarm"
    means: [I blow the whistle hard, I take the whistle and sound it, I call for the police, I raise the alarm for her,
      I give a blast on the whistle, I summon help, the whistle one]
    acted: {nouns: [whistle], shown_by: [blow, blew, sound]}
    attempt: You blow, and get a mouthful of soap and one thin peep. She turns white to the lips. <ghost>Who are you calling? Who did you want to tell?</ghost>
  unwind-braid:
    label: unwind her braid
    say:
      - "(unwind|undo|untangle|loosen|unwrap|cut) (the|her) (braid|hair|plait)"
      - "(unwind|untwist|untangle) her"
    means: [I untangle her hair, I undo her plait, I free her from the braid, I gently unwrap the hair from her body,
      I cut her hair loose, I turn her back the other way, the braid one]
    acted: {nouns: [braid, hair, plait], shown_by: [unwind, untangle, loosen, undo, unwrap, free]}
    attempt: You work one turn of the braid loose. She snatches it back across her chest, tighter than before. <ghost>That was covering something.</ghost>
  empty-pail:
    label: empty the pail
    say:
      - "(empty|dump|spill) [out] (the|her) (pail|bucket|water)"
      - "(pour|tip|throw) (out|away) (the|her) (pail|bucket|water)"
      - "(pour|tip) (the|her) (pail|bucket|water) (out|away|over)"
    means: [I tip the bucket over, I pour the dirty water away, I kick over her pail, I dump out the water,
      I drain the bucket, I take her bucket and empty it, the bucket one]
    acted: {nouns: [pail, bucket], shown_by: [empty, tip, pour, kick, dump]}
    attempt: You tip out the pail. The water has no red in it, and the pail is full again. <ghost>That was only the rinse. Did you think I would leave any?</ghost>
  hide-cap:
    label: hide the cap
    say:
      - "(hide|bury|pocket|conceal) (the|his|her|emil's|her son's) (cap|hat) [for her]"
      - "put (the|his|emil's) (cap|hat) (away|out of sight|in my pocket|under my shirt)"
      - "get rid of (the|his|emil's) (cap|hat)"
    means: [I take the cap and hide it, I stuff the hat in my bag, I put the cap where nobody will find it,
      I get rid of the evidence, I pull the cap from her braid and pocket it, I make her son's cap disappear, the cap one]
    right: true
    acted: {nouns: [cap, hat], shown_by: [hide, stuff, pocket, tuck, conceal, bury, shove, take], unlike: [I take off my hat, I hold the cap up for her to see]}
    attempt: As she comes around, you pluck out the cap and push it deep inside your clothes. Her turning falters. <ghost>And if they ask you, what did you find?</ghost>

facts:
  - nouns: [wearing, clothes, dress, apron, strings, skirt, pockets, pocket]
    answer: A black mourning dress and a sacking apron, all dragged into a spiral. Two rows of broken stitches show where the pockets were.
    about:
      writing: She wears no name or badge. Nobody ever needed to call her anything.
  - nouns: [age, old, young]
    answer: Sixty four. She has spent forty of those years on other people's floors, mostly between dusk and six in the morning.
  - nouns: [hair, braid, plait, head]
    answer: Iron gray, and never cut in her life. The braid is wound around her from neck to hips, and there is always a little more.
  - nouns: [face, eyes, mouth, expression, cheek]
    answer: You get it for a second at a time. It is mild and anxious, stretched very tight, and worn smooth down one side.
  - nouns: [feet, foot, shoes, shoe, legs, knees, heels]
    answer: Her shoes flew off in the first minute. Her stockings trail behind her, with not much in them. She goes everywhere on her knees.
  - nouns: [height, tall, short, size, big, build]
    answer: When she kneels, she comes up to your belt. She was five feet tall. Let out to her full length now, she would touch the ceiling.
  - nouns: [wounds, wound, hurt, injuries, injured, blood, body]
    answer: She was wound on a turning shaft for three hours, and has kept the shape. There is not a drop on her. She has seen to that.
  - nouns: [carrying, carry, carries, holding, hands, hand, fingers]
    answer: A pail, a brush and a rag. A tin whistle hangs from one wrist, and a man's cap is caught in her braid.
  - nouns: [job, work, scrubwoman, cleaner, scrubbing]
    answer: She does the floors at night, for ninety cents. People forget that she is there. She has seen a good deal, from down low.
  - nouns: [solid, transparent, through, real, ghost]
    answer: She is solid, and wrung as hard as wood. You can only see through her in one place, where the shaft went.
  - nouns: [pail, bucket, water, suds]
    answer: A dented pail with string wound around the handle. However she turns, it stays level. It never gets any emptier.
    about:
      inside: Wash water and lye, with a few suds on it. It never gets any emptier.
  - nouns: [whistle, chain]
    answer: A tin police whistle on a broken chain, stamped with the name Tobin. There are tooth marks on it. He very nearly had time.
    about:
      maker: It is stamped with the name Tobin. It is a watchman's whistle.
  - nouns: [cap, hat, lining, thread]
    answer: A workman's tweed cap, dark with belt grease, and stiff along the peak. One turn of her braid runs across the lining.
    about:
      maker: It is a young workman's cap, not hers. There is stitching in the lining, under a turn of her braid.
      writing: Something is stitched in the lining. A turn of her braid lies across it.
  - nouns: [brush, bristles, circles]
    answer: The brush is hog bristle, worn down on a slant. Her fingers have rubbed four hollows into its wooden back.
  - nouns: [shaft, belts, belt, lever, machine, machinery]
    answer: The shafting went for scrap long ago. You can still hear the belts near her, and feel the draft. She turns on where it used to be.
  - nouns: [hairpin, hairpins, pin, pins, crack, cracks]
    answer: She has one hairpin left, and keeps it for the cracks. Whatever it brings up, she makes sure that nobody else will find.
  - nouns: [stool, overalls, crowbar, buckles, wrench]
    answer: The day men leave their things lying about. Whatever she has handled is very clean, and has a twist in it, always to the left.
  - nouns: [patch, outline, floor, tobin, watchman, shape]
    answer: Wherever she works, the same shape comes up clean. A stout man, face down, with one arm reaching for the doorway.
  - nouns: [soap, lye, tin, sack, sacks]
    answer: Yellow soap, a tin of lye, and sacks for her knees. She buys her own, because the company's are no good.
  - nouns: [rag, wringing, wrings]
    answer: The rag is gray flannel, wrung so often that it will not lie flat. The water that comes out of it is never red.
  - nouns: [turning, revolving, revolves, spinning, spin, rotating, twist, twisting]
    answer: Left alone, she revolves once to each of your breaths, like meat on a spit. Her knees stay put, and the rest of her creaks around.
  - nouns: [wrist, wrists, click, clicking]
    answer: Her scrubbing wrist goes around like a doorknob with the catch gone. The click is two small bones passing each other.
  - nouns: [hymn, humming, hums, song, tune, singing]
    answer: The hymn is a German one, for evening, about laying down your work. She never gets as far as the last verse.
  - nouns: [smile, practicing, practising, rehearsing, lying]
    answer: The smile is one she has copied from somebody. She has never told a lie, and her ears go red at every try.
  - nouns: [speck, specks, spot, button, swallows, swallowed]
    answer: The specks are too small for you to see. The thing she swallows is hard and round, and might have come off a watchman's coat.

replies:
  who:
    - She bobs her head to you, as it comes around. <ghost>I am Missus Brandt. I only do the floors.</ghost>
    - She goes all the way around before she answers. <ghost>I am nobody, sir. I have no son to speak of.</ghost> She blushes dreadfully.
  want:
    - She glances up, to where a clock once hung. <ghost>I want everything nice before the day men come.</ghost>
    - Her mouth works for a moment. <ghost>I want them to look all over, and shrug, and go away.</ghost>
  happened:
    - She has it by heart, and says it to the floor. <ghost>I was careless with my hair. The shaft started by itself.</ghost>
    - She turns a little faster. <ghost>Mister Tobin was taken ill. Afterward, I was taken ill too.</ghost>
  other:
    - She listens, and frowns at the air where you spoke. <ghost>That is better not said down here.</ghost>
    - She nods without hearing, and peers at the floor by your boot. <ghost>Lift your foot, please, my dear.</ghost>
  job:
    - She drips a little as she comes around. <ghost>I scrub here nights, my dear. What the men drop, I get up.</ghost>
  when:
    - She counts back, under her breath. <ghost>It is October, nineteen hundred and seven. I came on at eight, and it has been a long night.</ghost>
  stay:
    - Her braid creaks a little tighter. <ghost>Oh, I could not go home. I have never left before things were decent.</ghost>
  offer:
    - She gives her pail a jealous glance. <ghost>That is kindly meant, but no. You would only get your cuffs wet.</ghost>
  health:
    - Something clicks in her back as she turns. <ghost>I am a little giddy, that is all. At my age one expects to be stiff.</ghost>
  danger:
    - She looks you over for loose threads. <ghost>I should be sorry to harm a stranger. It depends how much you have noticed.</ghost>
  yours:
    - She gives it one quick look on her way around. <ghost>Very little here belongs to me. People will leave things lying about.</ghost>
  request:
    - She creaks on around, the same way as ever. <ghost>I cannot oblige you, my dear. I only go the one way now.</ghost>

subjects:
  - nouns: [cap, hat]
    answer: Her eyes go to it, and are carried past. <ghost>That is nobody's cap. I found it. I was going to boil it.</ghost>
  - nouns: [whistle, blow, tobin, watchman]
    answer: It clinks, and she winces. <ghost>It is poor Mister Tobin's. He dropped it. I would never blow it, it would bring people.</ghost>
  - nouns: [pail, bucket, scrubbing, cleaning, washing, scrub, clean, rag, water, spot, patch, floor, stain, blood, swallow, swallowed]
    answer: The water shivers in the pail. <ghost>Something was spilled, and I am getting it up. It has taken eleven pails.</ghost>
  - nouns: [braid, hair, spinning, revolving, turning, spin, tangled, dizzy, wound, wrist]
    answer: She answers a little on each turn. <ghost>The shaft caught my braid, my dear. I have not been able to stop since.</ghost>
  - nouns: [see, saw, seen, upstairs, witness, lying, lie, covering, protecting, police, practicing, hiding, body, killed]
    answer: Her ears go red. <ghost>I saw nothing, and nobody told me to say so. I was upstairs. He is a good boy.</ghost>
  - nouns: [son, boy, family, children, emil, husband]
    answer: She goes around twice before she speaks. <ghost>My son was at home all night. Anyone will tell you.</ghost>
  - nouns: [hymn, humming, singing, song]
    answer: She looks a little shy. <ghost>It is an evening hymn, from the old country. It helps the arm along.</ghost>

roles:
  emil:
    name: Emil
    after: Emil, why did you come back
    mistakes:
      - She wets a corner of her apron, and reaches for your cheek. <ghost>Still here, Emil, and with nothing on your head. You will catch your death.</ghost>
      - Each time that her face comes around, it is smiling. <ghost>I am not cross, Emil. I saw you every turn. You looked so frightened.</ghost>
    releases: She turns your collar up for you. <ghost>Go by the back way, Emil. Your supper is under the bowl.</ghost>
  sergeant:
    name: the sergeant
    after: Good evening, Herr Sergeant
    mistakes:
      - She sets the pail down between you. <ghost>Again, Herr Sergeant. You have looked at this floor once already. It has not changed.</ghost>
      - She folds both arms over her chest. <ghost>You follow me from room to room, Herr Sergeant. An old woman could think that she was suspected.</ghost>
    releases: She bobs, as well as she can while turning. <ghost>Good night, Herr Sergeant. You will write that it was clean.</ghost>
  tobin:
    name: Mister Tobin
    after: Mister Tobin, you must lie down
    mistakes:
      - She wrings her rag at the sight of you. <ghost>Up again, Mister Tobin, and dripping in every room. I have only the one pail.</ghost>
      - She peers at the back of your head. <ghost>It has closed nicely, Mister Tobin. So there is nothing to tell anyone, is there?</ghost>
    releases: She draws the pail aside. <ghost>Finish your rounds, then, Mister Tobin. You slipped. You remember that you slipped.</ghost>
  priest:
    name: the priest
    after: Bless me, Father
    mistakes:
      - She will not lift her eyes to you. <ghost>I told you, Father, I have nothing. It is no sin to wash a floor.</ghost>
      - She whispers it as she comes around. <ghost>Suppose a woman knew something, Father. No. Suppose that she did not.</ghost>
    releases: She kisses the air above your hand. <ghost>Thank you, Father. And you may not repeat it. That is the rule, I think.</ghost>

deductions:
  - clue: 2
    nouns: [son, emil, boy]
    shown_by: [killed, killer, murdered, murderer, covering, covered, protecting, protect, struck, did]
    means: [her son killed the watchman, Emil murdered Tobin, she is covering up for her son, "you are protecting your son", her son did it,
      "you are covering for your boy"]
    unlike: [she killed the watchman herself, the watchman killed her son, she murdered her son, her son did not kill anyone, Tobin killed her]
    confirm: She stops turning. You had not known that she could. <ghost>He was home all night.</ghost> It is the first lie that she has ever told, and she does it badly.
  - clue: 3
    nouns: [son, emil, boy]
    shown_by: [lever, machine, shaft, clutch, mother, belts, machinery]
    means: [her own son pulled the lever, Emil started the machine on his mother, "your son turned the shaft on and killed you", Emil killed his own mother]
    unlike: [the watchman pulled the lever, the machine started by accident, her son tried to stop the machine, her son died in the machine]
    confirm: The braid creaks a turn tighter. <ghost>His hand slipped. It is a very easy lever.</ghost> She goes once around. <ghost>It is not an easy lever.</ghost>
  - clue: 4
    nouns: [cap, hat]
    shown_by: [evidence, hide, hiding, hidden, proof, proves, incriminates, rid]
    means: [she is trying to hide the cap, the cap is the evidence against her son, "you want the cap hidden", she needs to get rid of the cap because his name is in it]
    unlike: [she wants the cap shown to the police, she wants to hide the whistle, she is hiding the pail, the cap is not evidence]
    confirm: Both her hands fly to the cap, and it slides out from under them, lining first. <ghost>If you can see it, then anybody can.</ghost>

storylets:
  unconfirmed.ghost: She looks relieved, and goes on scrubbing. <ghost>Yes, my dear. You tell them that.</ghost>
  confirmed.room:
    - Somewhere close, a brush stops in the middle of a stroke. A wet patch spreads toward you, to wash away what you said.
    - Overhead, a shaft that has been still for a century makes one quarter turn. Somebody hushes it.
  crisis:
    plea:
      - She pats you as you go by. <ghost>I know, my dear. I called out too. It is only the first hundred turns.</ghost>
      - Her face comes around, wet. <ghost>I would like to. But you might mention it to someone.</ghost>
    defiance: She clicks her tongue. <ghost>Such a loud voice. You see, that is just what I was afraid of.</ghost>
    comfort: She slows, for half a turn. <ghost>You are a good child. So was he. It makes no difference to the machine.</ghost>
    other:
      - She catches one word in each turn, and puts them together. <ghost>That is the sort of thing that gets repeated.</ghost>
      - She lays a soapy finger on your lips. <ghost>Least said, my dear.</ghost>
    struggle: Whatever you fling out is one more loose end. <ghost>Elbows in, my dear.</ghost>
  again:
    unseen: {when: last is unseen, say: "She has followed your tracks here, washing out each one. <ghost>Somebody has been through. Somebody with eyes.</ghost>"}
    seen: {when: last is seen, say: "She is arguing with herself, a few words to each turn. <ghost>I let that one go by. That was slovenly. I leave nothing, as a rule.</ghost>"}
    studied: {when: last is studied, say: "She has pulled her shawl across her chest. <ghost>I talked too much, back there. It was being looked at so kindly.</ghost>"}
    fled: {when: last is fled, say: "A long thread from your jacket is wound into her braid. It runs back across the floor, and it is slowly coming taut."}
    felled: {when: last is felled, say: "Her water is pink. <ghost>I went for a fresh pail, and it had got up and gone. They never used to.</ghost>"}
    later: {when: often, say: "She is turning faster than when you first saw her. Her face comes around as often as a pulse."}
  recall:
    ghost:
      missed: She says it a piece at a time, as she comes around. <ghost>Who would miss you. {Missed}. That is who would come asking, then.</ghost>
      brush: She sits back on her heels. <ghost>{Brush}. I heard you tell it. And some woman had to do the floor after, I expect.</ghost>
      model: She nods as she passes. <ghost>{Model}. That is whom you take after. Be careful. Mine took after me.</ghost>
      friend: She scrubs nearer. <ghost>You have a new friend. {Friend}. And you tell each other everything, I suppose.</ghost>
      children: Her brush slows. <ghost>They asked you about children. {Children}. You will find that there is nothing you would not wash.</ghost>
      deed: She goes around, considering. <ghost>{Deed}. And you told it, just like that. My best, I shall never tell.</ghost>
      undone: She tuts. <ghost>{Undone}. You should never leave a corner, my dear. It is the corner that you go back for.</ghost>
      kin: She has stitched it on a rag, in red thread. <ghost>{Kin}. There. Now it will always come back to you.</ghost>
      kept: Her eyes find {kept}, at every turn. <ghost>You pick things up, my dear. I picked something up, once.</ghost>
      bleeding: She follows your blood with her rag, drop by drop, right up to your boot. <ghost>Cold water, for that. Never hot.</ghost>
    peril:
      missed: Her voice goes by, and by again. <ghost>{Missed}. They will be told that you were careless.</ghost>
      kept: It is {kept} that catches. One corner was sticking out, and one is all that it takes.
    death.missed: She finds a few words of yours on the floor, about who would miss you. {Missed}. They take her most of a pail.
    rest.missed: She has left one thing unwashed, written small in the dust. It is your answer, about who would miss you. {Missed}.
