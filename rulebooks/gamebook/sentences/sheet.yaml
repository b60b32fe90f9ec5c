# The adventure sheet. {score} is a score that is known, and {name:score} takes a new one.
# A word in capitals is one of the `parts` in words.yaml. Free words come only through a template, so those have no `means`.

set:
  label: "set {score} to {number}"
  say:
    - "(set|change|make|put|restore|reset|reduce|raise) [my|our|the] ({score}|{name:score}) [score] [back|down|up] (to|at) {number}"
    - "[my|our] {score} [score] (is|equals|is now|starts at|is (down|up|back) to) {number}"
    - "[set] [my|our] {score} [is|to] {amount_number:number} [and] [my|our] {score:other} [is|to] {number:second}"
    - "(I|we) (have [got]|start with|now have) {amount_number:number} {score} [points]"
  aside:
    - "my {name:score} is [now] {number}"
    - "[set|that's|I have|I've got|put me down for] [my|our|a|an] {score} [is|to|of|at|should be] {number} [MORE_SCORES]"
    - "(I have|I've got|we have|we've got|I start with|I rolled|put me down for|I'm (on|at|down to)|that leaves me (on|with)) {amount_number:number} [for] {score} [MORE_AMOUNTS]"
  means: ["my {score} is {number}", "put me down for {number} {score}", "I start with {number} {score}",
    "my starting {score} is {number}", "I rolled {number} for {score}", "that leaves me on {number} {score}",
    "write {number} for my {score}", "{score} should be {number}", "I'm down to {number} {score}",
    "record a {score} of {number}"]
gain:
  label: "gain {number} {score}"
  say:
    - "[I|we] (gain|gained|add|regain|restore|recover|heal|earn) {amount_number:number} [point[s] [of]] [my|our] ({score}|{name:score}) [point[s]]"
    # Apart, and later, so that "twenty to" is tried before the twenty-two that it sounds like.
    - "[I|we] (gain|gained|add|regain|restore|recover|heal|earn) {amount_number:number} [point[s]] (to|for) [my|our] ({score}|{name:score}) [point[s]]"
    - "[I|I'll|we|we'll] (take|get|got|find|found|pick up|pocket|grab|plus) [the] {amount_number:number} {score} [point[s]] [back]"
    - "give (me|us) [back] {amount_number:number} [more] {score} [point[s]] [back]"
    - "put {amount_number:number} [point[s]] [back] on [my|our] {score}"
    - "(increase|raise) [my] ({score}|{name:score}) by {number}"
    - "[my] {score} (plus|[goes] up [by]) {number}"
    - "(gain|add|regain|restore) a [point of] {score} [point]"
  aside:
    - "[I|we|I've|we've|that's] (gain|gained|add|regain|restore|recover|heal|get|got|find|found|win|won|receive|plus) {amount_number:number} [more] [point[s]] [of|to] [my|our] {score} [point[s]] [back] [MORE_CHANGES]"
    - "[bump|top up] [my] {score} (plus|[goes] up [by]) {number} [MORE_STEPS]"
    - "(gives|gave|pays|paid) (me|us) {amount_number:number} {score}"
  means: ["I get {number} {score} back", "that heals {number} {score}", "I'm {number} {score} better off",
    "he gives me {number} {score}", "bump my {score} up by {number}", "I win {number} {score}",
    "the book says to add {number} {score}", "top up my {score} by {number}", "I'm rewarded with {number} {score}",
    "there are {number} {score} here and I keep them"]
lose:
  label: "lose {number} {score}"
  say:
    - "[I|we] (lose|lost|loose|subtract|deduct|remove|minus|take (off|away)|(cross|knock) off) {amount_number:number} [point[s] [of]|[point[s]] (from|to|for)] [my|our] ({score}|{name:score}) [point[s]]"
    - "(take|knock|cross|dock) {amount_number:number} [point[s]] (from|off) [my|our] {score}"
    - "(reduce|lower|decrease) [my] ({score}|{name:score}) by {number}"
    - "[my] {score} (minus|[goes] down [by]) {number}"
    - "[I|we] (take|took|suffer) {amount_number:number} [point[s] of] (damage|wound[s]|hit[s])"
    - "(lose|lost|deduct) a [point of] {score} [point]"
  aside:
    - "[I|we|I've|we've|that's] (lose|lost|subtract|deduct|remove|minus|dock [me]|take (off|away)|(cross|knock) off) {amount_number:number} [point[s]] [of|from] [my|our] {score} [point[s]] [MORE_CHANGES]"
    - "(take|knock|cross) {amount_number:number} [point[s]] (from|off) [my|our] {score} MORE_CHANGES"
    - "[my] {score} (minus|[goes] down [by]|drops [by]) {number} [MORE_STEPS]"
    - "([that|it] (costs|cost) (me|us)|(I'm|we're) down) {amount_number:number} {score}"
    - "[that's] {amount_number:number} {score} (gone|lost|less|down)"
    - "[he|she|it] (hits|hit|wounds|wounded) me for {amount_number:number} [damage|point[s]]"
  means: ["that costs me {number} {score}", "I'm down {number} {score}", "that's {number} {score} gone",
    "he hits me for {number}", "I take {number} damage", "dock me {number} {score}",
    "the book says to deduct {number} {score}", "my {score} drops by {number}", "ouch, minus {number} {score}",
    "I'm wounded for {number} points", "they steal {number} {score} from me"]
