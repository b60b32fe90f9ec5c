# What is added to a choice's own label. NUMBER and NAME stand for those of the entry that it leads to.

numbered:
  label: turn to NUMBER
  say:
    - "(turn|go|jump|flip|return|proceed) [back|on] to [page|entry|section|paragraph|number] NUMBER"
    - "[read] (page|entry|section|paragraph) NUMBER"
  aside: [NUMBER]
named:
  label: turn to NAME
  say: ["(turn|go|jump) to [the] NAME"]
# The only way on.
only:
  label: next
  aside: ["next [entry|page|section]", "onward[s]", "(move|read) on", "turn the page", "carry on", "go on", "continue", "okay", "yes",
    "[I'm|we're] ready"]
  means: ["<assent>", what happens next, on with the story, lead the way]
# The two choices of an entry whose second is "otherwise".
if-so:
  label: "yes"
  aside: ["yes", "I (do|have|did|am)"]
  means: ["yes, I do"]
otherwise:
  label: otherwise
  aside: ["no", "if not", "I (don't|haven't|didn't)"]
  means: ["no, I don't", I haven't got it, I won't do that, I failed]
