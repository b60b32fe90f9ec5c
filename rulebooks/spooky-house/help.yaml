# What newcomers ask about this game. Each answer must hold with real cards and with dealt ones.
quick:
  asks: ["is there a quick version?", I've only got twenty minutes, "can we make the game shorter?",
    "this is taking a while, can we speed it up?", I'm short of time, "is there a faster way to play?",
    "can we do a short game?"]
  say: There is no short version, but you can stop anywhere and resume. To go faster, take a hand's cards all together, and say, turn the journal off. To finish now, say, end this family's story.
skip-phase:
  asks: ["can we skip ahead to the next part?", "can I skip this phase?", jump to the next season,
    "can we go straight to the finale?", "can I skip this hand?", fast forward to the scary part]
  say: A phase ends only when its thirteen cards are turned. Taking a hand's cards all together is the quickest way there. Or say, end this family's story.
winning:
  asks: ["how do I win?", "is there no way to win?", "can the family survive?", "can I lose this game?", "can I save them?",
    "is there a happy ending?", "do they always die?"]
  say: Nobody wins. The house always keeps the family in the end, and the game is finding out how.
leaving:
  asks: ["can the family just leave?", "why don't they move out?", "could one of them get out?", "can they escape the house?",
    "can they call for help?", "can we fight the ghost or get a priest?"]
  say: They can try, and you can tell it in the journal. It will not work for long.
ending:
  asks: ["how does the game end?", "what do you mean the end may come with any card?", "what does the king of spades do?",
    "what happens in the finale?", "what happens at the end?", "which card ends it?"]
  say: In the last phase, the king of spades ends it the moment that it is turned. The family succumbs, and stays to haunt the next. You can still write a last entry.
phases:
  asks: ["what is a phase?", "what are the four parts?", "what happens when the pile runs out?", "how many phases are there?",
    "what do the suits mean?", "what is the entrapment?", "what comes after the move-in?"]
  say: There are four phases, one for each suit. Clubs are the move-in, diamonds the haunting, hearts the entrapment, and spades the finale. Each lasts until its pile runs out, or the family does.
hands:
  asks: ["what is a hand?", "do I deal the cards face down?", "why only one card this time?",
    "what decides how many cards I get?", "do I turn them one at a time?", "can I name several cards at once?",
    "what do I do with six cards?",
    "why five cards?", "why so many cards?", I turned over two by accident, "what if I flip too many?"]
  say: A hand is one to six cards, dealt face down from this phase's pile. Turn them one at a time, or all together. After the last, people react.
experiences:
  asks: ["what is an experience?", "what do the cards do?", "are high cards worse?", "does the number on the card matter?",
    "is that a bad card?", "are the face cards special?",
    "is ace high or low?", "do aces count as one?", "what does a queen do?"]
  say: Each card is an experience, which is something that happens in the house. I tell it, and ask you about it. No card is good or bad, but each suit is worse than the last.
equipment:
  asks: ["do I need a real deck of cards?", "what do I need to play?", "do I need pen and paper?",
    "should I be writing anything down?", "I don't have any cards, is that a problem?", "do I need a notebook?"]
  say: One ordinary deck, or nothing at all if I am dealing. I keep the journal and every record.
jokers:
  asks: ["do I leave the jokers in?", "what about the jokers?", I drew a joker, "should I take the jokers out?",
    "is it all fifty-two cards?", "do we use jokers?"]
  say: Leave the jokers out. It is the plain fifty-two.
splitting:
  asks: ["how do I split the deck?", "how do I set up the cards?", "do I need four piles?", "what do I do with the other suits?",
    "do I shuffle first?", "what do you mean, split by suit?",
    "what are clubs?", "which ones are the clubs?"]
  say: With real cards, make four piles, one for each suit, and shuffle each. Draw only from this phase's pile, and keep the others aside.
