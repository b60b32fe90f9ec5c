# The kinds of question that every room, and every ghost, can answer. A question that names a particular thing gets
# that thing's own answer instead.

see:
  line: "{room}.see"
  nouns: [around, surroundings]
  means: ["what do I see?", "what is in the room?", "I look around", "what else is here?", "describe this place", "what kind of room is this?", "is there anything useful here?", "I search the room", "what is kept in here?"]
hear:
  line: "{room}.hear"
  nouns: [hear, listen, sound, noise, quiet]
  means: ["what do I hear?", "I listen", "where is that noise coming from?"]
smell:
  line: "{room}.smell"
  sense: true
  nouns: [smell, sniff, stink, odor, odour, scent]
  means: ["what does it smell like?", "I sniff the air"]
touch:
  line: "{room}.touch"
  nouns: [cold, warm, temperature, air, damp, draft, breeze, wind]
  means: ["how cold is it?", "what does the air feel like?", "is it wet in here?"]
exits:
  line: "{room}.exits"
  nouns: [exit, door, doorway, way]
  means: ["is there another door?", "what are the ways out?", "where can I go?", "how do I get out of here?"]
cover:
  line: "{room}.cover"
  nouns: [hide, hiding]
  means: ["is there anywhere to hide?", "where can I hide?", "is there something I could hide behind?"]
above:
  line: "{room}.above"
  nouns: [ceiling, above, overhead, roof]
  means: ["what is on the ceiling?", "I look up"]
below:
  line: "{room}.below"
  nouns: [floor, ground, underfoot, footprints, trapdoor]
  means: ["what is on the floor?", "I look down"]
walls:
  line: "{room}.walls"
  nouns: [wall, window, sign, graffiti]
  means: ["what is on the walls?", "are there any windows?", "is there writing on the wall?"]
size:
  line: "{room}.size"
  nouns: [big, large, size, wide]
  means: ["how big is the room?", "how far does this place go?"]
light:
  line: "inquiry.light.{entrance}"
  nouns: [light, lamp, headlamp, flashlight, torch, dark, battery]
  means: ["do I have a light?", "how dark is it?", "is there a light switch?"]
gear:
  line: inquiry.gear
  nouns: [backpack, gear, equipment, weapon, inventory, signal, phone]
  means: ["what am I carrying?", "do I have a weapon?", "does my phone work?", "what is in my pockets?", "what have I got on me?"]
self:
  line: inquiry.self
  means: ["who am I?", "why am I here?", "how did I get here?", "can I go back the way I came?"]
state:
  line: inquiry.state
  means: ["am I hurt?", "am I injured?", "am I all right?"]
before:
  line: inquiry.before
  means: ["have I been in this room before?", "do I recognise this place?"]
time:
  line: inquiry.time
  means: ["how long have I been down here?", "what time is it?", "what day is it?"]
company:
  line: "inquiry.company.{presence}"
  sense: true
  nouns: [alone, anyone, anybody]
  means: ["is anyone here?", "am I alone?", "is there a ghost here?", "is something behind me?", "are we safe now?", "is it following us?", "hello, is anybody there?"]
remark:
  line: inquiry.remark.alone
  means: ["that was very good", "that is horrible", "this place gives me the creeps", "I do not like this at all", "I am not falling for that",
    "I have a bad feeling about this", "you have got to be kidding", "that is not funny", "well, that is just great", "I am not scared", "I am scared", "I am terrified", "do not mind me",
    "that was perfect, I believed it", "somebody should clean this place up", "I should have stayed at home"]

looks:
  line: "{haunting}.appears"
  ghost: true
  nouns: [ghost, figure]
  means: ["what does she look like?", "what does he look like?", "describe the ghost", "I look at her", "I look at him"]
clothes:
  line: "{haunting}.fact.1"
  ghost: true
  nouns: [wearing, dressed]
  means: ["what is she wearing?", "what is he wearing?"]
doing:
  line: "{haunting}.business"
  ghost: true
  nouns: [doing]
  means: ["what is she doing?", "what is he doing?"]
aware:
  line: inquiry.aware
  ghost: true
  nouns: [noticed, dangerous, hostile]
  means: ["has she seen me?", "does he know I am here?", "is it dangerous?", "is she looking at me?"]
distance:
  line: inquiry.distance
  ghost: true
  means: ["how far away is she?", "how close is he?", "how far is he from me?", "how close is she to me?", "where is the ghost?", "where is he standing?", "where is she standing?", "is he coming toward me?", "is she coming closer?", "is she blocking the way out?"]
voice:
  line: "{haunting}.feature.voice"
  ghost: true
  nouns: [voice]
  means: ["what does she sound like?", "what does his voice sound like?"]
stink:
  line: "{haunting}.feature.smell"
  ghost: true
  means: ["what does she smell like?", "what does he smell of?"]
identity:
  line: "{haunting}.reply.who"
  ghost: true
  means: ["who is she?", "who is he?", "who is that?", "do I recognise her?"]
desire:
  line: "{haunting}.reply.want"
  ghost: true
  means: ["what does she want?", "what does he want?"]
pain:
  line: "{haunting}.reply.health"
  ghost: true
  means: ["is she hurt?", "is he hurt?", "is he in pain?"]
