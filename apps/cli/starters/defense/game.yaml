# yaml-language-server: $schema=./schemas/game.schema.json
id: my-game
title: My Game
tagline: Keep the pests out of the garden until dawn.
game: defense
packs: [./pack.yaml]
picture: ./art/title.svg
icon: ./art/icon.svg
theme:
  colors:
    background: '#0e1a17'
    panel: '#182b25'
    border: '#3d5f4d'
    text: '#f7f3e3'
    muted: '#b4c9b5'
    accent: '#ffd23f'
