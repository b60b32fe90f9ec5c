# What the reader says for itself, in any book.
voice: rules
lines:
  how-to-play: >-
    I read an entry, and you choose. Say the choice in its own words, or its place, or turn to, and its number. You can also
    say, go back, bookmark this, or roll two dice. I keep your sheet too. Try, set stamina to eighteen, or, take the lantern.
    For the book's own rules, say, read the introduction.

  hint:
    introduction: "This book has an introduction. To hear it, say, read the introduction."
    choose: "Say your choice in its own words, or say, the first one."
    sheet: "I can keep your sheet, roll dice and hold your place. To hear how, ask, how do I play?"
    after-the-end: "To try another way, say, go back."

  prompt:
    choices: "{Choices}?"
    one: ["When you are ready, say, {choices}, or just, next.", "{Choices}?", "{Choices}, when you are ready."]
    shut: "No way on is open to you. Say, go back, or, close the book."
    over: "That was the end. To try another way, say, go back, or turn to any entry."
    roll:
      real: ["Roll {dice}, and tell me the total.", "Roll {dice}. What do you get?"]
      virtual: ["This takes {dice}. Say roll.", "{Dice}. Say roll, when you are ready."]
    draw:
      real: ["Draw a card, and tell me what it is.", "Turn a card. What is it?"]
      virtual: ["A card decides. Say draw.", "Say draw, when you are ready."]

  page:
    end: The end.
    closed: The book is closed.
    back: "Back at {entry}."
    where: "This is {title}, at entry {entry}."
    trail: "You came by {entries}."
    missing: "This copy of the book has no entry {entries}."
    endless: "No ending can be reached from here. When you have had enough, say, close the book."
    after-introduction: "That was the introduction. You are at entry {entry}."
    no-introduction: This book has no introduction.
    about: "This is {title}. {teaser} {credit}"
    length: "You have read {read} of its {entries} entries. One reading seldom takes in them all."
    whim: "I choose, {choice}."

  deed.close: close the book, and end this reading

  bookmark:
    placed: "Bookmarked, at {entry}."
    named: "Bookmarked as {name}, at {entry}."
    list: "Your bookmarks: {bookmarks}."

  been:
    here:
      "yes": "Yes, {times} before."
      "no": "No. This is your first time here."
    there:
      "yes": "Yes. You have been to {entry}, {times}."
      "no": "No. You have not been to {entry}."

  sheet:
    set: "{Score}, {value}."
    gain: ["{Score} up {amount}, to {value}.", "Gain {amount}. {Score}, {value}."]
    lose: ["{Score} down {amount}, to {value}.", "Lose {amount}. {Score}, {value}."]
    taken: ["You have {thing}.", "You now carry {thing}."]
    dropped: ["You no longer have {thing}.", "I have crossed off {thing}."]
    have: "Yes, you have {thing}."
    carrying: "You are carrying {things}."
    empty-handed: You are carrying nothing.
    scores: "{Scores}."
    noted: "Noted: {words}."
    notes: "Your notes: {notes}."
    in-notes: "Your notes say: {words}."
    no-notes: "You have no notes. Say, make a note, and then the words."

  dice:
    one: "{Faces}."
    several: ["{Faces}. That makes {total}.", "{Faces}. {Total} in all."]
    step:
      plus: "plus {amount}"
      minus: "minus {amount}"
      times: "times {amount}"
      over-down: "divided by {amount} and rounded down"
      over-up: "divided by {amount} and rounded up"
      dropping: "{faces}, dropping the {dropped}"
    told: "{Total}."
    last: "The last roll came to {total}."
    none: Nothing has been rolled yet.
    passed: "That is within your {score} of {value}."
    failed: "That is over your {score} of {value}."
  card:
    drawn: "{Card}."
    last: "The last card was the {card}."
    none: No card has been drawn yet.
    shuffled: The deck is shuffled.

  stage:
    soundscape: "{Name}."
    silence: No soundscape.
    soundscapes: "Say, change the soundscape to {names}."
    voices: "Say it like, read in the {first} voice. I have {names}."
    voice: "I will read in the {name} voice."

  refuse:
    not-now: That doesn't fit just now.
    no-number: "I need an entry. Say it like, turn to thirty."
    no-entry: "This book has no entry {entry}. To hear your choices, ask, what can I say?"
    no-way-back: This is where you began.
    no-bookmarks: "You have no bookmarks. Say, bookmark this."
    no-bookmark: "There is no such bookmark. You have {bookmarks}."
    no-score: "You have no {score} on your sheet. Say, set {score} to, and a number."
    which-score: "Which score? Say it like, add two to stamina. For dice, say the whole sum, like, roll two dice plus two."
    which-amount: "I have changed nothing. Give me one whole number, like, gain two gold."
    too-little: "You have only {value} {score}."
    carried: "You already have {thing}. To count things, say it like, gain two arrows."
    not-carried: "You are not carrying {thing}."
    which-thing: "Tell me what it is. Say it like, take the lantern."
    no-choices: There is nothing to choose between here.
    long-name: That is too long for the sheet. Give me a few words.
    long-note: That is too long for a note. Give me a sentence or two.
    full: "That part of the sheet is full, with {most} lines."
    sum:
      limits: >-
        I can roll one to {most} dice, with two to {sides} sides, and at least one must be kept.
        A sum has up to {steps} parts, and its numbers go up to {number}.
      word: "I have not rolled. I can't work out, {word}. Say it like, roll two dice minus one."
      sign: "I have not rolled. That has a sign that I don't use. Say it in words, like, roll two dice minus one."
      count: "I have not rolled. How many dice? Say it like, roll one d {word}."
      repeats: "I have not rolled. I make one roll at a time. Say it like, roll three dice, or, roll a die times three."
      pick: "I have not picked. Say it like, pick a number from one to six, or, pick a random number and add ten."
      unfinished: "I have not rolled, because I could not follow the sum. Say it like, roll two dice minus one."
      test: "I test {score} with two dice and nothing added. For anything else, say it like, roll two dice plus one."
      order: "That could be worked out in two ways. Say it in order, like, roll a die plus one, and then double it."
      rounding: "That may not come out whole. Say it again, and end with, rounded up, or, rounded down."
    roll: "Those dice make {least} to {most}. What is the total?"
