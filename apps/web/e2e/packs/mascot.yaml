# Added by hand in the pack manager. Its markup must stay text.
format: 1
id: mascot
version: 1.0.0
game: defense
name: <i>Mascots</i>
requires: { defense: '*' }
weapons:
  - id: quack
    name: <b>Quack</b>
    icon: 🦆
    class: magic
    price: 10
    auras: [{ area: adjacent, boost: damagePercent, add: 50 }]
