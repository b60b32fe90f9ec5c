# Keys of earlier releases, which are dropped from a user's copy when it is loaded.
questions.yaml: [asking, inverted, reported, openers, asking_late, follow_up, remarks, open, fillers, polar, requests, signs,
  orders, the_death, of_the_game, topics, errands, of_the_story, enough, attributions, indirect, unfinished, playing, replying,
  left_to_the_spirit, noises, to_the_spirit, head, nouns, kinds, facts, guesses, plain_guesses]
words.yaml: [lead_ins, second_thoughts, reasons, tails, markers, requests, asides, riders, adding, replacing, chatter, talk,
  spelled]
lines.yaml: ["lines > refuse > about-the-game"]
sentences.yaml: ["parts > me", "parts > will", "parts > who", "parts > more", "parts > cards", "parts > shade", "parts > asker",
  "parts > layer", "parts > opens", "parts > rest", "lists > anchor", "lists > marker", "lists > replies", "lists > adds",
  "lists > opener", "lists > modal", "lists > other", "lists > asking", "lists > fateful", "lists > past", "lists > with",
  "lists > last", "lists > either", "lists > whereabouts", "lists > joining", "lists > article", "lists > tag", "lists > bidding",
  "lists > negative", "lists > you", "lists > short", "lists > owner", "lists > before", "lists > middle", "moves > begin",
  "moves > call", "moves > message", "moves > lay", "moves > spirit", "moves > highest", "moves > compare",
  "moves > volunteer/instead", "moves > ask", "moves > ask/by", "moves > ask/early", "moves > ask-for-us", "moves > premise",
  "moves > ask/short", "moves > ask/named", "moves > ask/instead", "moves > answer", "moves > answer/loose",
  "moves > answer/asked", "moves > answer/colour", "moves > answer/turned", "moves > answer/early", "moves > words",
  "moves > whose", "moves > not-theirs", "moves > goodbye", "moves > known", "moves > stuck"]
