# The ways of saying each move. The id is the intent, less anything after a slash.

card:
  label: "{card}"
  say: ["[<drew>] [the|a|an] {card}"]
  means: ["I drew the {card}", "someone got the {card}", "my card is the {card}", "the next one is the {card}",
    "I draw, and it's the {card}", "oh no, the {card}", "we turned over the {card}", "I keep my hand, and get the {card}",
    "it's only the {card}", "here we go, {card}", "{card}, so sixteen", "the {card}, which makes twelve"]
card/half:
  label: "a {rank}"
  say: ["[<drew>] (a|an|the|another) {rank}", "[<drew>] {picture:rank}", "[<drew>] [a|another] {suit}"]
  # Tables say bare numbers to each other all evening.
  aside: ["[<drew>] {rank}",
    "[a|another] {suit} the {rank}"]
  means: ["someone drew a {rank}", "I turned over a {rank}", "my card is a {rank}", "we pulled a {rank} this time"]
card/several:
  label: "{card} and {card:second}"
  say:
    - "[<drew>] [the] {card} [and] [the] {card:second} [[and] [the] {card:third} [[and] [the] {card:fourth}]]"
    - "[a] {suit:card} [and] [a] {suit:second} [[and] [a] {suit:third} [[and] [a] {suit:fourth}]]"
  aside: ["[<drew>] ([the] {card}|a {suit:card}) [and] ([the] {card:second}|(a|another) {suit:second}) [[and] ([the] {card:third}|(a|another) {suit:third}) [[and] ([the] {card:fourth}|(a|another) {suit:fourth})]]"]
  means: ["they are the {card} and the {card}", "I've got a {card}, a {card} and a {card}",
    "the MC has the {card}, the {card}, the {card} and the {card}",
    "{card}, {card}, {card}, and last the {card}", "{card} and {card}"]
