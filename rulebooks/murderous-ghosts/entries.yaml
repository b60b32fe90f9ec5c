# Both books. The explorer's entries are even and follow the published rules; the MC's are odd and are ours.
# A passage says its own line first (explorer.30.best, mc.17), if it has one. docs/rulebooks.md has the format.

start: {ask: {into: name, go: 1, example: "my name is {name}"}}

# ---------------------------------------------------------------- the explorer's book

2:
  pick:
    from: motives
    into: motive
    closes: true
    routes: {betrayal: 18, cruelty: 20, madness: 22, revenge: 24, sorrow: 26, threat: 28}

4: {pick: {from: stirrings, into: dreaded, dread: true, go: 4.draw}}
4.draw: {say: heard.dreaded, draw: true}
4.best: {go: 13}
4.middling: {pick: {from: stirrings, into: act, besides: dreaded, go: 4.happens}}
4.bust: {do: [dread-happens], go: 4.happens}
4.happens: {go: 15}

6: {ask: {into: undone, personal: true, go: 6.dread, example: I never learned to swim}}
6.dread:
  pick:
    from: reflexes
    into: fear
    dread: true
    routes: {scream: 6.draw, run: 6.draw, beg: 6.draw, lash-out: 6.draw}
6.draw: {say: heard.fear, draw: true}
6.best: {ask: {into: instead, go: back, example: I count my breaths}}
6.middling: {pick: {from: reflexes, into: reflex, besides: fear, go: 6.does}}
6.does: {say: "does.{reflex}", go: back}
6.bust: {say: "does.{fear}", go: back}

8: {pick: {from: features, into: feature, of-the-ghost: true, own: true, go: 8.draw}}
8.draw: {say: "{haunting}.feature.{feature}", draw: true}
8.best: {go: back}
8.middling: {go: back}
8.bust: {pick: {from: panics, into: panic, go: 8.does}}
8.does: {say: "does.{panic}", go: back}

10: {say: "{haunting}.could", draw: true}
10.best: {pick: {from: tremors, into: tremor, go: 10.does}}
10.does: {say: "does.tremors.{tremor}", go: back}
10.middling: {pick: {from: tremors, into: tremor, two: true, go: back}}
10.bust: {pick: {from: collapses, into: collapse, go: 10.gives}}
10.gives: {say: "does.{collapse}", go: back}

12: {pick: {from: needs, into: need, by-mc: true, own: true, go: 12.draw}}
12.draw: {say: "need.{need}", draw: true}
12.best: {go: back}
12.middling: {pick: {from: needs, into: lapse, besides: need, two: true, go: back}}
12.bust: {go: back}

14: {pick: {from: approaches, into: dreaded, dread: true, go: 14.draw}}
14.draw: {say: heard.dreaded, draw: true}
14.best: {do: [forget-act], go: back}
14.middling: {pick: {from: approaches, into: act, besides: dreaded, go: 14.happens}}
14.bust: {do: [dread-happens], go: 14.happens}
14.happens: {go: back}

