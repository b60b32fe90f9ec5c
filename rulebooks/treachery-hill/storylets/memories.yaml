# What one guest has done, coming back at dusk, at dawn and at the end. Each line is told once.
# Beside the facts of gamekit/world there are `helped`, `hindered` and `assaulted` (whom), `planned` and `forced` (where),
# `first` (the first room that they led into), `alive`, and at the end `killer` and `ending`.
voice: mc
lines:
  memory:
    dusk:
      blade: {when: alive, say: "{Name} takes {carried_sharp} up to bed. Everybody watches it go."}
      weight: {when: [alive, not carried_sharp], say: "{Name} takes {carried_heavy} upstairs, and does not say why."}
      keepsake: {when: [alive, not carried_sharp, not carried_heavy], say: "{Name} puts {found} under the pillow."}
      helped: {when: alive, say: "{Helped} remembers who helped today, and says good night to {name} twice."}
      hindered: {when: alive, say: "{Hindered} has not forgotten who got in the way, and takes the room farthest from {name}."}
      assaulted: {when: alive, say: "{Name} and {assaulted} go up by different stairs."}
    dawn:
      broken: {when: alive, say: "By {name}'s plate is a bill, for {broken}."}
      scorched: {when: alive, say: "By {name}'s plate is a note about {scorched}, and a request not to play with fire."}
      marked: {when: alive, say: "What {name} wrote on {marked} has been copied out, and left on the breakfast tray."}
      blocked: {when: alive, say: "A card has come for {name}. It says, thank you for blocking {blocked}, there was a draught."}
      borrowed: {when: alive, say: "A card has come for {name}. It says, do keep {found}, the last owner did."}
      prayed: {when: [alive, did_pray], say: "A card has come for {name}. It says, your prayer was delivered here by mistake."}
      forced: {when: alive, say: "By {name}'s plate is a locksmith's bill, for {forced}."}
      planned: {when: alive, say: "A card has come for {name}. It says, most ingenious, that business at {planned}. It will not work twice."}
    ending:
      false-friend: {when: killer, say: "It was {name} who helped {helped}, you remember. The Killer likes to choose the moment."}
      in-plain-sight: {when: killer, say: "You all saw {name} get in {hindered}'s way, and you let it go."}
      armed: {when: killer, say: "And you let {name} walk about with {found}."}
      guide: {when: killer, say: "And you followed {name} into {first}."}
      souvenir: {when: [alive, not killer, not ending is killer-wins], say: "{Name} still has {found}, and will never be able to throw it away."}
      debt: {when: [alive, not killer, not ending is killer-wins], say: "{Name} never mentions having helped {helped}, more than once a year."}
      dreams: {when: [alive, not killer, not ending is killer-wins], say: "{Name} was first into {first}, and some nights is first in again."}
      improved: {when: not killer, say: "Your host makes a note of what {name} did at {planned}, and has the trap improved."}
      mended: {when: not killer, say: "Before the next guests come, somebody will have to see to {broken}, which {name} broke."}
      kindness: {when: [not alive, not killer], say: "{Name} once took Strain for {helped}. The castle does not count that."}
      named: {when: [not alive, not killer], say: "{Name} was first into {first}. The next guests will find it cold in there."}
