- id: first-castle1
  seed: 100
  mode: companion-gm
  players: [Mara, Tom, Priya, Ben]
  cards: virtual
  inputs: [choose for me, choose for me, 'my character is Doctor Quill, a surgeon who no longer operates', choose for me,
    we are ready, 'Mara tries something risky, cost two', Ben helps, pay the cost, 'Priya tries something risky, cost two',
    push it, 0, we go to the observatory, Ben hinders, back away, we go to the music room, Ben helps, back away, 'Ben tries
      something risky, cost one', pay the cost, 'Tom tries something risky, cost two', Priya helps, Priya hinders, Mara hinders,
    push it, 0, we go to the long gallery, back away, 'Ben tries something risky, cost one', push it, 0]
- id: first-castle2
  seed: 101
  mode: companion-gm
  players: [Mara, Tom, Priya, Ben, Olivia]
  cards: real
  inputs:
  - skip the introductions
  - rehearse the night
  - [stand on guard, Priya]
  - [stand on guard, Ben]
  - [attack Priya, Tom]
  - [stand on guard, Mara]
  - we are ready
  - Priya tries something risky, cost one
  - pay the cost
  - Mara tries something risky, cost one
  - pay the cost
  - Mara assaults Priya
  - I rolled a one
  - not the ace
  - Priya haunts Tom
  - Mara tries something risky, cost two
  - Tom helps
  - back away
  - Tom assaults Olivia
  - I rolled a four
  - call the night
  - [stand on guard, Olivia]
  - [rest, Ben]
  - [rest, Mara]
  - [stand on guard, Tom]
  - [I am the killer, Tom]
  - [I am the killer, Olivia]
  - [I am innocent, Mara]
  - [I am innocent, Ben]
  - [attack Ben, Mara]
  - [I am innocent, Ben]
  - [I am the killer, Olivia]
  - [attack Tom and rest, Olivia]
  - [attack Olivia, Tom]
  - [I am innocent, Tom]
  - [stand on guard, Ben]
  - [I am the killer, Mara]
  - [stand on guard, Ben]
  - [attack Olivia and rest, Mara]
  - [stand on guard, Tom]
  - [stand on guard, Olivia]
  - [I am the killer, Tom]
  - [I am innocent, Olivia]
  - [I am the killer, Mara]
  - [I am innocent, Ben]
  - we go to the ice house
  - Mara hinders
  - push it
  - I rolled a four
  - Mara forces the lock
  - Priya's ghost makes it fail
  - Olivia assaults Tom
  - I rolled a one
  - not the ace
  - Olivia forces the lock
  - push it
  - I rolled a six
  - push it
  - I rolled a five
  - examine the ice blocks
  - Tom haunts Ben
  - Olivia tries something risky, cost one
  - back away
  - Olivia tries something risky, cost two
  - Ben hinders
  - Ben helps
  - Tom's ghost makes it fail
  - we go to the nursery
  - Tom's ghost makes it succeed
  - Mara forces the lock
  - Olivia hinders
- id: first-castle3
  seed: 102
  mode: companion-gm
  players: [Mara, Tom, Priya, Ben, Olivia]
  cards: virtual
  inputs:
  - choose for me
  - skip the introductions
  - rehearse the night
  - [stand on guard, Ben]
  - [stand on guard, Tom]
  - [attack Tom and rest, Olivia]
  - [rest, Mara]
  - [rest, Priya]
  - Tom assaults Ben
  - 0
  - we go to the wine cellar
  - Ben hinders
  - back away
  - Tom tries something risky, cost one
  - push it
  - 0
  - Tom assaults Ben
  - 0
  - Mara tries something risky, cost one
  - Olivia hinders
  - Olivia helps
  - Tom helps
  - back away
  - Priya tries something risky, cost two
  - push it
  - 0
  - Priya goes to the wine cellar
  - push it
  - 0
  - Priya forces the lock
  - push it
  - 0
  - pay the cost
  - Ben tries something risky, cost two
  - Olivia helps
  - back away
  - we go to the observatory
  - Ben helps
  - back away
  - examine the brickwork
  - examine the bottles
  - Priya tries something risky, cost two
  - push it
  - 0
  - Mara tries something risky, cost one
  - pay the cost
  - Tom tries something risky, cost one
  - Olivia helps
  - pay the cost
  - we go to the observatory
  - pay the cost
  - examine the chart press
  - our answer is a candle
  - examine the telescope
  - Ben forces the lock
  - Mara helps
  - pay the cost
  - push it
