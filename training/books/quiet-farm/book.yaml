# A ghost story, with labels that are conditions, places, things to take, or also commands.
format: 1
sheet: {sanity: 8, fear: 0}
carrying: [phone, matches]
entries:
  1:
    text: The engine coughs and stops. There is one lit window, across a field.
    choices: [{label: stay in the car, to: 30}, {label: walk to the farmhouse, to: 7}, {label: look under the bonnet, to: 7}]
  7:
    text: A scarecrow stands by the stile, in a good coat.
    choices: [{label: take the coat, to: 12}, {label: give it a wide berth, to: 12}]
  12:
    text: The yard has a barn, a well and a kitchen door.
    choices: [{label: explore the barn, to: 4}, {label: peer down the well, to: 4}, {label: try the kitchen door, to: 19}]
  4:
    text: A child's voice asks whether you have come to play.
    choices: [{label: say yes, to: 19}, {label: ask her name, to: 19}, {label: cover your ears, to: 19}]
  19:
    text: The farmer has laid a place for you. The stew is cold.
    choices: [{label: sit down to supper, to: 9}, {label: ask to use the telephone, to: 9}, {label: insult his cooking, to: 30}]
  9:
    text: He shows you to a room, and bids you good night.
    choices: [{label: go to bed, to: 22}]
  22:
    text: You wake at three. The handle is turning.
    choices: [{label: barricade the door, to: 15}, {label: pretend to be asleep, to: 15}, {label: switch on the lamp, to: 15}, {label: scream, to: 30}]
  15:
    text: The landing is perfectly dark.
    choices: [{label: have a candle, to: 3}, {label: otherwise, to: 3}]
  3:
    text: Wet footprints go two ways.
    choices: [{label: the attic, to: 26}, {label: the cellar, to: 26}]
  26:
    text: On a trunk lie a doll, a bible and a pair of shears. You can carry one.
    choices: [{label: take the doll, to: 11}, {label: take the bible, to: 11}, {label: take the shears, to: 11}]
  11:
    text: The mirror shows the room, and somebody else in it.
    choices: [{label: turn around, to: 6}, {label: break the mirror, to: 6}, {label: close your eyes and count to ten, to: 6}]
  6:
    text: If your fear is five or more, turn to 30.
    choices: [{label: your fear is five or more, to: 30}, {label: otherwise, to: 17}]
  17:
    text: The girl points at the hearthstone.
    choices: [{label: dig, to: 24}]
  24:
    text: The farmer is on the stairs with a scythe.
    choices: [{label: stand your ground, to: 13}, {label: dodge, to: 13}, {label: plead for your life, to: 13}, {label: throw the lamp at him, to: 13}]
  13:
    text: He falls, and hangs from the banister by one hand.
    choices: [{label: pull him up, to: 20}, {label: let him fall, to: 20}]
  20:
    text: You have the bones in a pillowcase.
    choices: [{label: bury them in the churchyard, to: 5}, {label: drop them in the well, to: 30}, {label: burn them, to: 5}]
  5:
    text: A horse and a bicycle stand by the gate. The river runs past it.
    choices: [{label: ride the horse, to: 28}, {label: borrow the bicycle, to: 28}, {label: follow the river, to: 28}]
  28:
    text: Somebody calls your name from the house.
    choices: [{label: look back, to: 30}, {label: wait, to: 30}, {label: keep going, to: 14}]
  14:
    text: A constable asks what you are doing out at this hour.
    choices: [{label: tell him everything, to: 21}, {label: say that you got lost, to: 21}]
  21:
    text: It is getting light. Turn to 29.
    choices: [29]
  29: Behind you, a cock crows for the first time in years.
  30: The farm is quiet again.
