"""One conversation about one game: commands, undo, timers, safety, and knowing when the companion is spoken to.

An utterance reaches a game's rules by this path:

1. `session.Session.hear` checks the input, and screens the answer on its way out.
2. `dialogue.answering.answer_to` decides whether the utterance was meant for the companion.
3. `dialogue.understanding.commands_in` turns it into commands, given what `focus.Focus` says can be said.
4. `dialogue.sequence.act_on_all` takes the commands one at a time.
5. `dialogue.acting.act` asks for a yes, runs one of the common `commands`, or makes a move.
6. `play.Play.move` saves the move, which `position.Position.after` has given to `Game.apply`.

All of them work on one `conversation.Conversation`. `journal` accounts for dictated words, and `safety` holds the
X card and the filter on themes. `speakers` says whose voice an utterance is, before step 2.
"""
