title: Very Well, Thank You
truth: |
  November, eighteen ninety four. Jonas Varnas, thirty one, five months off the boat from Lithuania, was a night stoker.
  The payroll called him Charlie. He was saving to send for his wife Ona, and took down English by ear in a copybook. The
  head fireman, Mister Crake, taught him for a joke that the way to call for help is, I am very well, thank you. The crew
  kept it up. Whenever he said it they came running, and so he never doubted it.

  Then Crake's brother was let go, because Jonas did the work of two. Crake sent Jonas inside number three boiler to chip
  scale, bolted the lid, opened the steam a quarter turn, and took the crew to supper. At two the watchman, Amos Tull, who
  shared his bread with Jonas and had never been let in on the joke, heard knocking and asked what was the matter. Jonas
  made himself not scream. He said his sentence three times, slowly, so as to be understood. Amos said that he was glad to
  hear it, and walked on. It took until four. On Amos's honest evidence, the inquest found that nobody was at fault.

  Jonas carries a chipping hammer, a tin dipper, the copybook and an unfinished letter. He knows that Crake hated him, but
  has never suspected the sentence, so he believes that his one friend heard him beg and was glad. He has been calling for
  help ever since. Water, his name and the letter are small matters beside that. He needs to be told what his sentence
  means, and given the right word. He is enraged by laughter, by pleasantries, and by footsteps going away. He kills with
  steam, a quarter turn at a time, and asks politely how you are.
ghost: the steaming man
pronouns: [he, him, his]
voice: ghost-very-well-thank-you

traces:
  - see: A brass pay token lies on a damp stretch of floor, in a dry circle. As you watch, the circle gets a little wider.
    nouns: [token, brass, pay, coin]
    closer: It is almost too hot to hold. One side says night stoker, eighteen ninety four. The other says, Polish Charlie. Polish is scratched out.
    carry: a brass pay token
    about:
      touch: You snatch your fingers back. The token is almost too hot to hold, and the dry floor is like a stove lid.
      made-of: It is brass, and almost too hot to hold.
      writing: One side says night stoker, eighteen ninety four. The other says, Polish Charlie. Polish is scratched out.
      maker: It was issued to a night stoker, whom the payroll called Polish Charlie.
      warmth: It is almost too hot to hold. It is drying the floor around it.
      why: The token is hot enough to dry the floor, and it is not cooling.
      source: The heat comes from the token itself. Nothing is under it.
      under: The floor under it is dry and scorched. The other side says, Polish Charlie.
      kind: It is a brass check, the size of a half dollar. A man handed it in at the window to draw his wages.
      age: It is dated eighteen ninety four.
      size: The token is the size of a half dollar. The circle is as wide as a plate, and gains a finger's width each minute.
      throw: A drop of water lands on it, skitters, and is gone with a hiss.
      safe: It would blister you if you held it long.
      yours: He nods, and drips. <ghost>Is mine, for getting the pay. It says Charlie, but is mine.</ghost>
    things:
      - nouns: [circle, ring, dry, spot, patch, edge, wider]
        answer: The dry circle is as wide as a plate, and warm as a stove lid. Its edge creeps outward with a tiny, steady fizz.
      - nouns: [floor, damp, wet, moisture]
        answer: The damp on the floor is lukewarm, like the floor of a bathhouse. Threads of vapor stand up from it near the token.
  - see: The paint has slid down one wall and lies along the bottom in folds. The air smells of boiled mutton and pennies.
    nouns: [paint, wall, patch, shape, outline, print]
    closer: One patch of paint stayed up, in the shape of a man's back. He was sitting down, with his feet drawn off the floor.
    things:
      - nouns: [folds, fold, bottom, heap, wrinkles]
        answer: The folds of paint are green and rubbery, like the skin off boiled milk. They are still warm in the middle.
      - nouns: [smell, air, mutton, pennies, odor, scent, stink, meat]
        answer: The smell is mutton left on the boil for hours, with hot copper behind it. It coats your tongue, and is thickest near the wall.
  - see: A ruled page is stuck to a pipe, limp with wet. Someone has been practicing English on it, ten times to a word.
    nouns: [page, paper, words, word, english, lesson, writing]
    closer: Coal. Shovel. Wife. Sunday. They are spelled the way they sound. At the top, in a better hand than yours, it says Jonas Varnas.
    carry: a page of English words
    things:
      - nouns: [pipe, pipes]
        answer: The pipe is sweating, and as hot as a full teapot. Now and then three faint taps come along it, under your hand.
      - nouns: [wet, damp, water, drip, drips]
        answer: The wet is warm, and gray with pencil. It gathers at one corner of the page and drips, and the page never gets any drier.
  - see: An oval iron lid leans against the wall, about as wide as a man's shoulders. Something is tapping it, in threes.
    nouns: [lid, iron, oval, hatch, dents, bolts, nuts, stamp]
    closer: It is stamped, boiler number three. One face is bright with hundreds of small hammer dents. The nuts go on the other face.
    things:
      - nouns: [tapping, tap, taps, knocking, knock, sound, noise, threes]
        answer: The tapping comes from the side against the wall, where there is no room for anyone. Three taps, a polite wait, and three more.
  - see: A valve wheel lies in the doorway, attached to nothing. It creaks a quarter turn by itself. Far off, something starts to hiss.
    nouns: [valve, wheel, chalk, mark, marks, rim]
    closer: Two marks are chalked on the rim. The one at full open says, quick. The one at a quarter says, Charlie.
    things:
      - nouns: [hiss, hissing, sound, noise, steam]
        answer: The hiss is thin and even, somewhere beyond several walls. It is steam being let into something closed, and in no hurry.
      - nouns: [creak, creaks, turn, turning, quarter, stem, hub]
        answer: The creak comes from the hub, where there is only a square hole. It turns against your grip, as strong as a man's two arms.
      - nouns: [doorway, threshold]
        answer: The doorway is clear enough to step through. Its frame is beaded with warm water, from the top down to your knees.
  - see: Half a loaf sits on a spread handkerchief, cut very fairly. It has been left for someone. It has steamed to a gray pudding.
    nouns: [note, message, writing, beneath, underneath]
    closer: A note is tucked beneath. Your half, Jonas. Did not like to disturb you at your work. Your friend, Amos Tull, watchman.
    about:
      food: There is the half loaf. It has steamed to a gray pudding.
    things:
      - nouns: [loaf, bread, pudding, mush, crust, steam, taste, half, cut]
        answer: The bread has gone to warm gray paste, and keeps the dent of your finger. The corner of a note shows under the crust.
      - nouns: [handkerchief, hanky, hankie, cloth]
        answer: The handkerchief is an old man's, red with white spots, and wet through. It has been smoothed out square to make a tablecloth.
        carry: a spotted handkerchief
  - see: A steamship ticket has been pushed into a crack, high in the wall, where it would stay dry. It has never been punched.
    nouns: [ticket, steamship, stamps, boxes, paper, punched]
    closer: One woman, steerage, from Hamburg. It was being bought at a dollar a week. There are boxes for twenty two stamps, and only the last is empty.
    carry: a steamship ticket
    things:
      - nouns: [crack, gap, crevice, hole, wall, dry]
        answer: The crack is as high as a tall man can reach, and lined with oilcloth. Its lip is black with coal, from being checked every night.
  - see: A pair of work boots stands in a puddle, laced to the top. They have shrunk hard. The puddle is simmering.
    nouns: [boots, boot, soles, toes, leather, shoes]
    closer: The soles have cooked through at the toes, and nowhere else. Whoever wore them stayed on tiptoe for as long as he could.
    things:
      - nouns: [puddle, water, simmering, bubbles]
        answer: The puddle is an inch deep, and ticks with small bubbles. Nothing is heating it. You snatch your finger back, pink to the first joint.
      - nouns: [laces, lace, knots, knot]
        answer: The laces are tarred string, done up in double knots. They have shrunk as tight as wire, and nobody ever untied them.
  - see: A scrap of newspaper drifts down from the ceiling, turning in the warm air. The headline says, foreigner made no complaint.
    nouns: [newspaper, scrap, clipping, cutting, inquest, article, story, paper]
    closer: The watchman swore that he spoke with the deceased at two, and found him in good spirits. He then wept, and had to be excused.
    carry: a newspaper clipping
    things:
      - nouns: [headline, foreigner, complaint, title]
        answer: The headline is in small type, above an advertisement for soap. Under it the foreigner is called Charlie, with no other name.
      - nouns: [air, warm, warmth, heat, draft]
        answer: The warm air rises from the floor in slow, damp breaths. It smells of a laundry, and keeps the scrap from ever quite landing.
      - nouns: [ceiling, above, overhead]
        answer: The ceiling is hung with warm drops. One small oblong is dry, where the paper had been sticking until you came in.

