# Words that the reader builds its sentences from.

# Scores that are listened for in any book. Any other name works too, once it is on the sheet.
scores: [stamina, skill, luck, health, life, endurance, combat skill, strength, magic, sanity, fear, willpower, hit points,
  gold, gold pieces, gold crowns, silver, coins, money, provisions, meals, rations, arrows, time]
# Damage comes off the first of these that is on the sheet.
health: [stamina, endurance, health, hit points, life]
# Like those, any of these stands for the one that is on the sheet.
money: [gold, gold pieces, gold crowns, coins, money, silver]
# In "lose two stamina and gain five gold", the words that say which way a later score goes.
changes:
  gain: [gain, gained, add, regain, restore, recover, get, got, find, found, plus, up]
  lose: [lose, lost, deduct, subtract, minus, down]
  spend: [spend, spent, pay, paid]

# Parts that several of the templates in sentences/ share.
parts:
  # Without the second dice here, the recogniser is steered from "minus d six" to "minus six".
  DICE_MODIFIER: >-
    ((plus|and add) ({counted_number:plus}|[a|{counted_number:others}] d {counted_number:plus_sides})|
    (minus|and subtract) ({counted_number:minus}|[a|{counted_number:others}] d {counted_number:minus_sides}))
  DICE_SHOWN: >-
    [a|an] ({counted_number:number}|
    {die_face:number} [and|plus] [a] {die_face:second} [[and|plus] [a] {die_face:third}])
  I_WILL: "(I|we|I'll|we'll|I will|let's|let me|I want to|I'd like to|I'd better|I'm (going to|gonna)|(can|could) (I|we|you)) [also|just]"
  GO_ON: "(carry on|go on|go ahead|continue|[I'm|we're] ready)"
  WITH_AMOUNT: "({words:thing} and [the] {number} {score}|[the] {number} {score} and {words:thing})"
  MORE_SCORES: >-
    [and] [my|our|a|an] {score:other} [is|to|of|at] {number:second} [[and] [my|our|a|an] {score:score3} [is|to|of|at] {number:number3}
    [[and] [my|our|a|an] {score:score4} [is|to|of|at] {number:number4} [[and] [my|our|a|an] {score:score5} [is|to|of|at] {number:number5}]]]
  MORE_AMOUNTS: >-
    [and] {number:second} [for] {score:other} [[and] {number:number3} [for] {score:score3}
    [[and] {number:number4} [for] {score:score4} [[and] {number:number5} [for] {score:score5}]]]
  MORE_CHANGES: >-
    [and|but] [then] [I|we] [{change:change2}] ({number:second}|a) [point[s]] [of|from|off|to] [my|our] {score:other} [point[s]]
    [[and|but] [then] [I|we] [{change:change3}] ({number:number3}|a) [point[s]] [of|from|off|to] [my|our] {score:score3} [point[s]]]
  MORE_STEPS: >-
    [and|but] [my] {score:other} [goes] {change:change2} [by] {number:second}
    [[and|but] [my] {score:score3} [goes] {change:change3} [by] {number:number3}]

# In "take the rope, it might be useful", the things end where one of these begins.
after_things: [because, since, so, but, then, in case, just in case, if, before, while, as well, too, with me, with us, along,
  for later, for now, please, thanks, "off the", from the, out of, i, "i'll", "i'm", "i've", we, "we'll", "it's", "they're", "that's", you never]
# So they do at one of these, or at a verb of deeds.yaml or of a choice, after a comma or an "and".
new_clause: [it, they, "don't", "won't", "can't", no need, that could, that might, could, might, may, should, just, why, "let's", go, head, turn, walk, put, use, light, get,
  see, obviously]
# None of these begins a thing's name.
before_a_thing: [also, both, maybe, just, only]
pronouns: [it, them, that, this, him, her, me, us, you]
# One thing, in spite of the "and".
pairs: [bow and arrow, bow and arrows, flint and steel, flint and tinder, rope and grapple, pen and ink, needle and thread,
  bread and cheese, mortar and pestle, ball and chain, black and white]
