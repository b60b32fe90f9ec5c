# What can be said at the menu.
carry-on:
  label: resume
  say: ["(resume|continue) [(the|my|our) [last|saved] game]", "carry on"]
  means: [pick up where we left off]
how:
  label: how does it work
  say: ["how does this work", "learn [how it works]", "tell me more", "what is this"]
  means: [explain what you are]
same:
  label: "yes"
  say: ["yeah", "yep", "sure", "[yes] [the] same [again|as last time]"]
change:
  label: "no"
  say: ["nope", "change [it]", "something (else|different)"]
alone:
  label: just me
  say: ["[only] me", "[I'm] alone", "[by] myself", "on my own"]
players:
  label: "{words}"
  say: ["(we are|we're|it's|I'm|I am|my name is|our names are|(just|only) me) {words}"]
real:
  label: real cards
  say: ["real [ones|dice]", "(I|we) have (cards|a deck|dice)", "[use] (my|our) [own] (cards|deck|dice)"]
  means: [we have our own deck of cards]
virtual:
  label: you deal
  say: ["(deal|roll) [for (me|us)]", "you [can|should] (deal|roll)", "virtual [cards|dice]", "((I|we) (don't have any|have no)|no) (cards|dice)", "you do it"]
  means: [deal the cards for us]
agree:
  label: "yes"
  say: ["yeah", "yep", "sure", "[yes] I (do|will|am)", "okay"]
decline:
  label: "no"
  say: ["nope", "nah", "[no] I (don't|won't|do not)", "no thanks", "not me", "[no] (somebody|someone) else"]
voice:
  label: you talk
  say: ["you [do the talking|speak]", "silent terminal", "[keep] the terminal silent"]
reader:
  label: my screen reader
  say: ["[the|use my] screen reader [mode]", "[print] plain lines"]
books:
  label: my books
  say: ["(list|read|open) (my|the|a) (book|books|gamebooks)", "a (book|gamebook)", "books"]
