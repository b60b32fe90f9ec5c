# Telling what a free question asks for. Cues are regular expressions, over lower-case words with no punctuation,
# in which "who's" has become "who is". For `kinds`, the question word has been brought to the front, and a request such
# as "describe…" begins with "tell".

# How a question begins, what makes it one for a word, and how one for a yes or a no begins.
asking: ["((in|at|on|to|for|from|with|by|of|since|until|and|but|so|then|now) )?(who|whom|whose|what|where|when|why|how|which)",
  "(is|are|was|were|do|does|did|have|has|had|could|would|should|must)(nt)?", am, can, cant, will, wont, shall, may, might,
  "(please )?(just )?(tell|give|show|name|spell|describe|say|explain|knock|rap|prove|identify|reveal|let (us|me) know)", "your (name|age)",
  "(i|we) (want|need|would like|did like) to know", "i wonder"]
# Where a question for a yes or a no begins, after a preface with no comma.
inverted: ["(am|(is|are|was|were|do|does|did|have|has|had|could|would|should|must)(nt)?|can|cant|will|wont|shall) (you|we|i|he|she|they|there)",
  "(?<=but )(is|are|was|were|do|does|did|has|can|could|will|would|should)", "(did|does|was|is|will) (it|anyone|anybody|someone)(?= \\w)"]
# What comes before a question that is reported.
reported: ["((wants?|wanted|needs?|like|love|dying|has|have|got) to (know|ask|hear|find out)( you)?|wonder(s|ed|ing)?|curious( about| as to)?|asks?|asking|understand|question is|any idea)(?= (who|whom|whose|what|where|when|why|how|which|if|whether)\\b)"]
# Small words before a question.
openers: ["^((and|but|so|then|now|well|ok|okay|right|um|uh|er|oh|go on|come on|please|just|honestly|seriously) )+(?=\\w)"]
# What shows it further in, as in "you died where".
asking_late: [who, whom, whose, what, where, when, why, how, which, or, ^you, "(are|were|do|did|have|can|will|would) you", "(is|was) (it|there)", "prove (it|that|you|your\\w+)", "tell (us|me)"]
# The whole of one that leans on the last, as in "and his wife?"
follow_up: ['(and )?(the|his|her|your|their|my|our)( \w+){1,2}', '\w+ (what|who|whom|where|when|why|how)',
  '(under|beneath|behind|inside|in|near|at|by|from|because of|for|with) (the|his|her|your|their|my|our|this|that|an?)( \w+){1,3}']
# Remarks and orders, which in company may be table talk. From somebody alone they are meant for the spirit.
remarks: ['^(so|and|but|surely|maybe|perhaps|then)( \w+){3}', 'then what', '^(like|says|such as) (what|who)', '^any(thing|one|body)? \w+',
  'you (can|could|were|are|did|didnt|must|know|knew|mean|never|still) \w+', '^i (bet|think|guess|suppose|take it|hope|heard) \w+ \w+',
  '^(it|he|she|they|that|there|nobody|someone|somebody)( \w+){3}', '^(please )?(make|send|point|lead|guide|talk|speak|dont)( \w+){2}']
open: [who, whom, whose, what, where, when, why, how, which, whereabouts, "^(if|whether)"]
fillers: [and, but, so, then, now, well, please, tell, exactly]
polar: ["(is|are|was|were|do|does|did|have|has|had|could|would|should|must)(nt)?", am, can, cant, will, wont, shall, may, might]
# What is only a polite way into the question.
requests: ["(please )?((can|could|will|would|wont) you (please |possibly |maybe |just |at least |kindly |try to |try and |care to |like to |be able to |be willing to |be so kind as to )*)?(tell|give(?! (us|me) a (hug|kiss|hand|moment|minute|chance))|show|spell( out)?|describe|say|name|explain|reveal|identify|remind|let (us|me) know)( (to |for )?(us|me))?( about)?",
  "(would|do) you mind (telling|saying|showing|explaining|describing|giving|spelling|(me|my|us) asking|if (i|we) ask(ed)?)( (us|me))?( about)?",
  "(do you think you could|is there any (chance|way) you (can|could)|are you able to|is it (ok|okay|rude|all right) (to|if (i|we))) (tell|say|show|ask|explain)( (us|me))?",
  "(do you (have any idea|happen to know)|have you any idea)",
  "(do|can) you (still )?(know|remember|recall)(?= (who|whom|whose|what|where|when|why|how|which)\\b)",
  "(i|we) (want|need|would like|did like) to know", "i wonder", "is there (?=(a|some|any) (name|word|place))", "(may|might|can|could) (i|we) (just )?(ask|know)( you)?"]
