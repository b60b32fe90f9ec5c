voice: mc
lines:
  opening:
    arrival:
      - <sound thunder>Thomas Murder has invited you to his castle on Treachery Hill. None of you has met him. The table is laid, the soup is hot, and nobody comes to take your coats.
      - <sound thunder>The invitation was signed Thomas Murder, and it knew things about you. So here you are, on Treachery Hill. The driver puts down your bags, and does not wait to be paid.
    welcome:
      - "{Character}. Your place card is already on the table."
      - "{Character}. You were expected."
      - "{Character}. Your room has been aired."
      - "{Character}. The guest book has your signature already."
      - "{Character}. There are slippers in your size."
      - "{Character}. Your glass has been filled."
      - "{Character}. A peg by the door has your name over it."
      - "{Character}. Your chair is still warm."
      - "{Character}. Your post has been forwarded here."
      - "{Character}. Somebody has unpacked for you."
    named: Your place card says {character}.
    given: "{Name}, you are {character}, {words}."
    note: >-
      <sound door>The doors lock. On the host's plate is a note. <ghost-man>Forgive my absence. A murderous spirit came in
      with you, and it is wearing one of my guests. Do sleep well.</ghost-man>
    ways: "There are three ways out: {things}. Each lacks {count} parts, and your host has locked them away."

  go:
    alone: ["{Names} goes to {room} alone.", "{Names} slips away to {room}.", "Nobody follows {names} to {room}."]
    apart: ["{Names} go to {room}.", "{Names} leave the others, for {room}."]
    back: ["You go back to {room}.", "{Room} again. It is not quite as you left it."]

  clue.found: [And something else., There is something tucked behind., Then you find a clue., There is a clue here too.]
  puzzle:
    voice:
      - "{Thing} has a brass mouthpiece, and no keyhole. It speaks."
      - A wax cylinder turns inside {thing}. It is your host.
      - You touch {thing}, and it clears its throat.
      - A needle drops, somewhere in {thing}.
    right: [<ghost-man>Just so.</ghost-man>, <ghost-man>Clever guests.</ghost-man>, "<ghost-man>Correct, I am sorry to say.</ghost-man>", <ghost-man>Quite right.</ghost-man>]
    wrong: ["<ghost-man>{Words}? No.</ghost-man>", "<ghost-man>{Words}? I am afraid not.</ghost-man>", "<ghost-man>{Words}? Think again.</ghost-man>"]
  part.found:
    - <sound release>{Thing} opens. Inside is {part}.
    - <sound release>{Thing} swings wide, and there is {part}.
    - <sound release>In {thing}, wrapped in a napkin, is {part}.

  challenge:
    leads: ["{Name} goes first, towards {room}.", "{Name} leads the way to {room}.", "{Name} makes for {room}."]
    too: ["It has {name} too.", "{Name} was standing too close.", "Now it comes for {name}.", "And {name}."]
    next: ["{Name} is next.", "Now {name}.", "Your turn, {name}."]
    helps: ["{Name} takes some of the weight.", "{Name} steadies {other}.", "{Name} puts out a hand."]
    hinders: ["{Name} gets in the way, and everyone sees it.", "{Name} jogs {other} at the worst moment.", "{Name} leaves a foot where {other} needs to step."]
    backs-away: ["{Name} thinks better of it.", "{Name} steps back. It will keep."]

  # For challenges with no story of their own, and in place of a theme that is ruled out.
  plain:
    risk:
      meet: ["{Name} takes a risk.", "{Name} rolls up a sleeve.", "The others stand back from {name}."]
      succeed: ["{Name} manages it.", "It works, {name}. Tell us how.", "{Name} brings it off."]
      fail: ["{Name} fails.", "It goes wrong, {name}. Tell us how.", "{Name} very nearly does it, and fails."]
    lock:
      meet: ["{Name} sets to work on the lock. It has teeth.", "{Name} goes at the lock, and a spring tightens inside."]
      succeed: ["The lock gives, with a shriek.", Something snaps inside.]
      fail: ["The lock holds. {Name} is the one that gives.", "It springs back on {name}, still shut."]
    passage:
      meet: [A wire is stretched across the way. It hums when you breathe on it., "The flagstones ahead are very clean, and one of them is ticking."]
      succeed: "{Name} finds the catch, and the way is clear."
      fail: "{Name} finds the catch too late."
    snare:
      meet: ["A panel drops, and an iron arm swings out at {name}.", "Clockwork starts up in the wall, and the ceiling leans down towards {name}."]
      succeed: ["{Name} gets clear, somehow.", "{Name} twists away from the worst of it.", "It very nearly has {name}.", "{Name} comes through it."]
      fail: ["{Name} is too slow.", "It catches {name} squarely.", "{Name} gets the worst of it."]
    search:
      meet: [The floor is all broken looking glass., The shutters have been nailed. It will have to be done by one match at a time., It means lying down where it happened.]
      succeed: ["{Name} stops, and looks at one thing for a long time.", "{Name} finds something, and stands so that nobody else can see."]
      fail: ["{Name} kneels on the only thing that mattered. Nothing more will be found today.", "The door slams on {name}. When it opens, the room has been done. Nothing more will be found today."]
    crossing:
      succeed: ["{Name} is through.", "{Name} makes it.", "Hands pull {name} clear.", "{Name} gets there, and does not look back."]
      fail: ["{Name} gets halfway.", "You wait for {name}, longer than there is any reason to."]

  trace:
    enters: "{Name} goes up to {other}'s bedroom."
    enters-own: "{Name} goes back up to the bedroom, by daylight."
    clears:
      - A shoe has trodden in the candle wax, and it is the wrong size for {names}. Whoever attacked {other}, it was not {names}.
      - There is a hair in the door hinge, and you have been looking at heads. Whoever attacked {other}, it was not {names}.
      - A hand has leaned on the dusty bedpost. You know those hands from dinner. Whoever attacked {other}, it was not {names}.
      - Spilt face powder has been walked down the landing, but not to every door. Whoever attacked {other}, it was not {names}.
    one: Spilt face powder shows every step. Only one person came for {other}.
    several: Spilt face powder shows every step. More than one person came for {other}.

  assault:
    begin: ["<sound stinger>{Name} goes for {other}, in front of everyone.", "<sound stinger>{Name} is on {other} before anyone can move.",
      "<sound stinger>{Name} says, I am sorry about this, and turns on {other}.", "<sound stinger>{Name} stops talking, and rushes {other}."]
    lives: ["{Name} gets a chair between them, and lives.", "{Name} breaks free, and lives. Nobody knows where to look.", "{Name} ducks, and lives. A vase does not.",
      "{Name} lives, and will not be standing near anyone again."]
    dies: [It is over before anyone has stood up., "{Name} looks surprised, and sits down on the floor.", "{Name} reaches for the wall, and misses.",
      "{Name} begins to explain, and does not finish."]
  death:
    strain: ["It is too much. {Name} asks for a moment, and leans on the wall.", "{Name} gets up, says that it is nothing, and takes three steps."]
    hazard: There was no second chance in it.
    told: <sound dread>{Name} is dead.
    innocent: "{Name} was innocent."
    plays-on: ["{Character} was not the Killer. {Name}, you play on as a ghost.", "{Name}, you play on, as the innocent ghost of {character}."]
  leave:
    living: "{Name} opens a door that was not there before. When you try it, it is a cupboard."
    dead: The cold patch that was {name} grows warm.

  ghost:
    lifts: ["<sound breath>A cold hand steadies {other}. It wears {name}'s ring.", "<sound breath>{Name} whispers to {other} exactly what to do."]
    drags: ["<sound breath>{Name} says {other}'s name, very close, at just the wrong moment.", "<sound breath>Cold fingers close on {other}'s ankle. They are {name}'s."]
  haunt:
    prompt:
      - <pause 1.5><sound knock>{Name}, it is your haunting. One thing in this room moves by itself. Tell them what, and towards whom.
      - <pause 1.5><sound knock>{Name}, it is your haunting. A window mists over, and you have time to write three words. What are they?
      - <pause 1.5><sound knock>{Name}, it is your haunting. {Other} smells something that was yours. What is it?
      - <pause 1.5><sound knock>{Name}, it is your haunting. You appear in a mirror, behind one of the living. Who, and what are you doing?
      - <pause 1.5><sound knock>{Name}, it is your haunting. Ask one of the living a question. They must answer aloud.
      - <pause 1.5><sound knock>{Name}, it is your haunting. {Other} finds something of yours in a pocket. What?
      - <pause 1.5><sound knock>{Name}, it is your haunting. The living hear the last sound that you heard. Make it now.
      - <pause 1.5><sound knock>{Name}, it is your haunting. You spent the night at the foot of one bed. Whose, and why?
      - <pause 1.5><sound knock>{Name}, it is your haunting. Knock on the table, and tell the living whose door it sounds like.
      - <pause 1.5><sound knock>{Name}, it is your haunting. For one sentence, you speak with {other}'s mouth. What do you say?
    at-dusk:
      - "{Names}, the dark is your haunting. Tell the living what they hear outside their doors."
      - "{Names}, it is your haunting. Choose a guest, and tell them what they dream."
    done:
      - <sound breath>Every candle leans towards {other}.
      - <sound footsteps>Wet footprints cross the floor, in {name}'s size, and stop behind {other}.
      - <sound breath>{Other}'s breath shows white. Nobody else's does.
      - <sound scrape>A chair draws itself up beside {other}, and creaks.
      - <sound scrape>Something scratches inside the wall, level with {other}'s ear.
      - <sound breath>Somebody straightens {other}'s collar, and then pulls it a little tight.

  night.falls:
    - <sound bell>Night falls. You take a candle each, and find that the bedroom doors have no bolts.
    - <sound bell>Night falls. You say good night on the landing, and nobody wants to turn away first.
    - <sound bell>Night falls. One by one, the lines of light go out under the doors.
    - <sound bell>Night falls. Somebody has turned down the beds, and taken the matches.
  dawn:
    breaks: [<pause 1.5><sound bell>Dawn., <pause 1.5><sound bell>Morning comes., <pause 1.5><sound bell>The windows turn grey.]
    quiet: [Nobody was attacked. You count each other twice., Nobody was attacked. Somebody is being patient., Nobody was attacked. Nobody seems to have slept.]
    survived:
      - "{Name} was attacked in the night, and lives. The pillow is slit from end to end."
      - "{Name} was attacked, and lives, and saw only a sleeve."
      - "{Name} was attacked in the dark, and lives. The wardrobe is still across the door."
      - "{Name} was attacked, and lives, and comes down with a collar buttoned very high."
    killed:
      - "{Name} was attacked in the night. The bed has been neatly made, over the top."
      - "{Name} was attacked. You knock for some time before you try the handle."
      - "{Name} was attacked in the dark. Breakfast has been laid for one fewer."
      - "{Name} was attacked. The shoes are outside the door, polished, and will not be needed."
    # None of these depends on what happened. They are there to be argued over.
    suspicion:
      - One candle on the landing has burned much lower than the rest.
      - One of you has wet cuffs, and keeps them under the table.
      - The carving knife is back in its drawer, the wrong way round.
      - One of you is very hungry this morning.
      - There is a button on the stairs. Several of you cover your sleeves.
      - The third stair creaks. In the night, somebody knew to step over it.
      - One bed has not been slept in, only rumpled.
      - Somebody has oiled the hinges of one bedroom door.
      - The soap by the basin is wet, and it is not yet six.
      - One of you came down humming. You cannot now remember who.

  ending:
    killer-dead: <pause>Something leaves by the chimney, shrieking. All through the castle, the locks fall open.
    nobody: <pause>The locks fall open, all through the castle. There is nobody left to try the doors.
    last-two: <pause>That leaves two. {Other} says, well, at least we have each other. {Name} smiles, and closes the door.
    alone: <pause>{Name} comes down alone, and eats everyone's breakfast.
    stopped: You stop trying the doors. The castle can wait, and so can the one among you.
    killer: <pause><sound stinger>The Killer was {name}. So much for {character}.
    unknown: Whoever holds the ace of spades may turn it over now.
  nights:
    night: "<pause>Night {day}. {things}"
    attacked: ["{Names} went for {other}.", "It was {names} at {other}'s door."]
    guarded: ["{Names} sat up, on guard.", "{Names} kept watch."]
    slept: ["{Names} slept.", "{Names} slept through it all."]
    clue: The clue that {name} found cleared {names}.
