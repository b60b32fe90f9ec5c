# What the companion says for itself, in any game.
voice: rules
lines:
  session:
    missed: [I didn't catch that., I didn't follow that., That one got past me.]
    empty: I heard nothing.
    too-long: That is more than I can take in at once. Keep it under {most} characters.
    unknown-seat: Nobody of that name is playing. The seats are {seats}.
    not-your-move: That has to come from the player's own seat, in private.
    not-now: [That doesn't fit just now., Not at this point.]
    stale: The game had moved on before that reached me.
    by-number: "You can answer by number. {options}"
    numbered: "{Number}, {label}."
    options: "You can say: {options}."
    options-more: For everything else, say, list the commands.
    commands: "At any time, you can say: {commands}. If I mishear, say, no, I said, and then the right words."
    did-you-mean: ["{Label}? Yes or no.", "Was that, {label}?"]
    confirm: "{Label}? Say yes if you mean it."
    which: "{First}, or {second}?"
    dropped: All right.
    undone: [Taken back., Undone.]
    corrected: [My mistake., Sorry.]
    nothing-to-undo: There is nothing to take back yet.
    paused: Paused. Say resume when you're ready.
    still-paused: We're paused. Say resume first.
    resumed: [We go on., Back to it.]
    welcome-back: Welcome back to {title}.
    over: That game is over. Say undo to take back the last move, or start a new one.
    saved: It's saved. I save after every move.
    goodbye: Your game is saved. Good night.
    not-saved: "{problem} That move didn't count."
    slower: Slower, like this.
    faster: Faster, like this.
    louder: Louder, like this.
    quieter: Quieter, like this.
    limit: That's as far as it goes.
    listening: Yes?
    table-manner: With company, I ignore table talk. Answer soon after I ask, or start with my name, {name}.
    push-manner: Press Enter, then speak.
    problem: "{problem}"
