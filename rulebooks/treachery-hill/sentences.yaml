# The ways of saying each move. The id is the intent, less anything after a slash.
# Templates are the plain wordings: they steer the recogniser, and say which slots a move may have. Other wordings are
# the trained interpreter's, and `means` tells it what a move is about.
# {guest} is a player or a character, {whose} the same with 's; {room}, {thing}, {scenery} and {way} come from the castle.
# {guess} is any answer that any puzzle expects, right or wrong.
# An id with /unnamed leaves its room or thing to the last prompt.
# A sentence that says only "I" is taken from its seat or its voice, or from whoever was asked, or else the companion asks who.
# An id with /mine asks about the speaker, and one with /reply answers a question about a move that is being held.

rules:
  who: "{guest} [will|wants to|is going to|would like to|tries to|decides to]|I [will|want to|try to|am going to]|I'll|I'm going to|I'd like to"
  is: "{guest} is|{whose:guest}|I am|I'm"
  we: "we [all]|we'll [all]|let's [all]|everyone|everybody|all of us"
  whom: "him|her|them|it|that|this|me|{guest:target}"
  ghost: "{whose:guest} (ghost|spirit)|[the] (ghost|spirit) of {guest}|{guest} [will|wants to]|(the|a|my) ghost|I [will]|I'll"
  spends: "(spend[s]|use[s]|burn[s]) [a|an|one|some|my|his|her|their] [last] [point [of]] (ectoplasm|point)"
  strain: "(strain|strains)"
  cost: "[it|that|which] cost[s] [of|is]|(at|for|with) [a] cost [of]"
  risky: "something (risky|dangerous|difficult|hard|stupid|reckless)|a (risk|risky (action|move|thing)|challenge)"
  deadly: "deadly|lethal|fatal"
  tries: "tries|try|does|do|attempt[s]|take[s]|face[s]"
  goes: "go[es]|head[s]|walk[s]|move[s]|run[s]|return[s]|sneak[s]|creep[s]|wander[s]|hurry|hurries"
  into: "[back|up|down|over|off|on] (to|into|in) [the]"
  explores: "enter[s]|explore[s]|visit[s]|search[es]|check[s] [out]|try|tries|investigate[s]|look[s] (round|around|in)"
  examines: "examine[s]|inspect[s]|search[es]|check[s] [out]|study|studies|read[s]|open[s]|investigate[s]|(look[s]|peek[s]|peer[s]|rummage[s]|(take[s]|have|has) a [closer|quick] (look|peek)) (at|in|inside|into|under|behind|through)"
  forces: "force[s]|break[s]|smash[es]|kick[s]|bash[es]|pry|pries|prise[s]|shoulder[s]|lever[s]|wrench[es]|jimmy|jimmies"
  breaks: "force|break|smash|kick|bash|pry|prise"
  helps: "help[s]|assist[s]|aid[s]"
  hinders: "hinder[s]|sabotage[s]|obstruct[s]|trip[s]|hamper[s]"
  in_front: "(go[es]|can go|should go|will go|is going) (first|in front)|(lead[s]|can lead|should lead|will lead) [the way]|take[s] the lead"
  same_door: "(the same|that [same]) (door|room|one|way|place)"
  amount: "[by|for|with|taking] {number} [(strain|strains|point[s])]"
  attack: "attack[s]|kill[s]|ambush[es]|murder[s]|stab[s]"
  rest: "rest[s]|do nothing|sleep[s]|go[es] to (sleep|bed)|get[s] some (rest|sleep)"
  guard: "(stand[s]|stay[s]|be|keep[s]) [on] (guard|watch)|[on] guard[s]|stay[s] awake|guard myself"
  also_rest: "[and|then|and then|but|while] [I] [also] (rest|resting|(lose|losing|drop|shed|recover) [a|one] strain) [too|as well|also]"
  killer: "(I'm|I am) [the] (killer|murderer)|I (have|hold|drew|got) the ace [of spades]|[my (role|card) is] [the] (killer|ace of spades)"
  innocent: "(I'm|I am) ([an] innocent|not the (killer|murderer)|a guest)|I (don't|do not) (have|hold) the ace [of spades]|[my role is] innocent|not the (killer|ace)"
  pair: "{guest} [[[and] {guest:third} [[and] {guest:fourth}]] and {guest:second}]|{guest:second} [{guest:third}] and (I|me)|me [{guest:third}] and {guest:second}"
  comes: "come[s]|go[es]|tag[s]|follow[s]|(is|are) (coming|going|tagging)"
  them: "us|them|him|her|me|the (others|rest|group)|{guest:target} [and {guest:fifth}]"
  party: "{guest} [and {guest:second}]|{whose:guest} (group|party|lot|team|side|room)|the (others|other (group|party|lot|team|two|three|room))"
  we_think: "(I|we) [all] (think|reckon|believe|guess|say|bet|figure)|(I'd|we'd) (say|guess)|(I'm|we're) (guessing|thinking|pretty sure)"
  it_is: "it's|it is|it was|that's|that is|that would be|it'd be|it (must|might|could|would|has to) be|it's (got to|gotta) be|must be|you're|you are|he's|he was|she's|she is"
  they_were: "(he|she|they|it|I|{guest}) (was|is|were|are|am)|it's|he's|she's|they're|I'm|{whose:guest} card (is|was)"

