# A fantasy in the manner of an imported book: scattered numbers, "otherwise", and choices with no label.
format: 1
sheet: {skill: 9, stamina: 18, luck: 10, gold: 12, provisions: 4}
carrying: [sword, rope, brass key]
entries:
  1:
    text: The road forks at a gibbet. Smoke rises from a village to the west. Eastward lies the marsh.
    choices: [{label: go west to the village, to: 14}, {label: head east into the marsh, to: 3}]
  14:
    text: The inn is full, and silent. A one-eyed man shuffles cards by the fire.
    choices: [{label: order a drink, to: 3}, {label: join the card game, to: 27}, {label: rent a room for the night, to: 40}]
  27:
    text: You lose three hands. Then an ace slides out of his cuff.
    choices: [{label: accuse him of cheating, to: 52}, {label: pay what you owe, to: 3}, {label: overturn the table, to: 40}]
  52:
    text: He draws a knife. He has skill 6 and stamina 7. Fight him.
    choices: [{label: win, to: 3}, {label: otherwise, to: 200}]
  3:
    text: By dawn you are deep in the reeds. Turn to 40.
    choices: [40]
  40:
    text: A troll sits on the only bridge, with his palm out.
    choices:
      - {label: attack the troll, to: 200}
      - {label: offer him five gold pieces, to: 8}
      - {label: swim the river, to: 61}
      - {label: try to trick him, to: 8}
  8:
    text: On the far bank, an old woman is pinned under her cart.
    choices: [{label: ignore her, to: 75}, {label: help her, to: 61}]
  61:
    text: She holds out a flask of something green.
    choices: [{label: drink the potion, to: 75}, {label: otherwise, to: 10}]
  75:
    text: The barrow has three openings.
    choices: [{label: take the left passage, to: 200}, {label: go straight on, to: 10}, {label: take the right passage, to: 93}]
  10:
    text: A door of black iron stops you. Its lock is shaped like a fish.
    choices: [{label: have the silver key, to: 93}, {label: otherwise, to: 108}]
  93:
    text: Two goblins are asleep across a chest.
    choices: [{label: creep past them, to: 108}, {label: open the chest, to: 2}, {label: kill them in their sleep, to: 2}]
  108:
    text: The floor tilts. Test your luck.
    choices: [{label: you are lucky, to: 2}, {label: you are unlucky, to: 200}]
  2:
    text: You land on a ledge. A stair leads down into the dark.
    choices: [{label: descend the stairs, to: 120}]
  120:
    text: A stone face asks what grows when it eats and dies when it drinks.
    choices: [{label: answer fire, to: 133}, {label: answer hunger, to: 200}, {label: say nothing, to: 141}]
  133:
    text: A chasm opens at your feet. Roll two dice against your skill.
    roll: 2
    outcomes: [{if: roll at most skill, to: 141}, {to: 141}]
  141:
    text: A pedlar has set up shop among the tombs.
    choices: [{label: buy the shield, to: 5}, {label: buy the healing salve, to: 5}, {label: leave without buying anything, to: 156}]
  5:
    text: If you have met the ferryman, turn to 156. If you have not, turn to 162.
    choices: [156, 162]
  156:
    text: Something with wings drops from the roof.
    choices: [{label: cast a spell, to: 162}, {label: shoot it with your bow, to: 162}, {label: hide behind a pillar, to: 170}, {label: flee, to: 200}]
  162:
    text: You are bleeding. There is a dry corner, and a shrine.
    choices: [{label: rest and eat, to: 170}, {label: pray at the shrine, to: 170}, {label: press on, to: 184}]
  170:
    text: Two doors face you, one of oak and one of bronze.
    choices: [{label: open the oak door, to: 200}, {label: open the bronze door, to: 184}]
  184:
    text: The dead king offers you half of his kingdom, if you will kneel.
    choices: [{label: accept his offer, to: 200}, {label: refuse, to: 190}]
  190:
    text: He crumbles. The crown rolls to your boot.
    choices: [{label: put on the crown, to: 200}, {label: smash it, to: 195}, {label: take it back to the queen, to: 195}]
  195:
    text: Daylight shows at the end of the gallery.
    choices: [{label: continue, to: 201}]
  201: The marsh is draining, and the bells have begun.
  200: Your adventure ends here.
