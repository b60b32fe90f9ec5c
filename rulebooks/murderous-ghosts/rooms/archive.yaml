name: the archive
soundscape: hush
lines:
  arrive:
    - Your footsteps go silent. You are walking on paper. This is the archive, shelf after shelf of ledgers, swollen so fat that they have bent the steel.
    - You come into the archive, and the echo stops. Shelves run back into the hush. On the desk, a telephone has been tied shut with string.
  dark: The floor turns soft, and your steps make no sound. Shelves on both sides. Damp paper touches your cheek, and sticks, and peels away.
  see: Steel shelves packed with ledgers. Loose paper, ankle deep. A filing cabinet. One desk, and on it a telephone tied up with string.
  hear:
    - So little that you can hear your own eyelids. Then, a few shelves over, a page turns.
    - The paper you have trodden on is slowly uncrumpling. So is some paper where you have not been.
  smell: Mildew, and the sweetness of old glue. Over the desk hangs the smell of a pencil just sharpened.
  touch: Mild, still air. The floor gives like a mattress. Wet pages have dried onto the walls, many layers thick.
  above: The shelves go right up to the ceiling, and seem to be holding it. Pages hang there in clusters, like roosting bats.
  below: The floor shows in a few places. Elsewhere you dig with your heel, and find only more paper. The deeper it goes, the more recent it feels.
  walls: Pages are plastered over every inch. There is one enamel sign, which asks for silence. The word please has been scratched out.
  size: The clear space by the desk is no bigger than a bedroom. The shelves go back a long way, without any echo to say how far.
  exits: A narrow aisle runs on between the shelves. Behind the desk is an office door with a pebbled pane.
  cover: You could get under the desk, or behind the filing cabinet. One of the bottom shelves is empty, and long enough.
  hide:
    - You crawl under the desk and draw in your feet. Just above your head, the telephone gives one small ting.
    - You crouch behind the filing cabinet. The top drawer starts to roll open. You reach around and hold it.
    - You roll onto the empty bottom shelf. Ledgers stand at your head and at your feet. The gap is exactly your length.
  about:
    tracks: The paper takes no footprints. Yours swell shut behind you.
    food: Nothing to eat, unless you are a silverfish.
    call: You shout. The paper soaks it up a foot from your mouth.
    knock: Your knuckles make hardly any sound. A few shelves over, a page turns.