used-cards:
  asks: ["do I shuffle the used cards back in?", "where do I put the card afterward?", "do I discard it?",
    "what do I do with the cards I've turned?", "does the card go back in the pile?", "can the same card come up twice?"]
  say: An experience's card stays out until the phase is over. A side card goes straight back into its pile.
naming-cards:
  asks: ["do I have to say the suit?", "how do I tell you my card?", "can I just say the number?",
    "do I read the card out to you?", "can you see my cards?", "what if I name the wrong card?"]
  say: Say it aloud. For an experience the rank is enough, as in, the nine. If you slip, say, it was the ten, not the nine.
switch-dealer:
  asks: ["can you draw the cards for me from now on?", "can I switch to my own deck?", "can you take over the dealing?",
    "can I change to real cards now?", "I'm tired of shuffling, can you deal instead?", "can we swap who deals?",
    "can you draw for me?", "can you just pick the cards yourself?",
    "can I use my own cards instead?"]
  say: We can change at any time. Say, you deal; or, I'll use my own deck.
redraw:
  asks: ["can I draw a different card?", "can I redraw that?", "I don't like that card, can I swap it?", "can I reroll?",
    "can I pick which card I get?", "can I have a do-over on that spin?",
    I don't like this card, "can I have another card instead?", "can we do a different card?",
    "we've had this one already, haven't we?"]
  say: The cards stand as they fall. If one is unwelcome, say, X card, and it is gone for good.
