title: Matron's Favorite
truth: |
  The winter of nineteen forty four. Maxine Teague, twenty seven, stenciled ammunition crates on the night shift, six hundred
  miles from anyone she knew. Missus Loomis, the matron of the women's rest room in the basement, made a pet of her. In
  October Maxine gave notice, meaning to go west and wait for her husband Frank's ship. That week she began to be ill. Her
  feet burned, her hair came out, and she could not travel. Matron kept her on the cot and was wonderful. She had been
  wonderful to three women before, and had a braid from each.

  Matron gave her four presents: a flask of soup, a knitted scarf, cigarettes and a lipstick. She had melted the lipstick
  down with the company's thallium paste, and she refilled it while Maxine slept. The paler Maxine grew, the more she put on.
  Near the end she suspected, and refused all food for nine days, and went on doing her mouth so as to look well enough to
  be let go. She died in February, with her head in Matron's lap, ten minutes before the shift ended.

  She still has all four presents. She half knows which it was, but she was raised never to waste a gift, and Matron told her
  that she could go when it was used up. It never gets shorter. She needs someone else to ruin it. She is enraged by
  ingratitude, by being told that she looks ill, and by anyone who means to leave. She kills as she was killed, tenderly:
  she decides that you are poorly, and nurses you with everything she has until you are.
ghost: the woman in the knitted scarf
pronouns: [she, her, her]
voice: ghost-matrons-favorite

traces:
  - see: A hairbrush lies on the floor, with so much auburn hair in it that you cannot see the bristles. It is warm.
    nouns: [hair, hairs, auburn, root, roots, strands]
    carry: a hairbrush
    closer: Every hair has its root. None of it was pulled. Tape on the handle says Maxine Teague, nights.
    about:
      touch: It is dry and feverish, like a sick child's head. Hair clings to your fingers.
      maker: Tape on the handle says Maxine Teague, nights. The hair is hers, and every strand has its root.
      writing: Tape on the handle says Maxine Teague, nights. Someone older lettered it, and added a small flower.
      under: You turn it over. The back is pink, and there is sickroom tape around the handle, with a name on it. Maxine Teague.
      smell: It smells of lavender, and under that, of a sickroom.
      age: It is a wartime brush. It is as warm as if it had just been put down.
      blood: There is no blood. Every hair came away by itself, root and all.
      pull: It comes away in a soft, warm hank. Every hair has its root, and there is just as much left.
      why: All that hair fell out by itself, and kept its fever. None of it was pulled.
      living: It does not move. It is only warm, like a head on a pillow.
      color: The brush is pink, and the hair is a deep auburn.
      yours: She brightens at once. <ghost>Oh, that is mine. Matron does my hair with it every night. She says hardly any comes out.</ghost>
    things:
      - nouns: [hairbrush, brush, bristles]
        answer: The hairbrush is a dime store one, with bristles as soft as a baby's. Even that was enough to bring all this away.
        carry: a hairbrush
      - nouns: [handle, tape, name, label, maxine]
        answer: The handle is pink, with a strip of sickroom tape around it. The name was lettered by someone older, who added a small flower.
      - nouns: [warm, warmth, heat]
        answer: The warmth is deep in the tangle, dry and feverish. It is like laying your hand on a sick child's head.
  - see: A war poster peels from the wall. A woman is rolling up her sleeve. Never miss a shift. Feeling poorly, see Matron.
    nouns: [poster, paper, edge, pencil, penciled, thanks, writing, peggy]
    closer: Women have penciled their thanks around the edge. She is an angel. She sat up with Peggy right to the end.
    things:
      - nouns: [woman, picture, face, sleeve, arm]
        answer: The woman in the picture has a strong arm and red cheeks. Someone has drawn a little shawl around her, and shadows under her eyes.
      - nouns: [matron, slogan, words, shift, poorly, arrow]
        answer: The line about Matron is on a strip pasted across the bottom. Rest room, basement, open all night. No trouble is too much.
      - nouns: [peels, peeling, behind, wall, corner, paste]
        answer: Behind the peeling corner, the wall is clean and pale. A long auburn hair is caught in the old paste.
  - see: A railroad ticket lies in the doorway, one way, to San Diego. It has been handled until it is as soft as flannel.
    nouns: [ticket, railroad, railway, train, date, dates, writing, handwriting]
    carry: a railroad ticket
    closer: It was bought for October, nineteen forty four. The date has been changed five times. The last change is in somebody else's writing.
    things:
      - nouns: [diego, san, destination, fare]
        answer: San Diego is printed in purple, coach class, no return. Beside it she has penciled the name of a ship, and a small heart.
      - nouns: [soft, flannel, handled, worn, creases]
        answer: The softness comes from being held in a damp hand, night after night. It has the smell of the underside of a pillow.
  - see: A pair of work shoes stands by the wall, cut open and stuffed with cotton. Next to them are slippers. Next to those, knee pads.
    nouns: [pads, pad, knee, kneepads, daisies, quilting, quilted]
    closer: The knee pads are quilted by hand, with daisies. They must have taken weeks. Somebody started them while she could still walk.
    things:
      - nouns: [shoes, shoe, pair, cut, leather]
        answer: The work shoes are a woman's, slit down the front with nail scissors. She made the cuts a little longer every week.
      - nouns: [cotton, stuffing, stuffed, wool, wadding]
        answer: The cotton is sickroom wadding, packed in layer on layer. It is pressed flat only at the toes.
      - nouns: [slippers, slipper]
        answer: The slippers are pink felt, a size too large. Their heels have never touched the floor.
  - see: Crate lids lean along the wall, stenciled for the Pacific. The first are crisp. Farther on, the letters slide and double.
    nouns: [last, farther, message, frank, stamp, stamped, rejected]
    closer: On the last she has used the stencils for something else. Frank, come and get me. It has been stamped, rejected.
    things:
      - nouns: [lids, lid, crate, crates, wood, pine, box, boxes]
        answer: The lids are raw pine, from ammunition crates, about thirty of them. Toward the end of the row, long hairs have dried into the paint.
      - nouns: [letters, lettering, stencil, stencils, stenciled, paint, slide, double, crisp]
        answer: The letters begin sharp and black. Then each one grows a twin, a little to the left. She was painting what she saw.
      - nouns: [pacific, address, addresses, first, destination]
        answer: The Pacific addresses are fleet numbers and islands, by way of San Diego. On every lid, she has taken most care over that city.
  - see: A small diary lies on the floor, tied with ribbon. It smells of lavender. The ribbon has been ironed.
    nouns: [diary, book, journal, entries, entry, pages, page, writing]
    carry: a small diary
    closer: The entries are short. Maxine could not stand today, a lovely night. Maxine called me Mother. Maxine a little better, must see to that.
    things:
      - nouns: [ribbon, bow, knot, ironed, tied]
        answer: The ribbon is pale blue, and ironed perfectly flat. It has been used before, on something about as thick as a braid.
        carry: a blue ribbon
      - nouns: [lavender, smell, scent, perfume]
        answer: The lavender has been sprinkled on every page. It stays on your fingers, and under it is something like a bedpan.
  - see: A canvas cot is made up against the wall, with the corner turned down. A low stool is drawn up very close to the pillow.
    nouns: [stool, seat, canvas]
    closer: The canvas is hardly dented. The seat of the stool is worn to a shine. Whoever sat there never once went home early.
    about:
      under: Under the cot is a clean basin, and a square in the dust where a suitcase stood.
    things:
      - nouns: [cot, bed, frame, legs]
        answer: The cot is army issue, narrow and very clean. It has been placed so that whoever lies there can just see the doorway.
      - nouns: [pillow, pillowcase]
        answer: The pillow is freshly plumped. A dark cloth has been spread over it, the better to show any fallen hairs.
      - nouns: [corner, sheet, sheets, blanket, covers, bedding, turned]
        answer: The corner of the sheet is folded back in a perfect triangle. Slide a hand inside, and somebody has warmed it for you.
  - see: A flat tin from the company stores lies on its side. The skull on the label has been covered with a paper rose.
    nouns: [tin, can, label, lid, paste, thallium, poison]
    carry: a flat tin
    closer: It has been scraped clean. Thallium paste, no taste, no odor. It was signed out to Missus Loomis, for the drains.
    things:
      - nouns: [skull, crossbones, warning]
        answer: The skull shows through from underneath, in black. You can make out the jaw, and the tip of one crossed bone.
      - nouns: [rose, flower, paper]
        answer: The rose is pink, cut from a birthday card with tiny scissors. It was glued on by someone who likes things to look nice.
      - nouns: [company, stores, stamp, slip, loomis]
        answer: The company stores have stamped the bottom, with a space for each refill. The same round signature goes back six years.
  - see: Four braids hang on the wall, each tied with a bow. Blond, black, brown and auburn. Somebody has been keeping them brushed.
    nouns: [braids, braid, hair, plaits, plait]
    closer: They were not cut. They were gathered off a pillow, a few hairs a night. Beside them is a fifth bow, waiting.
    things:
      - nouns: [bow, bows, ribbon, ribbons, fifth]
        answer: The bows are pale blue satin, starched and tied just so. The fifth has its loop left open, ready to be drawn tight.
      - nouns: [blond, blonde, black, brown, auburn, colors, colours, names]
        answer: The blond is oldest, and dry as straw. Then come the black and the brown. The auburn is longest, and still has its shine.
      - nouns: [nail, nails, hook, hooks, wall]
        answer: The nails are evenly spaced, and wiped free of rust. Whoever drove them left room along the wall for plenty more.
      - nouns: [brushed, brushing, strokes]
        answer: The brushing was done lately, with lavender water. The ends are damp, and still swinging a little.

