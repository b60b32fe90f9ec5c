# The ways of saying each move. The id is the intent, less anything after a slash.

# Pieces of templates. Each may use those above it.
parts:
  plays: (plays|played|play|lays [down]|(answers|replies) [with]|says|has [got]|shows|(turns|flips) [up|over]|reveals|puts down|(turns|flips|shows|plays) (his|hers|theirs|it) [up|over] [and] (it's|it is))
  i_play: ((I|I'll) (play|answer with|use|have)|I've got|it's|my card is|mine is)
  here: ({seat} [here|again|speaking]|(this is|it's) {seat} [again]|[it's|that's] me {seat})
  myself: ([it's|that's|that was|it was] (me|mine)|I (do|did|will|have))
  player: ({seat} [<plays>]|<here> [<i_play>]|me [<i_play>]|<i_play>)
  det: (the|a|an|my|his|her|their)
  and: (and|plus)
  one_card: ([<det>] {card}|<det> {rank:card})
  second_card: ([<and>] [<det>] {card:second}|<and> [<det>] {rank:second})
  third_card: ([<and>] [<det>] {card:third}|<and> [<det>] {rank:third})
  several_cards: >-
    ([<det>] ({card}|{rank:card}) <second_card> [<third_card>]
    |[<det>] {card} [<and>] [<det>] {card:second} [<and>] [<det>] {card:third} [<and>] [<det>] {card:fourth}
    |[<det>] {rank:card} <and> [<det>] {rank:second} <and> [<det>] {rank:third} <and> [<det>] {rank:fourth})
  a_colour: ([<det>] {colour} [card|one])
  saying: ([and] ((the|my) word is|I'll say))
  its_word: ([<saying>] ({words}|{reply:words}))
  asks: ({seat} (here|asks|wants to know)|this is {seat})
  question: >-
    (who|whom|whose|who's|what|what's|where|where's|when|why|how|which|is|isn't|are|aren't|am|was|wasn't|were|weren't|do|does|did
    |didn't|has|have|had|can|could|will|won't|would|should|shall|must|tell|give|show|spell|name|describe)
    [is|are|was|were|do|does|did|have|can|will|would|should|killed|happened|many|long|old] [you|your|it|he|she|they|there|us|me|the]
  lays: (lays|laid|lay|plays|played|puts|put|places|placed|slides|slid|pushes|sets|(is|has) (laying|laid|putting|put|playing|played|placing|placed))
  laid: (a|another|one|his|her|hers|their|theirs|the) [{place}] [card|one] [face] [down|forward|in|out] [on the table] [too|as well]
  lead: (be [the|our] [next] medium|lead)
  joins: (joins|is joining|has joined|joined|(wants|would like|is going|is here) to (join|play)|will join|has arrived|sits down with|is sitting down with)

lists:
  colour: [red, black]
  reply: ["yes", "no"]
  # What is done with a card or a word, besides playing it.
  how: [add, instead, spelled out]
  twins: [two aces, two twos, two threes, two fours, two fives, two sixes]
  spirit: [spirit]
  short_question: [who, where, when, why, how]
  order: [rank, number, suit]
  sort: [lowest, highest, red, black]
  place: [first, second, third, last]
  # Words that would be dropped as mere politeness, and words that are also commands.
  trailing: [again, now]
  commands: [help, stop, again, sorry, quiet, silence, enough, hush, goodbye, wait, what, pass, nobody, nothing]
  # Whole questions that would be taken for commands.
  usual: [who are you, who killed you, who did it, what happened, what happened to you, what do you mean, where are you, where are you now, who are you now,
    what should we do, are you dead, are you alone, what's your name, spell your name, will you come again,
    what do you want, what do you want from me, what do you want from us, what do you want me to do, what do you need,
    what should i do, how can i help you, how can we help you, can you help me, can you see me, can you see us, who is this, what are you]

# Other words for the values of those lists.
aliases:
  how: {and: add, plus: add, adds: add, adding: add, too: add, as well: add, spelt out: spelled out}
  twins: {pair of aces: two aces, pair of twos: two twos, pair of threes: two threes, pair of fours: two fours, pair of fives: two fives,
    pair of sixes: two sixes}

moves:
  begin/round:
    label: next round
    say: ["(begin|start) (the next|another|a new) round", "another round", "sit again", "(we're|we are|I'm) ready", "call (them|the spirits) (again|back)"]
    aside: ["yes", "again", "ready", "begin", "go on", "continue", "play again"]
    means: ["<assent>", we've shuffled and we're ready, "the cards are dealt, carry on", on to the next one, let's go again,
      one more round, let's have another go, "another spirit, please", let's see who else is out there,
      everyone has three cards again, start the next seance, I'd like to sit again, keep playing, we're up for another,
      "one more", "one more, then bed", "I'd like to talk to another one", "that was creepy, let's do it again", "we've all got three, go ahead",
      "again, and someone else is the Subject", "{seat} wants a turn, let's go on", "shuffled and dealt", "hands are filled", "bring on the next ghost", "yes please, another", "round two", "let's do one for {seat} now"]
  call-back:
    label: call the same spirit back
    say: ["(call|bring|get|summon) (her|him|it|the [same] (spirit|ghost)|that (spirit|ghost)) back", "[the] same (spirit|ghost) [again]"]
    aside: ["[please] come back"]
    means: ["bring her back, I have more to ask", I want to talk to the same ghost again, "come back, I wasn't finished", can I have that spirit again,
      I'm not done with him, let me speak to her once more, "the same one, please", I have more questions for that ghost, "don't go, return to me"]
  call/spirits:
    label: is anybody there
    say:
      - "[<asks>] [hello|spirits] (is [there]|is there) (anybody|anyone|somebody|someone|a spirit) [out] (there|here|with us|present) [with us] [tonight]"
      - "[<here>] (is anybody|is anyone|anybody|anyone) there"
      - "are there any spirits (here|there|with us|present) [tonight]"
    aside: ["[hello] are you [still] (there|here|with (me|us))", "hello"]
    means: [is anyone with us, are there any ghosts in this room, is a spirit present, "spirits, can you hear us",
      we call upon the dead, "if anyone is there, give us a sign", make your presence known,
      "hello, is somebody listening on the other side", anybody home, does anyone wish to speak with us, "come to us, spirits",
      we summon you, we are reaching out to the other side, knock if you are here, who is out there,
      "are you still there", "are you with me, spirit", "is the ghost from before still here", "can anybody out there hear me", "come back to us", "hello, spirit, I know you are there",
      "knock knock, anybody around", "is there a presence in this room", "anyone with us tonight", "I'm calling to any spirit nearby"]
  message/ask:
    label: do you have a message for us
    say:
      - "[<here>|<asks>] [spirit] (do you have|have you [got]|is there|do you bring) (a|any) (message|messages) [for (us|me|anyone|one of us|someone here)] [tonight]"
    means: [have you something to tell us, is there anything you want to say, what is your message, do you bring word for one of us,
      "why have you come, have you a message", any message for me, what do you wish to tell us, "speak to us, spirit",
      give us your message, who is your message for, did you come to say something, "welcome, spirit, have you news for the living",
      "we are listening, say what you came to say",
      "is there something you'd like to tell me", "anything you want to say", "what have you come to say", "hello, what brings you here", "what do you want with us",
      "got any messages", "do you have something to say to one of us", "is there a message for anyone here", "who have you come for", "why are you here, is there a message"]
  lay/card:
    label: "{seat} lays a card"
    say:
      - "{seat} [also|just] <lays> [down] <laid>"
      - "{seats} [also|just] (laying|laid|putting|put|playing|played|placing|placed) [down] <laid>"
      - "[<here>] (I|I'll|I've|I'm) (lay|laid|laying|put|putting) [down] (mine|one|a card) [face] [down] [too|as well] [<here>]"
      - "{seat} <lays> [down] ([<det>] {card}|<det> {rank:card}) [[face] down]"
      - "[<here>] [I|I'll|I've|I'm] (lay|laid|laying|play|playing|put|place) [down] ((a|another|my|the) [{place}] (card|one)|one|another|[the] {card}) [face] [down]"
      - "[<here>] (mine's|mine is|my card's|my card is) [face] (down|in) [too|as well]"
      - "(a card from {seat}|{seat} (knocks|lays))"
    aside: ["{seat} (will be|is) the subject", "{seat} <lays> [down] <det> {sort:place} card", "{seat} <lays> the first [card|one] and {seat:next} [<lays>] the second [card|one]"]
    means: ["{seat} puts a card down", "{seat} here, I'm putting one down", "this is {seat}, here's my card",
      "{seat} has just played a card face down", "that card is from {seat}", "{seat} will go first", "{seat} lays the second one",
      "{seat} wants to be the Subject", "I'll be the Subject, it's {seat}", "{seat} will do it", "{seat} is taking this one",
      "{seat} tosses one in", "{seat} again, with another card", I'll do it, I've put a card down, here's one from me,
      there's a card on the table now, I'll go, "the message is for {seat}",
      "{seat} is brave enough", "fine, {seat} will be the victim", "{seat} hasn't had a go, so this is her card", "{seat} feels a chill and lays one down",
      "{seat} has put a card on the table", "{seat} volunteers", "make it {seat} this time", "{seat} wants this one", "it's for {seat}", "{seat} hasn't been the Subject yet", "that one is {seat}", "{seat} goes second"]
  lay/name:
    label: "{seat}"
    say: ["<here>", "{seat} (does|did|again|will)", "{seat} [does|did] (too|as well)", "so (does|did) {seat}", "(<myself>|me too|yes|I'm here|I am here)"]
    aside: ["that's {seat}", "{seats}"]
  spirit/answer:
    label: let the spirit answer
    say: ["[let] the (spirit|spirits) (answer|answers|speak|speaks|lay it|take it)", "spirit (answer|speak) [us|to us|me]", "answer us [spirit]", "(you answer|over to you) [it|that|spirit]"]
    aside: ["let the ghost (answer|speak)"]
    means: [let her tell us herself, we want to hear it from the ghost, "we don't know, ask the ghost", "none of us wants to, the ghost can", "go on, spirit, you answer", let the spirit take that one, you answer this one, we'll leave it to the ghost,
      we want the spirit to reply, over to the spirit, "none of us will, so you do it", let's hear from the spirit,
      the companion can answer, "your turn, spirit", you lay the card, the spirit can be the Subject]
  highest/card:
    label: "{seat} has the highest card"
    say: ["{seat} (has|holds|had|got|drew|is) [the] (highest|high|best|top) [card|one]", "[<here>] (I have|I hold|I've got|mine is) the (highest|high|best) [card]", "{seat} [does|has it]", "it's {seat}", "{seats} [got] [the] (highest|best) [card]", "{seats} [card] is [the] highest", "(me {seat}|<myself>)", "mine's [the] (highest|best)"]
    means: ["{seat} has the best card", "{seat} wins the draw", "{seat} is highest, with a king", "{seat} beats the rest of us",
      "nobody can beat {seat}", "mine's the highest, it's {seat}", "{seat} drew highest", "the top card is with {seat}",
      "it looks like {seat} has it", "{seat} is higher",
      "me, {seat}, I've got a queen", "{seat} has a king, so it's him",
      "{seat} has a queen, that's the best we've got", "{seat} has a jack and the rest of us are lower"]
  claim:
    label: "{seat} has the {card}"
    say:
      - "({seat} [has [got]|holds|drew|got]|{seats} got|[<here>] <drew>) [the|a|an] {card}"
      - "({seat} (has [got]|holds|drew|got)|{seats} got|[<here>] <drew>) (the|a|an) {rank}"
    aside: ["[the|a|an] {card}"]
  compare/best:
    label: "{seat} has a {rank:card} and {seat:next} has a {rank:second}"
    say:
      - >-
        {seat} has <det> ({card}|{rank:card}) [and] {seat:next} [has] <det> ({card:second}|{rank:second})
        [[and] {seat:third_player} [has] <det> ({card:third}|{rank:third})
        [[and] {seat:fourth_player} [has] <det> ({card:fourth}|{rank:fourth})]]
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
    means: ["{seat} would like to lead", "let {seat} be the Medium", "I'll be the Medium, this is {seat}",
      "{seat} wants a go at leading", "we pick {seat} as the Medium", "{seat} volunteers", "{seat} should run this round",
      "{seat} fancies being the Medium", can I lead the next one, "{seat} hasn't been the Medium yet",
      "{seat} will ask the questions"]
  volunteer/rather:
    label: "{seat} is the Medium instead"
    aside: ["can {seat} <lead> instead", "make {seat} the medium instead"]
  private:
    label: "show {seat} the hand"
    aside: ["can {seat} (see|look at|have) (his|her|their) (hand|cards)", "(show|give|read) {seat} (his|her|their) (hand|cards)"]
  laid:
    label: who has a face-down card
    aside: ["who (laid|put down) the (first|second) card"]
    means: [whose cards are still face down, "{seat} never put a card down", "it was {seat} who laid the face-down card", are any cards still face down, whose is the face-down card]
  join:
    label: "{name} is joining us"
    say: ["{name} <joins> [us|in|the (circle|seance|game|table)]", "deal {name} in", "add {name} to the (circle|seance|game|table)"]
    aside: ["{seat:name} <joins> [us]"]
  leave:
    label: "{seat} is leaving"
    say: ["{seat} (leaves|is leaving|has left|left|(has|needs|wants|has got) to (go|leave)|must (go|leave)|is going home|sits out|is sitting out|drops out) [us|the (circle|seance|game|table)]", "deal {seat} out", "remove {seat}", "[<here>] ((I'm|I am) (leaving|sitting out|dropping out)|I (have|need) to (go|leave)|I've got to (go|leave))", "(deal|count) me out"]
    means: ["{seat} has to go home", "{seat} is off to bed", "{seat} doesn't want to play any more", "carry on without {seat}",
      "{seat} is heading out", "count {seat} out", "take {seat} out of the game", "{seat} is calling it a night"]

  # The game gets all of its words.
  ask/question:
    label: "answer me this, {words}"
    say:
      - "[{spirit}] <question> {words}"
      - "<question> {words} {spirit}"
      - "[<asks>] [{spirit}] <question> [{words}] {name:one} or [<det>] {name:other}"
  ask/reported:
    label: "ask the spirits {words}"
    say:
      - "[<asks>] ({usual}|{short_question:usual})"
      - "(<asks>|my question is) [{spirit}] {words}"
  # Before the opening cards are down.
  ask/too-early:
    label: "spirit, tell us {words}"
    aside: ["<question> {words}"]
  ask-for-us/lend:
    label: ask one for me
    aside: ["[can you] (ask|pick) (one|a question) for (me|us)"]
    means: ["my mind is blank, please ask it something for me", pick a question for me, "you choose the question, I have none", ask it something on my behalf]
  premise/doubt:
    label: that question does not fit
    means: [I thought it was a woman, we never said that, that doesn't match our story, that makes no sense with what we said, "where did that come from", that contradicts the last answer, "who said anything about that", "but that never happened"]
  # Every `answer` is the one move. Its player, its cards and its word may each be missing.
  answer/cards:
    label: "{card}, {words}"
    say:
      - "[<player>] <one_card> [<its_word>|{trailing:words}]"
      - "[<player>] <several_cards> [(both|all) (spades|hearts|clubs|diamonds)] [[<saying>] {words}]"
      - "[<player>] [a] {twins} [[<saying>] {words}]"
      - "[<player>] {colour} ({card}|{rank:card}) [<its_word>]"
      - "[<player>] <its_word> (on|with) <one_card>"
      - "[<player>] {reply:words} <one_card>"
      - "[<player>] (<one_card>|{colour} {rank:card}) {name:words} not {words:other}"
      - "[<player>] <one_card> <its_word> {how}"
      - "[<player>] [I'll] ({how} <one_card> [{words}]|<one_card> {how})"
  answer/shade:
    label: "{colour}"
    say:
      - "[<player>] <a_colour> [<its_word>]"
      - "[<player>] {reply:words} <a_colour>"
      - "[<player>] <a_colour> {name:words} not {words:other}"
    means: ["{seat} puts down a {colour} card", "{seat} here, mine is {colour}", "this is {seat}, I've got a {colour} one",
      "I'm playing a {colour} card", "just the colour, {colour}", "{seat} turns it over and it's {colour}", "another {colour} one",
      "{seat} goes with {colour}", "it came up {colour}"]
  answer/player:
    label: "{seat} turns it over"
    say: ["({seat} turns|[<here>] [I] turn) (it|(his|her|their|my|the) card) (over|up)"]
    aside: ["{seat} [here|will|answers]"]
    means: ["{seat} flips the card", turn my card over, flip it, reveal my card, "{seat} will answer this one",
      "{seat} here, I'll answer", "I'll take this one, it's {seat}", let's see the card, show what the card says,
      "{seat} plays a card", "use a card from {seat}", "turn one over for {seat}", I'll answer that, I'll do it,
      "{seat} is turning one", turn up the next card, "this is {seat}, show mine", "go on, play one for {seat}",
      "you know my card, you dealt it", "just use whatever I laid", "{seat} has an answer", "I've got one, it's {seat}"]
  # An offer to answer, which plays no card yet.
  answer/offer:
    label: I have an answer
    aside: ["(me [{seat}]|I will|I do|I can)"]
  answer/piece:
    label: "the word is {words}"
    say: ["{seat} (says|answers) ({words}|{reply:words})", "[<player>] {name:words} not {words:other}"]
    aside: ["[make it] ({name:words}|{reply:words})"]
  answer/word:
    label: "{words}"
    say: ["{commands:words}", "the word is {words}"]
  answer/secret:
    label: "I play the {card}, {words}"
  answer/whose:
    label: "{seat}"
    say: ["<here>", "(that was|it was|that's|from) {seat}", "{seat} (did|played it)", "{seats} [card]", "<myself>", "my card"]
    means: ["that was my card, it's {seat}", "the card belongs to {seat}", "{seat} put it down", "sorry, this is {seat}",
      "{seat} answered"]
  not-theirs/last:
    label: "that last card was from {seat}"
    aside: ["[no|actually] that was ({seats}|my) (card|answer)"]
  lapse:
    label: nobody answers
    say: ["(nobody|no one) (can answer|answers|knows|has an answer) [that|it]", "no answer", "let it (lapse|pass|go)", "the spirits (are|stay) silent", "(next|another) question", "[I|we] (pass|can't answer [that|it])",
      "[can (I|we)] (skip|pass on) (this|that|the) (one|question)", "can (I|we) pass"]
    aside: ["skip [it]", "(nobody|no one)"]
    means: [none of us has anything that works, nothing we hold fits that, "we're all stumped, move on", we're all keeping our cards, "no idea, skip it", "ask a different one", "we don't know", "<pass>", none of us can answer that, nobody wants to answer, we've got nothing for that one, no one has a card for it,
      leave that one unanswered, no takers, we all pass, "{seat} can't answer", I don't want to play a card,
      the spirits have nothing to say, let's move on to another question, we're holding on to our cards, ask us something else,
      "I don't want to answer that", "I have nothing that I want to play", "we're all saving our cards", "I'd rather not say", "the ghost stays quiet", "that one is too hard, give us another"]
  lapse/another:
    label: ask a different question
    aside: ["[a] (new|different|easier) question"]
  decline:
    label: not now
    say: ["[no] ([I have] no question|not (now|yet)|nothing [more|else|to ask] [for now])", "no [thanks|thank you]", "nope", "[I] pass", "[no] you (go on|ask)", "go on"]
    aside: ["[no] [you] (carry on|continue|keep going)", "nah", "{seat} (says no|passes|(doesn't have|hasn't got|has no) (one|any|[a] question|questions))"]
    means: ["<refusal>", "no, you carry on", nothing from me, I have nothing to ask just now, I can't think of a question,
      you ask the next one, "no, I'm good", not at the moment, maybe later, you keep asking, I'll leave it to you, "no, there isn't",
      no questions from me, "I'm fine, thanks",
      "I'm too scared to ask", "I don't want to know", "my mind has gone blank, you go on",
      "no, keep going", "not yet, I want to hear more first", "nothing comes to mind", "no, you're doing fine", "I'll pass for now", "I'm speechless", "no, that's okay"]
  prompt:
    label: I have a question
    say: ["yes [I do|I have]"]
    aside: ["[I've got|I have] (one more|another [one]) [question]"]
    means: [I'd like to ask something, I have another question, there is one thing to ask]
  prompt/ready:
    label: the cards are dealt
    aside: ["(we're|we are|I'm|everyone's) [all] (ready|set)"]
    means: [we have dealt the cards, everyone has three cards now, "we've all seen our cards", "I've looked at my hand", "we're fine with all of those themes", none of that bothers us,
      "the lights are off", "we've shuffled and we're sitting down", "done, what now", "no need to leave anything out", "the candle is lit"]
  thinking:
    label: we are still shuffling
    aside: ["({seat} is|{seats}) [still] (thinking|counting|deciding|choosing)"]
    means: [give us a minute to shuffle, "we haven't finished dealing yet", "one second, I'm finding the cards", "not ready yet", "let me get the lights first",
      "give us a second, we're counting letters", "we're still thinking of a word",
      "we need to think about this"]
  prompt/again:
    label: what was the question
    aside: ["what did {seat} [just] ask"]
    means: [say the question again, what did you just ask us, what are we answering, remind me of the question,
      I've forgotten what was asked, which question are we on]
  finish:
    label: no more questions
    say:
      - "[<here>] [(I|we) have|{seat} has] no (more|further|other) questions"
      - "[<here>] the (spirits have|spirit has|spirits are|spirit is) (gone|left|departed) [us]"
      - "[<here>] (end|finish|close) (the|this) round"
      - "(the round is over|that's all [(my|our) questions]|(we're|I'm) (done|finished) [asking [too]]|you may (go|leave|rest))"
    aside: ["that's enough questions"]
    means: [that's all our questions, I think I've heard enough, nothing more from me, I'm done asking, we have nothing else to ask,
      let's end this round, that's everything I wanted to know, "you can go now, spirit", let the spirit go, I'm out of questions,
      wrap this round up, "thank you, spirit, that will be all", make it go away, we're finished with this spirit,
      let's move on to the next round, go in peace,
      "I think we've asked everything we want to", "that's all I needed, thank you", "rest now", "we'll let you rest", "I don't want to ask anything else", "we have the whole story now", "that's a good place to end the round"]
  goodbye/table:
    label: we say goodbye
    say: ["[say] (goodbye|good bye|farewell) [spirit|spirits]", "the table says goodbye", "[let's] (stop|end|finish) (here|there) [and] [say] goodbye [spirit|spirits]"]
    aside: ["(good night|goodnight|bye) [spirit|spirits|everyone]"]
    means: [let's say goodbye to the spirits, "it's late, let's say goodbye", "goodbye, spirits, and thank you",
      "farewell, rest in peace", let's call it a night, that's enough for us, "we're done, thanks, that was great", close the circle,
      let's end the seance here, no more rounds, I want to stop now, we'd like to finish the game, time to say goodbye,
      "bye bye, ghosts",
      "I'm done, thanks, that was spooky", "I've changed my mind, let's stop here", "that's plenty of ghosts for one night", "I'm off to bed",
      "that was scary, but we're finished for the night", "that was fun, I think we'll leave it there", "enough for me, goodnight", "thanks, we've had enough for this evening",
      "we have to stop there, thank you", "no more for us tonight", "no, that's enough, thanks", "let's wrap it up", "we'll stop, read us the story and say goodbye"]
  goodbye/no:
    label: no more rounds
    aside: ["no [thanks|thank you] [(I'm|we're) (done|finished|good)]"]
  goodbye/stop:
    label: stop the game
    say: ["(stop|end|abandon|close|finish) (the|this) (game|seance|circle)", "stop playing"]
  spelling/off:
    label: stop spelling the answers
    aside: ["(stop|quit|skip|no more) [the] spelling [everything|it|them|things|the words] [out]", "just say the (word|words)"]
    means: [could you stop spelling everything out, just say the word without the letters, the spelling takes too long,
      don't spell each answer, I don't need it letter by letter, skip the letters, give me the whole word straight away]
  spelling/on:
    label: spell the answers
    aside: ["(start|go back to) spelling [them|the (words|answers)] [out] [again]"]
  sort:
    label: sort my hand
    say: ["(sort|order|arrange) [out] my (hand|cards) [by {order}]", "put my (hand|cards) in order"]

  # Replies to a refusal's question. Each completes the move that was refused.
  who:
    label: "{seat}"
    say: ["<here>", "(that was|it was|that's|I'm|I am) {seat}", "{seat} (is|does|did|will)", "{seats}", "<myself>"]
  which-suit:
    label: "{suit}"
    say: ["(of|it's) {suit}"]
  which-rank:
    label: "{rank:card}"

  known/round:
    label: what do we know
    say: ["what do (we|I) know [so far]", "what have (we|I) (learned|learnt|heard|been told) [so far]", "(read|what were|what are) the answers [so far]"]
    aside: ["recap"]
    means: [what have the spirits told us so far, what has it said, remind me of the answers, what were the words again,
      read back this round, what did we find out, what was the last answer, "what did it tell {seat}", recap what the ghost said,
      what have we got so far,
      "what were the words for {seat}", "what words did we get that round", "what did it say yes to", "so the ghost is a woman, right", "what do we know about the ghost", "what was its name again",
      "what have we found out", "what did we say her name was", "who did we say the killer was", "sum up the story for us", "I've lost track of the story", "what was the first word", "what was the word before that",
      "read me what she said", "who was she really", "what did we say for the first one"]
  known/whole:
    label: read the story
    say: ["(read|tell) [us|me] [back] the [whole] story [back|so far]", "the story so far"]
    means: [read the whole story back, tell us everything from the start, go through all the rounds,
      what happened in the earlier rounds, can we hear the full story, read out every question and answer]
  turn:
    label: whose turn is it
    say: ["(whose|who's) (turn|go) [is it] [now]", "(who's|who is) the (medium|subject) [now]", "who (asks|answers|goes|starts) [first|next|now]", "is it (my|our|{seats}) (turn|go) [to (ask|answer|talk|speak|play)]", "(what|which) round is (it|this)"]
    means: [who is up, who's supposed to speak now, who is the Medium again, who is the Subject this round, am I the Subject,
      is it me now, who are we waiting for, whose card is next, who is asking, "is it {seat} now", whose question is it,
      which round are we on,
      "who asks now, sorry", "what are we waiting for",
      "who is the Subject", "who was the Medium", "is it my question now", "do I ask now", "do I turn it over now", "who goes now", "is it me who turns the card", "so is it {seat} who asks", "why is it {seat} who answers"]
  aim:
    label: what's the point of the game
    say: ["[wait] what are we trying to do [here]", "<what_is> the (point|aim|goal|object) of (the|this) game", "<what_is> this game about"]
    aside: ["(who (won|wins|is winning|lost)|did (we|I|anyone|anybody) (win|lose)|what's the score)"]
    means: [who won, did we win, what are we actually trying to do, what is the goal, how do you win, is there a winner, what's the idea of this game,
      can we lose, what is a phasmagraph, are we playing against each other,
      "how does the story get made", "what are we meant to be doing in this game", "is there any scoring", "did we do well"]
  roles:
    label: who may answer
    say: ["who (can|may|is allowed to|gets to) (ask|answer) [questions|this|that|now]", "(can|may) (I|{seat}|the medium|the subject|anyone) (answer [this|that] [one]|ask [a question|questions]) [too|as well]"]
    means: [who is allowed to answer this, who is meant to answer, can anyone answer, "can {seat} answer this one",
      can someone else answer for me, "can {seat} ask a question too", can the others ask questions, can I answer my own question,
      "does {seat} have to answer", can the Subject answer, who gets to ask,
      "is this one for {seat}, or for anyone", "is that for {seat} to answer", "was that question meant for {seat} or for all of us", "who is that one for",
      "who is answering this", "does somebody else need to play a card", "can {seat} ask one instead", "can I jump in with a question", "does it have to be {seat}",
      "can {seat} go again", "can the same person answer twice in a row", "do we have to take turns answering", "is there an order for answering", "can I answer even though I am the Subject", "should {seat} take this one", "which of us answers", "can I answer again", "do we go round the table",
      "can somebody else take this one",
      "is it up to me"]
  length:
    label: how many questions are left
    say: ["how many [more] questions [are there|are|do (we|I) (get|have)|have (we|I) [got]|can (we|I) ask] [left]", "(when does|how does) (the|a|this) round end", "how long is (a|the|this) round"]
    aside: ["how do (we|I) (end|finish|stop) (this|it|the round)"]
    means: [how many questions do we get, is there a limit on questions, how much of this round is left, how do we end the round,
      when does the round finish, can I ask as many as I like, how long does a round go on,
      "how many more questions will you ask", "are we nearly at the end of the round", "is this the last question", "how long does this go on for"]
  rounds:
    label: how many rounds are there
    say: ["how many [more] rounds [are there|are|do we (play|have)|have we got] [left|to go|altogether|in all]"]
    means: [how many rounds will we play in total, how many more rounds to go, is this the last round, "who hasn't been the Subject yet", who still has to be the Subject]
  stuck/word:
    label: I can't think of a word
    say: ["[<here>] (I|we) (can't think of|can't find|don't have|haven't got) (a word|anything) [that fits]", "what if (I|we) can't (answer|think of (a word|anything))", "[<here>] (I (don't have|haven't got) any|(I have|I've got) no|I'm out of) cards [left]"]
    means: [I can't come up with a word, no word fits my card, I'm out of cards, what if nobody can answer, none of my cards work for this, I don't know what to answer,
      can you give me a word, "I only have a three and a queen, and nothing fits", "my cards are no good for this, what are my options",
      "give me a word with seven letters", "can you suggest a word", "I need help with a word", "what's a good word for this", "any ideas for a nine letter word", "my cards are all too high", "help, my mind is blank, what word"]
  count:
    label: "how many cards has {seat}"
    say: ["how many cards (has|does) {seat} [got|have|hold] [left]", "how many cards ((does|has) (everyone|everybody)|do we|have we) [got|have] [left]", "how many cards are left", "who has cards [left]"]
    means: [how many cards should we each have, "how many cards should {seat} be holding", how many have I got left,
      who still has cards, "is {seat} down to two cards", what's everyone's card count, "does {seat} have any cards left",
      how many cards should be in my hand,
      "so {seat} only has one card now", "how many cards have we each got",
      "I've lost count of my cards", "I have two cards, is that right", "should I have three cards now", "who is out of cards", "who can still answer"]
  count/mine:
    label: how many cards have I got
    say: ["how many cards (do I (have|hold)|have I [got]) [left]"]
  count/own:
    label: how many cards have you
    say: ["how many cards ((do|have) you|(does|has) the spirit) [got|have|hold] [left]"]
    means: [how many cards has the spirit got, how many cards are you holding, does the ghost have cards left,
      how many more words can the spirit spell, is the spirit nearly out of cards, how big is your hand,
      "how many words has it got left", "how many answers are left in it"]
  hand:
    label: what's my hand
    say: ["(<what_is> [in]|read|show [me]|tell me) my hand", "(what are|read|show [me]|tell me) my cards", "(what|which) cards (do I (have|hold)|have I [got]) [left]", "my (hand|cards)"]
    aside: ["<here> (what are my cards|what's [in] my hand)", "(what|which) card did I (lay|put down)"]
    means: [what cards have I got, can I see my cards, remind me what I'm holding, which card did I put down,
      what is my face-down card, "this is {seat}, what are my cards", I've forgotten my hand, what did I draw, what was I dealt,
      "what is my card, I never saw it", "I haven't seen my face-down card", "I forgot which card I put down", "what was my card", "what's my new card", "what have I got", "I can't remember my cards",
      "I don't know what my card is", "tell me which card it is"]
  shown:
    label: what's on the table
    say: ["(what|which) cards (are on the table|have been played|have gone)"]
    means: [which cards have been played, what cards are out already, what has been put down so far, which cards have we used,
      what card was that, list the played cards]
  pairs:
    label: what do the colours mean
    say: ["what do the (colours|colors) mean", "(what are|list|read) the (pairs|colours|colors)", "what does {colour} mean", "(remind|tell) (me|us) what ({colour} (means|is)|the (colours|colors) mean)", "<what_is> {colour}"]
    means: [is red yes or no, which colour is yes, which colour means no, "what would {colour} mean here",
      "does {colour} always mean the same", which colour is female, what do red and black stand for, remind me of the pairs,
      which colour is dead, what do hearts and spades mean,
      "what does a colour mean for this question", "what would a red card say here", "is black yes", "which one is no again"]

# What is offered to programs and phones, and under "what can I say".
examples:
  companion: the spirit
  indirect: tell us
  begin: [next round, sit again]
  ideas: ["Who were you in life?", "How did you die?", "What do you want from me?", "Where are you buried?", "Who was with you at the end?", "What did you leave behind?", "Why have you come tonight?"]
  lay: "{name} lays a card"
  highest: "{name} has the highest card"
  ask: ["who were you in life?", "where did you die?", "did we know you?", "what do you want from us?", "why have you come?"]
  word: "{name} plays the {card}, {word}"
  colour: "{name} plays {colour}"
  turn-up: "{name} turns it over"
  secret: "I play the {card}, {word}"
  # One of each length.
  words: [X, us, ash, cold, thief, cellar, brother, midnight, forgotten, underneath]