things:
  - nouns: [shelves, shelf, shelving, racks]
    answer: The steel has buckled, and the bolts are pulling through. One bottom shelf is empty. It has been dusted.
    about:
      inside: Ledgers, packed so tightly that they squeak. Only one bottom shelf is bare.
      top: Ledgers, hundreds of them, packed so tightly that they squeak.
      behind: Behind the shelves are more shelves, pressed back to back.
      leads: The shelves run back, leaning together. They leave one narrow aisle.
    properties:
      shelves, shelving, rack: fixed metal
    deeds:
      climb: The shelf above leans out to meet you, ledgers and all. You step down again.
  - nouns: [ledgers, ledger, books, book, records, volumes, spines]
    answer:
      say: You ease one open. The pages have been eaten hollow. Silverfish pour over your wrist, and some go up your sleeve.
      tags: [vermin]
      instead: You lift a cover. The pages have crumbled hollow, and the powder runs out over your wrist.
    about:
      writing: The spines give a year and a department. Inside, what is left is columns of names, each ruled through in red.
      age: The oldest spine says eighteen ninety. The newest has no date yet.
      why: They are fat with new pages, pushing in at the spine, long after the last clerk left.
      inside: The old pages are eaten hollow. New ones are pushing in at the spine.
    deeds:
      take: It weighs nothing. There is only the cover, and whatever is running about inside.
      light: It smolders, and a great many small things leave it.
  - nouns: [paper, papers, page, pages, forms]
    answer: Thousands of loose sheets, limp as cloth. Every one you pick up has the same corner folded down.
    about:
      writing: Carbon copies of accident reports. On every one, the box for the cause has been left empty.
      under: Under the paper is more paper. The deeper it goes, the more recent it feels.
  - nouns: [cabinet, drawer, drawers, files, folders]
    answer: The drawers run smoothly. They are full of empty folders. The bottom drawer keeps coming, longer than the cabinet is deep.
    properties:
      cabinet, drawer: bulky metal opens
  - nouns: [desk, table]
    answer: Heavy oak, with its top blistered by damp. Two hollows are worn in the edge, where elbows go.
    about:
      inside: The desk has one drawer. It holds a great many empty spools, from string.
      under: Under the desk, the paper has been trodden into a nest.
  - nouns: [telephone, phone, receiver, cord]
    answer: The receiver is tied down with many small knots. The cord ends in bare wire. The string is trembling, very finely.
    about:
      works: The cord ends in bare wire, so it cannot work. Under the string, the receiver is warm from an ear.
      sound: It is not ringing. The bell is tied too tightly for that, and only shivers.
      leads: The cord runs a yard over the desk, and ends in bare wire.
      why: Somebody could not stand another call. Cutting the cord had not helped.
      undo: You pick one knot loose. The receiver jumps against the rest, and you tie it again.
    properties:
      telephone, phone, receiver: portable heavy breaks dead
    deeds:
      break: The bell goes on ringing for a moment, in two places.
      take: It trembles against your ribs, with a call that is waiting.
  - nouns: [pencil, shavings, sharpener, pencils]
    answer: There is no pencil, only a brass sharpener and its shavings. The blade is hot.
    carry: a brass sharpener
    about:
      smell: Fresh cedar, from a pencil sharpened a moment ago.
    properties:
      pencil, sharpener: portable metal
  - nouns: [sign, enamel, notice, placard]
    answer: Cold enamel, with raised letters. While your hand is on it, you cannot hear your own breathing.
    about:
      writing: It asks for silence. The word please has been scratched out.
  - nouns: [hush, silence, silent, echo, footsteps, steps, muffled]
    answer: The hush comes from the paper, which soaks up sound. Your footsteps go into it, and the nearest pages swell a little.
  - nouns: [archive, archives, library]
    answer: The archive is where the factory put whatever it did not want read upstairs. It has gone on filling since the factory closed.
  - nouns: [string, knots, knot, tied, twine]
    answer: The string is ordinary parcel twine, wound on by someone who could not stand another call. The newest knots are the tightest.
    deeds:
      cut: The receiver lifts a quarter of an inch, and waits.
  - nouns: [swollen, swelling, fat, bent, bulging]
    answer: The swelling is not all from damp. Fresh pages are pushing in between the old ones, crisp and dry, at the spine.
  - nouns: [chair, stool, seat]
    answer: The desk chair has sunk into the paper to its rungs. Its seat has been indexed with a small brass tab.
  - nouns: [mildew, mold, glue, paste]
    answer: Mildew and old glue have made one soft fur along the bindings. It grows in ruled lines, with a margin.
ways:
  aisle:
    label: the narrow aisle
    say: ["[(take|down|along|through)] [the] [narrow] (aisle|isle)", "[go] between the shelves"]
    means: [I squeeze between the shelves, I carry on along the stacks, down the gap between the files, the narrow way]
    nouns: [aisle, gap]
    answer: Just wide enough for your shoulders. The ledgers on both sides have had their spines rubbed off at that height.
    go: You follow the aisle. Behind you, a ledger slides off its shelf. You never hear it land.
  office-door:
    label: the office door
    say: ["[(open|take|through)] [the] [office] door", "[(into|through)] the office"]
    means: [I open the door behind the desk, I try the door with the glass, I turn the handle and go into the office,
      the door]
    nouns: [door, pane, office]
    answer: The pane is bumpy and cold. A name has been scraped off it, and the scraping went on well after the name was gone.
    go: You drag the door open against the paper, and step through. A page comes along, stuck to your heel.
