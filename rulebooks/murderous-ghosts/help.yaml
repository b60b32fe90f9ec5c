# What newcomers ask about the rules. Each answer holds with either MC, and with either kind of cards.
card-values:
  asks: ["what are face cards worth?", "how many points is a king?", "how much is a queen?", "what does a jack count as?", "is an ace high or low?", "does an ace count as one or eleven?", "are picture cards ten, like in blackjack?", "what are the card values?", "why is my queen eleven?", "why does an ace count just one?", "what is a court card?"]
  say: An ace is always one. A jack, queen or king is eleven. The rest are worth their number.
target:
  asks: ["what total am I aiming for?", "what number do I need?", "what is a good hand?", "do I want high cards or low?", "what does best mean?", "what does middling mean?", "what are the ranges again?", "is ten a good total or a bad one?", "is fourteen good?", "is this like blackjack?", "isn't twenty one the best score?", "how does the scoring work?", "why is low bad?", "what am I trying to get with these cards?",
    "why does the number matter?", "what is the total for?", "what does that number mean?", "twelve, is that good or bad?", "why are you adding up my cards?", "what do the cards do?", "what's the number for?",
    "is it better to have a low hand?", "is a high hand good?"]
  say: Your total after the draw decides. Thirteen to twenty is best, six to twelve is middling, and anything else is a bust. Aces are one, and face cards eleven.
bust:
  asks: ["what happens if I bust?", "what does bust mean?", "what is a bust?", "do I die if I go bust?", "do I lose my cards after a bust?", "why was that a bust?", "how can a low card be a bust?", "what happens if I go over twenty?", "is going bust the end of the game?", "does it matter how often I bust?"]
  say: A bust is five or less, or over twenty. The worst happens, and your hand is emptied. It kills you only if the ghost has already turned violent.
throwing-away:
  asks: ["what happens if I throw my hand away?", "what does throwing it away do?", "does it cost anything to discard?", "is there a downside to throwing it away?", "why would I throw my hand away?", "what do you mean, throw it away?", "how often can I discard?", "do I still have to draw if I discard?", "do I get new cards if I throw these away?", "what if I throw it away?"]
  say: It is free, before any draw. You start again from nothing, and must still draw one card. One card alone is never best, and an ace to five is a bust.
sticking:
  asks: ["can I stick?", "why can't I stop at eighteen?", "can I just stay on this total?", "can we stick on seventeen?", "do I have to draw?", "can I stand on what I have?", "why can't I keep this hand without drawing?", "I'll stick with what I've got", "I stick", "I don't want another card", "can I skip the draw?", "I'm happy with nineteen, I'll stand",
    "do I have to?", "can't we just stick?", "can't I just stay?", "can we hold?"]
  say: No, you cannot stick. Every risk takes one new card. You only choose whether to add it to your hand, or throw the hand away first.
part-of-hand:
  asks: ["can I throw away just one card?", "can I discard only the king?", "do I have to discard the whole hand?", "can I swap one of my cards?", "can I keep some cards and lose the others?", "can I draw two cards at once?", "how many cards do I draw?",
    "can I keep just the ten?", "can I keep the low card and drop the other?", "can I get rid of only the queen?"]
  say: You draw one card at a time, and a hand is kept whole or thrown away whole.
keeping-cards:
  asks: ["do I keep my cards between draws?", "does my hand carry over?", "do the cards add up?", "do I hold on to this card?", "where do I put the card I drew?", "do my cards go face up?", "does my hand reset in a new room?", "why do I still have those cards?",
    "do we put this card back in the deck?", "do I keep it or put it back?", "does that card stay with me?"]
  say: Your cards stay face up in front of you, and add up from draw to draw. They go only when you bust, or throw them away.
free-draw:
  asks: ["what is a free draw?", "what do you mean, the draw is free?", "why does any card count as best?", "does the free card stay in my hand?", "is every draw free?", "why draw if the card doesn't matter?",
    "so I can't lose this one?", "so any card is fine?", "can I bust on the free draw?"]
  say: Your first draw, after reading a scene, goes your way whatever the card. That card stays in your hand, and counts toward the next total.
suits:
  asks: ["do suits matter?", "does the suit of my card matter?", "do you need the suit as well?", "does red or black make a difference?", "are hearts better than spades?", "can I just tell you the number on the card?"]
  say: In your own hand, only the numbers count. Suits matter in the MC's hand, where different suits get you out.
