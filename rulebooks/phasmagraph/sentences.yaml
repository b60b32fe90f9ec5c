# The ways of saying each move. The id is the intent, less anything after a slash.

# Pieces of templates. Each may use those above it.
parts:
  plays: (plays|played|play|lays [down]|(answers|replies) [with]|says|has [got]|shows|(turns|flips) [up|over]|reveals|puts down|(turns|flips|shows|plays) (his|hers|theirs|it) [up|over] [and] (it's|it is))
  me: ((I|I'll) (play|answer [with]|lay|have|(turn|flip) [up|over])|I've [got]|I [have] got|it's|it is|that's|my card is|mine is)
  here: ({seat} [here|again|speaking]|(this is|it's) {seat})
  who: ({seat} <plays>|{seats} (got|playing|card is)|<here> [<me>]|<me>)
  det: (the|a|an|my|his|her|their)
  and: (and|plus)
  more: >-
    (([<and>] [the] {card:second}|<and> [<det>] {rank:second})
    [([<and>] [the] {card:third}|<and> [<det>] {rank:third}) [[<and>] [the] {card:fourth}]])
  cards: ([<det>] {card} [<more>]|(<det> {rank:card}|{picture:card}|[<det>] {colour} {rank:card}) [<more>]|{rank:card} <more>)
  shade: ([<det>] {colour} [card|one])
  asker: ({seat} (here|asks|asking|speaking|wants to know)|this is {seat})
  lays: (lays|laid|lay|plays|played|puts|put|places|placed|slides|slid|pushes|sets|(is|has) (laying|laid|putting|put|playing|played|placing|placed))
  laid: (a|another|one|his|her|hers|their|theirs|the) [{place}] [card|one] [face] [down|forward|in|out] [on the table] [too|as well]
  lead: (be [the|our] [next] medium|lead)
  joins: (joins|is joining|has joined|joined|(wants|would like|is going|is here) to (join|play)|will join|has arrived|sits down with|is sitting down with)

lists:
  colour: [red, black]
  reply: ["yes", "no"]
  order: [rank, number, suit]
  place: [first, second, third, last]
  # Words that would be dropped as mere politeness, and words that are also commands.
  trailing: [again, now]
  commands: [help, stop, again, sorry, quiet, silence, enough, hush, goodbye, wait, what, pass, nobody, nothing]
  # The first, second and third words of a question. Three of them make it count at any time.
  opener: [who, whom, whose, who's, what, what's, where, where's, when, why, how, which, is, isn't, are, aren't, am,
    was, wasn't, were, weren't, do, don't, does, did, didn't, have, has, had, can, could, will, won't, would, should,
    shall, must, tell, give, show]
  before: [spirit, spirits, to, for, in, at, with, from, by, of, since]
  middle: [is, are, am, was, were, do, does, did, didn't, have, has, had, can, can't, could, will, won't, would, should,
    must, you, your, it, he, she, they, we, i, me, us, there, this, that, the, my, our, his, her, a, an, of, to, in, for,
    many, long, old, much, killed, kill, took, happened, else, someone, anyone, still, know, want, die, ever, not]
  # Whole questions that are short, or that would be taken for commands.
  usual: [who are you, who killed you, who did it, what happened, what happened to you, what do you mean, where are you,
    what should we do, are you dead, are you alone, what's your name, spell your name, will you come again]

moves:
  begin:
    label: next round
    say: ["(begin|start) (the next|another|a new) round", "another round", "sit again", "(we're|we are|I'm) ready", "call (them|the spirits) (again|back)"]
    aside: ["yes", "again", "ready", "begin", "go on", "continue", "play again"]
  call:
    label: is anybody there
    say:
      - "[<asker>] [hello|spirits] (is [there]|is there) (anybody|anyone|somebody|someone|a spirit) [out] (there|here|with us|present) [with us] [tonight]"
      - "[<here>] (is anybody|is anyone|anybody|anyone) there"
      - "are there any spirits (here|there|with us|present) [tonight]"
  message:
    label: do you have a message for us
    say:
      - "[<here>|<asker>] [spirit] (do you have|have you [got]|is there|do you bring) (a|any) (message|messages) [for (us|me|anyone|one of us|someone here)] [tonight]"
  lay:
    label: "{seat} lays a card"
    say:
      - "{seat} [also|just] <lays> [down] <laid>"
      - "{seats} [also|just] (laying|laid|putting|put|playing|played|placing|placed) [down] <laid>"
      - "[<here>] (I|I'll|I've|I'm) (lay|laid|laying|put|putting) [down] (mine|one|a card) [face] [down] [too|as well] [<here>]"
      - "{seat} (lays|laid|plays) [the] {card} [face down]"
      - "[<here>] [I|I'll|I've|I'm] (lay|laid|laying|play|put|place) [down] ((a|another|my|the) [{place}] (card|one)|one|another|[the] {card}) [face] [down]"
      - "(a card from {seat}|{seat} (knocks|lays))"
  lay/name:
    label: "{seat}"
    say: ["<here>", "{seat} (does|did|again|will)", "{seat} [does|did] (too|as well)", "so (does|did) {seat}", "(me|I do|I did|yes|I'm here|I am here)"]
  spirit:
    label: let the spirit answer
    say: ["[let] the (spirit|spirits) (answer|answers|speak|speaks|lay it|take it)", "spirit (answer|speak) [us|to us|me]", "answer us [spirit]", "(you answer|over to you) [it|that|spirit]"]
  highest:
    label: "{seat} has the highest card"
    say: ["{seat} (has|holds|had|got|drew|is) [the] (highest|high|best|top) [card|one]", "[<here>] (I have|I hold|I've got|mine is) the (highest|high|best) [card]", "{seat} [does|has it]", "it's {seat}", "{seats} [got] [the] (highest|best) [card]", "{seats} [card] is [the] highest"]
  claim:
    label: "{seat} has the {card}"
    say:
      - "({seat} [has [got]|holds|drew|got]|{seats} got|[<here>] <drew>) [the|a|an] {card}"
      - "({seat} (has [got]|holds|drew|got)|{seats} got|<here> <drew>) (the|a|an) {rank}"
  volunteer/now:
    label: "{seat} will do it"
    say: ["{seat} (can|wants to|would like to) (do it|go [first|next])", "{seat} will [go (first|next)]", "let {seat} (do it|go [first|next])", "[it's] {seats} (turn|go)", "[<here>] I'll do it"]
  volunteer:
    label: "{seat} wants to be the Medium"
    say:
      - "{seat} ((wants|would like|volunteers) to (be [the] [next] medium|lead)|(will be|is) [the|our] [next] medium|will lead|leads|volunteers [as [the] medium]) [next] [round|time]"
      - "[<here>] (I'll|I want to|I'd like to|let me|can I) (be [the] [next] medium|lead) [next] [round|time]"
      - "([<here>] (I'm|I am) the medium|(make|let) {seat} [be] [the] medium|the medium is {seat})"
      - "([it's] {seats} (turn|go) (to <lead>|as [the] medium)|{seats} (the [next] medium|going to <lead>)|{seat} (can|should|is going to) <lead>)"
  join:
    label: "{name} is joining us"
    say: ["{name} <joins> [us|in|the (circle|seance|game|table)]", "deal {name} in", "add {name} to the (circle|seance|game|table)"]
  leave:
    label: "{seat} is leaving"
    say: ["{seat} (leaves|is leaving|has left|left|(has|needs|wants|has got) to (go|leave)|must (go|leave)|is going home|sits out|is sitting out|drops out) [us|the (circle|seance|game|table)]", "deal {seat} out", "remove {seat}", "<here> (I'm leaving|I have to (go|leave))"]

  ask:
    label: "{opener:first} {words}"
    say:
      - "[<asker>] {usual:words}"
      - "[<asker>] [{before}] {opener:first} [{middle:second} [{middle:third}]] {words}"
      - "({seat} (asks|wants to know)|(the medium|the subject|I) (ask|asks)|my question is) {words}"
    aside: ["{seat} {opener:first} [{middle:second} [{middle:third}]] {words}"]
  # While a question of the companion's is open, others at the table are more likely to be talking it over.
  ask/named:
    label: "{seat} asks {words}"
    say: ["<asker> {opener:first} {words}"]
    aside: ["{seat} {opener:first} {words}"]
  answer:
    label: "{card}, {words}"
    say:
      - "[<who>] <cards> [{words}|{reply:words}|{trailing:words}]"
      - "[<who>] <shade> [{words}|{reply:words}]"
      - "<who> {rank:card} {words}"
      # The recogniser has garbled the suit.
      - "[<who>] [<det>] {rank:card} of {words:garbled}"
      - "[<who>] ({words}|{reply:words}) ((on|with) (<cards>|<shade>)|[the] {card} [<more>])"
      - "[<who>] {reply:words} <shade>"
      - "{seat} {words:verb} {card} [<more>] {words}"
      - "{seat} (answers|says) {reply:words}"
      - "(<cards>|<shade>) from {seat} [{words}]"
    # "For sure" has four letters.
    aside: ["{seat} (answers|says|here) {words}", "{rank:card} {name:words}"]
  answer/turned:
    label: "{seat} turns it over"
    say: ["({seat} turns|[<here>] [I] turn) (it|(his|her|their|my|the) card) (over|up)"]
  answer/word:
    label: "{words}"
    say: ["{commands:words}"]
  answer/secret:
    label: "I play the {card}, {words}"
  answer/early:
    label: "{card} {words}"
    say: ["[<who>] <cards> [{words}]", "<shade>"]
  words:
    label: "the word is {words}"
    aside: ["{words}"]
  whose:
    label: "{seat}"
    say: ["<here>", "(that was|it was|that's|from) {seat}", "{seat} (did|played it)"]
  lapse:
    label: nobody answers
    say: ["(nobody|no one) (can answer|answers|knows|has an answer) [that|it]", "no answer", "let it (lapse|pass|go)", "the spirits (are|stay) silent", "(next|another) question", "[I|we] (pass|can't answer [that|it])",
      "[can (I|we)] (skip|pass on) (this|that|the) (one|question)", "can (I|we) pass"]
  decline:
    label: not now
    say: ["[no] ([I have] no question|not (now|yet)|nothing [more|else|to ask] [for now])", "no [thanks|thank you]", "nope", "[I] pass", "[no] you (go on|ask)", "go on"]
  prompt:
    label: I have a question
    say: ["yes [I do|I have]"]
  finish:
    label: no more questions
    say:
      - "[<here>] [(I|we) have|{seat} has] no (more|further|other) questions"
      - "[<here>] the (spirits have|spirit has|spirits are|spirit is) (gone|left|departed) [us]"
      - "[<here>] (end|finish|close) (the|this) round"
      - "(the round is over|that's all [(my|our) questions]|(we're|I'm) (done|finished) [asking [too]]|you may (go|leave|rest))"
  goodbye:
    label: we say goodbye
    say: ["[say] (goodbye|good bye|farewell) [spirit|spirits]", "the table says goodbye", "[let's] (stop|end|finish) (here|there) [and] [say] goodbye [spirit|spirits]"]
  goodbye/stop:
    label: stop the game
    say: ["(stop|end|abandon|close|finish) (the|this) (game|seance|circle)", "stop playing"]
  sort:
    label: sort my hand
    say: ["(sort|order|arrange) [out] my (hand|cards) [by {order}]", "put my (hand|cards) in order"]

  known:
    label: what do we know
    say: ["what do (we|I) know [so far]", "what have (we|I) (learned|learnt|heard|been told) [so far]", "(read|what were|what are) the answers [so far]"]
  known/whole:
    label: read the story
    say: ["(read|tell) [us|me] [back] the [whole] story [back|so far]", "the story so far"]
  turn:
    label: whose turn is it
    say: ["(whose|who's) (turn|go) [is it] [now]", "(who's|who is) the (medium|subject) [now]", "who (asks|answers|goes|starts) [first|next|now]", "is it my (turn|go)", "(what|which) round is (it|this)"]
  aim:
    label: what's the point of the game
    say: ["[wait] what are we (trying|supposed|meant) to do [here]", "<what_is> the (point|aim|goal|object) of (the|this) game", "<what_is> this game about"]
  roles:
    label: who may answer
    say: ["who (can|may|is allowed to|gets to) (ask|answer) [questions|this|that|now]", "(can|may) (I|{seat}|the medium|the subject|anyone) (answer [this|that] [one]|ask [a question|questions]) [too|as well]"]
  length:
    label: how many questions are left
    say: ["how many [more] questions [are there|are|do (we|I) (get|have)|have (we|I) [got]|can (we|I) ask] [left]", "(when does|how does) (the|a|this) round end", "how long is (a|the|this) round"]
  stuck:
    label: I can't think of a word
    say: ["[<here>] (I|we) (can't think of|can't find|don't have|haven't got) (a word|anything) [that fits]", "what if (I|we) can't (answer|think of (a word|anything))", "[<here>] (I (don't have|haven't got) any|(I have|I've got) no|I'm out of) cards [left]"]
  count:
    label: "how many cards has {seat}"
    say: ["how many cards (has|does) {seat} [got|have|hold] [left]", "how many cards ((does|has) (everyone|everybody)|do we|have we) [got|have] [left]", "how many cards are left", "who has cards [left]"]
  count/own:
    label: how many cards have you
    say: ["how many cards ((do|have) you|(does|has) the spirit) [got|have|hold] [left]"]
  hand:
    label: what's my hand
    say: ["(<what_is> [in]|read|show [me]|tell me) my hand", "(what are|read|show [me]|tell me) my cards", "(what|which|how many) cards (do I (have|hold)|have I [got]) [left]", "my (hand|cards)"]
  shown:
    label: what's on the table
    say: ["(what|which) cards (are on the table|have been played|have gone)"]
  pairs:
    label: what do the colours mean
    say: ["what do the (colours|colors) mean", "(what are|list|read) the (pairs|colours|colors)", "what does {colour} mean", "(remind|tell) (me|us) what ({colour} (means|is)|the (colours|colors) mean)", "<what_is> {colour}"]

# What is offered to programs and phones, and under "what can I say".
examples:
  companion: the spirit
  begin: [next round, sit again]
  lay: "{name} lays a card"
  highest: "{name} has the highest card"
  ask: ["who were you in life?", "where did you die?", "did we know you?", "what do you want from us?", "why have you come?"]
  word: "{name} plays the {card}, {word}"
  colour: "{name} plays {colour}"
  turn-up: "{name} turns it over"
  secret: "I play the {card}, {word}"
  # One of each length.
  words: [X, us, ash, cold, thief, cellar, brother, midnight, forgotten, underneath]
