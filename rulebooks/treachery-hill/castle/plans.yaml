# The plans that suit each hazard, way out and plain challenge. The first that fits takes one off the cost.
# A plan fits if it is one of `deeds` (rulebooks/common/deeds.yaml), done with or to one of `using`, which are properties or nouns.
# Either may be left out. `say` comes before the guest pays or pushes, so it must not settle anything.
stairs:
  - {using: ties rope, say: "It is something to hold on to, which the banister is not."}
  - {using: loose grit, say: That gives the treads some bite.}
  - {using: cloth rug carpet mat, say: Cloth grips where leather would not.}
  - {using: shoes boots socks, say: It was the evening shoes that he was counting on.}
  - {deeds: clean cut light, say: Some of the shine comes off the top steps.}
  - {deeds: climb rest, say: "It is not dignified, but there is less far to fall."}
swollen:
  - {using: lever hinge wedge, say: That gains an inch. Whoever it is shifts their feet.}
  - {using: heavy bulky ram shoulder, say: That is more weight than they have on their side.}
  - {deeds: knock shout give write, say: Nobody has ever asked before. The weight eases a little.}
  - {using: sharp flame liquid, say: Something on the other side moves its feet out of the way.}
wires:
  - {using: sharp cutters, say: One wire goes with a twang. There are still plenty.}
  - {using: loose light flame, say: "Now the wires show, every one."}
  - {using: lever cane umbrella stick cloth bulky, say: "That finds the wires before your shins do."}
  - {deeds: cut free break, say: The nearest wire goes slack.}
  - {deeds: climb hide, say: "There is a gap between ankle and chin, if you are not proud."}
glass:
  - {using: cloth plank board rug mattress bulky book tray, say: That puts something between the glass and your feet.}
  - {deeds: move clean, say: "It clears a strip, about one foot wide."}
  - {using: lever cane stick umbrella light flame, say: Now you can tell where the big pieces are.}
rats:
  - {deeds: throw put drop pour give show, using: edible food, say: Half the carpet turns and goes after it.}
  - {using: flame fire torch light, say: They do not care for that. A bare patch opens.}
  - {deeds: shout knock hit throw, say: The nearest ones think again.}
  - {using: lever plank trousers cuffs socks bulky, say: That should keep them below the knee.}
hound:
  - {deeds: throw put drop pour give show, using: edible bone ball stick food, say: The chain swings that way. Something is sniffing.}
  - {using: lever ring chain, say: That takes a yard off the chain.}
  - {using: flame light cloth chair, say: It backs off a link or two.}
  - {deeds: shout gesture, say: "The chain sags. It was somebody's pet, once."}
steam:
  - {using: cloth tray shield armour umbrella, say: That will take the worst of the heat.}
  - {using: lever ties, say: "That is a longer reach than an arm, and does not scald."}
  - {deeds: block bind mend, say: The jet thins to a whistle.}
  - {deeds: climb hide, say: Steam rises. There is a cool foot of air along the floor.}
crawl:
  - {using: butter soap oil grease lard wax, say: That is worth half an inch on each side.}
  - {using: ties, say: "Now there is a way back, which makes it easier to go on."}
  - {using: wire key sharp lever bolt hinge, say: "That shifts the bolt a little, or the soot. Either helps."}
  - {using: jacket coat clothes light flame, say: The bend looks possible now.}
voice:
  - {using: ears earplugs headphones wax, say: "She is much fainter. She sounds hurt."}
  - {using: light flame, say: It shows the next three steps. She keeps just behind it.}
  - {using: mirror eyes blindfold, say: She had not thought of that.}
  - {deeds: shout pray, say: She does not like being talked over. She never did.}
  - {using: ties hand, say: It helps to be attached to somebody living.}
floor:
  - {using: ties, say: That would hold for a moment. A moment may be enough.}
  - {using: plank ladder bench table door, say: That spreads the weight.}
  - {using: lever loose sharp cane stick umbrella light, say: Now you can tell where the beam runs.}
  - {deeds: cut throw touch knock pour climb, say: That finds the near end of the beam.}
blade:
  - {using: lever heavy bulky armour, say: "It bites on that, and comes back slower."}
  - {using: ties chain, say: That drags at the swing.}
  - {deeds: listen look rest, say: The short swing is every fifth one.}
  - {deeds: climb hide throw block, say: "It clears the floor by a foot, and hangs a moment on the left."}
flood:
  - {using: ties, say: "That is a way to find up again, in the dark."}
  - {using: lever hook, say: Something down there clinks. So that is where the handle is.}
  - {using: heavy, say: That will make the going down quick.}
  - {using: hose tube bottle bucket breath light coat shoes, say: That is worth a few more seconds under.}
gas:
  - {using: cloth mask, say: That buys a few more steps.}
  - {using: window door fan, say: "The air stirs, and the smell thins a little."}
  - {using: breath ties, say: It is eleven steps. That should be good for ten.}
