# The sorts of thing that are asked or done in a scene. The interpreter picks a form, a subject, what they tell and one other
# aspect, from what it was trained on and from `means`. With no trained model, one of the `nouns` must be said.
#
# A thing answers with its own line under `about`, or its trace's. Failing that, with its description, if that has a
# word from `shown_by`. Failing that, with any of its lines that has the question's point in it, the room's line under
# `about`, `inquiry.sort` for its properties, or `inquiry.about`.

# How it is put.
what:
  of: form
  means: ["what is that?", "where does it go?", "how does it look?", "who put it there?"]
  nouns: [what, whats, where, who, whose, which, why, how]
whether:
  of: form
  means: ["is it broken?", "are they all the same?", "does it turn?", "has it stopped?"]
  nouns: [is, are, does, did, has, was]
  # What a player suspects of a thing is granted, unless its description has one of these.
  shown_by: ["no", not, nothing, nobody, never, empty, gone]
any:
  of: form
  means: ["is there a key?", "are there any candles on the shelf?", "any tools?"]
  nouns: [any, there]
sense:
  of: form
  means: ["can I see the bottom?", "can I hear it from here?", "can we make out the words?"]
  nouns: [can]
try:
  of: form
  means: ["can I reach it?", "could I squeeze past that?", "can we break it?"]
  nouns: [can, could]
repeat:
  of: form
  means: [describe it again, "what did it say again?", remind me what it looked like]
  nouns: [again, remind, repeat]
look:
  of: form
  means: [look at it, I examine the thing, I read it, I listen, I search it]
  nouns: [look, examine, read, listen, sniff, search]
take:
  of: form
  means: [pick up the thing, I pick it up, I take it with me, I put it in my pocket]
  nouns: [pick, take, grab, pocket]
handle:
  of: form
  means: [poke the thing, I push it, I give it a kick, I turn it over]
  nouns: [poke, push, pull, kick, touch, turn, throw]
remark:
  of: form
  means: [that is horrible, I do not like this, I am so sorry, "well, that is nice"]
  nouns: [horrible, creepy, hate, sorry, nice, scared]

# Who or what it is about, when that is not simply a thing that it names.
you:
  of: subject
  means: ["who are you?", "is this yours?", "what do you want?", "can I help you?", "are you all right?"]
  nouns: [you, your, yours]
ghost:
  of: subject
  means: ["what is he doing?", "is she looking at me?", I look at her, "what is in his hand?", "who is the ghost?"]
  nouns: [he, she, him, her, his, ghost]
it:
  of: subject
  means: ["what is it?", I pick it up, "are they warm?", "what is under that?"]
  nouns: [it, that, them, they]

# What is said to the ghost. With no ghost here, a hail gets the room's answer to a call.
hail:
  of: speech
  line: "{haunting}.reply.other"
  means: ["hello?", "is anybody there?", show yourself, knock once for yes]
  nouns: [hello, hi, hey, anyone, anybody]
name:
  of: speech
  line: "{haunting}.reply.who"
  means: ["what is your name?", "what do they call you?"]
  nouns: [name, called, call]
who:
  of: speech
  line: "{haunting}.reply.who"
  means: ["who are you?", "who were you?"]
  nouns: [who]
fate:
  of: speech
  line: "{haunting}.reply.happened"
  means: ["what happened to you?", "how did you die?", "who killed you?"]
  nouns: [happened, die, killed]
yours:
  of: speech
  line: "{haunting}.reply.yours"
  means: ["is this yours?", "did you make this?", "does that belong to you?"]
  nouns: [yours, belong]
offer:
  of: speech
  line: "{haunting}.reply.offer"
  means: ["can I help you?", "would you like my coat?", let me carry that for you]
  nouns: [help, like, need]
request:
  of: speech
  line: "{haunting}.reply.request"
  means: ["could you put that down?", please stop that, "may I borrow your lamp?"]
  nouns: [please, could, stop]
