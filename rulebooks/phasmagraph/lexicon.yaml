# The spirit's words. Each must read as its sort when it is heard alone. A list has every length from four to ten,
# and `companion check` says where one has not. On a card that no word fits, the spirit makes a pair.

# Sorts that have only a few true words, and so lack some lengths.
few: name years book floor faith poison eyes war monarch zodiac same job doing depth song age weapon side day month season year direction language initial

# Words of the shared lists that go when a theme is ruled out.
themes:
  fire: burned smoke woodsmoke burnt burning blaze arson
  drowning: drowned drown
  illness: flu fever plague cholera smallpox influenza diphtheria gout typhoid
  confinement: imprisoned

replies:
  "yes": y ay yes aye sure truly indeed utterly entirely certainly absolutely undoubtedly
  "no": n no nay nope never untrue wrongly mistaken incorrect nevermore impossible groundless
  # For a question that it has answered, when it cannot spell that word again.
  same: same ditto unchanged
  # For "this or that?".
  old: old aged elderly wrinkled
  young: young youthful
  neither: none neither
  # What a word is set against, on a card too low to spell it.
  unlike: peace comfort warmth laughter daylight gladness heaven music plenty welcome

# True of any spirit, and true together.
any_spirit:
  whereabouts: here near close behind beside nearby closer indoors overhead alongside underneath everywhere
  feeling: sad icy cold numb weary angry afraid lonely bitter wronged freezing restless forsaken abandoned miserable frightened
  afterlife: dim icy dark cold empty lonely silent endless crowded airless freezing starless lightless soundless bottomless
  omen: dark ruin death blood shadow hunger silence funeral darkness screaming reckoning bloodshed possession
  fear: him men dark night mirror shadows silence darkness oblivion footsteps forgetting
  sound: sob hum bell creak knocks weeping whispers breathing footsteps scratching whispering
  message: go run hide flee leave listen beware goodbye forgive remember murderer forgotten unforgiven
  meaning: doom death danger murder warning betrayal vengeance punishment
  future: soon later sunset tonight shortly tomorrow midnight nightfall eventually
  duration: ages years always decades forever lifetime eternity centuries endlessly lifetimes generation
  want: you rest peace truth burial warmth justice revenge apology daylight vengeance confession
  missed: you home music warmth summer kissing laughter daylight breathing everything
  purpose: you vow love guilt grief unrest justice revenge unburied vengeance unavenged loneliness punishment heartbreak
  remedy: dig pray mourn search listen confess remember exorcism apologise understand
  sign: tap cold knock frost knocks candles whispers footsteps scratching
  remembered: kind loved fondly kindly wronged innocent blameless truthfully

