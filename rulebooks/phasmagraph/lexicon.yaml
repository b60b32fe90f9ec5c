# The spirit's words. Each list has every length from three to ten, and `companion check` says where one has not.

replies:
  "yes": y ay yes aye sure truly indeed utterly entirely certainly absolutely undoubtedly
  "no": n no nay nope never untrue wrongly mistaken incorrect nevermore impossible groundless
  # For a question that it has answered, when it cannot spell that word again.
  same: yet same ditto stated already likewise unchanged unwavering
  # For "this or that?".
  old: old aged elder ageing elderly wrinkled venerable antiquated
  young: new teen young junior youngish youthful unripened blossoming
  neither: no nay none wrong untrue neither mistaken incorrect impossible
  # What a word is set against, on a card too low to spell it.
  unlike: peace comfort warmth laughter daylight gladness heaven music plenty welcome

# True of any spirit, and true together.
any_spirit:
  whereabouts: in by air here near close behind beside indoors opposite alongside underneath downstairs
  feeling: icy raw cold numb heavy weary hollow lonely starved aching airless freezing restless shivering sleepless suffocated threadbare
  omen: end dark ruin frost shadow hunger silence footfall darkness reckoning nightfall visitation emptiness
  sound: tap sob hum bell creak knocks weeping whispers breathing footsteps scratching whispering
  message: go run hide flee leave listen beware hearken remember vigilance forewarned
  future: nigh soon anon due early sooner shortly imminent presently forthwith imminently
  duration: eon ages years always winters decades lifetime endlessly unendingly
  want: out rest peace truth burial warmth justice mourners daylight vengeance confession
  purpose: vow debt bound wronged unrest unburied unmourned unavenged unfinished unanswered
  remedy: dig pray mourn search accuse unearth remember uncovering disinter testimony

# These rule each other out. For `sitter`, a player's name comes first if a card fits it.
one_of:
  sitter: u you host guest eldest doubter youngest quietest strongest unbeliever
  number: i two six four five nine three seven eleven twelve fifteen thirteen seventeen countless numberless
  colour: red grey blue black white yellow violet crimson lavender vermilion colourless