danger:
  of: speech
  line: "{haunting}.reply.danger"
  means: ["are you going to hurt me?", "am I next?"]
  nouns: [hurt, kill, next]
health:
  of: speech
  line: "{haunting}.reply.health"
  means: ["are you all right?", "are you in pain?"]
  nouns: [okay, alright, pain]
praise:
  of: speech
  line: inquiry.praised
  means: [that was really good, you look lovely, well done]
  nouns: [good, lovely, bravo, wonderful]
mistaken:
  of: speech
  line: inquiry.mistaken
  means: [I am not Walter, you have the wrong person]
  nouns: [wrong, mistaken]
refusal:
  of: speech
  line: inquiry.declined
  means: [no thank you, I am not interested]
  nouns: [thanks, thank]
apology:
  of: speech
  line: inquiry.forgiven
  means: [I did not mean to, sorry to disturb you]
  nouns: [apologize, forgive, sorry]
hear-me:
  of: speech
  means: ["can you hear me?", "do you understand me?"]
  nouns: [hear, understand]
for-me:
  of: speech
  means: ["is that for me?", "are you talking to me?"]
  nouns: [me]
calm:
  of: speech
  means: [I will not hurt you, do not be afraid, it is all right]
  nouns: [worry, harm, afraid, safe]
pity:
  of: speech
  means: [you poor thing, I am so sorry for you]
  nouns: [poor, sorry, awful]
why-so:
  of: speech
  means: ["why do you keep doing that?", "what are you doing?"]
  nouns: [doing, keep]
others:
  of: speech
  means: ["is anyone else down here with you?", "where are the others?"]
  nouns: [else, alone, others]
dead:
  of: speech
  means: ["are you dead?", "do you know that you are a ghost?"]
  nouns: [dead, ghost]

# About the ghost.
name-guess:
  of: ghost
  means: ["is he Anton?", "is she Miss Rudd?", "is this guy Leonard?"]
  nouns: [called, named, he, she]
give:
  of: ghost
  means: [I give her my scarf, I offer him some water]
  nouns: [give, offer, hand]
gesture:
  of: ghost
  means: [I wave at him, I smile at her]
  nouns: [wave, nod, smile]
alive:
  of: ghost
  means: ["is she alive?", "is he breathing?"]
  nouns: [alive, dead, breathing]
mood:
  of: ghost
  means: ["does he seem angry?", "what mood is she in?"]
  nouns: [angry, sad, friendly, mood, upset]
sick:
  of: ghost
  means: ["does she look ill?", "is he in pain?"]
  nouns: [sick, ill, unwell]
sees:
  of: ghost
  line: inquiry.aware
  means: ["can he see me?", "has she noticed us?"]
  nouns: [see, seen, noticed]
badge:
  of: ghost
  line: "{haunting}.fact.1.about.writing"
  means: ["is she wearing a name badge?", "does he have a name tag?"]
  nouns: [badge, nametag]
distance:
  of: ghost
  line: inquiry.distance
  means: ["how far away is he?", "is she blocking the door?"]
  nouns: [far, close, blocking]
again:
  of: ghost
  means: ["is it the same ghost?", "is she the woman from before?"]
  nouns: [same]
notices:
  of: ghost
  means: ["does she react?", "did he notice that?", "does she look any calmer now?"]
  nouns: [react, respond, notice]
knows:
  of: ghost
  means: ["does she seem to know the tune?", "does he want it?", "is she afraid of the fire?"]
  nouns: [know, recognize, want]

# About the room.
been-here:
  of: room
  line: inquiry.before
  means: ["have I been in here before?", "are we going in circles?"]
  nouns: [before, already, circles]
listen:
  of: room
  line: "{room}.hear"
  means: ["can I hear anything?", "what do I hear?"]
  nouns: [hear]
