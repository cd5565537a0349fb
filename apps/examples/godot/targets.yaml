options: { knightHp: 58, witchHp: 30 }
targets:
  - { name: The knight wins about half, options: { hero: knight }, min: 0.45, max: 0.65 }
  - { name: The witch wins about half, options: { hero: witch }, min: 0.45, max: 0.65 }
parameters:
  - { option: witchHp, min: 20, max: 60 }
