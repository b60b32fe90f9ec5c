game: murderous-ghosts
version: 1
title: Murderous Ghosts
phrasing:
  label: Murderous Ghosts
  say: ["[play|start] [a game of] [murderous] (ghosts|ghost)", "[(play|start) a] new game", "play", "start"]
  means: [play the ghost game, the one with the ghosts, the one under the factory, the murder ghosts one]
teaser: One explorer, lost under a dead factory, with something that remembers how it died.
credit: >-
  Murderous Ghosts is by D. Vincent Baker (Night Sky Games, 2011; lumpley.itch.io/murderous-ghosts). This is an
  unofficial companion with text of its own, and none of his.
licence: The text in this folder is under GPL-3.0-or-later. All rights in the original game are its author's.
themes: [gore, fire, drowning, suffocation, confinement, suicide, vermin]
modes:
  companion-mc:
    phrasing:
      label: you be the MC
      say: ["you [are|be] [the] (mc|m c)", "you (do|run) it", "you", "yes"]
      means: ["<you_run_it>", you run it please, we want you to run the game, you'll have to run it, we've never played so you do it, you take charge, you narrate,
        we all want to play, it's only me here, let the computer run it,
        "it's just me tonight, so that would be you", "I'm on my own, so it has to be you",
        definitely you, you then, better be you, that had better be you, we'll leave it to you, "you, obviously"]
    agreed: I am the MC.
    tells: The MC tells the story and plays the ghosts. If that is me, you need know nothing.
    seats: [Explorer]
    most: 8
  human-mc:
    phrasing:
      label: one of us is the MC
      say: ["one of us [will]", "[a] human [mc|m c]", "(I'm|I am|I'll be|we have) (the|an) (mc|m c)", "me", "I will"]
      aside: ["[no] [not you] {name} (is|will be|is going to be|can be|wants to be|should be) (the|our) (mc|m c)"]
      means: ["<we_run_it>", I'd like to run it myself, we'll run it ourselves, my friend is going to be the MC, I want to narrate, I'll take charge, let me have a go at running it,
        he'll have a go at it, she wants to run it]
    agreed: One of you is the MC. Give the explorer's name first, and the MC's second.
    tells: If it is one of you, I keep the cards and prompt them.
    seats: [Explorer, MC]
    most: 8
