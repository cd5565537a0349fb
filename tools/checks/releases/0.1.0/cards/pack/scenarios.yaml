- game: cards
  name: The swarm stings at the end of the turn, and thickens Smoke
  draw: [hive, smoke]
  enemies: [{ hp: 20 }]
  actions: [{ play: hive }, { play: smoke }]
  expect: { player: { block: 9, statuses: { swarm: 3 } } }