# These rule each other out, so a question keeps its word. For `sitter`, a player's name comes first if a card fits it.
one_of:
  sitter: you host guest eldest doubter tallest youngest quietest strongest unbeliever
  person: son aunt cook maid uncle priest cousin doctor butler brother stranger gardener neighbour stepmother stepfather stepsister undertaker magistrate blacksmith bridegroom
  man: son lord uncle groom priest doctor butler brother soldier stranger gardener neighbour stepfather undertaker blacksmith magistrate
  woman: nun aunt maid widow nurse sister cousin midwife mistress daughter governess stepmother stepsister seamstress dressmaker
  child: ward twin niece cousin orphan sibling daughter foundling grandchild changeling
  relation: foe kin ally rival lover enemy friend cousin family beloved stranger neighbour everything
  his-name: tom jack silas edgar arthur edmund ambrose jonathan cornelius montgomery
  her-name: ada ruth edith agnes martha abigail matilda beatrice josephine evangeline
  other-name: ada tom ruth jack edith silas martha arthur abigail matilda jonathan beatrice cornelius josephine evangeline
  pet-name: rex spot patch shadow pepper captain biscuit midnight snowflake buttercup gingersnap
  initial: a e h j m r s t w
  trade: spy cook maid clerk tailor priest butcher teacher gardener carpenter undertaker
  character: sly cold kind cruel gentle bitter jealous violent charming secretive possessive
  look: wan pale thin tall gaunt pretty ragged scarred haggard freckled handsome beautiful bedraggled
  reason: sin fear love guilt shame grief spite terror secrets despair jealousy cowardice blackmail loneliness punishment bitterness heartbreak resentment
  topic: love money debts murder secrets marriage children betrayal blackmail infidelity witchcraft corruption
  # What somebody did, was doing, or would do; what became of something; and what happened.
  deed: hid ran lied fled stole begged prayed watched cheated screamed betrayed confessed threatened trespassed
  doing: lying hiding spying waiting digging praying watching searching listening following whispering
  act: run hide stay dance marry return escape confess forgive remember disappear apologise understand
  promise: love money return silence secrecy marriage obedience protection
  fate: sold lost gone taken burned buried stolen hidden removed vanished destroyed forgotten dismantled
  event: row fall fight storm scream murder quarrel gunshot shouting argument screaming footsteps bloodshed discovery commotion whispering
  cause: you lies fear grief anger voices malice secrets betrayal jealousy footsteps whispering
  pastime: art song chess cards riding sewing dancing reading painting gardening embroidery
  lot: died fled taken hanged drowned married vanished murdered abandoned imprisoned
  harm: hurt kill haunt follow punish possess silence frighten terrorise everything
  # How.
  death: fall fever grief poison hanged drowned starved murdered strangled suffocated
  conduct: ill well badly coldly kindly cruelly harshly tenderly viciously shamefully
  arrival: fate lured chance tricked dragged carried summoned followed kidnapped wandering mistakenly
  means: luck slyly force slowly easily quietly cunning secretly trickery patiently carefully gradually stealthily
  entry: key door hatch stairs cellar window tunnel chimney trapdoor staircase backstairs passageway
  meeting: war work fate dance church chance wedding funeral secretly childhood neighbours
  discovery: luck diary gossip spying letters rumours whispers listening confession
  loss: bet dice cards theft debts horses robbery gambling trickery blackmail foolishly carelessly
  start: rage spite malice revenge accident suddenly purposely carelessly
  ending: fast badly alone slowly asleep quietly suddenly screaming painfully violently peacefully
  injury: fall knife glass beaten scalded accident fighting machinery carelessly
  # Measures.
  number: two six ten four five nine three seven eleven twelve fifteen thirteen seventeen countless twentyfour twentynine
  years: six ten nine forty sixty twelve twenty sixteen seventy nineteen fourteen seventeen twentyfour
  amount: all none lots heaps little plenty pennies hundreds thousands everything
  often: once twice daily never weekly rarely nightly annually sometimes constantly
  distance: far near yards miles steps inches leagues furlongs footsteps fathomless unreachable
  depth: far deep feet yards inches shallow fathoms bottomless
  size: big tiny huge small slight immense enormous gigantic monstrous tremendous
  degree: very quite deeply barely utterly terribly extremely unbearably
  # When.
  occasion: once dusk dawn later easter winter harvest midnight christmas childhood yesterday afterwards
  hour: ten dusk dawn noon three night eleven sunset morning evening midnight daybreak twilight nightfall suppertime
  day: monday friday sunday tuesday thursday saturday wednesday
  month: may june july march april august january october february november december september
  season: spring summer autumn winter springtime wintertime
  year: prewar wartime jubilee forties twenties thirties victorian edwardian
  best-day: fair dance easter wedding harvest birthday christmas engagement
  # Where.
  spot: inn barn well woods attic chapel cellar orchard upstairs graveyard boathouse churchyard crossroads downstairs lighthouse greenhouse
  town: rye york bath leeds dover london whitby bristol ireland scotland cornwall liverpool edinburgh manchester
  grave: sea home woods crypt garden chapel orchard hillside graveyard churchyard
  room: den hall attic study cellar pantry nursery kitchen library bathroom basement scullery storeroom schoolroom
  building: inn farm mill abbey prison asylum gallows hospital cemetery orphanage workhouse graveyard sanatorium
  direction: up down east west north south downhill northward
  side: left right
  street: mill high abbey church chapel gallows station cemetery waterside blackthorn
  floor: top attic first third ground second cellar basement
  # Things.
  quality: old cold heavy black broken stained ancient battered tarnished horrifying
  taste: sour sweet salty bitter almonds metallic poisonous peppermint
  crime: lies fraud theft murder bigamy forgery adultery blackmail witchcraft
  avoid: him dark water attic cellar mirrors sleeping strangers whispering
  being: him evil rats demon hunger shadow phantom spectre children something nightmares
  faith: none quaker catholic anglican methodist
  poison: arsenic cyanide hemlock laudanum morphine nightshade strychnine
  eyes: grey blue black brown green hazel
  war: boer great first second crimean
  monarch: anne george edward william victoria
  zodiac: leo aries libra virgo pisces taurus gemini scorpio aquarius capricorn
  which: old last first third oldest broken darkest smallest furthest forbidden forgotten untouched unluckiest
  object: key doll ring hair bones knife teeth locket letters bandages keepsake jewellery photograph manuscript
  sight: him eyes face blood hands shadow figure lantern stranger darkness moonlight footprints silhouette
  lock: box door safe trunk crypt cellar coffin cabinet wardrobe trapdoor strongbox storeroom everything
  writing: map name names dates threat warning address accounts signature confession
  symbol: eye star cross skull circle spiral serpent triangle pentagram hourglass crossbones
  colour: red grey blue black white yellow violet crimson lavender vermilion colourless
  food: pie jam stew cake bread broth mutton apples kippers pudding porridge dumplings shortbread
  drink: tea gin wine milk cider brandy sherry whiskey absinthe lemonade champagne buttermilk
  animal: cat dog crow hare hound horse raven rabbit canary magpie spaniel terrier tortoise greyhound blackbird bloodhound
  clothing: hat veil coat shawl boots gloves shroud uniform overcoat nightgown nightshirt
  plant: yew ivy rose lily poppy willow violet hemlock foxglove lavender hawthorn mistletoe nightshade
  book: diary bible poems atlas hymns psalms ledger journal almanac hymnbook scripture prayerbook
  song: hymn dirge waltz carol ballad lament lullaby requiem serenade evensong
  instrument: sax harp drum piano organ violin fiddle trumpet clarinet accordion concertina
  game: tag dice doll cards chess hiding marbles dominoes charades hopscotch backgammon
  weather: fog rain snow storm frost stormy thunder freezing blizzard lightning hailstones
  body: eye arm neck head heart chest throat wrists stomach shoulder forehead backbone fingertip breastbone
  illness: flu gout fever plague cholera typhoid smallpox influenza diphtheria
  smell: rot damp smoke earth roses lilies tobacco perfume camphor lavender woodsmoke peppermint
  vehicle: car cart boat train horse hearse bicycle carriage steamship stagecoach
  material: oak tin bone gold stone glass silver leather mahogany porcelain whalebone terracotta
  language: latin welsh french german english italian

