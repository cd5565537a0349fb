- game: rpg
  name: Beacon blinds its target
  hero: { level: 3, skills: [beacon] }
  fights: [[lamp-eel]]
  actions: [{ type: skill, skill: beacon }]
  expect: { enemies: [{ statuses: { blinded: 1 } }] }
