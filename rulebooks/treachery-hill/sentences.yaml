# The ways of saying each move. The id is the intent, less anything after a slash.
# {guest} is a player or a character, {whose} the same with 's; {room}, {thing} and {way} come from the castle.
# An id that ends in /perhaps is a guess, and needs a yes.
# A sentence that says only "I" is taken from its seat, or the companion asks who.

rules:
  who: "{guest} [will|wants to|is going to|would like to|tries to|decides to]|I [will|want to|try to|am going to]|I'll|I'm going to|I'd like to"
  is: "{guest} is|{whose:guest}|I am|I'm"
  we: "we [all]|we'll [all]|let's [all]|everyone|everybody|all of us"
  whom: "him|her|them|it|that|this|me|{guest:target}"
  ghost: "{whose:guest} (ghost|spirit)|[the] ghost of {guest}|{guest} [will|wants to]|(the|a|my) ghost|I [will]|I'll"
  spends: "(spend[s]|use[s]|burn[s]) [a|an|one|some|my|his|her|their] [point [of]] (ectoplasm|point)"
  strain: "(strain|strains)"
  cost: "[it|that|which] cost[s] [of|is]|(at|for|with) [a] cost [of]"
  risky: "something (risky|dangerous|difficult|hard|stupid|reckless)|a (risk|risky (action|move|thing)|challenge)"
  deadly: "deadly|lethal|fatal"
  tries: "tries|try|does|do|attempt[s]|take[s]|face[s]"
  goes: "go[es]|head[s]|walk[s]|move[s]|run[s]|return[s]|sneak[s]|creep[s]|wander[s]|hurry|hurries"
  into: "[back|up|down|over|off|on] (to|into|in) [the]"
  explores: "enter[s]|explore[s]|visit[s]|search[es]|check[s] out|try|tries|investigate[s]|look[s] (round|around|in)"
  examines: "examine[s]|inspect[s]|search[es]|check[s] [out]|study|studies|read[s]|open[s]|investigate[s]|(look[s]|peek[s]|peer[s]|rummage[s]|(take[s]|have|has) a [closer|quick] (look|peek)) (at|in|inside|into|under|behind|through)"
  handles: "describe|touch[es]|try|tries|unlock[s]|play[s]|ring[s]|spin[s]|pick[s] up|take[s]|move[s]|use[s]|smell[s]|(talk[s]|listen[s]|go[es] [over]) to|(sit[s]|knock[s]) on"
  forces: "force[s]|break[s]|smash[es]|kick[s]|bash[es]|pry|pries|prise[s]|shoulder[s]|pick[s]"
  breaks: "force|break|smash|kick|bash|pry|prise"
  signed: "(this is|it's) {guest} [here]|{guest} (here|speaking)"
  hesitates: "(wait|hang on|hold on) [a (second|minute|moment)]"
  unsure: "I (don't|do not) (know|mind|care)|I'm not sure|no idea|I can't think [of (one|anything)]"
  retires: "call it a (night|day)|go to (bed|sleep)|turn in|get some (sleep|rest)"
  helps: "help[s]|assist[s]|aid[s]"
  hinders: "hinder[s]|sabotage[s]|obstruct[s]|trip[s]|hamper[s]"
  amount: "[by|for|with|taking] {number} [(strain|strains|point[s])]"
  attack: "attack[s]|kill[s]|ambush[es]|murder[s]|stab[s]"
  rest: "rest[s]|do nothing|sleep[s]|go[es] to (sleep|bed)|get[s] some (rest|sleep)"
  guard: "(stand[s]|stay[s]|be|keep[s]) [on] (guard|watch)|[on] guard[s]|stay[s] awake|guard myself"
  also_rest: "[and|then|and then|but|while] [I] [also] (rest|resting|(lose|losing|drop|shed|recover) [a|one] strain) [too|as well|also]"
  killer: "(I'm|I am) [the] (killer|murderer)|I (have|hold|drew|got) the ace [of spades]|[my (role|card) is] [the] (killer|ace of spades)"
  innocent: "(I'm|I am) ([an] innocent|not the (killer|murderer)|a guest)|I (don't|do not) (have|hold) the ace [of spades]|[my role is] innocent|not the (killer|ace)"
  they_were: "(he|she|they|it|I|{guest}) (was|is|were|are|am)|it's|he's|she's|they're|I'm|{whose:guest} card (is|was)"

