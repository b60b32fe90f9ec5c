# The ways of saying each move. The id is the intent, less anything after a slash.
# During dictation a whole sentence that fits one of these is not written down, so those on offer then must be unlike story.

move-in:
  label: move in
  say: ["move [a|the] [new|next|another] family in", "[start|make] (a new|another|the next) family", "(this|that|the same|same) (house|one)", "[let's] (begin|start|go in|stay [here])", "move in [here|again]"]
  aside: ["yes", "okay", "ready", "go on", "continue"]
  means: [bring a new family into this house]
take-up:
  label: take up their story
  say: ["(take up|go on with|continue with|carry on with|go back to|pick up|finish) (them|their story|(that|the|the old|the last|the unfinished) (family|story))"]
new-house:
  label: a new house
  say: ["[start|make|build] [a] (new|different|fresh) house", "[start|make|build] another house"]
house:
  label: "go to {house}"
  say: ["[go back to|open|use|switch to|move (in to|into|to)] [the] {house}"]
house/unknown:
  label: "go to the house called {words:house}"
  say: ["(go to|switch to|move into) {words:house}"]
house-name:
  label: "call it {words}"
  say: ["[it's|it is|the house is] (called|named) {words}", "(let's|I'll|we'll) call it {words}", "(it's|its name is|the name is) {words}", "{words}"]
house-name/new:
  label: "a new house called {words}"
  say: ["[start|make|build] [a] new house (called|named) {words}"]
rename-house:
  label: "rename the house {words}"
  say: ["rename the house (to|as) {words}", "change (the house's name|the name of the house) to {words}"]
add-room:
  label: "add a room called {words}"
  say: ["add (a|an|the) {words} to the house"]
year:
  label: "make the year {number}"
  say: ["(make it|set it in|the year is|change the year to|set the year to) {number}"]
recordings/no:
  label: "no"
  say: ["no thanks", "no thank you", "nope", "nah", "[no] (don't|do not) [keep (them|it|any)]", "pass", "[no] just the text", "[no|nah|nope] (don't bother|no need|we'd rather not|better not)", "I'd rather not"]
recordings/yes:
  label: "yes"
  say: ["yeah", "yep", "sure", "okay", "[yes] keep (them|it)", "[yes] that's fine", "please do"]
recordings/on: {label: keep my recordings, say: ["(keep|save) the recordings", "[turn] [the] recordings on"]}
recordings/off: {label: keep no recordings, say: ["(stop keeping|don't keep) [the|my] recordings", "[turn] [the] recordings off"]}

side/companion:
  label: you make the side draws
  say: ["you [can] (make|do|take|handle|draw|roll) (the (side draws|small draws|rest|basement)|them all|all of them)", "leave the (side draws|rest|basement) to you", "(do|make) the side draws [for me]"]
side/cards:
  label: I'll draw the side cards
  say: ["(make|do|take|handle|draw) (the|my own) side (draws|cards) myself", "I'll (make|do|take|handle) (the|my own) side draws", "I'll (draw|do) everything [myself]"]
side/dice:
  label: I'll roll dice
  say: ["I'll (roll|use) [the|my|my own|real] dice", "use [my|real] dice", "let me roll the dice"]
side/companion/short:
  label: you do it
  say: ["you [can|should] [(do|make|draw|take|handle) [it|them|those|that]]", "(do|make|draw) (them|those|it) for me", "go ahead", "yes", "you choose"]
  means: [please take care of those for me]
side/cards/short:
  label: with cards
  say: ["[me|I will|I'll do (it|them|those)] [with|use] [my|the|real] cards", "I will", "me", "(draw|do|make) (them|those|it) [myself] [with cards]", "I'll draw", "myself"]
side/dice/short:
  label: with dice
  say: ["[me|I will|I'll do (it|them|those)] [with|use] [my|the|real] dice", "I'll roll [them|those]"]

answer: {label: "{words}"}
person: {label: "{words}"}
details: {label: "{words}"}
size:
  label: "there are {number} of them"
  say: ["[there are|make it|just|only] [the] {number} (people|of them)", "a family of {number}"]
