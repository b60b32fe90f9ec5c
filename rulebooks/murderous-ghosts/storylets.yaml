# Lines that are chosen by what has happened. A haunting's own `storylets` of the same moment come first.
voice: mc
lines:
  # The ghost is met again. `last` is how the meeting before went.
  again:
    unseen:
      when: last is unseen
      say: ["{He} has come the same way that you did, and is stopping wherever you stopped.", "{He} is nearer the door than last time. {He} may not know why."]
    seen:
      when: last is seen
      say: ["{He} knows now that there is somebody to find. Every so often, {he} leaves off and listens.", "{He} has got here first, this time. {He} is learning which way you go."]
    role:
      when: last is seen
      say: "{He} has been looking for {role} ever since you left. Every door behind {him} is standing open."
    studied:
      when: last is studied
      say: ["{He} has chosen a place where you can see {him} better than last time.", "{He} has taken up just where you left {him}, as if {he} had been keeping your place."]
    fled:
      when: last is fled
      say: "{He} has followed the way you fled, without hurrying. {He} is not going to lose hold twice."
    felled:
      when: last is felled
      say: "{He} has been back to where {he} left you, and found the place empty."
  glimmer.dark: You have no lamp, and you see {him} perfectly. {He} lights nothing else.

  # The ghost has taken the explorer for somebody, and keeps to it.
  still.role:
    - It is still {role} that {he} sees. {He} is beginning to wonder why you keep pretending.
    - "{He} greets you as {role} once more. This time, you very nearly answer to it."
  dismissed.role:
    - "{He} lets you go again. {He} could never keep {role} for long."
    - "{He} stands aside, as {he} always did for {role}, and watches you the whole way."
    - "{He} gives up, for now. {He} has waited for {role} before."
  recast.role: "{He} has not forgotten that you are {role}. But tonight, everybody must take whatever part is going."

  # What the explorer said, carried, did or suffered, coming back: recall.MOMENT.MEMORY. Their own words may be a name, a whole
  # sentence or "nobody", so they stand alone, as a sentence or after a colon.
  recall:
    room:
      bleeding: [Your boot squelches. It is not water., You press your side and your glove comes away heavy.]
      hurt-leg: [You bring the bad leg in after you., The bad leg drags. Anything could follow that sound.]
      crawling: [You are still down among the grit., Your elbows have worn through your sleeves.]
      dying: [You have to rest in the doorway., The edges of things have started to go gray.]
      lost-light: You keep turning your head to aim a lamp that is not there.
      kept:
        - "{Kept} knocks against your hip. It has not warmed up at all."
        - You check your pocket. {Kept} has turned itself around.
      forsaken: Far back, something has found {forsaken}. You hear it being turned over, and over.
      smashed: A long way behind you, somebody is picking up the pieces of {smashed}, and counting them.
      barred: Back the way you came, something tries {barred}. Your work holds. It tries again, more politely.
      bandaged: You check the dressing on {bandaged}. Somebody has retied it, with a better knot.
      missed: "You think about who would miss you: {missed}. No one is even worried yet."
      friend: "You catch yourself saving this up to tell. I asked about your newest friend, and you said: {friend}."
      model: "You said who you wanted to be like: {model}. You try to walk that way."
      undone: "It comes back to you, the thing left undone: {undone}."
      kin: A pipe beside your ear is practicing something, very low. <whisper>{Kin}.</whisper>
      ailment: "You said it yourself: {ailment}. The cold down here has found the place."
    ghost:
      feature: "You try not to dwell on the worst of {him}: {feature}."
      dreaded: "You hoped before that {he} would not {dreaded}. It seems a small thing to have dreaded, now."
      kept: "{He} tilts {his} head toward your pocket, where {kept} is."
      gift: "{He} still has {gift}, and has been taking great care of your present."
      forsaken: "{He} has been handling {forsaken}, back where you left off being careful. {He} knows your smell now."
      smashed: "{He} has seen what you did to {smashed}. {He} looks at your hands."
      hurt-leg: "{He} has noticed the leg. When {he} moves, {he} drags the same one, to see how it feels."
      crawling: "{He} gets down on the floor, to be on your level."
      greeting: "Your own words come back along the pipes. <whisper>{Greeting}.</whisper>"
      cried: "{He} has kept what you cried out, and tries it over now, quite calmly. <ghost>{Cried}.</ghost>"
      ailment: "{He} looks you over, and says it back to you. <ghost>{Ailment}.</ghost> {He} seems glad to know."
    peril:
      ailment: "{He} was listening when you said it. {Ailment}. That is where {he} starts."
      brush: "I asked how near you had come to dying, and you said: {brush}. This is nearer."
      deed: "You think of the best thing you ever did: {deed}. It counts for nothing here."
      children: "Of all things, you think of your answer about children: {children}."
      kin: "What goes through your head is something that you said earlier. {Kin}."
      flight: "{He} remembers how you got away. {Flight}. {He} has allowed for that."
      endurance: "{He} remembers how you lasted. {Endurance}. {He} means to take longer."
      bleeding: "{He} finds the place where you are already open."
      hurt-leg: You push off to get clear, and it is the bad leg that you push with.
      crawling: "{He} does not have to knock you down first."
      bandaged: The dressing on {bandaged} is the first thing to go.
      feature: "And here, an inch away, is what you could least bear: {feature}."
    death:
      missed: "You told me who would miss you: {missed}. You were right."
      undone: "And there is the thing left undone: {undone}. It stays that way."
      kin: "One thing that you said is still going round in the pipes. <whisper>{Kin}.</whisper>"
      ailment: "You did mention it: {ailment}. It does not trouble you now."
      cried: "On wet nights, people at the bus stop hear a voice in the drain. It is yours. <whisper>{Cried}.</whisper>"
      kept: "{Kept} is back where you found it by morning, ready for the next one."
      gift: "{He} keeps {gift}. Nothing else of yours is ever so well looked after."
      forsaken: The next one down here will find {forsaken}, and wonder what it hints at.
      brush: "You told me the nearest that you had come: {brush}. That is second, now."
      model: "You told me who you wanted to be like: {model}. For a few rooms, you were."
      friend: "I asked about your newest friend: {friend}. There will not be a newer."
      children: "I asked you about children, and you said: {children}. That is settled now."
      deed: "The best thing that you ever did is still done: {deed}. They cannot get at that."
      feature: "What stays with you longest is {feature}."
      human: "You did see what was left of the person: {human}. Somebody may see as much in you."
      way: "You chose {way}, when there was another way to choose. You go back to that, often."
      motive: You looked at what was done here, and called it {motive}. The next one will say the same of you.
      move:
        approach: {when: move is approach, say: "It was you who went up to {him}. {He} will always have that."}
        refuse: {when: move is refuse, say: "You would not do as {he} asked. It is the last thing that you got to decide."}
        resist: {when: move is resist, say: "You would not play the part. {He} has found you another."}
        play-along: {when: move is play-along, say: "You played along. You have the part for good now."}
        hide: {when: move is hide, say: "You tried hiding. Now nobody will ever find you."}
        go-on: {when: move is go-on, say: "You only wanted to get by."}
        press-on: {when: move is press-on, say: "You pressed on, when you might have kept still. You have time now for keeping still."}
    escape:
      missed: "Your phone finds a signal. You think of what you said, about who would miss you: {missed}."
      undone: "There is time now for the thing left undone: {undone}."
      kept: "Halfway home you put a hand in your pocket. {Kept} is still there."
      kin: "You remember what you said down there. {Kin}. You wish that nothing had been listening."
      ailment: "You told the whole basement: {ailment}. And you got out anyway."
      cried: "For years, you will wake yourself by saying it. {Cried}."
      gift: Somewhere under your feet, {he} still has {gift}. You find that you do not want that back.
      forsaken: You left {forsaken} down there. A week later, there is a parcel on your step, and it is damp.
      bleeding: The doctor who sews you up asks twice what did it.
      hurt-leg: The leg mends. It aches whenever you cross Platt Street.
      crawling: It is spring before you stand. You never again sleep on the ground floor.
      lost-light: Your headlamp is still down there. Some nights, from the bike path, you can see it moving about.
      brush: "People ask about the nearest that you have come to dying. You go on giving the old answer: {brush}."
      model: "You told me who you wanted to be like: {model}. Tonight you came close."
      friend: "I asked about your newest friend: {friend}. You start to compose the message, and there is no way to put it."
      children: "I asked you about children, and you said: {children}. You think about that all the way home."
      deed: "The best thing that you ever did: {deed}. It still is. Tonight, you only left."
      feature: "You will forget the rooms. You will not forget {feature}."
      human: "What keeps you awake is not the horror. It is {human}, and that you left {him} there."
      way: "In your dreams you are at {way} again, and this time you go the other way."
      motive: You called it {motive}, down there. In daylight, you cannot think of a better word.
      move:
        leave: {when: move is leave, say: "{He} gave you one opening, and you took it. You never do decide whether {he} meant to."}
        go-on: {when: move is go-on, say: "You crept by {him}, and you go on creeping for weeks, in your own kitchen."}
    rest:
      missed: "On the stairs, you think of what you said, about who would miss you: {missed}."
      undone: "That was {his} thing left undone. You still have yours: {undone}."
      kept: "{Kept} is warm in your pocket, for the first time. It is only a thing now."
      kin: "On the stairs, you say it again, and this time nothing is listening. {Kin}."
      ailment: "You take the stairs slowly, with good reason: {ailment}."
      gift: Where {he} was, you find {gift}, laid out neatly for you to take back.
      deed: "You told me the best thing that you had ever done: {deed}. You may want to change your answer."
      model: "You told me who you wanted to be like: {model}. That was not far off."
      friend: "I asked about your newest friend: {friend}. For a minute there, you had a newer."
      brush: "You told me how near you once came: {brush}. You know now what it would have been, to be left there."
      children: "I asked you about children, and you said: {children}. You have just put somebody to bed."
      human: "You saw it before anybody: {human}. That was the part that went free."
      feature: "Already you cannot quite picture {feature}."
      way: "You pass {way} on your way up. It is quite an ordinary size."
      motive: You called it {motive}, when you first saw it. That was only the outside.
