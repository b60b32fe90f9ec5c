# What the tables at the menu have saved. Each item has the fields of `Item`, in companion/app/library/items.py.
shelf1:
  items:
  - {kind: game, name: spooky-house-1, game: spooky-house, title: This Old Spooky House, house: Wren Hill, progress: twelve moves in, day: today, days: [today], unfinished: true}
  - {kind: game, name: treachery-hill-2, game: treachery-hill, title: Treachery Hill, players: [Beth, Tess, Yusuf, Anna], progress: on day two, day: yesterday, days: [yesterday], unfinished: true}
  - {kind: game, name: phasmagraph-3, game: phasmagraph, title: Phasmagraph, players: [Felix, Ada, Anna], progress: in round three, day: on Monday, days: [monday], unfinished: true}
  - {kind: game, name: murderous-ghosts-4, game: murderous-ghosts, title: Murderous Ghosts, players: [Paul, Priya], progress: twelve moves in, day: on Tuesday, days: [tuesday], unfinished: true}
  - {kind: game, name: cold-orbit-5, game: cold-orbit, title: Cold Orbit, progress: twelve moves in, day: on Wednesday, days: [wednesday], unfinished: true}
  - {kind: game, name: murderous-ghosts-6, game: murderous-ghosts, title: Murderous Ghosts, players: [Tess, Beth], progress: twelve moves in, day: on Saturday, days: [saturday], unfinished: true}
  - {kind: game, name: treachery-hill-7, game: treachery-hill, title: Treachery Hill, players: [Omar, Tess, Yusuf, Paul], progress: on day two, day: on Sunday, days: [sunday], unfinished: true}
  - {kind: house, name: Wren Hill, game: spooky-house, title: This Old Spooky House, house: Wren Hill, progress: two families}
  - {kind: house, name: The Larches, game: spooky-house, title: This Old Spooky House, house: The Larches, progress: two families}
  - {kind: book, name: cold-orbit, game: cold-orbit, title: Cold Orbit}
  deleted:
  - {kind: game, name: murderous-ghosts-9, game: murderous-ghosts, title: Murderous Ghosts}
  - {kind: house, name: Marsh End, game: spooky-house, title: This Old Spooky House, house: Marsh End, progress: two families}
shelf2:
  items:
  - {kind: game, name: spooky-house-1, game: spooky-house, title: This Old Spooky House, house: Gallows Cottage, progress: twelve moves in, day: today, days: [today], unfinished: true}
  - {kind: game, name: iron-pit-2, game: iron-pit, title: The Iron Pit, progress: twelve moves in, day: yesterday, days: [yesterday], unfinished: true}
  - {kind: game, name: murderous-ghosts-3, game: murderous-ghosts, title: Murderous Ghosts, players: [Nell, Marco], progress: twelve moves in, day: on Monday, days: [monday], unfinished: true}
  - {kind: game, name: treachery-hill-4, game: treachery-hill, title: Treachery Hill, players: [Marco, Leon, Beth, Omar], progress: on day two, day: on Tuesday, days: [tuesday], unfinished: true}
  - {kind: game, name: murderous-ghosts-5, game: murderous-ghosts, title: Murderous Ghosts, players: [Mara, Marco], progress: finished, day: on Wednesday, days: [wednesday], unfinished: false}
  - {kind: game, name: phasmagraph-6, game: phasmagraph, title: Phasmagraph, players: [Anna, Hugo, Beth], progress: in round three, day: on Saturday, days: [saturday], unfinished: true}
  - {kind: game, name: treachery-hill-7, game: treachery-hill, title: Treachery Hill, players: [Anna, Nell, Marco, Omar], progress: on day two, day: on Sunday, days: [sunday], unfinished: true}
  - {kind: house, name: Gallows Cottage, game: spooky-house, title: This Old Spooky House, house: Gallows Cottage, progress: two families}
  - {kind: house, name: Ivy Lodge, game: spooky-house, title: This Old Spooky House, house: Ivy Lodge, progress: two families}
  - {kind: book, name: iron-pit, game: iron-pit, title: The Iron Pit}
  deleted:
  - {kind: game, name: phasmagraph-9, game: phasmagraph, title: Phasmagraph}
  - {kind: house, name: Blackwater, game: spooky-house, title: This Old Spooky House, house: Blackwater, progress: two families}
