name: the time office
soundscape: clock
lines:
  arrive:
    - A punch clock is ticking. This is the time office. You pause on the threshold for one breath, and both your legs have gone to sleep.
    - You walk into the time office, past racks of cards. The punch clock ticks once. There is dust on your sleeves, and you are very hungry.
  dark: Loud ticking, and racks of cards under your hand. You stop to listen, just for a moment. When you move, a cobweb breaks from your chin.
  see: A punch clock between two racks of cards. A clerk's booth, a tall stool, and a calendar. On the ledge, an apple and a rubber stamp.
  hear:
    - The punch clock ticks evenly. But between one tick and the next, you sometimes find that your mouth has dried out.
    - Tick follows tick. Your own stomach growls over them, like something that has missed several meals.
  smell: Purple ink and a ripe apple. On your next breath, cider. On the one after that, vinegar.
  touch: Dry, stuffy air. Your feet throb as they would after a double shift. Your fingernails need cutting.
  above: A steam whistle is bolted to the ceiling. Your ears are ringing from it, though you never heard it blow.
  below: Bare boards. Where you are standing, they have worn into two hollows that fit your boots.
  walls: Varnished paneling, mostly hidden by the racks. A brass notice says, all time spent here will be deducted.
  size: A long thin lobby, built for standing in line. You could cross it in ten seconds, by the look of it.
  exits: There is a revolving door past the clock. A steel handrail leads off the other way.
  cover: The clerk's booth has room under its ledge. One rack stands out from the wall, and the corner behind the stool is deep.
  hide:
    say:
      - You fold yourself under the ledge of the booth. At once your knees ache as if you had knelt all night.
      - You sidle in behind the rack. You try counting the ticks, and find that you are in the thousands.
      - You sink down in the corner behind the stool. You blink. A spider has finished a web between your boots.
    tags: [vermin]
    instead: You settle low behind the stool. You blink, and wake with a crick in your neck.
  about:
    tracks: The dust shows no prints but yours, and they have dust in them.
    food: There is an apple on the ledge. It looks fresh, from here.
    rest: You sit for a second. When you stand, your knees have set.
    call: You call out once. Your throat is as raw as if you had shouted for hours.
    safe: No. Every moment here costs you more than a moment.
things:
  - nouns: [clock, punch, ticking, slot, tick]
    answer: An oak case with a slot in front. You touch the slot and it bangs. Your hair feels longer on your neck.
    about:
      time: It says five to six. You blink, and it says twenty past two.
      works: You put a card in, and it bangs. Your nails are longer.
      writing: It says five to six. You blink, and it says twenty past two.
      sound: It ticks evenly. Between two ticks, your mouth dries out.
    deeds:
      break: It stops. Your nails go on growing.
  - nouns: [cards, card, racks, rack, timecard]
    answer: A stiff card, dented all down one column by the punch. It has clocked in forty times, and never out.
    carry: a time card
    about:
      writing: The names have faded off all but one card. That one is yours, and it has clocked in forty times.
      count: A few hundred, in two racks.
      works: You put a card in the clock, and it bangs. Your nails are longer.
    properties:
      cards: portable reads paper
  - nouns: [booth, ledge, window, counter, desk, drawers]
    answer: A wooden stall with a wicket. You lean on the ledge briefly, and the grain is printed deep in your forearm.
    about:
      inside: The booth holds a tall stool, and nobody. There is no desk, only the ledge.
      behind: The booth holds a tall stool, and nobody.
    properties:
      booth, ledge, desk: fixed wood
  - nouns: [stool, seat, cushion]
    answer: The cushion is plump when you press it. You press again, and it is only a bag of crumbs.
    deeds:
      rest: When you get up, the cushion has worn to your shape.
  - nouns: [calendar, date, pages]
    answer: The kind with a page for each day. You tear off one, and a thick wad comes away in your hand.
    about:
      writing: It shows a Monday. When you look again, it shows a different Monday.
    deeds:
      take: A thick wad comes away, and you are suddenly hungry.
  - nouns: [apple, fruit]
    answer: Firm and cool as your fingers close. By the time you have lifted it, there is only a stem.
    about:
      taste: By the time it reaches your mouth, there is only a stem.
      smell: Ripe apple. Then cider. Then vinegar.
    properties:
      apple: intangible
    deeds:
      take: It is firm and cool as your fingers close. By the time you have lifted it, there is only a stem.
  - nouns: [stamp, ink, rubber]
    answer: A date stamp with little rubber wheels. The wheel for the year has far more room on it than it needs.
    carry: a date stamp
    deeds:
      use: The year that it prints has five figures.
  - nouns: [whistle, notice, steam]
    answer: Dust and cobweb join the whistle to the brass notice. You wipe a patch clear, and it is furry again under your thumb.
    about:
      writing: The notice says, all time spent here will be deducted.
    properties:
      whistle, notice: fixed metal reads
  - nouns: [time, hours, minutes, years, passing, lost, losing, skipping, aging, older]
    answer: Time is being taken out between the ticks. You never feel it go. You only find the wear on yourself afterward.
  - nouns: [office, lobby, timekeeper, clerk]
    answer: The time office is where the workers clocked in, and had their lateness docked. With no wages left to take it from, it uses you.
  - nouns: [legs, leg, feet, asleep, numb, needles, tingling, walk]
    answer: Your legs prickle as the feeling comes back. They are as stiff as if you had stood in line since morning.
    about:
      works: They will carry you. They prickle badly for the first few steps.
  - nouns: [hungry, hunger, stomach, starving, thirsty, thirst]
    answer: The hunger is a day old at least, past growling and into an ache. You remember eating, but it feels like a story from last week.
  - nouns: [dust, dusty, sleeves, sleeve, cobweb, cobwebs, web, chin]
    answer: The dust lies evenly along your sleeves, with a cobweb from cuff to chin. It takes weeks of keeping still to gather that much.
ways:
  revolving-door:
    label: the revolving door
    say: ["[(take|through|push)] [the] [revolving] door", "[go] past the clock"]
    means: [I push through the spinning door, round through the door, the one past the clock, the door]
    nouns: [door]
    answer: Four leaves of oak on a brass post. The push bars are worn almost through.
    go: You push the door around. One half turn, no more. You come out thirsty, with a blister on your palm.
  handrail:
    label: the handrail
    say: ["[(take|follow|along)] [the] [steel] (handrail|rail|railing)", "follow [the] hand rail"]
    means: [I hold the rail and follow it, along the banister, I keep a hand on the railing, I see where the rail takes me]
    nouns: [handrail, rail, railing]
    answer: Steel tubing at the height of your hip. It runs off along a passage, polished by years of sleeves.
    go: You follow the rail until the ticking fades. Your damp socks have had time to dry.