ceiling:
  - {using: bulky lever heavy armour, say: "That will not hold it, but it will give it something to chew."}
  - {deeds: throw block, say: "It drops, and grinds back up. So now you know how long it takes."}
  - {deeds: climb hide, say: It is nine paces. The far end comes down last.}
crossbow:
  - {using: thread keyhole sharp, say: "Something creaks behind the door, and settles. There may be a second thread."}
  - {using: ties lever, say: That keeps you out of line with the holes.}
  - {using: tray shield armour bulky book, say: That is thicker than a shirt front.}
  - {deeds: hide climb rest, say: None of the holes is lower than the knee.}
lift:
  - {using: lever cane umbrella stick hook, say: That is an arm's length less of arm.}
  - {using: heavy bulky ties, say: "The counterweight leans on that, and creeps instead."}
  - {deeds: block bind, say: The counterweight slows to a creep.}
needle:
  - {using: cloth paper tray glove gauntlet, say: That gives them something else to go into.}
  - {deeds: block hit break close hide, say: The row bends out of true.}
chandelier:
  - {using: cord ties pulley, say: "The cord checks, and smokes, and runs on slower."}
  - {deeds: hide climb throw, say: That is the right direction.}
  - {using: bulky tray shield helmet umbrella, say: That will take some of the crystal.}
wasps:
  - {using: flame smoke cigar, say: The smoke makes them stupid.}
  - {using: cloth net, say: That leaves them much less to aim at.}
  - {using: edible jam honey liquid, say: A good many go to see about that.}
  - {deeds: hide rest close, say: They lose track of you for a moment.}
oil:
  - {using: flint, say: The clicking misses a beat.}
  - {using: loose cloth, say: That soaks up the worst of it.}
  - {using: shoes boots, say: The oil has not reached the socks.}
  - {deeds: climb douse block clean, say: That puts a little distance between the oil and the spark.}
mantrap:
  - {using: lever heavy bulky book, say: That gives the teeth something else to close on.}
  - {deeds: block bind climb, say: The spring hesitates.}
bellpull:
  - {using: sharp flame, say: Two strands part. There are three.}
  - {using: stool chair table bench bulky, say: That is a foot of slack.}
  - {deeds: cut free climb take touch move, say: That takes some of the weight off the neck.}
shelves:
  - {using: lever bulky heavy, say: "It comes to rest on that, and the wood begins to creak."}
  - {deeds: hide block climb open, say: That leaves a gap about the size of a guest.}
shock:
  - {using: wood cloth rubber, say: That does not conduct.}
  - {using: wire battery, say: The buzzing drops by a tone.}
  - {deeds: hit cut break free douse, say: Two fingers come loose.}
lullaby:
  - {using: ears earplugs wax, say: The tune gets farther away.}
  - {deeds: shout knock, say: The tune loses its place.}
  - {deeds: break close hit throw block, say: "It skips a bar, and the feet skip with it."}
  - {using: ties, say: That is shorter than the way to the window.}
lime:
  - {using: cloth paper glasses spectacles goggles helmet tray umbrella eyes, say: That covers what matters.}
  - {deeds: hide block close, say: Most of it will go wide.}
hand:
  - {using: sharp flame heavy lever, say: One of its fingers lets go.}
  - {using: soap butter oil grease, say: Its grip begins to slide.}
  - {deeds: hit cut free bind move, say: It had not expected an argument.}
  - {deeds: touch gesture, say: It is a gentleman's glove. It cannot help shaking back.}
frost:
  - {using: flame salt brandy, say: The frost draws back from that.}
  - {using: cloth rug, say: It is slow to get through that.}
  - {deeds: climb hit break, say: It has to start again from the ankle.}
gate:
  - {using: lever heavy bulky ties, say: "The winch catches on that, and slips more slowly."}
  - {deeds: block bind, say: That is worth a second or two.}
boat:
  - {using: ties lever hook plank, say: That brings the boat a yard nearer.}
bridge:
  - {using: ties, say: That is one more rope than the bridge has.}
  - {deeds: climb hide, say: The wind has less to get hold of.}
lock:
  - {using: lever, say: That finds a gap under the lid.}
  - {using: key, say: "There is no keyhole, but it goes in at the mouthpiece. Your host coughs."}
  - {using: heavy, say: Something inside it rattles that did not before.}
  - {using: sharp hinge oil, say: The hinges are the cheap part.}
search:
  - {using: light flame lens spectacles glasses, say: Small things stand out now.}
  - {using: loose, say: "It settles, and shows where things have been touched."}
  - {using: broom glove, say: That makes it easier to get close.}
risk:
  - {using: ties hook ladder stool chair, say: That makes it a good deal less foolish.}
passage:
  - {using: lever heavy, say: "That sets off part of it, at arm's length."}
snare:
  - {using: lever heavy bulky, say: That gets in its way.}