16: {pick: {from: humanities, into: human, of-the-ghost: true, own: true, go: 16.draw}}
16.draw: {say: "{haunting}.human.{human}", draw: true}
16.best: {go: back}
16.middling: {pick: {from: gestures, into: gesture, routes: {speak-to: 16.speak, step: 16.does, offer: 16.does}}}
16.does: {say: "gesture.{gesture}", go: back}
16.speak: {ask: {into: greeting, quoted: true, go: back, example: I won't hurt you}}
16.bust: {go: 16.speak}

18: {say: "{haunting}.reads.betrayal", ask: {into: missed, personal: true, go: motive, example: my sister}}
20: {say: "{haunting}.reads.cruelty", ask: {into: brush, personal: true, go: motive, example: a car crash}}
22: {say: "{haunting}.reads.madness", ask: {into: model, personal: true, go: motive, example: my grandmother}}
24: {say: "{haunting}.reads.revenge", ask: {into: friend, personal: true, go: motive, example: my neighbour Jo}}
26: {say: "{haunting}.reads.sorrow", ask: {into: children, personal: true, go: motive, example: "a daughter, one day"}}
28: {say: "{haunting}.reads.threat", ask: {into: deed, personal: true, go: motive, example: I took in a stray dog}}
motive: {draw: true}
motive.best: {fork: [{if: ghost-here, go: 13}, {go: 3}]}
motive.middling: {fork: [{if: ghost-here, go: 19}, {go: 9}]}
motive.bust: {fork: [{if: ghost-here, go: 19}, {go: 9}]}

30: {draw: true}
30.best: {say: recall.room, fork: [{if: human-mc, go: back}, {go: 45}]}
30.middling: {pick: {from: deeds, into: move, routes: {stand-still: 4, press-on: 17}}}
30.bust: {go: 17}

32: {draw: true}
32.best: {say: ["{room}.hide", hidden.safe, recall.room], fork: [{if: human-mc, go: back}, {go: 13}]}
32.middling: {say: ["{room}.hide", hidden.perhaps], go: 4}
32.bust: {go: 17}

34: {draw: true}
34.best: {go: 21}
34.middling: {go: 29}
34.bust: {go: 37}

36: {draw: true}
36.best: {go: 27}
36.middling: {go: 23}
36.bust: {go: 29}

38: {draw: true}
38.best: {do: [calm], say: "{haunting}.releases", go: 13}
38.middling: {say: recall.ghost, go: 25}
38.bust: {go: 29}

40: {draw: true}
40.best: {ask: {into: flight, go: back, example: I twist free and run}}
40.middling: {ask: {into: endurance, go: back, example: I curl up and cover my head}}
40.bust: {go: 37}

42: {draw: true}
42.best: {pick: {from: prices, into: price, sticks: true, go: 42.paid}}
42.middling: {pick: {from: prices, into: price, sticks: true, by-mc: true, go: 42.paid}}
42.paid: {say: "price.{price}", parting: fled, go: 31}
42.bust: {go: 29}

44: {say: "{haunting}.abandons", draw: true}
44.best: {pick: {from: fates, into: fate, sticks: true, go: 44.paid}}
44.middling: {pick: {from: fates, into: fate, sticks: true, by-mc: true, go: 44.paid}}
44.paid: {say: "fate.{fate}", parting: felled, go: 33}
44.bust: {go: 37}

46: {say: recall.death, end: murdered}
48: {go: 39}
50: {say: recall.escape, end: escaped}
52: {say: recall.death, end: lost}

# ---------------------------------------------------------------- the MC's book
# The weights are the dial that sets the odds. The cards are never touched.

1: {do: [take-first-card], leads: [2], go: 1.room}
1.room: {do: [next-trace], say: ["{room}.{entrance}", "{haunting}.trace.{trace}"], go: 2}

3: {leads: [45], say: recall.room, go: 45}

5: {do: [new-room, next-trace], leads: [2, 7], say: "{room}.{entrance}", go: 5.trace}
5.trace:
  fork:
    - {if: "not fresh {haunting}.trace.{trace}", go: 5.ghost}
    # Nobody waits past the third room to meet the ghost.
    - {if: ["fresh {haunting}.appears", "not fresh {haunting}.trace.2"], go: 5.ghost}
    - {go: 5.empty, weight: 2}
    - {go: 5.ghost, weight: 1}
5.empty: {say: "{haunting}.trace.{trace}", go: 2}
5.ghost:
  do: [ghost-here]
  say: ["{haunting}.trace.{trace}", sighted, "{haunting}.{sighting}"]
  go: 7.choice

7: {do: [ghost-here], leads: [30, 32, 2, 17], say: "{haunting}.business", go: 7.choice}
7.choice: {pick: {from: deeds, into: move, routes: {go-on: 30, hide: 32, watch: 7.watch, approach: 17}}}
7.watch: {say: "{haunting}.business", go: 2}

9:
  do: [ghost-here]
  leads: [8, 16, 4, 7]
  say: "{haunting}.{sighting}"
  bookmark: 7
  fork:
    - {if: not noted feature, go: 8}
    - {go: 8, weight: 1}
    - {go: 16, weight: 2}
    - {go: 4, weight: 1}

11: {do: [ghost-here], leads: [12, 30], bookmark: 11.on, go: 12}
11.on: {go: 30}

13:
  do: [ghost-here]
  leads: [45, 11, 35]
  say: "{haunting}.opening"
  fork: [{go: 13.clear, weight: 6}, {go: 13.blocked, weight: 1}]
13.clear:
  pick:
    from: deeds
    into: move
    routes: {leave: 45, study: 35, set-right: 41}
    only: {study: clues-left, set-right: knows-enough}
13.blocked:
  pick:
    from: deeds
    into: move
    routes: {slip-by: 11, study: 35, set-right: 41}
    only: {study: clues-left, set-right: knows-enough}

15: {do: [ghost-here], leads: [6, 10, 17], fork: [{if: noted act, go: 15.at-you}, {go: 15.unaware}]}
15.at-you: {say: "{haunting}.acts.{act}", parting: seen, go: 15.nerve}
15.unaware: {say: "{haunting}.unaware", go: 15.nerve}
15.nerve:
  do: [forget-act]
  bookmark: 15.after
  fork: [{if: not noted fear, go: 6, weight: 1}, {go: 10, weight: 1}]
# Nerve that holds may earn an opening, here and at 19.
15.after: {fork: [{if: best, go: 13}, {if: middling, go: 13, weight: 2}, {go: 17, weight: 1}]}

17:
  do: [ghost-here]
  leads: [38, 36, 34]
  say: "{haunting}.notices"
  parting: seen
  fork:
    - {if: marked angered, go: 17.enraged}
    - {if: "fresh {haunting}.mistakes", go: 17.mistakes, weight: 12}
    - {if: "fresh {haunting}.curious", go: 17.curious, weight: 5}
    - {go: 17.enraged, weight: 0.5}
17.mistakes: {say: "{haunting}.mistakes", go: 38}
17.curious: {say: "{haunting}.curious", go: 36}
17.enraged: {say: "{haunting}.enraged", go: 34}

19:
  do: [ghost-here, forget-act]
  leads: [14, 10, 6, 15, 17]
  say: ["{haunting}.worsens", recall.ghost]
  bookmark: 19.after
  fork: [{go: 14, weight: 4}, {go: 10, weight: 1}, {if: not noted fear, go: 6, weight: 1}]
19.after:
  fork:
    - {if: noted act, go: 15}
    - {if: not bust, go: 13}
    - {if: "fresh {haunting}.unaware", go: 15, weight: 1}
    - {go: 17, weight: 1}

21:
  do: [ghost-here, calm]
  leads: [32, 30]
  say: "{haunting}.vents"
  pick: {from: deeds, into: move, routes: {hide: 32, go-on: 30}}

23:
  do: [ghost-here]
  leads: [38, 34]
  say: "{haunting}.casts"
  pick: {from: deeds, into: move, routes: {play-along: 38, resist: 17.enraged}}

25:
  do: [ghost-here]
  leads: [35, 36, 34]
  say: "{haunting}.demands"
  pick: {from: deeds, into: move, routes: {comply: 25.comply, refuse: 17.enraged}}
25.comply: {fork: [{if: clues-left, go: 35}, {go: 36}]}

27:
  do: [ghost-here]
  leads: [12, 14, 38]
  say: ["{haunting}.examines", recall.ghost]
  bookmark: 27.after
  fork: [{go: 12, weight: 2}, {go: 14, weight: 1}]
27.after: {fork: [{if: noted act, go: 27.act}, {go: 38}]}
27.act: {say: "{haunting}.acts.{act}", go: 27.over}
27.over: {do: [forget-act], go: 38}

29: {do: [ghost-here], leads: [40, 42, 44], say: ["{haunting}.assault", recall.peril], bookmark: 29.after, go: 40}
29.after: {fork: [{if: best, go: 42}, {go: 44}]}

31: {leads: [45, 5], fork: [{if: price is ran-back, go: 5}, {go: 45}]}

33:
  leads: [5, 52, 46]
  fork:
    - {if: fate is dying, go: 33.dies, weight: 1}
    - {if: fate is disoriented, go: 52, weight: 1}
    - {go: 33.crawl, weight: 4}
33.dies: {go: 46}
33.crawl: {say: recall.room, go: 5}

35: {do: [ghost-here], leads: [16, 19, 41, 13], say: recall.ghost, bookmark: 35.after, go: 16}
35.after: {fork: [{if: bust, go: 19}, {go: 35.clue}]}
35.clue: {do: [next-clue], say: ["{haunting}.clue.{clue}", "rule.clue.{clue}"], parting: studied, go: 13}

37: {leads: [46], say: "{haunting}.murder", go: 46}

39: {end: stopped}

41: {do: [ghost-here], fork: [{if: human-mc, go: 41.draw}, {go: 41.how}]}
41.how: {pick: {from: remedies, into: remedy, closes: true, go: 41.attempt}}
41.attempt: {say: "{haunting}.attempt.{remedy}", fork: [{if: right-remedy, go: 41.draw}, {go: 41.wrong}]}
41.wrong: {do: [anger], draw: true}
41.draw: {draw: true}
41.best: {fork: [{if: right-remedy, go: 43}, {go: 41.spared}]}
41.spared: {go: 13}
41.middling: {fork: [{if: right-remedy, go: 41.nearly}, {go: 25}]}
41.nearly: {go: 25}
41.bust: {go: 29}

43: {say: ["{haunting}.at_rest", recall.rest], end: at-rest}

45: {do: [take-card], fork: [{if: hand-up, go: 47}, {go: 45.on}]}
45.on: {fork: [{if: marked own-book, go: back}, {if: human-mc, go: 5}, {go: 45.ways}]}
45.ways: {say: "{room}.exits", pick: {from: ways, into: way, go: 45.gone}}
45.gone: {say: "{room}.way.{way}", go: 5}

47: {fork: [{if: hand-up, go: 47.read}, {go: 5}]}
47.read: {turn-up: true}
47.escape: {go: 50}
47.lost: {go: 52}
47.soon: {go: 45.on}
47.perhaps: {go: 45.on}
