- game: cards
  name: Long Shot kills what its sure hit can, whatever the dice say
  draw: [long_shot]
  enemies: [{ hp: 3 }]
  actions: [{ play: long_shot }]
  expect: { outcome: victory }
