# What the reader knows of the scores and things in most books.

# Scores that are listened for in any book. Any other name works too, once it is on the sheet.
scores: [stamina, skill, luck, health, life, endurance, combat skill, strength, magic, sanity, fear, willpower, hit points,
  gold, gold pieces, gold crowns, silver, coins, money, provisions, meals, rations, arrows, time]
# Damage comes off the first of these that is on the sheet.
health: [stamina, endurance, health, hit points, life]
# Like those, any of these stands for the one that is on the sheet.
money: [gold, gold pieces, gold crowns, coins, money, silver]
# No score or thing goes on the sheet under one of these names.
pronouns: [it, them, that, this, him, her, me, us, you]
# One thing, in spite of the "and".
pairs: [bow and arrow, bow and arrows, flint and steel, flint and tinder, rope and grapple, pen and ink, needle and thread,
  bread and cheese, mortar and pestle, ball and chain, black and white]
# A book's label with only these and a number, such as "see page 9", is not read out as a choice.
numbering: [turn, go, see, back, on, to, at, and, then, now, or, the, page, entry, section, paragraph, number, option, choice, continue]
