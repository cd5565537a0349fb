# Only the three bosses, and a card that ends any battle.
format: 2
id: three-bosses
version: 1.0.0
game: cards
requires: { cards: '*', enemies: '*' }
cards:
  - id: landslide
    name: Landslide
    type: attack
    rarity: special
    cost: 0
    effects: [{ type: loseHp, amount: 9999, target: allOpponents }]
patches:
  - { target: ironclad, set: { deck: [landslide] } }
  - { target: act1, set: { rows: 1 } }
  - { target: act2, set: { rows: 1 } }
  - { target: act3, set: { rows: 1 } }
