# An answer counts if it holds one of `answers`, before any of `rivals`. Plurals count too.
# Write numbers as digits. A puzzle with sounds must be solvable from its words alone.
shadow:
  kind: riddle
  ask: <ghost-man>I came up the hill with you, and got no wetter. I lie at your feet at dinner. Blow out the candle, and I have left. What am I?</ghost-man>
  hints: [Each of you brought one., "It is long in the evening, and short at noon.", Stand in front of the lamp and look at the wall.]
  answers: [shadow, silhouette, shade]
echo:
  kind: riddle
  ask: <ghost-man>I live down the well, and have never begun a conversation. Still, I always have the last word, and it is yours. What am I?</ghost-man>
  hints: [It has no body., It likes caves and empty halls., "Shout, and wait a second."]
  answers: [echo, eco, reverberation, reverb, voice bouncing, voice coming back]
breath:
  kind: riddle
  ask: <ghost-man>You have taken thousands since you came, and given every one back. You may hold one, but not for long. I want only your last. What is it?</ghost-man>
  hints: [You are taking one now., It shows on a cold morning., A mirror held to the lips will find it.]
  answers: [breath, breathe, breathing, air, gasp, lungful]
name:
  kind: riddle
  ask: <ghost-man>It was your first present, and you did not ask for it. Your friends wear it out. When you are done with it, a mason will cut it. What is it?</ghost-man>
  hints: [You turn round when you hear it., It was on your invitation., You gave it when you introduced yourself.]
  answers: [name, surname, called]
dust:
  kind: riddle
  ask: <ghost-man>I am the oldest guest. I settle in every room, and dance only in sunbeams. The maid puts me out, but she will join me. What am I?</ghost-man>
  hints: [You can write in it with a finger., It makes you sneeze., Ashes to ashes.]
  answers: [dust, dirt, mote]
key:
  kind: riddle
  ask: <ghost-man>I have teeth, and never eat. I go into the dark, turn over once, and you are free. What am I?</ghost-man>
  hints: [It is small and made of metal., It lives on a ring., This lock has no hole for one.]
  answers: [key, latchkey, quay]
poisoner:
  kind: logic
  ask: <ghost-man>One servant poisoned the soup, and only that one lies. The cook says, it was the maid. The maid says, it was not the butler. The butler says, it was not the maid. Who was it?</ghost-man>
  hints: [Two of them are telling the truth., The cook and the butler cannot both be right., "If the maid had done it, the butler would be lying too."]
  answers: [cook, chef]
  rivals: [maid, made, butler]
caskets:
  kind: logic
  ask: <ghost-man>Three cups, and one is safe. The gold says, I am safe. The silver says, I am not safe. The tin says, the gold is not safe. Only one tells the truth. Which is safe?</ghost-man>
  hints: [The gold and the tin contradict each other., So the one truth belongs to the gold or the tin., Then the silver must be lying.]
  answers: [silver, second, middle]
  rivals: [gold, golden, tin, first, third]
funerals:
  kind: logic
  ask: <ghost-man>The judge went to the doctor's funeral. The widow sent flowers to the judge's. The doctor wept at the priest's. Who died second?</ghost-man>
  hints: [A mourner outlives the one who is mourned., The widow died last., The priest died first.]
  answers: [doctor, physician]
  rivals: [judge, widow, priest]
