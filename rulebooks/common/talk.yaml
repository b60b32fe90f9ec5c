# How people talk around what they mean. Words in the lists have no apostrophes.

# Noises before a sentence. Any number may be dropped.
fillers: >-
  (um|umm|uh|er|erm|ah|oh|hmm|hm|well|so|okay|ok|alright|all right|right|yeah|yes|and|then|now|please|just|actually|
  maybe|fine|sorry|excuse me|hey|I think|I guess|I suppose)
# One of these may come before a move.
lead_ins: >-
  (I|we|I'll|we'll|I will|we will|let's|let me|(I|we) (want|wanna|choose|have|need|try) [to]|(I'd|we'd|I would) like [to]|
  (I'm|we're|I am) (going to|gonna)|(I|we|I'll|let's) (pick|choose|say|go with|go for)|(can|could|would|will) you|
  (can|could) we)
closers: (please|thanks|thank you|then|now|I think|I guess|again|for me|okay|ok)
# "No, I said…" takes the last move back.
corrections: ([no|nope|sorry|wait|oops] [no|wait] (I (said|meant)|(he|she|they|we) meant)|(no|sorry) (it was|it's|make that)|correction)
# "Seventeen, no, nineteen."
second_thoughts: ((no|sorry|wait|actually|I mean|make that) [no|sorry|wait|I mean|make that])
negations: [not, dont, never, wont, cant, cannot, wouldnt, shouldnt, no, without, didnt, nothing, neither, rather, refuse,
  stop]
# Words too slight to make a sentence distinctive.
slight: [a, an, the, it, its, that, this, to, of, on, in, at, up, me, my, her, his, him, is, one, please, i, we]
# Words that do not tell one topic from another, and words that point back at the last.
common: [a, an, the, and, or, but, if, so, of, on, in, into, at, to, from, with, by, for, up, down, out, off, over, as,
  than, i, im, ill, me, my, you, your, he, his, him, she, her, it, its, they, them, this, that, these, those, there, here,
  is, are, was, were, be, been, do, does, did, have, has, had, can, could, will, would, not, no, what, whats, who, where,
  when, why, how, which, any, anything, something, someone, somebody, some, all, one, other, just, still, very, like, let,
  look, see, take, get, go, come, put, make, want, give, try, say, thing, kind, back, room, through, about]
question_words: [what, whats, where, wheres, who, whos, whose, which, why, when, how, hows, is, are, was, were, does,
  did, can, could, has, am, any, anything, isnt, arent, doesnt]
# With one of these, words that name a thing in the scene are about that thing.
inspecting: [look, examine, inspect, check, search, read, touch, feel, smell, sniff, open, poke, pick, turning, twist, squeeze,
  tap, prod, taste, lift, watch]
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
  gore: [blood, gory bits]
  vermin: [rats, insects, bugs, spiders]
  fire: [burning, burns]
  suffocation: [choking]
  confinement: [tight spaces, being trapped, claustrophobia]
  illness: [sickness, disease]
  suicide: [self harm]

# A place in a list. NTH is "second" and NUMBER is "two".
places: ["[the] NTH [one|option|choice]", "(number|option|choice) NUMBER"]
last_place: "(the last [one|option|choice]|last (one|option|choice))"

# For any rulebook's templates, as <its>.
rules:
  its: (its|her|his|their|the|the ghost's)
  it: (it|her|him|them|the ghost)
  subject: (it|she|he|they|the ghost)
  what_is: (what's|what is)
  drew: ((I|we) (got|drew|have|pulled|turned up)|I've (got|drawn)|it's|it is|that's|got|drew|there's)
  throw_away: >-
    ((throw|toss) (it|them|my hand|the hand|my cards) (away|out)|throw away [(my|the) (hand|cards)]|
    (discard|dump|ditch) [it|them|(my|the) (hand|cards)])
