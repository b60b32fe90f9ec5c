# How people talk around what they mean. Words in the lists have no apostrophes.

# Noises before a sentence. Any number may be dropped.
fillers: >-
  (um|umm|uh|er|erm|ah|oh|hmm|hm|well|so|okay|ok|alright|all right|right|yeah|yes|and|then|now|please|just|actually|
  maybe|fine|sorry|excuse me|hey|I think|I guess|I suppose|ooh|ugh|huh|aw|ha|haha|lol|omg|anyway|btw|honestly|obviously|definitely)
# One of these may come before a move.
lead_ins: >-
  (I|we|I'll|we'll|I will|we will|let's|let me|(I|we) (want|wanna|choose|have|need|try) [to]|(I'd|we'd|I would) like [to]|
  (I'm|we're|I am) (going to|gonna)|(I|we|I'll|let's) (pick|choose|say|go with|go for)|(can|could|would|will) you|
  (can|could) we)
# What may follow a sentence.
closers: (please|thanks|thank you|then|now|I think|I guess|I suppose|again|for me|okay|ok|lol|lmao|haha|tbh|btw|obviously|definitely|of course|buddy|mate|dude)
# "No, I said…" takes the last move back.
corrections: >-
  ([no|nope|sorry|wait|oops] [no|wait] (I (said|meant)|(he|she|they|we) meant)|(no|sorry|actually) (it was|it's|make that|change (that|it) to)|
  (no|nope|sorry|wait) (we said|(I|we) (chose|picked))|no I mean|correction)
# "Seventeen, no, nineteen."
second_thoughts: ((no|sorry|wait|actually|I mean|make that) [no|sorry|wait|I mean|make that])
# Words that do little to show that a set phrase was meant for the companion.
slight: [a, an, the, it, its, that, this, to, of, on, in, at, up, me, my, her, his, him, is, one, please, i, we]
# Words that say next to nothing of what is meant. Those of `common` say a little.
idle: [a, an, the, it, its, that, thats, this, these, those, to, of, on, in, at, for, with, and, or, but, so, i, im, ill, id, ive,
  me, my, we, were, weve, well, us, our, you, your, he, she, her, his, him, they, them, their, is, are, am, was, be, do, does, will,
  would, can, could, shall, should, have, has, let, lets, just, please, thanks, um, umm, uh, er, erm, ah, oh, ooh, ugh, hmm, okay, ok,
  alright, then, now, actually, really, maybe, think, guess, suppose, reckon, gonna, going, want, wants, like, bit, one, s,
  btw, lol, lmao, haha, omg, tbh, honestly, obviously, definitely]
# Words that do not tell one topic from another, and words that point back at the last.
common: [a, an, the, and, or, but, if, so, of, on, in, into, at, to, from, with, by, for, up, down, out, off, over, as,
  than, i, im, ill, me, my, you, your, he, his, him, she, her, it, its, they, them, this, that, these, those, there, here,
  is, are, was, were, be, been, do, does, did, have, has, had, can, could, will, would, not, no, what, whats, who, where,
  when, why, how, which, any, anything, something, someone, somebody, some, all, one, other, just, still, very, like, let,
  look, see, take, get, go, come, put, make, want, give, try, say, thing, kind, back, room, through, about]
pointers: [it, that, this, these, those, them, they, thing]

# The same sound. Each stands for the others, typed or heard.
homophones:
  - [two, to, too]
  - [four, for, fore]
  - [eight, ate]
  - [one, won]
  - [no, know]
  - [hearts, harts]
  - [heart, hart]
  - [pause, paws]
  - [pray, prey]
  - [right, write]
  - [wait, weight]
  - [way, weigh]
  - [break, brake]
  - [real, reel]
  - [stairs, stares]
  - [here, hear]
  - [there, their, theyre]
  - [night, knight]
  - [eyes, ayes]
  - [okay, ok]
  - [ounce, oz]
  - [mc, emcee]
  - [louder, lauder]
  - [veil, vale]
# Nearly the same sound. The first is taken for the second only when nothing fits it as it stands.
misheard:
  drawer: draw
  drawers: draw
  arts: hearts
  spaces: spades
  off: of
  hyde: hide
  undue: undo
# What Whisper writes for a cough or a creak. Never taken as a player's own words.
phantoms: [you, oh, and, the, so, thank you, thanks for watching, thank you for watching, bye, bye bye, the end, huh, mm, ha, ha ha]

# Everyday words for the themes.
themes:
  gore: [blood, gory, gory bits]
  vermin: [rats, insects, bugs, spiders, moths, mice, maggots]
  fire: [burning, burns]
  suffocation: [choking, strangling, suffocating]
  confinement: [tight spaces, small spaces, claustrophobic, being trapped, claustrophobia]
  illness: [sickness, disease, cancer]
  suicide: [self harm]
  heights: [falling]
  harm to children: [children getting hurt, kids getting hurt, harm to kids, child harm, hurting children, hurting kids]

# A choice that was just talked about, and the one that was not.
that_one: >-
  ([let's|we'll|I'll|I|we] [go|take|try|do|play|have|go with|go for|go through|go in|pick|want] (that (one|way|game)|this (one|way))|
  (let's|we'll|I'll) (take|try|do|play|have|go with|go for|go through|go in|go) (that|it|there))
the_other: ([no] [I meant|we meant|let's|we'll|I'll|I|we] [go|take|try|do|have|go with|go for|go through|pick|want|wanted] the other [one|way|door|option|route] [instead])

# A place in a list. NTH is "second" and NUMBER is "two".
places: ["[the] NTH [one|option|choice]", "(number|option|choice) NUMBER"]
last_place: "(the last [one|option|choice]|last (one|option|choice))"

# For any rulebook's templates, as <its>.
rules:
  more_themes: >-
    [and|or] [the|any] {theme:second} [[and|or] [the|any] {theme:third} [[and|or] [the|any] {theme:fourth}
    [[and|or] [the|any] {theme:fifth} [[and|or] [the|any] {theme:sixth}]]]]
  its: (its|her|his|their|the|the ghost's)
  it: (it|her|him|them|the ghost)
  subject: (it|she|he|they|the ghost)
  what_is: (what's|what is)
  drew: ((I|we) (got|drew|have|pulled|turned up)|I've (got|drawn)|it's|it is|that's|got|drew|there's)
  throw_away: >-
    ((throw|toss) (it|them|my hand|the hand|my cards) (away|out)|throw away [(my|the) (hand|cards)]|
    (discard|dump|ditch) [it|them|(my|the) (hand|cards)])

# For any rulebook's `means`, as "<assent>".
meanings:
  <assent>: ["yes", "yep, go for it", okay, sure, ready, I'm ready, we're all set, ready when you are, as ready as I'll ever be, go ahead, go on then,
    let's do this, let's go, do it, here goes nothing, bring it on, let's get it over with, let's see what happens, carry on, keep going, on we go,
    let's find out, wish me luck, fingers crossed, fire away, why not, sounds good, what's next]
  <refusal>: ["no", "no thanks", nope, not now, not really, I don't think so, I'd rather not, let's not, don't bother, no need, better not, no way,
    not this time, leave it, we're fine without]
  <you_choose>: [you choose, you pick one for me, surprise me, I don't mind which, I can't think of anything, make something up for me, anything will do,
    whichever you like, I've got nothing, I'm no good at this, it's up to you, pick one at random, I can't decide]
  <you_run_it>: [you do, you do that, you please, can you, could you do it, "could you do it? we're new", neither of us knows it, none of us knows how,
    "I don't know the rules, so you", "you do, we're all playing", you can run it, you're in charge, would you mind, over to you, I'd like you to,
    "you, we've never played before", we'd rather you did, you do the honours, "that would be you"]
  <we_run_it>: [someone wants to run it, someone will do it, someone is going to lead, someone has played before and will run it, "I'll do it, I know the game",
    let someone do it, someone wants to be in charge]
  <pass>: [pass, skip this one, I'd rather not say, I don't want to answer that, next question, leave it blank, I have no answer to that,
    can we move on, that's too personal]
