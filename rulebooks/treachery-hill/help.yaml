# What newcomers ask about the rules. An answer must hold in every game, and give no secret away.
winning:
  asks: ["what if nobody survives?", "who wins if everybody dies?",
    "how do the innocent win?", "what are we trying to achieve?", "what do I do if I'm not the killer?", "how do we beat the killer?",
    "how does the game end?", "do we have to find the killer or just escape?", "what happens if we kill the killer?",
    "what do the rest of us have to do to win?", "how do the good guys win?", "what's the goal for everyone else?",
    "what happens if we all die?", "can we still win?",
    "how many more can die?", "how many deaths before the killer wins?",
    "only two left including the killer?", "does the killer count as one of the two?"]
  say: The innocent win if the Killer dies, or if all the living escape. The Killer wins when only two are left, counting the Killer.
killers:
  asks: ["does the ace count for the whole game?", "is the ace the killer all game?", "does the spirit move between us?",
    "how many killers are there?", "can there be more than one murderer?", "is the killer one of us?", "can the killer change?",
    "does the killer know who they are?", "could it be that nobody is the killer?"]
  say: Exactly one of you is the Killer, for the whole game. Only that player knows.
assault:
  asks: ["can we attack someone during the day?", "how do I attack another player?", "what does it cost to attack?",
    "how does an assault work?", "can I kill somebody right now?", "can we fight each other?"]
  say: >-
    By day, say who attacks whom. It costs the attacker two Strain. The target rolls one die, and lives on more than their Strain
    plus one.
wrong-victim:
  asks: ["what if we kill the wrong person?", "what happens if I attack an innocent?", "can innocent people attack too?",
    "is there a penalty for guessing wrong about the killer?", "can I attack at night if I'm not the killer?",
    "is only the killer allowed to attack?",
    "does he get punished for that?", "is there a penalty for killing an innocent?", "does the attacker lose anything for being wrong?"]
  say: Anyone may attack. If an innocent dies, the game goes on, and the Killer is one step closer.
detecting:
  asks: ["how can we tell who the killer is?", "how do we work out who did it?", "do the clues point to the killer?",
    "do the wet cuffs mean anything?", "can we search the body for evidence?", "can I search his pockets?",
    "can we check people for bloodstains?", "can we search the bedrooms?",
    "how do we find the killer?", "can we check the beds?", "how are we supposed to know who it is?", "is there any evidence?",
    "does anyone look suspicious?", "is anyone acting strangely?", "who looks guilty?"]
  say: >-
    After an attack, one guest may search the scene, at a cost of one. The clue is true, but its finder may lie. Beyond that, watch
    who helps, and who hinders.
lying:
  asks: ["am I allowed to lie?", "can I show my card to the others?", "can I tell people my role?", "can we talk to each other in private?",
    "can I say what I did last night?", "are we allowed to bluff?", "can we discuss it?",
    "do I keep it secret?", "do we keep our cards hidden?", "can the killer lie?", "do I have to tell the truth?",
    "can we talk among ourselves for a bit?", "can we confer?"]
  say: Say whatever you like, true or not. Only keep your card and your keys hidden.
dealing:
  asks: ["which cards do we use?", "how do we deal the roles?", "do the other cards matter?", "who shuffles?",
    "what do I do with my card after looking?", "how many cards do we need?", "do we keep our cards?",
    "do we use jokers?", "is that including the ace?", "one card each?", "do the suits matter?", "can the other cards be aces?",
    "do we put the cards back?",
    "should the cards be face down?", "do we deal them face down?"]
  say: >-
    If I ask for cards, use one for each player: the ace of spades, and any others. Look in secret, and keep yours face down.
pushing:
  asks: ["what do I need to roll?", "what number do I need to succeed?", "what happens on a six?", "is high or low good?",
    "how many dice do I roll?", "what kind of die do we use?", "is a three a fail?"]
  say: >-
    A push is one ordinary die. One to three fails, and costs double. Four or five succeeds for free, and a six also takes off one
    Strain.
