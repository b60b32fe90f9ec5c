# Some 290 sentences, all legal at once.
language: en
intents:
  word:
    data: [{sentences: ["{command}"]}]
  digit:
    data: [{sentences: ["{0..9:digit}"]}]
  card:
    data: [{sentences: ["{card}"]}]
  entry:
    data: [{sentences: ["(turn to|enter) {1..99:entry}"]}]
lists:
  command:
    values: ["yes", "no", draw, undo, repeat, help, go, stop, start, pass, roll, shuffle, next, pause, resume,
      is anybody there, look at me, open the door, go back, end my turn, what can I say, read that again,
      light the lantern, run away, save the game, search the room, say nothing]
