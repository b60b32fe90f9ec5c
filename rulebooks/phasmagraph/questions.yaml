# What a player's question asks for. The interpreter gives each question one of `sorts`, and perhaps one of `claims`
# and one of `wordings`. It knows each by its examples here, and a question that is listed always gets its own.

# The sort of word that a question wants. Each but `yes-or-no` is a list in lexicon.yaml.
sorts:
  yes-or-no: ["Are you cold?", "Is it dark?", "Did it hurt?", "Do you forgive me?", "Did you hide?", "Was he guilty?", "Were you afraid?",
    "Can I trust my brother?", "Will you come again?", "You knew him, didn't you?", "Knock if you agree."]
  self: ["Who were you in life?", "Who are you?", "Who is this?", "What are you?", "Who am I speaking to?", "Who are you now?"]
  name: ["What's your name?", "What is your name?", "What were you called?", "What should we call you?", "Spell your name."]
  culprit: ["Who killed you?", "Who murdered you?", "Who did it?", "Whose fault was it?", "Who betrayed you?", "Who should we be afraid of?"]
  beloved: ["Who did you love?", "Who do you miss the most?", "Who are you waiting for?", "Who were you protecting?"]
  place: ["Where did you die?", "Where did it happen?", "Where were you killed?", "Where was your body found?"]
  hiding: ["Where are you buried?", "Where did you hide it?", "Where is the key?", "Where should we look?", "Where are your bones?"]
  time: ["When did you die?", "When did it happen?", "When were you killed?", "When was this?"]
  manner: ["How did you die?", "What happened to you?", "What happened?", "What killed you?", "How did he do it?", "What did you die of?"]
  motive: ["Why were you killed?", "Why did he do it?", "Why did you have to die?", "What was her motive?"]
  thing: ["What did you leave behind?", "What did you take?", "What were you holding?", "What are you looking for?", "What did she keep?"]
  regret: ["What do you regret?", "What was your secret?", "What are you ashamed of?", "What would you change?"]
  job: ["What was your job?", "What did you do for a living?", "What was your trade?", "How did you earn your bread?"]
  age: ["How old were you?", "How old are you?", "What age were you when you died?", "What is your age?"]
  weapon: ["What was the weapon?", "what the weapon was", "What did he kill you with?", "What did she use?", "What were you hit with?"]
  whereabouts: ["Where are you?", "Where are you now?", "Where are you standing?", "Where in this room are you?"]
  feeling: ["How do you feel?", "What did it feel like?", "How are you?", "What was your last thought?", "How did she take the news?"]
  afterlife: ["What is it like there?", "What is it like to be dead?", "What is on the other side?", "How is it where you are?"]
  omen: ["What will happen to us?", "What is coming?", "What does my future hold?", "What if we stay?"]
  fear: ["What are you afraid of?", "What frightens you?", "What do you dread?", "What are you running from?"]
  sound: ["What did you hear?", "What was that noise?", "What sound do you make?", "What did it sound like?"]
  message: ["What do you want to tell us?", "What were your last words?", "What did he say?", "Have you any advice?", "What is your warning?"]
  meaning: ["What do you mean?", "What does that mean?", "What does the sign stand for?", "What did the dream mean?"]
  future: ["When will it happen?", "When will you come back?", "How soon?", "When shall I die?"]
  duration: ["How long have you been here?", "How long ago was it?", "Since when?", "How old is this house?"]
  want: ["What do you want from us?", "What do you want from me?", "What do you want?", "What do you need?", "What do you wish for?"]
  missed: ["What do you miss?", "What made you happy?", "What did you love most?", "What do you dream of?"]
  purpose: ["Why have you come?", "Why have you come tonight?", "Why are you here?", "What keeps you here?", "Why can't you rest?", "Why me?"]
  remedy: ["How can we help you?", "How can I help you?", "What should we do?", "What should I do?", "What do you want me to do?", "How do we end the curse?",
    "What would set you free?"]
  sign: ["How will we know it is you?", "How can we reach you again?", "What sign will you give?", "Prove that you are real."]
  remembered: ["How do you want to be remembered?", "How should we remember you?", "How do they remember you?"]
  sitter: ["Which of us do you want?", "Who is the message for?", "Who here is lying?", "Who will be next?"]
  person: ["Who was with you at the end?", "Who found you?", "Who else knows?", "Who sent it?", "Whose ring is it?"]
  man: ["Who is the man in the photograph?", "Who was he?", "Who was the boy's father?", "Which man was it?"]
  woman: ["Who is the woman in white?", "Who was she?", "who she was", "Who was the girl's mother?", "Which lady came to call?"]
  child: ["Who is the child?", "Who was the baby?", "Who is the little one on the stairs?"]
  relation: ["What was he to you?", "How do you know me?", "How were you related?", "What are you to us?"]
  his-name: ["What was his name?", "What was your father called?", "What is the boy's name?"]
  her-name: ["What was her name?", "What was your mother called?", "What is the girl's name?"]
  other-name: ["What was the killer's name?", "What name is on the letter?", "What were they called?"]
  pet-name: ["What was your dog called?", "What was the cat's name?", "What did you call your doll?"]
  initial: ["What letter does it begin with?", "What is his initial?", "What is the first letter of her name?"]
  trade: ["What did your father do?", "What was his job?", "What did you want to be?"]
  character: ["What was he like?", "What kind of person were you?", "What did you think of her?", "What sort of mother was she?"]
  look: ["What did you look like?", "What does he look like?", "How did she look?", "What was his face like?"]
  reason: ["Why did you lie?", "Why?", "Why didn't you run?", "What made you go back?", "Why was the door locked?"]
  topic: ["What did you argue about?", "What did she know?", "What was it all about?", "What were they discussing?"]
  deed: ["What did he do next?", "What did you do?", "What has she done?", "What had they done wrong?"]
  doing: ["What were you doing there?", "What is he doing now?", "What do you do all night?", "How did you spend the evening?"]
  act: ["What would you do with one more day?", "What will he do?", "What were you planning?", "What must we never do?"]
  promise: ["What did he promise you?", "What did you swear?", "What was the bargain?", "What do we owe you?"]
  fate: ["What happened to the letters?", "What became of the house?", "What did they do with the money?"]
  event: ["What happened next?", "What happened at the wedding?", "What do you remember?", "What went wrong?"]
  cause: ["What scared the dog?", "What woke you?", "What caused it?", "What gave you away?"]
  pastime: ["What did you do for fun?", "What was your hobby?", "What were you good at?"]
  lot: ["What happened to your sister?", "What became of the baby?", "What did they do to him?"]
  harm: ["What will you do to us?", "What would he do to me?", "What did she threaten you with?"]
  death: ["How did your mother die?", "What killed the cook?", "What did he die of?", "How will I die?"]
  conduct: ["How did he treat you?", "How did they behave?", "How did you two get on?"]
  arrival: ["How did you end up here?", "How did you get there?", "How did you come to be in this house?"]
  means: ["How did you manage it?", "How did she hide it?", "How was it done?", "How did he persuade you?"]
  entry: ["How did they get in?", "How did he escape?", "How did you get out?"]
  meeting: ["How did you meet?", "How did you meet her?", "How did they first meet?"]
  discovery: ["How did you find out?", "How did he know?", "How were you caught?"]
  loss: ["How did you lose the farm?", "How did he lose his fortune?", "How was the money lost?"]
  start: ["How did the fire start?", "How did it begin?", "How did the feud start?"]
  ending: ["How will it end?", "How does this end?", "How did the marriage end?"]
  injury: ["How did you get that scar?", "How were you hurt?", "How did he lose his hand?"]
  number: ["How many of you are there?", "How many children did you have?", "What is the number?", "How many times?"]
  years: ["How old was he?", "How old was the child?", "At what age did she marry?"]
  amount: ["How much did he owe?", "How much was it worth?", "What did it cost?"]
  often: ["How often did he call?", "How often do you come here?", "How frequently did they meet?"]
  distance: ["How far is the church?", "How close are you?", "How near is he?"]
  depth: ["How deep is it?", "How deep must we dig?", "How far down is it?"]
  size: ["How big is it?", "How tall was he?", "What size is the box?"]
  degree: ["How angry are you?", "How badly did it hurt?", "How sure are you?", "How cold was it?"]
  occasion: ["When did you last see her?", "When did he leave?", "When did you find out?", "When were you happiest?"]
  hour: ["What time was it?", "At what hour do you walk?", "When does he come?"]
  day: ["What day was it?", "Which day of the week?", "Which night should we come?"]
  month: ["What month was it?", "When is your birthday?", "In which month were you married?"]
  season: ["What season was it?", "What time of year was it?", "Which season did you like best?"]
  year: ["What year was it?", "When did you live?", "When was the house built?", "Which century are you from?"]
  best-day: ["What was your happiest day?", "What is your fondest memory?", "What was your proudest moment?"]
  spot: ["Where did you meet him?", "Where did she go?", "Where were you going?", "Where was your favourite place?"]
  town: ["Where were you born?", "Where are you from?", "Which town did you live in?", "Where was the ship bound?"]
  grave: ["Where do you want to be buried?", "Where should we lay you to rest?", "Where shall we leave flowers?"]
  room: ["Which room was yours?", "Where did you sleep?", "Which room should we stay out of?"]
  building: ["What stood here before?", "What did this house use to be?", "What building was it?"]
  direction: ["Which way did he go?", "In which direction?", "Which way should we walk?"]
  side: ["Which hand was it in?", "Which side of the bed?", "Which eye?"]
  street: ["What street did you live on?", "What was your address?", "Which road was it?"]
  floor: ["Which floor was it on?", "What storey?", "On which floor did you sleep?"]
  quality: ["What was the knife like?", "What sort of box is it?", "What state was the dress in?"]
  taste: ["What did it taste like?", "How did the tea taste?", "What taste was in your mouth?"]
  crime: ["What were you accused of?", "What was his crime?", "What was she hanged for?"]
  avoid: ["What should we stay away from?", "What must I beware of?", "What should we avoid?"]
  being: ["What lives in the cellar?", "What is following us?", "What is that thing?"]
  faith: ["What was your religion?", "What faith were you?", "Which church did you belong to?"]
  poison: ["What poison was it?", "What was in the vial?", "What did the doctor give you?"]
  eyes: ["What colour were your eyes?", "What colour are his eyes?", "What shade were her eyes?"]
  war: ["Which war was it?", "What war did you fight in?", "In which war did he fall?"]
  monarch: ["Who was on the throne?", "Who was king then?", "Which queen reigned?"]
  zodiac: ["What is your star sign?", "What sign were you born under?", "What is his sign of the zodiac?"]
  which: ["Which window was it?", "Which door?", "Which one?", "Which stair creaks?"]
  object: ["What is in the box?", "What is under the floor?", "What lies behind the wall?"]
  sight: ["What did you see?", "What can you see now?", "What was in the mirror?", "What is behind me?"]
  lock: ["What does the key open?", "What is the key for?", "What does it unlock?"]
  writing: ["What was in the letter?", "What is written on your grave?", "What did you write?"]
  symbol: ["What symbol was on it?", "What shape was the mark?", "What was his tattoo?"]
  colour: ["What colour was it?", "What was your favourite colour?", "What colour was her dress?"]
  food: ["What was your favourite meal?", "What did you eat that night?", "What was she cooking?"]
  drink: ["What did you drink?", "What was in your glass?", "What was his tipple?"]
  animal: ["What animal was it?", "What pet did you have?", "What kind of bird?"]
  clothing: ["What were you wearing?", "What did he have on?", "What were you buried in?"]
  plant: ["What was your favourite flower?", "What grows on your grave?", "What tree was it?"]
  book: ["What were you reading?", "Which book is it in?", "What was your favourite book?"]
  song: ["Which old hymn did she sing?", "What song was playing?", "What are you humming?"]
  instrument: ["What instrument did you play?", "Which instrument do we hear?", "What did he play in the band?"]
  game: ["What game were you playing?", "What was your favourite toy?", "What shall we play?"]
  weather: ["What was the weather like?", "How was the weather that night?", "What kind of night was it, outside?"]
  body: ["Where does it hurt?", "Where did he strike you?", "What part of you is missing?"]
  illness: ["What illness did you have?", "What was wrong with the child?", "What disease was it?"]
  smell: ["What is that smell?", "What did he smell of?", "What perfume did you wear?"]
  vehicle: ["What did you travel in?", "What vehicle was it?", "What was he driving?"]
  material: ["What is it made of?", "What metal was it?", "What was the coffin made from?"]
  language: ["What language did you speak?", "What tongue is that?", "What language is it written in?"]