which-is-best:
  asks: ["why roll when the cost is zero?", "why would anybody push?",
    "should I pay or push?", "which is better, paying or pushing?", "what would you do?", "is it worth the risk?",
    "what do you recommend?", "is it safer to pay?",
    "so paying is guaranteed?", "does paying always work?", "can paying fail?",
    "hmm, what do you think?", "any advice on this one?"]
  say: Paying always succeeds. A push is free half the time, and otherwise fails and costs double. The choice is yours.
helping:
  asks: ["how does helping work?", "what does it cost to help?", "can more than one person help?", "how do I help someone?",
    "can I help from another room?", "can I help myself?", "what does helping do?", "can helpers bring the cost down to nothing?",
    "how many helpers would get it to zero?", "do helpers take strain?"]
  say: >-
    Before the choice, any other living guest may take one Strain to lower the cost by one. Say their name, and, helps. Several
    may do it, from any room.
hindering:
  asks: ["what does hinder mean?", "why would anyone hinder?", "how does hindering work?", "can I hinder secretly?",
    "can I sabotage someone?", "what does it cost to hinder?",
    "can I hinder her back?",
    "can the killer hinder?", "is hindering allowed for anyone?"]
  say: >-
    A hinderer takes one Strain, to raise the cost by one, and everyone sees it. It is a way to wear down somebody that you do not
    trust.
swapping:
  asks: ["how come it's me and not him?", "shouldn't this be somebody else's challenge?", "why did the trap go for him?",
    "can we choose who goes in front?",
    "can someone do it instead of me?", "can somebody else take this one?", "can we swap who goes first?",
    "can I take the strain for her?", "why is it me?", "can someone else roll?", "can I volunteer in his place?",
    "why did you pick her to lead?",
    "why am I in front?", I don't want to go first, "why me, I didn't even open it?", I wasn't the one who opened it,
    "why is it always me?", "wasn't it somebody else's turn?", "does the one in front take the damage?",
    "why is it her?", "why does he have to do it?", "does it matter who leads?", "does the trap hit anyone else?",
    "does he get hit too?", "why not the one who opened it?",
    "why did it get him?", "why did the trap pick her?"]
  say: >-
    The lead, and the traps, go to whoever has had least to do. At a doorway, until somebody helps, hinders or pushes, you can say who goes first instead. Any
    other challenge stays with its guest, though others may help.
cannot-pay:
  asks: ["what if I can't afford to pay?", "why can't I pay?", "can I pay part of it?", "what if paying takes me over five?",
    "can I split the cost?", "do I have to push?"]
  say: You pay all of the cost or none. Reaching five is safe, but you cannot pay past it. Others can help, to bring it down. Otherwise, push it.
retreating:
  asks: ["do I have to do this challenge?", "is backing away allowed?", "does it cost anything to back away?",
    "is there a way round the trap?", "can we disarm the trap?", "can I dodge it?", "what does back away mean?",
    "is there another way in?", "can I run?", "can we go round it?"]
  say: >-
    You may back away for nothing from a doorway, or a risk that you chose, until you pay or push. A sprung trap, and the way out,
    must be faced.
rerolling:
  asks: ["have I missed my chance to pay?", "can somebody still help now that I've pushed?", "can I change my mind after pushing?",
    "can I roll again?", "can I reroll that?", "can I pay after I've rolled?", "can we try the room again after failing?",
    "can I still get help after pushing?", "do I get a second chance?",
    "is it the same cost if we try again?", "is it the same trap next time?", "if I fail does it stay locked?",
    "can I pay this time?", "is the door still there to try?", "can somebody else try the same door?"]
  say: Once you push, the die stands. A room or a lock that beat you can be tried again, as a new challenge.
lethal:
  asks: ["what does lethal mean?", "can this really kill me?", "can you die during the day?", "do I die if I pay on a lethal one?",
    "can the traps kill us?", "how do you die in this game?"]
  say: Fail a lethal challenge, and you die, but paying is safe. You also die above five Strain, or if an attack gets you.
