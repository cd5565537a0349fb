- game: defense
  name: A chili's burn finishes what its hit began
  bay: [{ row: 0, col: 0, weapon: chili }]
  enemies: [{ row: 0, x: 100, hp: 6 }]
  seconds: 2.9
  expect: { shots: 1, kills: 1 }