# What a yes would mean, so that two wordings get one truth. Of "this or that?", it is what the first would mean.
# Most are facts, which a story `holds`. A `guess-` tries a word for one part of the story. A question for a word that is
# about `the-death` is answered from the story, where that has a word of the sort.
claims:
  grandmother: ["Are you my grandmother?", "Are you my grandma?", "Is that you, Nana?"]
  grandfather: ["Are you my grandfather?", "Is that you, Grandad?", "Were you our grandpa?"]
  mother: ["Are you my mother?", "Is that you, Mum?", "Were you our mom?"]
  father: ["Are you my father?", "Is that you, Dad?", "Were you our father?"]
  sister: ["Are you my sister?", "Were you my aunt?", "Are you my wife?"]
  brother: ["Are you my brother?", "Were you my uncle?", "Are you my husband?"]
  male: ["Are you a man?", "Were you a boy?", "Are you male?", "Are you a man or a woman?"]
  female: ["Are you a woman?", "Were you a girl?", "Are you a lady?"]
  young: ["Were you young?", "Did you die young?", "Are you very young?"]
  old: ["Were you old?", "Are you elderly?", "Did you live to a great age?"]
  child: ["Are you a child?", "Were you a little kid?", "Are you a baby?"]
  adult: ["Were you an adult?", "Are you a grown-up?", "Were you fully grown?"]
  dead: ["Are you dead?", "Are you a ghost?", "Have you died?"]
  alive: ["Are you alive?", "Are you still living?", "Are you one of the living?"]
  present: ["Can you hear us?", "Are you still there?", "Are you listening?"]
  murdered: ["Were you murdered?", "Did someone kill you?", "Was it deliberate?"]
  accident: ["Was it an accident?", "Did you die by accident?", "Was it all a mistake?"]
  natural: ["Did you die naturally?", "Did you die of old age?", "Did you die peacefully?"]
  own-hand: ["Did you take your own life?", "Was it suicide?", "Did you kill yourself?"]
  knew-killer: ["Did you know your killer?", "Was it someone you knew?", "Was it somebody you trusted?"]
  stranger: ["Was it a stranger?", "Was your killer a stranger?", "Was he unknown to you?"]
  killer-male: ["Was it a man?", "Was your killer a man?", "Did a man do this?"]
  killer-female: ["Was it a woman?", "Was your killer a woman?", "Did a woman do this?"]
  knows-us: ["Did we know you?", "Do you know me?", "Have we met?"]
  hostile: ["Do you mean us harm?", "Are you evil?", "Will you hurt us?"]
  friendly: ["Are you friendly?", "Do you mean well?", "Are you a good spirit?"]
  danger: ["Are we in danger?", "Should I be afraid?", "Am I in any danger?"]
  safe: ["Are we safe?", "Am I safe here?", "Is it safe to stay?"]
  at-peace: ["Are you at peace?", "Are you happy?", "Are you at rest?"]
  restless: ["Are you trapped?", "Are you in pain?", "Are you unhappy?"]
  alone: ["Are you alone?", "Are you by yourself?", "Are you the only one in that house?"]
  accompanied: ["Is anyone with you?", "Are there others?", "Are there more of you?"]
  near: ["Are you near?", "Are you in this room?", "Are you close by?"]
  far: ["Are you far away?", "Are you a long way off?", "Are you far from here?"]
  guess-name: ["Is your name Mary?", "Were you called John?", "Are you Edith?"]
  guess-culprit: ["Did your husband kill you?", "Was it the doctor?", "Were you killed by your brother?"]
  guess-manner: ["Were you poisoned?", "Did you drown?", "Were you stabbed?"]
  guess-place: ["Did you die in the cellar?", "Did it happen at the mill?", "Were you killed in the garden?"]
  guess-time: ["Did you die at night?", "Was it in winter?", "Did it happen at dawn?"]
  guess-hiding: ["Are you buried in the woods?", "Is it hidden under the stairs?", "Is your body in the well?"]
  guess-motive: ["Was it for money?", "Was it out of jealousy?", "Did he do it for revenge?"]
  guess-self: ["Were you a nurse?", "Are you a soldier?", "Were you the maid?"]
  guess-beloved: ["Do you miss your son?", "Did you love your husband?", "Is it your sister you miss?"]
  the-death: ["What time was it?", "What day was it?", "What month was it?", "What season was it?", "What time of year was it?"]