signs: '(knock|rap|tap|move|give us a sign)( \w+){0,3} if'
# Orders that want a word.
orders: [prove, send, point, lead us, guide, make, "(talk|speak) to (us|me)", "(your|its) (name|age)", "any (last |final |other )?(words|advice|message)"]
# A question about the death itself is answered from the story, where it has a word of the sort.
the_death: [die, died, death, killed, murder(ed)?, that night, it happen(ed)?, was it]
# A question with one of these is about the game, and is never put to the spirits.
of_the_game: ['(my|our|which|what|many|a|any|another|new|face down|red|black|court|highest|second|first) cards?', '(the|a) deck',
  'the (medium|subject|rules)', '(this|next|last|each) round', 'face (up|down)', '(my|our|whose) (turn|go)$', 'many letters (is|does|do|for)',
  '(can|could|may|do|should) (i|we) (just )?(pass|skip|draw|shuffle|undo|go back|swap|steer|use|play)',
  '(more|of|no|his|her|their|two|three|(i|we) (have|hold|get|got)) cards', '(of|a|an) (hearts|diamonds|clubs|spades|ace)', '(for|suggest|repeat|skip|of) (a|the|that) question',
  '(be|than|only|just) one word', '(has|is|needs|get|gets) to (answer|ask|draw)', '^who (is )?(asks|answers|asking|answering)( \w+)?$', '(should|do|can) (i|we) ask( it| them)?$', '^do (i|we) have to$',
  '(supposed|meant|allowed|expected) to (ask|answer|play|lay|draw|say now|do now)', '(kinds?|sorts?|types?) of (question|thing)s? .*ask',
  '(should|can|could|does|do|may|must) (?!you\b)\w+ (just |also |still |have to |need to |get to )*(ask|answer|draw|pass|skip)( (it|this|that|one|now|next|first|too|again|here|anything|as well|instead|the ghost|the spirit))*$',
  '(yes or no|yes no|open|another|more|many|good|own|same|two) questions?', '(his|her|their|the|that|this) card', '(his|her|their) (turn|go)$',
  '(ask|asking) the (ghost|spirit)(?! (wh|if|how|its|about))', 'how (does|do) (this|the game|answers|the answers) work', '\w+ letter word', '^(does|do) (it|they) (need|have) to be',
  # Talk of asking and answering, in the present, that is put to no ghost.
  '^(?!.*\b(you|your|did|didnt|was|were|had|will|would)\b).*\b(asks?|asking|(?<!an )answers?|answering|questions?)(?!.* (is|are|does|has|can) (he|she|it|they|there|any\w+)\b)(?! the (ghost|spirit) (wh|if|how))(?! (wh\w+|how|if|is|for|about (the|his|her))\b)(?! the (door|phone))(?!.* (who|what|where|when|why|how)\b)']
# Which entry of help.yaml answers such a question: the first that fits.
topics:
  yes-or-no: [yes (or )?no, open questions?]
  what-to-ask: ['^(\w+ ){0,2}what (?!happens).*ask', what to ask, '(good|suggest a|for a|of a) question', ask anything]
  another-question: ['(another|same|two) questions?', ask again]
  passing: [pass, skip, (has|have|needs?) to (ask|answer)]
  drawing: [draw, pick up, new card]
  swapping: [swap, trade]
  adding: [add, combine]
  empty-hand: [(no|out of) cards]
  subject-asks: [(ask|asking) the (ghost|spirit)]
  laying: [face (up|down)]
  words: [letters, letter word]
  truth: ['make .*up', invent, right answer]
  answering: ['how .*(answers?|work)', '(do|does) with \w+ card', 'what .*answers?']
  own-questions: [asks?, asking, questions?, (need|have) to be]
# What is for the companion, though it came as a question or an answer: the first that fits. Each is `finish`, `another`,
# a query, or an entry of help.yaml.
errands:
  finish: ['^(?!.*\b(how|when|what|why|who|not|dont|before|until|if|do (we|i)|does|is (this|it))\b).*\b((end|finish|close|stop|wrap up|done with|finished with) (the|this|that) round|(on|go|move|skip|time|ready) (to|for) (the |a )?(next|last|final|new) (round|ghost|spirit|person|subject)(?! to)|(start|begin) (the |a )?(next|last|final|new|another) round|(done|finished) (with (this|that|the) (ghost|spirit)|asking)|(out of|no more|no further|enough) questions|next (round|ghost|spirit)( please| now)?$)']
  another: ['^(?!.*\b(who|what|where|when|why|how|did|was|were|is|are|you (have|got)|(i|we) (\w+ )?ask)\b).*\b((different|new|easier|better|another|other|simpler) question|(swap|change|scrap|skip|drop|cancel|withdraw|forget|replace) (the|this|that|my|our) question|ask (us |me )?(something (else|different|easier)|another|a different|an easier))(?= |$)(?!( \w+){3})']
  known: [recap, 'summar(y|ise|ize)', 'sum (it |that |things )?up', '(words?|message|story|answers?|clues|(we|i) (have )?(got|had|have|know|learn\w+|heard))( \w+){0,3} (so far|(up )?(to|till|until) (now|here))',
    '^(?!.*\b(did|didnt|why|who|when|where|have you|will you)\b).*\b(read|repeat|list|go (over|through)|run (through|over)|remind (us|me)( of)?)( (us|me|back|out|all|of))* (the|our|those|its|this rounds) (\w+ )?(words|answers|message|story|clues)',
    '^(?!.*\bdid\b).*\bread (it |that |them |everything |us |me )*back', 'what (words|answers) (have|did|do) (we|i)', 'what (was|were|are) the (last|first|previous|other|second) (words?|answers?)( again)?$',
    'what (were|are) the (words|answers)( again)?$', 'did you ((get|catch) that|(record|note|register) (that|it))( or not)?$', 'did (that|it) (count|register|go through)', 'what (has|did) the (ghost|spirit) (said|say|told|tell)( us| me)?( again| so far)?$']
  hand: ['(show|give|tell|read|remind) \w+( of)? (his|her|their|my) (hand|cards)(?! (in|on|to)\b)', '(see|look at|check|peek at) (his|her|their|my|our) (cards|hand)( first| again| before .*)?$', '(show|read)( \w+)? \w+s cards',
    '(what|which) (cards )?(is|are) (in )?(my|his|her|\w+s) (cards|face down card)']
  answering: ['how (do|does) (the |a )?(colou?rs?|colou?r (thing|answers?)|red and black|cards|that|it|this|answering) work', '(rules?|explain) .*(colou?rs?|answering)', '(answer|answering) (with|by|using) (a |the )?colou?r']
  what-to-ask: ['^(give|get) (us|me) (an idea|some ideas|a (hint|suggestion) for a question|a question)$']
  rules: ['(explain|tell|remind|repeat|read|go over|what are)( \w+){0,3} the rules( again| please)?$', 'how (do|to) (we |you |i )?play( this| again| the game)*$']
