# What can be said at the menu. The id is the intent, less anything after a slash.
carry-on:
  label: resume
  say: ["(resume|continue) [(the|my|our) [last|saved] game]", "carry on"]
  means: [pick up where we left off, load my saved game, go back to the game we were playing, let's finish the one from last time]
carry-on/named:
  label: "resume {game}"
  say: ["(resume|continue|carry on with) [the|my|our] [game of] {game} [game]"]
  means: ["pick up our {game} game where we left off", "load the saved {game}", "go back to the {game} game that we were playing"]
how:
  label: how does it work
  say: ["how does this work", "learn [how it works]", "tell me more", "what is this"]
  means: [explain what you are, tell me about the games, what's the difference between the games, what are they about, I've never used this before,
    what games have you got, what can we play]
once-more:
  label: the same game again
  aside: ["[play] (that|it|that one|the same one|the same game) again", "(play|go) again", "another (go|game|round)", "same again"]
  means: [can we play that again, let's have another go at that, one more game of that, I want to try that again, rematch]
about:
  label: "what is GAME about"
  aside: ["(tell (me|us) [more] about|what's|what is|describe) GAME"]
  means: ["what kind of game is GAME", "how do you play GAME", "how many players is GAME for", "what happens in GAME", "is GAME any good"]
explain:
  label: what is the difference
  aside: ["what's the difference"]
  means: [what do those mean, what's the difference between those, which should we pick, what does it mean to run the game, explain the choices,
    which is best for beginners, what's an MC, what's a Medium, what does the Medium do, what does the MC have to do, what if you play a spirit,
    what does that involve, what do you mean by that, is it hard to run, what would we have to do, does it matter which,
    "what's the difference? we're new to this", "we have never played, what does that mean?"]
how-many:
  label: how many can play
  means: [how many players do we need, what's the most people that can play, what's the minimum, can I play this alone, does it work with two,
    why does it need more players, can you fill in for the missing players, why does it need four, we're only three is that okay, can you be the other players,
    can we each play two characters, will this work with one person, we haven't got enough people, is five too many]
same:
  label: "yes"
  say: ["yeah", "yep", "sure", "[yes] [the] same [again|as last time]"]
  means: ["<assent>", just like last time, same people as before, nothing has changed]
change:
  label: "no"
  say: ["nope", "change [it]", "something (else|different)"]
  means: ["<refusal>", there are more of us this time, different players tonight, not quite the same, same but with other cards,
    "no, that's not me", set it up again]
alone:
  label: just me
  say: ["[only] me", "[I'm] alone", "[by] myself", "[I'm] on my own", "[it's] (just|only) me [here|tonight|today]"]
  aside: ["solo"]
  means: [I'm playing by myself, there's only one of me, nobody else is here, one player, all on my lonesome]
players:
  label: "{words}"
  say: ["(we are|we're|it's|I'm|I am|my name is|our names are) {words}",
    "(I'm|I am) {words} and this is {words:others} [and that is {words:more}]"]
players/again:
  label: "the players are {words}"
  aside: ["((the|our) names are|my name is) {words}"]
add:
  label: "add {words}"
  aside: ["{words} (is|are) playing too"]
rename-player:
  label: "it's {name} not {player}"
  aside: ["{player} should be {name}"]
drop:
  label: "{player} is not playing"
  aside: ["{player} isn't playing", "(drop|remove) {player}"]
  means: ["{player} has left", "{player} doesn't want to play after all", "{player} is only going to watch"]
real:
  label: real cards
  say: ["real [ones|dice]", "((I|we) have|I've got|we've got) (cards|a deck|dice)", "[use|with] (my|our) [own] (cards|deck|dice)", "(I'll|we'll) deal"]
  means: [we have our own deck of cards, I've got a pack right here, we'll deal them ourselves, I'll use a physical deck, proper cards please,
    I brought cards, I'd rather hold the cards myself, I'll do my own dealing, we'll use ours, we've got some]
virtual:
  label: you deal
  say: ["(deal|roll) [for (me|us)]", "you [can|should] (deal|roll)", "virtual [cards|dice]", "((I|we) ((don't have|haven't got) [any|a]|have no)|no) (cards|dice|deck)", "(can|could) you (deal|roll)"]
  aside: ["you do it"]
  means: [deal the cards for us, we haven't got any cards, I don't have a deck, I can't find my cards, you handle the cards, let the computer do it,
    you'd better do it, you be the dealer, digital is fine, whatever's easiest, we haven't the right sort]
real/dice:
  label: real dice
  say: ["real [ones|cards]", "((I|we) have|I've got|we've got) (cards|a deck|dice|a die)", "[use|with] (my|our) [own] (cards|deck|dice|die)",
    "(I'll|we'll|we will|we) roll"]
  means: [we've got our own dice, we'll roll them ourselves, I have a die right here, we like rolling, proper dice please, I brought dice, we'll use ours, we've got some]
virtual/dice:
  label: you roll
  say: ["(deal|roll) [for (me|us)]", "you [can|should] (deal|roll)", "virtual [cards|dice]", "((I|we) ((don't have|haven't got) [any|a]|have no)|no) (cards|dice|deck)", "(can|could) you (deal|roll)"]
  aside: ["you do it"]
  means: [roll the dice for us, we haven't got any dice, we can't find a die, you do the rolling, let the computer do it, you'd better do it,
    digital is fine, whatever's easiest, we haven't the right sort]
agree:
  label: "yes"
  say: ["yeah", "yep", "sure", "[yes] I (do|will|am)", "okay"]
  means: ["<assent>"]
decline:
  label: "no"
  say: ["nope", "nah", "[no] I (don't|won't|do not)", "no thanks", "not me", "[no] (somebody|someone) else"]
  means: ["<refusal>"]
voice:
  label: you talk
  say: ["you [do the talking|speak]", "silent terminal", "[keep] the terminal silent"]
reader:
  label: my screen reader
  say: ["[the|use my] screen reader [mode]", "[print] plain lines"]
books:
  label: my books
  say: ["(list|read|open) (my|the|a) (book|books|gamebooks)", "a (book|gamebook)", "books"]