side-draws:
  asks: ["what are the small draws for?", "what is a side draw?", "which is quickest?",
    "what's the difference between those options?", "what do you recommend for the small draws?",
    "which pile do side cards come from?",
    "what's easier?", "which should I pick?", I don't understand these small draws, "does it make a difference who draws them?"]
  say: They settle the mood, the size of each hand, and how people react, and never come from this phase's pile. It is much the quickest to leave them to me.
dice:
  asks: ["what kind of dice would I need?", "do I need dice?", "how many dice?", "will ordinary dice do?",
    "I only have a six-sided die", "which die do I roll?"]
  say: Dice are optional. To roll for yourself you need a four-sided die, a ten-sided, and three ordinary ones.
setup:
  asks: ["what else will I have to make up?", "how many questions are there?", "how long does the setup take?",
    "do I have to invent all this myself?", "why are you asking me this?", "do these setup answers matter?"]
  say: Up to four questions about the house, then who moves in, then three about them. Some of your answers come back later. To skip it, say, make it all up.
setting:
  asks: ["does it have to be in America?", "can the house be anywhere?", "does it have to be a real place?",
    "can I pick a different year?", "does it need to be historically accurate?", "can it be an apartment or a castle?",
    "what names were common back then?", "what did houses look like then?", "can it be modern day?",
    "can it be set in the present?",
    "why that year?", "why is it so long ago?"]
  say: Anywhere and anything that you like. While we make the family, you can also say, make it, and a year.
house-name:
  asks: [that's not the name of the house, "can I rename the house?", you got the house's name wrong,
    "can I change the name of the house later?", "what sort of name should a house have?", "does the house need a name?"]
  say: Any name will do. To change it, say, rename the house, and the new name.
renaming:
  asks: ["can I change a character's name?", you spelled her name wrong, "can I rename someone?", that's not his name,
    I'd like a different name for one of them, "can I change their surname?"]
  say: Once they are named, say, rename, the old name, to, and the new one. It changes everywhere.
family:
  asks: ["how many people can there be?", "do they have to be related?", "can I have a family of five?", "can they have a dog?",
    "can it be a couple or roommates?", "do I have to follow the cards for the family size?", "can I play as myself?",
    "do I need a surname?", "can it be just one person?", "can they be children?", "does it have to be a family?",
    "can I have a cat?", "can I have more people than that?"]
  say: One to three people, related or not, whatever the cards say. A pet does not count. Say, add a dog called Biscuit.
relations:
  asks: ["are they brother and sister?", "are those two married?", "how are they related?", "is he her father?",
    "what is their relationship?", "what do they do for a living?",
    "are Tom and Ann brother and sister?", "who is the parent?", "are they a couple?", "is she his mother?"]
  say: That is for you to say. I know only their names and ages, and what you tell me.
company:
  asks: ["can two of us play?", "can my friend join in?", "is this only for one player?", "can we take turns answering?",
    "can someone else answer for me?", "does it work with a group?",
    "can I play alone?", "is it okay on my own?", "do I need other players?"]
  say: It is made for one, but I cannot tell voices apart, so share the journal as you like.
wheels:
  asks: ["what's a wheel of reactions?", "how does the wheel work?", "do I need to remember those reactions?",
    "what do you mean, spin?", "why do they keep getting the same reaction?", "can I choose how they react?",
    "what are all those adjectives for?",
    "can I change their personalities?", "what was that about being secretive?", that doesn't sound like her,
    "why is he manipulative?", "where did those traits come from?", "can I pick their traits?", "do those traits matter?",
    "he's only a child, why is he like that?",
    "what does prayerful mean?", "what does spellbound mean?", "how do I stop the house from striking?",
    "does the house always strike?"]
  say: Each person has a few ways of reacting, some likelier than others. After a hand I pick one by chance, and it helps decide whether the house stirs. You need not remember them.
who-reacts:
  asks: ["why did only one of them react?", "who gets to react?", "why didn't she react?", "why both of them this time?",
    "can I pick who is involved?", "why does it keep happening to him?",
    "why is it always someone?", "why is it always the boy?"]
  say: I draw who is involved in each hand. To decide for yourself, say, I'll choose who reacts.
journal:
  asks: ["how does the journal work?", "what am I supposed to write?", "do I just talk?", "what kind of answer do you want?",
    "do I make the answer up?", "is there a right answer?", "can you give me an example of an entry?",
    "what am I meant to say here?", I'm not sure what to write, "what kind of thing do you want?",
    "it's gone quiet, what do I do now?", "am I supposed to answer that?", "are you asking me?", "how would I know?",
    "is that a question for me?", "do I answer out loud?", "what do I do with that question?",
    I don't understand what you want from me, "so I invent it?", "do I type my answer now?", "should I describe it?",
    "do you want me to answer that?", "can I say anything I want?", "is this a real question or rhetorical?", I don't get it,
    "can you explain what I do now?", "so do I just speak?", "can I write it as a letter?",
    "so I'm supposed to make something up here?"]
  say: Make up an answer to my question, and say it aloud. I write it down. Nothing that you say is wrong.
voice:
  asks: ["do I answer as him or about him?", "should I speak in first person?", "whose journal is it?",
    "do I have to stay in character?", "am I one of the family or the narrator?", "does it have to sound like a diary?",
    "is this in first person?", "am I playing her?", "who am I in this?"]
  say: Either. Speak as one of the family, or about them, and change whenever you like.
entry-length:
  asks: ["does it need to be a long answer?", "how much should I say?", "is one sentence enough?",
    "is there a time limit on my answer?", "how long can an entry be?", "can I pause while I answer?",
    "how long should it be?", "how much detail do you want in the entry?", "can I keep it short?", "is a few words okay?"]
  say: A word or a page, as you like. Pause for as long as you need.
finishing:
  asks: ["how do I tell you when I've finished?", "how do I end the entry?", "how do I get to the next card?",
    "what do I say when I'm done?", "why have you gone quiet?", "how do I move on from this question?",
    "what do I say to carry on?", "how do I continue?", "are you waiting for me?", "what was the phrase to finish?",
    "do I need to say something to go on?",
    "why aren't you saying anything?", "is it my turn still?", "did you hear me?", "hello?"]
  say: I stay quiet while you tell it. When you have finished, say, end of entry; or go straight to the next card.
must-write:
  asks: ["do I have to answer every question?", "is the journal optional?", "what if I can't think of an answer?",
    "am I allowed to skip a question?", "isn't there a question for this card?", "why didn't you ask me anything?",
    "do I have to?", "do I have to answer that?", "is there a way to turn off these questions?",
    "what happens if I say nothing?"]
  say: You never have to write, and I ask only while the journal is on, about the last card turned. To write about anything, say, add to that.
effect:
  asks: ["does what I say change anything in the game?", "do my answers matter?", "do you understand what I write?",
    "will the next family hear it?", "what happens to my entries?", "do you use what I say later?",
    "do you remember what I wrote before?"]
  say: Your words do not change the cards. They are kept, and when this family haunts the next, it speaks in them.
correcting:
  asks: ["how do I fix a mistake in the journal?", "can I edit an entry?", you wrote the wrong word, "what if you mishear me?",
    "can I change something I wrote earlier?", "how do I delete a sentence?",
    I want to change what I said, I made a mistake in that, that came out wrong, "can I reword that?", I made a typo,
    "can I fix that last bit?",
    "how do I undo?", I want to rephrase that,
    "no wait, that's wrong"]
  say: Say, scratch that, for the last sentence; or, take out the bit about, and a word from it. For one word, say, change, the wrong word, to, and the right one.
recordings:
  asks: ["do the recordings get sent anywhere?", "what are the recordings for?", "where are the recordings stored?",
    "can I delete the recordings later?", "who hears the recordings?", "can I change my mind about recording?",
    "what would you do with them?", "is this being recorded?", "why would I want recordings?", "is it private?",
    "do they take up much space?", "what's dictation?", "are you keeping my voice?"]
  say: They stay on this computer, so that you can check what I wrote. Scratching a sentence deletes its recording. You can say, keep no recordings, at any time.
copy:
  asks: ["can I get a copy of the journal afterward?", "can I print the journal?", "how do I export the story?",
    "can I send the house to a friend?", "can I read it all later?", "where is the journal saved?"]
  say: Yes. The export command makes a document of the whole house, or a file for the next player. The manual's page on this game shows how.
memories:
  asks: ["what are memories?", "how do memories work?", "do I have to keep track of memories?",
    "what happens when a memory is full?", "what does fading mean?", "what does filing a memory mean?"]
  say: Each person has four memories, of up to four experiences each, and I file them unless you ask to. Haunts keep theirs, and slowly lose them.
ledger:
  asks: ["what is the Ledger?", "what is a haunt?", "what happens to the family afterward?", "what does succumb mean?",
    "do they come back as ghosts?", "what happens if I play again?"]
  say: The Ledger lists everybody whom the house has kept. They are its haunts, and the next family to move in will meet them.
oracle:
  asks: ["what is the oracle?", "how does the oracle work?", "what is the oracle for?",
    "what am I meant to do with that oracle card?", "does the oracle change anything?", "when can I use the oracle?"]
  say: It is a card drawn for inspiration, at any time. Take what you like from it. It changes nothing in the rules.
proximity:
  asks: ["what is proximity?", "what does proximity do?", "do I need to draw proximity?", "what does how close it comes mean?",
    "is proximity optional?", "what is the proximity draw for?"]
  say: It is an optional draw, for how near an experience comes. Ask, how close is it?
must-descend:
  asks: ["do I have to go down there?", "is the basement optional?", "did I miss something by not exploring?",
    "can I come back to the basement later?", "what happens if I leave the basement?", "do they have to search the cellar?",
    "what happens if I don't?", "what if I stay upstairs?", "how do I get out?", "can I leave whenever I want?",
    "will I miss anything?"]
  say: The basement is optional, and leaving costs nothing. Say, go upstairs, to leave; or, go to the basement, for a fresh search.
basement-danger:
  asks: ["can anything hurt me down here?", "is the basement dangerous?", "can they die in the basement?",
    "can I get stuck down here?", "is there a monster down here?", "is there a limit on how many rooms I try?",
    "is it safe?", "is it risky?", "will something bad happen if I go down?", "could I lose someone down there?"]
  say: Some rooms are unpleasant, but none can end the game, and you can always get out.
basement-map:
  asks: ["should I be drawing a map?", "what do you mean by rows?", "does it matter where I start?",
    "how is the basement laid out?", "where are the stairs from here?", I can't keep track of these directions,
    "is this the same basement as last time?",
    I'm lost, "how big is this place?",
    "how deep does it go?", "how many levels are there?",
    "how many rooms are there down here?"]
  say: It is five rows of five rooms, new each time, and any start is as good as another. I keep the map. Just say, somewhere new; or, take me back to the stairs.
story-why:
  asks: ["why did that happen?", "why did she do that?", "who put it there?", "why was it there?",
    "who did that?", "what does it mean?", "who was that person?", "whose is it?", "who wrote it?",
    "is she dead?", "what does the house want?", "what's it called?", "is it still going on?", "what did it say exactly?",
    "who are those people?"]
  say: The house does not explain itself. That is yours to decide, and whatever you put in the journal is true.
story-look:
  asks: ["what's inside it?", I open it and look inside, I pick it up, "is there anything under it?",
    "can I take a closer look?", I search the room, "can I take it with me?", "how many of them are there?",
    "can she try to fix it?", "can I climb through it?"]
  say: You tell me what comes of that. I have only what I told you, and the rest is yours. To put it in the journal, say, add to that.
story-call:
  asks: ["hello, who's there?", "is that you?", I call out into the dark, "is anybody in there?", "can I talk to the ghost?",
    she asks him who he is, show yourself]
  say: Nothing answers, yet. If something should, put it in the journal.
scary:
  asks: ["how scary is this?", "is it suitable for children?", "does it get worse?", "are there jump scares?",
    "how dark does it get?", "is it very gory?",
    "is the next part scarier?", "what's coming next, is it worse?"]
  say: It starts uneasy and ends grim, and children are not spared unless you say, rule out harm to children. You can rule out any theme, or say, no sudden sounds.
fewer-numbers:
  asks: ["do I have to hear the reactions every time?", "can we turn the reactions off?", "can we play without the wheels?",
    "can we skip the bit where they react?", "do we need the reactions?"]
  say: The reactions decide how each hand ends, so they stay. You need do nothing with them.
my-name:
  asks: ["what is your name?", "what do I call you?", "what name do you answer to?", "which name should I say first?",
    "how do I get your attention?", "how do I talk to you without it being written down?"]
  say: I answer to Companion, unless you have renamed me. Start with that, and I will not write it down.
breaks:
  asks: ["do I have to take a break?", stop asking me to take breaks, "why do you keep asking how I am?", "how long is the break?",
    "can we skip the check-ins?", "why are we stopping?"]
  say: The game asks for a pause after each phase, since it can get under the skin. It can be as short as saying, go on.
one-question:
  asks: ["why only one question for all those cards?", "what about the questions for the other cards?",
    "do I lose the questions if I turn them all?", "which card am I answering?", "can I write about one of the earlier cards?",
    "is it better to turn them one by one?"]
  say: When cards are taken together, I ask about the last, and you can write about any of them. One at a time, each has its own question.
old-pile:
  asks: ["why do I shuffle the old pile?", "do I still need the clubs?", "can I put the old suit back in the box?",
    "what is the finished pile for?", "will we use those cards again?", "why keep the old pile?"]
  say: A finished pile is only for side draws. If I am making those, you can put it away.
change-scene:
  asks: ["can that happen to someone else instead?", "can it be in a different room?", "that doesn't fit my story", "my house doesn't have that room",
    "she would never do that", "can I change what happened?", "can I ignore that part?"]
  say: Tell it your own way in the journal, and that is how it was. To take it out altogether, say, X card.
cast-changes:
  asks: ["can I kill off a character?", "can somebody die before the end?", "can a new person move in now?", "can one of them have a baby?",
    "can I add a lodger halfway through?", "can I remove someone from the family?"]
  say: You can change the family at any time. Say, remove Tom from the family; or, add Ada to the family. Names, ages and pronouns can be changed too.
found-it:
  asks: ["what do I get for finding it?", "does finding it help the family?", "is there a reward in the basement?",
    "what do I do with the thing I found?", "was that the thing I was looking for?", "does the basement change the ending?",
    "is it worth it?", "is it worth searching?",
    "what's in it for me?"]
  say: What you find is something to write about, and no more. When you find it, I bring you back upstairs.
whole-pile:
  asks: ["can I do all the rest of the pile in one go?", "can I give you the whole suit at once?", "can I turn more cards than that?",
    "can I have a bigger hand?", "can we do all thirteen together?", "why only one card, can I draw more?"]
  say: Only a hand at a time, since the house answers after each. You can take all of a hand's cards in one breath.
pronouns:
  asks: ["what do you mean, she, he or they?", "why do you need pronouns?", "is that their gender?", "what is the she or he for?",
    "can they be nonbinary?", "do I have to give an age?"]
  say: It is only so that I speak of each person rightly. Give what you like, and pass on the rest. You can change it at any time.
whose-children:
  asks: ["whose children?", "the neighbours' kids or mine?", "do you mean the local kids?", "which children do you mean?",
    "do you mean a nickname for the house?", "what neighbors?"]
  say: The people who live nearby, and their children. Make up what they say about the house.
choices:
  asks: ["do I get any choices in this game?", "can I control what they do?", "can they explore the house?",
    "can I decide where she goes?", "do I just draw cards?", "is there any strategy?", "can I do actions?",
    "can she look around upstairs?"]
  say: The cards say what the house does. What the family does about it is all yours, in the journal. You can also go to the basement.
gentler:
  asks: ["can we make it less scary?", "can you tone it down?", this is a bit too creepy for me, "can it be scarier?",
    "can you go easier on the child?", "is there a gentler setting?",
    "can we not have anything bad happen to the kid?", please keep the child safe]
  say: You can say, X card, to drop a scene; or, rule out, and a theme, such as harm to children; or, no sudden sounds.
later:
  asks: ["can I come back to this one later?", "can I answer that later?", "can I leave it and fill it in afterwards?",
    "can I go back to an earlier question?", I never answered the one before, "can I write about an earlier card?"]
  say: Yes. Go on now, and whenever you like, say, add to that, and tell it.
good-enough:
  asks: ["is that enough?", "was that okay?", "did that make sense?", "is that the kind of thing you want?", "am I doing this right?",
    "does that work?", "is that allowed?", "was that a good answer?", "do you need more than that?",
    "does this count against me?"]
  say: That will do well. Nothing that you tell is wrong. Go on to the next card when you like.
real-cards:
  asks: ["do I lay three out?", "do I take from the top?", "do I deal them out first?", "should I look at them?",
    "do I keep them face down?", "how do I draw?", "do I pick any card from the pile?"]
  say: Take them from the top of this phase's pile, turn one, and tell me what it is. You can name them all at once.
old-words:
  asks: ["what's a gramophone?", "what is a scullery?", "what's a box room?", "what is a parlor?", "what's a mangle?",
    "what is a smut?"]
  say: A scullery is a back kitchen, a box room is for storage, and a parlor is a sitting room. A gramophone plays records, a mangle wrings laundry, and a smut is a speck of soot.
mixed-up:
  asks: ["sorry, I mixed the piles up", I drew from the wrong pile, I forgot to shuffle, I dropped the cards and they're all mixed,
    there's a heart in my clubs, I put a card back by mistake]
  say: No harm done. Keep only this phase's suit, shuffle it, and draw on. To check it against mine, ask, which cards are left?
