title: The Short Weight
truth: |
  February, nineteen twenty one. Agnes Rudd, thirty four, weighed the baskets of the women on piecework, who were paid by
  the pound. The superintendent, Mister Colby, had her iron weights bored and plugged with solder, so that every basket read
  light all winter. She did not know. When the women found that they were being shorted, he let them think it was her.

  They took her below, laid a tabletop on her, and loaded it with her own weights to make her say where the money was.
  Nineteen women put on one each, stamped twenty pounds, so that no one of them would have done it. Lying there she could
  tell that the weights were false, and said so, and they took it for a complaint. Her younger sister Ida, twenty six, who
  shared her room and whose hair she cut, had to put something on too, with the others watching. Ida chose the brass ounce,
  the smallest there was, and set it at Agnes's collar. Agnes had lasted an hour. She died within the minute.

  She wears the nineteen irons on cords and carries a hand scale, a pencil and a pad of tickets. She can bear the iron, and
  does not need telling that she was honest. What she cannot bear is the ounce, and her flattened fingers cannot pick it
  up. She wants someone to take it off her. She is enraged by being called a cheat, by guesses and round numbers, and by
  anyone who claims to have done only a little. She kills by weight, added one piece at a time.
ghost: the woman in the weigher's smock
pronouns: [she, her, her]
voice: ghost-short-weight

traces:
  - see: An iron weight with a ring handle sits on the floor, stamped twenty pounds. The floor has sagged around it like a mattress.
    nouns: [weight, iron, underside, bottom, plug, solder]
    closer: Someone has drilled the underside, filled the hole and painted it black. The plug is solder, a fistful of it. This weighs more than it says.
    about:
      touch: It does not budge. The iron is cold, the handle is damp, and the floor around it is perfectly hard.
      weight: You get it an inch off the floor, with both hands. It is a good deal more than twenty pounds.
      pull: You get it an inch off the floor, with both hands. It is a good deal more than twenty pounds.
      under: You tip it. The underside has been drilled, plugged with solder, and painted black. It weighs more than it says.
      writing: It says twenty pounds. Beside that is an inspector's seal, from nineteen twenty.
      maker: It is the company's, from the weighing room. Somebody has drilled the underside and plugged it.
      why: No honest twenty pounds would do that. It has been plugged with solder, and it has been pressing for a long time.
      age: The inspector's seal is from nineteen twenty.
      warmth: The iron is cold. The handle is damp, from a nervous hand.
      inside: It has been drilled, and filled with a fistful of solder.
      same: It is the same pattern as a weigher's set, ring handle and all, and stamped the same twenty pounds.
      soft: It only looks soft. It is perfectly hard, and without a crack.
      yours: She does not need to look. <ghost>That is one of my set. It is stamped twenty pounds. I took the stamp's word for it.</ghost>
    things:
      - nouns: [ring, handle, loop]
        answer: The ring handle is worn bright, and just fits four fingers. It is damp, as if a nervous hand had only now let go.
      - nouns: [stamp, stamped, number, numbers, twenty, pounds, marking]
        answer: The stamp says twenty pounds, in deep, square figures. Beside it is an inspector's seal, quite genuine, from the year before.
      - nouns: [concrete, floor, sag, sagged, dent, dip, hollow, mattress]
        answer: The floor dips in a smooth bowl, a yard wide, without one crack. It is perfectly hard. Your boots keep sliding toward the middle.
  - see: Pay envelopes are nailed to the wall in a row, one for each week of a winter. On every one, the sum is smaller.
    nouns: [envelope, envelopes, pay, row, date, week, weeks, winter]
    closer: The last is dated February, nineteen twenty one. On the back someone has written rent, coal, bread, and crossed out coal.
    carry: a pay envelope
    things:
      - nouns: [sum, sums, money, amount, numbers, figures, wages, smaller]
        answer: The sums start at nine dollars and ten cents, and end under seven. The hours written beside them get longer every week.
      - nouns: [nail, nails]
        answer: The nails are carpet size, and hammered in with the heel of a shoe. Each goes in deeper than the one before.
  - see: A wicker basket stands in your way, smelling of vinegar. It is empty, but the wicker creaks as though someone were still filling it.
    nouns: [tag, label, rim, pencil, writing]
    closer: A tag on the rim says forty pounds, in tidy pencil. Another hand has gouged over it, forty four at the butcher's.
    carry: a basket tag
    things:
      - nouns: [basket, wicker, creak, creaks, creaking, sound, noise, inside, empty, filling]
        answer: The wicker basket creaks every few seconds, and bulges a little more. Your hand finds nothing inside. A tag swings from the rim.
      - nouns: [vinegar, smell, scent, odor]
        answer: The vinegar smell is sharp enough to make you blink. It is strongest on the handles, from women who soaked their cracked fingers in it.
  - see: A woman's winter coat lies spread on the floor. Every seam has been unpicked. The lining is laid beside it, and the pockets beside that.
    nouns: [coat, sleeve, collar, tape, name, coins, pennies, ticket]
    closer: What the searchers found is set out on the sleeve. Three pennies and a streetcar ticket. The tape in the collar says Agnes Rudd.
    things:
      - nouns: [seam, seams, stitches, thread, threads, unpicked]
        answer: The seams were opened stitch by stitch, without tearing the cloth. It is the work of women who sew, and who hate to waste a coat.
      - nouns: [lining]
        answer: The lining is brown sateen, patched under both arms with flour sack. It has been held up to a lamp, and rubbed all over for banknotes.
      - nouns: [pocket, pockets]
        answer: The pockets lie inside out, side by side, like a pair of mittens. One has a darn in it. The other has crumbs.
  - see: A typed notice curls off the wall. The company's scales are correct. Any shortage is a matter between the women and their weigher.
    nouns: [notice, paper, sign, signature, ink, colby, superintendent]
    closer: It is signed Colby, superintendent. Underneath, in the same ink, he adds that the basement will not be patrolled on Friday night.
    carry: a typed notice
    things:
      - nouns: [typing, type, typed, words, scales, shortage, weigher, company]
        answer: The typing is crisp and faultless, on good company bond. The word weigher has been ringed in pencil, by many different hands.
      - nouns: [curl, curls, corners, edge, back]
        answer: The curled corner is brown and crisp. On the back is a woman's handprint, where she leaned to read it a second time.
  - see: An oak tabletop lies on the floor with its legs sawn off. It does not lie flat. Something holds it nine inches up.
    nouns: [tabletop, table, top, marks, rust, under, underneath, beneath, gap, something, inches, air]
    closer: There is nothing under it but warm air. On top are nineteen square rust marks, spaced with care, so the load would not tip.
    things:
      - nouns: [oak, wood, board, plank, grain]
        answer: The oak is two inches thick, and scrubbed pale by years of lunches. Under your palm it rises very slightly, and sinks.
      - nouns: [legs, leg, stumps, saw, sawn, sawdust]
        answer: The legs are four ragged stumps. Each cut changes angle several times, where the saw was handed on to someone else.
  - see: Chalk footprints make a line along the wall, pair behind pair, all in women's sizes. People waited their turn here.
    nouns: [footprints, prints, footprint, line, tracks, feet]
    closer: Going up the line, they lean to the right, as people do with a heavy pail. Coming back, they run.
    about:
      tracks: Chalk footprints make a line along the wall, pair behind pair, all in women's sizes.
    things:
      - nouns: [chalk, powder, dust]
        answer: The chalk is the soft kind, tracked down from the workroom floor. It comes off on your finger, white and slightly warm.
      - nouns: [sizes, size, shoes, pairs, pair, women, last]
        answer: There are twenty pairs, all narrow, and most with mended soles. The last pair is the smallest, and has shuffled backward again and again.
  - see: Two short grooves are worn in the floor, side by side. They are polished smooth. The air above them smells of hot shoe leather.
    nouns: [heel, heels, shoe, nails, end]
    closer: The heel of a woman's shoe is wedged at the end of one. It has been ground down to the nails, from the back.
    carry: a worn shoe heel
    things:
      - nouns: [grooves, groove, floor, scratches, marks, ruts, polish]
        answer: The grooves are a few inches apart, and as long as your forearm. They are slick as glass, and warm from rubbing.
      - nouns: [smell, leather, air, scent, odor, hot]
        answer: The smell is shoe leather, rubbed until it is hot. It hangs at ankle height, and comes in pulses, left and then right.
  - see: A stack of handwritten statements sits in the doorway, tied with apron string. Twenty different hands. Each begins, I only put on one.
    nouns: [stack, papers, pages, finding, coroner, verdict, statements, statement]
    closer: A coroner has pinned his finding to the last page. No single weight was enough to kill. There is nobody to charge.
    things:
      - nouns: [string, apron, knot, bow]
        answer: The apron string is gray cotton, cut off at the seam. It is tied so tightly that it has bitten into every page.
        carry: a gray apron string
      - nouns: [handwriting, hands, writing, words, twenty, signatures, names]
        answer: The handwriting runs from schoolroom loops to a shaky cross. The twentieth is the smallest, and has been wept on until the name ran.
      - nouns: [doorway, threshold]
        answer: The doorway is clear, apart from the papers. They sit dead center, so that anyone leaving has to step over them.