# A `reported` question is read back after "tell us", and an `order` has no question mark.
wordings:
  reported: ["who she was", "what the weapon was", "if you remember him", "whether it hurt"]
  order: ["Spell your name.", "Prove that you are real.", "Knock if you agree."]

# These two go by likeness alone. The first is whose name a question is after, or how much of the spirit's own.
namings:
  own: ["What is your name?", "What were you called?", "Is your name Mary?", "Were you called John?", "Are you Edith?",
    "Is that you, Thomas?", "Am I speaking to Alice?", "Are you Mr Brown?", "Lady Grey?", "Was your name Peter?", "Is this Mrs Jones?",
    "Who are you?"]
  surname: ["What is your surname?", "What was your last name?", "What is your family name?", "Can you spell your surname?",
    "Which family were you from?", "Is your surname Brown?", "Was your last name Jones?", "Is your family name Grey?",
    "What was your second name?", "What was your married name?", "And your surname?", "Will you give us your last name?"]
  forename: ["What is your first name?", "What was your Christian name?", "What is your given name?", "What was your forename?",
    "Can you spell your first name?", "Is your first name Mary?", "Was your Christian name John?", "Is your given name Alice?",
    "And your first name?", "What were you christened?", "What were you baptised?", "Will you give us your forename?"]
  culprit: ["What was your killer's name?", "What was the murderer called?", "Can you name the one who killed you?", "What was his name?",
    "What was her name?", "Did John kill you?", "Were you murdered by Mary?", "Was his name Peter?", "Was her name Alice?",
    "Was your killer called Thomas?", "Is the murderer's name Edith?", "Did Brown do it?"]
  another: ["What was your sister's name?", "What was your mother called?", "What was your dog's name?", "What did you name the baby?",
    "What was your father's name?", "What was your friend called?", "What was your wife's name?", "What was your husband's name?",
    "What is my name?", "What was your son called?", "Who did you love?", "Which room was yours?"]