# A question after an answer that cannot be for the companion, and what ends the round after one.
of_the_story: ['(?!.*\b(i|we|that|word|count|counts|fit|work|hear|say|get|right|enough|next|letters?)\b)((and|but|so|now|then) )?((who|what|where|when|why|how)( \w+){0,2} (did|was|were|are you|do you|\w+ed)|(did|was|were) \w+|who (hid|took|found|knew))']
enough: ["(and |so )?(no (more|further) questions|that's (all our questions|the (end of the round|last question))|(let's )?end (of )?the round|we're done asking)(?=( there| now| then)?\\W*$)"]
# What follows a name, to say whose question it is. These are matched against the words as they were said.
attributions: ["((is |then |now |just )?(asks|asked|asking|says|wonders|wondering)|(wants|would like|'d like|is going|going) to (know|ask)|would ask|will ask)( (the (ghost|spirit)|it|him|her)(?=[:,]| (wh|how|if)))?", "question is", here]
# A reported question, in the order of a statement.
indirect: ['^its \w+$', '^(if|whether)(?!.* (would|could|will|can) (you|it|we))', '^(what|where|when|why|who|how( (old|long|many|much))?) (i|you|he|she|we|they|it|the|his|her|their|your)(?= \w)(?!.* ((is|was|did|do|were|are) (you|it|there|s?he|they|(any|some)\w+)|who|what|where|how|why)\b)(?! (hell|heck|devil))',
  '^(what|where|why) (?!(is|are|was|were|do|does|did|else|\w+ed)\b)\w+ (has|needs|wants|ought) to']
# A clause that cannot be the end of a question.
unfinished: ['(is|are|was|were|do|does|did|can|could|will|would|should|has|have)( (it|that|you))?', spirits?, '(tell|show|give)( (us|me))?']
# How an answer in the same breath begins, after any name: with a card, with a word alone, and when it is left to the spirit.
playing: ['((is|has|will|am|have|just|then|now|going to) )*(play\w*|lay\w*|laid|put\w*|flip\w*|turn\w*|answer\w*|repl\w*|respond\w*|reveal\w*|show\w*|us(es?|ing)|add\w*|go(es)? with|got|has(?! to)|have(?! to)|says?)',
  '(the |his |her |my )?(face down )?(card|answer)( is| was|s)', '(it|that) is']
replying: ['(answers|replies|responds|says)(?= (with )?(the |a |an )?\w+$)', '(turns|flips) (it|his|her|their|the)', 'word is', '(will|can) (answer|take)', answers$]
left_to_the_spirit: ['(let|have) the (spirit|ghost) (answer|take|say|tell us)( (it|this|that))?( one)?', 'the (spirit|ghost) (can|should|will) (answer|take)( (it|this|that))?( one)?',
  'you (answer|take)( (it|this|that))?( one)?', '(that|this) (one )?(is|ones) for (you|the (spirit|ghost))', 'over to you( spirit)?']
# What is left off the front of a question when it is read back.
noises: ['(?i:^((ooh|oh|whoa|wow|um|uh|er|hmm|okay|ok|right|yes|yeah)[.,!]* +)+)', '(?i:^(now|next)[.:] +)', '(?i:^the (ghost|spirit)[,:]? (?=(its|his|her|wh\w+|how|if) ))']
to_the_spirit: ["(oh? )?spirits?"]
# Words that do not tell one question from another.
slight: >-
  a an the is are am was were be been do does did have has had it that this so of to in on at by with from for you
  really still truly ever just again please spirit tell us me then now and or your my our his her their actually very

# The noun that a "what", a "which" or a "tell" asks for: the first of `nouns` among the words that `head` finds.
head: ['^(what|which) (?!(is|are|was|were|do|does|did|have|has|had|will|would|can|could|should|shall|must|made|makes|if|happens|hit|woke|\w+ed(?! \w+ (is|was|did))|\w+s (the|you))\b)((kind|sort|type|one) of )?(\w+ ){0,2}?\w+(?= (is|are|was|were|do|does|did|have|has|had|will|would|can|could|should|shall|must|\w+ed|you|we|he|she|they|it)\b|$)',
  '^(what|which) (?!(is|are|was|were|do|does|did|have|has|had|will|would|can|could|should|shall|must|made|makes|if|happens|hit|woke|\w+ed(?! \w+ (is|was|did))|\w+s (the|you))\b)\w+',
  '^((what|which) (is|are|was|were)|tell|what) (the|your|his|her|their|that|this|those|my|our|a|an|\w+s) ((?!(of|in|on|at|to|for|from|with|about|you|he|she|they|we|i|that|who)\b)\w+ ?){1,3}']
nouns:
  day: day weekday night
  month: month birthday date anniversary
  season: season
  year: year century decade era
  hour: time hour
  side: hand side foot leg arm eye ear
  direction: direction way
  colour: colour color shade
  food: food meal dish supper dinner breakfast lunch pudding dessert cake fruit sweet treat recipe snack
  drink: drink tipple wine beverage
  animal: animal pet creature bird beast dog breed
  clothing: clothes clothing garment outfit costume
  plant: flower plant tree herb
  book: book novel story poem volume prayer
  song: song tune music hymn melody lullaby dance
  instrument: instrument
  game: game toy sport
  pastime: hobby pastime talent skill
  weather: weather
  body: limb organ bone wound injury
  illness: illness disease sickness ailment condition diagnosis
  smell: smell scent perfume odour stench stink
  sound: sound noise knocking tapping banging scratching
  vehicle: vehicle transport
  material: material metal wood fabric
  language: language tongue
  room: room
  town: town city village country county port nationality hometown birthplace
  spot: place spot location
  street: street road lane address school pub church
  building: building
  symbol: symbol shape mark tattoo
  number: number combination code
  amount: price cost sum amount
  initial: initial
  weapon: weapon tool
  poison: poison drug medicine
  floor: floor storey
  faith: religion faith
  war: war
  trade: role
  person: person relative friend member neighbour servant
  man: man
  woman: woman
  relation: relationship relation connection
  regret: regret secret sin mistake lie flaw
  crime: crime offence charge
  fear: fear nightmare
  want: wish desire dream hope request
  message: message warning advice word password lesson
  meaning: meaning
  feeling: emotion feeling mood
  promise: promise vow oath bargain deal
  sign: sign signal
  event: memory event
  reason: reason
  thing: object item clue proof evidence possession treasure gift present keepsake heirloom