lines:
  reads:
    betrayal:
      - A note is folded small on the floor. Come down after the whistle, Agnes, we have saved you some pie. Six friends have signed it.
      - A machinist's bill lies underfoot. For drilling and plugging nineteen weights, by night. Across it the superintendent has written, the weigher need not know.
    cruelty:
      - Tin cups stand in a ring on the floor, with a crust of sugar in each. Partway through, they stopped and had their tea.
      - Times are chalked low on the wall, three minutes apart. Beside each, the same words. Asked her again. They run on for an hour.
    madness:
      - Everything small here has a paper ticket tied to it, giving its weight. Each nail. Each flake of paint. The dust has been done in heaps.
      - One column of addition runs down the wall and across the floor. It is the same sum, thousands of times. The pencil has worn a rut.
    revenge:
      - Women have scratched their losses into the wall. My stove. My mother's ring. My teeth. Under the list it says, let her carry it.
      - Twenty brass time checks lie on the floor, each with a worker's number. Nineteen have been pressed as thin as onion skin.
    sorrow:
      - A lunch is wrapped in a clean cloth by the wall. Bread and dripping, no meat. The woman they took for a thief ate this.
      - A rent book lies open, for one room and two sisters. After February there is one name. She goes on paying for both beds.
    threat:
      - A paper ticket lies at your feet, the pencil still shiny. It gives the weight of one person, with boots. The name is {name}.
      - The floor ticks, and settles a quarter inch under you. Somewhere inside the wall, a counterweight slides along its beam and stops.

  appears: A woman in a gray smock, hung with iron weights, holding a little scale. Brass glints at her collar. She turns sideways. She is four inches thick.
  returns:
    - Iron knocks on iron, low down, like cattle coming in. The woman in the weigher's smock is here, walking with her knees locked.
    - The floor slopes a little toward one wall. At the bottom of the slope stands the weigher, licking her pencil.
    - What looked like a smock hung flat against the wall takes one step out from it. The weights swing after her.
    - Fresh scrapes cross the floor, still smelling of struck flint. They end at the weigher's heels. She has got here first.
    - Someone is adding under her breath, and carrying the two. The weigher comes through the doorway edge first, like a letter.
    - A loose washer rolls past you, speeding up. It stops against the weigher's shoe. Everything loose in here is leaning her way.
  business:
    - She lifts a basket that is not there, hooks it to her scale, and waits. <ghost>That is forty pounds. Who is next?</ghost>
    - She writes a ticket, rips it off, and holds it out to nobody. It drops. It hits the floor like a brick.
    - She is wiping her weights with her hem, one by one. She does the undersides last, and frowns at each.
    - She turns out her pockets for someone. Then she shakes her cuffs. <ghost>You may look in my shoes as well, if you like.</ghost>
    - She lays a pinch of dust in one pan of her scale, and a hair in the other. She waits for them to settle.
    - She tries to sit down. The cords creak, and nothing in her will fold. She straightens her smock and goes on standing.
    - She paces along a line of people who are gone, nodding to each. <ghost>Good morning, Vera. Good morning, Bess. How is that cough?</ghost>
  feature:
    body:
      - From the front she is broad, broader than her smock was cut for. From the side you could close a drawer on her.
      - Her chest is perfectly level, with a square edge across the hips where the table ended. When she moves, it crunches like packed snow.
    eyes:
      say:
        - Her eyes stand too far forward, and the whites have filled with blood. The lids come down as far as they can, and go back.
        - Every small vein in her eyes has burst. They settle on a thing, dip, and rise a little. She is getting its weight.
      tags: [gore]
      instead: Her eyes are dark from corner to corner. They settle on a thing, dip, and rise a little. She is getting its weight.
    face:
      - She turned her head aside to make room. The grain of the oak is printed down one cheek, with a knot just under the eye.
      - Her face is the color of a plum, down to a ruled line at the neck. It still wears a polite look, for the counter.
    hands:
      - She had her palms up against the wood. They are as wide and thin as oven mitts now. The pencil is tied on with thread.
      - Her fingers are flat, like the fingers of a glove in a box. They slide over each other with a sound of turning pages.
    smell:
      - She smells of wet iron and laundry starch, with a hot, close sweetness under it. It is the smell of ironing left too long.
      - She smells of other women. Hair oil, onions, wool dried on the body. Twenty people's sweat, and none of it hers.
    voice:
      say:
        - She has room for a spoonful of air. She sips it, spends it on a few words, and sips again. <ghost>I can wait.</ghost>
        - Her voice only goes out. You listen for the breath that should come after, and there is just a small, dry click.
      tags: [suffocation]
      instead: Her voice is pressed as thin as the rest of her. It reaches you along the floor, like a draft under a door.
  human:
    eyes:
      - She squints to read her scale, then glances around in case anyone saw. She has needed glasses for years, and could not spare the money.
      - Her eyes go to the doorway at every small sound, and her eyebrows lift. She knows all these women. One of them will stop it.
    fear:
      - Whenever two of the irons clink, she shuts her eyes and braces. She has learned the sound of the next one being picked up.
      - The pans of her scale are chattering. She holds that wrist with the other hand, so nobody in the line will see.
    sorrow:
      - She reads over an old ticket, and her mouth goes crooked. <ghost>Bess sold her stove that week. I wrote this, and she thanked me.</ghost>
      - A teardrop gets as far as her jaw. She catches it in the pan of her scale, from habit, and does not look at the figure.
    movements:
      - She tucks a loose hair behind her ear with the end of her pencil. It falls out again. It always did.
      - She eases one heel out of its shoe and rubs it on her calf, like anyone who has stood at a counter since six.
    anger:
      - She squares her pad of tickets, hard, three times. <ghost>I was there eleven years, and I never once put my thumb on the pan.</ghost>
      - Her chin comes up and her nostrils whiten. <ghost>You could have asked me on my feet. I would have told you the same.</ghost>
    voice:
      - For a moment she sounds like someone across a kitchen. <ghost>Lift with your knees, Vera. You will hurt yourself, carrying it like that.</ghost>
      - She says her sevens with a little country drawl, and then says them over again, the town way. Somebody once teased her.
  acts:
    look:
      - She looks at your boots, then your shoulders, then your middle. She writes a figure down. She looks again, and adds the lunch.
      - Her gaze comes to rest on you, and it has heft. Your collar sinks. The soles of your boots spread a little.
    reach:
      - Her arm comes out toward you with an iron hanging from the wrist. It does not dip. She is looking for somewhere to set it.
      - She slides one flat hand through the air at your chest, palm down, the way you smooth a cloth before laying a table.
    speak:
      - She speaks toward you, in a counter voice. <ghost>It says twenty on the side. It is twenty two. You can tell from underneath.</ghost>
      - Her lips unstick, and she addresses you. <ghost>They asked me where the money was. Then they put on another and asked again.</ghost>
    still:
      - She stops, facing you. The irons go on swinging, less and less. She is waiting, as she was taught, until everything comes to rest.
      - She goes still, and all of her weight arrives. A crack walks out from under her shoe and stops between your feet.
    touch:
      - She lays one finger on your shoulder. It is cold, and thin as a ribbon, and it bends your knees.
      - Her hand slides under your elbow and lifts, twice, gently, as you would try a melon. It leaves rust on your sleeve.
    corner:
      - She turns full on to you, wide as a tabletop, and comes forward. There is wall behind you. She is keeping very parallel to it.
      - She sets down an iron to your left, and an iron to your right. The floor tips you gently back against the wall.
    call:
      - She runs her pencil down the pad and finds the place. <ghost>You are next, {name}. Step up, and keep your hands off the pan.</ghost>
      - She calls it over your head, as if the room were crowded. <ghost>Is {name} here? I have a ticket for {name}.</ghost>
    show:
      say:
        - She undoes three buttons for you. Her ribs lie folded over one another like a shut fan. Something between them is still trying to beat.
        - She draws back her sleeve for you. The arm has split along its side, like a roll. She has basted it shut with apron thread.
      tags: [gore]
      instead: She undoes her cuff and shows you what was done. The arm is as flat as a belt, and printed with the grain of oak.
    follow:
      - She falls in behind you, one arm's length back, the proper distance for a line. Wherever you face, the iron knocks at your heels.
      - She has started after you, with a step and a long scrape. The floor dips toward her, so every way from her is uphill.
  unaware:
    say:
      - An arm's length from you, she lies down and straightens her hem. Something unseen is set on her. Then another. Each time, she gets lower.
      - Right beside you, her heels begin to work against the floor. Her mouth is wide open, and no air is going in. The heels slow down.
      - She is on her back by your feet, whispering upward. <ghost>Wait. These are heavy. Listen to me, these are too heavy.</ghost> A rib goes, like kindling.
    tags: [suffocation]
    instead: An arm's length from you, she lies down and straightens her hem. Unseen iron is set on her, piece by piece, until her heels stop moving.
  could:
    - She rests her palm on a pipe as thick as your chest. She does not push. It closes slowly, until the two sides meet.
    - She sets one ticket on a steel helmet that someone left here. The helmet creaks, and spreads, and is a plate.
    - Her hem brushes a brick. She stands a moment, adding. When she moves on there is a red stain on the floor, as smooth as paint.
  opening:
    - Her pencil point snaps. She bends over it, rubbing a new one against the wall, a quarter turn at a time.
    - Two of her cords have crossed. She turns her back and starts working one iron through the loop of another.
    - She has lost her place in the sum. <ghost>No, that is not it.</ghost> She shuts her eyes and starts from the top.
    - A drip lands in one pan of her scale. She cannot have that. She dries it with her cuff, and then checks the other.
    - Her tickets slip and scatter. She lowers herself after them by inches. They will all have to go back in order.
    - She hears a shift whistle that you cannot. She faces the far wall and smooths her smock, ready for the first basket.
    - One of her irons has sunk into the floor. She leans away on the cord, like a woman with a stubborn dog.
  worsens:
    - Your clothes are getting heavier. They are quite dry, but they hang as if soaked. Across the room, she is counting by twenties.
    - Grit sifts down. The ceiling is as level as ever, and a hand lower. There is a grain in it now, like oak.
    - Shoes shuffle along the wall, many pairs, forming a line. She hears them too. The front of the line is where you are.
    - She unties one of the irons and carries it against her hip. She has begun looking about for something to put it on.
    - Your ears pop. The pipes groan and sag toward the floor. She has stopped writing tickets and is rolling up her sleeves.
  notices:
    - One pan of her scale sinks, with nothing in it. It is the pan on your side. She follows it with her eyes.
    - The adding stops. <ghost>This room is over by one person.</ghost> She turns, thin, then wide, and has you.
    - She shifts her foot and tests the floor, as you would a boat. Someone else is aboard. Her head comes around.
    - All nineteen irons swing out on their cords and hang there, pointing at you. She looks up from her pad.
    - Her pencil stops halfway down a column. <ghost>I did not call anyone.</ghost> She is looking straight at you over the scale.
    - She counts along the wall, tapping the air. Eighteen. Nineteen. Twenty. The pencil moves one more place, and it is you.
  mistakes:
    - She bobs you a stiff little curtsy. <ghost>Mister Colby, you had my weights sent out for cleaning. What was done to them?</ghost>
    - She peers at you and nods. <ghost>You went first, Vera. You had to use both hands. I remember that you said excuse me.</ghost>
    - Her whole face softens at you. <ghost>Ida, you should not be down here. Go home and put the potatoes on. Do not watch.</ghost>
    - She holds her pad out toward you. <ghost>You will be the man from the coroner. I have it all written down, who and how much.</ghost>
  curious:
    - She comes scraping over, leafing back through her pad. <ghost>You are not on piecework. I would know you. What are you paid by?</ghost>
    - She walks a slow circle around you, vanishing to a line and widening again. She seems to be looking for where you are stamped.
    - She draws near with her head on one side, watching your chest go out and in. <ghost>What a lot of room you take.</ghost>
    - She approaches with the little scale held out before her. The pans nod to each other. She has never had this reading before.
  enraged:
    - She throws down the pad, and it cracks the floor. <ghost>Call me a thief, then. Say it while I am standing up.</ghost>
    - She wraps a cord around her fist until the iron rises. <ghost>You only did a little. That is what every one of you says.</ghost>
    - The irons start clashing together like a freight yard. She comes at you through the noise. <ghost>You will have full measure from me.</ghost>
    - Her face darkens from plum to black. She points the pencil at the floor in front of you. <ghost>That is where you will lie.</ghost>
  vents:
    - She swings past you and finds a wicker basket. She loads it with iron until it bursts, and keeps loading until it is chaff.
    - She puts both palms to the wall beside you and leans. <ghost>Where is the money?</ghost> The wall goes in a foot, and stays there.
    - She flings down an empty coat and piles her irons on it, asking it questions. The buttons go off one by one, like caps.
  casts:
    - She stretches out on the floor and nods you toward an iron. <ghost>It is your turn. Everybody puts on one. They are all watching you.</ghost>
    - She offers you the pencil. <ghost>You be the weigher. Tell Bess she is short again. Look at her when you say it.</ghost>
    - She folds her hands and faces you. <ghost>You are Vera, so you do the asking. Ask me where the money is. Ask it loudly.</ghost>
    - She points you to the doorway. <ghost>You are the one who keeps watch. Whatever you hear behind you, say that nobody is coming.</ghost>
  demands:
    - She licks the pencil and holds it over the pad. <ghost>Tell me your weight. I want it to the pound, and do not round it.</ghost>
    - She taps her scale against the air by your hip. <ghost>Turn out your pockets. I had to. Let me see the linings.</ghost>
    - She peels off a ticket and lays it on the floor between you. <ghost>Put your thumb to that, to say that you were here.</ghost>
    - She points down with the pencil, at a spot just in front of her. <ghost>Stand there with your feet together, and do not lean.</ghost>
  examines:
    - She goes down your ribs with the blunt end of the pencil, pressing each until it gives a little. She notes which would go first.
    - She brushes lint from your sleeve into her scale. This close, you can hear her cords stretching, one fiber at a time.
    - She bends over your hands and sniffs the fingers, where a ring handle would have left rust. She is very thorough about the creases.
  releases:
    - She checks her figure twice and rips off the ticket. <ghost>You are just what you say you are. Move along, please.</ghost>
    - She turns edge on, and there is all that room beside her. <ghost>You were not in the line. I would remember the shoes.</ghost>
    - The floor comes level again. She is already looking past your shoulder. <ghost>That is all for you this week. Mind the basket.</ghost>
    - She draws a neat stroke through something on her pad. <ghost>You would not last past the sixth. It is not worth untying them.</ghost>
  assault:
    say:
      - The floor tips and puts you on your back. Oak comes down on your chest. She sets the first iron on it. <ghost>That is twenty.</ghost>
      - She topples against you like a door and bears you down. You breathe out, and she takes up the slack. <ghost>Tell me where you hid it.</ghost>
      - She drops a cord over your shoulders, then a second, then a third. Your knees hit the floor. Each breath is smaller than the last.
      - Her flat hand pins you to the wall by the breastbone. She hangs an iron on her own wrist. Your air goes. She reaches for another.
    tags: [suffocation]
    instead: The floor tips and puts you on your back. Oak comes down across you, and she sets the first iron on it. <ghost>That is twenty.</ghost>
  abandons:
    - She holds the pan of her scale to your lips, and misreads it. One at a time, she takes back her irons. The scraping goes away.
    - She ties a ticket to your bootlace and gathers up her cords. <ghost>That one is done.</ghost> The floor has kept the shape of you.
  murder:
    say: She is fair about it. Three minutes between each, and every one called aloud. At twelve, you can only breathe out. At nineteen, you find you can tell. It says twenty on the side, and it is twenty two. She bends close. <ghost>There. You see?</ghost>
    tags: [suffocation]
    instead: She is fair about it. Three minutes between each, and every one called aloud. At nineteen, in the last moment of your life, you find you can tell. It says twenty on the side, and it is twenty two. She bends close. <ghost>There. You see?</ghost>
  at_rest: The ounce lies in your palm, weighing almost nothing. She breathes in, and in, and rounds out like bread. The cords slip off her. <ghost>Is that all it was? Oh, Ida. You looked for the very smallest.</ghost> She goes through the doorway quickly, like someone expected for supper.
  stays: Under Platt Street, a woman reaches the foot of a column and does not like the total. She turns to a clean ticket. Overhead, the pavement sinks a hair.
  about:
    name: She gives it as she would across the counter. <ghost>I am Miss Rudd, the weigher.</ghost>
    answered: She enters your answer on her pad, and rules a line under it. <ghost>I will take that as given. It can be checked later.</ghost>
    hear-me: She raises her eyebrows. <ghost>I can hear you. There is nothing the matter with my ears.</ghost>
    for-me: She looks you up and down. <ghost>It is for whoever is next in line. That appears to be you.</ghost>
    calm: She gives a short nod. <ghost>I dare say. None of them meant me much harm, taken singly.</ghost>
    pity: She considers it. <ghost>That is the first that anybody has said so. I shall enter it.</ghost>
    why-so: She does not lose her place. <ghost>I am checking the weights. There is a difference somewhere, and I mean to find it.</ghost>
    others: She looks along the empty floor. <ghost>There were twenty women here. They have all gone up to their suppers.</ghost>
    dead: She is quite definite. <ghost>I am dead, yes. I have the time of it written down.</ghost>
    mood: She is not raging. She is tired and exact, like someone going over a sum that will not come out.