# "Take a look" puts nothing in the pack.
not_things: [look, peek, breath, break, rest, seat, step, sip, swig, bite, swing, chance, risk, guess, cover, aim, time, moment, minute,
  idea, question, feeling, plan, go, think, choice, option, one, everything, all, both, nothing, something, anything]

# Words that never pick out a choice by themselves. Most are too slight, and the rest are commands.
slight: [a, an, the, and, or, but, if, so, of, on, in, into, at, to, from, with, by, for, as, than, off, over, out, through,
  along, towards, toward, about, i, me, my, you, your, yourself, he, his, him, she, her, it, its, they, them, their, this, that,
  these, those, there, here, is, are, was, were, be, been, do, does, did, have, has, had, can, could, will, would, not, no,
  what, who, where, when, why, how, which, any, some, all, other, just, still, very, now, then, instead, go, get, make, try,
  take, turn, see, back, page, entry, section, paragraph, number, option, choice, one, two, three, four, five, six, seven,
  eight, nine, ten, first, second, third, fourth, last, again, stop, repeat, help, undo, pause, wait, quiet, silence, enough,
  rules, status, quit, exit, save, skip, ready, continue, resume, faster, slower, louder, roll, dice, die, draw, card, sheet,
  bookmark, inventory, notes, luck, skill, stamina]
# In a label, any of these may be said for another, or left out.
optional: [the, a, an, your, my, our, some, this, that, yourself, myself]
# "Take the stairs" is a choice, and not something to carry.
ways: [door, doors, doorway, gate, path, road, route, way, track, trail, stairs, staircase, stairway, steps, passage,
  passageway, corridor, tunnel, bridge, fork, turning, branch, exit, lift, elevator, left, right]
# A choice with one of these is a way too: "go north" is also "take the north road".
bearings: [left, right, north, south, east, west, straight, ahead, middle]

# Templates for each choice. NUMBER and NAME are its entry's, VERB is its label's first word, KEYWORD is a word that no
# other label has, and WAY is one of the ways above.
by_number:
  - "turn to NUMBER"
  - "(turn|go|jump|flip|return|proceed) [back|on] to [page|entry|section|paragraph|number] NUMBER"
  - "[read] (page|entry|section|paragraph) NUMBER"
by_name: ["(turn|go|jump) to [the] NAME"]
by_keyword: ["[the] KEYWORD [one]", "(VERB|go|head|walk|try|choose) [to|for|into|through|towards|with] [the|my] KEYWORD", "KEYWORD (it|him|her|them)"]
by_way: ["[take|use|follow|try|open|go through|go down|go up] [the] KEYWORD [hand] WAY"]
# Other ways of saying some labels that most books have.
usual:
  otherwise: ["if not", "no", "I (don't|do not|didn't|haven't|can't)", "(lose|lost) [the (fight|battle)]", "(fail|failed)",
    "(he|she|it|they) (beat|killed|defeated) (me|us)"]
  win: ["(win|won) [the (fight|battle)]", "(beat|killed|defeated) (it|him|her|them)"]
  lose: ["(lose|lost) [the (fight|battle)]", "(he|she|it|they) (beat|killed|defeated) (me|us)"]
  you are lucky: ["(I'm|I am|I was) lucky"]
  you are unlucky: ["(I'm|I am|I was) (unlucky|not lucky)", "I (wasn't|am not|didn't get) [so|very] lucky"]
# For the first of two choices, when the second is "otherwise".
if_so: ["yes", "I (do|have|did|am|can)"]
# For that "otherwise". VERB and REST are the first label's.
if_not: ["[no] [I] (don't|do not|didn't|won't|can't) VERB REST", "[no] [I] (haven't [got]|have no|have not got|never (got|found)) REST"]
# For an entry with only one way on.
onward: ["next [entry|page|section]", "onward[s]", "proceed", "(move|read|press) on", "keep going", "turn the page", GO_ON,
  "what happens (next|then)", "take (me|us) there"]
onward_means: ["<assent>", what happens next, and then what, on to the next bit, go there, turn to it, lead the way, tell me more,
  on with the story, "no choice then, so onward", do what it says, let's head over there, walk on, in we go]
# For the second of three.
middle: ["[the] middle (one|option|choice)", "the one in the middle"]