# The first that fits says what a question for a word is about, and the last takes the rest. Each `about` is a list
# in lexicon.yaml, but for `noun`, which is the place of `nouns` in the order.
kinds:
  - {about: sign, cues: ['^tell prove', '^how (will|would|do|can|shall) (we|i) (know|tell|recogni\w+|be sure)', '^tell (yourself to|make)', '^how (do|can|are|should|will|is) .*\b(speak|speaking|talk|talking|contact|reach|summon|call)\b']}
  - {about: zodiac, cues: '^what .*(star sign|zodiac)'}
  - {about: monarch, cues: '^(who|which) .*\b(king|queen|throne|monarch)'}
  - {about: eyes, cues: '^what colou?r .*\beyes'}
  - {about: body, cues: ['^where (exactly )?(did|does|do) (it|you) (hurt|ache)', '^where .*\b(hit|hurt|stab|stabbed|shoot|shot|wounded|struck|strike|cut|touch)( you| him| her)?$']}
  - {about: remedy, cues: '^what (should|shall|must|can|could|do) (i|we) do'}
  - {about: motive, cues: ['^why .*\b(kill|murder|die|dead|death|(he|she|they) (do|did) (it|this|that)|hurt you|it happen|hate you|drown|poison|push|betray you)\w*', motive, '^what (made|makes|drove|possessed|led|pushed|caused) (him|her|them) (to )?(do|kill)']}
  - {about: purpose, cues: ['^(why|how come) .*\byou\b.*\b(here|come|came|return\w*|stay\w*|haunt\w*|rest|linger\w*|cross|move on|follow\w*|knock\w*|wait\w*|tonight|still)', '^why (me|us)',
      '^what (keeps(?! you awake)|holds|binds|brings|brought|is keeping|is holding|stops|is stopping|ties|draws|drew)', '^what .* (here|come) for', '^what .*purpose', '^what are you doing here']}
  - {about: reason, cues: [^why, ^how come, '^how could (you|he|she|they|anyone)', '^what .*\b(die|killed|murdered|it|that) for$', '^what for$', '^what (made|makes|drove|possessed|led|stopped|kept|changed|caused) (you|him|her|them|it|your)', '^what .*(excuse|point)']}
  - {about: town, cues: '^(what|tell) .*(name of (the|your) (town|village|city)|(town|village|city) called)'}
  - {about: pet-name, cues: ['^(what|tell) .*\b(dog|cat|horse|pet|doll|ship|boat)s? (name|called)', '^(what|tell) .*(name of|call|name) \w+ (dog|cat|horse|pet|doll|ship|boat)']}
  - {about: initial, cues: '(first letter|letter does .* (begin|start))'}
  - {about: name, cues: ['^(what|tell|which|how) .*your ((first|last|full|real|true|family|maiden|christian|given|own|middle) )?(name|surname|nickname)', '^(what|how) .*(call|address) you', '^what (are|were) you (called|named)', '^what you (are|were) called', '^what name .*\byou\b']}
  - {about: spot, cues: '^what .*\b(call|name of) th(is|at|e) place'}
  - {about: his-name, cues: ['^(what|tell) .*\b(man|boy|father|husband|brother|son|uncle|gentleman|grandfather|dad|his|he|him|priest)s? (name|called)', '^(what|tell) .*name of \w+ (\w+ )?(man|boy|father|husband|brother|son|uncle|gentleman|grandfather|dad|his|he|him|priest)\b']}
  - {about: her-name, cues: ['^(what|tell) .*\b(woman|girl|mother|wife|sister|daughter|aunt|lady|grandmother|mum|her|she|bride|maid|mrs|miss)s? (name|called)', '^(what|tell) .*name of \w+ (\w+ )?(woman|girl|mother|wife|sister|daughter|aunt|lady|grandmother|mum|her|she|bride|maid)\b']}
  - {about: other-name, cues: ['^(what|tell|which) .*\b(name|surname|called|named)$', '^tell .*\ba name', '^(what|tell) .*name (of|is|was)', '^what name', '^what did \w+ (call|name)']}
  - {about: sitter, cues: ['^(who|which|whom)( one| person)? (of|among|amongst) us', '^(who|which) (\w+ )?(here|at (this|the) table|in this (room|circle))', '^who .*(next$|in danger)', '^who (will|is going to)',
      '^whom? .*(message|come|came|here|warning) (for|to see|to)$', '^whom? .* want to (speak|talk)']}
  - {about: job, cues: ['^(what|tell) .*\byour (\w+ )?(job|work|trade|occupation|profession)', '^(what|how) .*\byou .*(a|your) living', '^what (\w+ of )?(job|work|trade) .*\byou', '^what did you (do (in life|when you were alive|for work)|work as)']}
  - {about: trade, cues: ['^(what|tell|how) .*\b(job|trade|occupation|profession|a living|for work|of work|becom(e|ing)$|want(ed)? to be( when|$))', '^what (did|does) (your|his|her) (father|mother|husband|wife|dad|parents|family|brother|son) do$']}
  - {about: self, cues: ['^who (are|were|is|was) (you|this|there|here|that|it)( really| exactly| in life| to \w+| when .*| before .*)?$', '^who you (really )?(are|were)', '^who is (this )?(speaking|talking|knocking|with us|moving|here)',
      '^whom? (am i|are we|i am|we are) (speaking|talking)', '^what (are|were) you( in life| exactly| really)?$', '^tell .*yourself$']}
  - {about: relation, cues: ['^(what|who) (is|was|are|were) ((the|that|this|mrs?|miss|doctor|aunt|uncle) )?\w+ to (you|me|us|him|her)$', '^how (do|did) \w+ know (me|us|you|him|her|each other)$', '^how .* related']}
  - {about: beloved, cues: '^(who|whom) .*\byou .*\b(love|miss|wait|protect|mourn|trust|kiss|care|looking for)\w*'}
  - {about: culprit, cues: ['^(who|whom|whose|which (one )?of (your|them|the)) .*\b(kill|murder|hurt|harm|push|poison|betray|blame|guilt|fault|responsib|afraid|fear|scare|hate|did (it|this|that)|lock(?!et)|attack|angry|beware|avoid|punish|forgive|enem|sho[to]|stab|strangl|drown|with you when|chas)\w*',
      '^(tell|what) (is |was )?(the|your) (killer|murderer|culprit|enemy)$']}
  - {about: child, cues: '^who (is|was|are|were) (\w+ ){0,2}(little \w+|child|children|baby|kid)( (?!father|mother)|$)'}
  - {about: man, cues: '^who (is |was |(?=the .* (is|was)$))(\w+ ){0,3}(man|boy|father|husband|brother|son|uncle|gentleman|grandfather|dad|he|priest|mr|mister|sir|lord|captain)'}
  - {about: woman, cues: '^who (is |was |(?=the .* (is|was)$))(\w+ ){0,3}(woman|girl|mother|wife|sister|daughter|aunt|lady|grandmother|mum|she|bride|maid)'}
  - {about: person, cues: ['^(who|whom|whose)', '^which (one )?of them']}
  - {about: distance, cues: '^how (close|near|far)'}
  - {about: depth, cues: ^how deep}
  - {about: size, cues: '^(how (big|large|small|tall|high|wide|heavy)|what size)'}
  - {about: whereabouts, cues: ['^where (are you|you are)( now| right now| exactly| hiding| at the moment| in (the|this) \w+)?$', '^where .*\b(standing|sitting|right now)', '^where is (he|she) now']}
  - {about: town, cues: '^where .*\b(born|(are|were) you from|(you|he|she|they) (come|came) from|you are from|gr[eo]w up|headed|heading|bound|sail\w*|travel\w*|you live|move to|school)'}
  - {about: grave, cues: '^where .*\b(laid to rest|be buried|we bury|scatter\w*|flowers|grave)'}
  - {about: hiding, cues: ['^where(abouts)? .*\b(hid\w*|bur\w*|body|bones|grave|remains|look|search|find|dig|keep|kept|put)', '^where (is|are) (it|they)', '^where .*\b(ring|key|(?<!get the )money|will|letters?|diary|treasure|knife|gold|jewels)']}
  - {about: place, cues: '^(where(abouts)?|(what|which) (room|place|part of the house)) (?!will).*\b(die|died|killed|kill|murder\w*|happen\w*|found|fall|attack\w*|that night)'}
  - {about: room, cues: '^where .*\b(sleep|slept|in the house)'}
  - {about: spot, cues: ['^where(abouts)?', '^tell (point|lead|guide)']}
  - {about: room, cues: '^(what|which) part of (the|this) (house|building)'}
  - {about: body, cues: '^(what|which) (part of \w+ body|body part|part of you)'}
  - {about: duration, cues: [^since when, '^when .*\bsince$', ^how long, ^how much (time|longer)]}
  - {about: age, cues: ['^(how old|what age) (are you|were you|you)', '^(what|tell) .*your age']}
  - {about: years, cues: ['^how old (?!.*\b(house|place|building|tree|curse|church))', ^what age, ^how young]}
  - {about: duration, cues: ^how old}
  - {about: often, cues: '^how (often|frequently)'}
  - {about: amount, cues: ^how much}
  - {about: number, cues: ^how many}
  - {about: month, cues: '^when .*\b(birthday|born|anniversary)'}
  - {about: future, cues: ['^when (will|shall|should|can|must|are|am|is|may|would)', '^when \w+ will', ^how soon]}
  - {about: time, cues: '^when( .*\b(die|died|death|killed|kill|murder\w*|happen\w*|was (it|this|that))|$)'}
  - {about: year, cues: '^when .*\b(built|made|founded|you live|alive)'}
  - {about: hour, cues: '^when (do|does) '}
  - {about: occasion, cues: [^when, '^how (recently|late|early)']}
  - {about: season, cues: time of (the )?year}
  - {about: best-day, cues: '^(what|which|tell) .*\b(happiest|best|favourite|fondest|proudest) (day(?! of the week)|memory|moment|time(?! of))'}
  - {about: weather, cues: '^(what|how|tell) .*weather'}
  - {about: manner, cues: '^what (means|way|manner) .*\b(die|killed)'}
  - {about: means, cues: '^what (means|way|manner) .*\b(in|by)$'}
  - {about: taste, cues: '^(what|how) .*\btaste'}
  - {about: meaning, cues: '^what .*\b(mean|means|meant|signify|stand for)'}
  - {about: afterlife, cues: '^tell (the|this|your) (room|house|surroundings)$'}
  - {about: look, cues: ['^(what|how) .*\b(look|looks|looked)( like|$)', '^tell .*\b(appearance|face|hair|(person|man|woman|one) who)', '^what (is|was) \w+ (hair|face)']}
  - {about: smell, cues: '^(what|how) .*\bsmell\w*'}
  - {about: sound, cues: '^what .*\bsound(ed)? like'}
  - {about: feeling, cues: ['^(how|what) .*\b(feel|feels|feeling|felt|(first|last) thought|your mind|were you thinking)', '^what is (the matter|wrong)( with you)?$', '^how (are|have) you( been| now| tonight| there| doing| today)?$']}
  - {about: afterlife, cues: ['^(what|how) (is|was) (it|death|dying|heaven|hell|being dead|the (other side|afterlife))( like\b.*| there| over there)?$', '^(what|tell) it is like', '^tell (the )?(other side|afterlife|heaven)']}
  - {about: afterlife, cues: '^what (is|was) (the|this|that|your) (house|place|room|\w+hood|school|life)\b.* like'}
  - {about: character, cues: ['^what (is|was|were|are) .*\blike( as .*| in life| when .*)?$', '^what (kind|sort|type) of (person|man|woman|spirit|child|father|mother|husband|wife)', '^what .*think (of|about)', '^what .*(thing|like|love|hate|best|most) about',
      '^how (would|do) you describe', '^tell (your|the|my|his|her) (mother|father|wife|husband|sister|brother|family|parents|son|daughter|children|master|killer)$', '^tell (him|her|them)$']}
  - {about: writing, cues: ['^what .*\b(written|write|wrote|gravestone|headstone|epitaph|carved|inscri\w+)', '^what (is|was) (in|on) .*\b(page|letter|note|diary|will|telegram|paper)s?']}
  - {about: fate, cues: '^what .*\b(police|coroner|doctor|papers|inquest|they) (say|said|conclude|think) (happened|had)'}
  - {about: message, cues: ['^(tell any .*words|(tell|what) .*last words)', '^what .*\b(say|said|says|tell|told|whisper\w*|shout\w*|last words?)\b']}
  - {about: event, cues: '^tell (the|that|your) (\w+ )?(night|day|war|wedding|evening|morning)\b'}
  - {about: noun, cues: '^(what|which|tell)'}
  - {about: remembered, cues: '^how .*\bremember\w*'}
  - {about: death, cues: ['^(how|what) (did|was|were) (?!you\b).*\b(die|killed|murdered)( of| from)?$', '^what killed (?!you\b)', '^how (will|am|are) .*\bdie']}
  - {about: ending, cues: '^how (will|is|does|did) (?!you\b|your life).*\bend$'}
  - {about: conduct, cues: '^how .*\b(treat\w*|behave\w*|get (on|along)|take it)'}
  - {about: arrival, cues: '^how .*\b(end up|ended up|get (t?here|to)|come to be|arrive)'}
  - {about: manner, cues: ['^how (exactly )?(did |were |was )?(you|it|that|this) (\w+ )?(die|died|killed|murdered|happen\w*|pass\w*)', '^how .*\b((kill|murder)(ed)? you|your (death|end|life)|(he|she|they) do it)', '^how( exactly)?$', '^what (killed you|(really )?happened( to you\b.*| that night)?$)',
      '^what did (\w+ ){1,2}do to you', cause of, 'die (of|from)', '^tell .*(death|died|end)']}
  - {about: entry, cues: '^how .*\b((get|got|come|came|break|broke|sneak|slip) (in|into|inside|out|past|through|down|up)|enter\w*|escap\w+)'}
  - {about: remedy, cues: ['^how (\w+ly )?(can|do|could|should|shall|may|might|will|must) (we|i)', '^how (we|i|to)', '^what (can|should|must|shall|do|could) (we|i) do', '^what (we|i) (can|should|must) do', '^what to do', '^what .*(us|me|we|i) (\w+ )?to do',
      '^what (would|will|could|can) .*(free|rest|peace|help|stop|release|break|it take|make you)', '^what .* have (us|me) do']}
  - {about: injury, cues: '^how .*\b(hurt|injur\w+|scar|wound\w*|bruises?|(break|broke|lose) your)'}
  - {about: meeting, cues: '^how .*\b(meet|met)'}
  - {about: discovery, cues: '^how .*\b(f(i|ou)nd out|know|knew|learn\w*|discover\w*|hear|reali[sz]e\w*|caught)'}
  - {about: loss, cues: '^how .*\b(lose|lost) .*(money|fortune|house|everything|farm|land|it all)'}
  - {about: reason, cues: '^how .*\b(fall out|quarrel|come to hate)'}
  - {about: conduct, cues: '^how (was|were) (?!.*\b(killed|murdered)).*\w+ed$'}
  - {about: start, cues: '^how .*\b(start|begin|began)\w*'}
  - {about: doing, cues: '^how .*\b(spend|spent|pass the)'}
  - {about: character, cues: '^how (was|were|is) (he|she|they|your \w+)$'}
  - {about: feeling, cues: '^how .*\b(react|take (it|the news))'}
  - {about: degree, cues: '^how (?!(do|did|does|can|could|will|would|shall|should|may|might|must|is|are|was|were|have|has|you|we|i|he|she|it|they|the|to|exactly|on)\b)\w+'}
  - {about: means, cues: [^how, '^what (way|means|manner)']}
  - {about: lot, cues: '^what (\w+ )?(happened to|became of|has become of|did \w+ do to) (?!(it|that|those|all|(the|your|his|her|my) (?!(\w+ )?(baby|child|children|boy|girl|others?|family|maid|servants?|sister|brother|mother|father|wife|husband|son|daughter|killer|man|woman|people|owners?|friend|parents|lover|crew|priest|doctor)\b)\w+)\b)'}
  - {about: fate, cues: ['^what (\w+ )?(happened to|became of|has become of)', '^what .*\b(do|did|done) with']}
  - {about: harm, cues: ['^what (will|would|are|is|do|does) .*\bdo to\b', '^what .*\bthreat\w*']}
  - {about: illness, cues: '^what (is|was) (wrong|the matter) with (you|him|her|(the|your) (baby|child|boy|girl|mother|father|sister|brother|wife|husband))'}
  - {about: being, cues: ['^what (lives|lurks|haunts|hides|waits|walks|is (following|watching|haunting|living|hunting|chasing|with you|out there|in here)|are they|is (it|he|she)$)', '^what is (the|that) (thing|creature|presence)', '^what (made|left) (that|those|the)']}
  - {about: avoid, cues: '^what .*\b(avoid|careful|beware|watch out|look out|stay away|keep away)'}
  - {about: act, cues: '^what (mustnt|shouldnt|(must|should) \w+ (not|never))'}
  - {about: crime, cues: '^what .*\b(accus\w+|arrested|convicted|hanged for|guilty of|charged)'}
  - {about: omen, cues: ['^what (will|is going to|would) (happen|become)', '^what (happens|comes|awaits|is coming|lies ahead|is waiting)', '^(what|tell) .*\b(future|danger|warn\w*|predict\w*|fore(told|tell|see|saw)|prophe\w+)', ^what if]}
  - {about: cause, cues: '^what (gave \w+ away|woke|wakes|scared|frightened|keeps|caused|causes|started|disturb\w+|summoned|called|upsets?|anger\w+|broke|ended|ruined)'}
  - {about: event, cues: ['^what (\w+ )?(happened|went wrong|went on|took place|came next)', '^what( next)?$', '^what .*\bremember']}
  - {about: weapon, cues: '^what .*(did (he|she|they|the killer) use|(kill|hit|killed|murdered|stab\w*|strike)( you)? with|(?<=what )hit you)'}
  - {about: pastime, cues: '^what .*\b(for fun|spare time|free time|enjoy\w*|(like|love)d? (to do|doing)|good at)'}
  - {about: regret, cues: ['(regret|secret|sin|mistake|sorry for|ashamed|guilty|confess)s?', '^what are you hiding( from (us|me))?$', '^what .*\byou .*\b(change|undo|take back|differently)']}
  - {about: doing, cues: ['^what .*\bdoing', '^what (do|does) .*\bdo\b']}
  - {about: act, cues: ['^what (would|will|could|should) .*\bdo\b', '^what .*\b(plan|plans|planning|intend\w*)', '^what .*\bto do\b', '^what .*\b(make|made) \w+ do\b']}
  - {about: deed, cues: ['^what (did|have|has|had) .*\b(do|done)\b', '^what .*\w+ (ever )?(did|done)( \w+)?$']}
  - {about: promise, cues: ['^what .*\b(promis|swear|swore|vow|owe|offer|demand)\w*', '^what did .*\b(ask|beg).* for$']}
  - {about: food, cues: '^what .*\b(eat|ate|eating|cook\w*|bak\w+|for (dinner|supper|breakfast|lunch))'}
  - {about: drink, cues: '^what .*\b(drink\w*|drank|in (the|your) (glass|cup))'}
  - {about: poison, cues: '^what .*\b(in (the|your|that) (syringe|vial|bottle|tea|soup|wine|medicine|food)|(doctor|nurse) give|poison)'}
  - {about: clothing, cues: '^what .*\b(wear\w*|wore|dressed|you buried in|sew\w*|knit\w*)'}
  - {about: song, cues: '^what .*\b(sing|sang|singing|hum|humming|whistl\w+)'}
  - {about: book, cues: '^what .*\b(read|reading)'}
  - {about: game, cues: '^what (?!part|role).*\bplay\w*'}
  - {about: plant, cues: '^what .*\b(grow\w*|grew|plant\w*)'}
  - {about: material, cues: '^what .*made (of|from)'}
  - {about: lock, cues: '^what .*\b(opens?|unlocks?|key (for|to|fit))'}
  - {about: building, cues: '^what .*\b(here before|used? to (be|stand)|stood|built on|(house|place|building) before)'}
  - {about: fear, cues: '^what .*\b(afraid|fear|scares?|frightens?|scared|frightened|dread|you (running|hiding) from|hate)'}
  - {about: missed, cues: '^what .*\byou\b.*\b(miss|love|like|dream\w*|happy|proud)'}
  - {about: want, cues: '^what (?!.*\bto find).*\b(want|wants|wanted|need|seek|wish|desire|hope|ask of|long for|waiting for)'}
  - {about: sound, cues: '^what .*\b(hear|heard|sound|noise)'}
  - {about: sight, cues: ['^what .*\b(see|saw|seen|notice\w*|witness\w*|watching|looking at|in the (mirror|window|photo\w*|picture|painting))', '^what (is|was) (that|behind (me|us))$']}
  - {about: topic, cues: '^what .*\b(about|over|discuss\w*|know|knew|learn\w*|discover\w*|find out|accus\w+|teach|study)'}
  - {about: fate, cues: '^what (is|was) (wrong|the matter) with the'}
  - {about: character, cues: '^what (is|was) (wrong|the matter) with'}
  - {about: quality, cues: '^tell (the|that|this|your|his|her) (\w+ )?(knife|weapon|ring|box|key|door|locket|necklace|dress|coat|car|doll|mirror|grave|painting|portrait)$'}
  - {about: message, cues: ['message|warning|advice', '^tell .*\b(something|anything|more|again|that|talk|speak)']}
  - {about: person, cues: '^tell .*\b(someone|somebody|person)'}
  - {about: topic, cues: '^what .*\b(hiding|keeping) from'}
  - {about: object, cues: '^what (is|was|lies|are) (\w+ )?(on|in|inside|under|behind|beneath|at the|down|up)'}
  - {about: which, cues: [^which, '^(what|tell) .*\bfavou?rite', '^what (?!(is|are|was|were|do|does|did|have|has|had|will|would|can|could|should|shall|must|you|we|he|she|they|it|else|exactly|the)\b)\w+ (is|are|was|were|do|does|did|should)', '^what (kind|sort|type) of']}
  - {about: thing, cues: '^what .*\b(take|took|taken|hold|holding|held|carr(y|ied|ying)|give|gave|given|find|found|hid|hide|hidden|steal|stole|stolen|look\w* for|search\w*|leave|left|lose|lost|bring|brought|keep|kept|bur(y|ied|n)|buy|bought|sell|sold|drop\w*|thr[eo]w|break|broke|put|send|sent|use|used|inherit|get|make|missing|touch|destroy|hand|pocket|this)\b'}
  - {about: topic, cues: what}

