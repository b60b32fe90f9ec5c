# A detective story, with long labels, people to choose between, and labels that begin alike.
format: 1
sheet: {money: 20, time: 12, nerve: 6}
carrying: [notebook, revolver, photograph]
entries:
  1:
    text: A woman in a wet fur coat wants her sister found. She lays an envelope on your desk.
    choices: [{label: take the case, to: 2}, {label: show her the door, to: 25}, {label: demand more money, to: 2}]
  2:
    text: Three people saw the singer on the night she went.
    choices: [{label: question the landlady, to: 3}, {label: question the pianist, to: 4}, {label: question the tram driver, to: 5}]
  3:
    text: The landlady has her foot against the door.
    choices: [{label: flatter her, to: 4}, {label: threaten her, to: 4}, {label: bribe her, to: 4}]
  4:
    text: The singer's room has been tidied by a stranger.
    choices:
      - {label: look under the bed, to: 5}
      - {label: go through the wardrobe, to: 5}
      - {label: examine the letters on the desk, to: 5}
      - {label: look out of the window, to: 6}
  5:
    text: The telephone begins to ring.
    choices: [{label: answer it, to: 6}, {label: let it ring, to: 6}]
  6:
    text: A man in a grey hat is watching from across the street. He turns to go.
    choices: [{label: follow him at a distance, to: 7}, {label: confront him, to: 8}, {label: take his picture, to: 8}]
  7:
    text: He is making for the docks, two miles off.
    choices: [{label: hail a taxi, to: 8}, {label: go on foot, to: 8}, {label: catch the tram, to: 8}]
  8:
    text: The trail ends at the Blue Heron club.
    choices: [{label: cross the street, to: 9}]
  9:
    text: The doorman fills the doorway.
    choices: [{label: pretend to be a police officer, to: 10}, {label: find a way in round the back, to: 10}, {label: join the queue, to: 10}]
  10:
    text: The owner's wife asks whether you dance.
    choices: [{label: dance with her, to: 11}, {label: make your excuses, to: 11}]
  11:
    text: She says that only her friends know the name of the boat.
    choices: [{label: have spoken to the pianist, to: 12}, {label: otherwise, to: 13}]
  12:
    text: The office safe is behind a painting. Steps are coming along the hall.
    choices: [{label: crack the safe, to: 13}, {label: get under the desk, to: 13}, {label: climb out onto the fire escape, to: 14}]
  13:
    text: A cosh comes down. Roll one die.
    roll: 1
    outcomes: [{if: roll at most 3, to: 14}, {to: 14}]
  14:
    text: You wake tied to a chair. Your guard is reading the racing page.
    choices: [{label: work at the knots, to: 15}, {label: play dead, to: 15}, {label: beg for water, to: 15}]
  15:
    text: You are out, and it is raining. Turn to 16.
    choices: [16]
  16:
    text: A dog guards the boatyard.
    choices: [{label: throw it your sandwich, to: 17}, {label: climb the fence, to: 17}, {label: come back in the morning, to: 25}]
  17:
    text: The yard has a gate at each end.
    choices: [{label: go north, to: 25}, {label: go south, to: 18}]
  18:
    text: The boathouse is shut. There is a light under the door.
    choices: [{label: knock, to: 19}, {label: listen at the keyhole, to: 19}, {label: break the door down, to: 19}]
  19:
    text: The singer is alive, and packing. She is crying.
    choices: [{label: comfort her, to: 20}, {label: show her the photograph, to: 20}, {label: arrest her, to: 20}]
  20:
    text: The man in the grey hat is on the jetty, reaching into his coat.
    choices: [{label: shoot first, to: 21}, {label: otherwise, to: 21}]
  21:
    text: The inspector wants a name.
    choices: [{label: accuse the sister, to: 22}, {label: accuse the club owner, to: 22}, {label: admit that you don't know, to: 25}]
  22:
    text: The envelope is still in your pocket.
    choices: [{label: keep the money, to: 23}, {label: give it to the singer, to: 23}, {label: hand it in to the police, to: 23}]
  23:
    text: The last tram is waiting with its doors open.
    choices: [{label: ride home, to: 24}]
  24: Somebody at the back is humming her song.
  25: You read how it came out in the papers.
