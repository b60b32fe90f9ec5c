# The MC's book. Most of what she says comes from the haunting and the room; these are the joints between.
voice: mc
lines:
  mc.3:
    - Nothing comes. You let out your breath.
    - You listen, and it is only a building.
    - Whatever did this is somewhere else, for now.
    - The quiet holds. You use it.
    - Nothing stirs. You move while that lasts.
  mc.9:
    - <sound dread>Then you are not alone.
    - <sound dread>Something has come in.
    - <sound dread>The room has one more in it than it had.
    - <sound dread>You have stayed too long.
    - <sound dread>There is somebody at the edge of your eye.
  sighted:
    - <sound dread>And you have company.
    - <sound dread>You had taken the room for empty.
    - <sound dread>Then something moves.
    - <sound dread>Only now do you look at the corner.
    - <sound dread>Somebody got here before you.
  mc.11:
    - The only way is right by {him}.
    - You will have to pass within reach.
    - There is about a yard between {him} and the wall.
  mc.13.blocked:
    - But {he} is between you and the way on.
    - "{He} is in front of the only way out, though."
    - To leave, you would have to pass {him}.
  mc.25.comply:
    - You do as you are told.
    - You do it, carefully.
    - You obey, and {he} watches every part of it.
    - It is a small thing. You do it.
  mc.29: {say: <sound stinger>, voice: rules}
  mc.33.dies: You mean to rest for a minute before you start. The floor is not even cold now.
  mc.33.crawl:
    - When it has been quiet for a long time, you begin to crawl.
    - You drag yourself to a doorway, and through it.
    - You move a hand. Then you move the rest of you after it.
  mc.35:
    - You stay, and really look at {him}.
    - You let the way out wait.
    - You keep still and pay attention.
    - There is something here that you have missed.
    - You watch a while longer.
  mc.39: {say: "That was me stepping out of the story. Stopping is always allowed, and you need no reason. Put a light on, and be good to yourselves.", voice: rules}
  mc.41.spared: ["It was the wrong thing. But {he} lets it pass, this once.", "{He} puts your mistake aside for later."]
  mc.41.nearly:
    - It very nearly takes. {He} is not ready yet.
    - "{He} wants to let you, and cannot."
    - You have it right, and {he} cannot bear it yet.
  mc.41.bust:
    - You fumble it, with {him} watching.
    - Your nerve goes at the last inch.
    - You are too quick, and {he} misunderstands.
  mc.43: <sound release>
  mc.47.escape: [There is rain on the air., "Somewhere ahead, a car goes by.", A moth blunders into your face.]
  mc.47.soon:
    - A draft touches your wrist. The way out is close.
    - The floor has begun to rise. Not far now.
    - The air has begun to smell of outdoors. You are close.
    - You can hear the river through the wall.
  mc.47.perhaps:
    - You ought to have reached the stairs by now.
    - It may be just ahead. Or you may have turned too early.
    - Your fair idea of the way is wearing thin.
    - You count the turnings back and get two answers.
  mc.47.lost:
    - You were wrong about the way. You have been wrong for some time.
    - The stairs are not where you thought. Nothing is.

  # Stand-ins for a haunting's own line, when it has none or has spent them.
  ghost:
    feature.own:
      - "{Feature}, and now that you have noticed, you cannot look at anything else."
      - "{Feature}. The longer you look, the worse it gets."
    human.own: ["{Human}. Yes. Now that you have seen it, {he} is harder to fear.", "{Human}: that much has been left to {him}."]
    returns: ["{Ghost} is here ahead of you.", "You know that outline. It is {ghost}."]
    opening:
      - "{He} turns aside, taken up with something."
      - For now, {he} has forgotten you.
      - "{His} attention has gone elsewhere."
      - "{He} stands with {his} back to you."
    notices: ["{He} has seen you.", "{His} head comes round."]
    demands:
      - "{He} points at the floor in front of {him}, and waits for you to kneel."
      - "{He} holds out a hand for something of yours."
    casts: ["{He} stands you where somebody once stood, and waits for your line."]

  inquiry:
    guess.right: [The place goes quiet in a new way. It is the quiet of having been found out., Nothing denies it.]
    guess.wrong: [You try the idea against what you have seen. Nothing here answers to it., "You say it, and it falls flat. The place is not troubled by that one."]
    guess.open: [It might be so. Nothing that you have seen yet bears it out., You hold on to that thought. It would take more than you have seen to be sure.]
    overheard.alone: ["Somewhere beyond the wall, something has stopped to listen.", "You had not meant to say it so loud. The pipes carry it off."]
    overheard.haunted: ["{He} gives no sign. But {he} has heard.", "{His} head tilts, very slightly. That has been put somewhere safe."]
    remedy:
      too-soon: ["You begin, and {he} shrinks from it, so that you have to stop. You are still a stranger to {his} trouble.", "You make a start, and {he} will not have it. Not from somebody who knows so little."]
      no-opening: ["You have it ready. But {he} gives you no room for it, until this is over."]
      tried: ["You have tried that, and {he} remembers. It was not the thing."]
    unknown.ask:
      - You cannot tell that, from here.
      - You give it a moment, and learn nothing more.
      - If there is an answer to that, the place is keeping it.
    unknown.deed: ["You try that, and nothing comes of it.", "You do, and it changes nothing."]
    unsettled:
      whether: ["No. Not that you can see.", "You check, and no.", "No, not as far as you can tell."]
      what: [There is no telling. Whoever knew that has not left it lying about., "You look for some sign, and this place has been careful to leave none."]
      sense: ["No. You try, and make out nothing that you could be sure of.", "Not from here, however hard you try."]
      try: ["You could, with care. Say so, and you will.", "Nothing is stopping you. Say the word."]
    of-the-ghost:
      whether: ["You watch {him} for it, and you think not.", "No. Or not while you are looking."]
      any: ["No. You look {him} over, and see nothing of the kind."]
      what: ["{He} gives nothing of that away. You would have to ask {him}."]
      sense: ["Not quite. It is always just under what you can catch.", "Only just, and not well enough to be sure of anything."]
      try: ["You could try. {He} would be sure to notice."]
      where: "{He} is a few steps off, and always seems to be nearer the way out than you are."
      reacts: "{He} slows for a moment, and that is all. But {he} missed none of it."
      what-if: "{He} would notice. After that, it would depend on who {he} thinks you are."
      safe: "No. {He} has not hurt you yet, and that is the most that can be said."
      why: "It goes back to how {he} died. {He} might tell you, if you asked."
    remark.alone:
      - Your voice sounds small in {room}. Somewhere beyond the wall, something stops to listen.
      - Nobody answers. But the place seems to lean in a little, for the rest.
      - A little grit sifts down, as if something overhead had turned to hear.
      - The walls take that in. You have the feeling that it has been noted.
    unanswered: [Nobody comes forward., "You wait, and nobody shows a face."]
    been-there: "You were, earlier. But this is {room}, and it is new to you."
    declined: ["{He} takes in your refusal, slowly. It does not seem to have closed the matter.", "{He} stops for a moment. {He} has been told no before, and is willing to wait."]
    forgiven: ["{He} pauses over your apology, as if it were the first in years. Then {he} carries on."]
    handled: ["You do, and are none the wiser.", "You try that. It gets you no nearer the way out."]
    mistaken: ["{He} hears you out, patiently. {He} has already decided who you are.", "It makes no difference. {He} sees who {he} needs to see."]
    state: You check yourself over, and find nothing new to worry about.
    before: "No. You would remember this room."
    time: "You went into the sewer at dusk. Down here you have stopped trusting your sense of how long things take."
    no-ghost: [There is nobody here but you. Not just now., "Nobody is here to see, or to ask."]
    light.arrive: "Your headlamp is the only light that you can count on. It is still working."
    light.dark: Your lamp is gone. You have your hands and your ears.
    gear: "A helmet, gloves, chalk and a small pack. Nothing that you could call a weapon. Your phone has had no signal since the sewer."
    self: "You are {name}, and you came up from the sewer for the fun of it. The hatch is too far back. The stairs are the better bet."
    company.alone: "You hold your breath to check. Nobody that you can find, just now."
    company.haunted: "Only {ghost}."
    unheard: [You say it aloud. Nobody is here to answer., "You speak up, with nobody here to speak to."]
    nothing-new: ["You go back to it, and find nothing that you had missed.", You check again. It is as you found it.]
    none: ["No, not that you can find.", "You check, and there is no sign of any."]
    not-brought: "No, you brought nothing like that."
    granted: ["Yes, now that you look, you think so.", "Yes, it seems so.", "So yes, as far as you can tell."]
    none-besides: ["There is nothing else.", "That is all there is."]
    none-there: ["No. You go over {object}, and find nothing of the kind.", "You check {object}. No, nothing like that."]
    about:
      way-back: The way you came leads only to the sewer, and it is too far back. The stairs are the better bet.
      seen-before: No. Whatever it reminds you of, you have not come across this one before.
      whose-blood: "If there is blood in this, nothing here tells you whose."
      own-name: You look for your own name there, and cannot make it out.
      photo: Your phone takes the picture. It shows your own back, from a few steps behind.
      chalk: You chalk an arrow. When you look again, it is pointing at you.
      mend: You have no tools for that, and would not know where to begin.
      tracks: You go over the floor with care, and find no tracks that you could follow.
      food: You find nothing here that you would dare to eat or drink.
      rest: ["You sit for a moment, and keep your feet under you.", "You take the weight off your feet, briefly, and get up again."]
      call: [You call out. Nobody living answers., "You raise your voice, and at once wish that you had not."]
      hidden: You stamp and tap, and find no trapdoor, and no secret way out. You will have to use the plain ones.
      give: "You hold it out. {He} makes no move to take it, and in the end you lower your arm."
      gesture: "{He} does not return it. But for a moment, {he} stops what {he} is doing."
      why: You can find no more reason for it than that.
      touch: ["You touch it lightly, and take your hand back.", You make yourself touch it. Once is enough.]
      blood: You find no blood there that you could swear to.
      undo: You start to work at it, and think better of it.
      pull: You give it a good pull, and learn nothing more by it.
      sound: You listen closely, and hear nothing new.
      what-if: [You could only find that out by trying., Nothing here will tell you that beforehand.]
      death: You find no body here. Whether there ever was one, you cannot tell.
      time: You get no time from it that you could trust.
      writing: [You find nothing more to read there., "You go over every side for a name or a word, and learn nothing new."]
      behind: [You check the far side. Nothing more is hidden there., "You feel around the back, and your hand comes out empty."]
      under: [You check underneath. Nothing more is hidden there., "You feel underneath, and find nothing else."]
      open: You find nothing more there that you can open.
      inside: ["You search, and turn up nothing else inside.", You find nothing more in there.]
      source: You try to trace it back, and get no farther than that.
      leads: You follow as far as you can. It brings you to no new way out.
      maker: [It tells you no more than that about who., You find no other clue to who it was.]
      count: You start to count, and do not trust the total.
      age: You could not swear to its age. Things do not age properly down here.
      warmth: ["You try it with the back of your hand. It is no warmer or colder than you expected.", "You hold a hand near it, and feel no heat or cold that you had missed."]
      wet: You try it with a fingertip, and find no damp that you had missed.
      smell: You sniff, up close, and catch nothing new.
      taste: You get it as far as your lips, and your throat closes. You do not swallow.
      color: Down here, you could not swear to the color.
      weight: You test the weight, and could not put a number on it.
      works: ["You try, and get nothing useful out of it.", You find no way to make it do anything that it is not doing already.]
      knock: ["You knock, and then wish that you had kept quiet.", "You rap on it once, and do not care to try again."]
      climb: You try your weight there, and think better of it. It would get you no nearer the way out.
      living: You keep still, and wait. You catch no new sign of life.
      through: You can make out nothing more on the other side.
      safe: You would not bet on it. Nothing down here has earned that.
      alive: "{He} moves, and {he} can speak. But no. Nobody could be in that state and live."
      mood: "{He} seems more taken up with {his} own trouble than with you. That could change."
      sick: "Worse than that. {He} is a long way past any doctor."
      notices: ["{He} does not look round. But {he} has slowed, and you think that {he} missed none of it.", "{He} stops for the length of a breath. Then {he} goes on, a little more gently."]
      knows: ["It may be. Something crosses {his} face, and is put away.", "You think that it means something to {him}. {He} is taking care not to show what."]
      name-guess: "You try the name over, and it does not fit {him}. {He} is somebody else."
      again: "Yes. You have met nobody else down here but {ghost}."
    praised: "{He} stands a little straighter. It is a long time since anybody said such a thing to {him}."
    way.about:
      leads: It leads out of this room, and on into the basement. You would have to go that way to learn more.
      behind: There is more basement beyond. You can make out nothing of it from here.
      through: There is more basement beyond. You can make out nothing of it from here.
      inside: It goes on, out of this room. You can make out nothing more from here.
      open: Nothing would stop you going that way, when the time comes.
      climb: It would take you out of here, when the time comes.
      safe: It looks passable. What is at the other end, you cannot say.
    held.about:
      seen-before: "It may be. You would have to ask {him} where it has been."
      whose-blood: "You cannot tell whose by looking. You would have to ask {him}."
      touch: "You barely touch. {He} goes quite still until you have taken your hand away."
      writing: "You can read nothing more from here, and {he} is not holding still for it."
      behind: "You would have to get around {him} to see more."
      under: "You would have to lay hands on {him} to see any more underneath."
      inside: "To see any farther in, you would have to take it from {him}."
      maker: "{He} has it now. You would have to ask {him} who had it first."
      count: "{He} will not keep still long enough for a proper count."
      warmth: "You would have to touch {him} to be sure, and your hand stops short."
      smell: "You cannot tell it apart from the smell of {him}."
      color: From here, you could not swear to the color.
      works: "It seems to work for {him}. You doubt that it would for anyone living."
      what-if: "You could only find that out by trying it on {him}."
      reacts: "No. It keeps to its own ways, whatever you do."
      fixed: "It is part of {him} now. Nothing that you could do would get it away."
      date: "You can make out no date from here."
      safe: "No. Nothing of {his} is safe to be near."
    aware: "It is hard to be sure what {he} knows. You would not want {his} whole attention."
    distance: "{He} is in this room with you, a few steps off at most. Either way out would take you across open floor."

  epilogue:
    some: <pause 1.2>This much you learned of what happened there.
    none: <pause 1.2>You never got to the bottom of what happened there.

  desk:
    sound: <pause 0.1>
    narrate: "{Words}."
    ghost-says: <ghost>{Words}.</ghost>
