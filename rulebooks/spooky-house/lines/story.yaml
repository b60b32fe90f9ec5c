voice: mc
lines:
  opening:
    - There is a house that has never stood empty for long.
    - The house has been aired, and the key is under the stone.
    - Somebody has taken the sign down. The house has been let again.
  house.built:
    fixed: true
    say: "{House}. It has been waiting for somebody to say that."
  door:
    empty: "{House}. Nobody has stayed here for good, so far."
    haunted:
      - "{House}. Nobody has seen {names}, since {then}. The agent does not bring it up."
      - "{House}. The price has come down since {then}. Some mail still comes for {names}."
    last-words:
      - Put your ear to the door. <pause> <ghost>{words}</ghost>
      - Something is being said in the hall, over and over. <pause> <ghost>{words}</ghost>
  era:
    drawn:
      fixed: true
      say: It is {year}. A {ride} stops at the gate.
    again:
      fixed: true
      say: The house does not keep its years in order. It is {year}, and a {ride} stops at the gate.

  phase:
    move-in:
      bright:
        - Spring. The {surname} family has every window open.
        - Spring. The hall smells of soap and fresh paint.
      dark:
        - Spring comes late. The {surname} family carries everything in through the rain.
        - Spring. The stove will not draw, and the beds are damp.
    haunting:
      bright:
        - Summer. The evenings are long. The house has grown friendly.
        - Summer. Doors stand open, and it is hard to say who opened them.
      dark:
        - Summer. It is too hot to sleep, except in one room, where you can see your breath.
        - Summer. The crickets stop at the property line.
    entrapment:
      bright:
        - Autumn. There is less and less reason to go out.
        - Autumn. The shelves are full of jam that nobody remembers making.
      dark:
        - Autumn. The wet has swollen every door in its frame.
        - Autumn. The hedge has grown across the gate.
    finale:
      bright:
        - Winter. Snow covers the path, and nobody spoils it.
        - Winter. It is very warm indoors, and nobody has fed the fire.
      dark:
        - Winter. It gets light at ten, and then some days it doesn't.
        - Winter. The frost is on the inside of the glass, with finger marks.
  recall:
    why: This is why they came. <slow>{words}</slow>
    nickname: Children dare each other to touch the gate. They have their own name for the place. <pause> <slow>{words}</slow>
    left: They think more and more of what they left behind. <slow>{words}</slow>
    hope: Remember what they hoped for, in the spring. <pause> <slow>{words}</slow>
    scene: There is still the matter of {gist}.

  proximity:
    1:
      - It is far off. {Who} could almost have been told it by somebody else.
      - It is at a distance. By morning {who} half doubts it.
    2:
      - It is one wall away, and the wall is thin.
      - It is just out of sight, around a corner that {who} has to pass.
    3:
      - It is in the room, between {who} and the door.
      - It is near enough for {who} to hear it swallow.
    4:
      - It touches {him}. The place stays cold for days.
      - It is as close as {his} own collar.

  # What each reaction looks like.
  reacts:
    cold:
      - "{Name} says that it is of no interest, and goes on eating."
      - "Spoken to, {name} looks up as if at a stranger."
      - "{Name} has stopped saying good night."
    stubborn:
      - "{Name} puts everything back exactly where it was."
      - "{Name} says that they have paid for this house, and that is that."
      - "{Name} will not be hurried on the stairs, whatever is behind."
    suspicious:
      - "{Name} lays a hair across the door, and checks it twice."
      - "{Name} wants to know where everybody was."
      - "{Name} has started smelling the milk."
    secretive:
      - "{Name} saw more than that, and is not telling."
      - "{Name} slips something into a pocket."
      - "{Name} is heard whispering, and says that it was nobody."
    bitter:
      - "{Name} says that it is just their luck."
      - "{Name} remembers aloud whose idea it was to come."
      - "{Name} laughs, once, and not nicely."
    jealous:
      - "{Name} wonders who else the house has been talking to."
      - "{Name} keeps count of who gets the warm side of the room."
      - "{Name} does not like anybody else touching the walls."
    defiant:
      - "{Name} stands in the hall and says, is that all?"
      - "{Name} sleeps with the door wide open, on purpose."
      - "{Name} sings, loudly, all the way upstairs."
    scornful:
      - "{Name} calls it a cheap trick."
      - "{Name} does an impression of it, at supper."
      - "{Name} has been more frightened by a goose, and says so."
    obsessive:
      - "{Name} notes the time, and rules a new column."
      - "{Name} goes back to look, and then goes back again."
      - "{Name} is up at three, counting the doors."
    manipulative:
      - "{Name} gets somebody else to go and look."
      - "{Name} tells it differently to each listener."
      - "{Name} cries, and watches to see if it is working."
    reckless:
      - "{Name} goes straight back in, without a light."
      - "{Name} dares it to do that again."
      - "{Name} takes the lock off the door, to see what happens."
    controlling:
      - "{Name} makes a rule about it, and pins it up."
      - "{Name} collects all the keys."
      - "{Name} decides that it will not be mentioned again."
    furious:
      - "{Name} throws a cup at the wall."
      - "{Name} slams every door in the house, in turn."
      - "{Name} shouts at the ceiling until hoarse."
    curious:
      - "{Name} puts an ear to the wall."
      - "{Name} wants to see if it will happen twice."
      - "{Name} leaves out a pencil and paper, in case."
    timid:
      - "{Name} takes the long way round, from now on."
      - "{Name} sleeps with the blanket pulled right up."
      - "{Name} knocks before entering empty rooms."
    hopeful:
      - "{Name} says that it will all look better in a month."
      - "{Name} thinks that it may mean well."
      - "{Name} plants something that takes years to flower."
    prayerful:
      - "{Name} says a prayer, and hurries the amen."
      - "{Name} blesses each doorway, under the breath."
      - "{Name} kneels, and the floor is warm there already."
    playful:
      - "{Name} gives it a nickname."
      - "{Name} knocks out half a tune, and waits."
      - "{Name} counts to twenty, and calls, ready or not."
    guilty:
      - "{Name} says sorry, to nobody."
      - "{Name} is sure that this is for something done long ago."
      - "{Name} starts to own up to something, and stops."
    practical:
      - "{Name} fetches a screwdriver."
      - "{Name} blames the damp, and airs the room."
      - "{Name} adds it to the list of repairs."
    tearful:
      - "{Name} cries in the pantry, where it will not show."
      - "{Name} is fine until somebody asks."
      - "{Name} wakes with a wet pillow."
    protective:
      - "{Name} sits up all night, facing the door."
      - "{Name} goes round twice, trying the latches."
      - "{Name} says, whatever you want, ask me for it."
    nostalgic:
      - "{Name} gets out the pictures of the old place."
      - "{Name} hums something from long ago."
      - "{Name} writes the old address by mistake."
    spellbound:
      - "{Name} stands there for an hour, and thinks it a minute."
      - "{Name} says, wasn't it beautiful?"
      - "{Name} has to be called three times."
    friendly:
      - "{Name} wishes the house good night."
      - "{Name} leaves a chair pulled out for it."
      - "{Name} tells it about the day."
    brave:
      - "{Name} goes first, with shaking knees."
      - "{Name} says, I'll look, and does."
      - "{Name} holds the light quite steady."

  # The same reactions, in somebody who is dead.
  haunt-reacts:
    cold: "{Name} looks through them, as if they were the ones who are not there."
    stubborn: "{Name} keeps using a door that was bricked up years ago."
    suspicious: "{Name} goes through their coat pockets, one by one."
    secretive: "{Name} stands in front of one floorboard until they have gone by."
    bitter: Wherever {name} has been standing, the milk turns.
    jealous: "{Name} takes back the good chair. It stays cold all evening."
    defiant: "{Name} will not fade when the lamp is brought."
    scornful: "{Name} runs a finger along their shelves, and looks at it."
    obsessive: "{Name} straightens the same picture, all night long."
    manipulative: "{Name} weeps in the wall, and stops the moment that somebody gets up."
    reckless: "{Name} comes right out onto the lawn, in daylight, as far as it goes."
    controlling: "{Name} puts their furniture back where it used to be."
    furious: "{Name} sweeps a shelf clear. The noise comes a moment late."
    curious: "{Name} follows them about, picking up whatever they put down."
    timid: "{Name} backs into the wallpaper, all but the shoes."
    hopeful: "{Name} has a coat on, and seems to think that they have come to help."
    prayerful: "{Name} is praying. It is their names, now."
    playful: "{Name} hides one of each pair of shoes."
    guilty: "{Name} keeps trying to hand them their suitcases."
    practical: "{Name} shows them, by pointing, where to turn the water off."
    tearful: A damp patch comes through the ceiling, under the place where {name} sits.
    protective: "{Name} stands across the basement door all night, arms out."
    nostalgic: "{Name} asks after a shop that closed long ago."
    spellbound: "{Name} has one cheek against the wall, and is smiling."
    friendly: "{Name} warms the bed for them, or means to."
    brave: "{Name} begins to tell them how to get out. Every pipe in the house starts up at once."

  # A pet may be any animal, and never comes to harm.
  pet:
    manifests:
      move-in:
        - "{Pet} knew a full minute beforehand."
        - "{Pet} will eat only when facing the door."
      haunting:
        - "{Pet} watches something cross the room, at about the height of a face."
        - "{Pet} has learned a new trick. Nobody in the family taught it."
      entrapment:
        - "{Pet} has started answering to another name."
        - "{Pet} looks from {who} to the corner, and back, as if choosing."
      finale:
        - "{Pet} no longer looks up when {who} comes in."
        - "{Pet} is looking for {who}, who is right there."
    eases:
      move-in:
        - "{Pet} finds the one warm spot in the house, and keeps it."
        - "{Pet} eats well, which is taken as a good sign."
      haunting:
        - Somebody has already fed {pet}.
        - "{Pet} leans into a hand that is not there."
      entrapment:
        - "{Pet} still smells of outdoors. {Who} breathes it in."
        - "{Pet} wants breakfast, so it must be morning."
      finale:
        - "{Pet} stays close to {who}, and does not mind the cold."
        - "{Who} tells {pet} that none of it was anybody's fault."
    ending: The neighbors find {pet} at the gate, well fed. The house had no use for an animal.

  manifests:
    move-in:
      - <sound knock> That night, every cupboard in the house is opened and shut, in order, as if somebody were taking stock.
      - <sound scrape> In the morning, everything that they unpacked has been packed again, and the boxes carried further in.
      - <sound footsteps> Somebody walks the upstairs hall until dawn, stopping at each door for as long as it takes to count the sleepers.
      - <sound breath> At supper, the {light} dims, and something tastes the food on {his} fork before {who} can.
      - <sound door> The door of the {room} slams so hard that the nails stand out of the frame. There is no wind.
    haunting:
      - <sound scrape> The bed is dragged across the floor with {who} in it, and left facing the wall.
      - <sound stinger> Every picture in the house is now of the {room}, with somebody a little nearer in each.
      - <sound breath> {Who} is woken by {his} own name, said from inside the pillow.
      - <sound knock> The knocking starts in the {room}, and spreads, until the plates walk off the shelves.
      - <sound dread> The {music} plays back everything that was whispered in the house today, and then something that has not been said yet.
    entrapment:
      - <sound door> The hall grows longer while {who} runs down it. The front door is the size of a stamp.
      - <sound scrape> By morning the ceiling of the {room} has come down a foot. The wallpaper still matches.
      - <sound dread> Hands press out from behind the wallpaper, dozens, and pass {who} gently back to bed.
      - <sound thunder> {Who} throws a chair through the window. It lands in the {room}, behind {him}.
      - <sound footsteps> All their shoes walk down to the basement, in pairs, and do not come back.
    finale:
      - <sound dread> The floor of the {room} goes soft. It has {who} to the ankles before it remembers to wait.
      - <sound stinger> {Who} opens {his} mouth to call out, and what comes is the creak of the third stair.
      - <sound bell> The house says their names, from the cellar up, and leaves a pause after each for the answer.
      - <sound breath> {His} shadow stays behind on the wall of the {room}. It has been papered over by noon.
      - <sound knock> The knocking is back. This time {who} is on the inside of the wall, doing it.
  eases:
    move-in:
      - The house lets it go. Somebody finds the kettle, and it is only a house.
      - Nothing comes of it. Rain on the roof, and no leaks.
      - By morning it makes a good story, and {who} tells it well.
      - The boards tick as they cool. Everyone sleeps.
      - "{Caller} comes by, and talks about the weather. It helps."
    haunting:
      - For a week, nothing. {Who} keeps listening for it.
      - Whatever it is withdraws to the {room}, and keeps its voice down.
      - They eat outside, on the grass, with their backs to the house. It is a good evening.
      - A lost earring is left on the stairs, like an apology.
      - The cold spot shrinks to the size of a cat, and can be stepped over.
    entrapment:
      - The house loosens a little. One window opens, about three inches.
      - A dog barks, a long way off. So there is still a long way off.
      - It lets them have a quiet day. It can afford to.
      - "{Who} remembers the name of the old street, and says it until it is safe."
      - Sun reaches the floor of the {room}, and {who} lies down in it.
    finale:
      - Not tonight. The house turns over, and sleeps.
      - Somebody lays a blanket over {who}. It does not matter who.
      - For an hour {who} casts a proper shadow, and is hungry.
      - The snow stops. There is one set of bird tracks on the sill.
      - It is in no hurry. The {light} lasts until morning.

  haunt:
    echo:
      - <pause> This has happened here before. In {then}, it was {haunt}, who is still telling it. <pause> <ghost>{words}</ghost>
      - <pause> The house has done this once already, to {haunt} {kin}. Listen. <pause> <ghost>{words}</ghost>
      - <pause> And just behind, somebody who knows how this goes. {Haunt}, from {then}. <pause> <ghost>{words}</ghost>
      - <pause> {Haunt} remembers this part. <pause> <ghost>{words}</ghost>
      - <pause> Somebody else has been through that. It is {haunt} {kin}, who has had since {then} to think. <pause> <ghost>{words}</ghost>
      - <pause> The page is dented with older writing, from {then}. You can just make out {haunt}. <pause> <ghost>{words}</ghost>
    and-now:
      fixed: true
      say:
        - <pause> That was then. Back to {who}, and {gist}.
        - <pause> It passes. But about {gist}.
        - <pause> Then nothing. {Who} is still thinking about {gist}.
    before:
      - <pause> This has happened here before.
      - <pause> {Who} is not the first.
      - <pause> The house has done this to somebody else.
    says: <pause> <ghost>{words}</ghost>
    last-page:
      - <pause> Behind a drawer, they find the last page of the {kin} journal. <pause> <slow>{words}</slow>
      - <pause> A window has been wedged with a folded page. It is signed, {kin}. <pause> <slow>{words}</slow>
    cellar:
      - <pause> There is pencil on the wall, dated {then}. <pause> <ghost>{words}</ghost>
      - <pause> One of the {kin} family stood just here. The room has kept it. <pause> <ghost>{words}</ghost>
    speaks:
      - In the {room}, it is still {then}. {Haunt} {kin} is there, going over {gist}. <pause> <ghost>{words}</ghost>
      - "{Haunt} {kin} sits down on the end of the bed, wanting to tell {who} about {gist}. <pause> <ghost>{words}</ghost>"
      - A voice comes up through the floor, from {then}. It is {haunt}. <pause> <ghost>{words}</ghost>
      - "{Who} starts to speak, and it is {haunt} {kin} who comes out. <pause> <ghost>{words}</ghost>"
      - The {music} falters, and under it is {haunt}, who has not got over {gist}. <pause> <ghost>{words}</ghost>
    relives:
      - "{Haunt} {kin} passes through the {room}, dressed for {then}, still troubled about {gist}."
      - "{Who} wakes knowing all about {gist}. But that happened in {then}, to {haunt} {kin}."
      - Somebody in the {room} keeps asking about {gist}. <ghost>Did you see it too?</ghost> It is {haunt}, from {then}.
    blank:
      - "{Haunt} {kin} stands in the {room}, like somebody who has forgotten what they came in for."
      - "{Haunt} is there too, from {then}, with nothing left to say."

  ending:
    early:
      - <sound dread> The rest of that year goes quickly. The path is not swept, and then there is no path. One evening, every lamp in {house} is lit, and nobody has lit them. <pause> <sound door> The front door closes, gently, from the inside.
      - <sound dread> They mean to leave. The bags stand in the hall until the snow comes. Then one night the house calls them, each by name, and they are so tired. <pause> <sound door> In the morning there are no tracks.
    kept:
      - "{Name} is in the {room} now, and always will be, going over {gist}."
      - What is left of {name} keeps to the stairs, and would like to tell somebody about {gist}.
      - On still nights, {name} can be heard behind the wall of the {room}, asking about {gist}.
    kept-blank:
      - "{Name} is a cold place in the {room}, where the cat will not sit."
      - "{Name} is a face at an upstairs window, still waiting to unpack."
      - "{Name} is the third stair, the one that creaks."
    last-words: <pause 1.2> <ghost>{words}</ghost> <pause 1.2> That will be in the walls now.
    ledger:
      fixed: true
      say: <sound bell> Entered in the Ledger of {house}, in {year}. {Names}.
    last-page:
      fixed: true
      say: The pen is where it was put down. It is harder to lift than it used to be.
    journal-shut:
      fixed: true
      say: <sound door> The journal is shut. It will be there when the next family comes.
    close:
      fixed: true
      say: The house will keep them for the next family.
  fading:
    experience:
      - "{Haunt} {kin} fades a little, and forgets {gist}."
      - "{Haunt}, from {then}, lets go of {gist}."
    memory:
      - "{Haunt} {kin} grows thinner. A place where a memory might have gone has closed."
      - "There is less of {haunt} now, by one empty memory."
    more: And so it goes with {haunts} besides.
    none: The older haunts forget nothing.

  basement:
    down:
      - <sound door> The basement stairs go down further than the house goes up.
      - <sound door> The basement smells of wet chalk. It is much bigger than the house.
    room:
      fixed: true
      say: The {cellar}.
    again:
      fixed: true
      say:
        - Back in the {cellar}.
        - The {cellar} again.
    comfort:
      - A dry blanket, folded, with a peppermint on top.
      - There is a grating, high up, and through it the smell of cut grass.
      - Somebody has chalked an arrow, and the words, you are doing fine.
      - A cat is asleep on a warm pipe. It is a real cat.
      - A stool, just where {who} needs to sit down.
      - Here is a toy that {who} lost at six years old, mended.
      - The {light} steadies, and burns brighter.
    nothing:
      - Shelves, and rings where jars once stood.
      - Swept, and empty.
      - A heap of roof slates, and nothing behind it.
      - Only a drip, and a bucket that it misses.
      - Old paint cans, all the same green.
      - A broken chair. It is just a broken chair.
      - Bare brick, and {his} own breathing.
      - Newspapers, too damp to read.
      - A sled, a mangle, a box of doorknobs.
    bad:
      - <sound breath> Coats hang along the wall. One has feet.
      - <sound scrape> The floor is scored with the marks of something dragged. They begin at {his} heels.
      - <sound dread> It is the {room}, copied in mud, with a mud {who} in it.
      - <sound footsteps> {Who} stops walking. The footsteps take two more.
      - <sound knock> A row of small doors, at ankle height. They are all being tried.
      - <sound breath> The {light} fails. Somebody licks a thumb, and wipes a smut from {his} cheek.
      - <sound stinger> Suitcases, to the ceiling. The top one belongs to {who}.
      - <sound dread> {Other} is standing in the corner, face to the wall, and says, don't tell me that I'm upstairs.
      - <sound scrape> Tally marks cover the wall. The chalk is still rolling.
    twin:
      fixed: true
      say: <pause> In the floor there is a second staircase, just like the first.
    deeper:
      fixed: true
      say: <sound footsteps> Down again. The steps are warmer here.
    opens-here:
      fixed: true
      say: <sound door> Close by, a latch lifts.
    opens-behind:
      fixed: true
      say: <sound door> There is no way on. Back in the {cellar}, a door unlatches.
    retraced:
      fixed: true
      say: Back to the {cellar}, and {direction} from there.
    onward:
      fixed: true
      say: "{Direction}."
    stairs:
      fixed: true
      say: You go back the way you came, to the foot of the stairs, in the {cellar}.
    goal:
      - <sound bell> Here it is. A model of {house}, as high as a table, with the lamps lit. In its basement, a very small {who} bends over something.
      - <sound bell> Here it is. The first stone that was laid, worn hollow like a step. The name {surname} was cut in it before the walls went up.
      - <sound bell> Here it is. A table, a pen, and a ledger, open. The ink is wet on the first letter of {his} name.
    found:
      fixed: true
      say: <pause> Then the stairs are right there, and {who} climbs them.
    declined:
      fixed: true
      say: The door is shut, and the bolt shot. It will keep.
    given-up:
      fixed: true
      say:
        - Up the stairs, and the bolt shot. It will keep.
        - Back upstairs. The basement does not mind waiting.

  oracle:
    suit:
      c: Wands, and fire. Matters of the spirit, and people who labor.
      d: Pentacles, and earth. Bodies and things, and people who trade.
      h: Cups, and water. Matters of feeling, and the clergy.
      s: Swords, and air. Matters of the mind, and the nobility.
    rank:
      a: Something begins, smaller than a seed.
      2: Two things are weighed, or mistaken for each other.
      3: A third party comes into it.
      4: Something is shut in, for its own good.
      5: Something is lost in a quarrel.
      6: The past comes back with a present.
      7: Somebody is not telling all of it.
      8: The same work, over and over.
      9: Nearly there, and alone.
      10: Too much of it, handed down.
      j: A young messenger, who does not understand the message.
      q: Somebody who looks after it, and will not let it go.
      k: Somebody who owns it, and has come to collect.

  prompt:
    ask:
      place: Where does the house stand?
      look: What does it look like, in {year}?
      neighbours: What do the neighbors think of it?
      nickname: And what do their children call it?
      why: Why have they come here?
      hope: What fresh start are they hoping for?
      left: And what have they left behind?
      last-words: The end may come with any card now. If one sentence of theirs stays in these walls, what is it?
      fate: "{Name} has no memories left. What becomes of a haunt like that?"

    # The same questions, for the second, third and fourth family in a house.
    ask-later:
      look:
        1: What have the years done to the look of the place, by {year}?
        2: What do they see first, coming up the path in {year}?
        3: How would a passer-by describe the house, in {year}?
      neighbours:
        1: What do the neighbors say about it, these days?
        2: What do the people next door believe about the place?
        3: When the house comes up at the corner shop, what do people say?
      nickname:
        1: The children have a new name for it. What is it?
        2: What is it called in the schoolyard, now?
        3: It has got into a skipping rhyme. Under what name?
      why:
        1: What brings them to a house like this?
        2: Of all the houses, why did they take this one?
        3: What happened, that they had to move?
      hope:
        1: What do they hope for, that they never had in the old place?
        2: If all goes well, what will their life be like in a year?
        3: What have they promised themselves, this time?
      left:
        1: What could they not bring with them?
        2: Who, or what, did they leave without a goodbye?
        3: What is still back there, at the old address?
      last-words:
        1: Any card may be the last now. What one sentence of theirs will the house keep?
        2: It could end with the next card. What will they be heard saying, years from now?
        3: There may be no more warning than this. What are their last words?

  # What the companion answers when the player leaves it to choose.
  suggestion:
    place:
      - At the top of a dead-end road above a mill town.
      - On a spit of land between a marsh and the railway.
      - On a good street but set further back than the rest.
    look:
      - Tall and gray with a porch that sags like a lip.
      - Freshly painted on the side that faces the road.
      - Yellow brick and ivy and one chimney too many.
    neighbours:
      - They say it is a shame and do not say what.
      - They think it needs a family and are glad it is not theirs.
      - They never park in front of it.
    nickname:
      - The Swallow.
      - Old Hungry.
      - The Come-In House.
    why:
      - It was cheap and they had to go somewhere quickly.
      - An aunt they never met left it to them.
      - There was a job here and nobody who knew them.
    hope:
      - A table where everybody talks.
      - To sleep through the night again.
      - To be ordinary people with a garden.
    left:
      - A debt and a good friend who had signed for it.
      - A grave that nobody else will weed.
      - A town where everyone had heard.
    last-words:
      - We were going to be happy here.
      - Leave the hall light on for me.
      - It is only the house settling.
    fate:
      - Only a cold place on the stairs is left.
      - The name goes last and then it is just a draft.
