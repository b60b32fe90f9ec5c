title: The River Watch
truth: |
  January, nineteen thirty seven, the nineteenth night of the sit down strike. The company had shut off the heat and it was
  eleven below. Anton Hudak, forty six, a sweeper, was learning to write. His friend Lyle Mercer set the lessons, which were
  the names of the men on the strike committee and their streets, and took each page away to correct. Lyle sold the pages.
  When the police began calling on the wives, the men searched everyone and found Anton's copybook.

  They took him down to his post on the river side and played a hose on him, to make him say who got the pages. By then he
  had worked it out, but he would not inform on a man. Gorman, the chairman, said that if he was union he could prove it by
  standing his watch. Nobody tied him or locked him in. The rule was that a picket stayed until his relief gave the signal,
  three knocks on the pipe. His relief was Lyle. At two in the morning Lyle came as far as the other side of the wall and
  knocked twice. Anton called out that he had told nobody. Lyle saw how he could be sure of that, and went back to bed.

  Anton froze on his feet. He has a whistle for the police, a handbell for the soup, a sheet of the strike song, the copybook,
  and the hose, which froze to his arm and still runs. He does not want warming or pardoning. He is waiting for the third
  knock, and only that, since a whole new signal would spoil the count. He is enraged by being called a fink, by whispering,
  and by anyone who walks away. He kills as he was killed: he asks for a name, wets you through, and has you stand.
ghost: the man in the ice
pronouns: [he, him, his]
voice: ghost-river-watch

traces:
  - see: A bedsheet hangs on the wall, lettered in house paint. Day nineteen, no heat, still here. The air beside it hurts your teeth.
    nouns: [bedsheet, sheet, banner, hem, signatures, signature, names]
    closer: The strikers have signed along the hem, January, nineteen thirty seven. One signature has been cut out with a knife.
    about:
      touch: The cloth is frozen as stiff as a board. The cold in front of it bites your fingers to the bone.
      behind: You lift a corner. The wall behind is furred with frost, and the paint has soaked through onto it.
      under: You lift a corner. The wall behind is furred with frost.
      maker: Strikers painted it, and signed along the hem, in January, nineteen thirty seven. One signature has been cut out.
      writing: It says, day nineteen, no heat, still here. Strikers have signed along the hem, and one name has been cut out.
      wet: The paint is not wet. It froze before it could dry.
      warmth: It is bitterly cold, and the cloth is as stiff as a board. The cold stands a foot deep in front of it.
      age: The hem is dated January, nineteen thirty seven.
      pull: It is frozen to the wall, and stiff as a board. Your fingers come away numb.
      kind: It is a strike banner. It was the nineteenth day of a sit down strike, and the company had shut off the heat.
      count: About sixty men signed it, and one has been cut out.
      yours: He looks at it with pride. <ghost>The brothers painted it. I did the number, and signed at the bottom. Somebody has cut me out.</ghost>
    things:
      - nouns: [paint, letters, lettering, words, writing, nineteen, heat]
        answer: The lettering is green house paint, laid on with a rag. The day has been painted out and changed so often that it stands up thick.
      - nouns: [teeth, tooth, air, cold, ache, hurt, hurts, chill, pain]
        answer: Your teeth ache from the cold. It stands a foot deep in front of the cloth, and finds every filling when you breathe in.
  - see: A ruled page lies on the floor. Somebody has written the same man's name ten times, in big, laboring capitals.
    nouns: [page, paper, lesson, marking, note, correction]
    closer: A quicker hand has marked it. Very good, Anton. Tomorrow we will do the streets they live on.
    carry: a copybook page
    things:
      - nouns: [name, capitals, writing, letters, handwriting, written]
        answer: The name is Gorman, ten times over, in pencil. The capitals are pressed almost through the page, and by the tenth they stand up straight.
  - see: Blankets lie in rows on the floor, pushed close together for warmth. One has been dragged off by itself, and slit open.
    nouns: [blanket, blankets, bedding, lone, spit]
    closer: The lone blanket is stiff with frozen spit. It came from all sides. It must have taken forty men.
    about:
      under: There is nobody under them. The floor beneath is white with frost.
    things:
      - nouns: [rows, row, beds, bed, others, rest, warmth]
        answer: The rows are gray army wool, overlapping at the edges. Each blanket keeps the hollow of a man curled against the next man's back.
      - nouns: [slit, cut, gash, rip, tear, slash]
        answer: The slit runs the whole length, and then along each hem. It was done with a pocketknife, by someone feeling for hidden paper.
  - see: A union button lies in the doorway, with a tuft of coat still on the pin. Frost has grown around it in a ring.
    nouns: [button, badge, pin, stamp, dues, union]
    closer: It sticks to your fingertips. The dues stamp on the back is paid through June. He paid ahead.
    carry: a union button
    things:
      - nouns: [tuft, coat, cloth, wool, threads, fabric, scrap]
        answer: The tuft is thin brown coat cloth, with the threads stretched long. Nobody stopped to undo the clasp before they pulled.
      - nouns: [frost, ring, circle, crystals]
        answer: The ring of frost is as wide as a saucer, and made of fine needles. Your breath does not melt it, and adds a row.
      - nouns: [doorway, threshold]
        answer: The doorway stands wide open, with nothing to bar it. The sill is so cold that your boot clings for a moment.
  - see: A picket roster is pasted to the wall. River side, ten until two, Hudak. River side, two until six, Mercer.
    nouns: [roster, list, schedule, rule, paper, picket]
    closer: A rule runs along the bottom. Any man who leaves his post before he is relieved is a company man.
    things:
      - nouns: [hudak, anton, ten]
        answer: Hudak is the one name that was not typed. He printed it himself, very large, and the last letter faces the wrong way.
      - nouns: [mercer, lyle, six]
        answer: Mercer has the watch from two until six. Every other man has a tick for reporting to his post. His box is empty.
      - nouns: [river, side, post, shift, times]
        answer: River side is the last post on the roster. Someone has penciled beside it, coldest, no stove, give it to the sweeper.
      - nouns: [paste, glue]
        answer: The paste is flour and water, from the strike kitchen. It froze before it dried, and the brush marks still glitter.
  - see: A brass nozzle lies on the floor, dripping. Each drop rolls a little way toward you, and clicks, and is ice.
    nouns: [nozzle, brass, collar, wool, spray]
    closer: It is screwed down to the finest spray. Gray wool is caught in the collar. The man who held it was given mittens.
    carry: a brass nozzle
    things:
      - nouns: [drop, drops, drip, dripping, ice, water, beads, click, clicks]
        answer: The drops freeze into clear beads, each with a click like a fingernail on glass. They make a line, and it ends nearer you each time.
  - see: One wall is glazed with ice from ceiling to floor. In the middle is a patch of bare wall, with shoulders and a cap.
    nouns: [patch, outline, shape, shoulders, cap, silhouette, figure, edges, middle]
    closer: The edges are perfectly sharp. There is no ring or bolt to tie a man to. He held still for it.
    things:
      - nouns: [ice, glaze, wall, frost]
        answer: The ice on the wall is as thick as your wrist, and rippled in many thin coats. It burns your palm, and does not get wet.
  - see: A company receipt lies face up in the wet. Twelve handwritten pages, at two dollars a page. It smells of peppermint.
    nouns: [receipt, paper, slip, signature, writing]
    closer: The signature is Lyle Mercer, quick and slanting. It is the writing of a man who could teach it.
    carry: a company receipt
    things:
      - nouns: [peppermint, mint, smell, scent, candy]
        answer: The peppermint is sweet and sharp, as fresh as breath. It comes from a sticky pink thumbprint on one corner.
      - nouns: [pages, dollars, money, price, twelve, sum, total]
        answer: Twelve pages come to twenty four dollars, paid in cash. The clerk has entered them under plant protection, and asks for more.
      - nouns: [wet, water, puddle, damp]
        answer: The wet is a shallow puddle, gritty with slush. It smells of the river, and numbs your finger to the second joint.
  - see: Two boot soles stand side by side, frozen to the floor. All around them are the bites of a chisel.
    nouns: [soles, sole, boot, boots, shoes]
    closer: They are three steps from an open doorway, and pointing away from it. The men who came in the morning could not lift him.
    things:
      - nouns: [chisel, bites, marks, gouges, chips, cuts]
        answer: The chisel bites are an inch wide, and go all the way around. They begin carefully, well clear of the leather, and then get hurried.
      - nouns: [ice, frost, floor, frozen]
        answer: The ice holding them to the floor is gray and hard as flint. It spreads in low ripples, from water that ran down two legs.

