# What can be said at the menu. The id is the intent, less anything after a slash.
carry-on:
  label: resume
  say: ["(resume|continue) [(the|my|our) [last|saved] game]", "carry on"]
  means: [pick up where we left off, load my saved game, go back to the game we were playing, let's finish the one from last time]
carry-on/named:
  label: "resume {game}"
  say: ["(resume|continue|carry on with) [the|my|our] [game of] {game} [game]"]
  means: ["pick up our {game} game where we left off", "load the saved {game}", "go back to the {game} game that we were playing"]
carry-on/it:
  label: resume it
  say: ["(resume|continue|open|load|play|finish) [it|that [one|game]|this one]", "carry on [with it]"]
  means: [pick up where we left off, let's go on with that one, we'll finish that game, yes the saved one, take us back into it]
carry-on/which:
  label: "resume number {number}"
  say: ["(resume|continue|carry on with|load|reopen) WHICH", "(open|play) number {number}", "(play in|go to|move into) {house}"]
afresh:
  label: a new game
  say: ["[no] [start] [a] (new|fresh) [game|one]", "[no] start (again|over|afresh|fresh)", "from the (start|beginning)"]
  means: [leave that one and begin another, we want to start from scratch, a clean slate please, "not the old one, a new one"]
saved-games:
  label: my saved games
  say: ["(what|which) [saved] [{game}] (games|saves) (do (I|we) have|have (I|we) (got|saved)) [saved] [with {person}]",
    "[list|read|show] [me|us] [my|our|the] (saved games|saves)", "[list|read|show] (my|our|{person}) [{game}] games", "(what's|what is) saved"]
  means: [what have we got saved, tell me which games are unfinished, go through my old games, which games have we played so far,
    is there anything saved, what have I got on the go, read out the list of saves, remind me what we have started]
houses:
  label: my houses
  say: ["(what|which) houses (do (I|we) have|have (I|we) got|are there)", "[list|read|show] [me] [my|our|the] houses"]
  means: [tell me the names of my houses, which haunted houses have I made, how many houses are saved, go through the houses]
more:
  label: more
  say: ["[the] (next|rest|others|older ones)", "(read|hear) (more|the rest|the others)", "next (ones|three|page)", "what else", "go on", "keep going"]
  means: [read me the next few, are there any others, it's none of those, what comes after those, carry on down the list, there was an older one]
pick:
  label: "number {number}"
  say: ["[(tell me [more]|more) about|describe|what about|what's] WHICH"]
  means: ["give me the details of number {number}", "who was playing in the {place} one", "I mean the one with {person}", "the one we played on {day}"]
pick/book:
  label: "more about {game}"
  say: ["(tell me [more]|more) about WHICH"]
export:
  label: export it
  say: ["export [it|that [one|game]|this [one|game]]", "(export|print|write out) WHICH"]
  means: [make a document of it, write that story to a file, I want a copy that I can print, "save {game} as a file", "give me a copy of {house} to keep",
    "put number {number} in a file", I'd like to send the story to a friend, back that one up]
delete:
  label: delete it
  say: ["(delete|erase) [it|that [one|game]|this [one|game]]", "(delete|erase|remove|get rid of|throw away) WHICH"]
  means: [throw that save away, I don't want to keep that one, wipe it, "get rid of our {game} save", "knock down {house}", "bin number {number}",
    "clear out the game with {person}", take it off the list for good]
undelete:
  label: bring it back
  say: ["undelete [it|that|{game}|{house}]", "(bring|put|get) (it|that|[the] {game} [game]|{house}|the {kind}) back",
    "(bring back|recover) (it|that|[the] {game} [game]|{house}|the {kind})", "restore ([the] {game} [game]|{house}|the {kind})", "undo the (delete|deletion)",
    "(bring back|restore|recover) (the deleted (game|save|one)|(what|the (game|save|one) [that]) (I|we) deleted)"]
  means: [I deleted the wrong one, I didn't mean to delete that, can I have the deleted game back, take it out of the bin, "we still wanted {game}, get it back"]
play-again:
  label: play again, same people
  say: ["[[play] again|another game|new game|same game|[play] {game} [again]] [with] [the] same (people|players|group)"]
  means: [start another with the same lot, one more with everybody who just played, "keep the names, and start a fresh game", "the same group wants to try {game}"]
agree/delete:
  label: "yes"
  say: ["yeah", "yep", "yes (delete|erase) it", "[yes] (do it|go ahead|I'm sure)"]
  means: ["<assent>", "yes, get rid of it"]
decline/keep:
  label: "no"
  say: ["nope", "[no] (keep|leave) it", "[no] don't [delete it]", "cancel", "never mind"]
  means: ["<refusal>", "no, that's the wrong one", I want to keep it after all]
decline/list:
  label: never mind
  say: ["no", "cancel", "none [of them]", "nothing", "leave (it|them)", "that's all"]
  means: [I was only checking, leave them all as they are, I've heard enough of the list]
# The ways of naming one saved game, house or book. They stand for WHICH, above.
which:
  label: which
  say: ["[game|save] number {number}", "[a|the|my|our] {kind} [called] [{house}|{game}]", "[a|my|our] (game|save|saved game)",
    "[the|my|our] {place} [{game}] [one|game|save|{kind}]", "[the] [(game|save|one) (at|in)] {house} [game|{kind}]",
    "[the|my|our] [game of] {game} [one|game|save|{kind}] [with {person}] [(from|on|of) {day}]",
    "[the|my|our] (one|game|save) (with {person} [(from|on|of) {day}]|(from|on|of) {day})", "({person}|{day}) ({game} [game|save]|one|game|save)"]
# Other words for a slot's value, as also/SLOT/VALUE.
also/day/today: {label: today, say: [tonight, "tonight's", this evening, this afternoon, this morning]}
also/day/yesterday: {label: yesterday, say: [last night, "last night's"]}
also/place/latest: {label: latest, say: [newest, most recent]}
also/place/oldest: {label: oldest, say: [earliest]}
also/kind/book: {label: book, say: [gamebook]}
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
