# Why Thomas Murder sent the invitations. The clues are told in order, wherever they are found; the truth at the end.
lodger:
  clues:
    - A doctor's bill, for Thomas Murder. Sleepwalking, forty years. The treatment was straps.
    - A list of servants. Each name is crossed out, and beside each he has written, not me, not really me.
    - A page from a book on spirits. He has underlined one sentence. It will change houses, if it is shown a better.
    - A railway ticket stub, one way, dated the night you came. On the back he has written, slept nine hours.
  truth: Thomas Murder carried the spirit himself, for forty years. He gave a party, so that it could choose somebody younger. He is at the seaside now, and sleeping well.
jury:
  clues:
    - A newspaper, eleven years old. A girl was found on the road below this hill. The cold killed her, towards morning.
    - The passenger list of a night coach. All your names are on it. You had forgotten that you ever met.
    - A statement from the driver. She waved. I asked if I should stop, and they said that we were late.
    - A birthday card, never posted. To Lucy, from Father. I have found them all now.
  truth: Thomas Murder had a daughter, and your coach drove past her in the snow. One of you said, drive on. He never learned which, so he asked you all.
rent:
  clues:
    - A mason's report. The castle has no foundations. He cannot say what is holding it up.
    - Seven guest books, twenty years apart. The host's handwriting never changes.
    - A plan of the castle, with a date on every room. Each was added the morning after a party.
    - A drawing for a new wing. The rooms are small, and each has one of your names.
  truth: The castle keeps Thomas Murder alive, and every twenty years he pays the rent. It takes its guests as rooms. You have been walking through the last party.
wager:
  clues:
    - A slate, with your names on it. Beside each one, somebody has chalked the odds.
    - A wine merchant's bill, for twice as many guests as you have seen.
    - A carpenter's sketch. There is a corridor inside every wall, with a padded seat at each eyehole.
    - A printed programme. It gives today's date, and asks the members not to applaud until the end.
  truth: Thomas Murder keeps a club, and you were the season's sport. From inside the walls comes the sound of money changing hands, and a little polite applause.
