title: The Retirement Party
truth: |
  July, nineteen seventy eight, the last Friday before the summer shutdown. Leonard Pask, sixty five, was retiring after
  forty one years of handing out tools through a hatch. He was shy, lived alone, and suspected that nobody knew his name.
  In fact sixty three people were crouched in the dark in the basement, with a cake, keeping perfectly quiet for him.

  Ray Dunnigan, whom Leonard had trained and drove to work, offered to fetch him. Eleven years before, Leonard had
  truthfully logged a tool that Ray stole, and Ray never made foreman. Ray tied a dish towel over Leonard's eyes, made him
  promise not to peek, turned him around three times, and walked him, humming, to the open freight shaft. One more step,
  he said. Leonard fell three floors and lived until Sunday. Ray called down, Surprise, and then, Nobody came, Len. He
  dropped the presentation watch and the sealed card in after him, and told the others that Leonard had gone home and
  wanted no fuss.

  Leonard has more or less accepted what Ray did. What he cannot get past is what Ray said. He keeps the blindfold on,
  because until he looks the room might be full. He has the watch, a paper hat, and the envelope, which he takes for his
  papers from the office and cannot see to read. It holds a card signed by everyone who came. He wants to hear their names.
  He is enraged by peeking, by sniggering, and by people who keep quiet when he knows that they are there. He kills as he
  was killed: he covers your eyes, turns you around and walks you forward. The drop goes wherever he goes.
ghost: the man in the blindfold
pronouns: [he, him, his]
voice: ghost-retirement-party

traces:
  - see: A paper streamer is taped to the ceiling. It stands straight out sideways, fluttering toward a bare patch of floor. Air is going down there.
    nouns: [patch, floor, concrete, spot, crumb, plaster, grease]
    closer: The patch is solid, and smells of cable grease. A crumb of plaster lands on it. Two seconds later, far below, you hear it land again.
    about:
      touch: Cold air pours between your fingers, and into solid floor. The streamer tugs toward it like a hooked fish.
      hidden: There is no crack and no trapdoor. The air goes down through solid floor.
      writing: Nothing is written on it. It is plain yellow crepe, from a party.
      under: You stamp, and the floor is solid. Yet a crumb that lands there lands again, two seconds later, far below.
      open: There is no crack and no trapdoor. The air goes through solid floor.
      knock: It sounds solid. Two seconds later, you hear your knock land, far below.
      leads: It points at one bare patch of floor. The air goes straight down through it, a long way.
      pull: It tears off, flies from your fingers to the bare patch, and is gone through it. Another length unwinds from the tape.
      maker: Somebody decorated for a party here. A row of torn tabs shows where the other streamers hung.
      why: The air is pulling it. It pours into that patch of floor as if there were a shaft.
      kind: It is party crepe. A row of torn tabs shows that the whole ceiling was hung with it once.
      climb: It bears your weight. Your stomach drops anyway.
      safe: It bears your weight. Your stomach drops anyway.
      sound: It makes the low note of a very deep bottle.
      warmth: The air going down is cold and steady.
      age: The tape is brown and brittle. The party was decades ago.
      source: The air comes from all over the room, and goes down through that one patch.
      yours: He turns his face up, hopefully. <ghost>Are there streamers? I did not put them up. I am not supposed to know.</ghost>
    things:
      - nouns: [streamer, crepe, paper, ribbon, decoration, color]
        answer: The streamer is yellow crepe paper, twisted by hand. It tugs in your fingers like a line with a fish on it.
        carry: a yellow streamer
      - nouns: [tape, ceiling]
        answer: The tape on the ceiling is brown and brittle. A row of other tabs runs beside it, each holding a torn yellow stub.
      - nouns: [air, draft, breeze, wind, fluttering, current]
        answer: The air slides past your ears, cold and steady, and pours into the floor. It makes the low note of a very deep bottle.
  - see: A sheet cake sits on the floor, gone hard as plaster. Nobody cut it. The knife is laid ready, with a ribbon on the handle.
    nouns: [cake, icing, frosting, name, writing, lemon, box, fingertip]
    closer: The blue icing says, forty one years. It still smells faintly of lemon. One fingertip has been dragged through the name, and wiped on the box.
    about:
      food: There is the sheet cake. It has gone as hard as plaster.
      taste: You could not get a tooth into it.
    things:
      - nouns: [knife, blade, handle]
        answer: The knife is a long one from the lunchroom, washed and dried for the occasion. There is not a crumb on the blade.
      - nouns: [ribbon, bow]
        answer: The ribbon is blue satin, tied in a double bow. Somebody curled the ends with scissors, and took a while over it.
        carry: a blue ribbon
  - see: A bedsheet banner sags along the wall. Happy retirement, it says. Someone has started taking it down, and given up halfway.
    nouns: [banner, bedsheet, sheet, letters, words, writing, paint, fold, retirement]
    closer: Inside the fold is the rest. Leonard, July, nineteen seventy eight. Every letter is a tool, carefully painted. The capital is a carpenter's square.
    things:
      - nouns: [corner, corners, string, twine, knots, nail, nails, halfway, sag]
        answer: One corner is untied, and its string wound up neatly. The other knot is picked half open, by someone who lost heart.
  - see: Two sets of footprints cross the dust, one close behind the other. They stop, and the front pair goes around in a circle three times.
    nouns: [footprints, footprint, prints, tracks, steps, pair, sets, trail]
    closer: After the circle, the front pair takes small, trusting steps. Then it ends. The back pair stands a while, beside a cigarette butt, and strolls away.
    about:
      tracks: Two sets of footprints cross the dust, one steering the other. The front pair goes around three times.
    things:
      - nouns: [circle, circles, ring, loop, turns]
        answer: The circle is a yard across, and scuffed three layers deep. The last time around, the heels wobble like a dizzy child's.
      - nouns: [dust, dirt, floor]
        answer: The dust is gray and soft as flannel. It has lain for decades, and not one speck has settled in the prints.
      - nouns: [cigarette, butt, ash, filter]
        answer: The cigarette was smoked right down to the filter. The ash lies in one tidy heap, so the hand was steady.
  - see: A steel sign leans with its face to the wall. Four screws stand beside it in a row, on their heads, so as not to get lost.
    nouns: [sign, steel, warning, back, front, writing]
    closer: It says, danger, open shaft. The screws have been oiled. Whoever took it down had practiced, and meant to put it back.
    things:
      - nouns: [screws, screw, row, heads, threads, slots, oil]
        answer: The screws are slick with oil, and lined up as straight as a rule. Each slot has one bright nick, from a very firm screwdriver.
  - see: A page from a tool log is pinned to the wall with a dart. It has been folded so often that it hangs like cloth.
    nouns: [page, log, paper, entry, ledger, writing]
    closer: Nineteen sixty seven. One micrometer, out to Ray Dunnigan, not returned. It has the curve of a wallet. Somebody sat on this for eleven years.
    things:
      - nouns: [dart, point, flights, pin, hole, holes]
        answer: The dart is a barroom one, with a brass barrel and chewed flights. Dozens of holes surround it, all grouped on one line.
        carry: a brass dart
      - nouns: [folds, fold, creases, crease, cloth]
        answer: The creases have worn as soft as an old shirt, and nearly through. They have been mended from behind with tape, several times.
  - see: A pair of bifocals rests on a pipe, folded on a clean handkerchief. Their owner was only going to be without them for a minute.
    nouns: [bifocals, glasses, spectacles, lenses, lens, hinge, earpieces, thumbprint, wire, owner]
    closer: One hinge is mended with fuse wire, beautifully. The earpieces are warm. On one lens is the thumbprint of a much bigger man.
    carry: a pair of bifocals
    things:
      - nouns: [handkerchief, hanky, hankie, cloth, linen, initial]
        answer: The handkerchief is white cotton, ironed into quarters. One corner has a laundry mark in tiny, square printing. It says Pask.
        carry: a white handkerchief
      - nouns: [pipe, pipes]
        answer: The pipe is cold, and furred with dirt. One stretch was wiped with a sleeve first, to make a decent place to put things.
  - see: Index cards lie scattered over the floor, numbered in ballpoint. They are all face up, and spread wide, as things are when dropped from a height.
    nouns: [cards, card, index, notes, speech, writing, words]
    closer: It is a speech. I will keep this short. Pause for laugh. Most of all I want to thank Ray, for his friendship.
    things:
      - nouns: [numbers, number, ballpoint, ink, pen, order]
        answer: The numbers run from one to nine, in blue ballpoint, each in a neat ring. Beside the four he has reminded himself to breathe.
      - nouns: [height, ceiling, overhead, above, spread]
        answer: The ceiling over the cards is unbroken, and much too low. To spread like this, they would have had to fall three floors.
  - see: A paper party horn lies by the wall, the kind that unrolls. As you watch, it uncurls about an inch, and rolls back.
    nouns: [horn, blower, noisemaker, mouthpiece, whistle, grease]
    closer: The mouthpiece is chewed flat, and black with grease. Someone who could no longer shout blew this for help. It would have sounded like a party.
    things:
      - nouns: [paper, curl, coil, tube, stripes, feather, uncurls, unrolls, breath]
        answer: The paper coil is striped red and silver. It swells and slackens against your finger, at the pace of someone breathing a long way off.

