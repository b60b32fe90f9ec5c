# One experience for each card, in rising dread. The hand's undertone picks the wording, and the question follows either.
# {who} is one of the family, with {him} and {his}. {other} is another of them, or a neighbor. {room} is one of this
# house's. {light}, {music}, {caller}, {picture}, {message} and {ride} belong to the era.
# The gist is what a memory holds. A spare stands in for an experience that was ruled out before the game, or X-carded;
# `instead` is heard for one that is veiled, or ruled out midway, so its gist and question must not touch the theme.
# The questions under `later` go to the families that follow, so each must fit both wordings, and `instead` too.
# One with `tags` or `harms` also has the theme "harm to children", when it names a child.

cards:
  AC:
    gist: the extra key
    bright: There is one more key on the ring than there are locks. It is small, and worn smooth, and {who} takes to carrying it.
    dark: "{Who} counts eleven keys and ten locks. The spare one is warm, though the ring has hung all night in the cold."
    question: What does {who} hope that it opens?
    later:
      - Where does {who} try it first, and at what hour?
      - Who does {who} suppose carried it last?
      - Where does {who} put it at night, and where is it in the morning?
  2C:
    gist: the pencil marks
    bright: Inside the door of the {room}, somebody once marked a child's height in pencil, year by year. {Who} cannot bear to paint over it.
    dark: Pencil marks climb the door of the {room}, a child's height, year by year. {Who} needs a chair to read the last one.
    question: What name is written beside them, and where has {who} heard it before?
    later:
      - What does {who} imagine became of that child?
      - One morning there is a fresh mark. Whose height is it?
      - Who used to measure {who}, and against what door?
  3C:
    gist: the covered dish
    bright: A pie is waiting on the step, under a clean cloth. It is {his} favorite, and {who} has not told that to a soul here.
    dark: A neighbor brings a covered dish as far as the gate. She holds it out until {who} walks down to take it. She says to keep the dish.
    question: Who eats it, and what is said at that first supper?
    later:
      - What does the taste remind {who} of?
      - What is written on the bottom of the dish?
      - What does {who} send round by way of thanks, and what becomes of it?
  4C:
    gist: the wallpaper
    bright: "{Who} peels a corner of wallpaper in the {room}. Under the stripes are roses, and under the roses, little blue boats."
    dark: "{Who} strips the wallpaper in the {room}. The layer beneath was hung facing the wall."
    question: How far down does {who} go, and what is on the plaster?
    later:
      - What does {who} find, slipped between two layers?
      - What does {who} choose to cover it with, and why that?
      - Where has {who} seen that pattern before?
  5C:
    gist: the box nobody packed
    bright: One box too many comes out of the {ride}. It is neatly tied, and the label is in handwriting very like {his} own, so {who} opens it.
    dark: The last box is one that nobody packed. In it is something that {who} threw away on purpose, a long way from here.
    question: What is inside?
    later:
      - What does {who} do with it, before anybody else can see?
      - What is it wrapped in, and what does that smell of?
      - Who is the only person that could have sent it?
  6C:
    gist: the first good sleep
    bright: "{Who} sleeps better than in years, and wakes with the blanket tucked in tight on both sides."
    dark: "{Who} sleeps for fourteen hours. On waking, {his} shoes are side by side at the door, and somebody has cleaned them."
    question: What did {who} dream?
    later:
      - What used to keep {who} awake, in the old place?
      - What does {who} half remember hearing, in the night?
      - Who was the last person to look after {who} like that?
  7C:
    gist: the wrong name
    bright: "{Caller} greets {who} warmly, by another name, and says how good it is to see {him} back."
    dark: "{Caller} calls {who} by another name. Corrected, he looks at an upstairs window, and says that he is sorry, it's early yet."
    question: What was the name, and why did {who} nearly answer to it?
    later:
      - What does {who} find out about the owner of that name?
      - Where does that name turn up next?
      - If {who} could be somebody else here, who would it be?
  8C:
    gist: the chair by the window
    bright: Wherever {who} puts the armchair, by morning it is at the window of the {room}. It is, in fairness, the best place for it.
    dark: Each morning the armchair has been turned to face the corner of the {room}. The cushion is still rising when {who} comes in.
    question: What can be seen from that chair?
    later:
      - What happens when {who} sits in it?
      - Whose chair was it, before it came here?
      - What does {who} leave on the seat overnight, as a test?
  9C:
    gist: the missing four feet
    bright: Measuring for a rug, {who} finds the {room} four feet longer inside than out. It seems like a bargain.
    dark: "{Who} measures the {room}, and then the wall outside it. Four feet are missing. That part of the wall is slightly warm."
    question: How does {who} explain it to {other}?
    later:
      - What would {who} keep in four feet that nobody knew about?
      - What does {who} hear, with an ear to that wall?
      - What does {who} measure next, and wish afterward that nobody had?
  10C:
    gist: the garden rows
    bright: The garden comes up by itself, in tidy rows. It is everything that {who} had been meaning to plant.
    dark: Nothing will grow in one strip of the garden. {Who} paces it out. It is two feet by six.
    question: What does the spade turn up?
    later:
      - What does {who} put in the ground there, and what comes up?
      - What does the neighbor say about that ground, over the fence?
      - Whose garden does it put {who} in mind of?
  JC:
    gist: the tune
    bright: "{Who} has been humming something all week. Tonight the {music} plays it, and {who} already knows the second verse."
    dark: The {music} plays four bars by itself, and stops. From the far end of the house, somebody hums the fifth to {who}.
    question: What are the words about?
    later:
      - Who used to sing to {who}, and what?
      - Where does {who} catch somebody else humming it?
      - What happens in the house when {who} gets to the end of the tune?
  QC:
    gist: the first picture
    bright: The {picture} from moving day comes out well. {Who} is laughing, and leaning a little, as if on somebody's arm.
    dark: In the {picture} from moving day, every curtain in the house is held aside. {Who} had not hung them yet.
    question: Where does {who} put that picture, and who is not allowed to see it?
    later:
      - What else does {who} find in it, with a magnifying glass?
      - Who is sent a copy, and what do they write back?
      - What was {who} really thinking, when it was taken?
  KC:
    gist: the welcome home
    bright: Coming in late, {who} calls out, I'm home. The whole house settles, board by board, like a dog lying down.
    dark: Coming in late, {who} calls out, I'm home. <pause> Upstairs, quite softly, somebody says, <whisper>yes.</whisper>
    question: When did {who} stop thinking of the old place as home?
    later:
      - What does {who} call out, the next night?
      - Where had {who} been, so late?
      - What does {who} do for the house, that nobody asked for?

  AD:
    gist: the extra place at table
    bright: "{Who} keeps laying one place too many. Tonight its napkin has been used, and nicely folded."
    dark: There is one plate too many in the sink again. {Who} has started to notice which foods it leaves.
    question: Who does {who} wish that it were for?
    later:
      - What does {who} cook specially, the next night?
      - What is no longer talked about at that table?
      - What happens the evening that {who} puts that plate away?
  2D:
    gist: the fourteenth stair
    bright: There are thirteen stairs by day. Going up to bed, {who} always counts fourteen, and the extra one has carpet.
    dark: Going down in the dark, {who} counts thirteen stairs. Then fourteen. Then twenty, with the hall no nearer.
    question: What happens the night that {who} stops on it, and waits?
    later:
      - What does {who} find, left on a stair that should not be there?
      - What does {who} do now, to avoid the stairs after dark?
      - Where does {who} think that the stairs are trying to get to?
  3D:
    gist: the knocking
    bright: "<sound knock> {Who} taps a spoon on a cup, and the wall of the {room} taps back. It turns out to know once for yes."
    dark: "<sound knock> The knocking in the {room} goes on until {who} shouts at it to stop. It stops. It had been listening."
    question: What does {who} ask it, and what is the answer?
    later:
      - What does {who} tell it, that nobody else has been told?
      - Who used to knock in just that way?
      - One night it does not come. What does {who} do?
  4D:
    gist: the smell of oranges
    bright: Every day at four, the {room} smells of somebody peeling an orange. {Who} has begun arranging to be there.
    dark: The {room} smells of oranges, and of something that the oranges are meant to cover. Now it is in {his} hair, and {who} cannot wash it out.
    question: What day of {his} life does it bring back?
    later:
      - Where does {who} find the peel?
      - Who else notices the smell, and what do they say that it is?
      - What does {who} leave out for whoever it is?
  5D:
    gist: the wet footprints
    tags: [drowning]
    instead: A line of footprints crosses the {room}, and has dried by the time that {who} fetches anyone.
    bright: Small wet footprints cross the {room}, on tiptoe, so as not to wake anyone. {Who} leaves out a towel.
    dark: Wet footprints lead from the bath to the side of the bed where {who} sleeps. There is a puddle where they stood, with pond weed in it.
    question: Where do they start from?
    later:
      - What does {who} learn by setting a foot beside one?
      - What does {who} put down on the floor that night, and what does it show?
      - Who does {who} think is being looked for?
  6D:
    gist: the message from home
    bright: A {message} comes for {who}, saying, don't hurry back, we are all quite comfortable. It was sent from this house.
    dark: A friend thanks {who} for the {message}, and promises to stay away, as asked. {Who} sent nothing.
    question: What does {who} send in reply?
    later:
      - Whom did {who} most want to come and visit?
      - What did it say at the end, that only {who} would have put?
      - What would {who} have said, given the chance?
  7D:
    gist: the borrowed voice
    bright: "{Who} has a long, easy talk with {other}, through the door of the {room}. It is the best they've had. Then {other} comes up the front path."
    dark: "{Who} hears {other} calling from the {room}, and starts toward it. A hand takes {his} sleeve. It is {other}, who whispers, I heard it too."
    question: What did the voice know, that it should not have?
    later:
      - How does {who} make sure, from now on, who is speaking?
      - What did the voice get slightly wrong?
      - Which of the two voices does {who} like better, and why?
  8D:
    gist: the shape on the wall
    tags: [vermin]
    instead: Specks of dust drift across the {room}, against the draft, and gather in one place.
    bright: White moths settle on the wall of the {room}, hundreds of them, in the shape of a coat on a hook. They part politely for {who}.
    dark: "{Who} puts on {his} good coat, and the lining moves. Moths pour from both cuffs, and all fly to the same spot in the {room}."
    question: What are they gathered on?
    later:
      - What shape do they make, the next evening?
      - What does {who} take out of the wardrobe, and never wear again?
      - What does {who} find, on going over that spot by daylight?
  9D:
    gist: the red thread
    basement: true
    bright: A spool of red thread rolls out of the {room}, turns two corners, and hops down the basement steps. {Who} has the other end.
    dark: "{Who} wakes with red thread tied to one finger. It runs under the basement door. Twice, gently, it tugs."
    question: What did {who} think was at the other end?
    later:
      - What does {who} do with the thread afterward?
      - What was tied to the thread, part of the way along?
      - What had {who} last mended in that color, and for whom?
  10D:
    gist: the slow mirror
    bright: The mirror in the {room} runs a little late. {Who} can turn back quickly, and catch {his} own face looking happy.
    dark: "{Who} bends to tie a shoe. At the edge of {his} eye, the one in the mirror stays standing."
    question: What is different about the room in the glass?
    later:
      - What does {who} catch the reflection doing, the next time?
      - What does {who} hang over the mirror?
      - What does the one in the glass have, that {who} wants?
  JD:
    gist: the writing in the journal
    bright: Somebody has been correcting this journal. Only the spelling, so far, and in one margin they have told {who}, well done.
    dark: "{Who} opens this journal, and tomorrow has already been filled in. It is a short entry."
    question: What else has been written there?
    later:
      - What does {who} write, meaning it to be read?
      - Whose handwriting does it remind {who} of?
      - What has {who} been leaving out of these pages?
  QD:
    gist: the three long nights
    tags: [illness]
    instead: For three nights, somebody sits up beside the bed, waiting for {who} to agree to something.
    bright: "{Who} runs a fever for three nights. Somebody sits up with {him}, changing the cloth. Afterward, {other} is puzzled to be thanked."
    dark: "{Who} runs a fever, and sees the bedroom full of people, standing with their hats in their hands. When it breaks, they look put out."
    question: What did {who} promise, on the third night?
    later:
      - What was left on the bedside table, afterward?
      - What did {who} overhear, on the second night?
      - What can {who} no longer stand, since those nights?
  KD:
    gist: the face by lamplight
    bright: "{Who} lifts the {light}, and there is somebody in the {room}, in old clothes, with a kind face. They move over to make room."
    dark: The {light} goes out in the {room}. {Who} fumbles with it. Somebody takes it, gets it going, and hands it back.
    question: Whose face does the light fall on? What about it is familiar?
    later:
      - What were they wearing, and what was wrong with it?
      - What does {who} say, out of ordinary good manners?
      - What did {who} notice about their hands?

  AH:
    gist: the missed trip
    bright: The bags are in the {ride}, for a week away. But the light is so nice in the {room}, and {who} sits down for a minute, and it is Thursday.
    dark: The bags are in the {ride}. When {who} goes out with the last one, they are all upstairs again, unpacked, and everything has been ironed.
    question: Who was expecting {him}, and what excuse do they get?
    later:
      - Where was {who} going, and what was waiting there?
      - What does {who} find in the bags, that was never packed?
      - What reason does {who} give for not trying again?
  2H:
    gist: the road that turns back
    bright: Every walk that {who} takes comes out at the back gate, just as it starts to rain, with the kettle already on.
    dark: "{Who} walks away from the house for two hours, in a straight line. The next house along has the same gate. It has the same washing on the line."
    question: How many times does {who} try?
    later:
      - What does {who} pass on the way, every time?
      - What does {who} drop along the road, and where does it turn up?
      - What is the farthest thing that {who} can still see from the gate?
  3H:
    gist: the last caller
    bright: "{Caller} has stopped coming. It hardly matters. Whatever {who} runs out of is back on the shelf by morning."
    dark: "{Caller} stops at the gate. {Who} waves, and then shouts. He looks right at the porch, shakes his head at the state of the place, and goes."
    question: Who is the last person from outside that {who} speaks to?
    later:
      - What does {who} miss most, that used to come up the path?
      - What note does {who} leave on the gate?
      - What does {who} suppose that they are saying, in town?
  4H:
    gist: the painted windows
    tags: [confinement]
    instead: Somebody has painted the window frames, and seems to be keeping track of when {who} goes out.
    bright: The windows have all been freshly painted, a lovely cream, and painted shut. {Who} has to admit that there are no more drafts.
    dark: "{Who} spends all day cutting one window free of its paint. By morning it is sealed again. The paint is under {his} own nails."
    question: Which way out does {who} keep secret?
    later:
      - What could {who} smell, the last time that a window was open?
      - Where does {who} find the brush?
      - Which window does {who} sit at now, and what goes by?
  5H:
    gist: the buyers
    bright: A young couple comes to see about buying. {Who} means to praise the place, and hears {his} own voice lying about the roof until they leave.
    dark: A man comes to see about buying. {Who} shows him into the {room}, and turns to get the door. His hat is still on the hall table.
    question: What does {who} do with the For Sale sign?
    later:
      - What price had {who} been ready to take?
      - What did the visit make {who} notice about the place?
      - What does {who} say to the house, that evening?
  6H:
    gist: the forgotten address
    bright: "{Who} tells a story from childhood, and {other} points out that it could not have happened here, in the {room}. But it did. It all did."
    dark: "{Who} tries to picture the old home. The door opens on the {room}. So does the school. So does {his} mother's face."
    question: What one memory does {who} write down, to keep it safe?
    later:
      - What has {who} still got, that proves there was somewhere else?
      - Whose name goes next?
      - What does {who} remember now, that belongs to somebody else?
  7H:
    gist: the quarrel
    bright: "{Who} and {other} make up after a quarrel, in beautiful words. Later they find those words, both parts, in an old letter behind the stove."
    dark: "{Who} says something unforgivable to {other}, in an accent that nobody has used for years. The pipes tick, like knitting."
    question: What was said, and how much of it was true?
    later:
      - What had the quarrel really been about?
      - What is left outside a door, the next morning?
      - Who does {who} think had those words first?
  8H:
    gist: the voice under the floor
    basement: true
    bright: There is a party going on under the floor. Glasses, a fiddle. Somebody asks whether {who} is coming down, and the basement door swings wide.
    dark: Under the floor, somebody is crying, in a voice that {who} left behind on purpose. The basement door is off its latch.
    question: Whose voice did {who} hear under the floor?
    later:
      - What did {who} want to say, on the way down?
      - What did {who} put on, to go down there?
      - What does {who} stand on that part of the floor, afterward?
  9H:
    gist: the breathing walls
    tags: [suffocation]
    instead: The curtains stir, all through the house, in time with each other. It seems to want something from {who}.
    bright: The curtains draw in, and let out, all through the house. Lying awake, {who} finds that it is easier to let the house do the breathing.
    dark: The house breathes in, and there is no air in the {room}. {Who} counts to forty, on hands and knees, before it breathes out.
    question: What does {who} offer it?
    later:
      - Where in the house is it strongest, and what does {who} find there?
      - What does {who} do, very quietly, while it seems to be asleep?
      - Who did {who} once lie awake listening to?
  10H:
    gist: the splinter
    tags: [gore]
    instead: "{Who} finds a patch of wallpaper pattern on one wrist. It does not wash off."
    bright: "{Who} cuts a thumb, and it hardly bleeds. The inside is pale and dry, with a handsome grain."
    dark: "{Who} drives a nail into the wall of the {room}, and screams. The blood comes through {his} shirt, just under the ribs."
    question: How does {who} hide it?
    later:
      - What is the next thing about {his} body that {who} notices?
      - Which job about the house can {who} no longer bear to do?
      - Whom does {who} nearly show, and what gets in the way?
  JH:
    gist: the new room
    harms: true
    bright: There is a new door upstairs. The room behind it is everything that {who} ever wanted. It has no handle on the inside, but why would it?
    dark: There is a new door upstairs, with the name {who} on it. The paint is old. The room is exactly as long as {who} is.
    question: What has the house put in there, to tempt {him}?
    later:
      - What can be seen from its window?
      - What does {who} use to prop that door?
      - What one thing has the house got wrong about {him}?
  QH:
    gist: the bargain
    harms: true
    bright: Written in the steam on the window is a fair offer. One may go, if the rest is left as it is. {Who} reads it twice before wiping it off.
    dark: At night the house makes {who} an offer, in creaks, quite clearly. The front door, wide open, for one minute. It only wants {other}.
    question: What is {his} answer, and how long does it take?
    later:
      - What does {who} offer instead?
      - How does {who} behave at breakfast, the next day?
      - What would {who} do first, on the other side of the gate?
  KH:
    gist: the open door
    bright: The front door stands open all day, on a perfect autumn afternoon. Toward evening {who} gets up, and shuts it.
    dark: "{Who} gets the front door open at last. Outside is the front hall, and somebody with {his} back turned, pulling at a door."
    question: When did {who} know that they would not be leaving?
    later:
      - What does {who} take off, and hang up for good?
      - What does {who} do with the front door key?
      - Who might still come looking, and what does {who} hope that they do?

  AS:
    gist: the stopped clocks
    bright: The clocks agree on ten past four, and stay there. Snow hangs outside the window of the {room}. {Who} has all the time in the world.
    dark: The clocks stop at ten past three in the morning. {Who} has slept twice since then, and it is still ten past three.
    question: What does {who} finally get around to?
    later:
      - What was {who} in the middle of, when they stopped?
      - How does {who} tell one day from another now?
      - Which hour would {who} have chosen to stop at?
  2S:
    gist: the dust sheets
    bright: Somebody has put dust sheets over the furniture, very tenderly. One has been left folded, on the end of the bed, for {who}.
    dark: "{Who} wakes under a dust sheet. Everything in the {room} has one. There are more shapes than there was furniture."
    question: Which sheet does {who} lift?
    later:
      - What does {who} refuse to have covered?
      - What does {who} tidy away, so that strangers will not find it?
      - What does {who} write in the dust?
  3S:
    gist: the notice in the paper
    bright: The paper has a nice piece about the {surname} family. It calls {who} much missed. It is yellow, and lining a drawer.
    dark: The paper says that the search for the {surname} family has been called off. {Who} remembers the men with dogs, and offering them coffee.
    question: What did the paper get wrong?
    later:
      - Who spoke to the reporter, and what did they say?
      - What would {who} like the paper to have said?
      - Which picture did they print, and what was that day like?
  4S:
    gist: the thing that did not hurt
    tags: [fire]
    instead: "{Who} stands barefoot in the snow on the porch for an hour, and feels nothing at all."
    bright: "{Who} reaches into the stove to turn a log, and only thinks about it afterward. The flames felt like long grass."
    dark: "{Who} sets fire to the curtains in the {room}, and watches the whole house burn. In the morning it smells of toast, and there is not a mark."
    question: What does {who} try next, to be sure?
    later:
      - What is the last thing that {who} remembers really feeling?
      - Which old ache does {who} find gone, and miss?
      - What does {who} go on doing every day, though there is no need?
  5S:
    gist: the vanishing rooms
    bright: The house is putting itself away for the winter. The {room} went on Tuesday. What is left is snug, and {who} can reach it all from the chair.
    dark: The door to the {room} opens on bricks. So does the next. {Who} can hear the trowel, one room behind.
    question: What does {who} carry from room to room?
    later:
      - What was left behind in the first room to go?
      - Which room does {who} hope will be the last, and why?
      - What can {who} still hear, from where the rooms used to be?
  6S:
    gist: the family portrait
    bright: A big old {picture} has turned up, of everyone who ever lived here, out on the lawn. They have left a gap in the front row, just right for {who}.
    dark: There is a {picture} of strangers on the stairs. Each day {who} is a little clearer in it, and a little harder to find in the mirror.
    question: Who is standing next to {him}?
    later:
      - Which face in it does {who} feel sorry for?
      - What is {who} holding, in the picture?
      - What is written on the back?
  7S:
    gist: the unanswered voice
    bright: "{Other} has stopped hearing {who}, but smiles when {who} comes in, and pulls a cardigan closer."
    dark: "{Who} says good morning. {Other} drops a cup, and asks the empty air, who's there? What do you want?"
    question: What has {who} left too late to say?
    later:
      - What does {who} move, to show that somebody is there?
      - What does {who} overhear, now that nobody lowers their voice?
      - What small kindness can {who} still do?
  8S:
    gist: the worn path
    bright: Every night {who} walks from the bed to the {room}, and stands a while. The boards are already worn to it. It is restful, having a part.
    dark: "{Who} drops the {light} in the {room}, and cries out. Then does it again. It is the same cry that kept {him} awake, all last summer."
    question: Which moment will {who} be repeating, a hundred years from now?
    later:
      - What does {who} notice, the hundredth time, that was missed before?
      - What does {who} try to do differently, just once?
      - Who does {who} hope will hear it, some night?
  9S:
    gist: the gathering
    bright: They have all come down for supper, everyone who ever lived here. They have dressed for it. Somebody pulls out a chair for {who}.
    dark: They are standing on the stairs, one to each step, all the way up. As {who} passes, each one says, <whisper>sorry.</whisper>
    question: What does {who} ask them?
    later:
      - Which of them does {who} know at once, and how?
      - What does the youngest of them want from {who}?
      - What news of the world does {who} give them?
  10S:
    gist: the heart of the house
    basement: true
    bright: All the floors slope now, kindly, toward the basement. {Who} takes the {light}, and goes to see what has been keeping them so warm.
    dark: Something under the house is beating, slowly enough to count. {Who} takes the {light}, and a hammer, and opens the basement door.
    question: What did {who} mean to do down there?
    later:
      - What does {who} leave down there?
      - What did {who} say to it, from the top step?
      - What does {who} understand now, about why this family was chosen?
  JS:
    gist: the next family
    bright: Through the window, {who} sees strangers at the gate, in odd clothes, pointing at the roof. They look so hopeful.
    dark: Strangers in odd clothes are measuring the {room}. One walks through {who}, and says that something will have to be done about the damp.
    question: What warning does {who} leave for them, and where?
    later:
      - Which of the strangers does {who} take to, and why?
      - What does {who} hope that they never change?
      - What will {who} do to them first, without meaning any harm?
  QS:
    gist: the last evening
    bright: The {music} plays, and every room is lit, and for one evening it is just the home that {who} had hoped for. The house wanted {him} to have that.
    dark: The house goes quiet. No pipes, no boards. {Who} understands that it has stopped pretending to be a house.
    question: How does {who} spend the last hour?
    later:
      - What does {who} put on, for the occasion?
      - Whom does {who} forgive?
      - What does {who} take one more look at?
  KS:
    gist: the last door
    bright: <sound door> Somebody calls them in, the way that children are called in at dusk. {Who} puts down the pen, and goes. <pause> The house is full, and warm, and for sale.
    dark: <sound door> The doors close, one after another, coming nearer. {Who} is still writing when the last one does. <pause> In spring, somebody comes to cut the grass.
    question: What is left for the next family to find?
    later:
      - What do they want the next family to know?
      - What stays behind in a drawer, for whoever comes next?
      - What will the next people find, and take for rubbish?

