voice: rules
lines:
  the: the {thing}
  a: a {thing}
  locked: the locked {thing}
  minute: a minute
  minutes: "{count} minutes"
  dropped: All right.
  # For a reply that would not otherwise say whose voice was heard.
  voice:
    taken: ["Very well, {name}.", "All right, {name}.", "Thank you, {name}."]
    refused: That sounded like {name}.
  how-to-play: >-
    One of you is secretly the Killer. The rest win if the Killer dies, or by escaping. The Killer wins when only two are
    left. By day, search the castle for the parts of a way out.

  opening:
    alike: "{Names} sound alike to me, so I will use their characters' names. Make those different."
    called: From now on, call {name}, {character}.
    rehearsal:
      say: >-
        Each night you secretly rest, to heal; or guard, against attack; or attack somebody. This is only practice. To skip it, say, we are
        ready. Hide your hands, and press a letter, then a number, even if you attack nobody.
      by_phone: Each night you secretly rest, to heal; or guard, against attack; or attack somebody. This is only practice. To skip it, say, we are ready.
    third-key:
      say: The first real night has one more key, for your card.
      by_phone: On the first real night, your phone also asks about your card.
    rehearsed: That is all there is to it. Next time, it counts.
    day: Day one. You have {time} of light.
  role:
    cards: Shuffle {count} cards, with the ace of spades among them. Take one each, and look in secret. The ace is the Killer, who wins when only two are left.
    coins: >-
      Put {count} coins in a sock, all alike but for one bigger one. Take one each, and feel it inside your fist. The big coin
      is the Killer, who wins when only two are left. I will call it the ace of spades.
    by-ear:
      say: You will need no card. I tell every role myself, in the earphone or on your phones.
      by_phone: You will need no card. I tell every role myself, on your phones.
    by-touch: Then we will use no cards. You will draw the roles by touch.
    cards-back: Then no cards, for anybody. Any that were dealt do not count.
    private:
      say: Your roles are ready, on your phones or in the earphone.
      by_phone: Your roles are on your phones. Keep your screens to yourselves.
    missed:
      say: Anyone who has missed their role can say their name, and then, in private.
      by_phone: ""
    told: "{words}"
    # These two must take about as long to say.
    killer: You are the Killer. Attack by night, and be helpful by day. You win when only two are left.
    innocent: You are innocent. Take care by night, and be watchful by day. You win if you can get out.
    not-yet: Nobody has a role yet. Introductions come first.
    on-your-card: Look at your card, in secret. The ace of spades is the Killer.
    not-aloud:
      say: Not aloud. Ask from your phone, or say your name, and then, in private.
      by_phone: Not aloud. Your role is on your phone.
    no-cards: Scraps of paper will do, one each. Mark one, and call it the ace of spades.
    no-need: You need no cards tonight.
    accused: Perhaps. There is no vote. If you are sure, attack them, by night or in the open.
    suspected:
      - Noted. {Name}, you had better answer that. When everyone has had their say, call the night.
      - Every head turns to {name}. Argue it out, and then say, call the night.
    unsuspected: How trusting. When everyone has had their say, call the night.
    no-telling: That stays secret until the game is over.

  prompt:
    introduce:
      first: "{Name}, who are you tonight? Say, my character is, then a name and a few words about them. Or say, choose for me."
      next: ["{Name}, who are you?", "And {name}?", "{Name}, introduce yourself.", "{Name}, who have you come as?"]
    who: [Who is that? Say your name., Which of you? Say your name.]
    who-attacks: Who attacks {name}? It costs two Strain. Say your name.
    whom: Who is the target? An attack costs two Strain.
    attacks-whom: "{Name}, it costs two Strain. Whom do you attack?"
    which-way: "{Name}, which way? Make it fail, or make it succeed?"
    haunt: "{Name}, it is your haunting. Tell the living what they notice, or say, pass."
    show: Turn over {name}'s card, and tell me what it is.
    ace: It is over. Everyone, turn over your card. Who has the ace of spades?
    cards: When everyone has looked, say, rehearse the night.
    coins: When everyone has a coin, say, rehearse the night.
    earphone:
      first:
        say: "{Name}, put in the earphone, and say, I have it. If you all have your roles already, say, we are ready."
        by_phone: When everyone has looked, say, rehearse the night. Or say, we are ready.
      next:
        say: "{Name}, listen. <pause 7>Pass it on. {Other}, when it is in, say, I have it."
        by_phone: When everyone has looked, say, rehearse the night. Or say, we are ready.
      last:
        say: "{Name}, listen. <pause 7>Put it down, and say, rehearse the night."
        by_phone: When everyone has looked, say, rehearse the night. Or say, we are ready.
    call:
      say: "{Name}, take the keyboard."
      by_phone: "I am waiting for {names}."
    role-key:
      say: Three keys tonight. First, Y if you hold the ace, or N if not.
      by_phone: Tonight your phone also asks whether you hold the ace.
    keys:
      say: "R rests, G guards, A attacks, B attacks and rests. Then a number. {names}"
      by_phone: Choose on your phones, and say nothing.
    choice:
      - It costs {cost}. {Name}, you are on {strain}. Pay, or push it?
      - Cost {cost}, and you are on {strain}, {name}. Pay the cost, or push it?
    free: It is free now, {name}. Say, pay, and you succeed.
    free-or-six: It is free now, {name}. Pay nothing, and succeed? Or push it, in hope of a six?
    cannot-pay: It costs {cost}, and {name} is on {strain}, so cannot pay. Find help, or push it.
    die: ["Roll one die, {name}.", "What do you roll, {name}?", "One die, {name}. What is it?"]
    # Only in a game that an earlier release saved between a push and its die.
    roll: ["{Name}, say, roll the die.", "When you dare, {name}, say, roll the die."]
    things: ["{Name}, what do you examine: {things}?", "{Name}, you could look at {things}.", "Your choice, {name}: {things}?"]
    thing: ["There is still {things}, {name}.", "{Name}, that leaves {things}."]
    or-doors: "{Name}, you could still look at {things}. Or go on, to {rooms}."
    meanwhile: "In {room}, with {names}."
    doors: ["{Name}, you are in front. Where to: {rooms}?", "{Name}, your turn to lead. You could try {rooms}.", "Lead on, {name}. There is {rooms}."]
    door: ["{Name}, that leaves {rooms}. Will you go?", "There is still {rooms}, {name}."]
    locked: "{Thing} is still locked, in {room}. Will you go back, {name}?"
    locked-there: "{Thing} is still locked, in {room}. Will you try it, {name}?"
    escape: "{Way} is ready. {Name}, is it time? Say, we escape by {way}."
    done:
      - No more doors will open today. {Name}, whom do you trust least? When you have all talked, say, call the night.
      - That is all for today. {Name}, who has been too helpful? Talk, and then say, call the night.
      - Nothing is left but each other. {Name}, whose door would you watch? When you are done, say, call the night.

  teach:
    goal: Escape, or kill the Killer. You may attack a suspect by day, but it hurts you too. Ask me about any rule.
    call-night: When you have seen enough, say, call the night.
    rest: Only the night lets anyone rest, and it takes off one Strain. To end the day now, say, call the night.
    turn-in: You can end the day early, and rest. Say, call the night.
    keys:
      say: The same keys. Anyone may ask me for them again.
      by_phone: ""
    go: Say, we go to {room}. Or split up, and say, {name} goes to {room}.
    examine: Say, for instance, examine {thing}.
    challenge: >-
      Strain is harm, and above five, you die. Pay the cost in Strain, and you succeed. Or push it with one die: four or
      more is free, but less fails and costs double. Before you choose, anyone may help or hinder, for one Strain.
    strain: >-
      Strain is harm. Above five you die, and the more you have, the deadlier an attack is. You lose one by resting at
      night, or by pushing and rolling a six.
    killer: The Killer plays along by day, and may attack one guest each night, in secret. The Killer wins when only two are left alive.
    accusing: >-
      There is no vote, and no locking anybody up. Argue it out. Then anyone may attack a suspect, in secret by night, or
      openly by day for two Strain.
    plan: You can tell me what you do about it. A good plan, or the right tool, takes one off.
    die: Say, I rolled, and the number.
    back-away: You can still say, back away.
    wrong: Every second wrong answer springs a trap. Try again, or say, give us a hint.
    snare: But your host traps his locks, however they are opened, and a trap may catch anyone in the room.
    turn-to: For the other party, say, over to {name}.
    lead: To put somebody else in front, say, {name} goes first.
    night: >-
      Resting takes off one Strain. The more Strain you have, the deadlier an attack is, and guarding gives you a second chance.
      Anyone may attack, and resting as well hides that you did.
    ghost: The dead have three Ectoplasm. Before a guest pays or pushes, say, {name}'s ghost makes it fail, or, makes it succeed.
    ghost-first: A ghost must act before the guest pays or pushes. Once it is pushed, only the die counts.
    haunt: It is only story, and costs nothing.
  advice:
    introductions: Say, my character is, and tell us. Or, choose for me. Or, skip the introductions.
    roles: To go straight to the first day, say, we are ready.
    rehearsal: This is only practice. To skip it, say, we are ready.
    night:
      say: Say nothing aloud. Use the keyboard, or your phone.
      by_phone: Say nothing aloud.
    day: >-
      You can go to a room, or examine a thing. You can pick things up, or try a plan of your own. You can say: {name} forces
      the lock. Or, {name} attacks {other}. Or, call the night. Ask me, how is everyone, or, how long till dark.
    challenge: "You can say: pay. Push it. {Other} helps. {Other} hinders. Or tell me a plan, which may take one off."

  nod:
    remark: [The castle takes note., "Somewhere, your host is enjoying this.", The walls are listening.]
    question: The castle keeps that to itself. I can tell you the rules, or who is where.

  puzzle:
    how: Talk it over. Then say, our answer is. Or say, give us a hint.
    yours: [Talk it over., Take your time., Over to you.]
    no-questions: The lock answers no questions, so that was not a guess. Hints are free. Here it is again.
    stuck: The puzzle will keep. You can take a hint, or say, {name} forces the lock, at a cost of two.
    no-more: That was the last hint. You could say, {name} forces {thing}.
  part:
    count: That is {count} of {total}, for {way}.
    all: "{Way} is ready. Leaving is lethal, and will cost each of you {cost}."
  clue:
    count: That is {count} of the {total} clues to Thomas Murder's purpose.
    all: That is every clue. You know how he thinks now, and the way out will cost one less.
    none: You have no clues yet. Examine things, in every room.

  trace:
    offer: One of you may search the scene, for a true clue. Say, for instance, {name} searches the scene.
    again: One of you may search the scene.
    told: "{words}"
    private:
      say: That is for {name} alone, by phone, or by saying, {name} in private. Tell the others what you like.
      by_phone: "That is on {name}'s phone. Tell the others what you like."
    turned-on: The scene of an attack can be searched, for a true clue.
    turned-off: No clues, then. An attack will leave nothing to find.
    refuse:
      "off": You are playing without clues. To change that, say, play with clues.
      no-attack: There is no scene to search. That takes an attack in the night.
      searched: The scene has been searched today, and the maids have been in since.
      not-attacked: Nobody attacked {name} last night.

  strain.now: ["{Name} is on {strain} Strain.", "That puts {name} on {strain}."]
  challenge:
    lethal: This is lethal. Fail, and you die.
    party: Close behind, {names}.
    behind: That leaves {names} behind.
    steps-up: "{Name} steps aside, for {other}."
    kept-out: Nobody gets into {room}, but you can try again.
    six: A six takes off one Strain.
    could-kill: A failed push would kill you.
    rolled: <sound dice>{Die}.
    rolled-already: Already rolled. {Die}, for {name}.
    heard: "{Die}."
  assault:
    needs: "{Name} lives on {die} or more."
    hopeless: No roll can save {name}, but the die must fall.
  go.split: "{Room} is for {names}, in a moment."
  go.joins: That adds {names} to the party for {room}.
  go.meets: There is company for {names}, in {room}.
  go.comes: "{Name} comes to {room}."
  examine.sent: "{Name} is pushed forward, and will be nearest if it bites."
  go.waits: "{Name} waits in {room}, out of harm's way."
  go.turn: Over to {names}.
  death.one-more: Only three guests are still alive. If one more innocent dies, the Killer wins.
  ghost.left: "{Name} has {count} Ectoplasm left."
  leave.early: Good night, {name}.
  x-card:
    gone: That never happened, and it costs nothing.
    puzzle: "{Thing} has a different puzzle now."

  clock:
    warning: ["<sound bell>The light is going. You have {time} until dark.", "<sound bell>The sun is on the hill. Dark in {time}."]
    nudge: You have {time} of daylight left.
    waits: The sun is down. Night will wait until this is settled.
    length: A day now lasts {time}.
  night:
    number: "{Name}, {count}."
    # One seat is told what it has handed in. Every action is told under the one id.
    taken: "Handed in. {words}"
    chosen:
      rest: You rest tonight.
      guard: You stand on guard tonight.
      attack: You attack {other} tonight.
      both: You attack {other} tonight, and rest.
    and-role: I have your action. Now tell me your card. Say, I am innocent, or, I am the killer.
    and-action: I have your card. Now rest, stand on guard, or attack somebody.
    miscount: I did not count exactly one ace. It is easily done. Look at your cards again, and we will start the night over.
    uncounted: I still do not count one ace, so we go on without. Whoever dies will show their card.
  dawn:
    unlocks: Day {day}. New doors unlock, beyond yesterday's rooms.
    day: Day {day}.
  ending:
    killer-first: The Killer is dead, and that counts first, however few are left.
    killer-wins: The Killer wins.
    innocent-win: The innocent win.

  status:
    living: "Still alive: {names}."
    dead: "Dead: {names}."
    level: Everyone living is on {strain} Strain.
    strains: "Strain. {words}"
    "on": "{Names}, {strain}."
    guest: "{Name} is on {strain} Strain, in {room}."
    ghost: "{Name} is dead, with {count} Ectoplasm."
    character: "{Name} is {character}, {words}."
    plays: "{Name} is {character}."
    carrying: "{Name} has {things}."
    empty-handed: "{Name} has picked nothing up."
    all-empty-handed: Nobody has picked anything up.
    no-characters: That introduction is still to come.
    time: Day {day}. About {time} until dark.
    phase:
      introductions: The guests are introducing themselves. The clock has not started.
      roles: The roles are being told. The clock has not started.
      rehearsal: We are rehearsing the night. The clock has not started.
      night: It is night {day}.
      ended: The game ended on day {day}.
    together: You are all in {room}.
    apart: "In {room}: {names}."
    things: You can examine {things}.
    doors: You have not tried {rooms}.
    no-doors: No new doors will open until dawn.
    all-doors: You have been in every room.
    locked: Something is still locked, in {rooms}.
    way: "{Way} has {count} of {total} parts: {things}."
    way-bare: "{Way} has none of its {total} parts."
    ways-bare: You have nothing yet for {things}. Each needs {total} parts.
    needs: It still needs {things}.
    lacks: It still needs {things}. Each day, one more is locked in one of the new rooms.
    instead: As you like. You could go on, to {rooms}. Or say, call the night.
    instead-night: As you like. No other door is open, so talk, and then say, call the night.
    unentered: You will know nothing of {room} until somebody goes in. Say, we go to {room}.
    all-follow: If {name} succeeds, the others follow for nothing.
    ghost-helps: A ghost can settle it outright. Say, {name}'s ghost makes it succeed.
    whose-die: This roll is {name}'s.
    no-room: No open door leads there.
    five: Five is still alive. Only above five do you die.
    flourish: ["That changes nothing yet. Say what you do, and with what.", "The cost stands, unless somebody has a plan."]
    put-right: If that is wrong, say, set {name}'s strain to, and the number.
    cause:
      paid: "{Name} paid {count}, and so is on {strain}."
      failed: "{Name} failed a challenge, which added {count}, and so is on {strain}."
      six: "{Name} rolled a six, which took one off, and so is on {strain}."
      help: "{Name} took {count} for helping, and so is on {strain}."
      hinder: "{Name} took {count} for hindering, and so is on {strain}."
      assault: "{Name} took {count} for attacking, and so is on {strain}."
      night: "{Name} lost one in the night, and so is on {strain}."
    pay: Paying succeeds, and puts {name} on {strain}.
    to-beat: "{Name} is on {strain} Strain, so the die must beat {count}."
    may-help: Yes, from any room. {Name} would take one Strain, and the cost would be {cost}. Say, {name} helps.
    helpers: "{Names} could help, for one Strain each. Say the name, and, helps."
    no-helpers: Nobody has the Strain to spare.
    my-dice: I roll all the dice, as soon as you push it.
    your-dice: You roll your own die by day, and tell me the number. At night I roll, in secret.
    push: A push succeeds on four or more. If it fails, you take {cost} Strain.
    ambush: To live through an attack, one die must beat your Strain plus one. On guard, you get the better of two.
    odds: "{Name} lives through an attack {count} times in six. On guard, {total} times in thirty six."

  refuse:
    not-now: That doesn't fit just now.
    dead: "{Name} is dead. That is only for the living."
    left: "{Name} has left the game."
    living: "{Name} is alive. That is only for the dead. To speak for a ghost, say its name."
    alike: "{Character} sounds like somebody else here. Try another name, {name}."
    too-few: The game needs {count} players. To give it up, say, stop the game.
    already-there: You are in {room} already.
    empty: Nobody is in {room}.
    no-door: No open door leads to {room} yet. Ask me, where can we go.
    not-here: You find no {thing} here.
    nothing-there: You look, and find nothing there that matters.
    which: Which one?
    which-door: "Which way: {rooms}?"
    opened: "{Thing} is open, and empty."
    no-puzzle: No puzzle is waiting here. Examine something locked first.
    no-swap: This one stays with {name}. The others can still help.
    in-front: "{Name} is in front already."
    other-party: "{Name} has gone with the others."
    hedged: One answer at a time. Which is it?
    nothing-to-force: Nothing near {name} will give. You could say, {name} tries something risky, cost two.
    not-ready: "{Way} is not ready. It has {count} of its {total} parts. Keep searching."
    cost: A risk costs one or two.
    cost-range: The cost is {cost}, and it must stay between zero and four.
    no-amount: It takes at least one Strain to change the cost.
    strain-range: Strain runs from zero to five.
    length: A day can last from {count} to {total} minutes.
    challenge-open: "{Name}'s challenge comes first."
    no-challenge: Nobody is facing a challenge.
    not-theirs: This challenge is {name}'s.
    own-challenge: Only the others can change {name}'s cost. {Name} can pay, or push it.
    too-weak: "{Name} is too hurt to attack by day. It costs two Strain, and {name} is on {strain}. By night it is free."
    too-strained: "{Name} is on {strain}, and {cost} more would go past five."
    cannot-pay: "{Name} is on {strain}, and paying {cost} would go past five. Find help, or push it."
    pushed: Too late. {Name} has pushed it, and only the die is left.
    ambush: Nothing can change an attack, not even a ghost. Only the die is left.
    no-way-back: There is no backing out of this one, {name}. Pay, or push it.
    self: Nobody can attack themselves.
    daylight: It is still day. To attack in front of everyone, say, I assault, and the name.
    my-dice: I am rolling the dice in this game. Say, push it.
    your-dice: Roll your own die, and tell me the number.
    die: A die shows one to six. What did you roll?
    no-ghosts: Nobody is dead yet.
    ghost-helps: "{Name} is dead, and has no Strain to give. Say, {name}'s ghost makes it succeed, or, makes it fail."
    no-ectoplasm: "{Name} has no Ectoplasm left."
    haunted: "{Name} has haunted once today. There will be another chance tomorrow."
    aloud:
      say: Not aloud. That does not count. Use the keyboard, or your phone.
      by_phone: Not aloud. That does not count. Use your phone.
    slip: That did not take. Press all your keys again. Every turn ends with a number, and an attack needs another guest's.
    earphone:
      say: It is {name}'s turn for the earphone.
      by_phone: Your role is on your phone.
    earphone-voice:
      say: It is {name}'s turn for the earphone. If it is in, say, {name} has it.
      by_phone: Your role is on your phone.
    target: You can attack only another living guest.
    own-seat: From your own seat, you can act only for yourself.
    only-the-living: Only the living act at night.
    handed-in: You have handed in your action already.
    role-known: I do not need your role now. Rest, stand on guard, or attack somebody.
    other-card: It is {name}'s card that I need.
    shown: "{Name}'s card has been shown already. Who among the living has the ace?"

  # For the screen, and for `companion export`.
  board: {now: Now, strain: Strain, ectoplasm: Ectoplasm, ways: Ways out, role: Your role, carried: Carrying, traces: Clues to the attacks,
    awaited: "Waiting for {names}."}
  # What a move would do, for "Shall I…?" and "Tom asks me to…".
  deed:
    stop-game: end the game for good, and name the Killer
    leave: take {name} out of the game for good
    assault: have {name} attack {other}
    attack: take it that you attack {other} tonight
    set-strain: set {name}'s Strain to {strain}
    set-cost: set the cost to {cost}
    clues-on: play with clues to the attackers
    clues-off: play without clues to the attackers
    day-length: change the length of the day
    call-night: call the night
    skip-introductions: skip the introductions
    ready: skip to the first day
    escape: begin the escape, for everybody
  chronicle:
    guests: The guests
    day: Day {day}
    entered: "{Names} reached {room}."
    found: "{Room} gave up {part}."
    assault: "{Name} assaulted {other}."
    ambushed: "{Name} was attacked in the night."
    searched: "{Name} found a clue where {other} was attacked."
    died: "{Name} died."
    left: "{Name} left the game."
    haunted: "{Name} haunted {other}."
    helped: "{Name} helped {other}."
    hindered: "{Name} hindered {other}."
    planned: "{Name} had a plan, at {room}."
    forced: "{Name} forced {thing}."
    ending: {escaped: The guests escaped, killer-dead: The Killer died, killer-wins: The Killer won}