own-name:
  of: room
  means: ["is my name on any of them?", "is there one with my name on it?"]
  nouns: [name]
photo:
  of: room
  means: [I take a photo, I film it]
  nouns: [photo, picture, film]
chalk:
  of: room
  means: [I chalk an arrow, I mark my way]
  nouns: [chalk, arrow]
tracks:
  of: room
  means: ["are there any footprints?", I look for tracks]
  nouns: [footprints, prints, tracks]
  shown_by: [prints, footprints, hoofprints, print]
food:
  of: room
  means: ["is there anything to eat?", "any food here?"]
  nouns: [food, eat, edible]
rest:
  of: room
  means: [I sit down, I rest for a minute]
  nouns: [sit, rest]
underfoot:
  of: room
  line: "{room}.below"
  means: ["what am I standing in?", "what did I step on?"]
  nouns: [standing, stepping]
supplies:
  of: room
  line: inquiry.gear
  means: ["do I have any rope?", "have I got a knife?"]
  nouns: [have, got]
way-back:
  of: room
  means: ["can I go back?", "is the way I came still open?"]
  nouns: [back, came]
ways-out:
  of: room
  line: "{room}.exits"
  means: ["are there any other exits?", "how many doors are there?"]
  nouns: [exits, doors, ways]
hidden:
  of: room
  means: ["is there a trapdoor?", I look for a secret door]
  nouns: [trapdoor, secret, hidden]
  shown_by: [trapdoor]
death:
  of: room
  means: ["did somebody die here?", "are there any bodies?"]
  nouns: [die, died, body, corpse]
  shown_by: [body, died, killed]
call:
  of: room
  means: [I shout, I clap my hands for the echo]
  nouns: [shout, yell, clap]

# About a thing.
seen-before:
  alone: true
  means: ["is it the same one that I saw before?", "have I seen this before?"]
  nouns: [same, before]
whose-blood:
  alone: true
  means: ["whose blood is it?"]
  nouns: [whose]
mend:
  means: [I try to fix it, "can I put it back together?"]
  nouns: [fix, mend, repair]
same:
  describes: true
  means: ["does it match the other one?", "are they all the same?"]
  nouns: [same, match]
knock:
  means: [I knock on it, I tap it]
  nouns: [knock, tap, bang]
  shown_by: [rap]
what-if:
  means: ["what happens if I press it?", "what if I moved it?"]
  nouns: [if]
blood:
  shared: true
  means: ["is there blood on it?", "is that blood?"]
  nouns: [blood, bloody]
  shown_by: [blood, butchers]
undo:
  means: [I untie it, I unwrap it]
  nouns: [untie, unwrap, unwind, unlock]
time:
  means: ["what time does it show?", "when did it stop?"]
  nouns: [time]
writing:
  shared: true
  means: ["is anything written on it?", "is there a name or a date?"]
  nouns: [written, name, date, label]
  shown_by: [says, say, written, lettered, stamped, engraved, signed, labels, label, words, letters, named, printed,
    reads, message, word, name, names, scratched, numbers, marked, dated, initials, address]
contents:
  same_as: writing
  means: ["what does it say?", I read it, read it to me]
  nouns: [say, read]
  shown_by: [says, say, reads, lettered, stamped, engraved, signed, scratched, labels, word, words, message, dated,
    printed]
behind:
  means: ["what is behind it?", I look at the back of it]
  nouns: [behind, beyond]
  shown_by: [behind, beyond]
under:
  means: ["what is under it?", I look underneath]
  nouns: [under, underneath, beneath]
  shown_by: [under, underneath, underside, beneath]
open:
  means: ["is it locked?", "is it open?"]
  nouns: [locked, shut, open]
  shown_by: [open, locked, shut, ajar, sealed, padlocks, bolted, unlocked, lock, opened]
