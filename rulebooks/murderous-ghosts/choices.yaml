# The lists that entries pick from. `label` is read out, `say` holds other ways of saying it, and `means` holds
# sentences that a player's own words are compared with.

motives:
  betrayal:
    label: betrayal
    say: ["[it's] (betrayal|treachery)", "[someone was] betrayed"]
    means: [someone was double-crossed, a broken trust, a friend turned on them, they were lied to and set up,
      treachery and deceit, a traitor gave them away, stabbed in the back, somebody sold them out,
      they were let down by their own people, it looks like betrayal to me, has to be betrayal, someone broke a promise,
      they were cheated and tricked, the bosses did the dirty on them, somebody ratted them out,
      I'm going with betrayal on this one,
      his mates set him up, she was stitched up by her friends,
      his friends abandoned him, somebody she trusted did this, they covered it up and lied,
      they left him behind to save themselves, it was an inside job]
  cruelty:
    label: cruelty
    say: ["[it's] (cruelty|cruel)"]
    means: [someone enjoyed causing pain, sadistic torture, they were mean for no reason, bullying and abuse, pure evil,
      savage and merciless, it likes to see people suffer, that is just plain cruel, it looks like cruelty to me,
      has to be cruelty, "what a nasty, vicious thing to do", they did it for a laugh, somebody was tormented here,
      brutal and heartless, I'm going with cruelty on this one,
      whoever did this is a sick sadist, they were toying with the poor man, how could anyone treat a person like that,
      they worked them to death and didn't care, it's a spiteful prank,
      somebody hurt him for the fun of it, they did it just to be nasty,
      they were bullied, they were picked on]
  madness:
    label: madness
    say: ["[it's] (madness|insanity|mad)"]
    means: [someone went crazy, they lost their mind, mentally ill and paranoid, a lunatic did this, unhinged and deranged,
      obsession and delusion, it has gone mad, nobody sane would do that, somebody lost the plot, completely nuts,
      it looks like madness to me, has to be madness, they cracked up, that is bonkers, someone snapped,
      I'm going with madness on this one,
      whoever did this is not right in the head, "that's obsessive, compulsive behaviour",
      they've been alone down here too long, none of it makes any sense, a screw loose,
      they must be off their rocker, mad as a hatter,
      someone lost their marbles]
  revenge:
    label: revenge
    say: ["[it's] (revenge|vengeance)"]
    means: [someone wanted payback, getting even, it wants to punish whoever did this, settling an old score,
      a bitter grudge, retribution, making them pay, they got their own back, an eye for an eye,
      it looks like revenge to me, has to be revenge, somebody had it coming, out for vengeance,
      I'm going with revenge on this one,
      it wants to get back at them, somebody is angry and wants justice, it's hunting the ones who wronged it,
      this was done to even things up]
  sorrow:
    label: sorrow
    say: ["[it's] (sorrow|sadness|grief)"]
    means: [it is just so sad, mourning a loss, grief and heartbreak, loneliness, missing a loved one, despair and tears,
      what a tragedy, regret, "that's really sad, the poor thing", it breaks my heart, it looks like sorrow to me,
      has to be sorrow, somebody was very unhappy here, it feels lonely and forgotten, how depressing,
      I'm going with sorrow on this one,
      somebody waited and nobody came, I feel sorry for them, it makes me want to cry,
      someone is grieving and can't let go, it's like a memorial]
  threat:
    label: a threat to me
    say: ["[it's] [a] (threat|danger) [to (me|you|us)]"]
    means: [it's coming for me, it will come after us too, we're afraid that we are next,
      I am in danger, something is out to get me, it will hurt me, I am going to be next,
      it is a warning meant for me, it wants me dead, I am being hunted, it is after me, that feels like a threat,
      it's a threat to us, "something is in here with me, and it means harm", it's a trap for me, this is aimed at me,
      it feels threatening, I'm going with the threat on this one,
      "it's bait, to draw me in", I'm being lured somewhere, something is leading us on, somebody knows I'm here,
      I'm being watched, they were expecting me, someone has set this up to catch us,
      the same is going to happen to me, I'm the next victim,
      someone is messing with me]

