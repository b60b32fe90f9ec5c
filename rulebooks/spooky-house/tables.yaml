# Tables that go by rank run from the ace to the king.

# In order. Each thing follows "the" in a sentence, and a caller has its own.
eras:
  - {decade: 1890, light: candle, music: parlor organ, caller: the coal man, picture: tintype, message: letter, ride: buggy,
     she: [Adelaide, Cora, Hattie, Minnie, Louisa], he: [Silas, Ambrose, Horace, Amos, Edwin], surnames: [Thorne, Pruitt, Abernathy]}
  - {decade: 1900, light: oil lamp, music: music box, caller: the knife grinder, picture: portrait, message: postcard, ride: carriage,
     she: [Edith, Mabel, Nora, Viola, Agnes], he: [Clarence, Otto, Homer, Jasper, Luther], surnames: [Whitlock, Lindqvist, Garrity]}
  - {decade: 1910, light: lantern, music: gramophone, caller: the iceman, picture: portrait, message: telegram, ride: wagon,
     she: [Hazel, Thelma, Irene, Lena, Esther], he: [Walter, Emil, Chester, Virgil, Leo], surnames: [Novak, Callahan, Brandt]}
  - {decade: 1920, light: oil lamp, music: player piano, caller: the iceman, picture: photograph, message: telegram, ride: motorcar,
     she: [Vivian, Lucille, Opal, Josephine, Vera], he: [Harold, Clyde, Eugene, Floyd, Sidney], surnames: [Marchetti, Ashby, Freeman]}
  - {decade: 1930, light: lantern, music: wireless, caller: the rag man, picture: photograph, message: letter, ride: truck,
     she: [Norma, Wanda, Loretta, Doris, Alma], he: [Vernon, Lloyd, Calvin, Russell, Melvin], surnames: [Tolliver, Haskell, Kowalski]}
  - {decade: 1940, light: flashlight, music: radio, caller: the milkman, picture: snapshot, message: telegram, ride: sedan,
     she: [Ruth, Evelyn, Gloria, Rita, Phyllis], he: [Raymond, Stanley, Gordon, Leonard, Howard], surnames: [Mercer, Rosen, Delgado]}
  - {decade: 1950, light: flashlight, music: radio, caller: the milkman, picture: snapshot, message: postcard, ride: station wagon,
     she: [Martha, Connie, Judith, Peggy, Lorraine], he: [Dennis, Roger, Warren, Douglas, Ralph], surnames: [Halloran, Baxter, Nakamura]}
  - {decade: 1960, light: flashlight, music: record player, caller: the paperboy, picture: color slide, message: letter, ride: station wagon,
     she: [Brenda, Paula, Denise, Yvonne, Sheila], he: [Gary, Curtis, Bruce, Marcus, Keith], surnames: [Whitaker, Ortega, Dunlap]}
  - {decade: 1970, light: flashlight, music: tape deck, caller: the meter reader, picture: Polaroid, message: postcard, ride: van,
     she: [Tina, Rhonda, Monica, Stacy, Renee], he: [Todd, Darren, Andre, Craig, Victor], surnames: [Kessler, Tran, Jefferson]}
  - {decade: 1980, light: flashlight, music: stereo, caller: the mailman, picture: Polaroid, message: phone message, ride: hatchback,
     she: [Heather, Tanya, Nicole, Jill, Vanessa], he: [Jason, Derek, Travis, Luis, Kevin], surnames: [Sandoval, Becker, Patel]}
  - {decade: 1990, light: flashlight, music: stereo, caller: the cable man, picture: photo, message: phone message, ride: minivan,
     she: [Kelsey, Jasmine, Naomi, Chelsea, Dana], he: [Tyler, Cody, Malik, Trevor, Diego], surnames: [Okafor, Lindgren, Russo]}
  - {decade: 2000, light: flashlight, music: clock radio, caller: the mail carrier, picture: photo, message: voicemail, ride: car,
     she: [Maya, Olivia, Priya, Paige, Elena], he: [Ethan, Mateo, Logan, Isaac, Omar], surnames: [Castillo, Hoffman, Rahman]}
  - {decade: 2010, light: phone light, music: kitchen speaker, caller: the delivery driver, picture: photo, message: text message, ride: car,
     she: [Harper, Amara, Nadia, Willa, Sofia], he: [Mason, Theo, Elias, Kenji, Felix], surnames: [Adeyemi, Sorensen, Vargas]}

sizes: [1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3]