# The second is what a number in a question stands for. All but `other` try the spirit's age.
countings:
  aged: ["Were you nineteen?", "Were you forty years old?", "Did you die at thirty?", "Were you sixty when you died?",
    "Are you twelve years old?", "Was your age fifty?", "Were you aged seventy?", "Were you in your twenties?", "Were you in your sixties?",
    "Were you a teenager?", "Are you eight?", "Were you twenty or eighty?"]
  older: ["Were you over forty?", "Were you older than thirty?", "Were you more than sixty?", "Were you above twenty?",
    "Did you live past fifty?", "Are you over eighteen?", "Were you over seventy when you died?", "Are you older than twelve?",
    "Were you past eighty?", "Were you more than ten years old?", "Over fifty?", "Older than twenty?"]
  younger: ["Were you under forty?", "Were you younger than thirty?", "Were you less than sixty?", "Were you below twenty?",
    "Did you die before fifty?", "Are you under eighteen?", "Were you under seventy when you died?", "Are you younger than twelve?",
    "Were you not yet eighty?", "Were you less than ten years old?", "Under fifty?", "Younger than twenty?"]
  other: ["Did you die at three o'clock?", "Was it eleven at night?", "Did it happen at two in the morning?", "Was it after ten?",
    "Did you have four children?", "Are there two of you?", "Was it fifty years ago?", "Did he owe twenty pounds?",
    "Can you knock three times?", "Did you live at number nine?", "Was it in the twenties?", "Were there five of them?"]