# What a bare colour gives, black first, when a word was asked for.
pairs:
  self: male female
  person: male female
  age: old young
  years: old young
  distance: far near
  spot: far near
  town: far near
  occasion: past future
  culprit: male female
  beloved: male female
  place: far near
  hiding: far near
  whereabouts: far near
  time: past future
  future: far near

# What a yes would mean. The first that fits counts, so two wordings get one truth.
facts:
  grandmother: {cues: "(are|were) you (\\w+ ){0,2}(grandmother|grandma|granny|gran|nana)|is (that|it|this) you (grandma|granny|gran|nana)", implies: female old knows-us}
  grandfather: {cues: "(are|were) you (\\w+ ){0,2}(grandfather|grandpa|grandad|granddad)", implies: male old knows-us}
  mother: {cues: "(are|were) you (my|our|\\w+s) (mother|mum|mom)", implies: female knows-us}
  father: {cues: "(are|were) you (my|our|\\w+s) (father|dad)", implies: male knows-us}
  sister: {cues: "(are|were) you (my|our|\\w+s) (sister|aunt|wife)", implies: female knows-us}
  brother: {cues: "(are|were) you (my|our|\\w+s) (brother|uncle|husband)", implies: male knows-us}
  male: {cues: "(are|were) you (a )?(man|male|boy|gentleman)"}
  female: {cues: "(are|were) you (a )?(woman|female|girl|lady)"}
  young: {cues: ["(are|were) you (very )?young", die young]}
  old: {cues: ["(are|were) you (very )?(old|elderly)"]}
  child: {cues: "(are|were) you (a|an) (little )?(child|kid|baby|infant)"}
  adult: {cues: "(are|were) you (a|an) (adult|grown)"}
  dead: {cues: ["are you (really |truly )?(dead|a ghost|a spirit)$", "(did you die|have you died)$"]}
  alive: {cues: "are you (still |really )?(alive|living)$"}
  present: {cues: ["(can you|you can) hear (us|me)", "are you (still )?(there|here|with us|listening)$", "is (anybody|anyone|someone|somebody) (still )?(there|here)$"]}
  murdered: {cues: ["(were you|you were) (murdered|killed)$", "was (it|your death) (a )?(murder|deliberate)", "(was it|(did|was) (some|any)(one|body) .*) (on purpose|deliberately)", "did (someone|somebody|anyone|anybody) (kill|murder) you"]}
  accident: {cues: ["was (it|your death) (an )?accident(al)?", "die (by|in an) accident", "(was (it|that|your death)|(it|that) was) (all |just |only )*(an? )?(accident|mistake)"]}
  natural: {cues: ["natural(ly)?", "die (of old age|peacefully)"]}
  own-hand: {cues: ["kill yourself", suicide, "your own life"]}
  knew-killer: {cues: ["did you know (your|the) (killer|murderer)", "was it (someone|somebody) you (knew|trusted)"]}
  stranger: {cues: "was (it|your killer|the killer) a stranger"}
  killer-male: {cues: ["was (it|your killer|the killer|your murderer) (a )?(man|male)", "did a man"]}
  killer-female: {cues: ["was (it|your killer|the killer|your murderer) (a )?(woman|female)", "did a woman"]}
  knows-us: {cues: ["(do|did) you know (me|us|any of us|one of us)", "(do|did) (i|we) know you", have we met]}
  hostile: {cues: ["(mean|wish) (us|me) (any )?(harm|ill)", "(want|going|mean|here) to (hurt|harm|kill) (us|me)", "will you (hurt|harm|kill) (us|me)", "are you (an? )?(evil|dangerous|hostile|demon|bad)"]}
  friendly: {cues: ["are you (an? )?(friendly|friend|good|kind|harmless)", "mean (us )?(well|no harm)"]}
  danger: {cues: ["(are we|am i) in (any )?danger", "should (we|i) be (afraid|scared|worried|frightened)"]}
  safe: {cues: "(are we|am i) safe"}
  at-peace: {cues: "are you (at peace|at rest|happy|content)"}
  restless: {cues: "are you (restless|unhappy|sad|suffering|in pain|trapped|stuck)"}
  alone: {cues: "are you (all )?(alone|by yourself|the only one)"}
  accompanied: {cues: ["(is|are) (there )?(anyone|anybody|someone|somebody|others) (else )?(there )?with you", "are there (others|other spirits|more of you)"]}
  near: {cues: "are you (near|close|nearby|in (this|the) room)"}
  far: {cues: "are you far"}
