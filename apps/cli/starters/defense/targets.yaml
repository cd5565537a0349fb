# What the balance should be. `game check` has bots play whole runs to test it.
game: defense
budget: 200
targets:
  - {
      name: The Hedgehog mostly wins with care,
      bot: greedy,
      options: { character: hedgehog },
      min: 0.5,
    }
  - { name: The Owl mostly wins with care, bot: greedy, options: { character: owl }, min: 0.5 }
  - { name: Buying nothing loses, bot: miser, max: 0.25 }
