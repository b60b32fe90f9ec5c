# Science fiction in the manner of a Twine story: named entries, and labels that are often nouns or speech.
format: 1
sheet: {oxygen: 10, health: 8, credits: 30}
carrying: [torch, keycard, wrench]
entries:
  pod:
    text: The lid of your sleep pod is frosted on the inside. An alarm has been ringing for a long time.
    choices: [{label: go back to sleep, to: dark}, {label: pull the release handle, to: hub}, {label: shout for help, to: hub}]
  hub:
    text: Four corridors leave the hub.
    choices: [{label: Medical bay, to: medical}, {label: Engine room, to: reactor}, {label: The bridge, to: captain}, {label: Crew quarters, to: cabin}]
  medical:
    text: A figure lies under a sheet. The terminal beside it is still logged in.
    choices: [{label: lift the sheet, to: voice}, {label: read the doctor's log, to: voice}]
  voice:
    text: The ceiling asks whether you are feeling quite yourself.
    choices: [{label: tell the truth, to: dark}, {label: lie, to: lift}, {label: ask where the crew are, to: lift}]
  lift:
    text: The lift opens by itself, and waits.
    choices: [{label: step inside, to: cabin}]
  cabin:
    text: Something is scratching inside a locker.
    choices: [{label: open it, to: survivor}, {label: jam it shut, to: vent}, {label: back away slowly, to: vent}]
  survivor:
    text: It is Okoro, the engineer. She says that the captain did this.
    choices: [{label: I believe you, to: vent}, {label: You're lying, to: vent}]
  vent:
    text: The corridor is on fire. There is a duct overhead, and an airlock beside you.
    choices: [{label: crawl through the duct, to: panel}, {label: go outside, to: hull}, {label: put out the fire, to: panel}]
  panel:
    text: Behind the panel are three wires and a clock.
    choices: [{label: cut the red wire, to: dark}, {label: cut the blue wire, to: hull}, {label: cut the yellow wire, to: dark}]
  hull:
    text: Your tether has snagged. The hatch is ten metres off.
    choices: [{label: unclip and jump, to: drift}, {label: wait for rescue, to: dark}]
  drift:
    text: You turn over and over. Draw a card.
    draw: true
    outcomes: [{if: card is red, to: drone}, {to: drone}]
  drone:
    text: A security drone unfolds and demands your name.
    choices: [{label: surrender, to: cell}, {label: hack the drone, to: code}, {label: hit it with the wrench, to: code}]
  cell:
    text: Hours pass. Then the lights go out, and the door clicks.
    choices: [{label: Next, to: code}]
  code:
    text: The blast door wants a password.
    choices: [{label: know the password, to: garden}, {label: otherwise, to: dark}]
  garden:
    text: The greenhouse has grown over its own lamps. One tree has fruit.
    choices: [{label: eat the fruit, to: dark}, {label: take a sample, to: radio}, {label: burn it all, to: radio}]
  radio:
    text: The radio has power for one message.
    choices: [{label: send a distress call, to: reactor}, {label: warn them to stay away, to: reactor}, {label: call your daughter, to: reactor}]
  reactor:
    text: The reactor is singing.
    choices: [{label: shut it down, to: chase}, {label: increase the power, to: chase}, {label: leave it alone, to: chase}]
  chase:
    text: Okoro falls. The thing behind her does not slow down.
    choices: [{label: keep running, to: ladder}, {label: go back for her, to: ladder}]
  ladder:
    text: The shaft runs both ways.
    choices: [{label: Up, to: captain}, {label: Down, to: dark}]
  captain:
    text: The captain is at the window, with a pistol on the desk behind him.
    choices: [{label: grab the gun, to: mask}, {label: reason with him, to: mask}, {label: listen to his story, to: mask}]
  mask:
    text: He asks you to take off your helmet.
    choices: [{label: remove your helmet, to: dark}, {label: don't remove it, to: shuttle}]
  shuttle:
    text: The shuttle has one seat.
    choices: [{label: launch now, to: course}, {label: give Okoro the seat, to: dark}, {label: set the station to self destruct, to: course}]
  course:
    text: The stars steady.
    choices: [{label: set a course for home, to: home}]
  home: Something in your bag has put out a leaf.
  dark: The alarm stops.