spares:
  bell:
    gist: the servants' bell
    bright: A little bell rings in the {room}. When {who} gets there, the sun is on the one good chair, as if that were all it wanted to say.
    dark: A little bell rings in the {room}. {Who} traces the wire. It was cut years ago, and the end is swinging.
    question: What does {who} think is being asked for?
    later:
      - What does {who} bring, the next time that it rings?
      - Who used to call for {who} like that?
      - What happens when {who} does not come?
  glove:
    gist: the gray glove
    bright: A gray glove lies on the banister, still holding its shape. Going up, {who} pats it.
    dark: A gray glove lies on the banister. Each night it is one step nearer the room where {who} sleeps.
    question: Where does {who} find the other one?
    later:
      - What happens when {who} tries it on?
      - What is tucked inside it?
      - Whose hand does {who} think of?
  list:
    gist: the shopping list
    bright: Something has been added to the shopping list, in brown ink. {Who} buys it, and by morning it has been used.
    dark: Something has been added to the shopping list, in brown ink, and underlined. It is {who}.
    question: What is on the list the next week?
    later:
      - What does {who} write underneath?
      - What does the shopkeeper say, on reading it?
      - Where does {who} come across the brown ink?
  window:
    gist: the lit window
    bright: From the road, {who} sees a light left on for {him}, in a window that the house does not have.
    dark: From the road, {who} counts the windows, and gets one too many. Somebody in it is counting too.
    question: How does {who} go looking for that room?
    later:
      - What can {who} make out, of the room behind it?
      - What does {who} do, standing there in the road?
      - Who used to wait up for {who}?