lines:
  reads:
    betrayal:
      - A car pool calendar is taped to the wall. Pick up Ray, it says, every working day for years. Under gas money, it says, never mind.
      - A list of party jobs lies on the floor. Cake, ice, chairs. Beside the last job, fetching Leonard, someone has printed, let me, and underlined it.
    cruelty:
      - A lawn chair stands here with six beer cans beside it, and Saturday's paper. Somebody came back the next day, and sat, and listened.
      - A coil of good rope lies by the wall, knotted for climbing. It has been cut, with a ruler beside it, six feet too short.
    madness:
      - Greasy handprints go along the wall at shoulder height, patting, patting. They go all around the room, past the doorway, and around again, hundreds deep.
      - A cassette player clicks on by the wall. A man is practicing three words, trying to get them friendly. One more step. It fills the tape.
    revenge:
      - A foreman's white shirt hangs from a pipe, still in its store pins. A date is inked on the collar. It is Leonard's last day.
      - Eleven letters are taped to the wall, one a year, each refusing Ray a promotion. All give the same reason. See the tool log.
    sorrow:
      - A new fishing rod leans on the wall with the price still on it. The license tied to the reel starts on the Monday after.
      - A notice lies on the floor, dated August. Found during inspection, after the shutdown. It adds that no one had reported him missing.
    threat:
      - A clean dish towel lies across your path, folded into a long band. It has been knotted once, for size. It would just fit your head.
      - A place card stands on the floor. Guest of honor, it says, and then, {name}. Just beyond it, a cold draft is coming up through the floor.

  appears: An old man in a brown suit and paper hat, blindfolded with a dish towel. He holds a watch and a letter. His legs bend in too many places.
  returns:
    - Someone is humming For He's a Jolly Good Fellow, slowly, through his nose. The man in the blindfold is feeling his way along the wall.
    - A toe comes through the doorway and taps the floor, here, here, here. Then the rest of him follows, in his paper hat.
    - Aftershave, a lot of it, and under that, cable grease. The blindfolded man is standing in the middle of the floor with his tie lifting.
    - A paper hat drifts down from the ceiling. Something lands under it, very hard. The old man gets up in sections and puts it on.
    - A party horn gives one damp toot, near the floor. He is here too, smiling at a wall from six inches away.
    - The air starts moving past your ankles, all one way. It is draining toward the man in the blindfold, who is straightening his tie.
  business:
    - He turns around on the spot, three times, with his arms out. <ghost>Go easy, Ray. I will lose my lunch.</ghost>
    - He is practicing being surprised. Mouth open, hand on heart. He shakes his head, and tries it again a little smaller.
    - He walks with one elbow held out for somebody to steer. <ghost>Is it much farther? I thought the lunchroom was the other way.</ghost>
    - He holds the gold watch to his ear and shakes it. It rattles like a box of tacks. He nods as if it kept good time.
    - He clears his throat and rocks on his heels. <ghost>I am not much of a talker.</ghost> He leaves room for the laugh, and waits.
    - He is handing tools through a hatch that is not there, and naming each by touch. <ghost>Sign for it, please. It is only the rule.</ghost>
    - He licks his palm and smooths his hair down, around the knot of the towel. Then he polishes each shoe on the other trouser leg.
  feature:
    body:
      - He landed standing up. The suit was bought for a taller man, and he was that man. His cuffs drag on the floor.
      - He sways in three or four places, like a stack of cups. Every step ends with a small settling, somewhere up inside the suit.
    eyes:
      - The towel is pulled so tight that you can see his lids through it. They are blinking. His eyes are wide open under there.
      - Two wet patches have soaked through the dish towel, among the printed roosters. They slide from side to side when he listens.
    face:
      - He got the smile ready before the last step, and there was no time to take it off. His dentures are cracked straight across.
      - He shaved twice that day. A dot of tissue is still stuck to his chin. The chin is an inch left of where he shaved it.
    hands:
      say:
        - He tried the walls of the shaft for two days. His fingers end early, in black grease and clean white points of bone.
        - His nails are peeled back like can lids, from trying to climb. He pats the air with them, softly, at about the height of your face.
      tags: [gore]
      instead: His fingers are black with grease, and worn from two days of trying to climb. They pat the air at about the height of your face.
    smell:
      - Drugstore aftershave, put on by a man who never wore it. It does not quite cover three weeks of July.
      - He smells of the bottom of a shaft. Old grease, wet cigarette ends, and one carnation. It comes at you from below.
    voice:
      - His mouth moves here, but the voice comes up through the floor, from a long way down. <ghost>Hello? Is that somebody?</ghost>
      - He has shouted his voice down to a thread, and it is still good natured. <ghost>All right, fellows. That was a good one.</ghost>
  human:
    eyes:
      - Above the towel, his white eyebrows keep going up, ready to be delighted. Beside it, you can see the ends of his laugh lines.
      - There are two pink dents on his nose, where his bifocals go. He reaches to push them up, and remembers that Ray took them.
    fear:
      - He puts a foot out and cannot make himself stand on it. <ghost>Just give me a second. I am being silly, I know.</ghost>
      - His free elbow keeps nudging backward, hunting for the hand that was there. When it finds nothing, the humming goes up a key.
    sorrow:
      - He lets the smile rest, thinking nobody is near. <ghost>I bought the rod and everything. I was going to try for perch.</ghost>
      - He finds his carnation by touch, and tries to stand its head back up. He bought it himself, in case nobody thought to.
    movements:
      - He brushes against the wall and begs its pardon. He steps back, with a little wave, to let it go first.
      - His toe finds a dropped screw. He stoops, wipes it, reads the thread with his thumb, and puts it safe in his pocket.
    anger:
      - His ears turn red under the paper hat. <ghost>You took it, Ray, and I wrote it down. What else was I supposed to write?</ghost>
      - He starts a bad word, and gets as far as the first letter. <ghost>I drove you in every day. I warmed up the car.</ghost>
    voice:
      - He hums the low part of the song, the harmony. He has only ever sung it from the back, for other people.
      - He chuckles, and it is a real one, wheezy and embarrassed. <ghost>Oh, now. I hope nobody has gone to any trouble.</ghost>
  acts:
    look:
      - The blindfold swings to you and stays. Under the cloth, two small bulges move down to your feet, and up again to your face.
      - He tips his head back, and back, until he is sighting at you along his nose, under the towel. Something glistens in the gap.
    reach:
      - Both his arms come out toward you, fingers paddling. They are a foot too low, then they are rising, then they are exactly right.
      - He puts out his right hand for you to shake. The arm keeps unfolding from the sleeve, one joint more than you expected.
    speak:
      - He leans your way and lowers his voice. <ghost>It is about two seconds. You would be amazed what you have time to think.</ghost>
      - He speaks to you out of the side of his smile. <ghost>I am not supposed to know about this. Act as if I do not.</ghost>
    still:
      - The humming stops in the middle of a note. He stands facing you with one foot out over nothing, and it does not even tremble.
      - He stops dead, with his ear toward you. Only his tie moves, floating up past his shoulder in a wind from below.
    touch:
      - His fingers find your face and pat across it, slick with cold grease. They arrive at your eyelids, and rest there.
      - A hand settles in the small of your back. It is a friendly hand. It presses forward, just enough to shift you onto your toes.
    corner:
      - He shuffles toward you with his arms wide. To your left, and to your right, grit is trickling over an edge that was not there.
      - He is between you and the doorway, beaming. Behind your heels, the floor has begun to sound hollow, and then to sound like nothing.
    call:
      - He cups a hand to his mouth. <ghost>Is that {name}? I never forget a name. I had to write them all down.</ghost>
      - Your name comes up through the floor, from three stories down. <ghost>Come on, {name}. You are getting warmer.</ghost> Up here, his lips follow along.
    show:
      say:
        - He lifts the paper hat to you. It was keeping the top of his head together. He holds the pose, then fits everything back.
        - He hitches up a trouser leg for you. The shin has come out through the sock. He has tied a party streamer around it, to be tidy.
      tags: [gore]
      instead: He draws one foot aside to show you what he stands over. A square shaft, three floors deep. At the bottom lies a small brown suit.
    follow:
      - Two fingers hook into the back of your belt. <ghost>You go first, then.</ghost> His shoes shuffle up behind yours, ready to match your step.
      - He has your sound now. At each rustle of your clothes he takes one step nearer, and the cold draft comes along with him.
  unaware:
    - Beside you, he takes one big, cheerful step and drops through the floor. Two seconds. The thud comes up through your boots. Then he is standing there again.
    - He lies by your feet, folded wrong, calling at the ceiling. <ghost>Ray, I think there has been an accident. Do not blame yourself.</ghost>
    - Inches away, he is climbing the wall with only his arms. He gets as high as your shoulder, and slides back. He blows the little horn.
  could:
    - He takes a folding chair by its back, turns it three times, and gives it a pat. The floor lets it through. You wait, and hear it burst.
    - He finds a pair of coveralls and walks them ahead of him. They drop from his hands six inches, and land hard enough to shatter the zipper.
    - He cups his hands around his own blindfold, and the whole room goes out. There is no floor in that dark. He lets it come back.
  opening:
    - The elastic on his paper hat snaps. He stops everything to knot it, by touch, with his tongue between his teeth.
    - A pipe knocks, on the far side of the room. He turns to it, all smiles. <ghost>I heard that. Who is hiding over there?</ghost>
    - He drops the watch. He gets down on what he has for knees, and starts patting the floor in the wrong direction.
    - He has forgotten the middle of his speech. He goes through every pocket for the notes, and then goes through them again.
    - He has turned himself around once too often. He leans on the wall with his head down, waiting for the room to stop.
    - His fingers have found a loose fitting on a pipe. He tuts. He takes a dime from his pocket and sets about tightening it.
    - He has started singing to himself. He reaches the long high note, and he gives it everything. For as long as it lasts, he can hear nothing else.
  worsens:
    - He has stopped testing the floor before he steps. He walks briskly now, as if a hand at his elbow were hurrying him.
    - The drips have stopped landing. You hear them leave the ceiling, here and there around you, and that is all you hear.
    - He draws a second dish towel out of his jacket. He folds it on his knee, corner to corner, into a band.
    - The room makes one slow turn around you, and then a second. He is counting along. The doorway is not where it was.
    - His humming drops into another man's voice, younger, with beer in it. Under the floor, a steel gate rattles open.
  notices:
    - The humming breaks off. His ear comes around toward you, and then the smile. <ghost>Somebody just swallowed. I heard it.</ghost>
    - He sniffs twice, and turns to where you are. <ghost>That is river mud. Somebody has come in from outside.</ghost>
    - His patting hand stops an inch from your sleeve, and hovers in the warmth coming off it. <ghost>Well, hello there.</ghost>
    - He gives the party horn a short toot, and listens to the echo. There is a gap in it, shaped like you. He faces the gap.
    - He shuffles past, stops, and comes back two steps without turning around. The paper hat tilts slowly in your direction.
    - He is telling a joke to the wall. Just before the ending, his head snaps around to you. <ghost>You have heard this one.</ghost>
  mistakes:
    - He offers you his elbow, sagging with relief. <ghost>There you are, Ray. You let go of me for a second there.</ghost>
    - He stands up as straight as he can for you. <ghost>Is that Mister Abbott? You did not have to come down yourself, sir.</ghost>
    - He whips off his hat and holds it toward you in both hands. <ghost>That is Dolores, from payroll. I would know that walk anywhere.</ghost>
    - He waves both arms at you, as if from far below. <ghost>Is that the watchman? Thank goodness. Is it still Saturday?</ghost>
  curious:
    - He comes toward you toe first, enjoying himself. <ghost>Do not tell me. Let me guess. You are from shipping, or else the night shift.</ghost>
    - He edges up and listens to your clothes. The fabric puzzles him. He rubs his own lapel, to compare the sound.
    - He shuffles close and raps the floor beside your boot. <ghost>Now, how are you doing that? There is nothing there, you know.</ghost>
    - He follows the wall around to you, hand over hand. <ghost>Those are not safety shoes. Who let you on the floor in those?</ghost>
  enraged:
    - He crushes the paper hat in his fist. <ghost>I can hear you standing there. You stood there all Saturday, too.</ghost>
    - The smile finally comes off, with a click of dentures. <ghost>You are peeking. I kept my promise all the way down, and you are peeking.</ghost>
    - Air roars up out of the floor, and his jacket stands over his head. He walks at you through it. <ghost>Who laughed?</ghost>
    - He snaps a dish towel taut between his fists. <ghost>I have been a good sport long enough. It is somebody else's turn.</ghost>
  vents:
    - He lunges, misses you, and gets a mop. He whirls it around three times and shoves. Far below, you hear the handle snap in several places.
    - He catches a pipe by what he thinks is its collar. He marches it out of the wall and down through the floor, brackets and all.
    - He blunders into a stack of folding chairs, set out for guests. He pitches them down through the floor, one after another, until he is panting.
  casts:
    - He backs up to you and sticks out both elbows. <ghost>You be Ray. Turn me around three times, and tell me I am doing fine.</ghost>
    - He holds out a spare paper hat. <ghost>You be me. Shut your eyes, and say that we should not have gone to the trouble.</ghost>
    - He lies down and calls up at you. <ghost>You are the watchman. You hear a little horn. Say it is only the party, and walk on.</ghost>
    - He tugs his jacket straight and faces you. <ghost>You are Mister Abbott. Shake my hand, and get my name a little bit wrong.</ghost>
  demands:
    - He wags a finger at a spot just left of you. <ghost>Put your hands over your eyes. Both hands, now, and no gaps.</ghost>
    - He beckons, with his head cocked to hear your boots. <ghost>Take one step toward me. Make it a nice big one.</ghost>
    - He lifts his chin and presents his throat to you. <ghost>Straighten my tie for me. It keeps going up.</ghost>
    - He points to the floor just ahead of his shoes. <ghost>Stamp on that for me. I want to hear that it is there.</ghost>
  examines:
    - He goes over your skull with his fingertips, as he would a returned tool, checking for damage. He lingers where a knot would sit.
    - He lays his ear against your chest. The paper hat crackles under your chin. He hums until he has matched the beat.
    - He works down your shins with both thumbs, wondering at how straight they are. His breath is cold, and it blows upward.
  releases:
    - He turns you by the shoulders, a few inches to the left. <ghost>Go that way. It is solid that way. I have checked.</ghost>
    - He pats your arm and steps back. <ghost>You run along. You have years to put in before you get one of these.</ghost>
    - The draft dies away around your ankles. He lays a finger on his lips. <ghost>Go and hide, then. I never heard you.</ghost>
    - He sniffs your collar and his shoulders drop. <ghost>You do not smoke. You are not him at all. I do beg your pardon.</ghost>
  assault:
    - Damp cloth drops over your eyes and jerks tight. He spins you once, twice, three times. Then he starts you walking. <ghost>You are doing fine.</ghost>
    - Greasy hands close over your eyes from behind. His knees knock yours forward, left, right. Your toes are over an edge. <ghost>Take one more step.</ghost>
    - He takes your elbow and runs you across the room, humming. The floor ends. You hit the lip with your ribs, and your legs swing in cold air.
    - He hugs you like an old friend, and leans. You both tip past where the floor should be. Your sleeve catches on something, and begins to tear.
  abandons:
    - You lie where you landed. High above, a paper hat leans over and listens for a while. Then the humming wanders off.
    - Something small drops onto your chest. It is the party horn. <ghost>Blow that if you need anything.</ghost> His shuffling gets fainter, and is gone.
  murder: The towel smells of other people's dishes. Three turns. Nine steps. He is so kind about it that on the tenth you really do expect a floor. The wind takes your hair straight up. There is time to hear him, far above you, politely clearing his throat. <ghost>Surprise.</ghost>
  at_rest: There are sixty three. At each name, he says what they borrowed. Near the end, he pushes the towel up. He looks past you, left to right, along a crowded wall. <ghost>Oh, look at you all. And you kept so quiet.</ghost> He steps forward. It holds.
  stays: Far under Platt Street, a pair of feet stops shuffling. An old man gets his smile ready, and listens. <ghost>Can I look yet?</ghost> He gives it a little longer.
  about:
    name: He makes a small bow, to one side of you. <ghost>I am Leonard Pask, from the tool crib.</ghost>
    answered: He turns his good ear to you, and beams. <ghost>Well now, is that so. It is good of you to come, whatever you say.</ghost>
    hear-me: His covered face swings toward you. <ghost>I hear you. I cannot see you, of course. Is that one of the fellows?</ghost>
    for-me: He smiles toward the wrong place. <ghost>I could not say who is there. I was hoping that it was all for me.</ghost>
    calm: He nods several times. <ghost>I am sure you mean well. Ray told me much the same.</ghost>
    pity: His smile slips. <ghost>Sorry? Why, has something gone wrong with the arrangements?</ghost>
    why-so: He looks sheepish. <ghost>I am getting ready. I want to do it properly, when they all jump out.</ghost>
    others: He holds his breath, listening. <ghost>I was going to ask you that. It is very quiet, for a crowd.</ghost>
    dead: He clears his throat. <ghost>I believe I did pass away, on the Sunday. I would not want it to spoil things.</ghost>
    mood: He is shy and hopeful, and has been keeping it up for a long time.
    sees: He cannot see a thing through the towel. But his head turns when you breathe.