fate:
  line: "{haunting}.reply.happened"
  ghost: true
  means: ["how did she die?", "what happened to him?"]
shadow:
  line: inquiry.ghost.shadow
  ghost: true
  nouns: [shadow, reflection]
  means: ["does she have a shadow?", "does he cast a shadow?"]
solid:
  line: inquiry.ghost.solid
  ghost: true
  nouns: [transparent, translucent, solid, glowing]
  means: ["can I see through her?", "can I see through him?", "is he solid?", "is she transparent?"]
floating:
  line: inquiry.ghost.floating
  ghost: true
  nouns: [floating, hovering]
  means: ["is she floating?", "is he hovering above the ground?"]
speaking:
  line: inquiry.ghost.speaking
  ghost: true
  nouns: [saying, talking, speaking]
  means: ["is she saying anything?", "is he talking?", "can he speak?"]
chill:
  line: inquiry.ghost.chill
  ghost: true
  nouns: [colder]
  means: ["is it colder near her?", "is it colder since he came in?"]
armed:
  line: inquiry.ghost.armed
  ghost: true
  nouns: [armed, weapon]
  means: ["has she got a weapon?", "does he have a weapon?", "is he armed?"]

who:
  line: "{haunting}.reply.who"
  ghost: true
  reply: true
  nouns: [name]
  means: ["who are you?", "what is your name?", "what do they call you?", "where are you from?"]
want:
  line: "{haunting}.reply.want"
  ghost: true
  reply: true
  nouns: [want, need]
  means: ["what do you want?", "what are you waiting for?", "what are you looking for?", "why are you doing that?"]
happened:
  line: "{haunting}.reply.happened"
  ghost: true
  reply: true
  nouns: [happened, die, killed, dead]
  means: ["what happened to you?", "how did you die?", "who did this to you?", "what did you see?"]
job:
  line: "{haunting}.reply.job"
  ghost: true
  reply: true
  nouns: [work, job]
  means: ["do you work here?", "what was your job?", "what are you doing?", "what did you do at the factory?"]
when:
  line: "{haunting}.reply.when"
  ghost: true
  reply: true
  nouns: [year, long]
  means: ["how long have you been down here?", "what year is it?"]
stay:
  line: "{haunting}.reply.stay"
  ghost: true
  reply: true
  nouns: [home, leave]
  means: ["why are you still here?", "why don't you go home?", "can you leave?", "do you know the way out?"]
offer:
  line: "{haunting}.reply.offer"
  ghost: true
  reply: true
  nouns: [help]
  means: ["can I help you?", "would you like a hand with that?", "would you like to sit down?", "can I get you anything?", "do you want my jacket?"]
health:
  line: "{haunting}.reply.health"
  ghost: true
  reply: true
  nouns: [okay, alright, pain]
  means: ["are you all right?", "does it hurt?", "are you hurt?", "you don't look well", "are you cold?"]
danger:
  line: "{haunting}.reply.danger"
  ghost: true
  reply: true
  means: ["are you going to hurt me?", "am I next?", "what do you want with me?", "do you know who I am?"]
yours:
  line: "{haunting}.reply.yours"
  ghost: true
  reply: true
  sense: true
  nouns: [yours]
  means: ["is this yours?", "did you leave this here?", "did you make that?"]
request:
  line: "{haunting}.reply.request"
  ghost: true
  reply: true
  means: ["could you turn around?", "would you come over here?", "please stop doing that", "will you let me by?"]
talk:
  line: "{haunting}.reply.other"
  ghost: true
  reply: true
  fallback: true
  means: ["I say hello", "can you hear me?", "I won't hurt you", "you can talk to me"]

# These ask after a thing's properties.
sharp:
  line: inquiry.is.sharp
  properties: sharp
  nouns: [sharp, cut]
  means: ["is it sharp?", "is the edge sharp?", "is there anything sharp here?", "is there something to cut with?"]
heavy:
  line: inquiry.is.heavy
  properties: heavy bulky fixed
  nouns: [heavy]
  means: ["is it heavy?", "is the box heavy?", "is there anything heavy here?"]
weapon:
  line: inquiry.is.weapon
  properties: heavy sharp
  nouns: [weapon, weapons, defend]
  means: ["would it make a weapon?", "is there anything I could use as a weapon?", "anything to defend myself with?"]
locked:
  line: inquiry.is.locked
  properties: locked stuck
  nouns: [locked, stuck, jammed]
  means: ["is it locked?", "is the door locked?", "is the cupboard locked?", "is it stuck?", "is it jammed?"]
broken:
  line: inquiry.is.broken
  properties: broken dead
  nouns: [broken, damaged, smashed]
  means: ["is it broken?", "is the machine broken?", "is it damaged?", "is the glass smashed?"]
loose:
  line: inquiry.is.loose
  properties: portable bulky
  nouns: [loose, movable, portable]
  means: ["is it loose?", "is the board loose?", "is it movable?", "is there anything loose here?"]
flammable:
  line: inquiry.is.flammable
  properties: burns paper
  nouns: [flammable, burn]
  means: ["is it flammable?", "would it burn?", "is there anything here that would burn?"]
tying:
  line: inquiry.is.tying
  properties: ties
  nouns: [tie]
  means: ["could I tie something with it?", "is there anything to tie it with?"]