# Words that do not tell one question from another.
slight: >-
  a an the is are am was were be been do does did have has had it that this so of to in on at by with from for you
  really still truly ever just again please spirit tell us me then now and or your my our his her their actually very nor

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

# What else is true, if a fact is.
implies:
  grandmother: female old knows-us
  grandfather: male old knows-us
  mother: female knows-us
  father: male knows-us
  sister: female knows-us
  brother: male knows-us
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
# A guess at one of these parts is wrong if no story has its word.
settled: name culprit manner place time
# The narrower sorts that belong to a part. A guess at the part is right if it has a word of any of them.
parts:
  name: forename surname
  culprit: other-name
  manner: weapon poison
  place: room
  time: hour day month season year
# Shared lists whose words are known as guesses at a part, besides those of its own sorts.
guessed_from:
  culprit: person man woman trade his-name her-name
  manner: death
  place: spot building
# More words that are known as guesses, although no list has them.
unlikely:
  culprit: husband father mother daughter grandson boyfriend girlfriend policeman burglar thief servant valet nanny
  manner: knife stabbed stab axe sword dagger blade hammer razor rope noose hung beheaded throat electrocuted frozen car train cancer heart illness
  place: lake pond forest street road car train ship boat bath bathtub school tower castle hotel pub bridge
# A question that was taken for one of these facts may be a guess after all: "Lady Harrington?", "Were you nineteen?".
of_the_spirit: grandmother grandfather mother father sister brother male female young old child adult
of_the_killing: murdered knew-killer killer-male killer-female
# The ages that a word stands for.
ages: {teenager: [13, 19], teens: [13, 19], twenties: [20, 29], thirties: [30, 39], forties: [40, 49], fifties: [50, 59],
  sixties: [60, 69], seventies: [70, 79], eighties: [80, 89], nineties: [90, 99]}
