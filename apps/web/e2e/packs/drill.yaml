# A fixed hand against two harmless posts, in an act of one fight.
format: 1
id: drill
version: 1.0.0
game: cards
requires: { cards: '*', enemies: '*' }
cards:
  - id: shout
    name: <img src=x onerror=alert(1)>
    type: skill
    rarity: special
    cost: 0
    effects: [{ type: status, status: strength, stacks: 30, target: self }]
enemies:
  - { id: post, name: Post, hp: 30, moves: { creak: { effects: [{ type: damage, amount: 1 }] } } }
encounters:
  - { id: posts, pool: boss, enemies: [post, post] }
patches:
  - { target: ironclad, set: { deck: [strike, defend, bash, stoke, shout] } }
  - { target: act1, set: { floors: [boss] } }
  - { target: the_belfry, set: { weight: 0 } }
