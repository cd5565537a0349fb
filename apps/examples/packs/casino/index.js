// A code pack is a function of the host's API, so it imports nothing and brings no second engine.

/** @type {import('@game/battle-engine/authoring').CodePack} */
export default ({ field, effectKind }) => ({
  format: 2,
  id: 'casino',
  version: '1.0.0',
  game: 'cards',
  name: { en: 'The Casino', zh: '赌场' },

  effectKinds: {
    // Rolls dice, and runs its effects once for each six.
    sixes: effectKind({
      fields: { dice: field.amount(), effects: field.effects() },
      run({ dice, effects }, battle) {
        // The effect is run again for each die, so that what a six sets off ends before the next roll.
        if (battle.nextTime(dice) && battle.random.between(1, 6) === 6) battle.run(effects);
      },
      describe: ({ dice, effects }, words) =>
        words.say(
          {
            en: 'roll {dice} dice, and for each six, {effects}',
            zh: '掷{dice}枚骰子，每有一个六点，{effects}',
          },
          { dice: words.number(dice), effects: words.effects(effects) },
        ),
    }),
  },

  cards: [
    {
      id: 'long_shot',
      name: { en: 'Long Shot', zh: '孤注一掷' },
      icon: '🎲',
      type: 'attack',
      cost: 1,
      effects: [
        { type: 'damage', amount: 3 },
        { type: 'casino:sixes', dice: 3, effects: [{ type: 'damage', amount: 10 }] },
      ],
      upgrade: { cost: 0 },
    },
  ],

  rooms: [
    {
      id: 'table',
      name: { en: 'Dice Table', zh: '骰子桌' },
      icon: '🎰',
      weight: 4,
      fromRow: 2,
      effects: [
        {
          type: 'choose',
          options: [
            {
              label: { en: 'Play', zh: '下注' },
              when: { value: 'gold', atLeast: 30 },
              effects: [
                { type: 'gold', amount: -30 },
                { type: 'casino:sixes', dice: 4, effects: [{ type: 'gold', amount: 50 }] },
              ],
            },
            { label: { en: 'Walk on', zh: '离开' } },
          ],
        },
      ],
    },
  ],
});
