# A bay with a piece of two cells, and a partner for it that is not yet beside it.
format: 2
id: shapes
version: 1.0.0
game: defense
requires: { defense: '*' }
patches:
  - target: keyboard_warrior
    in: characters
    set:
      bay:
        - { row: 0, col: 0, weapon: keyboard_smash }
        - { row: 2, col: 0, weapon: hot_take }