# One for each round. All the words of one list are true of the same person, place or thing, so `name` has one
# surname. `particulars` answer the narrower questions about the spirit and its death, in place of the shared lists. The words
# under `also` are never spelled, but a guess at one is right.
stories:
  mill-bride:
    tags: drowning
    holds: female young killer-male
    words:
      self: lass girl bride maiden fiancee milkmaid dairymaid sweetheart
      name: liz beth eliza lizzie lisbeth elizabeth hartwell
      culprit: beau groom miller fiance admirer intended betrothed bridegroom
      beloved: tim love lover suitor darling farmhand ploughboy sweetheart
      place: dam weir river sluice meadows shallows millpond millrace riverbank boathouse waterwheel
      hiding: mud silt reeds rushes beneath shallows riverbed bulrushes underwater
      time: june dusk night summer evening twilight midsummer summertime
      manner: held river pushed drowned drowning submerged underwater
      motive: envy rage pride jilted rivalry jealousy suspicion possession
      thing: veil dress ribbon garland stocking petticoat needlework
      regret: lie kiss tryst kisses eloping trusting deception engagement
      job: maid milkmaid dairymaid
      age: nineteen
      weapon: hands water
    particulars: {forename: liz beth eliza lizzie lisbeth elizabeth, surname: hartwell, other-name: silas, his-name: silas, room: outside outdoors,
      poison: none, hour: dusk twilight, day: saturday, month: june, season: summer summertime, year: victorian}
    also:
      name: lady miss mrs madam ms
      self: woman lady
      culprit: man fiance boyfriend sweetheart
      manner: drown water
      place: water mill outside
      time: dark sunset nightfall nighttime
  night-nurse:
    tags: illness
    holds: female old killer-male
    words:
      self: aunt nurse matron midwife spinster caregiver nightnurse
      name: meg marg peggy maggie margery margaret blackwood
      culprit: boss quack doctor surgeon employer physician consultant
      beloved: girl child infant darling daughter youngster grandchild
      place: bed ward annex clinic sickbay hospital infirmary sanatorium
      hiding: box desk shelf drawer cabinet cupboard strongbox dispensary
      time: dawn march spring morning daybreak wednesday eastertime
      manner: dose drugs poison drugged poisoned overdosed medication
      motive: fear shame secret scandal exposure blackmail reputation
      thing: jar vial spoon bottle dropper medicine sedatives hypodermic
      regret: lies lying obeyed silence obeying secrecy weakness cowardice complicity
      job: nurse matron nursing
      age: sixty
      weapon: poison needle syringe morphine
    particulars: {forename: meg marg peggy maggie margery margaret, surname: blackwood, other-name: edmund, his-name: edmund, room: ward sickbay,
      poison: morphine, hour: dawn morning daybreak, day: wednesday, month: march, season: spring springtime, year: thirties}
    also:
      name: lady miss mrs madam ms
      self: woman lady
      culprit: man colleague
      manner: overdose injected injection medicine
      place: work inside indoors
      time: day daytime sunrise easter
  pit-boy:
    tags: confinement
    holds: male young killer-male
    words:
      self: boy lad chap youth miner digger collier labourer teenager youngster mineworker
      name: wil will billy willie william trevanon
      culprit: boss chief gaffer foreman overseer paymaster taskmaster
      beloved: mum mama mummy mamma mother dearest guardian laundress sweetheart
      place: pit mine shaft tunnel beneath colliery coalmine coalfield underworld
      hiding: pit mine rocks rubble beneath coalface rockslide underneath
      time: dawn early autumn monday morning daybreak september michaelmas
      manner: rock rocks buried crushed collapse smothered suffocated
      motive: cash greed profit savings meanness dividends negligence
      thing: axe lamp boots canary lantern matchbox lunchbox lamplight candlewick
      regret: bet debt wager gamble bravado gambling obedience wilfulness
      job: miner mining collier
      age: twenty
      weapon: rocks dynamite
    particulars: {forename: wil will billy willie william, surname: trevanon, other-name: jack, his-name: jack, room: mine tunnel,
      poison: none, hour: dawn morning daybreak, day: monday, month: september, season: autumn, year: victorian}
    also:
      name: mr mister sir
      self: man
      culprit: man employer manager
      manner: explosion rockfall trapped
      place: underground work
      time: day daytime sunrise fall
  lodger:
    holds: male old killer-female
    words:
      self: man gent guest lodger boarder bachelor pensioner watchmaker
      name: ted eddy eddie edward pemberton
      culprit: cook widow keeper hostess landlady innkeeper proprietor
      beloved: girl niece orphan heiress relative godchild kinswoman schoolgirl
      place: bed room attic garret bedroom upstairs guestroom bedchamber
      hiding: coal vault cellar beneath basement flagstone downstairs
      time: dusk night sunday autumn october twilight nighttime suppertime
      manner: dose drugs poison arsenic poisoned poisoning weedkiller
      motive: gold money greed riches pension savings treasure valuables sovereigns
      thing: key coin watch wallet trinket keepsake timepiece pocketbook
      regret: debt greed stingy miserly meanness hoarding parsimony stinginess
      job: clocks watches watchmaker
      age: seventy
      weapon: poison arsenic
    particulars: {forename: ted eddy eddie edward, surname: pemberton, other-name: martha, her-name: martha, room: attic garret bedroom,
      poison: arsenic, hour: dusk twilight suppertime, day: sunday, month: october, season: autumn, year: twenties}
    also:
      name: mr mister sir
      self: man
      culprit: woman
      manner: drugged
      place: house home inside indoors
      time: evening dark sunset nightfall fall
  governess:
    tags: fire
    holds: female young killer-female
    words:
      self: girl tutor woman maiden teacher spinster governess instructor
      name: cat kate kitty cathie kathryn catherine fitzgerald
      culprit: wife lady madam missus duchess mistress patroness noblewoman
      beloved: boy ward pupil child infant toddler darling children favourite schoolboy youngsters
      place: home manor turret nursery upstairs residence schoolroom
      hiding: ash soot grate hearth chimney fireside fireplace underneath
      time: yule night winter advent evening december christmas wintertime
      manner: fire smoke burned flames burning scorched smothered suffocated
      motive: envy spite rumour scandal jealousy suspicion resentment
      thing: key doll slate candle matches notebook lampshade candlewick
      regret: lie love lying letter staying flirting adultery deception flirtation
      job: tutor teacher teaching governess
      age: twenty
      weapon: fire candle matches paraffin
    particulars: {forename: cat kate kitty cathie kathryn catherine, surname: fitzgerald, other-name: beatrice, her-name: beatrice, room: nursery schoolroom,
      poison: none, hour: dusk night evening, day: friday, month: december, season: winter wintertime, year: victorian}
    also:
      name: lady miss mrs madam ms
      self: woman lady
      culprit: woman employer
      manner: burn burnt blaze arson
      place: house inside indoors
      time: dark nighttime twilight nightfall
  keeper:
    tags: drowning
    holds: male old killer-male
    words:
      self: man chap elder sailor keeper widower mariner watchman seafarer boatswain shipmaster
      name: joe joey josey joseph trevithick
      culprit: mate crony deputy wrecker smuggler assistant accomplice
      beloved: ivy wife bride missus darling fishwife housewife sweetheart
      place: sea cove rocks cliffs seaward headland clifftop shoreline lighthouse
      hiding: bay cove caves cavern seaweed rockpool shipwreck underwater
      time: dark night autumn equinox midnight september michaelmas
      manner: fell shove thrown drowned drowning overboard underwater
      motive: loot greed money profit plunder wrecking smuggling contraband
      thing: oil lamp glass lenses lantern spyglass telescope binoculars
      regret: lies bribe bribes silence sleeping cowardice negligence
      job: keeper watchman lighthouse
      age: sixty
      weapon: oar hands
    particulars: {forename: joe joey josey joseph, surname: trevithick, other-name: tom, his-name: tom, room: outside outdoors,
      poison: none, hour: night midnight, day: thursday, month: september, season: autumn, year: victorian}
    also:
      name: mr mister sir
      self: man
      culprit: man friend colleague
      manner: drown pushed fall water
      place: water ocean coast shore outside
      time: nighttime fall
  twin:
    holds: female young killer-female
    words:
      self: twin girl woman sister heiress daughter firstborn noblewoman
      name: ann anna annie annabel annabella harrington
      culprit: twin rival sister sibling imposter lookalike secondborn
      beloved: dad papa daddy father widower guardian patriarch benefactor
      place: home steps stairs landing banister staircase balustrade
      hiding: box case trunk closet armoire wardrobe storeroom underneath
      time: may dusk night spring evening birthday nighttime springtime
      manner: fall fell shove pushed tripped tumbling plummeted downstairs
      motive: envy greed estate fortune jealousy ownership bitterness birthright
      thing: pin comb glass mirror locket earring necklace hairbrush photograph
      regret: lie lies pride vanity teasing trickery deception pretending
      job: none nothing heiress
      age: eighteen
      weapon: hands stairs
    particulars: {forename: ann anna annie annabel annabella, surname: harrington, other-name: agnes, her-name: agnes, room: stairs landing staircase,
      poison: none, hour: dusk night evening, day: saturday, month: may, season: spring springtime, year: edwardian}
    also:
      name: lady miss mrs madam ms
      self: woman lady
      culprit: woman family relative
      manner: thrown
      place: house inside indoors
      time: dark twilight sunset nightfall
  soldier:
    holds: male young killer-male
    words:
      self: boy lad chap youth bugler soldier rifleman conscript serviceman
      name: hal hank harry harold middleton
      culprit: boss major leader officer superior commander commandant
      beloved: may girl lover maiden darling intended betrothed sweetheart
      place: mire field trench belgium flanders frontline borderland
      hiding: mud clay ditch furrow poppies hedgerow cornfield underneath
      time: dawn april spring wartime daybreak wednesday springtime
      manner: gun shot rifle bullet gunshot executed execution pointblank
      motive: fear shame secret secrets silenced cowardice reputation
      thing: tin card photo letter whistle postcard keepsakes photograph
      regret: lies oaths orders leaving fighting enlisting obedience enlistment
      job: army soldier rifleman
      age: twenty
      weapon: gun rifle pistol revolver
    particulars: {forename: hal hank harry harold, surname: middleton, other-name: arthur, his-name: arthur, room: outside outdoors,
      poison: none, hour: dawn morning daybreak, day: wednesday, month: april, season: spring springtime, year: wartime}
    also:
      name: mr mister sir
      self: man
      culprit: man
      manner: shoot shooting
      place: war battle battlefield front abroad outside
      time: day daytime sunrise war
  grandmother:
    holds: female old killer-male
    words:
      self: nan gran widow granny grandma ancestor matriarch grandmamma
      name: dot dora dolly dottie dorothy dorothea cartwright
      culprit: heir rogue nephew kinsman relative inheritor descendant
      beloved: boy baby child infant toddler grandson youngster grandchild
      place: bed home house inside bedroom upstairs farmhouse bedchamber
      hiding: tin book bible drawer dresser cupboard sideboard floorboard
      time: dark night winter january midnight midwinter wintertime
      manner: held force pillow stifled asphyxia smothered suffocated
      motive: land debts greed estate fortune mortgage creditors impatience
      thing: pen will paper letter thimble document testament manuscript
      regret: lie feud pride grudge silence spoiling harshness bitterness
      job: farm farmer farming
      age: eighty
      weapon: pillow cushion
    particulars: {forename: dot dora dolly dottie dorothy dorothea, surname: cartwright, other-name: edgar, his-name: edgar, room: bedroom,
      poison: none, hour: night midnight, day: tuesday, month: january, season: winter wintertime, year: forties}
    also:
      name: lady miss mrs madam ms
      self: woman lady
      culprit: man family
      manner: smother suffocation choked
      place: farm indoors
      time: nighttime
  gardener:
    holds: male old killer-male
    words:
      self: man chap elder grower servant gardener caretaker groundsman
      name: tom thom tommy thomas greenwood
      culprit: lord baron master squire magnate employer landowner aristocrat
      beloved: girl child maiden darling daughter offspring schoolgirl
      place: beds yard vines garden grounds hothouse palmhouse greenhouse
      hiding: yew soil roses arbour compost rosebush flowerbed underneath
      time: dusk night autumn harvest twilight september michaelmas
      manner: hit blow spade struck clubbed battered concussed bludgeoned
      motive: fear guilt secret secrets silenced discovery reputation
      thing: hoe ring glove trowel thimble bracelet jewellery buttonhook
      regret: lies bribe prying digging silence meddling curiosity complicity
      job: gardener gardening groundsman
      age: sixty
      weapon: spade shovel
    particulars: {forename: tom thom tommy thomas, surname: greenwood, other-name: ambrose, his-name: ambrose, room: hothouse greenhouse,
      poison: none, hour: dusk twilight, day: friday, month: september, season: autumn, year: edwardian}
    also:
      name: mr mister sir
      self: man
      culprit: man boss
      manner: beaten beat
      place: work glasshouse
      time: evening dark sunset nightfall fall
  actress:
    holds: female young killer-male
    words:
      self: star diva woman singer dancer actress showgirl performer songstress
      name: viv vivi vivie vivien vivienne valentine
      culprit: crew drunk rigger workman drunkard stagehand technician
      beloved: leo beau lover suitor pianist musician conductor sweetheart
      place: hall stage wings boards theatre trapdoor playhouse footlights
      hiding: box case trunk props hamper costume wardrobe backstage understage
      time: dusk april night spring evening premiere nighttime springtime
      manner: fell fall shove fallen dropped sabotage plummeted sabotaged plummeting
      motive: envy spite malice revenge jealousy rejection resentment
      thing: fan mask rouge script slipper playbill programme tambourine
      regret: ego fame pride vanity leaving ambition arrogance wilfulness
      job: acting actress theatre
      age: thirty
      weapon: rope trapdoor
    particulars: {forename: viv vivi vivie vivien vivienne, surname: valentine, other-name: jonathan, his-name: jonathan, room: stage wings,
      poison: none, hour: dusk night evening, day: saturday, month: april, season: spring springtime, year: twenties}
    also:
      name: lady miss mrs madam ms
      self: woman lady
      culprit: man colleague
      manner: pushed
      place: theater work inside indoors
      time: dark twilight sunset nightfall
  vicar:
    tags: confinement
    holds: male old killer-female
    words:
      self: man dean vicar parson scholar minister clergyman theologian
      name: sam sammy samuel wainwright
      culprit: wife woman spouse consort mistress housewife churchgoer
      beloved: son ward child orphan scholar choirboy foundling descendant
      place: nave crypt chapel chancel basement sanctuary undercroft
      hiding: urn tomb vault coffin ossuary catacomb sepulchre flagstones
      time: dusk night april easter spring evening evensong nightfall eastertide
      manner: tomb alive buried starved entombed abandoned imprisoned
      motive: sin lies shame affair revenge adultery treachery infidelity
      thing: key bell cross rosary psalter crucifix scripture prayerbook
      regret: sin lust pride denial perjury adultery hypocrisy infidelity
      job: vicar priest clergyman
      age: seventy
      weapon: key darkness
    particulars: {forename: sam sammy samuel, surname: wainwright, other-name: edith, her-name: edith, room: crypt basement undercroft,
      poison: none, hour: dusk evening nightfall, day: sunday, month: april, season: spring springtime, year: victorian}
    also:
      name: mr mister sir
      self: man
      culprit: woman family
      manner: starve starvation hunger locked trapped
      place: church cellar underground inside indoors
      time: dark twilight sunset nighttime