sentences:
  # The opening.
  introduce:
    label: "my character is {words}"
    say:
      - "(my (character's|guest's) name is|my character is (called|named)|my guest is|my name is|my name's|call me) {words}"
      - "(I am|I'm|I play|I'm playing|I am playing|I'll be|I'll play|I will be) {words}"
      - "({guest} (plays|is playing|will be)|{whose:guest} character is) {words}"
    aside: ["{guest} is {words}", "{words}"]
  choose-for-me:
    label: choose for me
    say: ["(pick|choose) [one|a character] for (me|{guest})", "you (choose|pick|decide)", "give (me|{guest}) (one|a character)", "surprise me", "[I] pass", "skip me"]
    aside: ["<unsure> [you (choose|pick|decide) [one|for me]|(pick|choose) [one] for me|surprise me]", "next"]
  skip-introductions:
    label: skip the introductions
    say: ["(skip|no) [the] (introductions|intros|characters)", "(choose|pick) for (all of us|everyone|everybody)", "(start|begin) the game", "(we're|we are) [all] ready"]
    aside: ["start", "begin", "ready", "done"]
  ready:
    label: we are ready
    say: ["(we're|we are|everyone is|everybody's|everyone's) [all] ready", "(skip|end|no) [the] (rehearsal|practice)", "(start|begin) the (game|day)", "we [all] (know|have) our (roles|cards)"]
    aside: ["start", "begin", "ready", "[we're|we are] all set", "(we know how to play|we've played before) [[so] skip (it|the (rehearsal|practice))]", "we don't need (a|the|to) (rehearsal|rehearse|practice|practise)"]
  rehearse:
    label: rehearse the night
    say: ["(rehearse|practise|practice) [the] night", "(start|begin) the (rehearsal|practice)", "let's (rehearse|practise|practice)"]
    aside:
      - "(rehearse|practise|practice|(do|have|try) (a|the) (rehearsal|practice [run|round|night]|dry run)) [first]"
      - "(everyone's|everybody's|(everyone|everybody) has|we've [all]|we [all] have [all]) (looked|seen (it|theirs|ours|(our|their) card[s]))"
  earphone:
    label: I have the earphone
    say: ["(I have|I've got|{guest} has) (it|the (earphone|earpiece))", "(it's|it is|the earphone is) in", "got it", "(I'm|I am|{guest} is) (listening|ready)"]

  # The castle.
  go:
    label: "{guest} goes to the {room}"
    say:
      - "<who> (<goes> <into>|<explores> [the]) {room} [alone|on (his|her|their|my) own]"
      - "<is> (going|heading) <into> {room} [alone]"
      - "{guest} [[and] {guest:third} [[and] {guest:fourth}]] and {guest:second} [will] (<goes> <into>|<explores> [the]) {room}"
      - "send {guest} [and {guest:second}] <into> {room}"
      - "({guest:second} and (I|me)|me and {guest:second}) [will] (<goes> <into>|<explores> [the]) {room}"
    aside: ["({guest} [and {guest:second}]|{guest:second} and (I|me)) [will] (<goes> <into>|<explores> [the]) {room} [and|while] (the others|the rest|everyone else) {words}"]
  go/perhaps:
    label: "{guest} goes to the {room}"
    aside: ["{guest} {words} (to|into|towards) the {room}"]
  go/together:
    label: "we go to the {room}"
    say: ["[<we>] (<goes> <into>|<explores> [the]) {room} [together]", "(we're|we are) [all] (going|heading) <into> {room}"]
    aside: ["[<into>|the] {room} [everyone|everybody|first|next|it is]", "[the] {room} (sounds|looks|seems) (good|fun|useful|promising|interesting|best)"]
  go/together/perhaps:
    label: "we go to the {room}"
    aside: ["(let's|we should|we could) {words} the {room}", "(how|what) about the {room}"]
  go/leads:
    label: "{guest} leads us to the {room}"
    say: ["<who> (lead[s] [the way|us|everyone]|take[s] (us|everyone)|go[es] first) <into> {room}"]
  examine:
    label: "examine the {thing}"
    say: ["[<who>|<we>] <examines> [the|that|those] [locked] {thing}", "<what_is> (in|on|inside|behind|under) the {thing}"]
    aside: ["[the] [locked] {thing}", "(tell (me|us)|what) about the {thing}", "[<who>|<we>] <handles> the {thing}", "[is there] (anything|something) (in|on|inside|behind|under) the {thing}"]
  puzzle:
    label: read the puzzle
    say: ["(read|repeat|give us|tell us|<what_is>|what was) the (puzzle|riddle) [again]", "[<who>|<we>] <examines> the (lock|puzzle|riddle)"]
  hint:
    label: give us a hint
    say: ["(give (us|me)|(can|could) (we|I) (have|get)|(we|I) (need|want)|we'd like) (a|another|one more|the next) hint", "(another|next) hint", "[a] hint please"]
    aside: ["[a] hint", "give (us|me) a clue"]
  answer:
    label: "our answer is {words}"
    say: ["((our|my) (final answer|guess)|my answer|the final answer) is {words}"]
    aside: ["(the answer is|the answer's|our answer's|our answer|we answer|I answer|answer|final answer) {words}"]
  force:
    label: "{guest} forces the lock"
    say: ["<who> <forces> [open] (the (lock|{thing})|it) [open]", "force [open] (the (lock|{thing})|it) [open]"]
    aside: ["[<we>] <breaks> [open|into] the (lock|{thing}) [open]", "<who> get[s] (the (lock|{thing})|it) open", "<who> <forces> [open|into] the (lock|{thing}) [open] with {words}"]
  force/door:
    label: "{guest} forces the door"
    say: ["<who> <forces> [open|down|in] (the|a|that) door [open|down|in]", "(force|break down) the door"]
    aside: ["<who> (open[s]|try|tries) (the|a) door"]
  escape:
    label: "we escape by the {way}"
    say: ["[<we>] (escape|leave|get out|flee) (by|through|in|on|over|across|using|with|via) the {way}", "<we> (escape|flee) [the castle]", "<we> (take|use|cross) the {way}"]
    aside: ["escape", "[<we>] (leave|get out of) (the castle|here)"]
  call-night:
    label: call the night
    say:
      - "call [for] [the] (night|nightfall) [early]"
      - "call it a (night|day)"
      - "(end|finish) the day [early]"
      - "(let [the] night (fall|come)|(skip|go|move on|jump) to [the] night|(start|begin|bring on) [the] night)"
      - "<we> (go[es] to (bed|sleep)|turn in)"
      - "(we're|we are) ready for [the] night"
    aside: ["night falls", "nightfall", "night [time]", "(it's|it is) night", "[let's] (sleep|go to (bed|sleep))", "make it night", "bedtime", "[it's] time (for bed|to <retires>)", "(we (should|could|had better)|we'd better) [all] (<retires>|call the night)"]
  call-night/perhaps:
    label: call the night
    aside: ["{words} (let's|we should) [all] (<retires>|call the night)", "(that's enough|that's it|we're done) for (today|the day|one day)"]

  # Challenges.
  risk:
    label: "{guest} tries something risky, cost {number}"
    say:
      - "<who> <tries> <risky> [(<cost>|for|at) {number} [<strain>]]"
      - "<who> {words} <cost> {number} [<strain>]"
      - "<who> {words} for {number} <strain>"
      - "[a] (risk|challenge) for {guest} [<cost> {number}]"
    aside: ["<who> (climb[s]|jump[s]|leap[s]|swim[s]|lift[s]|crawl[s]|swing[s]|dive[s]) {words}", "{guest} (tries|attempts) to {words}"]
  risk/lethal:
    label: "{guest} tries something deadly, cost {number}"
    say:
      - "<who> <tries> (something [risky and] <deadly>|a <deadly> (risk|hazard|challenge)) [(<cost>|for|at) {number} [<strain>]]"
      - "<who> (<tries> <risky>|{words}) (<cost> {number} [and] [it's|it is] <deadly>|<deadly> <cost> {number})"
  assault/openly:
    label: "{guest} assaults {guest:target}"
    say: ["<who> (assault[s]|openly <attack>) {guest:target}", "<who> <attack> {guest:target} (openly|in [broad] daylight)"]
  assault:
    label: "{guest} attacks {guest:target}"
    say: ["<who> (attack[s]|stab[s]|strangle[s]|punch[es]|lunge[s] at) {guest:target}"]
    aside: ["(attack|assault) {guest:target}", "<who> (kill[s]|ambush[es]|hit[s]|go[es] for|(has|have|take[s]) a (go|swing) at) {guest:target} [too|as well|again]", "<who> (attack[s]|assault[s]|hit[s]|stab[s]) {guest:target} with {words}"]
  pay:
    label: pay the cost
    say:
      - "[<who>|he|she|they] [just] pay[s] [it|up|for it|the (cost|price|strain)|[the] {number} [<strain>]]"
      - "[<who>] [just] (take[s]|accept[s]) the [{number}] (<strain>|cost|hit)"
      - "[<who>] play[s] it safe"
      - "<is> paying [it|the cost]"
  pay/perhaps:
    label: pay the cost
    means: [pay the price and play it safe]
  push:
    label: push it
    say:
      - "[<who>|he|she|they] push[es] [it|(my|his|her|their) luck]"
      - "[<who>] ((risk[s]|chance[s]) it|take[s] (my|his|her|their|a) chance[s]|gamble[s]|roll[s] for it)"
      - "<is> pushing [it]"
  push/perhaps:
    label: push it
    means: [gamble on the die]
  back-away:
    label: back away
    say: ["[<who>|<we>] (back[s] (away|off|out|down)|turn[s] back|retreat[s]|step[s] back)"]
    aside: ["never mind", "forget it", "cancel [that|the challenge]", "[never mind|forget it|no] [<who>] leave[s] it [alone|be]", "[I|I've|{guest}] change(d|s) (my|his|her|their) mind"]
  roll:
    label: roll
    say: ["[<who>] (roll[s]|throw[s]) (it|for (me|it|{guest:target})|(the|a) (die|dice))", "<who> roll[s]", "you roll"]
  roll/bare:
    label: here goes
    aside: ["go on then", "go for it", "here (goes nothing|we go)"]
  die:
    label: "I rolled a {number}"
    say: ["[I|I've|he|she|they|we|{guest}] (rolled|threw|got) [a|an] {number}", "({guest} (rolls|gets)|I roll) [a|an] {number}", "[<who>] push[es] [it] and (roll[s|ed]|got|get[s]) [a|an] {number}"]
  die/bare:
    label: "it's a {number}"
    say: ["[it's|it is|that's|(it|the die|the dice) (came up|shows|says|is)] [a|an] {number}"]
  die/bare/perhaps:
    label: "I rolled a {number}"
    aside: ["{words} (a|an) {number}"]
  help:
    label: "{guest} helps"
    say:
      - "(<who>|I can|let me|{whose:guest} ghost) <helps> [<whom>] [out] [<amount>]"
      - "<is> helping [<whom>]"
      - "(<signed> (I|I'll|I will|I can) <helps> [<whom>]|(I|I'll|I will|I can) <helps> [<whom>] <signed>)"
      - "{guest} and {guest:second} [both|will] <helps> [<whom>]"
      - "<who> (lend[s]|give[s]) [<whom>] a (hand|boost|leg up)"
      - "<who> (take[s]|spend[s]) (a|{number}) [<strain>] to (help [<whom>]|(lower|reduce) (it|the cost))"
      - "<who> (lower[s]|reduce[s]) (it|the cost) [by {number}]"
      - "<who> make[s] it easier"
    aside: ["{guest} helps [<whom>] by {words}", "help {guest:target}"]
  help/twice:
    label: "{guest} helps twice"
    say: ["<who> <helps> [<whom>] twice"]
  hinder:
    label: "{guest} hinders"
    say:
      - "(<who>|{whose:guest} ghost) <hinders> [<whom>] [up] [<amount>]"
      - "<is> hindering [<whom>]"
      - "(<signed> (I|I'll|I will) <hinders> [<whom>]|(I|I'll|I will) <hinders> [<whom>] <signed>)"
      - "{guest} and {guest:second} [both|will] <hinders> [<whom>]"
      - "<who> (get[s] in (the|his|her|their|{whose:target}) way|interfere[s]|make[s] it harder [for <whom>])"
      - "<who> (take[s]|spend[s]) (a|{number}) [<strain>] to (hinder [<whom>]|(raise|increase) (it|the cost))"
      - "<who> (raise[s]|increase[s]) (it|the cost) [by {number}]"
    aside: ["{guest} hinders [<whom>] by {words}", "hinder [<whom>]"]
  hinder/twice:
    label: "{guest} hinders twice"
    say: ["<who> <hinders> [<whom>] twice"]
  ectoplasm/succeed:
    label: "{whose:guest} ghost makes it succeed"
    say:
      - "<ghost> [<spends> (to|and)] (make[s]|let[s]|help[s]|force[s]|want[s]) (<whom>|(the|{whose:target}) challenge) [to] (succeed|pass|work|a success)"
      - "<ghost> [<spends> (to|and)] (force[s] [a] success|save[s] <whom>)"
      - "<ghost> <spends> ([for|on] [a] success|[and|so [that]] (he|she|they|it|{guest:target}) succeed[s]|to help [<whom>])"
  ectoplasm/fail:
    label: "{whose:guest} ghost makes it fail"
    say:
      - "<ghost> [<spends> (to|and)] (make[s]|force[s]|cause[s]|want[s]) (<whom>|(the|{whose:target}) challenge) [to] (fail|a failure)"
      - "<ghost> [<spends> (to|and)] force[s] [a] (failure|fail)"
      - "<ghost> <spends> ([for|on] [a] failure|[and|so [that]] (he|she|they|it|{guest:target}) fail[s]|to (hinder|stop) [<whom>])"
  ectoplasm:
    label: "{guest} spends ectoplasm"
    say: ["<ghost> <spends> [on <whom>]"]
  haunt:
    label: "{guest} haunts {guest:target}"
    say: ["<ghost> (haunt[s]|point[s] at|appear[s] to) {guest:target}", "<ghost> haunt[s] (us|them|the (room|castle|living))"]
    aside: ["<ghost> haunt[s] [{guest:target}] [{words}]", "(I'm|I am|I (appear|stand|float|hover)) [standing|floating] (behind|beside|over) {guest:target} [{words}]"]
  who:
    label: "{guest}"
    say: ["(it's|it is|it was|that was|that's|this is|I'm|I am|me) {guest}", "{guest} (does|did|is|here|speaking)"]
  who/me:
    label: me
    say: ["it's me", "I (do|did|am)"]
  never-mind:
    label: never mind
    say: ["nobody", "no one", "forget it", "cancel"]

  # Secret, so from a seat.
  rest:
    label: rest
    say: ["[<who>] <rest> [tonight]", "(I'm|I am) resting"]
  guard:
    label: stand on guard
    say: ["[<who>] <guard> [tonight]", "(I'm|I am) [standing] (on guard|guard|guarding)"]
  attack:
    label: "attack {guest:target}"
    say: ["[<who>] <attack> {guest:target} [tonight]", "(I'm|I am) attacking {guest:target}", "[<who>] <attack> {guest:target} (without resting|(and|but) (don't|do not) rest|and keep my strain)"]
  attack/rests:
    label: "attack {guest:target} and rest"
    say: ["[<who>] <attack> {guest:target} <also_rest>", "[<who>] rest and [then] <attack> {guest:target}"]
  attack/nobody: {label: attack myself, aside: ["[I|I'll] <attack> [{words}]"]}
  role: {label: "my card is the {card}", aside: ["[<drew>] [the] {card}"]}
  role/killer: {label: I am the killer, say: ["<killer>"]}
  role/innocent: {label: I am innocent, say: ["<innocent>"]}
  rest/killer: {label: I am the killer and I rest, say: ["<killer> [and] [I|I'll] <rest>"]}
  rest/innocent: {label: I am innocent and I rest, say: ["<innocent> [and] [I|I'll] <rest>"]}
  guard/killer: {label: I am the killer and I stand on guard, say: ["<killer> [and] [I|I'll] <guard>"]}
  guard/innocent: {label: I am innocent and I stand on guard, say: ["<innocent> [and] [I|I'll] <guard>"]}
  attack/killer: {label: "I am the killer and I attack {guest:target}", say: ["<killer> [and] [I|I'll] <attack> {guest:target}", "[I] <attack> {guest:target} [and] <killer>"]}
  attack/innocent: {label: "I am innocent and I attack {guest:target}", say: ["<innocent> [and] [I|I'll] <attack> {guest:target}"]}
  attack/rests/killer: {label: "I am the killer and I attack {guest:target} and rest", say: ["<killer> [and] [I|I'll] <attack> {guest:target} <also_rest>"]}
  attack/rests/innocent: {label: "I am innocent and I attack {guest:target} and rest", say: ["<innocent> [and] [I|I'll] <attack> {guest:target} <also_rest>"]}
  press:
    label: "press the keys {key:first} {key:second}"
    aside: ["{key:first} {key:second} [{key:third}]"]

  # Role cards, turned over.
  show/innocent:
    label: not the ace
    say: ["no [it isn't|it's not]", "nope", "[no] [<they_were>] ([an] innocent|not the (killer|ace [of spades]))", "[no] (he|she|it|{guest}) (wasn't|isn't) [the (killer|ace)]"]
  show/killer:
    label: it is the ace
    say: ["yes [it is]", "yeah", "[<they_were>] [the] (killer|ace)", "{guest} (has|had|holds|held) the ace [of spades]"]
  show:
    label: "{card}"
    say: ["[<they_were>|<drew>|{guest} (has|had)] [the|a|an] {card}"]
  killer:
    label: "{guest} has the ace"
    say: ["[it's|it is|it was|the killer (is|was)] {guest}", "<who> (does|do|(has|had|holds|have|hold) (it|the ace [of spades])|(is|was|am) the killer)"]

  # The table has the last word.
  set-strain:
    label: "set {whose:guest} strain to {number}"
    say:
      - "(set|change|put|make|correct|reset) ({whose:guest}|my) <strain> [back] [to|at] {number}"
      - "(set|put) {guest} [back] (to|at|on) {number} [<strain>]"
      - "set [the] <strain> (of|for) {guest} to {number}"
      - "{whose:guest} <strain> should be {number}"
    aside: ["{whose:guest} <strain> is [now] {number}", "{guest} (has|is on|should have|should be on) {number} <strain>"]
  set-cost:
    label: "set the cost to {number}"
    say: ["(set|change|make) the cost [to] {number}"]
  day-length:
    label: "make the day {number} minutes"
    say:
      - "(make|set|change) [the|each|a] (day[s]|day length|day's length|length of (the|a) day|timer) [to|last] {number} minute[s] [long]"
      - "[the|a|each] day[s] (last[s]|should (last|be)|is|are) {number} minute[s] [long]"
      - "{number} minute day[s]"
  leave:
    label: "{guest} leaves the game"
    say:
      - "({guest} (has left|left|has to leave|must leave|quits|drops out of|is out of)|<is> leaving|I (have to|must) leave) (the game|the table for good)"
      - "(remove|drop|take) {guest} (from|out of) the game"
  leave/perhaps:
    label: "{guest} leaves the game"
    say: ["{guest} (has to|needs to|must) go home"]
    aside: ["{guest} (leaves|is leaving|has to (leave|go)|has left|is going home|goes home|drops out|quits)"]
  stop-game:
    label: stop the game
    say: ["(stop|end|abandon) (the|this) game"]
  stop-game/perhaps:
    label: stop the game
    aside: ["[we] give up", "stop playing"]

  # What players say to each other that is a sound or two from a move. Knowing it keeps it from being taken for one.
  talk:
    label: "should we go to the {room}"
    say:
      - "(should|shall|do|did|why don't|why would|what if) (we|I|you|{guest}) (<goes> <into> {room}|call the night|escape|pay|push it|help)"
      - "{guest} (attacked|assaulted|killed|haunted|helped|hindered) <whom>"
      - "{guest} went <into> {room}"

  # Questions.
  everyone:
    label: how is everyone
    say:
      - "(how is|how's|how are) (everyone|everybody|we all|the guests) [doing]"
      - "(<what_is>|read|tell us) (everyone's|everybody's|our|the) <strain>"
      - "how much (<strain>|ectoplasm) (does (everyone|everybody) have|do we [all] have|is (there|left))"
      - "(who is|who's) [still] (alive|dead|left)"
    aside: ["<strain> [check]", "how are we [doing]", "ectoplasm", "what do the ghosts have left"]
    means: [how much strain has each of us got]
  guest:
    label: "how is {guest}"
    say:
      - "(how is|how's|where is|where's) {guest} [doing]"
      - "<what_is> ({whose:guest}|my) (<strain>|ectoplasm)"
      - "how much (<strain>|ectoplasm) (does {guest} have|has {guest} [got]|do I have|have I got) [left]"
  characters:
    label: who is who
    say: ["who's who", "who are the (guests|characters)", "who (is {guest} playing|does {guest} play)"]
    aside: ["who is {guest}"]
  time:
    label: how long till dark
    say:
      - "how (long|much (longer|time)|many minutes) [is it|is there|is left|left|do we have|have we got] (till|til|until|before|to) (dark|night [falls]|nightfall|dusk|sunset|it gets dark)"
      - "how (long|much (time|daylight)|many minutes) (is left|left|(do we have|have we got) [left]) [today|in the day]"
      - "(when is|when's) (night|nightfall|dusk|sunset)"
      - "when does (night fall|it get dark)"
    aside: ["what (time|day) is it", "time [left|check]"]
    means: [how much of the day is left]
  whereabouts:
    label: where is everyone
    say: ["(where is|where's) (everyone|everybody)", "(who is|who's) where"]
  look:
    label: look around
    say: ["[<who>|<we>] (look[s] (around|round) [the room]|(search[es]|examine[s]) (the|this) room)", "describe (the|this) room", "<what_is> in (the|this) room"]
    aside: ["look", "what (do|can) (I|we) see", "<what_is> [in] here"]
  exits:
    label: where can we go
    say: ["(what|where) are the (exits|doors)", "(which|what) (doors|rooms) are (open|left|there)", "where can I go"]
    aside: ["exits", "doors", "explore [the castle]", "[<we>] split up"]
  progress:
    label: what have we found
    say: ["what have we (found|got) (so far|till now)", "what do we [still] need [to escape|for the {way}]", "how (do|can) we (escape|get out)", "how close are we to (escaping|getting out)", "what are the ways out", "(what|which|how many) parts (do we have|have we got)"]
    aside: ["inventory", "what (do we have|have we got)", "can we (escape|leave|get out) yet", "is the {way} ready [yet]", "<what_is> [still] missing"]
  clues:
    label: read the clues
    say: ["(repeat|list|what are) the clues", "what do we know about Thomas [Murder]", "what clues (do we have|have we got)"]
    aside: ["clues", "what do we know", "who is Thomas Murder"]
  odds:
    label: what are the odds
    say: ["what are (my|our|{whose:guest}|the) (odds|chances)", "what happens if I push [it]"]
    aside: ["<what_is> the cost", "what does it cost"]
  about-challenges:
    label: how do challenges work
    aside:
      - "what (does|do) (push [it]|pushing [it]|pay|paying|strain|helping|hindering) (mean|do)"
      - "(<what_is>|explain) (strain|pushing [it]|a push|hindering)"
      - "how does (pushing [it]|paying|strain|helping|hindering) work"
      - "what [happens] if (I|we|he|she|they|{guest}) fail[s]"
      - "(can|could|will) (somebody|someone|anybody|anyone) help [me|him|her|them]"
  about-night:
    label: how does the night work
    aside: ["what happens at night", "what does (resting|guarding|standing on guard) (mean|do)", "how does (resting|guarding|an ambush) work"]
  no-cards:
    label: we have no cards
    aside: ["(we|I) (don't have|do not have|haven't got|can't find) [any|a|the] [playing] (cards|deck [of cards])", "what if we have no cards"]
  accuse:
    label: "hear my accusation of {guest}"
    aside: ["[I (bet|reckon|know|think)] (it's|it is|it was|it must be) {guest}", "[I (bet|reckon|know|think)] {guest} (did it|is the (killer|murderer))", "I (accuse|suspect|don't trust) {guest}"]
  my-role:
    label: what is my role
    say: ["what's my role", "(tell me|repeat|remind me of) my role"]
    aside: ["am I (the killer|innocent)", "who am I", "my role"]
  who-did-it:
    label: tell us who the killer is
    aside: ["(who is|who's|who was) the (killer|murderer)", "is {guest} the (killer|murderer)", "who (attacked|killed) {guest}", "who did it", "what did {guest} do last night"]
  advice:
    label: what are we able to do
    say: ["what can (I|we) say", "what are (my|the|our) (options|choices)"]
    aside: ["[<hesitates>] (help|what (can|do|should) (I|we) do [now|next]|what now)", "what (are|were) the (letters|numbers)", "what do I press"]
  rules:
    label: remind us of the rules
    aside: ["<hesitates> (how does (this|it|(this|the) game) work|how do (I|we|you) (play|win)|what are the rules)"]
