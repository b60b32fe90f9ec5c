# What the guests can lay hands on. The properties are those of rulebooks/common/things.yaml.
# Under a room, `are` gives properties to the things and scenery of rooms.yaml, by their names, and to anything else there.
# `also` lists everyday things. `after` is what follows a deed, the first time: it is keyed by the deed and a thing's first name.
furnishings: [table, chair, stool, bench, rug, carpet, curtain, cushion, sheet, blanket, tablecloth, towel, candle, candlestick,
  lamp, vase, book, paper, tray, broom, bucket, cupboard, wardrobe, furniture, water, ash, soot, sand, salt, bread, food, cheese, cord]
# No deed gets anybody out through these.
barred: {"window, pane, skylight, shutter, bars": fixed, "chimney, flue": fixed deep, "wall, floor": fixed stone, "castle, building": fixed stone}
# A risky plan that comes off turns up one of these.
finds:
  "jemmy, crowbar": portable metal heavy lever
  "sash cord, cord, rope": portable burns ties
  "razor, blade": portable metal sharp
  "skeleton key, key": portable metal key
  "dark lantern, lantern": portable breaks flame
  "horse blanket, blanket": portable worn burns ties cloth
rooms:
  hall:
    are:
      "portrait, painting": bulky breaks burns soft
      "fire, fireplace, hearth": fixed flame lit
      "front door, front doors, main door, main doors": fixed wood stuck
      "knives, knife": portable metal sharp
      "logs, log, firewood": portable heavy burns wood
      "tongs": portable metal lever
    also: [poker, shovel, plates, glasses, napkins, wine, spoons, forks]
    after:
      move portrait: On the back of the canvas is the front of him. It has been scraped off.
      take poker: The handle is worn to fit a hand. It fits.
      take knives: By the time anybody looks again, that place has been laid with another.
      douse fire: It hisses, and sulks. Then somebody who is not there puts a log on.
      light note: It burns all but the signature.
      eat soup: It is exactly how it was made at home.
  library:
    are: {globe: portable heavy breaks, "books, book, diaries, diary": portable heavy opens reads paper, "shelves, bookcase": fixed wood, "ladder, steps": portable heavy wood lever}
    also: [letter opener, ink, pen]
    after: {move globe: "It spins, and stops with the hill towards you.", break globe: "It is full of sea water, and not very much."}
  kitchen:
    are: {"knives, knife": portable metal sharp, "knife rack": fixed, "onions, onion, chops, chop": portable edible, "chopping board, board": portable heavy wood,
      "rolling pin": portable heavy wood, "frying pan, pan, saucepan, pot": portable heavy metal, "butter, lard, dripping": portable edible soft}
    also: [cleaver, flour, oil, apron, ladle, kettle, matches, string, meat]
    after: {take knives: "That should leave ten. There are still eleven.", cut onions: "Somewhere below, the cook's knife takes up the rhythm."}
  chapel:
    are: {font: fixed stone, "hymn board, hymns": portable reads breaks wood, "pews, pew": bulky breaks burns wood, altar: fixed stone, "holy water, water": liquid}
    also: [soap, cross, bible, kneelers]
    after: {move pews: "When you look round, it is facing the door again.", take soap: It has a hair on it.}
  cellar:
    are: {"bottles, bottle": portable opens fragile, "brickwork, bricks": fixed stone, "glass": portable fragile, corkscrew: portable metal sharp key}
    also: [mallet, brandy, corks]
    after: {knock brickwork: "<sound knock>It knocks back, low down.", break bottles: It sighs as it goes.}
  nursery:
    are: {"doll's house": bulky breaks opens wood, "dolls, doll": portable breaks, "rocking horse, horse": bulky breaks wood, "cot, crib, bed": bulky wood, "skipping rope, rope": portable ties}
    also: [straps, ball, teddy bear, marbles, chalk]
    after: {take dolls: "For a moment, somebody has you round the ribs.", move rocking horse: It goes on rocking for the rest of the day.}
  gallery:
    are: {easel: portable lever breaks wood, canvas: portable breaks burns cloth, "portraits, paintings, pictures": portable breaks burns, "palette knife": portable metal lever sharp}
    also: [brush, turpentine, paint]
    after: {move portraits: "Behind it is the same sitter, some years later.", write canvas: The paint closes over it.}
  conservatory:
    are: {"flower beds": fixed, "flowers, plants, flower, plant": portable soft, "watering can, can": portable metal, glass: fixed, trowel: portable metal lever, "hose": portable ties}
    also: [spade, shears, twine, soil, gloves, pots]
    after: {take flowers: The rest lean after it., take spade: The earth on it is still damp.}
  armoury:
    are: {"suit of armour, armour": bulky metal, "helmet, visor": portable worn heavy metal, grindstone: fixed stone machine, "shields, shield": portable heavy metal,
      "swords, sword, weapons, weapon, blades": portable metal lever sharp, "halberds, halberd, pike, spear, mace": portable heavy metal lever sharp, "gauntlets, gauntlet": portable worn metal}
    also: [axe, dagger]
    after: {take swords: It is the one whose wire was already cut., use grindstone: It throws one spark at each of you., wear helmet: It is warm inside.}
  ballroom:
    are: {"dance card, card": portable reads paper, footprints: fixed, "fan": portable paper}
    also: [chandelier, ribbon]
    after: {break mirror: "Each piece has one of you in it, and there is a piece over.", clean footprints: They step round the cloth.}
  observatory:
    are: {telescope: fixed metal machine, "roof, dome, ceiling": fixed far, "lens": portable fragile, "dividers": portable metal sharp key}
    also: [ladder, lantern, charts]
    after: {move telescope: It swings to the next pillow.}
  laundry:
    are: {"line, washing line, clothes line": portable burns ties, "clothes, washing": portable worn burns cloth, "flat iron, iron": portable heavy metal, tongs: portable lever wood}
    also: [soap, pegs, sheets]
    after: {use mangle: The rollers take a little more., wear clothes: They are still warm from you.}
  study:
    are: {blotter: portable reads paper, "telephone, phone": portable heavy breaks machine, ashtray: portable heavy, paperweight: portable heavy}
    also: [letter opener, matches, pen, brandy, desk]
    after: {use telephone: Somebody puts a hand over the mouthpiece.}
  crypt:
    are: {plaques: fixed reads stone, "wreath, lilies": portable soft, "doormat, mat": portable cloth}
    also: [bones, chisel, lantern, coffins]
    after: {move doormat: There is a clean shape under it where a key used to be., knock plaques: Eight of them sound hollow.}
  trophies:
    are: {bear: bulky soft, "empty shields, shields": portable heavy wood, "animals, heads": fixed far, "antlers, antler, tusk": portable lever sharp}
    also: [screwdriver, screws]
    after: {open bear: "It is lined with silk, and about your size.", cut bear: "It is lined with silk, and about your size."}
  clocktower:
    are: {pendulum: fixed metal, bell: fixed metal, "wires, works, clock, gears": fixed metal machine, "oil can, oil": portable liquid}
    also: [scarf, spanner, rope]
    after: {take scarf: It still smells of the house where you lost it., knock bell: The note goes down every wire in the castle.}
  bathhouse:
    are: {"sponge": portable soft}
    also: [soap, razor, jug, mirror, plug]
    after: {take towels: The initials are the right ones., write mirror: Somebody corrects the spelling.}
  music:
    are: {harp: bulky breaks wood, "string, strings, harp wire, wire": portable metal ties, record: portable fragile, "music stand, stand": portable metal lever, "tuning fork": portable metal}
    after: {use gramophone: "It has got as far as the pudding, and there are fewer voices.", take string: That is two missing.}
  servants:
    are: {"call bells, bells": fixed metal, "uniforms, uniform": portable worn burns cloth, "keys, key": portable metal key}
    also: [gloves, mop, matches, scissors]
    after: {wear uniforms: The others shift along to make room.}
  aviary:
    are: {"parrot, bird, birds": creature, nest: portable soft, cages: fixed metal opens, "seed, birdseed": portable edible loose, net: portable ties cloth, perch: portable lever wood}
    also: [spectacles, feathers]
    after: {open cages: Not one of them leaves. They know what is out there.}
  icehouse:
    are: {"ice blocks, ice, blocks": portable heavy breaks, "hooks, hook": portable metal lever sharp, "coat hangers, hanger": portable metal key, "ice pick, pick": portable metal sharp lever}
    also: [saw, sawdust, sacks]
    after: {break ice blocks: "The glove drops out, and lies there getting its feeling back."}
  attic:
    are: {"suitcases, luggage, suitcase": portable heavy opens, rafters: fixed far}
    also: [straps, umbrella, rope, coats]
    after: {open suitcases: Everything is folded better than you fold it.}
