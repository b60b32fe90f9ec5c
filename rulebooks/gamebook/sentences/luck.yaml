# Dice and cards. `sum` is the words that give the dice, which companion/kit/dice_grammar.py works out or refuses.

roll:
  label: roll the dice
  say:
    # Without the second dice here, the recogniser is steered from "minus d six" to "minus six".
    - >-
      (roll|throw) ({counted_number:number} (dice|die)|a {die}|[a|{counted_number:number}] d {counted_number:sides})
      [[and] [then] ((plus|add) ({counted_number:plus}|[a|{counted_number:others}] d {counted_number:plus_sides})|
      (minus|subtract) ({counted_number:minus}|[a|{counted_number:others}] d {counted_number:minus_sides}))]
    - "(roll|throw) [the|some] dice"
    - "roll (a|{under_twenty:number}) {counted_number:sides} sided (die|dice)"
    - "roll {words:sum}"
  aside:
    - "roll [them|for me]"
    - >-
      ({counted_number:number} (dice|die)|[{counted_number:number}] d {counted_number:sides})
      (plus {counted_number:plus}|minus {counted_number:minus})
    - "[{counted_number:number}] d {counted_number:sides}"
  means: [roll for me, you do the rolling, chuck the dice, give the dice a throw, "I have no dice, so you roll",
    shake the bones, roll for my attack, roll for the monster]
roll/again:
  label: roll the same again
  aside: ["roll [them|it|that] again", "reroll"]
  means: [roll them again, the same roll once more, throw those again, another roll like that, do that roll over,
    reroll them]
roll/asked:
  label: roll
  say: ["(roll|throw) (it|them|for me|[the] (dice|die))"]
  aside: ["(carry on|go on|go ahead|continue|[I'm|we're] ready)"]
  means: ["<assent>", roll the dice, throw them for me, let them fly, "come on, lucky dice", let's see what I get]
rolled:
  label: "I rolled {counted_number:number}"
  say:
    - >-
      (I rolled|I threw|I got|rolled|it's|that's|a total of) [a|an]
      ({counted_number:number}|{die_face:number} [and|plus] [a] {die_face:second} [[and|plus] [a] {die_face:third}])
    - "(I rolled|I threw|rolled) {words:sum}"
  aside: ["[a|an] ({counted_number:number}|{die_face:number} [and|plus] [a] {die_face:second} [[and|plus] [a] {die_face:third}])"]
  means: ["it came up {number}", "the dice say {number}", "that makes {number}", "{number} altogether",
    "the total is {number}", "I've thrown a {number}", "they add up to {number}", "ugh, only {number}",
    "they landed on {number}"]
last-roll:
  label: what did I roll
  aside: ["what did (I|we|you) [just] (roll|throw)"]
  means: [what were the dice, what was that roll again, what did the dice come to, tell me the last roll,
    what number did I get, what was the total]
last-card:
  label: what card did I draw
  means: [what was the card, which card came up, tell me the last card again, what did I draw, what card was that,
    remind me which card I got]
test:
  label: "test my {score}"
  say: ["(test|try) [my|our|your] {score}", "roll (against|for|under) [my|our] {score}", "(do|make) a {score} (test|check|roll)"]
  aside: ["see if (I am|I'm) lucky"]
  means: ["roll against my {score}", "do the {score} test for me", "make a {score} check", "see if I pass on {score}",
    "I need to test {score}", "the book says to test my {score}", "try a {score} roll", "check the dice against my {score}",
    am I lucky or not, I'll chance my luck]
random-number:
  label: pick a random number
  say: ["[pick|give me|choose|roll] [a] random number [(from|between) {number:least} (to|and) {number:most}]", "pick a number [(from|between) {number:least} (to|and) {number:most}]",
    "pick a [random] number {words:sum}"]
  means: [give me a number at random, think of a number for me, use the random number table,
    generate a random digit, I need a random number]
draw:
  label: draw a card
  say: ["(draw|deal [me]|flip|pull|pick|take) (a|one|another|the next) card"]
  aside: [draw]
  means: [deal me a card, turn over a card, give me a card from the deck, cut the deck, pull one from the pack,
    I need a playing card, flip the top card, next card]
draw/asked:
  label: draw
  say: ["(draw|deal [me]|flip|turn) (a|the) card", "deal [me]"]
  aside: ["(carry on|go on|go ahead|continue|[I'm|we're] ready)"]
  means: ["<assent>", turn it over, flip the card, show me the card, let's see what it is, you draw for me]
draw/named:
  label: "{card}"
  say: ["[<drew>] [the|a|an] {card}"]
  means: ["I drew the {card}", "it's the {card}", "I turned over the {card}", "my card is the {card}", "the {card} came up",
    "oh no, the {card}"]
shuffle:
  label: shuffle the deck
  say: ["(shuffle|reshuffle) [the (cards|deck)]"]
  means: [mix up the cards, put all the cards back, give the pack a shuffle, start with a fresh deck, reset the deck,
    riffle the cards]
