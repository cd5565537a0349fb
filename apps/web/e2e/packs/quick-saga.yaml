# A realm in three fights: frail crabs that pay well and always drop equipment.
format: 1
id: quick-saga
version: 1.0.0
game: rpg
requires: { rpg: '*' }
rules:
  expToNextLevel: 100
  realms: { land: { breakthrough: { stones: 0, battles: 3 } } }
  enemy:
    hp: 0.15
    exp: { base: 330, growth: 0 }
    gold: { base: 1000, growth: 0 }
  levelGap: { ahead: [{ from: 3, times: 0.9 }] }
  enemyTypes: { normal: { equipmentDrops: [1] } }
  campaign: { adventureChance: 0, groupWeights: [1] }
patches:
  - target: coral-nursery
    set: { enemies: [small-coral-crab] }
  - target: crabs-in-the-pantry
    set: { rewards: [{ type: item, item: land-pill }] }