deeds:
  go-on:
    label: go on
    say: ["(move|walk|sneak|creep) on", "keep (going|moving|walking)", "(sneak|creep|walk|go) past [<it>]", "back away [slowly]", "leave", "press on"]
    means: [sneak past quietly, keep walking, continue on my way, get out of here, tiptoe by it, slip around it unnoticed,
      ignore it and move along, head for the next room, make for the door, creep forward and leave,
      I just keep going straight ahead, push on, press on regardless, I carry on past it, go on while it isn't looking,
      I edge along the wall to the other side, I'm not stopping, we leave it alone and move on, I run for it,
      keep my head down and walk on,
      we tiptoe past while its back is turned, I give it a wide berth, "none of my business, I keep moving",
      I back out the way I was going, I pretend I haven't seen it,
      run for it, I get away from it as fast as I can, "I push on through, past it",
      "now's my chance, I go"]
  hide:
    label: hide
    say: ["hide (from <it>|somewhere)", "take cover", "find a hiding place"]
    aside: [I duck behind a pillar]
    means: [get behind something, duck out of sight, crouch down behind the boxes, crawl underneath something,
      find somewhere to hide, take cover, stay low in the dark, get where it will not see me, conceal myself,
      climb inside something, I hide in the shadows, I duck behind a pillar, I dive behind the nearest thing,
      I want to hide from it, I press myself into the shadows, I squeeze into a corner and keep quiet,
      I hide behind the machine, get down before it spots me,
      I kill my light and crouch down, I turn off my torch and get behind something, I flatten myself against the wall,
      "we squat down behind it, out of sight", I lie flat and hold my breath, I slip into the cupboard,
      I make myself small, "we get under it, quick",
      get under one of the beds, get behind one of those shelves,
      I get behind the door, I tuck myself behind it and pray]
  watch:
    label: watch
    say: ["watch <it>", "keep watching", "(wait|stay) and (watch|see)", "(hold|keep|stay|stand) still", "observe [<it>]"]
    means: [see what it does, observe from a distance, keep an eye on it, stay here and wait, study it for a while,
      stand still and look at it, spy on it, wait and see what happens, I hang back and watch, I'll just watch for a bit,
      I stay put and observe, I keep my distance and keep watching, I want to see what it's up to,
      I watch quietly from the doorway, we stay where we are,
      "I don't move, I just look", let's see where this goes, we hold back and see what it does next,
      I can't take my eyes off it,
      I freeze and stare, I just stand there staring at it]
  approach:
    label: approach
    say: ["approach <it>", "(go|walk) (up to|toward|towards|over to) <it>", "(get|go|move) closer"]
    aside: ["wave [(at|to) <it>]"]
    means: [walk up to it, go nearer and show myself, introduce myself to the ghost, step toward it, go over to it,
      move closer, go and greet it, confront it, come out and face it, I approach slowly with my hands up,
      I creep closer to it, I go and talk to it, I walk over and offer to help, I go up and tap it on the shoulder,
      "I'm feeling brave, so I approach", let's go and say hello, I edge nearer, I come out of hiding and walk up to it,
      I step into the light so it can see me, "it seems harmless, so I go over", we walk toward it with open hands,
      I clear my throat and step forward,
      I wave to it, I try to help it, I ask if it needs help]
  stand-still:
    label: stand still
    say: ["stop and stand still", "(stay|keep|hold) still", "freeze", "don't move"]
    means: [stay exactly where I am, stop moving, freeze on the spot, hold my breath and wait, do not move a muscle,
      I stop dead, I freeze and hope it didn't hear, I stand like a statue, I stay put, I keep completely still,
      I stop in my tracks, I wait without a sound]
  press-on:
    label: press on
    say: ["keep (going|moving|walking)", "(push|go|move) on"]
    means: [keep walking anyway, continue forward, push ahead, hurry across, make a run for it, I do not stop,
      I carry on quietly, I just keep going, no stopping now, I speed up, I go for the door, onward,
      I press on and don't look back, I keep creeping along]
  leave:
    label: leave
    say: ["leave (the room|<it>|here)", "get (out|away) [of here]", "(slip|sneak|run) (out|away)", "go [on]", "run"]
    means: ["enough of this, my nerves are shot",
      time to hit the road, "I'm not pushing my luck, I'm going", we should get going, "sorry pal, I have to go",
      I tiptoe away while it is occupied, "goodbye and good luck, I'm off", quit while we're ahead,
      get out of this room, head for the door, escape while I can, time to go, move on, I am out of here,
      run for the exit, take my chance and go, I am not staying, I sneak out while it's busy,
      I slip away while it is distracted, I leg it, let's get the hell out, "I've seen enough, I'm leaving",
      I make myself scarce, I back out quietly, I leave it to it, we're off, I stagger off toward the exit, I make for the way out,
      "nope, we're gone", I bolt while its back is turned, "sorry, but I'm saving my own skin",
      "now's our chance, run",
      "forget this, I'm off", "stuff this, I'm going"]
  slip-by:
    label: slip by
    say: ["(slip|sneak|creep|edge|get) (by|past|around) [<it>]", "leave"]
    means: [sneak past it quietly, tiptoe around it, get out of this room, squeeze by, time to go, head for the door,
      I am not staying, I slip past while it's busy, I edge around it to the exit, I try to get by without touching it,
      I am out of here, I sneak out, I duck past it and go]
  study:
    label: stay and study
    say: ["[stay and] study [<it>]", "stay [and watch]", "watch [<it>]"]
    means: ["curiosity gets the better of me, I'll stay", I'll stick around and get a good look at the fellow,
      stay and learn more about the ghost, observe it closely, find out what it wants, stay a while longer,
      keep watching it, look for another clue, see what it does next, figure it out, I am not leaving yet, I stick around,
      "I want to know more, so I stay", I hang about and study it, I'm too curious to go, let's stay and investigate,
      I want to get to the bottom of this, I'll risk staying, I need one more clue, I hang back and keep an eye on it,
      I can't just abandon it, we stay with the poor thing, I want to understand what happened to it,
      I sit down and keep it company, "a bit longer, for another clue",
      we can't leave it like this, it would be wrong to walk away,
      I'd like a closer look at it]
  set-right:
    label: set it right
    say: ["(set|put|make) (it|things) right", "(lay|put) <it> to rest", "help <it>"]
    means: [try to help the ghost, give it peace, I know what it needs, free its spirit, fix what happened,
      I have worked it out, I'm ready to put things right, let's lay it to rest, I want to help it move on,
      time to end its suffering, let's try setting it right, I think I can fix this, let's help the poor thing,
      I settle its unfinished business,
      we want to help it rest, I give it what it has been waiting for, let's try again to free it,
      one more try at helping it, we put it out of its misery, I want to set it free]
  play-along:
    label: play along
    say: ["go along [with (it|her|him)]", "play (my|the) part", "pretend", "do it", "yes"]
    means: ["sure, I'll be that person, why not",
      do as it says, act the part, humour the ghost, pretend to be that person, go with it, join in,
      "yes, that is me", say what it wants to hear, "okay, I will do it", I nod and play along, I go along with it for now,
      I smile and agree, best to keep it happy, I take the role, I fake it, I let it think so,
      "sure, I'll be whoever it wants", I take my place as it shows me, I say my line,
      "I don't want to upset it, so I go along",
      "okay, I'll be him for a minute", "fine, I'll be her, if that's what it takes",
      I take it from its hand, "I ask it, as I was told to"]
  resist:
    label: resist
    say: ["resist <it>", "refuse", "say no", "fight [back]", "don't play along", "[I] won't [do it]"]
    means: [pull away and fight it, reject the role, break free, I will not take part, I am not that person,
      "no, leave me alone", struggle against it, I do not play along, get off me, you've got the wrong person,
      I shove it away, no way am I doing that, I wrench myself loose, I dig my heels in, I fight back,
      I'm not your puppet, I yank my arm back, I tell it that it has made a mistake, I want no part in this,
      let go of me, "I'm not him, let go", that's not my name,
      I can't do that to it, I'm not going to hurt you, "sorry, no", I throw it on the floor]
  comply:
    label: obey
    say: ["obey <it>", "comply", "do it", "do (as|what) <subject> (says|asks|wants)", "yes"]
    aside: ["(okay|fine|sure|all right)"]
    means: [do what it asks, give in, go along with it, do as I am told, "okay, I will do it", whatever it wants,
      hand it over, "yes, of course", I nod and obey, I'd better do as it says, "fine, I do it", I give it what it wants,
      I don't dare refuse, I cooperate, I play along, anything to keep it calm, I agree,
      I grit my teeth and do it, "all right, if it makes you happy", here goes nothing, "I do it, very slowly",
      "it seems harmless enough, so yes", "of course I will, you poor thing",
      I take what it is holding out, "I say it, as I was told to", I go where it points, I tell it what it asked,
      "we do it, nervously"]
  refuse:
    label: refuse
    say: ["refuse <it>", "[say] no", "[I] won't [do it]", "no way", "don't do it", "resist"]
    means: [defy it, shake my head, turn it down, "no, I will not do that", absolutely not, it cannot force me,
      tell it to go away, stand my ground, the answer is no, not a chance, I fold my arms and refuse,
      "sorry, I can't do that", I tell it to get lost, hell no, I politely decline, I'm not doing it, I keep my hands to myself, over my dead body,
      there's no way I'm touching that, no thank you, you must be joking, "I back away, shaking my head",
      "that's a trap, I'm not falling for it",
      I keep my mouth shut]

stirrings:
  look:
    label: look at me
    say: ["(look|looks|looking) [at (me|you)]"]
    means: [it sees me, it turns its eyes on me, it stares right at me, it turns around and looks, being looked at,
      eye contact, it meets my gaze, it glances my way, the looking, it spots me, it turns its head toward me,
      it turning to look at us, those eyes landing on me, please don't let it see me, it noticing us]
  reach:
    label: reach out to me
    say: ["(reach|reaches|reaching) [out] [(to|for) (me|you)]"]
    means: [it stretches a hand toward me, it tries to touch me, it grabs at me, reaching for me, it puts out an arm,
      being touched, I don't want it touching me, its fingers come toward me, it holds out its hand, keep its hands off me,
      the reaching,
      it reaching for us with those hands, those arms coming at me, it grabbing us]
  speak:
    label: speak
    say: ["(speak|speaks|speaking|talk|talks) [to me]"]
    means: [it says something, it starts talking, it talks to me, hearing its voice, it whispers to me,
      it opens its mouth and speaks, it calls out, I don't want to hear it talk, the speaking, it mutters a few words,
      it talking to us, hearing what comes out of that mouth, it saying anything at all]
  still:
    label: stop still
    say: ["(stop|stops|go|goes|stand|stands) still", "freeze[s]"]
    means: [it stops moving, it goes completely still, it freezes, it stops what it is doing, it stops dead,
      it just stands there motionless, the stopping, going quiet and still, it halts, I don't want it to stop,
      it suddenly stopping, it going dead still would be creepiest, the sudden silence when it stops]

approaches:
  touch:
    label: touch me
    say: ["(touch|touches|touching) [me|you]"]
    means: [it lays a hand on me, it grabs me, being touched, I don't want it touching me, its fingers brush my skin,
      it takes hold of my arm, keep its hands off me, the touching, it strokes my face, it reaches out and touches me,
      it touching us with those hands, those cold fingers on my skin, it getting its hands on me]
  corner:
    label: corner me
    say: ["(corner|corners|cornering) [me|you]"]
    means: [it traps me against the wall, being cornered, it backs me into a corner, it blocks my way out,
      being trapped with nowhere to go, it boxes me in, it cuts off my escape, it pins me in, I don't want to be trapped,
      it trapping us in here, it getting between me and the door, "I'm claustrophobic, so being boxed in"]
  call:
    label: call me by name
    say: ["(call|calls|say|says) [me|you] [by] [my|your] name", "call[s] (me|you)"]
    means: [it knows my name, it says my name, hearing my own name, the name one, it whispers my name,
      calling me by my name, it calls out to me, it uses my name, I don't want it knowing my name,
      it knowing who we are, my name in that voice, it saying our name]
  show:
    label: show me what it's hiding
    say: ["show[s] (me|you) [what (it's|she's|he's|it is) hiding]", "what (it's|she's|he's) hiding"]
    means: [it reveals its secret, it shows me what it has, seeing what it's hiding, I don't want to see what it is hiding,
      it uncovers the thing, it opens its hands to show me, the hidden thing, it lets me see, showing me,
      seeing what is under there, it showing us what's behind its back, finding out what it has got in there]
  follow:
    label: follow me
    say: ["(follow|follows|following) [me|you]"]
    means: [it comes after me, being followed, it trails along behind me, it chases me, it stalks me,
      it starts following me around, I don't want it following me, it tags along, it walks behind me, the following,
      it coming after us, it chasing us down the corridor, hearing its footsteps behind me, it following us home,
      it scuttling after me on those legs]

reflexes:
  edge-away:
    label: edge away
    say: ["(back|inch) away"]
    means: [move away slowly, I back off, I inch backwards, I shuffle sideways away from it, I creep back a step at a time,
      I sidle toward the door, I slowly retreat, I put some distance between us]
  babble:
    label: babble
    say: ["whimper", "babble or whimper"]
    means: [talk nonsense, I start gibbering, I ramble on nervously, I can't stop talking, words pour out of me,
      I stammer and mumble, I blurt out rubbish, I start babbling, I jabber away]
  pray:
    label: pray
    say: ["say a prayer"]
    means: [ask God for help, I start praying, I mutter a prayer, I cross myself, "our Father, who art in heaven",
      I say a Hail Mary, I get on my knees and pray, "dear God, protect me"]
  scream:
    label: scream
    say: ["screaming", "yell", "shriek"]
    means: [cry out loud, I scream my head off, I let out a shriek, I yell at the top of my lungs,
      screaming would give me away, I howl, making a noise, I shout for help, I don't want to scream]
  run:
    label: break and run
    say: ["run [away]", "running", "bolt"]
    means: [flee in a panic, I leg it, I make a run for it, I turn and sprint, I take off, running away, I run like hell,
      I do a runner, I dash for the door, I scarper, I don't want to run, I book it]
  beg:
    label: beg
    say: ["begging", "plead"]
    means: [ask for mercy, I plead for my life, please don't hurt me, I grovel, begging would be humiliating,
      I beg it to let me go, pleading with it, "please, let me live", I don't want to beg]
  lash-out:
    label: lash out
    say: ["lashing out", "(hit|attack) <it>"]
    means: [throw a punch, I swing at it, I kick out, I hit it as hard as I can, getting violent, I fight,
      I strike out blindly, I smack it, I attack, I don't want to hit it, I thump it,
      I'd hate to hit it]

features:
  body:
    label: body
    say: ["<its> (body|shape)"]
    means: [its whole body, the shape of it, the way its body is twisted, its figure is all wrong, definitely the body,
      that horrible body, its torso]
  eyes:
    label: eyes
    say: ["<its> eyes"]
    means: [those eyes, the stare, definitely the eyes, its eyes are horrible, the way it looks at me, its dead gaze,
      it has to be the eyes]
  face:
    label: face
    say: ["<its> face"]
    means: [that face, the expression, definitely the face, its face is horrible, the look on its face,
      it has to be the face,
      that smile, its awful grin]
  hands:
    label: hands
    say: ["<its> (hands|hand|fingers)"]
    means: [those hands, the fingers, definitely the hands, its hands are horrible, those awful fingers,
      it has to be the hands]
  smell:
    label: smell
    say: ["<its> (smell|stink|stench)"]
    means: [that smell, the stench, definitely the smell, it stinks, it reeks, the way it smells, it has to be the smell]
  voice:
    label: voice
    say: ["<its> voice"]
    means: [that voice, the way it talks, definitely the voice, its voice is horrible, the way it sounds,
      it has to be the voice]

panics:
  lash-out:
    label: lash out
    say: ["(hit|attack) <it>"]
    means: [throw a punch, I swing at it, I kick out, I hit it as hard as I can, I fight, I strike out blindly, I smack it,
      I attack, I flail at it]
  beg:
    label: beg
    say: ["plead"]
    means: [ask for mercy, I plead for my life, please don't hurt me, I grovel, I beg it to let me go, I start begging,
      "please, let me live", I drop to my knees and plead]
  scramble:
    label: scramble back
    say: ["scramble [away]"]
    means: [get away from it fast, I scrabble backwards, I scoot back on my hands, I stumble back,
      I back away as fast as I can, I crawl away, I jump back, I leg it, I run]
  throw-up:
    label: throw up
    say: ["vomit", "be sick", "puke"]
    means: [lose my lunch, I'm sick all over the floor, I puke my guts out, I retch, I gag and heave, I hurl, I barf,
      my stomach turns over, I'm going to be sick]

tremors:
  shake:
    label: shaking hands
    say: ["[my] hands (shake|tremble)", "shaking", "shake"]
    means: [I am trembling, my hands won't stop shaking, my fingers tremble, I get the shakes, I'm shaking like a leaf,
      shaky hands, my hands are all over the place, I quiver]
  cover:
    label: cover my face
    say: ["cover [your] face"]
    means: [put my hands over my eyes, I hide my face, I bury my face in my hands, I can't look,
      I throw an arm over my face, I cover my eyes, covering my face, I peek through my fingers]
  whimper:
    label: whimper
    say: ["whimpering"]
    means: [make a small frightened noise, I let out a little whimper, I whine, a squeak escapes me, I moan softly,
      I sob quietly, I start to cry, I snivel]
  knees:
    label: weak knees
    say: ["[my] knees [go weak|buckle]"]
    means: [my legs turn to jelly, my knees give way, I go weak at the knees, wobbly legs, my knees are knocking,
      my legs nearly go, I can hardly stand, the knees]
  frozen:
    label: frozen
    say: ["freeze", "I'm frozen"]
    means: [rooted to the spot, I can't move, I freeze up, I'm paralysed with fear, I go rigid, frozen stiff, I'm petrified,
      I just stand there like a statue]
  back-away:
    label: back away
    say: ["(step|back) (back|off)"]
    means: [retreat slowly, I take a few steps back, I edge backwards, I back up, I shrink away from it, I inch away,
      backing away, I shuffle back toward the wall]

collapses:
  scream:
    label: scream
    say: ["yell", "shriek"]
    means: [cry out loud, I scream my head off, I let out a shriek, I yell at the top of my lungs, I howl, I shout for help,
      I start screaming]
  fall:
    label: fall down
    say: ["fall [over]", "collapse"]
    means: [drop to the floor, my legs give out, I trip and go down, I land on my backside, I faint, I keel over,
      I crumple in a heap, I fall flat]
  scramble:
    label: scramble back
    say: ["scramble [away]"]
    means: [get away from it fast, I scrabble backwards, I scoot back on my hands, I stumble back,
      I back away as fast as I can, I crawl away, I jump back, I run]

needs:
  hands:
    label: steady hands
    say: ["[keep] [my] hands [steady]"]
    means: [my hands shake, I can't keep my hands steady, my fingers tremble, the hands, keeping my hands from shaking]
  breath:
    label: quiet breathing
    say: ["[my] (breathing|breath)", "breathe quietly"]
    means: [I'm panting, I can't keep my breathing quiet, I gasp, I breathe too loudly, holding my breath]
  watch:
    label: eyes on it
    say: ["[keep] [my] eyes on <it>"]
    means: [I look away, I can't keep my eyes on it, I lose sight of it, watching it, I can't bear to look at it]
  blind:
    label: eyes closed
    say: ["[keep] [my] eyes (closed|shut)"]
    means: [I peek, I can't keep my eyes shut, my eyes fly open, not looking, I have to open my eyes]
  still:
    label: perfectly still
    say: ["[(keep|stay|keeping|staying)] [perfectly] still"]
    means: [I twitch, I can't keep still, I flinch, I fidget, not moving a muscle]
  move:
    label: keep moving
    say: ["[keeping] moving"]
    means: [I stop, I can't keep moving, my feet won't go, I grind to a halt, not stopping]

humanities:
  eyes:
    label: eyes
    say: ["<its> eyes"]
    means: [those eyes, the look in its eyes, its eyes are still kind, there is somebody behind the eyes,
      definitely the eyes, its gaze, the eyes still look human]
  fear:
    label: fear
    say: ["<its> fear"]
    means: [it is afraid, it looks scared, how frightened it is, it's terrified too, definitely the fear, it seems nervous,
      the panic in it, it is as scared as me]
  sorrow:
    label: sorrow
    say: ["[<its>] (sorrow|sadness|grief)"]
    means: [it is sad, it looks so unhappy, how sad it seems, it's grieving, definitely the sorrow, it seems lonely,
      it is heartbroken, the misery of it,
      it's crying, it just wants somebody to care]
  movements:
    label: movements
    say: ["[<its>] (movements|movement)", "(how|the way) <subject> moves"]
    means: [the way it moves, its gestures, how it walks, its little habits and mannerisms, definitely the movements,
      it still moves like a person, its body language, the way it works,
      the way it fidgets, how it shuffles about like an old person]
  anger:
    label: anger
    say: ["[<its>] (anger|rage)"]
    means: [it is angry, it's still furious, how mad it is, its temper, definitely the anger, the fury in it,
      it is bitter and resentful, its frustration]
  voice:
    label: voice
    say: ["<its> voice"]
    means: [that voice, the way it talks, it still sounds like a person, how it speaks, definitely the voice, its accent,
      its voice is gentle]

gestures:
  speak-to:
    label: speak to it
    say: ["(speak|talk) [to <it>]", "say something"]
    means: [call out to it, I try talking to it, I say something to it, I speak up, I want to talk to it, I say hello,
      I whisper to it, I have a word with it, I'll speak]
  step:
    label: step toward it
    say: ["[take a] step [(toward|towards) <it>|closer|forward]"]
    means: [move nearer, I take a step closer, I walk toward it, I go up to it, I edge forward, I approach it,
      one careful step forward, I close the gap]
  offer:
    label: reach out a hand
    say: ["(reach|hold) out [(a|my) hand] [to <it>]"]
    means: [offer my hand, I hold out my hand, I put my hand out to it, I reach for it, I try to touch it gently,
      I extend a hand, I try to take its hand, I stretch out my arm]

prices:
  bleeding:
    label: torn and bleeding
    say: ["[I'm] (torn|bleeding)"]
    means: [I am cut, I'm bleeding badly, I get gashed, I'll take the bleeding, covered in blood, it rips my arm open,
      cuts and scratches, I'm all torn up]
  hurt-leg:
    label: a hurt leg
    say: ["[hurt] [my|the] leg"]
    means: [I twist my ankle, I am limping, I hurt my leg, I'll take the bad leg, I wreck my knee,
      I sprain something and hobble, my leg is injured, a busted foot]
  ran-back:
    label: ran back the way I came
    say: ["(ran|run) back [the way (I|you) came]", "[ran] the wrong way"]
    means: [I lose ground, I go the wrong way, I end up back where I started, I'll take running back, I retrace my steps,
      I double back, I flee back where I came from]
  lost-light:
    label: lost the light
    say: ["[lost|lose|drop|dropped] (the|my) (light|lamp|headlamp|flashlight|torch)"]
    means: [I am in the dark, I drop my torch, my flashlight breaks, I'll give up the light, my lamp goes out,
      it knocks my headlamp off, I lose my light, no more light]

fates:
  dying:
    label: badly hurt
    say: ["[I'm] [badly hurt] [likely] dying"]
    means: [gravely wounded, I'm in a bad way, I'm seriously injured, I'm bleeding out, barely alive, hurt really badly,
      everything hurts, broken ribs and worse]
  crawling:
    label: cannot stand
    say: ["[I] (can't|cannot|unable to) (stand|walk) [up]"]
    means: [my legs are broken, I can't get up, I have to crawl, my legs won't work, I can't get to my feet,
      I drag myself along, I'm stuck on the floor, I can't walk]
  disoriented:
    label: disoriented
    say: ["[I'm] (disoriented|lost) [and lost]"]
    means: [I have no idea where I am, I'm dizzy, my head is spinning, dazed and confused, I've lost my bearings,
      I don't know which way is out, all turned around, concussed and woozy, disorientated]
  cornered:
    label: cornered
    say: ["[I'm] (cornered|trapped)"]
    means: [there is no way out, I'm backed into a corner, I'm boxed in, stuck in a dead end, my back is to the wall,
      I have nowhere to go, I'm pinned in, trapped in the corner]

# The human MC's sound desk. Each id names a sound.
sounds:
  knock: {label: play a knock, say: ["(cue|sound) [a|the] knock", "knock knock"], aside: ["[a] knock"], key: k}
  footsteps: {label: play footsteps, say: ["(play|cue) [the] footsteps"], aside: [footsteps], key: f}
  thunder: {label: play thunder, say: ["(play|cue) [the] thunder"], aside: [thunder], key: t}
  door: {label: play a door, say: ["(play|cue) [a|the] door"], key: d}
  scrape: {label: play a scrape, say: ["(play|cue) [a|the] scrape"], aside: [scrape], key: c}
  stinger: {label: play a stinger, say: ["(play|cue) [a|the] (stinger|sting|scare)"], aside: [stinger], key: s}
