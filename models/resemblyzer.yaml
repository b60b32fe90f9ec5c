kind: speaker
about: Tells the players' voices apart
licence: Apache-2.0 (Resemble AI)
default: true
source: https://raw.githubusercontent.com/resemble-ai/Resemblyzer/15d828edebe06bc72b9cabc8ef8ca5ab2cb457ce/
wheel: resemblyzer==0.1.4
files:
  - path: resemblyzer/pretrained.pt
    size: 17090379
    sha256: 39373b86598fa3da9fcddee6142382efe09777e8d37dc9c0561f41f0070f134e