# One for each round. All the words of one list are true of the same person, place or thing.
stories:
  mill-bride:
    tags: drowning
    holds: female young killer-male
    words:
      self: she lass bride maiden fiancee milkmaid dairymaid sweetheart
      name: e liz beth eliza lizzie lisbeth hartwell elizabeth winterbury
      culprit: he him beau groom miller fiance admirer intended betrothed bridegroom
      beloved: tim lad hand lover suitor plowman farmhand ploughboy countryman
      place: dam weir river sluice channel millpond riverbank waterwheel
      hiding: mud silt reeds rushes current riverbed bulrushes underwater
      time: pm eve june night summer evening twilight midsummer engagement
      manner: wet held water pushed drowned drowning submerged overturned
      motive: ire envy pride rivals jilting jealousy suspicion possession
      thing: hem veil dress ribbon garland stocking petticoat needlework
      regret: lie kiss tryst eloped consent trusting deception engagement
  night-nurse:
    tags: illness
    holds: female old killer-male
    words:
      self: nan nana nurse matron midwife spinster caregiver nightnurse
      name: m meg marg peggy maggie margery margaret blackwood pennington
      culprit: he doc boss quack doctor surgeon employer physician consultant
      beloved: kin girl child infant darling grandkid youngster grandchild
      place: bed ward annex clinic sickbay hospital infirmary sanatorium
      hiding: box desk shelf drawer cabinet cupboard strongbox dispensary
      time: am dew lent march spring morning daybreak halflight springtime
      manner: tea dose drops poison morphia laudanum overdosed medication
      motive: lie fear shame ledger scandal exposure blackmail reputation
      thing: jar vial spoon bottle dropper medicine sedatives hypodermic
      regret: lie mute quiet obeyed silence obedient cowardice complicity
  pit-boy:
    tags: confinement
    holds: male young killer-male
    words:
      self: boy hand miner digger collier labourer workhorse apprentice
      name: w wil will billy willie william trevanon armstrong williamson
      culprit: he him boss chief gaffer foreman overseer taskmaster paymaster
      beloved: ma mam mama widow mother dearest goodwife laundress seamstress
      place: pit mine shaft tunnel gallery colliery coalfield underworld
      hiding: pit seam stone rubble beneath coalface rockslide underneath
      time: am fog dawn shift monday morning november daybreak halflight wintertime
      manner: hit rock slate buried crushed collapse smothered suffocated
      motive: pay coal greed profit savings neglect payments dividends negligence
      thing: axe lamp wedge canary lantern matchbox lamplight candlewick
      regret: bet debt wager stayed bravado gambling obedience wilfulness
  lodger:
    holds: male old killer-female
    words:
      self: man gent guest lodger boarder bachelor pensioner watchmaker
      name: e ed ted eddy eddie edward ashdown lockwood pemberton winstanley
      culprit: she cook widow keeper hostess landlady innkeeper proprietor
      beloved: kin girl niece orphan heiress relative godchild kinswoman schoolgirl
      place: up bed room attic garret bedroom upstairs guestroom bedchamber
      hiding: bin coal vault cellar beneath basement flagstone downstairs
      time: pm eve dusk night sunday october midnight nighttime suppertime
      manner: pie soup broth supper arsenic poisoned poisoning dumplings toadstools
      motive: pay gold money riches pension coveting annuities sovereigns
      thing: key coin watch wallet trinket keepsake timepiece pocketbook
      regret: lie debt hoard stingy miserly meanness parsimony stinginess
  governess:
    tags: fire
    holds: female young killer-female
    words:
      self: she miss tutor mentor teacher educator governess instructor
      name: c cat kate kitty cathie kathryn marchant catherine whitcombe fitzgerald
      culprit: her wife madam missus duchess mistress patroness noblewoman
      beloved: boy ward pupil charge toddler lordling youngster princeling
      place: top wing manor turret nursery upstairs residence schoolroom
      hiding: ash soot grate hearth chimney fireside fireplace underneath
      time: pm eve yule night winter advent holiday december christmas wintertime
      manner: lit fire smoke burned flames blazing paraffin scorching smothered suffocated
      motive: ire envy spite rumour scandal jealousy suspicion resentment
      thing: key doll slate candle matches notebook lampshade candlewick
      regret: lie love diary letter staying devotion flirtation affection
  keeper:
    tags: drowning
    holds: male old killer-male
    words:
      self: man salt pilot keeper mariner watchman seafarer boatswain shipmaster
      name: j jo joe joey josey joseph penrose tregarth blackwell trevithick
      culprit: he him mate crony deputy wrecker smuggler assistant accomplice
      beloved: ivy wife bride missus darling helpmate fishwife housewife sweetheart
      place: sea rock coast beacon gallery headland seashore clifftop shoreline lighthouse
      hiding: bay cove caves cavern seaweed rockpool shipwreck underwater
      time: am fog gale storm autumn equinox midnight september michaelmas
      manner: hit fell shove thrown drowned tumbling overboard overturned
      motive: rum loot cargo brandy plunder wrecking smuggling contraband
      thing: oil lamp glass lenses lantern spyglass telescope binoculars
      regret: nap ship bribe asleep silence darkness cowardice negligence
  twin:
    holds: female young killer-female
    words:
      self: she twin elder sister heiress daughter firstborn noblewoman
      name: a ann anna annie hannah annabel ashworth annabella harrington
      culprit: sis twin other sister sibling imposter lookalike pretender stepsister
      beloved: pa dad papa daddy father widower guardian patriarch benefactor
      place: top step stair stairs landing banister staircase balustrade
      hiding: box case trunk closet armoire wardrobe storeroom underneath
      time: pm may ball party eleven evening birthday nighttime springtime
      manner: hit fall shove pushed tripped toppling plummeted overturned
      motive: ire envy house estate fortune jealousy bequests ownership birthright
      thing: pin comb glass mirror locket earring necklace hairbrush reflection
      regret: lie game taunt vanity teasing trickery deception pretending
  soldier:
    holds: male young killer-male
    words:
      self: boy lad youth ally bugler soldier rifleman conscript serviceman
      name: h hal hank harry harold haddon fenwick fletcher harcourt middleton harrington
      culprit: he sir boss brass major leader officer superior commander commandant
      beloved: may girl lover maiden darling intended betrothed sweetheart
      place: mud wood field trench orchard flanders frontline borderland
      hiding: mud clay ditch furrow poppies hedgerow unmarked cornfield underneath
      time: am war dawn april spring wartime daybreak armistice springtime
      manner: gun shot rifle bullet gunshot revolver execution pointblank
      motive: lie fear order secret witness silenced cowardice reputation
      thing: tin card photo letter whistle postcard keepsakes photograph
      regret: ran left orders oaths leaving enlisted obedience enlistment
  grandmother:
    holds: female old killer-male
    words:
      self: nan gran widow granny grandma ancestor matriarch grandmamma
      name: d dot dora dolly dottie dorothy dorothea whitlock ainsworth cartwright
      culprit: he kin heir uncle nephew kinsman relative inheritor descendant
      beloved: boy baby child infant toddler grandson youngster grandchild
      place: bed home house inside bedroom upstairs farmhouse bedchamber
      hiding: tin book bible drawer dresser cupboard sideboard floorboard
      time: am ice snow night winter january midnight midwinter wintertime
      manner: nap held sleep pillow stifled cushions smothered suffocated
      motive: pay land debts estate legacy acreage mortgage creditors impatience
      thing: pen will paper letter codicil document testament manuscript
      regret: lie feud pride grudge silence spoiling harshness bitterness
  gardener:
    holds: male old killer-male
    words:
      self: man hand elder grower servant gardener caretaker groundsman
      name: t tom thom tommy thomas garrick hawthorn greenwood thistleton
      culprit: he sir lord baron master squire magnate employer landowner aristocrat
      beloved: kin girl child maiden darling daughter offspring schoolgirl
      place: bed shed maze lawns garden orchard hothouse shrubbery greenhouse
      hiding: yew soil roses arbour compost rosebush flowerbed underneath
      time: pm eve dusk night autumn harvest twilight september michaelmas
      manner: hit blow spade struck clubbed battered bludgeon concussed bludgeoned
      motive: saw knew bones secret witness silenced discovery unearthing
      thing: hoe ring glove trowel thimble bracelet jewellery buttonhook
      regret: dug dirt bribe hushed digging prying silence meddling curiosity complicity
  actress:
    holds: female young killer-male
    words:
      self: she star diva mimic singer dancer actress ingenue showgirl performer songstress
      name: v viv vivi vivie vivien delaney vivienne valentine montgomery
      culprit: he him hand drunk rigger flyman workman drunkard stagehand technician
      beloved: leo beau lover suitor pianist musician conductor sweetheart
      place: set hall stage boards theatre trapdoor playhouse footlights
      hiding: box prop trunk hamper costume wardrobe backstage understage
      time: pm act show night finale encore opening premiere nighttime springtime
      manner: cut rope plank fallen dropped plunging plummeted splintered
      motive: gin beer drink whisky neglect laziness slackness negligence
      thing: fan mask rouge script slipper playbill programme tambourine
      regret: ego fame pride vanity leaving ambition arrogance wilfulness
  vicar:
    tags: confinement
    holds: male old killer-female
    words:
      self: man dean vicar parson scholar minister clergyman theologian
      name: s sam saul sammy samuel aldwick prescott southwell wainwright
      culprit: she wife bride spouse consort helpmate homemaker housewife churchgoer
      beloved: son ward child orphan scholar choirboy foundling descendant
      place: pew nave crypt chapel chancel basement sanctuary undercroft
      hiding: urn tomb vault coffin ossuary catacomb sepulchre flagstones
      time: pm eve lent night easter vespers evensong nightfall eastertide
      manner: key shut alive sealed starved entombed abandoned imprisoned
      motive: sin lies shame affair revenge adultery treachery infidelity
      thing: key bell cross rosary psalter crucifix scripture prayerbook
      regret: sin lust pride denial perjury adultery hypocrisy infidelity