draw:
  label: draw
  say: ["(draw|deal [me]|flip|pull|take|turn) (a|another|the next|my) card", "draw (one|for me)", "deal [me]", "hit me", "keep (it|them|my hand) [and draw]", "don't <throw_away>"]
  aside: ["[a|another|one more|next] card", "twist", "flip it", "hit"]
  means: [draw a card, give me a card, deal the next one, turn over the top card, I will take my chances,
    let's see the card, "fine, I'll draw", "card, please", "go on, deal", show me what I get, flip it over,
    "deep breath, and draw", "come on, give me a good one", deal me in, I'll have a card, you draw one for me, I'm drawing,
    could you draw for me,
    let's see it, I'll have one, "if it's free, I'll take it", "come on, something good this time",
    I'm going to risk it]
# Added to the only way on: a draw with no hand, or a list of one.
go-ahead:
  label: go ahead
  aside: ["[yes] [I'm|we're] ready",
    "(yes|yeah|yep|sure|okay)",
    "go (on|ahead|for it)"]
  means: ["<assent>", "not really, but go ahead anyway", "yes, that one", that will do]
# Added to `draw` when there is a hand.
draw/holding:
  label: draw
  aside: ["another [one]", "one more", "keep [going]", "(hold|hang) on to (it|them|these|those)", "go (on|ahead|for it)",
    "(keep|hold on to|hang on to) (the|my|our) {6..20:held} [and (draw [again]|go again|(draw|take) (another|a card|one more))]"]
  means: [one more, I'll risk another one, "keep it, and one more card", I keep my hand and draw, add another to it,
    I'll chance it, I'm feeling lucky, hit me again, give me another, I'll hang on to these and take a card, push my luck,
    "that's low, so I draw", I'll gamble on it, draw on top of what I have, let's go for it, I'm keeping them,
    "I can't bust, so draw", we keep what we have and take one, "no guts, no glory", all or nothing]
draw/afresh:
  label: discard and draw
  say: ["<throw_away> [and] [then] (draw|deal [me]) [a card|again|fresh]", "draw (fresh|afresh|from scratch)"]
  aside: ["(toss|chuck|dump|ditch) [it|them] [and] [then] draw [again]"]
  means: [throw it away and give me a new card, "ditch those, and deal me a fresh one", dump the hand and hit me]
card/afresh:
  label: "discard, and {card}"
  say: ["<throw_away> [and] [then] [<drew>|[I] draw] [the|a|an] {card}"]
  aside: ["[a] (new|fresh) hand [and] [<drew>] [the|a|an] {card}"]
  means: ["I throw my hand away, and the new card is the {card}", "we start fresh with the {card}",
    "we got rid of those and drew the {card}", "new hand, {card}"]
card/afresh-half:
  label: "discard, and a {rank}"
  aside: ["[a] (new|fresh) hand [and] [<drew>] (a|an) {rank}"]
# The MC's first four cards, told by their suits. The id says how many there are of each.
card/211: {label: "two {suit:card} [and] (a|one) {suit:second} [and] (a|one) {suit:third}"}
card/121: {label: "(a|one) {suit:card} [and] two {suit:second} [and] (a|one) {suit:third}"}
card/112: {label: "(a|one) {suit:card} [and] (a|one) {suit:second} [and] two {suit:third}"}
card/22: {label: "two {suit:card} and two {suit:second}"}
card/31: {label: "three {suit:card} and (a|one) {suit:second}"}
card/13: {label: "(a|one) {suit:card} and three {suit:second}"}
card/each: {label: one of each suit, aside: ["[<drew>] (one of each|all four suits|four different suits|[they're] all different [suits])"]}
discard:
  label: throw the hand away
  say: ["<throw_away>", "fold"]
  aside: ["(throw|toss|chuck|bin|dump|ditch|get rid of) [it|them|(my|our|the) (hand|cards)] [away]",
    "[a] (new|fresh) hand",
    "start (fresh|afresh)",
    "(get rid of|ditch|toss|throw away) (the|my|our) {6..20:held}"]
  means: [get rid of my cards, start again with an empty hand, toss them all, dump this hand, scrap these,
    I do not want this hand, chuck it and start a new hand, "too risky, throw it away", "that's too high, so I discard",
    "I'd only bust, so get rid of it", we'll discard our hand, bin it, I'm ditching this lot,
    play it safe and throw it away, better throw these away, "no, throw the hand away", I fold this one,
    give me a fresh hand instead, wipe the slate clean, away with it, back to zero, I'm chucking it, "no, I don't like these cards", I'll ditch my queen and start again, "yes, throw it away and start over",
    let's start fresh, "we're not risking it, new hand", I'll take my chances with an empty hand,
    we're dumping it, I'm throwing them out, we'll lose these, it's going in the bin,
    "I get rid of the {rank} and start again", "we drop the {rank}, and begin from nothing"]

name:
  label: "my name is {words:name}"
  say: ["(my name's|the name is|call me) {words:name}", "[I'm|I am|it's|this is] {name}"]
  aside: ["(our|her|his|their) name is {words:name}",
    "call (us|her|him|them) {words:name}"]
# The player's own name, or else one of the companion's.
name/any:
  label: use my name
  aside: ["[use] [the] same [name] [as (mine|me|before)]", "[use] my (own|real) name", "you (choose|pick) [one]"]
  means: ["<you_choose>", same as before, the same one that I gave you, give me a name]
naming:
  label: whose name do you want
  aside: ["[do you (want|mean)] [my|a|our] (real|own|actual) (name|names|one) or [a|an|my|the] (made up|fake|invented|character|character's|explorer's) [one|name]"]
# The deck has just been asked for, so this is no name either.
ready:
  label: the deck is ready
  aside: ["[it's|it is|they're|the deck is|the cards are|I'm|we're|I've|we've] [all] (shuffled|done|ready|set)", "[I|we|I've|we've] dealt (it|one|that)", "(got it|done that|sounds good|that's fine|no problem)"]
  means: [we have shuffled the deck, the cards are face down on the table, that's done, we're fine with all of those themes,
    nothing to rule out]
# Not taken for a name.
name/none:
  label: (hello|hi|yes|yeah|no|okay|pass|um|uh|hmm|start|begin)
answer:
  label: "{words}"
pass:
  label: pass
  say:
    - "(pass on|skip) (it|that|this|the) [one|question]"
    - "([I'd|I would] (rather|prefer) not [to]|I don't want to) [say|answer|talk about|go into] [it|that|this] [one]"
    - "(no comment|I don't know|no idea|next question|none of your business|that's (private|personal))"
  aside: ["[I'd|we'd] (rather|prefer to) (skip|pass [on]|not answer|not say) [it|that|this] [one|question]", "(skip|next|no thanks|dunno|not telling)"]
  means: ["<pass>", we'd rather skip that one, I'll pass on this one, I can't think of anything, nothing comes to mind,
    I'd prefer to keep that to myself, "that's a bit heavy, let's move on", not answering that, "no idea, skip it",
    I don't really want to get into that]

choose/own:
  label: "my own answer is {words}"
  say: ["(something else|own answer|the worst [thing|part] is|what matters [most] is) {words}"]
choose/bare:
  label: "{words}"
  say: ["how {words} <subject> is"]
# To say the words is to choose to speak.
choose/speech:
  label: "(I|we) say {words:said}"
  aside: ["(I|we) (whisper|tell <it>|ask <it>|say to <it>) {words:said}"]
  means: ["we say, hello there", "I say, good morning, sir", "I whisper, it's all right", "I tell it, don't be afraid"]
# Added to the less and the more risky of the ways on offer.
choose/safer:
  label: the safer one
  aside: ["[take|go with] the (safe|safer|safest) (one|option|way)",
    "play [it] safe"]
choose/bolder:
  label: the riskier one
  aside: ["[take|go with] the (risky|riskier|riskiest) (one|option|way)"]
# Added to a remedy that has been tried, and may be tried once more.
choose/again:
  label: try it again
  means: [we try the same thing again, I carry on where I left off, I finish what I started, I do the rest of it]
# OPTION stands for each option of a dread.
choose/dread:
  label: OPTION
  say: ["[I hope] [<subject>|I] (doesn't|does not|won't|don't|do not|not) OPTION", "[that] <subject> [will] OPTION", "anything but OPTION", "I (don't|do not) want [<it>] to OPTION"]
  means: [I hope not to OPTION, "the worst would be OPTION", "OPTION, that is what I dread most"]
# OPTION stands for each way out of a room.
choose/ways:
  label: OPTION
  aside: ["(go|head|try|use) [for|to|through|down|up|along|into] OPTION", "done [we'll|I'll|let's] [take] OPTION"]
  means: [I take OPTION, let's try OPTION, we head for OPTION, I go carefully through OPTION, "OPTION sounds safer", "I'll risk OPTION",
    "OPTION it is", I leave by OPTION]

# OPTION stands for a word that only one way's description has.
choose/described:
  label: the OPTION one
  aside: ["[take] the OPTION (one|way)",
    "[take] the (one|way) with [a|an|the] OPTION [OPTION]"]

# While the ghost waits for an answer.
reply:
  label: answer the ghost
  aside: ["answer <it>", "(yes|no|nobody|nothing|no one|not me|never|maybe)", "nod [my head]", "shake my head", "[I] (lie and|play along and) say (yes|no)",
    "(yes|yeah|no) (sir|ma'am|(it's|that's) me|I (am|did|do|have)|I (didn't|don't|haven't)|it (is|isn't))"]

# Whatever is asked, done or said in the scene. aspects.yaml has its sorts.
ask/scene:
  label: "{words}"
  say: ["look at {words}", "what (have I got|do I have) (on|with) me"]
  aside:
    - "(what|what's|where|where's|who|who's|whose|which|why|when|how|is|are|was|does|do|did|can|has|have|am|any) {words}"
    - "[I] (look|examine|search|read|touch|smell|listen|open|ask|say|pick up|take|poke|push|pull|knock) {words}"
    - "[I] (listen|sniff|look)"
    - "(hello|has the ghost noticed me|who is the ghost|where can I hide|who are you|am I hurt)"
    - "what do I (see|hear|smell)"
not-chosen:
  label: did that count as my choice
  means: [have I already chosen, was that my move, does looking use up my turn]
not-yet:
  label: can I just move on
  means: [can we skip the card and leave, can't I simply keep walking]
# While a personal question is open, "when I was ten" is an answer.
ask/plain:
  label: "{words}"
  say: ["look at {words}"]
  aside: ["(what's|what (is|are|do|does)|who's|who is|whose|where's|where is|why (is|does)|is there|are there|can I) {words}",
    "what do I (see|hear|smell)"]

hand:
  label: what's my hand
  say: ["<what_is> [in] (my|the|our) hand", "<what_is> (my|the) (total|sum)", "what cards (do I have|have I got|am I holding)", "read [me] my (hand|cards)"]
  aside: ["[my] (hand|cards|total)",
    "what (do I have|have I got|am I holding|am I on|am I at)"]
  means: [which cards are in my hand, what is my total now, how many points do I have,
    remind me of my cards, what does my hand add up to, is my hand empty now, am I back to nothing, what number am I on,
    what was the last card I drew, what's my score,
    do I start again from nothing now,
    "why is my total {number}", "how did I get to {number}", am I starting from zero]
emptied:
  label: where did my cards go
  aside: ["(what happened to|where's|where is|what about) (my|our|the) ({rank}|{card}|hand|cards|other (card|cards))", "where did (my|our|the) ({rank}|{card}|hand|cards) go"]
  means: [why did you take my cards away, "didn't I have a {rank} as well", shouldn't my total be higher, why is my hand empty]
throwing-away:
  label: what if I throw it away
  means: ["if I toss it, can I still get a best", "so throwing it away means no best, right",
    "if we discard, we can't win this draw, can we", "can a fresh hand still reach thirteen"]
pile:
  label: how many cards should be in the MC's pile
  means: [how many are meant to be face down by now, do I add one more card to the face-down pile,
    so I deal one card onto your pile, how big should your pile be, is the MC's pile supposed to have two cards,
    "I mean the real cards, how many go in that pile"]
what-if:
  label: "what if I draw a {rank}"
  aside: ["what (if|happens if) (I|we) (draw|get|pull) (a|an) {rank}", "what (would|will) (a|an) {rank} (do|give (me|us))", "(would|will) (a|an) {rank} bust (me|us)"]
# While a card is due, with the ghost in the room.
struggle:
  label: can I do anything
  aside: ["(let go [of me]|let me go|get off [me]|get away [from me]|leave me alone|no no [no])"]
  means: [I struggle, I fight back, I try to break free, I scream for help, I run away, can I run, I back away slowly, I kick and thrash, let go of me,
    please don't kill me, I grab hold of something, is there anything I can do, I try to pull it off me, I stay silent, I keep perfectly still,
    can I get away, I beg for mercy, I hold my breath, I dodge, I duck out of the way, get off me,
    I dig my heels in, I brace myself, I try to tear free]
order:
  label: what does it want me to do
  aside: ["what (does|did) <subject> (want|tell|ask) (me|us) to (do|say) [again]", "what (was|is) the (order|demand)", "(obey|do) what"]
  means: [what am I being asked to do, what would I be obeying, what part am I meant to play]
card-rules:
  label: how do the cards work
  means: ["do I keep the {rank}, or does it go back", "what do I do with the {rank} now", "where does the {card} go",
    how does drawing work, explain the cards to me]
odds:
  label: what are my odds
  say: ["(what are|what're|what's|tell me) (my|the|our) (odds|chances)", "how likely (is a|am I to) bust"]
  aside: ["[my|the] (odds|chances)",
    "what (happens|if) [if] I draw"]
  means: [what is the chance that I bust, how risky is another card, what are the odds on this draw,
    how likely am I to go over, how many cards would bust me, give me the probabilities,
    what are my chances if I keep this hand,
    can I even bust on this hand, is it possible to go bust from here, could this card bust me,
    which cards would be good for me now, what do I need to draw, what card am I hoping for,
    how dangerous is this draw, can I still get a best result,
    what number do I need here,
    how many cards are safe, can any card save me, what do I need, is there any way to get a best from here,
    can I still win this draw,
    what do we want to get,
    "so I need at least a {rank}", what's the chance of getting thirteen or more]
wounds:
  label: am I hurt
  aside: ["(am I|are we) (hurt|injured|wounded|bleeding)"]
  means: [how badly hurt am I, what injuries do I have, have I been wounded, what state am I in, am I still bleeding,
    did that hurt me]
stakes:
  label: what is this draw for
  aside: ["(what|why) (am I|are we) drawing [for]", "<what_is> at stake"]
  means: [what does this card decide, what am I drawing for, why do I need to draw now,
    what happens if this draw goes badly, what is riding on this card, what do I get if I draw well,
    could this draw kill me, what happens if I fail this one, what do I need to survive this,
    why another card already,
    what's the worst that can happen,
    what does it mean if my luck holds]
advice:
  label: what would you do
  aside: ["should (I|we) (draw|discard|(keep|ditch|dump|toss|chuck|bin|risk) (it|them|these)|throw (it|them|the hand) away)", "[give me|can I have] a hint", "you (choose|pick|decide) [for (me|us)]",
    "I (don't know|can't decide|dunno) [which|what to (do|pick)]", "which [one] is (right|best|better)"]
  means: [which one should I pick, what do you recommend, which is the safest option, what's the smart move here,
    any advice, I could use a hint, does it matter which I choose, should I draw or throw it away,
    is it better to keep my hand, what's the difference between those choices, what happens if I refuse,
    what happens if I approach, "I can't decide, you pick for me", which is the best choice,
    is it safer to start again, would a fresh hand be better, am I better off discarding, is it worth the risk,
    is it a bad idea to draw on this, should we keep these, is hiding safer than sneaking past,
    what happens if I obey, what happens if I play along, is it dangerous to stay, what does go on mean,
    what does slip by mean, what would happen if we hid,
    which is least likely to get me killed, what if I say no, what gives me the best chance of surviving,
    what will it do if I refuse,
    is there any point keeping this hand, what's the difference between hiding and watching, which is less risky,
    is an empty hand any better]
last-draw:
  label: how did that draw go
  aside: ["was that (good|bad|a bust|best|middling)"]
  means: [was that a good card, did I pass that draw, did that work, what did that card do, was that a good result or a bad one,
    did we succeed, what was the result of my last draw, why did that go badly, what went wrong there, did I just bust,
    was that last one any good, why did it hear me, how come it caught me]
ways:
  label: where do they lead
  aside: ["(which|what) (one|way) (goes|leads) (up|down|out)"]
  means: [which of them goes upward, which one leads toward the surface, what do the two ways look like, describe both exits,
    what is down each of them, can I see where either one goes, does either have fresh air coming from it,
    which looks less creepy, tell me more about each way,
    where does each one go]
# Stands in for setting it right, when that is not on offer.
too-soon:
  label: can I set it right yet
  means: [can we help it now, do we know enough to lay it to rest yet, why can't I set it right]
mc-hand:
  label: how close am I to escape
  say: ["how many cards (do you have|have you got|does the mc have|has the mc [got])", "<what_is> [in] (your|the mc's) hand", "how (close|near|far) (am I|are we|is it) (to|from) (escaping|the way out|the exit)"]
  aside: ["how (many|much) (more|longer|further|farther) [cards|rooms] (til|till|until|before|to) [I|we] (get out|escape|can leave)"]
  means: [how close am I to getting out, are we nearly out, am I making any progress,
    how many cards is the MC on, how many more cards until I escape, how am I doing in the game, am I winning,
    which suits does the MC have,
    so did we get out, did we escape, are we out yet, what do we need now to get out, which suit are we missing,
    what did those four cards mean, was that enough suits, why didn't we escape, how much farther is the exit,
    "we're a suit short, so what now"]
clues:
  label: what do I know
  say: ["what (have (I|we) learned|are the clues|clues do (I|we) have)", "(repeat|read|list) the clues"]
  aside: ["what do (I|we) know [so far]", "clues", "(does|did) (that|this) count as a clue", "(is|was) (that|this) a clue", "did (I|we) [just] (get|earn) a clue"]
  means: [what have I found out so far, remind me of the clues, how many clues do I have,
    what have we learned about the ghost, do I know enough to help it, go over what we've discovered,
    what have I pieced together,
    what was that last clue, what's the story so far with this ghost, sum up what we know about it]
turn-to:
  label: "turn to {number}"
  say: ["(turn|go|jump|skip|flip) to (page|entry|section|number) {number}", "(go|jump|skip|flip) to {number}", "[read] (page|entry|section|enter) {number}"]
turn-to/bare:
  label: "turn to {number}"
  aside: ["{number}"]
turn-to/nowhere:
  label: "turn to (page|entry) {words}"
  aside: ["turn to [{words}]"]
stop-game:
  label: stop the game
  say: ["(stop|end|abandon) (the|this) game", "stop playing"]
  aside: [I want out, I want to stop, wake me up]
  means: [I want to stop playing this game, this game is too frightening for me]
discards:
  label: what's in the discards
  aside: ["(<what_is> in|read|show me) the (discards|discard pile)", "(what|which) cards have (gone|been played)"]
  means: [which cards have been used already, can I look through the discard pile, what have I thrown away so far,
    what is left in the deck, have all the kings gone, remind me which cards are out]

# For a human MC.
turn-to/reasoned:
  label: "so that's {number}"
idea:
  label: give me an idea
  aside: ["[got|have you got|do you have] any (ideas|suggestions|examples)", "I'm [a bit] stuck", "like what"]
  means: [can you give me an idea for the act of violence, "I'm stuck, can you suggest something", I can't think of anything to describe,
    give me an example, what sort of room could it be, help me come up with a ghost, I need some inspiration,
    what could the ghost be doing, what kind of trace do you mean, what should it demand, my mind has gone blank]
purpose:
  label: "what is at {number}"
  aside: ["(what's|what is|what was|what happens) [at|on|in] [entry|page|number] {number} [for|about|again]", "what does [entry|page|number] {number} (do|mean)",
    "(what happens if|what if|why would|when would|when do) (I|we) (turn to|go to|pick|choose|use) {number}"]
# What happens, in place of its number: lead/TO, or lead/FROM/TO. The explorer's deeds in choices.yaml count too.
lead/1/2: {label: the room is described, means: [I've described the first room and the trace, "that's the scene set, over to the explorer"]}
lead/3/45: {label: they gain ground, means: [he finds a corridor that slopes upward, she climbs some stairs, they go on to the next room, I've described it]}
lead/5/2:
  label: the room is empty
  aside: ["[it's|it is|this one's|this one is|this room's|this room is|the room's] empty", "no ghost [here|in here|in this one|this time|yet]", "[there's] (nobody|no one) (here|there|in it)"]
  means: [this one is empty, there is no ghost in this room, "it's a storeroom, and nobody is in it", he is alone in here, the place is deserted, she isn't in this one,
    "a cellar, with nothing in it but crates", just some old furniture and no sign of her]
lead/5/7:
  label: the ghost is in it
  aside: ["(<subject> is|the ghost's) in (here|there|it|this one|the room)"]
  means: [the ghost is in this room, "it's a storeroom, and the ghost is in there", she has followed him in, this one is haunted, the ghost is waiting for them, he is not alone,
    "it's a kitchen, and she is standing by the stove", "a workshop, and there he is, at the bench", a pale figure is sitting in the corner]
lead/30: {label: they go on, means: [he wants to sneak past her, she tries to creep by while it is busy, they keep going, he's going on]}
lead/32: {label: they hide, aside: ["(he|she) hides"], means: [he hides behind something, she wants to hide, they duck out of sight, he's hiding]}
lead/7/2: {label: they watch, means: [he just watches her, she stays back and watches, they want to see what it does, he's watching]}
lead/7/17: {label: they approach, means: [he walks up to her, she goes over and says hello, they try to talk to it, he's approaching]}
lead/9/8: {label: its horror, aside: ["[let's] [do|go with] [the] (horror|scary|horrible) [one]"], means: [let's go with horror, I want it to be terrifying, the ghost is horrible to look at]}
lead/9/16: {label: its pity, aside: ["[let's] [do|go with] [the] (pity|sad) [one]"], means: [let's go with pity, I want them to feel sorry for it, the ghost is sad and pitiful]}
lead/9/4: {label: the suspense, aside: ["[the] suspense [one]"], means: [let's go with suspense, it hasn't seen them yet]}
lead/9/7: {label: on to its business, means: [the ghost goes about its business, show what the ghost is doing]}
lead/13/45: {label: they leave, means: [he runs for it, she gets out of there, he wants to leave]}
lead/13/11: {label: they slip by, aside: ["(slip|slips|slipping|sneak|sneaks) (by|past) [<it>]"], means: [he tries to slip past her, she squeezes by it, I slip by]}
lead/13/35: {label: they study it, means: [he stays to study her, she wants to learn more about it]}
lead/17/38:
  label: it takes them for someone else
  aside: ["(someone|somebody) else"]
  means: [she thinks he is the man who killed her, it mistakes her for its daughter, he thinks she's his wife, she thinks he's her old boss, it believes that they are somebody it knew, mistaken identity, she calls him by another name]
lead/17/36: {label: it is curious, aside: [curious], means: [she is curious about him, it wants a closer look at them, he tilts his head and stares with interest, it is intrigued, she wonders what he is, it sniffs at them]}
lead/17/34: {label: it is enraged, aside: ["[<subject> is] (enraged|angry|furious)"], means: [she is furious, he flies into a rage, it screams and comes at them, the ghost is really angry]}
lead/23/38: {label: they play along, aside: ["(he|she|they) (does|do) it"], means: [he plays along, she goes along with it]}
lead/23/34: {label: they resist, means: [he resists, she won't play along]}
lead/25/35: {label: they obey, aside: ["(he|she|they) (does|do) (it|as (he's|she's|they're) told)"], means: [he obeys, she does what it asks]}
lead/25/34: {label: they refuse, means: [he refuses, she says no]}
lead/29/40: {label: it attacks, means: [she goes for his throat, the ghost lunges at them, I've described the attack]}
lead/29/42: {label: they fled, means: [he got away, she ran for it, he broke free and escaped, she managed to flee, he managed to run off, he fled, I got away]}
lead/29/44: {label: they could not flee, means: [he couldn't get away, she didn't escape, he was trapped and had to endure it, I couldn't run]}
lead/31/45: {label: they get away, means: [he runs on ahead, she keeps going forward]}
lead/31/5: {label: they ran back, means: [he ran back the way he came, she went backwards]}
lead/33/5: {label: they crawl on, aside: ["(he|she|they) (makes it|make it|lives|live|pulls through) [barely|just]"], means: [he crawls on, she drags herself to the next room, he survives, I crawl on, I'll let her live]}
lead/33/52: {label: they are lost, means: [he is lost for good, she never finds the way out]}
lead/33/46: {label: they die, means: [he dies, she doesn't survive, he bleeds to death]}
lead/35/13: {label: I have given the clue, means: [he gets a clue, "that's the clue, so give them another opening"]}
lead/35/19: {label: it was a bust, means: [he went bust, things get worse]}
lead/35/41: {label: they know enough, means: [he tries to set it right, she wants to lay it to rest]}
lead/37/46: {label: the murder is told, means: [and that is how he dies, she is dead]}
closer:
  label: closer to escape
  say: ["[you're|you are|you get|they're] (closer|nearer) [to] (escape|escaping|the way out|the exit)", "[the] (mc|m c) takes a card"]
  means: [the explorer gains ground, they are getting nearer to the exit, I take another card for my hand,
    give the MC a card, that brings them a step closer to getting out, they make progress toward the way out,
    the explorer moves on, they get through to the next room]
at-rest:
  label: the ghost is at rest
  say: ["the ghosts are at rest", "[<subject> is] laid to rest"]
  means: [the ghost finds peace, its unfinished business is settled, "the spirit moves on, and the explorer wins"]
ghost/on: {label: a ghost is here, say: ["(the ghost is|there's a ghost|there is a ghost) here"]}
ghost/off: {label: the ghost is gone, say: ["the ghost has gone", "[there's|there is] no ghost here"]}
prompter/on: {label: prompter on, say: ["turn [the] prompter on", "use your book"]}
prompter/off: {label: I have my own book, say: ["[turn] [the] prompter off", "(I'm using|I've got|use) my own book"]}
prompt-me:
  label: prompt me
  say: ["read my entry", "<what_is> my entry"]
  aside: ["next", "[I'm] done"]
  means: [what does the MC do now, "I've described it, what next", I'm done describing, where do I go from here, which entry comes next,
    what am I meant to tell them, I'm stuck as the MC]
heartbeat: {label: cue the heartbeat, aside: [heartbeat], key: h}
heartbeat/on: {label: start the heartbeat, say: ["heartbeat on", "play the heartbeat"]}
heartbeat/off: {label: end the heartbeat, say: ["heartbeat off", "stop the heartbeat"]}
soundscape:
  label: change the room
  say: ["change the (room|soundscape|sound) to {soundscape}", "next soundscape", "soundscape {soundscape}"]
  key: r
ghost-says: {label: "the ghost says {words}", say: ["the ghost whispers {words}"], key: g}
narrate:
  label: "tell the table {words}"
  say: ["(narrate|read out this|read this out|read this aloud|say to the table|tell them this) {words}"]
  key: n
# For an MC whose own book has been imported. NTH is "second".
read-out:
  label: "read out paragraph {number}"
  say: ["read paragraph {number} [out|aloud|out loud|to the table]", "read aloud paragraph {number}"]
read-out/nth:
  label: read out the first paragraph
  say: ["read [out|aloud] the NTH paragraph [out|aloud|out loud|to the table]"]
