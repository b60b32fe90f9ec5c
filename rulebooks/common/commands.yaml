# The commands that every game has. `say` has the set phrases; `aside` has what people also say to each other.
# `means` is what other wordings are compared with.
repeat:
  label: repeat
  say: ["repeat [that|it|yourself|the question]", "(say|read) (that|it) again", "say again", "what did you [just] say"]
  aside: ["what", "pardon [me]", "sorry", "again", "come again", "one more time", "what was that", "what do you mean", "I (missed|didn't (hear|catch)) that"]
  means: [repeat what you just said, could you read that out once more, "sorry, I wasn't listening", I missed the last bit,
    what was the question again, can you read the list again, I didn't hear that, "say that one again, I drifted off",
    run that by me again, what did it say, what did you ask, remind me what you just told us]
slowly:
  label: say that again slowly
  say: ["(say|read) (that|it) [again] (slowly|more slowly|slower)", "(repeat [that|it]|again|once more) (slowly|more slowly)"]
  means: ["go through that again, slower", "that was a lot, take me through it slowly", once more but not so fast]
spell:
  label: spell that
  say: ["spell (that|it) [for me|out]", "how (do you spell|is) (that|it) [spelled|spelt]", "how do you spell {name}", "spell the (word|name) {name}"]
  aside: ["spell {name}"]
  means: [can you spell the last word, how is that written, give me that letter by letter]
line-back:
  label: go back a line
  say: ["[go] back (a|one) (line|sentence)", "[the] previous (line|sentence)", "the (line|sentence) before [that]"]
line-again:
  label: repeat that sentence
  say: ["(repeat|read|say) (that|this|the) [last] (line|sentence) [again]", "that (line|sentence) again"]
line-on:
  label: next line
  say: ["[the] next sentence", "skip (a|one|that|this|the) (line|sentence)", "[go] forward (a|one) (line|sentence)"]
hush:
  label: stop talking
  say: ["stop", "stop (reading|speaking)", "be quiet", "hush", "skip (that|this|ahead)"]
  aside: ["quiet", "silence", "shush", "shut up", "[that's] enough", "stop it", "skip"]
  means: [stop talking, you can stop reading now, "we get it, no need to read it all"]
options:
  label: what can I say
  say: ["help", "what (are|were) (my|the|our) (options|choices) [now]", "what can we say", "[list|read] [the|my] (options|choices)"]
  aside: ["what (can|do|should) (I|we) (do|say) [now|next]", "what now", "now what", "help me", "I'm (stuck|confused)", "I need help"]
  means: [what are my options, what am I supposed to say, what do we do now, I don't know what to do, what are the choices again,
    what's my line, "I'm lost, help me out", what do you want from me here, what do you need me to say, what are we waiting for,
    how do I answer that]
commands:
  label: list the commands
  say: ["[list] [all] [the] commands", "what else can (I|we) say", "what are the commands", "more help"]
keys:
  label: list the keys
  say: ["(what|which) are the keys", "(what|which) keys (are there|can I (use|press))", "keyboard help"]
settings:
  label: settings
  say: ["(list|read|what are|change) the settings", "accessibility [settings|options]"]
where:
  label: where am I
  say: ["recap", "status", "(what|which) (entry|page) (is this|am I on|are we on)", "give (me|us) a recap"]
  aside: ["where (are|were) we", "where was I", "what's (happening|going on)", "catch me up", "what's happened [so far]"]
  means: [remind me where we are in the game, summarise the story so far, what has happened up to now,
    I've lost track of what's going on, where had we got to, what part of the game are we in, quick recap]
