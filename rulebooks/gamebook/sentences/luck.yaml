# Dice and cards. A word in capitals is one of the `parts` in words.yaml.

roll:
  label: roll the dice
  say:
    - "(roll|throw) [me] [the] ({counted_number:number}|{under_twenty:number} six sided) (dice|die|dies) [DICE_MODIFIER] [for [my|our] {score}]"
    - "(roll|throw) [the|some] dice"
    - "roll [a|{counted_number:number}] d {counted_number:sides} [DICE_MODIFIER]"
    - "roll (a|{under_twenty:number}) {counted_number:sides} sided (die|dice)"
    # Anything else about dice goes whole to companion/kit/dice_grammar.py.
    - "(roll|throw|toss|chuck) [{words:before}] {die} [{words:after}]"
  aside:
    - "roll [them|for me]"
    - "{counted_number:number} (dice|die) DICE_MODIFIER"
    - "[{counted_number:number}] d {counted_number:sides} [DICE_MODIFIER]"
  means: [roll for me, you do the rolling, chuck the dice, give the dice a throw, "I have no dice, so you roll",
    "toss {number} dice", let's have a dice roll, "I need {number} dice rolled", shake the bones, roll for my attack,
    roll for the monster]
roll/again:
  label: roll the same again
  aside: ["roll [them|it|that] again", "reroll"]
  means: [roll them again, the same roll once more, throw those again, another roll like that, do that roll over,
    reroll them]
roll/one:
  label: roll a die
  say: ["(roll|throw) [me] (a [single]|the|another) die [DICE_MODIFIER] [for [my|our] {score}]", "(roll|throw) a dice"]
  means: [just one die, throw a single die, give me one six sided die, I need a roll of one die]
roll/pair:
  label: roll a pair of dice
  say: ["(roll|throw) both dice"]
  aside: ["(roll|throw|chuck|toss) a (couple|pair) of dice"]
  means: [two dice please, throw a couple of dice, give me a pair of dice, I need a roll of two dice]
roll/asked:
  label: roll
  say: ["(roll|throw) (it|them|for me|[the] (dice|die))"]
  aside: ["GO_ON"]
  means: ["<assent>", roll the dice, throw them for me, let them fly, "come on, lucky dice", let's see what I get]
rolled:
  label: "I rolled {counted_number:number}"
  say: ["(I rolled|I threw|I got|rolled|it's|that's|a total of) DICE_SHOWN", "(I rolled|I threw|rolled) {words}"]
  aside: ["[it came up|the dice say|the total is|that makes|I've got] DICE_SHOWN"]
  means: ["it came up {number}", "the dice say {number}", "that makes {number}", "{number} altogether",
    "the total is {number}", "I've thrown a {number}", "they add up to {number}", "a {number} and a {number}",
    "ugh, only {number}", "they landed on {number}"]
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
  aside: ["[I'd better|time to] (do|make|try) (a|the|my) {score} (test|check|roll)", "[I'd better|time to] test [my] {score}"]
  means: ["roll against my {score}", "do the {score} test for me", "make a {score} check", "see if I pass on {score}",
    "I need to test {score}", "the book says to test my {score}", "try a {score} roll", "check the dice against my {score}"]
test/luck:
  label: see if I am lucky
  aside:
    - "(see|find out|check) (if|whether) (I'm|I am|we're) lucky"
    - "am I lucky"
  means: [let's find out whether I'm lucky, am I lucky or not, do the luck test, I'll chance my luck, is luck on my side]
random-number:
  label: pick a random number
  say: ["[pick|give me|choose|roll] [a] random number [(from|between) {number:least} (to|and) {number:most}]", "pick a number [(from|between) {number:least} (to|and) {number:most}]"]
  means: [give me a number at random, think of a number for me, use the random number table,
    "any number from {number} to {number}", generate a random digit, I need a random number]
draw:
  label: draw a card
  say: ["(draw|deal [me]|flip|pull|pick|take) (a|one|another|the next) card"]
  aside: [draw]
  means: [deal me a card, turn over a card, give me a card from the deck, cut the deck, pull one from the pack,
    I need a playing card, flip the top card, next card]
draw/asked:
  label: draw
  say: ["(draw|deal [me]|flip|turn) (a|the) card", "deal [me]"]
  aside: ["GO_ON"]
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