lines:
  reads:
    betrayal:
      - Letters to a sailor are bundled on the floor, stamped and never mailed. A note on top says, leave them with me, dear, I pass the box.
      - A telegram form lies underfoot, addressed to Maxine's mother. Much improved, no need to come. It was sent the day before she died.
    cruelty:
      - A glass of water stands on the floor. Fingernail marks stop two inches short of it. Somebody liked to be asked.
      - A chalk line crosses the floor, with a message. Walk to here and you may go home. It has been rubbed out and moved, several times.
    madness:
      - Four pillows sit in a row against the wall, wearing hairnets. Each has a bib on. Each has been fed, and recently.
      - Sympathy cards cover one wall, all addressed to Matron, all praising her devotion. The handwriting is the same on every one.
    revenge:
      - A week's notice is pinned to the wall with eleven hatpins. Across it someone has written, after all I have done for you.
      - A white starched cap lies on the floor, bitten through and through. Beside it are some gray hairs. Somebody has had a turn at nursing Matron.
    sorrow:
      - A yellow sundress is laid out on tissue paper, never worn. It has been taken in three times, with weaker and weaker stitches.
      - A sailor's bag slumps by the wall. A card is tied to it, thanking Missus Loomis for all her kindness to his wife.
    threat:
      - A blanket lies folded in your path, with a clean nightshirt on top. The name tape is freshly sewn. It says {name}.
      - Something tickles your neck. You brush it away, and it is your own hair, a dozen strands, with the roots on.

  appears: A thin woman in coveralls comes on tiptoe, smiling. Knitted scarf, soup flask, bright lipstick, a cigarette. She leaves a trail of hair.
  returns:
    - Someone is walking as if the floor were broken glass. A step, a hiss, a step. The woman in the scarf has found her way here.
    - Long auburn hairs hang across the doorway and cling to your face. Beyond them she is standing with her hands folded.
    - You smell lavender, and under it a sickroom. She is sitting on the floor against the wall, keeping a place beside her.
    - A dance tune is being hummed, much too slowly, at the height of your knees. She crawls in, and climbs the wall to stand.
    - A heap of laundry in the corner lifts its head and straightens its scarf. <ghost>I was only resting my eyes.</ghost>
    - The air turns close and warm, like a bed someone has just left. She is right beside the doorway, holding her flask.
  business:
    - She holds a stencil to the wall and dabs at it with a dry brush. <ghost>That one is going to Manila. What a lucky box.</ghost>
    - She sets out her presents on the floor. Flask, cigarettes, lipstick, and the end of her scarf. She says thank you to each.
    - She picks her hair up off the floor, strand by strand, and tucks it back under the scarf.
    - She practices walking like a well person. Four steps, with the arms swinging. Then she hangs on the wall and makes no noise.
    - She leans her head on a lap that is not there. Something strokes her. You can see the wool flatten and rise.
    - She folds clothes into a suitcase that is gone. Then her head turns toward a footstep, and she quickly takes them all out.
    - She opens her mouth for a spoon, swallows, and opens it again. <ghost>You are too good to me. I really am full.</ghost>
  feature:
    body:
      - Her belt goes around her twice. The coveralls move a moment after she does, when some part of her reaches the cloth.
      - Her legs have wasted until the knees are the widest part. She holds her arms out from her sides. Even her own sleeves hurt.
    eyes:
      - Her lids have drooped almost shut. To see, she tips her head far back, and looks along her cheeks through two wet slits.
      - She has no lashes and no brows. One eye stays on the doorway all the time, watching for someone. The other does the rest.
    face:
      - The skin is gray and flaking, and drawn tight over the teeth. On top of it she has put a cheerful face, slightly off center.
      - She smiles all the time, an invalid's grateful smile. It has been held so long that the corners have worn through.
    hands:
      say:
        - White bands cross her fingernails, one for each time she began to get better. You count seven. The nails lift when she points.
        - Her hands are damp and very gentle. The skin is coming off the palms in one piece, and she keeps smoothing it back.
      tags: [gore]
      instead: White bands cross her fingernails, one for each time she began to get better. You count seven. Her fingers never stop trembling.
    smell:
      - Lavender water, a great deal of it, dabbed on by someone else. Beneath it is a body that has been lying down since fall.
      - She smells of chicken soup, tobacco, wax and warm wool. They are all comforting smells. They have all gone slightly sour.
    voice:
      - She has two voices. One is a dry thread. The other is plump and elderly, and uses the same mouth. <ghost>There is my good girl.</ghost>
      - Her tongue is numb, and the words slide together. She whispers them all, as people do outside a room where someone is dying.
  human:
    eyes:
      - She glances at the wall where the time clock was, and works something out. It is earlier in San Diego. She could still be there.
      - For a second her eyes open properly. They are green, and quick, and belong to someone who used to be the funny one.
    fear:
      - Soft shoes squeak somewhere, and she pinches her cheeks in a panic. <ghost>I am much better tonight. I do not need anything.</ghost>
      - She is fighting to stay awake, digging a nail into her wrist. Things get done for her when she sleeps.
    sorrow:
      - Her wedding ring slides off and she catches it. She tries it on her thumb. <ghost>He will walk right past me on the dock.</ghost>
      - She rubs the scarf against her cheek. <ghost>Nobody ever made a fuss of me before. I thought that was how it felt.</ghost>
    movements:
      - She tosses her head to throw back her hair. There is nothing to throw. Her hand goes up, and pretends it wanted the scarf.
      - Her hips mark a few beats of a dance, very small, keeping the feet out of it. She must have been good.
    anger:
      - The smile slips, and what is under it is furious. <ghost>I thanked her every night. I made her a pincushion.</ghost>
      - She grips the flask until it dents. <ghost>Sixty women on that shift watched me crawl. They told me how lucky I was.</ghost>
    voice:
      - She recites the stations to San Diego, in order, in a flat farm accent. She gets stronger after Kansas City.
      - A laugh gets out of her, a big, honking, healthy one. She covers her mouth and listens, in case it was heard.
  acts:
    look:
      - She tips back her head and studies you, and her forehead creases with pity. <ghost>Oh, you do not look right at all.</ghost>
      - She watches you the way one watches a sleeper. She has begun breathing in time with you, and then a little slower. So have you.
    reach:
      - The back of her hand floats toward your forehead. A long hair is wound around the fingers, and it reaches you first.
      - She stretches toward you with a handkerchief, wetting one corner on her tongue. She has seen a smudge on your face.
    speak:
      - She whispers across to you. <ghost>It starts in the feet. You will think it is your shoes. Are your shoes bothering you?</ghost>
      - She tells you this brightly. <ghost>Some days she let me get better. Those were so I would have something to lose.</ghost>
    still:
      - She settles, facing you, with her hands in front of her and her head tilted. She can keep this up until morning.
      - She stops with one foot off the floor. A lock of hair slides from under the scarf, and you hear it land.
    touch:
      - She strokes your head, just once, from the brow back. It is very soothing. She looks at what has come away in her hand.
      - She tucks your collar in around your neck. Where her knuckles brush you, pins and needles start, and do not stop.
    corner:
      - She herds you with little pats at the air, until the wall meets your shoulders. <ghost>There, now you have something to lean on.</ghost>
      - She sinks down between you and the doorway, and spreads her arms. <ghost>You are in no state to travel.</ghost>
    call:
      - She sings it softly, on two notes, coaxing. <ghost>Where is my {name}? I have brought something nice for {name}.</ghost>
      - She tells someone over her shoulder, in a low voice. <ghost>Poor {name} will not be going home. We must not let on.</ghost>
    show:
      say:
        - She unwinds the scarf for you. The scalp has stuck to the wool, and lifts with it, wetly. <ghost>Is it growing back?</ghost>
        - She raises one foot to show you. She has scratched through the sole to get at the pain. Small white bones move in there.
      tags: [gore]
      instead: She unwinds the scarf for you. Her skull is bare, except for one curl, tied with somebody else's ribbon. <ghost>Is it growing back?</ghost>
    follow:
      - She comes along behind you on tiptoe, with both hands out, ready for when you fall. She seems sure that you will.
      - Her feet give out, so she follows you on her knees. It is faster. The flask clanks along the floor beside her.
  unaware:
    - Next to your boots, she curls up with a cramp. Her back bends until the buttons creak. She is saying thank you, over and over.
    - She crawls past you, nearly to the doorway. Something takes her kindly by the ankles and draws her all the way back.
    - An arm's length away, she lies staring upward. <ghost>Matron, why are you smiling?</ghost> Two fingers that you cannot see close her eyes. She opens them again.
  could:
    - She pets a fur collar that somebody left here. The fur slides off under her hand. The bare hide puckers, and goes gray.
    - A pale weed has come up through the floor. She cups it and murmurs to it. It leans on her, and runs out between her fingers.
    - She rests her cheek against a pipe. The paint sheds, then the rust, then the iron. What is left sags, as soft as a stocking.
  opening:
    - Her scarf has come undone. She faces the wall to tie it, so that nobody will see, and her numb fingers keep losing the ends.
    - Her ring drops and rolls away. She goes after it on all fours, patting the floor, with her lids drooping shut.
    - The pain in her feet comes on. She sits and holds them off the floor, rocking, with her forehead on her knees.
    - She is trying to get the top off her flask. She tries with her sleeve. She rests, and tries again.
    - She takes out a little mirror, and cannot find anyone she knows in it. She tilts it this way and that.
    - A train is passing, somewhere far above. She lifts her face to the ceiling and counts the cars.
    - She starts a letter on her knee. <ghost>Dear Frank, it is nothing serious.</ghost> She cannot think what comes next.
  worsens:
    - The soles of your feet begin to prickle, then to sting. She has stopped humming. She seems to be listening for a limp.
    - Her back rounds and her step grows firm. She pushes up her sleeves in an older woman's way. There is less of Maxine in it now.
    - A cramp turns over, low in your stomach. You have had nothing from her. But you have been breathing her lavender for some time.
    - She shakes out a blanket and spreads it on the floor. She makes it longer, and a little longer. It is just your length.
    - There is a hair on your tongue. You draw it out, and it keeps coming, auburn, from a long way down.
  notices:
    - You swallow, and it makes a tiny sound. Her head lifts. <ghost>Is that somebody with a sore throat?</ghost>
    - She finds a hair on the floor, holds it up, and sees that it is not hers. She pushes one eyelid open with a finger.
    - She is looking in her little mirror. It tilts, and stops. In the glass, one slit of an eye is resting on you.
    - Her dance tune trails away, and she sniffs. <ghost>Somebody has been out in the damp.</ghost> She pivots on her toes until she faces you.
    - She has been setting out one spoon. She pauses, and without looking around, she sets out another, on your side.
    - Her smile turns toward you first, and the rest of her head comes after. <ghost>How long have you been out of bed?</ghost>
  mistakes:
    - She shrinks from you, smiling as hard as she can. <ghost>I was not going anywhere, Matron. I only wanted to see the door.</ghost>
    - She covers her head with both arms. <ghost>Frank, you should have wired. Do not look at me until I am fixed up.</ghost>
    - She beckons you closer. <ghost>You are the new hire. Has she said that you look tired? Has she given you anything yet?</ghost>
    - She holds out a scrap of nothing to you. <ghost>Here is my ticket, conductor. I know the date is wrong. I was kept late.</ghost>
  curious:
    - She tiptoes up and gazes at your head. <ghost>Is all of that still attached? May I see you pull on it?</ghost>
    - She watches how you stand, with your whole weight on your feet. She edges nearer, wincing on your behalf.
    - She drifts toward you, sniffing the outdoors on your clothes. <ghost>Is it daytime up there? Does anybody know where you are?</ghost>
    - She comes close and looks behind you, on one side and then the other. <ghost>Who looks after you? You must have somebody.</ghost>
  enraged:
    - The older voice comes up out of her, shaking. <ghost>I have sat up night after night. And you want to leave me.</ghost>
    - She comes down flat on both feet, and screams with it, and keeps walking at you. She has stopped smiling.
    - She drags at her scarf until the stitches creak. <ghost>I look perfectly well. You are the one who is sick.</ghost>
    - All the fallen hair on the floor stirs and points at you. She speaks very softly. <ghost>I think somebody is overtired.</ghost>
  vents:
    - She falls on a pillow and feeds it, ramming the spoon in until the ticking rips. <ghost>One more for Matron.</ghost>
    - She snatches up a mop head and brushes it, crooning, harder and harder. She does not stop until it is bald.
    - She lurches past you and claws the wall, at the height of a short woman's face. Afterward she begs its pardon, and wipes it.
  casts:
    - She lies down and lifts her head for your lap. <ghost>You be Matron now. Stroke my hair, and keep what comes out.</ghost>
    - She pats the floor beside her. <ghost>You be Maxine tonight. Say that you feel stronger. Then I will say we shall see.</ghost>
    - She props herself against the wall before you. <ghost>You are the foreman, looking in. Say I am in good hands, and leave.</ghost>
    - She holds out her arms to you. <ghost>You are Frank, and this is the dock. Pick me out of the crowd.</ghost>
  demands:
    - She tips your way, with her lids lifted. <ghost>Put out your tongue for me. Farther than that, dear.</ghost>
    - She opens her palm under your chin. <ghost>Give me a little of your hair. I want it while it is still nice.</ghost>
    - She straightens your sleeve and waits. <ghost>What do we say? We say thank you for taking such trouble.</ghost>
    - She points at your boots. <ghost>Undo those laces, now. People who are staying do not need them tied.</ghost>
  examines:
    - She draws down your lower eyelid with her thumb and looks inside. She clicks her tongue. She seems pleased with what she finds.
    - She rings your wrist with her finger and thumb, working out how many weeks there are in it. Her skin is fever hot.
    - She parts your hair and goes along the scalp, giving tiny tugs. Her breath keeps stopping, just behind your ear.
  releases:
    - The thin voice gets in ahead of the other one. <ghost>Go now, while she is rinsing things. Do not stop to be polite.</ghost>
    - She feels your forehead, and her interest drains away. <ghost>Why, there is nothing the matter with you at all.</ghost>
    - She draws her feet in to let you by. <ghost>You can still make the six fifteen. Sit on the side with the sun.</ghost>
    - She puts her hands behind her back and holds them there. <ghost>I am getting fond of you. You had better hurry.</ghost>
  assault:
    - She gets your head in the crook of her arm. Her fingers push between your lips, sweet and greasy. Your legs begin to go.
    - She kisses you on the forehead, then the cheek, like a mother. Pain shoots up from your soles, and the floor meets your knees.
    - She winds herself around you, weighing nothing, and rocks. Cramp folds you in half. <ghost>That is right, let me do everything.</ghost>
    - She licks her handkerchief and scrubs your mouth with it. Your tongue goes dead. Your eyelids are sliding down, and she is lowering you.
  abandons:
    - She draws a blanket up over you and weeps, comfortably, for a minute or two. Then she tiptoes off with a handful of your hair.
    - She lifts your hand and lets it drop. <ghost>They never last, the poor things.</ghost> You hear her rinsing a spoon, farther and farther away.
  murder: It takes until spring, and she never leaves your side. She feeds you, wraps you, and makes you presentable. Twice she lets you get well enough to crawl. On the last night she shows you the braid, and you hear yourself thank her. Then your heart stops.
  at_rest: It is only red grease on the floor. She wipes her mouth on her wrist, and the lips beneath are pale and chapped and hers. <ghost>Well, that is all used up.</ghost> Her heels come down. She walks out flat footed, faster and faster, and far off a train is slowing.
  stays: Below Platt Street, the night shift has ten minutes left to run. A woman turns down a blanket and sits beside it. Somebody is bound to feel poorly.
  about:
    name: She checks her badge first. <ghost>My name is Maxine Teague, honey. I am from stencils.</ghost>
    answered: She listens like someone who gets few visitors. <ghost>You are sweet to say so. I must tell Matron.</ghost>
    hear-me: She turns the smile on you. <ghost>I hear you, honey. It is so nice to have a visitor.</ghost>
    for-me: She looks alarmed. <ghost>Oh, no, honey, it is all for me. Everything always is.</ghost>
    calm: She nods, and a hair drifts down. <ghost>I know, honey. Everybody here has been so kind.</ghost>
    pity: The smile tightens. <ghost>Why, there is nothing to be sorry about. I am very lucky.</ghost>
    why-so: She stops, guiltily. <ghost>I am showing how much better I am. Then I may be let go home.</ghost>
    others: She listens toward the door. <ghost>There is only Matron. She never leaves me alone for long.</ghost>
    dead: She laughs, and it hurts her. <ghost>Dead? I am only resting. Matron would have said.</ghost>
    mood: She is smiling as hard as she can. Behind it, she is frightened of being thought ungrateful.

