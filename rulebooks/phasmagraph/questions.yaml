# Telling what a free question asks for. Cues are regular expressions, over lower-case words with no punctuation,
# in which "who's" has become "who is". For `kinds`, the question word has been brought to the front, and a request such
# as "describe…" begins with "tell".

# How a question begins, what makes it one for a word, and how one for a yes or a no begins.
asking: ["((in|at|on|to|for|from|with|by|of|since|until|and|but|so|then|now) )?(who|whom|whose|what|where|when|why|how|which)",
  "(is|are|was|were|do|does|did|have|has|had|could|would|should|must)(nt)?", am, can, cant, will, wont, shall, may, might,
  "(please )?(tell|give|show|name|spell|describe|say|explain|knock|rap)", "(i|we) (want|need|would like|did like) to know", "i wonder"]
# What shows it further in, as in "you died where".
asking_late: [who, whom, whose, what, where, when, why, how, which, or, ^you, "(are|were|do|did|have|can|will|would) you", "(is|was) (it|there)"]
# The whole of one that leans on the last, as in "and his wife?"
follow_up: '(and )?(the|his|her|your|their|my|our)( \w+){1,2}'
open: [who, whom, whose, what, where, when, why, how, which, whereabouts, "^(if|whether)"]
fillers: [and, but, so, then, now, well, please, tell, exactly]
polar: ["(is|are|was|were|do|does|did|have|has|had|could|would|should|must)(nt)?", am, can, cant, will, wont, shall, may, might]
# What is only a polite way into the question.
requests: ["(please )?((can|could|will|would|wont) you (please )?)?(tell|give|show|spell( out)?|describe|say|name|explain|reveal)( (to |for )?(us|me))?( about)?",
  "(do|can) you (still )?(know|remember|recall)(?= (who|whom|whose|what|where|when|why|how|which)\\b)",
  "(i|we) (want|need|would like|did like) to know", "i wonder", "is there (?=(a|some|any) (name|word|place))", "(may|can|could) (i|we) (ask|know)"]
signs: '(knock|rap|tap|move|give us a sign)( \w+){0,3} if'
to_the_spirit: ["(oh? )?spirits?"]
# Words that do not tell one question from another.
slight: >-
  a an the is are am was were be been do does did have has had it that this so of to in on at by with from for you
  really still truly ever just again please spirit tell us me then now and or your my our actually very

