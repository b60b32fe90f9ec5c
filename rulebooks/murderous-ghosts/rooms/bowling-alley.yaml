name: the bowling alley
soundscape: hum
lines:
  arrive:
    - A neon tube hums over one wooden lane. It is a bowling alley, built for the workers. The pins look close enough to touch, and miles away.
    - Your boots skid on wax. This is a bowling alley. You take one step in, and the way you came is forty feet behind you.
  dark: Waxed boards, and an electric hum. Your foot sends a bowling ball rolling. You wait for it to hit something. It is still rolling.
  see: One long lane, with pins at the end. A rack of balls, a scoring desk, and cubbies of shoes. A trophy, under an unlit neon tube.
  hear:
    - The neon hums without lighting. Walk toward it, and the hum gets farther off.
    - Behind the hum, a ball is rolling away down the lane. By the sound, it has been going for years.
  smell: Floor wax, beer and other people's socks. Down the lane comes a thin, cold smell, like the top of a mountain.
  touch: The boards are slick and cool. You reach down to scratch your knee, and it is a long time before your hand gets there.
  above: Perforated tiles, just over your head. You put a hand up, and up, and touch nothing.
  below: Narrow maple boards, without a joint. Beside the foul line stands a milestone.
  walls: Pennants hang along both sides, close to your elbows. A sign asks bowlers to take water, and tell someone when they expect to return.
  size: Sixty feet by twelve, it says on the desk. But the far end has its own weather.
  exits: An alcove opens just beside you. Beyond the shoes, there is a padded door.
  cover: You could duck under the scoring desk, or behind the rack of balls. The gutter is deeper than it looks.
  hide:
    - You duck under the scoring desk and pull in your legs. You pull for quite a while before your feet arrive.
    - You crouch behind the rack. The rest of the room seems safely far away, and then it is right against your cheek.
    - You roll into the gutter. The edge of the lane is a long way above you, like the lip of a canyon.
  about:
    tracks: One line of footprints goes down the lane in the wax. They get very small, and none come back.
    call: You call out. It is a long time before your voice reaches your own ears.
    way-back: The way you came is as small as a stamp. Walking toward it does not help.
things:
  - nouns: [lane, boards, line]
    answer: You slide one foot past the milestone and over the line. It comes back cold, with a blister on the heel.
    about:
      leads: The lane ends at the pins, which is either sixty feet or several days.
      size: It should be sixty feet. Weather is moving across the far end.
      count: There is only the one lane.
    properties:
      lane, boards, line: fixed wood
  - nouns: [pins, pin, skittles]
    answer: You stretch out a hand, and somehow brush one. It is rough, and immense, and there is snow on it.
    about:
      any: All ten are standing. There is snow on the tallest.
      count: All ten are standing. There is snow on the tallest.
      size: They are at your fingertips, and then they are on the horizon. It changes as you breathe.
      throw: You send a ball down. It rumbles on, smaller and smaller. You never hear it arrive.
      warmth: The one that you can reach is cold with snow.
    properties:
      pins: far fixed
  - nouns: [balls, ball, rack, holes, bowl, roll]
    answer: You put your fingers in one. The holes keep going. At the bottom, a breeze is blowing.
    about:
      weight: It lifts like any bowling ball, though it is a long way up to your chest.
      throw: You send a ball down. It rumbles on, smaller and smaller. You never hear it arrive.
      inside: The finger holes keep going. At the bottom, a breeze is blowing.
    properties:
      balls: portable heavy
    deeds:
      throw: It rumbles on, smaller and smaller. You never hear it arrive.
  - nouns: [pencil, desk, score, scores, sheet, scoring, scorecard, scoreboard, scoresheet]
    answer: The scores on the desk are kept in miles. This stub of pencil is notched all down one side, the way castaways mark off days.
    carry: a scoring pencil
    about:
      writing: The score sheet has four sets of initials, and the scores are in miles. Nobody finished the first frame.
    properties:
      sheet: portable reads paper
  - nouns: [shoes, shoe, cubbies, socks]
    answer: Rental shoes, in every size. Each pair has been walked clean through, and patched with bark.
  - nouns: [trophy, cup, prize]
    answer: A little tin bowler, shading his eyes. The base is engraved, for getting farthest.
    carry: a little trophy
    properties:
      trophy, cup: portable metal reads
  - nouns: [neon, tube, hum, buzz, buzzing]
    answer: A loop of glass, buzzing and unlit. It is right by your ear, and you cannot reach it.
    about:
      writing: The tube is bent into the word, welcome. It hums, but does not light.
      works: It has power enough to hum, and gives no light. The switch is a long way off.
    properties:
      neon, tube: fixed far light dead
  - nouns: [pennants, pennant, sign, flags]
    answer: Felt flags, tacked around the sign. Those toward the pins have been whipped to threads by the wind.
    about:
      writing: The sign asks bowlers to take water, and tell someone when they expect to return.
  - nouns: [distance, distances, far, farther, miles, stretching, stretch, perspective]
    answer: Distance does not keep still here. You measure one board with your hand, and it is three inches going, and a long walk back.
    about:
      behind: The way you came is still there, as small as a stamp. Walking toward it does not help.
  - nouns: [alley, bowling, bowlers, workers]
    answer: The bowling alley was a gift to the workers, for their lunch hour. A whole team once set off to reset the pins.
  - nouns: [wax, waxed, polish, slippery, slick, skid]
    answer: The wax is fresh, and slick as ice. Your skid has left one short streak, and you cannot make out the end of it.
  - nouns: [milestone, marker, stone]
    answer: The milestone is weathered granite, with moss on one side. The figure carved in it is too long for the front, and continues around the back.
    about:
      behind: The carved figure carries on around the back. It is still not finished.
    properties:
      milestone, marker, stone: fixed stone reads
  - nouns: [bench, benches, seats, seat, chairs]
    answer: The players' bench is molded plastic, with room for four. You sit at one end, and would have to shout to the other.
    properties:
      bench, seats: fixed
  - nouns: [gutter, gutters]
    answer: The gutter looks as shallow as a saucer. You drop a crumb of grit in, and hear it bounce from ledge to ledge.
    properties:
      gutter: fixed deep
ways:
  alcove:
    label: the alcove
    say: ["[(take|into|through)] [the] alcove", "step (in|inside)"]
    means: [I duck into the nook, I slip into the recess beside me, the opening next to me, the nearest one]
    nouns: [alcove]
    answer: A shallow nook with a passage at the rear. You pace out the opening twice, and it holds still.
    go: You step into the alcove. When you glance around, the bowling alley is a speck.
  padded-door:
    label: the padded door
    say: ["[(open|take|push|through)] [the] [padded] door", "[go] past the shoes"]
    means: [I push the cushioned door open, the door past the shoes, I open the soft door and go through, the door]
    nouns: [door, padding]
    answer: Buttoned vinyl, with a round window. It is about three steps off, or else your nose is touching it.
    go: You walk toward the padded door for a full minute. Then it hits you in the shoulder, and you are through.
