# What newcomers ask about the rules. Each answer holds at any moment, and in every mode.
medium:
  asks: ["what does the Medium do?", "what is the Medium?", "what's a Medium?", "what's the Medium's job?", "what do I do as the Medium?", "what does being the Medium involve?", "what is a Medium in this game?"]
  say: The Medium calls the spirits, and asks them questions. The Medium lays neither opening card.
subject:
  asks: ["what is the Subject?", "what's a Subject?", "what does the Subject do?", "what does it mean to be the Subject?", "what do I have to do as the Subject?", "is it bad to be the Subject?", "how do you become the Subject?", "why am I the Subject?"]
  say: The Subject is whoever laid the second card, and the message is for them. They may ask questions, as the Medium does.
the-others:
  asks: ["what do the rest of us do?", "what do the other players do?", "what's my role if I'm not the Medium?", "who plays the ghost?", "are we the spirits?", "am I answering as myself or as the spirit?", "is that question for us or for the spirit?", "do you want me to answer that?",
    "are you asking us or the ghost?", "who do you mean by you?", "is that a real question or part of the story?",
    "what do you mean, answer for the ghost?", "so we pretend to be the ghost?", "are we the ones who answer?", "do I answer as the dead person?"]
  say: Questions are put to the spirit. Whoever answers speaks for it, with a card.
characters:
  asks: ["do we need characters?", "are we playing ourselves?", "do I make up a character?", "who am I supposed to be?", "do we have to act?", "should it be about my real life?"]
  say: You play people much like yourselves, and find out the rest as you go. None of it need be true.
modes:
  asks: ["what are the ways to play?", "what's the difference between the modes?", "can you be the Medium instead?", "can you play the spirit instead?", "can we change who runs the game?", "can we switch to real cards?", "can you deal for us instead?"]
  say: I can be the Medium, or keep the rules for yours, or sit as a spirit, with your cards or mine. To change, say, back to the menu, and start a new seance.
equipment:
  asks: ["what do we need to play?", "do I need a deck of cards?", "we don't have any cards, is that a problem?", "do we need a ouija board?", "do we need a candle?", "should I have real cards in front of me?", "do we need pen and paper?"]
  say: One ordinary deck, if you chose real cards. If I deal, you need nothing at all.
dealing:
  asks: ["how many cards do we start with?", "how many do we deal each?", "who deals?", "do we take the jokers out?", "what do jokers do?", "where does the rest of the deck go?"]
  say: Three cards each, from one deck without jokers. With real cards anyone may deal, and the rest stay face down, to draw from.
secret-hands:
  asks: ["can I look at my cards?", "do we show each other our cards?", "are our hands secret?", "can the others see my hand?", "do we have to tell you all our cards?", "do you know what cards we have?", "can I peek at my face-down card?"]
  say: Look at your own, and keep them from the others. Name a card only when you play it.
in-private:
  asks: ["how do I see my cards?", "what does in private mean?", "how do I get my hand without the others hearing?", "how do virtual cards work?", "I have no cards in my hand, do you play them for me?", "how do I play a card that you dealt?"]
  say: When I deal, look at your phone, or say your name, and then, in private, to get your hand. To answer, name one of those cards, with a word or its colour.
highest:
  asks: ["how do we choose the Medium?", "how do we know who has the highest card?", "do we show our highest card?", "what if two of us have the same card?", "what happens on a tie?", "we both have kings, who wins?", "which suit is highest?",
    "we both have jacks, what now?", "two of us are tied",
    "why is she the Medium?", "how did you pick the Medium?", "why was he chosen to lead?",
    "we all want to be the Medium", "none of us wants to lead"]
  say: A volunteer leads, or else whoever has the highest card. With real cards, each names their best. Ties go spades, hearts, diamonds, clubs.
aces:
  asks: ["is an ace high or low?", "what is an ace worth?", "how many letters is an ace?", "does an ace count as one or eleven?", "what can I do with an ace?", "what use is a low card?"]
  say: An ace is one, and the lowest card. Use a low card for its colour, or add it to another for a longer word.
court-cards:
  asks: ["how many letters is a king?", "what is a queen worth?", "what does a jack count as?", "what are court cards?", "how do face cards work?", "what about picture cards?", "is a king thirteen letters?"]
  say: The jack, the queen and the king are the court cards. Each counts ten letters.
