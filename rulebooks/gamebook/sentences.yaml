# The ways of saying each of the reader's moves. The id is the intent, less anything after a slash.

turn-to:
  label: "turn to {number}"
  say:
    - "(turn|go|jump|skip|flip|return|proceed|take me) [back|on] to [page|entry|section|paragraph|number] {number}"
    - "[read] (page|entry|section|paragraph) {number}"
turn-to/bare:
  label: "turn to {number}"
  aside: ["{number}"]
turn-to/named:
  label: "turn to {words}"
  aside: ["(turn|jump|skip|go) to (page|entry|section|passage) {words}", "jump to {words}", "turn to"]
turn-to/start:
  label: go back to the beginning
  say: ["[go|turn|take me|take us] back to the (beginning|start) [of the book]", "(start|begin|read) [again] from the (beginning|start)"]
back:
  label: go back an entry
  say: ["(go|turn) back [an|one|a] (entry|section|page)", "[[go|turn] [back] to] [the] (previous|last) (entry|section|page)"]
  aside: ["[go|turn] back", "take (me|us) back", "go back to where (I was|we were)", "[actually] no go back"]
close:
  label: close the book
  say: ["(stop|end|abandon) (the|this) (game|book|story|adventure)", "stop playing", "shut the book"]

bookmark:
  label: bookmark this
  say: ["bookmark [this|the] (page|entry|section|place|spot)", "(set|add|place|put|make|leave|drop|stick|pop) [a|the|my] bookmark [in] [here|on this page]", "bookmark [here|it]", "(mark|keep|save|remember) (my|our|this) (place|page|entry|spot)", "(keep|put) (a|my) finger here"]
bookmark/named:
  label: "bookmark this as {words}"
  say: ["bookmark [this|here|it] [page|entry|section|place] as {words}", "(set|add|place|make) [a] bookmark [here] (called|named) {words}"]
to-bookmark:
  label: go to my bookmark
  say: ["(go|turn|return|jump|take me|take us) [back] to [my|our|the] [last|latest] bookmark", "back to [my|our|the] bookmark", "[go|take me|take us] back to (where (I|we) (saved|bookmarked)|(my|our) [saved] place)"]
to-bookmark/named:
  label: "go to bookmark {words}"
  say: ["(go|turn|return|jump) [back] to [my|the] bookmark [called|named|at] {words}", "(go|turn|return|jump) [back] to [my|the] {words} bookmark"]
bookmarks:
  label: list my bookmarks
  say: ["[list|read|show|what are|where are] [my|the] bookmarks", "(where's|where is) my bookmark", "what bookmarks do I have"]
been:
  label: have I been here
  say: ["(have|had) (I|we) [already|ever] (been here|(read|seen|visited) this [entry|page|section|one]) [before|already|yet]", "was I here before", "is this new", "how (many times|often) have (I|we) been here"]
been/there:
  label: "have I been to {number}"
  say: ["have (I|we) [already|ever] (been (to|at)|visited|read|seen) [page|entry|section] {number} [before|already|yet]"]
trail:
  label: how did I get here
  say: ["where (did (I|we) come from|have (I|we) been)", "(what|which) was the (last|previous) (entry|page|section)"]
reread:
  label: read the entry
  say: ["(read|reread) [me] (this|the) [whole] (entry|page|section|passage) [again]", "[read it] from the top"]
introduction:
  label: read the introduction
  say: ["[read|play] [me] [the] (introduction|intro|background|prologue)", "(read [me|us]|what are) the (book's rules|rules (of|in|from) the book)"]

# {score} is a score that is known, and {name:score} takes a new one.
set:
  label: "set {score} to {number}"
  say:
    - "(set|change|make|put|restore|reset|reduce|raise) [my|our|the] ({score}|{name:score}) [score] [back|down|up] (to|at) {number}"
    - "[my|our] {score} [score] (is|equals|is now|starts at|is (down|up|back) to) {number}"
    - "[set] [my|our] {score} [is|to] {number} [and] [my|our] {score:other} [is|to] {number:second}"
    - "(I|we) (have [got]|start with|now have) {number} {score} [points]"
  aside: ["my {name:score} is [now] {number}", "{score} {number}"]
gain:
  label: "gain {number} {score}"
  say:
    - "[I|we] (gain|gained|add|regain|restore|recover|heal|earn) {number} [point[s] [of|to]|to] [my|our] ({score}|{name:score}) [point[s]]"
    - "[I|I'll|we|we'll] (take|get|got|find|found|pick up|pocket|grab|plus) [the] {number} {score} [point[s]] [back]"
    - "give (me|us) [back] {number} [more] {score} [point[s]] [back]"
    - "put {number} [point[s]] [back] on [my|our] {score}"
    - "(increase|raise) [my] ({score}|{name:score}) by {number}"
    - "[my] {score} (plus|[goes] up [by]) {number}"
    - "(gain|add|regain|restore) a [point of] {score} [point]"
lose:
  label: "lose {number} {score}"
  say:
    - "[I|we] (lose|lost|loose|subtract|deduct|remove|minus|take (off|away)|(cross|knock) off) {number} [point[s] [of|from]|from] [my|our] ({score}|{name:score}) [point[s]]"
    - "(take|knock|cross|dock) {number} [point[s]] (from|off) [my|our] {score}"
    - "(reduce|lower|decrease) [my] ({score}|{name:score}) by {number}"
    - "[my] {score} (minus|[goes] down [by]) {number}"
    - "[I|we] (take|took|suffer) {number} [point[s] of] (damage|wound[s]|hit[s])"
    - "(lose|lost|deduct) a [point of] {score} [point]"