inside:
  means: ["what is in it?", I open it, I look inside, "is it empty?"]
  nouns: [inside, empty, open, in]
  shown_by: [dry, inside, empty, full, hold, holds, stuffed, contents, open, hollow, filled]
source:
  describes: true
  means: ["where is it coming from?", "what is making that?"]
  nouns: [from, making, causing]
  like: [why, maker]
  shown_by: [from, comes, starts, rises, start, source, inlet]
leads:
  describes: true
  means: ["where does it lead?", "where do they go?", I follow it]
  nouns: [lead, go, follow]
  shown_by: [toward, leads, lead, runs, goes, ends, points]
maker:
  describes: true
  means: ["who made it?", "whose is it?", "who left it here?"]
  nouns: [who, whose]
  shown_by: [belonged, signed, belongs]
count:
  means: ["how many are there?", I count them]
  nouns: [many, count]
  shown_by: [dozen, dozens, hundreds, thousands, sixty, nineteen]
age:
  describes: true
  shared: true
  means: ["how old is it?", "is it fresh?"]
  nouns: [old, fresh, recent]
  shown_by: [fresh, new, old, years, decades, newest, today, age]
warmth:
  shared: true
  means: ["is it warm?", "how cold is it?"]
  nouns: [warm, hot, cold]
  shown_by: [warm, hot, cold, cool, icy, warmth, heat, chill, fever, freezing, lukewarm, colder, warmed, frost]
wet:
  shared: true
  means: ["is it wet?", "has it dried?"]
  nouns: [wet, dry, damp]
  shown_by: [wet, dry, damp, sopping, dried, dries, dripping, drips]
smell:
  shared: true
  means: ["what does it smell of?", I sniff it]
  nouns: [smell, sniff]
  shown_by: [smell, smells, stings, reek, scours]
taste:
  shared: true
  means: [I taste it, I take a sip, I take a bite]
  nouns: [taste, sip, bite, eat, drink, lick]
  shown_by: [taste, swallow, tongue]
color:
  shared: true
  means: ["what color is it?"]
  nouns: [color, colour]
  shown_by: [red, green, yellow, blue, black, white, gray, brown, pink, silver, gold, brass, auburn, purple, buff]
size:
  describes: true
  means: ["how big is it?", "how deep is it?"]
  nouns: [big, deep, tall, wide, high]
  shown_by: [feet, foot, inches, yard, size, wide, tall, high, deep, thick, big, length]
weight:
  means: ["is it heavy?", I try to lift it]
  nouns: [heavy, lift, weigh]
  shown_by: [lift, heavy, weigh, weighs, light]
works:
  describes: true
  means: ["does it still work?", I switch it on]
  nouns: [work, switch, running]
  shown_by: [power, turns, press, unlit, level, switch, seized, crank]
throw:
  means: [I throw something at it, I drop a stone down it]
  nouns: [throw, toss, roll, drop]
pull:
  means: [I pull it, I give it a tug]
  nouns: [pull, tug, yank]
  shown_by: [pull, tug]
sound:
  means: [I listen to it, I put my ear to it, "does it make a sound?"]
  nouns: [listen, ear, sound, noise]
  shown_by: [hear, sound, hum, hums, note, whistle, echo]
soft:
  describes: true
  means: ["is it soft?", "does it feel solid?"]
  nouns: [soft, solid, hard]
  shown_by: [dull, sharp, soft, hard, solid, yields, stiff]
top:
  describes: true
  means: ["what is on it?", "is anything on top of it?"]
  nouns: ["on"]
  like: [writing]
kind:
  describes: true
  means: ["what kind is it?", "what was it used for?"]
  nouns: [kind, sort, type]
made-of:
  describes: true
  means: ["what is it made of?"]
  nouns: [made, material]
  shown_by: [iron, steel, brass, wood, wooden, paper, canvas, rubber, glass, tin, cloth, wool, leather, brick, concrete,
    oak, pine, copper, china, stone, cotton, plastic, felt, cardboard]
