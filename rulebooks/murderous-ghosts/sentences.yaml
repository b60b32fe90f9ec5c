# The ways of saying each move. The id is the intent, less anything after a slash.

card:
  label: "{card}"
  say: ["[<drew>] [the|a|an] {card}"]
card/half:
  label: "a {rank}"
  say: ["[<drew>] (a|an|the|another) {rank}", "[<drew>] {picture:rank}", "[<drew>] [a|another] {suit}"]
  # Tables say bare numbers to each other all evening.
  aside: ["[<drew>] {rank}"]
card/several:
  label: "{card} and {card:second}"
  say:
    - "[<drew>] [the] {card} [and] [the] {card:second} [[and] [the] {card:third} [[and] [the] {card:fourth}]]"
    - "[a] {suit:card} [and] [a] {suit:second} [[and] [a] {suit:third} [[and] [a] {suit:fourth}]]"
draw:
  label: draw
  say: ["(draw|deal [me]|flip|pull|take|turn) (a|another|the next|my) card", "draw (one|for me)", "deal [me]", "hit me", "keep (it|them|my hand) [and draw]", "don't <throw_away>"]
  means: [draw a card, give me a card, deal the next one, turn over the top card, one more, I will take my chances]
draw/afresh:
  label: discard and draw
  say: ["<throw_away> [and] [then] (draw|deal [me]) [a card|again|fresh]", "draw (fresh|afresh|from scratch)"]
card/afresh:
  label: "discard, and {card}"
  say: ["<throw_away> [and] [then] [<drew>|[I] draw] [the|a|an] {card}"]
discard:
  label: throw the hand away
  say: ["<throw_away>", "fold"]
  means: [get rid of my cards, start again with an empty hand, toss them all, dump this hand, scrap these, I do not want this hand]

name:
  label: "my name is {words:name}"
  say: ["(my name's|the name is|call me) {words:name}", "[I'm|I am|it's|this is] {name}"]
# Not taken for a name.
name/none:
  label: (hello|hi|yes|yeah|no|okay|pass|um|uh|hmm|start|begin)
answer:
  label: "{words}"
pass:
  label: pass
  say:
    - "(pass on|skip) (it|that|this|the) [one|question]"
    - "([I'd|I would] (rather|prefer) not [to]|I don't want to) [say|answer|talk about|go into] [it|that|this] [one]"
    - "(no comment|I don't know|no idea|next question|none of your business|that's (private|personal))"

choose/own:
  label: "my own answer is {words}"
  say: ["(something else|own answer|the worst [thing|part] is|what matters [most] is) {words}"]
choose/its:
  label: "[it's] (its|her|his|their) {words}"
choose/the:
  label: "[it's] the {words}"
# OPTION stands for each option of a dread.
choose/dread:
  label: OPTION
  say: ["[I hope] [<subject>|I] (doesn't|does not|won't|don't|do not|not) OPTION", "[that] <subject> [will] OPTION", "anything but OPTION", "I (don't|do not) want [<it>] to OPTION"]

take:
  label: "pick up {words}"
  aside: ["[I|I'll|I want to|can I|let me|let's] (pick up|pick|take|grab|pocket) {words}", "[I|I'll|can I] put {words} in my (pocket|pack|bag)"]
handle:
  label: "poke {words}"
  aside:
    - "[I|I'll|can I|I want to|let me|let's] (poke|prod|push|pull|press|flip|flick|tug|shake|rattle|kick|twist|squeeze|rub|scratch|throw|drop|pour|tap|knock|switch|untie) {words}"
    # These have no words to pass on. They are a poke at whatever may be listening.
    - "(hello|hi|surprise|boo|bravo|congratulations|well done|good job|wow|yikes|yuck|gross|show yourself|knock once|knock twice)"
ask:
  label: "look at {words}"
  aside:
    - "(what|what's|where|where's|who|who's|whose|which|why|when|how|is|are|was|were|does|do|did|can|could|has|have|am|will|would|any|anything|isn't|aren't|doesn't|how's) {words}"
    - "[I|I'll|I want to|let me|let's] (look|examine|inspect|check|search|read|touch|feel|smell|sniff|listen|open|peer|peek|describe|ask|tell|say|shine|try|lift) {words}"
    - "[I|I'll|let me] (listen|sniff|look)"
    - "(hello|hi|surprise|bravo|congratulations|well done|good job|wow|yikes|yuck|gross|nice|lovely|happy|poor) {words}"
    - "(whoever|whoever's|no thanks|no thank you|show yourself|knock once|knock twice) {words}"
    - "{words}"