call-back:
  asks: ["does the spirit remember what it told me?", "is it a new spirit every round?", "how do I get the same spirit again?", "will it be the same ghost next time?"]
  say: Each round brings a new spirit. If you sit alone, say, call the same spirit back, when it has gone. It remembers what it told you.
next-medium:
  asks: ["can the same person be the Medium again?", "why can't someone lead twice?", "does the Medium change each round?", "does everyone get to be the Medium?", "why can't he go again?", "who is the Medium next round?"]
  say: When players lead, the Medium changes every round, and anyone who wants a turn gets one. The last person left to be the Subject cannot lead.
laying:
  asks: ["does the card go face up or face down?", "how do I lay a card?", "where do I put the card?", "do I say what the card is when I lay it?", "why do we lay a card?", "what are the face-down cards for?", "when do we turn them over?",
    "what happens to the card I put down?", "should I tell you what it is?",
    "do I have to use the face down one?", "can I use a different card from the one I laid?"]
  say: The two opening cards go face down, unnamed. Their owners turn them up for the first two answers.
that-card:
  asks: ["which card, the one I put down?", "do I turn over the card I laid earlier?", "do you mean the card that is already face down?", "is that the one she laid before?", "the one on the table?"]
  say: Yes, the first two answers use the cards that were laid face down. After those, answers come from the hand.
which-to-lay:
  asks: ["does it matter which card I lay?", "which card should I put down?", "can I lay any card?", "can I choose my face-down card?", "should I lay a high card or a low one?", "does the colour of the first card matter?"]
  say: Any card will do, but you will have to answer with it. A middling number is easiest to find a word for.
choosing-a-dealt-card:
  asks: ["how do I lay a card without saying what it is?", "which of my cards did you lay for me?", "can I lay my second card instead?", "how do I pick one of the cards you dealt?", "do you choose the card for me?", "why did you take my first card?"]
  say: If I dealt, I lay your first card, unless you say, my second card, or my third.
who-lays:
  asks: ["who lays the first card?", "who is supposed to put a card down?", "can the same person lay both cards?", "can the Medium lay a card?", "do we all lay a card?", "can I lay the second one as well?", "can someone be the Subject twice?",
    "which of us should do it?", "who goes first with the card?", "does it matter who lays it?", "can it be anyone?", "does it have to be a different person?",
    "can I put one down if I'm the Medium?"]
  say: Anyone but the Medium may lay either card, or both. But the second makes you the Subject, and nobody is that twice.
nobody-lays:
  asks: ["what if nobody lays a card?", "what happens if no one puts one down?", "what if nobody wants to be the Subject?", "how long do we wait?", "should the Medium ask again?", "do I have to be the Subject?", "nobody is laying a card", "no one has put anything down",
    "nobody is putting anything down", "no one wants to", "nobody is moving", "it's all quiet, no cards yet", "should we ask again?",
    "nobody's doing anything",
    "what if no one plays one?", "what happens when nobody plays a card?"]
  say: Let the silence last as long as you like. The seance goes on when a card is laid.
ritual:
  asks: ["can we skip the ritual?", "can I go straight to the questions?", "why do I have to ask if anybody is there?", "do we do the opening every round?", "what are the two opening questions?", "what's the second thing I have to ask?",
    "I've forgotten the second question", "do I have to say all that again?",
    "do I need to do anything first?"]
  say: "Every round opens with two questions: is anybody there, and, do you have a message for us. After those, ask what you like."
what-to-ask:
  asks: ["what sort of questions should I ask?", "what kind of thing can I ask the spirit?", "any ideas for a question?", "can you suggest a question?", "what makes a good question?", "give me an example of a question", "can I ask anything I like?",
    "I'm stuck, give me an idea", "I need a hint for a question", "I can't think what to ask", "I don't know what to ask it", "help me think of a question", "I've run out of ideas, suggest something",
    "what should I ask it?", "what do I ask?",
    "ask what?", "ask it what?", "ask who?", "ask about what?", "what am I meant to ask?", "who do I ask?", "what question?",
    "can I ask anything?", "what kind of thing is she supposed to ask?"]
  say: Ask the ghost anything, the more personal the better. Try, what did I promise you? Or, who else was in the house? Or say, ask one for me.
