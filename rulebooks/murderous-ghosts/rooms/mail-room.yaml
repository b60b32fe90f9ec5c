name: the mail room
soundscape: wind
lines:
  arrive:
    - Wind moans in a hundred brass tubes. This is the mail room. A letter lies at your feet, addressed to the person who has just come in.
    - You enter the mail room, and a draft stirs the pigeonholes. Each is labeled with a place. Under the stairs. Behind the wall. Bottom of the river.
  dark: Wind hoots in rows of tubes. You wade among mail sacks. An envelope blows into your hand, punched with pinholes, so it can be read without light.
  see: Brass message tubes above a sorting table. Pigeonholes, canvas sacks, and a parcel. Letters everywhere. A capsule and a letter opener lie on the table.
  hear:
    - Wind, sighing across the mouths of the tubes. From one of them comes the sound of a flap being licked.
    - The draft rises and falls. Far off in the tubes, a capsule is rattling around bends, being forwarded and forwarded.
  smell: Gum and brown paper. The air from each tube is different. Wet clay. Pond water. A shut closet.
  touch: Thin drafts pluck at you from all sides. You already have a paper cut, and have not touched a thing.
  above: Tubes cover the ceiling like organ pipes. They ought to go up to the offices. Every one bends over and goes down.
  below: Envelopes slide underfoot. The ones by the entrance say, please forward. The ones nearest you say, by hand.
  walls: Pigeonholes, up to the ceiling. A card gives the times of collection. There is only one, and it says, shortly.
  size: A wedge of a room, like a slice of pie. All the tubes crowd together at the thin end.
  exits: A conveyor belt, long stalled, runs out through the wall. Past the sacks, there is a half door.
  cover: You could lie among the sacks, or duck beneath the sorting table. The parcel is large enough to sit behind.
  hide:
    - You lie down among the sacks. A label on a string has found its way around your wrist.
    - You duck beneath the sorting table. There is a letter waiting there, addressed to under the table.
    - You sit behind the parcel. Overhead, a tube coughs, and something is sent off to say where you are.
  about:
    tracks: No footprints. The envelopes have slid into a path, and it leads to where you are standing.
    call: You call out. A tube takes the words away, and sends up a receipt.
things:
  - nouns: [tubes, tube, brass]
    answer: Each has a hinged lid. You lift one, and it sucks at your palm, gently, like something judging the postage.
    about:
      leads: They ought to go up to the offices. Every one bends over and goes down.
      inside: You lift a lid. There is only wind in it, and something rattling, a long way down.
      call: You speak into one. It takes the words away, and sends up a receipt.
      works: Between gusts, they still draw. One nearly has your glove off.
      sound: Wind, and a far off rattle. In one of them, a flap is being licked.
      smell: Each is different. Wet clay. Pond water. A shut closet.
    properties:
      tubes: fixed metal deep opens
    deeds:
      shout: It is carried off. A capsule rattles, a long way down.
  - nouns: [letters, letter, envelope, envelopes, mail]
    answer: The message is pricked through with a pin. Sorry to have missed you, it says. We will try again in a few minutes.
    carry: a pinpricked letter
    about:
      writing: It is addressed to the person who has just come in. Inside it says, sorry to have missed you. We will try again in a few minutes.
      inside: You tear it open. Sorry to have missed you, it says. We will try again in a few minutes.
      maker: There is no sender, and no handwriting. It was pricked out with a pin.
      source: There is no sender. The postmark is older than you are.
      age: The postmark is older than you are. The gum is still wet.
    deeds:
      open: The message is pricked through with a pin. Sorry to have missed you, it says.
  - nouns: [pigeonholes, pigeonhole, slots, labels, label, stairs, river, places, cubbies, mail]
    answer: The labels are stamped in tin. Down the well. Inside the piano. Those slots are empty, so someone is collecting.
    about:
      inside: You reach to the back of one, and then another. They are empty. One is wet, and one is full of cold air.
      writing: The labels go on. Down the well. Inside the piano. Back of the closet. Foot of the bed.
      behind: You reach into the slot, up to the shoulder. It is empty, and you feel plaster and lath.
      count: A few hundred, up to the ceiling.
    properties:
      labels: fixed reads
  - nouns: [sacks, sack, bags, bag]
    answer: They are stuffed with sympathy cards. You can feel the embossed lilies. All are sealed and stamped, and dated tomorrow.
    properties:
      sacks, bags: portable heavy opens burns cloth
    deeds:
      open: Sympathy cards, all sealed and stamped, and dated tomorrow.
  - nouns: [parcel, package, box, twine]
    answer: Brown paper and twine, as big as an armchair. It is empty, and open at one end. Air holes were begun, then taped over.
    properties:
      parcel, box: bulky opens paper
    deeds:
      open: It is empty. Air holes were begun, then taped over.
      climb: It is just your size. You get out again, quickly.
  - nouns: [capsule, canister, cylinder]
    answer: A brass capsule with felt ends. The slip inside is a receipt, for one visitor, in fair condition.
    carry: a message capsule
    about:
      writing: The slip is a receipt, for one visitor, in fair condition.
    deeds:
      open: The slip inside is a receipt, for one visitor, in fair condition.
  - nouns: [opener, knife, blade]
    answer: It is chained to the table. The blade is dull, and far longer than any envelope would call for.
    properties:
      opener, knife: fixed metal sharp
    deeds:
      take: It is chained to the table, and the chain is new.
  - nouns: [table, card, collection]
    answer: The tabletop is grooved from sorting into two piles. Beside the collection card, the grooves are named. Staying, and not yet staying.
  - nouns: [wind, draft, moan, moaning, hoot, hooting, breeze]
    answer: The wind moans up out of the tubes, from somewhere lower than this. It drops whenever you read, as if waiting for a reply.
  - nouns: [addressed, address, addressee, sender, sent, wrote, writer, handwriting]
    answer: The address is always wherever you are standing. There is no sender. The postmark is older than you are.
  - nouns: [mailroom, post, postal, office]
    answer: The mail room once carried memos between the factory's departments. When those closed, it found other people to deliver to.
  - nouns: [pinholes, pinhole, pinpricks, holes, braille, dots]
    answer: The pinholes stand up sharp under your fingertip, in plain capitals. Whoever pricked them expected your lamp to fail.
  - nouns: [stamps, stamp, scale, scales, postage]
    answer: The postage scale has a sheet of stamps tucked beneath it. Its pan is empty, and the needle stands at your weight.
    about:
      under: A sheet of stamps is tucked beneath the scale.
ways:
  conveyor:
    label: the conveyor belt
    say: ["[(take|along|climb|onto)] [the] [conveyor] belt", "[(take|along|onto)] [the] (conveyor|conveyer)"]
    means: [I crawl along the belt, I climb on the conveyor, I ride the belt through the wall, I follow the conveyor out]
    nouns: [conveyor, belt]
    answer: Cracked rubber on rollers, and broad enough to crawl along. Lost stamps are stuck all over it.
    go: You crawl out along the belt. Something thumps you once between the shoulders, and leaves a ring of wet ink.
  half-door:
    label: the half door
    say: ["[(open|take|over|through)] [the] [half] door", "[go] past the sacks"]
    means: [I climb over the little door, past the mail sacks, I open the stable door, the door]
    nouns: [door, book]
    answer: The top half is open. A book is tied to the ledge, for signing things out.
    go: You unlatch the half door and pass through. A change of address card is sticking out of your cuff.