# At most one of each row is true, and of a row of two exactly one.
rivals:
  - male female
  - young old
  - child adult
  - dead alive
  - murdered accident natural own-hand
  - grandmother grandfather mother father sister brother
  - knew-killer stranger
  - killer-male killer-female
  - hostile friendly
  - danger safe
  - at-peace restless
  - alone accompanied
  - near far
always: dead present adult murdered knew-killer

# A question for a yes or a no that fits one of these, and has a word of the lexicon in it, is a guess at that part of
# the story.
guesses:
  name: ["your name", "(are|were) you (called|named)", "^(are you|is (it|this|that)) \\w+$"]
  culprit: ["(did|was it) .*(kill|murder|do it|do this|hurt you)\\w*", "(killed|murdered) by", "^(was|is) (it|(your|the) (killer|murderer))"]
  manner: ["^(were|did) you", "^was it", "did (he|she|they)"]
  place: ["(die|killed|murdered|happen|was it) (in|at|on|by|near)"]
  time: ["(die|killed|murdered|happen|was it) (in|at|on|during)", "^was it"]
  hiding: ["(buried|hidden|is it|body) (in|under|behind|at)"]
  motive: ["(for|because of|out of|over|about)"]
  self: ["^(are|were) you"]
  beloved: ["you (miss|love)"]
# These are guesses even with a word that no story has, which makes them wrong ones.
plain_guesses:
  name: ["is your name \\w+$", "(are|were) you (called|named) \\w+$"]
  culprit: ["did (your|the|my|an?) (\\w+ ){1,2}(kill|murder) you", "(killed|murdered) by (your|the|my|an?)", "^(was|is) (it|(your|the) (killer|murderer)) (your|my) \\w+$"]
  manner: ["(were you|did (he|she|they)) (stab|strangl|hang|shoot|shot|drown|poison|burn|beat|behead|push|smother|starv)\\w*", "^was it (an? )?(knife|gun|rope|fire|poison|axe|illness)$",
    "did you ((drown|burn|fall|starve|freeze|hang)( to death)?$|die (of|from))"]
  place: ["(die|killed|murdered) (in|at|on) (a|an|the) \\w+$"]