clues:
  - learn: His thumb goes under the edge of the towel. The knot is loose, and he could have it off in a second. He listens to the room, and pulls it tighter himself. <ghost>Not yet. So long as I do not look, there might be people.</ghost>
    known: He kept the blindfold on by choice, because he dreaded seeing an empty room.
  - learn: He lies looking up, and a younger man's voice falls on him from the ceiling. Surprise, it says, and he flinches. Nobody came, Len. A watch drops, and he lets it lie. An envelope flutters after it. He turns that over and over, feeling how thick it is.
    known: Ray called surprise down the shaft, told him that nobody had come, and dropped an envelope after him.
  - learn: Behind the wall, you hear what he never could. Dozens of people, crouched in the dark, shushing each other. A pen is going from hand to hand. Write small, a woman whispers, everybody here wants to get on it. He hums right through it. <ghost>I never cared about a watch.</ghost>
    known: Dozens of people had been waiting for him in the dark, passing a pen around, and he never knew.
  - learn: He slides a card halfway from the envelope. It is blue with signatures, right to the edges. He runs a fingertip over the dents. <ghost>It will be my pension papers. It does seem like a lot of writing. I wish I knew what it said.</ghost>
    known: The envelope held a card signed by everyone who came, and he had no way to see it.

orders:
  - after: Put your hands over your eyes
    obey: [I cover my eyes, I put both hands over my face, "no peeking, I promise", I'm covering my eyes]
    refuse: [I keep my eyes open, I keep my hands down, I'm not covering my eyes]
  - after: Take one step toward me
    obey: [I take a big step toward him, I step forward, I feel for the floor and take one step]
    refuse: [I stay where I am, I step back instead, I'm not going any closer]
  - after: Straighten my tie for me
    obey: [I straighten his tie, I smooth the tie down, I fix it and tell him he looks smart, I'm touching his tie]
    refuse: [I'm not touching his tie, fix it yourself, I keep away from his neck]
  - after: Stamp on that for me
    obey: [I stamp on the floor, I stomp on the spot, I test it with my foot, I'm stepping there, I stamp on it]
    refuse: [I'm not stepping there, I keep my feet where they are, I won't stamp on it]
  - after: Turn me around three times
    obey: [I turn him around three times, I spin him, "you're doing fine, Len", I'm Ray]
    refuse: [I'm not Ray, I won't spin him, I let go of his elbows]
  - after: we should not have gone to the trouble
    obey: [I put the hat on and shut my eyes, "oh, you shouldn't have gone to the trouble", I take the paper hat,
      I wear the hat]
    refuse: [I won't wear the hat, I keep my eyes open, I knock the hat away]
  - after: Say it is only the party
    obey: [I say it is only the party, it's only the party, I shrug and walk on, I walk past him, I'm the watchman]
    refuse: [I won't walk past him, I'm not the watchman, I call down that help is coming]
  - after: Shake my hand
    obey: [I shake his hand, "congratulations, Lionel", I shake hands and call him by the wrong name, I'm Mister Abbott]
    refuse: [I won't shake his hand, I'm not Mister Abbott, I use his right name]

questions:
  - after: I never forget a name
    means: ["yes, it's me", that's me, "no, that's somebody else", how do you do]
    answer: He nods, pleased with himself. <ghost>I knew it. It is good of you to come.</ghost>
  - after: "Who is hiding over there?"
    means: [nobody, it's only me, just a friend]
    answer: He puts a finger to his lips. <ghost>No, do not tell me. I am not supposed to know.</ghost>
  - after: "Is that Mister Abbott?"
    means: ["yes, it's Mister Abbott", I wouldn't have missed it, "no, I'm not Mister Abbott", "that's right, it's me"]
    answer: He blushes under the towel. <ghost>You would say that, sir. Forty one years, and the manager himself.</ghost>
  - after: "Is it still Saturday?"
    means: ["yes, it's Saturday", "no, it's been years", I'm not the watchman, it's Tuesday]
    answer: He works it out on his fingers. <ghost>I lost count, down there. I kept blowing the horn.</ghost>
  - after: "how are you doing that?"
    means: [I'm just standing on the floor, there's a floor here, I don't know, it's solid]
    answer: He feels ahead with one toe. <ghost>I thought so too. I would not put my whole weight on it.</ghost>
  - after: "Who let you on the floor in those?"
    means: [nobody let me in, I let myself in, they're caving boots, "sorry, I forgot them"]
    answer: He tuts. <ghost>I shall have to write it down. I am sorry, but I always write it down.</ghost>
  - after: "Who laughed?"
    means: [not me, nobody laughed, it wasn't me, "sorry, I didn't mean it"]
    answer: The smile stays exactly where it is. <ghost>Somebody did. I heard it all the way down.</ghost>
  - after: "Who else?"
    means: [everybody signed it, all sixty three of them, I read out the names, "it's true, I'm not making it up"]
    answer: His lips move, checking the names against his ledger. <ghost>Go on. Do not skip any.</ghost>

remedies:
  untie-blindfold:
    label: untie his blindfold
    say:
      - "(untie|remove|undo|loosen|lift) (the|his) (blindfold|towel|dish towel|knot)"
      - "(take|pull) off (the|his) (blindfold|towel|dish towel)"
      - "(take|pull) (the|his) (blindfold|towel|dish towel) off"
    means: [I take the blindfold off him, I uncover his eyes, I undo the knot in the towel, I let him see,
      I pull the cloth from his face, you can look now, the blindfold one]
    acted: {nouns: [blindfold, towel], shown_by: [untie, remove, pull, take, lift, undo]}
    attempt: You pull at the knot. The towel slips, and he clamps it to his face with both arms. <ghost>No. Do not make me see it empty.</ghost>
  read-envelope:
    label: read him his letter
    say:
      - "read [him|out] (the|his) (card|envelope|letter|names|signatures) [aloud|out loud] [to him]"
      - "open (the|his) (card|envelope|letter) [and read it] [to him]"
      - "tell him who (came|signed)"
    means: [I read the letter out loud to him, I open the envelope and read it, I read him his card,
      I read out the names of everyone who signed, I tell him what the letter says, I take the letter and start reading,
      the letter one]
    right: true
    acted: {nouns: [card, letter, names, envelope, signatures], shown_by: [read, reading], unlike: [I read the index cards, I read the sign]}
    attempt: You slide out the card and start on the signatures. Dolores, payroll. Big Stan. The humming falters. <ghost>You are making that up. Who else?</ghost>
  shout-surprise:
    label: shout surprise
    say:
      - "(shout|yell|say|call|cry) [out] surprise [at him|to him]"
      - "jump out and (shout|yell|say) surprise"
      - "surprise him"
    means: [I yell surprise, we all jump out and cheer, "surprise, happy retirement", I give him his surprise party,
      I call out surprise as loud as I can, the surprise one]
    acted: {nouns: [surprise], shown_by: [shout, yell, cry, call, say]}
    attempt: You shout it. One voice, in a big bare room. He cringes with his arms over his head. <ghost>That is just how Ray said it.</ghost>
  wind-watch:
    label: fix the gold watch
    say:
      - "(wind|start|fix|set) [up] (the|his) [gold] watch"
      - "(give him|present him with|put on) (the|his) [gold] watch"
    means: [I repair his watch, I wind the watch up, I get the watch ticking again, I mend the gold watch for him,
      I set his watch to the right time, I give him his retirement watch, the watch one]
    acted: {nouns: [watch], shown_by: [fix, wind, mend, repair, set]}
    attempt: You work the stem of the watch, and it limps into ticking. He listens without pleasure. <ghost>Everybody gets one of those. They order them by the case.</ghost>

facts:
  - nouns: [wearing, clothes, suit, jacket, tie, trousers, carnation, flower]
    answer: A brown suit with wide lapels, new for the day, and a carnation. His tie keeps drifting upward, as if he were still on the way down.
    about:
      writing: A paper label on his lapel says, guest of honor.
  - nouns: [age, old, young]
    answer: Sixty five, that very week. He has the stoop of a man who spent forty one years talking through a low hatch.
  - nouns: [hair, head]
    answer: White and thin, and cut that morning. There are still clippings on his collar, and a pale stripe where the barber went higher than usual.
  - nouns: [feet, foot, shoes, shoe, heels, polish]
    answer: Black safety shoes, shined for the occasion. Both soles are split across. He slides them along, and never trusts one until he has tapped it.
  - nouns: [wounds, wound, hurt, injuries, injured, blood, body, broken]
    answer: He fell a long way and landed on his feet. Nothing below the belt is in its right order. He lived about two days afterward.
  - nouns: [carrying, carry, carries, holding, pockets, pocket, dime, screw]
    answer: A gold watch and an envelope, which he tucks away when he needs his hands. He also has a party horn, a dime, and other people's dropped screws.
  - nouns: [blindfold, towel, towels, cloth, knot, eyes, roosters]
    answer: A dish towel from the lunchroom, printed with roosters. It is knotted behind his head. The corner of another shows inside his jacket.
    about:
      through: He cannot see a thing through it. But his head turns when you breathe.
      under: You cannot see under it. He keeps it pulled tight, and he does not want it touched.
      maker: Somebody else tied it, from behind, in a hurry.
  - nouns: [watch, gold, time, engraving, rattle, rattles, ticking, tacks]
    answer: Gold plated, with a shattered face, and run down. The back says, for faithful service. The engraver has spelled Leonard without its o.
    about:
      time: It stopped at ten past three, when the face broke.
      works: It has run down, and is full of loose parts. He listens to it anyway.
  - nouns: [envelope, card, letter, papers]
    answer: The letter is in a big company envelope, with the factory's address in the corner and a greasy thumbprint on the flap. Nothing is written on the outside.
    about:
      inside: Whatever is in it is stiff, like a card, and he has never seen it.
      open: The flap has come unstuck.
  - nouns: [hat, hats, elastic]
    answer: A silver paper cone, on an elastic that has marked his chin. His neck is stiff, from trying to keep it straight.
  - nouns: [horn, blower, noisemaker]
    answer: A paper horn with a pink feather on the end. It lives in his breast pocket. There is only about one note left in it.
  - nouns: [song, humming, hum, tune, singing]
    answer: For He's a Jolly Good Fellow, at about half speed. Ray hummed it in his ear as they walked. He never gets to the last line.
  - nouns: [shaft, hole, drop, draft, wind, edge, gate]
    answer: The floor around him looks like any floor. But cold air comes up through it, and the place it comes from moves when he does.
  - nouns: [face, smile, mouth, teeth, dentures, chin]
    answer: Long, mild and closely shaved, what you can see of it. The smile is meant for a camera that is taking too long.
  - nouns: [speech, notes, talker, laugh, throat]
    answer: He signed tools out and signed them back in. He spent a month on his speech about it, and it runs just under a minute.
  - nouns: [chair, chairs, mop, coveralls]
    answer: Factory property, with a number stenciled on it. Such things turn up around him, the way trash collects at the bottom of a shaft.
  - nouns: [legs, leg, knees, shins, bend, joints]
    answer: His legs have a knee where you would expect one, and then several more. The trousers zigzag, with the crease still sharp.
  - nouns: [hands, hand, palm, fingers, nails]
    answer: His hands are small and exact, and black with cable grease. The palm he licks leaves a dark streak in his white hair.
  - nouns: [elbow, arm, arms, steer]
    answer: His elbow is always ready to be led. Just above it, the sleeve still holds the dents of four big fingers.
  - nouns: [turning, spinning, spin, around, circles, dizzy]
    answer: He turns in little shuffles, always three times and always to the left. His shoulders go first, as if someone were pushing them.
  - nouns: [ray, dunnigan, friend]
    answer: Ray Dunnigan learned the trade from him, and rode to work in his car. It was Ray who offered to go and fetch him.
  - nouns: [lunchroom, lunch, cafeteria, canteen]
    answer: The lunchroom is where he thought they were going. He ate there for forty one years, at the end of the table nearest the door.
  - nouns: [practicing, rehearsing, surprised, heart]
    answer: His surprised look has been rehearsed at a bathroom mirror. The hand lands on the heart a moment early every time.
  - nouns: [tools, tool, hatch, crib, job, work, rule]
    answer: The tools and the hatch are only air, but his wrist dips with the weight of each. He signed them out for forty one years.

replies:
  who:
    - He puffs out his chest, where a badge used to go. <ghost>I am Leonard Pask, from the tool crib. You would know me from the chest up.</ghost>
    - He ducks his head, and his ears turn pink. <ghost>I am the guest of honor, I believe. It feels funny to say so.</ghost>
  want:
    - He shakes his head at the very idea. <ghost>Oh, I do not want any fuss. I only wondered what sort of turnout there was.</ghost>
    - He eases one bad leg, and then the other. <ghost>I would like to get to the part where it is over and I enjoyed it.</ghost>
  happened:
    - His elbow twitches, where a hand was. <ghost>Ray said one more step. He had been right about all the others.</ghost>
    - His smile works for a moment. <ghost>There was a mix up with the freight elevator. It was somewhere else at the time.</ghost>
  other:
    - He nods along, aiming a little to one side of you. <ghost>That is very kind. You will have to come closer. No, closer than that.</ghost>
    - He hums louder, so as to drown you out. <ghost>Do not tell me anything. You will spoil it, and Ray has worked so hard.</ghost>
  job:
    - He puts on his voice for the hatch. <ghost>I hand out the tools, and I write them down. Today is my last day.</ghost>
  when:
    - He does not have to think. <ghost>It is July of seventy eight, the Friday. I have been with the firm forty one years.</ghost>
  stay:
    - He looks a little shocked. <ghost>I could not slip off home now. It would look so ungrateful.</ghost>
  offer:
    - He draws his elbow in close. <ghost>No, thank you, do not trouble. I have already got somebody helping me along.</ghost>
  health:
    - He shifts, and a trouser leg folds sideways. <ghost>My legs are playing up a bit. I hope there will not be dancing.</ghost>
  danger:
    - He turns one ear toward your voice. <ghost>I cannot place the voice, but I would not hurt you. We might take a little walk.</ghost>
  yours:
    - He lifts his covered face toward you. <ghost>I could not tell you if it is mine. Is it meant to be a present?</ghost>
  request:
    - He fidgets politely, and ends up as he was. <ghost>I had better not, if you do not mind. Ray got me all lined up.</ghost>

subjects:
  - nouns: [blindfold, blindfolded, towel, eyes, see, peek]
    answer: His eyebrows go up above the towel. <ghost>It stays on until Ray says. I promised not to peek. It is for a surprise.</ghost>
  - nouns: [watch, time, ticking]
    answer: The watch gives a rattle. <ghost>They gave me this, for faithful service. I make it about ten past three. It has been for some time.</ghost>
  - nouns: [letter, envelope]
    answer: His smile falters. <ghost>It came down after me. My papers from the office, I expect. I have not had a look.</ghost>
  - nouns: [party, occasion, birthday, retirement, retiring, hat, celebrating, surprise, surprised, congratulations, speech, suit, cake, streamer]
    answer: He drops his voice, delighted. <ghost>It is my retirement. Forty one years. I am not supposed to know about the party.</ghost>
  - nouns: [legs, leg, knees, fall, fell]
    answer: He shifts, and several joints take it up. <ghost>I missed a step, on the way here. It was rather a long one.</ghost>
  - nouns: [tools, tool, hatch, sign, signing, giving, handing]
    answer: He is suddenly quite firm about it. <ghost>Whoever comes to the hatch signs for the tool. No name, no tool. That is all that happens.</ghost>
  - nouns: [ray, leading, steering, lunchroom, going, walking, turning, spinning]
    answer: He listens behind him a moment. <ghost>Ray Dunnigan is taking me to the lunchroom. I trained him, you know. He has gone a bit quiet.</ghost>

roles:
  ray:
    name: Ray
    after: There you are, Ray
    mistakes:
      - His hand finds your sleeve, and takes a good hold. <ghost>You let go again, Ray. That is getting to be a habit with you.</ghost>
      - He is not quite smiling. <ghost>It is a long way to this party, Ray. I have been counting the steps.</ghost>
    releases: He lets go of your arm, finger by finger. <ghost>You go on ahead, Ray, and tell them that I am coming. I will pick you up Monday, as usual.</ghost>
  abbott:
    name: Mister Abbott
    after: Is that Mister Abbott
    mistakes:
      - He wipes his hand on his trousers, and holds it out to one side of you. <ghost>Twice in one night, Mister Abbott. It is Pask, sir. With a P.</ghost>
      - He stands as straight as those legs allow. <ghost>I know that you are busy, Mister Abbott. It need not be a long speech.</ghost>
    releases: He backs out of your way, bowing a little. <ghost>Of course, Mister Abbott, you have a dinner. It was good of you to look in.</ghost>
  dolores:
    name: Dolores
    after: That is Dolores, from payroll
    mistakes:
      - He blushes, up under the towel. <ghost>There is that walk again, Dolores. Nineteen years I have listened to it go by the hatch.</ghost>
      - He has moved the carnation to his hand. <ghost>I was going to ask you something tonight, Dolores. After the cake.</ghost>
    releases: He holds a door for you, where there is none. <ghost>Go and get your place, Dolores. I will act surprised.</ghost>
  watchman:
    name: the watchman
    after: Is that the watchman
    mistakes:
      - He cups his hands, and calls up at you from two feet away. <ghost>Watchman, you went by before. I expect you could not hear. I will try to be louder.</ghost>
      - He toots a paper horn at you, very faintly. <ghost>Down here, watchman. It must be Sunday by now.</ghost>
    releases: He lowers his arms. <ghost>That is right, watchman, go and get a rope. There is no rush. I am not going anywhere.</ghost>

deductions:
  - clue: 2
    nouns: [ray, dunnigan, friend, coworker, colleague]
    shown_by: [pushed, walked, led, killed, murdered, shaft, tricked, lied]
    means: [Ray walked him into the shaft, Ray killed him, "Ray led you off the edge on purpose", his friend pushed him down the elevator shaft, Ray lied to him]
    unlike: [he killed Ray, Mister Abbott pushed him down the shaft, he fell down the shaft by accident, he jumped down the shaft, Ray did not kill him,
      Dolores killed him]
    confirm: He nods, and the paper hat slips. <ghost>Oh, I know that. I felt him let go. It is what he called down afterward that I keep going over.</ghost>
  - clue: 3
    nouns: [everyone, everybody, people, they, guests, all]
    shown_by: [came, come, waiting, hiding, showed, turned]
    means: [everyone did come to his party, "they all came, they were waiting for you in the dark", the guests were hiding to surprise him, people really did show up]
    unlike: [nobody came to his party, they all forgot to come, they were all waiting to kill him, everyone is waiting for me, they never showed up]
    confirm: Behind the wall, dozens of people shush each other. He does not hear it. <ghost>That is a kind thing to say. But anybody could say it. I would need the names.</ghost>
  - clue: 4
    nouns: [card, envelope, letter]
    shown_by: [signed, signatures, names, read]
    means: [the envelope has a card that everyone signed, he can't read the card because of the blindfold, he needs someone to read him the names on the card,
      "that letter is a card, they all signed it for you"]
    unlike: [the letter says that he is fired, Ray signed the letter as a confession, nobody signed the card]
    confirm: His thumb stops on the envelope. <ghost>It does have a lot of dents in it, for a form. I had wondered. I did not like to hope.</ghost>

storylets:
  unconfirmed.ghost: He smiles politely, a little to your left. <ghost>Cold. You are getting colder. I used to love this game.</ghost>
  confirmed.room:
    - From a long way below the floor comes one small toot of a paper horn.
    - The draft drops. In the dark all around you, a great many people hold their breath.
  crisis:
    plea:
      - He squeezes your arm. <ghost>Everybody is nervous, beforehand. I asked to stop, too. You will be glad that we did not.</ghost>
      - He hums a little louder. <ghost>Now, now. They have gone to a lot of trouble.</ghost>
    defiance: He sounds hurt. <ghost>Forty one years, and I never once used language. Not even on the way down.</ghost>
    comfort: His step falters. <ghost>That is nice of you. Ray was nice, all along this part.</ghost>
    other:
      - He puts a greasy finger to his lips. <ghost>Hush. You will spoil the surprise.</ghost>
      - He turns his bad ear to you, on purpose. <ghost>Save it for the speeches.</ghost>
    struggle: Whichever way you pull turns out to be forward. <ghost>That is it. You are doing fine.</ghost>
  again:
    unseen: {when: last is unseen, say: "He is smiling to himself. <ghost>Somebody crept by me, back there. Getting into position, I expect.</ghost>"}
    seen: {when: last is seen, say: "He has brought a second paper hat. <ghost>That is one, at least. One came. I must not lose track of that one.</ghost>"}
    studied: {when: last is studied, say: "He has retied his tie. <ghost>Somebody stayed and listened, back there. I ran on, rather. I hope that it was not the whole speech.</ghost>"}
    fled: {when: last is fled, say: "His arm is still crooked, where yours was. <ghost>One step short. And then ran off, and left me holding the towel.</ghost>"}
    felled: {when: last is felled, say: "He is calling softly at the floor. <ghost>Are you still down there? I lasted until Sunday. It is not so bad after Saturday.</ghost>"}
    later: {when: often, say: "The drop that follows him has grown. At first it was a draft at your ankles. Now grit slides toward him from every wall."}
  recall:
    ghost:
      missed: He turns his good ear. <ghost>I heard them ask who would miss you. {Missed}. And you did not even have to think.</ghost>
      brush: He nods, with sympathy. <ghost>{Brush}. I overheard. It is the part just before that stays with you, I find.</ghost>
      model: He fingers his hat. <ghost>{Model}. That is a fine thing to say. I wonder if anybody ever said me.</ghost>
      friend: He beams. <ghost>And you have a new friend. {Friend}. Who does the driving? It builds up, you know, on one side or the other.</ghost>
      children: He winds the watch. <ghost>They asked you about children. {Children}. I always thought of Ray that way.</ghost>
      deed: He pats his pockets for an index card. <ghost>{Deed}. That should go in your speech. Mine is mostly about drill bits.</ghost>
      undone: He sighs. <ghost>{Undone}. I was saving all that sort of thing for Monday.</ghost>
      kin: He has it by heart. <ghost>{Kin}. I never forget who goes with whom. There is plenty of cake, if you want to send word.</ghost>
      kept: He cocks his head at the sound of {kept}. <ghost>That has not been signed out. I would have to put it in the log. I always do.</ghost>
      bleeding: He listens to you drip. <ghost>Somebody has spilled the punch. Never mind. It would not be a party otherwise.</ghost>
    peril:
      missed: He whispers it, like a treat in store. <ghost>{Missed}. All down there, waiting for you.</ghost>
      kept: You feel {kept} swing out ahead of you, over nothing, and swing back.
    death.missed: In the dark, somebody ties a towel over your eyes. You leave it on. So long as you do not look, your own answer might be true. {Missed}.
    rest.missed: The card lies open on the floor. There is a sixty fourth line, in fresh ink. It is your answer about who would miss you. {Missed}.
