# The ways of saying each move. The id is the intent, less anything after a slash.
# During dictation a whole sentence that fits one of these is not written down, so those on offer then must be unlike story.

move-in:
  label: move in
  say: ["move [a|the] [new|next|another] family in", "[start|make] (a new|another|the next) family", "(this|that|the same|same) (house|one)", "[let's] (begin|start|go in|stay [here])", "move in [here|again]"]
  aside: ["yes", "okay", "ready", "go on", "continue"]
  means: ["<assent>", bring a new family into this house, same house again please, let's have some new people move in,
    I'll stick with this house, send in the next lot, start a fresh family here, open the door, let's see who buys it next]
take-up:
  label: take up their story
  say: ["(take up|go on with|continue with|carry on with|go back to|pick up|finish) (them|their story|(that|the|the old|the last|the unfinished) (family|story))"]
  means: [carry on with the family I had, I want my old family back, pick up where I left off with them,
    let's finish their story, resume the unfinished one, keep going with the same people]
new-house:
  label: a new house
  say: ["[start|make|build] [a] (new|different|fresh) house", "[start|make|build] another house"]
  means: [I want a different house, let's start somewhere else, a brand new place please, begin from scratch with another house,
    not this house, I'd like to make my own house]
house:
  label: "go to {house}"
  say: ["[go back to|open|use|switch to|move (in to|into|to)] [the] {house}"]
house/unknown:
  label: "go to the house called {words:house}"
  say: ["(go to|switch to|move into) {words:house}"]
house-name:
  label: "call it {words}"
  say: ["[it's|it is|the house is] (called|named) {words}", "(let's|I'll|we'll) call it {words}",
    "(it's|its name is|the name is) {words}", "{words}",
    "[they|people|folks|everyone|we] (call it|calls it|know it as|knows it as) {words}", "(it's|it is) known as {words}",
    "(how|what) about {words}", "(let's|I'll|we'll) (go with|name it|say) {words}",
    "[(can|could) (we|I)] (call|name) (it|the house) {words}",
    "[it's|it is|the house is] (called|named) {words} I (think|guess|suppose)",
    "{words:who} (call it|calls it|know it as|knows it as) {words}"]
house-name/new:
  label: "a new house called {words}"
  say: ["[start|make|build] [a] new house (called|named) {words}"]
rename-house:
  label: "rename the house {words}"
  say: ["rename the house (to|as) {words}", "change (the house's name|the name of the house) to {words}",
    "[(can|could) (we|I)|let's] call (it|the house) {words} instead", "(can|could) (we|I) rename (it|the house) [to] {words}"]
add-room:
  label: "add a room called {words}"
  say: ["add (a|an|the) {words} to the house"]
year:
  label: "make the year {number}"
  say: ["(make it|set it in|the year is|change the year to|set the year to) {number}"]
  means: ["can it be set in {number}", "I'd rather it was {number}", "change the date to {number}",
    "let's play in the year {number} instead", "could we move it to {number}"]
year/decade:
  label: "set it in the {decade}"
  say: ["[make it|in] the [nineteen] {decade} instead", "make it the [nineteen] {decade}",
    "(can|could) it be [set] [in] the [nineteen] {decade} [instead]"]
  means: ["can it be set in the {decade}", "I'd prefer the {decade}", "let's do the {decade} instead",
    "move the story to the {decade}"]
  aside: ["(I'd rather|I'd prefer|can we have|could we have) it (was|were|be) [set] in the [nineteen] {decade}",
    "(can|could) we (set|do) it in the [nineteen] {decade} [instead]"]
recordings/no:
  label: "no"
  say: ["no thanks", "no thank you", "nope", "nah", "[no] (don't|do not) [keep (them|it|any)]", "pass", "[no] just the text", "[no|nah|nope] (don't bother|no need|we'd rather not|better not)", "I'd rather not"]
  means: ["<refusal>", just the text is fine, "no, don't record me", I'd rather you didn't, only keep the words,
    please don't save my voice, I hate hearing myself, "no audio, thanks", the writing is enough, no recordings, skip that,
    I'm not keen on being recorded,
    doesn't matter, up to you, I don't mind either way, whatever the default is, I'm typing anyway, no point,
    "no, that's okay", "no, it's fine", "nah, I'm good"]
  aside: ["(no|nah|nope) (that's|it's) (okay|fine|all right|alright)", "(no|nah) (I'm|we're) (fine|good|okay)",
    "(no|nah) you're (fine|all right)"]
recordings/yes:
  label: "yes"
  say: ["yeah", "yep", "sure", "okay", "[yes] keep (them|it)", "[yes] that's fine", "please do"]
  means: ["<assent>", "yes, keep them", go ahead and record, I don't mind being recorded, that's fine by me,
    you can save the audio, I suppose so, "sure, that could be handy", record away, "yes please, hang on to them", no problem]
recordings/on: {label: keep my recordings, say: ["(keep|save) the recordings", "[turn] [the] recordings on"]}
recordings/off: {label: keep no recordings, say: ["(stop keeping|don't keep) [the|my] recordings", "[turn] [the] recordings off"]}

side/companion:
  label: you make the side draws
  say: ["you [can] (make|do|take|handle|draw|roll) (the (side draws|small draws|rest|basement)|them all|all of them)", "leave the (side draws|rest|basement) to you", "(do|make) the side draws [for me]"]
  means: [you handle the small draws, I'll leave the little draws to you, take over the side draws,
    you do the bookkeeping draws from now on]
side/cards:
  label: I'll draw the side cards
  say: ["(make|do|take|handle|draw) (the|my own) side (draws|cards) myself", "I'll (make|do|take|handle) (the|my own) side draws", "I'll (draw|do) everything [myself]"]
  means: [I'll do the small draws with my cards, let me draw the side cards from my own deck,
    I want to do all the drawing myself]
side/dice:
  label: I'll roll dice
  say: ["I'll (roll|use) [the|my|my own|real] dice", "use [my|real] dice", "let me roll the dice"]
  means: [I'll do the side draws with dice, I'd like to roll dice for the small draws, switch to dice,
    "I've got dice, I'll use those"]
dealer/virtual:
  label: you deal the cards
  say: ["[I meant] you [can|should] [just] (deal|do the dealing|take over the (dealing|cards|deck)|be the dealer) [[all] (the cards|the rest|them|everything)] [yourself|for me] [from (now|here) [on]|instead]",
    "[just] (deal|draw|turn) (the cards|the rest|them) (yourself|for me) [from (now|here) [on]|instead]",
    "take over [the] (dealing|cards|deck|drawing)", "(switch to|use) (your|virtual|the virtual|your own) (deck|cards) [instead]",
    "[you] (deal|draw [the cards]) [for me] (from (now|here) [on]|instead)", "you (draw|do|turn|handle) the cards [from (now|here) [on]|instead]"]
  means: ["can you take over the dealing?", "I'm tired of shuffling, you deal", "could you deal the rest yourself? it would be quicker",
    "I've put my deck away, you do the cards", I'd rather you dealt, I don't want to use my own cards any more]
dealer/real:
  label: I'll use my own deck
  say: ["[can I] (use|switch to|change to|play with) (my own|my|real|a real) (deck|cards) [instead|from (now|here) on]",
    "(I'll|let me|can I) (deal|do the dealing) [the cards] [myself] [instead|from (now|here) on]"]
  means: ["I've found a deck, can I turn the cards myself?", I'd like to switch to real cards]
habit/whole-hands/on:
  label: always turn the whole hand
  say: ["always (turn|draw|deal|flip|do) (them all|the whole hand|all the cards) [over] [together|at once]",
    "(turn|draw|deal|flip|do) (them all|the whole hand|all the cards|whole hands) [over] [together|at once] (from now on|every time|each time)",
    "(you don't (have|need) to|no need to|don't) (wait for|ask) me [every time|each time] [just] (keep (dealing|drawing|going)|deal|draw)"]
  means: ["stop asking me to draw, just deal them", "from now on give me each hand in one go", "do I have to say draw for every card?"]
habit/whole-hands/off:
  label: one at a time
  say: ["[[go] back to] (one [card] at a time|one by one) [from now on]"]
search-on:
  label: search until it is found
  say: ["[just] (search|explore|keep (going|searching|looking|exploring)) (until|till) (I|we|you|she|he|they|{person}) (find|finds) (it|the secret|something)",
    "(skip [ahead]|jump|take (me|us) [straight]|go straight|fast forward) to the secret", "[you] (do|finish) the (search|searching|exploring) [for me]",
    "(search|explore) [it|the rest|the basement] for me", "[just] find (it|the secret) [for me]"]
  aside: ["go down [there] and [you] ((do|finish) the (search|searching|exploring)|search [it]|find (it|the secret)) for me [again]"]
  means: ["can you just take me to it?", "can we skip ahead to the secret?", jump to the end of the search, "could you explore the rest by yourself?"]
explain/yours:
  label: tell me more about that
  aside: ["what (nickname|name) did (she|he|they|{person}) (give|call|choose|pick) [it|for it]", "what (did|does) (she|he|they|{person}) (call it|name it|say|see|find|write)",
    "(what's|what is|what was) (in|inside) (it|there)"]
card/pair:
  label: "{rank:card} and the other is {rank:second}"
  aside: ["[<drew>|one's|one is|[the] first [one|one's] [is|was]] [the|a|an] ({card}|{rank:card}) [and] (followed by|after that|plus|[then] [the] (other|second|next|last) [one|card] (is|was)|[then] [the] (other's|second's|other one's|second one's|last one's|next one's)) [the|a|an] ({card:second}|{rank:second})"]
side/companion/short:
  label: you do it
  say: ["you [can|should] [(do|make|draw|take|handle) [it|them|those|that]]", "(do|make|draw) (them|those|it) for me", "go ahead", "yes", "you choose"]
  aside: [sure, okay, yep, go for it, go on, "[you (do|make|take) (them|those|it)] (whatever's|whatever is|whichever is) (quickest|fastest|easiest|quicker|faster|easier)"]
  means: ["<you_choose>", please take care of those for me, you do them, you make those, whatever's fastest, "yes, you do those, it's quicker", "sure, you take them", you'd better do them,
    "too much bother, you handle it", I'll leave that to you, all yours, "keep it simple, you do it",
    go ahead and do them yourself, I can't be bothered with those,
    "you do it, I'll just do the main cards", I'll only turn the story cards, the easy way please]
side/cards/short:
  label: with cards
  say: ["[me|I will|I'll do (it|them|those)] [with|use] [my|the|real] cards", "I will", "me", "(draw|do|make) (them|those|it) [myself] [with cards]", "I'll draw", "myself"]
  aside: ["[no] I'll (do|make) (it|them|those) [myself]", "no"]
  means: [I'll do them with cards, I'll draw them myself, cards for me, I'll use my own deck, "let me do those, with the cards",
    "I like drawing cards, I'll do it",
    I want the full experience, I'd like to do it all by hand]
side/dice/short:
  label: with dice
  say: ["[me|I will|I'll do (it|them|those)] [with|use] [my|the|real] dice", "I'll roll [them|those]"]
  means: [I'll do them with dice, I've got some dice here, dice for me, let me roll for those, I'd rather roll,
    I'll grab my dice]

answer:
  label: "{words}"
  say: ["(how|what) about {words}", "let's say {words}", "(can|could) it be {words}", "(it'd|it would) be {words}",
    "(their|the) sentence is {words}"]
answer/nickname:
  label: "the children call it {words}"
  aside: ["(they|[the|their] [local] (kids|children)) [all|just] (call it|know it as|named it|have named it) {words}"]
person/asked:
  label: "{name:name}, {number}, {pronouns}"
  say: ["{name:name} [{number}]", "{name:name} {pronouns} [{number}]", "[her|his|their] {pronouns} {name:name} [[who is] {number}]"]
  means: ["a widow called {name}, aged {number}", "his name is {name}, and he is {number}"]
people:
  label: "{name:name} and {name:second}, {number} and {number:age}"
  say: ["[it's|they're|they are|there's|[two] (sisters|brothers|friends)] {name:name} and {name:second} [[who|they] are|aged|ages] {number} and {number:age} [years old] [[both] {pronouns}]"]
  means: ["{name} and {name:second}, who are {number} and {number:age}"]
people/three:
  label: "{name:name}, {name:second} and {name:third}, {number}, {number:age} and {number:years}"
  say: ["{name:name} {name:second} and {name:third} [[who|they] are|aged|ages] {number} {number:age} and {number:years} [years old] [[all] {pronouns}]"]
newcomer:
  label: "add {name:name} to the family"
  say: ["add {name:name} {number} [{pronouns}] to the family", "add {name:name} to the family {number} [{pronouns}]",
    "add (a|an|her|his|their) {pronouns} [called|named] {name:name} [{number}] to the family",
    "add (a|an|another|her|his|their) {name:role} [(called|named) {name:name}] to the family", "add (somebody|someone) [else|new] to the family"]
  means: ["I want a new character, {name}", "can {name} join the family", "put {name} in the family as well",
    "bring in a new person called {name}", "make {name} one of the family", "let's have a lodger called {name} as a character",
    "give {name} a playsheet too", "add a new family member, {name}, who is {number}"]
remove:
  label: "remove {person} from the family"
  say: ["(take|write|leave) {person} out of the (family|game)", "(drop|delete|cut) {person} from the (family|game)", "remove {person} from the game"]
  means: ["I don't want {person} in the family any more", "get rid of {person} as a character", "can we drop {person} from the family",
    "let's play without {person}", "delete the character {person}", "{person} shouldn't be in the family",
    "take {person} off the list of people", "I'd like to stop playing {person}"]
pet:
  label: "add a {animal} called {name:name}"
  say: ["(add|give them|give the family) (a|an|the|her|his|their) [pet] {animal} [(called|named) {name:name}] [to the family]", "add {name:name} the {animal} [to the family]"]
  means: ["can they have a {animal} called {name}", "I'd like the family to have a {animal}, {name}", "put down a pet {animal} named {name}",
    "let's give them a {animal}, and call it {name}", "add a pet, a {animal}, {name}", "I forgot their {animal}, {name}",
    "make {name} a {animal}, not a person", "count {name} as the family {animal}"]
pet/asked:
  label: "a {animal} called {name:name}"
  say: ["[and] (a|an|the|her|his|their|our|my) [pet|old|little] {animal} [called|named] {name:name} [{number}]",
    "[and] {name:name} [is] (a|an|the|her|his|their|our|my) [pet|old|little] {animal} [{number}] [{pronouns}]",
    "[and|with|plus|there's|{name:owner} (has|have)] [also] (a|an|the|her|his|their|our|my) [pet|old|little] {animal} [(called|named) {name:name}]"]
pet/too:
  label: "and a {animal} called {name:name}"
  say: ["(she has|he has|they have|there's) [also] (a|an) [pet] {animal} (called|named) {name:name} [too|as well]",
    "and (a|an|the|her|his|their) [pet] {animal} [called|named] {name:name}", "{person:name} is (a|an|the|her|his|their) {animal}"]
details/asked:
  label: "{number}, {pronouns}"
  say: ["[{pronouns} [is|are]] {number} [years old]", "{pronouns}"]
size:
  label: "there are {number} of them"
  say: ["[there are|make it|just|only] [the] {number} (people|of them)", "a family of {number}"]
size/one:
  label: just one person
  say: ["[make it|only] one person", "(just|only) one"]
  means: ["can I have just one?", only the one person please]
size/another:
  label: add another person
  say: ["add (a|one more) person", "there's (one more|another) [person]"]
  means: [can I add someone else, there's one more person in the family, I forgot somebody, I'd like a second person,
    "wait, I haven't finished the family", can we have another character, I want to add a child]
  aside: ["[hold on|wait|hang on] (she|he|they) (should have|needs|need|has|have) (a|an) (son|daughter|child|kid|baby|husband|wife|partner|brother|sister|friend) (too|as well)",
    "(can|could) (she|he|they) have (a|an) (son|daughter|child|kid|baby|husband|wife|partner|brother|sister) [too|as well]"]
person/more:
  label: "add {name:name} to the family"
  say: ["[add] {name:name} {number} {pronouns}", "add {name:name} ({number}|{pronouns})",
    "add [a|her|his|their] {pronouns} {name:name} [{number}]", "(her|his|their) {pronouns} {name:name} [who is] {number}"]
  means: ["she also has a son, {name}, who is {number}"]
everyone:
  label: that's everyone
  say: ["that's (all|it|everybody|the (whole family|lot)) [of them]", "(nobody|no one) [else]", "no more [people]", "there (isn't one|is nobody else)", "(it's|that's) just (them|those two|the two of them)", "(she|he|they) (lives|live|is|are) alone", "pass"]
  means: [that's the whole family, there's nobody else, it's only the two of them, she's on her own, he lives by himself,
    no one else is coming, that'll do for people, I only want the one, that's the lot, let's leave it at that, "no more, thanks"]
everyone/already: {label: that's everyone, say: ["that's (all|everybody)", "(nobody|no one) else", "[it's] (just|only) (the (two|three) of them|those (two|three))"]}
amend:
  label: "{person} is {number}"
  say: ["[no] [wait] ({person} is|make {person}) [actually|really] {number} [years old] [actually|really|instead]"]
amend/pronouns:
  label: "the pronoun for {person} is {pronouns}"
  say: ["(change|set|switch) {name:whose} (pronoun|pronouns) to {pronouns}", "(change|set|switch) the (pronoun|pronouns) (for|of) {person} to {pronouns}"]
  aside: ["{person} is [a] {pronouns}", "{person} is {number} and [a] {pronouns}"]
amend/age:
  label: "change the age of {person} to {number}"
  say: ["(change|set|correct) {name:whose} age to {number}", "make {person} {number} [years old]"]
amend/she:
  label: "make her {number}"
  aside: ["[no|wait] [(can|could) (I|we|you)] make her {number} [years old] [instead]", "[no|wait] (she's|she is) [actually|really] {number} [years old] [actually|not {number:was}]"]
rename-person/she:
  label: "change her name to {name:new}"
  aside: ["[no|wait] [(can|could) (I|we|you)|let's] (change her name to|rename her [to]) {name:new} [instead]",
    "[no|wait] [(can|could) (I|we|you)|let's] call her {name:new} instead", "[no|wait] (her name is|her name's|she's called) {name:new} not {name:old}"]
amend/he:
  label: "make him {number}"
  aside: ["[no|wait] [(can|could) (I|we|you)] make him {number} [years old] [instead]", "[no|wait] (he's|he is) [actually|really] {number} [years old] [actually|not {number:was}]"]
rename-person/he:
  label: "change his name to {name:new}"
  aside: ["[no|wait] [(can|could) (I|we|you)|let's] (change his name to|rename him [to]) {name:new} [instead]",
    "[no|wait] [(can|could) (I|we|you)|let's] call him {name:new} instead", "[no|wait] (his name is|his name's|he's called) {name:new} not {name:old}"]
rename-person:
  label: "change the name of {name:old} to {name:new}"
  aside: ["[(can|could) (I|we|you)|(I want|I'd like) to|let's] change {name:old} name to {name:new}"]
ask-again/latest:
  label: change that answer
  say: ["[(can|could) I|let me|I want to] (change|redo) (that|my|my last|the last) answer"]
  means: [I'd like to answer that one again, can I give a different answer to the last question]
ask-again/place:
  label: change where the house stands
  say: ["[(can|could) I|let me|I want to] change where (it|the house) is"]
  aside: ["(can|could) we (move|put) (it|the house) somewhere else"]
ask-again/look: {label: change what the house looks like, say: ["[(can|could) I|let me|I want to] change (what it looks like|how the house looks)"]}
ask-again/neighbours: {label: change what the neighbors think, say: ["[(can|could) I|let me|I want to] change what the (neighbours|neighbors) (think|say) [of it]"]}
ask-again/nickname: {label: change what the children call it, say: ["[(can|could) I|let me|I want to] change (the|its) nickname"]}
ask-again/why:
  label: change why they came
  say: ["[(can|could) I|let me|I want to] change (why they (came|moved) [here|in]|(the|their) reason)"]
  means: ["that's not why they came, let me change it", I want a different reason for their move, you have their reason for coming wrong]
ask-again/hope:
  label: change what they hope for
  say: ["[(can|could) I|let me|I want to] change (what they're hoping for|their (hope|fresh start))"]
  means: ["that's not what they hoped for, let me change it"]
ask-again/left:
  label: change what they left behind
  say: ["[(can|could) I|let me|I want to] change what they left [behind]"]
  means: ["that's not what they left behind, let me change it"]
as-before:
  label: same as before
  say: ["[the] same [as (before|last time|ever)]", "[it's] (still the same|unchanged)", "nothing has changed", "keep (it the same|the old (one|answer))"]
pass:
  label: pass
  say: ["(pass on|skip) (it|that|this|the) [one|question]", "skip", "next question", "leave it blank", "I'd rather not [say]"]
  means: ["<pass>", can we skip this question, I'll leave that one, let's not answer that, move on to the next question]
pass/nobody: {label: nobody, say: ["no one", "pass", "skip [it]", "leave it [out]", "nobody (does|remembers [it|that])"]}
you-choose:
  label: you choose
  say: ["[[I] dunno|(I|we) don't (know|mind|care)|no idea|not sure] you [can] (choose|pick|decide|tell me|tell us|name it|say) [one|it|them|for me|for us]", "[I] dunno", "(I'm|we're) not sure", "we don't (know|mind|care)", "(choose|pick|decide) [one] for me", "surprise me", "make (something|one|it|them|someone|somebody) up", "[choose|pick|draw] [at] random", "I don't (know|mind|care)", "no idea", "[it's] up to you", "whatever [you like]"]
  means: ["<you_choose>", you come up with something, "I'm hopeless at names, you pick", you decide that bit, dealer's choice,
    "I'm drawing a blank, you do this one", give me a suggestion, I'll let you name it, no preference]
  aside: [I haven't decided, hard to say, "(can|could) you (describe|do|answer|name|pick|choose) (it|that|them|that one|one) [for me]",
    I (have no|haven't a) (clue|idea)]
you-choose/entrance:
  label: go down
  say: ["go down [there|the stairs]", "search [it]", "[start] anywhere"]
  aside: ["yes", go on, okay, sure, "[go] (down|downstairs)", "[take me|head] down the (stairs|steps)",
    "[{person}|she|he|they] (go|goes|follow|follows|head|heads|creep|creeps|climb|climbs|walk|walks) [it|the (thread|sound|noise|voice|music|voices)] (down [the (stairs|steps)]|downstairs)",
    "send {person} [down]", yes but (carefully|slowly|quickly)]
  means: ["<assent>", down we go, I'll search it, I have to know what's down there, "{person} takes the lamp and goes down", follow it down,
    "{person} grabs a candle and creeps down the steps", I tiptoe down into the dark,
    put them somewhere random, anywhere is fine, wherever you like, any room will do, just take me down,
    "{person} follows it down the stairs", "{person} goes after it, down the cellar stairs", "{person} takes the stairs down",
    "{person} runs down the stairs", "{person} traces it to the bottom of the stairs",
    I go down the stairs, "{person} goes down into the basement", "yes, let's have a look down there",
    a quick look then, just a peek, "okay, but only for a minute", might as well, "I'm curious, let's look", "yes, we go down",
    let's explore, of course she goes down, "go on, I'll risk it", let's check it out, I'll be brave,
    let's have a look, let's take a look]
you-choose/draw:
  label: you draw
  say: ["you (draw|roll|do|take) [it|this|that] [one]", "(draw|roll) [it|this one] for me", "you choose", "draw", "roll"]
  means: ["<you_choose>", you do this one, draw this one for me, can you roll that for me, you take this draw]
make-it-up:
  label: make it all up
  say: ["[you] make (it all|everything|the rest|the family|the whole thing) up", "[you] make up (everything|the rest|the family)", "you (choose|pick|decide) (everything|the rest|it all)", "quick start", "skip (the setup|the questions|all this)"]
  means: [just make it all up, do the whole setup for me, you invent everything, fill in the rest yourself,
    skip all these questions and start, generate a family for me, I just want to get going, "give me a ready-made family",
    randomise the lot, can we jump straight into the game, you do the rest]

card:
  label: "{card}"
  say: ["[<drew>] [the|a|an] {card}", "[the] (first|next|last) (card|one) is [the|a|an] {card}", "next [card] [the|a|an] {card}",
    "I (draw|turn [over|up]|turned [over]|flipped) [the|a|an] {card}", "[the] next (card's|one's|is|up is) [the|a|an] {card}"]
  means: ["I've got the {card}", "I turned up the {card}", "next up is the {card}", "looks like the {card}",
    "that would be the {card}", "this one is the {card}", "here goes, it's the {card}", "moving on, I drew the {card}",
    "skip this, the next card is the {card}", "we have the {card}", "{card}, lucky me", "I flipped the {card}",
    "nothing to add or write, the next one is the {card}", "I've drawn the {card}"]
card/rank:
  label: "a {rank:card}"
  say: ["[<drew>] [a|an|the] {rank:card}", "[the] (first|next|last) (card|one) is [the|a|an] {rank:card}",
    "[the] next (card's|one's|is|up is) [the|a|an] {rank:card}", "[the] (first|last) (card's|one's) [the|a|an] {rank:card}"]
  means: ["I've got a {rank}", "I turned up the {rank}", "next one's the {rank}", "looks like a {rank}", "this one is a {rank}",
    "flipping it, it's the {rank}", "ooh, a {rank}", "I pulled the {rank}", "my card is a {rank}"]
  aside: ["I (flipped|turned [over|up]|draw|flip|picked) (a|an|the) {rank:card}",
    "[next up|next|first] (I (have|got)|I've got|is|it's) (a|an|the) {rank:card}",
    "[ready] (first|next) (is|up is) (a|an|the) {rank:card}", "[it's] [a|an|the] {rank:card} of (clovers|clover)",
    "(skip this [one]|I [already] turned the next [one|card]) (I've got|I have|it's) (a|an|the) {rank:card}",
    "(I've|I have) (turned [up|over]|flipped|drawn|pulled) (a|an|the) {rank:card}", "next [card|one] [a|an|the] {rank:card}"]
card/several:
  label: "{card} and {card:second}"
  say:
    - "[<drew>] [the|a|an] {card} [and] [then] [the|a|an] ({card:second}|{rank:second}) [[and] [then] [the|a|an] ({card:third}|{rank:third}) [[and] [then] [the|a|an] ({card:fourth}|{rank:fourth}) [[and] [then] [the|a|an] ({card:fifth}|{rank:fifth}) [[and] [then] [the|a|an] ({card:sixth}|{rank:sixth})]]]]"
    - "[[no] there (was|is) no {rank:gone}] [<drew>|[the] (last|first|next|other) (two|three|four|ones|cards) (are|were)|they're|they are|the (hand|cards) (is|was|are|were)] [the|a|an] ({rank:card}|{letter:card} [of (clubs|diamonds|hearts|spades)]) [and] [then] [the|a|an] ({rank:second}|{letter:second} [of (clubs|diamonds|hearts|spades)]) [[and] [then] [the|a|an] ({rank:third}|{letter:third} [of (clubs|diamonds|hearts|spades)]) [[and] [then] [the|a|an] ({rank:fourth}|{letter:fourth} [of (clubs|diamonds|hearts|spades)]) [[and] [then] [the|a|an] ({rank:fifth}|{letter:fifth} [of (clubs|diamonds|hearts|spades)]) [[and] [then] [the|a|an] ({rank:sixth}|{letter:sixth})]]]] [(of|all) (clubs|diamonds|hearts|spades)] [(no|sorry|wait|oops|I mean) [no|sorry|wait] [it's|that's|I mean|make that|the last one's] [the|a|an] ({rank:instead}|{letter:instead}) [not [the|a|an] ({rank:wrong}|{letter:wrong})]|[no|sorry|wait|oops] [no|sorry|wait] not [the|a|an] ({rank:wrong}|{letter:wrong}) [but|it's|I mean|I meant] [the|a|an] ({rank:instead}|{letter:instead})|[no|sorry|wait|oops] [no|sorry|wait] (the|that) ({rank:wrong}|{letter:wrong}) (is|was|should be) [actually|really] [the|a|an] ({rank:instead}|{letter:instead})]"
# A lone "a" is the ace or an article, which the game tells by the size of the hand.
card/ace:
  label: "{ace:card} {letter:second}"
  aside:
    - "({rank:card}|{letter:card}) [and] {ace:second}"
    - "{ace:card} ({rank:second}|{letter:second}) ({rank:third}|{letter:third}) [({rank:fourth}|{letter:fourth}) [({rank:fifth}|{letter:fifth}) [({rank:sixth}|{letter:sixth})]]]"
    - "[<drew>] ({rank:card}|{letter:card}) {ace:second} ({rank:third}|{letter:third}) [({rank:fourth}|{letter:fourth}) [({rank:fifth}|{letter:fifth}) [({rank:sixth}|{letter:sixth})]]]"
    - "[<drew>] ({rank:card}|{letter:card}) ({rank:second}|{letter:second}) {ace:third} [({rank:fourth}|{letter:fourth}) [({rank:fifth}|{letter:fifth}) [({rank:sixth}|{letter:sixth})]]]"
    - "[<drew>] ({rank:card}|{letter:card}) ({rank:second}|{letter:second}) ({rank:third}|{letter:third}) {ace:fourth} [({rank:fifth}|{letter:fifth}) [({rank:sixth}|{letter:sixth})]]"
    - "[<drew>] ({rank:card}|{letter:card}) ({rank:second}|{letter:second}) ({rank:third}|{letter:third}) ({rank:fourth}|{letter:fourth}) {ace:fifth} [({rank:sixth}|{letter:sixth})]"
    - "[<drew>] ({rank:card}|{letter:card}) ({rank:second}|{letter:second}) ({rank:third}|{letter:third}) ({rank:fourth}|{letter:fourth}) ({rank:fifth}|{letter:fifth}) {ace:sixth}"
card/letter:
  label: "the {letter:card}"
  aside: ["[<drew>] {letter:card} [of (clubs|diamonds|hearts|spades)]", "(you (missed|forgot|skipped|left out)|(don't forget|what about|and also)) (the|my) ({rank:card}|{letter:card})",
    "[and] [the|a] {rank:card} (too|as well)"]
card/lone-ace: {label: "{ace:card} for ace", aside: ["{ace:card} [of (clubs|diamonds|hearts|spades)]"]}
card/suit:
  label: I meant this suit
  aside: ["[oops|whoops|no|my mistake] [sorry] [I (meant|mean)|it's|it is|make that|of] (clubs|diamonds|hearts|spades) [not (clubs|diamonds|hearts|spades)] [sorry|I mean]"]
recard:
  label: "I meant the {rank:card}"
  say: ["[oh] (no|sorry|oops|whoops|wait|my mistake) [no|sorry|wait] ((it|that) was [actually]|I meant) [the|a|an] ({card}|{rank:card})",
    "[oh] [no|oops|whoops|wait|my mistake] [sorry] ((it|that) was|it's|I meant|I said) [actually] [the|a|an] ({card}|{rank:card}) not [the|a|an] {rank:wrong} [of (clubs|diamonds|hearts|spades)]",
    "[oops|whoops|wait|hang on] (that|the) {rank:wrong} (was (actually|really)|should (be|have been)) [the|a|an] ({card}|{rank:card}) [I misread it|my mistake|sorry]"]
  means: ["sorry, I misread it, it's the {rank}", "that last card was really the {rank}",
    "my mistake, I gave you the wrong card, it was the {rank}", "change that card to the {rank}",
    "that {rank} was really a {rank}, I read it wrong"]
  aside: ["[I] (misread|misspoke) [it] (it was|it's) (a|an|the) {rank:card}"]
recard/last:
  label: "I said the {rank:card}"
  say: ["[no|nope|oops|wait] [no|wait] (I said|I meant) [the|a|an] ({card}|{rank:card})"]
  aside: ["(no|sorry|actually) (it's|make that) [the|a|an] ({card}|{rank:card})"]
which-card:
  label: next card
  aside: [ready, "(I'm|we're) ready", "(they're|it's) [all] (sorted|shuffled|ready)",
    "(keep going|carry on|continue|moving on|on we go|onward|onwards|crack on|let's go on|go on then|what's after that|and the next [one]|on with the (story|game)|keep them coming|[I'm] ready for (the next [one|card]|another [one|card]|more))",
    go on, "[I'm] ready", what now,
    now what, "hit me [with (the next [one|card]|another [one])]", "[yep|yes] [that's (good|fine|right)] next",
    "(I've|I have) (dealt|shuffled|split|sorted|done) (them|that|it)", done that,
    keep (drawing|dealing|turning),
    "[cool|good|great|fine|nice|lovely|good enough|sounds (right|good)|that's (good|fine|right)|save (that|it) and] (go ahead|go on|what else|draw again|deal again|another please|again please)",
    "(cool|good|great|nice) another"]
  say: ["draw [a card]", "next [one]", "(what's|what happens) next", move on, 
    "[that's (it|all|me|enough)|that'll do|(I'm|we're) (done|finished)|done|finished] (give me|gimme|deal me|let's have|(can|could) I (have|get)) (another [one|card]|the next (one|card)|a new card)",
    "[that's (it|all|me|enough|right|fine|good)|that'll do|(I'm|we're) (done|finished)|done|finished|good|great|perfect|lovely|thanks] (next (card|one)|on to the next [one|card])"]
  means: [on to the next card, let's do the next one, I'm ready to turn another, "okay, I'm turning the next one",
    let me draw the next card]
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
  say: ["(draw|deal [me]|flip|turn [over]) (a|another|the next|the first|the|my) card", "[the] (next|first) card", "next [one]",
    "(what's|what happens) next", move on, another card, "draw (one|the next [one]|for me)", "deal",
    "[that's (it|all|me|enough)|that'll do|(I'm|we're) (done|finished)|done|finished] (give me|gimme|deal me|let's have|(can|could) I (have|get)) (another [one|card]|the next (one|card)|a new card)",
    "[that's (it|all|me|enough|right|fine|good)|that'll do|(I'm|we're) (done|finished)|done|finished|good|great|perfect|lovely|thanks] (next (card|one)|on to the next [one|card])"]
  key: d
  means: [give me the next card, deal me one, draw another one, let's have the next one, "that's it, on to the next",
    I'm ready for another card, next card please, turn the next one over, pull a card for me, let's see the next card,
    "I'm done, draw again", skip this and draw, let's have the last card, show me the first card,
    "no journal for this one, just draw", "pass, next card"]
  aside: ["(keep going|carry on|continue|moving on|on we go|onward|onwards|crack on|let's go on|go on then|what's after that|and the next [one]|on with the (story|game)|keep them coming|[I'm] ready for (the next [one|card]|another [one|card]|more))",
    go on, "[I'm] ready", what now,
    now what, "hit me [with (the next [one|card]|another [one])]", "[yep|yes] [that's (good|fine|right)] next",
    keep (drawing|dealing|turning),
    "[cool|good|great|fine|nice|lovely|good enough|sounds (right|good)|that's (good|fine|right)|save (that|it) and] (go ahead|go on|what else|draw again|deal again|another please|again please)",
    "(cool|good|great|nice) another"]
draw/short:
  label: turn it over
  say: ["one at a time", "(turn|flip) (it|one|the first [one]|the next [one]) [over]", "go on", "ready", "(I'm|we're|I am|we are) ready", "yes", "(yep|yeah|yup|sure|okay)", "another [one]", "[go on [then]] hit (me|us)", "go (ahead|for it)", "carry on", "roll", "next hand", "continue", "keep going"]
  means: ["<assent>", give me a card, turn over the top card, hit me, let's see what the house has for us, "go on, flip it",
    show me what happens, deal away, "draw, if I must", let's begin, one more, lay it on me,
    one by one please, just the one, show me, let's take them singly, first one please, "okay, what's the first?",
    "I'm nervous, but go on", scare me]
  aside: ["[and] [the] (last|final|other) (one|card)",
    let's see (it|them|one), "[I'll] (take|do|turn) them (one at a time|one by one|singly)", one by one,
    go]
turn-all:
  label: turn them all
  say: ["(turn|draw|take|flip|deal|read) (them all|all of them|all the cards|the rest of the (cards|hand)|the whole hand) [over] [together|at once]", "all [the cards] (together|at once)", "(draw|turn|take) the rest", "(do|flip|deal) the rest [of them]", "(turn|draw|take|flip|deal) (both [of them|cards]|them both) [over]"]
  aside: ["[sure] (turn|draw|take|flip|deal|do) all (three|four|five|six) [of them|cards] [over|together|at once]"]
  means: [flip them all at once, turn over whatever's left, give me the whole hand, do all of them together,
    just read me all the cards, deal the lot, show me the remaining cards in one go, all at once please,
    let's have the rest of them, just the ones that are left, you know which cards remain, "turn all {number} over",
    let's do the rest of them together, flip the others, do the other cards in one go, give me the remaining ones,
    just deal the rest, let's speed up and take them all, read the rest without stopping, keep dealing and don't ask me every time,
    do the next two together, do the last two at once]
turn-all/rest:
  label: the rest of them
  aside: ["(the pair|the two|both|the lot|all) [of them] [at once|together]",
    "(whatever's|whatever is) left", "all (of them|three|four|five|six) [at once|together]", both, together, the lot]
go-on:
  label: go on
  say: ["[I'm|I am|we're|we are] [all] (fine|okay|good|all right|alright|ready|doing (fine|okay|well|good)) [thanks] [[let's] (go on|continue|keep going|carry on)]", "[start|on to] [the] next (phase|part|hand|season)", "keep (going|playing)", "continue", "carry on", "yes", "draw", "next"]
  aside: ["[go on] (a (little|bit|little bit) (more|longer|further)|one more (part|phase|round))",
    "(finish (them|it|this) [off|up]|do (the last|the next|another) (part|phase|one|bit)|see it through|get (on with it|it over with))",
    "[neither] (go on|carry on|continue|on) with the (story|game)",
    "(what's|what happens) next"]
  means: ["<assent>", I feel fine and want to keep playing, "all good, carry on", a bit spooked but ready,
    let's start the next phase, on to the next part, I don't need a break, "I'm back, let's continue", "doing great, thanks",
    "I'm enjoying it, more please", let's press on, I'm okay, bring on the next season,
    "no break, crack on", "last part, let's go", I've got my tea and I'm back, I want to see how it ends, that was fun,
    loving it, "this is great, keep going", "no thanks, I'm fine", skip the break, "I'm all right, what happens in summer?",
    "that was creepy, but let's go on",
    that was intense, "phew, okay", "wow, that was good"]
not-okay:
  label: I'm not okay
  say: ["[I'm|I am|we're|we are] not [doing|feeling] (okay|good|great|fine|so good|well)", "no", "(that|this|it) (was|is) (too much|a lot)", "I'm (upset|shaken|scared)"]
  means: [I'm feeling a bit shaken, that was rough, "not great, honestly", that got to me, I'm rather upset,
    I don't feel good about this]
not-okay/break: {label: I need a break, say: ["(I need|I'd like) to take a break", "check in [with me]"]}
proximity:
  label: how close is it
  say: ["(draw|roll) [for] [the|its] proximity", "<what_is> (the|its) proximity", "how (close|near) (is|was) (it|that)", "proximity"]
oracle:
  label: ask the oracle
  say: ["[ask|consult|draw [from|for]] [the|an] oracle [card] [{card}]", "(give me|I need) [some] inspiration", "inspire me", "draw [a card] for inspiration", "what does the oracle say", "what does the {card} mean"]
  means: [I need some inspiration, draw me an oracle card, can I consult the oracle, give me a prompt from the oracle]
oracle/stuck:
  label: give me an idea
  say: ["you tell me", "[I (don't know|dunno|can't think of anything)|no idea] you (make (something|it|one) up|choose|pick|decide|answer [it|that])"]
  means: [you make something up, can you give me an idea of what to say, "I'm stuck, can you suggest something",
    you answer this one for me, give me a hint, can you help me with this question, any suggestions,
    "can you give me a suggestion?", "could you start me off?", I need a nudge, "what would you put?"]
  aside: ["(I'm stuck|I can't think of anything|my mind's (gone|a) blank) [(for|on) (this|that) one]",
    I (have no|haven't a|haven't got a) clue, "I (don't know|dunno) what to (put|write|say) [here|for (this|that) one]",
    honestly (I've got|I have) nothing, "[got|have you got|do you have] any (ideas|suggestions|hints) [for (this|that) [one]]",
    "[you] (make (something|it|one) up|come up with something|think of something|answer (it|that|this)) [for (me|that|this)] [one]",
    "(give me|I need) (a|an|some) (hint|suggestion|ideas|help) [here|with (this|that) [one]]"]

other-question:
  label: ask me another question
  say: ["[(can|could|may) (I|we) (have|get|try)|give me|ask [me]|try|have you got|do you have|is there] (another|a (different|new|better|simpler)|an easier) (question|prompt) [instead] [I (can't think of anything|don't like|have nothing|can't answer) [for] [that|this] [one]]",
    "(change|swap) (the|this|that) question", "[got] (another|a different|a new) question", next question, ask me something else]
  means: ["can I have a different question? I can't think of anything", "I don't like that question, ask me another", ask me something easier,
    "that question doesn't fit, have you got another", "I'm stuck on this question, give me a new one", can we swap the question,
    "that's too hard, another question please"]

undo/again:
  label: undo again
  say: ["(go back|undo) (one more|another (step|one)|one step further) [step|time] [to the (basement|cellar|stairs|last card|card before)]"]

rule-out/children:
  label: no child gets hurt
  aside: ["[(can|could) (we|you)|let's|I'd like to|I want to] (rule out|leave out|avoid|go easy on|not have|no|no more|nothing) [anything|any|stuff|scenes] [about|with|where|involving] [a|the] (child|children|kid|kids) [actually|really] [get|gets|getting|being|is|are] (hurt|harmed|killed|injured|in danger|dying|die|dies|suffering) [(scared|scary|creepy|spooky) is (fine|okay)]",
    "[(can|could) (we|you)|let's|I'd like to|I want to] (rule out|leave out|avoid|go easy on|not have|no|no more) [any] ((harm|violence|cruelty|anything bad) [coming|happening|happen] (to|against|toward|towards)|hurting|harming) [a|the] (child|children|kid|kids)",
    "(I don't want|I'd rather not have) ([a|the] (child|children|kid|kids) [to] [get|getting|be|being] (hurt|harmed|killed|injured|in danger|dying|die|dies|suffering)|anything [bad] (to happen|happening) to [a|the] (child|children|kid|kids))",
    "(rule out|leave out|no) child (harm|abuse|death|peril)", "(don't|do not) (hurt|harm|kill) [the|any] (child|children|kid|kids)"]
rule-out/child:
  label: "rule out harm to {child}"
  aside: ["[(can|could) (we|you)|let's|I'd like to|I want to] (rule out|leave out|avoid|go easy on|not have|no|no more|nothing) [anything|any|stuff|scenes] [about|with|where|involving] {child} [actually|really] [get|gets|getting|being|is|are] (hurt|harmed|killed|injured|in danger|dying|die|dies|suffering) [(scared|scary|creepy|spooky) is (fine|okay)]",
    "[(can|could) (we|you)|let's|I'd like to|I want to] (rule out|leave out|avoid|go easy on|not have|no|no more) [any] ((harm|violence|cruelty|anything bad) [coming|happening|happen] (to|against|toward|towards)|hurting|harming) {child}",
    "(I don't want|I'd rather not have) ({child} [to] [get|getting|be|being] (hurt|harmed|killed|injured|in danger|dying|die|dies|suffering)|anything [bad] (to happen|happening) to {child})"]
a-name:
  label: suggest a name
  say: [give me a name]
  aside: ["(give me|gimme|I need|pick|suggest|make up|think of|come up with|got|have you got) (a|some) [good] (name|names) [for me]",
    "[you] (pick|choose) (the|a) name", "any (names|name ideas|ideas for a name)", "I can't think of a name"]

story:
  label: "{words}"
  means: ["is that you?", "who's there?", "is anybody in there?", "what does the house want?", "what does it want from us?",
    "is she dead?", "why did she do that?", "who would do that?", "who put it there?", "what does it mean?", "can we ever leave?",
    "why don't we leave?", "can we get out?", "will we survive?", "why did we come here?", "who lives here now?",
    "am I going mad?", "are you still there?", "can you hear me, mother?", "what do you want?", "who are you?",
    "what is your name?", "how long have you been here?", "what have I done?", "what am I going to do?", "where am I?",
    "will it ever end?", "is this my fault?", "who has been writing this?", I am finished, it is over, that is all there was,
    there is nothing more, I have had enough, I can't go on, we have to keep going, I want to go home, I don't want to be here,
    I don't know what it was, I open it and look inside, I pick it up, I search the room, I call out into the dark, show yourself,
    I have to go down there, I go back to bed, I am so tired, I need to rest, I am scared, I am not okay, nothing at all,
    nobody knows, I can't remember, I will not say, wait for me, come back, let me out, leave us alone, please don't stop,
    help me, I am ready now, one more night, the next one was worse, it was my fault, I wrote it all down, I read it again,
    I turned it over, I said nothing, it was too much, I tried again, I gave up, we stayed, we have to leave, there is no way out,
    it is getting worse, somebody is at the door,
    "what do you remember?", it was horrible, it was strange, it frightened me, I love this house, I hate it here, it was good,
    that was the end, I don't know why, I can't explain it, I have no words for it, I could not answer,
    "is that enough for you, house?",
    tell me a story, read to me, "is it safe here?", "am I doing the right thing?", "where are you?", that is enough now,
    "how could I have known?",
    I touch it, "is anybody there?", keep the child safe,
    someone's at my door, "is it safe?", "where is {person}?", I have to go, let me go]
write-it:
  label: write it down
  aside: ["[no|yes] (write|put) (it|that) (down|in [the journal]) [anyway]", "[no] (that|it) (was|is) (for the journal|my answer|part of the story)"]
end-entry:
  label: end of entry
  say: ["(end|close|finish|save) [of] [the|this|my] [journal] (entry|journal|dictation)",
    "(that's|that is) (all|it) [for (now|today|tonight|this (one|entry))]", "that's the (end of the entry|entry)",
    "(I'm|we're) done",
    "(I'm|I am|we're|we are) (done|finished) (writing|dictating|with (this|the|my) entry|with this one)", "done [writing]", "that's me (done|finished)", "that's all I can think of",
    "finished [writing]", "[(I|we) don't like (this|that) [one|question]] [can we|let's] skip (this|that) one",
    "[(I|we) don't like (this|that) (one|question)] [can we|let's] skip [it]", "stop (dictation|dictating|writing)",
    "entry (done|over|finished)", "(and|the) entry ends", and of entry, "that's (all|it) end of entry",
    "that's (my|the) entry (done|finished)", "that's the end of (my|this) entry",
    "that's all (I've got|I have) [for (this|that) one]"]
  key: e
  means: [that's the end of my entry, I've finished writing, I'm done with this card, that's all I want to write,
    that's my answer, close the journal, nothing more to add, "okay, that'll do for this one", "I've finished, let's move on",
    that's it for this entry, we can move on now, "skip this question, I have no answer",
    "okay, I think that's enough", I think that covers it, that's all I've got to say about that, I'll leave it there,
    that's about it, that's my entry, "okay, I'm happy with that", that'll do nicely, I think I'm done here, you can carry on now,
    that's everything for this card, end of my answer]
  aside: ["(that's|that is|that'll be) (all|it|enough|me|everything) (for|on|with) (that|this) [one|card|question|bit]",
    "that'll do [for (now|this one|that one)]", "(that's|that is) my (answer|entry)",
    "(I've|I have) finished [writing|my (answer|entry)|with (this|that) one]", all done,
    "[I have|I've got] nothing (more|else) to (add|write)", "end [of] answer", over to you, full stop,
    I think (that's|that is) (enough|it|all|everything),
    "[I'm] (done|finished) with (that|this) [one|card]", I'll stop there, "(end|finish)", that's it,
    "(I'm|I am) through [with (this|that) [one]]", that's all she wrote]
end-entry/next:
  label: next hand
  say: ["next [card|one]", "draw [a card]", "(draw|deal) [me] another [card|one|hand]", "(what's|what happens) next", move on, how do they react,
    "[that's (it|all|me|enough)|that'll do|(I'm|we're) (done|finished)|done|finished] (give me|gimme|deal me|let's have|(can|could) I (have|get)) (another [one|card]|the next (one|card)|a new card)",
    "[that's (it|all|me|enough|right|fine|good)|that'll do|(I'm|we're) (done|finished)|done|finished|good|great|perfect|lovely|thanks] (next (card|one)|on to the next [one|card])"]
  means: [give me the next card, on to the next hand, draw another one, I'm ready for the next one, let's see the reactions]
  aside: ["(keep going|carry on|continue|moving on|on we go|onward|onwards|crack on|let's go on|go on then|what's after that|and the next [one]|on with the (story|game)|keep them coming|[I'm] ready for (the next [one|card]|another [one|card]|more))",
    go on, "[I'm] ready", what now,
    now what, "hit me [with (the next [one|card]|another [one])]", "[yep|yes] [that's (good|fine|right)] next",
    keep (drawing|dealing|turning),
    "[cool|good|great|fine|nice|lovely|good enough|sounds (right|good)|that's (good|fine|right)|save (that|it) and] (go ahead|go on|what else|draw again|deal again|another please|again please)",
    "(cool|good|great|nice) another"]
skip-journal:
  label: skip the journal
  say: ["skip the writing", "skip [the] journal (this time|for this hand)", "skip (journal|journaling)", "no entry [this time]"]
end-entry/pass:
  label: skip this question
  say: ["skip (the|this) (entry|question)", "nothing to write", "pass"]
  means: [I'd rather not answer that one, I'll leave this one blank, "no idea, skip the question",
    "I can't think of anything, skip this one", no journal for this one, I don't want to write about this,
    I'll pass on this question, can I skip this one,
    I don't really have an answer for that, "nothing comes to mind, skip", I've got no answer for this, let's not do this one,
    I'll skip this question, nothing to say about that one, no comment, I'll sit this one out]
  aside: ["[nah|no] skip", "[nah|no] (skip|pass on) (that|this) [one]",
    "[not sure|no idea|dunno] (pass|skip)", "(I'd|I would) (prefer not to|rather not) (answer|write) [(that|this) [one]]",
    "[do you] mind if I (skip|pass) [(this|that) [one]|it]"]
add:
  label: add to that
  say: ["add (to|something to) (that|it|the [last] entry|the journal) [{words}]",
    "[can I|could I] add [something|a bit|more] to (that|the last (one|entry)|the entry)", "(open|write in) (the|my) journal",
    "(let me|I want to|I'd like to) (write|dictate) [something|more|that down]", "(start|take) (dictation|dictating|an entry)",
    new entry, "write this down [for me]", "write that down {words}"]
  means: [I'd like to write about that, can I add something to the journal, let me put something in the journal,
    "wait, I do want to answer that one", I want to write a note first, reopen the entry, I have more to say about that,
    can I go back and write about the last card, I want to make a journal entry, one more thing for the diary,
    I'd like to write a bit about what just happened, "I want to write something from {person}", let me note that in the journal,
    "I want to write down what {person} thinks", can I write an entry about it first,
    "can I add something?", I want to add one more thing, "oh, one more bit for that entry",
    "can I react to that?", "can I say what she does about it?"]
add/last:
  label: a last entry
  say: ["[write|make|add|(I want|I'd like) to write|let me write|can I write] [a|one|the|my] (last|final) (entry|page)", "fill (it|the [blank|last] page)"]
  means: [I'd like to write on the blank page, let me write one more thing, can I still write in the journal, I have some last words to add,
    I want to finish the journal, "wait, one more entry", let me write an epilogue, I want to leave something for the next family]
recall/written:
  label: "what did I write about {words}"
  say: ["what (did (I|we) (write|put)|have (I|we) written) [down] (about|on) {words}", "what does the (journal|diary) say about {words}",
    "search (the|my) (journal|diary) for {words}", "(find|read [me]) (what I wrote|the entry) about {words}", "did I write [anything] about {words}"]
  means: ["look up {words} in the journal", "is there anything in the diary about {words}", "where did I mention {words}",
    "remind me what I wrote about {words}", "find the bit about {words}", "what did the last family write about {words}",
    "have I said anything about {words} before", "read me the part with {words}"]
add/literal: {label: "write this down {words}"}
read-back:
  label: read that back
  say: ["read (that|it|this|the entry|this entry|my entry) back [to me]", "read [it|that] [all] (to me|out)",
    "read [me] back [that|the entry|what I (said|wrote)]", "read [me] (this entry|what I (said|wrote|have so far))",
    "what (have I|did I just) (written|write)", "did you (get|catch) [all] [of] that [down]",
    "(are|were) you (getting|writing) (this|that) [down]"]
  means: [can you read back what I've got, did you get all that, what have you written down, let me hear my entry,
    read me what I just said, did that go in the journal, are you still taking this down, what have you got so far,
    "what have you got down?", "what does it say now?", "how does it read?", let me hear that, play that back,
    "what did you hear?", "can I check what you wrote?",
    "did it save?", "did that go in?",
    "did you get the bit about that?", "did you catch the last part?"]
read-back/whole:
  label: read the whole entry
  say: [read me the whole entry]
  means: [read me the whole entry, read this entry from the beginning, let me hear all of this entry, read back the entire entry]
scratch:
  label: scratch that
  say: ["(scratch|strike|delete|erase) (that|(the|that|my) last (sentence|line|bit|part)|that (sentence|line))",
    "(cross|strike) that out", "(no|wait|no wait|oops|hang on|hold on) (scratch|strike|delete|erase) that",
    "[no|oops|wait] (scratch|strike|delete|erase) (that|(the|that) last (sentence|line|bit|part)) [(it's|that's|that was) (wrong|rubbish|no good|not right|a question|for you)]"]
  means: [delete that last sentence, take that last bit out, don't write that down, remove what I just said,
    that wasn't meant for the journal, "scratch that, it's no good",
    "actually, get rid of that", forget what I just said, ignore that last bit, take that back out, cross out what I just said,
    "no, I don't like that, delete it", undo that sentence, erase what I just wrote]
scratch/all:
  label: scratch all of that
  say: ["[no|wait|no wait] (scratch|strike|delete|erase) (all [of] that|that whole (bit|part|thing)|everything I just said)"]
scratch/for-you:
  label: that was for you
  say: [I was asking you]
  aside: ["[no] (that|it) was (meant for you|a question [for you])", "[no] (I was|I'm) (asking|talking to) you", "[no] (don't|do not) write (that|this|it) [down]",
    "[no] (that|it) (wasn't|was not|isn't|is not) [meant] (for|part of) the (journal|story|entry)",
    "[no|oops|whoops] (get rid of|remove|ignore|forget|disregard) (what I just (said|wrote)|that last (bit|part|line|sentence))",
    "[no|oops] (get rid of|remove|disregard) that",
    "(oops|whoops) (that|it) (wasn't|was not) [meant] for the (journal|story|entry)"]
scratch/just-said:
  label: take out the last sentence
  aside: ["[no|oops|wait] (take out|remove|cut|lose|drop|get rid of|cross out) (the|that|my) last (sentence|line|bit|part)",
    "[no|oops|wait] take (that|the last (sentence|line|bit|part)) out",
    "[no|oops|wait] scrap (that|it)"]
scratch-several:
  label: "scratch the last {1..20:number} sentences"
  say: ["[no|oops|wait] (undo|scratch|strike [out]|delete|erase|remove|cut [out]|take out|cross out|get rid of|drop|lose|scrap) (the|those|my) (last|previous|final) {1..20:number} (sentences|sentence|lines|line|things|bits)",
    "(scratch|strike [out]|delete|erase|remove|cut [out]|take out|cross out|get rid of|drop|lose|scrap) those {1..20:number} (sentences|lines)", "take the last {1..20:number} (sentences|lines) out"]
scratch-several/two:
  label: scratch both of those
  say: ["[no|oops|wait] (scratch|strike [out]|delete|erase|remove|cut [out]|take out|cross out|get rid of|drop|lose|scrap) ((the|those) last (couple [of]|two)|both [of] [those|the]) (sentences|lines)", "(scratch|delete|erase) the last two"]
scratch-from:
  label: "delete everything from {words} on"
  say: ["[(can|could) you] (scratch|strike [out]|delete|erase|remove|cut [out]|take out|cross out|get rid of|drop|lose|scrap) (everything|it all|the rest) (from|starting (at|from|with)) [the (word|words)] {words} [on|onward|onwards|to the end]"]
scratch-from/after:
  label: "delete everything after {words}"
  say: ["[(can|could) you] (scratch|strike [out]|delete|erase|remove|cut [out]|take out|cross out|get rid of|drop|lose|scrap) (everything|it all|anything|all|the rest|the (bit|part|stuff)|what comes|whatever comes) (after|past|following) [the (word|words)] {words}",
    "(end|stop|cut) (the entry|the sentence) (at|after) [the (word|words)] {words}", "keep (only|everything) up to [the (word|words)] {words}"]
scratch-about:
  label: "take out the bit about {words}"
  say: ["[[sorry] (can|could) you] (take out|cut [out]|remove|delete|erase|scratch|cross out|get rid of) (the|that) (bit|part|sentence|line) (about|where I (said|say)|that (says|mentions)) {words}",
    "take (the|that) (bit|part|sentence|line) about {words} out"]
scratch-nth:
  label: "delete the {nth} sentence"
  say: ["(scratch|remove|take out) the {nth} (sentence|line)"]
scratch-words:
  label: "remove the words {words}"
  say: ["(delete|erase|scratch|remove|take out) the (word|words) {words}"]
scratch-words/last: {label: delete the last word, say: ["(erase|scratch|remove|take out) the last word"]}
restate:
  label: "make that {words}"
  say: ["I meant to say {words}", "that should say {words}"]
restate/reply:
  label: "in place of {name:old}"
  say: ["[instead of|the word] {name:old}"]
restate/whole:
  label: "change the last sentence to {words}"
  say: ["replace the last sentence with {words}"]
scratch-answer:
  label: start this answer again
  means: [throw out everything I wrote for this one, let me start my answer again, "can I redo my answer from the top?",
    scrap all that and let me try again]
  aside: ["[can I|could I|let me] start (over|again)", "(can|could) I (redo|rewrite) (that|this) [one]"]
scratch-entry:
  label: delete the whole entry
  say: ["(scratch|strike|delete|erase|clear) (the|this) [whole|entire] entry", "start (the|this) entry (again|over)"]
  means: [let me start this entry over, wipe the whole entry,
    wipe everything from this hand]
change:
  label: "change {words:old} to {words:new}"
  say: ["(change|correct) the (word|words|name) {words:old} to {words:new}", "replace [the (word|words)] {words:old} with {words:new}", "(rename|correct) {name:old} (to|as) {words:new}",
    "[no|actually] make that {words:new} (not|instead of) {words:old}"]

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
habit/journal/on:
  label: turn the journal on
  say: ["[turn] [the] journal [back] on", "turn on the journal"]
  aside: ["[no] [I (only|just) meant (that|this) one] (I [still|do] want|keep asking [me]|bring back|keep) the [journal] questions",
    "[no] I (only|just) meant (that|this) (one|question)"]
  means: [I want the journal back, start asking me the journal questions again, can we switch the journal back on,
    I'd like to write entries again]
habit/journal/off:
  label: turn the journal off
  say: ["[the] journal off", "turn off the journal", "(stop|quit) (doing|keeping|using) the journal", "no more (journal|journaling)", "(no|play without [the|a]) journal",
    "(skip|drop) the journal [stuff|questions] (from now on|for good|altogether) [I (just|only) want (the story|to listen)]"]
  means: [stop asking me the journal questions, I'd rather just listen, can we play without the writing,
    switch the journal off for good, "no more questions, just read the cards", I don't want to do any journaling,
    "let's drop the journal stuff, it's too slow", skip the journal from now on, the writing takes too long, forget the diary altogether,
    "can we leave out the journal? I only want the story", "could we skip the journal for the rest of the game? I just want to listen",
    "can we stop doing the journal bits?", I just want to hear the story, I don't feel like writing any more,
    "can you just tell the story without asking me things?", do without the diary entries, I'm tired of answering questions,
    no more journal prompts, "can we lose the journal part?", "just narrate, don't ask me anything", stop the questions,
    "can I just listen?", "can I play without writing?", "do we have to keep doing the journal? I'd like to stop"]
  aside: ["stop asking [me] [the|these|those] [journal] questions", no more questions,
    "(skip|drop|forget|no) [the|all the] (journal|diary|writing) (bits|parts|stuff|questions|prompts) [[and] [just] tell me (what happens|the story)]"]
habit/journal/for-good:
  label: turn it off for good
  say: ["(turn|switch) it off [for good|altogether|completely|permanently]"]
  aside: ["[skip it] (for good|from now on|for the whole game|every time)"]
habit/sums/on:
  label: read me the numbers
  means: [tell me the pluses and minuses from now on, I want to hear the sums, turn the numbers back on, read out the convictions every hand]
habit/sums/off:
  label: leave out the numbers
  means: ["can you skip the sums?", "can you stop reading out the numbers?", I don't care about the pluses and minuses,
    "could you leave out the plus and minus bit?", cut the numbers out, no more arithmetic please]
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
  say: ["(go [down] (to|into)|enter|explore|search|visit|take me [down] to) the (basement|cellar)",
    "(can|could) I go [back] [down] to the (basement|cellar)"]
  means: [let's go down to the basement, I want to explore the cellar, can I go back down to the basement,
    "{person} goes down to the basement", I'd like to see what's in the cellar, open the basement door,
    head downstairs to the cellar, one more look at the basement]
entrance:
  label: "row {1..5:row} room {1..5:place}"
  say:
    - "[start|enter] [at|in] row {1..5:row} [room|card|column|number] {1..5:place}"
    - "(row {1..5:row}|[the] {nth:row} row) [and] [the] {nth:place} (room|card|one|column)"
    - "[the] {nth:place} (room|card|one) (in|of|on) (row {1..5:row}|the {nth:row} row)"
    - "[start|enter] [at|in] [room] {column} {1..5:row}"
    - "[room] {1..5:place} (in|of|on) row {1..5:row}"
    - "{1..5:row} [and] {1..5:place}"
  means: ["let's say row {number}, room {number}", "they come down in row {number}, room {number}",
    "start me in the {nth} row, {nth} room", "I'll take room {number} in row {number}"]
entrance/middle:
  label: the middle
  say: ["[in] [the] (middle|center|centre) [one|room|card]"]
  means: [right in the middle, dead centre, put them in the center of the grid, somewhere in the middle, bang in the middle]
entrance/top-left: {label: top left, say: ["[the] (top left|northwest|north west|first) [corner|one|room|card]"]}
entrance/top-right: {label: top right, say: ["[the] (top right|northeast|north east) [corner|one|room|card]"]}
entrance/bottom-left: {label: bottom left, say: ["[the] (bottom left|southwest|south west) [corner|one|room|card]"]}
entrance/bottom-right: {label: bottom right, say: ["[the] (bottom right|southeast|south east|last) [corner|one|room|card]"]}
go/1:
  label: go north
  say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] north [door|hallway|exit|one]", "[take] (exit|door) [number] one"]
  means: [let's try north, "{person} heads north", "{person} hurries through the north door", I'll follow the hallway north,
    north it is, north this time]
go/2:
  label: go northeast
  say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] (northeast|north east) [door|hallway|exit|one]", "[take] (exit|door) [number] two"]
  means: [let's try northeast, "{person} heads northeast", "{person} hurries through the northeast door",
    I'll follow the hallway northeast, northeast it is, northeast this time]
go/3:
  label: go southeast
  say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] (southeast|south east) [door|hallway|exit|one]", "[take] (exit|door) [number] three"]
  means: [let's try southeast, "{person} heads southeast", "{person} hurries through the southeast door",
    I'll follow the hallway southeast, southeast it is, southeast this time]
go/4:
  label: go south
  say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] south [door|hallway|exit|one]", "[take] (exit|door) [number] four"]
  means: [let's try south, "{person} heads south", "{person} hurries through the south door", I'll follow the hallway south,
    south it is, south this time]
go/5:
  label: go southwest
  say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] (southwest|south west) [door|hallway|exit|one]", "[take] (exit|door) [number] five"]
  means: [let's try southwest, "{person} heads southwest", "{person} hurries through the southwest door",
    I'll follow the hallway southwest, southwest it is, southwest this time]
go/6:
  label: go northwest
  say: ["[go|head|walk|move|take|try|open] [through|down] [the (door|hallway|exit|one)] [to] [the] (northwest|north west) [door|hallway|exit|one]", "[take] (exit|door) [number] six"]
  means: [let's try northwest, "{person} heads northwest", "{person} hurries through the northwest door",
    I'll follow the hallway northwest, northwest it is, northwest this time]
somewhere-new:
  label: somewhere new
  say: ["(go|take me|try) (somewhere|anywhere|someplace) (new|else)", "keep (going|looking|searching|exploring)", "explore", "go on", "onward", "you choose", "[the] next room", "(go|run|walk|step|head|creep) through [it|there]", "(take|try|open|go through|go down) (the|that|a new|the new) exit"]
  means: ["<assent>", take me to a room I haven't seen, let's find a new room, press on, pick a way I haven't tried,
    keep exploring, "{person} keeps searching", "{person} goes further in", any direction will do, you pick the way,
    somewhere they haven't been, "{person} follows the sound", follow the noise, head towards the sound, on to the next room, whichever exit is nearest, let's try elsewhere,
    whichever you like, doesn't matter which, just keep moving, one more room, let's try one more, go that way then,
    "can you just take me onward?", wander on, lead the way]
  aside: ["(whichever|either [one]|any [of them]|forward|forwards|straight on|next|continue|carry on|that way)",
    "[take|try] the other (one|way|door)",
    "(go (to|through)|take|try|open|find) the (door|one) (that|which) [just] (unlatched|opened|unlocked)",
    follow it, "one more [room] [and then (I'm|we're) (leaving|going|done)]"]
somewhere-new/nth:
  label: "take the {nth} exit"
  aside: ["[take|try|go through] the {nth} (one|door|way|option)"]
somewhere-new/door:
  label: take the door
  say: ["[take|try|open|[go] through] (the|that|a|a new|the new) door"]
  means: [I go through the door, "{person} opens the door", "{person} follows it through the door", open the door and creep in,
    let's see what's behind the door, through the door that just opened, try the handle, "the door, please",
    I push the door open]
somewhere-new/hallway:
  label: take the hallway
  say: ["[take|try|follow|[go|walk] (through|down|along)] (the|that|a|a new|the new) (hallway|hall|corridor|passage)"]
  means: [I walk down the hallway, "{person} takes the corridor", "{person} creeps along the passage",
    let's see where the hall goes, follow the hallway to the end, "the hallway, please", down the long corridor]
go-back:
  label: go back
  say: ["[go|head|turn] back [the way (I|we) came|(a|one) room|to the (last|previous) room]", turn around, retrace my steps,
    "back"]
  means: [back the way I came, return to the previous room, "{person} backs out of the room", let's backtrack,
    go back to the room before, retrace our steps, "dead end, turn round", I'll go back one]
go-to:
  label: "go back to the {cellar}"
  say: ["[go|head|take me|return|walk|get] [back] (to|into) [the] {cellar}"]
stairs:
  label: take me back to the stairs
  say: ["[take me|go|head|get me|return] [back] to the (stairs|steps|entrance|start)"]
  means: [return to where I came in, back to the stairs, "{person} runs back to the staircase",
    lead me to the foot of the stairs, head for the entrance, back to the first room]
deeper:
  label: go deeper
  say: ["deeper", "go (down|further down|down (a|another) level)", "(take|go down) the (second|new) (staircase|stairs)", "descend"]
  means: [take the stairs further down, "{person} goes down another level", let's see what's below, down we go,
    I want to go even deeper, on to the lower level]
give-up:
  label: go upstairs
  say: ["[go|take me|head] [back] (upstairs|up the stairs)", "go [back] up", "(give up|abandon|end|stop) [the search|searching]",
    "[no|nope] [let's] (leave|get [me|us] out [of]) [the (basement|cellar)|here]",
    "[no|nope|no way] ((I'm|we're) not going|(I|we) don't want to go) (down [there]|in [there]|any further)",
    "skip the (basement|cellar)", climb the stairs, stay upstairs]
  means: ["I've had enough, back upstairs", "{person} goes back upstairs", "{person} runs back up the stairs",
    get me out of this basement, I don't want to go down there, no time for the basement, forget the search,
    let's leave the cellar, "{person} shuts the basement door and stays up here", climb the stairs and leave,
    take me back up to the house, can we skip this part, I give up looking, back to the main game,
    run for it, "that's enough of that, I'm leaving", she's had enough and bolts, let's get back to the cards,
    I'm bored of the basement, "this is too creepy, out"]
  aside: ["(run|run away|flee|get out|nope nope nope)", "(head|get|come|climb) back up [top|there]"]
give-up/entrance:
  label: stay up here
  aside: ["no", "no thanks",
    stay (up|here|put|out), "({person}|he|she|they|I|we) (stay|stays) (upstairs|up here|in bed|put|where (he is|she is|they are))",
    pass, skip (it|that), not (now|today|this time|yet),
    "(hell|heck|god) no"]
  means: ["<refusal>", absolutely not, "no, it's too scary", not on your life, maybe later, "{person} is too frightened to go down", bolt the door and walk away,
    I'll pass, I'll give it a miss, she lets go and shuts the door, not a chance, I'm staying right here,
    let's stick with the cards,
    I don't think she would, "no way, she cuts the thread", he wouldn't dare]
exits:
  label: what are the exits
  say: ["[list|read] [the] exits", "(where|which way|which ways) can (I|we) go [from here]", "what exits are there", "(what|where) are (the|my) (exits|doors|ways out) [here|from here]", "look around"]
  means: [which doors lead out of this room, which ways can I go, what were the directions again,
    what are my choices from this room, is there another way out, where does this room lead]
tried:
  label: which have I tried
  say: ["(which|what) [exits|doors|ways|ones|rooms] (have I|haven't I|have I not) [already] (tried|taken|explored|seen|visited) [already|yet|so far]", "where (have|haven't) I been", "<what_is> left [to (try|explore)]"]
  means: [which rooms have I been in, tell me the map so far, which way did I come in, am I going round in circles,
    have I been here already, what haven't I explored, go back to where]

who-lives-here:
  label: who lives here
  say: ["(who lives|who's living|who is living) (here|in (the|this) house) [now]", "(who's|who is) in (the|this) family", "(tell me about|read [me]|list|who are) the family"]
  means: [who's in the family right now, remind me who the characters are, what are their names again, how is the family doing,
    who have we got so far, who am I playing, how old are they, how many people live here,
    "who's still alive?", "is {person} okay?", "is everyone all right?"]
  aside: ["is {person} (okay|all right|alright)",
    "(how is|how's) {person} (holding up|doing|coping|feeling)",
    "(how are (they|the two of them|the three of them|the family) [all|both]|(how is|how's) (everyone|everybody|the family)) (holding up|doing|coping|feeling|bearing up|taking it)"]
who-haunts:
  label: who haunts this place
  say: ["(who haunts|who's haunting|who is haunting) (here|(the|this) (house|place))", "(read [me]|show me|<what_is> in|who's in|who is in) the ledger", "(who are|list|tell me about) the (haunts|ghosts)", "is (it|the house|this place) haunted [by (anyone|anybody)] [yet]", "who (lived|has lived|died) here [before]"]
  means: [are there any ghosts yet, who is haunting the house, who lived here before us, what's in the ledger,
    which families has the house taken, has anybody died here]
remembers:
  label: "what does {person} remember"
  say:
    - "what does {name:person} [still] remember"
    - "tell me what {name:person} remembers"
    - "what memories does {name:person} have"
    - "(what are|read [me]|tell me|show me|list) (the|their|the family's|{name:person}) memories"
    - "what (do they|does the family) remember"
  means: ["what memories has {person} got", "what has happened to {person} so far", "remind me what {person} has been through",
    read me their memories, what do they remember so far, what's in the memories]
who-is:
  label: "who is {person}"
  say: ["(who's|who was|how old is|tell me about) {person}", "(who's|who is|how old is) {person} again"]
  means: ["who's {person} again", "how old is {person} again", "remind me who {person} is", "which one is {person}",
    "is {person} the child or the parent", "what do we know about {person}"]
wheel:
  label: "read the wheel for {person}"
  say: ["(read [me]|<what_is> [on]|tell me|show me) {name:person} [reaction] wheel", "(read [me]|what are) the [reaction] wheels", "how does {name:person} react"]
  means: ["what's on the wheel for {person}", what are their reactions again, "what is {person} like",
    remind me of their personalities, read the wheels again, "how can {person} react"]
last-entry:
  label: read me the last entry
  say: ["read [me|back] (the|my) (last|latest|previous) [journal] entry [back] [to me]", "what (was|is) (the|my) last entry", "what did I (last write|write last [time])"]
  means: [what did I write last time, can I hear the previous entry, read back the last entry, is that still in the entry,
    remind me what I wrote for the last hand, what's the latest thing in the diary,
    "can you remind me what happened before?"]
last-entry/all:
  label: read the whole journal
  say: ["read [me|back] (the|my) [whole|entire|full] (journal|diary) [back] [to me] [so far|from the (start|beginning)]", "read [me] all (the|my) entries"]
  means: [read me the journal so far, what's in the diary, let me hear the journal, read everything I've written,
    can I hear all of it from the beginning, read me the story so far,
    "can I see the journal so far?"]
last-entry/first:
  label: read the first entry
  say: ["read [me|back] (the|my) [very] first [journal] entry"]
  means: [what was my first entry, how does the journal begin, what did I write at the very start]
last-entry/before:
  label: read the entry before that
  say: ["read [me|back] the (entry|one) before [that|last|it]", "[and] the entry before (that|last)"]
  means: [what did I write before that, go back one more entry, can I hear an earlier entry, read the second to last entry]
reckoning:
  label: why did the house do that
  means: [why did the house settle, why does nothing bad ever happen, why is it always a minus, why did the house lash out just then,
    was that because of what I wrote, was it my fault, "why is {person} being so nasty", why is brave a minus and bitter a plus, why was the same reaction a different number,
    how did that hand turn out, "why is {person} reacting like that", that reaction doesn't fit what happened,
    "what were the numbers?", "why did {person} do that?", "why was {person} so calm?", "how are we doing?",
    "how bad are things now?", "how scared are they now?", "what was the total?", "did that go well?",
    "why did the house strike?", "what did they roll?", "is the house winning?",
    "so nothing happened?", "was that good?", "why did he react that way?", "why did she do that just now?"]
what-happened:
  label: "what happened in {number}"
  say: ["what happened [here] [back] in [the year] {number}", "who lived here in {number}", "tell me about {number}"]
about-the-house:
  label: describe the house
  say: ["tell me about (the|this) house", "what rooms (are there|does (it|the house) have)"]
  means: [what does the house look like, where is the house again, remind me what I said about the house, which rooms has it got,
    what did you pick for the house,
    "what's the name of the house again?", "what's the house called?", "what did I call the house?"]
backstory:
  label: why did they come here
  say: ["what did (I|we|you) say (they left behind|they hoped for|about the family)"]
  means: [what did we say they left behind, what were they hoping for, why did they move here again,
    remind me of their backstory, what did you make up about the family, what brought them here,
    remind me why they moved here]
houses: {label: list my houses, say: ["(what|which) houses (do I have|are there)", "list the houses"]}
progress:
  label: how many cards are left
  say: ["how many [more] cards [are [there]] (left|to go) [in (this|the) (part|phase|pile|suit)]", "how far (along|in) (are we|am I)", "(what|which) phase (is (it|this)|are we in|am I in)", "what year is it"]
  means: [how many cards are left in this hand, how many more do I turn, how many more cards do you need from me, how many cards do you want, how much longer is this phase, how much of this part is left, how many cards to go, is this the last card,
    which phase is this, what year is it again, what season are we in, how many rooms are left to explore, how big is this hand,
    describe this room again, which room am I in,
    "how many more are there?", "where are we up to?", "how many are left in this round?", "how many more in this hand?",
    "is that the last one?", "are there more cards?", "I've only got {number} left", "I have {number} cards left, not {number}",
    "what part are we on?",
    "is this the last card of the hand?", "is that the final card?",
    "are we still in the first part?", "is it still the move-in?"]
experience:
  label: read the card again
  say: ["(which|what) (room|card) was (that|it) [again]", "what was (the|my) last card",
    "(repeat|reread|read [me]|say|tell me|remind me of) (the|that|this|my) [last|previous] (card|scene) [again|back|to me]"]
  means: ["sorry, which room was that", what was the last card I gave you, what did the card say, who did that happen to,
    can you read that card again, what happened on this card again, which card are we on, what was the scene again,
    "sorry, I missed that", I didn't catch the last bit, "I wasn't listening, what happened?", I didn't hear the question,
    "what was the question again?", "what did you ask me?", remind me what I'm answering, I've forgotten the question,
    tell me the scene once more, "sorry, what happened to {person}?", I zoned out, read it one more time,
    "too fast, I missed it", "what chair?", "which door do you mean?",
    I missed the start of that, "who's this about?", "who is this happening to?", "which of them was it?"]
how-long:
  label: how long does it take
  say: ["are we (halfway|half way|nearly (done|finished|there|at the end)|almost (done|finished|there)|near the end) [through|there] [yet]",
    "how (much|long) [more] (is left|is there left|to go|have we got left) [to (play|go)]",
    "how much (longer|more) [is there]",
    "how many [more] (parts|phases) [are] (left|to go|are there)",
    "is (this|that|it) the last (part|phase)",
    "is there (much|a lot) (more|left)",
    "how long (does|will) (this|a family|the game|a game) take", "how (long|much longer) is (this|the game) going to (take|last)", "how much longer (does|will) (this|the game) (take|last)"]
  means: [how much longer is there, how much of the game is left, how close are we to the ending, how long is a game,
    are we nearly finished, how many phases are left, is this the end of the game, are we halfway yet, how long will this take,
    "how many parts are left?", "how much longer does the whole thing go on for?", "will we finish tonight?",
    "how far through are we?", "is there much more?",
    "is it nearly over?", "I'm getting tired, how much is left?"]
explain/tones:
  label: what is an overtone
  say: ["<what_is> [an|the] (overtone|undertone)", "what (does|do) [the] (overtone|undertone|bright|dark|bright and dark) mean", "<what_is> a (bright|dark) hand"]
  means: [what's the difference between a dark hand and a bright one, what does undertone mean, does the tone matter,
    why is it bright, is a dark hand worse, why is the hand dark when the phase is bright, what do you mean by overtone,
    "what's the mood?", "what does a dark mood mean?", "does the mood change anything?"]
explain/numbers:
  label: what do the numbers mean
  say: ["(why|what does) (plus|minus) {number} [mean]", "what are (the|those) numbers [for]", "what do those numbers mean", "<what_is> (the score|[a] conviction)", "how do [the] reactions work"]
  means: ["is minus {number} good or bad", "what does plus {number} do", I don't get the numbers, why is that reaction a minus,
    what happens when it comes to zero, do I want a high score or a low one, why did that reaction make it worse,
    what does it mean that the house stirs or settles, what's the total for, is that bad, is that a good result]
explain/search:
  label: what am I looking for
  say: ["what (are we|am I) (looking for|searching for|doing) [down here|here]", "why (are we|am I) down here", "how does the basement work"]
  means: [have I found what I came for yet, what did I come for, what's the goal in the basement, how will I know when I find it,
    am I getting close to it, are we near the thing yet, am I getting warmer, what's the point of the basement, what am I meant to do down here,
    "am I close?", "what secret?", "what is hidden down there?",
    "can you give me a hint where it is?", "how many more rooms until I find it?", "what's down there?", "why would I go down?"]
explain/wrong-card:
  label: wrong card
  say: ["[no] (that's|that was|I said|I gave you) the wrong card", "I misread (the|that|my) card"]
explain/enough:
  label: that's enough for tonight
  say: ["that's enough for (today|one night)", "call it a night"]
  means: [I'm going to call it a night, that's enough for me today, I think I'll leave it there,
    I want to stop here and finish another day, let's do the rest tomorrow, I'm off to bed,
    "can we stop here?", let's stop here for now, I'll pick this up tomorrow,
    I want to quit, I need to go now, I have to head off]
  aside: ["(I want|I'd like|I'm going|I need) to (quit|stop playing|log off)", "(I'm going|I'd like) to stop now (thanks|thank you)",
    "(I want|I'd like|I need) to stop (here|now) and {words} (another day|tomorrow|later|next time)"]
explain/waiting:
  label: I'm still shuffling
  say: ["[hang on|hold on|wait] (I'm|we're) [still] (shuffling|(shuffling|sorting|splitting) [out] the (cards|deck|suits|clubs|diamonds|hearts|spades))", "[hang on|hold on|wait] give us a (second|sec|minute|moment)"]
  means: ["hang on, I'm still sorting the cards", "wait, I dropped the deck", "one moment, I'm splitting the suits",
    let me find the right pile, hold on while I shuffle,
    "hold on, someone's at my door", "my phone's ringing, one sec", back in a minute, be right back,
    "hang on, I need to get a drink", "one second, the dog wants out", bear with me, "sorry, just a moment",
    "hang on, I need to sort them", "wait, let me grab my deck", let me get the kettle,
    brb, I have to go make dinner,
    let me think of a name]
  aside: ["(hold on|hang on|one sec|sorry) (someone's|someone is|there's someone) at (the|my) door", brb,
    let me think of (a name|one|something)]
explain/thinking:
  label: I need to think
  say: [let me think, "[hang on|hold on|wait] give me a (second|sec|minute|moment)",
    "(hang|hold) on a (second|sec|minute|moment)", "let (me|us) think about (it|that)", let me have a think,
    "give me a (second|sec|minute|moment) to (think|come up with something)"]
  means: ["hmm, that's a hard one", "good question, let me think", I'm thinking, give me a moment to come up with something,
    "ooh, tricky one"]
  aside: ["(one|just a) (moment|sec|second|minute)",
    let me see, let me add (a bit more|something|one more thing)]
pile:
  label: which pile do I use
  say: ["(which|what) (pile|suit) (do (I|we) (use|draw from)|is (it|this)|are we (on|using))", "(which|what) (cards|ones) (have (I|we) [already] (had|turned|drawn|used)|are (left|gone))"]
  means: [which suit should I be using, should I only have clubs in this pile, which cards haven't come up yet,
    which cards have I already turned, what pile do I draw from, have we had that card already,
    my pile is empty, I've run out of cards, I have no more cards to turn, I don't have that many cards left]
  aside: ["[(is it|are we|am I)] still [drawing] [from|on|in|using] [the] (clubs|diamonds|hearts|spades)",
    "[from] [the] same (pile|suit|deck)",
    "[from] (which|what) (pile|suit) [now]"]
stop-game: {label: stop the game, say: ["(stop|end|abandon) (the|this) game", "stop playing"]}
give-in:
  label: end this family's story
  say: ["end (their|the family's) story"]
  means: [skip to the ending, let the house take them now, can we jump to the end of the story, finish this family off now,
    "I'm nearly out of time, can we jump to the ending?", just tell me how it ends, wrap it up, let's end it here with a finale]
remark:
  label: ooh that's creepy
  aside: ["[ooh|oooh|wow|ugh|yikes|eek|ha|whoa|oh no|oh god|oh my] [(that's|that is|how) [so|really|a bit|very|quite]] (creepy|spooky|eerie|brilliant|cool)",
    "[ooh|wow|ugh|yikes|eek|ha|whoa] (that's|that is) [so|really|a bit|very|quite] (horrible|nasty|awful|grim|sad|good|great|nice|perfect|right|better|weird|unsettling|a good one)",
    "(ooh|oooh|wow|ugh|yikes|eek|ha|haha|whoa|oops|good|great|perfect|nice|thanks|got it|never mind|I love (it|that|this))",
    "(I can't think of anything|my mind's (gone|a) blank|I've got nothing|I'm stuck|I have no idea) [for (this|that) one|to (say|write)]",
    "(okay|right|hmm|um|er|erm|phew|oh no|oh dear|uh oh|wow okay)",
    I'm (nervous|getting chills|getting goosebumps), "(that|this) gave me (chills|goosebumps|the creeps)",
    "[ha|ooh|wow] (that's|what) a (great|good|lovely|creepy|nice) (image|card|line|detail|touch|scene)"]
  means: ["ooh, that's really creepy", "wow, I love that", that gave me the shivers, "oh, that's a good one", this is getting spooky,
    "well, that's unsettling", "ha, that's great", this is fun, "yikes, I don't like that", "oh, that's well written",
    "five cards, wow", "oh no, six of them", "only one card, phew", that's a lot of cards]
explain/search-length:
  label: how long would a search take
  means: ["how long will that take?", "will it take long?", "is it a long detour?", "how big is the basement?",
    "how many rooms are down there?", "is the search quick?", "do I have time for that?"]
example:
  label: give me an example
  means: ["can you suggest some?", give me some examples, "like what?", "what sort of thing do you mean?", "any ideas?",
    "what kind of answer are you after?", "such as?", "what do you mean by that?", "can I hear a suggestion first?",
    "what would be a good one?", "how much detail do you want?"]
remark/by-the-way:
  label: just so you know
  aside: ["(she's|he's|they're|she is|he is|{person} is) {words} by the way",
    "by the way (she's|he's|they're|she is|he is|{person} is) {words}"]
remark/who-goes:
  label: who goes down
  means: ["which of them is going down?", "can {person} go instead?", "can they go together?", "who is it that searches?",
    "do they all go?", "am I going or is she?"]
remark/compass:
  label: which way is that
  aside: ["[go|turn|take|try] [to] [the] (left|right) [one|door]"]
  means: ["is that left or right?", I'm bad with compass directions, "which way am I facing?", the door on the left, turn right]
remark/own-room:
  label: search this room
  means: ["what's in here?", "can I search this room?", "is there anything else in here?", "is it in this room?", "have I found it?",
    look around for clues, "is this it?", "anything useful here?", I look under things, I examine it more closely]
  aside: ["(open|look (in|inside|under|behind)|search|check|(what's|what is) (in|inside)) (the|that|her|his|a|{person}) [top] (suitcase|suitcases|box|boxes|trunk|chest|jar|jars|drawer|cupboard|crate|bag|case|book|letter|parcel|tin|sack)",
    anything (here|in here)]
remark/pity:
  label: poor thing
  aside: ["[oh|aw] poor [little] ({person}|thing|things|kid|them)"]
  means: ["ha, typical {person}", "oh, {person}"]