shelf3:
  items:
  - {kind: game, name: treachery-hill-1, game: treachery-hill, title: Treachery Hill, players: [Joon, Felix, Priya, Hugo], progress: on day two, day: today, days: [today], unfinished: true}
  - {kind: game, name: spooky-house-2, game: spooky-house, title: This Old Spooky House, house: The Old Rectory, progress: twelve moves in, day: yesterday, days: [yesterday], unfinished: true}
  - {kind: game, name: last-tram-3, game: last-tram, title: The Last Tram, progress: twelve moves in, day: on Monday, days: [monday], unfinished: true}
  - {kind: game, name: phasmagraph-4, game: phasmagraph, title: Phasmagraph, players: [Fay, Wendy, Kit], progress: in round three, day: on Tuesday, days: [tuesday], unfinished: true}
  - {kind: game, name: murderous-ghosts-5, game: murderous-ghosts, title: Murderous Ghosts, players: [Yusuf, Nell], progress: twelve moves in, day: on Wednesday, days: [wednesday], unfinished: true}
  - {kind: game, name: murderous-ghosts-6, game: murderous-ghosts, title: Murderous Ghosts, players: [Yusuf, Hugo], progress: twelve moves in, day: on Saturday, days: [saturday], unfinished: true}
  - {kind: game, name: treachery-hill-7, game: treachery-hill, title: Treachery Hill, players: [Priya, Felix, Fay, Wendy], progress: on day two, day: on Sunday, days: [sunday], unfinished: true}
  - {kind: house, name: The Old Rectory, game: spooky-house, title: This Old Spooky House, house: The Old Rectory, progress: two families}
  - {kind: house, name: Crow Farm, game: spooky-house, title: This Old Spooky House, house: Crow Farm, progress: two families}
  - {kind: book, name: last-tram, game: last-tram, title: The Last Tram}
  deleted:
  - {kind: game, name: treachery-hill-9, game: treachery-hill, title: Treachery Hill}
  - {kind: house, name: Fenwick Hall, game: spooky-house, title: This Old Spooky House, house: Fenwick Hall, progress: two families}
shelf4:
  items:
  - {kind: game, name: treachery-hill-1, game: treachery-hill, title: Treachery Hill, players: [Ada, Leon, Felix, Tom], progress: on day two, day: today, days: [today], unfinished: true}
  - {kind: game, name: quiet-farm-2, game: quiet-farm, title: Quiet Farm, progress: twelve moves in, day: yesterday, days: [yesterday], unfinished: true}
  - {kind: game, name: spooky-house-3, game: spooky-house, title: This Old Spooky House, house: Rook Lane, progress: twelve moves in, day: on Monday, days: [monday], unfinished: true}
  - {kind: game, name: murderous-ghosts-4, game: murderous-ghosts, title: Murderous Ghosts, players: [Nell, Joon], progress: twelve moves in, day: on Tuesday, days: [tuesday], unfinished: true}
  - {kind: game, name: treachery-hill-5, game: treachery-hill, title: Treachery Hill, players: [Beth, Tom, Joon, Fay], progress: on day two, day: on Wednesday, days: [wednesday], unfinished: true}
  - {kind: game, name: phasmagraph-6, game: phasmagraph, title: Phasmagraph, players: [Joon, Felix, Beth], progress: in round three, day: on Saturday, days: [saturday], unfinished: true}
  - {kind: game, name: murderous-ghosts-7, game: murderous-ghosts, title: Murderous Ghosts, players: [Tess, Leon], progress: finished, day: on Sunday, days: [sunday], unfinished: false}
  - {kind: house, name: Rook Lane, game: spooky-house, title: This Old Spooky House, house: Rook Lane, progress: two families}
  - {kind: house, name: Stillwater, game: spooky-house, title: This Old Spooky House, house: Stillwater, progress: two families}
  - {kind: book, name: quiet-farm, game: quiet-farm, title: Quiet Farm}
  deleted:
  - {kind: game, name: murderous-ghosts-9, game: murderous-ghosts, title: Murderous Ghosts}
  - {kind: house, name: Alder Court, game: spooky-house, title: This Old Spooky House, house: Alder Court, progress: two families}
