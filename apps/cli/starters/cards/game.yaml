# yaml-language-server: $schema=./schemas/game.schema.json
id: my-game
title: My Game
tagline: Build a deck, cross the wood and fell its king.
game: cards
packs: [./pack.yaml]
picture: ./art/title.svg
icon: ./art/fox.svg
theme:
  colors:
    background: '#0b1618'
    panel: '#15292b'
    border: '#37595a'
    muted: '#b2c9c2'
    accent: '#ffc766'