# The first that fits says what a question for a word is about, and the last takes the rest. Each `about` is a list
# in lexicon.yaml.
kinds:
  - {about: motive, cues: ['^why .*\b(kill|murder|die|dead|death|do (it|this|that)|did it|hurt|happen|hate|drown|poison|lie|betray)\w*', motive, '^what (made|makes|drove|possessed|led|pushed|caused) (him|her|them|you)', '^how could (you|he|she|they)']}
  - {about: purpose, cues: ['^(why|how come) .*\b(here|come|came|back|return\w*|stay\w*|haunt\w*|rest|linger\w*|leave|go|cross|move on|us|me|follow\w*|knock\w*|wait\w*|tonight|speak\w*|still)',
      '^what (keeps|holds|binds|brings|brought|is keeping|is holding|stops|ties|draws|drew)', '^what .* (here|waiting|come) for', '^what .*purpose', '^what are you doing']}
  - {about: motive, cues: [^why, ^how come, '^(what|tell) .*reason', '^what .*\b(die|killed|murdered|it) for$', '^what for$']}
  - {about: place, cues: '^(what|tell) .*(name of the |your (\w+ )?)(town|village|city|street|house|place|room)'}
  - {about: name, cues: ['^(what|tell|which|how) .*your (\w+ )?(name|surname|initials?)', '^(what|how) .*(call|address) you', '^what (are|were) you (called|named)', ^what name]}
  - {about: sitter, cues: ['^(who|which|whom)( one| person)? (of|among|amongst) us', '^who (here|at this table|in this (room|circle))', '^who .*(next|in danger)', '^who (will|is going to)',
      '^whom? .*(message|come|came|here|warning) (for|to see|to)', '^whom? .* want to (speak|talk)']}
  - {about: self, cues: ['^who (are|were|is|was) (you|this|there|here|that|it)( really| exactly| in life| to \w+| when .*| before .*)?$', '^who is (speaking|talking|knocking|with us|moving|here|in the)',
      '^whom? (am i|are we) (speaking|talking)', '^what (are|were) you( in life| to (me|us))?$', '^(what|tell) .*(job|work|trade|occupation|profession|for a living|yourself)$', '^tell yourself',
      '^what did you do (in life|when you were alive)', '^what (kind|sort) of (person|man|woman|spirit) (are|were) you', '^how (do|did) (you|i|we) know (me|us|you)', '^how are (we|you) related']}
  - {about: beloved, cues: '^(who|whom|whose) .*\b(love|miss|marr|wait|protect|mourn|found|cried|trust|kiss|care)\w*'}
  - {about: culprit, cues: ['^(who|whom|whose|which (one )?of (your|them|the)) .*\b(kill|murder|hurt|harm|push|poison|betray|blame|guilt|fault|responsib|afraid|fear|scare|hate|lie|lying|stole|steal|took|take|wrong|did (it|this|that)|lock|lit|start|bur|hid|put|hand|attack|angry|beware|avoid|punish|forgive|enem|sho[to]|stab|strangl|drown|left you|last|with you when|was there|done|cause|chas)\w*',
      '^(tell|what) .*(killer|murderer|culprit|enemy)(s|s name| called)?$', '^what (is|was) his name', '^(tell|what) .*(man|woman|person|one) who (killed|murdered|did|hurt) \w+$']}
  - {about: beloved, cues: ['^(who|whom|whose)', '^(what|tell|which) .*\b(name|called)$', '^(what|tell) .*name of', '^(what|which) (\w+ )?(person|relative|friend|man|woman|child|member|sister|brother|neighbou?r)', '^which (one )?of (your|them|my)']}
  - {about: whereabouts, cues: ['^where (are|do|will) you(?! (buried|from|think|keep|hidden|want|lie))', '^where you are(?! buried)', '^where .*(standing|sitting|right now)', '^how (close|near|far)', '^where is (he|she) now']}
  - {about: hiding, cues: ['^where(abouts)? .*\b(hid\w*|bur\w*|body|bones|grave|remains|look|search|find|dig|keep|kept|put|left|leave|lie)', '^where (is|are)(?! you from)']}
  - {about: place, cues: ['^where(abouts)?', '^(what|which) (\w+ )?(room|place|house|town|city|country|street|road|part of|building|village|floor|direction|corner|door|spot|church|cemetery|graveyard|window|tree|wall|drawer|grave|side|field|river|stairs?)', ^which way, '^tell .*(place|room|location)']}
  - {about: duration, cues: [^how long, ^how much (time|longer), '^how many (years|days|nights|winters)']}
  - {about: age, pair: old young, cues: [^how old, ^what age, '^(what|tell) .*your age']}
  - {about: number, cues: ['^how (many|much|often)', '^what .*(number|combination)']}
  - {about: future, cues: ['^when (will|shall|should|can|must|are|am|is|may|would)', ^how soon, '^(what|which) (time|day|night|hour) (will|should|shall)']}
  - {about: time, cues: [^when, '^how (recently|late|early)', '^(what|which) (\w+ )?(time|year|day|month|season|hour|night|century|date|decade|era)', '^(what|tell) .*the (year|date|day|hour|season)']}
  - {about: colour, cues: '^(what|which|tell) .*colou?r'}
  - {about: feeling, cues: ['^(how|what) .*\b(feel|feels|feeling|felt)', '^how (are|is|was) (you|it|death)( now| tonight| there| doing)?$', '^what (is|was) .*\blike',
      '^how (?!(do|did|does|can|could|will|would|shall|should|may|might|must|is|are|was|were|have|has|you|we|i|he|she|it|they|to|exactly)\b)\w+']}
  - {about: remedy, cues: ['^how (can|do|could|should|shall|may|might|will|must) (we|i)', '^how (we|i|to)', '^what (can|should|must|shall|do|could) (we|i) do', '^what .*(us|me) to do',
      '^what (would|will|could|can) .*(free|rest|peace|help|stop|release)', '^what .* have (us|me) do']}
  - {about: manner, cues: [^how, '^what (happened|killed|became|went wrong|caused|ended|way|means|manner)', '^what did (he|she|they) do', cause of, 'die (of|from)', '^tell .*(death|died|end)']}
  - {about: thing, cues: ['weapon|object|item|clue|proof|evidence', '^what did (he|she|they) use']}
  - {about: want, cues: ['^what .*\b(want|wants|need|seek|wish|desire|hope|ask of|long for)', '^tell .*(wish|desire)']}
  - {about: regret, cues: ['(regret|secret|sin|mistake|sorry for|ashamed|confess)s?', ^what did you do]}
  - {about: omen, cues: ['^what .*\b(afraid|fear|scares?|frightens?|scared|frightened|coming|will happen|going to happen|happens|awaits?|danger|future|beyond|other side|after death|lies ahead|watching)', '^what (do|can) you see', ^what will]}
  - {about: sound, cues: '^what .*\b(hear|heard|sound|noise)'}
  - {about: message, cues: ['message|warning|warn|advice|last words?|mean|sign', '^(what|tell) .*\b(say|tell|know|word|something|anything|more)']}
  - {about: beloved, cues: '^tell .*\b(someone|somebody|person|family|wife|husband|mother|father|love)'}
  - {about: thing, cues: [what, which]}

# What a bare colour gives, black first, when a word was asked for.
pairs:
  self: male female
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
  murdered: {cues: ["(were you|you were) (murdered|killed)$", "was (it|your death) (a )?(murder|deliberate)", "did (someone|somebody|anyone|anybody) (kill|murder) you"]}
  accident: {cues: ["was (it|your death) (an )?accident(al)?", "die (by|in an) accident"]}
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
    "did you (drown|burn|fall|starve|freeze|hang|die (of|from))"]
  place: ["(die|killed|murdered) (in|at|on) (a|an|the) \\w+$"]