shelf5:
  items:
  - {kind: game, name: phasmagraph-1, game: phasmagraph, title: Phasmagraph, players: [Priya, Mara, Rosa], progress: in round three, day: today, days: [today], unfinished: true}
  - {kind: game, name: spooky-house-2, game: spooky-house, title: This Old Spooky House, house: Hollow Grange, progress: twelve moves in, day: yesterday, days: [yesterday], unfinished: true}
  - {kind: game, name: treachery-hill-3, game: treachery-hill, title: Treachery Hill, players: [Nell, Kit, Leon, Joon], progress: on day two, day: on Monday, days: [monday], unfinished: true}
  - {kind: game, name: treachery-hill-4, game: treachery-hill, title: Treachery Hill, players: [Rosa, Kit, Nell, Fay], progress: on day two, day: on Tuesday, days: [tuesday], unfinished: true}
  - {kind: game, name: murderous-ghosts-5, game: murderous-ghosts, title: Murderous Ghosts, players: [Priya, Omar], progress: twelve moves in, day: on Wednesday, days: [wednesday], unfinished: true}
  - {kind: game, name: salt-crown-6, game: salt-crown, title: The Salt Crown, progress: twelve moves in, day: on Saturday, days: [saturday], unfinished: true}
  - {kind: game, name: murderous-ghosts-7, game: murderous-ghosts, title: Murderous Ghosts, players: [Felix, Kit], progress: twelve moves in, day: on Sunday, days: [sunday], unfinished: true}
  - {kind: house, name: Hollow Grange, game: spooky-house, title: This Old Spooky House, house: Hollow Grange, progress: two families}
  - {kind: house, name: Pike Mill, game: spooky-house, title: This Old Spooky House, house: Pike Mill, progress: two families}
  - {kind: book, name: salt-crown, game: salt-crown, title: The Salt Crown}
shelf6:
  items:
  - {kind: game, name: phasmagraph-1, game: phasmagraph, title: Phasmagraph, players: [Ines, Paul, Tom], progress: in round three, day: today, days: [today], unfinished: true}
  - {kind: game, name: murderous-ghosts-2, game: murderous-ghosts, title: Murderous Ghosts, players: [Tom, Joon], progress: twelve moves in, day: yesterday, days: [yesterday], unfinished: true}
  - {kind: game, name: treachery-hill-3, game: treachery-hill, title: Treachery Hill, players: [Paul, Joon, Omar, Sanjay], progress: on day two, day: on Monday, days: [monday], unfinished: true}
  - {kind: game, name: murderous-ghosts-4, game: murderous-ghosts, title: Murderous Ghosts, players: [Hugo, Wendy], progress: finished, day: on Tuesday, days: [tuesday], unfinished: false}
  - {kind: game, name: cold-orbit-5, game: cold-orbit, title: Cold Orbit, progress: twelve moves in, day: on Wednesday, days: [wednesday], unfinished: true}
  - {kind: game, name: spooky-house-6, game: spooky-house, title: This Old Spooky House, house: Coldharbour, progress: twelve moves in, day: on Saturday, days: [saturday], unfinished: true}
  - {kind: game, name: treachery-hill-7, game: treachery-hill, title: Treachery Hill, players: [Wendy, Ines, Omar, Paul], progress: on day two, day: on Sunday, days: [sunday], unfinished: true}
  - {kind: house, name: Coldharbour, game: spooky-house, title: This Old Spooky House, house: Coldharbour, progress: two families}
  - {kind: house, name: Thorn Villa, game: spooky-house, title: This Old Spooky House, house: Thorn Villa, progress: two families}
  - {kind: book, name: cold-orbit, game: cold-orbit, title: Cold Orbit}