clues:
  - learn: She adds up her load, hefting each iron as easily as a purse. <ghost>That is four hundred and eighteen pounds, and I can manage that. I managed it for an hour.</ghost> She frowns at the total. <ghost>But there is something over.</ghost>
    known: She could bear all nineteen irons, but her sum always came out with something over.
  - learn: She names the women, touching an iron for each, with no more heat than a roll call. The irons run out at nineteen. <ghost>And then there was my sister.</ghost> Her chin tucks down toward her collar, and her knees nearly go.
    known: Nineteen women each put on an iron, and the twentieth in line was her own sister.
  - learn: Her scale hangs dead level, and she hardly glances at it. <ghost>I know I was honest.</ghost> Then a younger voice comes out of her, crying. <ghost>They are all looking, Agnes. I have to put on something. It is only the little one. You will never notice it.</ghost>
    known: Her sister Ida, with everyone watching, added the smallest weight there was, and that was the one Agnes died of.
  - learn: The cords have not even creased her shoulders. But the brass ounce has sunk a deep well at her collar. She scrapes at it, and her flat fingers slide off, and slide off. The skin there is worn shiny with trying.
    known: Ida's brass ounce still sat at her collar, and her ruined fingers could not get hold of it.

orders:
  - after: Tell me your weight
    obey: [I tell her how much I weigh, a hundred and fifty two pounds, about seventy kilos, eleven stone,
      I'm telling her my weight]
    refuse: [I'm not telling her my weight, that's none of her business, that's private]
  - after: Turn out your pockets
    obey: [I turn out my pockets, I empty my pockets, I show her the linings]
    refuse: [I keep my hands over my pockets, I'm not emptying anything, I'm no thief]
  - after: Put your thumb to that
    obey: [I put my thumb on the ticket, I press my thumb down, I give her my thumbprint]
    refuse: [I'm not signing anything, I leave the ticket on the floor, I tear up the ticket]
  - after: Stand there with your feet together
    obey: [I stand on the spot with my feet together, I step up and stand straight, I let her weigh me, I'm standing there,
      I be weighed]
    refuse: [I stay where I am, I'm not standing there, I won't be weighed]
  - after: Everybody puts on one
    obey: [I put an iron on her, I put one on, I pick up a weight and set it down gently, I add mine to the pile, I put a weight on her,
      I crush her]
    refuse: [I won't put a weight on her, I leave the iron alone, I won't crush her]
  - after: Tell Bess she is short again
    obey: [I take the pencil and say she is short, "you're short again, Bess", "sorry Bess, it's under", I take the pencil,
      I cheat her]
    refuse: [I won't take the pencil, I say the weight is fine, I won't cheat her]
  - after: Ask me where the money is
    obey: [I ask her where the money is, where is the money, I shout at her about the money, I'm Vera, I ask her]
    refuse: [I'm not Vera, I know she didn't take it, I won't ask her]
  - after: say that nobody is coming
    obey: [I go to the door and keep watch, nobody is coming, I stand guard, I keep watch]
    refuse: [I won't keep watch, I shout that somebody is coming, I stay away from the door]

questions:
  - after: I have a ticket for
    means: ["yes, I'm here", that's me, present, "no, not here"]
    answer: She ticks something off. <ghost>I have you. You will be called when the scale is free.</ghost>
  - after: "What was done to them?"
    means: [they were tampered with, they were drilled and filled, I don't know, I'm not Mister Colby]
    answer: Her pencil stops. <ghost>I could feel it, Mister Colby. Lying there, I could feel it to the ounce.</ghost>
  - after: "What are you paid by?"
    means: [by the hour, I get a salary, I'm a student, I don't get paid]
    answer: She notes it down. <ghost>Then nobody can short you by the pound. You are lucky.</ghost>
  - after: "Did you think I was lying there wondering?"
    means: ["no, of course not", I'm sorry, I thought you'd want to hear it]
    answer: She squares her pad. <ghost>I never needed telling. It is not that which is heavy.</ghost>

remedies:
  lift-iron:
    label: lift off the iron
    say:
      - "(lift|pull|take|untie|remove) [off] (the|her) (iron|irons) [off] [her]"
      - "(lift|pull|take|untie|remove) [off] (the|her) (iron|big|heavy) (weight|weights) [off] [her]"
      - "(untie|cut) (the|her) cords"
    means: [I take the heavy weight off her, I heave the iron away, I cut the big weights loose, I free her from the irons,
      I lift her burden, the iron one]
    acted: {nouns: [iron, irons, weights], shown_by: [lift, take, remove, unhook, cut, haul], unlike: [I pick up the iron weight from the floor]}
    attempt: You haul one iron off its cord. She stands no straighter. She takes it back with one finger. <ghost>That is Vera's. It is no trouble.</ghost>
  balance-scale:
    label: balance her scale
    say:
      - "(balance|level|fix|steady|adjust) (the|her) [little|hand] (scale|scales|pans)"
      - "make (the|her) (scale|scales|pans) (balance|level|even)"
    means: [I even out the scales, I make the pans level, I put her scale right, I get the balance to hang true,
      I adjust the scale until it's even, the scale one]
    acted: {nouns: [scale, scales, pans], shown_by: [balance, level, steady, even]}
    attempt: You steady the pans until they hang level. They were level already. She stares at your hand. <ghost>You put your thumb on my scale.</ghost>
  take-ounce:
    label: take the brass ounce
    say:
      - "(take|lift|remove|pick) [off|up|away] (the|her) [little|small] (ounce|brass|brass ounce|brass weight) [off] [her]"
      - "(take|lift|remove|pick) [off|up|away] (the|her) (little|small|smallest|tiny) (weight|one) [off] [her]"
      - "(take|lift|remove) (ida's|her sister's) (weight|ounce)"
    means: [I take the little brass weight, I pick the ounce off her, I remove the smallest weight,
      I pocket the tiny brass one, I carry the ounce for her, the brass one]
    right: true
    acted: {nouns: [ounce, brass, smallest, little, tiny], shown_by: [take, lift, pick, remove, pluck, pinch]}
    attempt: You pinch the little brass knob at her collar. It is warm from someone else's hand. It shifts. Every iron stops swinging. <ghost>Be careful. That one is heavy.</ghost>
  call-honest:
    label: call her honest
    say:
      - "tell her [that] she (is|was) (honest|innocent|not a thief)"
      - "say [that] she (is|was) (honest|innocent|not a thief)"
      - "you (are|were) (honest|innocent|not a thief)"
      - "clear her name"
    means: [I tell her she was no thief, I say that she never cheated anyone, you are an honest woman,
      I tell her that I believe her, I declare her innocent, I clear her name, the honest one]
    acted: {nouns: [honest, cheat, cheated, innocent], shown_by: [tell, call, say, never]}
    attempt: You tell her she never cheated anyone. She waits for the rest. <ghost>I know that. Did you think I was lying there wondering?</ghost>

facts:
  - nouns: [wearing, clothes, dress, smock, apron, sleeves, cuffs, hem, buttons]
    answer: A gray company smock, starched at home and darned at both cuffs. It has the sharpest creases you have ever seen.
    about:
      writing: A tape on her smock says, Rudd, weigher.
  - nouns: [age, old, young]
    answer: She is in her middle thirties. She has one line between her eyebrows, from years of reading small numbers in bad light.
  - nouns: [hair, head, bun]
    answer: Brown, and pinned up for work. The bun has been pressed into a disk, with the pins lying in it like fossils.
  - nouns: [feet, foot, shoes, shoe, heels, legs]
    answer: Black laced shoes, polished in front. One heel is gone and the other is ground away behind. Her feet still have their proper shape.
  - nouns: [wounds, wound, hurt, injuries, injured, blood, body]
    answer: Nobody struck her. From the cheek to the hips she has simply been made level, slowly, by something with a straight edge.
  - nouns: [carrying, carry, carries, holding]
    answer: She has a little scale, a pencil on a length of thread, and a pad of tickets. Iron on cords, and a brass ounce at her collar.
  - nouns: [iron, irons, weights, weight, undersides]
    answer: Nineteen blocks of black iron with ring handles, each stamped twenty pounds. They hang from her shoulders on sash cord, down to her shins.
    about:
      same: They are the same pattern as the one that you found, ring handles and all.
      count: There are nineteen, each stamped twenty pounds.
  - nouns: [scale, scales, pans, pan, balance, hook]
    answer: A hand scale with two tin pans, the kind used for samples. It is the only thing down here with no rust on it.
    about:
      inside: Never much. A little dust sometimes, or a single hair.
      works: It works. Left alone, the pans hang dead level.
  - nouns: [brass, ounce, collar, neck, throat]
    answer: A brass ounce weight, the size of a thimble, with a knob on top. It sits at her collar where another woman might wear a brooch.
    about:
      writing: It is stamped, one ounce.
      kind: It is no badge. It is a brass weight, of one ounce.
  - nouns: [pencil, pad, tickets, writing, figures]
    answer: Company tickets, and a pencil worn down to an inch. Each ticket has a woman's name, a weight, and the initials of Agnes Rudd.
  - nouns: [table, tabletop, oak, wood, board, grain]
    answer: It was the top of the table where the women ate lunch. Where it pressed her, you can read someone's carved initials, backward.
  - nouns: [basket, baskets, wicker, job, work, weigher]
    answer: She weighed the baskets, and the women were paid by what she wrote. Her forearms are still scratched from the wicker.
  - nouns: [face, eyes, mouth, expression, cheek]
    answer: A plain, attentive face, much too dark, with wood grain down one side. Her lips move a little whenever she carries a figure.
  - nouns: [coat, helmet, brick, washer]
    answer: Just something that was left lying down here. She has been at it already. There is a ticket on it, giving the weight.
  - nouns: [thin, flat, thick, thickness, sideways, side, inches, narrow]
    answer: She is four inches from front to back, and the same all the way down to the hips. Edge on, you keep losing her.
  - nouns: [cords, cord, rope, ropes, creak, sit]
    answer: The cords are gray sash cord, each tied with a different woman's knot. They are tight as fiddle strings, and creak when she tries to bend.
    about:
      leads: Each runs from her shoulder to one iron weight.
  - nouns: [pockets, pocket]
    answer: Her pockets turn out like two flat tongues. There is nothing in them, not even lint, from being shown so often.
  - nouns: [hands, hand, fingers, palms]
    answer: Her hands are pressed wide and thin, with the nails spread like fish scales. They are scrupulously clean.
  - nouns: [ticket, slip, dropped]
    answer: The ticket is a slip of buff paper, marked forty pounds. It has chipped the floor, and you cannot get a fingernail under it.
  - nouns: [dust, pinch, strand]
    answer: She weighs dust by the pinch, against one brown hair. She takes away a single grain, and they hang level.
  - nouns: [vera, bess, women, people, line, queue, cough]
    answer: Vera and Bess were on piecework, and brought her their baskets every day. She still leaves room for the whole line, and knows who stands where.

replies:
  who:
    - She answers in the voice she keeps for the counter. <ghost>I am Miss Rudd. I am the weigher. I do not set the rates.</ghost>
    - She has to think back for it. <ghost>I was Agnes until about Christmas. After that they called me other things.</ghost>
  want:
    - Her lips run down a column. <ghost>I want it to come out even. I cannot go home until it comes out even.</ghost>
    - The cords creak as she considers. <ghost>I should like one good yawn. I think about it a great deal.</ghost>
  happened:
    - She answers as if reading it back. <ghost>They were short all winter, and mine was the face they saw. They each brought one.</ghost>
    - She glances down her smock, which could not be smoother. <ghost>Nobody did it. You may ask them. It just added up.</ghost>
  other:
    - She lets you speak, and watches the pans of her scale. Neither one moves. <ghost>There was not much in that.</ghost>
    - She does not leave off her adding. <ghost>Complaints go to Mister Colby. He will tell you to see me.</ghost>
  job:
    - She gives her scale a short, proud look. <ghost>I weigh the piecework baskets. The women bring them, and I write what the scale says.</ghost>
  when:
    - She gives it as on a ticket. <ghost>It is February, nineteen twenty one. I have not had occasion to change the date.</ghost>
  stay:
    - The irons knock together as she shifts. <ghost>I cannot leave with the books open. I never have, in all my time here.</ghost>
  offer:
    - Her cords draw tighter. <ghost>No, thank you. I have had a great many people lend a hand already.</ghost>
  health:
    - She gives the question her full attention. <ghost>I am not all right, no. I am considerably reduced from front to back.</ghost>
  danger:
    - She measures you from boots to crown. <ghost>I have no ticket for you yet. You will get what is due, and it may be heavy.</ghost>
  yours:
    - She runs down a list in her head. <ghost>I do not have that entered as mine. Most things here are the property of the company.</ghost>
  request:
    - Not one of her cords stirs. <ghost>I do not do favors at this scale. You will wait like everyone else.</ghost>

subjects:
  - nouns: [weights, weight, iron, irons, cords, hung, heavy]
    answer: The cords creak. <ghost>They are my own weights. The women put them on me, one each. There are nineteen of iron.</ghost>
  - nouns: [scale, scales, weigh, weighing, basket, baskets, dust, pounds]
    answer: The pans give a small nod. <ghost>I weigh the women's baskets, and they are paid by what I read. I read it truly.</ghost>
  - nouns: [brass, collar, brooch, ounce]
    answer: She does not need to look down at it. <ghost>That is an ounce. It is not jewelry.</ghost>
  - nouns: [ticket, tickets, writing, pencil]
    answer: She answers briskly. <ghost>It is a ticket, for whoever is next. It gives the weight. You may check my figures.</ghost>
  - nouns: [flat, thin, crushed, thick, flattened, sit]
    answer: Something in her crunches, like snow. <ghost>I was put under a tabletop. It took an hour. I do not fold now.</ghost>
  - nouns: [vera, bess, women, talking, morning]
    answer: She nods to the empty line. <ghost>Those are my piecework women. I have known them all for years. They all came.</ghost>
  - nouns: [pockets, shoes, steal, stole, stealing, money, thief, searching, accused]
    answer: Her plum face darkens a shade. <ghost>They think that I kept the difference. I have not got it. You may look.</ghost>

roles:
  colby:
    name: Mister Colby
    after: Mister Colby, you had my weights
    mistakes:
      - She does not curtsy this time. <ghost>You walked off before, Mister Colby. I have been over the figures since. Two pounds in every twenty.</ghost>
      - She turns an iron over, to show you the plug. <ghost>That is solder, Mister Colby. I had an hour to think about it, from underneath.</ghost>
    releases: She steps back, from habit. <ghost>Very good, Mister Colby. I will put it in writing, and leave it on your desk.</ghost>
  vera:
    name: Vera
    after: You went first, Vera
    mistakes:
      - She finds one iron among the rest, without looking. <ghost>Here is yours, Vera. You keep going off without it.</ghost>
      - She reads from the pad. <ghost>You have had your turn, Vera. It was one each. That was the whole idea.</ghost>
    releases: She turns edge on to let you by. <ghost>You had five to feed, Vera. I have taken that off your total.</ghost>
  ida:
    name: Ida
    after: Ida, you should not be down here
    mistakes:
      - She lifts a flat hand toward your hair. <ghost>I told you to go home, Ida. And who has been cutting that? It is all uneven.</ghost>
      - She tucks her chin down, to hide her collar from you. <ghost>It is nothing, Ida. I never even noticed it. Do not look.</ghost>
    releases: She holds every iron still, so as not to frighten you. <ghost>Run along, Ida. Take my half of the bed. It is the warm side.</ghost>
  coroner:
    name: the man from the coroner
    after: the man from the coroner
    mistakes:
      - She follows you with the pad. <ghost>You left without the figures, sir. The coroner will want them. I have made a fair copy.</ghost>
      - She covers the last line with her thumb. <ghost>Tell the coroner nineteen, sir. There is no need to carry the fraction.</ghost>
    releases: She tears off a ticket, and puts it in your hand. <ghost>That is for the coroner. Misadventure, I expect. It generally is.</ghost>

deductions:
  - clue: 2
    nouns: [women, workers, coworkers, they, girls]
    shown_by: [crushed, pressed, killed, piled, murdered, flattened]
    means: [the women crushed her under her own weights, the workers each piled a weight on her, "they pressed you to death because they thought you cheated them"]
    unlike: [she crushed the women, a machine crushed her by accident, Colby crushed her himself, the women did not kill her]
    confirm: She touches the irons, one after another. <ghost>One each, so that nobody did it. That is correct, as far as it goes. It does not go quite to the end.</ghost>
  - clue: 3
    nouns: [sister, ida]
    shown_by: [ounce, last, smallest, killed, weight, brass, final]
    means: [her sister put on the last weight, Ida added the brass ounce, "it was your sister's weight that killed you", her own sister killed her]
    unlike: [she killed her sister, her sister tried to take the weights off, Vera put on the last weight, her sister did not put on a weight]
    confirm: Her knees go, and every iron strikes the floor. She gets up by stages. <ghost>She had to put on something. They were all looking.</ghost>
  - clue: 4
    nouns: [ounce, brass, smallest, little, tiny]
    shown_by: [bear, heaviest, hurts, killed, needs, wants, matters, problem]
    means: [it's the brass ounce that she can't bear, the smallest weight is the one that killed her, she needs the little brass weight taken off, "the ounce is what hurts you"]
    unlike: [it's the big irons that she can't bear, she needs the iron weights taken off, she wants her scale balanced, the ounce is not the problem]
    confirm: Her flat fingers go to her collar, and slide off. <ghost>It is one ounce. It is absurd. I have checked it again and again.</ghost>

storylets:
  unconfirmed.ghost: She puts it on the scale, and the pan does not move. <ghost>That is a guess. I do not take guesses.</ghost>
  confirmed.room:
    - Inside the wall, a counterweight slides along its beam, and stops. The whole floor comes dead level.
    - A paper ticket flutters down in front of you. It has one word on it, in pencil. Correct.
  crisis:
    plea:
      - She notes the time. <ghost>I said that at the sixth. You are early.</ghost>
      - She bends close. <ghost>Save the breath. You will want it later, and I cannot give it back.</ghost>
    defiance: She licks the pencil. <ghost>That took about a pint of air. You have five left. Spend them how you like.</ghost>
    comfort: The pencil stops. <ghost>Several of them said that. They said it, and then they put theirs on.</ghost>
    other:
      - She weighs what you said, in one flat palm. <ghost>Light. They told me that mine was, too.</ghost>
      - She waits until you have finished. <ghost>That is not where the money is.</ghost>
    struggle: Wherever you push, she moves an iron to match. <ghost>Keep still, or I shall have to start the count again.</ghost>
  again:
    unseen: {when: last is unseen, say: "She is frowning at her pad. <ghost>The last room was over, by about one person. And then it was not.</ghost>"}
    seen: {when: last is seen, say: "She has started a fresh column. You can read the heading from here. It says {name}, and there are already two entries."}
    studied: {when: last is studied, say: "She is going over an old page. <ghost>Somebody checked my figures, back there. Nobody has ever cared to.</ghost>"}
    fled: {when: last is fled, say: "One cord hangs ready in her hand, with the iron swinging. <ghost>Left the scale before it settled. That will have to be done over.</ghost>"}
    felled: {when: last is felled, say: "She is rubbing out a total. <ghost>That should have been enough. I made no allowance for stubbornness.</ghost>"}
    later: {when: often, say: "She is thinner than when you first saw her. Three inches, now. The floor slopes toward her from every side."}
  recall:
    ghost:
      missed: She turns back a page. <ghost>Who would miss you. {Missed}. I had one down for that, myself. She was twentieth in line.</ghost>
      brush: She finds the entry. <ghost>{Brush}. You called that near. I make it short by a good deal.</ghost>
      model: She sets something unseen in one pan, and looks at you. <ghost>{Model}. That is the standard. You are some way under.</ghost>
      friend: She reads it off. <ghost>Newest friend. {Friend}. I had nineteen. We ate lunch together.</ghost>
      children: Her pencil pauses. <ghost>As to children. {Children}. I brought up a sister. They weigh more than you would think.</ghost>
      deed: She drops it in the pan, and watches the needle. <ghost>{Deed}. That is full weight. Is there anything else?</ghost>
      undone: She rules a line. <ghost>{Undone}. I have carried that forward. It is the small amounts that tell.</ghost>
      kin: She has it on a ticket of its own. <ghost>{Kin}. Family is entered separately. It comes to more.</ghost>
      kept: She looks at you, and then straight at {kept}. <ghost>You are heavier than you came in. That will have to be declared.</ghost>
      bleeding: She watches your blood fall, and alters a figure. It falls again, and she alters it again.
    peril:
      missed: She sets something very small on top of the rest. <ghost>{Missed}. That is generally the one.</ghost>
      kept: You can feel {kept} between you and the weight, going in by degrees.
    death.missed: She makes out your ticket. At the bottom there is something over, and she knows what it is. She heard you say it. {Missed}.
    rest.missed: Her last ticket lies on the floor. It has your answer on it, about who would miss you. {Missed}. Under weight, she has put, bearable.
