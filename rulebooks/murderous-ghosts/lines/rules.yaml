# The plain voice: cards, prompts, refusals and teaching.
voice: rules
lines:
  how-to-play: >-
    Get out alive, or lay the ghost to rest. Gaining ground earns the MC a card, and four suits there get you out. At each
    risk, you add a card to your hand. Aces are one, and court cards eleven. Thirteen to twenty is best. Six to twelve is
    middling. Anything else is a bust. Before a draw, you may throw your hand away.

  hint:
    pick: Go with your gut. No choice is wrong.
    ask: "You can also ask me things. Try, what do I hear?"
    remedy: To set it right is to give the ghost what it needs. That can win the game.
    study: Studying earns clues. With two, you can try to lay the ghost to rest, and win that way.
    own: Or name something else.
    pass: Answer as you like, or say pass.
    bands: You want your hand to total thirteen to twenty. Six to twelve is middling. Anything else is a bust. Aces are one, and face cards eleven.
    sharing: You share this one explorer. Any of you may answer, or draw.
    card: Say it like, four of clubs.
    discard: The higher your hand, the likelier a bust. Ask, what are my odds?
    mc-cards: At four, they are turned up. If all four suits show, you escape.
    closed: This time, pick a different one.
    mc: "When you are ready, say turn to, and the number."
    onward:
      "1": "Once the room is described, turn to 2."
      "3": "Once it is described, say, closer to escape."
      "5": "Is the room empty, 2, or is the ghost in it, 7?"
      "7": "Do they go on, 30, hide, 32, watch, 2, or approach, 17? If they got past, say, closer to escape."
      "9": "Horror is 8, pity 16, and suspense 4. After one of those, turn to 7."
      "11": "First 12, then 30. If they made it, say, closer to escape."
      "13": "Do they leave, slip by, 11, or study it, 35?"
      "15": "Test their nerve at 6 or 10. After that it notices them, at 17."
      "17": "Does it take them for someone else, 38? Is it curious, 36, or enraged, 34?"
      "19": "Test them at 14, 10, or 6. After that it acts, at 15, or notices them, at 17."
      "21": "Do they hide, 32, or go on, 30?"
      "23": "Do they play along, 38, or resist, 34?"
      "25": "Do they obey, 35, or refuse, 34?"
      "27": "Test them at 12 or 14. After that, turn to 38."
      "29": "The attack is 40. After it, 42 if they fled, or 44 if they could not."
      "31": "Say, closer to escape, or 5 if they ran back."
      "33": "Do they crawl on, 5? Are they lost, 52, or do they die, 46?"
      "35": "First 16. After a bust, 19. Otherwise give a clue, and turn to 13, or to 41 if they know enough."
      "37": "Once it is told, turn to 46."
    hers:
      say: "Your entries are for you alone. If you have no earphone, say your name, and, in private. To have me speak for you, say, tell the table, and the words."
      by_phone: Your entries are on your phone, for you alone. To have me speak for you, say, tell the table, and the words.

  prompt:
    hers: ["Turn to {options}?", "Say, turn to {options}."]
    mc: ["MC, you are at {entry}.", "MC, {entry}."]
    draw:
      real:
        empty: ["Draw a card, and tell me what it is.", Draw., Turn a card., "Your card?"]
        holding: ["You hold {total}. Draw, or throw the hand away.", "Holding {total}. Draw, or throw it away?"]
      virtual:
        empty: ["Say draw, when you are ready.", Say draw., "Ready to draw?"]
        holding: ["You hold {total}. Draw, or throw the hand away?", "Holding {total}. Draw, or throw it away?"]
    turn-up:
      more: "{Count} more."
      some: Turn up the MC's cards, and tell me what they are. There are {count} to name.
      one: ["Turn up the MC's last card. What is it?", "And what is the MC's card?"]

  heard:
    personal: {say: ["{Words}. I will remember.", "{Words}. I will keep that safe.", "{Words}. Hold on to that."]}
    words: "{Words}."
    name: "{Name}."
    quoted: "You say, {words}."
    nothing: All right.
    confided: "{Words}."
    at-length:
      instead: {say: That is what you do. It gets you through the next few seconds., voice: mc}
      greeting: {say: "You say all of it, and your voice holds.", voice: mc}
      flight: {say: You put everything that you have into it., voice: mc}
      endurance: {say: "You do that, and go on doing it, for as long as you know anything.", voice: mc}
    silent:
      instead:
        voice: mc
        say: [You do nothing at all. It is the hardest thing that you have done tonight., You keep your hands at your sides.,
          "You let the moment go by, and it takes its time.", You stand there like a coat on a hook., Nothing in you will move.]
      greeting:
        voice: mc
        say: ["Your mouth opens, and there is nothing in it.", Every word that you know has gone on ahead., You get as far as the breath.,
          Your tongue lies where it is., "You say nothing, and it is noticed.", The silence is all that you have to offer.]
      flight:
        voice: mc
        say: [You have no plan. Your body goes ahead without one., Your legs do not wait to be asked., There is no time to choose how.,
          You are moving before you know which way., It is your feet that decide.]
      endurance:
        voice: mc
        say: [You go somewhere small and far back in your head., "You count, and lose count, and start again.", You let it happen to somebody else.,
          You fix on one crack in the floor., You wait for it to be afterward.]
    long: [I have that., I will remember.]
    pass: [We can leave that open., As you like.]
    dreaded: "You hope that {he} will not {dreaded}."
    fear: "You hope that you will not {fear}."
  need.own: "What matters most is {need}."

  rule:
    only-option: "That leaves one choice: {options}."
    card: "{Card}."
    total: ["That makes {total}.", "{Total} in all."]
    bust.real: [Bust. Discard the hand., That's a bust. The hand goes.]
    bust.virtual: ["Bust, so your hand is emptied.", That's a bust. The hand goes.]
    clue.1: That is your first clue. One more, and you can try to set it right.
    clue.2: That is your second clue.
    clue.3: That is your third clue.
    deduced:
      counts: You worked that out yourself.
      study: You have that right too. But your other clue must come from studying the ghost.
      enough: You have that right too.
      known: That is right, and you have it among your clues.
    low: Under six is too low.
    no-best: No card can give you a best this time. Live through this draw, and you may try again.
    doomed: Any card would bust this hand, so throw it away first.
    discarded: [The hand is gone., Thrown away.]
    free-draw: This first draw is free. Any card counts as best, so it goes your way. Keep the card, since later draws add to it, and the total decides.
    take:
      real.first: Deal one card face down, for the MC. Nobody looks at it.
      real.next:
        - You are nearer the way out. Deal one more card onto the MC's pile, face down, to make {count}.
        - Nearer the way out. Deal the MC one more card, face down. That makes {count}.
      real.shown: Nearer the way out. Deal the MC one more card.
      virtual.first: One card goes face down on the MC's pile, which measures your way out.
      virtual.next:
        - You are nearer the way out. The MC's pile has {count} cards.
        - Nearer the way out. That is {count} cards for the MC.
    shown: "The MC turns up {cards}."
    suits.one: "{Count} cards, all of one suit."
    suits.many: "{Count} cards, {suits} suits."
    suits.short: You are not out yet. Keep gaining ground, until you have all four suits, or three at the seventh card.
    reshuffle.real: The deck is empty. Shuffle the discards to make a new one.
    reshuffle.virtual: The deck is empty, so I shuffle the discards.
    ghost.here: A ghost is here.
    ghost.gone: No ghost is here.
    elsewhere: We leave that behind.
    her-best: That is the best result.
    her-middling: That is a middling result.
    her-entry: "{Entry}. {words}"
    her-paragraph: "Paragraph {count}. {words}"
    not-in-her-book: "Your copy of the book has no entry {entry}."
    prompter.on: I will prompt you from my book.
    prompter.off: I will only keep your place.

  refuse:
    not-now: That doesn't fit just now.
    long-name: That name is too long for me. Give me a short one.
    no-feature: Pick one from the list, or say, my own answer is, and anything you like.
    need-rank: I need its rank. Say it like, four of clubs.
    need-suit: Here the suit matters. Which suit is it?
    too-many: That is too many. The MC has only {count} face down.
    no-number: I need an entry's number. Say it like, turn to thirty.
    no-entry: There is no entry {entry}. The explorer's are the even numbers up to 52, and the MC's the odd ones up to 47.
    not-hers: "Your copy of the book has no entry {entry}. Name one that it has."
    no-paragraph: "There is no such paragraph. This entry has {count}."
    hand.other: The {card} is already in your hand. Did you mean the {other}? If I am wrong, say, I'm sure.
    hand.only: The {card} is already in your hand. Name the card again, or say, I'm sure.
    discards.other: The {card} is already in the discards. Did you mean the {other}? If I am wrong, say, I'm sure.
    discards.only: The {card} is already in the discards. Name the card again, or say, I'm sure.
    shown.other: The {card} is already in the MC's hand. Did you mean the {other}? If I am wrong, say, I'm sure.
    shown.only: The {card} is already in the MC's hand. Name the card again, or say, I'm sure.

  status:
    both-hands: "Yours first, {words}."
    to-the-explorer: And now yours, explorer.
    unbegun: You are an explorer under the factory on Platt Street, and the story has not begun.
    place.alone: You are in {room}, alone.
    place.ghost: You are in {room}, with {ghost}.
    entry: Your last entry was {entry}.
    hand: You hold {cards}. That makes {total}.
    no-hand: Your hand is empty.
    mc-cards: "Each step toward the way out earns the MC a card. So far, {count}. At four they are turned up, and four suits get you out."
    mc-shown: You are not out yet. The MC shows {cards}. Four suits is escape, or three by the seventh card.
    odds: "Of every thirteen cards, {bust} would bust you, and {best} would give you a best."
    odds-safe: "Out of thirteen ranks: {best} best, {middling} middling, none bust."
    odds-afresh: "If you throw the hand away, {bust} would bust you, and no card gives a best."
    last-draw:
      none: You have not drawn yet.
      best: Your last draw counted as best, so it went your way.
      middling: Your last draw left you between six and twelve. That is middling, so it went only partly your way.
      bust: Your last draw was a bust, under six or over twenty. The worst happened, and your hand was emptied.
    too-soon: Not yet. You need two clues before you can set it right. Stay and study the ghost, to earn them.
    keeping: Keep each card that you draw. They add up, until you bust or throw them away.
    emptied: A bust empties your hand, and so does throwing it away. Only the cards that you have drawn since then count.
    what-if:
      best: That would make {total}, which is best.
      middling: That would make {total}, which is middling.
      bust: That would make {total}, which is a bust.
    struggle: [You can try. The card will tell how well it goes., "Give it all you have. Whether it helps is up to the card."]
    card-decides: The card will decide.
    not-yet: The way on opens as you play. First, this.
    naming: Either will do. It is only what I call the explorer.
    same-one: Yes, that is who the ghost was.
    throwing-away: It is free. You start again from nothing, and must still draw. One card alone is never best, and an ace to five is a bust.
    either-way: Either may lead up and out, and neither is safer.
    seen: So far, you have come across this.
    pile: "The MC's pile should have {count} in all. Deal one onto it, face down, each time that I say so."
    missing: "Still missing: {suits}."
    not-chosen: Not yet. Talking and looking are free, and this is still open.
    idea:
      "1": "Try one of these. A foreman pushed a worker down the lift shaft. A nurse poisoned her patients. A watchman shot his own brother. For a trace, leave one thing out of place: a shoe, a row of cups, a stopped clock."
      "3": "Try a ramp that slopes upward, a painted arrow, or a breath of fresh air."
      "5": "Try a laundry, a canteen, or a room of lockers. For a trace, show something that the victim owned, or that the killer tried to hide."
      "7": "Have it do its old job, wrongly and for ever: scrubbing one tile, counting the same coins, laying a table for nobody."
      "9": "Give it working clothes, one mark of how it died, and one thing that it will not put down."
      "23": "It might take them for its child, its boss, or its killer, and hand them something to hold."
      "25": "It might say: give me your hands. Or, say that you are sorry. Or, stay until the bell."
      "35": "Show what it never got: an apology, a letter delivered, its own name. Let it almost say so."
      "any": "Think of how it died, and let one detail of that show: a sound, a gesture, a few words. The first thing that comes to you will do."
    purpose:
      "2": "At 2, the explorer says what the scene hints at, and draws for luck."
      "4": "At 4, the explorer says what they hope the ghost will not do, and draws to see if it does."
      "6": "At 6, the explorer draws to keep from panicking."
      "8": "At 8, the explorer names the worst thing about the ghost, and draws to stay calm."
      "10": "At 10, the explorer draws for their nerve."
      "12": "At 12, you say what matters most, and the explorer draws to manage it."
      "14": "At 14, the explorer says what they dread from the ghost, and draws to see if it happens."
      "16": "At 16, the explorer names what is still human in the ghost, and draws to keep their distance."
      "30": "At 30, the explorer draws to get by unnoticed."
      "32": "At 32, the explorer draws to hide in time."
      "34": "At 34, the ghost is enraged, and the explorer draws for their life."
      "36": "At 36, the ghost is curious, and the explorer draws for what it makes of them."
      "38": "At 38, the ghost takes them for someone else, and they draw to be let go."
      "40": "At 40, the explorer draws to live through an attack."
      "42": "At 42, the explorer flees, and draws to get clear."
      "44": "At 44, the explorer is left for dead, and draws for what is left of them."
      "46": "At 46, the explorer is murdered, and the game ends."
      "52": "At 52, the explorer is lost for good, and the game ends."
      "5": "At 5, you describe a new room."
      "7": "At 7, you show the ghost at its business, and the explorer chooses what to do."
      "11": "At 11, the explorer tries to get past the ghost."
      "13": "At 13, you give the explorer an opening."
      "15": "At 15, the ghost does something dreadful."
      "17": "At 17, the ghost notices the explorer."
      "19": "At 19, you make things worse."
      "35": "At 35, the explorer studies the ghost, for a clue."
      "41": "At 41, the explorer tries to lay the ghost to rest."
      "any": "That one is not needed just now."
    no-draw: No card is due just now.
    stakes:
      motive: This draw is for whether your luck holds.
      "4": This draw is for whether the ghost does what you dread.
      "6": This draw is for whether you do what you dread.
      "8": This draw is for whether you stay calm.
      "10": This draw is for your nerve.
      "12": This draw is for whether you manage it.
      "14": This draw is for whether the ghost does what you dread.
      "16": This draw is for whether you keep your distance, and your head.
      "30": This draw is to get by unnoticed.
      "32": This draw is to hide in time.
      "34": This draw is for your life. A bust is death.
      "36": This draw is for what the ghost makes of you. A bust means an attack.
      "38": This draw is to be let go. A bust means an attack.
      "40": This draw is to live through it. A bust is death.
      "41": Only the right thing, with a best draw, lays the ghost to rest. A bust means an attack.
      "42": This draw is to get clear.
      "44": This draw is for what is left of you. A bust is death.
    advice:
      safe: No card can bust this hand. I would keep it.
      keep: "Cards that bust this hand: {bust} in thirteen. An empty one is hardly safer, and cannot reach best. I would keep it."
      throw: "Cards that bust this hand: {bust} in thirteen. From an empty one, {count}, but it cannot reach best. Throwing it away is safer."
      remedy: "Only a best draw can win this, and an empty hand cannot reach best. Keep it to try now, with {bust} in thirteen to bust. Throw it away to try later."
      draw: With no hand, there is nothing to weigh.
      words: There is no wrong answer. Say the first thing that comes to you.
      any: That is yours to choose. Go with whichever feels true.
      "7": Going on may gain you ground, and hiding may win you an opening. Watching shows you more. If you approach, you will be noticed.
      "13": Getting away takes you toward the way out. Staying is a risk, but it is how you learn what the ghost needs.
      "21": Going on may gain you ground, and hiding may win you an opening. Either takes a draw.
      "23": Playing along is safer. Resisting will enrage the ghost.
      "25": Obeying is safer, and may teach you something. Refusing will enrage the ghost.
      "30": If you stand still, you may yet be missed. If you press on, you will be noticed.
      "41": I cannot tell you that. The clues can. Ask me, what do I know?
      "42": None of them changes the cards. Running back the way you came gains you no ground, and the others do.
      "44": Being badly hurt, or disoriented, may be the end of you. From the others, you will crawl on.
      "45": Neither way is safer. Take the one that you like the sound of.
    clues: This is what you know.
    no-clues: You know nothing for certain. Stay and study the ghost, when it gives you an opening.
    discards: Counting cards is fair, but looking through the discards is not.
    your-deck: The deck is yours. Turn the top card, and tell me what it is.
    mark:
      bleeding: You are bleeding.
      hurt-leg: Your leg is hurt.
      lost-light: You have no light.
      dying: You are badly hurt.
      crawling: You cannot stand.

  # What a move would do, for "Shall I…?" and "Tom asks me to…".
  deed:
    stop-game: end this game for good
    closer: bring the explorer closer to escape
    turn-to: turn to {entry}
    for-mc: make a move in the MC's place
    for-explorer: make a move in the explorer's place

  ending:
    escaped: You escaped. You win.
    at-rest: The ghost is at rest, and nothing keeps you from the stairs. You win.
    murdered: You were murdered. The game is over.
    lost: You are lost for good. The game is over.
    stopped: The game is over.

  human:
    status.place.alone: No ghost is here.
    status.place.ghost: A ghost is here.
    mc.41: The explorer tries to set it right. Say how, and then draw.
    hint.mc: >-
      Tell me what happens, or say turn to, and the number. When they gain ground, say, closer to escape. If you use the
      published book, say, I have my own book. To borrow my words, say, describe a room, or, give me a ghost.

  # What is said once a story line's wordings are spent.
  plain:
    explorer.4.best: None of it happens.
    explorer.6.best: You do not.
    explorer.8.best: You stay calm.
    explorer.8.middling: You are shaken, but hold on.
    explorer.12.best: You manage.
    explorer.12.middling: You manage, at a cost.
    explorer.12.bust: You fail.
    explorer.14.best: None of it happens.
    explorer.16.best: You make no move.
    explorer.16.bust: You step forward, reach out, and speak.
    explorer.30.best: You get by unnoticed.
    explorer.30.middling: You may have been heard.
    explorer.32.bust: You are too slow.
    explorer.42.bust: It was only playing with you.
    hidden.safe: You are safe.
    hidden.perhaps: You may have been seen.
    need: What matters most is {need}.
    price: "The price: {price}."
    fate: "You are left like this: {fate}."
    room.hide: You hide.
    ghost.returns: The ghost is here.
    ghost.opening: You have an opening.
    ghost.notices: The ghost notices you.
    ghost.enraged: The ghost is enraged.
    ghost.worsens: Things get worse.
    ghost.could: The ghost could kill you.
    ghost.acts: The ghost does it.
    ghost.vents: Its violence falls on something else.
    ghost.casts: The ghost gives you a part to play.
    ghost.demands: The ghost makes the same demand.
    ghost.examines: The ghost examines you.
    ghost.releases: The ghost lets you go.
    ghost.assault: The ghost attacks.
    ghost.abandons: You are left for dead.
    ghost.attempt: You try it again.
