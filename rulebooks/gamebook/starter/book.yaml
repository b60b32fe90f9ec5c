# yaml-language-server: $schema=book.schema.json
# Change anything, then run `companion check` on this folder. docs/writing-a-gamebook.md explains every key.
format: 1
soundscape: water
sheet: {nerve: 7}
carrying: [clicker]

introduction: You work the ferry landing. Your job is to count the passengers off, and lock the gate behind the last.

entries:
  1:
    text:
      - The night ferry comes in on time, with every light on. The far shore has phoned ahead. Six passengers.
      - <sound scrape>The ramp drops. <pause 1.5> Nobody walks down it.
    choices:
      - {label: go aboard, to: 3, say: ["(board|get on) [the (ferry|boat)]"]}
      - {label: search the ticket hut, to: 2, if: not visited 2}
      - {label: lock the gate, to: 10}

  2:
    text: The hut smells of wet wool. A lantern hangs on its nail. Under it, the last man to hold your job has scratched a line. Always count yourself.
    do: take lantern
    choices:
      - {label: go aboard, to: 3}
      - {label: lock the gate, to: 10}

  3:
    soundscape: hum
    text: Six seats in the saloon are wet, and still dented. A cup of tea is turning slowly on its saucer.
    choices:
      - {label: climb to the wheelhouse, to: 4}
      - {label: carry the lantern below, to: 6, if: has lantern}
      - {label: call out, to: 5}

  4:
    text: The wheel is tied with a scarf. A deck of cards lies by the compass, halfway through a game of patience. One card is still face down.
    draw: true
    outcomes:
      - {if: card is red, to: 7}
      - {to: 5}

  5:
    text: <sound knock>Something knocks under the deck. <ghost>Is this our stop?</ghost> It is very close to your ankle.
    do: lose 2 nerve
    roll: 2
    outcomes:
      - {if: roll at most nerve, to: 8}
      - {to: 9}

  6:
    soundscape: drips
    text: The car deck is knee deep in river. Six people stand in it, in a queue, facing the wrong end of the boat.
    tags: [drowning]
    instead: Six people stand on the car deck, in a queue, facing the wrong end of the boat.
    choices:
      - {label: hold up the light, to: 8, do: gain 1 nerve}
      - {label: run for the ramp, to: 9}

  7:
    text: Somebody has written on the card, in pencil. They only need to be asked for their tickets.
    do: gain 2 nerve
    choices:
      - {label: ask for tickets, to: 8}

  8:
    soundscape: water
    text:
      - Your voice holds. Tickets, please. <sound footsteps>They follow you down the ramp, and you click them through the gate.
      - <slow>Four. Five. Six.</slow> The gate stands open, waiting.
    choices:
      - {label: count yourself, to: 11, if: visited 2}
      - {label: walk out after them, to: 11, if: nerve at least 6}
      - {label: lock up from the inside, to: 12}

  9:
    soundscape: wind
    text: You run. The ramp is up, and the landing is forty yards astern. In the saloon, there are seven wet seats.

  10:
    text: <sound door>You lock the gate and write down nought. At home, there is a queue on your stairs.

  11:
    text: <sound release>Seven. You step through, and the ferry's lights go out, one deck at a time. The road home is dry.

  12:
    text: <sound bell>The key turns. Across the water a phone rings, and you hear it answered. <whisper>One passenger, coming back.</whisper>
