# What is said when a human MC borrows. The lines under `lent` fit any room and any ghost.
voice: rules
lines:
  lending:
    how-to-read: For the table to hear that, say, read it out.
    nothing-held: "I have nothing waiting. Ask for something first, as in: describe a room, in private."
    no-privacy: To hear it first, you need an earphone or a phone. Ask me plainly, and I will read it to everyone.
    no-more: I have no more of those for this ghost.
    only-the-mc: "That is for the MC, {words}, to ask."
    no-sound: I have no sound like that. I have drips, pipes, wind, rain, water, fire, fans, a hum, a clock, and a hush.
    other:
      room: I have no room like that. Here is another.
      ghost: I have no ghost like that. Here is another.
    answer:
      given: {voice: mc, say: "On {subject}, {name} said: {words}."}
      passed: "On {subject}, {name} passed."
      private: "On {subject}, {name} gave an answer that I did not keep."
      unasked: "{Name} has not been asked about {subject} yet."
      none: "{Name} has not been asked anything personal yet."
    subject:
      undone: things left undone
      missed: who would miss them
      brush: nearly dying
      model: who they want to be like
      friend: their newest friend
      children: having children
      deed: their best deed
  lent:
    unsettling:
      voice: mc
      say:
        - You stop walking. Your footsteps take one more.
        - There is a coat on a nail. The shoulders are wet, and it has not rained in here.
        - A chair stands facing the corner. The dust on the seat has been disturbed, and the dust on the floor has not.
        - Somebody is peeling an orange. You can smell it quite clearly. Then you cannot.
        - The drip that you have been hearing stops, as if a hand had been put under it.
        - Every nail in this wall has been pulled halfway out.
        - Your bootlace has been retied. It is a better knot than yours.
        - The door handle is warm, on the side that you have not touched yet.
        - Far off, somebody is calling a dog. They are using your name.
        - A line of chalk runs along the wall at the height of your head. It dips wherever you ducked.
        - The air moves against your neck, and stops. Moves, and stops.
        - A cup stands on the floor, with a skin forming on the milk.
        - You clear your throat. A moment later, politely, so does the room.
        - There are handprints in the dust of the ceiling. They are evenly spaced, and going your way.
        - Something small rolls out of the dark and stops at your foot. It is a button. It is from your cuff.
        - A light switch clicks, somewhere behind you. It waits, and tries again.
        - One patch of the floor has been scrubbed white. It is about as long as you are.
        - You have been humming. You do not know the tune, and it goes on when you stop.
    speech:
      voice: mc
      say:
        - <ghost>You are late. I kept it warm as long as I could.</ghost>
        - <ghost>Is it still light out? It was, when I came down.</ghost>
        - <ghost>They said that they would only be a minute.</ghost>
        - <ghost>You are standing where it happened. No, stay. It suits you.</ghost>
        - <ghost>I called and called. You must have heard. Everybody heard.</ghost>
        - <ghost>How do you keep so warm?</ghost>
        - <ghost>Somebody has been telling them that I went home.</ghost>
        - <ghost>Say your name again, {name}. I want to get it right when I use it.</ghost>
        - <ghost>I had a way out, too. I will show you where I got to.</ghost>
        - <ghost>Do not mind me. I only want to watch you breathe.</ghost>
        - <ghost>The last one promised to come back with help. Are you the help?</ghost>
        - <ghost>It does not hurt the whole time.</ghost>
    look:
      voice: mc
      say:
        - Its clothes are buttoned wrong, by somebody else, in a hurry.
        - It blinks, one eye and then the other, when it remembers to.
        - Dust has settled on it evenly. There is dust on its eyes.
        - Its hair hangs to one side, the way that it did on the floor.
        - Its feet are not quite bearing its weight. The shoes have no creases.
        - Its mouth finishes each movement a little after its face.
    business:
      voice: mc
      say:
        - It feels along the wall for a switch, finds the place, presses, and looks up. Then it starts again.
        - It is picking something off the floor, a grain at a time, and keeping it in its other hand.
        - It stands aside to let somebody pass. It waits. There are a great many of them.
        - It pats its pockets, in order, and gets to the last one, and goes back to the first.
        - It is rubbing at a mark on its sleeve. It has worn through the sleeve.
        - It knocks softly on the bare wall, steps back, and straightens its collar.
    attack:
      voice: mc
      say:
        - It is across the room, and then it has your wrist. It turns the wrist over, and goes on turning.
        - It takes you by the hair, quite gently, and walks. The wall does not slow it down.
        - Your feet go from under you. It kneels on your back, and begins arranging your arms the way that its own were found.
        - It puts its arms around you like someone met at a station. The cold goes in as far as the bone, and it tightens.