sentences:
  # The opening. A name ends at a comma, and what follows describes the character.
  introduce/named:
    label: "my character is {words:name}"
    say:
      - "(my (character's|guest's) name is|my character is (called|named)|my guest is|my name is|my name's|call me) {words:name}"
      - "(I am|I'm|I play|I'm playing|I am playing|I'll be|I'll play|I will be) {words:name}"
      - "({guest} (plays|is playing|will be)|{whose:guest} character is) {words:name}"
      - "(my|{whose:guest}) character is [{words:name}] described as {words:description}"
    means: ["good evening, I am Lady Grey, a widow", a retired colonel called Finch]
  introduce/anew:
    label: "{whose:guest} character is {words:name}"
    aside:
      - "(({whose:guest}|my) character (is (called|named)|should be)|change ({whose:guest}|my) character to) {words:name}"
      - "{whose:guest} character is [{words:name}] described as {words:description}"
  choose-for-me:
    label: choose for me
    say:
      - "(pick|choose) [one|a character] for (me|{guest})"
      - "you (choose|pick|decide)"
      - "give (me|{guest}) (one|a character)"
      - surprise me
      - "[I] pass"
      - skip me
    aside:
      - "[the] same (for me|here|again|for {guest})"
      - "[and] me (too|as well)"
      - "(pick|choose) for ({guest}|me) [{guest:third}] and {guest:second}"
      - next
    means: ["<you_choose>", can you invent someone for me, I have no idea who to be, just assign me somebody, I'll take whoever you've got,
      my mind's a blank, dealer's choice, give me a random one, I'd rather not make one up]
  skip-introductions:
    label: skip the introductions
    say:
      - "(skip|no) [the] (introductions|intros|characters)"
      - "(choose|pick) for (all of us|everyone|everybody)"
      - "(start|begin) the game"
      - "(we're|we are) [all] ready"
    aside: [start, begin, ready, done]
    means: [let's not bother with characters, can we skip this part and get on with it, give everybody a random character,
      we don't want to do introductions, just make up characters for the rest of us, we'll just play as ourselves, get straight to the game,
      pick for the whole table, forget the intros, assign the rest of them]
  ready:
    label: we are ready
    say:
      - "(we're|we are|everyone is|everybody's|everyone's) [all] ready"
      - "(skip|end|no) [the] (rehearsal|practice)"
      - "(start|begin) the (game|day)"
      - "we [all] (know|have) our (roles|cards)"
    aside: [start, begin, ready, "[we're|we are] all set", "skip [it|this|that|ahead]"]
    means: ["we've all looked, and we can do without the rehearsal", "cards are seen, so skip the practice", we're ready,
      "never mind, we're ready", we don't need to practise, skip the practice round, let's get straight into the game,
      "no rehearsal, thanks", "we get it, start for real", on to the first day, we know how the keys work, let's just start playing,
      enough practice, we've done this before, go straight to the real thing, let's begin, we get the idea,
      I think we've got the hang of it, no need for everyone to try it, can we stop practising now, "that's clear, on with the game",
      "that's clear, skip"]
  rehearse:
    label: rehearse the night
    say: ["(rehearse|practise|practice) [the] night", "(start|begin) the (rehearsal|practice)", "let's (rehearse|practise|practice)"]
    aside: [done, "(rehearse|practise|practice) [first]", "(everyone's|everybody's|we've [all]) looked"]
    means: ["<assent>", we've all looked at our cards, everybody has seen their card, cards are dealt, we've each got a card,
      "done, we've had a peek", we all know who we are, let's try a practice night, walk us through the night, a trial run would help,
      show us how the night goes first, run the rehearsal, finished looking, "we've looked, what now", all done with the cards,
      "okay, everyone knows what they are", "shuffled, dealt and looked", everyone's got one, we've each taken a card]
  earphone:
    label: I have the earphone
    say:
      - "(I have|I've got|{guest} has) (it|the (earphone|earpiece))"
      - "(it's|it is|the earphone is) in"
      - got it
      - "(I'm|I am|{guest} is) (listening|ready)"
    means: [I've put it in my ear, the earbud is in, I'm wearing it, I've got the headphones on, "go ahead, I'm listening",
      tell me my role now, "{guest} has it in", it's with me now, "okay, I can hear you in my ear", "passed it to {guest}"]
  # The castle.
  go/party:
    label: "{guest} goes to the {room}"
    say:
      - "<who> (<goes> <into>|<explores> [the]) {room} [alone|on (his|her|their|my) own]"
      - "<is> (going|heading) <into> {room} [alone]"
      - "{guest} [[and] {guest:third} [[and] {guest:fourth}]] and {guest:second} [will] (<goes> <into>|<explores> [the]) {room}"
      - "send {guest} [and {guest:second}] <into> {room}"
      - "({guest:second} and (I|me)|me and {guest:second}) [will] (<goes> <into>|<explores> [the]) {room}"
    aside:
      - "<pair> [will] (<goes> <into>|(<explores>|take[s]) the) {room} [together]"
      - "(I|I'll|I will) take the {room}"
      - "<pair> (<goes> <into>|<explores> the) {room} (and|while) (the (others|rest)|everyone else|[{me} and] {guest:fifth} [and {guest:sixth}]) (<goes> <into>|<explores> the) {room:other}"
    means: ["{guest} wanders off towards the {room}", "{guest} heads for the {room} alone", "{guest} splits off to the {room}",
      "{guest} is off to the {room}", "{guest} will take the {room}", "{guest} slips away to the {room}", "I'll go to the {room} by myself",
      "I'll have a go at the {room}", "{guest} and {guest} head over to the {room}", "{guest} takes {guest} to the {room}",
      "{guest} goes with {guest} to the {room}", "{guest} wants to see the {room}", "{guest} tiptoes into the {room}",
      "{guest} can scout the {room}", "{guest} and {guest} pair up for the {room}"]
  go/together:
    label: "we go to the {room}"
    say: ["[<we>] (<goes> <into>|<explores> [the]) {room} [together]", "(we're|we are) [all] (going|heading) <into> {room}"]
    aside: ["[<into>|the] {room} [first|next|it is]", "[<we>] <goes> <into> {room} instead", "[<we>] go and (look at|see) the {room}"]
    means: ["nothing more here, so on to the {room}", "the {room}, all three of us", "anywhere's better than this, let's try the {room}",
      "our best bet is the {room}", "everyone meet up in the {room}", "let's give the {room} another go", "let's all check out the {room}",
      "we'll stick together and try the {room}", "shall we have a wander round the {room}", "how about the {room}", "I vote for the {room}",
      "take us to the {room}", "off to the {room} we go", "the {room}, all of us", "let's see what's in the {room}",
      "we head for the {room} as a group", "next stop, the {room}", "let's do the {room}", "we'd like to start with the {room}",
      "can we go to the {room}", "let's hit the {room}", "we make our way back to the {room}", "try the {room} again",
      "everybody follow me to the {room}", "the {room} sounds creepy, let's go there", "we move on to the {room}"]
  go/leads:
    label: "{guest} leads us to the {room}"
    say: ["<who> (lead[s] [the way|us|everyone]|take[s] (us|everyone)|go[es] first) <into> {room}"]
    aside: ["[<we>] <goes> <into> {room} (with {guest} in front|and {guest} goes first)"]
    means: ["I'll have another try at the {room}", "off to the {room}, and send {guest} in first",
      "let's go to the {room}, and {guest} can go first", "the {room}, with {guest} in front",
      "{guest} goes in front and we follow to the {room}", "{guest} takes point into the {room}", "we follow {guest} to the {room}",
      "{guest} leads the group to the {room}"]
  go/leads/unnamed:
    label: "{guest} tries the same door"
    aside: ["<who> <goes> (in|first)", "<who> ((have|has) (a|another) go [at <same_door>]|(try|tries) <same_door> [again])"]
  go/together/unnamed:
    label: we try the same door
    aside: ["[<we>] try <same_door> [again]", "<same_door> [again]", "[<we>] try [it|that] again", again]
    means: [let's have another crack at that door, one more try at getting in there, "we're not giving up, same room again"]
  go/together/onward/unnamed:
    label: we move on
    aside: ["[<we>] (go on|press on|keep (going|moving|exploring))", "[the] next room", "[<we>] (try|go) somewhere else", let's go]
    means: [let's try somewhere else, "nothing here, on to the next", time to explore another room]
  go/together/without:
    label: "everyone but {guest:stays} goes to the {room}"
    aside:
      - "[<we>] <goes> <into> {room} (except|without) {guest:stays} [and {guest:waits}]"
      - "(everyone|everybody|all of us) (except [for]|apart from|but) {guest:stays} [and {guest:waits}] <goes> <into> {room}"
  agree/first:
    label: we take the first one
    aside:
      - "[do|try|take|go for] the first [one|room|door|thing]"
      - "you (pick|choose|decide) [one|for (us|me)]"
      - "[I don't mind|I don't care] (any|either|whichever) [one|of (them|those)] [will do|is fine]"
      - "[the] (nearest|closest) [one|room]"
      - "(surprise (us|me)|pick [one] for us)"
  agree/second:
    label: we take the second one
    aside: ["[do|try|take|go for] the (second|middle) [one|room|door|thing]"]
  agree/third:
    label: we take the third one
    aside: ["[do|try|take|go for] the third [one|room|door|thing]"]
  agree/last:
    label: we take the last one
    aside: ["[do|try|take|go for] the last (one|thing)"]
  # Only when the prompt offered one thing.
  agree:
    label: we may as well
    aside:
      - "(yes|yeah|yep|sure|okay|all right|go on|why not|of course|might as well|may as well|definitely) [(let's|we will|I will|we'll) [go|do (it|that)]]"
      - "let's (go [there|back|in]|do (it|that))"
      - "(we|I) will"
      - go for it
      - go ahead
      - do it
      - let's see
      - "(we|I) (should|had better|may as well|might as well)"
    means: ["yes, let's", "go on then, why not", "sure, we'll do that one", "may as well, it's the only one left", "yes, in we go",
      "fine, lead the way", "yes, it's time"]
  # Only at a doorway, or while the guests are apart.
  join:
    label: "{guest} comes too"
    aside:
      - "(<who>|{guest} and {guest:second}) <comes> ([along] with <them> [too]|along|too|as well)"
      - "<who> (join[s]|rejoin[s]|follow[s]|catch[es] up with) <them>"
      - "<who> <comes> <into> {room} (too|as well)"
      - wait for me
    means: ["{guest} tags along", "{guest} was meant to be in that group", "{guest} runs after them", "{guest} is in our party as well",
      "{guest} doesn't want to be left behind", "{guest} goes along with {guest}", "{guest} hurries to catch up",
      "count {guest} in, she's coming"]
  # Only while the guests are apart.
  turn-to:
    label: "over to {guest}"
    aside:
      - "[let's|can we] ((switch|cut|turn|swap|jump) [over|back]|over|back|go (over|back)) to <party>"
      - "[let's|can we] (switch|cut|turn|swap) [over|back] to the {room}"
      - "meanwhile [back] in the {room}"
      - "(let's do|now do|check on|now for) <party>"
      - "switch (groups|parties)"
    means: [let's see how the other group is getting on, it's the other party's turn, give the others a go, "let's hear from {guest} now",
      "move the scene to {guest}", "switch over to the group with {guest}"]
  turn-to/asking:
    label: what about the others
    aside: ["(what|how) about <party> [in the {room}]"]
    means: [what can the other group see, what's happening with the other party, "what is there for {guest} to look at",
      "what have they got in the {room}", when do the others get a go]
  # For what a room's first description speaks of.
  scenery/named:
    label: "what is there to tell of the {scenery}"
    aside: ["[<who>|<we>] <examines> the {scenery}", "(what|tell (me|us)) about the {scenery}"]
  # Here {thing} is any of the book's rooms that are not in this castle.
  no-room:
    label: is there any such room
    aside:
      - "[<who>|<we>|can (I|we)] (<goes> <into>|find the|look for the) ({thing}|bedroom[s]|dining room|dungeon[s]|garden[s]|roof|stables)"
      - "(is there a|where's the|where is the) ({thing}|bedroom|dining room|dungeon|garden)"
  examine/unnamed:
    label: we take a look at it
    aside: ["[<who>|<we>] <examines> (it|that [one]|them)", "(<who>|<we>) (have|has|take[s]) a (look|peek)"]
  examine/all/unnamed:
    label: we look at everything
    aside:
      - "[<who>|<we>|can (I|we)] <examines> (everything [in here|here|else]|all (of them|three|of it)|them all|both [of them]|them both)"
      - "(both|all) [of them]"
      - "[<who>|<we>] <examines> the (unlocked|other|free) (things|ones|stuff) [first]"
  examine/two:
    label: "we look at the {thing} and the {thing:also}"
    aside: ["[<who>|<we>] <examines> the {thing} and the {thing:also}"]
  examine/sent:
    label: "make {guest} open the {thing}"
    aside: ["(make|get) {guest} [to] (open|try) the [locked] {thing}"]
  examine/without:
    label: "{guest:stays} waits outside while we open the {thing}"
    aside: ["{guest:stays} (wait[s]|stay[s]) (outside|in the hall) (and|while) (<who>|<we>) <examines> the [locked] {thing}"]
  examine/lock/unnamed:
    label: we try to open it
    aside: ["[sure|go on] [<who>|<we>] (open[s]|unlock[s]|(try|tries) (opening|to (open|unlock))) it [up]", "<what_is> inside [it]"]
  examine:
    label: "examine the {thing}"
    say: ["[<who>|<we>] <examines> [the|that|those] [locked] {thing}", "<what_is> (in|on|inside|behind|under) the {thing}"]
    aside: ["[the] [locked] {thing}", "(tell (me|us)|what) about the {thing}"]
    means: ["I try the {thing} without forcing it", "I open the {thing} gently", "let {guest} do the {thing}",
      "I pick up the {thing} and try to use it", "I ask the {thing} a question", "what's that on the {thing}", "what sort of {thing} is it",
      "is there a name on the {thing}", "the {thing}, obviously", "I've got to know about that {thing}", "what's written in the {thing}",
      "I want a closer look at the {thing}", "let's see the {thing}", "I poke around in the {thing}", "what's the deal with the {thing}",
      "I'm curious about the {thing}", "I'll go for the {thing}", "{guest} has a look at the {thing}", "I put something on the {thing}",
      "I fiddle with the {thing}", "I walk over to the {thing}", "show me the {thing}", "can I check the {thing}",
      "I run my hand over the {thing}", "anything odd about the {thing}", "what does the {thing} say", "let's do the {thing} next",
      "I'll try opening the {thing}", "I lift up the {thing}", "how about the {thing}", "I flip through the {thing}",
      "is the {thing} hiding anything", "I knock on the {thing} to see if it's hollow", "I check the {thing} for a hidden catch",
      "can we turn the {thing} round", "I reach into the {thing}", "I say hello to the {thing}", "I hold the {thing} up to the light",
      "is the {thing} a clue"]
  puzzle:
    label: read the puzzle
    say:
      - "(read|repeat|give us|tell us|<what_is>|what was) the (puzzle|riddle) [again]"
      - "[<who>|<we>] <examines> the (lock|puzzle|riddle)"
    aside: ["[<we>] (do|try|hear|solve) the (puzzle|riddle) [instead|first|after all]"]
    means: [can you read the riddle again, what was the riddle, say the puzzle one more time, we missed the start of the riddle,
      remind us of the puzzle, let's hear the riddle again, how did the riddle go, what did the lock ask, play those sounds again,
      let's have a go at the puzzle]
  hint:
    label: give us a hint
    say:
      - "(give (us|me)|(can|could) (we|I) (have|get)|(we|I) (need|want)|we'd like) (a|another|one more|the next) hint"
      - "(another|next) hint"
      - "[a] hint please"
    aside: ["[a] hint", "give (us|me) a clue", "(we're|we are|I'm) (stuck|stumped)"]
    means: [can we have a clue, we're stuck on this riddle, we have no idea, give us a nudge, a little help with the puzzle,
      this is too hard, we're stumped, any hints, point us in the right direction, we could use a hint, can you make it easier,
      "I don't get it, give us a clue", help us out with this one, one more clue, we don't know the answer, throw us a bone]
  answer:
    label: "our answer is {words}"
    say: ["((our|my) final answer|my guess|my answer|the final answer) is {words}"]
    aside: ["(the answer is|the answer's|our answer's|our answer|we answer|I answer|answer|final answer) {words}"]
  # Only while a puzzle is open.
  answer/guess:
    label: "our guess is {words}"
    aside:
      - "(is it|is the answer|could it be) {words}"
      - "[<we_think>] [<it_is>|is it|(what|how) about] [a|an|the|your|his|on] ({guess:words}|{number:words}) [night|day]"
  force:
    label: "{guest} forces the lock"
    say: ["<who> <forces> [open] (the (lock|{thing})|it) [open]", "force [open] (the (lock|{thing})|it) [open]"]
    aside: ["<who> pick[s] the lock", "<who> <forces> the lock (on|of) the {thing}", "<we> <breaks> [open] the (lock|{thing}) [open]"]
    means: ["{guest} tries to pry the lid off", "{guest} has a go at breaking it", "never mind the puzzle, {guest} bashes it in",
      "{guest} smashes the {thing} open", "forget the riddle, break the lock", "can I force the {thing} open", "{guest} uses brute force",
      I'll jimmy the lock, "{guest} takes a crowbar to the {thing}", "{guest} takes an axe to the {thing}", "can we bust the {thing}",
      let's just bust it open, "{guest} tries to pick the lock", "we give up on the puzzle, force it", "I kick the {thing} until it opens",
      "{guest} levers the lid off", "{guest} wrenches it open", "crack the {thing} open"]
  force/door:
    label: "{guest} forces the door"
    say: ["<who> <forces> [open|down|in] (the|a|that) door [open|down|in]", "(force|break down) the door"]
    aside: ["<who> (open[s]|try|tries) (the|a) door"]
    means: ["{guest} kicks the door in", "{guest} barges through the door", I put my shoulder to the door]
  escape:
    label: "we escape by the {way}"
    say:
      - "[<we>] (escape|leave|get out|flee) (by|through|in|on|over|across|using|with|via) the {way}"
      - "<we> (escape|flee) [the castle]"
      - "<we> (take|use|cross) the {way}"
    aside:
      - "[<we>] (get|go) (across|over|through|on|in|into) (the|that) {way}"
      - escape
      - "[<we>] (leave|get out of) (the castle|here)"
      - "[<we>] <goes> <into> {way}"
    means: [let's get out of here, "time to leave by the {way}", "we make a run for the {way}", "everybody to the {way}",
      let's make our escape, "we've got all the parts, let's go", we're leaving the castle now, "head for the {way} and get away",
      we make a break for it, get us out of this place, "launch the {way}", "open the {way} and run"]
  call-night:
    label: call the night
    say:
      - "call [for] [the] (night|nightfall) [early]"
      - "call it a (night|day)"
      - "(end|finish) the day [early]"
      - "(let [the] night (fall|come)|(skip|go|move on|jump) to [the] night|(start|begin|bring on) [the] night)"
      - "<we> (go[es] to (bed|sleep)|turn in)"
      - "(we're|we are) ready for [the] night"
    aside: [night falls, nightfall, "night [time]", "[let's] (sleep|go to (bed|sleep))", bedtime]
    means: ["we're pretty beaten up, let's call it a day", "we've had enough, so end the day here", can we call it a day and go to bed,
      "we're done for today, let's go to bed", that's enough for today, let's turn in for the night,
      "nothing left to do, bring on the night", we all head up to our rooms, time to sleep, "let's get some shut-eye", let's hit the hay,
      skip ahead to nightfall, move on to the night phase, we've finished searching for the day, wrap up the day, lights out,
      we retire for the evening, "it's getting late, let's all go to bed", can we do the night now, "we're finished talking, make it night",
      let it get dark]
  # Challenges.
  risk:
    label: "{guest} tries something risky, cost {number}"
    say:
      - "<who> <tries> <risky> [(<cost>|for|at) {number} [<strain>]]"
      - "<who> {words} <cost> {number} [<strain>]"
      - "<who> {words} for {number} <strain>"
      - "[a] (risk|challenge) for {guest} [<cost> {number}]"
    means: ["{guest} climbs up the wall", "{guest} leaps across the gap", "{guest} swings from the chandelier",
      "{guest} tries to climb onto the roof", "{guest} crawls along the ledge", "{guest} wants to try something dangerous",
      "{guest} takes a big risk", "{guest} does something daring"]
  risk/lethal:
    label: "{guest} tries something deadly, cost {number}"
    say:
      - "<who> <tries> (something [risky and] <deadly>|a <deadly> (risk|hazard|challenge)) [(<cost>|for|at) {number} [<strain>]]"
      - "<who> (<tries> <risky>|{words}) (<cost> {number} [and] [it's|it is] <deadly>|<deadly> <cost> {number})"
    means: ["{guest} risks their life on something", "give {guest} a lethal challenge, cost {number}",
      "{guest} tries something that could be fatal"]
  # From a seat, any other attack is refused by day, since it may be a Night action sent too early.
  assault/openly/own:
    label: "I assault {guest:target}"
    say:
      - "(I'll|I will) assault {guest:target}"
      - "(I|I'll) (openly <attack> {guest:target}|<attack> {guest:target} (openly|in [broad] daylight))"
  assault/named:
    label: "{guest} assaults {guest:target}"
    say:
      - "<who> (attack[s]|stab[s]|strangle[s]|punch[es]|lunge[s] at) {guest:target}"
      - "{guest} (openly <attack> {guest:target}|<attack> {guest:target} (openly|in [broad] daylight))"
    aside:
      - "<who> (attack[s]|assault[s]|hit[s]|stab[s]) (him|her|them) [too|as well|again]"
      - "<who> (attack[s]|hit[s]|kill[s]|ambush[es]) {guest:target} [too|as well|again]"
      - "(attack|assault) {guest:target}"
      - "{guest} (attacks|assaults|hits|stabs) {me}"
    means: ["{guest} hits {guest} with the {thing}", "I grab a knife and go for {guest}", "{guest} has it coming, so I go for her",
      "{guest} finishes {guest} off", "{guest} pushes {guest} down the stairs", "it's {guest}, I'm sure, so I attack him",
      "{guest} joins in the attack on {guest}", "{guest} jumps on {guest}", "{guest} goes after {guest} with a knife",
      "{guest} tries to kill {guest}", "{guest} swings a candlestick at {guest}", "{guest} tackles {guest}",
      "{guest} wants to fight {guest}", "I'm going to attack {guest} right now", "{guest} takes {guest} down", "let's kill {guest}",
      "{guest} grabs {guest} by the throat", "{guest} shoots {guest}", "{guest} charges at {guest}"]
  # Only just after an attack.
  assault/back:
    label: "{guest} fights back"
    aside: ["<who> ((hit[s]|attack[s]) (him|her|them|{guest:target})|fight[s]|hit[s]|strike[s]) back"]
  pay:
    label: pay the cost
    say:
      - "[<who>|he|she|they] [just] pay[s] [it|up|for it|the (cost|price|strain|rest)|[the] {number} [<strain>]]"
      - "[<who>] [just] (take[s]|accept[s]) the [{number}] (<strain>|cost|hit)"
      - "[<who>] play[s] it safe"
      - "<is> paying [it|the cost]"
    aside: ["<who> (take[s]|spend[s]) [the] {number} [<strain>]", paying]
    means: ["it costs nothing, so I'll take that", that much strain is fine, I'd better pay then, "I could die, so I'll just pay",
      I'll pay and be done with it, I can live with that cost, "go on, put my strain up", I'll take the damage, I'll pay,
      "it's only one, I'll pay it", "no way I'm risking that, I'll pay", I'll take the strain, play it safe, better safe than sorry,
      I'll take the hit, I'll eat the cost, give me the strain, I'd rather not roll, I don't trust the dice, I'll take the sure thing,
      "{guest} pays up", I'll cough up, mark me down for the strain, I can afford it, spend the strain, I'll suck it up, the safe option,
      I'll take the guaranteed success, no gambling for me, "it's free, so I'll take it", I'm not risking it, I'll spend it,
      I'll grit my teeth and take it, I'll take it on the chin, I'll bear it, two strain is better than four, just give me the damage,
      I'm not rolling for that, "he's tough, he can take it", I'll take the certain one, not worth the gamble]
  # Only when it costs nothing.
  pay/unnamed:
    label: we take it for nothing
    aside:
      - "yes|yeah|sure|okay|great|good|lovely|perfect|nice|deal|done"
      - "[<who>] (succeed[s]|(walk|go)[s] (through|in)|take[s] (it|that))"
      - "[I|I'll] pay (nothing|zero)"
    means: ["free is good, I'll have that", "no cost, so go ahead", then I just succeed, the free one please]
  push:
    label: push it
    say:
      - "[<who>|he|she|they] push[es] [it|(my|his|her|their) luck] [too]"
      - "[<who>] ((risk[s]|chance[s]) it|take[s] (my|his|her|their|a) chance[s]|gamble[s]|roll[s] for it)"
      - "<is> pushing [it]"
    means: [I'll chance it with the die, "push it, I'm too curious to stop", "the die it is, come what may", fifty fifty will do me,
      "it's only one, I'll risk it", "nah, pushing", I'll take my chances with the die, "ugh, fine, push it", I'm feeling lucky,
      let's gamble, I'll risk it, I'm not paying that, I'd rather roll, let the dice decide, "{guest} is going to chance it",
      I'll try my luck, fortune favours the brave, I'm gambling on the dice, go big or go home, give me the die, I'll go for the roll,
      let's live dangerously, leave it to fate, all or nothing, "no choice, I have to push", I'll risk the roll, "what the hell, push",
      I'll leave it to luck, "I can't spare the strain, so the die", what's the worst that can happen, I like those odds, I'll wing it,
      I'll take the gamble]
  back-away:
    label: back away
    say: ["[<who>|<we>] (back[s] (away|off|out|down)|turn[s] back|retreat[s]|step[s] back)"]
    aside: [never mind, forget it, "cancel [that|the challenge]", "[<who>] leave[s] it [alone|be]"]
    means: [I put it down and leave it, "on second thoughts, let's try a different room", I'm not doing that,
      I don't want to go in after all, "too dangerous, let's turn round", "{guest} chickens out", let's go another way, I step away from it,
      "nope, I'm out of here", it's not worth it, we'll leave this room for later, "{guest} thinks better of it", I'll pass on this one,
      abort, I let go and walk away, can I back out, get me away from there]
  lead:
    label: "{guest} goes first"
    aside: ["{guest} <in_front> [instead]", "let {guest} (go first|lead) [instead]", "(I'll|let me) (go first|lead) [instead]"]
    means: ["{guest} should be the one in front", "swap, {guest} goes in first", "we wanted {guest} to lead",
      "{guest} takes the front instead", "stand back, I'll go in first", "{guest} volunteers to go ahead",
      "let {guest} do it, he's the strongest", "{guest} is healthier, so she goes in", "send {guest} in, it's his sort of place"]
  roll:
    label: roll
    say: ["[<who>] (roll[s]|throw[s]) (it|for (me|it|{guest:target})|(the|a) (die|dice))", "<who> roll[s]", you roll]
    aside: [push it and roll]
  roll/bare:
    label: here goes
    aside:
      - go on then
      - go for it
      - "here (goes nothing|we go)"
      - "okay|ok|yes|sure|go|go ahead|do it|ready|I dare|I'm ready"
      - "let's see [it|then|what I get]"
      - go on
    means: ["okay, do it", do your worst, "be kind to me, dice", chuck it, "fingers crossed, go", get it over with, "<assent>",
      go ahead and roll, roll it for me, throw the die, let it roll, you do the rolling, give it a roll, roll away, "come on, lucky six",
      let's see the die, toss it, roll them bones, do the honours, let's see what I get]
  die:
    label: "I rolled a {number}"
    say:
      - "[I|I've|he|she|they|we|{guest}] (rolled|threw|got) [a|an] {number}"
      - "({guest} (rolls|gets)|I roll) [a|an] {number}"
      - "[<who>] push[es] [it] and (roll[s|ed]|got|get[s]) [a|an] {number}"
    means: ["I got a {number}", "it landed on {number}", "that's a {number}, damn", "yes, a {number}", "ugh, only a {number}",
      "the die says {number}", "{guest} threw a {number}", "it came up {number}", "a lousy {number}", "phew, {number}",
      "my roll is {number}", "looks like a {number}"]
  die/bare:
    label: "it's a {number}"
    say: ["[it's|it is|that's|(it|the die|the dice) (came up|shows|says|is)] [a|an] {number}"]
    means: ["{number}, thank goodness", "{number}, oh no", "{number}, is that enough", "yes, {number}", "a big fat {number}",
      "only a {number}"]
  help/amount:
    label: "{guest} helps"
    say:
      - "(<who>|I can|let me|{whose:guest} ghost) <helps> [<whom>] [out] [<amount>|{twice}]"
      - "<is> helping [<whom>]"
      - "{guest} and {guest:second} [both|will] <helps> [<whom>]"
      - "<who> (lend[s]|give[s]) [<whom>] a (hand|boost|leg up)"
      - "<who> (take[s]|spend[s]) (a|{number}) [<strain>] to (help [<whom>]|(lower|reduce) (it|the cost))"
      - "<who> (lower[s]|reduce[s]) (it|the cost) [by {number}]"
      - "<who> make[s] it easier"
    aside: ["help {guest:target}"]
    means: ["{guest} rushes over to help", "{guest} adds some muscle to help", "{guest} cuts the rope to help him",
      "{guest} has offered to help", "{guest} dives in and drags him out", "{guest} lifts it off her", "{guest} will help",
      "{guest} wants to help her", "{guest} gives him a hand", "{guest} pitches in", "{guest} steps in to help",
      "{guest} takes a strain for her", I've got your back, let me help with that, "{guest} chips in", "{guest} backs {guest} up",
      "{guest} comes to the rescue", "{guest} holds him steady", "{guest} shares the load", "{guest} brings the cost down",
      I'll take one to make it cheaper, "{guest} is helping out", "{guest} grabs her arm and pulls her clear", "{guest} volunteers to help"]
  hinder/amount:
    label: "{guest} hinders"
    say:
      - "(<who>|{whose:guest} ghost) <hinders> [<whom>] [up] [<amount>|{twice}]"
      - "<is> hindering [<whom>]"
      - "{guest} and {guest:second} [both|will] <hinders> [<whom>]"
      - "<who> (get[s] in (the|his|her|their|{whose:target}) way|interfere[s]|make[s] it harder [for <whom>])"
      - "<who> (take[s]|spend[s]) (a|{number}) [<strain>] to (hinder [<whom>]|(raise|increase) (it|the cost))"
      - "<who> (raise[s]|increase[s]) (it|the cost) [by {number}]"
    aside: ["hinder [<whom>]"]
    means: ["{guest} gets in the way", "{guest} trips him up", "{guest} makes it harder for her", "{guest} wants to sabotage this",
      "{guest} gives him a shove", "{guest} messes with {guest}", I'm going to make this worse, "{guest} bumps the cost up",
      "{guest} distracts her", "{guest} works against him", "{guest} blocks {guest}", "{guest} sticks a foot out",
      I'll take a strain to make it cost more]
  ectoplasm/succeed:
    label: "{whose:guest} ghost makes it succeed"
    say:
      - "<ghost> [<spends> (to|and)] (make[s]|let[s]|help[s]|force[s]|want[s]) (<whom>|(the|{whose:target}) challenge) [to] (succeed|pass|work|a success)"
      - "<ghost> [<spends> (to|and)] (force[s] [a] success|save[s] <whom>)"
      - "<ghost> <spends> ([for|on] [a] success|[and|so [that]] (he|she|they|it|{guest:target}) succeed[s]|to help [<whom>])"
    means: ["{whose} ghost sees her through", my spooky powers get him past it, "I want to use my ectoplasm to get {guest} through safely",
      "{guest} uses ectoplasm to save him", the ghost helps her through, "{guest} helps from beyond the grave",
      I'll spend a point so that he makes it, "{whose} spirit guides her safely", my ghost lets him pass, the ghost makes sure it works,
      "{guest} gives an automatic success", as a ghost I protect her, ectoplasm for a success]
  ectoplasm/fail:
    label: "{whose:guest} ghost makes it fail"
    say:
      - "<ghost> [<spends> (to|and)] (make[s]|force[s]|cause[s]|want[s]) (<whom>|(the|{whose:target}) challenge) [to] (fail|a failure)"
      - "<ghost> [<spends> (to|and)] force[s] [a] (failure|fail)"
      - "<ghost> <spends> ([for|on] [a] failure|[and|so [that]] (he|she|they|it|{guest:target}) fail[s]|to (hinder|stop) [<whom>])"
    means: ["{guest} uses ectoplasm to ruin it", the ghost trips him up, "{guest} takes revenge from beyond the grave",
      I'll spend a point so that she fails, "{whose} spirit sabotages it", my ghost makes him mess up, the ghost makes sure it goes wrong,
      "{guest} gives an automatic failure", as a ghost I curse her, ectoplasm for a failure]
  ectoplasm/fail/reply:
    label: fail
    say: ["[make[s] (it|him|her|them)|it|he|she|they] fail[s]", "[a] failure", "the first [one]"]
  ectoplasm/succeed/reply:
    label: succeed
    say: ["[(make|let)[s] (it|him|her|them)|it|he|she|they] succeed[s]", "[a] success", "the (second|last) [one]"]
  ectoplasm:
    label: "{guest} spends ectoplasm"
    say: ["<ghost> <spends> [on <whom>]"]
  haunt:
    label: "{guest} haunts {guest:target}"
    say: ["<ghost> (haunt[s]|point[s] at|appear[s] to) {guest:target}", "<ghost> haunt[s] (us|them|the (room|castle|living))"]
    aside: ["<ghost> haunt[s]", "({guest}|{whose:guest} ghost) haunts {me}"]
    means: [I let out a ghostly wail, I knock twice, the ghost makes a gurgling noise, "the candlestick slides towards {guest}",
      "{guest} smells my perfume", "I sat at the foot of the bed of {guest}", "{guest} spooks {guest}",
      "{whose} ghost follows {guest} around", "I rattle my chains at {guest}", "my ghost whispers in the ear of {guest}",
      I write on the mirror, "the ghost points a finger at {guest}", I make the candles flicker, "{guest} wants to haunt {guest}",
      "I blow cold air down the neck of {guest}", the ghost knocks something over, "I appear behind {guest}", he smells my old cologne,
      "I appear in the mirror, grinning", I write get out now]
  # Only just after a ghost has been asked.
  haunt/asked:
    label: I give them a haunting
    means: [a cold draught, the smell of my pipe fills the room]
  # A deed or a question in the story that no move covers. It gets a nod.
  investigate:
    label: "{guest} searches the scene of the attack"
    say:
      - "[<who>|<we>] (search[es]|investigate[s]|examine[s]) the (scene [of the (attack|crime|murder)]|(crime|murder) scene)"
      - "[<who>|<we>] (search[es]|investigate[s]|examine[s]) {whose:target} (bedroom|room|body)"
    aside: ["[<who>|<we>] (search[es]|examine[s]|look[s] at) the (body|corpse)", "<who> search[es] my [own] (bedroom|room)"]
    means: [I look for traces of the attacker, "{guest} goes over the bedroom where it happened", let's see where she was attacked,
      I check the body for clues, did the attacker leave anything behind, "{guest} looks for footprints outside the bedroom",
      I play detective upstairs, we look for evidence of who did it, "I go up to {whose:target} room to look for clues"]
  use-clues/without:
    label: play without clues
    say: ["[we|let's] play (without|with no) clues", no clues, "(turn|switch) (off [the] clues|[the] clues off)"]
    means: [we don't want evidence about the attackers, leave out the crime scene rule, can we do without the bedroom searches,
      no detective work this game, disable the clues, drop the rule about searching the scene, we'd rather guess with no evidence,
      keep the attackers completely secret]
  use-clues:
    label: play with clues
    say: ["[we|let's] play with clues", "(turn|switch) (on [the] clues|[the] clues [back] on)"]
    means: [bring the crime scene rule back, we want evidence about the attackers after all, enable the clues,
      allow the bedroom searches again, put the detective rule back in, let us search scenes again, we do want the clues rule,
      use the rule about searching the scene]
  no-print:
    label: I cannot see the cards
    say: ["(I|{guest}) (can't|cannot) (see|read) (the|a|my|his|her|their) card[s]", "<is> (blind|visually impaired|partially sighted)"]
    aside: [one of us is blind, we have a blind player]
    means: [I can't read print, a printed card is no use to me, my eyesight is too poor for cards, can I get my role without looking,
      "{guest} has low vision", tell me my role by ear instead of a card, these cards have no braille, "{guest} needs a spoken role"]
  carrying:
    label: "what is {guest} carrying"
    say: ["what are we (carrying|holding)", "what (is {guest} holding|has {guest} picked up|have we picked up)"]
    aside: ["who (has|is carrying) what", inventory]
    means: [what gear do we have between us, "what does {guest} have in hand", what tools have we collected, who is holding which things,
      "is {guest} carrying anything", list our equipment, what did we bring along from the rooms, has anybody got anything useful]
  carrying/mine:
    label: what am I carrying
    aside: ["what (am I holding|have I picked up|(have I got|do I have) (on|with) me)"]
  scene:
    label: "I merely remark that {words}"
    means: [I pour myself a drink, I look under the carpet, what does it smell like in here]
  who:
    label: "{guest}"
    say: ["(it's|it is|it was|that was|that's|this is|I'm|I am|me) {guest}", "{guest} (does|did|is|here|speaking)"]
    means: ["that was {guest}", "{guest} is doing it", "it's me, {guest}", "{guest} said that", "I meant {guest}", "let {guest} do it",
      "make it {guest}"]
  who/me:
    label: me
    say: ["(it's|it is|it was|that was|that's) me", "I (do|did|am|will)"]
  never-mind:
    label: never mind
    say: [nobody, no one, forget it, cancel]
    aside: ["[I|I'll] (pass|skip) [it|this|that|the haunting|my haunting]", no haunting]
    means: ["<refusal>", drop it, none of us, we were only talking]
  # Secret, so from a seat.
  rest:
    label: rest
    say: ["[<who>] <rest> [tonight]", "(I'm|I am) resting"]
    means: [I'll get some sleep, I'm going to bed, I take it easy tonight, I'll sleep it off, I want to recover some strain,
      I just lie down, a quiet night for me, I'll have a nap, I need to heal, I turn in]
  guard:
    label: stand on guard
    say: ["[<who>] <guard> [tonight]", "(I'm|I am) [standing] (on guard|guard|guarding)"]
    means: [I stay up all night, I keep watch, I'll guard my door, I sleep with one eye open, I barricade myself in,
      I'll defend myself tonight, I'm staying alert, I sit up with a poker, I'll be on the lookout, I protect myself]
  attack:
    label: "attack {guest:target}"
    say:
      - "[<who>] <attack> {guest:target} [tonight]"
      - "(I'm|I am) attacking {guest:target}"
      - "[<who>] <attack> {guest:target} (without resting|(and|but) (don't|do not) rest|and keep my strain)"
    means: ["I go after {guest}", "I creep into the room of {guest} with a knife", "{guest} dies tonight", "my target is {guest}",
      "I'll take out {guest}", "I smother {guest}", "I'm going for {guest}", "I pick {guest} as my victim", "I strike at {guest}"]
  attack/rests:
    label: "attack {guest:target} and rest"
    say: ["[<who>] <attack> {guest:target} <also_rest>", "[<who>] rest and [then] <attack> {guest:target}"]
    means: ["I go after {guest} and then get some sleep", "kill {guest} and lose a strain too",
      "attack {guest} but make it look as if I rested", "both, on {guest}"]
  attack/nobody:
    label: attack myself
    aside: ["[I|I'll] <attack> [{words}]"]
  role:
    label: "my card is the {card}"
    aside: ["[<drew>] [the] {card}"]
  role/killer:
    label: I am the killer
    say: ["<killer>"]
    means: [I've got the ace, my card is the ace, I'm the murderer, "it's me, I'm the bad guy"]
  role/innocent:
    label: I am innocent
    say: ["<innocent>"]
    means: [I haven't got the ace, mine is an ordinary card, I'm one of the good guys, I'm not the murderer]
  rest/killer:
    label: I am the killer and I rest
    say: ["<killer> [and] [I|I'll] <rest>"]
  rest/innocent:
    label: I am innocent and I rest
    say: ["<innocent> [and] [I|I'll] <rest>"]
  guard/killer:
    label: I am the killer and I stand on guard
    say: ["<killer> [and] [I|I'll] <guard>"]
  guard/innocent:
    label: I am innocent and I stand on guard
    say: ["<innocent> [and] [I|I'll] <guard>"]
  attack/killer:
    label: "I am the killer and I attack {guest:target}"
    say: ["<killer> [and] [I|I'll] <attack> {guest:target}", "[I] <attack> {guest:target} [and] <killer>"]
  attack/innocent:
    label: "I am innocent and I attack {guest:target}"
    say: ["<innocent> [and] [I|I'll] <attack> {guest:target}"]
  attack/rests/killer:
    label: "I am the killer and I attack {guest:target} and rest"
    say: ["<killer> [and] [I|I'll] <attack> {guest:target} <also_rest>"]
  attack/rests/innocent:
    label: "I am innocent and I attack {guest:target} and rest"
    say: ["<innocent> [and] [I|I'll] <attack> {guest:target} <also_rest>"]
  press:
    label: "press the keys {key:first} {key:second}"
    aside: ["{key:first} [{key:second} [{key:third}]]"]
  # Role cards, turned over.
  show/innocent:
    label: not the ace
    say:
      - "no [it isn't|it's not]"
      - nope
      - "[no] [<they_were>] ([an] innocent|not the (killer|ace [of spades]))"
      - "[no] (he|she|it|{guest}) (wasn't|isn't) [the (killer|ace)]"
    aside:
      - "[it's|it is|she had|he had] [just|only] [a|an|the] [red|black] (two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|joker)"
    means: [she was innocent, it's not the ace, just an ordinary card, he wasn't the killer, we got the wrong person, no ace here,
      one of the good guys, "oh no, innocent", a normal guest, the paper is blank]
  show/killer:
    label: it is the ace
    say: ["yes [it is]", yeah, "[<they_were>] [the] (killer|ace)", "{guest} (has|had|holds|held) the ace [of spades]"]
    means: [it's the ace, he was the killer, we got the murderer, she had the ace all along, that's the killer's card,
      "got him, it's the ace", guilty, it's the marked one]
  show:
    label: "{card}"
    say: ["[<they_were>|<drew>|{guest} (has|had)] [the|a|an] {card}"]
    means: ["it's the {card}", "she was holding the {card}", "the card says {card}", "just the {card}"]
  killer:
    label: "{guest} has the ace"
    say:
      - "[it's|it is|it was|the killer (is|was)] {guest}"
      - "<who> (does|do|(has|had|holds|have|hold) (it|the ace [of spades])|(is|was|am) the killer)"
      - "[it's|it is|it was] me"
    means: ["it was {guest} all along", "{guest} is holding the ace", "{guest} was the murderer", "{guest} turned over the ace",
      "the ace is with {guest}", "{guest} did it"]
  # The table has the last word.
  set-strain:
    label: "set {whose:guest} strain to {number}"
    say:
      - "(set|change|put|make|correct|reset) ({whose:guest}|my) <strain> [back] [to|at] {number}"
      - "(set|put) {guest} [back] (to|at|on) {number} [<strain>]"
      - "set [the] <strain> (of|for) {guest} to {number}"
      - "{whose:guest} <strain> should be {number}"
    aside: ["{whose:guest} <strain> is [now] {number}", "{guest} (has|is on|should have|should be on) {number} <strain>"]
    means: ["{guest} should really be on {number}", "fix the strain of {guest} to {number}", "that's wrong, {guest} has {number} strain",
      "bring {guest} down to {number} strain", "put {guest} up to {number} strain"]
  set-cost:
    label: "set the cost to {number}"
    say: ["(set|change|make) the cost [to] {number}"]
    means: ["that should only cost {number}", "let's say it costs {number}", "overrule that, the cost is {number}"]
  day-length:
    label: "make the day {number} minutes"
    say:
      - "(make|set|change) [the|each|a] (day[s]|day length|day's length|length of (the|a) day|timer) [to|last] {number} minute[s] [long]"
      - "[the|a|each] day[s] (last[s]|should (last|be)|is|are) {number} minute[s] [long]"
      - "{number} minute day[s]"
    means: ["can we have shorter days, {number} minutes", "give us {number} minutes a day", "cut the daylight to {number} minutes",
      "put {number} minutes on the clock", "extend the day to {number} minutes"]
  leave:
    label: "{guest} leaves the game"
    say:
      - "({guest} (has left|left|has to leave|must leave|quits|drops out of|is out of)|<is> leaving|I (have to|must) leave) (the game|the table for good)"
      - "(remove|drop|take) {guest} (from|out of) the game"
    aside: ["{guest} (leaves|is leaving|has to (leave|go [home])|has left|drops out|quits)"]
    means: ["{guest} has to go home", "{guest} isn't playing any more", "carry on without {guest}", "{guest} is dropping out",
      "{guest} needs to head off, take them out", "write {guest} out of the game"]
  stop-game:
    label: stop the game
    say: ["(stop|end|abandon) (the|this) game"]
    aside: ["[we] give up"]
    means: ["we give up, end the game", let's abandon this game and see who it was, we concede, finish the game here and reveal the killer]
  # What players say to each other that is a sound or two from a move. Knowing it keeps the recogniser from hearing one.
  talk:
    label: "should we go to the {room}"
    say:
      - "(should|shall|do|did|why don't|why would|what if) (we|I|you|{guest}) (<goes> <into> {room}|call the night|escape|pay|push it|help)"
      - "{guest} (attacked|assaulted|killed|haunted|helped|hindered) <whom>"
      - "{guest} went <into> {room}"
  # Questions.
  everyone:
    label: how is everyone
    say:
      - "(how is|how's|how are) (everyone|everybody|we all|the guests) [doing]"
      - "(<what_is>|read|tell us) (everyone's|everybody's|our|the) <strain>"
      - "how much (<strain>|ectoplasm) (does (everyone|everybody) have|do we [all] have|is (there|left))"
    aside:
      - "<strain> [check]"
      - "how are we [doing]"
      - ectoplasm
      - what do the ghosts have left
      - "who's (hurt|injured|worst off|healthiest)"
      - "how much (<strain>|ectoplasm) (have|do) the ghosts (got|have) [left]"
    means: [how's everyone doing for strain, what are we all on now, how much strain has each of us got, what's everybody on,
      give us the strain totals, who has the most strain, how are we all holding up, read out the scores, who is in the worst shape,
      is anyone close to dying, how much ectoplasm is left]
  survivors:
    label: who is alive
    say: ["(who is|who's) [still] (alive|dead|left)"]
    aside: ["what happened (last night|in the night)"]
    means: [who's still alive, who has died so far, how many of us are left, who is still in the game, is anybody dead, who are the ghosts,
      who died last night, who survived]
  turn:
    label: who are we waiting for
    aside:
      - "whose (turn|go) is it"
      - "who's (in front|in the lead|leading|first|next)"
      - who goes first
      - "(I've|I have) (done|finished) [mine]"
      - "(pass it to who|who do I (pass|give|hand) it to)"
    means: [whose turn is it, who's up, is it my go, who goes next, who are you waiting for, who has the keyboard, who hasn't gone yet,
      who is this challenge for]
  guest:
    label: "how is {guest}"
    say:
      - "(how is|how's|where is|where's) {guest} [doing]"
      - "<what_is> ({whose:guest}|my) (<strain>|ectoplasm)"
      - "how much (<strain>|ectoplasm) (does {guest} have|has {guest} [got]|do I have|have I got) [left]"
    aside: ["(is {guest}|am I) (out|dead|alive|still in|okay)", "how am I [doing]", what am I on]
    means: ["what is {guest} on", how much strain have I got, "how hurt is {guest}", "is {guest} okay", "is {guest} still alive",
      "which room is {guest} in", what's my strain at, "how much more can {guest} take", "how many points has {guest} got left",
      "remind me of the strain of {guest}"]
  characters:
    label: who is who
    say: [who's who, "who are the (guests|characters)", "who (is {guest} playing|does {guest} play)"]
    aside: ["who is {guest}", "(what|who) did {guest} (pick|choose|get)", "(who|which one) is {guest} again"]
    means: [remind us of everyone's characters, what's my character called, "who is {guest} again", who is playing whom,
      what were the characters' names, read out the guest list, "which character did {guest} get"]
  characters/mine:
    label: who am I playing
    aside: ["(who|what) is my character [called]", "(who's|what's) my character [called]"]
  time:
    label: how long till dark
    say:
      - "how (long|much (longer|time)|many minutes) [is it|is there|is left|left|do we have|have we got] (till|til|until|before|to) (dark|night [falls]|nightfall|dusk|sunset|it gets dark)"
      - "how (long|much (time|daylight)|many minutes) (is left|left|(do we have|have we got) [left]) [today|in the day]"
      - "(when is|when's) (night|nightfall|dusk|sunset)"
      - "when does (night fall|it get dark)"
    aside:
      - "what (time|day) is it"
      - "time [left|check]"
      - "(do|have) we [still] (have|got) [enough] time [for (another|one more) (room|one)]"
    means: [how much of the day is left, how much time have we got, is it nearly night, how long before the sun goes down,
      what's on the clock, are we running out of time, which day are we on, how many minutes to go]
  whereabouts:
    label: where is everyone
    say: ["(where is|where's) (everyone|everybody)", "(who is|who's) where"]
    aside: ["(who's|who is) [else] ([in] here|with me)", "(which|what) room am I in"]
    means: [did we get in, did we not make it into the room, are we still in the hall, where did that leave us, where are the other group,
      where is everybody right now, who is in which room, which room are we in, who is with me, are we all together, who went where,
      is anyone on their own, where did the others go]
  look:
    label: look around
    say:
      - "[<who>|<we>] (look[s] (around|round) [the room]|(search[es]|examine[s]) (the|this) room)"
      - "describe (the|this) room"
      - "<what_is> in (the|this) room"
    aside:
      - look
      - "what (do|can) (I|we) see"
      - "<what_is> [in] here"
      - "[<we>] (look[s]|have a look) (around|round) (here|the [great] hall) [first]"
      - "(tell (me|us) about|describe) (the|this) room"
    means: [what's in this room, what can we examine here, describe the room again, is there anything else to look at,
      what does this place look like, what haven't we searched in here, I take a look around, what else is here, we search the place]
  exits:
    label: where can we go
    say: ["(what|where) are the (exits|doors)", "(which|what) (doors|rooms) are (open|left|there)", where can I go]
    aside:
      - exits
      - doors
      - "explore [the castle]"
      - "[<we>] split up"
      - "<what_is> (new|left [to (do|explore|see)]) [today]"
      - "(which|what) rooms are new"
    means: [which rooms can we go to, what rooms haven't we tried, what were the rooms again, where else is there to go,
      are there any other doors, which rooms are still unexplored, list the rooms, is anything still locked]
  progress:
    label: what have we found
    say:
      - "what have we (found|got) (so far|till now)"
      - "what do we [still] need [to escape|for the {way}]"
      - "how (do|can) we (escape|get out)"
      - "how close are we to (escaping|getting out)"
      - what are the ways out
      - "(what|which|how many) parts (do we have|have we got)"
    aside:
      - inventory
      - "what (do we have|have we got)"
      - "what (am I (carrying|holding)|do I have|have I got)"
      - "can we (escape|leave|get out) yet"
      - "is the {way} ready [yet]"
      - "<what_is> [still] missing [(for|from) the {way}]"
      - "what does the {way} [still] (need|lack)"
    means: [what escape routes have we got, "what does the {way} still lack", is escape still within reach, how many more bits do we need,
      what parts have we found so far, how many pieces do we still need, which way out is closest to done, what are we carrying,
      how are we doing on the escape, "what's missing from the {way}", what items have we collected, "how far along is the {way}",
      what were the three ways out, do we have enough to leave]
  clues:
    label: read the clues
    say: ["(repeat|list|what are) the clues", "what do we know about Thomas [Murder]", "what clues (do we have|have we got)"]
    aside: [clues, what do we know, "what (was|did) (the|that) [last] clue [say] [again]"]
    means: [what clues have we found, remind us what the clue said, go over the evidence, what have we learned about our host,
      how many clues are there to go, read that last clue back, what do we know so far]
  odds:
    label: what are the odds
    say: ["what are (my|our|{whose:guest}|the) (odds|chances)", "what happens if I push [it]"]
    aside:
      - "what [happens] if (I|he|she|they|{guest}) pay[s]"
      - "<what_is> the cost"
      - what does it cost
      - "what do I need [to (roll|get|beat)]"
    means: [what would paying put me on, would paying kill me, what's the number to beat again, why do I need that number to live,
      so a low roll and I'm dead, where does that leave me if I pay, why does he need a five, can I survive this,
      what are my chances if I push, how likely am I to make it, how much does this one cost, how much strain would I take if I failed,
      would failing kill me, "how likely is {guest} to survive an attack", what's at stake here, can I afford to pay,
      what do I have to beat, "if I pay I'm on five, does that kill me", is it safe for me to pay, do the rest get in if I make it,
      remind me what I have to beat, how bad is it if I fail, "so one, two or three and I'm dead"]
  may-help:
    label: who can help
    aside:
      - "(can|could|may) {guest} [still] <helps> [<whom>]"
      - "(can|could|may) {whose:guest} ghost help"
      - "(can|could|will) (somebody|someone|anybody|anyone) help [me]"
      - help me
    means: ["is {guest} allowed to help from there", "is {guest} close enough to help", is anyone able to give me a hand,
      who is able to help with this, will nobody help me, any volunteers to help]
  may-help/mine:
    label: am I allowed to help
    aside: ["(can|could|may) I [still] <helps> [<whom>]", "am I (able|close enough) to help"]
  why-strain:
    label: "why has {guest} that much strain"
    aside: ["why (is {guest}|am I) on {number} [<strain>]", "why did (my|{whose:guest}) <strain> go (up|down)"]
    means: ["why is {guest} so hurt", "shouldn't {guest} be on less than that", "where did {guest} get all that strain",
      how did I end up with that much strain]
  # Only between challenges.
  leave-it:
    label: we would rather not
    aside:
      - "(no|nah|nope|no thanks|not yet|not now)"
      - "[no|nah|no thanks] [<we>] (leave|skip|ignore|forget) (it|that|them|the [locked] {thing}) [alone|be|for now]"
      - "(I'm|we're) not (touching|opening) (it|that|the {thing})"
    means: ["leave it, it's probably trapped", we've seen enough of this room, "we won't bother with the {thing}",
      nothing else interests us here, I'd rather not touch that, we're finished in here, "no, we'll leave that alone",
      "I don't care about the {thing}"]
  who-rolls:
    label: who rolls the dice
    aside: ["(who's|who is) rolling [the dice]", "who rolls [this|it|now]"]
    means: [are you rolling the dice or are we, "you do the dice, don't you", do we need our own dice, I thought you were rolling for us,
      who is doing the rolling, do I have to find a die]
  # Only while a puzzle is open.
  about-puzzle:
    label: may we question the puzzle
    aside:
      - "is (it|the answer) [a|an] (alive|animal|person|object|place|number|one word)"
      - "how many (letters|words) [is it]"
      - "are we (close|warm)"
    means: [what does that line of the riddle mean, what does he mean by that, is it a living thing, is the answer a single word,
      what sort of thing are we looking for, does it have legs, can you explain the riddle, was that close, which of them is lying,
      how many did he say there were, is that meant literally, is it something that you can hold, is it something people eat or drink,
      is it something in a house, does the order matter]
  stuck:
    label: we leave this puzzle
    aside:
      - "[<we>|I] (give up|pass) [on (this|it|this one|the (puzzle|riddle))]"
      - "[<we>] (skip|leave|forget) (this [one]|it|the (puzzle|riddle)) [for (now|later)]"
      - "[<we>] come back [to (it|this|the (puzzle|riddle))] later"
      - "[<we>] move on"
  # Only between challenges.
  about-room:
    label: "what is there in the {room}"
    aside:
      - "<what_is> (a|an|the|in the) {room}"
      - "<what_is> the {room} like"
      - "is the {room} (safe|dangerous|trapped)"
      - "(describe|tell (us|me) about) the {room}"
  rest-by-day:
    label: may we rest by day
    aside:
      - "(can|could|may) (I|we|he|she|{guest}) [just] (rest|heal|recover|lie down|sit down|(have|take) a (rest|breather|nap|lie down)) [now|here|first|for a (bit|while)]"
      - "(let's|we|{guest} (needs to|should|wants to)) (rest|(have|take) a (rest|breather|nap)) [now|here|for a (bit|while)]"
    means: ["{guest} needs a lie down", "can I give {guest} first aid", I bandage her wounds, "can we patch {guest} up",
      I need to catch my breath and recover, "{guest} is badly hurt and needs to rest", is there any medicine for him,
      can she sleep it off now]
  # Only while the keyboard goes round.
  night-keys:
    label: which letters do I press
    aside:
      - "(what (are|were)|(repeat|read|say|tell (us|me)|remind (us|me) of)) the (keys|letters|numbers|options|choices) [again]"
      - "what do I (press|type)"
      - "(what|which) (number|key) (is|was) ({guest}|who|rest|guard|attack)"
      - "(what's|what is|what was) (my|{whose:guest}) number"
      - "(which|what) number am I"
      - "(two|three) keys"
      - "(what are|which) three keys"
    means: [I've forgotten the keys, which letter was which, who was number three, go through the numbers once more,
      which key do I press to rest, what do I type in, what are everyone's numbers]
  about-challenges:
    label: how do challenges work
    aside: ["what does (push [it]|pushing [it]|pay|paying) mean", "what [happens] if (I|we|he|she) fail[s]"]
    means: [what does pushing it mean, what's the difference between paying and pushing, explain pay or push, how do these challenges work,
      "what do you mean, pay the cost", what happens if I fail the roll]
  about-strain:
    label: how does strain work
    aside:
      - "what's the (most|max|maximum) strain [I can (have|take)]"
      - "how much strain (kills you|is too much|can (I|you|we) (have|take))"
      - "(<what_is>|explain) strain"
      - "what does strain (mean|do)"
      - "how (do|does|can) (I|we|you|{guest}) (heal|recover|(lose|lower|reduce|get rid of) [my|his|her|their|some] strain|get [my|his|her|their] strain [back] down)"
    means: [is strain bad, how much strain can a person take, what happens at five strain, is strain like hit points,
      do you die on five or on six, what happens if my strain gets too high, can we heal, is there any way to lose strain,
      can I rest during the day, could I sit down and recover for a while, can I patch her up, does strain reset overnight,
      is there a first aid kit]
  about-killer:
    label: what does the killer do
    aside: ["how does the (killer|murderer) (win|work|kill)"]
    means: [what does the killer actually do, what is the killer trying to do, how does the killer win, what do I do if I have the ace,
      how does the murderer kill people, what does the ace mean, does the killer have special powers,
      does the killer have to attack every night]
  about-accusing:
    label: how do we accuse somebody
    aside: ["(can we|is there a|let's|let's have a) vote [on who the killer is]"]
    means: [can we vote on who the killer is, how do we accuse someone, what do we do if we suspect somebody, can we vote someone out,
      can we lock a suspect up, is there a trial, how do we catch the killer, can we tie him up]
  about-night:
    label: how does the night work
    aside: [what happens at night]
    means: [what happens during the night, explain the night phase, what can we do at night, what are the night actions,
      how do attacks work at night, what do we do when it gets dark]
  about-ghosts:
    label: when must a ghost act
    means: [can a ghost step in after the die is rolled, can ectoplasm undo a bad roll, can the ghost wait to see the roll first]
  no-cards:
    label: we have no cards
    aside:
      - "(we|I) (don't have|do not have|haven't got|can't find) [any|a|the] [playing] (cards|deck [of cards])"
      - what if we have no cards
      - "can you (deal|pick the killer) [them|the cards] [for us]"
    means: [we can't find the ace anywhere, we haven't got a deck of cards, there are no playing cards in the house,
      can we use something other than cards, can we use bits of paper, our deck has no ace of spades, do we need real cards]
  accuse:
    label: "hear my accusation of {guest}"
    aside:
      - "I (accuse|suspect) {guest}"
      - "[I (bet|reckon|know|think)] ((it's|it is|it was) {guest}|{guest} (did it|is the (killer|murderer)))"
    means: ["I think {guest} did it", "I accuse {guest}", "{guest} is acting suspicious", "it has to be {guest}", "my money's on {guest}",
      "{guest} is lying", "{guest} is so sus", "we vote for {guest}", "{guest} is definitely the killer", "{guest} has been acting weird",
      "I've got my eye on {guest}", "something's off about {guest}", "{guest} keeps hindering, very suspicious"]
  # Only once the day's rooms are done, when the companion asks whom they suspect.
  suspect:
    label: "I trust {guest} least"
    aside: ["[probably|definitely|maybe] {guest}", "I (suspect|don't trust) {guest}", "nobody|no one|none of them"]
    means: ["{guest} has been far too helpful", "I'd keep an eye on {guest}", "{guest} went off alone, so him",
      "I've got my doubts about {guest}", "{guest} has been very quiet", "I'd watch the door of {guest}", "{guest} gives me the creeps"]
  my-role:
    label: what is my role
    say: [what's my role, "(tell me|repeat|remind me of) my role"]
    aside: ["am I (the killer|innocent)", who am I, my role]
    means: [am I the murderer, I forgot my role, which side am I on, what was my card, remind me whether I'm innocent,
      I didn't hear my role]
  who-did-it:
    label: tell us who the killer is
    aside:
      - "(who is|who's|who was) the (killer|murderer)"
      - "is {guest} the (killer|murderer)"
      - "who (attacked|killed) ({guest}|me)"
      - who did it
    means: ["does that make {guest} the killer", "could {guest} be the murderer", which of us is the killer, just tell us who did it,
      who attacked me last night, give us a hint about the murderer, who has the ace, did anyone see the attacker,
      who was on guard last night, "so does that mean {guest} is the killer"]
  advice:
    label: what are we able to do
    say: ["what can (I|we) say", "what are (my|the|our) (options|choices)"]
    aside: [help, "what (can|do|should) (I|we) do [now|next]", what now]
    means: [what can we do here, what are we supposed to do now, what should we do next, what are my choices, what else can we do today,
      any suggestions]
  advice/elsewhere:
    label: "anywhere but the {room}"
    aside: ["not the {room}", "[the] {room} is (not|out)", "(I|we) (don't|do not) want to (<goes> <into>|see the|<explores> the) {room}"]
    means: ["the {room} is not for me", "let's not go to the {room}", "I don't like the sound of the {room}",
      "no way am I going in the {room}", "stay away from the {room}", "I hate the {room}"]
  rules:
    label: remind us of the rules