size/one: {label: just one person, say: ["[make it|only] one person", "(just|only) one"]}
size/another: {label: add another person, say: ["add (a|one more) person", "there's (one more|another) [person]"]}
everyone:
  label: that's everyone
  say: ["that's (all|it|everybody|the (whole family|lot)) [of them]", "(nobody|no one) [else]", "no more [people]", "there (isn't one|is nobody else)", "(it's|that's) just (them|those two|the two of them)", "(she|he|they) (lives|live|is|are) alone", "pass"]
everyone/already: {label: that's everyone, say: ["that's (all|everybody)", "(nobody|no one) else", "[it's] (just|only) (the (two|three) of them|those (two|three))"]}
amend:
  label: "{person} is {number}"
  say: ["[no] [wait] ({person} is|make {person}) [actually|really] {number} [years old] [actually|really|instead]"]
as-before:
  label: same as before
  say: ["[the] same [as (before|last time|ever)]", "[it's] (still the same|unchanged)", "nothing has changed", "keep (it the same|the old (one|answer))"]
pass:
  label: pass
  say: ["(pass on|skip) (it|that|this|the) [one|question]", "skip", "next question", "leave it blank", "I'd rather not [say]"]
pass/nobody: {label: nobody, say: ["no one", "pass", "skip [it]", "leave it [out]", "nobody (does|remembers [it|that])"]}
you-choose:
  label: you choose
  say: ["[[I] dunno|(I|we) don't (know|mind|care)|no idea|not sure] you [can] (choose|pick|decide|tell me|tell us|name it|say) [one|it|them|for me|for us]", "[I] dunno", "(I'm|we're) not sure", "we don't (know|mind|care)", "(choose|pick|decide) [one] for me", "surprise me", "make (something|one|it|them|someone|somebody) up", "[choose|pick|draw] [at] random", "I don't (know|mind|care)", "no idea", "[it's] up to you", "anywhere", "whatever [you like]"]
you-choose/draw:
  label: you draw
  say: ["you (draw|roll|do|take) [it|this|that] [one]", "(draw|roll) [it|this one] for me", "you choose", "draw", "roll"]
make-it-up:
  label: make it all up
  say: ["[you] make (it all|everything|the rest|the family|the whole thing) up", "[you] make up (everything|the rest|the family)", "you (choose|pick|decide) (everything|the rest|it all)", "quick start", "skip (the setup|the questions|all this)"]

card:
  label: "{card}"
  say: ["[<drew>] [the|a|an] {card}", "[the] (first|next|last) (card|one) is [the|a|an] {card}", "next [card] [the|a|an] {card}", "I (draw|turn [over|up]|turned [over]|flipped) [the|a|an] {card}"]
card/rank:
  label: "a {rank:card}"
  say: ["[<drew>] [a|an|the] {rank:card}", "[the] (first|next|last) (card|one) is [the|a|an] {rank:card}"]
card/several:
  label: "{card} and {card:second}"
  say:
    - "[<drew>] [the] {card} [and|then] [the] {card:second} [[and|then] [the] {card:third} [[and|then] [the] {card:fourth} [[and|then] [the] {card:fifth} [[and|then] [the] {card:sixth}]]]]"
    - "[<drew>] [the|a|an] {rank:card} [and] [the|a|an] {rank:second} [[and] [the|a|an] {rank:third} [[and] {rank:fourth} [[and] {rank:fifth} [[and] {rank:sixth}]]]] [of (clubs|diamonds|hearts|spades)]"
which-card: {label: next card, say: ["draw [a card]", "next [one]", "(what's|what happens) next", "move on"]}
dice:
  label: "I rolled {number}"
  say: ["[I] rolled [a|an] {number}", "the (die|dice) (says|say|shows) {number}"]
dice/bare: {label: "a {number}", say: ["[<drew>] [a|an] {number}"]}
dice/three:
  label: "{1..9:number} {1..9:second} {1..9:third}"
  say: ["[[I] rolled|<drew>] [a] {1..9:number} [and] [a] {1..9:second} [and] [a] {1..9:third}"]
dice/triple: {label: "triple {number}", say: ["[[I] rolled|<drew>] [a] triple {number}"]}
draw:
  label: draw
  say: ["(draw|deal [me]|flip|turn [over]) (a|another|the next|the first|the|my) card", "[the] (next|first) card", "next [one]", "(what's|what happens) next", "move on", "another card", "draw (one|the next [one]|for me)", "deal"]
  key: d
draw/short:
  label: turn it over
  say: ["(turn|flip) (it|one|the first [one]|the next [one]) [over]", "go on", "ready", "(I'm|we're|I am|we are) ready", "yes", "(yep|yeah|yup|sure|okay)", "another [one]", "[go on [then]] hit (me|us)", "go (ahead|for it)", "carry on", "roll", "next hand", "continue", "keep going"]
  means: [give me a card, turn over the top card]
turn-all:
  label: turn them all
  say: ["(turn|draw|take|flip|deal|read) (them all|all of them|all the cards|the rest of the (cards|hand)|the whole hand) [over] [together|at once]", "all [the cards] (together|at once)", "(draw|turn|take) the rest", "(do|flip|deal) the rest [of them]", "(turn|draw|take|flip|deal) (both [of them|cards]|them both) [over]"]
go-on:
  label: go on
  say: ["[I'm|I am|we're|we are] [all] (fine|okay|good|all right|alright|ready|doing (fine|okay|well|good)) [thanks] [[let's] (go on|continue|keep going|carry on)]", "[start|on to] [the] next (phase|part|hand|season)", "keep (going|playing)", "continue", "carry on", "yes", "draw", "next"]
  means: [I feel fine and want to keep playing]
not-okay:
  label: I'm not okay
  say: ["[I'm|I am|we're|we are] not [doing|feeling] (okay|good|great|fine|so good|well)", "no", "(that|this|it) (was|is) (too much|a lot)", "I'm (upset|shaken|scared)"]
not-okay/break: {label: I need a break, say: ["(I need|I'd like) to take a break", "check in [with me]"]}
proximity:
  label: how close is it
  say: ["(draw|roll) [for] [the|its] proximity", "<what_is> (the|its) proximity", "how (close|near) (is|was) (it|that)", "proximity"]
oracle:
  label: ask the oracle
  say: ["[ask|consult|draw [from|for]] [the|an] oracle [card] [{card}]", "(give me|I need) [some] inspiration", "inspire me", "draw [a card] for inspiration", "what does the oracle say", "what does the {card} mean"]

story: {label: "{words}"}
end-entry:
  label: end of entry
  say: ["(end|close|finish|save) [of] [the|this|my] [journal] (entry|journal|dictation)", "(that's|that is) (all|it) [for (now|today|this (one|entry))]", "that's the (end of the entry|entry)", "(I'm|I am|we're|we are) (done|finished) [writing|dictating|with (this|the|my) entry|with this one]", "done [writing]", "finished [writing]", "[(I|we) don't like (this|that) [one|question]] [can we|let's] skip (this|that) one", "[(I|we) don't like (this|that) (one|question)] [can we|let's] skip [it]", "stop (dictation|dictating|writing)", "entry (done|over|finished)", "(and|the) entry ends", "and of entry"]
  key: e
end-entry/next: {label: next hand, say: ["next [card|one]", "draw [a card]", "(what's|what happens) next", "move on", "how do they react"]}
skip-journal:
  label: skip the journal
  say: ["skip (the|this) (entry|writing|question)", "skip [the] journal (this time|for this hand)", "skip (journal|journaling)", "no entry [this time]", "nothing to write", "pass"]
add:
  label: add to that
  say: ["add (to|something to) (that|it|the [last] entry|the journal) [{words}]", "[can I|could I] add [something|a bit|more] to (that|the last (one|entry)|the entry)", "(open|write in) (the|my) journal", "(let me|I want to|I'd like to) (write|dictate) [something|more|that down]", "(start|take) (dictation|dictating|an entry)", "new entry"]
read-back:
  label: read that back
  say: ["read (that|it|this|the entry|this entry|my entry) back [to me]", "read [it|that] [all] (to me|out)", "read [me] back [that|the entry|what I (said|wrote)]", "read [me] (this entry|what I (said|wrote|have so far))", "what (have I|did I just) (written|write)"]
scratch:
  label: scratch that
  say: ["(scratch|strike|delete|erase) (that|(the|that|my) last (sentence|line|bit|part)|that (sentence|line))", "(cross|strike) that out", "(no|wait|no wait|oops|hang on|hold on) (scratch|strike|delete|erase) that"]
scratch-entry:
  label: delete the whole entry
  say: ["(scratch|strike|delete|erase|clear) (the|this) [whole|entire] entry", "start (the|this) entry (again|over)"]
change:
  label: "change {words:old} to {words:new}"
  say: ["(change|correct) the (word|words|name) {words:old} to {words:new}", "replace [the (word|words)] {words:old} with {words:new}", "(rename|correct) {name:old} (to|as) {words:new}"]

file:
  label: "put that in the memory of {person}"
  say:
    - "(put|file|move|add) (that|it|this|{words}) (in|into|to|under) {name:person} [{nth}] (memory|memories)"
    - "(replace|swap) {words:old} (with|for) {words} in {name:person} [{nth}] (memory|memories)"
file/asked:
  label: "{person} remembers it"
  say: ["[give it to|put it in] {person} [does|remembers [that|this]] [[in] [the|her|his|their] {nth} [memory|one]]"]
forget:
  label: "strike out {words}"
  say: ["(strike [out]|cross out|remove|erase|take) {words} (from|out of) {name:person} [{nth}] (memory|memories)"]
summarise:
  label: "sum up the {nth} memory of {person} as {words}"
  say: ["(sum up|summarize|summarise) {name:person} {nth} memory [as] {words}", "(call|title) {name:person} {nth} memory {words}"]
summarise/asked: {label: "{words}"}
involve:
  label: "{person}"
  say: ["[just|only|it's|let|have] {person} [[and] {person:second} [[and] {person:third} [[and] {person:fourth}]]] [reacts|react|(is|are) involved]"]
involve/anyone: {label: "the haunt {name:person}", say: ["{person} and the haunt {name:second}"]}
involve/everyone: {label: everyone, say: ["everybody", "all of them", "the [whole] family", "both [of them]"]}
fade: {label: "strike out {words}", say: ["[forget|lose] {words}"]}
fade/empty: {label: an empty memory, say: ["[strike out] [an|the] empty (memory|one)"]}
habit/journal/on: {label: turn the journal on, say: ["[turn] [the] journal [back] on", "turn on the journal"]}
habit/journal/off: {label: turn the journal off, say: ["[the] journal off", "turn off the journal", "(stop|quit) (doing|keeping|using) the journal", "no more (journal|journaling)", "(no|play without [the|a]) journal"]}
habit/files/on: {label: I'll file the memories, say: ["(let me|I'll|I want to) (file|do|handle|choose|keep) (the|my own) memories [myself]"]}
habit/files/off: {label: you file the memories, say: ["you (do|handle|choose|keep) the memories"]}
habit/casts/on: {label: I'll choose who reacts, say: ["(let me|I'll|I want to) (choose|pick|decide|say) (who reacts|(who's|who is) involved)"]}
habit/casts/off: {label: you choose who reacts, say: ["you (choose|pick|decide) (who reacts|(who's|who is) involved)"]}
habit/proximity/on: {label: always draw proximity, say: ["[turn] proximity on", "use proximity"]}
habit/proximity/off: {label: no more proximity, say: ["[turn] proximity off"]}
habit/checks-each-hand/on: {label: check in after every hand, say: ["check in [with me] (after each hand|every hand|more often)"]}
habit/checks-each-hand/off: {label: check in less often, say: ["check in [with me] after (each|every) phase"]}

basement:
  label: go to the basement
  say: ["(go [down] (to|into)|enter|explore|search|visit|take me [down] to) the (basement|cellar)"]
entrance:
  label: "row {1..5:row} room {1..5:place}"
  say:
    - "[start|enter] [at|in] row {1..5:row} [room|card|column|number] {1..5:place}"
    - "(row {1..5:row}|[the] {nth:row} row) [and] [the] {nth:place} (room|card|one|column)"
    - "[the] {nth:place} (room|card|one) (in|of|on) (row {1..5:row}|the {nth:row} row)"
    - "[start|enter] [at|in] [room] {column} {1..5:row}"
entrance/middle: {label: the middle, say: ["[in] [the] (middle|center|centre) [one|room|card]"]}
entrance/top-left: {label: top left, say: ["[the] (top left|northwest|north west|first) [corner|one|room|card]"]}
entrance/top-right: {label: top right, say: ["[the] (top right|northeast|north east) [corner|one|room|card]"]}
entrance/bottom-left: {label: bottom left, say: ["[the] (bottom left|southwest|south west) [corner|one|room|card]"]}
entrance/bottom-right: {label: bottom right, say: ["[the] (bottom right|southeast|south east|last) [corner|one|room|card]"]}
go/1: {label: go north, say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] north [door|hallway|exit|one]", "[take] (exit|door) [number] one"]}
go/2: {label: go northeast, say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] (northeast|north east) [door|hallway|exit|one]", "[take] (exit|door) [number] two"]}
go/3: {label: go southeast, say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] (southeast|south east) [door|hallway|exit|one]", "[take] (exit|door) [number] three"]}
go/4: {label: go south, say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] south [door|hallway|exit|one]", "[take] (exit|door) [number] four"]}
go/5: {label: go southwest, say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] (southwest|south west) [door|hallway|exit|one]", "[take] (exit|door) [number] five"]}
go/6: {label: go northwest, say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] (northwest|north west) [door|hallway|exit|one]", "[take] (exit|door) [number] six"]}
somewhere-new:
  label: somewhere new
  say: ["(go|take me|try) (somewhere|anywhere|someplace) (new|else)", "keep (going|looking|searching|exploring)", "explore", "go on", "onward", "you choose", "[the] next room", "(take|try|open|go through|go down) (the|that|a new|the new) exit"]
somewhere-new/door: {label: take the door, say: ["[take|try|open|[go] through] (the|that|a|a new|the new) door"]}
somewhere-new/hallway: {label: take the hallway, say: ["[take|try|follow|[go|walk] (through|down|along)] (the|that|a|a new|the new) (hallway|hall|corridor|passage)"]}
go-back:
  label: go back
  say: ["[go|head|turn] back [the way (I|we) came|(a|one) room|to the (last|previous) room]", "turn around", "retrace my steps"]
stairs:
  label: take me back to the stairs
  say: ["[take me|go|head|get me|return] [back] to the (stairs|steps|entrance|start)"]
  means: [return to where I came in]
deeper:
  label: go deeper
  say: ["deeper", "go (down|further down|down (a|another) level)", "(take|go down) the (second|new) (staircase|stairs)", "descend"]
give-up:
  label: go upstairs
  say: ["[go|take me|head] [back] (upstairs|up the stairs)", "go [back] up", "(give up|abandon|end|stop) [the search|searching]", "[no|nope] [let's] (leave|get [me|us] out [of]) [the (basement|cellar)|here]", "[no|nope|no way] ((I'm|we're) not going|(I|we) don't want to go) (down [there]|in [there]|any further)", "skip the (basement|cellar)", "climb the stairs"]
exits:
  label: what are the exits
  say: ["[list|read] [the] exits", "(where|which way|which ways) can (I|we) go [from here]", "what exits are there", "(what|where) are (the|my) (exits|doors|ways out) [here|from here]", "look around"]
  means: [which doors lead out of this room]
tried:
  label: which have I tried
  say: ["(which|what) [exits|doors|ways|ones|rooms] (have I|haven't I|have I not) [already] (tried|taken|explored|seen|visited) [already|yet|so far]", "where (have|haven't) I been", "<what_is> left [to (try|explore)]"]

who-lives-here:
  label: who lives here
  say: ["(who lives|who's living|who is living) (here|in (the|this) house) [now]", "(who's|who is) in (the|this) family", "(tell me about|read [me]|list|who are) the family"]
who-haunts:
  label: who haunts this place
  say: ["(who haunts|who's haunting|who is haunting) (here|(the|this) (house|place))", "(read [me]|show me|<what_is> in|who's in|who is in) the ledger", "(who are|list|tell me about) the (haunts|ghosts)", "is (it|the house|this place) haunted [by (anyone|anybody)] [yet]", "who (lived|has lived|died) here [before]"]
remembers:
  label: "what does {person} remember"
  say:
    - "what does {name:person} [still] remember"
    - "tell me what {name:person} remembers"
    - "what memories does {name:person} have"
    - "(what are|read [me]|tell me|show me|list) (the|their|the family's|{name:person}) memories"
    - "what (do they|does the family) remember"
who-is:
  label: "who is {person}"
  say: ["(who's|who was|how old is|tell me about) {person}"]
wheel:
  label: "read the wheel for {person}"
  say: ["(read [me]|<what_is> [on]|tell me|show me) {name:person} [reaction] wheel", "(read [me]|what are) the [reaction] wheels", "how does {name:person} react"]
last-entry:
  label: read me the last entry
  say: ["read [me|back] (the|my) (last|latest|previous) [journal] entry [back] [to me]", "what (was|is) (the|my) last entry", "what did I (last write|write last [time])", "read [me] (the|my) journal"]
what-happened:
  label: "what happened in {number}"
  say: ["what happened [here] [back] in [the year] {number}", "who lived here in {number}", "tell me about {number}"]
about-the-house:
  label: describe the house
  say: ["tell me about (the|this) house", "what rooms (are there|does (it|the house) have)"]
houses: {label: list my houses, say: ["(what|which) houses (do I have|are there)", "list the houses"]}
progress: {label: how many cards are left, say: ["how many [more] cards [are [there]] (left|to go) [in (this|the) (part|phase|pile|suit)]", "how far (along|in) (are we|am I)", "(what|which) phase (is (it|this)|are we in|am I in)", "what year is it"]}
how-long: {label: how long does it take, say: ["how long (does|will) (this|a family|the game|a game) take", "how (long|much longer) is (this|the game) going to (take|last)", "how much longer (does|will) (this|the game) (take|last)"]}
explain/tones: {label: what is an overtone, say: ["<what_is> [an|the] (overtone|undertone)", "what (does|do) [the] (overtone|undertone|bright|dark|bright and dark) mean", "<what_is> a (bright|dark) hand"]}
explain/numbers: {label: what do the numbers mean, say: ["(why|what does) (plus|minus) {number} [mean]", "what are (the|those) numbers [for]", "what do those numbers mean", "<what_is> (the score|[a] conviction)", "how do [the] reactions work"]}
explain/search: {label: what am I looking for, say: ["what (are we|am I) (looking for|searching for|doing) [down here|here]", "why (are we|am I) down here", "how does the basement work"]}
explain/wrong-card: {label: wrong card, say: ["[no] (that's|that was|I said|I gave you) the wrong card", "I misread (the|that|my) card", "(no|sorry|no sorry|oops) (it was|I meant) [a|an|the] ({rank:card}|{card})"]}
explain/question: {label: I have a question, say: ["[wait|hang on] (what|which|who|why|how|where) (did|do|does|should|can) (you|I|we) {words}"]}
explain/enough: {label: that's enough for tonight, say: ["that's enough for (today|one night)", "call it a night"]}
explain/waiting: {label: I'm still shuffling, say: ["[hang on|hold on|wait] (I'm|we're) [still] shuffling", "[hang on|hold on|wait] give us a (second|sec|minute|moment)"]}
explain/thinking: {label: I need to think, say: ["let me think", "[hang on|hold on|wait] give me a (second|sec|minute|moment)", "(hang|hold) on a (second|sec|minute|moment)", "let (me|us) think about (it|that)"]}
pile: {label: which pile do I use, say: ["(which|what) (pile|suit) (do (I|we) (use|draw from)|is (it|this)|are we (on|using))", "[I dropped (the|my) cards] (which|what) (cards|ones) (have (I|we) [already] (had|turned|drawn|used)|are (left|gone))"]}
stop-game: {label: stop the game, say: ["(stop|end|abandon) (the|this) game", "stop playing"]}
give-in: {label: end this family's story, say: ["end (their|the family's) story"]}
