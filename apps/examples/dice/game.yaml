id: tumble
title: Tumble
game: ./lib/module.js
screens: ./src/kit.tsx
packs: []
