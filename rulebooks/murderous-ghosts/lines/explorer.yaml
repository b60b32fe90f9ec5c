# The explorer's book, in our own words. No wording is heard twice in a game: when a line's wordings are spent, the
# line of the same id under `plain` in rules.yaml stands in, or nothing does. `human` holds what differs with a human MC.
voice: mc
lines:
  explorer.start:
    - >-
      You are twenty three, quick, strong and hard to frighten, and you explore the places under cities. <pause> Tonight a
      sewer let you up into the lowest basement of the factory on Platt Street, where the river bends. The hatch is far
      behind you. There are stairs somewhere, and you have a fair idea which way.
    - >-
      Where the river bends, Platt Street ends at a dead factory. You are underneath it. <pause> At twenty three you have the
      nerve, the legs and the wits for caving under cities, and tonight you came in by the sewer. That hatch is a long way
      back now. So are any stairs, though you think you know the direction.
    - >-
      Three hours of sewer have brought you up under the old factory at the bend of Platt Street. <pause> You are twenty
      three years old, an urban caver, fit and sharp and usually brave. You have wandered well away from the hatch. The
      stairs are not close either. You believe you can find them.

  explorer.4.best:
    - "{He} does none of it. Whatever caught {his} attention lets go."
    - "You wait for it, and it does not come."
    - "The moment stretches, and passes you by."
  explorer.4.middling:
    - You are spared that. But {he} does something.
    - That much, {he} does not do. Something else, then.
    - Not that. Not quite that.
  explorer.4.bust:
    - It is as if {he} heard you think it.
    - You should not have pictured it.
    - Of everything, {he} chooses that.

  explorer.6.best: [The urge rises as far as your teeth. You swallow it., "Your body asks to, and you tell it no."]
  explorer.6.middling: ["You hold that back, and something else gets out.", You keep that down. The fear finds another way out.]
  explorer.6.bust: [You feel it start., There is no deciding about it.]

  explorer.8.best:
    - You look, and keep looking, and your pulse stays where it was.
    - You note it the way you would note a bad rung.
    - Your breath stays even. It surprises you.
  explorer.8.middling:
    - Your mouth fills with water. You hold on.
    - Your knee has started to jump. You press it still.
    - You find that you have bitten through your glove. But you stay put.
  explorer.8.bust: [Your body has seen enough., Something in you drops its end., The sensible part of you goes quiet.]

  explorer.10.best: [You take it well. Only one thing gives you away., "You stand it, nearly.", Most of you holds.]
  explorer.10.middling:
    - It gets into you in two places.
    - Your body answers twice over.
    - You lose hold of two things at once.
  explorer.10.bust:
    - You can imagine it exactly. That is the trouble.
    - It is too easy to see yourself there.
    - You understand it all at once, in your own bones.

  explorer.12.best: [You manage it., "It takes all you have, and you do it.", "Somehow, you keep it up."]
  explorer.12.middling:
    - You manage that, and only that.
    - That one thing, you can do. The rest slips.
    - It holds, at the cost of two others.
  explorer.12.bust:
    - You try, and you cannot.
    - It lasts about three seconds.
    - You had one thing to get right, and you fail at it.

  explorer.14.best:
    - "{He} thinks better of it."
    - It does not happen. {He} has lost the thread.
    - You brace, and are left braced.
  explorer.14.middling:
    - That, at least, is not what {he} has in mind.
    - "{He} has thought of something different."
    - It is not what you dreaded.
  explorer.14.bust:
    - "{He} seems to know which one you meant."
    - You as good as asked for it.
    - It was always going to be that.

  explorer.16.best:
    - It pulls at you. You stay where you are.
    - You could go to {him}. You do not.
    - Your weight goes onto your toes, and you settle it back.
    - You remember in time what {he} is.
  explorer.16.middling:
    - For a second {he} is only a person in trouble.
    - You forget to be careful.
    - It would be rude, almost, to do nothing.
    - Your manners get there before your sense.
  explorer.16.bust:
    - You have stepped toward {him}. Your hand is out. Your mouth is already open.
    - Your feet carry you up to {him}, your arm lifts, and you hear yourself begin to speak.
    - You are much closer than you were, and reaching, and talking.

  explorer.30:
    - You start across, heel and toe.
    - You pick your line and ease into it.
    - You go, keeping to the wall.
    - One slow step, then the next.
  explorer.30.best:
    - You are past. Nothing turns.
    - "{He} goes on with {his} work, and you are behind {him}, and then beyond."
    - Not one thing creaks. You reach the far side.
    - You pass close enough to stir {his} hair. {He} never knows.
  explorer.30.middling:
    - Halfway over, grit cracks under your boot.
    - A buckle on your pack ticks against something.
    - "{He} slows, as if {he} had lost count."
    - Your knee pops. It has never been so loud.
  explorer.30.bust:
    - <sound scrape>Your foot finds the one loose thing on the floor.
    - <sound scrape>Your pack snags and pulls something over.
    - You look back to check on {him}, and walk into the wall.

  explorer.32: [You look for cover., You need somewhere to be that is not here., You cast about for a place.]
  explorer.32.bust:
    - You are still looking for a place when the room goes quiet.
    - The place you pick is too small by one leg.
    - You turn to find cover, and your helmet rings on a pipe.
  hidden.safe: ["{He} has no idea.", Nothing comes near the place., "You wait, and are not found."]
  hidden.perhaps:
    - You may have been a moment slow.
    - One boot went in last. It may have been seen.
    - It is a fair place, if {he} was not watching you choose it.

  explorer.34.best:
    - It misses you.
    - At the last instant, you are not what {he} sees.
    - It goes by you close enough to move your sleeve.
  explorer.34.middling: [There is no room to get clear., You get one arm up., You see it coming the whole way.]
  explorer.34.bust: [You do not even get your hands up., It is much quicker than you thought it would be.]
  explorer.36.best: ["You hold, and let {him} come.", "You give {him} nothing to be angry at.", "{He} is in no hurry."]
  explorer.36.middling:
    - "{He} decides what you are for."
    - Something about you suits {him}.
    - "{He} has a use for you."
  explorer.36.bust:
    - "{He} does not like what {he} finds."
    - You flinch at just the wrong moment.
    - "{He} has seen enough of you."
  explorer.38.middling:
    - "{He} is not finished with you."
    - That is not quite enough for {him}.
    - "{He} wants one thing more."
    - "{He} keeps you a little longer."
  explorer.38.bust:
    - "{He} sees that you are alive."
    - You get it wrong, and {he} knows.
    - Whatever {he} hoped of you, it goes out of {his} face.

  explorer.40.best:
    - There is a gap. It will not be there long.
    - For one instant, {his} hold is bad.
    - You have one good second.
  explorer.40.middling:
    - There is no getting away from this. There may be getting through it.
    - You are not going anywhere. All you can do is last.
    - Running is over.
  explorer.40.bust: [You look for the gap. There is none., Nothing that you try makes any difference.]
  explorer.42:
    - You are loose, and running.
    - You tear free, and the room goes by sideways.
    - You are up and away before you know how.
  explorer.42.best: [You get clear. It costs you something., "You make it, though not for nothing."]
  explorer.42.middling:
    - It is only when you stop that you count the cost.
    - You do not get to choose what you leave behind.
  explorer.42.bust:
    - You round the corner, and {he} is standing there. {He} let you run.
    - It was too easy. {He} only wanted to see you try.
    - You run and run, and arrive at {his} feet.
  explorer.44.best: [You are alive. It takes a while to be sure., "After a time, you cough."]
  explorer.44.middling: [You come back a little at a time. Not all of you arrives., Pain wakes you. You take stock.]
  explorer.44.bust:
    - You get up, and it is surprisingly easy. Then you see what is still on the floor.
    - You lie still and listen for your heart. You listen for a long time.

  explorer.46:
    - <pause 1.5>Nobody knew where you were going tonight, {name}. In the spring, the city welds the hatch shut.
    - <pause 1.5>Your bicycle stays locked to the river fence until August, {name}. Then somebody takes the wheels.
    - <pause 1.5>Years from now, another caver finds a helmet, and wonders what the worst thing is that it hints at.
  explorer.48: You wake. It is your own bed, and your own ceiling, and your boots are by the door, quite dry. It was a bad dream and no more.
  explorer.50:
    - <sound release>A ramp, and at the top a loading garage, with one door rusted a foot off the ground. You roll under it into wet grass. There is the river, and the bike path. Somebody rings a bell and rides around you.
    - <sound release>You come up through a loading garage, where swallows are asleep on the beams. A sheet of tin bends aside. Then you are standing on the bike path by the river, {name}, and it is nearly morning.
    - <sound release>The last door opens on a loading garage, and the garage opens on air. You walk down to the river and along the bike path. At the first streetlight you sit down on the ground.
  explorer.52:
    - <sound dread>You take the next turning, and the next. You find a chalk arrow, and it is yours. You find it again, older. After a while, {name}, you stop carrying the chalk.
    - <sound dread>There is always one more room. You sleep when you have to, and go on. One day you hear somebody breathing in a doorway, and you do not look up from what you are doing.

  need:
    hands: [What matters now is your hands. They must not shake., Everything depends on steady hands.]
    breath: [What matters now is your breath. It must make no sound., Everything depends on breathing quietly.]
    watch:
      - What matters now is that you do not take your eyes off {him}.
      - Everything depends on keeping {him} in sight.
    blind: [What matters now is that you keep your eyes shut., Everything depends on not looking.]
    still: [What matters now is that no part of you moves., Everything depends on being perfectly still.]
    move: [What matters now is that you keep moving., Everything depends on not stopping.]

  does:
    edge-away: [Your heels begin working backward., You give ground an inch at a time.]
    babble: [You hear someone explaining and apologizing. It is you., Words run out of you in no order.]
    pray: ["You pray, and can only remember the one for meals.", Your lips find a prayer that you thought you had lost.]
    scream: [You scream. The pipes carry it off to other rooms., The scream goes on after your breath has run out.]
    run: ["You bolt three steps, and meet the wall.", "You run, and the room is smaller than you thought."]
    beg: [You say please. You say it a number of times., "You offer {him} things. Your watch. Your boots."]
    lash-out:
      - You swing at {him}. Your arm comes back numb to the shoulder.
      - You hit out, and it is like hitting a wet coat on a hook.
    scramble: [You go backward on your heels and hands., You scrabble away until your pack hits something.]
    throw-up: ["You are sick, as quietly as you can.", Your supper comes up onto your boots.]
    fall: [The floor arrives against your hip., Your legs fold like a chair.]
    tremors:
      shake: [Your hands rattle the zips on your jacket., Your fingers will not keep still.]
      cover: ["You cover your face, and smell rust on your gloves.", Your arm comes up across your eyes.]
      whimper: [A small noise comes out through your nose., You make a sound like a dog shut out.]
      knees: [Your knees go soft., You have to lock your legs to stay up.]
      frozen: [Your boots might be bolted down., "You tell your legs to move, and nothing is delivered."]
      back-away: ["You back off, feeling behind you.", You take two steps that you had not planned.]
    needs:
      hands: [Your hands jump like fish., Your hands give you away.]
      breath: [Your breath whistles., You are panting.]
      watch: [You look away., "You lose sight of {him}."]
      blind: [Your eyes come open., You cannot help looking.]
      still: [A muscle in your leg kicks., You sway.]
      move: [Your feet stop., You stall.]
  gesture:
    step: ["You take a step toward {him}.", One foot goes forward on its own., The gap between you is a yard less.]
    offer:
      - Your hand goes out, palm up.
      - You hold out a hand, as you would to a horse.
      - Your arm lifts toward {him}.
    speak-to: You clear your throat.
  price:
    bleeding: [Your side is laid open. It runs warm into your belt., You are torn in a new place. You leave a trail.]
    hurt-leg: [Something in your knee has come undone., The leg takes your weight only if you ask it slowly.]
    ran-back:
      - You know this wall. You have run back the way you came.
      - Those are your own boot marks, going the other way.
    lost-light:
      - Your headlamp is back there, shining at a wall. Then it is not.
      - You reach up for your lamp and find only hair.
  fate:
    dying: [Something inside you is leaking. You doubt that it will stop., Each breath bubbles a little more.]
    crawling: [Your legs do not answer. You still have your elbows., "You try to stand, once."]
    disoriented: [You had a fair idea of the way. It is gone., You cannot tell which door you came in by.]
    cornered:
      - There is wall on three sides of you.
      - You are wedged in a corner, and the only way out is the way {he} went.

  # An option that has been offered before is offered by these names in turn. Each must fit one of its templates.
  menu:
    deeds:
      go-on: [move on, "creep past {him}", keep going]
      hide: [take cover, find a hiding place, "hide from {him}"]
      watch: [wait and see, keep watching, "observe {him}"]
      approach: ["go up to {him}", get closer, "walk over to {him}"]
      stand-still: [freeze, keep still]
      press-on: [keep going, push on]
      leave: [slip away, get out, "leave {him}", leave the room]
      slip-by: ["edge past {him}", "get around {him}", sneak by]
      study: ["study {him}", stay and watch, "stay and study {him}"]
      set-right: [put things right, "lay {him} to rest"]
      play-along: ["go along with {him}", play the part]
      resist: [fight back, refuse]
      comply: ["obey {him}", comply]
      refuse: ["refuse {him}", resist]
    stirrings:
      reach: [reach for you]
      speak: [talk]
      still: [freeze, go still]
    approaches:
      call: [say your name, call your name]
    humanities:
      sorrow: [grief, sadness]
      anger: [rage]
    gestures:
      speak-to: [say something, "talk to {him}"]
      step: [step closer, take a step forward]
      offer: [hold out a hand]

  prompt:
    start: Your explorer needs a name, real or made up. What is your name?
    "2":
      - What is the worst thing that this hints at? {Options}?
      - What do you fear lies behind this? {Options}?
      - What is the worst that it could mean? {Options}?
    4.middling: "What does {he} do instead? {Options}?"
    "6": Tell me something. What have you left undone in your life?
    6.dread: "Which do you most hope that you will not do? {Options}?"
    6.best: What do you do instead?
    6.middling: "What do you do? {Options}?"
    "8": "What is the worst thing about {him}? {His} {options}?"
    8.bust: "You panic. Do you {options}?"
    10.best: "Pick one. {Options}?"
    10.middling: "Pick two. {Options}?"
    10.bust: "Do you {options}?"
    "12": "MC, what matters most now? {Options}?"
    12.middling: "Which two can you not manage? {Options}?"
    14.middling: "What does {he} do instead? {Options}?"
    "16": ["What is still most human in {him}? {His} {options}?", "What is left of the person? {His} {options}?",
      "Where does the living person show? {His} {options}?"]
    16.middling: "Do you {options}?"
    16.speak: What do you say to {him}?
    "18": If you never came home, who would miss you?
    "20": What is the nearest that you have come to dying?
    "22": Who do you most want to be like?
    "24": Who is your newest friend?
    "26": Do you mean to have children?
    "28": What is the best thing that you have ever done?
    40.best: How do you try to get away?
    40.middling: How do you try to live through it?
    42.best: "What is the price? {Options}?"
    42.middling: "MC, pick the price. {Options}?"
    44.best: "How has {he} left you? {Options}?"
    44.middling: "MC, how is the explorer left? {Options}?"
    dread:
      - Which do you most hope that {he} will not do? {Options}?
      - What do you dread most? That {he} will {options}?
    pick: ["{Options}?", "Do you {options}?"]
    second: "And one more. {Options}?"
    41.how: "What does {he} need? Will you {options}?"
    45.ways: ["{Options}?", "Which way? {Options}?"]

  human:
    explorer.10: {say: "MC, say what the ghost could do to the explorer.", voice: rules}
    explorer.32.best: {say: "You find a safe place. MC, say where.", voice: rules}
    explorer.32.middling: {say: "You find a place. MC, say where.", voice: rules}
    explorer.38.best: {say: It lets you go., voice: rules}
    explorer.44: {say: "You have lived through it, and been left for dead.", voice: rules}
    explorer.4.happens: {say: "It will {act}. MC, that is option B.", voice: rules}
    explorer.14.happens: {say: "It will {act}.", voice: rules}
    explorer.motive.best: {say: Your luck holds., voice: rules}
    explorer.motive.middling: {say: Your luck fails., voice: rules}
    explorer.motive.bust: {say: Your luck fails., voice: rules}
    explorer.34: {say: It means you harm., voice: rules}
    explorer.36: {say: It has taken an interest in you., voice: rules}
    explorer.38: {say: It has you where it wants you., voice: rules}
    explorer.40: {say: It is on you., voice: rules}
