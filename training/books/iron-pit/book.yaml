# An arena story whose entries ask how a fight or a test came out, in the several ways that printed books ask it.
format: 1
sheet: {skill: 8, stamina: 20, luck: 9, gold: 3}
carrying: [short sword, net]
entries:
  1:
    text: The gate drops behind you. A wolf is loose on the sand. It has skill 5 and stamina 6.
    choices: [{label: win, to: 2}, {label: otherwise, to: 3}]
  2:
    text: Next they send the ogre. Fight him to the death.
    choices: [{label: defeat the ogre, to: 4}, {label: otherwise, to: 3}]
  3:
    text: The champion salutes you, and lifts her trident.
    choices: [{label: lose, to: 5}, {label: win, to: 4}]
  4:
    text: Two guards bar the tunnel. Fight them one at a time.
    choices: [{label: kill them both, to: 5}, {label: escape, to: 6}, {label: otherwise, to: 7}]
  5:
    text: The floor tilts toward the spikes. Test your luck.
    choices: [{label: are lucky, to: 6}, {label: are unlucky, to: 7}]
  6:
    text: The jailer offers to wrestle you for his keys.
    choices: [{label: beat him, to: 7}, {label: he beats you, to: 8}]
  7:
    text: Something with too many arms rises from the drain.
    choices: [{label: survive, to: 8}, {label: otherwise, to: 9}]
  8:
    text: The wall is twelve feet high. Roll against your skill.
    choices: [{label: succeed, to: 9}, {label: fail, to: 10}]
  9:
    text: A skeleton steps out of its niche.
    choices: [{label: win, to: 10}, {label: otherwise, to: 11}]
  10:
    text: The owner of the pit is asleep at his desk, beside a strongbox and a bell.
    choices:
      - {label: force the strongbox, to: 11}
      - {label: wake him, to: 12}
      - {label: muffle the bell, to: 11}
      - {label: creep past, to: 12}
  11:
    text: The beasts are pacing in their cages. A boy is feeding them.
    choices: [{label: release the animals, to: 12}, {label: bribe the boy, to: 12}, {label: hide in the straw, to: 12}]
  12:
    text: At the river gate there is a barge, a sewer mouth, and a sentry with a cough.
    choices: [{label: stow away on the barge, to: 13}, {label: wade into the sewer, to: 13}, {label: bluff the sentry, to: 13}]
  13:
    text: The city is behind you by morning.