# Each follows "is".
reactions:
  black: [cold, stubborn, suspicious, secretive, bitter, jealous, defiant, scornful, obsessive, manipulative, reckless, controlling, furious]
  red: [curious, timid, hopeful, prayerful, playful, guilty, practical, tearful, protective, nostalgic, spellbound, friendly, brave]

# By phase.
seasons: [spring, summer, autumn, winter]
soundscapes:
  bright: [clock, clock, pipes, fire]
  dark: [wind, hush, storm, storm]

house_names: [Larkspur House, Wren Hill, The Old Parsonage, Alder End, Quarry House, Bellweather, The Pines, Tanner's Rest]

# A house starts with five, and gains any that the player mentions. Each follows "in the".
rooms: [parlor, kitchen, pantry, library, dining room, sewing room, back bedroom, attic, study, front hall, music room,
  conservatory, guest room, sun room, scullery, tower room, box room, upstairs hall, nursery, ballroom]

cellars: [coal hole, root cellar, boiler room, wash house, wine vault, apple store, workshop, cistern room, trunk room,
  ice room, pump room, drying room, jam cupboard, woodstore, old kitchen, lime pit, brick arch, low passage, chapel,
  darkroom, meat safe, tiled room, sand floor, dry well, servants' hall, ash pit]

# A haunt is seen in a room that the player wrote of, or at one of these.
spots: {stairs: on the stairs, staircase: on the stairs, landing: on the landing, porch: on the porch, garden: in the garden,
  yard: in the yard, gate: at the gate, bathroom: in the bathroom, bedroom: in the bedroom, hall: in the hall,
  hallway: in the hallway, living room: in the living room, parlour: in the parlor, cellar: at the cellar door,
  basement: at the basement door, shed: in the shed, orchard: in the orchard, garage: in the garage, closet: in the closet,
  fireplace: by the fireplace, stove: by the stove, sink: at the sink, piano: at the piano, wardrobe: by the wardrobe}

# A haunt carries one of these, if the words that it says name it. Each follows "the", and is singular and harmless.
keepsakes: [album, apron, atlas, baby shoe, basket, bible, biscuit tin, blanket, bonnet, bottle, bracelet, brooch, broom,
  bucket, button, camera, candle, candlestick, cardigan, cassette, clock, coat, coin, comb, compass, cookbook, crayon, cup,
  cushion, diary, dish, doll, earring, envelope, feather, fiddle, flashlight, flute, glove, hairbrush, hairpin, handkerchief,
  harmonica, hat, hymn book, jacket, jar, jewelry box, kettle, key, kite, lamp, lantern, letter, locket, lunchbox, map, marble,
  medal, mitten, mug, music box, napkin, necklace, newspaper, nightgown, notebook, pencil, photo, photograph, pie, pillow,
  plate, pocket watch, postcard, puppet, purse, quilt, radio, recipe, ribbon, rosary, saucer, scarf, shawl, shoe, shoebox,
  slipper, sock, spade, spoon, spool, suitcase, sweater, tape measure, teacup, teapot, teddy bear, telegram, thimble, ticket,
  tobacco tin, toothbrush, torch, towel, toy, trowel, umbrella, vase, violin, wallet, wedding dress, wedding ring, wristwatch]

# What a pet may be.
animals: [dog, puppy, cat, kitten, rabbit, parrot, canary, budgie, bird, hamster, guinea pig, mouse, rat, ferret, tortoise,
  turtle, goldfish, lizard, snake, hen, goat, pony, horse, terrier, spaniel, collie, beagle, greyhound, labrador, poodle]

# Clockwise from 1.
directions: [north, northeast, southeast, south, southwest, northwest]

# `words` choose them in an introduction, and so do `roles`. `voice` is the haunt's.
# In an introduction, any of the `words` and `roles` gives these pronouns. No apostrophes.
pronouns:
  she:
    him: her
    his: her
    voice: ghost-woman
    words: [she, her, hers, shes]
    roles: [woman, girl, female, lady, mother, mom, mum, wife, daughter, sister, aunt, niece, widow, grandmother, grandma,
      granny, mrs, miss, ms]
  he:
    him: him
    his: his
    voice: ghost-man
    words: [he, him, his, hes]
    roles: [man, boy, male, father, dad, husband, son, brother, uncle, nephew, widower, grandfather, grandpa, mr]
  they: {him: them, his: their, voice: ghost-far, words: [they, them, their, theirs, theyre], roles: [nonbinary]}
  xe: {him: xem, his: xyr, voice: ghost-far, words: [xe, xem, xyr]}
  ze: {him: zir, his: zir, voice: ghost-far, words: [ze, zir, hir]}