death:
  asks: ["so is she out of the game now?", "is he out for good?", "is that really the end of me?", "does she just sit and watch now?",
    "can he still play?",
    "what happens when I die?", "am I out of the game if I'm dead?", "can dead players still talk?", "what can ghosts do?",
    "what do I do now that I'm dead?", "can the dead come back to life?", "do ghosts act at night?", "can a ghost still win?",
    "if I die, is that it for me?", "so I am just dead?", "do I become a ghost?",
    "whose side is the ghost on?", "can I still win as a ghost?", "can the ghost look at things?", "can ghosts answer riddles?",
    "wait, that's it, I'm dead already?",
    "so what happens to her now?", "what does the dead player do now?",
    "can the dead still help with riddles?"]
  say: >-
    The dead stay dead, but play on as ghosts. They were innocent, and side with whom they like. They talk, they haunt, and each has three Ectoplasm to settle other people's
    challenges. They take no night action.
ectoplasm:
  asks: ["does paying keep the ghosts out of it?", "can a ghost interfere after I choose?",
    "what is ectoplasm?", "how do I use ectoplasm?", "when can a ghost spend a point?", "does ectoplasm come back?",
    "can a ghost stop an attack?", "can a ghost kill someone?", "can the ghost really do that?",
    "can I use ectoplasm on someone now?", "can I use ectoplasm at night?", "can ghosts hurt people directly?"]
  say: >-
    One point makes a challenge succeed or fail at once, before its guest chooses, even a lethal one. It cannot touch an attack.
    Each ghost has three, and never gets more.
haunting:
  asks: ["is that the ghost trying to tell us something?", "what am I supposed to do for my haunting?",
    "was that a real clue from the ghost?",
    "what is a haunting?", "what does haunting do?", "does haunting cost anything?", "how often can I haunt?",
    "do I have to haunt someone?", "does the ghost know who killed them?",
    "what do I have to do as a haunting?", "can I say who killed me?", "can the ghost name the killer?"]
  say: A haunting is only story, and it is free, once a day. A ghost knows no more than they did alive, but may point at anyone.
