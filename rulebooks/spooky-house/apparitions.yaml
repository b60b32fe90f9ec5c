# How a haunt is seen, just before it says the player's words. The most particular unused line that fits is told.
# {haunt} {kin} came in {then}, and {their} is the haunt's pronoun. {who} is the living person who sees it.
# {where} is a place that the player wrote of, or else the scene's, as in "on the porch". {thing} is a keepsake from the
# words that follow. Only a child has an {age}, and only a family with a pet has {pet} and {animal}.
# `met` is true once this family has seen the haunt, and `late` from autumn on.
voice: mc
lines:
  apparition:
    first:
      holding:
        when: not met
        say: <pause> Somebody is standing {where}, dressed for {then}, holding the {thing}. It is {haunt} {kin}.
      offering:
        when: not met
        say: <pause> That night there is a stranger {where}, holding out the {thing}. {Haunt} {kin} has had it since {then}.
      dusting:
        when: not met
        say: <pause> {Who} finds somebody {where}, wiping the {thing} with a sleeve. It is {haunt} {kin}, from {then}.
      bedside:
        when: not met
        say: <pause> {Haunt} {kin}, who came here in {then}, is at the foot of the bed with the {thing}.
      doorway:
        when: not met
        say: <pause> A stranger has stopped in the doorway, carrying the {thing}. It is {haunt} {kin}, from {then}.
      waiting:
        when: not met
        say: <pause> Somebody is waiting {where}, in the clothes of {then}. It is {haunt} {kin}.
      at-home:
        when: not met
        say: <pause> {Haunt} {kin} is {where}, quite at home. For {haunt}, it is still {then}.
      light:
        when: not met
        say: <pause> The light {where} is the light of {then}. {Haunt} {kin} is standing in it.
      child:
        when: not met
        say: <pause> There is a child {where}. {Haunt} {kin} has been {age} since {then}.
      child-holding:
        when: not met
        say: <pause> A child is sitting {where}, with the {thing}. {Haunt} {kin} has been {age} since {then}.
    again:
      turning:
        when: met
        say: <pause> {Haunt} is {where} again, turning the {thing} over and over.
      hiding:
        when: met
        say: <pause> {Haunt} is {where}, looking for somewhere to hide the {thing}.
      lap:
        when: met
        say: <pause> {Haunt} sits {where}, with the {thing} in {their} lap. The dust there is not disturbed.
      showing:
        when: met
        say: <pause> {Haunt} has brought the {thing} to show {who}, and waits {where} until it has been looked at.
      left-out:
        when: met
        say: <pause> Somebody has left the {thing} {where}. When {who} bends to it, {haunt} is bending too.
      pillow:
        when: met
        say: <pause> {Who} wakes to find the {thing} on the pillow. {Haunt} wants it back.
      following:
        when: met
        say: <pause> {Haunt} follows {who} from room to room, carrying the {thing}.
      listening:
        when: met
        say: <pause> {Haunt} lifts the {thing} to {their} ear, listens, and turns to {who}.
      table:
        when: met
        say: <pause> {Haunt} sets the {thing} on the table, in front of {who}. It makes no sound.
      window:
        when: met
        say: <pause> In the dark of the window, {haunt} is just behind {who}, with the {thing}.
      back-turned:
        when: met
        say: <pause> {Haunt} is {where}, with {their} back turned, talking.
      worn:
        when: met
        say: <pause> There is a worn place {where}. Tonight {haunt} is standing on it.
      kneeling:
        when: met
        say: <pause> {Haunt} is kneeling {where}, feeling along the floor for something.
      passing:
        when: met
        say: <pause> {Who} has to pass {haunt}, {where}. Neither of them quite makes room.
      pet:
        when: met
        say: <pause> {Haunt} is {where}, calling softly for {pet}, and then gives up.
    late:
      handing-on:
        when: [met, late]
        say: <pause> {Haunt} puts the {thing} into {his} hands, {where}. {Who} can feel the weight of it now.
      solid:
        when: [met, late]
        say: <pause> {Haunt} is {where}, and casts a better shadow than {who} does.
      room:
        when: [met, late]
        say: <pause> {Haunt} moves over, {where}, to leave room for {who}.
      no-knock:
        when: [met, late]
        say: <pause> {Haunt} no longer waits for dark, and sits down by {who} with the {thing}.
