voice: mc
lines:
  plan:
    retold: "{Words}."
    eases: {say: [That takes one off., A good plan. One off the cost., One off the cost.], voice: rules}
    eased-already: {say: ["Only one plan counts, and you have had it.", "It cannot hurt, but only the first plan takes anything off."], voice: rules}
    free-already: {say: It is free already., voice: rules}
    useless: ["It does no harm, but it is no help against this.", "It is worth trying, and it changes nothing.", "Your host has thought of that. The cost stands."]
    looked: ["It is just what it seems, and no easier for knowing. It will take something done to it.", "That shows how it works, but not how to stop it. The cost stands."]
    unmoved: ["It makes a fine picture, and leaves the danger where it was.", "Your host enjoys that very much. The cost stands."]
    direct: ["That does not stop it, but it takes the edge off.", "That goes some way toward it.", "Your host had not allowed for that."]
    equipped: ["It is a good deal better than going at it bare handed.", "That may be just enough to matter.", "It is rough and ready, but it improves the odds."]
    stale: That has been done, and it only works once. It needs another idea, or something in hand.
    answered: ["Your host has noticed how clever you are, and has made this trap wider.", "A label hangs from the spring. It says, improved.", "This one has been seen to, since you began having ideas."]
    too-late: {say: It is too late for plans., voice: rules}
    lent: "{Other} hands over {thing}."
    could-use: ["{Name} still has {thing}.", "It may be worth remembering that {name} has {thing}."]
    has-it: "{Other} has {thing}, and would have to hand it over."
    seen-in: You saw {thing} in {room}.
    ghost: "{Name} is dead, and has no hands for that. A ghost can haunt, or spend Ectoplasm."
    worked:
      passage: ["The plan holds. {Name} is through, and clears the way for the rest.", "It works, just as it was meant to. {Name} makes it safe for the others."]
      snare: ["It is enough. {Name} gets clear.", "It works, and {name} is out of it."]
    barred:
      - Not that way, {name}. Behind {thing} there is iron, and behind the iron, more castle. Only the gate, the boat and the rope bridge lead out.
      - Somebody has tried {thing} before, {name}. The scratches stop an inch in. It has to be the gate, the boat or the rope bridge.
    fireproof: Four centuries of damp are against you, {name}. It will not burn, and you are locked inside it.
    way-out: Nothing can be done with {way} until it has all its parts, and then you all leave together.
    risky:
      climb: ["The holds have been polished, by somebody who expected this.", "It can be done. Not everything that looks like a handhold is attached."]
      eat: ["It smells very good, and faintly of almonds.", "Your host has been so thoughtful about everything else."]
    done:
      climb: ["{Name} gets there, and back. It is no way out.", "{Name} manages it, and comes back with grey knees."]
      eat: "{Name} waits, and goes on being alive."
    undone:
      climb: ["{Name} comes back much faster than planned.", "Something comes away in {name}'s hand."]
      eat: "{Name} has to lie on the floor for a while."
    find: ["An earlier guest hid {thing} there. It is {name}'s now.", "{Name} has found {thing}, where somebody left it for next time."]
    at-a-guest:
      violent: {say: "That would be an attack, which costs two Strain. If you mean it, say, {name} attacks {other}.", voice: rules}
      held: "{Name} tries it, but nothing in this castle will hold {other}. Knots slip, and keys turn back."
      searched: "{Other} is searched, and has {things}. That proves nothing."
      searched-bare: "{Other} is searched, and has an invitation, like everybody else."
      other: ["{Other} may make of that what they like.", "The others notice. What do you do, {other}?", "Over to you, {other}."]
      away: "{Other} is not here, but in {room}."
      dead: "{Name} finds only a cold patch, where {other} would be."
    dropped: "{Name} leaves behind {things}."
  plain:
    passage: {plan: That should help.}
    snare: {plan: That should help.}

  # These replace lines of rulebooks/common/world.yaml, which suppose that nobody else is there.
  world:
    any:
      nobody: Say which guest, by name.
      beyond: ["{You} brought no {object}. The invitation said evening dress.", "There {is} no {object} to be had. Your host has seen to that."]
    give:
      did: ["{You} hand{s} {object} to {target}.", "{You} give{s} {object} to {target}."]
      then: ["Everybody sees who has {them} now.", "It may be kindness."]
    show:
      then: [Everybody has a good look., The others draw their own conclusions.]
    throw:
      then-to-person: It misses. It is not forgotten.
    pour:
      then-to-person: That will stain.
    shout:
      then: The echo comes back a little late.
      then-alone: [The echo comes back a little late., "Far down in the castle, somebody politely applauds."]
    gesture:
      then: The others draw their own conclusions.
      then-alone: [The others draw their own conclusions., "A shadow on the wall does the same, a little after."]
    phone:
      did: "{You} put{s} a call through."
      alone: "{You} put{s} a call through."
      then: It rings somewhere upstairs.
      then-alone: [It rings somewhere upstairs. Nothing reaches the village., "The only answer is your host, asking if the room is comfortable."]
    search:
      then: ["Nothing turns up. The maids are very thorough.", "Somebody has been through {them} already, and put everything back."]
    smell:
      then: ["Beeswax, and under that, lilies.", "{It} {has} taken on the smell of the place."]
      then-alone: Beeswax, and under that, lilies.
    rest:
      then: It is pleasant, but only the night takes off Strain.
      then-alone: [The castle waits too. It is better at it., "It is pleasant, but only the night takes off Strain."]