splitting:
  asks: ["can we split up?", "do we have to stay together?", "is it safer to stick together?", "how do we split into groups?",
    "can I go off on my own?", "is there any point in splitting up?",
    "can she stay behind?", "can somebody wait here?", "can the injured one stay out of it?",
    "do we all have to go?", "does everyone have to come?",
    we'd better leave her behind]
  say: >-
    Nobody has to come. Go together, or say who goes to which room, and the others stay put. The first into a new room faces its hazard, and a lock's trap catches only those
    who are there.
turns:
  asks: ["do we take turns?", "can anyone speak or only the one you named?", "can I act when it's not my turn?",
    "how many things can we examine?", "is there a limit on actions?", "is there a turn order?"]
  say: There are no turns. I name somebody to keep things moving, but anyone may act, as often as daylight allows.
escaping:
  asks: ["how does escaping work?", "what are the parts for?", "where do we find the parts?", "do we need all three ways out?",
    "can I escape on my own?", "which way out is best?", "who carries the parts?"]
  say: >-
    Each locked thing holds a part, and you need all the parts of any one way out. That takes more than a day. Then all the living
    leave together, each through a lethal challenge.
shortcuts:
  asks: [I rattle the main doors, "can we leave the way we came in?",
    "can we climb out of a window?", "can't we just walk out the front door?", "can we phone the police?", "can we swim for it?",
    "can we burn the castle down?", "can we shout for help?", "is there a secret passage?"]
  say: Your host has thought of that. The only ways out are the gate, the boat and the rope bridge.
belongings:
  asks: ["can I take that with me?", "is there a weapon I can pick up?", "can we keep things that we find?", "do I have any equipment?",
    "can I use the knife to defend myself?", "is there a key anywhere?"]
  say: Say what you pick up, and it is yours. In a challenge, say how you use it. If it fits, it takes one off the cost.
host:
  asks: ["who is our host?", "where is Thomas Murder?", "why were we invited?", "can we talk to the host?",
    "is there anyone else in the castle?", "can we ask the servants?", "is Thomas Murder the killer?", "what is the spirit?",
    "who is Thomas Murder?", "what is a murderous spirit?", "what does he mean, wearing one of his guests?", "what does the note mean?"]
  say: Thomas Murder is not at home, and nobody answers the bell. Four clues in the castle tell what he wants. The Killer is one of you.
clues:
  asks: ["will searching hurt us?", "is it free to examine things?", "was there any point in looking at that?",
    "what are clues for?", "why should we examine things?", "do the clues matter?", "how do we find clues?",
    "is it dangerous to examine things?", "what do we get for all the clues?",
    "does that thing matter?", "is it worth looking at the other things?", "was that useful?", "did we find anything?",
    "was that a clue?", "is that all?",
    "does looking at things cost strain?",
    "do these cost strain?", "what do we actually do in a room?", "can we each look at something?"]
  say: Anyone may look at anything, for free. A locked thing holds a part, and some others hide a clue to your host's purpose. With all four clues, the way out costs one less.
guesses:
  asks: ["what happens if we get the riddle wrong?", "how many guesses do we get?", "is there a penalty for a wrong answer?",
    "can anyone answer the riddle?", "is there a time limit on the puzzle?", "how do we give our answer?",
    "will another wrong guess spring the trap?",
    "how many tries do we get?", "how many attempts are we allowed?", "can we just guess?", "does a wrong guess hurt us?"]
  say: Anyone may answer, as often as you like. Every second wrong answer springs a trap.
hints:
  asks: ["do hints cost anything?", "how many hints do we get?", "is there a penalty for a hint?", "are hints free?",
    "what happens when the hints run out?", "is there a catch to asking for a hint?"]
  say: Hints are free, and each puzzle has a few. Say, give us a hint.
unsolved:
  asks: ["is force the only way to get it open?",
    "can we skip the riddle?", just tell us the answer, "what if we can't solve it?", "can we come back to the puzzle later?",
    "do we have to solve the puzzle?", "is there another way to open the lock?", "what's the solution?"]
  say: I never give the answer. You can take a hint, come back later, or have somebody force the lock, at a cost of two.
traps:
  asks: ["why was there a trap when we got it right?", "is every lock trapped?", "can we check for traps?", "does every room have a trap?",
    "which room is the safest?", "why do we keep setting off traps?",
    "is it trapped?", "is the box booby trapped?", "which one is closest?", "is it safe to open?",
    "but we got it open!", "but we answered correctly!", "why a trap, we solved it?", "does forcing it set off a trap?",
    "does the riddle avoid the trap?"]
  say: Expect a hazard on the way into each new room, and a trap when its lock opens. There is no telling beforehand how bad.
daylight:
  asks: ["how do we end the day?", "is the timer real time?", "what happens when the time runs out?", "do we have to wait for dark?",
    "can we change how long a day is?", "how many days are there?", "how long does a game take?",
    "should we call it a night?", "is it worth ending the day early?", "do we lose anything by going to bed now?",
    "does the clock stop while we talk?",
    "could we make the days shorter?", "can we have more time?", "can the days be longer?"]
  say: >-
    The day runs on a real clock, and then night falls. To end it early, say, call the night. A game takes a few days, and you can
    say, make the day ten minutes.
resting:
  asks: ["what does resting do?", "should I rest or guard?", "can I be attacked while resting?", "what does R do?", "why would I rest?",
    "can I rest and guard at once?"]
  say: >-
    Resting takes off one Strain, after any attack. If you are attacked while resting, you get one die, where a guard gets two.
    You cannot do both.
guarding:
  asks: ["what does guarding do?", "what does standing on guard mean?", "can I guard somebody else?", "can I protect another player?",
    "can we share a bedroom?", "can I lock my door?", "does a guard see the attacker?", "what does G do?"]
  say: >-
    You can guard only yourself. If you are attacked, you get the better of two dice. You lose no Strain, and you do not see who
    it was.
ambush:
  asks: ["but I was on guard, how did I die?", "why didn't guarding save me?",
    "how do I survive an attack?", "what does strain plus one mean?", "why did she die?", "what did you roll last night?",
    "who rolls at night?", "does an attack always kill?", "what is an ambush?",
    "does surviving cost strain?", "does being attacked add strain?"]
  say: >-
    With no Strain, you live on a two or more, and each Strain makes that one harder. A guard gets two dice, and can still be unlucky.
    Surviving costs nothing. At night I roll in secret.
attack-and-rest:
  asks: ["what's the difference between A and B?", "what does B do?", "why would I attack and rest?", "why would anyone press A?",
    "what does attacks and rests mean?", "will my strain give me away?"]
  say: >-
    Both attack. B also takes off one Strain, so that you seem to have rested. A leaves your Strain alone, so that you seem to
    have stood guard.
keyboard:
  asks: ["why do I have to press a number?", "what is the number for?", "which number do I press if I'm resting?",
    "what if I press the wrong key?", "do I press enter?", "will the others see what I type?", "can I just say my action out loud?",
    "what are Y and N for?",
    "can I say it out loud?", "do the others close their eyes?", "should everyone look away?", "does everyone have to do this?",
    "can he redo his keys?", "can I change my action?",
    "does the killer have to press Y?", "do I have to be honest about the ace?", "why do you need to know who has the ace?"]
  say: >-
    On a phone, just tap. At the keyboard, everyone presses a number, so that all turns look alike, but it counts only as an attacker's target. Y or N, if I ask, says
    truthfully whether you hold the ace. Say nothing, and hide your hands. Nothing is shown, and backspace starts again until the last key.
rehearsal:
  asks: ["what is the rehearsal?", "what does rehearse the night mean?", "does the practice count?", "do we have to rehearse?",
    "can anyone die in the rehearsal?", "should I press my real action in the practice?",
    "is this for real?", "is this the real night?", "does this one count?", "is this only pretend?"]
  say: It is a practice with the night's keys, and nothing in it counts. To skip it, say, we are ready.
characters:
  asks: ["what kind of character should I make?", "does my character matter?", "do I need stats?", "can I use my own name?",
    "can you give me an example of a character?", "do I have to act in character?", "how much should I say about my character?",
    "can I be anything?", "do characters have special abilities?",
    "what sort of person should I be?", "does it have to be a made up name?", "can I play a man?",
    "can our characters know each other?", "does it matter who I am, do I get special powers?",
    "do we have to do voices?", "can somebody else go first?", "do we introduce ourselves in order?"]
  say: A name and a few words will do, such as Lady Winter, a retired soprano. It changes no rule. Or say, choose for me.
players:
  asks: ["can we redo the player names?", you got my name wrong, "can another player join?", "can we add someone?",
    "can we change who is playing?", "how many people can play?", "what if somebody has to leave?"]
  say: >-
    It takes four to ten. To change the players or their names, say, back to the menu, and start again. If somebody must go, say
    their name, and, leaves the game.
fighting-back:
  asks: ["can I fight back?", "can I defend myself against this attack?", "can anyone stop the attack?", "can I pay to survive an attack?",
    "can the others help me against him?", "can I run away from the attacker?",
    "can somebody stop him?", he pulls the attacker off her, I step between them, we hold him back, "can I dodge the attack?",
    she dodges, I duck out of his way, I try to block the blow]
  say: Nothing changes an attack but the die. If you live, you can attack in return, for two Strain.
dice:
  asks: ["do I add anything to the roll?", "are there any modifiers?", "can I use my own dice?", "can we switch to real dice?",
    "does my strain affect the roll?", "does my character get a bonus?"]
  say: Nothing is ever added to a die. Who rolls was settled at the start, and stays so for this game.
senses:
  asks: ["what was that about the walls?", "what's that on the chair?", "who left that there?", "why is it like that?",
    "who is making that noise?",
    "can I hear anything?", "what does it smell like?", "is anyone in there?", "can I listen at the door?",
    "can I peek through the keyhole first?", "is it dark in here?", "what does that mean, about the room?",
    "is there anything out of the window?",
    "who's behind the door?", "what's on the end of the chain?", "who said that?", "what is making it move?", "who's there?",
    "what's in the dark?", "whose is it?",
    "why is his back turned?", "why are they like that?", "what's that supposed to mean?", "that's creepy, what is it?",
    "who is leaning on it?", "who's holding it shut?"]
  say: The castle gives away no more than I have told you. Go in, or examine something, and you may learn more.
flourishes:
  asks: ["can we come up with our own plan?", "does it matter how I do it?", "does a clever idea make it cheaper?",
    "can we try things that you have not offered?", "how do plans work?", "do I get anything for describing it well?"]
  say: Say what you do, and with what, and I will rule on it. A plan that suits a challenge takes one off its cost.
parts:
  asks: ["what is that part?", "what is a crank?", "what's the bung for?", "what do we do with the rope?", "do we need to fit the part?",
    "what is this thing we found?"]
  say: It is a piece of one of the ways out. I keep count, and will tell you when a way is ready.
next-part:
  asks: ["where's the other bit of the boat?", "where is the rest of the gate?", "where do we find the next piece of the bridge?",
    "which room is the next part in?", "can we finish the boat today?", "where should we look for the other parts?",
    "is there another part in here?"]
  say: >-
    Each room has one locked thing, with one part in it. Each day's three rooms hold one part for each way out, so no way is finished in a day.
new-doors:
  asks: ["why is there only one new room?", "where are the other doors that unlocked?", "why can't we go to that room yet?",
    "when do more rooms open?", "how big is the castle?", "is there a map?"]
  say: >-
    Three rooms unlock each morning, until the castle runs out. Each lies beyond one of the day before's, which you must get into first.
doubled:
  asks: ["where did all my strain come from?", "why did I take so much strain?", "why did my strain go up by that much?",
    I thought it only cost two, "why was it double?", "how come I lost a strain?", "why did I get strain for helping?", "why did I get hurt if I succeeded?",
    "why didn't my strain go down?"]
  say: >-
    Paying adds the cost to your Strain, and a failed push adds double. Helping or hindering adds one, and attacking by day adds two.
    Resting, or pushing and rolling a six, takes one off.
refunds:
  asks: ["do I get my strain back if he was innocent?", "does the helper get the strain back?", "do I still pay if the attack fails?",
    "is the strain refunded if we back away?", "was my help wasted?", "does she get her two strain back?",
    "does he get his strain back, since she didn't do it?"]
  say: >-
    No. Strain that is spent stays spent, whatever comes of it. Resting at night takes one off.
at-five:
  asks: ["is she allowed to act with that much strain?", "am I dead on five?", "can I help when I'm on five?", "can I attack when I'm on four?",
    "is five still alive?", "can I go over five by choice?",
    "is she going to die?", "is four strain bad?", "how close to death is he?"]
  say: >-
    On five you are alive, but any attack kills you. You can never choose to go past five, and if you are forced past it, you die.
open-attack:
  asks: ["what's the difference between attacking and attacking openly?", "is an assault the same as an attack?",
    "what does openly mean?", "can I attack secretly by day?", "will everyone know that I attacked?",
    "can we all attack him together?", "can we attack the same person twice?"]
  say: >-
    By day, every attack is in the open, and an assault is the same thing. You may attack one after another, for two Strain each. Only the night is secret.
survivor:
  asks: ["he survived, so is he innocent?", "does being attacked clear her?", "can the killer be attacked at night?",
    "could the killer attack themselves?", "why was nobody attacked?", "does surviving prove anything?"]
  say: >-
    It proves nothing. Anyone may attack anyone else, the Killer included, and nobody has to attack at all.
dead-innocent:
  asks: ["was she innocent?", "was the dead one the killer?", "did we get the right person?", "would you tell us if the killer died?",
    "how do we know that he wasn't the killer?", "do we find out the roles of the dead?"]
  say: >-
    The game ends when the Killer dies. So if it goes on, the dead were innocent. Surviving an attack proves nothing.
setting:
  asks: ["what year is it set in?", "when does this take place?", "where is the castle?", "is it modern or Victorian?",
    "do we have mobile phones?", "do we know each other?"]
  say: >-
    It is a time of candles, servants and the odd telephone, a long way from anywhere. The rest is yours to make up.
equipment:
  asks: ["do we need anything to play?", "what do we need for this game?", "do we need pen and paper?",
    "do we have to keep track of strain ourselves?", "should we write this down?", "do we need tokens?"]
  say: >-
    I keep every count for you. You need only this keyboard for the nights, and a die or playing cards if I ask for them.
redealing:
  asks: ["he saw my card, can we redeal?", I dropped my card and everyone saw it, "can we shuffle again?", we dealt two aces by mistake,
    nobody got the ace]
  say: >-
    With playing cards, deal again at any time before the first night. I do not know who holds the ace until then.
showing:
  asks: ["do we have to show the card?", "why do we turn the card over?", "does everyone get to see it?"]
  say: >-
    Yes. Until a night has told me who holds the ace, only the card can say whether the Killer is dead.
dropped-die:
  asks: [the die fell on the floor, "it rolled off the table, does that count?", "it's cocked, I'll roll again", the die landed on its edge,
    "it went under the sofa, do I reroll?"]
  say: >-
    Roll it again, and tell me the number that you all accept.
night-choices:
  asks: ["do I have to attack?", "what do innocent people press?", "what should I do at night if I'm innocent?", "can I attack myself?",
    "can I do nothing tonight?", "which is the best action?",
    "can the killer rest?", "can the killer guard?", "does the killer have to attack tonight?"]
  say: >-
    Nobody has to attack, and nobody can attack themselves. Rest if you are hurt, guard if you are afraid, or attack if you are
    sure.
night-talk:
  asks: ["can we talk first?", "can we discuss before we press?", "is the night timed?", "he's in the loo, can we wait?",
    "is there any hurry?"]
  say: >-
    The night has no clock. Talk, or wait, for as long as you like.
morning:
  asks: ["whose bed wasn't slept in?", "who has the wet cuffs?", "who was humming?", "whose button is it?", "whose candle was it?",
    "is the knife a clue?", "whose hinges were oiled?", "who is the hungry one?", "did he see anything in the night?",
    "did she see who attacked her?", "whose sleeve was it?"]
  say: >-
    What you notice at dawn proves nothing, and a victim never sees a face. Only a search of the scene gives a true clue.
clue-meaning:
  asks: ["what does that clue mean?", "who wrote the report?", "who was the girl?", "what has that got to do with us?",
    "is that clue about the killer?", "why does that clue matter?"]
  say: >-
    It is one piece of Thomas Murder's story, and says nothing of the Killer. The other clues tell the rest, and all four make the
    way out cheaper.
two-attackers:
  asks: ["what happens if two people attack the same person at night?", "what if we attack each other?", "can two people die in one night?",
    "what if the killer and the last innocent both die?", "do night attacks happen at the same time?"]
  say: >-
    All of a night's attacks happen at once, and each is rolled for separately. If the Killer dies, the innocent win, whoever else
    does.
tone:
  asks: ["is this a scary game?", "how scary does it get?", "what kind of game is this?", "is it like werewolf?", "is it suitable for kids?"]
  say: >-
    It is a murder mystery with a hidden killer, more sinister than gruesome. Guests do die. You can rule out any theme.
named-groups:
  asks: ["boys to one room, girls to the other", two of us go one way and two the other, half of us go there, let's go in pairs,
    "how do we say who goes where?"]
  say: >-
    Give me the names, and the rooms. Say who goes to the first room, and then, while the others go to the second.
exclaiming:
  asks: [ouch, "ow, that hurt", that's not fair, oh no, yikes, that's so creepy, "phew, that was close", I hate this castle,
    well that went badly, "ugh, gross",
    "oh god, she was innocent", "oh no, we killed an innocent"]
  say: >-
    The castle is glad to hear it.
healed-attacker:
  asks: ["can somebody who lost strain overnight be the attacker?", "her strain went down, so could she have done it?",
    "they both healed, so could either of them have done it?", "does resting prove that he is innocent?", "he went from one to zero, does that clear him?"]
  say: It proves nothing. An attacker may rest too, and lose one Strain like anybody else.
killer-escapes:
  asks: ["what happens if the killer gets out with us?", "does the killer escape too?", "do we still win if the murderer leaves with us?"]
  say: All the living leave together, the Killer too. If you get out, the innocent win.