lines:
  reads:
    betrayal:
      - A receipt lies underfoot. Ten cents a week, from Charlie to Mister Crake, for English lessons. On the back, Crake has sketched a boiler.
      - Four men have chalked their names on the wall, under the words, we were all at supper. One of them still owed the stoker a dollar.
    cruelty:
      - Wagers are chalked along a pipe. Half past two. Three. Ten past three. The man who said four o'clock has drawn a ring around his.
      - An egg sits in a nest of wire, hung from a pipe. Someone has penciled on the shell, done long before Charlie.
    madness:
      - The words thank you are chipped into the wall at knee height. They go on, smaller and faster, across the floor and up over the ceiling.
      - Mouths are drawn in the wet on the wall, hundreds, each shaping a different sound. As they run, an unseen finger draws them again.
    revenge:
      - A dismissal slip is spiked on a nail. Daniel Crake, not needed, the foreigner does enough for two. Someone has bitten through the corner.
      - A head fireman's cap lies on the floor, boiled down to the size of a fist. Gray hair has felted into the band.
    sorrow:
      - Foreign envelopes lie heaped by the doorway, all in one woman's writing. They span eleven years. Each is stamped, no such name at these works.
      - A new pair of women's gloves lies in shop paper by the wall. Beside them is a tracing of a hand, folded soft from the voyage.
    threat:
      - The wall fogs over beside your head. Letters squeak into it, carefully formed. They say, good evening, {name}. Then they begin to boil.
      - One after another, the pipes knock and grow hot. The ones ahead of you, then the ones behind. Somebody is getting this room ready.

  appears: A big man stands stooped, with his back to you. Steam pours from his collar and cuffs. He is shaking all over. <ghost>I am very well, thank you.</ghost>
  returns:
    - Warm rain begins to fall from the ceiling, in one spot. Under it, head bowed, stands the stoker.
    - A wet bare foot comes down, hisses, and peels up again. Then the other. The stoker ducks in through the doorway.
    - White fog fills the far end of the room. It thins from the top, and there is a scarlet forehead, higher than you expected.
    - Three taps travel along the pipes, and three more. The stoker follows them in, with his hammer raised and his ear to the metal.
    - Sweat breaks out down your left side only. On that side, a few yards off, the stoker is crouching with his arms around his knees.
    - The smell of boiled wool arrives first. Then a level voice, with a whistle under it. <ghost>Hello, I am very well, thank you.</ghost>
  business:
    - He chips at the air a few inches above his face. Hot white grit falls out of nothing and sticks to his lips.
    - He touches things and names them, leaving each one smoking. <ghost>This is the wall. This is the floor. This is the hand.</ghost>
    - He knocks three times on the wall and puts his mouth close. <ghost>Boys, I am very well, thank you.</ghost> Nothing comes, so he knocks again.
    - He lifts a tin dipper with both hands, watching the water all the way up. An inch from his mouth, it boils dry.
    - He stands on one foot until he cannot. Then he stands on the other. The floor spits wherever he puts them down.
    - He smooths a letter on his knee and adds a line. The ink lifts off the paper in a small blue cloud.
    - He shovels with no shovel, twelve throws to the left, twelve to the right. He is doing another man's share as well as his own.
  feature:
    body:
      say:
        - He is cooked through. When he turns, the meat of his shoulders turns a moment after the bone, and settles a little lower.
        - Only his shirt is holding him together. Long blisters crawl about beneath it, meet, and join. One lets go, and runs into his belt.
      tags: [gore, fire]
      instead: He has swollen until his shirt seams stand open. Something rolls and knocks inside his chest, and his ribs tremble with the pressure.
    eyes:
      - His eyes have set, white and firm, with no pupils left. He aims them a little to one side of every sound.
      - Tears come up in his blind white eyes, and bead, and skitter about. They are gone before they reach his cheeks.
    face:
      - His face is scarlet and so tight that it shines. He is holding it in a pleasant expression. The effort makes his ears shake.
      - His mustache has come away on one side. Beneath it, his swollen lips keep rehearsing, placing each sound before he dares to use it.
    hands:
      say:
        - The skin of his left hand has slipped off whole, nails and all. It hangs from his fingertips. He keeps working it back on.
        - His palms are gone, left on something that he pushed against. What remains is gray and stringy, and sticks to the hammer.
      tags: [gore, fire]
      instead: His hands are puffed and deep red, and he holds them away from his sides. Steam threads out from under each nail.
    smell:
      - He smells of coal and wet wool, and under that, of broth. It is a good, rich smell. Your stomach growls before you can prevent it.
      - His smell settles on you as a warm film. You can taste it on your lips. It is salty, and slightly greasy.
    voice:
      - His voice is slow and level and courteous. Behind it, on the same breath, runs one thin high note that never stops.
      - Each word bubbles up from low in his chest and bursts. It rings afterward, as though he had said it against iron.
  human:
    eyes:
      - His white eyes follow something along the wall, at the pace of an old man walking. They stay on the doorway long after.
      - He shuts his eyes to hunt for a word. When he finds it, the corners crease. He was the clever one, at home.
    fear:
      - A pipe ticks, and he throws both arms over his head. He is the biggest man on the shift, and his knees are knocking.
      - A scream starts up his throat. He clamps his jaw, swallows it, and takes a breath. <ghost>I must say it nicely.</ghost>
    sorrow:
      - He mimes breaking a loaf, and holds out the larger half. <ghost>Every night we sit so. What did I do to you, Amos?</ghost>
      - He counts weeks on his fingers, and there is one left over. <ghost>Ona has sold the cow already. She is sitting on her box.</ghost>
    movements:
      - At the doorway he wipes both bare feet, and reaches up to take off a cap that he no longer has.
      - His arm swings out and his fingers open, in time with his step. He has forgotten where he is. He is sowing rye.
    anger:
      - He strikes his chest, and it sloshes. <ghost>In my language I am not stupid. In my language I make people cry at weddings.</ghost>
      - He snaps out a long, quick string of Lithuanian. Then he has to haul it into English. <ghost>You are not good, mister.</ghost>
    voice:
      - He sings a few bars under his breath, in his own tongue. It is a light, easy tenor, nothing like his English.
      - He tries a greeting three ways, shyly. <ghost>Welcome to America, Missus Varnas. Here is our own door.</ghost>
  acts:
    look:
      - He turns his white eyes on you. Your own eyes dry at once. When you blink, the lids drag.
      - He stares at your mouth, and only your mouth. His lips copy it, every twitch, half a second behind.
    reach:
      - He puts out his right hand to shake yours, as he has been taught. Drops fall from the fingers and spit on the floor.
      - Both his arms come groping toward you through the steam. They are still a yard away when your zipper gets too hot to touch.
    speak:
      - He bends toward you, with the cords standing out in his neck. <ghost>Please, I am very well. Do you not hear how well I am?</ghost>
      - He addresses you, one hot word at a time. <ghost>First it is only warm. You think, this is not so bad.</ghost>
    still:
      - He stops, and the steam stops too. None is getting out. His shirt tightens. A button cracks off the wall beside you.
      - He halts with the hammer lifted and his head cocked your way. He is listening for whether your feet come nearer or go.
    touch:
      - He taps your breastbone three times with one knuckle. It feels like nothing. Then the three spots begin to sting, and do not quit.
      - His hand closes on your sleeve, soft and much too wet. The heat soaks through one layer, then the next, then finds your arm.
    corner:
      - He spreads his arms, and steam stands up from floor to ceiling on both sides of you. The only cool thing is the wall at your back.
      - He backs you to the wall, bowing a little at each step. <ghost>Nobody is walking on tonight. Tonight we have conversation.</ghost>
    call:
      - He sounds it out from his copybook. <ghost>Your name is {name}. I say it good, yes? So you cannot pretend.</ghost>
      - Your name hisses from a joint in the pipes, then from him. <ghost>I hear you out there, {name}. I know your feet.</ghost>
    show:
      say:
        - He takes hold of his forearm and draws the flesh aside for you. It parts without blood. The bone is clean and steaming.
        - He opens his mouth for you and lifts out the lining, all in one gray piece. He has been pronouncing his words with that.
      tags: [gore, fire]
      instead: He opens his shirt for you. A row of rivet heads is printed across his chest, from where he tried to lift the iron.
    follow:
      - Wet footsteps start up behind yours. The back of your neck begins to drip. <ghost>Please do not walk on, mister.</ghost>
      - He comes after you, tapping the wall in threes. Wherever you have just put your hand, he puts his, and the print boils off.
  unaware:
    say:
      - Beside you, he folds into a space that is not there, three feet high. He shoves at its lid. Inside that shape, the air turns white.
      - He crawls past your ankles, shut in a boiler that only he can feel. He reaches the end, turns with difficulty, and crawls back, redder.
      - He lies wedged at your feet, scalding, with iron on every side. His legs thrash. His voice stays perfectly even. <ghost>I am very well, thank you, I am very well.</ghost>
    tags: [confinement, fire]
    instead: He drops to his knees right beside you and hammers the floor. His whole body thrashes. His voice stays perfectly even. <ghost>I am very well, thank you, I am very well.</ghost>
  could:
    - He sighs against the wall. The mortar softens and runs, and a brick slides out, too hot to lie still on the wet floor.
    - He picks up a stray leather glove. It clenches in his hand, finger by finger, and shrinks until it would fit on a thumb.
    - He steps in a puddle an inch deep and ten feet across. It gives one shriek. The floor is dry from end to end.
  opening:
    - The pages of his copybook have stuck together. He crouches and starts parting them with the edge of a nail.
    - Far off, something jingles that might be a watchman's keys. He blunders to the farthest wall and presses his ear against it.
    - He has snagged on a sound, and stands with his tongue between his teeth. <ghost>This is the thirty third.</ghost> He tries it again.
    - He finds a slow drip from the ceiling, and holds his dipper under it. He means to wait until it is full.
    - His own steam closes over his head. You can hear him in there, turning around, patting for the wall.
    - The head slips off his hammer and skids away. He goes after it on hands and knees, sweeping the floor with his arms.
    - He hears a foreman call for coal, and runs to the far wall. He stands there with his back to you, shoveling hard.
  worsens:
    - He reaches up, takes hold of nothing, and gives it a quarter turn. Every pipe in the room begins to sing.
    - Fog is coming down from the ceiling, flat and white. It touches the top of your head. It is hotter than any bath.
    - Your sweat has stopped doing any good. The soles of your boots are going soft. He has begun knocking faster.
    - The drips from the ceiling were warm. Now they sting. He tilts his face up into them. <ghost>Now it is half past two.</ghost>
    - He has quit saying his words. Only the whistle comes out of him, and it is climbing. Rust jumps off the pipes.
  notices:
    - Your sole squeaks. His hammer stops between the second knock and the third. <ghost>Somebody is there outside.</ghost>
    - His steam drifts across the room and parts around you. He feels it part. The white eyes come up.
    - A drop of sweat leaves your chin and hits the floor. He turns toward that tiny sound, with his whole face open.
    - He holds out a palm and moves it slowly through the air, hunting for the one cool thing here. It stops at you.
    - He breaks off in the middle of a word. <ghost>I hear you being quiet, mister.</ghost> He wades toward you through the fog.
    - He knocks three times. Your teeth click, just once. He lays his hammer against his cheek, and turns until he faces you.
  mistakes:
    - He gropes toward you, smiling dreadfully. <ghost>Amos, you are come back. I knew you only go for the wrench.</ghost>
    - He ducks his head to you. <ghost>Mister Crake, the boiler is all clean now. It was good joke. I have laughed already.</ghost>
    - He hides his hands behind him. <ghost>Ona, you are early from the boat. Do not kiss me yet. Wait until I cool.</ghost>
    - He turns his palms up to you. <ghost>You are the brother, Daniel. I did not know it was your shovel. They only pointed at it.</ghost>
  curious:
    - He edges closer, opening his copybook. <ghost>You talk different from the night men. Who has sold you your words?</ghost>
    - He comes near and holds both hands toward you, turning them over. He is cooling them at you.
    - He sniffs the river damp on your clothes, and shuffles nearer. <ghost>You have been outside today. Is it snowing there yet?</ghost>
    - He taps the floor, then the wall, then your boot, comparing the sounds. <ghost>You are not made of iron.</ghost>
  enraged:
    - Steam bursts from his collar and strips the ceiling. <ghost>I ask you politely. Three times I ask, and you stand there.</ghost>
    - The pleasant look slides off his face at last. <ghost>You are glad to hear it? Now I will be glad.</ghost>
    - He hears laughter somewhere, and decides that it is yours. The hammer begins to smoke. <ghost>Say what is funny, mister.</ghost>
    - He roars in his own language, and the pipes buck on the wall. Then he translates. <ghost>Now you will be very well.</ghost>
  vents:
    - He lunges past you and hugs a pipe to his chest. It swells, screams, and splits along its whole length.
    - He finds a watchman's lantern and asks it why, why, why. He breathes into it until the glass bursts and the tin runs with wet.
    - His hammer hits the wall beside your ear, three and three and three. Each hole that it makes goes on jetting steam.
  casts:
    - He tosses you a ring of hot keys. <ghost>You are Amos with the rounds. I will knock, and you will walk away slowly.</ghost>
    - He holds out a valve wheel, joined to nothing. <ghost>You are Mister Crake now. Only a quarter, so it lasts.</ghost>
    - He pushes the hammer across the floor to you. <ghost>Tonight you are the Charlie. Get down on your knees and chip.</ghost>
    - He sets a dinner pail before you. <ghost>You are the boys at supper. When you hear me, chew louder.</ghost>
  demands:
    - He points his hammer at a trembling pipe. <ghost>Put your hand on there. Keep it until I count five.</ghost>
    - He lays his ear to the wall and waits. <ghost>Knock for me three times. I want to know how it sounds outside.</ghost>
    - He bends until his scarlet forehead is level with your mouth. <ghost>Blow on it, please. Blow like for the soup.</ghost>
    - He stabs a finger toward your feet. <ghost>Undo the laces of the boots. Then you cannot walk on so fast.</ghost>
  examines:
    - He holds two fingers just off your throat, to feel how you make your sounds. A wet heat spreads up under your jaw.
    - He goes over you with the hammer, very lightly, skull and collarbone and kneecap. He is listening for where the iron is thin.
    - He lowers his face to your hair and breathes in the cool of it. When he breathes out, your scalp tightens and your ears throb.
  releases:
    - He draws his steam in close and stands aside. <ghost>You are greenhorn also. Do not go in anything for them.</ghost>
    - He hears your boots shift, and his head sinks. <ghost>Yes, you have your rounds. Everybody has the rounds.</ghost>
    - He reaches overhead and turns something back a quarter. The air thins. <ghost>Somebody is waiting for you, I think.</ghost>
    - He listens to you a while longer, then faces the wall. <ghost>It is not the right feet.</ghost> The knocking starts again.
  assault:
    say:
      - He wraps both arms around you, and his soaked shirt scalds through yours. He speaks into your ear. <ghost>How are you this evening?</ghost>
      - He folds you down, knees to chin, and curved iron closes over your back. Nuts squeal tight. By your ankle, something begins to hiss.
      - He takes your face in his hands and says a long word into it. The word is live steam. Your lips blister.
      - He drags you down flat, and the floor is boiler plate. Your palms sear and stick. Above you, he makes another quarter turn.
    tags: [fire, confinement]
    instead: He wraps both arms around you and bears you down. Everything goes white and roaring. He speaks into your ear. <ghost>How are you this evening?</ghost>
  abandons:
    - He knocks three times beside your head. You cannot knock back. <ghost>So, there is no complaint.</ghost> His wet steps go off at a watchman's pace.
    - The hiss dies away. You lie in a warm puddle, with your clothes steaming. Somewhere a long way off, he has started chipping again.
  murder:
    say: The iron is close on every side. The steam comes in little by little. After an hour, there are footsteps. You gather your scalded breath to scream. It comes out level and clear, and it says, I am very well, thank you. Outside, he answers. <ghost>I am glad to hear it.</ghost>
    tags: [fire, confinement]
    instead: The world goes white, and you are dying in it. Then there are footsteps. You gather your last breath to scream. It comes out level and clear, and it says, I am very well, thank you. The footsteps pause, and go on. <ghost>I am glad to hear it.</ghost>
  at_rest: He fills his chest and bellows it. Help. It rings down every pipe in the works. Far off, a lantern drops, and an old man starts to run. <ghost>Listen how fast he comes. He did not know.</ghost> The steam clears. On the floor, the last wet footprints are cool.
  stays: On winter nights, one patch of Platt Street will not hold snow. People crossing it hear a polite voice under the pavement. It says that it is fine.
  about:
    name: He gives the one that they gave him. <ghost>Here my name is Charlie, mister. It is so on the payroll.</ghost>
    answered: He takes your answer down by ear, in his copybook. <ghost>Thank you. I will practice it.</ghost>
    hear-me: His head comes up. <ghost>Yes, I hear. You hear me also, mister? You hear what I am saying?</ghost>
    for-me: He ducks his head. <ghost>Is for anybody, mister. Anybody who is passing.</ghost>
    calm: He nods, and steam leaks from his collar. <ghost>You are friend, good. Amos is also friend. He went away.</ghost>
    pity: He tries the word over. <ghost>Sorry, yes. This one I know. I say it many times.</ghost>
    why-so: He looks bewildered. <ghost>I do how they taught me, mister. I say it and say it, and nobody comes.</ghost>
    others: He listens. <ghost>The boys are at supper. Amos comes by at two.</ghost>
    dead: Steam sighs out of him. <ghost>I think yes, dead. But it does not stop being hot.</ghost>
    mood: His voice is calm and polite. All the rest of him is screaming.
    sick: He is scalded from head to foot, whatever he says.

