# What `games.spirit --stories` asks, and how it judges. It is written apart from the spirit's own tables.
# Each matter has values that rule each other out. A value's own name is what a guess tries, and the words after it
# are spelled answers that could mean it. A word that is not here settles nothing.
surname:
  open: ["What is your name?", "What were you called?", "What is your surname?", "Tell us your name."]
  guess: ["Lady {Word}?", "Is your name {Word}?", "Are you Mr {Word}?", "Were you called {Word}?", "Is that you, Mrs {Word}?"]
  either: "Is your name {Word} or {Other}?"
  values: {hartwell, winterbury, blackwood, pennington, trevanon, armstrong, williamson, ashdown, lockwood, pemberton, winstanley,
    marchant, whitcombe, fitzgerald, penrose, tregarth, blackwell, trevithick, ashworth, harrington, haddon, fenwick, fletcher,
    harcourt, middleton, whitlock, ainsworth, cartwright, garrick, hawthorn, greenwood, thistleton, delaney, valentine,
    montgomery, aldwick, prescott, southwell, wainwright, smith, ashby}
forename:
  open: ["What's your name?", "What is your first name?", "What should we call you?"]
  guess: ["Is your name {Word}?", "Is that you, {Word}?", "Am I speaking to {Word}?"]
  either: "Are you {Word} or {Other}?"
  values: {elizabeth: liz beth eliza lizzie lisbeth, margaret: meg marg peggy maggie margery, william: wil will billy willie,
    edward: ted eddy eddie, catherine: cat kate kitty cathie kathryn, joseph: joe joey josey, annabel: ann anna annie annabella,
    hannah, harold: hal hank harry, dorothy: dot dora dolly dottie dorothea, thomas: tom thom tommy,
    vivien: viv vivi vivie vivienne, samuel: sammy, saul, mary, john}
age:
  open: ["How old were you?", "At what age did you die?", "What was your age?"]
  guess: ["Were you {word}?", "Were you {word} years old?", "Did you die at the age of {word}?"]
  wider: {"Were you over fifty?": sixty seventy eighty, "Were you under 25?": twelve eighteen nineteen twenty,
    "Were you a teenager?": eighteen nineteen, "Were you older than forty?": sixty seventy eighty}
  either: "Were you {word} or {other}?"
  values: {twelve, eighteen, nineteen, twenty, thirty, forty, sixty, seventy, eighty}
cause:
  open: ["How did you die?", "What killed you?", "What was the cause of death?", "What was the weapon?"]
  guess: ["Were you {word}?", "Did you die because you were {word}?", "Is it true that you were {word}?"]
  wider: {"Did you drown?": drowned, "Was it poison?": poisoned, "Did he shoot you?": shot, "Did you die in a fire?": burned,
    "Did he use a knife?": stabbed, "Did somebody give you poison?": poisoned, "Were you killed with a gun?": shot}
  either: "Were you {word} or {other}?"
  values: {drowned: drowning river submerged underwater overboard water, shot: gun rifle bullet gunshot pistol revolver pointblank,
    poisoned: dose drugs poison drugged overdosed medication arsenic poisoning toadstools weedkiller morphine syringe needle,
    burned: fire flames burning scorched paraffin matches, crushed: rock rocks collapse, starved, stabbed, hanged,
    clubbed: hit blow spade struck battered bludgeoned shovel}
killer:
  open: ["Who killed you?", "Who is your murderer?", "Who did this to you?"]
  guess: ["Was it the {word}?", "Did the {word} kill you?", "Were you murdered by the {word}?", "Did your {word} do it?"]
  either: "Was it the {word} or the {other}?"
  values: {miller, doctor: quack surgeon physician consultant, foreman: gaffer overseer, landlady: innkeeper hostess proprietor,
    duchess, smuggler: wrecker, twin, stepsister, major: officer commander commandant, nephew, squire: lord baron landowner aristocrat,
    stagehand: rigger technician, butler, priest}
killer's name:
  open: ["What was your killer's name?", "What was the murderer called?", "What is the name of the one who killed you?"]
  guess: ["Was your killer called {Word}?", "Did {Word} kill you?"]
  either: "Was your killer {Word} or {Other}?"
  values: {ada, tom, ruth, jack, edith, silas, martha, arthur, abigail, matilda, jonathan, beatrice, cornelius, josephine,
    evangeline, edgar, edmund, ambrose, agnes}
place:
  open: ["Where did you die?", "Where did it happen?", "Where were you killed?", "Which room did you die in?"]
  guess: ["Did you die in the {word}?", "Did it happen in the {word}?", "Were you killed in the {word}?"]
  either: "Did you die in the {word} or the {other}?"
  values: {river: dam weir sluice shallows millpond millrace riverbank, hospital: ward clinic sickbay infirmary sanatorium,
    mine: pit shaft colliery coalmine, attic: garret, nursery: schoolroom, sea: cove cliffs shoreline, trench: frontline,
    greenhouse: hothouse palmhouse, theatre: stage wings playhouse footlights, crypt: undercroft, orchard, maze, shed, kitchen,
    library, pantry, bathroom, study, scullery}
hour:
  open: ["When did you die?", "What time of day did you die?", "At what hour were you killed?"]
  guess: ["Did you die at {word}?", "Did it happen at {word}?", "Was it {word} when you died?"]
  wider: {"Did you die in the morning?": dawn}
  either: "Did you die at {word} or {other}?"
  values: {dawn: daybreak morning, noon, dusk: twilight sunset nightfall suppertime evensong, midnight}
month:
  open: ["When did it happen?", "What month did you die?", "In which season were you killed?"]
  guess: ["Did you die in {Word}?", "Was it in {Word}?", "Were you killed in {Word}?"]
  wider: {"Did you die in winter?": december january february, "Was it summer?": june july august,
    "Did it happen in the autumn?": september october november}
  either: "Did you die in {Word} or {Other}?"
  values: {january: winter wintertime midwinter, february: winter wintertime, march: spring springtime, april: spring springtime,
    may: spring springtime, june: summer summertime midsummer, july: summer summertime, august: summer summertime,
    september: autumn michaelmas, october: autumn, november: autumn, december: winter wintertime christmas yule midwinter}
