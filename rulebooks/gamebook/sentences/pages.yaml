# Moving about in the book, and questions about it. The id is the intent, less anything after a slash.

turn-to:
  label: "turn to {number}"
  say:
    - "(turn|go|jump|skip|flip|return|proceed|take me) [back|on] to [page|entry|section|paragraph|number] {number}"
    - "[read] (page|entry|section|paragraph) {number}"
  means: ["let's have entry {number}", "take me to section {number}", "flick through to {number}",
    "I want to go to paragraph {number}", "read me number {number}", "open the book at {number}", "skip ahead to {number}",
    "it says to turn to {number}", "I think the answer is {number}, so turn there", "what does entry {number} say"]
turn-to/bare:
  label: "turn to {number}"
  aside: ["{number}"]
turn-to/named:
  label: "turn to {words}"
  aside: ["(turn|jump|skip|go) to (page|entry|section|passage) {words}", "jump to {words}", "turn to"]
turn-to/start:
  label: go back to the beginning
  say: ["[go|turn|take me|take us] back to the (beginning|start) [of the book]", "(start|begin|read) [again] from the (beginning|start)"]
  means: [start the book over, let's begin the story again, take it from the very first entry, restart the adventure,
    I want another go from the start, back to square one, read it again from page one,
    give it another try from the beginning, start over from the top of the book, return to the opening]