own-questions:
  asks: ["do we just say the question out loud?", "does the question have to be about the Subject?"]
  say: Just put any question to the ghost, in your own words. Somebody else then answers it with a card.
yes-or-no:
  asks: ["does it have to be a yes or no question?", "can I ask open questions?", "are only yes or no questions allowed?", "can I answer a yes or no question with a word?", "do I have to answer with a word?", "can I just use a colour for this?",
    "do you want a word or a colour?",
    "can I answer this with a colour, when it isn't yes or no?", "how can a colour answer that?", "is this a yes or no one?"]
  say: Any question will do, and any question may get a colour or a word. Red is yes, and black is no. Words make the better story.
another-question:
  asks: ["can I ask a different question?", "can I change my question?", "can I rephrase the question?", "can I ask the same question twice?", "can I ask a follow-up question?", "can I ask two questions in a row?"]
  say: Yes. Once the face-down cards are turned, the Medium and the Subject ask in any order. A new question can replace one that has no answer yet.
answering:
  asks: ["how do I answer a question?", "how does answering work?", "what are the rules for a colour answer?", "how do I answer with a colour?", "how do the cards give an answer?", "what do I do with my card?", "what are the two kinds of answer?", "can you give an example of an answer?",
    "what happens if I play a black card?", "what does a two do?"]
  say: "Play a card and say its colour: red is yes, and black is no. Or name it, with a word of that many letters: five of hearts, thief."
words:
  asks: ["how do the words work?", "explain the word rule again", "how long does my word have to be?", "does the word have to match the number exactly?", "what if my word doesn't fit the card?", "can the word be shorter than the card?", "why was my word refused?", "can I make up my own word?",
    "can you explain the word thing again?", "what if I'm one letter short?", "can't you let it count anyway?", "why does it need that many letters?"]
  say: Choose any word with exactly as many letters as your card's number. If it does not fit, nothing is spent, and you may try another.
kinds-of-word:
  asks: ["can the word be a name?", "can I use two words?", "can I answer with a sentence?", "do spaces count as letters?", "are plurals allowed?", "does it have to be a real word?", "do I have to spell it out?",
    "does it have to be one word?", "can I say a phrase, or only a single word?", "can I use a hyphenated word?", "can the answer be a number?", "can I use one of our names?", "can we use the same word twice?",
    "can it be one of us?"]
  say: One word, and a name will do. Only its letters count. Say it, or spell it if I mishear.
articles:
  asks: ["does the a count?", "does the word the count as letters?", "doesn't the article count?"]
  say: Only the one word counts, without any a or the before it, and without spaces.
adding:
  asks: ["can I play two cards at once?", "can I add cards together?", "how do I make a longer word?", "how many cards can I combine?", "can I use more than one card?", "can two of us put our cards together?",
    "can I add a card from my hand to the face-down one?", "can I subtract cards?", "do added cards have to be the same suit?"]
  say: "Add up to three of your own cards for one word, as in: two and three, thief. A colour takes just one."
suits:
  asks: ["does the suit matter?", "does the colour matter for a word?", "do I have to say the suit?", "does the number matter for a yes or no?", "which suits are red?", "are clubs and spades the same?"]
  say: For a word, only the number matters. For a yes or a no, only the colour. Hearts and diamonds are red, and clubs and spades are black.
new-pairs:
  asks: ["what is a pair?", "how do I make a new pair?", "how do I answer an either-or question?", "can a colour mean something else?", "why did it say one word and not another?",
    "what do you mean by not that word?", "why did it give two words?", "why did it say not?"]
  say: "One card can choose between any two words. Say its colour, your word, and the other: black, guilty, not innocent. They keep those colours all night."
drawing:
  asks: ["do I draw a new card?", "do I pick up after answering?", "do I draw after a colour?", "should we take one from the deck?", "when do we draw?", "does someone take another card now?", "do I get my card back?", "why don't I draw after a word?", "do I replace the card I played?"]
  say: After a colour, you get a new card. After a word you get none, until the round ends.
played-cards:
  asks: ["what do I do with the card I played?", "is there a discard pile?", "do we keep our leftover cards?", "do we reshuffle between rounds?", "do we get new hands each round?", "what if the deck runs out?", "what happens to the cards we did not play?"]
  say: Played cards stay on the table until the round ends. Then they are shuffled in, and you keep what you hold and fill up to three.
