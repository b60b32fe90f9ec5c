# The adventure sheet. {score} is a score that is known, and {name:score} takes a new one.
# {words:thing} may be a list, which is cut at its commas and at "and".

set:
  label: "set {score} to {number}"
  say:
    - "(set|change) [my|our|the] ({score}|{name:score}) [score] [back] to {number}"
    - "[my|our] {score} [score] is [now] {number}"
    - "(I|we) (have|start with) {amount_number:number} {score} [points]"
  aside:
    - "my {name:score} is [now] {number}"
    - "{score} {number} [[and] {score:other} {number:second} [[and] {score:last} {number:third}]]"
  means: ["my {score} is {number}", "put me down for {number} {score}", "I start with {number} {score}",
    "my starting {score} is {number}", "I rolled {number} for {score}", "that leaves me on {number} {score}",
    "write {number} for my {score}", "{score} should be {number}", "I'm down to {number} {score}",
    "record a {score} of {number}"]
# The reply to "Which score?".
which-score:
  label: "{score}"
  say: ["[to|from] [my|our] {score}"]
gain:
  label: "gain {number} {score}"
  say:
    - "[I|we] (gain|add|regain|restore) {amount_number:number} [point[s] [of]] ({score}|{name:score}) [point[s]]"
    # Apart, and later, so that "twenty to" is tried before the twenty-two that it sounds like.
    - "[I|we] (gain|add|regain|restore) {amount_number:number} [point[s]] (to|for) [my|our] ({score}|{name:score}) [point[s]]"
    - "[I|we] (take|get|find|found) {amount_number:number} {score}"
    - "(gain|add|regain|restore) a [point of] {score} [point]"
  # With no score, it asks which.
  aside: ["(add|gain) {amount_number:number}"]
  means: ["I get {number} {score} back", "that heals {number} {score}", "I'm {number} {score} better off",
    "he gives me {number} {score}", "bump my {score} up by {number}", "I win {number} {score}",
    "the book says to add {number} {score}", "top up my {score} by {number}", "I'm rewarded with {number} {score}",
    "there are {number} {score} here and I keep them"]
lose:
  label: "lose {number} {score}"
  say:
    - "[I|we] (lose|lost|subtract|deduct) {amount_number:number} [point[s] [of]|[point[s]] from] [my|our] ({score}|{name:score}) [point[s]]"
    - "[I|we] (take|took) {amount_number:number} [point[s] of] damage"
    - "(lose|lost|deduct) a [point of] {score} [point]"
  means: ["that costs me {number} {score}", "I'm down {number} {score}", "that's {number} {score} gone",
    "he hits me for {number}", "I take {number} damage", "dock me {number} {score}",
    "the book says to deduct {number} {score}", "my {score} drops by {number}", "ouch, minus {number} {score}",
    "I'm wounded for {number} points", "they steal {number} {score} from me"]
spend:
  label: "spend {number} {score}"
  say: ["[I|we] (spend|spent|pay|paid) {amount_number:number} ({score}|{name:score})", "[I] (use|eat) (a|{amount_number:number}) {score}"]
  means: ["I hand over {number} {score}", "I give him {number} {score}", "I pay the man {number} {score}",
    "I buy it for {number} {score}", "here's {number} {score} for it", "I use up {number} {score}",
    "I bribe her with {number} {score}", "I'll part with {number} {score}", "I fork out {number} {score}",
    "I eat {number} of my {score}"]
score:
  label: "what's my {score}"
  say: ["(<what_is>|how's|how is|tell me|check) (my|our) [current] {score} [score|at]", "how (much|many) {score} [point[s]] [(do (I|we) have|have (I|we) [got]|is there|are there)] [left]", "<what_is> {score} [at]"]
  aside: ["<what_is> my {name:score}"]
  means: ["how is my {score} looking", "remind me of my {score}", "what's my {score} at now", "am I low on {score}",
    "how much {score} is left", "have I got enough {score}", "what am I on for {score}", "tell me my current {score}"]
score/health:
  label: how hurt am I
  means: [how badly am I injured, am I nearly dead, how much life do I have left, how healthy am I, am I about to die,
    how many more hits can I take]
take:
  label: "take {words:thing}"
  say: ["(add|put) {words:thing} (to|in) [my|the] (inventory|pack|bag)"]
  aside: ["[I|I'll|we] (take|pick up|grab) {words:thing}", "(I|we) (found|start with) {words:thing}"]
drop:
  label: "drop {words:thing}"
  say: ["remove {words:thing} from [my|the] (inventory|pack|bag|sheet)"]
  aside: ["[I|I'll|we] (drop|discard|cross off) {words:thing}"]
have:
  label: "do I have {words:thing}"
  say: ["(do (I|we) [still] have|have (I|we) [still] got|am I carrying) [any|[the] codeword] {words:thing}"]
carrying:
  label: what am I carrying
  say: ["what (do (I|we) (have|carry)|have (I|we) got|are we carrying|am I holding) [on me|with me]", "[<what_is> in|check|read|list|show [me]] [my|the] (inventory|equipment|possessions)", "(<what_is> in|check) my (pack|backpack|bag|pockets)", "(what|which) (items|things) do I have", "list my (items|things)"]
  means: [what is in my inventory, what have I got on me, remind me what I've picked up, what gear do I have,
    go through my bag, what's in my pockets, do I have any weapons, list my belongings, what have I collected so far,
    am I carrying anything useful]
sheet:
  label: read my sheet
  say: ["[read [me]|show [me]|check|<what_is> on] [my|the] [adventure|character] sheet", "[what are|read [me]|show [me]|tell me] [my] (scores|stats)", "how am I doing"]
  means: [tell me all my numbers, run through my character, what are my stats now,
    read out everything you've written down for me, what shape am I in, give me my scores and equipment,
    what does my character sheet say, what are my attributes]
note:
  label: "make a note {words}"
  say: ["(make a note (of|that)|take a note|note [down|that]|write down|remember that) {words}"]
notes:
  label: read my notes
  say: ["[what are|read [me]|list] [my|the] notes", "what did I write down"]
  means: [what have I jotted down, read back my notes, did I make any notes, what did I ask you to remember,
    what clues have I written down, which codewords do I have]
