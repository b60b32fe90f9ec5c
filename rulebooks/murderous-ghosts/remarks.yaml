# What any haunting listens for in the explorer's own words. One of the `shown_by` words must be said, and the whole must be
# nearer to `means` than to `unlike`. A confidence is kept in the note of its name. A cry gets the ghost's `crisis` line.

confidence.kin:
  shown_by: [brother, sister, mother, father, mom, mum, dad, son, daughter, wife, husband, girlfriend, boyfriend, partner,
    grandmother, grandfather, grandma, grandpa, gran, uncle, aunt, cousin, kid, baby, twin, dog, cat]
  nouns: [my, our, i]
  means: [my brother's name is Danny, I have a little sister called Rose, my dad used to work in this factory, my mother died last year,
    this reminds me of my grandmother, my wife is waiting for me at home, I promised my daughter I would be back, I miss my brother,
    my brother drowned when we were kids, my mum always told me to be careful, my dog is waiting at home, I think about my sister]
  unlike: [I call my mother, I think her sister did it, I think his brother killed him, I am not your son, "I'm your sister", I text my girlfriend]
confidence.ailment:
  shown_by: [knee, ankle, back, hip, shoulder, wrist, heart, lungs, asthma, asthmatic, diabetic, deaf, eyesight, limp, migraine, leg]
  nouns: [my, i, im, ive]
  means: [I have a bad knee, my knee has never been right since the accident, I have asthma, my bad back is playing up, I've got a weak heart,
    my old ankle injury is aching, I am deaf in one ear, "I'm diabetic", my bad shoulder hurts]
  unlike: [I go back, I back away, I get down on my knees, I look over my shoulder, my heart is pounding, I bandage my knee, I'll be right back,
    I put my back against the wall]

cry.plea:
  shown_by: [please, beg, plead, mercy, stop, die, kill, hurt, hurting, go, spare, live, help, "no"]
  means: ["please don't kill me", "please, let me go", I beg for mercy, "I don't want to die", "stop, you're hurting me", somebody help me,
    "no, no, please stop", I plead with her to stop, "let me live, I have a family",
    "please, think of my little brother", "please let me go, somebody is waiting for me"]
  unlike: [I go limp, I go for the door, I stop moving, I let go of the rope, "I won't hurt you"]
cry.defiance:
  shown_by: [hell, damn, screw, fuck, bastard, bitch, afraid, scared, worst, "off", away, hate, monster, curse]
  means: [go to hell, "I'm not afraid of you", do your worst, "get off me, you bastard", screw you, get away from me, I curse at him, "you're a monster"]
  unlike: [I run away, I crawl away, I am so scared, I take off my jacket, I pull it off, I roll away]
cry.comfort:
  shown_by: [sorry, fault, deserve, understand, forgive, help, friend, side, okay, alone, hurt]
  means: ["I'm so sorry for what they did to you", "it wasn't your fault", "you didn't deserve this", I want to help you, "I understand, I'm on your side",
    "it's okay, you're not alone", "I won't hurt you", I tell her that I am sorry]
  unlike: [I roll onto my side]
