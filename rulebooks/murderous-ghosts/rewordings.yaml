# Phrases that would contradict what has happened, and what is said in their place. Each heading is a mark, or `role` once the
# ghost has taken the explorer for somebody, or `without-NOUN` for gear that has been left, lost or given away.

crawling:
  "You start across, heel and toe.": You start across, elbow over elbow.
  "One slow step, then the next.": One elbow, then the other.
  "grit cracks under your boot": grit cracks under your elbow
  "Your foot finds the one loose thing": Your dead leg finds the one loose thing
  "and walk into the wall": and crawl into the wall
  "You pass close enough to stir": You pass low enough not to stir
  "Your weight goes onto your toes": Your weight goes onto your hands
  "You have stepped toward": You have dragged yourself toward
  "Your feet carry you up": Your elbows carry you up
  "You take a step toward": You drag yourself toward
  "One foot goes forward on its own.": One arm pulls you forward on its own.
  "You are loose, and running.": You are loose, and going faster than you knew elbows could.
  "You are up and away": You are over and away
  "let you run.": let you crawl.
  "You run and run": You crawl and crawl
  "You have run back": You have crawled back
  "Those are your own boot marks": That is your own drag mark
  "You bolt three steps": You thrash a yard along the floor
  "You run, and the room": You try to run, lying down, and the room
  "Your heels begin working backward.": Your elbows begin working backward.
  "The floor arrives against your hip.": Your arms give, and the floor arrives against your chin.
  "Your legs fold like a chair.": Your arms fold like a chair.
  "Your knees go soft.": What is left of your knees goes soft.
  "You have to lock your legs to stay up.": You have to lock your arms to keep your face off the floor.
  "You take two steps that you had not planned.": You slide back a yard that you had not planned.
  "Your feet stop.": Your elbows stop.
  "Your knee has started to jump.": Your dead knee has started to jump.
  "The leg takes your weight only if you ask it slowly.": The leg trails at a new angle.
  "Then you are standing on the bike path": Then you are lying on the bike path
  "You walk down to the river": You drag yourself down to the river
  "you sit down on the ground": you put your face down on the ground
  "You try to walk that way.": You try to keep going that way.
  "You stand still, look at her": You keep still, look up at her
  "You take the flashlight and stand at his shoulder": You take the flashlight and prop yourself behind him
  "You kick the cable": You haul on the cable
  "You are standing on it.": You are lying on it.
  "She watches how you stand, with your whole weight on your feet.": She watches how you go, on your elbows, as she did near the end.
  "and you stand there": and you lie there
  "I can hear you standing there.": I can hear you down there.
  "She walks you backward": She drives you backward
  "Your feet shoot from under you.": Your elbows shoot from under you.
  "Your knees hit the floor.": Your chin hits the floor.
  "and the floor meets your knees": and your arms give way
  "Your legs begin to go.": Your arms begin to go.
  "under your heel, and the crack": under your elbow, and the crack
  "You step into": You crawl into
  "You step in ": "You crawl in "
  "You step over": You drag yourself over
  "You step behind": You crawl behind
  "You take one step in": You pull yourself one yard in
  "You walk into": You crawl into
  "You walk toward": You crawl toward
  "You wade ": "You flounder "
  "You stoop ": "You crawl "
  "You duck ": "You crawl "
  "You balance along": You drag yourself along
  "You crunch away": You drag yourself away
  "You stand between": You lie between
  "You stand inside": You lie inside
  "You climb the steps": You haul yourself up the steps
  "and step through": and crawl through
  "and land on your feet": and land in a heap
  "a dozen steps": a dozen yards
  "you are walking on tiptoe": you are going gently
  "you walk like someone just off a boat": the floor rolls like a deck
  "You have to stand on tiptoe to reach the top.": You cannot reach the top.
  "You are standing straight, and your hair": You are lying level, and your hair

hurt-leg:
  "You start across, heel and toe.": You start across, good leg first.
  "You are loose, and running.": You are loose, and running, on a leg that screams about it.
  "You bolt three steps": You hop three steps
  "and land on your feet": and land on the bad leg
  "You walk down to the river": You limp down to the river
  "She watches how you stand, with your whole weight on your feet.": She watches how you stand, with your whole weight on one foot.
  "She seems to be listening for a limp.": She is listening to your limp.

bleeding:
  "Why, there is nothing the matter with you at all.": Why, that is only a cut. I cannot do anything with a cut.

lost-light:
  "past the reach of your light": past the reach of your arm
  "At the first streetlight you": At the first streetlight, the first light of any kind, you

without-headlamp:
  "Your headlamp is back there, shining at a wall. Then it is not.": Whatever light you had is back there. Then it is not.
  "You reach up for your lamp and find only hair.": The last of the light has gone, and you did not see where.
without-helmet:
  "your helmet rings on a pipe": your skull rings on a pipe
without-pack:
  "A buckle on your pack": The zip of your jacket
  "Your pack snags": Your sleeve snags
  "until your pack hits something": until your spine hits something
without-glove:
  "bitten through your glove": bitten your own knuckle
  "rust on your gloves": rust on your fingers
  "your glove comes away heavy": your hand comes away heavy
without-chalk:
  "you stop carrying the chalk": you stop looking for them
without-phone:
  "Your phone finds a signal.": A woman with a dog lends you her phone.

role:
  "I do not know your face. If you are from the company, it will go badly for you.": You, of all people, ask me that. It depends what you came to say.
  "I never mean to hurt anybody, whoever you are.": I never mean to hurt anybody. You know that.
  "I should be sorry to harm a stranger.": I should be sorry to harm you, of all people.
  "We have hardly met, and already I want": You know me better than that. I only want
  "She tries to place you, and cannot.": She looks at you as she would at {role}.
  "You are new to me.": You know my work.
  "I cannot place the voice, but I would not hurt you.": I would know that voice anywhere, and I would not hurt you.
  "I could not say who is there.": You would know better than I would.
  "I have no ticket for you yet.": I have your ticket here.
  "I do not know you, and I do not like to hurt.": You know me. I do not like to hurt.
  "has already decided who you are.": has already decided that you are {role}.
