brief: true
last:
  murderous-ghosts:
    cards: real
    mode: companion-mc
    players:
    - Ada
    - Tom
speed: 1.15
veiled:
- fire
