game: phasmagraph
version: 1
title: Phasmagraph
phrasing:
  label: Phasmagraph
  say: ["[play|start] [a game of] (phasmagraph|phasma graph|phantasmagraph)", "[play|start|hold] [a|the] seance [game]"]
  means: [play the seance game, talk to the spirits, the seance one, the one like a ouija board, let's contact the dead]
teaser: A seance with one deck of cards. You ask, and the dead spell out their answers.
credit: >-
  Phasmagraph is by James Mullen (2015; groundhoggth.blogspot.com). This is an unofficial companion with text of its
  own, and none of his.
licence: The text in this folder is under GPL-3.0-or-later. All rights in the original game are its author's.
themes: [drowning, fire, illness, confinement]
summons:
  phrasing:
    label: is anybody there
    say: ["is (anybody|anyone|somebody|someone) [out] (there|here)", "is there (anybody|anyone) [out] (there|here)"]
  mode: human-medium
  alone: spirit
modes:
  companion-medium:
    phrasing:
      label: you be the Medium
      say: ["you [are|be] [the] medium", "you (lead|ask) [it|the questions]", "you"]
      means: ["<you_run_it>", you run it please, we want you to run the game, we've never played so you do it, you take charge, you lead the seance, you ask and we answer,
        let the computer run it, "none of us knows the rules, so you had better be the Medium", "we're all new, so you should be the Medium",
        we want you to be the Medium, you'd better do it, could you be our Medium,
        the easiest one, "we'll take the easy start, so you lead", let's do the easy way, whichever is simplest]
    agreed: I am the Medium.
    tells: The Medium asks the questions, and the cards answer for the dead. If I am the Medium, you give the answers, and that is the easiest start.
    seats: [Sitter]
    most: 8
  human-medium:
    phrasing:
      label: one of us is the Medium
      say: ["one of us [will]", "[a] human [medium]", "(I'm|I am|I'll be|we have) (the|a) medium", "me", "I will"]
      aside: ["[no] [not you] {name} (is|will be|is going to be|can be|wants to be|should be) (the|our) medium"]
      means: ["<we_run_it>", Anna wants to be the Medium, Tom will be the Medium, I'd like to run it myself, we'll run it ourselves, my friend is going to be the Medium, I want to lead the seance, we'll take turns as the Medium]
    agreed: One of you is the Medium.
    tells: If one of you is, I keep the rules and voice the answers.
    seats: [Sitter]
    most: 8
  spirit:
    phrasing:
      label: you play a spirit
      say: ["[you [are|be|play]] [a|the] (spirit|ghost)", "you answer"]
      means: [I'll ask the questions and you play a spirit, we want to talk to you as the ghost, you be the dead person, you give the answers, we'd like to ask you things,
        we ask and you answer]
    agreed: I will be the spirit.
    tells: If I play a spirit, you ask, and I answer. In company, you may answer too.
    seats: [Sitter]
    most: 8
