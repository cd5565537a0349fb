# A fixed hand against two harmless posts, in acts of one fight each.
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
  - id: sift
    name: Sift
    type: skill
    rarity: special
    cost: 1
    effects:
      - {
          type: chooseCards,
          count: 2,
          upTo: true,
          effects: [{ type: moveCard, to: exhaust }, { type: block, amount: 4 }],
        }
enemies:
  - { id: post, name: Post, hp: 30, moves: { creak: { effects: [{ type: damage, amount: 1 }] } } }
patches:
  - { target: ironclad, set: { deck: [strike, defend, bash, sift, shout] } }
  - { target: act1, set: { rows: 1 } }
  - { target: act2, set: { rows: 1 } }
  - { target: act3, set: { rows: 1 } }
  - { target: boss, in: rooms, set: { effects: [{ type: fight, enemies: [post, post] }] } }
