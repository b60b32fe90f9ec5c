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
  say: ["real [ones]", "(I|we) have (cards|a deck)", "[use] (my|our) [own] (cards|deck)"]
  means: [we have our own deck of cards]
virtual:
  label: you deal
  say: ["deal [for (me|us)]", "you (can|should) deal", "virtual [cards]", "[(I|we) (don't have any|have no)|no] cards", "you do it"]
  means: [deal the cards for us]