- id: first-castle4
  seed: 200
  mode: companion-gm
  players: [Mara, Tom, Priya, Ben]
  cards: virtual
  inputs: [choose for me, choose for me, skip the introductions, we are ready, 'Mara tries something risky, cost two', Priya
      helps, pay the cost, Priya goes to the clock tower, push it, 0, examine the bell, 'Ben tries something risky, cost
      two', pay the cost, 'Ben tries something risky, cost two', Tom helps, Tom hinders, push it]
- id: first-castle5
  seed: 201
  mode: companion-gm
  players: [Mara, Tom, Priya, Ben, Olivia]
  cards: real
  inputs:
  - choose for me
  - choose for me
  - skip the introductions
  - rehearse the night
  - [stand on guard, Olivia]
  - [attack Priya and rest, Tom]
  - [stand on guard, Mara]
  - [attack Ben and rest, Priya]
  - [stand on guard, Ben]
  - we go to the kitchen
  - pay the cost
  - Olivia forces the lock
  - back away
  - Ben forces the lock
  - back away
  - examine the menu
  - examine the bread oven
  - we go to the armoury
  - Priya hinders
  - back away
  - our answer is a candle
  - our answer is a candle
  - Mara hinders
  - Ben helps
  - pay the cost
  - we go to the armoury
  - back away
  - we go to the armoury
  - Mara helps
  - back away
  - Priya goes to the armoury
  - back away
  - give us a hint
  - Olivia tries something risky, cost one
  - back away
  - give us a hint
  - Mara forces the lock
  - Tom helps
  - pay the cost
  - Mara helps
  - Mara hinders
  - Olivia hinders
  - pay the cost
  - examine the knives
  - Olivia goes to the library
  - Ben helps
  - Priya helps
  - push it
  - I rolled a three
  - call the night
  - [stand on guard, Ben]
  - [stand on guard, Mara]
  - [I am innocent, Ben]
  - [I am innocent, Priya]
  - [stand on guard, Priya]
  - [attack Priya, Tom]
  - [I am the killer, Mara]
  - [stand on guard, Olivia]
  - [I am the killer, Tom]
  - [I am the killer, Olivia]
  - [attack Olivia, Priya]
  - [I am innocent, Mara]
  - [stand on guard, Tom]
  - [rest, Olivia]
  - [stand on guard, Mara]
  - [I am the killer, Tom]
  - [I am the killer, Ben]
  - [rest, Ben]
  - [I am innocent, Olivia]
  - [I am innocent, Priya]
  - [I am innocent, Olivia]
  - [rest, Ben]
  - [I am the killer, Priya]
  - [rest, Olivia]
  - [I am innocent, Tom]
  - [attack Priya and rest, Tom]
  - [I am innocent, Mara]
  - [I am the killer, Ben]
  - [rest, Mara]
  - [rest, Priya]
  - Mara tries something risky, cost two
  - Olivia helps
  - pay the cost
- id: first-castle6
  seed: 202
  mode: companion-gm
  players: [Mara, Tom, Priya, Ben, Olivia]
  cards: virtual
  inputs: ['my character is Doctor Quill, a surgeon who no longer operates', choose for me, choose for me, 'my character is
      Lady Ashcombe, three times a widow', choose for me, we are ready, Mara assaults Priya, 0, 'Priya tries something
      risky, cost two', pay the cost, Mara assaults Tom, 0, Priya assaults Tom, 0, Priya goes to the ballroom, back
      away, 'Olivia tries something risky, cost two', Tom helps, pay the cost, 'Priya tries something risky, cost two', Tom
      hinders, Olivia helps, push it, 0, 'Ben tries something risky, cost two', Tom hinders, push it, 0, we go to the
      armoury, pay the cost, Priya forces the lock, push it, 0, push it, 0]
- id: first-castle7
  seed: 300
  mode: companion-gm
  players: [Mara, Tom, Priya, Ben]
  cards: virtual
  inputs: [skip the introductions, we are ready, we go to the clock tower, Ben hinders, Mara hinders, back away, 'Ben tries
      something risky, cost one', Mara helps, pay the cost, 'Mara tries something risky, cost two', Tom hinders, Ben helps,
    Ben helps, push it, 0, 'Priya tries something risky, cost two', push it, 0, we go to the attic, Ben helps, Ben hinders,
    Mara hinders, Priya hinders, Mara hinders, pay the cost, examine the suitcases, Mara goes to the chapel, pay the cost,
    Tom forces the lock, back away, Tom forces the lock, back away, 'Ben tries something risky, cost two', back away, examine
      the font, examine the mattress, Ben forces the lock, back away, examine the poor box, 'Priya tries something risky,
      cost two', back away, examine the hymn board, Mara goes to the clock tower, back away, give us a hint, Tom forces the
      lock, back away, 'Mara tries something risky, cost two', back away, give us a hint, our answer is a candle, Ben forces
      the lock, back away, 'Priya tries something risky, cost one', back away, Tom goes to the great hall, Ben forces the
      lock, push it, 0, push it, 0, Mara forces the lock]
- id: first-castle8
  seed: 301
  mode: companion-gm
  players: [Mara, Tom, Priya, Ben, Olivia]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - skip the introductions
  - we are ready
  - we go to the crypt
  - pay the cost
  - Mara forces the lock
  - back away
  - Mara tries something risky, cost two
  - pay the cost
  - Priya forces the lock
  - Ben helps
  - Olivia helps
  - Tom hinders
  - Mara helps
  - back away
  - Mara forces the lock
  - push it
  - I rolled a five
  - push it
  - I rolled a three
  - examine the plaques
  - Ben tries something risky, cost two
  - back away
  - Mara tries something risky, cost one
  - back away
  - examine the wreath
  - call the night
  - [stand on guard, Tom]
  - [rest, Priya]
  - [attack Olivia and rest, Ben]
  - [rest, Mara]
  - [attack Priya and rest, Olivia]
  - [I am the killer, Tom]
  - [I am the killer, Mara]
  - [I am innocent, Priya]
  - [I am innocent, Olivia]
  - [I am the killer, Ben]
  - [stand on guard, Mara]
  - [rest, Olivia]
  - [stand on guard, Ben]
  - [attack Mara and rest, Tom]
  - [rest, Priya]
  - [I am the killer, Olivia]
  - [I am the killer, Tom]
  - [I am the killer, Mara]
  - [I am innocent, Ben]
  - [I am innocent, Priya]
  - [rest, Mara]
  - [attack Tom and rest, Olivia]
  - [stand on guard, Ben]
  - [rest, Tom]
  - [rest, Priya]
  - [I am the killer, Olivia]
  - [I am innocent, Mara]
  - [I am innocent, Tom]
  - [I am the killer, Priya]
  - [I am innocent, Ben]
  - not the ace
  - Priya tries something risky, cost one
  - back away
  - Priya tries something risky, cost one
  - pay the cost
  - Ben tries something risky, cost two
  - Olivia helps
  - Mara hinders
  - Priya hinders
  - push it
  - I rolled a five
  - we go to the study
  - push it
  - I rolled a three
  - Priya assaults Ben
  - I rolled a four
  - not the ace
  - we go to the clock tower
  - Priya helps
  - Tom's ghost makes it succeed
  - Ben haunts Mara
  - Mara forces the lock
  - push it
  - I rolled a four
  - Mara helps
  - Tom's ghost makes it fail
- id: first-castle9
  seed: 302
  mode: companion-gm
  players: [Mara, Tom, Priya, Ben, Olivia]
  cards: virtual
  inputs: [skip the introductions, we are ready, Olivia goes to the clock tower, pay the cost, 'Tom tries something risky,
      cost one', back away, Olivia forces the lock, back away, Olivia forces the lock, pay the cost, Ben hinders, Tom hinders,
    Ben hinders, push it, 0, 'Mara tries something risky, cost two']
- id: ask-castle
  seed: 58833
  mode: companion-gm
  players: [Victor, Luis, Beth, Priya, Felix]
  cards: real
  inputs: [skip the introductions, we are ready, doubt: [we go to the kitchen], 'no', we go to the ballroom, doubt: [pay the cost], 'no',
    doubt: [pay the cost, push it], 'no', pause, resume, push it, doubt: [I rolled a four], 'yes', doubt: [Felix assaults Luis], 'no',
    doubt: [call the night], 'no', [undo, Beth], 'no', doubt: [stop the game], 'no', doubt: [save and quit], 'no', pause]
- id: castle1
  seed: 58833
  mode: companion-gm
  players: [Victor, Luis, Beth, Priya, Felix, Leila, Tom]
  cards: real
  inputs: [choose for me, choose for me, 'my character is Lady Ashcombe, three times a widow', choose for me, choose for me,
    choose for me, 'my character is Colonel Blythe, who never names the regiment', rehearse the night, we are ready, Luis
      goes to the servants' quarters, push it, I rolled a four, Beth goes to the ballroom, back away, examine the call bells,
    Leila goes to the kitchen, pay the cost, Luis forces the lock, push it, I rolled a one, Felix goes to the servants' quarters,
    Felix forces the lock, push it, I rolled a four, Priya helps, Luis helps, Victor hinders, Victor hinders, pay the cost,
    Beth helps, Beth hinders, Victor helps, Felix hinders, push it, I rolled a five, examine the menu, examine the rota, examine
      the bread oven, give us a hint, give us a hint, examine the knives, Felix assaults Luis, I rolled a four, it is the
      ace]
- id: castle2
  seed: 55019
  mode: companion-gm
  players: [Carlos, Jo, Hana, Priya, Ivan, Wendy]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - my character is Sister Perpetua, a nun without a convent
  - choose for me
  - choose for me
  - rehearse the night
  - [stand on guard, Hana]
  - we are ready
  - Wendy assaults Priya
  - I rolled a one
  - not the ace
  - Priya haunts Hana
  - Wendy goes to the ballroom
  - Jo hinders
  - Ivan hinders
  - Priya's ghost makes it fail
  - it is the ace
- id: castle3
  seed: 36701
  mode: companion-gm
  players: [Grace, Dev, Leila, Tess, Carlos]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - rehearse the night
  - [rest, Grace]
  - [stand on guard, Dev]
  - [rest, Tess]
  - we are ready
  - Tess goes to the observatory
  - Dev helps
  - push it
  - I rolled a five
  - Tess forces the lock
  - Carlos hinders
  - push it
  - I rolled a six
  - Dev hinders
  - Dev hinders
  - pay the cost
  - examine the logbook
  - Grace goes to the observatory
  - examine the telescope
  - Tess goes to the chapel
  - pay the cost
  - examine the font
  - Leila goes to the chapel
  - examine the hymn board
  - Leila forces the lock
  - Dev helps
  - Grace helps
  - Carlos hinders
  - push it
  - I rolled a three
  - examine the poor box
  - give us a hint
  - call the night
  - [stand on guard, Grace]
  - [I am the killer, Grace]
  - [I am the killer, Leila]
  - [I am innocent, Carlos]
  - [I am innocent, Tess]
  - [stand on guard, Carlos]
  - [stand on guard, Leila]
  - [stand on guard, Dev]
  - [attack Dev, Tess]
  - [I am innocent, Dev]
  - [stand on guard, Leila]
  - [rest, Grace]
  - [stand on guard, Dev]
  - [rest, Tess]
  - [attack Leila and rest, Carlos]
  - [I am innocent, Dev]
  - [I am innocent, Grace]
  - [I am innocent, Tess]
  - [I am the killer, Leila]
  - [I am innocent, Carlos]
  - Dev goes to the ballroom
  - back away
  - Carlos goes to the observatory
  - call the night
  - [stand on guard, Dev]
  - [attack Grace and rest, Leila]
  - [rest, Carlos]
  - [rest, Tess]
  - [rest, Grace]
  - Leila goes to the observatory
  - Grace haunts Dev
  - Tess goes to the trophy room
  - back away
- id: castle4
  seed: 17566
  mode: companion-gm
  players: [Ben, Ines, Siobhan, Felix]
  cards: virtual
  inputs: ['my character is Doctor Quill, a surgeon who no longer operates', 'my character is Lady Ashcombe, three times a
      widow', choose for me, choose for me, we are ready, Ines goes to the crypt, Ben hinders, pay the cost, examine the plaques,
    Ines forces the lock, pay the cost, Ben helps, push it, 0, we go to the laundry, Ines's ghost makes it succeed, Ben
      goes to the great hall, Ines haunts Ben, Siobhan goes to the servants' quarters, Ines's ghost makes it succeed, Felix
      forces the lock, back away, Felix forces the lock, back away, we go to the servants' quarters, examine the butler's
      trunk, give us a hint, Siobhan goes to the laundry, Felix forces the lock, back away, give us a hint, our guess is a
      candle, our answer is a candle, Felix helps, pay the cost, give us a hint, Siobhan goes to the great hall, examine the
      rota, Felix forces the lock, Ben hinders, Siobhan hinders, Ines's ghost makes it succeed, push it, 0, examine the
      call bells, we go to the crypt, we go to the laundry, Felix goes to the crypt, Ben goes to the great hall, Siobhan forces
      the lock, back away, Siobhan goes to the crypt, we go to the laundry, Ben forces the lock, back away, examine the mangle,
    Felix forces the lock, Siobhan helps, pay the cost, push it, 0, Ben goes to the crypt, Siobhan goes to the great hall,
    examine the wreath, we go to the crypt, 'Ben tries something risky, cost two', push it, 0]
- id: castle5
  seed: 64360
  mode: companion-gm
  players: [Nadia, Jo, Dev, Tess]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - choose for me
  - choose for me
  - I have the earphone
  - I have the earphone
  - we are ready
  - Tess goes to the nursery
  - back away
  - Dev goes to the crypt
  - push it
  - 0
  - Nadia goes to the crypt
  - pay the cost
  - Nadia forces the lock
  - back away
  - Jo assaults Tess
  - 0
  - Dev goes to the clock tower
  - pay the cost
  - call the night
  - [stand on guard, Nadia]
  - [stand on guard, Jo]
  - [stand on guard, Dev]
  - [stand on guard, Tess]
  - call the night
  - [stand on guard, Tess]
  - [attack Jo, Dev]
  - [attack Jo, Nadia]
  - [stand on guard, Jo]
  - Tess goes to the nursery
  - Nadia helps
  - back away
  - Jo goes to the study
  - push it
  - 0
  - Dev assaults Tess
  - 0
  - Jo haunts Nadia
  - we go to the study
  - back away
  - call the night
  - [rest, Nadia]
  - [rest, Tess]
  - [rest, Dev]
  - I give them a haunting
  - Nadia tries something risky, cost two
  - pay the cost
  - we go to the long gallery
  - Dev hinders
  - back away
  - Dev goes to the study
  - back away
  - Tess goes to the nursery
  - pay the cost
  - Dev goes to the long gallery
  - Nadia hinders
  - push it
  - 0
- id: castle6
  seed: 56402
  mode: companion-gm
  players: [Owen, Leila, Yusuf, Ines, Felix, Victor, Luis]
  cards: virtual
  inputs:
  - choose for me
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - skip the introductions
  - rehearse the night
  - [attack Yusuf, Owen]
  - we are ready
  - Yusuf goes to the study
  - Felix hinders
  - pay the cost
  - examine the telephone
  - examine the safe
  - examine the blotter
  - Owen goes to the trophy room
  - push it
  - 0
  - our answer is a candle
  - Yusuf forces the lock
  - Owen hinders
  - Luis helps
  - Luis hinders
  - pay the cost
  - Ines helps
  - Owen helps
  - pay the cost
  - Yusuf goes to the library
  - back away
  - Felix goes to the trophy room
  - back away
  - Leila goes to the study
  - we go to the library
  - back away
  - Victor goes to the study
  - Leila goes to the library
  - push it
  - 0
  - Luis goes to the study
  - Ines assaults Leila
  - 0
  - Leila goes to the library
  - push it
  - 0
  - Yusuf goes to the trophy room
  - back away
  - Felix goes to the trophy room
  - push it
  - 0
  - examine the globe
  - Leila forces the lock
  - push it
  - 0
  - Leila haunts Victor
  - we go to the library
  - Yusuf goes to the study
  - examine the writing desk
  - Ines goes to the trophy room
  - Owen hinders
  - pay the cost
  - examine the bear
  - our guess is a candle
  - our answer is a candle
  - Luis helps
  - push it
  - 0
  - Owen forces the lock
  - Luis helps
  - push it
  - 0
  - Felix tries something risky, cost one
  - Leila's ghost makes it succeed
  - our answer is a candle
- id: castle7
  seed: 74436
  mode: companion-gm
  players: [Ruth, Beth, Ines, Luis]
  cards: real
  inputs: [choose for me, choose for me, choose for me, 'my character is Doctor Quill, a surgeon who no longer operates',
    rehearse the night, we are ready, Ines goes to the trophy room, back away, Luis assaults Ines, I rolled a four, Beth goes
      to the library, push it, I rolled a two, we go to the library, back away, we go to the library, Ruth helps, pay the
      cost, Ines assaults Luis, I rolled a one, not the ace, Luis haunts Ruth, examine the globe, examine the books, Beth
      forces the lock, Luis's ghost makes it succeed, pay the cost, Ruth goes to the trophy room, push it, I rolled a six,
    Ruth forces the lock, Luis's ghost makes it fail, we go to the trophy room, Ruth goes to the great hall, Ines goes to
      the conservatory, Luis's ghost makes it fail, Beth forces the lock, push it, I rolled a five, push it, I rolled a two,
    it is the ace]
- id: castle8
  seed: 73045
  mode: companion-gm
  players: [Dev, Beth, Felix, Ivan, Wendy, Clara, Tess]
  cards: virtual
  inputs: [choose for me, 'my character is Doctor Quill, a surgeon who no longer operates', choose for me, choose for me,
    'my character is Colonel Blythe, who never names the regiment', 'my character is Sister Perpetua, a nun without a convent',
    'my character is Professor Oakes, an authority on poisonous ferns', we are ready, Ivan assaults Clara, 0, Felix assaults
      Clara, 0, Dev goes to the music room, push it, 0, Ivan goes to the attic, push it, 0, Dev goes to the music
      room, Ivan helps, push it, 0, Felix goes to the music room, back away, Dev haunts Felix, Ivan goes to the attic,
    Dev's ghost makes it succeed, examine the sea chest, Ivan forces the lock, Beth helps, back away, Ivan forces the lock,
    push it, 0, Tess hinders, Dev's ghost makes it succeed, Tess goes to the armoury, back away, Tess goes to the armoury,
    Dev's ghost makes it fail, Tess assaults Clara, 0, examine the mattress, Clara goes to the armoury, Felix helps, Beth
      helps, push it, 0, Ivan goes to the armoury, we go to the great hall, Wendy goes to the attic, Clara goes to the
      music room, back away, examine the suitcases, Tess goes to the attic, 'Tess tries something risky, cost two', Clara
      helps, back away, Clara goes to the music room, Beth helps, pay the cost, Clara forces the lock, push it, 0]
- id: castle9
  seed: 51843
  mode: companion-gm
  players: [Clara, Luis, Leila, Oskar, Anna, Felix, Ruth]
  cards: virtual
  inputs:
  - choose for me
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - my character is Colonel Blythe, who never names the regiment
  - my character is Sister Perpetua, a nun without a convent
  - choose for me
  - rehearse the night
  - [attack Oskar and rest, Ruth]
  - [attack Felix, Clara]
  - we are ready
  - Oskar goes to the observatory
  - push it
  - 0
  - we go to the observatory
  - push it
  - 0
  - Leila goes to the great hall
  - examine the chart press
  - give us a hint
  - Clara forces the lock
  - pay the cost
  - Felix hinders
  - push it
  - 0
  - Leila helps
  - pay the cost
  - examine the telescope
  - examine the logbook
  - Luis goes to the crypt
  - Ruth's ghost makes it fail
  - Clara goes to the crypt
  - Luis hinders
  - Ruth's ghost makes it succeed
  - Leila goes to the observatory
  - Clara goes to the observatory
  - Anna goes to the crypt
  - Anna forces the lock
  - pay the cost
  - Oskar helps
  - push it
  - 0
  - Ruth haunts Leila
  - call the night
  - [stand on guard, Luis]
  - [attack Luis, Felix]
  - [attack Felix, Leila]
  - [rest, Clara]
  - [rest, Anna]
  - [stand on guard, Oskar]
  - Ruth haunts Oskar
  - Felix haunts Anna
  - Anna goes to the nursery
  - Ruth's ghost makes it succeed
  - Clara tries something risky, cost one
  - back away
  - examine the rocking horse
  - Luis goes to the ballroom
  - push it
  - 0
  - Luis haunts Leila
  - examine the toy chest
  - Clara goes to the observatory
  - give us a hint
  - Leila assaults Clara
  - 0
  - Oskar goes to the nursery
  - Oskar forces the lock
  - push it
  - 0
  - Clara's ghost makes it fail
- id: castle10
  seed: 9230
  mode: companion-gm
  players: [Oskar, Ivan, Clara, Kwame, Victor, Anna, Jo]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - choose for me
  - choose for me
  - choose for me
  - my character is Colonel Blythe, who never names the regiment
  - rehearse the night
  - [rest, Jo]
  - [attack Kwame, Ivan]
  - we are ready
  - Victor goes to the clock tower
  - Jo hinders
  - Clara helps
  - back away
  - Oskar assaults Victor
  - 0
  - Clara assaults Ivan
  - 0
  - Ivan goes to the study
  - push it
  - 0
  - Victor goes to the attic
  - back away
  - Ivan goes to the clock tower
  - back away
  - Ivan goes to the study
  - back away
  - Clara goes to the clock tower
  - Kwame helps
  - pay the cost
  - Kwame goes to the attic
  - pay the cost
  - examine the bell
  - examine the sea chest
  - Clara goes to the attic
  - give us a hint
  - examine the mattress
  - Clara forces the lock
  - Ivan hinders
  - push it
  - 0
  - Victor hinders
  - push it
  - 0
  - Jo helps
  - pay the cost
  - examine the suitcases
  - Jo goes to the clock tower
  - Jo forces the lock
  - Anna helps
  - Kwame helps
  - pay the cost
  - Clara helps
  - pay the cost
  - Ivan tries something risky, cost one
  - push it
  - 0
  - Ivan haunts Kwame
  - examine the pendulum
  - call the night
  - [rest, Anna]
  - [attack Victor, Oskar]
  - [stand on guard, Clara]
  - [attack Anna and rest, Jo]
  - [rest, Kwame]
  - [rest, Victor]
  - Oskar goes to the attic
  - Anna tries something risky, cost two
  - pay the cost
  - Clara tries something risky, cost one
- id: castle11
  seed: 67672
  mode: companion-gm
  players: [Grace, Jo, Marcus, Sanjay, Ines, Dev]
  cards: virtual
  inputs:
  - choose for me
  - choose for me
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - rehearse the night
  - we are ready
  - Jo goes to the chapel
  - Grace hinders
  - Marcus helps
  - Sanjay helps
  - Grace hinders
  - Grace hinders
  - push it
  - 0
  - Ines goes to the servants' quarters
  - Grace helps
  - push it
  - 0
  - Grace goes to the chapel
  - Marcus goes to the long gallery
  - Jo hinders
  - Dev hinders
  - back away
  - we go to the servants' quarters
  - examine the rota
  - Grace forces the lock
  - back away
  - examine the butler's trunk
  - Sanjay forces the lock
  - back away
  - Sanjay goes to the chapel
  - give us a hint
  - give us a hint
  - Dev goes to the chapel
  - our answer is a candle
  - give us a hint
  - our answer is a candle
  - push it
  - 0
  - we go to the servants' quarters
  - Ines goes to the great hall
  - our guess is a candle
  - give us a hint
  - give us a hint
  - give us a hint
  - examine the call bells
  - our answer is a candle
  - pay the cost
  - our guess is a candle
  - call the night
  - [rest, Dev]
  - [attack Sanjay and rest, Ines]
  - [rest, Marcus]
  - [stand on guard, Grace]
  - [attack Marcus and rest, Jo]
  - [rest, Sanjay]
  - Grace goes to the library
  - push it
  - 0
  - Grace forces the lock
  - back away
  - Ines tries something risky, cost one
  - Jo hinders
  - pay the cost
  - Marcus goes to the long gallery
  - Dev helps
  - pay the cost
  - Dev goes to the trophy room
  - Grace hinders
- id: castle12
  seed: 49954
  mode: companion-gm
  players: [Kwame, Victor, Owen, Leila, Ben, Wendy, Oskar]
  cards: virtual
  inputs:
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - choose for me
  - choose for me
  - rehearse the night
  - [stand on guard, Owen]
  - [rest, Leila]
  - we are ready
  - Ben goes to the nursery
  - Leila helps
  - Kwame hinders
  - push it
  - 0
  - examine the rocking horse
  - Ben forces the lock
  - push it
  - 0
  - push it
  - 0
  - Kwame goes to the crypt
  - Oskar helps
  - Leila hinders
  - pay the cost
  - examine the stone casket
  - give us a hint
  - our guess is a candle
  - our answer is a candle
  - push it
  - 0
  - we go to the great hall
  - Kwame haunts Oskar
  - call the night
  - [stand on guard, Ben]
  - [attack Wendy, Leila]
  - [rest, Victor]
  - [stand on guard, Oskar]
  - [rest, Owen]
  - [rest, Wendy]
  - Wendy goes to the nursery
  - Owen assaults Victor
  - 0
  - examine the doll's house
  - Owen goes to the attic
  - push it
  - 0
  - examine the mattress
  - Owen forces the lock
  - back away
  - call the night
  - [stand on guard, Wendy]
  - [rest, Owen]
  - [rest, Leila]
  - [stand on guard, Oskar]
  - [attack Oskar, Ben]
  - Victor haunts Wendy
  - Wendy goes to the bath house
  - push it
  - 0
  - examine the drain
  - examine the medicine chest
  - our answer is a candle
  - Leila goes to the attic
  - give us a hint
  - our answer is a candle
  - Oskar hinders
  - Ben helps
  - Leila helps
  - Kwame's ghost makes it succeed
- id: castle13
  seed: 77876
  mode: companion-gm
  players: [Nadia, Victor, Owen, Carlos, Luis, Felix]
  cards: real
  inputs:
  - skip the introductions
  - rehearse the night
  - [stand on guard, Luis]
  - [attack Nadia and rest, Carlos]
  - we are ready
  - Luis goes to the library
  - back away
  - Victor goes to the servants' quarters
  - back away
  - Victor goes to the library
  - push it
  - I rolled a one
  - call the night
  - [stand on guard, Nadia]
  - [attack Carlos, Victor]
  - [attack Owen, Felix]
  - [rest, Owen]
  - [I am the killer, Victor]
  - [I am the killer, Nadia]
  - [I am innocent, Carlos]
  - [rest, Carlos]
  - [stand on guard, Luis]
  - [I am innocent, Felix]
  - [I am innocent, Luis]
  - [I am the killer, Owen]
  - [rest, Felix]
  - [I am the killer, Luis]
  - [rest, Carlos]
  - [stand on guard, Owen]
  - [stand on guard, Luis]
  - [I am the killer, Victor]
  - [I am the killer, Nadia]
  - [stand on guard, Victor]
  - [attack Carlos, Nadia]
  - [I am innocent, Carlos]
  - [I am innocent, Felix]
  - [I am innocent, Owen]
  - [stand on guard, Felix]
  - [I am innocent, Owen]
  - [I am innocent, Carlos]
  - [I am innocent, Luis]
  - [I am innocent, Felix]
  - [stand on guard, Victor]
  - [stand on guard, Owen]
  - [attack Luis, Nadia]
  - [stand on guard, Carlos]
  - [I am the killer, Nadia]
  - [stand on guard, Luis]
  - [I am innocent, Victor]
  - Carlos goes to the servants' quarters
  - Felix hinders
  - Nadia helps
  - Luis hinders
  - push it
  - I rolled a one
  - Carlos haunts Luis
  - Nadia goes to the library
  - Carlos's ghost makes it succeed
  - Nadia forces the lock
  - push it
  - I rolled a one
  - Owen goes to the kitchen
  - Felix helps
  - Victor helps
  - pay the cost
  - examine the menu
  - examine the bread oven
  - examine the writing desk
  - Nadia goes to the servants' quarters
  - Victor helps
  - Carlos's ghost makes it succeed
- id: castle14
  seed: 30935
  mode: companion-gm
  players: [Beth, Tess, Hana, Wendy, Ruth, Anna, Carlos]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - my character is Sister Perpetua, a nun without a convent
  - my character is Professor Oakes, an authority on poisonous ferns
  - rehearse the night
  - [rest, Anna]
  - we are ready
  - Lady Ashcombe tries something risky, cost one
  - pay the cost
  - call the night
  - [stand on guard, Hana]
  - [attack Carlos and rest, Wendy]
  - [attack Carlos and rest, Ruth]
  - [rest, Beth]
  - [stand on guard, Tess]
  - [attack Beth, Anna]
  - [stand on guard, Carlos]
  - Sister Perpetua goes to the attic
  - back away
  - Beth goes to the aviary
  - Lady Ashcombe helps
  - pay the cost
  - Beth forces the lock
  - push it
  - 0
  - Beth forces the lock
  - back away
  - Beth forces the lock
  - Sister Perpetua helps
  - pay the cost
  - Lady Ashcombe helps
  - push it
  - 0
  - examine the parrot
  - Lady Ashcombe tries something risky, cost two
  - push it
  - 0
- id: castle-t1
  seed: 96237
  mode: companion-gm
  players: [Clara, Marcus, Ruth, Felix, Victor, Nadia]
  cards: virtual
  inputs: [choose for me, choose for me, choose for me, choose for me, 'my character is Doctor Quill, a surgeon who no longer
      operates', choose for me, we are ready, Ruth goes to the conservatory, pay the cost, examine the flower beds, examine
      the watering can, examine the seed drawer, Victor goes to the clock tower, Ruth helps, Marcus hinders, Felix helps,
    push it, 0, our answer is a candle, give us a hint, examine the pendulum, give us a hint, our guess is a candle, Felix
      helps, Felix helps, Felix hinders, pay the cost, our answer is a candle, our guess is a candle, Victor helps, push it,
    0, Ruth haunts Marcus, Victor forces the lock, Ruth's ghost makes it fail, Victor forces the lock, back away, examine
      the toolbox, 'Felix tries something risky, cost two', Clara hinders, push it, 0, Victor assaults Clara, 0, Felix
      haunts Nadia, we go to the clock tower, give us a hint, examine the bell, our guess is a candle, give us a hint, Victor
      forces the lock, Marcus hinders, Ruth's ghost makes it fail, Victor haunts Clara, Clara forces the lock, back away,
    Marcus goes to the great hall, Nadia forces the lock, Marcus hinders, pay the cost, Nadia hinders, Ruth's ghost makes
      it succeed, Nadia goes to the conservatory, give us a hint, our answer is a candle, give us a hint, our answer is a
      candle, Victor's ghost makes it fail]
- id: castle-t2
  seed: 45975
  mode: companion-gm
  players: [Tess, Ruth, Clara, Felix, Siobhan, Luis, Carlos]
  cards: virtual
  inputs: ['my character is Doctor Quill, a surgeon who no longer operates', choose for me, 'my character is Lady Ashcombe,
      three times a widow', skip the introductions, rehearse the night, we are ready, Luis goes to the ice house, Felix helps,
    pay the cost, examine the meat locker, give us a hint, give us a hint, our guess is a candle, Tess goes to the kitchen,
    Ruth helps, back away, our answer is a candle, Tess hinders, pay the cost, examine the ice blocks, examine the hooks,
    Ruth goes to the ice house, Luis forces the lock, Clara helps, back away, our answer is a candle, Ruth forces the lock,
    back away, Ruth forces the lock, pay the cost, pay the cost, Clara helps, Felix helps, pay the cost, 'Ruth tries something
      risky, cost two', back away, Tess assaults Felix, 0, Carlos goes to the clock tower, back away, Carlos assaults Tess,
    0, Clara goes to the clock tower, push it, 0, Felix goes to the clock tower, Clara hinders, Tess hinders, pay the
      cost, Tess goes to the clock tower, examine the bell, we go to the clock tower, Tess goes to the ice house, Carlos forces
      the lock, push it, 0, Luis hinders, Carlos helps, Tess helps, push it, 0, Carlos helps, push it, 0, we go to
      the ice house, Felix goes to the kitchen, Siobhan helps, back away, 'Clara tries something risky, cost one', Carlos
      hinders, push it]
- id: castle-t3
  seed: 35841
  mode: companion-gm
  players: [Siobhan, Luis, Ben, Dev, Hana, Felix]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - choose for me
  - my character is Sister Perpetua, a nun without a convent
  - we are ready
  - Felix goes to the kitchen
  - back away
  - call the night
  - [I am the killer, Luis]
  - [stand on guard, Luis]
  - [stand on guard, Dev]
  - [stand on guard, Ben]
  - [rest, Hana]
  - [I am the killer, Hana]
  - [rest, Felix]
  - [attack Hana, Siobhan]
  - [I am the killer, Felix]
  - [I am innocent, Siobhan]
  - [I am the killer, Ben]
  - [I am the killer, Dev]
  - [rest, Ben]
  - [stand on guard, Dev]
  - [attack Ben and rest, Siobhan]
  - [rest, Felix]
  - [attack Ben, Hana]
  - [rest, Luis]
  - [I am the killer, Hana]
  - [I am innocent, Ben]
  - [I am innocent, Siobhan]
  - [I am the killer, Luis]
  - [I am the killer, Felix]
  - [I am innocent, Dev]
  - [attack Hana and rest, Dev]
  - [attack Felix, Siobhan]
  - [attack Hana and rest, Felix]
  - [I am innocent, Hana]
  - [I am the killer, Dev]
  - [attack Siobhan and rest, Luis]
  - [attack Felix and rest, Hana]
  - [I am innocent, Siobhan]
  - [stand on guard, Ben]
  - [I am the killer, Felix]
  - [I am innocent, Ben]
  - [I am innocent, Luis]
  - not the ace
  - Siobhan haunts Felix
  - Ben goes to the kitchen
  - pay the cost
  - Felix tries something risky, cost one
  - Ben hinders
  - Siobhan's ghost makes it succeed
  - Ben forces the lock
  - back away
  - Ben goes to the great hall
  - Ben tries something risky, cost two
  - push it
  - I rolled a three
  - it is the ace
- id: castle-t4
  seed: 97954
  mode: companion-gm
  players: [Tess, Ines, Wendy, Beth, Nadia, Priya]
  cards: virtual
  inputs:
  - choose for me
  - choose for me
  - choose for me
  - choose for me
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - we are ready
  - call the night
  - [stand on guard, Ines]
  - [stand on guard, Wendy]
  - [rest, Priya]
  - [rest, Beth]
  - [stand on guard, Nadia]
  - [stand on guard, Tess]
  - Tess goes to the study
  - pay the cost
  - examine the safe
  - Wendy goes to the library
  - push it
  - 0
  - Nadia tries something risky, cost two
  - push it
  - 0
  - give us a hint
  - give us a hint
  - Wendy goes to the long gallery
  - pay the cost
  - our guess is a candle
  - Priya goes to the library
  - pay the cost
  - our answer is a candle
  - Wendy hinders
  - pay the cost
  - Tess goes to the long gallery
  - Wendy forces the lock
  - back away
  - Ines goes to the music room
  - back away
  - Tess forces the lock
  - back away
  - examine the books
  - Beth goes to the study
  - Beth forces the lock
  - back away
  - we go to the library
  - call the night
  - [attack Beth, Wendy]
  - [rest, Beth]
  - [attack Ines, Tess]
  - [rest, Ines]
  - [stand on guard, Nadia]
  - [rest, Priya]
- id: keep1
  seed: 5719
  mode: companion-gm
  players: [Tess, Kwame, Oskar, Anna, Ivan, Clara]
  cards: virtual
  inputs: ['my character is Doctor Quill, a surgeon who no longer operates', 'my character is Lady Ashcombe, three times a
      widow', choose for me, 'my character is Colonel Blythe, who never names the regiment', 'my character is Sister Perpetua,
      a nun without a convent', 'my character is Professor Oakes, an authority on poisonous ferns', rehearse the night, we
      are ready, Tess goes to the study, back away, we go to the study, Kwame helps, Kwame helps, Tess hinders, Clara hinders,
    Kwame hinders, Anna helps, Anna helps, Anna helps, pay the cost, Anna goes to the wine cellar, push it, 0, Ivan forces
      the lock, push it, 0, Ivan goes to the great hall, examine the brickwork, examine the telephone, Kwame forces the
      lock, back away, Tess forces the lock, Oskar hinders, Anna helps, Anna helps, Oskar helps, Oskar hinders, back away,
    Anna forces the lock, Kwame hinders, back away, examine the iron cage, Kwame forces the lock, Oskar hinders, push it,
    0, we go to the armoury, pay the cost, Kwame haunts Ivan, Anna forces the lock, back away, Ivan forces the lock, Tess
      hinders, push it, 0, push it, 0, 'Oskar tries something risky, cost one', push it, 0, 'Anna tries something
      risky, cost two', Oskar hinders, Tess helps, push it, 0, we go to the wine cellar, examine the bottles, Anna goes
      to the armoury, our answer is a candle, we go to the armoury, Clara assaults Oskar]
- id: keep2
  seed: 95661
  mode: companion-gm
  players: [Carlos, Wendy, Beth, Luis, Tess, Marcus]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - choose for me
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - I have the earphone
  - we are ready
  - Luis goes to the ice house
  - push it
  - 0
  - Wendy goes to the ice house
  - push it
  - 0
  - Wendy forces the lock
  - push it
  - 0
  - push it
  - 0
  - examine the hooks
  - Marcus goes to the ice house
  - examine the ice blocks
  - we go to the ice house
  - Tess goes to the aviary
  - pay the cost
  - Tess forces the lock
  - push it
  - 0
  - call the night
  - [stand on guard, Marcus]
  - [attack Beth, Carlos]
  - [rest, Luis]
  - [attack Beth and rest, Wendy]
  - [attack Marcus and rest, Beth]
  - Marcus tries something risky, cost one
  - push it
  - 0
  - Beth goes to the kitchen
  - Tess's ghost makes it succeed
  - examine the knives
  - Tess haunts Wendy
  - Carlos assaults Wendy
  - 0
  - Beth forces the lock
  - back away
  - Wendy haunts Luis
  - Luis goes to the clock tower
  - pay the cost
  - examine the pendulum
  - examine the menu
  - Beth forces the lock
  - Tess's ghost makes it fail
  - Marcus tries something risky, cost one
  - pay the cost
  - Beth goes to the bath house
  - pay the cost
  - Beth assaults Luis
  - 0
  - we go to the library
  - Marcus hinders
  - Marcus hinders
  - push it
  - 0
- id: keep3
  seed: 50651
  mode: companion-gm
  players: [Yusuf, Leila, Carlos, Beth]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - choose for me
  - we are ready
  - call the night
  - [rest, Carlos]
  - [stand on guard, Leila]
  - [attack Beth and rest, Yusuf]
  - [rest, Beth]
  - [I am the killer, Beth]
  - [I am the killer, Yusuf]
  - [I am innocent, Carlos]
  - [I am innocent, Leila]
  - [rest, Carlos]
  - [stand on guard, Leila]
  - [I am innocent, Carlos]
  - [rest, Yusuf]
  - [attack Carlos and rest, Beth]
  - [I am the killer, Leila]
  - [I am the killer, Yusuf]
  - [I am the killer, Beth]
  - [rest, Yusuf]
  - [attack Leila and rest, Beth]
  - [rest, Carlos]
  - [stand on guard, Leila]
  - [I am innocent, Leila]
  - [I am the killer, Carlos]
  - [I am innocent, Yusuf]
  - [I am innocent, Beth]
  - Carlos goes to the armoury
  - back away
  - Carlos goes to the laundry
  - push it
  - I rolled a two
  - Yusuf goes to the chapel
  - Leila hinders
  - back away
  - we go to the armoury
  - Leila hinders
  - Leila hinders
  - pay the cost
  - call the night
  - [stand on guard, Leila]
  - [rest, Beth]
  - [rest, Yusuf]
  - [attack Yusuf, Carlos]
  - we go to the laundry
  - Leila hinders
  - pay the cost
  - Beth forces the lock
  - Yusuf hinders
  - Carlos helps
  - push it
  - I rolled a six
  - Yusuf hinders
  - push it
  - I rolled a one
- id: keep4
  seed: 3448
  mode: companion-gm
  players: [Carlos, Beth, Owen, Mara, Sanjay, Grace]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - choose for me
  - we are ready
  - Owen goes to the aviary
  - Mara helps
  - Carlos hinders
  - Sanjay hinders
  - Grace helps
  - Sanjay helps
  - Grace helps
  - Mara hinders
  - back away
  - call the night
  - [stand on guard, Beth]
  - [rest, Carlos]
  - [attack Sanjay and rest, Grace]
  - [attack Carlos, Owen]
  - [stand on guard, Mara]
  - [rest, Sanjay]
  - Sanjay haunts Carlos
  - Grace goes to the aviary
  - Sanjay's ghost makes it fail
  - we go to the aviary
  - Owen helps
  - push it
  - 0
  - Grace forces the lock
  - Owen helps
  - Carlos hinders
  - push it
  - 0
  - Grace haunts Owen
  - examine the feed bin
  - give us a hint
  - Beth goes to the great hall
  - examine the nest
  - give us a hint
  - examine the parrot
  - our answer is a candle
  - give us a hint
  - Mara forces the lock
  - push it
  - 0
  - pay the cost
  - Carlos assaults Owen
  - 0
  - Owen haunts Beth
  - Carlos goes to the laundry
  - back away
  - Beth goes to the aviary
  - Beth goes to the library
  - Carlos helps
  - Carlos hinders
  - push it
  - 0
  - examine the writing desk
  - Beth forces the lock
  - pay the cost
  - push it
  - 0
  - Beth assaults Carlos
  - 0
- id: keep5
  seed: 77774
  mode: companion-gm
  players: [Carlos, Dev, Zoe, Sanjay, Tess, Jo]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - my character is Sister Perpetua, a nun without a convent
  - choose for me
  - rehearse the night
  - [attack Dev, Carlos]
  - we are ready
  - Dev goes to the long gallery
  - Jo helps
  - Jo hinders
  - push it
  - 0
  - Dev forces the lock
  - pay the cost
  - pay the cost
  - examine the easel
  - Jo tries something risky, cost one
  - push it
  - 0
  - call the night
  - [rest, Jo]
  - [attack Jo and rest, Dev]
  - [attack Jo, Carlos]
  - [stand on guard, Zoe]
  - [stand on guard, Tess]
  - [stand on guard, Sanjay]
  - Carlos goes to the long gallery
  - examine the bench
  - Jo goes to the long gallery
  - Tess goes to the long gallery
  - Carlos goes to the trophy room
  - pay the cost
  - examine the empty shields
  - examine the bear
  - examine the specimen jar
  - Sanjay goes to the armoury
  - pay the cost
  - examine the gun case
  - examine the suit of armour
  - examine the grindstone
  - our answer is a candle
  - give us a hint
  - give us a hint
  - Tess goes to the great hall
  - Sanjay forces the lock
  - pay the cost
  - pay the cost
  - Carlos forces the lock
  - back away
  - give us a hint
  - Dev goes to the attic
  - Carlos hinders
  - back away
  - Dev goes to the long gallery
  - our answer is a candle
  - our answer is a candle
  - Dev hinders
  - Zoe helps
  - pay the cost
  - give us a hint
  - give us a hint
  - give us a hint
  - Carlos forces the lock
  - push it
  - 0
  - Jo hinders
  - Dev hinders
  - Tess helps
  - Zoe helps
- id: keep6
  seed: 28564
  mode: companion-gm
  players: [Ruth, Felix, Sanjay, Leila, Clara, Tom, Ines]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - my character is Colonel Blythe, who never names the regiment
  - my character is Sister Perpetua, a nun without a convent
  - my character is Professor Oakes, an authority on poisonous ferns
  - my character is Madame Zelenka, a medium who has never heard a thing
  - we are ready
  - Felix goes to the library
  - Sanjay helps
  - push it
  - 0
  - Felix forces the lock
  - pay the cost
  - pay the cost
  - examine the globe
  - Clara goes to the wine cellar
  - pay the cost
  - Felix goes to the bath house
  - Ines hinders
  - Ines helps
  - Sanjay hinders
  - back away
  - examine the iron cage
  - Clara forces the lock
  - pay the cost
  - Ruth hinders
  - push it
  - 0
  - examine the bottles
  - Ruth goes to the wine cellar
  - Ruth goes to the bath house
  - Ines helps
  - pay the cost
  - examine the drain
  - Sanjay goes to the bath house
  - Sanjay forces the lock
  - Ruth helps
  - Ines hinders
  - Ruth helps
  - pay the cost
  - Ines hinders
  - Tom hinders
  - push it
  - 0
  - push it
  - 0
  - Felix goes to the wine cellar
  - call the night
  - [stand on guard, Felix]
  - [rest, Leila]
  - [attack Felix, Ines]
  - [stand on guard, Clara]
  - [stand on guard, Tom]
  - call the night
  - [rest, Felix]
  - [stand on guard, Clara]
  - [stand on guard, Ines]
  - [stand on guard, Leila]
  - [attack Leila and rest, Tom]
  - Leila goes to the bath house
  - Felix goes to the kitchen
  - Sanjay's ghost makes it succeed
  - examine the knives
  - Felix forces the lock
  - pay the cost
  - Sanjay's ghost makes it fail
  - Ruth haunts Clara
  - examine the towels
  - Sanjay haunts Ines
  - Ines goes to the bath house
- id: keep7
  seed: 40034
  mode: companion-gm
  players: [Felix, Ruth, Luis, Beth, Clara, Nadia]
  cards: real
  inputs:
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - my character is Sister Perpetua, a nun without a convent
  - my character is Professor Oakes, an authority on poisonous ferns
  - rehearse the night
  - [attack Felix, Luis]
  - [attack Ruth, Beth]
  - [stand on guard, Nadia]
  - [attack Ruth, Clara]
  - [stand on guard, Ruth]
  - [rest, Felix]
  - Clara goes to the bath house
  - Ruth hinders
  - Nadia helps
  - Nadia hinders
  - Felix hinders
  - back away
  - Ruth goes to the clock tower
  - Luis hinders
  - back away
  - Nadia assaults Beth
  - I rolled a two
  - call the night
  - [attack Beth and rest, Nadia]
  - [attack Clara, Felix]
  - [rest, Clara]
  - [I am the killer, Beth]
  - [rest, Beth]
  - [rest, Luis]
  - [rest, Ruth]
  - [I am innocent, Luis]
  - [I am the killer, Felix]
  - [I am innocent, Clara]
  - [I am the killer, Nadia]
  - [I am the killer, Ruth]
  - [attack Felix and rest, Nadia]
  - [attack Nadia, Luis]
  - [attack Felix, Clara]
  - [rest, Felix]
  - [stand on guard, Ruth]
  - [I am the killer, Nadia]
  - [attack Ruth, Beth]
  - [I am the killer, Ruth]
  - [I am the killer, Felix]
  - [I am innocent, Luis]
  - [I am the killer, Beth]
  - [I am innocent, Clara]
  - [I am innocent, Luis]
  - [stand on guard, Felix]
  - [attack Clara and rest, Nadia]
  - [stand on guard, Ruth]
  - [rest, Beth]
  - [rest, Clara]
  - [stand on guard, Luis]
  - [I am innocent, Clara]
  - [I am innocent, Felix]
  - [I am the killer, Ruth]
  - [I am the killer, Nadia]
  - [I am the killer, Beth]
  - call the night
  - [rest, Beth]
  - [stand on guard, Luis]
  - [stand on guard, Felix]
  - [attack Beth and rest, Ruth]
  - [attack Felix, Clara]
  - [stand on guard, Nadia]
  - [I am the killer, Clara]
  - [I am the killer, Beth]
  - [I am the killer, Nadia]
- id: keep8
  seed: 87411
  mode: companion-gm
  players: [Ben, Ines, Ivan, Nadia, Yusuf]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - choose for me
  - choose for me
  - rehearse the night
  - we are ready
  - Ines goes to the trophy room
  - pay the cost
  - Ivan goes to the trophy room
  - Ivan forces the lock
  - pay the cost
  - Ben helps
  - Nadia hinders
  - pay the cost
  - call the night
  - [stand on guard, Ines]
  - [rest, Ivan]
  - [rest, Ben]
  - [rest, Yusuf]
  - [stand on guard, Nadia]
  - call the night
  - [rest, Ines]
  - [stand on guard, Nadia]
  - [stand on guard, Yusuf]
  - [attack Ben and rest, Ivan]
  - [attack Yusuf, Ben]
  - Ben goes to the crypt
  - Nadia helps
  - back away
  - Ivan goes to the clock tower
  - Nadia helps
  - pay the cost
  - examine the toolbox
  - give us a hint
  - our answer is a candle
  - examine the bell
  - Ivan forces the lock
  - back away
  - our guess is a candle
  - Nadia hinders
  - pay the cost
  - our guess is a candle
  - examine the pendulum
  - we go to the bath house
  - push it
  - 0
  - Ivan forces the lock
  - Yusuf hinders
  - Nadia helps
  - back away
  - our answer is a candle
  - Ben hinders
  - push it
  - 0
  - give us a hint
  - Yusuf goes to the aviary
  - Ines hinders
  - back away
  - our answer is a candle
  - Ivan forces the lock
  - Ines helps
  - Ines helps
  - Ben hinders
  - pay the cost
  - Ben hinders
  - push it
  - 0
  - Ivan haunts Nadia
  - Yusuf goes to the bath house
  - push it
- id: pincastle
  seed: 1
  mode: companion-gm
  players: [Mara, Tom, Anna, Siobhan, Kwame]
  cards: real
  inputs: [skip the introductions, we are ready, Tom leads us to the observatory, push it, I rolled a five, examine the chart press,
    'Anna tries something deadly, cost one', I rolled a one, not the ace, 'Tom tries something risky, cost two', pay the cost,
    Mara assaults Tom, I rolled a six, Tom and Mara go to the great hall]
- id: castleslots1
  seed: 2
  mode: companion-gm
  players: [Priya, Leo, Ruth, Omar, Beth]
  cards: virtual
  inputs: ['my character is Lady Winter, a retired soprano', 'my character is Father Brannigan, a priest',
    'my character is Rex Malone, a washed up boxer', skip the introductions, we are ready, Leo and Ruth go to the ballroom, pay the cost,
    we go to the ballroom, examine the piano, our answer is a key, push it, 0, Omar leads us to the wine cellar, pay the cost,
    examine the iron cage]
- id: castleslots2
  seed: 4
  mode: companion-gm
  players: [Ivan, Hana, Carlos, Wendy, Felix]
  cards: real
  inputs: [choose for me, choose for me, skip the introductions, we are ready, 'Hana tries something deadly, cost one', I rolled a one,
    not the ace, examine the portrait, Carlos leads us to the music room, pay the cost, Felix forces the lock, back away,
    examine the cello case, Ivan assaults Wendy, I rolled a six, call the night]
- id: castleslots3
  seed: 1
  mode: companion-gm
  players: [Jo, Dev, Tess, Marcus, Ines]
  cards: real
  inputs: [skip the introductions, we are ready, Jo and Dev go to the wine cellar while the others go to the aviary, pay the cost,
    pay the cost, examine the feed bin, examine the iron cage, 'Tess tries something risky, cost two', push it]
- id: castleslots4
  seed: 2
  mode: companion-gm
  players: [Nadia, Gus, Elena, Pete, Yusuf]
  cards: real
  inputs: [choose for me, skip the introductions, we are ready, 'I try something deadly, cost one', Gus, I rolled a two, not the ace,
    we go to the servants' quarters, pay the cost, examine the butler's trunk]
- id: moat1
  seed: 3211
  mode: companion-gm
  players: [Priya, Tess, Kwame, Felix]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - rehearse the night
  - [rest, Felix]
  - we are ready
  - we go to the laundry
  - push it
  - I rolled a one
  - Kwame goes to the laundry
  - pay the cost
  - examine the wash tub
  - Priya goes to the attic
  - pay the cost
  - Priya forces the lock
  - Kwame helps
  - Tess helps
  - back away
  - Kwame goes to the long gallery
  - Felix hinders
  - push it
  - I rolled a four
  - Felix goes to the long gallery
  - Kwame forces the lock
  - Priya helps
  - back away
  - examine the sea chest
  - Felix forces the lock
  - back away
  - Tess goes to the long gallery
  - Felix goes to the attic
  - our guess is a candle
  - examine the glass cabinet
  - examine the bench
  - give us a hint
  - our answer is a candle
  - our answer is a candle
  - Priya hinders
  - push it
  - I rolled a five
  - our guess is a candle
  - our guess is a candle
  - push it
  - I rolled a five
  - call the night
  - [stand on guard, Tess]
  - [attack Tess, Kwame]
  - [rest, Priya]
  - [rest, Felix]
  - [I am the killer, Felix]
  - [I am the killer, Tess]
  - [I am the killer, Kwame]
  - [I am innocent, Priya]
  - [rest, Felix]
  - [I am innocent, Priya]
  - [stand on guard, Kwame]
  - [I am the killer, Tess]
  - [stand on guard, Tess]
  - [I am innocent, Kwame]
  - [attack Tess and rest, Priya]
  - [I am innocent, Felix]
- id: moat2
  seed: 47441
  mode: companion-gm
  players: [Grace, Kwame, Wendy, Leila, Tess, Tom]
  cards: virtual
  inputs: ['my character is Doctor Quill, a surgeon who no longer operates', choose for me, choose for me, choose for me,
    'my character is Lady Ashcombe, three times a widow', 'my character is Colonel Blythe, who never names the regiment',
    I have the earphone, we are ready, we go to the ballroom, push it, 0, Tom goes to the crypt, push it, 0, Grace goes
      to the ballroom, back away, Grace assaults Kwame, 0]
- id: moat3
  seed: 39783
  mode: companion-gm
  players: [Anna, Jo, Tess, Marcus]
  cards: real
  inputs: [choose for me, 'my character is Lady Ashcombe, three times a widow', 'my character is Colonel Blythe, who never
      names the regiment', choose for me, we are ready, Anna goes to the laundry, pay the cost, examine the wash tub, examine
      the mangle, examine the linen cupboard, give us a hint, our guess is a candle, Anna forces the lock, back away, our
      guess is a candle, pay the cost, Anna goes to the great hall, Tess goes to the ballroom, push it, I rolled a three,
    Marcus goes to the ballroom, pay the cost, Marcus forces the lock, Tess hinders, back away, Anna goes to the laundry,
    our guess is a candle, Anna goes to the ballroom, examine the dance card, Jo goes to the ballroom, examine the piano,
    Tess goes to the laundry, examine the mirror, Anna goes to the observatory, Jo hinders, back away, Marcus forces the lock,
    Jo hinders, pay the cost, Anna helps, Anna hinders, push it, I rolled a six, give us a hint, Anna goes to the great hall,
    our answer is a candle, push it, I rolled a two, it is the ace]
- id: moat4
  seed: 60548
  mode: companion-gm
  players: [Tess, Wendy, Dev, Ines, Ivan, Yusuf, Priya]
  cards: real
  inputs: [choose for me, choose for me, 'my character is Doctor Quill, a surgeon who no longer operates', 'my character is
      Lady Ashcombe, three times a widow', 'my character is Colonel Blythe, who never names the regiment', choose for me,
    'my character is Sister Perpetua, a nun without a convent', we are ready, Ines goes to the bath house, Ivan helps, Wendy
      helps, Dev hinders, push it, I rolled a four, Ivan goes to the observatory, Yusuf helps, Tess hinders, pay the cost,
    Ines forces the lock, back away, Ines forces the lock, Wendy hinders, Dev hinders, back away, Ines goes to the observatory,
    Ivan forces the lock, Dev hinders, Wendy hinders, push it, I rolled a four, Yusuf helps, pay the cost, push it, I rolled
      a one, examine the logbook, examine the telescope, we go to the great hall, Priya goes to the bath house, Dev assaults
      Ines, I rolled a six, examine the drain, Ivan goes to the observatory, Dev goes to the bath house, Dev forces the lock,
    Tess hinders, push it, I rolled a one, not the ace, Dev haunts Tess, examine the towels, examine the medicine chest, Priya
      forces the lock, Tess helps, Dev's ghost makes it fail, Priya forces the lock, pay the cost, pay the cost, Priya goes
      to the study, Dev's ghost makes it succeed, Ivan goes to the great hall, examine the blotter, we go to the observatory,
    we go to the study, 'Ines tries something risky, cost one', Yusuf helps, Wendy hinders, push it, I rolled a five, examine
      the telephone, Ivan forces the lock, Dev's ghost makes it fail]
- id: moat5
  seed: 96178
  mode: companion-gm
  players: [Nadia, Siobhan, Mara, Tess, Grace, Ines]
  cards: real
  inputs: ['my character is Doctor Quill, a surgeon who no longer operates', 'my character is Lady Ashcombe, three times a
      widow', 'my character is Colonel Blythe, who never names the regiment', choose for me, choose for me, 'my character
      is Sister Perpetua, a nun without a convent', we are ready, Tess goes to the observatory, Nadia helps, push it, I rolled
      a six, examine the telescope, examine the chart press, Tess forces the lock, pay the cost, pay the cost, examine the
      logbook, Grace goes to the study, pay the cost, we go to the study, Mara forces the lock, pay the cost, Siobhan hinders,
    Grace hinders, Mara helps, pay the cost, examine the telephone, Mara goes to the observatory, examine the blotter, Tess
      goes to the armoury, Ines hinders, push it, I rolled a six, Tess forces the lock, push it, I rolled a six, push it,
    I rolled a five, 'Siobhan tries something risky, cost one', pay the cost, examine the suit of armour, Ines goes to the
      armoury, Nadia goes to the armoury, Mara goes to the great hall, examine the grindstone, Mara goes to the observatory,
    we go to the great hall, 'Mara tries something risky, cost one', push it, I rolled a one, Nadia goes to the observatory,
    'Siobhan tries something risky, cost one', Grace helps, push it, I rolled a six, Tess assaults Grace, I rolled a six,
    Nadia goes to the study, Grace goes to the observatory, Grace goes to the armoury, Mara goes to the armoury, Grace goes
      to the great hall, Tess goes to the study, Nadia assaults Tess, I rolled a one, it is the ace]
- id: moat6
  seed: 41704
  mode: companion-gm
  players: [Wendy, Ruth, Siobhan, Oskar, Carlos, Dev]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - choose for me
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - we are ready
  - Siobhan goes to the library
  - Carlos helps
  - pay the cost
  - examine the books
  - examine the writing desk
  - call the night
  - [attack Oskar and rest, Carlos]
  - [attack Dev, Oskar]
  - [stand on guard, Wendy]
  - [I am innocent, Carlos]
  - [I am the killer, Ruth]
  - [rest, Siobhan]
  - [rest, Dev]
  - [attack Siobhan and rest, Ruth]
  - [I am the killer, Oskar]
  - [I am the killer, Dev]
  - [I am innocent, Wendy]
  - [I am innocent, Siobhan]
  - [attack Oskar, Siobhan]
  - [I am the killer, Carlos]
  - [attack Siobhan and rest, Carlos]
  - [stand on guard, Oskar]
  - [attack Carlos, Dev]
  - [stand on guard, Ruth]
  - [I am the killer, Ruth]
  - [stand on guard, Wendy]
  - [I am the killer, Siobhan]
  - [I am innocent, Oskar]
  - [I am the killer, Dev]
  - [I am innocent, Wendy]
  - [rest, Siobhan]
  - [rest, Dev]
  - [attack Oskar, Wendy]
  - [I am the killer, Wendy]
  - [rest, Carlos]
  - [attack Ruth, Oskar]
  - [attack Wendy, Ruth]
  - [I am the killer, Ruth]
  - [I am the killer, Siobhan]
  - [I am the killer, Dev]
  - [I am the killer, Carlos]
  - [I am the killer, Oskar]
  - we go to the attic
  - Carlos hinders
  - pay the cost
  - Dev assaults Carlos
  - I rolled a five
  - examine the suitcases
  - Oskar forces the lock
  - Dev helps
  - back away
  - Wendy forces the lock
  - pay the cost
  - pay the cost
  - Dev goes to the ice house
  - Oskar helps
  - push it
  - I rolled a three
  - examine the mattress
  - Carlos goes to the conservatory
  - pay the cost
  - Carlos forces the lock
  - Ruth hinders
  - push it
- id: moat7
  seed: 99454
  mode: companion-gm
  players: [Zoe, Ben, Dev, Kwame, Wendy, Tess, Carlos]
  cards: virtual
  inputs:
  - choose for me
  - choose for me
  - choose for me
  - skip the introductions
  - I have the earphone
  - rehearse the night
  - [stand on guard, Ben]
  - [attack Dev, Zoe]
  - [attack Carlos and rest, Dev]
  - we are ready
  - Carlos goes to the laundry
  - Tess hinders
  - back away
  - Ben assaults Dev
  - 0
  - Kwame goes to the laundry
  - back away
  - Tess tries something risky, cost one
  - push it
  - 0
  - Dev goes to the laundry
  - pay the cost
  - Dev forces the lock
  - Tess hinders
  - Tess hinders
  - back away
  - Carlos goes to the ice house
  - Zoe helps
  - Dev helps
  - Ben hinders
  - pay the cost
  - Kwame tries something risky, cost one
  - push it
  - 0
  - examine the wash tub
  - Dev forces the lock
  - back away
  - examine the hooks
  - Zoe goes to the crypt
  - back away
  - Carlos forces the lock
  - Wendy helps
  - Zoe helps
  - Dev hinders
  - pay the cost
  - Zoe helps
  - Dev helps
  - pay the cost
  - Dev forces the lock
  - back away
  - examine the mangle
  - examine the linen cupboard
  - give us a hint
  - Dev forces the lock
  - back away
  - give us a hint
  - Wendy goes to the laundry
  - our guess is a candle
  - call the night
  - [attack Dev and rest, Carlos]
  - [stand on guard, Zoe]
  - [rest, Wendy]
  - [stand on guard, Tess]
  - [stand on guard, Kwame]
  - [stand on guard, Dev]
  - [stand on guard, Ben]
  - Dev haunts Carlos
  - Tess goes to the ballroom
  - Ben helps
  - Kwame helps
  - back away
- id: tower1
  seed: 86088
  mode: companion-gm
  players: [Leila, Felix, Ben, Wendy, Ivan]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - skip the introductions
  - we are ready
  - call the night
  - [stand on guard, Leila]
  - [attack Ben, Felix]
  - [stand on guard, Ivan]
  - [rest, Ben]
  - [rest, Wendy]
  - Ben haunts Leila
  - Ivan goes to the clock tower
  - back away
  - Ivan assaults Wendy
  - 0
  - call the night
  - [attack Ivan and rest, Wendy]
  - [attack Leila and rest, Felix]
  - [rest, Leila]
  - [stand on guard, Ivan]
  - Ivan tries something risky, cost one
  - push it
  - 0
  - Ivan goes to the clock tower
  - Ben's ghost makes it succeed
  - examine the toolbox
  - our answer is a candle
  - examine the pendulum
  - our guess is a candle
  - Leila hinders
  - Leila hinders
  - Ben's ghost makes it succeed
  - Ben haunts Ivan
  - our guess is a candle
  - our guess is a candle
  - Ben's ghost makes it fail
- id: tower2
  seed: 8114
  mode: companion-gm
  players: [Leila, Wendy, Jo, Tom, Hana]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - my character is Sister Perpetua, a nun without a convent
  - we are ready
  - Tom goes to the conservatory
  - Leila hinders
  - pay the cost
  - Hana tries something risky, cost two
  - push it
  - I rolled a four
  - examine the flower beds
  - Jo goes to the chapel
  - pay the cost
  - examine the watering can
  - Tom forces the lock
  - Wendy hinders
  - Leila hinders
  - Hana helps
  - back away
  - Jo forces the lock
  - push it
  - I rolled a six
  - push it
  - I rolled a three
  - examine the seed drawer
  - Tom forces the lock
  - Wendy helps
  - back away
  - examine the font
  - our guess is a candle
  - examine the hymn board
  - our guess is a candle
  - pay the cost
  - Leila goes to the conservatory
  - Leila assaults Wendy
  - I rolled a four
  - Hana goes to the conservatory
  - Hana goes to the great hall
  - Tom forces the lock
  - back away
  - our answer is a candle
  - Leila goes to the chapel
  - give us a hint
  - give us a hint
  - give us a hint
  - give us a hint
  - give us a hint
  - give us a hint
  - our answer is a candle
  - push it
  - I rolled a five
  - Leila goes to the study
  - pay the cost
  - Wendy goes to the conservatory
  - our answer is a candle
  - give us a hint
  - Tom forces the lock
  - Jo hinders
  - Jo helps
  - Hana hinders
  - Hana helps
  - Wendy helps
  - Wendy hinders
  - back away
  - Jo goes to the conservatory
  - call the night
  - [attack Jo, Hana]
  - [rest, Wendy]
  - [attack Wendy and rest, Leila]
- id: tower3
  seed: 92868
  mode: companion-gm
  players: [Ines, Victor, Beth, Owen, Luis, Anna]
  cards: real
  inputs: [choose for me, 'my character is Doctor Quill, a surgeon who no longer operates', choose for me, choose for me,
    skip the introductions, rehearse the night, we are ready, Ines goes to the clock tower, pay the cost, Beth goes to the
      clock tower, Ines forces the lock, pay the cost, push it, I rolled a two, examine the bell, examine the pendulum, Luis
      goes to the chapel, push it, I rolled a one, Beth goes to the great hall, Ines goes to the chapel, pay the cost, examine
      the poor box, Luis assaults Anna, I rolled a four, Anna goes to the trophy room, Luis helps, pay the cost, give us a
      hint, Ines forces the lock, back away, give us a hint, examine the specimen jar, we go to the chapel, Victor forces
      the lock, back away, give us a hint, examine the font, give us a hint, our answer is a candle, Luis forces the lock,
    back away, we go to the clock tower, Victor goes to the trophy room, our answer is a candle, we go to the clock tower,
    Ines goes to the great hall, Anna goes to the trophy room, Owen goes to the great hall, we go to the great hall, Anna
      goes to the trophy room, give us a hint, examine the bear, Beth goes to the chapel, examine the empty shields, our guess
      is a candle, Ines hinders, Owen hinders, Owen hinders, push it, I rolled a one, it is the ace]
- id: tower4
  seed: 98151
  mode: companion-gm
  players: [Owen, Anna, Wendy, Beth, Carlos, Marcus]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - we are ready
  - Beth goes to the music room
  - push it
  - I rolled a one
  - Carlos goes to the trophy room
  - Beth hinders
  - Marcus helps
  - Wendy helps
  - Anna helps
  - Owen hinders
  - back away
  - Carlos goes to the music room
  - push it
  - I rolled a four
  - Anna goes to the music room
  - Beth goes to the aviary
  - Wendy hinders
  - Wendy hinders
  - Wendy hinders
  - Marcus helps
  - back away
  - Anna forces the lock
  - pay the cost
  - Anna hinders
  - pay the cost
  - examine the gramophone
  - we go to the trophy room
  - push it
  - I rolled a five
  - examine the bear
  - examine the empty shields
  - examine the specimen jar
  - our answer is a candle
  - call the night
  - [I am innocent, Anna]
  - [I am innocent, Owen]
  - [attack Wendy and rest, Marcus]
  - [rest, Anna]
  - [I am the killer, Beth]
  - [stand on guard, Carlos]
  - [attack Carlos and rest, Owen]
  - [stand on guard, Wendy]
  - [stand on guard, Beth]
  - [I am innocent, Carlos]
  - [I am innocent, Marcus]
  - [I am innocent, Wendy]
  - Wendy haunts Owen
  - Beth goes to the ballroom
  - back away
  - Beth goes to the trophy room
  - give us a hint
  - Marcus assaults Anna
  - I rolled a one
  - Owen goes to the chapel
  - back away
  - give us a hint
  - our guess is a candle
  - push it
  - I rolled a six
  - give us a hint
  - we go to the great hall
  - Anna haunts Beth
  - Carlos haunts Marcus
  - we go to the music room
  - Beth goes to the ballroom
- id: tower5
  seed: 31729
  mode: companion-gm
  players: [Sanjay, Wendy, Carlos, Beth, Luis, Ines]
  cards: virtual
  inputs:
  - choose for me
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - my character is Sister Perpetua, a nun without a convent
  - choose for me
  - I have the earphone
  - rehearse the night
  - [stand on guard, Ines]
  - [stand on guard, Sanjay]
  - we are ready
  - Sanjay goes to the laundry
  - Wendy hinders
  - push it
  - 0
  - Sanjay haunts Ines
  - call the night
  - [rest, Beth]
  - [rest, Carlos]
  - [stand on guard, Luis]
  - [attack Carlos, Wendy]
  - [attack Carlos and rest, Ines]
  - Sanjay haunts Wendy
  - I give them a haunting
  - Luis goes to the laundry
  - pay the cost
  - we go to the bath house
  - Beth helps
  - pay the cost
  - examine the medicine chest
  - give us a hint
  - give us a hint
  - Wendy forces the lock
  - Ines hinders
  - back away
  - Beth goes to the laundry
  - give us a hint
  - give us a hint
  - Wendy forces the lock
  - Beth helps
  - pay the cost
  - pay the cost
  - Wendy tries something risky, cost one
  - Carlos's ghost makes it fail
  - examine the drain
  - Beth forces the lock
  - back away
  - examine the mangle
  - examine the towels
  - Beth forces the lock
  - pay the cost
  - Wendy helps
  - Ines helps
  - Ines hinders
  - pay the cost
  - examine the wash tub
  - we go to the study
  - Wendy hinders
  - back away
  - Ines goes to the study
  - Carlos's ghost makes it fail
  - Beth goes to the study
  - Luis hinders
  - Sanjay's ghost makes it fail
- id: tower6
  seed: 86891
  mode: companion-gm
  players: [Oskar, Nadia, Grace, Sanjay, Ivan, Tom]
  cards: virtual
  inputs:
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - choose for me
  - we are ready
  - Grace goes to the bath house
  - Nadia helps
  - Tom hinders
  - back away
  - Grace goes to the study
  - Sanjay hinders
  - push it
  - 0
  - Grace haunts Ivan
  - we go to the study
  - back away
  - call the night
  - [stand on guard, Ivan]
  - [stand on guard, Sanjay]
  - [stand on guard, Nadia]
  - [stand on guard, Tom]
  - [rest, Oskar]
  - Oskar goes to the study
  - push it
  - 0
  - Nadia goes to the attic
  - back away
  - Grace haunts Sanjay
  - call the night
  - [rest, Ivan]
  - [stand on guard, Sanjay]
  - [stand on guard, Tom]
  - [attack Sanjay, Oskar]
  - [stand on guard, Nadia]
  - Oskar goes to the bath house
  - back away
  - Sanjay goes to the study
  - Nadia helps
  - push it
  - 0
  - Nadia goes to the attic
  - back away
  - Nadia goes to the bath house
  - Oskar hinders
  - Grace's ghost makes it fail
  - Tom goes to the study
  - Sanjay hinders
  - Sanjay hinders
  - Grace's ghost makes it fail
  - Grace haunts Sanjay
  - Nadia goes to the study
  - push it
  - 0
  - Nadia forces the lock
  - Grace's ghost makes it fail
- id: tower7
  seed: 59485
  mode: companion-gm
  players: [Owen, Tom, Leila, Beth, Ruth]
  cards: real
  inputs:
  - choose for me
  - choose for me
  - choose for me
  - skip the introductions
  - we are ready
  - call the night
  - [rest, Owen]
  - [I am the killer, Owen]
  - [I am innocent, Tom]
  - [I am innocent, Ruth]
  - [rest, Tom]
  - [attack Tom and rest, Leila]
  - [stand on guard, Ruth]
  - [stand on guard, Beth]
  - [I am the killer, Leila]
  - [I am innocent, Beth]
  - [I am innocent, Beth]
  - [I am innocent, Ruth]
  - [rest, Ruth]
  - [rest, Tom]
  - [stand on guard, Leila]
  - [rest, Owen]
  - [stand on guard, Beth]
  - [I am innocent, Tom]
  - [I am innocent, Leila]
  - [I am innocent, Owen]
  - [I am innocent, Tom]
  - [I am the killer, Leila]
  - [rest, Owen]
  - [stand on guard, Tom]
  - [attack Ruth, Leila]
  - [attack Beth and rest, Ruth]
  - [stand on guard, Beth]
  - [I am innocent, Owen]
  - [I am innocent, Ruth]
  - [I am innocent, Beth]
  - Leila goes to the chapel
  - Owen helps
  - push it
  - I rolled a one
  - Tom goes to the chapel
  - pay the cost
  - Tom goes to the kitchen
  - Ruth helps
  - Ruth helps
  - Leila hinders
  - push it
  - I rolled a six
  - examine the bread oven
  - examine the knives
  - Leila assaults Tom
  - I rolled a five
  - Leila forces the lock
  - Beth hinders
  - push it
  - I rolled a one
- id: tower8
  seed: 12620
  mode: companion-gm
  players: [Ruth, Oskar, Hana, Priya, Sanjay, Ben, Owen]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - choose for me
  - my character is Madame Zelenka, a medium who has never heard a thing
  - we are ready
  - we go to the observatory
  - push it
  - 0
  - examine the telescope
  - Ruth tries something risky, cost two
  - back away
  - examine the chart press
  - examine the logbook
  - our guess is a candle
  - Ruth assaults Ben
  - 0
  - Owen goes to the great hall
  - call the night
  - [rest, Hana]
  - [stand on guard, Sanjay]
  - [rest, Ruth]
  - [stand on guard, Priya]
  - [attack Oskar and rest, Owen]
  - [stand on guard, Oskar]
  - [attack Oskar, Ben]
  - Oskar tries something risky, cost one
  - Priya helps
  - pay the cost
  - Owen goes to the study
  - back away
  - Ben tries something risky, cost one
  - push it
  - 0
  - Priya goes to the study
  - Ruth helps
  - Hana helps
  - push it
  - 0
  - call the night
  - [rest, Sanjay]
  - [rest, Oskar]
  - [attack Sanjay and rest, Ruth]
  - [stand on guard, Priya]
  - [attack Ruth, Ben]
  - [stand on guard, Owen]
  - [rest, Hana]
  - Ben goes to the wine cellar
  - Ruth hinders
  - Ruth helps
  - Sanjay helps
  - back away
  - Sanjay goes to the armoury
  - back away
  - Oskar goes to the observatory
  - Oskar forces the lock
  - Priya hinders
  - push it
  - 0
  - push it
  - 0
  - Sanjay goes to the observatory
  - Ben goes to the bath house
  - pay the cost
  - Oskar goes to the bath house
  - Ben goes to the study
  - back away
  - examine the medicine chest
  - Ruth goes to the bath house
- id: tower9
  seed: 29626
  mode: companion-gm
  players: [Tom, Leila, Wendy, Jo]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - my character is Colonel Blythe, who never names the regiment
  - I have the earphone
  - rehearse the night
  - [attack Jo and rest, Leila]
  - [rest, Wendy]
  - [rest, Jo]
  - [rest, Tom]
  - Tom goes to the study
  - push it
  - 0
  - Leila tries something risky, cost two
  - Wendy hinders
  - push it
  - 0
  - examine the safe
  - Leila haunts Tom
  - we go to the study
  - Jo goes to the nursery
  - pay the cost
  - Wendy forces the lock
  - push it
  - 0
  - Jo helps
  - Jo hinders
  - Tom hinders
  - Leila's ghost makes it fail
  - examine the toy chest
  - give us a hint
  - Tom assaults Jo
  - 0
  - our answer is a candle
  - examine the doll's house
  - our guess is a candle
  - Wendy helps
  - Jo hinders
  - push it
  - 0
  - Wendy goes to the nursery
  - Tom forces the lock
  - back away
  - give us a hint
  - our answer is a candle
  - Jo forces the lock
  - Leila's ghost makes it succeed
  - Tom hinders
  - push it
  - 0
  - Jo goes to the great hall
  - examine the rocking horse
  - Wendy goes to the study
  - we go to the servants' quarters
  - Wendy helps
  - back away
  - Tom tries something risky, cost two
  - back away
  - examine the telephone
  - call the night
  - [rest, Tom]
  - [rest, Jo]
  - [stand on guard, Wendy]
  - Jo goes to the long gallery
  - back away
  - Leila haunts Tom
  - we go to the nursery
  - Jo goes to the great hall
  - Tom goes to the study
  - Wendy goes to the great hall
  - examine the blotter
- id: tower10
  seed: 99623
  mode: companion-gm
  players: [Wendy, Felix, Oskar, Nadia, Ivan, Dev]
  cards: virtual
  inputs:
  - choose for me
  - choose for me
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - rehearse the night
  - [rest, Ivan]
  - [stand on guard, Oskar]
  - [stand on guard, Nadia]
  - [stand on guard, Dev]
  - [rest, Felix]
  - [attack Nadia and rest, Wendy]
  - Felix goes to the conservatory
  - back away
  - Ivan goes to the ballroom
  - back away
  - Ivan goes to the ice house
  - pay the cost
  - Dev goes to the ballroom
  - Oskar hinders
  - Oskar helps
  - back away
  - Ivan forces the lock
  - Dev hinders
  - push it
  - 0
  - Wendy helps
  - Oskar helps
  - Dev hinders
  - Oskar hinders
  - Oskar helps
  - Wendy helps
  - pay the cost
  - we go to the ice house
  - examine the hooks
  - Felix goes to the ballroom
  - back away
  - call the night
  - [stand on guard, Wendy]
  - [rest, Oskar]
  - [attack Ivan, Nadia]
  - [attack Nadia, Felix]
  - [stand on guard, Ivan]
  - [attack Nadia, Dev]
  - Dev goes to the ballroom
  - push it
  - 0
  - Dev forces the lock
  - pay the cost
  - Wendy helps
  - Nadia helps
  - pay the cost
  - Ivan goes to the long gallery
  - Oskar hinders
  - Wendy hinders
  - push it
  - 0
  - examine the dance card
  - Ivan haunts Nadia
  - Felix goes to the ice house
  - Nadia goes to the conservatory
  - Dev helps
  - push it
  - 0
  - Felix assaults Dev
  - 0
  - Dev haunts Oskar
  - examine the mirror
  - we go to the conservatory
  - back away
- id: turret1
  seed: 13007
  mode: companion-gm
  players: [Marcus, Dev, Felix, Clara]
  cards: real
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - rehearse the night
  - [stand on guard, Marcus]
  - [stand on guard, Clara]
  - [rest, Felix]
  - [stand on guard, Dev]
  - Clara goes to the trophy room
  - Marcus hinders
  - back away
  - Felix goes to the nursery
  - Marcus helps
  - push it
  - I rolled a one
  - Marcus goes to the nursery
  - Dev hinders
  - Felix hinders
  - push it
  - I rolled a five
  - we go to the great hall
  - Dev goes to the library
  - pay the cost
  - Felix assaults Marcus
  - I rolled a four
  - examine the writing desk
  - Dev forces the lock
  - back away
  - give us a hint
  - give us a hint
  - Dev forces the lock
  - push it
  - I rolled a two
  - not the ace
  - Clara goes to the library
  - examine the globe
  - we go to the nursery
  - Marcus forces the lock
  - Clara hinders
  - Clara helps
  - back away
  - Clara goes to the great hall
  - examine the rocking horse
  - Clara goes to the nursery
  - Marcus tries something risky, cost two
  - back away
  - Dev haunts Marcus
  - Marcus forces the lock
  - Clara helps
  - Clara helps
  - Dev's ghost makes it succeed
  - Marcus hinders
  - Dev's ghost makes it succeed
  - examine the doll's house
  - we go to the library
  - Marcus goes to the trophy room
  - Clara helps
  - pay the cost
  - our answer is a candle
  - Marcus goes to the library
  - Clara forces the lock
  - back away
  - our answer is a candle
  - Marcus hinders
  - Marcus helps
  - Dev's ghost makes it fail
  - it is the ace
- id: turret2
  seed: 62229
  mode: companion-gm
  players: [Mara, Oskar, Felix, Tom, Luis, Dev, Hana]
  cards: virtual
  inputs: [choose for me, skip the introductions, we are ready, Tom goes to the long gallery, Mara helps, pay the cost, examine
      the bench, Luis goes to the ice house, Oskar helps, back away, Tom forces the lock, Hana helps, push it, 0, Tom forces
      the lock, push it, 0, pay the cost, examine the easel, we go to the long gallery, Mara goes to the ice house, push
      it, 0, Mara forces the lock, Luis helps, pay the cost, Felix hinders, push it, 0, Oskar goes to the ice house,
    Mara haunts Luis, Tom goes to the great hall, Oskar goes to the great hall, Luis goes to the kitchen, Mara's ghost makes
      it succeed, examine the menu, examine the bread oven, Luis forces the lock, pay the cost, push it, 0]
- id: turret3
  seed: 13091
  mode: companion-gm
  players: [Dev, Ben, Oskar, Anna, Felix, Beth, Sanjay]
  cards: virtual
  inputs:
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - my character is Colonel Blythe, who never names the regiment
  - my character is Sister Perpetua, a nun without a convent
  - my character is Professor Oakes, an authority on poisonous ferns
  - I have the earphone
  - rehearse the night
  - we are ready
  - Ben goes to the study
  - pay the cost
  - Felix assaults Ben
  - 0
  - examine the blotter
  - Beth assaults Dev
  - 0
  - Anna goes to the long gallery
  - Beth hinders
  - push it
  - 0
  - Oskar assaults Beth
  - 0
  - Felix assaults Ben
  - 0
  - examine the safe
  - examine the telephone
  - our guess is a candle
  - Beth haunts Oskar
  - give us a hint
  - Felix forces the lock
  - Dev helps
  - push it
  - 0
  - Beth's ghost makes it fail
  - pay the cost
  - call the night
  - [attack Felix, Ben]
  - [stand on guard, Dev]
  - [rest, Felix]
  - [attack Dev and rest, Oskar]
  - [stand on guard, Sanjay]
  - call the night
  - [stand on guard, Dev]
  - [attack Dev, Oskar]
  - [attack Dev, Sanjay]
  - [stand on guard, Ben]
  - Ben tries something risky, cost two
  - push it
  - 0
  - Oskar goes to the clock tower
  - pay the cost
  - examine the pendulum
  - Anna haunts Oskar
  - Felix haunts Oskar
  - Oskar forces the lock
  - Sanjay hinders
  - push it
  - 0
  - Beth haunts Sanjay
  - Oskar haunts Ben
  - Ben goes to the aviary
  - Dev helps
  - Sanjay helps
  - Dev hinders
  - Anna's ghost makes it succeed
  - Ben forces the lock
  - back away
  - Ben forces the lock
  - Sanjay helps
  - push it
- id: turret4
  seed: 80192
  mode: companion-gm
  players: [Clara, Carlos, Siobhan, Marcus, Tom]
  cards: real
  inputs:
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - rehearse the night
  - [attack Marcus, Clara]
  - we are ready
  - we go to the nursery
  - Tom hinders
  - pay the cost
  - Siobhan goes to the ballroom
  - pay the cost
  - Marcus forces the lock
  - pay the cost
  - pay the cost
  - we go to the nursery
  - examine the rocking horse
  - Marcus goes to the servants' quarters
  - pay the cost
  - Marcus forces the lock
  - pay the cost
  - push it
  - I rolled a one
  - it is the ace
- id: turret5
  seed: 17750
  mode: companion-gm
  players: [Dev, Leila, Anna, Kwame, Priya, Sanjay, Victor]
  cards: virtual
  inputs:
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Lady Ashcombe, three times a widow
  - choose for me
  - choose for me
  - choose for me
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - we are ready
  - Victor goes to the armoury
  - pay the cost
  - examine the grindstone
  - we go to the study
  - Dev helps
  - back away
  - Leila goes to the armoury
  - Leila forces the lock
  - pay the cost
  - Priya hinders
  - Kwame helps
  - push it
  - 0
  - Sanjay helps
  - Sanjay hinders
  - push it
  - 0
  - Leila haunts Dev
  - Dev goes to the armoury
  - Priya goes to the armoury
  - examine the suit of armour
  - Kwame goes to the armoury
  - Kwame goes to the chapel
  - pay the cost
  - Priya goes to the chapel
  - Sanjay tries something risky, cost one
  - Dev hinders
  - Dev hinders
  - Dev hinders
  - push it
  - 0
  - Sanjay haunts Kwame
  - Kwame forces the lock
  - Anna helps
  - push it
  - 0
  - Dev hinders
  - Sanjay's ghost makes it fail
  - Sanjay's ghost makes it succeed
  - Kwame goes to the study
  - back away
  - examine the hymn board
  - call the night
  - [attack Dev and rest, Victor]
  - [attack Anna, Kwame]
  - [rest, Dev]
  - [rest, Anna]
  - [rest, Priya]
- id: turret6
  seed: 27788
  mode: companion-gm
  players: [Grace, Ivan, Sanjay, Siobhan, Yusuf, Ruth, Marcus]
  cards: real
  inputs:
  - choose for me
  - choose for me
  - choose for me
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - rehearse the night
  - [stand on guard, Grace]
  - [rest, Siobhan]
  - [stand on guard, Ruth]
  - [stand on guard, Sanjay]
  - [rest, Marcus]
  - [rest, Ivan]
  - [stand on guard, Yusuf]
  - Siobhan goes to the kitchen
  - Sanjay helps
  - Sanjay hinders
  - push it
  - I rolled a three
  - Marcus goes to the ballroom
  - Yusuf hinders
  - push it
  - I rolled a one
  - not the ace
  - we go to the kitchen
  - back away
  - Marcus haunts Ruth
  - Siobhan goes to the ballroom
  - pay the cost
  - Siobhan forces the lock
  - back away
  - Siobhan forces the lock
  - Marcus's ghost makes it succeed
  - Yusuf hinders
  - Ivan hinders
  - Grace hinders
  - push it
  - I rolled a one
  - not the ace
  - Siobhan haunts Ruth
  - Sanjay goes to the kitchen
  - push it
  - I rolled a two
  - call the night
  - [I am the killer, Grace]
  - [rest, Ruth]
  - [rest, Ivan]
  - [I am the killer, Ivan]
  - [rest, Sanjay]
  - [I am innocent, Yusuf]
  - [stand on guard, Grace]
  - [rest, Yusuf]
  - [I am the killer, Ruth]
  - [I am the killer, Sanjay]
  - [rest, Yusuf]
  - [rest, Sanjay]
  - [attack Ivan and rest, Grace]
  - [stand on guard, Ruth]
  - [stand on guard, Ivan]
  - [I am the killer, Yusuf]
  - [I am the killer, Ruth]
  - [I am innocent, Sanjay]
  - [I am innocent, Grace]
  - [I am innocent, Ivan]
  - [I am the killer, Yusuf]
  - [rest, Ruth]
  - [stand on guard, Grace]
  - [stand on guard, Ivan]
  - [stand on guard, Sanjay]
  - [rest, Yusuf]
- id: turret7
  seed: 51162
  mode: companion-gm
  players: [Priya, Clara, Anna, Dev, Ruth]
  cards: real
  inputs:
  - choose for me
  - choose for me
  - choose for me
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - rehearse the night
  - [attack Ruth and rest, Clara]
  - [attack Ruth, Dev]
  - we are ready
  - call the night
  - [rest, Clara]
  - [I am innocent, Anna]
  - [stand on guard, Ruth]
  - [stand on guard, Priya]
  - [attack Clara and rest, Anna]
  - [I am the killer, Priya]
  - [attack Clara, Dev]
  - [I am the killer, Ruth]
  - [I am the killer, Dev]
  - [I am the killer, Clara]
  - [rest, Ruth]
  - [I am the killer, Priya]
  - [rest, Priya]
  - [stand on guard, Anna]
  - [I am the killer, Anna]
  - [stand on guard, Clara]
  - [I am the killer, Clara]
  - [attack Clara, Dev]
  - [I am innocent, Dev]
  - [I am the killer, Ruth]
  - [stand on guard, Dev]
  - [stand on guard, Anna]
  - [rest, Ruth]
  - [rest, Clara]
  - [stand on guard, Priya]
  - [I am the killer, Ruth]
  - [I am the killer, Clara]
  - [I am the killer, Priya]
  - [I am innocent, Dev]
  - [I am innocent, Anna]
  - we go to the crypt
  - Dev hinders
  - push it
  - I rolled a one
  - Clara goes to the crypt
  - back away
  - Priya goes to the bath house
  - push it
  - I rolled a five
  - examine the drain
  - examine the towels
  - we go to the crypt
  - Anna hinders
  - push it
  - I rolled a five
  - we go to the aviary
  - back away
  - Clara forces the lock
  - Ruth helps
  - push it
  - I rolled a one
  - examine the wreath
  - examine the plaques
  - examine the stone casket
  - Anna goes to the great hall
  - Ruth goes to the conservatory
  - back away
  - give us a hint
  - Ruth goes to the bath house
  - examine the medicine chest
  - our guess is a candle
- id: turret8
  seed: 26987
  mode: companion-gm
  players: [Siobhan, Nadia, Mara, Ivan, Felix, Tess, Ines]
  cards: real
  inputs: [choose for me, choose for me, 'my character is Doctor Quill, a surgeon who no longer operates', choose for me,
    'my character is Colonel Blythe, who never names the regiment', choose for me, skip the introductions, we are ready, Siobhan
      goes to the crypt, back away, Tess goes to the ballroom, Nadia hinders, push it, I rolled a one, Ivan goes to the ballroom,
    push it, I rolled a one, Felix goes to the crypt, Nadia hinders, back away, Mara goes to the ballroom, pay the cost, Mara
      forces the lock, back away, examine the mirror, Mara forces the lock, Ivan helps, Tess helps, pay the cost, Siobhan
      helps, Nadia helps, pay the cost, 'Felix tries something risky, cost one', Siobhan hinders, push it, I rolled a four,
    Nadia goes to the ballroom, we go to the music room, push it, I rolled a six, Ines assaults Siobhan, I rolled a four,
    Nadia forces the lock, pay the cost, push it, I rolled a three, it is the ace]
- id: turret9
  seed: 47965
  mode: companion-gm
  players: [Marcus, Yusuf, Kwame, Wendy, Priya]
  cards: real
  inputs:
  - choose for me
  - choose for me
  - my character is Doctor Quill, a surgeon who no longer operates
  - choose for me
  - choose for me
  - rehearse the night
  - [stand on guard, Priya]
  - [attack Kwame and rest, Marcus]
  - we are ready
  - Wendy assaults Priya
  - I rolled a two
  - Wendy goes to the chapel
  - Yusuf hinders
  - Priya helps
  - Yusuf helps
  - back away
  - Priya goes to the ice house
  - Wendy helps
  - Marcus hinders
  - Marcus helps
  - back away
  - we go to the ice house
  - Priya helps
  - pay the cost
  - Wendy forces the lock
  - Yusuf hinders
  - back away
  - examine the hooks
  - Yusuf goes to the great hall
  - Kwame goes to the chapel
  - pay the cost
  - Marcus forces the lock
  - Kwame hinders
  - back away
  - examine the font
  - Marcus forces the lock
  - push it
  - I rolled a one
  - it is the ace
- id: turret10
  seed: 9865
  mode: companion-gm
  players: [Priya, Sanjay, Ben, Clara, Zoe, Hana]
  cards: real
  inputs: ['my character is Doctor Quill, a surgeon who no longer operates', 'my character is Lady Ashcombe, three times a
      widow', choose for me, 'my character is Sister Perpetua, a nun without a convent', 'my character is Professor Oakes,
      an authority on poisonous ferns', choose for me, rehearse the night, we are ready, Clara goes to the clock tower, Zoe
      helps, Zoe helps, push it, I rolled a two, Priya goes to the clock tower, back away, Priya assaults Clara, I rolled
      a six, Priya goes to the ice house, Clara hinders, Hana hinders, Hana hinders, Sanjay helps, back away, Zoe goes to
      the clock tower, pay the cost, Zoe forces the lock, back away, examine the bell, Priya goes to the clock tower, 'Ben
      tries something risky, cost two', Hana hinders, back away, examine the toolbox, examine the pendulum, Zoe forces the
      lock, back away, Hana assaults Ben, I rolled a one, it is the ace]
- id: turret11
  seed: 82847
  mode: companion-gm
  players: [Wendy, Leila, Grace, Dev, Marcus, Hana, Ivan]
  cards: real
  inputs: ['my character is Doctor Quill, a surgeon who no longer operates', choose for me, 'my character is Lady Ashcombe,
      three times a widow', choose for me, 'my character is Colonel Blythe, who never names the regiment', 'my character is
      Sister Perpetua, a nun without a convent', choose for me, rehearse the night, we are ready, Grace goes to the chapel,
    pay the cost, Marcus assaults Ivan, I rolled a five, Wendy goes to the laundry, Marcus hinders, push it, I rolled a six,
    Wendy forces the lock, pay the cost, pay the cost, Marcus goes to the chapel, Marcus forces the lock, pay the cost, Ivan
      hinders, Ivan hinders, push it, I rolled a five, Grace hinders, Dev hinders, Leila helps, Wendy hinders, Leila helps,
    Leila hinders, push it, I rolled a three, not the ace, Hana assaults Ivan, I rolled a six, we go to the wine cellar, Leila
      helps, push it, I rolled a five, Dev forces the lock, Marcus's ghost makes it succeed, Grace hinders, push it, I rolled
      a five, Leila hinders, pay the cost, Marcus haunts Hana, Grace goes to the great hall, Leila goes to the chapel, we
      go to the chapel, we go to the great hall, Dev goes to the wine cellar, Wendy goes to the laundry, Grace assaults Hana,
    I rolled a six, examine the brickwork, examine the mangle, Leila goes to the wine cellar, Hana goes to the wine cellar,
    examine the wash tub, Ivan goes to the wine cellar, Leila goes to the chapel, we go to the laundry, Hana goes to the chapel,
    Dev goes to the chapel, Hana goes to the great hall, examine the font, Leila goes to the great hall]
- id: turret12
  seed: 69829
  mode: companion-gm
  players: [Clara, Ivan, Oskar, Marcus, Hana, Ruth, Kwame]
  cards: real
  inputs:
  - choose for me
  - choose for me
  - my character is Lady Ashcombe, three times a widow
  - my character is Colonel Blythe, who never names the regiment
  - choose for me
  - my character is Sister Perpetua, a nun without a convent
  - choose for me
  - rehearse the night
  - [attack Marcus and rest, Ivan]
  - [attack Clara, Hana]
  - [stand on guard, Ruth]
  - [stand on guard, Clara]
  - we are ready
  - Oskar tries something risky, cost one
  - Clara hinders
  - push it
  - I rolled a four
  - Kwame goes to the trophy room
  - back away
  - Kwame tries something risky, cost two
  - Oskar hinders
  - Ruth helps
  - push it
  - I rolled a six
  - Marcus goes to the trophy room
  - back away
  - Oskar goes to the kitchen
  - back away
  - Ruth goes to the crypt
  - push it
  - I rolled a four
  - Ivan goes to the trophy room
  - Hana helps
  - pay the cost
  - Ivan goes to the crypt
  - examine the wreath
  - Marcus goes to the crypt
  - Clara goes to the crypt
  - Ruth forces the lock
  - back away
  - Oskar goes to the kitchen
  - back away
  - examine the plaques
  - Oskar goes to the kitchen
  - pay the cost
  - we go to the kitchen
  - examine the menu
  - Clara forces the lock
  - pay the cost
  - Clara helps
  - Ivan hinders
  - push it
  - I rolled a one
  - push it
  - I rolled a five
  - examine the knives
  - Clara goes to the crypt
  - Clara forces the lock
  - push it
  - I rolled a two
  - not the ace
  - Clara haunts Oskar
  - Marcus assaults Oskar
  - I rolled a one
  - not the ace
  - Oskar haunts Hana
  - Ruth goes to the great hall
  - call the night
  - [attack Marcus and rest, Ruth]
  - [rest, Ivan]
  - [I am innocent, Ivan]
- id: plans1
  seed: 1
  mode: companion-gm
  players: [Mara, Tom, Kwame, Siobhan, Anna]
  cards: real
  inputs: [skip the introductions, we are ready, 'Anna tries something deadly, cost one', I rolled a one, she was innocent,
    'Mara tries something risky, cost two', Anna spends ectoplasm, fail, 'Tom tries something risky, cost one',
    Anna spends ectoplasm]
