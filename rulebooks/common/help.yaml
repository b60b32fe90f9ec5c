# What newcomers ask in any game. A game's own `help.yaml` adds to it.
x-card:
  asks: ["what is the X card?", "what does the X card do?", "how does the X card work?", "do we need an actual X card?", "what if something is too much for me?"]
  say: It is only words. Say, X card, and I drop what I just said, for good, and never ask why.
veil:
  asks: ["what does veil mean?", "what is the difference between rule out and veil?", "what does rule out mean?", "how do I veil something?", "what happens if we veil a theme?"]
  say: A theme that you rule out never comes up. One that you veil may happen, but I do not describe it. Say either, and the theme.
saving:
  asks: ["does it save?", "can we stop and finish this another day?", "will you remember where we were?", "will I lose my progress if I stop?", "is the game saved?", "can we pick this up later?"]
  say: I save after every move. To leave, say, save and quit. Next time, say, resume.
leaving:
  asks: ["how do I quit?", "how do we get out of this?", "how do I turn you off?", "what do I say to stop playing?", "how do I exit?"]
  say: Say, save and quit. Or, for another game, say, back to the menu.
mistakes:
  asks: ["what if I make a mistake?", "is there an undo?", "what if you mishear me?", "how do I take something back?"]
  say: Say, undo, and I take back the last move. If I mishear, say, no, I said, and then the right words.
hearing:
  asks: ["can you hear me?", "are you listening?", "is this thing on?", "hello, are you still there?", "did you hear what I said?"]
  say: I hear you.
privacy:
  asks: ["are you recording us?", "does this go on the internet?", "who can hear what I say?", "do you keep what we say?", "is this private?",
    "do you store our voices?"]
  say: >-
    Nothing leaves this computer. I keep the words of your moves with the saved game, and no sound unless you tell me to.
    I learn your voices as you play, and forget them when I close, unless you say, remember our voices.
wording:
  asks: ["do I have to use those exact words?", "can I say it in my own words?", "do we need to say your name first?", "how do I talk to you?"]
  say: Your own words will usually do. You need not say my name. If I take you for table talk, say it again, or say my name first.
unknown:
  asks: ["is there a rule about that?"]
  say: "I have no rule for that. To hear how the game works, say, how do I play."
