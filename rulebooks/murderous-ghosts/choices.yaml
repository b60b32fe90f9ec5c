# The lists that entries pick from. `label` is read out, `say` holds other ways of saying it, and `means` holds
# sentences that a player's own words are compared with.

motives:
  betrayal:
    label: betrayal
    say: ["[it's] (betrayal|treachery)", "[someone was] betrayed"]
    means: [someone was double-crossed, a broken trust, a friend turned on them, they were lied to and set up,
      treachery and deceit, a traitor gave them away, backstabbing, disloyalty]
  cruelty:
    label: cruelty
    say: ["[it's] (cruelty|cruel)"]
    means: [someone enjoyed causing pain, sadistic torture, they were mean for no reason, bullying and abuse,
      pure evil, savage and merciless, malice, it likes to see people suffer]
  madness:
    label: madness
    say: ["[it's] (madness|insanity|mad)"]
    means: [someone went crazy, they lost their mind, insanity, mentally ill and paranoid, a lunatic,
      unhinged and deranged, obsession and delusion, it has gone mad]
  revenge:
    label: revenge
    say: ["[it's] (revenge|vengeance)"]
    means: [someone wanted payback, getting even, vengeance, it wants to punish whoever did this,
      settling an old score, a bitter grudge, retribution, making them pay]
  sorrow:
    label: sorrow
    say: ["[it's] (sorrow|sadness|grief)"]
    means: [it is just so sad, mourning a loss, grief and heartbreak, loneliness, missing a loved one,
      despair and tears, what a tragedy, regret]
  threat:
    label: a threat to me
    say: ["[it's] [a] (threat|danger) [to (me|you|us)]"]
    means: [I am in danger, something is out to get me, it will hurt me, I am going to be next,
      it is a warning meant for me, it wants me dead, I am being hunted, it is after me]

deeds:
  go-on:
    label: go on
    say: ["(move|walk|sneak|creep) on", "keep (going|moving|walking)", "(sneak|creep|walk|go) past [<it>]", "back away [slowly]"]
    means: [sneak past quietly, keep walking, continue on my way, get out of here, tiptoe by it,
      slip around it unnoticed, ignore it and move along, head for the next room, make for the door,
      creep forward and leave]
  hide:
    label: hide
    say: ["hide (from <it>|somewhere)", "take cover", "find a hiding place"]
    means: [get behind something, duck out of sight, crouch down behind the boxes, crawl under the table,
      find somewhere to hide, take cover, stay low in the dark, get where it will not see me, conceal myself,
      climb inside something]
  watch:
    label: watch
    say: ["watch <it>", "keep watching", "(wait|stay) and (watch|see)", "(hold|keep|stay|stand) still", "observe [<it>]"]
    means: [see what it does, observe from a distance, keep an eye on it, stay here and wait, study it for a while,
      stand still and look at it, spy on it, wait and see what happens]
  approach:
    label: approach
    say: ["approach <it>", "(go|walk) (up to|toward|towards|over to) <it>", "(get|go|move) closer"]
    means: [walk up to it, go nearer and show myself, introduce myself to the ghost, step toward it, go over to it,
      move closer, go and greet it, confront it, come out and face it]
  stand-still:
    label: stand still
    say: ["stop and stand still", "(stay|keep|hold) still", "freeze", "don't move"]
    means: [stay exactly where I am, stop moving, freeze on the spot, hold my breath and wait, do not move a muscle]
  press-on:
    label: press on
    say: ["keep (going|moving|walking)", "(push|go|move) on"]
    means: [keep walking anyway, continue forward, push ahead, hurry across, make a run for it, I do not stop]
  leave:
    label: leave
    say: ["leave (the room|<it>|here)", "get (out|away) [of here]", "(slip|sneak|run) (out|away)", "go [on]", "run"]
    means: [get out of this room, head for the door, escape while I can, time to go, move on, I am out of here,
      run for the exit, take my chance and go, I am not staying]
  slip-by:
    label: slip by
    say: ["(slip|sneak|creep|edge|get) (by|past|around) [<it>]", "leave"]
    means: [sneak past it quietly, tiptoe around it, get out of this room, squeeze by, time to go, head for the door,
      I am not staying]
  study:
    label: stay and study
    say: ["[stay and] study [<it>]", "stay [and watch]", "watch [<it>]"]
    means: [stay and learn more about the ghost, observe it closely, find out what it wants, stay a while longer,
      keep watching it, look for another clue, see what it does next, figure it out, I am not leaving yet]
  set-right:
    label: set it right
    say: ["(set|put|make) (it|things) right", "(lay|put) <it> to rest", "help <it>"]
    means: [try to help the ghost, give it peace, I know what it needs, free its spirit, fix what happened,
      I have worked it out]
  play-along:
    label: play along
    say: ["go along [with (it|her|him)]", "play (my|the) part", "pretend", "do it"]
    means: [do as it says, act the part, humour the ghost, pretend to be that person, go with it, join in,
      "yes, that is me", say what it wants to hear, "okay, I will do it"]
  resist:
    label: resist
    say: ["resist <it>", "refuse", "say no", "fight [back]", "don't play along", "[I] won't [do it]"]
    means: [pull away and fight it, reject the role, break free, I will not take part, I am not that person,
      "no, leave me alone", struggle against it, I do not play along]
  comply:
    label: obey
    say: ["obey <it>", "comply", "do it", "do (as|what) <subject> (says|asks|wants)", "yes"]
    means: [do what it asks, give in, go along with it, do as I am told, "okay, I will do it", whatever it wants,
      hand it over, "yes, of course"]
  refuse:
    label: refuse
    say: ["refuse <it>", "[say] no", "[I] won't [do it]", "no way", "don't do it", "resist"]
    means: [defy it, shake my head, turn it down, "no, I will not do that", absolutely not, it cannot force me,
      tell it to go away, stand my ground, the answer is no]

