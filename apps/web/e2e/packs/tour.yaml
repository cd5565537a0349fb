# One row for each kind of room, and a deck that ends any battle with one card.
format: 1
id: tour
version: 1.0.0
game: cards
requires: { cards: '*', enemies: '*' }
cards:
  - id: avalanche
    name: Avalanche
    type: attack
    rarity: special
    cost: 0
    innate: true
    effects: [{ type: loseHp, amount: 999, target: allOpponents }]
events:
  - id: toll
    name: The Toll
    description: A hand, held out.
    effects:
      - type: choose
        options:
          - label: Pay
            effects:
              [
                { type: gold, amount: -10 },
                { type: gainPotion, potion: tonic },
                { type: tell, text: It closes. },
              ]
          - { label: Refuse }
          - { label: Buy the mountain, when: { value: gold, atLeast: 99999 } }
potions:
  - { id: tonic, name: Tonic, anywhere: true, effects: [{ type: maxHp, amount: 5 }] }
patches:
  - { target: ironclad, set: { deck: [avalanche, strike, defend, defend], gold: 900 } }
  - { target: act1, set: { rows: 7 } }
  - { target: event, in: rooms, set: { rows: [2], effects: [{ type: event, event: toll }] } }
  - { target: shop, in: rooms, set: { rows: [3] } }
  - { target: rest, in: rooms, set: { rows: [4] } }
  - { target: elite, in: rooms, set: { rows: [5] } }
  - { target: treasure, in: rooms, set: { rows: [6] } }