back:
  label: go back an entry
  say: ["(go|turn) back [an|one|a] (entry|section|page)", "[[go|turn] [back] to] [the] (previous|last) (entry|section|page)"]
  aside: ["[go|turn] back", "take (me|us) back", "go back to where (I was|we were)"]
  means: [go back a page, take me to the entry before this one, I want to go back and pick the other one,
    can I go back and try another way, return to where I just was, back to the last choice, flip back one, retrace my steps,
    rewind to before I died, let me try that last decision again, back up a section, "I don't like this, go back",
    I'd like to see what the other choice does]
close:
  label: close the book
  say: ["(stop|end|abandon) (the|this) (game|book|story|adventure)", "stop playing", "shut the book"]
  means: [I'm finished with this book, I give up on this story, end the adventure here, put the book away for good,
    I don't want to read any more of this, abandon this quest, "that's enough of this story, end it", call that the end]
bookmark:
  label: bookmark this
  say: ["bookmark [this|the] (page|entry|section|place|spot)", "(set|add|place|put|make|leave|drop|stick|pop) [a|the|my] bookmark [in] [here|on this page]", "bookmark [here|it]", "(mark|keep|save|remember) (my|our|this) (place|page|entry|spot)", "(keep|put) (a|my) finger here"]
  means: [remember this spot, put a marker here, mark this page so that I can come back, keep my finger in the page,
    save this point in case I die, make a checkpoint here, hold my place, dog-ear this page, flag this entry for later,
    I might want to come back here]
bookmark/named:
  label: "bookmark this as {words}"
  say: ["bookmark [this|here|it] [page|entry|section|place] as {words}", "(set|add|place|make) [a] bookmark [here] (called|named) {words}"]
to-bookmark:
  label: go to my bookmark
  say: ["(go|turn|return|jump|take me|take us) [back] to [my|our|the] [last|latest] bookmark", "back to [my|our|the] bookmark", "[go|take me|take us] back to (where (I|we) (saved|bookmarked)|(my|our) [saved] place)"]
  means: [take me to the page I marked, back to my marker, return to the checkpoint, load my saved spot,
    go to where I left my finger, jump to the place I asked you to remember, let's try again from the bookmark,
    open it at the bookmark, back to the bit I flagged, use my bookmark]
to-bookmark/named:
  label: "go to bookmark {words}"
  say: ["(go|turn|return|jump) [back] to [my|the] bookmark [called|named|at] {words}", "(go|turn|return|jump) [back] to [my|the] {words} bookmark"]
bookmarks:
  label: list my bookmarks
  say: ["[list|read|show|what are|where are] [my|the] bookmarks", "(where's|where is) my bookmark", "what bookmarks do I have"]
  means: [which pages did I mark, do I have any bookmarks, where did I put my marker, what places have I saved,
    did I bookmark anything, how many bookmarks are there]
been:
  label: have I been here
  say: ["(have|had) (I|we) [already|ever] (been here|(read|seen|visited) this [entry|page|section|one]) [before|already|yet]", "was I here before", "is this new", "how (many times|often) have (I|we) been here"]
  means: [this sounds familiar, haven't we done this bit already, am I going round in circles,
    did I come through here earlier, is this my first time here, I'm sure I've heard this one before,
    is this the same place as before]
been/there:
  label: "have I been to {number}"
  say: ["have (I|we) [already|ever] (been (to|at)|visited|read|seen) [page|entry|section] {number} [before|already|yet]"]
  aside: ["(did (I|we) [already|ever] (read|visit|try|do|go to)|have (I|we) (tried|done)|was I [ever] at) [page|entry|section] {number} [before|already|yet|earlier]"]
  means: ["did I already read {number}", "was I ever at entry {number}", "have we tried {number} yet",
    "did we go to {number} earlier", "is {number} one that I've done", "have I been through section {number}"]
trail:
  label: how did I get here
  say: ["where (did (I|we) come from|have (I|we) been)", "(what|which) was the (last|previous) (entry|page|section)"]
  means: [which way did I come, what route have I taken, which entries have I read so far, what page was I on before this,
    list the sections I went through, what was my path, what did I choose last]
reread:
  label: read the entry
  say: ["(read|reread) [me] (this|the) [whole] (entry|page|section|passage) [again]", "[read it] from the top"]
  means: [read me this page again, let me hear the whole passage once more, go over this section again,
    read the description again, what did the entry say, start this paragraph again, describe the scene again]
choices:
  label: where can I go
  means: [which ways are open to me, what am I able to do here, what are the possibilities, what can I pick from,
    which directions can I take, what were the things I could do, what is on offer, go over the options again]
introduction:
  label: read the introduction
  say: ["[read|play] [me] [the] (introduction|intro|background|prologue)", "(read [me|us]|what are) the (book's rules|rules (of|in|from) the book)"]
  means: [read me the bit at the front of the book, what's the backstory, let's hear the intro,
    what does the book say about making a character, I want the book's own instructions, read the preface,
    set the scene for me, who am I in this story, what is my mission]
about:
  label: what book is this
  aside: ["<what_is> (this|the) (book|story) [called|about]"]
  means: [what's this book called, what's the title, who wrote this, who is the author, which story are we reading,
    what's the name of this adventure, where is this book from]
length:
  label: how long is the book
  means: [how many entries are there, how many pages does it have, how far through am I, how much is left,
    am I near the end, how long will this take, is it a long story, how much have I read,
    are we almost done]
whim:
  label: choose for me
  aside:
    - "you (choose|pick|decide) [one] [for (me|us)]"
    - "(pick|decide) [one] for (me|us)"
  means: ["<you_choose>", you decide which way, flip a coin for it, just pick any of them, either one is fine]

soundscape:
  label: "change the soundscape to {soundscape}"
  say: ["(change|set|switch) [the] (soundscape|ambience|background|sound|room) to {soundscape}", "soundscape {soundscape}", "play [the] {soundscape} (soundscape|sound[s]|ambience)"]
  means: ["can we have some {soundscape} in the background", "put {soundscape} sounds on",
    "make it sound like {soundscape}", "I'd like the {soundscape} ambience", "give me {soundscape} noises",
    "switch the atmosphere to {soundscape}"]
soundscape/none:
  label: no soundscape
  say: ["[turn] [the] (soundscape|ambience|background) off", "turn off the (soundscape|ambience|background)"]
  means: [get rid of the background noise, kill the ambience, no background sounds please, stop that noise behind you,
    switch the atmosphere off, I'd like it without the backing track]
soundscapes:
  label: list the soundscapes
  say: ["(what|which) soundscapes (are there|do you have)", "(change|choose) (the|a) (soundscape|ambience)"]
  means: [what background sounds have you got, can I change the background noise, what ambiences can I pick from,
    is there a different atmosphere, can we have other background sounds, what else can you play behind the story]
voice:
  label: "read in the {voice} voice"
  say: ["(change|set|switch) [the] (voice|reader|narrator) to [the] {voice}", "(read as|use) the {voice} voice"]
  means: ["use your {voice} voice", "can the {voice} read it", "I'd like the {voice} as narrator",
    "do it in the voice of the {voice}", "switch to the {voice} voice", "narrate as the {voice}"]
voices:
  label: list the voices
  means: [what voices do you have, can you use a different voice, can someone else narrate, change the narrator,
    I don't like this voice, which readers can I choose from]