clues:
  - learn: She touches her four presents in turn. <ghost>It was in one of these. Matron said I could go when I had used it up.</ghost> She stops at the flask. <ghost>I went nine days without eating, to be safe. Matron ate the soup herself, and I got worse.</ghost>
    known: One of Matron's four presents was poisoned, and Maxine went on sickening even when she ate nothing.
  - learn: She checks her little mirror, and flinches. <ghost>I thought they would let me go if I looked well. So the paler I got, the more I needed it. And the more I had, the paler I got.</ghost> Her tongue creeps out, and goes back.
    known: The paler she grew, the more she used it, hoping to look well enough to leave.
  - learn: She frowns, working it through. <ghost>She wore the scarf herself, on cold nights. She smoked from the same pack. She was never afraid of my things. But once I kissed her cheek, and she ran to the sink. She scrubbed until she cried.</ghost>
    known: Matron shared the scarf and the cigarettes, but was terrified of Maxine's kiss.
  - learn: She blots her mouth on the wall. Around the red print, the mold shrivels and drops. She twists the little tube, and it rises, as long as new. <ghost>She filled it while I slept. I shall never get to the end, and I cannot waste a present.</ghost>
    known: The poison was in the lipstick, which never ran out, and which Maxine could not bring herself to waste.

orders:
  - after: Put out your tongue for me
    obey: [I stick my tongue out, I open wide and say ah, aaah, I'm showing her my tongue]
    refuse: [I keep my mouth shut, I clamp my lips together, I'm not showing her my tongue]
  - after: Give me a little of your hair
    obey: [I give her a lock of my hair, I pull out a few strands, I cut off a bit and hand it over]
    refuse: [she's not having my hair, I cover my head, my hair stays where it is]
  - after: We say thank you for taking such trouble
    obey: [thank you for taking such trouble, thank you, I thank her politely, "thank you, ma'am", I thank her]
    refuse: [I won't thank her, I say nothing, thanks for nothing]
  - after: Undo those laces
    obey: [I untie my laces, I bend down and undo my boots, I loosen my shoelaces, I'm staying]
    refuse: [I keep my boots tied, I'm not staying, I tie them tighter]
  - after: Stroke my hair
    obey: [I stroke her hair, I take her head in my lap, "there, there, dear", I'm touching her hair, I'm Matron]
    refuse: [I'm not touching her hair, I'm not Matron, I move my lap away]
  - after: Say that you feel stronger
    obey: [I say that I feel stronger, I feel much better today, I lie down beside her, I'm Maxine, I lie down]
    refuse: [I'm not Maxine, I won't lie down, I'm not sick]
  - after: Say I am in good hands
    obey: [I tell her she is in good hands, you're in good hands, I say it and turn to go, I'm the foreman, I say that]
    refuse: [I tell her she is in danger, I'm not the foreman, I won't say that]
  - after: Pick me out of the crowd
    obey: [I wave and call her name, I hug her, "Maxine, darling, there you are", I'm Frank]
    refuse: [I'm not Frank, I look straight past her, I won't hug her]

questions:
  - after: "Are your shoes bothering you?"
    means: ["no, my shoes are fine", a little bit, "yes, my feet hurt", they're just wet]
    answer: She looks down at them with sympathy. <ghost>That is just what I said, the first week.</ghost>
  - after: Where is my
    means: [I'm here, right here, over here]
    answer: She turns toward you, delighted. <ghost>There you are, honey. You do look tired.</ghost>
  - after: "Is it growing back?"
    means: ["yes, it's growing back", it looks lovely, "no, I'm sorry", maybe a little]
    answer: She pats what is left. <ghost>You need not say any more. Matron says by spring.</ghost>
  - after: "Is that somebody with a sore throat?"
    means: ["no, I'm fine", my throat is fine, it's just the dust]
    answer: She tilts her head. <ghost>I can hear it from here. You want looking after.</ghost>
  - after: "How long have you been out of bed?"
    means: [since this morning, all day, I'm not sick, not long]
    answer: She shakes her head, and some hair comes away. <ghost>That is much too long. You will undo all her good work.</ghost>
  - after: "Has she given you anything yet?"
    means: ["no, nothing", she hasn't given me anything, I haven't met her, "yes, some soup"]
    answer: She lowers her voice. <ghost>She gave me four things. I have been over and over them.</ghost>
  - after: "May I see you pull on it?"
    means: [I tug on my hair, "yes, it's all mine", I pull my hair to show her, "no, you may not"]
    answer: She cannot take her eyes off your hair. <ghost>Mine was like that in September.</ghost>
  - after: "Does anybody know where you are?"
    means: [it's night, nobody knows I'm here, "yes, my friends know", it was dark when I came down]
    answer: She smiles, very red. <ghost>I was six hundred miles from anybody. You get so you only need the one.</ghost>
  - after: "Who looks after you?"
    means: [I look after myself, my mom does, nobody, my partner]
    answer: She clasps her hands. <ghost>That is not what I would call looking after. Not every hour.</ghost>

remedies:
  pour-soup:
    label: pour out her soup
    say:
      - "(pour|tip|dump|spill|empty) [out|away] (the|her) (soup|broth|flask|thermos) [out|away]"
      - "(smash|break|destroy) (the|her) [soup] (flask|thermos)"
    means: [I tip her soup on the floor, I empty the flask, I dump the broth, I knock over her thermos,
      I throw the soup away, I spill it all out, the soup one]
    acted: {nouns: [soup, flask], shown_by: [pour, empty, tip, dump, spill], unlike: [I pour myself some soup]}
    attempt: You upend the flask. It is good soup, with barley. She watches it spread. <ghost>That was her whole meat ration. There was no harm in that.</ghost>
  unravel-scarf:
    label: unravel her scarf
    say:
      - "(unravel|unpick|rip|tear|destroy) [up] (the|her) [knitted] (scarf|wool|knitting) [up|apart]"
      - "pull (the|her) [knitted] scarf apart"
    means: [I pull the wool until the scarf comes apart, I undo her knitting, I tug a thread of her scarf,
      I unpick the scarf, I ruin her scarf, I take the scarf to pieces, the scarf one]
    acted: {nouns: [scarf], shown_by: [unravel, unpick, tear, rip, destroy], unlike: [I tear a strip off my scarf]}
    attempt: You pull a thread, and a row runs. She clutches the rest to her bare head. <ghost>It is only wool. Leave me that much.</ghost>
  shred-cigarettes:
    label: shred her cigarettes
    say:
      - "(shred|tear|rip|crush|break|destroy|crumble) [up] (the|her) (cigarette|cigarettes|smokes|pack) [up]"
      - "(stamp|stomp|step) on (the|her) (cigarette|cigarettes|smokes|pack)"
    means: [I tear up her smokes, I crush the packet, I rip the cigarettes to bits, I destroy her ciggies,
      I crumble the tobacco, I stamp on the pack, the cigarettes one]
    acted: {nouns: [cigarettes, cigarette, pack], shown_by: [shred, crush, tear, destroy, break, stamp]}
    attempt: You twist the pack until the tobacco sifts out. She looks no better. <ghost>Half the shift had those off me. They all got old.</ghost>
  break-lipstick:
    label: break her lipstick
    say:
      - "(break|snap|smash|crush|destroy|ruin|waste|grind) [off|up] (the|her) [red] (lipstick|lip stick|tube)"
      - "(stamp|stomp|step|tread) on (the|her) [red] (lipstick|lip stick|tube)"
    means: [I snap the lipstick in half, I crush the lipstick under my boot, I smash her makeup,
      I grind the red stick into the floor, I take her lipstick and ruin it, I destroy the tube, the lipstick one]
    right: true
    acted: {nouns: [lipstick, tube], shown_by: [break, smash, crush, snap, destroy, stamp, stomp, grind, ruin, throw]}
    attempt: You wind the lipstick all the way out and set it against the floor. Your fingertips tingle. She whispers. <ghost>It would have to be an accident.</ghost>

facts:
  - nouns: [wearing, clothes, coveralls, overalls, belt, sleeves, buttons]
    answer: Blue factory coveralls, far too big now. Somebody else has washed and pressed them, and done the buttons up to the chin.
    about:
      writing: Her works badge says Maxine Teague, stencils, age twenty seven.
  - nouns: [age, old, young]
    answer: Her badge says that she is twenty seven. From the way she stands, you would have said eighty.
  - nouns: [hair, head, scalp, braid, curl, trail, strand, strands]
    answer: It was auburn, and came to her waist. It falls from under the scarf all the time, though there can be none left there.
  - nouns: [face, eyes, mouth, lips, expression]
    answer: A gray, wasted face with drooping lids and no eyebrows. She keeps it made up, and she keeps it smiling.
  - nouns: [feet, foot, shoes, socks, toes, legs, tiptoe, tiptoes]
    answer: She wears bed socks, and keeps to the tips of her toes. The weight of a sheet on those feet used to make her scream.
  - nouns: [height, tall, short, size, thin, weight]
    answer: She is a tall woman, and taller on tiptoe. She might weigh seventy pounds, flask and all.
  - nouns: [wounds, wound, hurt, injuries, injured, blood, body, sick, skin]
    answer: Nobody ever raised a hand to her. She has been washed, turned and powdered every night for four months, and has died of it.
  - nouns: [carrying, carry, carries, holding, presents, gifts, pockets]
    answer: Four presents from Matron. The scarf, the flask, the cigarettes and the lipstick. She also has a spoon, a mirror, a handkerchief and a stencil.
  - nouns: [job, work, crates, badge, shift]
    answer: She stenciled addresses on ammunition crates, from ten at night until six. There is still black paint in the creases of her knuckles.
  - nouns: [solid, transparent, through, ghost, real]
    answer: She is solid, what there is of her, and gives off a dry fever heat. Only her ears and fingertips are thin enough to see through.
  - nouns: [scarf, wool, knitting]
    answer: Soft green wool, made to cover her head. Matron had it finished a week before the first hair fell.
  - nouns: [flask, thermos, soup, broth]
    answer: A plaid flask of chicken soup, still hot, and a spoon. Matron carried it in on the streetcar every night, inside her coat.
    about:
      smell: It smells of good chicken soup.
      warmth: It is still hot, after all these years.
  - nouns: [cigarette, cigarettes, pack, smokes, tobacco]
    answer: A good brand, which nobody could get that winter. Matron stood in line for them. Maxine always keeps one out of the pack, unlit.
    about:
      works: It is not lit. She only keeps it out, to be polite.
  - nouns: [lipstick, tube, makeup]
    answer: Bright red, in a cardboard tube, because the brass had gone for shells. Matron picked out the shade herself.
  - nouns: [mirror, handkerchief, glass]
    answer: A purse mirror and a damp handkerchief, both brought from home. They are among the few things she has that she need not be grateful for.
  - nouns: [ring, hands, hand, fingers, nails, frank, husband, letter, letters]
    answer: Her nails are banded with white, and her wedding ring will not stay on. Frank is at sea. She wrote to him every night.
  - nouns: [matron, loomis, lavender, cap, voice]
    answer: Missus Loomis kept the women's rest room on nights. She is not down here. Maxine has only kept her voice, her lavender and her ways.
  - nouns: [blanket, pillow, pillows, cot, nightshirt, stool]
    answer: It came from the women's rest room. It is spotlessly clean, and warm in the middle, and has long hairs worked into it.
  - nouns: [mop, weed, fur, collar, mold]
    answer: She has taken an interest in it lately. It does not look as if it will last much longer.
  - nouns: [suitcase, sundress, dress, ticket, train, telegram, bag]
    answer: She was packed for San Diego by the first of October. Matron put the suitcase somewhere safe, until she should be stronger.
  - nouns: [smile, smiling, grin]
    answer: The smile is the kind people give to visitors from a bed. It tightens whenever a footstep sounds, and never quite comes off.
  - nouns: [stencil, brush, paint, manila, box, dabs]
    answer: The stencil is oiled card, cut with the word Manila. Her brush dried hard long ago, and only scratches at the wall.
  - nouns: [spoon, spoonful, swallows, swallowing, feeding, fed]
    answer: The spoon is a small one, worn thin on one side. When she is fed, you see no hand, but you hear it click on her teeth.
  - nouns: [lap, strokes, stroking, stroked, leaning]
    answer: The lap is nothing but air, at the height of a low stool. Whatever strokes her has short, plump fingers, and never tires.
  - nouns: [walking, walk, steps, practicing, practising, limp]
    answer: Her walk is copied from memory, with a swing to the hips. Four steps is all she can stand, and sweat runs down her neck.

replies:
  who:
    - She has to look at her badge. <ghost>I am Maxine Teague, from stencils. I am only down here until I feel better.</ghost>
    - She ducks her head modestly. <ghost>I am the favorite. There were three before me, but she says I am the best patient.</ghost>
  want:
    - She glances at the doorway before she answers. <ghost>I have everything I could want. I wish I had a little less.</ghost>
    - Her toes curl in their socks. <ghost>I want to look terrible, all by myself, on a train.</ghost>
  happened:
    - She lays it out in a puzzled way. <ghost>I gave my notice on a Monday. By Friday I could not get my shoes on.</ghost>
    - The smile widens until it splits. <ghost>Somebody was very kind to me. It took about four months.</ghost>
  other:
    - She nods along while you speak, watching the color of your gums. <ghost>You must not tire yourself with talking.</ghost>
    - She shushes you through her smile. <ghost>Keep your voice down. She thinks that I am asleep.</ghost>
  job:
    - She lifts her chin, with a little of the old pride. <ghost>I stencil the ammunition crates, on nights. They are keeping my place for me.</ghost>
  when:
    - A hair slides down her sleeve while she thinks. <ghost>It is still the winter. I came down in the fall of forty four, just to put my feet up.</ghost>
  stay:
    - She shifts one foot, and winces. <ghost>I am not fit to travel yet. Matron says we will see about next week.</ghost>
  offer:
    - Her smile slips, and she puts it back. <ghost>How sweet, but no thank you. I have been helped such a lot.</ghost>
  health:
    - She waits for a cramp to pass. <ghost>I am ever so much better today. It is only my feet, and only when they touch things.</ghost>
  danger:
    - She studies your forehead tenderly, for any sign of fever. <ghost>Hurt you, honey? We have hardly met, and already I want to look after you.</ghost>
  yours:
    - She admires it with her head on one side. <ghost>It might be mine. I am given so many things, I lose track.</ghost>
  request:
    - She wavers a moment, and stays as she is. <ghost>Oh, I had better not. I would have to ask Matron first.</ghost>

subjects:
  - nouns: [scarf, knit, knitted, wool]
    answer: She nestles into the wool. <ghost>Matron knitted it for me. She had it ready before I needed it. Was that not clever?</ghost>
  - nouns: [flask, soup, thermos, spoon, feeding, eating]
    answer: She swallows, with an effort. <ghost>It is chicken soup. Matron makes it just for me. I have not had much appetite.</ghost>
  - nouns: [cigarette, cigarettes, smoke, smoking, drag]
    answer: She gives the pack a worried look. <ghost>Matron stood in line for these. I could not give one away. She counts them.</ghost>
  - nouns: [lipstick, lips, makeup, shade]
    answer: She presses her lips together. <ghost>It was a present from Matron. She says it gives me some color.</ghost>
  - nouns: [hair, bald, falling, sick, ill, thin, poisoned]
    answer: She shakes her head, and a strand comes away. <ghost>It is only a little shedding. Matron says it is my nerves.</ghost>
  - nouns: [presents, gifts, present, gift, gave, matron, stroking, strokes, lap, thanking]
    answer: Her eyes go to the door. <ghost>That is Matron, Missus Loomis. She gives me everything. She has been wonderful.</ghost>
  - nouns: [tiptoe, tiptoes, feet, toes, walking, walk]
    answer: She sways. <ghost>My feet burn so, if I put them flat. I am practicing, for when I am well.</ghost>
  - nouns: [suitcase, packing, going, frank, husband, trip, clothes]
    answer: She lowers her voice. <ghost>I was going to San Diego, to meet Frank's ship. Do not mention it to Matron.</ghost>
  - nouns: [stencil, box, manila, painting, crates]
    answer: She looks wistful. <ghost>I put the addresses on the crates. They all get to go somewhere.</ghost>

roles:
  matron:
    name: Matron
    after: I was not going anywhere, Matron
    mistakes:
      - She snatches out the lipstick and does her mouth for you. <ghost>You found me again, Matron. You always do. Look, I am using it.</ghost>
      - She holds out a fistful of her own hair. <ghost>I saved it for you, Matron. That is nearly enough for the braid.</ghost>
    releases: She shuts her eyes, and breathes like a sleeper. <ghost>You can go and have your supper, Matron. I will be right here.</ghost>
  frank:
    name: Frank
    after: Frank, you should have wired
    mistakes:
      - She has pinched some color into her cheeks, and the dents have stayed. <ghost>There, Frank. Now you can look. You walked right past me before.</ghost>
      - She turns her mouth away from you, just in time. <ghost>Not on the lips, Frank. I do not know why. Just not on the lips.</ghost>
    releases: She straightens a collar that you are not wearing. <ghost>Go and hold the train, Frank. I only have to say goodbye to someone.</ghost>
  hire:
    name: the new hire
    after: You are the new hire
    mistakes:
      - She looks you over, and her face falls. <ghost>Oh, honey. You are paler than when you started. It took me that way too, the first week.</ghost>
      - She is almost jealous. <ghost>She has been asking about you, new girl. She has started knitting.</ghost>
    releases: She pushes you toward the door with one finger. <ghost>You are new, you can still quit. Do not give notice. Just go.</ghost>
  conductor:
    name: the conductor
    after: Here is my ticket, conductor
    mistakes:
      - She tiptoes after you, holding out the nothing. <ghost>You went by without punching it, conductor. Is it because of how I look?</ghost>
      - She is wearing the scarf like a traveling hat. <ghost>I can stand all the way, conductor. I can ride with the mail.</ghost>
    releases: She steps back from an edge that only she can see. <ghost>All right, conductor. Do not hold it for me. I will get the next one.</ghost>

deductions:
  - clue: 1
    nouns: [matron, loomis]
    shown_by: [poison, poisoned, poisoning, killed, murdered, sick, ill]
    means: [Matron poisoned her, the matron was making her sick to keep her here, "Matron was poisoning you", Missus Loomis killed her]
    unlike: [she poisoned the matron, Frank poisoned her, Matron did not poison her, the matron was sick too, she poisoned herself on purpose,
      Matron poisoned the soup, Matron poisoned the cigarettes, Matron put poison in the scarf]
    confirm: Her smile stays exactly where it is, and tears run into it. <ghost>She was so good to me. She was never so good to me as when I could not stand.</ghost>
  - clue: 4
    nouns: [lipstick, lips, makeup, tube]
    shown_by: [poison, poisoned, poisoning, poisonous, toxic, thallium, killed, killing, sick, ill]
    means: [the poison is in the lipstick, the lipstick was poisoned, "it's your lipstick that is making you sick", the lipstick killed her,
      Matron put poison in the lipstick]
    unlike: [the poison is in the soup, the soup was poisoned, the cigarettes were poisoned, the scarf is making her sick, the poison is not in the lipstick,
      "it's the soup that is making you sick", the cigarettes killed her, the poison is in the flask]
    confirm: The little tube stops, halfway to her mouth. Her hand is shaking. <ghost>It is such a good red, though. And it was a present.</ghost> She puts some on.
  - clue: 2
    nouns: [lipstick, makeup, tube]
    shown_by: [paler, pale, healthy, well, leave]
    means: [she wears the lipstick to look well enough to leave, the paler she got the more lipstick she used, she can't leave until the lipstick is used up]
    unlike: [she can't leave until the soup is finished, she wears the scarf to look well]
    confirm: She checks her little mirror. <ghost>One more coat, and they will see that I am fit to travel. I have thought so for some time.</ghost>

storylets:
  unconfirmed.ghost: She shakes her head, and some hair comes away. <ghost>I thought of that, honey. I had a long time to lie there and think.</ghost>
  confirmed.room:
    - A red mouth print appears on the wall beside you, fresh and wet. It is shaping the word yes.
    - The smell of lavender goes out of the room all at once, like somebody who has been caught.
  crisis:
    plea:
      - She strokes your forehead. <ghost>That is the fever talking. I begged too, and she was wonderful about it.</ghost>
      - The older voice answers you. <ghost>Of course you may go, dear. Just as soon as you are stronger.</ghost>
    defiance: She smiles over your head, at nobody. <ghost>They get cranky when they are poorly. It means that it is working.</ghost>
    comfort: The thin voice gets out, for a second. <ghost>Oh, do not be sweet to me. That is how it starts.</ghost>
    other:
      - She wipes the words from your mouth with a corner of the scarf. <ghost>Do not try to talk.</ghost>
      - She listens with her head on one side. <ghost>Wandering in the mind, now. Poor lamb.</ghost>
    struggle: She tucks in whatever you get free. <ghost>You will only tire yourself.</ghost>
  again:
    unseen: {when: last is unseen, say: "She is carrying a second cup. <ghost>Somebody went by me without saying good night. Somebody with a little cough.</ghost>"}
    seen: {when: last is seen, say: "She has begun a new piece of knitting. She holds it up to the air, at just the height of your neck."}
    studied: {when: last is studied, say: "She has combed what is left of her hair. <ghost>I had a visitor, Matron. No, nobody. Nobody you need to meet.</ghost>"}
    fled: {when: last is fled, say: "She is winding a few of your hairs around her finger. <ghost>Up and running about, in that condition. After all I did.</ghost>"}
    felled: {when: last is felled, say: "She is carrying a folded blanket, and looking under things. <ghost>I only turned my back a minute. The bed was still warm.</ghost>"}
    later: {when: often, say: "Her mouth is wider than when you first saw it. She has been going outside the lines. The older voice does most of the humming now."}
  recall:
    ghost:
      missed: She lowers her voice. <ghost>They asked who would miss you. {Missed}. Matron asked me that, my first day.</ghost>
      brush: She looks at you hungrily. <ghost>{Brush}. You poor thing. And who sat up with you? I bet they did not do it right.</ghost>
      model: She blots her lips. <ghost>{Model}. That is nice. I never wanted to be like Matron, and just listen to me.</ghost>
      friend: Her smile tightens. <ghost>I heard about your new friend. {Friend}. You will not be needing anybody else, now.</ghost>
      children: She rests a hand on her coveralls. <ghost>They asked you about children. {Children}. Frank and I said four.</ghost>
      deed: She clasps her hands. <ghost>{Deed}. So you like to do for people. It gets a hold of you, doesn't it?</ghost>
      undone: She pats the air near you. <ghost>{Undone}. There will be time for all that when you are better.</ghost>
      kin: She says it over, fondly. <ghost>{Kin}. I will write and say that you are in good hands.</ghost>
      kept: She has noticed {kept}. <ghost>Who gave you that, honey? You have to use it, you know, if it was a present.</ghost>
      bleeding: She sees the blood, and lights up like a window. <ghost>Oh, you are hurt. Oh, good. I mean, come here.</ghost>
    peril:
      missed: She murmurs it into your hair. <ghost>{Missed}. I will send a card. No visitors, I will say.</ghost>
      kept: She finds {kept}, and tuts, and tucks it back in with you, like a doll.
    death.missed: A card goes out in the spring, smelling of lavender. It says that you were no trouble. It is addressed in your own words. {Missed}.
    rest.missed: Her railroad ticket is lying by your foot. The destination has been changed, to your own answer about who would miss you. {Missed}.
