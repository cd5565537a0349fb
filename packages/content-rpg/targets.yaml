# ChaosSaga's design targets: `game check packages/content-rpg/targets.yaml`.
game: rpg
bot: greedy
budget: 400

targets:
  - each:
      - { realm: ocean, level: 5 }
      - { realm: land, level: 15 }
    targets:
      - name: $realm, one normal enemy, rounds
        scenario: { hero: { level: $level }, fights: [[{ type: normal }]] }
        metric: rounds
        onlyWins: true
        min: 4
        max: 6

parameters:
  - { rule: enemyTypes.normal.hp, min: 0.5, max: 1.5, step: 0.01 }