spend:
  label: "spend {number} {score}"
  say: ["[I|we] (spend|spent|pay|paid) {number} ({score}|{name:score})", "(use|eat|drop) {number} [of my] {score}", "[I] eat (a|{number}) {name:score}"]
score:
  label: "what's my {score}"
  say: ["(<what_is>|how's|how is|tell me|check) (my|our) [current] {score} [score|at]", "how (much|many) {score} [point[s]] [(do (I|we) have|have (I|we) [got]|is there|are there)] [left]", "<what_is> {score} [at]"]
  aside: ["<what_is> my {name:score}", "how (much|many) {name:score} (do I have|have I [got]) [left]"]
take:
  label: "take {words:thing}"
  say: ["add {words:thing} to [my|the] (inventory|pack|backpack|bag|sheet|equipment|items)", "put {words:thing} in [my|the] (inventory|pack|backpack|bag|pocket)"]
  aside: ["[I|I'll|I will|I want to|let's|we] (take|pick up|grab|pocket|carry) {words:thing}", "[I] pick {words:thing} up", "(I|we) (took|found|picked up|bought) {words:thing}", "(I am|we are) carrying {words:thing}"]
drop:
  label: "drop {words:thing}"
  say: ["(remove|cross|erase|delete) {words:thing} (from|off) [my|the] (inventory|pack|backpack|bag|sheet|equipment|items)"]
  aside: ["[I|I'll|I will|I want to|let's|we] (drop|discard|lose|lost|dropped|put down|throw away|get rid of|cross off|use up|remove) {words:thing}"]
have:
  label: "do I have {words:thing}"
  say: ["(do I still have|do we [still] have|have (I|we) [still] got|(am I|are we) [still] carrying) {words:thing}"]
carrying:
  label: what am I carrying
  say: ["what (do (I|we) (have|carry)|have (I|we) got|are we carrying|am I holding) [on me|with me]", "[<what_is> in|check|read|list|show [me]] [my|the] (inventory|equipment|possessions)", "(<what_is> in|check) my (pack|backpack|bag|pockets)", "(what|which) (items|things) do I have", "list my (items|things)"]
  means: [what is in my inventory]
sheet:
  label: read my sheet
  say: ["[read [me]|show [me]|check|<what_is> on] [my|the] [adventure|character] sheet", "[what are|read [me]|show [me]|tell me] [my] (scores|stats)", "how am I doing"]
note:
  label: "make a note {words}"
  say: ["(make a note (of|that)|take a note|note [down|that]|write down|remember that) {words}"]
notes:
  label: read my notes
  say: ["[what are|read [me]|list] [my|the] notes", "what did I write down"]

roll:
  label: roll the dice
  say:
    - "(roll|throw) [me] [the] {number} [six sided] (dice|die|dies) [(plus|and add) {number:plus}] [for [my|our] {score}]"
    - "(roll|throw) [the|some] dice"
    - "roll [a|{number}] d {2..20:sides} [[plus|and add] {number:plus}]"
    - "roll [a|{number}] d {100..100:sides}"
    - "roll (a|{number}) {number:sides} sided (die|dice)"
  aside: ["roll [again|them|for me]", "reroll"]
roll/one:
  label: roll a die
  say: ["(roll|throw) [me] (a [single]|the|another) die [(plus|and add) {number:plus}] [for [my|our] {score}]", "(roll|throw) a dice"]
roll/pair:
  label: roll a pair of dice
  say: ["(roll|throw) both dice"]
roll/asked:
  label: roll
  say: ["(roll|throw) (it|them|for me|[the] (dice|die))"]
  means: [roll the dice]
rolled:
  label: "I rolled {number}"
  say: ["(I rolled|I threw|I got|rolled|it's|that's|a total of) [a|an] {number} [and [a] {number:second}]"]
  aside: ["[a|an] {number} [and [a] {number:second}]"]
test:
  label: "test my {score}"
  say: ["(test|try) [my|our|your] {score}", "roll (against|for|under) [my|our] {score}", "(do|make) a {score} (test|check|roll)"]
random-number:
  label: pick a random number
  say: ["[pick|give me|choose|roll] [a] random number [(from|between) {number:least} (to|and) {number:most}]", "pick a number [(from|between) {number:least} (to|and) {number:most}]"]
draw:
  label: draw a card
  say: ["(draw|deal [me]|flip|pull|pick|take) (a|one|another|the next) card"]
  aside: [draw]
draw/asked:
  label: draw
  say: ["(draw|deal [me]|flip|turn) (a|the) card", "deal [me]"]
draw/named:
  label: "{card}"
  say: ["[<drew>] [the|a|an] {card}"]
shuffle:
  label: shuffle the deck
  say: ["(shuffle|reshuffle) [the (cards|deck)]"]

soundscape:
  label: "change the soundscape to {soundscape}"
  say: ["(change|set|switch) [the] (soundscape|ambience|background|sound|room) to {soundscape}", "soundscape {soundscape}", "play [the] {soundscape} (soundscape|sound[s]|ambience)"]
soundscape/none:
  label: no soundscape
  say: ["[turn] [the] (soundscape|ambience|background) off", "turn off the (soundscape|ambience|background)"]
soundscapes:
  label: list the soundscapes
  say: ["(what|which) soundscapes (are there|do you have)", "(change|choose) (the|a) (soundscape|ambience)"]
voice:
  label: "read in the {voice} voice"
  say: ["(change|set|switch) [the] (voice|reader|narrator) to [the] {voice}", "(read as|use) the {voice} voice"]
