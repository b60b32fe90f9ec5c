# What newcomers ask at the menu.
length:
  asks: ["how long does a game take?", "which one is the quickest?", "we only have half an hour, what fits?", "how long are these?", "will this take all night?",
    "we want something short", "something quick, please"]
  say: Murderous Ghosts is the shortest. A seance lasts as many rounds as you like. Treachery Hill and the Spooky House take an hour or two. Any of them can be saved.
company:
  asks: ["which one is good for a group?", "what can two people play?", "which can I play on my own?", "what do you recommend?", "which is best for beginners?",
    "which one works with four of us?", "what should we play?", "there are five of us, what's good?", "what suits six people?", "you pick one for us", "surprise us",
    "which would you start with?", "we can't decide which game"]
  say: For a first evening, try Murderous Ghosts, alone or sharing the explorer. Phasmagraph takes one to eight, and Treachery Hill four to ten. The Spooky House is for one.
frightening:
  asks: ["which one is the scariest?", "which is the least scary?", "are these okay for kids?", "how frightening does it get?", "is there a lot of gore?",
    "we want the scary one"]
  say: All four are horror, written for adults. The seance is the gentlest, and Murderous Ghosts the harshest. Each begins with a list of themes that you can rule out.
equipment:
  asks: ["do we need cards or dice?", "what do we need to play?", "is it a normal deck of fifty two?", "do we take the jokers out?", "would tarot cards do?",
    "what kind of dice?", "how many dice do we need?", "do I need pen and paper?", "we only have a twenty-sided die", "does it have to be six-sided?"]
  say: One ordinary deck, without jokers. Only Treachery Hill needs a die too, with six sides. If you have neither, I can deal and roll.
dealing:
  asks: ["what's the difference if you deal?", "how do we see our cards if you deal?", "is it better with real cards?", "how does it work if you roll?", "do you cheat?", "which is easier?",
    "does it make any difference?"]
  say: The rules are the same. With real ones, you tell me what turns up. Otherwise I shuffle fairly, and tell you.
saves:
  asks: ["if I start a new game, do I lose my save?", "will the old game still be there?", "what game was I in the middle of?", "what does resume do?"]
  say: Every game keeps its own save. Resume takes up the latest that is unfinished. To hear them all, ask, what games do I have?
copies:
  asks: ["where can I find my journal?", "can I read the story afterwards?", "read my journal", "is there a written record of our game?",
    "how do I print the diary?", "where is the story saved?"]
  say: Every story and journal is kept. To make a document of one, say, export, and the name of its game or house. In the Spooky House, you can also say, read the whole journal.
names:
  asks: ["are nicknames okay?", "do you want our real names?", "do we say them one at a time?", "should I include myself?", "why do you need our names?",
    "do we include the Medium?", "do you need surnames?"]
  say: Name everybody who is here, in one sentence. Any name that you answer to will do.
latecomers:
  asks: ["can someone join later?", "what if a friend turns up halfway?", "can we add a player once we've started?", "one of us is running late"]
  say: The seats are fixed when a game begins, so name a latecomer now, and play for them until they come.
sharing:
  asks: ["can two of us share one explorer?", "can we play it together?", "can we both be the explorer?", "can we play as a team?"]
  say: In Murderous Ghosts, yes. Name everybody, and you decide together what the one explorer does.
greeting:
  asks: ["hello", "hi there", "good evening", "hey, how are you?", "hello, companion"]
  say: Good evening. Name a game, or ask, what should we play?
teaching:
  asks: ["is there a tutorial?", "do we need to know the rules?", "will you teach us?", "do we have to read anything first?", "we've never played any of these"]
  say: You need know nothing. I teach each game as we go, and you can ask about any rule in your own words.
themes:
  asks: ["can we leave suicide out of all the games?", "can we avoid certain topics?", "are there content warnings?", "one of us can't do gore, is that a problem?"]
  say: Each game begins with its content note. Rule a theme out then, and it stays out of every game, until you allow it again.
