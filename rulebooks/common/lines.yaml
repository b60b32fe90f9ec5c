# What the companion says for itself, in any game.
voice: rules
lines:
  session:
    missed: [I didn't catch that., I didn't follow that., That one got past me.]
    # One of these begins an answer whose first words a slow voice has yet to render. They must suit any answer.
    lead-in: ["So,", "Now,", "Well,", "Now then,", "Well now,", "Let me see,"]
    empty: I heard nothing.
    missed-speech: [I missed that., I missed that. Say it again.]
    too-long: That is more than I can take in at once. Keep it under {most} characters.
    unknown-seat: Nobody of that name is playing. The seats are {seats}.
    not-your-move: That has to come from the player's own seat, in private.
    not-now: [That doesn't fit just now., Not at this point.]
    stale: The game had moved on before that reached me.
    by-number: "You can answer by number. {options}"
    numbered: "{Number}, {label}."
    options: "You can say: {options}."
    options-like: "Say it like this: {options}."
    options-more: To take a move back, say undo. For everything else, say, list the commands.
    commands: "At any time, you can say: {commands}. If I mishear, say, no, I said, and then the right words."
    voice-commands: If I mistake a voice, say, no, that was, and the name. You can also say, remember our voices, or, forget our voices.
    own-commands: "In this game, you can also say: {commands}."
    did-you-mean: ["Did you mean, {label}? Yes or no.", "Was that, {label}?"]
    confirm: "{Label}? Say yes if you mean it."
    shall-i: "Shall I {deed}? Yes or no."
    asks-the-table: "{seat} asks me to {deed}. Does the table agree? Yes or no."
    deed-undo: take back the last move
    deed-undo-several: take back several moves
    deed-correct: "take back the last move, and put this in its place: {label}"
    deed-command: "do this: {label}"
    at-the-word-of: "{seat} asks."
    which: "{First}, or {second}?"
    taken-as: "{Label}."
    dropped: All right.
    not-me: [Sorry., My mistake.]
    undone: [Taken back., Undone.]
    undone-several: "I have taken back {count} moves."
    undone-words: "I have taken back, {words}."
    undone-beginning: "I have taken back what began, {words}."
    recalling: [This is what you know., "From before:", You have this much.]
    recalled: ["That is all, so far.", You know no more of it yet., "More than that, you cannot tell."]
    nothing-written: I can find nothing about that in the journal.
    nearest-written: This is the nearest.
    nothing-recalled: I have told you nothing about that.
    noted: [Good., All right.]
    corrected: [My mistake., Sorry.]
    nothing-to-undo: There is nothing to take back yet.
    undo-secret: That would go back to before a secret came out, and nobody can unhear it. Does the whole table agree? Yes or no.
    undo-aloud: A secret has come out since then, so the whole table has to agree. Ask for it aloud.
    undo-not-yours: The last move was a secret one, and only its own player can change it.
    struck-for-good: The game does not go back past an X card. If that was a slip, say, restore the last X card.
    x-card: That is gone. We go on another way.
    x-card-part: The last part that I read is gone. What came before it stands.
    x-card-words: That is gone. It was the last that you said.
    x-card-gone: That is gone.
    x-card-nothing: There was nothing in that to take out. For something earlier, have me read it back, and say X card then.
    struck-here: Something here was struck with the X card.
    struck: "X cards in this game: {count}, the oldest first. {strikes} Say restore, and a number or a theme."
    strike: "{Number}: {themes}."
    strike-words: "{Number}: words of your own."
    no-theme: no theme
    nothing-struck: Nothing is struck in this game.
    struck-elsewhere: Each game keeps its own X cards, so ask me there.
    no-such-strike: No X card fits that.
    restored: It is back, as it was.
    restored-lines: Those lines can be told again. Any words of your own that went with them are gone for good.
    veil: A veil falls over part of this.
    content-note: "A content note: {themes}."
    safety: Say rule out, or veil, and any of those. Say X card at any time, and I drop whatever it is, with no questions.
    no-themes: I have no themes to list. Say X card at any time, and I drop whatever it is, with no questions.
    safety-again: You have the X card.
    theme-rule-out: "{Theme} is ruled out, until you allow it again."
    no-such-theme: >-
      That is not one of this game's themes, so I cannot keep it out in advance. If anything comes near it, say, X card, and it is gone for good.
    only-for-now: "That holds only until I close. {problem}"
    theme-veil: "{Theme} is veiled."
    theme-allow: "{Theme} is allowed."
    themes-rule-out: "{Theme} are ruled out, until you allow them again."
    themes-veil: "{Theme} are veiled."
    themes-allow: "{Theme} are allowed."
    private: This is for {seat} alone.
    secret: "{Title}: {text}."
    no-secret: You have no secret that I know of.
    join: "{how}"
    help: "{answer}"
    no-phones: Phones cannot join this game. Save and quit, and start me again with the flag, phones.
    seat-freed: "The seat of {seat} is free. On the new phone, give the code, and pick {seat}."
    spelled: "{Word}. {letters}."
    nothing-to-spell: I have said nothing to spell. Say spell, and the word.
    rate: "{rate} words a minute, like this."
    bad-rate: I can speak at {least} to {most} words a minute.
    brief: I will be brief.
    full: I will tell you everything.
    gentle: No sudden loud sounds.
    sudden: Sudden sounds are back.
    output-voice: I will do the talking, and keep the terminal silent.
    output-reader: Your screen reader does the talking now. So that I never obey it, press the space bar or say my name before you speak.
    output-both: I will speak, and print the words too.
    settings: >-
      I speak at about {rate} words a minute. Say slower, faster, or a number of words a minute. Say louder or quieter. Say be brief,
      or tell me everything. Say no sudden sounds, or plain voice. Say use the rich voices, use the quick voices,
      or let me hear the voices. For a screen reader, say silent terminal, or screen reader mode.
      If I get your name wrong, tell me so. I remember all of it.
    keys: >-
      Escape stops me. The space bar opens my ear. A full stop repeats. A question mark reads the options, and a digit picks one.
      The up and down arrows go through them, and Enter picks. Tab says where we are. Minus is undo. An exclamation mark is the X card.
      A letter or a slash begins a typed line.
    paused: Paused. Say resume when you're ready.
    still-paused: We're paused. Say resume first.
    resumed: [We go on., Back to it.]
    welcome-back: Welcome back to {title}.
    over: That game is over. Say undo to take back the last move, or say, play again.
    over-for-good: That game is over. You can say, play again.
    thinking: Take your time.
    new-game: A new game starts from the menu, which I can only open at the table.
    start-again: This game is not over. Shall I save it, and start another with the same people? Yes or no.
    what-next: When you are ready, say, play again, back to the menu, or good night. Until then, undo takes the ending back.
    what-next-only: When you are ready, say, play again, back to the menu, or good night.
    no-menu: That is done from the menu, which I cannot open from here.
    to-menu: That is saved, and it can be resumed.
    saved: It's saved, as it is after every move. To leave now, say, save and quit.
    goodbye: Everything is saved. Good night.
    still-open: The game is saved, but I am still running, since a phone cannot close me. Say, save and quit, aloud or on the table page.
    house-moved-on: Another companion has played on with this family, so that did not count. This is where things stand.
    not-saved: "{problem} That move didn't count."
    clock-not-saved: "{problem} I have paused the game. Say resume when that is mended."
    normal-speed: Back to my usual pace.
    slower: I will speak slower, like this.
    faster: I will speak faster, like this.
    louder: Louder, like this.
    quieter: Quieter, like this.
    ambience-up: More ambience.
    ambience-down: Less ambience.
    effects-up: <sound knock>Like that.
    effects-down: <sound knock>Like that.
    plain-voice: Just my voice, then. Say full sound to have the rest back.
    full-sound: Full sound.
    renamed: I will answer to {name}.
    bad-name: I need a name of three letters or more, that is not also a command.
    limit: That's as far as it goes.
    listening: Yes?
    table-manner: Talk as you like. I will try to tell what is meant for me. If I miss something, start with my name, {name}.
    push-manner: Press Enter or the space bar, then speak.
    problem: "{problem}"

  voices:
    learnt: ["Hello, {seat}. I will know your voice.", "I have your voice, {seat}."]
    begun: Hello, {seat}. A few more words, and I will know your voice.
    not-heard: I could not make out a voice in that. Say it aloud, when the room is quiet.
    that-was: ["{seat}, then.", "Sorry, {seat}."]
    move-stands: It is too late to change that move, except by undo.
    nothing-said: Nobody has just made a move aloud.
    alike: "{first} and {second} sound alike to me. Each of you, say your name with a move."
    sounded-like: "That sounded like {speaker}. If it was you, {asked}, say, that was {asked} speaking."
    shall-i-keep: >-
      I would keep a voiceprint of {players} on this computer, to know you next time. It is no recording.
      Does every one of you agree? Yes or no.
    shall-i-keep-yours: Shall I keep your voiceprint on this computer, to know you next time? It is no recording. Yes or no.
    nobody-named: Ask me that when I know who is playing.
    not-a-player: That has to come from the players.
    kept: I will remember. To change your minds, say, forget our voices.
    yet-to-hear: I have yet to learn {players}.
    forgotten: I have forgotten every voice, and none is kept on this computer.
    problem: "{problem}"

  names:
    kept: "{name}. I will say it that way. If that is worse, say undo."
    undone: "{name}, as before."
    offer: "Let me try. {name}. Is that right? Yes or no."
    next-offer: "{name}. Like that?"
    as-spelled: "As it is spelled, then. {name}. Is that right?"
    no-more: >-
      I have no more guesses, so I will keep to {name}. You can say, my name rhymes with, and a word. Or say, pronounce it like,
      and some short words that sound the same.
    whose: Whose name is that?
    nobody: Tell me that when I know who is playing.
    unknown: I have not said that name. Say, you are saying my name wrong, or ask just after I have said it.
    unsayable: I cannot sound that out. Give me a few short words, or type the syllables with hyphens between them.

  cast:
    rich: {voice: mc, fixed: true, say: "The rich voices, like this."}
    quick: {voice: mc, fixed: true, say: "The quick voices, like this."}
    kept: I will use those when I next speak aloud.
    later: I never go online during play, so I will download the rich voices when you quit, and use them from then on.
    silent: I have no voice just now. Ask me that when we play aloud.
    voices: I have {count} voices. To choose one, say, give the narrator voice two, or whichever you like. It works for a ghost too.
    sample: "Voice {number}. Somebody is on the stairs."
    recast: "Voice {number}. This is how I sound from now on."
    usual: I have my own voice back.
    no-such-voice: The voices go from one to {count}. To hear them, say, let me hear the voices.
    no-ghost: No ghost has spoken yet. Ask me again when one has.
    fetching: Before I close, I am downloading richer voices for next time, {megabytes} megabytes, which Control C skips.
    problem: "{problem}"

  room:
    lost-microphone: I have lost the microphone. The game is paused, and saved. Plug it in again.
    lost-speaker: I have lost the loudspeaker. The game is paused, and saved. Plug it in again.
    found: I am back.
    deaf: "{problem} You can go on by typing."
    echo: >-
      I keep hearing my own voice, so for a while I will listen only between sentences. To stop me, press Enter.
      It helps to move the microphone away from the speaker.
    zeros: >-
      The microphone has given me nothing but silence. Check that it is not muted. On a Mac, allow your terminal to use it,
      under Privacy and Security. Meanwhile, you can type.
    clipping: The microphone is overloading. Turn its level down, or sit further from it.
    quiet: The microphone is very quiet. Turn its level up, or move it nearer.
    downloading: Before the first game, I have to download my voice and my hearing. It happens once, and may take some minutes.
    recovered: "The file of saved games was damaged. I have kept it, as {file}. Games that I could rescue: {games}. Their last moves may be missing."
    misfit: >-
      The rulebook of {title} lacks something that this game needs. If it was edited, put back what was removed or renamed, and
      resume; or start a new game. Nothing that was saved is lost. The command, companion check {id}, may show what is missing.
    unexpected: Something has gone wrong, and I have to stop. Every move that I answered is saved. Start me again, and say resume.
    book-gone: The book {id} is no longer in {folder}. Put it back, or import it again under that name. Its saved game is kept.
    recording-not-kept: I have your words, but I cannot keep the recording in {folder}; free some space.
    recording-not-deleted: I cannot delete the recording of that. Delete {file} yourself.
    progress: "{problem} per cent."
    problem: "{problem}"
    use-earphone: Put the earphone in. What you type is hidden, until you press Enter.
    use-screen: There is no earphone, so it is on the screen. Everyone else, look away. What you type is hidden. Press Enter when you are done.
    no-private-path: >-
      This screen cannot be wiped, so I will not put a secret on it. Save and quit, and resume in another terminal, or with an
      earphone or phones.
    no-earphone: I have lost the earphone. Its secrets will wait until it is back.
    earphone: The earphone is back.
    joined: "{problem} has joined by phone."
    joining: "To join by phone, scan the square on the table page. Or go to {address}, colon, {port}. The code is {code}."

  phone:
    everyone: Everyone has a phone now, so your secrets will be there.
    look: Look at your phone.
    read-out: "{seat} says: {words}"
    too-often: I have read out a lot for you just now. Wait a minute, and send it again.

  keys:
    choice: "{Label}."
    numbered: "{Number}, {label}."
    all: For the other keys, say or type, list the keys.
    more: "There are {count} in all. The down arrow goes through them, and Enter picks one."
    again: Those keys did not count. Start again.

  doctor:
    speaker: If you can hear me, the loudspeaker works. Next comes a short hiss.
    speak: "Now, in your usual voice, say: queen of hearts."
    heard: I heard that clearly.
    misheard: "I heard: {heard}. Try moving the microphone nearer."
    unheard: I heard no voice. Check that the right microphone is chosen.
    delay: The loudspeaker reaches the microphone after {delay} milliseconds. I allow for that.
    no-echo: The microphone does not hear the loudspeaker, so there is no echo to remove.
    swallows: The loudspeaker swallows the start of each sound, so I will wake it before I speak.
    well: All is well.

  menu:
    welcome: This is Tabletop Companion.
    again: What next?
    reader: Do you use a screen reader? Yes or no.
    output: >-
      Two voices at once are no use. Shall I do the talking, and keep the terminal silent? Or shall I print plain lines, and leave
      them to your screen reader? Say, you talk, or, my screen reader.
    books: "Your books: {options}."
    no-books: You have no gamebooks yet. To add one, run, companion import, with the name of its file.
    medium: <sound knock>Something is. Will you be the Medium? Yes or no.
    players-medium: Who is at the table? Say your own name first, or say, just me.
    asks: "{question}"
    main: "You can say: {options}."
    how: >-
      I run horror games at your table, and you play by talking. Nothing you say leaves this computer. Interrupt me whenever you
      like. If you are ever lost, ask, what can I say?
    about: "{title}. {teaser}"
    same: "Last time, it was {players}, with {cards}, and you said, {mode}. The same again?"
    same-simply: "Last time, it was {players}, with {cards}. The same again?"
    mode: "Who runs the game? Say, {options}."
    players: Who is playing? Say your names, or say, just me.
    players-several: Who is playing? Say your names.
    named: "{Players}."
    as-written: "{text}"
    chose-dice: Keep one die to hand.
    chose-real: Your own cards, then.
    chose-virtual: Leave that to me.
    cards: Real cards, or shall I deal?
    real: real cards
    virtual: me dealing
    shuffle: Shuffle one deck, without jokers, and put it face down.
    where: This is the menu.
    no-names: I will need names.
    for-one: It is for one player.
    for-some: It takes {least} to {most} players.
    problem: "{problem}"

  library:
    you-have: You have {things}.
    one-game: one saved game
    games: "{count} saved games"
    one-house: one house
    houses: "{count} houses"
    one-book: one book
    books: "{count} books"
    one-move: one move in
    moves: "{count} moves in"
    not-begun: just begun
    finished: finished
    the-house: the house {name}
    the-book: the book {name}
    with: with {players}
    others: "{count} others"
    at: at {house}
    today: today
    yesterday: yesterday
    on-day: on {day}
    numbered: "{Number}: {item}."
    item: "{Item}."
    more: For {count} more, say more.
    which: Say a number, to resume, export or delete it.
    which-to-resume: Which shall I resume?
    which-to-export: Which shall I export?
    which-to-delete: Which shall I delete?
    what-with-it: Resume it, export it, or delete it?
    at-the-menu: To hear them all, or to pick one, say, back to the menu, and ask again.
    unfinished: "This is unfinished: {item}."
    older: For {count} older, say more.
    offer: Resume it, or start a new game?
    no-games: You have no saved games.
    no-houses: You have no houses.
    no-unfinished: No game is unfinished.
    none-fits: Nothing that is saved fits that.
    no-more: That is all of them.
    never-played: Nobody has played yet.
    to-delete: "That is {item}."
    house-goes: Every family, journal and recording in it would go.
    house-stays: Its family and their journal would stay in the house.
    saves-go: "{Saves} would go with it."
    sure: Shall I delete it? Yes or no.
    kept: Nothing is changed.
    deleted: Deleted. For {hours} hours, you can say, bring it back.
    undeleted: "It is back: {item}."
    nothing-deleted: There is nothing to bring back. What is deleted is kept for twelve hours.
    in-use: "{Name} is open in another companion. Close that one first. Nothing is deleted."
    name-taken: Something new has taken the name {name}. Delete that first, and then ask for {name} back.
    gone: "{Name} has been deleted, in another companion."
    exported-in-documents: "{Name} is in your Documents, in the folder Tabletop Companion, as {files}."
    exported-at-home: "{Name} is in my home folder, under exports, as {files}."
    again: The same again.
  journal:
    gone: "Struck out: {words}"
    gone-from: "Struck out, from: {words}"
    gone-to: "And on to: {words}"
    not-followed: "I didn't follow that, so nothing is written. For the journal, say, write this down, and then the words."
    not-obeyed: I didn't follow that.
    not-an-answer: I didn't follow that. If it was your answer, say it without my name.
    none-written: Nothing that came with that is written.
    not-held: "Left out: {words}"