lines:
  reads:
    betrayal:
      - A spelling primer lies open on the floor. To Anton, from his pal Lyle. A company detective's card is keeping the place.
      - Peppermint papers are heaped against the wall. Someone stood here a long time, in earshot of a freezing friend, and finished the bag.
    cruelty:
      - Bets are chalked on the wall, in cigarettes. Midnight. One o'clock. Half past. The winner has drawn a ring around his.
      - A dry overcoat hangs on the wall, with a towel folded over it. They put it where he could see it the whole time.
    madness:
      - The alphabet is scratched in the frost along the wall, over and over. Lower down it loses letters. By the floor there is only one.
      - Small men made of ice stand in rows on the floor, hundreds of them. Each has had its mouth smoothed over with a thumb.
    revenge:
      - A list is tarred on the wall. Gorman's wife, put on the street. Pulaski's brother, jaw broken. Under that, somebody pays tonight.
      - Seven obituaries are frozen to the wall, all old strikers. Each was found standing up in his bedroom, wet through. One was in August.
    sorrow:
      - A letter lies unfinished on the floor, in huge capitals. Dear Marta, look, this is me writing. It is as far as he got.
      - A victory photograph leans against the wall. The men are cheering at the gate. At the edge, one woman holding a clean shirt searches their faces.
    threat:
      - Letters are forming in the frost on the wall, slowly, with pains taken over each. They spell {name}. Then they start on your street.
      - A thread of water crosses the floor, uphill, and feels its way around your boots. When you shift your foot, there is a crackle.

  appears: A man in a cloth cap stands guard, glazed with two inches of clear ice. Water is still running down it. Underneath, he blinks.
  returns:
    - Your breath turns white, and the hairs stiffen in your nose. The picket is standing by the wall, as if this had always been his post.
    - Wet canvas drags over concrete. The man in the ice comes through the doorway, breaking at each knee and freezing again.
    - The dripping in here slows, and slows, and quits. Under the last drop stands the man in the cloth cap.
    - You take it for a burst pipe, frozen from ceiling to floor. Then you make out buttons in it, and a mustache.
    - It smells of the river in winter. The picket is here ahead of you, with his back turned and water pattering off his elbows.
    - A hose lies across the floor, stiff and humming. It twitches, and draws tight. At the other end of it, he is waiting.
  business:
    - He walks six paces, stops, and peers out at a river that is not there. <ghost>All is quiet on this side, brothers.</ghost>
    - He is writing on the wall with one finger, sounding it out. The ice on the fingertip squeals at every curve.
    - He stamps his feet to keep the blood going. Plates of ice slide off and smash. The water puts them back.
    - He answers somebody, patiently, turning his face from a spray. <ghost>Yes, it is my writing. No, I will not say who.</ghost>
    - He inspects his things in order. Whistle, handbell, song sheet, copybook. He raises his head and listens. Then he inspects them again.
    - He sweeps the floor with no broom, in long, even strokes. Wherever he has swept, it shines and cannot be stood on.
    - He begins unbuttoning his coat, scrabbling at the glaze. <ghost>They have put the heat back on. Feel how warm it is.</ghost>
  feature:
    body:
      - The ice stands straight and broad. The man has shrunk inside it. When it stops walking, he bumps against the front.
      - He is shivering, hard and fast, and the ice does not move at all. He has worn a little hollow around himself.
    eyes:
      - His eyes have frozen white, with a crack across the left one. They grate in their sockets when he looks from side to side.
      - His lashes are stuck fast in the ice. Each blink pulls a few more out. They hang there in front of his eyes.
    face:
      - His nose and ears have gone black. The rest is tallow. The ice magnifies it, so the face seems wider than the head.
      - The spray pushed his cheek up and it froze that way. He will always seem to be winking, with the teeth showing on that side.
    hands:
      say:
        - The cold has split his fingers down to the bone. What is inside is pink, and dry, and glitters.
        - His left hand has snapped across the palm, and been set back crooked. Red frost furs the join. The fingers still work.
      tags: [gore]
      instead: His hands are gray and hard all the way through. When the fingers touch each other, they clink.
    smell:
      - He smells of river water and wet canvas. Behind that is the flat, stale smell of meat kept frozen for too many years.
      - Nineteen days without a wash, cabbage soup, damp wool. It comes out only when he cracks, in small puffs, still warm.
    voice:
      say:
        - There is water in his chest, and it has turned to slush. Each word has to be pushed up through it. <ghost>I am all right.</ghost>
        - They held the hose in his mouth. When he speaks, it comes back up, bubbling over his chin, with small river weeds in it.
      tags: [drowning]
      instead: His teeth chatter so fast that they buzz. The words come through the ice a moment after his lips have finished.
  human:
    eyes:
      - His eyes stop on any scrap of lettering and go along it, slowly, left to right. At the end they brighten. He got it.
      - He has the creased eyes of a man who smiled through twenty years of jokes he could not follow. They are still trying.
    fear:
      - The hose coughs, and he ducks as far as the ice allows. <ghost>Not in the ear, boys. Please, not the ear again.</ghost>
      - His head nods, and he jerks it up in terror. He grew up in the mountains. He knows what it means to get sleepy.
    sorrow:
      - He touches the torn place on his lapel. <ghost>Twenty years they called me Hey You. Then nineteen days they called me brother.</ghost>
      - He looks down at the copybook. <ghost>I made those names so nicely. I wanted that anybody could read them.</ghost>
    movements:
      - He cups his hands and blows into them. Snow comes out. He rubs them together anyway, and tucks them under his arms.
      - He steps around something on the floor, and lifts the hose clear of it. In his time, there were men asleep there.
    anger:
      - His jaw works until the glaze splits. <ghost>I sat down first in my department. Gorman was still asking what if we lose.</ghost>
      - He strikes his own chest, and chips fly. <ghost>One name, and I could be dry. What kind of informer is that?</ghost>
    voice:
      - He says the alphabet under his breath, to the tune of some village dance. He hurries the part that he is sure of.
      - His voice drops, and turns shy. <ghost>Marta, you will get something in the mail. You will never guess who from.</ghost>
  acts:
    look:
      - He wipes the ice in front of his eyes until it clears, and looks at you. The side of you that faces him goes numb.
      - He looks you over for a union button. Collar, chest, collar again. Frost forms on each place as he leaves it.
    reach:
      - His arm breaks loose at the shoulder and rises toward you. The icicles along the sleeve swing up level with your face.
      - He holds out his hand for you to shake. Water runs off the fingers. They are growing longer, drip by drip.
    speak:
      - The ice buzzes, and it is him, talking to you. <ghost>First it burns, then it aches. When it stops aching, you should worry.</ghost>
      - He leans your way, as if sharing a tip. <ghost>They start with the feet. That way you do not need any rope.</ghost>
    still:
      - He halts, facing you, and the cracks at his joints close up one by one. Soon the only thing moving is his eyes.
      - He stands to attention. The water stops in the air between his sleeve and the floor. You can hear your own stomach.
    touch:
      - He lays two fingers on your wrist, and they stick. When he draws them back, your skin goes along for an inch.
      - His palm settles on the back of your neck, like a friend's. A trickle starts under your collar and runs all the way down.
    corner:
      - He plays the hose on the floor to either side of you. It heaps up as it lands. The only dry way leads to him.
      - He slides toward you without lifting his feet. You meet the wall, and it is wet, and it takes hold of your jacket.
    call:
      - He puts a finger under a word in his copybook and sounds it out. <ghost>This one says {name}. I did it ten times.</ghost>
      - He calls the roll, and leaves a gap after each man. Then he faces you. <ghost>Next on watch is {name}.</ghost>
    show:
      say:
        - He cracks the copybook open for you. Pages of names, each with a line through it. The last is yours, and he is improving.
        - He lifts his cap for you. The hose was held on that one spot for an hour. The ice goes in, and you can see how far.
      tags: [gore]
      instead: He cracks the copybook open for you. Pages of names, each with a line through it. The last one is yours, and the ink is wet.
    follow:
      - He comes after you at a picket's pace, never faster. Behind you, your own wet footprints snap as he treads on each.
      - The hose pays out, yard after yard, as he follows you. You keep listening for it to run short. It does not.
  unaware:
    say:
      - Close beside you, something forces his head back. His cheeks fill. His throat works and works, and water starts from his nose.
      - He stops at your elbow and gags. A long, clear rod of ice slides from his mouth. It has the shape of his windpipe.
      - A foot away, he is choking on a spray that you cannot see. <ghost>Let me breathe, brothers.</ghost> He keeps his hands at his sides.
    tags: [drowning, suffocation]
    instead: Close beside you, his shivering slows and stops. He smiles sleepily. You hear his heart go hard, with one small creak.
  could:
    - He leans a hand on an iron pipe. It whitens for six feet each way, swells, and opens along its length.
    - His spray crosses an old rubber boot, just once. He brushes it in passing, and it falls into pieces the size of teeth.
    - A pair of overalls lies on the floor. He wets them and stands them up. Then, with his thumb, he snaps off a leg.
  opening:
    - The hose has kinked. He goes back along it hand over hand, bent double, muttering in his own language.
    - He thinks he hears something, far off in the building. He shuts his eyes and gives it his whole attention.
    - He has made a letter backward. <ghost>Which way does this one face?</ghost> He tries it both ways on the wall.
    - He has stood too long, and both boots have frozen down. He stoops and starts chipping at the left one.
    - The ice has clouded over his face. He rubs at it with a cuff, in small circles, seeing nothing.
    - He sees police coming over the frozen river. He crouches, facing the wall, and counts their hats.
    - His chin sinks toward his chest. The hose droops and dribbles. For the moment, he is asleep on his feet.
  worsens:
    - The hose jumps and fattens. Somewhere, somebody has opened it all the way. He takes a fresh grip with both hands.
    - A fine mist fills the room. Your sleeves darken, then stiffen. You try to touch your thumb to your little finger, and cannot.
    - Men are coughing in the dark around him, dozens of them. A slow mutter goes through them. They are taking a vote.
    - You have stopped shivering. In fact you are getting pleasantly warm. Across the room, he nods, as one who remembers this part.
    - Water slides in across the floor, black and silent, skinning over as it comes. He has begun searching along the walls for the informer.
  notices:
    - A puff of your breath drifts past him, white. He watches it go by. He has not made one of those in years.
    - The ice on the floor cracks under your heel, and the crack runs straight to his boot. <ghost>Who is that walking there?</ghost>
    - The ice stays facing the wall. Inside it, slowly, with a wet squeak, his head turns around to you.
    - One drop falls from his cap, on the side nearest you. He feels the thaw. <ghost>Somebody warm is in here.</ghost>
    - His spray wanders along the wall, drumming on brick, and then pattering on cloth. It is your cloth. The spray stays there.
    - He stops in the middle of his six paces. <ghost>Stand and show your card.</ghost> He has practiced that, and he is saying it to you.
  mistakes:
    - He beams at you through the ice. <ghost>Lyle, you are late. Never mind about that. Did you correct my pages?</ghost>
    - He straightens up in front of you. <ghost>You see, Mister Gorman, I am still here. Now what do you call me?</ghost>
    - He tries to hide the hose from you. <ghost>Marta, how did you get past the gate? It is nothing, I got splashed.</ghost>
    - He looks at your hands and nods. <ghost>You held the hose, Pulaski. Your arms got tired, and I waited while you changed.</ghost>
  curious:
    - He creaks nearer and studies the label on your jacket, moving his lips. <ghost>I do not know this word. Is it your department?</ghost>
    - He comes up close and holds out both palms toward you, as he would to a stove. They begin to drip.
    - He follows your wet tracks with his eyes, back to the doorway. <ghost>You came in from below. Who told you that way?</ghost>
    - He slides closer, with the hose pointed politely at the floor. <ghost>You have been outside. Tell me, did we win?</ghost>
  enraged:
    - Cracks shoot through him from cap to boots, until he is white all over. <ghost>Say fink to me. Say it one more time.</ghost>
    - He screams, and the ice keeps it in. You only see the mouth. Then every pipe overhead begins to split.
    - He rounds on you, shedding splinters. <ghost>You would walk away from a man? You would go up to your blanket?</ghost>
    - He winds the hose twice around his forearm and plants his feet. <ghost>Somebody here has been talking. Look how dry you are.</ghost>
  vents:
    - The jet goes past your ear and pins a blanket to the wall. He keeps it there until it hardens, with its arms out.
    - He seizes a pipe and shakes it by the throat. <ghost>Who got the pages?</ghost> It frosts, and shatters, and he questions the pieces.
    - He sees his own reflection on the glazed wall, and beats at it with his forehead. <ghost>Stupid man, so proud of your letters.</ghost>
  casts:
    - He pushes the hose at you and backs against the wall. <ghost>You are Pulaski tonight. Begin at my feet and work up.</ghost>
    - He lays the copybook open before you. <ghost>You are the chairman. Hold it up for the men. Tell them what I am.</ghost>
    - He points you to a wet place by the wall. <ghost>Now you are Anton. Whatever I ask you, do not tell me.</ghost>
    - He holds up a page for you. <ghost>Be my teacher now. Say it is very good, and put it in your pocket.</ghost>
  demands:
    - He raises the hose an inch. <ghost>Give me a name. Anybody you know will do. I want to see how it is done.</ghost>
    - He holds the hose out, running gently. <ghost>Put your hand in this. Keep it there while I say my letters.</ghost>
    - He sets a fingertip against the frost on the wall. <ghost>Spell for me the word brother. Go slowly, so I can follow.</ghost>
    - He nods at your chest. <ghost>Open up your coat. Every man gets searched, the committee voted on it.</ghost>
  examines:
    - He feels along your seams for hidden paper. Each place he pinches stays pinched, standing up in a little frozen peak.
    - He brings his face up to your mouth and smells your breath for peppermint. Your tongue begins to stick to your teeth.
    - He turns your hand over and hunts for ink on the fingers. Your nails go white, then blue, while he looks.
  releases:
    - He lowers the hose. <ghost>Go on through, brother. If they ask me, I never saw you. I am good at that.</ghost>
    - He breaks his boots loose and stands aside. <ghost>Your lips are blue. Go find the others and sleep in the middle.</ghost>
    - He searches the whole copybook, and shuts it with relief. <ghost>I never did your street. They will not come for yours.</ghost>
    - He faces the river again, wherever he thinks it is. <ghost>It is not your watch. One of us is enough.</ghost>
  assault:
    say:
      - The jet hits your chest and walks up to your face. It fills your nose and mouth. <ghost>Who did you tell?</ghost>
      - He hugs you, hard, like a brother. The water runs over you both. It is closing across your chin, and then your lips.
      - He soaks your boots, and they lock to the floor. He does your knees. Then he takes your jaw and pushes the hose between your teeth.
      - Your feet shoot from under you. He kneels on your arm and pours the river on your face. <ghost>Just say the name.</ghost>
    tags: [drowning, suffocation, confinement]
    instead: The jet slams you against the wall, so cold that it scalds. Your clothes are hardening around you. <ghost>Who did you tell?</ghost>
  abandons:
    - He watches for your breath, and it is too cold now to show. <ghost>Somebody will come at two.</ghost> The hose drags away after him.
    - He scratches a word in the frost on your chest, and takes trouble over it. Then he goes back to his post.
  murder:
    say: He puts it on in thin coats, letting each one set. You give him names. You give him everyone you have ever loved, and their streets. He shakes his head sadly, and does your mouth. Through the ice, you see him stand you facing the river.
    tags: [confinement, suffocation]
    instead: He wets you through, and waits, and wets you again. You give him names. You give him everyone you have ever loved, and their streets. Toward the end you are beautifully warm. He stands your body facing the river, and straightens its collar.
  at_rest: The note fades down the pipe. His last finger folds. <ghost>And that is three. Nothing to report, brother.</ghost> The ice comes off him all at once, and the water around your boots is warm. A small, damp man sits down at last. Then there is only a cap, steaming.
  stays: The river freezes early at the Platt Street bend. Underneath, a man thinks he hears something. He raises one finger. It was only the ice.
  about:
    name: He takes care over each part of it. <ghost>I am Anton Hudak. I can write it, too.</ghost>
    answered: He repeats your words slowly, getting them by heart. <ghost>So. That goes no farther than me.</ghost>
    hear-me: His eyes slide toward you, under the ice. <ghost>I hear you. It is like from under the river, but I hear.</ghost>
    for-me: He peers at you. <ghost>No, not for you. You are not on the committee.</ghost>
    calm: The ice creaks as he looks you over. <ghost>So you say. The brothers also said it, before the hose.</ghost>
    pity: He blinks, slowly. <ghost>Do not be sorry. It is a strike. Everybody has it hard.</ghost>
    why-so: He does not leave off. <ghost>I am standing my watch. A man must do something, or he sleeps.</ghost>
    others: He looks up at the ceiling. <ghost>The brothers are upstairs, sleeping. Down here is only me.</ghost>
    dead: He thinks it over. <ghost>Maybe I am dead. It does not say in the rules that I can go, for that.</ghost>
    mood: He is not angry. He is anxious, and very tired, like a man near the end of a long shift.
    alive: His eyes move, and he can speak. But nothing has breathed under that ice for a long time.

