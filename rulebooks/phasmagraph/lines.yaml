voice: rules
lines:
  ritual:
    begin:
      voice: mc
      say:
        - Put out every light but one. Draw your chairs in, until your knees almost touch.
        - Shut the door, and leave one light burning. Everyone, rest a hand on the table.
        - Turn the lights down. Leave one chair empty, a little way back from the table.
    begin-alone:
      voice: mc
      say:
        - Put out every light but one. Sit where you cannot see the door.
        - Leave one light burning. Pull out the chair across from you, as if for a guest.
    hush:
      voice: medium
      say:
        - Be still. Listen to the furthest thing that you can hear. <pause 2> Now the nearest.
        - Breathe out, all the way. <pause 2> Somebody in this room has not.
        - Hands flat. <pause 1.5> The wood is colder than it was.
        - Quiet, now. <pause 2> Let the house finish what it was saying.
        - Watch the light. <pause 2> It leaned, just then, toward the door.
        - Do not look up. <pause 2> They come more easily when nobody looks.
        - Close your eyes, and count who is breathing. <pause 2> Count again.
        - Hush. <pause 2> There is a smell of wet coats.
    call: {voice: medium, fixed: true, say: "<pause 1.5> Is anybody there?"}
    present:
      fixed: true
      voice: medium
      say:
        - <sound knock> A spirit is present.
        - <sound knock> There. Someone is with us.
        - <sound knock> We hear you. Come closer.
        - <sound knock> That came from under the table.
    knock:
      fixed: true
      voice: whisper
      say: ["<pause 1.2> <sound knock> Here.", "<pause 1.2> <sound knock> I am here.", "<pause 1.2> <sound knock> Close by."]
    message: {voice: medium, fixed: true, say: "<pause 1> Do you have a message for us?"}
    subject:
      fixed: true
      voice: whisper
      say:
        - "<sound knock> For {subject}. <rules>{Subject} is the Subject.</rules>"
        - "<sound knock> You. At last. <rules>{Subject} is the Subject.</rules>"
        - "<sound knock> I came for {subject}. <rules>{Subject} is the Subject.</rules>"
    own-message:
      fixed: true
      voice: spirit
      say: ["<pause 1.2> <sound knock> Yes. Ask.", "<pause 1.2> <sound knock> Yes. I have waited. Ask.", "<pause 1.2> <sound knock> Ask me."]
    returned:
      fixed: true
      voice: spirit
      say:
        - <pause 1.2> <sound knock> I had not gone far.
        - <pause 1.2> <sound knock> You again. I remember.
        - <pause 1.2> <sound footsteps> The chair is still warm.
        - <pause 1.2> <sound knock> Nobody has ever asked me back.
    medium: "{Medium} is the Medium. When all is still, ask: is anybody there?"
    medium-alone: "You are the Medium. When all is still, ask: is anybody there?"
    medium-again: "Another spirit is waiting. Ask: is anybody there?"
    words:
      voice: medium
      say: ["<pause 1> This is what it left you, {subject}. <whisper>{word}</whisper>", "<pause 1> Keep these, {subject}. <whisper>{word}</whisper>"]
    farewell:
      fixed: true
      voice: medium
      say:
        - <sound breath> The table is only a table again. The spirits have gone.
        - <sound footsteps> Something has stood up, and pushed in its chair. The spirits have gone.
        - <sound door> Let it go, {subject}. The spirits have gone.
        - <sound breath> The light has straightened. The spirits have gone.
        - <sound footsteps> It stops behind {subject}, a moment. Then the spirits have gone.
        - <sound breath> You may move your hands. The spirits have gone.
    gone:
      fixed: true
      voice: mc
      say:
        - <pause 1> <sound breath> The spirits have gone.
        - <pause 1> <sound footsteps> The spirits have gone. Not far.
        - <pause 1> <sound door> The spirits have gone.
    goodbye:
      fixed: true
      voice: spirit
      say:
        - <pause 1.5> <sound planchette> Goodbye. <pause 1> <mc>The circle is closed. Put the lights on, one at a time.</mc>
        - <pause 1.5> <sound planchette> Goodbye. <pause 1> <mc>The circle is closed. Count the chairs before you leave.</mc>

  deal:
    real: Deal three cards each, and keep them hidden.
    real-alone: Deal yourself three cards. I have a deck of my own.
    private:
      say: "Your cards are secret. To have yours, say your name, as in: {name}, in private."
      by_phone: Your cards are on your phones.
    refill: Shuffle the table's cards in, and fill each hand to three.
  hand:
    whole: "{Name}. {word}"
    face-down: "Face down: {cards}."
    held: "You hold {cards}."
    empty: Your hand is empty.

  turn:
    opening: "{Name} asks, and {other} answers."
    pair: "Red is {word}, and black is {other}."
    instead: "{Name} asks that instead, so someone else must answer."
    last-card: The spirit is fading. It has one card left.
    spent: Its cards are spent.
    replaced: That takes the place of the last question. If it was not for the spirits, say, undo.
    first-card: {fixed: true, say: ["A card, if anyone is there.", "Who lays the first card?"]}
    second-card: {fixed: true, say: ["A second card, from the Subject.", "Who lays the second card?"]}
    anyone: {fixed: true, say: ["Who answers?", "Who has the answer?", "Who will answer for the dead?"]}
    last-subject: {fixed: true, say: "Only {name} can be the Subject. {Name}, lay a card."}
    next: {fixed: true, say: ["Ask again.", "It is listening. What next?", "Ask another.", "It is still here. Ask."]}
    face-down: ["Turn up your face-down card, {name}.", "{Name} answers, with the face-down card."]
    look:
      say: "To see it, say: {name}, in private."
      by_phone: "It is on your phone, {name}."
    word: "And a word of {count}?"
    colour-stands: "That is {word}, unless a word follows."
    another: {fixed: true, say: ["We will leave that one.", "Never mind that one."]}
    only: "Only {name} can answer this one."
    go-ahead: "Go ahead, {name}. Say your card's colour, or the card and a word."
    typed: "{Name} asks: {question}"
    lent: {voice: medium, say: "I will ask one for you. {question}"}
    recalled: ["Earlier you said {word}.", "Back to that word: {word}.", "You gave us the word {word}."]
    subject-first:
      fixed: true
      voice: medium
      say:
        - "The first question is yours, {subject}. {Name}'s card will answer."
        - "It wants your voice, {subject}. Ask it anything, and {name} will turn the card."
    invitation:
      fixed: true
      voice: medium
      say:
        - "{Subject}, it has turned toward you. Is there something you would ask?"
        - "You have been quiet, {subject}. Have you a question for it?"
        - "It keeps drifting to your side of the table, {subject}. Will you ask it something?"
        - "{Subject}, you know more of this than I do. Have you a question?"
    last-invitation:
      fixed: true
      voice: medium
      say:
        - "It is growing faint, {subject}. Have you a last question?"
        - "There is little time, {subject}. Anything more?"
        - "It has not quite let go. Anything else, {subject}?"
        - "Quickly, {subject}. Is there more?"
  ask:
    instead: {fixed: true, voice: medium, say: ["What else would you have us know?", "Give us one word more.", "What have we failed to ask?"]}
    # In place of a thread's questions, once its theme is ruled out.
    for-a-word:
      voice: medium
      say: ["What do you miss the most?", "Whose name do you still call?", "What did you leave undone?", "Where were you happiest?", "What did you keep hidden?",
        "Who owes you something?", "What should we look for?", "Who has forgotten you?", "What were you promised?", "Where do you wait?", "What do you regret?",
        "Who should be told?", "What sound do you make, at night?", "What would let you rest?", "What should be given back?", "Whom did you trust?", "What comes next?"]
    for-a-colour: {voice: medium, say: ["Have you told us the truth?", "Is someone else with you?", "Have you been here before?", "Are you afraid?", "Will you come again?"]}

  answer:
    cards: "<sound card> <fast>{Cards}.</fast>"
    simple: {fixed: true, voice: whisper, say: "{Word}."}
    new-pair: {voice: whisper, say: "{Word}. Not {other}."}
    echo: {voice: whisper, say: "{Word}."}
    letters: {fixed: true, voice: spirit, say: "<sound planchette> <slow>{letters}</slow>"}
    word: {voice: spirit, say: "<pause 0.9> {Word}."}
    lapse: {fixed: true, voice: mc, say: [Nothing answers., The board is still., That one goes unanswered.]}
    instead: {voice: mc, say: The planchette slides off the board.}
    theirs: "So {word} came from {name}."
    advice: "{problem}"
    unspelled: From now on I will just say each word. To change back, say, spell the answers.
    spelled: I will spell each word out.
    empty-deck: The deck is empty, so draw nothing.
    taken-back: "Take back {cards}."

  # Whom a voice was taken for, so that the table hears a mistake.
  voice:
    lays: ["{Name} lays a card.", "That card is {name}'s."]
    claims: "{Name} has {card}."
    asks: ["{Name} asks.", "That is {name}'s question."]
    answers: ["From {name}.", "{Name}'s card.", "Through {name}."]

  company:
    will-lead: "{Name} will have a turn as the Medium."
    next-claim: "And {name}'s highest card?"
    joins: "{Name} joins the circle."
    joins-real: "{Name} joins the circle, and takes three cards."
    leaves: "{Name} leaves the circle. Those cards go back in the deck."

  # What a move would do, for "Shall I…?" and "Tom asks me to…".
  deed:
    goodbye: end the seance for good
    leave: take {name} out of the circle
    join: bring {name} into the circle
    lead: make {name} the Medium instead
    not-theirs: put the last answer down to {name}
    for-another: make a move for {name}

  story:
    begin: {voice: mc, say: "<pause 1.5> Before we part, here is what the dead have told us."}
    round: {voice: mc, say: "Round {round}. The message for {subject}."}
    own-round: {voice: mc, say: "Round {round}. The spirit's own story."}
    round-alone: {voice: mc, say: "Round {round}."}
    round-again: {voice: mc, say: "Round {round}. The same spirit, called back."}
    question: {voice: mc, say: "{question}"}
    answer: {voice: spirit, say: "{Word}."}

  # Each is said once, in a table's first game.
  teach:
    lay: "You answer for the ghost. Lay any card face down. Later its number will be the length of a word. Tell me who, as in: {name} lays a card."
    message: "Now ask: do you have a message for us?"
    for-the-dead: The questions are for the ghost. You make up its answers, and a story comes of them.
    what-to-ask: Ask the ghost anything, such as, who were you? Whoever answers makes it up.
    empty-hand: "{Name} has no cards left, and gets more next round."
    contrast: The first word is its answer. No card of its own could spell that, so it named what is not so as well.
    subject: Whoever lays the second card is the Subject, the one whom the message is for.
    spirit-lays: If none of you lays it soon, I will.
    refill:
      say: Your hands are filled. Ask for them again in private. A new round begins, unless you say goodbye.
      by_phone: Your hands are filled. A new round begins, unless you say goodbye.
    ask: From here, the Medium or the Subject asks, and anyone else may answer from their hand. To end the round, say, no more questions.
    ask-alone: Ask what you like. The spirit has three cards, and leaves when they are spent. A word spends a card, whose number is its length. A yes is a red card and a no a black one, and those are replaced. To end sooner, say, no more questions.
    word: "Name your card, and a word with that many letters: five of hearts, thief. Court cards count ten, and you may add up to three cards."
    dealt-word: "Give a word with as many letters as that card's number. Court cards count ten. Or say, turn it over, and its colour answers."
    own-card: That was the spirit, laying the first card. It has a deck of its own, so it may play a card that you hold too.
    colour: "A colour will do: just say red, or black. Red is yes."
    anyone: Anyone may answer now. Say your name first.
    spirit: If none of you answers, I will. To hurry me, say, let the spirit answer. Or begin a question with, spirit.
    invitation: Ask aloud, or say no.
    replacement: After a colour, draw a new card.
    dealt-replacement:
      say: "A colour is replaced, so {name} has a new card. To have it, say: {name}, in private."
      by_phone: "A colour is replaced, so {name} has a new card."
    no-replacement: A card that makes a word is spent, so do not draw a new one.

  prompt:
    between: When you are ready, say, next round. Or say goodbye.
    again: Will you sit again, call the same spirit back, or say goodbye?
    choosing: Who holds the highest card, or wants to be the Medium? Aces are low.
    choosing-among: "The Medium changes each round, and can be {names}. Who has the highest card, or wants to lead?"
    call: "{Medium}, ask: is anybody there?"
    call-alone: "Ask: is anybody there?"
    message-alone: "Ask: do you have a message for us?"
    ask-alone: Ask your question.
    ask-or-end-alone: Ask a question, or say, no more questions.
    first-card: "Somebody lay a card face down, and say so: {name} lays a card."
    message: "{Medium}, ask: do you have a message for us?"
    second-card: "Whoever will be the Subject, lay a card and say so: {name} lays a card."
    ask: "{names}, ask your question."
    ask-or-end: "{names}, ask a question, or say, no more questions."
    question: {voice: medium, say: "{question}"}
    turn-up: "{Name}, turn up your card. Say its colour, or name it with a word."
    answer: Answer with a colour, or with a card and a word. Or say, pass.
    answer-or-spirit: Answer with a colour, or with a card and a word. Or say, let the spirit answer.
    word: "And the word? Its length is {count}."
    whose: Whose card was that?

  status:
    round: "Round {round}."
    rounds: "One round for each Subject, so {count} in all, and this is round {round}. Still to be the Subject: {names}. Say goodbye to end sooner."
    medium: "{Medium} is the Medium."
    own-medium: I am the Medium.
    subject: "{Subject} is the Subject."
    may-answer: "This one is for {names}."
    laid: "Still face down: the cards of {names}. If that is wrong, say, undo."
    none-laid: No card is face down now. Answers come from the hand.
    nothing-known: The spirits have told us nothing yet.
    shown: "On the table: {cards}."
    none-shown: No card has been named this round.
    colour: "{Colour} is {word}."
    cards:
      none: "{Name} has no cards in hand."
      one: "{Name} has one card."
      several: "{Name} has {count} cards."
      face-down: "And {count} face down."

  how-to-play:
    aim: We hold a seance, and make up a ghost story together. Questions go to the ghost, and whoever plays a card invents its answer, one word at a time. Nobody wins.
    ritual: Two cards are laid face down, and whoever lays the second is the Subject. The Medium and the Subject ask, and anyone else answers as the spirit, with a card.
    colours: A red card says yes, and a black one no.
    words: Or a card gives one word, with as many letters as its number.
    roles: The Medium and the Subject ask. Anyone but the asker may answer, the face-down cards first.
    length: There is no fixed number. A round lasts until the cards run out, or you say, no more questions.
    stuck: A card's colour alone can answer, or you can add up to three cards for a longer word. Or leave it to someone else, or say, nobody answers.
    premise: My questions only guess, and whatever you answer becomes true. If this one does not fit your story, say pass, and I will ask another.
    ending: Everyone is the Subject once. Ask me about any rule as we go.

  refuse:
    wrong-length: "{Word} has {count} letters, and I need {letters} for {cards}. Will you try another word?"
    wrong-colour-and-length: "{Word} takes a {colour} card. Spelled out it has {count} letters, and I need {letters} for {cards}."
    wrong-colour: "{Word} takes a {colour} card, for the whole seance."
    no-rank: "For the word {word}, I need the card's number. Which card is it? Or say just its colour."
    no-colour: "Say the card's colour too, and {word} will keep it."
    no-card: "Name the card too, as in: five of hearts, thief. Or say red, or black."
    word-alone: "{Word}: {count} letters. Name the card, or the cards, that you play for it."
    unseen: I cannot see your card. Say red, or black, or name the card and a word.
    still-open: My own question is still open. If yours was about the rules, try other words. To put it to the dead instead, say yes.
    in-private: "Your cards are secret, {name}. Shall I give them to you in private?"
    pair: "Or did you mean {word}, not {other}?"
    unknown-pair: "That pair has no colours yet. Say your colour, and then: {word}, not {other}. Or the other way round."
    bad-pair: "A pair takes one card and two different words, as in: black, guilty, not innocent."
    one-word: An answer is one word. Say the card and its word, or just its colour.
    message-first: Keep that card a moment. The second is laid after the Medium's next question.
    too-early: The spirit takes questions once the round has been opened. Ask that again then.
    no-suit: "Name the suit too, as it settles ties. Or just say: {name} has the highest card."
    real-hand: Your cards are real, and I cannot see them. Sort them as you like.
    whose-hand:
      say: "Your cards are secret. First say your name, as in: {name}, in private."
      by_phone: Your cards are secret. Use your phone for that.
    one-card: A colour takes just one card. With more, give a word.
    too-many-cards: Three cards at most can be added together.
    too-few-cards: "{Name} has only {count} to play."
    card-twice: "There is only one of {card}."
    card-spent: "{Card} is already on the table."
    not-held: "{Name} has no such card."
    nobody-holds: Nobody who may answer holds that.
    not-face-down: "{Name}, this answer needs the first of your cards that is still face down."
    face-down-first: "The face-down card comes first, and it is {name}'s."
    no-cards: "{Name} has no cards left. Someone else may answer."
    asker-answers: Whoever asked cannot answer. Someone else must.
    no-question: I am waiting for a question. Begin it with a word like who, where, or did. Or say, no more questions.
    not-the-asker: "Only {names} may ask now."
    answer-first: My question is still waiting for its answer.
    not-the-medium: "That is for the Medium to ask, and the Medium is {medium}."
    not-theirs-to-end: Only the Medium or the Subject can end the round.
    no-medium: We need a Medium first. Say who holds the highest card, or who wants to lead.
    who-lays: "Who laid it? Say the name, such as {name}."
    who-else-lays:
      medium: "{Name} is the Medium, and lays neither card. Who lays it?"
      subject: "{Name} has been the Subject already. Who lays this card?"
    who: "Who is that? Say it with the name, such as {name}."
    medium-lays: The Medium lays neither card. Someone else must.
    subject-twice: "{Name} has been the Subject already. Someone else must lay this card."
    companion-leads: Tonight I am the Medium. To lead, start a seance with a human Medium.
    led-last: "{Name} led the last round. It must be someone else."
    has-led: "{Name} has had a turn as the Medium."
    last-subject: "{Name} is the only one left to be the Subject, and so cannot lead."
    mid-round: The circle can change only between rounds.
    who-joins: "Say the newcomer's name, as in: Ada is joining us."
    cannot-join: "{problem}"
    last-to-leave: You are the last one here. To end the seance, say goodbye.