swapping:
  asks: ["can I swap a card?", "can we trade cards?", "can I throw my hand in and draw again?", "can I have different cards?", "can I borrow a card from someone?", "can I answer without a card?"]
  say: No, every answer takes a card of your own. To be rid of one, answer with its colour, and you get another.
truth:
  asks: ["do I have to tell the truth?", "do we just make the answers up?", "is there a right answer?", "can I choose the answer, or is it random?", "can I pick any card I like to answer?", "does my answer have to make sense?", "can we discuss the answer first?", "is the spirit allowed to lie?",
    "so I just make up a word?", "can it be any word I like?", "can we talk it over first?", "can the others help me think of a word?", "can we confer?", "does the word have to fit the story?", "can I contradict an earlier answer?",
    "so I say a word for who I am?"]
  say: There is no right answer. Choose what your cards allow, and what would unsettle the table most. It may be oblique, but not baffling, and you may talk it over first.
passing:
  asks: ["do I have to answer?", "what happens if we don't answer?", "is there a penalty for passing?", "why did nothing answer?", "are we allowed to skip questions?", "what does the board is still mean?",
    "do I have to?", "do I have to ask something?"]
  say: A question may go unanswered, at no cost. Say, nobody answers, and we go on.
names:
  asks: ["why do we say our name first?", "do I have to say my name every time?", "can you tell our voices apart?", "do you know who is speaking?", "why do you ask whose card it is?", "can I speak for another player?"]
  say: I cannot tell your voices apart, and I count each player's cards. Anyone may say the name for you.
time:
  asks: ["is there a time limit?", "how long do I have to answer?", "are we on a timer?", "can I take my time?", "why did you move on without us?", "do we have to be quick?"]
  say: Take your time. I move on only if the Subject lets my invitation pass for half a minute, or when I am a spirit and none of you plays.
rounds:
  asks: ["how long does the game take?", "when does the game end?", "how does the seance finish?", "can we stop early?", "what happens at the end?",
    "do we have to play another round?"]
  say: One round for each Subject, or alone, as many as you like. Say goodbye to end sooner, and I read the story back.
same-spirit:
  asks: ["is it the same ghost every round?", "is this the same spirit as last time?", "can we get the last spirit back?", "do the rounds connect?", "is each round a new story?", "does the story carry over?",
    "is this her again?", "are you the one from before?", "can I talk to the same ghost some more?",
    "is that still you?", "is it still the same one?", "is that you again?", "is that still you, Mary?", "are you the same ghost as before?"]
  say: When I play the spirit, each round brings a new one. When you give the answers, that is for you to decide. To put it to the dead, begin your question with, spirit.
own-spirit:
  asks: ["how does the spirit choose its answers?", "does the spirit have its own cards?", "why is that word on that card?", "why does the spirit only say one word?", "why do you spell the words out?", "are you making the answers up?",
    "why is that word on a three of clubs?", "why do you name a card before each answer?", "why doesn't the word match the card?",
    "what do the cards you name mean?", "why do you keep saying a card?",
    "what was that card you said?", "what does the card have to do with the answer?", "why did you say five of spades?"]
  say: As a spirit I hold three cards of my own, and keep your rules. Red is yes, black is no, and a number is the length of a word. Only a word spends its card, and when the cards are gone, so is the spirit.
meaning:
  asks: ["what does that answer mean?", "what is that word supposed to mean?", "that answer makes no sense", "I don't understand the answer", "can you explain what the spirit meant?", "what did the spirit mean by that?",
    "what does that word mean?", "what kind of answer is that?", "that doesn't answer my question", "that contradicts what it said before",
    "what did all that mean?", "so what was the story there?",
    "what did that mean?",
    "why did it say that?", "why did it say young?"]
  say: The dead do not explain themselves. Make of it what you will, or ask them another question.
the-question:
  asks: ["what does your question mean?", "I don't understand the question", "what are you referring to?", "how are we supposed to know that?", "what is that question about?", "we never said anything about that", "who are you talking about?",
    "the blame for what?", "what letter do you mean?", "held what?", "where did what start?", "what do you mean by it?",
    "who is he?", "who is they?", "who do you mean by she?", "what was taken?", "which house?",
    "who's the thief?", "who is this person?",
    "underneath what?", "inside what?", "took what?", "told who?"]
  say: Nobody knows yet, not even I. Whatever you answer becomes true.
