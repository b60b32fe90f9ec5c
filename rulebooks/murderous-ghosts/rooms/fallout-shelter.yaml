name: the fallout shelter
soundscape: fans
lines:
  arrive:
    - An air blower whirs in the fallout shelter. Bunks, biscuit tins, gas masks. A counter by the entrance clicks as you come in. It says two.
    - This is the fallout shelter. There are six bunks. You run your lamp along them again, and there are seven.
  dark: A blower whirs. You feel your way into a shelter, counting bunks as you go. Then you count the fingers you did it with, and get six.
  see: Steel bunks, an air blower, and gas masks on pegs. Cartons of biscuits, a water barrel, and a pair of dice. A counter by the entrance.
  hear:
    - The blower whirs along. You hold your breath, and it does not slow down. It is supplying somebody.
    - Over the whir of the blower, you try three taps on a bunk. You hear four, evenly spaced.
  smell: Rubber and stale crackers. The air has a used taste, as if it were getting to you second.
  touch: Stuffy and warm, like a crowded elevator. You run your tongue along your teeth, and it takes longer than usual.
  above: Corrugated steel arches low over you. You can count the ribs from either end, and never get the same answer.
  below: Painted concrete, marked off in sleeping spaces. However you stand, there seem to be three of them under your feet.
  walls: A raised sign gives the capacity as fifty. Below it are tally marks in bundles, with six strokes to every bundle.
  size: A plain rectangle, the length of a school bus. You walk around it, and turn five corners.
  exits: A blast door hangs open at one end. At the other, there is a zigzag passage.
  cover: You could roll under a bunk, or get behind the cartons. The water barrel would cover you if you crouched.
  hide:
    - You roll under a bunk and gather in your arms and legs. It takes one more pull than it should.
    - You get in behind the cartons. You find that you have moved over, to leave room.
    - You crouch by the barrel and lace your fingers together. One is left over.
  about:
    food: There are tins of survival biscuits, hard as tile, and a barrel of sweet water.
    tracks: The painted floor shows your own damp prints, and then your own again, half a step to the left.
    rest: You sit on a bunk. The canvas dips a second time, beside you.
    call: You call out once. You hear it twice, side by side.
    knock: You knock three times. You hear four.
    count: You count twice. The second time, there is one more.
things:
  - nouns: [bunks, bunk, beds, bed, blankets]
    answer: Canvas on steel frames, all made up tight. Each time you count them there is an extra one, and it has been slept in.
    about:
      inside: Nobody is lying in them. One has been slept in, and it is never the same one.
      under: Under each bunk is a pair of hooks for shoes. There is one hook over.
      count: Six. You count again, and it is seven.
    properties:
      bunks: fixed metal
    deeds:
      climb: The blanket is still warm. When you get off, the bunk below is creaking too.
  - nouns: [blower, fan, crank, air, whir, whirs, whirring]
    answer: A squat fan in a steel drum. It has a notch for each person breathing. You click it to one, and it clicks itself on.
    about:
      source: It draws air down a pipe in the roof. It is set for two.
      works: You click it off. It clicks itself back on, one notch higher.
  - nouns: [masks, mask, pegs, gas, respirator]
    answer:
      say: You hold one to your face. It seals by itself, and no air comes until you tear it off. It has three eyepieces.
      tags: [suffocation]
      instead: Cold rubber, with a tin snout. You feel for the glass eyepieces. There are three.
    about:
      count: Six pegs, and seven masks.
      works: It seals perfectly. It lets no air in at all.
    deeds:
      wear: It seals by itself, and no air comes until you tear it off. It has three eyepieces.
  - nouns: [biscuits, biscuit, cartons, carton, tins, crackers, food, rations, supplies, tin]
    answer: A survival biscuit, hard as tile. You snap it in half, and have three halves.
    carry: a survival biscuit
    about:
      inside: You pry up a lid. It is packed with survival biscuits, hard as tile, and one more than the label says.
      taste: It tastes of cardboard and salt. When you have finished, you are still holding one.
      age: The tins are stamped nineteen sixty two.
      writing: The label says, survival biscuit, nineteen sixty two, count before eating.
  - nouns: [barrel, water, cups, cup]
    answer: The water is sweet enough. Two tin cups are chained to the barrel. You lift one, and both chains go taut.
    about:
      taste: It is sweet and flat. You take one swallow, and hear two.
      inside: It is half full of sweet water.
      wet: There is water in it, and both cups are wet.
    properties:
      water: edible liquid
      cups: fixed metal
  - nouns: [dice, die]
    answer: Bone dice, worn round at the corners. Your thumb goes over the pips. This side has seven.
    carry: a pair of dice
    about:
      count: Two. You open your hand again, and there are three.
    deeds:
      throw: They come up seven, and seven. You count three of them, and then two.
  - nouns: [counter, clicker, click, clicks, two, entrance]
    answer: A brass head counter, with raised figures. It stands at two. The lever is partway down again.
    about:
      why: It counts heads as they come in. It counted you, and then something close behind you.
      writing: It says two. The lever is partway down again.
      works: You press the lever, and it will not go for you. It has counted you already.
    properties:
      counter: fixed metal reads stuck
  - nouns: [sign, tally, marks, capacity]
    answer: The strokes under the sign are scratched deep. You follow them with a nail, and the last one always has another after it.
    about:
      writing: The sign gives the capacity as fifty. The tally below has six strokes to a bundle.
  - nouns: [count, counting, extra, seven, seventh, six, numbers, miscount]
    answer: The count always comes out one too high. Nothing appears while you watch. The extra one has simply been there all along.
  - nouns: [shelter, fallout, bunker, bomb, nuclear]
    answer: The shelter was stocked for a war that never came. Even so, someone has been getting through the supplies at a steady rate.
  - nouns: [fingers, finger, hand, hands, thumb, teeth]
    answer: Your fingers all feel like your own, and they all bend when asked. You cannot work out which is the new one.
  - nouns: [radio, wireless, transmitter]
    answer: The radio is a steel box with no battery. Its headphones have a left ear, a right ear, and another.
    properties:
      radio: portable heavy breaks dead
    deeds:
      use: It has no battery. Something is breathing in the third earpiece.
  - nouns: [toilet, latrine, bathroom, commode]
    answer: The toilet is a lined drum behind a canvas flap. The tag on the flap has been turned to occupied.
    about:
      writing: The tag says, occupied.
    properties:
      toilet: bulky opens
ways:
  blast-door:
    label: the blast door
    say: ["[(open|take|through)] [the] [blast] door", "[take] the heavy door"]
    means: [I squeeze through the open door, out by the big heavy door, the bunker door, the door]
    nouns: [door]
    answer: A foot thick, and open just enough. It hangs on three hinges, or four.
    go: You step over the sill. The counter clicks down by one, hesitates, and clicks down again.
  zigzag:
    label: the zigzag passage
    say: ["[(take|into|through|down)] [the] [zigzag] (passage|corridor)", "[take] [the] (zigzag|zig zag)"]
    means: [down the winding corridor, I follow the twisty passage, the crooked hallway, the passage]
    nouns: [zigzag, passage]
    answer: Concrete baffles, set so that nothing can come through in a straight line. You can reach as far as the first bend.
    go: You thread through the bends. Afterward you check your fingers, twice, and settle for the answer.