stirrings:
  look: {label: look at me, say: ["(look|looks|looking) [at (me|you)]"], means: [it sees me, it turns its eyes on me]}
  reach: {label: reach out to me, say: ["(reach|reaches|reaching) [out] [(to|for) (me|you)]"], means: [it stretches a hand toward me]}
  speak: {label: speak, say: ["(speak|speaks|speaking|talk|talks) [to me]"], means: [it says something]}
  still: {label: stop still, say: ["(stop|stops|go|goes|stand|stands) still", "freeze[s]"], means: [it stops moving]}

approaches:
  touch: {label: touch me, say: ["(touch|touches|touching) [me|you]"], means: [it lays a hand on me]}
  corner: {label: corner me, say: ["(corner|corners|cornering) [me|you]"], means: [it traps me against the wall]}
  call: {label: call me by name, say: ["(call|calls|say|says) [me|you] [by] [my|your] name", "call[s] (me|you)"], means: [it knows my name]}
  show: {label: show me what it's hiding, say: ["show[s] (me|you) [what (it's|she's|he's|it is) hiding]", "what (it's|she's|he's) hiding"], means: [it reveals its secret]}
  follow: {label: follow me, say: ["(follow|follows|following) [me|you]"], means: [it comes after me]}

reflexes:
  edge-away: {label: edge away, say: ["(back|inch) away"], means: [move away slowly]}
  babble: {label: babble, say: ["whimper", "babble or whimper"], means: [talk nonsense]}
  pray: {label: pray, say: ["say a prayer"], means: [ask God for help]}
  scream: {label: scream, say: ["screaming", "yell", "shriek"], means: [cry out loud]}
  run: {label: break and run, say: ["run [away]", "running", "bolt"], means: [flee in a panic]}
  beg: {label: beg, say: ["begging", "plead"], means: [ask for mercy]}
  lash-out: {label: lash out, say: ["lashing out", "(hit|attack) <it>"], means: [throw a punch]}

features:
  body: {label: body, say: ["<its> (body|shape)"]}
  eyes: {label: eyes, say: ["<its> eyes"]}
  face: {label: face, say: ["<its> face"]}
  hands: {label: hands, say: ["<its> (hands|hand|fingers)"]}
  smell: {label: smell, say: ["<its> (smell|stink|stench)"]}
  voice: {label: voice, say: ["<its> voice"]}

panics:
  lash-out: {label: lash out, say: ["(hit|attack) <it>"], means: [throw a punch]}
  beg: {label: beg, say: ["plead"], means: [ask for mercy]}
  scramble: {label: scramble back, say: ["scramble [away]"], means: [get away from it fast]}
  throw-up: {label: throw up, say: ["vomit", "be sick", "puke"], means: [lose my lunch]}

tremors:
  shake: {label: shaking hands, say: ["[my] hands (shake|tremble)", "shaking", "shake"], means: [I am trembling]}
  cover: {label: cover my face, say: ["cover [your] face"], means: [put my hands over my eyes]}
  whimper: {label: whimper, say: ["whimpering"], means: [make a small frightened noise]}
  knees: {label: weak knees, say: ["[my] knees [go weak|buckle]"], means: [my legs turn to jelly]}
  frozen: {label: frozen, say: ["freeze", "I'm frozen"], means: [rooted to the spot]}
  back-away: {label: back away, say: ["(step|back) (back|off)"], means: [retreat slowly]}

collapses:
  scream: {label: scream, say: ["yell", "shriek"], means: [cry out loud]}
  fall: {label: fall down, say: ["fall [over]", "collapse"], means: [drop to the floor]}
  scramble: {label: scramble back, say: ["scramble [away]"], means: [get away from it fast]}

needs:
  hands: {label: steady hands, say: ["[keep] [my] hands [steady]"]}
  breath: {label: quiet breathing, say: ["[my] (breathing|breath)", "breathe quietly"]}
  watch: {label: eyes on it, say: ["[keep] [my] eyes on <it>"]}
  blind: {label: eyes closed, say: ["[keep] [my] eyes (closed|shut)"]}
  still: {label: perfectly still, say: ["[(keep|stay|keeping|staying)] [perfectly] still"]}
  move: {label: keep moving, say: ["[keeping] moving"]}

humanities:
  eyes: {label: eyes, say: ["<its> eyes"]}
  fear: {label: fear, say: ["<its> fear"], means: [it is afraid]}
  sorrow: {label: sorrow, say: ["[<its>] (sorrow|sadness|grief)"], means: [it is sad]}
  movements: {label: movements, say: ["[<its>] (movements|movement)", "(how|the way) <subject> moves"]}
  anger: {label: anger, say: ["[<its>] (anger|rage)"], means: [it is angry]}
  voice: {label: voice, say: ["<its> voice"]}

gestures:
  speak-to: {label: speak to it, say: ["(speak|talk) [to <it>]", "say something"], means: [call out to it]}
  step: {label: step toward it, say: ["[take a] step [(toward|towards) <it>|closer|forward]"], means: [move nearer]}
  offer: {label: reach out a hand, say: ["(reach|hold) out [(a|my) hand] [to <it>]"], means: [offer my hand]}

prices:
  bleeding: {label: torn and bleeding, say: ["[I'm] (torn|bleeding)"], means: [I am cut]}
  hurt-leg: {label: a hurt leg, say: ["[hurt] [my|the] leg"], means: [I twist my ankle, I am limping]}
  ran-back: {label: ran back the way I came, say: ["(ran|run) back [the way (I|you) came]", "[ran] the wrong way"], means: [I lose ground]}
  lost-light: {label: lost the light, say: ["[lost|lose|drop|dropped] (the|my) (light|lamp|headlamp|flashlight|torch)"], means: [I am in the dark]}

fates:
  dying: {label: badly hurt, say: ["[I'm] [badly hurt] [likely] dying"], means: [gravely wounded]}
  crawling: {label: cannot stand, say: ["[I] (can't|cannot|unable to) (stand|walk) [up]"], means: [my legs are broken]}
  disoriented: {label: disoriented, say: ["[I'm] (disoriented|lost) [and lost]"], means: [I have no idea where I am]}
  cornered: {label: cornered, say: ["[I'm] (cornered|trapped)"], means: [there is no way out]}

# The human MC's sound desk. Each id names a sound.
sounds:
  knock: {label: play a knock, say: ["(cue|sound) [a|the] knock", "knock knock"], aside: ["[a] knock"], key: k}
  footsteps: {label: play footsteps, say: ["(play|cue) [the] footsteps"], aside: [footsteps], key: f}
  thunder: {label: play thunder, say: ["(play|cue) [the] thunder"], aside: [thunder], key: t}
  door: {label: play a door, say: ["(play|cue) [a|the] door"], key: d}
  scrape: {label: play a scrape, say: ["(play|cue) [a|the] scrape"], aside: [scrape], key: c}
  stinger: {label: play a stinger, say: ["(play|cue) [a|the] (stinger|sting|scare)"], aside: [stinger], key: s}