spend:
  label: "spend {number} {score}"
  say: ["[I|we] (spend|spent|pay|paid) {amount_number:number} ({score}|{name:score})", "(use|eat|drop) {amount_number:number} [of my] {score}", "[I] eat (a|{number}) {name:score}"]
  aside: ["[I|we] (spend|spent|(pay|paid) [him|her|them]|hand over|(give|gave) (him|her|them)|buy it for|use up|part with) {amount_number:number} {score} [MORE_CHANGES]"]
  means: ["I hand over {number} {score}", "I give him {number} {score}", "I pay the man {number} {score}",
    "I buy it for {number} {score}", "here's {number} {score} for it", "I use up {number} {score}",
    "I bribe her with {number} {score}", "I'll part with {number} {score}", "I fork out {number} {score}",
    "I eat {number} of my {score}"]
score:
  label: "what's my {score}"
  say: ["(<what_is>|how's|how is|tell me|check) (my|our) [current] {score} [score|at]", "how (much|many) {score} [point[s]] [(do (I|we) have|have (I|we) [got]|is there|are there)] [left]", "<what_is> {score} [at]"]
  aside: ["<what_is> my {name:score}", "(remind me of my|am I low on|have I got enough) {score}", "how (much|many) {name:score} (do I have|have I [got]) [left]"]
  means: ["how is my {score} looking", "remind me of my {score}", "what's my {score} at now", "am I low on {score}",
    "how much {score} is left", "have I got enough {score}", "what am I on for {score}", "tell me my current {score}"]
score/health:
  label: how hurt am I
  means: [how badly am I injured, am I nearly dead, how much life do I have left, how healthy am I, am I about to die,
    how many more hits can I take]
take:
  label: "take {words:thing}"
  say:
    - "add {words:thing} to [my|the] (inventory|pack|backpack|bag|sheet|equipment|items)"
    - "put {words:thing} in [my|the] (inventory|pack|backpack|bag|pocket)"
  aside:
    - "[I_WILL] (take|pick up|grab|pocket|carry|bring|collect|buy|steal|nab|snag|help myself to) {words:thing}"
    - "[I_WILL] (take|pick up|grab|pocket|find|found) WITH_AMOUNT"
    - "[I_WILL] pick {words:thing} up"
    - "[I_WILL] (put|stick|pop|stash|shove|slip|add) {words:thing} (in|into|on|to) [my|our|the] (inventory|pack|backpack|bag|pocket|sheet|list|things)"
    - "(I|we|I've|we've) [just|also] (took|found|find|picked up|bought|grabbed) {words:thing}"
    - "(I'm|I am|we're|we are) (carrying|taking|grabbing|picking up|bringing) {words:thing}"
    - "((I'll|we'll) (have|keep)|(I|we) want the) {words:thing}"
    - "(he|she|they) (gives|gave|give|hands|handed) (me|us) {words:thing}"
take/owned:
  label: "I start with {words:thing}"
  aside: ["((I|we) (have [got]|begin with|start [out|off] with)|(I've|we've) got|my (equipment|gear|kit|inventory) is) {words:thing}",
    "((I|we) (have [got]|start with)|(I've|we've) got) WITH_AMOUNT"]
drop:
  label: "drop {words:thing}"
  say: ["(remove|cross|erase|delete) {words:thing} (from|off) [my|the] (inventory|pack|backpack|bag|sheet|equipment|items)"]
  aside:
    - "[I_WILL] (drop|discard|lose|lost|dropped|put down|throw away|get rid of|cross off|cross out|use up|used up|remove|ditch|dump|sell|hand over|give away|leave behind) {words:thing}"
    - "[I_WILL] (leave {words:thing} (behind|here)|(throw|toss|chuck|give) {words:thing} away|put {words:thing} (down|back)|cross {words:thing} (off|out))"
    - "[I_WILL] take {words:thing} (off|out of) my (inventory|pack|backpack|bag|sheet|list)"
    - "(I|we) (no longer have {words:thing}|don't have {words:thing} (any more|anymore))"
    - "(I've|we've) (lost|dropped|used up) {words:thing}"
    - "my {words:thing} (breaks|broke|is (broken|gone|lost|stolen|used up)) [[so] (remove it|cross it off)]"
have:
  label: "do I have {words:thing}"
  say: ["(do I still have|do we [still] have|have (I|we) [still] got|(am I|are we) [still] carrying) {words:thing}"]
  aside: ["did (I|we) [ever|already] (pick up|take|get|find|bring|keep|grab) {words:thing}",
    "(is|are) [there] {words:thing} [still] (in|on) my (inventory|pack|backpack|bag|pocket|sheet)",
    "(check|see|tell me) (if|whether) (I have|I've got|we have) {words:thing}"]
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
  aside: ["[can you|could you] (jot [this|that] down|write (this|that) down|(jot|write|note) down|make a note (of|that)|remind me later) [that] {words}",
    "(add|put) {words} (to|in) my notes"]
notes:
  label: read my notes
  say: ["[what are|read [me]|list] [my|the] notes", "what did I write down"]
  means: [what have I jotted down, read back my notes, did I make any notes, what did I ask you to remember,
    what clues have I written down, which codewords do I have]
