// A code pack: one effect kind that asks in a hook, one that throws, and a hand that holds both.
export default ({ effectKind }) => ({
  format: 1,
  id: 'omen',
  version: '1.0.0',
  game: 'cards',
  requires: { cards: '*' },
  effectKinds: {
    foretell: effectKind({
      fields: {},
      run(_effect, battle) {
        const option = battle.chooseOption(2);
        if (option === 0) battle.gainEnergy(1);
        if (option === 1) battle.gainBlock(battle.self, 9);
      },
      describe: (_effect, words) => words.say('read an omen'),
      prompt: (_effect, words) => ({
        title: words.say('pick an omen'),
        options: [words.say('sun'), words.say('moon')],
      }),
    }),
    crumble: effectKind({
      fields: {},
      run(_effect, battle) {
        battle.loseHp(battle.self, 5);
        throw new Error('the bones broke');
      },
      describe: (_effect, words) => words.say('crumble'),
    }),
  },
  relics: [
    { id: 'bones', name: 'Bones', hooks: [{ on: 'turnStart', effects: [{ type: 'foretell' }] }] },
  ],
  cards: [{ id: 'dud', name: 'Dud', type: 'skill', cost: 1, effects: [{ type: 'crumble' }] }],
  patches: [{ target: 'ironclad', set: { relics: ['bones'], deck: ['dud', 'defend'] } }],
});
