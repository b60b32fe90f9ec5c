voice: rules
lines:
  length: A family takes one to two hours, in four parts. Every word is saved, so stop whenever you like.
  hint:
    game: A family moves in. You turn cards, I say what happens, and you tell their journal aloud. In the end the house keeps them, and they haunt the next family.
    ask: A sentence will do. You can also say, you choose; or, to start quickly, make it all up. To mend one, say, change that answer.
    wheel: Here is how they take things. You need not remember it.
    journal: Answer aloud, for as long as you like, and I will write it down. You can say, read that back; scratch that; or, give me an idea.
    another: To bring in somebody else, say, add another person.
    question: Written down. If you were asking me, what I have not told is yours to decide; and, scratch that, takes it out.
    tones: Bright or dark is only the mood of the telling, and each hand has its own.
    together:
      real: You can name several at once, and I will ask only about the last.
      virtual: To take them together, with one question, say, turn them all.
    journal-off: No more questions until the next hand. To stop them for good, say, turn the journal off.
    reactions: How they take it is drawn by chance, and decides whether the house strikes.
    basement: One of its rooms holds a secret of the house. I keep the map, and you can leave whenever you like.
    write-below: To write about a room, say, open the journal.
    explore: Say a direction, or, somewhere new; or, take me back to the stairs.
  rules:
    hands: There are four phases, one for each suit. Each hand has up to six cards, and each card is an experience. Then people react. The king of spades ends it.
    journal: After a card, just talk. Say, next card; or, end of entry. You can also say, read that back; scratch that; add to that; or change one word to another.
    more: At any time you can ask who lives here, who haunts this place, what somebody remembers, or what you wrote about something. You can ask the oracle, or go to the basement.
  explain:
    yours: The house has told all that it will. The rest is yours to imagine, or to write, if you say, add to that.
    tones: A whole phase has one mood, its overtone, and each hand has its own, the undertone. So they can differ. Bright is gentler than dark. They only color the story.
    numbers: Each reaction has a number. A plus feeds the house, and a minus calms it. When a hand adds up to more than zero, the house strikes.
    chance: Each reaction, and its number, was dealt when the family moved in. Which comes up is chance, whatever you write.
    remark:
      - The house is listening.
      - Take your time.
    by-the-way: Keep that for the journal.
    compass: Down here I go by the compass.
    who-goes: Whoever you like. I name whoever the last card was about, and the journal can say otherwise.
    own-room: Whatever else is in this room is yours to imagine. To write it, say, open the journal.
    search-length: A minute a room, and there are twenty-five, though you may find it in the first. You can leave at any time. Go down, or stay upstairs?
    search: One room down here holds what you came for, and you will know it when you find it. There is no telling how near it is. You can say, go upstairs, at any time.
    wrong-card: Name both cards, as in, it was the ten, not the nine. For one from an older hand, say, companion, undo, until it is taken back.
    enough: Everything is saved. To leave it for now, say, save and quit.
    waiting: Take your time.
    thinking: Take your time. To stop me writing, say, companion, pause.

  prompt:
    door:
      only: Say, move in; or, a new house.
      others: Say, move in; or, a new house; or go to {houses}.
      unfinished: The {kin} family, from {then}, is still living here. To go on with them, say, take up their story. They will keep if you don't.
    house-name: What is the house called? Or say, you choose.
    side: You turn the story cards. Moods, hand sizes and reactions need small draws too. Shall I make those? It is quickest. Or say, with cards; or, with dice.
    recordings: <pause> One practical thing. I sometimes mishear. Shall I keep recordings of your dictation, on this computer, beside the text? I won't unless you say yes.
    person:
      first: Let us say {people}, though one to three will do. Who comes in? Give a name, an age, and she, he or they.
      next: Who is the {nth}? Or say, that's everyone.
    details: How old is {name}, and is it she, he or they?
    age: How old is {name}?
    pronouns: Is {name} she, he or they?
    card:
      real:
        first:
          - What card do you have?
          - Turn one over.
          - What do you turn up?
        several:
          - What do you turn up?
          - Name the first, or all of them.
          - What have you got?
        next:
          - What is the next card?
          - Turn the next.
          - And the next card?
      virtual:
        first:
          - Say draw.
          - Draw when you are ready.
          - Ready to draw?
        next:
          - Draw the next.
          - Draw when you are ready.
    write:
      open: The journal is open. Say, end of entry, when you have finished.
      below: The journal stays open as you walk, until you say, end of entry.
      real: When you have finished, name the next card.
      virtual: When you have finished, say, next card.
      last: When you have finished, say, end of entry.
    check-in:
      phase:
        - That ends this phase, and it is a good place to stop. How are you doing? Take a break, and say, go on, when you are ready; or, save and quit.
        - The phase is over. Stretch, and see how you feel. Say, go on; or, save and quit.
        - Here is a stopping place. Check in with yourself, and take a break. Then say, go on; or, save and quit.
      hand:
        - How are you doing? Say go on when you are ready.
        - Take a breath. Shall we go on?
      back: We pick up at a fresh hand. Say, go on, when you are ready.
    file: Who remembers {gist}? Or say, nobody.
    summary: That fills the {nth} memory. Sum it up in a line, or pass.
    who: Who is involved?
    forget: "{Name} fades. Strike out which experience? Or say, an empty memory."
    entrance: Will you search it? Say, go down; or, stay upstairs.
    entrance-chosen: Where do you start? Say, anywhere; or pick, as in, row two, room three.
    entrance-below: There is a whole floor at the bottom. Go down, or go back upstairs?
    entrance-again: Something else is waiting there. Go down, or stay upstairs?
    explore:
      dead-end: Nothing new leads from here. Go back, or somewhere new?
      deeper: Or say, go deeper.
    draw:
      era: Draw a card for the era.
      size: Draw a card for the size of the family.
      reaction: Draw a card for a reaction on the wheel for {name}.
      conviction: "{Reaction}. {Tool} for its conviction."
      likelihood: "{Conviction}. {Tool} for its likelihood."
      overtone: "{Tool} for the overtone."
      undertone: "{Tool} for the undertone."
      count: "{Tone}. {Tool} for the size of the hand."
      proximity: "{Tool} for how close it comes."
      spin: "{Tool} for how {name} reacts."
      fade: "{Tool} to see whether {name} fades."
      oracle: Draw a card from the oracle's own deck.
      room: Turn this room's card.
      exits: Roll three dice for the exits.

  answer.stands: "So far I have: <mc>{words}</mc> To keep that, say, pass."
  answer.why: So that is why they came.
  answer.changed: I have changed that.
  house.renamed: It is {house} now.
  house.room: The house has its {room} now.
  recordings: {"on": I will keep the recordings., "off": No recordings.}
  side:
    companion: You turn the story cards, and I will make the side draws, for moods and reactions.
    cards: The side draws are yours. Put each card back afterward. To hand me one, say, you draw.
    dice: You roll for the numbers, with a four, a six and a ten-sided die. To hand me one, say, you roll.
  dealer:
    virtual: Put your deck aside. I will deal from here on.
    real: The cards are yours from here on. Split your deck by suit, and leave out any that have been turned.
  habit:
    whole-hands: {"on": "From now on, each draw turns the whole hand. To go back, say, one at a time.", "off": One card at a time.}
    journal: {"on": The journal is back., "off": "No journal, until you say, turn the journal on."}
    files: {"on": You file the memories., "off": I will file the memories.}
    casts: {"on": You choose who reacts., "off": I will choose who reacts.}
    proximity: {"on": Every experience gets a proximity., "off": No more proximity.}
    sums: {"on": I will read the numbers with the reactions., "off": "No numbers, while I make the side draws. I will only tell you how they take it."}
    checks-each-hand: {"on": I will check in after every hand., "off": I will check in after each phase.}
  person:
    noted: "{Person}, {pronouns}."
    pet: "{Name}, the {animal}."
    removed: "{Name} is not coming, then."
    departed: "{Name} is no longer one of the family. What you wrote stays in the journal."
    invented: Here they are. {People}.
  wheel:
    added: "{Segment}."
    full:
      - "{Name} is often {usual}, and can be {rest}."
      - "{Name} tends to be {usual}; at times, {rest}."
      - "{Name} is mostly {usual}, and sometimes {rest}."
    plain: "{Name} is always {usual}."
  phase:
    split: While I set the scene, split the deck by suit. Shuffle the {suit}, and keep them face down. There is no hurry.
    pile: Shuffle the old pile, and put it aside. Take the {suit}.
    next-pile: Now shuffle the {suit}, and draw from those.
    last: The king of spades will end it, whenever it is turned.
    named: The {phase}, and a {tone} one.
  hand:
    dealt:
      - "A {tone} hand, of {cards}."
      - "A new hand, and a {tone} one. {Cards}."
      - "{Cards}, face down. This hand is {tone}."
    last:
      - "A {tone} hand, with the last of the pile. {Cards}."
      - "The pile runs out with {cards}, and a {tone} mood."
  card:
    turned: <sound card> {Card}.
    last: <sound card> Last of the hand, the {card}.
    swapped: The {card} goes back in the pile.
    oracle: <sound card> From the oracle, only as an idea, the {card}.
    redraw: The {card} does not count here. Draw again.
  reactions:
    one: "{Reactions}."
    several: "{Reactions}. That makes {total}."
    named:
      voice: mc
      say:
        - "{Name} is {reaction}."
        - It leaves {name} {reaction}.
        - "{Name} is {reaction} for days."
        - By evening, {name} is {reaction}.
  journal:
    open: Go ahead.
    scratched: "Struck out: {words}"
    ends: "It now ends: {words}"
    written: Written down.
    left-out: "Left out: {words} To keep it, say, write it down."
    left-out-briefly: "Left out: {words}"
    left-out-of-answer: "Left out: {words} To keep it, give it as an answer."
    cut: "It now ends: {words}"
    other-question:
      voice: mc
      say:
        - What does {who} do next?
        - Whom does {who} tell about it, and what gets left out?
        - What does it remind {who} of?
        - What does {who} do differently, from that day on?
        - What is the sensible explanation, and why won't it do?
    answer-cleared: That answer is gone.
    reads: "It now says: {words}"
    cleared: The entry is blank again.
    changed: It says {new} now, not {old}.
  # In place of harm to a child.
  spared:
    scene: The house has something ready for {who}, and thinks better of it. In the morning, it is only a dream about a room, and a question.
    strike: The house is restless all night, but no child wakes.
    fate: The house does not tell what became of {name}.
    again: It was about {gist}. {question}
  memory:
    filed: "{Name} keeps {gist}, in the {nth} memory."
    struck: "{Name} forgets {gist}."
    summed-up: "In a line: {words}"
  exits:
    door:
      - A door leads {directions}.
      - There is a door to the {directions}.
    doors:
      - Doors lead {directions}.
      - There are doors to the {directions}.
    hallway: A hallway runs {direction}, for {feet} feet.
    tried: "{Direction} is the {cellar}, where you have been."
  fading.holds: "{Name} holds on."
  basement.searching: {say: "The search goes on, room after room, until the last door.", voice: mc}
  basement.lay-out: From a second deck, shuffle the king of spades with twenty-four other cards. Lay them face down, in five staggered rows.
  ending.check-in: That is the end of this family. Take a moment for yourself. Play again, and somebody new moves in.
  ending.page-left: Or, before you go, the journal has one blank page. To fill it, say, a last entry.
  # What a move would do, for "Shall I…?".
  deed:
    give-in: end this family's story here, and enter them in the Ledger
    scratch-entry: delete the whole of this entry
    scratch-answer: delete all that you wrote about this card
  stop:
    saved: Everything is saved. To leave it for now, say, save and quit.
    offer: Or shall I end this family's story here, and enter them in the Ledger?
    not-okay: Take all the time you want. It is only a story, and it will keep. You can say, pause; or, save and quit; or, X card, to take the last thing out.

  read:
    heading: From the {kin} journal, {when} of {then}.
    words: {say: "{Words}", voice: mc}
    question: "{Words}"
    about: On {gist}.
    cellar: In the {cellar}.
    answer: From what you told me of the {kin} family, in {then}.
    only-one: There is only the one entry.
    more: For those before it, say, read the whole journal.
  recap:
    nothing: No house has been named yet.
    house: You are at {house}, and nobody has moved in yet.
    phase: "{House}, {season} of {year}, with {names}. This is the {phase}, with {cards} to go."
    phase-over: "{House}, {season} of {year}, with {names}. Every card of the {phase} has been turned."
    lately: Lately there was {gists}.
    written: "You last wrote: {words}"
    stairs: You are on the basement stairs.
    basement: You are in the {cellar}, in row {row} of basement level {depth}. You have seen {rooms}.
  told:
    nobody: Nobody is living here.
    family: The {surname} family, in {year}. {People}.
    pet: And {name}, the {animal}.
    occupant: "{Person}, of the {kin} family, lives here."
    haunt: "{Person}, of the {kin} family, has been here since {then}."
    no-haunts: Nobody haunts it yet. The Ledger is blank.
    haunts: From {then}, the {kin} family. {Names}.
    older-haunts: And before them, {haunts}.
    no-memories: "{Name} remembers nothing of the house."
    fate: "{Name} has no memories left. {Words}"
    memory: In the {nth} memory, {name} keeps {gists}.
    in-your-words: "The journal says: <mc>{words}</mc>"
    no-wheel: There is no wheel to read yet.
    wheel: The wheel for {name}. {Segments}.
    no-history: Nothing is written for {asked}, or for any year yet.
    no-year: Nothing is written for {asked}. The nearest year is {then}.
    year: In {then}, the {kin} family moved in. {Names}.
    happenings: There was {gists}.
    never-left: They never left.
    rooms: "{House} has {rooms}."
    houses: You have {houses}.
    none-untried: No exit from this room is untried.
    none-tried: You have tried no exit from this room.
    untried-rooms: There are untried exits in {rooms}.
    hand-left: This hand has {cards} to turn.
    phase-left: This is the {phase}, in {year}, with {cards} to go.
    game-left: This is the {nth} part of four, with at most {cards} to go. Allow {minutes} minutes, or much less with the journal off.
    stirred: That is above zero, so the house struck.
    settled: The house strikes only above zero, so the family got some peace.
    example: "For instance: <mc>{words}</mc> Give your own, or say, you choose."
    the-year: It is {year}, at {house}.
    lately: Lately, {name} is {reaction}.
    a-name: How about {first}, or {second}?
    no-card: No card has been turned yet.
    backstory:
      why: "Why they came: <mc>{words}</mc>"
      hope: "What they hope for: <mc>{words}</mc>"
      left: "What they left: <mc>{words}</mc>"
    pile: This phase uses {suit}.
    turned: You have turned {cards}.
    unturned: The pile still has {cards}.
    which-card: Turn the card over, and tell me what it is.

  refuse:
    not-now: That can't be done just now.
    name: A name needs a letter in it, and {most} characters at most.
    name-taken: There is already somebody called {name}. Give another name.
    nothing-before: No earlier family has answered that. Give an answer, or say, you choose.
    no-door: No new door leads from here. Say a direction, or, somewhere new.
    no-such-exit: There are not that many new ways from here. Say a direction, or, somewhere new.
    no-hallway: No new hallway leads from here. Say a direction, or, somewhere new.
    age: Nobody living is over {most}. Give the age again.
    size: A family is one to three people, counting those that you have named.
    pet: "{Name} is the {animal}, and keeps out of all that."
    pet-unnamed: Give the name too, as in, add a {animal} called Biscuit.
    newcomer-unnamed: Give the name, as in, add Ada to the family.
    pets: The house has room for {most} pets.
    last-person: "{Name} is the only one left. Add somebody else first; or say, end this family's story."
    not-of-the-family: "{Name} is not one of this family."
    year: Choose a year from {least} to {most}.
    house-taken: You already have a house called {name}. Shall we go there?
    house-name-taken: Another of your houses is called {name}. Choose a different name.
    no-house: You have no house called {name}. Shall I start one?
    nobody: Nobody called {name} has lived here. You can ask, who lives here?
    suit: The {card} is not in this pile. This phase uses {suit}.
    suit-meant: Is it the {card}?
    which-rank: Which card is it? The number is enough.
    turned: The {card} has already been turned. Look again; or, if I misheard it earlier, say undo.
    none-taken: I took none of those, so name them all again.
    name-them: I can't see your cards. Name them in order, as in, nine, two, jack.
    too-many: This hand has only {cards} left, and I heard more. Name them again.
    hand-over: This hand has no cards left. Say, end of entry, first.
    side-suit: Side draws don't come from the {suit} in this phase. Draw from another pile.
    which-suit: I need the suit too, as in, nine of hearts.
    one-at-a-time: That is more cards than I need. Give them one at a time.
    needs-card: This one needs a card. Name one, or say, you draw.
    die: That needs one die, from one to {faces}.
    three-dice: That needs three six-sided dice, as in, two, two, five.
    virtual: I am dealing the cards in this game. You can say, I'll roll dice; or, I'll use my own deck.
    no-experience: I can't tell which experience you mean. Name its card, or what it was about.
    not-remembered: "{Name} has no memory of {words}."
    no-such-memory: "{Name} no longer has a {nth} memory."
    memory-full: "{Name} has no room there. Choose another memory, or say, strike out, and an experience."
    not-full: Only a full memory gets a summary, and that one has room.
    no-empty-memory: "{Name} has no empty memory. Name an experience."
    nothing-held: I am holding no words, so there is nothing to put in.
    nothing-written: Nothing is written there yet.
    entry-full: This entry is as long as one can be. Say, end of entry.
    in-place-of: "{New}, in place of which word?"
    not-found: I can't find {words} in the journal.
    no-room: There is no room there. Say a row and a room, each from one to five.
    room-turned: The {card} is already face up on this level. Look again.
    wall: To the {direction} there is only wall. You can go {ways}.
    all-searched: You have been in every room on this level. Say, go upstairs.
    no-way-down: There is no way down from this room.

  # Pieces of other lines.
  part:
    plus: plus {number}
    minus: minus {number}
    wheel: "{reaction}, {conviction}, {size}"
    reaction: "{name} is {reaction}, {conviction}"
    haunt: the haunt {name}
    outsider: the woman next door
    summary: From {first} to {last}.
    the: the {thing}
    in-the: in the {place}
    die: roll a {faces}-sided die
    side-card: a side card
  count:
    card: {one: one card, many: "{number} cards"}
    person: {one: one person, many: "{number} people"}
    segment: {one: one segment, many: "{number} segments"}
    room: {one: one room, many: "{number} rooms"}
    haunt: {one: one haunt, many: "{number} haunts"}
  # Offered to programs, as moves.
  example:
    person: "{name}, thirty-four, she"
    story: "{Name} told nobody, and slept with the {light} close by."
    summary: The year we stopped having people over