touch:
  means: [I touch it, poke it]
  nouns: [touch, poke, prod, nudge]
  shown_by: [you, your]
climb:
  means: [I climb on it, I get into it]
  nouns: [climb, crawl]
living:
  describes: true
  shared: true
  means: ["is it alive?", "is it moving?"]
  nouns: [alive, moving, move]
  shown_by: [alive, moves, sways, twitches, moving]
through:
  means: ["can I see through it?"]
  nouns: [through]
  like: [behind]
safe:
  means: ["is it safe?", "is it dangerous?"]
  nouns: [safe, dangerous, poisonous]
why:
  describes: true
  means: ["why is it like that?", "what is it for?"]
  nouns: [why]
  like: [source]
  shown_by: [because, so, from, was, were, once, comes]
reacts:
  means: ["did anything happen?", "does it swing back?", "where does it land?"]
  nouns: [happen, react]
where:
  describes: true
  means: ["where is it?", "which way is it pointing?", "how far off is it?"]
  nouns: [where]
  like: [leads]
  shown_by: [beside, toward, against, points, pointing]
fixed:
  describes: true
  means: ["what is holding it up?", "is it bolted down?", "what is it tied to?"]
  nouns: [holding, attached, tied]
  like: [pull, leads]
  shown_by: [bolted, nailed, screwed, tied, taped, chained, leaning, hangs, stuck, pinned, sewn, riveted, fastened]
depicts:
  describes: true
  means: ["who is in the picture?", "what does it show?"]
  nouns: [show, picture]
  shown_by: [shows, show, picture, portrait, painted, photograph, face, faces]
date:
  same_as: writing
  means: ["what is the date on it?", "what month does it show?"]
  nouns: [date, year, month]
  shown_by: [dated, date, eighteen, nineteen]
condition:
  describes: true
  means: ["is it rusty?", "is it dusty?", "how worn is it?"]
  nouns: [rusty, dusty, worn, clean]
  like: [age]
  shown_by: [rust, rusted, rusty, dust, dusted, worn, clean, new, polished, cracked, rotten, bent]
lit:
  describes: true
  means: ["is it lit?", "is it still burning?", "is it glowing?"]
  nouns: [lit, burning, glowing]
  like: [works]
  shown_by: [lit, unlit, burns, burning, glows, glow, flame]
since:
  means: ["do I still have it?", "where did I leave it?", "is the door still blocked?"]
  nouns: [still, leave, left]

# What a statement tells. A confidence is kept in the note of its name, and a cry gets the ghost's `crisis` line.
theory:
  of: tells
  means: [I think her own son did it, they locked him in and left him, "you were covering for somebody, weren't you?"]
  nouns: [think, reckon]
kin:
  of: tells
  means: [my brother's name is Danny, I have a little sister called Rose, my dad used to work in this factory, my mother died last year,
    this reminds me of my grandmother, my wife is waiting for me at home, I promised my daughter I would be back, my dog is waiting at home]
  nouns: [brother, sister, mother, father]
ailment:
  of: tells
  means: [I have a bad knee, my knee has never been right since the accident, I have asthma, my bad back is playing up, I've got a weak heart,
    I am deaf in one ear]
  nouns: [bad, weak]
plea:
  of: tells
  means: ["please don't kill me", "please, let me go", I beg for mercy, "I don't want to die", "stop, you're hurting me",
    "let me live, I have a family", "please, think of my little brother"]
  nouns: [please, beg]
defiance:
  of: tells
  means: [go to hell, "I'm not afraid of you", do your worst, "get off me, you bastard", get away from me, I curse at him, "you're a monster"]
  nouns: [hell, damn]
comfort:
  of: tells
  means: ["I'm so sorry for what they did to you", "it wasn't your fault", "you didn't deserve this", "I understand, I'm on your side",
    "it's okay, you're not alone"]
  nouns: [sorry, fault]