# While a personal question is open, "when I was ten" is an answer.
ask/plain:
  label: "look at {words}"
  aside: ["(what's|what (is|are|do|does)|is there|are there|can I) {words}"]

hand:
  label: what's my hand
  say: ["<what_is> [in] (my|the|our) hand", "<what_is> (my|the) (total|sum)", "what cards (do I have|have I got|am I holding)", "read [me] my (hand|cards)"]
  aside: ["[my] (hand|cards|total)", "what (do I have|have I got|am I holding|am I on|am I at)"]
  means: [which cards are in my hand]
odds:
  label: what are my odds
  say: ["(what are|what're|what's|tell me) (my|the|our) (odds|chances)", "how likely (is a|am I to) bust"]
  aside: ["[my|the] (odds|chances)", "what (happens|if) [if] I draw", "should I (draw|discard|throw (it|the hand) away)"]
  means: [what is the chance that I bust]
mc-hand:
  label: how close am I to escape
  say: ["how many cards (do you have|have you got|does the mc have|has the mc [got])", "<what_is> [in] (your|the mc's) hand", "how (close|near|far) (am I|are we|is it) (to|from) (escaping|the way out|the exit)"]
clues:
  label: what do I know
  say: ["what (have (I|we) learned|are the clues|clues do (I|we) have)", "(repeat|read|list) the clues"]
  aside: ["what do (I|we) know [so far]", "clues"]
turn-to:
  label: "turn to {number}"
  say: ["(turn|go|jump|skip|flip) to (page|entry|section|number) {number}", "(go|jump|skip|flip) to {number}", "[read] (page|entry|section|enter) {number}"]
turn-to/bare:
  label: "turn to {number}"
  aside: ["{number}"]
turn-to/nowhere:
  label: "turn to (page|entry) {words}"
  aside: ["turn to [{words}]"]
stop-game:
  label: stop the game
  say: ["(stop|end|abandon) (the|this) game", "stop playing"]
# Each of these is asked about first.
stop-game/perhaps:
  label: stop the game
  aside:
    - "(I want (out|to stop)|give up|wake [me] up|(this|it) is too (scary|much)) [{words}]"
    - "[can we|let's|I want to] stop playing {words}"
  means: [I want to stop playing this game, this game is too frightening for me]
discards:
  label: what's in the discards
  aside: ["(<what_is> in|read|show me) the (discards|discard pile)", "(what|which) cards have (gone|been played)"]

# For a human MC.
closer:
  label: closer to escape
  say: ["[you're|you are|you get|they're] (closer|nearer) [to] (escape|escaping|the way out|the exit)", "[the] (mc|m c) takes a card"]
at-rest:
  label: the ghost is at rest
  say: ["the ghosts are at rest", "[<subject> is] laid to rest"]
ghost/on: {label: a ghost is here, say: ["(the ghost is|there's a ghost|there is a ghost) here"]}
ghost/off: {label: the ghost is gone, say: ["the ghost has gone", "[there's|there is] no ghost here"]}
prompter/on: {label: prompter on, say: ["turn [the] prompter on", "use your book"]}
prompter/off: {label: I have my own book, say: ["[turn] [the] prompter off", "(I'm using|I've got|use) my own book"]}
prompt-me: {label: prompt me, say: ["read my entry", "<what_is> my entry"]}
heartbeat: {label: cue the heartbeat, aside: [heartbeat], key: h}
heartbeat/on: {label: start the heartbeat, say: ["heartbeat on", "play the heartbeat"]}
heartbeat/off: {label: end the heartbeat, say: ["heartbeat off", "stop the heartbeat"]}
soundscape:
  label: change the room
  say: ["change the (room|soundscape|sound) to {soundscape}", "next soundscape", "soundscape {soundscape}"]
  key: r
ghost-says: {label: "the ghost says {words}", say: ["the ghost whispers {words}"], key: g}
narrate:
  label: "tell the table {words}"
  say: ["(narrate|read out this|read this out|read this aloud|say to the table|tell them this) {words}"]
  key: n
# For an MC whose own book has been imported. NTH is "second".
read-out:
  label: "read out paragraph {number}"
  say: ["read paragraph {number} [out|aloud|out loud|to the table]", "read aloud paragraph {number}"]
read-out/nth:
  label: read out the first paragraph
  say: ["read [out|aloud] the NTH paragraph [out|aloud|out loud|to the table]"]
