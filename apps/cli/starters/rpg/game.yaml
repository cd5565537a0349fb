# yaml-language-server: $schema=./schemas/game.schema.json
id: my-game
title: My Game
tagline: The lamps are going out. Find what is eating the light.
game: rpg
packs: [./pack.yaml]
picture: ./art/title.svg
icon: ./art/hero.svg
theme:
  colors:
    {
      background: '#0c1719',
      panel: '#16282b',
      border: '#3b5c5c',
      accent: '#ffc857',
      muted: '#b4cbc6',
    }