clues:
  - learn: He strains at a barrow that is not there, and it starts to tip on him. <ghost>Quick, I am very well, thank you.</ghost> Unseen men come running and take the weight. They are snorting with laughter. He smiles around at them, pleased that it always works.
    known: The night crew gave Jonas one sentence to call out in trouble, and they always came running, and always laughed.
  - learn: A hiss begins. He knocks, and an old man's voice asks kindly what is the matter. He masters himself. <ghost>Amos, I am very well, thank you.</ghost> Glad to hear it, Jonas, says the voice, and keys jingle away. His mouth falls open. <ghost>He heard me, and he is glad.</ghost>
    known: When Crake turned the steam on him, he called that sentence to his friend the watchman, who was glad to hear it and walked on.
  - learn: He lets the dipper and the letter drop. <ghost>Thirst I can stand. Ona is long dead now. Call me Charlie, who cares?</ghost> Then a fireman's voice sniggers in the pipes. Nobody tell old Amos our joke, it says. And nobody tell Charlie.
    known: The watchman had never been let in on the joke, and Jonas died believing that his one friend had understood him.
  - learn: His copybook falls open at two columns, with little drawings. Beside shovel, a shovel. Beside bread, a loaf. Beside I am very well, thank you, a man down a hole, waving both arms. <ghost>Mister Crake gave me this one himself. I am sure it is right.</ghost>
    known: Crake had taught him that I am very well, thank you, was the English for help, and in all the years nobody had told him otherwise.

