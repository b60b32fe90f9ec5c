# The point of a question, apart from the thing that it names. When several fit, the earlier is tried first.
#
# A thing answers with its own line under `about`, or its trace's. Failing that, with its description, if that has a
# word from `shown_by`. Failing that, with the room's line under `about`, or else `inquiry.about`.
# In a phrase, (this|that) is a choice, * is any words and ^ is the start. Write no apostrophes.

# These four have no lines. They tell how the rest of the sentence is meant.
to-the-mc:
  say: ["(do|did) you mean", "you said", "(can|could|would) you (describe|repeat|remind|read me)"]
  unless: [sir, maam, miss, mister]
idiom:
  say: ["(take|grab) (a|another) (look|closer|peek|sip|bite|seat|sniff|whiff|step|swig|taste|good|quick)", pick at]
question:
  say: [what, whats, where, wheres, who, whos, whose, which, why, whys, how]
personal:
  say: ["(happened|happening) to your"]

yours:
  of: speech
  reply: yours
  say:
    - yours
    - (is|are|was|were) (this|that|these|those|it|they) your
    - (belong|belongs) to you
    - (did|was it|are) you (paint|write|make|leave|put|do|drop|lose|hang|clean|scrub|wash|cut|strip|set|who|the one)
  unless: ["(what|why|where|how) did you", "your (birthday|job|name|party)"]
offer:
  of: speech
  reply: offer
  say:
    - (would you like|do you want|want) (me|a|some|my|help|to sit)
    - (do you need|need) (a hand|help|some|me)
    - (shall|can|could|may|should) i (help|get you|give you|bring|fetch|carry)
    - let me (help|get|take|carry|fix|hold)
    - (i|ill|me|take|carry|hold|fix) * for you
  unless: ["(someone|somebody|who) * for you"]
request:
  of: speech
  reply: request
  say:
    - (can|could|would|will) you (please|turn|stop|put|take|give|hand|show|let|move|come|step|open|lend|pass|blow|ring)
    - (can|could|may) i (have|borrow|get a|see your|hold|try|take|read|look at your)
    - ^(keep|stop|put|take|give|hand|show|drop|turn|leave|dont) * your
    - please (stop|dont|put|take|turn|keep)

alive:
  of: ghost
  say: ["(he|she|hes|shes) (still|even|actually|really|) (alive|dead|breathing|a ghost|human)"]
mood:
  of: ghost
  say: ["(angry|sad|upset|scared|afraid|frightened|friendly|happy|mad|mood|expression|calm|nervous|threatening)"]
sick:
  of: ghost
  say: ["(sick|ill|unwell|in pain|suffering|healthy)"]
again:
  of: ghost
  say: ["same (one|guy|man|woman|lady|ghost|person)"]

tracks:
  of: room
  say: ["(footprints|footprint|prints|bootprints|drag marks|footmarks)", "(any|there|for|leave|left) tracks"]
  shown_by: [prints, footprints, hoofprints, print]
food:
  of: room
  say: ["(anything|something|nothing) (left|here|) to (eat|drink)", "(any|some|there|for) food", edible]
  unless: ["(do i|have i|i have|my pack|my bag)"]
rest:
  of: room
  say: ["(i|ill|me|gonna|to|lets) (sit|lie down|rest)", take a seat]

same: {say: ["same * (before|earlier|last)", "seen * before"]}
what-if: {say: ["what (happens|would happen|will happen|) if"]}
death:
  say: ["(someone|somebody|anyone|anybody|who) (die|died|get killed|killed|murdered)", "(body|corpse|murder)"]
  shown_by: [body, died, dead, killed]
time:
  say: [what time, the time]
writing:
  say:
    - (written|writing|handwriting|handwritten|engraved|inscription|inscribed|stamped|printed|markings|initials)
    - (does|do|did) * say
    - (read|addressed)
    - (any|a|have|my|there) (name|names|label|labels|date|number|numbers|words|tag|badge|nametag)
  shown_by: [says, say, written, lettered, stamped, engraved, signed, labels, label, words, letters, named, printed, reads,
    message, name, names, scratched, numbers, marked, dated, initials, address]
behind:
  say: [behind, "(other|far) side", "(the back|back of)", beyond]
  unless: ["behind (me|us)", "(left|leave) * behind"]
  shown_by: [behind, beyond]
under:
  say: ["(under|underneath|beneath|underside|buried)", "(turn|flip) * over", "(dig|rummage)"]
  unless: ["are we"]
  shown_by: [under, underneath, underside, beneath]
