// A stranger's code pack. It may import nothing but the engine's public entry points.
import { damage, gain, stacks, type CodePack } from '@game/battle-engine/authoring';

export const echoPack: CodePack = ({ field, effectKind, valueKind, behaviour }) => ({
  format: 2,
  id: 'echo',
  version: '1.0.0',
  game: 'cards',
  name: { en: 'Echoes', zh: '回声' },
  requires: { cards: '^1.0.0' },

  effectKinds: {
    resound: effectKind({
      fields: { amount: field.amount(), target: field.target('opponent') },
      run({ amount, target }, battle) {
        const option = battle.chooseOption(2);
        if (option === undefined) return;
        const size = battle.number(amount);
        const victim = battle.nextTarget(target);
        if (option === 0) battle.gainBlock(battle.self, size);
        else if (victim) battle.loseHp(victim, size);
        battle.fire('echo:resounded', battle.self, victim, size);
      },
      describe: ({ amount }, words) =>
        words.say({ en: 'resound for {n}', zh: '回响{n}' }, { n: words.number(amount) }),
      prompt: ({ amount }, words) => ({
        title: words.say({ en: 'where does the echo go?', zh: '回声传向何处？' }),
        options: [
          words.say(
            { en: 'gain {n} {Block}', zh: '获得{n}点{Block}' },
            { n: words.number(amount) },
          ),
          words.say({ en: 'take {n} HP', zh: '夺走{n}点生命' }, { n: words.number(amount) }),
        ],
      }),
    }),
    count: effectKind({
      fields: {},
      run: (_effect, battle) => battle.remember('count', Number(battle.recall('count') ?? 0) + 1),
      describe: (_effect, words) => words.say({ en: 'count one', zh: '计数一次' }),
    }),
  },
  valueKinds: {
    counted: valueKind({
      fields: {},
      read: (_value, battle) => Number(battle.recall('count') ?? 0),
      describe: (_value, words) => words.say({ en: 'its count', zh: '其计数' }),
    }),
  },
  triggers: { resounded: { text: { en: 'after an echo', zh: '回响之后' } } },
  behaviours: {
    mimic: behaviour({
      fields: { guarded: field.move(), open: field.move() },
      choose: ({ guarded, open }, battle) => (battle.player.block > 0 ? guarded : open),
    }),
  },

  statuses: [
    {
      id: 'echoing',
      name: { en: 'Echoing', zh: '回响' },
      icon: '🔊',
      hooks: [
        { on: 'damageDealt', effects: [{ type: 'echo:resound', amount: stacks }] },
        {
          on: 'damageTaken',
          effects: [
            { type: 'echo:count' },
            { type: 'echo:resound', amount: { value: 'echo:counted' } },
          ],
        },
      ],
    },
  ],
  cards: [
    {
      id: 'call_out',
      name: { en: 'Call Out', zh: '呼喊' },
      type: 'power',
      rarity: 'common',
      cost: 0,
      effects: [gain('echoing', 2)],
    },
    {
      id: 'refrain',
      name: 'Refrain',
      type: 'attack',
      rarity: 'common',
      cost: 1,
      effects: [damage({ value: 'echo:counted', plus: 2 }, { times: 3 }), { type: 'echo:count' }],
      upgrade: { cost: 0 },
    },
    {
      id: 'yodel',
      name: 'Yodel',
      type: 'skill',
      rarity: 'uncommon',
      cost: 1,
      effects: [{ type: 'echo:resound', amount: 3, target: 'allOpponents' }],
    },
  ],
  relics: [
    {
      id: 'conch',
      name: { en: 'Conch', zh: '海螺' },
      icon: '🐚',
      rarity: 'common',
      hooks: [{ on: 'echo:resounded', effects: [{ type: 'echo:count' }] }],
    },
  ],
  enemies: [
    {
      id: 'cave_bat',
      name: { en: 'Cave Bat', zh: '洞穴蝙蝠' },
      hp: 40,
      moves: {
        flurry: { effects: [damage(3, { times: 2 })] },
        screech: { effects: [{ type: 'status', status: 'weak', stacks: 1 }] },
      },
      behaviour: [{ type: 'echo:mimic', guarded: 'screech', open: 'flurry' }],
    },
  ],
});