rules:
  label: how do I play
  say: ["how (do (we|you)|to) play [this] [game]", "how do I play this [game]", "[(what are|explain|tell (me|us)|read [me|us])] the rules [first]", "rules", "instructions"]
  aside: ["how does (this|it|this game|the game) work", "how do (I|we) win", "teach me"]
  means: [explain the rules of the game, what are we trying to do, what's the goal of the game, "we've never played, how does it work",
    talk us through how to play, what's the point of all this, what is this game about]
undo:
  label: undo
  say: ["undo (that|it|(my|the) last move)", "take (that|my) move back", "go back (a|one) (step|move)"]
  aside: ["take (that|it) back", "go back", "that's (wrong|not what I said)", "scratch that", "I made a mistake",
    "take (that|the|my|our) [last] (move|answer|one|choice|card) back", "take back (that|the|my|our) [last] (move|answer|one|choice)",
    "(undo|go back|back) (again|one more|another) [step|move|time]", "rewind [that]", "(one more|another|one) (step|move) back",
    "(undo|go back|back up|rewind) {number} (times|steps|moves|turns)", "(undo|take back) the last {number} [steps|moves|turns|answers]"]
  means: [undo my last move, can I take that back, that wasn't what I meant, "oops, wrong one", go back a step,
    can I change my last answer, "that was a mistake, rewind", I didn't mean to say that, you got that wrong, that wasn't my answer,
    I've changed my mind about that, can we do that bit over, cancel what I just did, undo again, you misheard me, we were only asking, we didn't want to do that yet,
    can we go back to before that, take that last move back, we hadn't decided yet, I was only joking, I read that card wrong,
    we didn't want to go yet, we never said that, "no, we were just looking", can we go back to before we chose, put it back how it was,
    I didn't choose that, that's not the one I picked, I wasn't ready, can we redo that last bit, "I spoke too soon, go back",
    can I have that go again, you've done the wrong thing, that was a question and not a move, nobody asked you to do that]
undo-twice:
  label: undo twice
  aside: ["(go back|rewind|undo that) twice", "(undo|take back) both [of those|of them|moves]"]
pause:
  label: pause
  say: ["pause (the game|it)", "take a break", "stop the game for a (second|minute|moment|bit|while)"]
  aside: ["(hold|hang) on [a (second|minute|moment)]", "wait [a (second|minute|moment)]", "(one|just a|give me a) (second|minute|moment)", "time out"]
  means: [pause the game for a while, can we take five, I need the bathroom, "hold on, someone's at the door", let's have a quick break,
    I'm going to get a drink, give us ten minutes, my phone is ringing, "the pizza's here, back soon", I'll put the kettle on,
    be right back, I need the loo, I'm just nipping to the toilet, someone needs the restroom, the dog needs to go out, the baby's crying,
    I have to take this call, we're getting snacks, there's the doorbell, I've spilled my drink, let me fetch something,
    stop the game for a bit, stop the game for a moment, stop the game for five minutes, stop the game for a second,
    stop the game while I get the door, can we stop playing for a few minutes]
resume:
  label: resume
  say: ["resume (the game|play)", "unpause", "carry on", "continue the game", "keep (reading|talking)"]
  aside: ["continue", "(I'm|we're) (back|ready)", "ready", "go on", "go ahead", "[no] (no need|there's no need) (to pause|for a (pause|break))",
    "[no] (I|we) (don't|didn't) (need|want|mean|ask for) (a (pause|break)|[you] to pause)", "[no] don't pause"]
  means: [we're back from our break, unpause the game, pick up where you left off]
slower:
  label: slower
  say: ["(speak|talk|read) (slower|[more] slowly)", "(a bit|a little) slower", "more slowly"]
  aside: ["slow down", "[you're|that's] too fast", "not so fast"]
  means: [you are talking too fast, you're going a bit fast for me, could you slow down a little, I can't keep up with you]
faster:
  label: faster
  say: ["(speak|talk|read) (faster|more quickly)", "(a bit|a little) faster"]
  aside: ["speed up", "[you're|that's] too slow", "hurry up", "quicker"]
  means: [you are talking too slowly, could you speed up a bit, pick up the pace of your reading, it's a bit slow, your voice is dragging]
normal-speed:
  label: normal speed
  say: ["(speak|talk|read) (normally|at [your] (normal|usual|regular|ordinary) (speed|pace))"]
  aside: ["[[go] back to] [the|your] (normal|usual|regular|original) (speed|pace)", "reset (the|your) speed"]
  means: [normal speed is fine, go back to the speed you had before, your speed was fine as it was, I didn't ask you to slow down]
louder:
  label: louder
  say: ["(speak|talk|a bit|a little) louder", "volume up", "turn (it|the volume) up", "turn up the volume"]
  aside: ["speak up", "[you're|that's] too quiet", "(I|we) can't hear [you]"]
  means: [could you be a bit louder, I can barely hear you, turn yourself up]
quieter:
  label: quieter
  say: ["softer", "(speak|talk|a bit|a little) (quieter|softer|more quietly)", "volume down", "turn (it|the volume) down", "turn down the volume"]
  aside: ["[you're|that's] too loud", "not so loud"]
  means: [could you be a bit quieter, keep your voice down, you'll wake the kids]
ambience-up:
  label: more ambience
  say: ["(ambience|background|soundscape) (up|louder)", "turn (the (ambience|background) up|up the (ambience|background))"]
ambience-down:
  label: less ambience
  say: ["(ambience|background|soundscape) (down|quieter)", "turn (the (ambience|background) down|down the (ambience|background))"]
effects-up:
  label: louder effects
  say: ["[sound] effects (up|louder)"]
effects-down:
  label: quieter effects
  say: ["[sound] effects (down|quieter)"]
plain-voice:
  label: plain voice
  say: ["[turn] [the] (sounds|sound effects|effects) off", "no sound effects"]
full-sound:
  label: full sound
  say: ["[turn] [the] (sounds|sound effects|effects) [back] on"]
rich-voices:
  label: use the rich voices
  say: ["[use|(switch|change|go [back]) to|turn on] [the|your] (rich|richer) voices", "(use|switch to) (the|your) rich voice"]
  means: [can we have the better voices, switch to the natural sounding voices, use your best voices, I want the high quality speech,
    "you sound like a robot, use the nicer voices", turn the realistic voices on, "we don't mind waiting, give us the good voices",
    download the better voices]
quick-voices:
  label: use the quick voices
  say: ["[use|(switch|change|go [back]) to|turn on] [the|your] (quick|basic) voices", "(use|switch to) (the|your) quick voice",
    "turn (off the rich voices|the rich voices off)"]
  means: [can we have the simple voices, switch to the lightweight voices, stop using the rich voices, I want the basic speech,
    "the fancy voices keep stalling, use the other ones", "this computer can't cope with these voices", no more rich voices,
    use the voices that answer sooner]
hear-voices:
  label: let me hear the voices
  say: ["(let (me|us)|can (I|we)) hear (the|your|all the) voices", "(play|audition) (the|your|all the) voices"]
  means: [what voices can you do, play me a sample of each voice, which voices are there to choose from, go through your voices for us,
    what do the other voices sound like, give us a demo of the voices, show me the voices I can pick, read out the voices with their numbers]
recast:
  label: "change the voice of the {speaker}"
  say: ["give the {speaker} voice [number] {number}", "use voice [number] {number} for the {speaker}", "recast the {speaker}",
    "give the {speaker} (another|a (different|new)|the next) voice", "(another|a different|the next) voice for the {speaker}",
    "change the {speaker} voice [to [voice|number] {number}]", "give the {speaker} (the|its|his|her|their) {original} voice [back]"]
  means: ["I don't like how the {speaker} sounds", "can the {speaker} have some other voice", "try somebody else as the {speaker}",
    "make the {speaker} voice number {number}", "I'd like number {number} as the {speaker}", "let voice {number} do the {speaker}",
    "put the {speaker} back to the {original} voice", "swap the voice that the {speaker} has"]
rate:
  label: "speak at {number} words a minute"
  say: ["[(speak|talk|read) at|[set [the]] (speed|rate) [to]] {number} words (a|per) minute"]
brief:
  label: be brief
  say: ["brief (mode|verbosity)", "verbosity brief", "(say|talk) less"]
  means: [you talk too much, can you keep it shorter, less explaining please]
full:
  label: tell me everything
  say: ["full (verbosity|detail|prompts)", "verbosity full", "stop being brief"]
gentle:
  label: no sudden sounds
  say: ["no (sudden|loud|sudden loud) (sounds|noises)", "no jump scares", "gentle (sounds|mode)"]
sudden:
  label: allow sudden sounds
  say: ["(sudden|loud) (sounds|noises) [back] on", "allow (loud (sounds|noises)|jump scares)"]
output-voice:
  label: silent terminal
  say: ["voice only", "keep the terminal (silent|quiet)"]
output-reader:
  label: screen reader mode
  say: ["(use|leave it to) my screen reader", "let my screen reader (speak|talk|read [it])"]
output-both:
  label: voice and text
  say: ["text and voice", "screen reader [mode] off"]
x-card:
  label: X card
  say: ["[(I|we) (play|use|tap)|play] [the|an] (x|ex) card [that|this|it]", "xcard", "x that [out]"]
  means: ["that's a bit close to home, can we drop it", I'm not comfortable with that, please take that out of the story,
    "that's too much for me, leave it out", can we not bring that up, "that really upset me, get rid of it"]
struck:
  label: what is struck
  say: ["(what's|what has been|list what is) struck", "list the (x|ex) cards"]
  means: [what have we X-carded, which things has the X card taken out]
restore:
  label: restore the last X card
  say: ["(take back|undo) the (x|ex) card", "restore (x|ex) card [number] {number}"]
  aside: ["restore (that|it)", "restore [number] {number}"]
restore-theme:
  label: "restore {theme}"
  say: ["restore the {theme}"]
restore-all:
  label: restore every X card
  aside: ["restore (everything|them all)"]
themes:
  label: content note
  say: ["[read the|what's the] content (note|warning|warnings)", "(what|which) themes are there", "list the themes"]
  means: [what were the warnings again, what kind of content is in this game, what themes can we leave out]
rule-out:
  label: "rule out {theme}"
  say: ["(rule out|leave out|no more) [the|any] {theme} [and (stuff|things|that)]", "(rule|leave) [the] {theme} out",
    "(rule out|leave out|no more) [the|any] {theme} <more_themes>", "(rule|leave) [the] {theme} <more_themes> out"]
  aside: ["no {theme} [<more_themes>]", "(skip|avoid|nothing (about|with)) [the|any] {theme} [<more_themes>]",
    "no {theme} [and] no {theme:second} [[and] no {theme:third} [[and] no {theme:fourth}]]"]
  means: ["can we leave out the {theme} stuff", "no {theme} please", "I can't stand {theme}", "keep {theme} out of it",
    "I'm scared of {theme}", "can we not do {theme}", "I'd rather not have any {theme}", "someone hates {theme}",
    "please not that, I'm {theme}", "I have a phobia of {theme}", "nobody gets shut in, I am {theme}",
    "take the {theme} out", "could we steer away from the {theme} stuff", "let's stay clear of {theme}"]
veil:
  label: "veil {theme}"
  say: ["veil [the|any] {theme} [<more_themes>]"]
  means: ["go easy on the {theme}", "tone down the {theme}", "keep the {theme} off screen", "don't describe the {theme}"]
allow:
  label: "allow {theme}"
  say: ["(allow|unveil) [the] {theme} [<more_themes>]"]
  means: ["{theme} is fine after all", "you can put the {theme} back in"]
no-such-theme:
  label: "rule out {words}"
  aside: ["veil {words}"]
  means: [can we leave out anything about clowns, "no dolls, please", I can't stand needles]
recall:
  label: "remind me about {words}"
  aside: ["what did you say about {words}"]
  means: ["who was it that had the fever?", "what was written on the wall again?"]
private:
  label: "{seat} in private"
  say: ["{seat} (has|takes) the (earphone|earpiece|keyboard)", "(earphone|earpiece|keyboard) (to|for) {seat}", "tell {seat} (in private|privately)"]
  aside: ["{seat} (wants|needs) [to (have|take)] a [private] (look|peek)"]
  means: ["it is {seat}'s turn to look", "show {seat} their cards in private", "can {seat} see their hand again", "let {seat} have a private look",
    "remind {seat} of their secret", "{seat} has forgotten their cards", "now show {seat}"]
keep-earphone:
  label: "{seat} keeps the earphone"
  say: ["{seat} (is keeping|will keep|wears|is wearing) the (earphone|earpiece)"]
join:
  label: how do phones join
  say: ["how do (I|we) join [by phone|with (my|a) phone]", "(what's|what is|repeat) the (join|joining|phone) code"]
free-seat:
  label: "free the seat of {seat}"
  say: ["{seat} has (a new|another) phone", "(release|free) the (seat|phone) (of|for) {seat}"]
that-was:
  label: "no, that was {seat}"
  say: ["[no] (that|it) was {seat} (speaking|talking)", "[no] {seat} said (that|it)"]
  aside: ["(that|it) was {seat}", "no it was {seat}"]
  means: ["wrong person, it was {seat}", "you have the wrong voice, that was {seat}", "that wasn't me, it was {seat}"]
this-is:
  label: "this is {seat} speaking"
  say: ["this is the voice of {seat}", "learn (my voice I'm|the voice of) {seat}"]
  aside: ["(this is|it's) {seat} [here|talking]"]
  means: ["{seat} here, so that you know my voice", "this is what {seat} sounds like"]
keep-voices:
  label: remember our voices
  say: ["(remember|keep|save) (our voices|my voice) [for next time]"]
  means: [you can store what we sound like, hold on to our voiceprints for next week]
forget-voices:
  label: forget our voices
  say: ["(forget|delete|erase) (our voices|my voice|the voiceprints)"]
  means: [wipe what you know of how we sound, I don't want my voice stored]
pronounce:
  label: "say my name like {words}"
  say: ["pronounce (my name|it) (like|as) {words}", "(my name is|my name's|it is|it's) pronounced [like] {words}",
    "pronounce {name} (like|as) {words}", "the name {name} is pronounced [like] {words}"]
  aside: ["say it like {words}", "say {name} like {words}", "{name} is pronounced [like] {words}"]
  means: ["you pronounce my name {words}", "my name should sound like {words}", "the way to say my name is {words}",
    "we pronounce it {words}", "{name} should be pronounced {words}", "you say her name like {words}",
    "the right pronunciation is {words}", "when you say {name}, make it {words}"]
rhyme:
  label: "my name rhymes with {words}"
  say: ["the name {name} rhymes with {words}", "(say|pronounce) (my name|it) to rhyme with {words}"]
  aside: ["it rhymes with {words}", "{name} rhymes with {words}"]
  means: ["my name should rhyme with {words}", "make my name rhyme with {words}", "{name} is meant to rhyme with {words}",
    "say {name} so that it rhymes with {words}", "her name rhymes with {words}", "it's supposed to rhyme with {words}",
    "you pronounce it to rhyme with {words}", "his name is a rhyme for {words}"]
mispronounced:
  label: you are saying my name wrong
  say: ["(you're|you are) (saying|pronouncing) (my name|{name}) (wrong|wrongly)", "(say|pronounce) (my name|{name}) (another way|differently)",
    "that's not how (you|to) (say|pronounce) (my name|{name})"]
  means: [you keep mispronouncing my name, my name isn't said like that, can you try my name a different way, "you've got {name} wrong, it isn't said like that",
    can I fix how you say my name, that isn't how my name sounds, "you're mispronouncing {name}", the stress in my name is in the wrong place]
not-you:
  label: "we weren't talking to you"
  say: ["(I wasn't|I'm not|we're not|we weren't) (talking|speaking) to you", "that wasn't [meant] for you"]
  aside: ["not you"]
  means: ["I was asking my friend, not you", "stay out of this, we're only chatting", that was just table talk]
rename:
  label: "your name is now {name}"
  aside: ["(your name is|change your name to|I'll call you|answer to) {name}"]
quit:
  label: save and quit
  say: ["save and (exit|stop|leave)", "(quit|exit|close) the (program|companion)", "stop for (now|tonight|today)"]
  aside: ["quit", "exit", "goodbye", "bye [bye]", "[cheers|thanks|thank you] (good night|goodnight|goodbye|bye)", "(quit|exit) [the] game", "[no] [that's] (enough|all|it) for (now|tonight|today)"]
  means: [can we save and finish tomorrow, I'm done for tonight, "it's getting late, let's stop here for now",
    "save it there, I'm off to bed", we'll carry on another day, "I have to go, save and close", shut down the program,
    "I need to leave, keep it for later", I'm quitting, "that was great, we're done for tonight", that's all for this evening, "forget it, I quit",
    we're finished for today so close down, "that's enough for me, thanks, bye", "got to run, bye"]
thinking:
  label: let me think
  aside: ["let me (think|see) [about (it|that)]", "I'm thinking", "(good|tough|hard) (question|one)",
    "[(hang|hold) on|wait] (I'm|we're) [still] (shuffling|dealing|thinking|deciding|talking|arguing)"]
  means: [give me a second to think, let me have a think, "hang on, we're still deciding", "just a sec, I dropped the cards",
    don't rush me, we haven't finished shuffling, give us a moment to talk it over, "wait, I'm looking for it",
    "one moment, I'm counting", "wait a minute, the others are coming", we're waiting for somebody, "hold on, let me find one",
    "give us a sec, someone is getting the cards", "just a moment, we're still shuffling"]
noted:
  label: got it, thanks
  aside: ["[(I|we) have|I've|we've] got (it|that)", "(thanks|thank you) [very much|a lot]", "understood", "noted", "I see", "cheers", "gotcha",
    "[that] makes sense", "fair enough", "good to know", "[very] good", "great", "cool", "nice", "fine", "okay", "all right", "alright", "right", "perfect"]
  means: [thanks for explaining, "okay, that makes sense", "ah, I see", "right, good to know"]
new-game:
  label: back to the menu
  say: ["(go [back]|return) to the [main] menu", "[the] main menu"]
  aside: ["[the] menu", "[start|play] [a] new (game|one)", "(play|try|start) (another|a different) game",
    "play something else", "(switch|change) games"]
  means: [take me back to the menu, I want a different game, show me the other games, wrong game]
play-again:
  label: play again
  say: ["[play again|another game|new game|same game] [with] [the] same (people|players|group)"]
  aside: ["start (again|over)", "[a] rematch", "[play] the same game again", "play (it|that|this) again"]
  means: [can we start again from the beginning, let's have another game of this, one more game with the same lot, restart the whole game,
    "keep the names, and start a fresh game", we want a rematch, set up another game just like that one, can we play this one over from the top]
saved-games:
  label: what games do I have
  say: ["(what|which) [other] [saved] (games|saves) (do (I|we) have|have (I|we) (got|saved)) [saved]", "(list|read) (my|our|the) (saved games|saves)",
    "(my|our) saved games"]
  means: [what have we got saved, tell me which games are unfinished, go through my old saved games, which other games have we started,
    are there any other saves, what else have I got on the go, read out the list of saves, how many saved games are there]
carry-on:
  label: "resume {game}"
  say: ["(resume|continue|carry on with|load) [the|my|our] [game of] {game} [game|save]"]
  means: ["pick up our {game} game where we left off", "load the saved {game}", "go back to the {game} game that we were playing",
    "switch to our {game} save", "let's finish {game} instead", "open the unfinished {game}", "take us back into {game}", "we'd rather go on with {game}"]
export:
  label: export this game
  say: ["export (it|this|that|(this|the|our|my) (game|story|journal)|[the|my|our] {game} [game])"]
  means: [make a document of this game, write our story to a file, I want a copy of the story that I can print, save the transcript as a file,
    give us this game in writing, export what we have played, put the whole story in a document, "write out our {game} game as a file"]
delete:
  label: delete this game
  say: ["(delete|erase) ((this|the|our|my) (game|save|saved game)|[the|my|our] {game} [game|save])"]
  means: [throw this saved game away, I don't want to keep this save, wipe this game from the computer, get rid of this save file,
    remove this game from my saves, scrap this game and delete the save, "get rid of our {game} save", take this game off the saved list]
save:
  label: save the game
  aside: ["save [game|my game]"]
  means: [can you save it for later, "I have to go now, can you save it?", can you save it for next week, "we have to stop here, can you keep our place?",
    save our progress, please save where we are, "someone has to leave, can we save the game?", can you hold on to this until next time]

# Answers to the companion's own questions.
yes:
  label: "yes"
  say: ["yeah", "yep", "yup", "sure", "correct", "okay", "[yes] that's (right|it)", "yes (I (do|did)|it is)", "do it", "go ahead"]
  aside: ["(indeed|absolutely|certainly|definitely|of course|aye|please|quite so|exactly) [(I|we) (do|did|am|are)]", "(I|we) [really] (do|did|mean it)"]
  means: ["<assent>", I mean it, that's what I said, exactly, you got it]
no:
  label: "no"
  say: ["nope", "nah", "no no", "neither", "cancel", "never mind", "wrong", "no (I (don't|didn't)|it isn't)", "(no|nah) (leave|forget) it"]
  means: ["<refusal>", that's not what I meant, not that]
insist:
  label: I'm sure
  say: ["[no|yes] (I'm|I am) (sure|certain|positive)", "[no] I insist", "[no] it really is", "[no] (trust|believe) me"]