open:
  say: ["(is|are|any|they) * (open|locked|unlocked|shut|closed|sealed)", "a (lock|padlock)"]
  unless: ["(i|lets|to|and) open"]
  shown_by: [open, locked, shut, ajar, sealed, padlocks, bolted, unlocked, lock, opened]
inside:
  say:
    - inside
    - (whats|what is|anything|something|anyone|anybody|someone|somebody) (else|left|lying|hiding|sitting|) in
    - (look|peek|peer|reach|shine) * (in|into)
    - (i|ill|me|lets|to|and) (open|search)
    - (empty|full)
  unless: ["in (here|this room|the room|this place)"]
  shown_by: [inside, empty, full, hold, holds, stuffed, contents, open, hollow, filled]
source:
  say: ["(where|wheres) * from", "(what|whats) (is|) (making|causing|made|makes|holding|dripping)"]
  shown_by: [from, comes, starts, rises, start, source, inlet]
leads:
  say: ["(where|wheres) * (go|goes|lead|leads|going|leading|end|point|pointing)", "(which way|what direction)",
    "(lead|leads|go|goes|drain|drains) (to|anywhere|somewhere|away)", "(i|ill|lets|me) follow", "at the end", pooling]
  unless: ["(can|do|should) (i|we) go", "(hand|ear|i put|i feel)"]
  shown_by: [toward, leads, lead, runs, goes, ends, points]
maker:
  say: [whose, "(who|whos) * (made|wrote|painted|left|put|did|built|hung|leaving|owns|cut|set|tied|cleaned|uses|used)",
    "(belong|belongs|belonged)"]
  shown_by: [belonged, signed, belongs]
count: {say: [how many, count the], shown_by: [dozen, dozens, hundreds, thousands, sixty, nineteen]}
age:
  say: ["how (old|recent|fresh|long ago)", "(is|are|look|looks) * (fresh|recent|new|stale)", "how long * been", recently]
  shown_by: [fresh, new, old, years, decades, newest, today, age]
warmth:
  say: ["(is|are|feel|feels|how|it|its) * (warm|hot|cold|warmer|colder|cool|frozen)", "(how|it|its) (warm|hot|cold)", temperature]
  shown_by: [warm, hot, cold, cool, icy, warmth, heat, chill, fever, freezing, lukewarm, colder, warmed, frost]
wet:
  say: ["(is|are|feel) * (wet|dry|damp|dried)"]
  shown_by: [wet, dry, damp, sopping, dried, dries, dripping, drips]
smell:
  say: ["(smell|smells|sniff|whiff)"]
  shown_by: [smell, smells, stings, reek, scours]
taste:
  say: ["(i|ill|me|gonna|lets|to|and) (eat|drink|taste|lick|bite|sip)", "a (sip|bite|swig|taste)", "taste like"]
  shown_by: [taste, swallow, tongue]
color:
  say: ["(what|which) (color|colour|shade)"]
  shown_by: [red, green, yellow, blue, black, white, gray, brown, pink, silver, gold, brass, auburn, purple, buff]
size:
  say: ["how (big|large|tall|high|deep|wide|thick|much longer|long is|long are|far)"]
  shown_by: [feet, foot, inches, yard, size, wide, tall, high, deep, thick, big, length]
weight:
  say: [heavy, "(lift|lifting)", "how much * weigh"]
  shown_by: [lift, heavy, weigh, weighs, light]
works:
  say: ["(still|it|they) (work|works|working|running|on)", "(switch|turn|shut|flip) * (on|off)", "on or off",
    "(i|ill|me|lets) (flip|switch|start|turn the|use the|play)", "(could|can) turn", "(does|do) * work"]
  unless: ["(it|they) on (the|a|my|her|his)"]
  shown_by: [turns, switch, seized, crank]
knock:
  say: ["(i|ill|me|lets|and|^) (knock|rap|bang|tap)"]
  shown_by: [rap]
climb: {say: ["(climb|stand on|get in|get into|crawl|ride)"]}
living: {say: [alive, "(is|are|did|does|do) * (move|moving|moved)"], shown_by: [alive, moves, sways, twitches, moving]}
through: {say: ["see * through"]}
safe: {say: ["(safe|dangerous|poisonous|toxic|poisoned)"]}
why: {say: ["(why|whys)", "how (come|does|did|is|can)", "(what|whats) * for"]}