portrait:
  kind: logic
  ask: <ghost-man>I was an only child. In my locket is a woman, whose father is my mother's only son. What is she to me?</ghost-man>
  hints: [Start from the end., Who is his mother's only son?, He is her father himself.]
  answers: [daughter, child, little girl, kid]
  rivals: [sister, mother, niece, wife, aunt, cousin, granddaughter]
burial:
  kind: logic
  ask: <ghost-man>The day before yesterday, I died. Tomorrow is Sunday, and they will bury me. On what day did I die?</ghost-man>
  hints: [First work out what today is., Today is Saturday., Count back two days from Saturday.]
  answers: [thursday]
  rivals: [monday, tuesday, wednesday, friday, saturday, sunday]
toasts:
  kind: number
  ask: <ghost-man>Five guests drank my health. Each touched glasses once with each of the others. How many clinks did I hear?</ghost-man>
  hints: [It takes two guests to make one clink., "The first guest makes four. The next makes only three new ones.", "Add four, three, two and one."]
  answers: ["10"]
mould:
  kind: number
  ask: <ghost-man>A stain on my ceiling doubles every night. On the twelfth night, it covered the whole ceiling. On which night did it cover half?</ghost-man>
  hints: [It is not the sixth., Work backwards from the end., One doubling turns a half into the whole.]
  answers: ["11", eleventh, night before, day before]
well:
  kind: number
  ask: <ghost-man>Something is climbing my well, which is ten yards deep. Each night it climbs three yards. Each day it slips back two. On which night does it get out?</ghost-man>
  hints: [It is sooner than the tenth., "Once it is out, it does not slip back.", After seven nights and days it is seven yards up.]
  answers: ["8", eighth, ate]
gloves:
  kind: number
  ask: <ghost-man>My drawer holds black candles, white candles and red, a dozen of each. It is quite dark. How many must I take, to be sure of two alike?</ghost-man>
  hints: [The dozens do not matter., Think of the worst luck that he could have., The first three might all be different.]
  answers: ["4"]
coffin:
  kind: number
  ask: <ghost-man>A coffin and its nails cost twenty two pounds. The coffin costs twenty pounds more than the nails. How many pounds are the nails?</ghost-man>
  hints: [It is not two., "Take away the twenty, and what is left is shared equally.", The coffin costs twenty one.]
  answers: ["1", a pound, a quid, single pound, won]
ghost:
  kind: word
  ask: <ghost-man>Tonight I am your host. Put one letter in front of me, and I am what you will be. What is the word?</ghost-man>
  hints: [The word to start from is host., The letter is G., It walks through walls.]
  answers: [ghost]
laughter:
  kind: word
  ask: <ghost-man>I am what you hear at a good party. Put an S in front of me, and I am what happens at mine. Give me either word.</ghost-man>
  hints: ["The two words look alike, but do not rhyme.", The first follows a joke., The second happens to lambs.]
  answers: [slaughter, laughter, laughing, laugh]
grave:
  kind: word
  ask: <ghost-man>One word goes in front of all these three. Stone. Yard. Digger. What is it?</ghost-man>
  hints: [It also means serious., It is six feet deep., You will each have one.]
  answers: [grave, gravestone, graveyard, gravedigger]
initials:
  kind: word
  ask: <ghost-man>I only ever listen to beginnings. <slow>Killers. Never. Invite. Friends. Early.</slow> What am I holding?</ghost-man>
  hints: [Five words make five letters., Take the first letter of each., "K, N, I, and two more."]
  answers: [knife, knives, k n i f e]
live:
  kind: word
  ask: <ghost-man>It is what you all hope to do, in four letters. Walk through it backwards, and it is what I am. What am I?</ghost-man>
  hints: [You hope not to die., "The first word is L, I, V, E.", Spell that from the other end.]
  answers: [evil, e v i l]
knocks:
  kind: sound
  ask: <ghost-man>My late wife spells by knocking. One for A, two for B. She knocks two. Then five. Then four.</ghost-man> <sound knock><ghost-man>Where is she hiding?</ghost-man>
  hints: [Count along the alphabet., It begins with B and ends with D., You will be lying on it tonight.]
  answers: [bed, b e d, bedroom]
procession:
  kind: sound
  ask: <ghost-man>Listen to my last night.</ghost-man> <sound thunder>First, the sky complained. <sound footsteps>Then a pair took turns along the passage, heel and toe. <sound bell>Then the bell rang. <sound door><ghost-man>Then my door opened. What did I hear just before the bell?</ghost-man>
  hints: [It was the second of the four., Somebody was coming along the passage., Shoes make them on bare boards.]
  answers: [footstep, step, feet, walking, footfall, foot, walk, shoe, boot]
  rivals: [thunder, door, storm]
icicle:
  kind: story
  ask: <ghost-man>My uncle was stabbed in January, beside a good fire. No weapon was ever found, only a wet patch on the rug. What killed him?</ghost-man>
  hints: [The weapon never left the room., The fire destroyed it without burning it., It grew outside the window.]
  answers: [icicle, ice, frozen]
snow:
  kind: story
  ask: <ghost-man>A stout gentleman stood on my lawn all winter. In spring we found only his hat, his pipe, and a carrot. Who was he?</ghost-man>
  hints: [Nobody was charged., Children made him., The carrot was his nose.]
  answers: [snowman, snowmen, snow, frosty]