company:
  asks: ["can someone join halfway through?", "can we add another player?", "what if someone has to leave?", "how many people can play?", "can I play on my own?", "can we change the names?"]
  say: From one to eight may sit, and the circle changes between rounds. Say a name, and then, is joining us, or, is leaving.
is-it-real:
  asks: ["is this a real seance?", "is this game dangerous?", "are we really summoning ghosts?", "how scary does this game get?", "was that knocking sound you?", "is this just a game?"]
  say: It is a game, and the story is made up at this table. If anything is too much, say, X card.
own-cards:
  asks: ["what are my cards for?", "what are my three cards for?", "why do I have cards?", "do I ever use my hand?", "when do I get to play my cards?", "why was I dealt cards if I only ask?", "does the Medium use cards?",
    "do I need to play a card?"]
  say: Cards are for answering somebody else's question. If you ask every question yourself, you will not need yours.
empty-hand:
  asks: ["is someone out if they have no cards?", "is she out, or does she get more cards?", "someone has run out of cards, is that okay?", "what if I have no cards left?", "what do I do with an empty hand?", "am I out of the game now?", "when do I get more cards?", "can he still answer with no cards?",
    "what happens if I use my last card?",
    "how do we get more cards?", "I've only got one card left, how do I get more?"]
  say: Answer with a colour, and you draw a new card. A word spends its cards. With none left you cannot answer, but nobody is out, and hands are filled to three for the next round.
gone:
  asks: ["why did the spirit leave so soon?", "why did she leave?", "why did the round end?", "that was quick, where did he go?", "is that it, is it over already?", "why has it gone?", "did I scare it off?", "why did it stop answering?", "why is the spirit fading?",
    "is that it?", "is it over?"]
  say: The spirits go when the cards are spent, or the questions are over. Each word spends a card, so yes or no questions make a round last longer.
changing-an-answer:
  asks: ["can I change my answer?", "someone wants to change her word", "can I take that card back?", "I thought of a better word", "can we go back and answer the last one?", "what if I named the wrong card?", "you got my word wrong"]
  say: Say, undo, and the last answer is taken back, with its card. Then give it again.
wrong-colour:
  asks: ["what if I want to say yes but only have black cards?", "I have no red cards, how do I say yes?", "can a red card mean no?", "can I say no with a heart?", "what if I don't have the right colour?", "am I stuck with the colour I turned up?"]
  say: A colour always keeps its meaning. But any card may give a word instead, such as never on a five, or always on a six.
dead-or-living:
  asks: ["who is the ghost supposed to be?", "do we decide who the ghost is?", "is there a story already written?", "is there a mystery to solve?", "do you know how it ends?", "does the Subject know the ghost?"]
  say: When you give the answers, the ghost is whoever they make it. When I play the spirit, it has a story of its own, for you to draw out.
two-decks:
  asks: ["how can the spirit have the same card as me?", "that card is in my hand", "why are there two of the same card?", "is there a second deck?", "hasn't that card been played already?"]
  say: As a spirit I draw from a deck of my own, so I may play a card that one of you holds too.
why-we-answer:
  asks: ["why do we have to answer, aren't you the spirit?", "I thought you were playing the ghost", "why am I answering my own ghost?", "shouldn't you be answering?", "why doesn't the spirit answer this one?", "can you answer all of them?"]
  say: "In company, anyone but the asker may answer for the spirit, and a card that you laid is yours to turn. Otherwise say, let the spirit answer, and I will, while I have cards."
card-and-word:
  asks: ["how do I say it?", "what order do I say it in?", "do I say the card first or the word?", "do I need to tell you the card?", "what exactly do you need me to say for an answer?",
    "do I say it out loud?"]
  say: "Say your name, your card, and then your word, as in: Ada, five of hearts, thief. They may also come one at a time."
subject-asks:
  asks: ["do I ask you or the ghost?", "do I ask the ghost directly?", "am I allowed to ask the ghost something?", "who will answer my question?"]
  say: "The Subject may ask the ghost anything, and somebody else answers for it. You can also say no, and the Medium goes on."