mc-cards:
  asks: ["what are the MC's cards for?", "why does the MC get a card?", "what is the face down card for?", "how many suits do I need?", "what do we want the MC's cards to be?", "is it good when the MC takes a card?", "what happens when the MC has four cards?", "what does nearer the way out mean?", "why are we turning these cards over?", "what do three suits mean?", "why do I want different suits?", "why do you get cards too?", "are we playing against your hand?", "what should these cards be?",
    "what are we hoping for with these?", "do these cards go in my hand?", "do the numbers on the MC's cards count?"]
  say: The MC takes a card each time you gain ground, and shows them at four. All four suits, and you escape. Only one, and you are lost. Otherwise you go on, and at seven cards three suits will do.
mc-pile:
  asks: ["which cards are the MC's?", "where do I put the MC's card?", "who deals the MC's card?", "can I look at the face down cards?", "can I peek at the MC's cards?", "do I tell you what the face down card is?", "does the MC's card come from the same deck?",
    "which pile is the MC's?"]
  say: The MC's cards lie face down in a pile of their own, and nobody looks until I ask. With a real deck, deal them off the top.
mc-dealt:
  asks: ["I forgot to deal the MC a card", "the MC's pile is one card short", "we already gave the MC that card", "do I deal the MC another one?", "I've dealt that one already, do I do it again?", "does the MC get a second card for that?", "we dealt the MC one too many",
    I've only got three cards in that pile, there are only two face down, I think I missed one]
  say: The MC's pile should have just the number that I last gave. If it has, deal no more. If not, put it right from the top of the deck.
deck:
  asks: ["do I draw from the top of the deck?", "how do I draw a card?", "what kind of deck do we need?", "do I need to shuffle?", "do the discards get shuffled back in?", "where do the discarded cards go?", "what if the deck runs out?", "do I put the old cards back in the pack?", "do I deal myself any cards to start?",
    "do I show you the card?"]
  say: It is one shuffled deck, drawn from the top, and you start with no cards. Discards stay in their own pile, until the deck runs out.
joker:
  asks: ["I drew a joker", "I got a joker, now what?", "what do I do with a joker?", "do we leave the jokers in?", "what is a joker worth?", "it's a joker", "are jokers wild?"]
  say: Jokers are not used. Put it aside, and take the next card.
peeking:
  asks: ["can I look at the next card first?", "can I redraw?", "can I have a different card?", "is the deck rigged?", "are the cards really random?", "are you cheating?", "am I allowed to count cards?", "can we pretend that card didn't happen?", "can I have a do-over on that draw?", "best two out of three?"]
  say: The cards fall as they fall, and I never rig them. You may count them, but not look ahead. If I misheard you, say, undo.
winning:
  asks: ["how do I escape?", "how can I win this game?", "what is my objective?", "what do I need to do to win?", "is it possible to win?", "who are we, and what is our goal?", "what am I supposed to be trying to do?", "is there more than one ending?", "what is the aim here?"]
  say: You are an explorer, lost under a haunted factory. You win by gaining ground until you get out, or by learning what the ghost needs, and setting it right.
losing:
  asks: ["can I die in this game?", "how do I lose?", "what happens if I die?", "am I dead?", "did I just die?", "is the game over?", "have we lost?", "do I have hit points?", "how many lives do I get?"]
  say: You lose if you are murdered, or lost for good, and I say so plainly when it happens. There are no hit points. While I am still asking, you are alive.
length:
  asks: ["how long does this game take?", "how much longer is the game?", "are we near the end of the game?", "how many rounds are there?", "how many rooms do I have to get through?", "is there a time limit?", "do I have to answer quickly?"]
  say: A game lasts up to an hour, and there is no clock. Getting out takes from four to seven cards for the MC.
mc:
  asks: ["what is an MC?", "what does MC stand for?", "who is the MC?", "are you the MC?", "what does the MC do?", "is the MC the game master?", "is the MC playing against me?"]
  say: The MC is the master of ceremonies, who tells the story and plays the ghosts. That is me, unless one of you took the part.
borrowing:
  asks: ["what can the MC borrow?", "how do I borrow your descriptions?", "how does the MC hear something before the others?", "what can you read out for a human MC?"]
  say: "A human MC can say: describe a boiler room, give me a ghost, let her speak, or read us something unsettling. Add, in private, to hear it first. Then say, read it out."
sharing:
  asks: ["which of us are you asking?", "whose turn is it?", "do we take turns?", "do we each have a character?", "who should answer that?", "do we both answer?", "who draws the card?", "can my friend do this one instead of me?", "do we each get a hand?", "can we split up?", "what if we disagree?", "can someone else join in?", "can we each pick a different one?", "can one of us hide while the other watches?", "are we both the same person?",
    "can Tom answer this one?", "can she take this question?", "is it my go or his?"]
  say: There is one explorer, with one hand, however many of you share the part. Any of you may answer or draw. I take the first answer that I hear.
naming:
  asks: ["do you want my real name?", "should I make up a name?", "my own name, or the character's?", "can I use any name I like?", "whose name do you want?", "didn't I already tell you my name?", "do we give both our names?", "a real name or an invented one?", "real name or fake?",
    "my real name, or an invented one?", "should it be my actual name?", "can the explorer be a woman?",
    "is the explorer a boy or a girl?", "does the name matter?"]
  say: The explorer needs one name. Use your own, or make one up, for anyone you like.
personal:
  asks: ["do you mean me or my character?", "do I answer as myself?", "is that about my real life?", "do I have to tell the truth?", "can I make up an answer?", "do I have to answer that?", "why are you asking me that?", "why do you want to know?", "what is with the personal questions?", "will my answer be used later?", "is that the ghost asking me, or you?", "will you hold that against me?",
    "is that question for me or for my explorer?", "are you asking us, or the character?", "is that one for us or for him?", "do we answer for ourselves or for her?", "is that a question for me or for Sam?", "me personally, or in the story?",
    "who, me?", "do I have to be honest?", that's an odd thing to ask, what a weird question, "why does that matter?",
    "what has that got to do with anything?"]
  say: Any of you may answer, as yourself or as the explorer, and it need not be true. It may come back in the story, but never changes the cards. You can always say, pass.
no-personal:
  asks: ["can you stop asking personal questions?", "no more questions about my life, please", "can we turn off the personal questions?", "I don't like these personal questions", "will there be more questions like that?", "how many personal questions are there?"]
  say: There are seven at most, each asked once. Say, pass, to any of them. It costs you nothing.
motives:
  asks: ["what do you mean, what do I read in it?", "why am I picking one of these words?", "is there a right answer to this?", "am I supposed to guess what happened?", "what do you mean by what it hints at?", "why is betrayal not on the list any more?", "can I pick the same one as last time?", "why are there fewer options now?", "which have I used already?", "where did sorrow go?", "what happened to the other option?", "what's the difference between cruelty and madness?",
    I don't understand the question, "what does this choice change?", "what difference does my pick make?",
    "what am I choosing here?", "how should I know what it means?", "what do you mean, what lies behind it?",
    "is cruelty different from revenge?"]
  say: When I ask what a scene hints at, go with your gut. No reading is wrong, and each shows you something different. One that you pick is left out until you have used all six.
dread:
  asks: ["do I pick the one I don't want to happen?", "am I choosing what I want, or what I fear?", "what does dread mean here?", "will the one I pick happen?", "why do I have to say what I hope won't happen?", "so I choose the worst one?", "what if I hope for none of them?",
    "so I pick the one I don't want?", all of them, I dread every one of those,
    "do I pick what I want it to do?"]
  say: Name the one that you least want. On a best draw, none of them happens. On a middling one, something else does. On a bust, you get what you dreaded.
authorship:
  asks: ["do I get to decide what the ghost does?", "why am I choosing for the ghost?", "isn't it your job to say what it does?", "I'm the one who picks what happens?", "why do I have to pick something bad?", "why do I have to pick two?"]
  say: Sometimes the card settles that something happens, and leaves you to pick what.
other-choice:
  asks: ["can I do something else instead?", "do I have to pick from the list?", "can I do none of those?", "none of those", "can I choose both?", "can I pick more than one?", "are those my only choices?", "can I make up my own option?", "can I do nothing?",
    "can I pick two?", "can I say two of them?", "can it be both?", "is that the only option?", "can I do none of them?",
    "could it be two things?"]
  say: You may look, poke and ask as much as you like. To move the story on, pick whichever of my choices is nearest.
humanity:
  asks: ["what do you mean by most human?", "what does left of the person mean?", "I don't understand what is still human about it", "am I meant to invent the worst thing about it?", "can I name something that isn't listed?", "can I really answer with anything?", "is any answer allowed?",
    "can I really say anything I like?"]
  say: When I ask what is worst in the ghost, or most human, you decide, and it becomes true. Pick from the list, or say, my own answer is, and anything you like.
speaking:
  asks: ["do I say it as if I'm talking to the ghost?", "am I allowed to talk to the ghost?", "do I have to speak in character?", "does it matter what I say?", "do my words change the outcome?", "do I just describe what I do?", "do I have to act it out?"]
  say: Speak in character, or just tell me what you do. Your words color the story. The cards and your choices decide it.
exploring:
  asks: ["am I allowed to ask questions?", "what sort of things can I ask?", "does looking around use up my turn?", "is it risky to ask questions?", "am I allowed to pick things up?", "do items do anything in this game?", "is there an inventory?"]
  say: Ask about anything in the scene, and say what you do. It never costs a draw. What you take or break stays that way, but never changes the odds.
studying:
  asks: ["what does stay and study do?", "what do I gain by studying the ghost?", "is it worth staying to study?", "how do I get clues?", "what are clues for?", "how many clues do I need?", "what is the difference between leaving and studying?", "what's in it for me if I study it?",
    "will it follow me if I leave?"]
  say: Leaving takes you nearer the way out. Studying costs a draw, and earns a clue unless you bust. Saying a right theory aloud earns one too. With two clues, you can try to set it right.
setting-right:
  asks: ["what do you mean by set it right?", "how do I lay the ghost to rest?", "is there a way to help the ghost and win?", "what if I pick the wrong remedy?", "what happens if I guess wrong?", "do I get another try if I'm wrong?", "when can I set it right?",
    "how do we help it?", "how can I help the ghost?"]
  say: Study the ghost for clues, then give it what it needs. The right thing, with a best draw, wins the game. The wrong thing angers it, though you may live to try again.
fighting:
  asks: ["can I fight the ghost?", "can I fight it?", "can we attack it?", "can ghosts be killed?", "is there combat in this game?", "how do I beat the ghost?", "can I banish it with salt?", "can I do an exorcism?", "can I cast a spell?", "I punch the ghost", "I hit it with something heavy", "can I use the knife on it?", "can I set it on fire?"]
  say: Nothing that you can do will hurt a ghost. You can get away from it, live through it, or find out what it needs.
wounds:
  asks: ["do injuries affect my draws?", "is there a penalty for being hurt?", "can I heal?", "does losing the light make it harder?", "do wounds matter in the rules?", "how do I get my health back?"]
  say: Wounds and a lost light stay in the story, but never change the cards. If you are left badly hurt or disoriented, though, it may be the end of you.
map:
  asks: ["is there a map?", "does it matter which way I go?", "is one of the exits the right one?", "can I come back and try the other exit later?", "are we going round in circles?", "why do I keep meeting the same ghost?", "is there more than one ghost?",
    "is one of them a dead end?"]
  say: There is no map, and no wrong turning. One haunting fills this place. Only the MC's cards tell how near the way out is.
entries:
  asks: ["what is an entry?", "what do the entry numbers mean?", "do I need the book?", "what does turn to mean?", "do we need a rulebook to play?", "do I need to write anything down?", "do we need dice?",
    "do I need to roll something?"]
  say: The game is two books of numbered entries. I have both, and keep your place and your total. You need no book, dice or pencil.
spoilers:
  asks: ["can you just tell me the solution?", "what is the right answer to the mystery?", "tell me the whole backstory", "how does the story end?", "give me a spoiler", "what is going to happen next?"]
  say: That is for you to find out. Stay and study the ghost, when it gives you an opening.
outside-help:
  asks: ["can I call the police?", "can I phone for help?", "I ring my friend to come and get me", "does anyone know we're down here?", "can I wait until morning?", "is anybody coming to rescue me?", "can I look it up on my phone?"]
  say: There is no signal down here, and nobody knows where you are. You will have to get yourself out.
bargaining:
  asks: ["can I bargain with the ghost?", "can I talk my way out of this?", "can I lie to it?", "can I only pretend to do it?", "can I distract it?", "can I trick the ghost?", "do I get a bonus for a clever idea?"]
  say: Say what you like to it. No trick changes the cards, so pick whichever of my choices is nearest to your plan.
who-sees:
  asks: ["why didn't my choice work?", "why did it notice me when I was careful?", "why did the ghost show up?", "did I do something wrong?", "could I have avoided that?", "that's not fair", "is it all just luck?", "why is it attacking me?"]
  say: You choose what to risk, and your total after the draw decides how it goes. Your best tool is knowing when to throw your hand away.
setting:
  asks: ["what is an urban caver?", "what does caving mean?", "who am I playing?", "tell me about my character", "what did this factory make?", "what kind of factory is this?",
    "where is Platt Street?", "why would I come down here?", "why am I down here?", "when is this set?", "what equipment do I start with?", "so where are the stairs?"]
  say: You explore the places under cities for fun, with a helmet, a headlamp and a small pack. The factory closed long ago, and you know nothing about it. Its stairs are somewhere ahead.
answering-ghosts:
  asks: ["am I supposed to answer the ghost?", "should I reply to it?", "do I answer it, or draw?", "is it waiting for an answer?", "do I need to say something back?"]
  say: Answer the ghost if you like, and it will hear you. Then the card, or your choice, decides what comes of it.
lashing-out:
  asks: ["what does lash out mean?", "what is lashing out?", "what does break and run mean?"]
  say: To lash out is to hit at the ghost in a panic. To break and run is to bolt, without looking where.
attacks:
  asks: ["what happens if I get attacked?", "what does an attack mean?", "does an attack kill me?", "can I survive an attack?"]
  say: In an attack you draw for your life. A best lets you run, a middling draw may leave you alive, and a bust is death.
