# The words of answers.

# Black, then red.
pairs: [no yes, old young, dead alive, male female, past future, far near]
# Other words for those.
same:
  "yes": yeah yep aye
  "no": nope nay
  male: man he boy gentleman
  female: woman she girl lady
  alive: living
  old: elderly adult aged
  young: child youthful
  near: close nearby
  far: distant
# One side of "this or that?", as the spirit would say it.
in_reply: {i: you, me: you, us: you, you: me, mine: yours, yours: mine, he: him, she: her}
# They do not count toward a word's length.
articles: a an the
# Nobody joins under these names.
not_names: i me we you he she it they who what someone somebody anyone anybody nobody is are will and the a us
# The names of letters.
letters:
  a: ay aye eh
  b: be bee
  c: see sea cee
  d: dee
  e: ee
  f: ef eff
  g: gee
  h: aitch haitch
  i: eye
  j: jay
  k: kay
  l: el ell
  m: em
  n: en
  o: oh owe
  p: pee pea
  q: cue queue
  r: are ar
  s: es ess
  t: tee tea
  u: you
  v: vee
  w: doubleyou
  x: ex
  y: why
  z: zed zee

# Words that sound the same. The cards' count of letters chooses among them.
sound_alikes: [
  night knight, nights knights, no know, not knot, new knew, nose knows, need knead, none nun, nave knave, nit knit,
  right write rite wright, ring wring, rap wrap, rote wrote, rest wrest, rung wrung, reek wreak, rye wry, retch wretch,
  hole whole, holy wholly, hour our, hours ours, heir air, wine whine, witch which, wail whale, where wear ware,
  weather whether, one won, two to too, four for fore, eight ate, wait weight, way weigh, wood would, war wore,
  morning mourning, morn mourn, born borne, board bored, horse hoarse, course coarse, sword soared, sore soar,
  bury berry, buried berried, marry merry mary, fairy ferry, cellar seller, cell sell, scent sent cent, scene seen,
  sight site cite, sighs size, side sighed, sign sine, see sea, seas seize sees, sealing ceiling, so sew sow, sun son,
  some sum, soul sole, slay sleigh, stake steak, stair stare, steal steel, suite sweet, sweets suites, tied tide,
  time thyme, tale tail, tea tee, tear tier, there their, threw through, throne thrown, toe tow, told tolled,
  vain vein vane, veil vale, vial vile, waste waist, weak week, die dye, died dyed, dying dyeing, dear deer, doe dough,
  due dew, days daze, eye i aye, you ewe yew, him hymn, hair hare, hall haul, heal heel, hear here, heard herd,
  high hi, higher hire, heart hart, isle aisle, idle idol, in inn, key quay, lain lane, lead led, liar lyre, lie lye,
  loan lone, made maid, mail male, main mane, manor manner, maze maize, meat meet, mind mined, miner minor,
  missed mist, might mite, moan mown, more moor, mote moat, oar or ore, owe oh, owed ode, paced paste, pain pane,
  pale pail, passed past, peace piece, peal peel, pier peer, plain plane, pleas please, poor pour pore, pray prey,
  prays praise preys, prince prints, profit prophet, rain reign rein, raise rays raze, read red reed, road rode rowed,
  rose rows, rough ruff, sail sale, shoe shoo, sleight slight, stayed staid, straight strait, altar alter,
  aloud allowed, aunt ant, bail bale, ball bawl, band banned, bare bear, baron barren, be bee, beach beech,
  bell belle, berth birth, bier beer, blew blue, bold bowled, bough bow, boy buoy, brake break, bread bred,
  bridal bridle, brood brewed, buy by bye, cash cache, caught court, chord cord, chute shoot, claws clause,
  creak creek, cruel crewel, dam damn, done dun, draft draught, earn urn, faint feint, fair fare, fate fete,
  feat feet, find fined, fir fur, flea flee, flew flu flue, flour flower, foul fowl, gate gait, gilt guilt,
  grate great, groan grown, guest guessed, guise guys, jail gaol, links lynx, lock loch, mantel mantle, medal meddle,
  muscle mussel, pact packed, patience patients, presence presents, rack wrack, root route, tax tacks, wade weighed,
  ward warred, warn worn, wet whet, whose whos, gray grey, color colour, honor honour, neighbor neighbour,
  parlor parlour, harbor harbour, rumor rumour, mold mould, ax axe, plow plough, jewelry jewellery, mom mum,
  goodbye goodby, okay ok, ann anne, jon john, sara sarah, hanna hannah, clare claire, steven stephen, sean shawn,
  catherine katherine kathryn, jeff geoff, tom thom, mark marc, nick nic, lee leigh, amy aimee, lily lilly,
  alan allan, neil neal, philip phillip, rachel rachael, teresa theresa, eleanor elinor, isabel isabelle, jo joe]