clues:
  - learn: He walks to the open doorway, puts his toes to the line of it, and comes back. <ghost>Nobody tied me, you know. I could go up to the blankets. But a man stays until his relief gives the signal. Only a fink would go before.</ghost>
    known: Hosed down as an informer, Anton stayed at his post to prove himself, waiting for the signal that would relieve him.
  - learn: He flicks the things on his belt without interest. <ghost>These are for telling everybody. The relief is only between two men.</ghost> One side of his head is worn flat and stained with rust. He stoops, and fits it against a pipe.
    known: The signal was a private one between two men, and he listened for it at the pipes.
  - learn: A smell of peppermint comes through the wall. <ghost>Lyle came with his wrench, right on time. I heard him begin. I was so glad, I called out. I said, Lyle, I told nobody it was you.</ghost> He waits. <ghost>Then I heard his shoes.</ghost>
    known: His friend Lyle, the real informer, began the signal, learned that only Anton knew, and walked away.
  - learn: He holds up three fingers. Iron sounds on iron, long ago, and he folds a finger down. It sounds again, and he folds another. The last stays up, trembling. <ghost>He must not start over. That would make five, and five means nothing.</ghost>
    known: The signal was three knocks, and Anton froze to death having heard only two.

orders:
  - after: Give me a name
    obey: [I give him a name, I make up a name, John Smith, I name my old boss]
    refuse: [I won't name anyone, I'm no snitch, I keep my mouth shut]
  - after: Put your hand in this
    obey: [I put my hand in the water, I hold my hand under the hose, I stick my fingers in and grit my teeth,
      I'm putting my hand in that]
    refuse: [I keep my hands dry, I'm not putting my hand in that, it's too cold]
  - after: Spell for me the word brother
    obey: [I spell out brother, B R O T H E R, "I write it in the frost, letter by letter", I spell it]
    refuse: [I won't spell it, spell it yourself, he's no brother of mine]
  - after: Open up your coat
    obey: [I open my coat, I unzip my jacket, I let him search me, I've nothing to hide]
    refuse: [I keep my coat zipped, nobody is searching me, I pull my jacket tighter]
  - after: Begin at my feet and work up
    obey: [I take the hose and spray him, I point the water at his feet, I hose him down, I spray him]
    refuse: [I drop the hose, I won't spray him, I turn the water off]
  - after: Tell them what I am
    obey: [I hold up the copybook, this man is an informer, I call him a rat, I accuse him]
    refuse: [I shut the book, he's no informer, I won't accuse him]
  - after: "Whatever I ask you, do not tell me"
    obey: [I stand by the wall and say nothing, I keep my mouth shut, I won't tell you, I'm Anton]
    refuse: [I'm not Anton, I stay away from the wall]
  - after: Say it is very good
    obey: [I say it is very good, "very good, Anton", I put the page in my pocket, I'm your teacher]
    refuse: [I hand the page back, I'm not your teacher, I tear it up]

questions:
  - after: "Which way does this one face?"
    means: [it faces left, to the right, the other way round, you've got it right]
    answer: He rubs it out with his cuff, and makes it again. <ghost>So. Always that one turns on me.</ghost>
  - after: "Who is that walking there?"
    means: [it's only me, a friend, my name is Sam, I'm just passing through]
    answer: The ice creaks at his neck. <ghost>That is not the signal. But I hear you.</ghost>
  - after: "Did you correct my pages?"
    means: ["yes, they were very good", not yet, I'm not Lyle, I lost them]
    answer: He looks at you for a long time. <ghost>You took such care of them. Every name, every street.</ghost>
  - after: "Now what do you call me?"
    means: [brother, a good union man, I call you a hero, I'm not Gorman]
    answer: Something cracks, near his mouth. <ghost>You could have said so at two o'clock.</ghost>
  - after: "how did you get past the gate?"
    means: [I came through the sewer, I sneaked in, I'm not Marta, I came to bring you home]
    answer: He tries to hide the ice with one arm. <ghost>Go back the same way. Tell the children I am keeping warm.</ghost>
  - after: "Is it your department?"
    means: ["no, it's the brand", it's just a logo, "yes, it is", it's my name]
    answer: He traces the letters in the air. <ghost>I will not write it down. I do not write down any more.</ghost>
  - after: "Who told you that way?"
    means: [nobody told me, I found it myself, I had a map, a friend showed me]
    answer: He nods, as far as he can. <ghost>Say no more than that. Not even if they bring the hose.</ghost>
  - after: "did we win?"
    means: ["yes, you won", the union won, I don't know, "no, the factory closed"]
    answer: He is quiet, and a drop runs down the ice. <ghost>Well. Somebody will come and tell me officially.</ghost>
  - after: "You would go up to your blanket?"
    means: ["no, I'm staying", I'm sorry, I have to go]
    answer: The hose stiffens in his fist. <ghost>Forty men had something to say. Then they went up.</ghost>
  - after: "Who did you tell?"
    means: [nobody, I didn't tell anyone, I swear I told no one]
    answer: The water does not stop. <ghost>That is what I said also.</ghost>
  - after: "Is that you, Lyle?"
    means: ["yes, it's Lyle", I'm your relief, you can go home now, "no, but I'm here to relieve you"]
    answer: He strains toward the pipe. <ghost>Two were knocked already. So that makes three.</ghost>

remedies:
  blow-whistle:
    label: blow the whistle twice
    say:
      - "(blow|sound|use) [on] (the|his|a) [tin] whistle [twice|two times|once]"
      - "whistle (twice|two times)"
      - "give two (blasts|whistles)"
    means: [I give two blasts on the whistle, I take his whistle and blow it, I whistle the signal, I whistle and tell him that his relief has come,
      I give him the signal that he is waiting for,
      I sound the whistle two times, I toot twice, the whistle one]
    acted: {nouns: [whistle], shown_by: [blow, blowing, blew, toot, sound, blast]}
    attempt: The whistle freezes to your lip, and you blow. He swings up the hose. <ghost>That means the police. Now I can never leave.</ghost>
  knock-once:
    label: knock on the pipe once
    say:
      - "(knock|rap|tap|bang) [just|only] (once|one time|one more time|once more)"
      - "(knock|rap|tap|bang|hit|strike) [on] (something|the pipe|a pipe|the pipes|the wall) [just|only] (once|one time|one more time|once more)"
      - "(knock|rap|tap|bang) [just|only] (once|one time) on (something|the pipe|a pipe|the pipes|the wall)"
      - "(give|make|do) [him] (one|a single|the last|the third) (knock|rap|tap)"
      - "(finish|complete) (the|his|lyle's) (signal|knock|knocks|knocking)"
    means: [I give the pipe a single knock, I bang on the pipe one time, I tap once, I finish the signal,
      I give him the last knock, one rap on the pipe, the knocking one]
    right: true
    acted: {nouns: [once, one, single, third, last, final], shown_by: [knock, rap, tap, bang, hit, strike], unlike: [I knock on the pipe three times, I knock twice on the pipe, I knock on the door, I hit him once]}
    attempt: You strike the pipe once, and hold your hand away. The hose stops running. He is listening with his whole body. <ghost>Is that you, Lyle?</ghost>
  ring-bell:
    label: ring his bell three times
    say:
      - "(ring|shake|sound) (the|his) (bell|handbell|hand bell|soup bell) [three times|thrice|once]"
      - "ring (three times|thrice)"
    means: [I ring the bell for him, three rings of the bell, I shake his handbell, I pick up the bell and ring it,
      I sound the bell thrice, the bell one]
    acted: {nouns: [bell, handbell], shown_by: [ring, shake, rang, sound]}
    attempt: You break the clapper free and ring. He shakes his head. <ghost>That is only for soup. Tell them to keep mine warm.</ghost>
  sing-song:
    label: sing the strike song softly
    say:
      - "(sing|hum) [him] (the|his|a) [strike|union] song [softly|quietly] [to him]"
      - "sing [softly|quietly] to him"
      - "sing from (the|his) [song] sheet"
    means: [I sing to him, I start humming the union song, I sing the strikers' song under my breath, I sing him a verse,
      I strike up the tune quietly, the song one]
    acted: {nouns: [song, strike, union, verse], shown_by: [sing, hum, singing, humming], unlike: [I sing a lullaby]}
    attempt: You sing what you can read of it. His face closes. <ghost>They sang that upstairs, so they would not hear me.</ghost>

facts:
  - nouns: [wearing, clothes, coat, jacket, trousers, belt, lapel, buttons, newspaper, unbuttoning]
    answer: A cloth cap and a thin work coat, with newspaper stuffed inside. There is a hole in the lapel where his union button was.
    about:
      writing: He wears no name. There is a hole in the lapel, where his union button was.
  - nouns: [age, old, young]
    answer: He is in his middle forties, and has worked indoors since he was grown. The cold has kept him exactly so.
  - nouns: [hair, head, mustache, beard]
    answer: Gray hair, a heavy mustache, and nineteen days of beard. Every bristle has its own small sleeve of ice.
  - nouns: [face, mouth, nose, ears, expression]
    answer: A broad, anxious face with white eyes and a blackened nose. One cheek is pushed up where the water struck it.
  - nouns: [feet, foot, boots, boot, shoes, legs, soles]
    answer: Work boots with the soles torn off. He walks on two blocks of ice, with gray socks showing through.
  - nouns: [height, tall, short, size, big]
    answer: The ice is nearly six feet tall. The man in it is a good deal less, and was never large.
  - nouns: [wounds, wound, hurt, injuries, injured, blood, body, frostbite]
    answer: There is no mark of a fist or a rope. Everything that was done to him was done with water and a January night.
  - nouns: [carrying, carry, carries, holding, hands, hand]
    answer: A hose is frozen along his right arm. A whistle, a handbell and a song sheet hang at his belt. He keeps a copybook always by him.
  - nouns: [job, work, sweeper, picket, strike, striker, post, watch, guard]
    answer: He swept the floors until the men sat down and held the factory. Then they gave him the river side to guard. Nobody else wanted it.
  - nouns: [solid, transparent, ghost, real, ice, glaze, icicles, frost, through, plates]
    answer: He is solid, and must weigh as much as two men. You can see through the outer two inches. It is layered, one coat for each question.
    about:
      touch: The ice is so cold that it burns. Your fingertips stick, and under them his eyes slide around to you.
  - nouns: [hose, spray, canvas, jet]
    answer: A canvas hose with the nozzle gone. He narrows the spray with his thumb. It runs off into the dark, and the water smells of river.
  - nouns: [whistle]
    answer: A tin whistle on a bootlace, issued to every picket. His teeth have dented the mouthpiece.
  - nouns: [bell, handbell, clapper]
    answer: A handbell from the strike kitchen, with a wooden grip. The clapper is frozen to one side.
  - nouns: [song, sheet, verse, words, music]
    answer: The strike song, run off in purple ink. It has four verses about holding on. He has underlined the words that he can read.
  - nouns: [copybook, book, notebook, pages, page, names, letters, primer, alphabet]
    answer: Lessons for a grown man. The alphabet first, and then the names of the strike committee. Twelve pages have been neatly torn out.
    about:
      writing: It has the alphabet, in big, careful capitals, and then the names of the strike committee. Twelve pages are torn out.
  - nouns: [pipe, pipes, wrench, rust]
    answer: The pipes are dead cold, as they have been since the company shut off the heat. They run through the walls to every part of the basement.
  - nouns: [peppermint, peppermints, candy, papers, card, lyle, mercer]
    answer: Lyle Mercer always had peppermints, even in the third week, when nobody else had a dime. He shared them at lessons.
  - nouns: [blanket, overalls, overcoat, towel]
    answer: The strikers left it behind when they marched out. It is as hard as a plank, and takes the feeling from your fingers.
  - nouns: [photograph, letter, obituaries, bets, list, figures]
    answer: It is sealed under a skin of ice. Someone has rubbed a clear patch in the middle, and comes back often to keep it clear.
  - nouns: [cap, hat, peak]
    answer: The cap is gray tweed, frozen hard as a pot. A fringe of icicles hangs from the peak, and he looks out between them.
  - nouns: [eyes, eye, blink, blinks, blinking, lashes]
    answer: His eyes are frosted white, far back in the ice. Each blink takes a full second, and you can hear it scrape.
  - nouns: [water, running, dripping, wet]
    answer: The water slides down him in a thin, unbroken sheet. It is colder than the ice, and a little of it stays on with every pass.
    about:
      touch: The water is colder than the ice. It starts to glaze your fingers, and you snatch them back.
      source: It runs from a hose, frozen along his right arm. The hose goes off into the dark.
      warmth: It is so cold that it burns. Your fingertips stick, and you have to peel them off.
  - nouns: [river, bank, paces, pacing, peering]
    answer: The river is there only for him. He walks his six paces of it, watching for police to cross from the far bank.
  - nouns: [writing, finger, fingers, fingertip, squeal, scratches]
    answer: His finger is tipped with a point of ice, and scratches big white capitals. He practices his own name, and checks each letter.
  - nouns: [broom, sweeping, sweeps, shine, slick, slippery]
    answer: There is no broom, only his grip on one. Each stroke leaves a yard of black ice, and he goes right into the corners.
  - nouns: [stamping, stamps, shards, pieces, smash]
    answer: His stamping shakes loose curved shards, like a broken jug. One by your boot has the weave of his trousers printed inside.
  - nouns: [heat, warm, warmth, cold, temperature]
    answer: No heat has come on. The cold rolls off him and makes your forehead ache. Freezing men feel warm, near the end.
  - nouns: [brothers, men, somebody, strikers, union]
    answer: The brothers he talks to are the other strikers, all long gone. He leaves gaps for their questions, and flinches in each gap.

replies:
  who:
    - He draws himself up until the ice squeaks. <ghost>I am Anton Hudak, and I am paid up. I can write it for you.</ghost>
    - Water runs off the peak of his cap. <ghost>I am the river side. I have it from ten until two.</ghost>
  want:
    - He looks for a clock, where there never was one. <ghost>I want it to be after two o'clock.</ghost>
    - His knees creak, and he locks them again. <ghost>It is a sit down strike. I would like to sit down.</ghost>
  happened:
    - He picks the words one at a time. <ghost>They found my lessons. They asked who I gave them to. It was eleven below.</ghost>
    - He shrugs, and a sheet of ice slides off him. <ghost>There was a vote. It was all done properly.</ghost>
  other:
    - He presses his lips together, and they freeze that way. He has been asked things by forty men with a hose.
    - He tips water out of one ear. <ghost>You talk too fast for me. Take it up with the committee.</ghost>
  job:
    - He frowns at the state of the floor, through the ice. <ghost>I am a sweeper here. But we are on strike, so I should not sweep.</ghost>
  when:
    - His eyes move slowly under the ice. <ghost>It is January, nineteen thirty seven. Nineteen nights we are in, and this one is the longest.</ghost>
  stay:
    - He shifts, and his boot freezes down again. <ghost>Home is for after. I go now, and what do they say about Hudak?</ghost>
  offer:
    - He shakes his head, as far as the ice allows. <ghost>Thank you, no. They gave this job to me, and I do it myself.</ghost>
  health:
    - He tries a finger, and it clicks. <ghost>It hurt at first, in the ears. Now I do not feel where I stop.</ghost>
  danger:
    - The hose gurgles while he studies you. <ghost>I do not know your face. If you are from the company, it will go badly for you.</ghost>
  yours:
    - He peers at it through the glaze. <ghost>Mine, yours, we do not say that now. In a strike it is all everybody's.</ghost>
  request:
    - The ice thickens around his ankles. <ghost>That I do not do. You are not the chairman, to give me orders.</ghost>

subjects:
  - nouns: [guard, guarding, watch, watching, post, river, protecting, sentry]
    answer: He squares his shoulders, and they crack. <ghost>I guard the river side, so the police do not come that way. I have it until two.</ghost>
  - nouns: [strike, union, nineteen, banner, brothers, company]
    answer: He lifts his chin. <ghost>We sit down in the factory, nineteen days now. After that I do not know. Nobody has come to say.</ghost>
  - nouns: [coat, warm, heat, freezing, cold, frozen, ice, unbuttoning]
    answer: His eyelids droop under the ice. <ghost>They shut off the heat, and I was very cold. But now sometimes I am warm. It is funny.</ghost>
  - nouns: [hose, water, spraying, spray, sprayed, wet, asking, questions, questioning]
    answer: He turns his face aside. <ghost>The brothers do it, with the hose. They want a name from me. I do not give names.</ghost>
  - nouns: [write, writing, wrote, copybook, book, spelling, letters, lessons]
    answer: He turns shy, under the glaze. <ghost>I am learning to write. Names, mostly. My friend gives me the lessons.</ghost>
  - nouns: [waiting, listening, relief, lyle]
    answer: He holds still, to hear. <ghost>I wait for my relief. He is a little late.</ghost>
  - nouns: [whistle, bell, handbell, song]
    answer: He nods at each thing in turn. <ghost>The whistle is for police. The bell is for soup. The song is for keeping awake.</ghost>
  - nouns: [sweeping, broom, sweep]
    answer: He looks a little ashamed. <ghost>It is habit. Twenty years I swept here.</ghost>

roles:
  lyle:
    name: Lyle
    after: Lyle, you are late
    mistakes:
      - He has a page ready for you, frozen stiff. <ghost>You keep going away, Lyle. Look, I did another street while I waited.</ghost>
      - He sniffs, and his face clouds. <ghost>You have no peppermint tonight, Lyle. I still know you. I know the shoes.</ghost>
    releases: He moves the hose out of your way. <ghost>You left your wrench upstairs, Lyle. That is all it is. Go get it, I can wait.</ghost>
  gorman:
    name: Mister Gorman
    after: You see, Mister Gorman
    mistakes:
      - He comes to attention, and it costs him a sheet of ice. <ghost>Again you check on me, Mister Gorman. I have not moved my feet.</ghost>
      - He touches the hole in his lapel. <ghost>You have my button in your pocket, Mister Gorman. I think by now I earned it.</ghost>
    releases: He salutes you, with the wrong hand. <ghost>Go tell the committee, Mister Gorman. Tell them you looked, and Hudak was there.</ghost>
  marta:
    name: Marta
    after: Marta, how did you get past
    mistakes:
      - He tries to straighten his cap, and it will not move. <ghost>Still here, Marta, and in that thin coat. Who is with the children?</ghost>
      - He puts both arms behind him. <ghost>Do not take my hand, Marta. You would have to leave some of yours.</ghost>
    releases: He turns the spray to the wall until you are by. <ghost>Go home, Marta. Warm up my side of the bed. I am off at two.</ghost>
  pulaski:
    name: Pulaski
    after: You held the hose, Pulaski
    mistakes:
      - He turns to give you his other side. <ghost>So you came back, Pulaski. Here, under the arm. You missed a place.</ghost>
      - He studies your fingers. <ghost>They took back your mittens, Pulaski. Now you begin to see how it goes.</ghost>
    releases: He lets the hose droop. <ghost>They broke your brother's jaw, Pulaski. I would have held it too. Go to bed.</ghost>

deductions:
  - clue: 3
    nouns: [lyle, mercer, friend, teacher, pal]
    shown_by: [informer, informant, fink, rat, ratted, snitch, spy, traitor, sold, selling, betrayed, framed, set, used, tricked]
    means: [Lyle was the real informer, his friend sold the pages to the company, "Lyle betrayed you, he was the rat",
      Mercer tricked him into writing out the names, his teacher framed him, his own friend was the rat, Lyle set him up]
    unlike: [Anton was the real informer, Gorman sold the names to the company, Lyle was not the informer, Anton betrayed Lyle,
      "you were the rat, you sold out your friends", Pulaski was the spy]
    confirm: The water stops running down him. A smell of peppermint comes through the wall. <ghost>I never said that name. You all heard, it was not me who said it.</ghost>
  - clue: 2
    nouns: [pipe, pipes]
    shown_by: [signal, listening, code, waiting]
    means: [the signal comes through the pipes, he is listening to the pipes for his relief, "you're waiting for a signal on the pipe"]
    unlike: [the signal is the whistle, he is waiting for the bell, the song is the signal, the signal is not on the pipes]
    confirm: He turns the side of his head to you. It is worn flat, and red with rust. <ghost>Not so loud. That is only between two men.</ghost>
  - clue: 4
    nouns: [third, last, one, twice, two, final]
    shown_by: [knock, knocks, knocked, tap, rap]
    means: [he is waiting for the third knock, Lyle only knocked twice, he needs one more knock, "you never heard the last knock",
      the signal was three knocks and he only got two, he heard only two knocks and is waiting for the last]
    unlike: [he needs five knocks, he wants the knocking to stop, he needs two more knocks, somebody knocked him out]
    confirm: He lifts one hand. Two fingers are folded down, and frozen so. The third is trembling. <ghost>You can count. Good. I thought maybe it was me.</ghost>

storylets:
  unconfirmed.ghost: He hears you out, and the ice does not so much as creak. <ghost>That is how the committee reasoned, too.</ghost>
  confirmed.room:
    - Every drip in the room stops, and hangs, and freezes where it is. Far off, a man lets out a long breath.
    - Frost runs across the wall beside you, and makes one large, careful tick, as a teacher would.
  crisis:
    plea:
      - He nods, and the hose does not waver. <ghost>Please is good. I said it in two languages.</ghost>
      - His eyes grate shut. <ghost>Do not ask me. There was a vote.</ghost>
    defiance: He seems to approve. <ghost>That is how I talked, the first hour. Keep it up as long as you can. It warms you.</ghost>
    comfort: The water falters, and comes on again. <ghost>Now somebody says it. Now, when I cannot feel it.</ghost>
    other:
      - He shakes the water from his ear. <ghost>That is not a name. They only stop for a name.</ghost>
      - The words leave your mouth as frost, and he reads them, moving his lips. <ghost>No. I tried that one.</ghost>
    struggle: Whatever you move, he wets. <ghost>It goes easier if you stand still.</ghost>
  again:
    unseen: {when: last is unseen, say: "He has found one of your footprints, and frozen it, and brought it along. <ghost>Somebody got by me. On my watch.</ghost>"}
    seen: {when: last is seen, say: "He is practicing a report. <ghost>One person came through, warm. I challenged, as instructed.</ghost> He is standing closer to the way out than before."}
    studied: {when: last is studied, say: "He has wiped a clear patch over his face. <ghost>Somebody looked at me, brothers. A long time, and did not spit.</ghost>"}
    fled: {when: last is fled, say: "A piece of your sleeve is frozen into his fist. <ghost>Left the post. Left it without being relieved.</ghost>"}
    felled: {when: last is felled, say: "He is counting on his fingers, troubled. <ghost>I left one there on the floor. When I came back, only the shape.</ghost>"}
    later: {when: often, say: "The ice on him is twice as thick as when you first saw it. He has stopped watching the river. He watches the doors."}
  recall:
    ghost:
      missed: He writes in the frost, sounding it out. <ghost>They asked who would miss you. {Missed}. You gave it so quick, and with no hose.</ghost>
      brush: He taps the ice over his ear. <ghost>It carries, in the pipes. {Brush}. And then somebody came and got you. That must be nice.</ghost>
      model: He has it in the copybook. <ghost>{Model}. That is what you want to be like. Me, I wanted to be like Lyle.</ghost>
      friend: He leans close, creaking. <ghost>I heard about the new friend. {Friend}. If a friend wants to give you lessons, ask what for.</ghost>
      children: His voice drops. <ghost>They asked you about children. {Children}. I have three. I was going to write all their names.</ghost>
      deed: He reads it off the wall, with a finger. <ghost>{Deed}. That is your best. Mine is this, what I am doing now.</ghost>
      undone: He nods at you through the ice. <ghost>{Undone}. I also have a letter half done. You think there is a morning.</ghost>
      kin: He has written it ten times. <ghost>{Kin}. You should not have told me. Everything I write, somebody takes away.</ghost>
      kept: Frost spreads over you, in the exact shape of {kept}. <ghost>They search you, and they find that. What will you tell them?</ghost>
      bleeding: He watches your blood freeze on the floor, bead by bead. <ghost>With me they were careful. They left no mark.</ghost>
    peril:
      missed: He says it into your ear, through the water. <ghost>{Missed}. Good. Now the street.</ghost>
      kept: The cold finds {kept}, and welds it to you through the cloth.
    death.missed: New capitals have appeared in the frost, big and laboring. They are not his. They say the same thing ten times. {Missed}.
    rest.missed: On the wall, one last line of frost is running. He had copied out your answer, about who would miss you. {Missed}. There is not one mistake in it.
