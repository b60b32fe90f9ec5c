# Words that the reader builds its sentences from.

# Scores that are listened for in any book. Any other name works too, once it is on the sheet.
scores: [stamina, skill, luck, health, life, endurance, combat skill, strength, magic, sanity, fear, willpower, hit points,
  gold, gold pieces, gold crowns, silver, coins, money, provisions, meals, rations, arrows, time]
# Damage comes off the first of these that is on the sheet.
health: [stamina, endurance, health, hit points, life]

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
  otherwise: ["if not", "no", "I (don't|do not|didn't|haven't|can't)", "(lose|lost) [the (fight|battle)]", "(fail|failed)"]
  win: ["(win|won) [the (fight|battle)]", "(beat|killed|defeated) (it|him|her|them)"]
  lose: ["(lose|lost) [the (fight|battle)]"]
  you are lucky: ["(I'm|I am|I was) lucky"]
  you are unlucky: ["(I'm|I am|I was) (unlucky|not lucky)"]
# For the first of two choices, when the second is "otherwise".
if_so: ["yes", "I (do|have|did|am|can)"]
# For an entry with only one way on.
onward: ["next [entry|page|section]", "onward[s]", "proceed", "(move|read|press) on", "keep going", "turn the page"]
