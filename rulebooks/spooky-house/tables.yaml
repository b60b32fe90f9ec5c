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