orders:
  - after: Put your hand on there
    obey: [I put my hand on the pipe, I grab the pipe and count to five, I touch it and grit my teeth,
      I'm touching that pipe]
    refuse: [I'm not touching that pipe, it would burn me, I keep my hands in my pockets]
  - after: Knock for me three times
    obey: [I knock on the wall for him, I knock three times, knock knock knock, I rap on the wall, I knock]
    refuse: [I won't knock, I keep away from the wall, knock yourself]
  - after: "Blow on it, please"
    obey: [I blow on his forehead, I blow gently to cool him down, I lean in and blow, I'm blowing on him]
    refuse: [I'm not blowing on him, I turn my face away, I hold my breath]
  - after: Undo the laces of the boots
    obey: [I untie my laces, I bend down and undo my boots, I loosen my shoelaces]
    refuse: [I keep my boots tied, my laces stay done up, I tie them tighter]
  - after: you will walk away slowly
    obey: [I take the keys and walk away slowly, I catch the keys, I stroll off while he knocks, I walk away from him,
      I'm Amos]
    refuse: [I won't walk away from him, I'm not Amos, I drop the keys]
  - after: "Only a quarter, so it lasts"
    obey: [I turn the valve, I give the wheel a quarter turn, I take the wheel, I turn it, I'm Crake]
    refuse: [I won't turn it, I'm not Crake, I throw the wheel down]
  - after: Get down on your knees and chip
    obey: [I kneel down and start chipping, I pick up the hammer, I chip at the floor, I'm Charlie, I kneel]
    refuse: [I leave the hammer, I'm not Charlie, I won't kneel]
  - after: "When you hear me, chew louder"
    obey: [I chew loudly, I open the pail and pretend to eat, I sit down to supper, I eat, I ignore him]
    refuse: [I won't eat, I push the pail away, I won't ignore him]

questions:
  - after: "Do you not hear how well I am?"
    means: ["yes, I hear you", you don't sound well, you're not well at all, I'm glad to hear it]
    answer: He stares at you, streaming. <ghost>You hear it, and you stand there. Everybody hears it, and stands there.</ghost>
  - after: "I say it good, yes?"
    means: ["yes, you said it well", that's right, not quite]
    answer: He says it over again, to himself. <ghost>Good. So when I call, you will know who must come.</ghost>
  - after: "Who has sold you your words?"
    means: [nobody sold them, I learned them from my parents, at school, I grew up with them]
    answer: He frowns. <ghost>Mine I had for nothing, from Mister Crake. He was so patient.</ghost>
  - after: "Is it snowing there yet?"
    means: ["no, it's not snowing", it's raining, "yes, it's snowing", it's summer]
    answer: He shuts his eyes. <ghost>At home it is snowing. I think about it very much. To lie down in it.</ghost>
  - after: "You are glad to hear it?"
    means: ["no, I'm not glad", I didn't mean it, I'm sorry]
    answer: Steam whistles between his teeth. <ghost>Amos also had nice words. Then I heard his boots.</ghost>
  - after: "How are you this evening?"
    means: [help, "I'm very well, thank you", not good, "let me go, it burns"]
    answer: He nods politely, and does not let go. <ghost>I am glad to hear it.</ghost>
  - after: "Then what did Amos hear?"
    means: [he heard that you were fine, he thought you were all right, he didn't know, they tricked you]
    answer: His lips move through the old sentence, and then the new word. <ghost>So he did not know. Amos did not know.</ghost>
  - after: "That I had one friend, and he was glad?"
    means: ["no, I'll tell them the truth", I'll say you were brave, I don't know]
    answer: He turns his face away. <ghost>Better that Ona gets no letter.</ghost>

remedies:
  ask-name:
    label: ask his real name
    say:
      - "ask [him] [for] his [real|true|own] name"
      - "(say|use|speak) his [real|true|own] name"
      - "call him (jonas|jonas varnas|by his name|by his real name)"
      - "what is your [real|true] name"
    means: [I ask what he is really called, tell me your true name, I call him by his proper name, I find out his real name,
      I ask him who he really is, the name one]
    acted: {nouns: [name], shown_by: [real, true], unlike: [my real name is Sam]}
    attempt: He gives his name, and you say it back. He nods without interest. <ghost>Amos said it right also. Then he walked on.</ghost>
  correct-english:
    label: correct his English
    say:
      - "(correct|fix) his (english|words|sentence|phrase|copybook)"
      - "teach him (english|the right word|the right words|the word help|to say help|to call for help)"
      - "tell him what (it|that|his sentence|the sentence|very well) [really] means"
      - "tell him (the word is help|to say help|to shout help|they taught him wrong|about the joke)"
      - "(explain|translate) (the joke|the words|his sentence|the sentence) [to him|for him]"
    means: [I teach him to say help, I tell him what the words really mean, I give him the right words,
      I explain that they taught him the wrong phrase, I fix his sentence, I give him an English lesson, the English one]
    right: true
    acted: {nouns: [help, english, sentence], shown_by: [teach, correct, explain, tell, word], unlike: [I tell him that I need help, I tell him I will help him]}
    attempt: You tell him what his sentence means, and that the word he wants is help. The whistling sinks. <ghost>It is so short? Then what did Amos hear?</ghost>
  offer-water:
    label: offer him water
    say:
      - "(offer|give|bring|get) him [some|a] (water|drink|drink of water)"
      - "fill (the|his) [tin] (dipper|cup)"
      - "(pour|throw|splash) water (on|over) him"
      - "cool him (down|off)"
    means: [I give him a drink, I hand him my water bottle, I fetch him some cold water, I cool him down,
      "here, drink this", the water one]
    acted: {nouns: [water, drink], shown_by: [offer, give, hold, pour], unlike: [I pour water on the floor]}
    attempt: You scoop up water and hold it to his lips. It flashes to steam in both your faces. <ghost>I have had enough water, mister.</ghost>
  promise-letter:
    label: promise to write home
    say:
      - "promise [him] to write [home|to his wife|to ona]"
      - "write (home|to his wife|to ona) [for him]"
      - "(send|mail|post|finish|deliver) (the|his) letter"
    means: [I say that I'll write to his wife, I promise to send his letter, I swear to tell his family,
      I offer to post a letter home, I'll write to Ona for you, the letter one]
    acted: {nouns: [write, letter, ona, wife], shown_by: [promise, swear]}
    attempt: You promise to get word to his people. He crumples the letter. <ghost>And you will tell them what? That I had one friend, and he was glad?</ghost>

facts:
  - nouns: [wearing, clothes, shirt, trousers, belt, collar, cuffs, button, buttons, wool]
    answer: A gray wool shirt and canvas trousers, both wringing wet. He has done up the top button, to look respectable.
    about:
      writing: He wears no name. A number three is chalked on his back.
  - nouns: [age, old, young]
    answer: About thirty, going by his shoulders. The swelling has taken every line out of his face.
  - nouns: [hair, head, mustache, beard]
    answer: Fair hair, plastered flat, and a wide mustache trimmed the American way. Both are coming loose.
  - nouns: [face, mouth, lips, expression, forehead]
    answer: When the steam thins a little, it is broad, scarlet and shining. He wears the smile of a man applying for a position, and it never stops trembling.
  - nouns: [eyes, eye, blind, sight]
    answer: Solid white. He can make out a page if it touches his nose. Everything else he finds by ear.
  - nouns: [feet, foot, boots, shoes, legs, toes]
    answer: He is barefoot, and walks on his toes. Each print bubbles for a moment after he has left it.
  - nouns: [height, tall, size, big, build, stoop, stooped, back, shoulders]
    answer: He would be well over six feet if he straightened. He keeps his neck bent, expecting iron just above it.
  - nouns: [wounds, wound, hurt, injuries, injured, skin, body, blood]
    answer: There is not a cut on him. He is the same deep red all over, and it was done slowly.
  - nouns: [carrying, carry, carries, holding, hands, hand, pockets]
    answer: A short hammer, a tin dipper, a copybook and a letter. What he is not using goes in his belt or his shirt.
  - nouns: [job, work, stoker, coal, barrow]
    answer: He fed the boilers from six at night to six in the morning. Coal dust is lodged in his knuckles, in small blue specks.
  - nouns: [solid, transparent, through, real, ghost]
    answer: He is solid, and heavy with water. It is only the steam that makes parts of him come and go.
  - nouns: [hammer]
    answer: A chipping hammer, for getting the crust off the inside of a boiler. He has knocked its edge completely round.
  - nouns: [copybook, book, notebook, pages, writing, drawings]
    answer: A penny copybook, swollen to twice its thickness. English runs down one side. His thumb has worn one particular page.
  - nouns: [dipper, cup, tin, water, drink, thirst]
    answer: The stokers' drinking dipper, dented and chalky inside. Nothing stays in it for long, so near to him.
    about:
      inside: It is dry, and chalky. Nothing stays in it, so near to him.
  - nouns: [letter, envelope, envelopes, wife, ona, gloves]
    answer: His wife Ona was to come over in the spring. His letter to her is in Lithuanian, with one English word shown off in every line.
    about:
      writing: It is in Lithuanian, to someone called Ona. You can read only the few English words that he is showing off.
  - nouns: [steam, fog, heat, hiss, whistle, puddle, vapor]
    answer: It comes from inside him, and never runs out. At three yards it is a wash day. At one, you have to turn your face away.
    about:
      warmth: It is scalding. At a yard, you have to turn your face away, and everything near him is warm.
  - nouns: [valve, wheel, boiler, lid, rivets, wrench]
    answer: Number three boiler went for scrap long ago. Pieces of it turn up wherever he is, still hot. The wheel always stands at a quarter.
  - nouns: [keys, lantern, watchman, amos, bread, loaf]
    answer: The keys and lantern belonged to Amos Tull, the watchman. He came by at two every night, with bread enough for both.
  - nouns: [cap, pail, dinner, egg, wire, wagers, receipt, slip, crake, crew]
    answer: The night crew left their things where they dropped them. Mister Crake was head fireman. All that he touched has a black thumbprint on it.
  - nouns: [glove, brick, mortar, pipe, pipes]
    answer: It has been too near him. It is bleached and swollen, and still ticking as it cools.
  - nouns: [shaking, shakes, trembling, shivering, shudder]
    answer: The shaking is fine and fast, like the lid of a pot. Every muscle he has is busy keeping his voice level.
  - nouns: [sentence, phrase, saying, says, repeating, thank, polite]
    answer: He says the sentence slowly, with every sound in its place. Nothing else about him agrees with it.
  - nouns: [grit, scale, flakes, chips, chipping, powder]
    answer: The white grit is boiler scale, hot and sharp as broken eggshell. It falls from a curved roof that only he can feel.
  - nouns: [smoke, smoking, handprint, handprints, touches, naming]
    answer: Each thing he names keeps a pale handprint, smoking at the edges. He waits beside it a moment, as if to be marked correct.
  - nouns: [knocking, knock, knocks, tapping, three]
    answer: The knocks come in threes, evenly spaced, and ring like iron whatever he strikes. After each set, he holds his breath to listen.
  - nouns: [ink, cloud, blue, pen]
    answer: The ink hangs over the paper in a blue wisp, still in the shape of the words. Then it spreads, and smells of wet iron.
  - nouns: [shovel, shoveling, throws, share]
    answer: There is no shovel, but you hear it bite and ring. He feeds two furnaces, left and right, and never straightens between them.
  - nouns: [spit, spits, spitting, sizzle, footprints, prints]
    answer: The floor spits under him like a griddle. Wherever he has stood, five toe marks stay dry and white.

replies:
  who:
    - He draws himself up, as far as he can. <ghost>On the payroll I am Charlie. The last man was Charlie also.</ghost>
    - He has this one by heart. <ghost>I am a sober man, and I can work nights. I come from near Kaunas.</ghost>
  want:
    - He stares at you, and his chin shakes. <ghost>But I am telling you. I am very well, thank you.</ghost>
    - The cords stand out in his neck. <ghost>I want to know why he walks on. I said it so clear.</ghost>
  happened:
    - He lays out the words one by one. <ghost>Mister Crake says, go and clean number three. Then it is two o'clock. Then it is four.</ghost>
    - Water runs from his sleeves. <ghost>One man hated me, and that is natural. But the other one liked me.</ghost>
  other:
    - His lips go over what you said, and get about halfway. <ghost>I have not bought those words yet.</ghost>
    - He nods and nods, as he does whenever the English is too quick. <ghost>Yes, mister, right away.</ghost>
  job:
    - His big shoulders roll, from habit. <ghost>I am stoker, in the night. I give coal, and I clean the boilers.</ghost>
  when:
    - He counts it out with swollen lips. <ghost>Is November, eighteen ninety four. Five months I am in America, but it feels more.</ghost>
  stay:
    - He listens toward the doorway, and sags. <ghost>Home is over the sea, mister. And the boss does not say yet I can go.</ghost>
  offer:
    - He frowns at your words, and shakes his dripping head. <ghost>No, mister, I do not share the job. They will cut my pay.</ghost>
  health:
    - He nods hard, and water shakes from his chin. <ghost>Yes, it hurts, all places. I am very well, mister, very, very well.</ghost>
  danger:
    - Steam leaks between his teeth. <ghost>I do not know you, and I do not like to hurt. But near me is not a good place.</ghost>
  yours:
    - He considers it, dripping. <ghost>Maybe is mine, maybe is company's. I take nothing I did not pay for.</ghost>
  request:
    - He follows your words anxiously, and does not budge. <ghost>Sorry, mister, I do not do this. Last time I did like a man told me.</ghost>

subjects:
  - nouns: [steam, steaming, hot, burning, burned, burnt, scalded, shaking, feet, foot, smoke]
    answer: Steam puffs out with each word. <ghost>Is from number three boiler, mister. I was inside. It burns, all the time.</ghost>
  - nouns: [letter, writing, wife, ona, ink, family]
    answer: His voice turns shy. <ghost>Is for my wife, Ona. I tell her America is good, and to come in spring.</ghost>
  - nouns: [water, dipper, drink, thirsty, cup]
    answer: He swallows, and it hisses. <ghost>I would like to drink. Always it goes before I get it.</ghost>
  - nouns: [knocking, knock, boys, calling, wall]
    answer: He listens for a moment. <ghost>I knock for the boys. They are at supper. Soon they hear me.</ghost>
  - nouns: [hammer, chipping, shovel, shoveling, coal, boiler]
    answer: He does not stop. <ghost>I clean the boiler, and I give coal. I do for two men, and I do not complain.</ghost>
  - nouns: [english, words, word, copybook, book, language, naming, learning, polish]
    answer: He lifts his chin a little. <ghost>I am from Lithuania. English I learn from the men, every night some words.</ghost>
  - nouns: [token, pay, charlie]
    answer: He nods, and drips. <ghost>The token is for getting the pay. It says Charlie, but is for me.</ghost>

roles:
  amos:
    name: Amos
    after: Amos, you are come back
    mistakes:
      - He looks at both your hands. <ghost>Again you come, Amos, and again no wrench. Maybe I did not say it clear, how very well I am.</ghost>
      - He is not smiling now. <ghost>Every night half your bread, Amos. I only want to know what I did.</ghost>
    releases: He listens to you, as if for keys. <ghost>Go, Amos, punch your clock. You come by again at three. I will say it better.</ghost>
  crake:
    name: Mister Crake
    after: Mister Crake, the boiler is all clean
    mistakes:
      - He pulls off a cap that has boiled away. <ghost>Supper is finished, Mister Crake? Then maybe now somebody has time for the lid.</ghost>
      - He holds out the copybook to you. <ghost>Give me one more sentence, Mister Crake. The first one, I think I wore it out.</ghost>
    releases: He shuffles aside, stooping. <ghost>Yes, Mister Crake. I will work slower. I will work like one man only.</ghost>
  ona:
    name: Ona
    after: Ona, you are early from the boat
    mistakes:
      - He fans himself with the letter, hopelessly. <ghost>Not yet, Ona. I am a little cooler than before. Stand by the door.</ghost>
      - He speaks slowly, for you to copy. <ghost>I teach you English, Ona. If ever you are in trouble, you say, I am very well, thank you.</ghost>
    releases: He holds his breath, so that the steam thins for you. <ghost>Go up, Ona. It is the house with the green step. I come when the shift is over.</ghost>
  daniel:
    name: Daniel
    after: You are the brother, Daniel
    mistakes:
      - He holds out a shovel that is not there. <ghost>Take it, Daniel, I keep trying to give. It is a little hot in the handle.</ghost>
      - He counts on split fingers. <ghost>You have four children, Daniel. I found out after. Nobody had the words to tell me.</ghost>
    releases: He points you toward the stairs. <ghost>Go tell your brother, Daniel. There is a place open now on nights.</ghost>

deductions:
  - clue: 2
    nouns: [crake, fireman, foreman, crew, they, boss]
    shown_by: [boiler, steam, locked, bolted, boiled, killed, murdered, sealed]
    means: [Crake shut him in the boiler and turned on the steam, the crew locked him in the boiler, "they boiled you alive", the head fireman killed him]
    unlike: [Amos locked him in the boiler, the boiler blew up by accident, he killed Crake, Crake did not kill him, he locked himself in the boiler]
    confirm: The steam comes out of him in one long sigh. <ghost>A quarter turn. Yes. But Mister Crake never liked me, so that I understand. It is the other one I do not.</ghost>
  - clue: 3
    nouns: [amos, watchman, friend, tull]
    shown_by: [know, knew, understand, understood, misunderstood, realize, realise, realized, realised, thought, believed]
    means: [Amos didn't know that he was calling for help, the watchman thought he was fine,
      the watchman never knew that he needed help, "your friend didn't understand you", Amos was never in on the joke and misunderstood]
    unlike: [Amos knew and left him to die, the watchman understood him and was glad, Amos knew about the joke all along, I know the watchman]
    confirm: Far off, a ring of keys stops jingling. He turns his head that way. <ghost>But I said it so clear. How could he not know, if I said it so clear?</ghost>
  - clue: 4
    nouns: [help]
    shown_by: [means, mean, thinks, think, taught, trying, calling, asking, saying]
    means: ["he thinks that very well, thank you means help", he is really calling for help, they taught him the wrong words for help, "you are trying to say help"]
    unlike: [I think I should help him, he doesn't want any help, I am calling for help, he is trying to help me]
    confirm: The copybook falls open, at a drawing of a man down a hole. He taps it, eagerly. <ghost>Yes, this one. I say it and say it. Why does nobody run?</ghost>

storylets:
  unconfirmed.ghost: He looks for it in the copybook, and it is not there. <ghost>No, mister. I know few words, but it was not those.</ghost>
  confirmed.room:
    - Something taps three times inside the nearest pipe, quickly, like a man who has heard a step.
    - The wall mists over. A finger writes in it, taking pains. Thank you.
  crisis:
    plea:
      - He frowns. It is not a sentence that he was taught. <ghost>If you are in trouble, mister, you must say so properly.</ghost>
      - He nods pleasantly, as he was nodded to. <ghost>I am glad to hear it.</ghost>
    defiance: He brightens. <ghost>Those words I know. The boys said them to me every day. It means good morning.</ghost>
    comfort: The hiss sinks a little. <ghost>That has a kind sound. Amos also had a kind sound.</ghost>
    other:
      - He cups a dripping ear. <ghost>Slower, please. And three times. That is how I did it.</ghost>
      - He repeats it after you, with the same scream in the middle. <ghost>Is that right? I like to get it right.</ghost>
    struggle: Everything that you push against is too hot to push. <ghost>Knocking is better. In threes.</ghost>
  again:
    unseen: {when: last is unseen, say: "He is listening at the wall. <ghost>There were feet before. They came near, and they went away. Always they go away.</ghost>"}
    seen: {when: last is seen, say: "He is practicing your way of speaking. He has the tune of it already, and uses it to say that he is very well."}
    studied: {when: last is studied, say: "He has drawn somebody in the copybook, standing still. <ghost>This one stayed. I have no word yet for that.</ghost>"}
    fled: {when: last is fled, say: "The print of your shoulder is still on his shirt, dry and pale. <ghost>That one got the lid off. So it can be done.</ghost>"}
    felled: {when: last is felled, say: "He is shaking his head. <ghost>I asked how it was, and it said nothing. So I walked on. That is the custom here.</ghost>"}
    later: {when: often, say: "Somebody has given the valve another quarter turn since you first saw him. He whistles now, on one note, even between words."}
  recall:
    ghost:
      missed: He reads from the copybook, by ear. <ghost>Who would miss you. {Missed}. I have it right? Mine is Ona. It is shorter.</ghost>
      brush: He has taken it down. <ghost>{Brush}. And what did you call out, mister, that they came?</ghost>
      model: He tries it over, in your accent. <ghost>{Model}. I wanted to be like an American. I am nearly done.</ghost>
      friend: Steam leaks from his smile. <ghost>You have new friend. {Friend}. I had also. Try yours first with something small.</ghost>
      children: He touches the letter. <ghost>They ask about children. {Children}. We said, when there is a second room.</ghost>
      deed: He finds the page. <ghost>{Deed}. This I do not all understand. But you said it warm, so I kept it.</ghost>
      undone: He shows you the letter, which stops in the middle. <ghost>{Undone}. I also thought, after the shift.</ghost>
      kin: He says it carefully, with your own tune. <ghost>{Kin}. I practice this one. It is nicer than mine.</ghost>
      kept: He points the hammer at {kept}. <ghost>How is that called? No, do not tell. People tell me, and then they laugh.</ghost>
      bleeding: He looks at your blood, and then anxiously at you. <ghost>You are very well, mister. You are very, very well.</ghost>
    peril:
      missed: He says it through the steam, to be polite. <ghost>{Missed}. I will tell them that you made no complaint.</ghost>
      kept: You can feel {kept} heating through, a little ahead of the rest of you.
    death.missed: There is a new sentence in the copybook, taken down by ear. He thinks that it means goodbye. {Missed}.
    rest.missed: The copybook is drying on the floor. On the last page he has your answer, about who would miss you. {Missed}. The drawing beside it is a door.
