import { plainText } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { CodePack } from '../src/authoring/index.ts';
import { describeItem, loadScenarios, runEngine } from '../src/index.ts';
import {
  at,
  complaint,
  contentOf,
  drill,
  gun,
  HEAD,
  item,
  on,
  run,
  support,
  troll,
  wave,
  type Body,
} from './stage.ts';

const tricks: CodePack = ({ field, effectKind, valueKind, ability }) => ({
  ...HEAD,
  id: 'x',
  effectKinds: {
    banish: effectKind({
      fields: { to: field.amount() },
      run: ({ to }, run) => run.each('front', (enemy) => run.teleport(enemy, 0, run.number(to))),
      describe: ({ to }, words) => words.say('banish to {n}', { n: words.number(to) }),
    }),
    spoil: effectKind({ fields: {}, run: (_effect, run) => run.gainGold(NaN), describe: () => [] }),
  },
  valueKinds: {
    lanes: valueKind({
      fields: {},
      read: (_value, run) => run.lanes,
      describe: (_value, words) => words.say('lanes'),
    }),
  },
  abilities: {
    burst: ability({
      fields: {},
      run: (_ability, self, run) => run.damage(self, self.hp),
      describe: () => [],
    }),
  },
  items: [
    item('wand', {
      hooks: [on('pulse', { type: 'x:banish', to: { value: 'x:lanes', times: 100 } })],
    }),
    item('curse', { hooks: [on('pulse', { type: 'x:spoil' })] }),
    item('jinx', { hooks: [on('waveStart', { type: 'x:spoil' })] }),
  ],
  enemies: [
    troll('bomb', {
      abilities: [
        { type: 'x:burst', every: 1 },
        { type: 'shoot', every: 1, damage: 9 },
      ],
    }),
  ],
});

describe('a code pack', () => {
  it('adds effects and values, with their words', () => {
    const play = drill({ added: [tricks], items: ['wand'], enemies: [{ row: 3, x: 50, hp: 1 }] });
    expect(play.wait(5).enemy).toMatchObject({ lane: 0, x: 500 });
    const [line] = describeItem(play.content.items.all[0]!, 'en');
    expect(plainText(line!.text)).toBe('Every 5 seconds, banish to (100 × lanes).');
  });

  it('adds abilities, and an enemy that dies of one uses no more', () => {
    const play = drill({ added: [tricks], enemies: [{ id: 'bomb', row: 0, x: 50 }] });
    expect(play.wait(3).view).toMatchObject({ kills: 1, hp: 100 });
  });

  it.each(['curse', 'jinx'])("is named in a scenario's result when its %s makes NaN", (id) => {
    const [scenario] = loadScenarios(contentOf({}, [tricks]), { items: [id], seconds: 6 });
    expect(scenario!.run().error).toEqual({
      code: 'contentError',
      message: expect.stringContaining(`x:${id}`),
    });
  });
});

it("a patch changes another pack's piece", () => {
  const patch = {
    ...HEAD,
    id: 'buff',
    requires: { t: '*' },
    patches: [{ target: 'gun', set: { damage: 25 } }],
  };
  expect(drill({ added: [patch], bay: [at(0, 0)] }).piece(0).damage).toBe(25);
});

describe('loading refuses', () => {
  const boss = (more: object) => ({ enemies: [troll('it', { rank: 'boss', speed: 9, ...more })] });

  it.each<[Body, string]>([
    [{ weapons: [support('it', { cooldown: 3 })] }, 'needs "damage"'],
    [{ weapons: [gun('it', { trajectory: 'engineering' })] }, '"builds" goes with'],
    [{ weapons: [gun('it', { hits: 2 })] }, 'Use the pierce trajectory'],
    [{ weapons: [gun('it', { cooldown: 0 })] }, 'weapons[0].cooldown'],
    [{ weapons: [gun('it', { damage: Infinity })] }, 'finite'],
    [boss({ stopsAt: 300 }), 'from ever ending'],
    [boss({ speed: 0 }), 'from ever ending'],
    [boss({ phases: [{ belowPercent: 50, speed: 0 }] }), 'from ever ending'],
    [{ enemies: [troll('imp', { splits: { enemy: 'imps', count: 1 } })] }, 'Did you mean'],
    [
      {
        enemies: [troll('imp')],
        waves: [wave(1, { spawns: [{ enemy: 'imp', count: 1, from: 2 }] })],
      },
      'after the wave',
    ],
    [
      { items: [item('it', { modifiers: [{ of: 'armor', add: { value: 'gold' } }] })] },
      'Use a hook',
    ],
    [{ items: [item('it', { hooks: [on('waveStrat')] })] }, 'waveStart'],
    [{ characters: [{ id: 'it', name: 'It', bay: [at(0, 0), at(0, 0)] }] }, 'is taken'],
  ])('pack %#, saying "$1"', (body, said) => {
    expect(complaint(() => contentOf(body))).toContain(said);
  });

  it('with every problem at once', () => {
    const message = complaint(() =>
      contentOf({ weapons: [gun('it', { hits: 2 })], ...boss({ hp: 0 }) }),
    );
    expect(message.split('\n')).toHaveLength(2);
  });

  it.each([
    [{ bay: [at(5, 0)] }, 'outside the bay'],
    [{ bay: [at(0, 6)] }, 'outside the bay'],
    [{ enemies: [{ row: 5, x: 1, hp: 1 }] }, 'no row 5'],
    [{ enemies: [{ row: 0, x: 1 }] }, 'no "id" and no "hp"'],
    [{ stats: { armour: 1 } }, 'Did you mean "armor"'],
    [{ seconds: 1e9 }, 'more than an hour'],
  ])('the scenario %j', (scenario, said) => {
    expect(complaint(() => loadScenarios(contentOf(), scenario))).toContain(said);
  });

  it('a run with bad options, or with no waves', () => {
    expect(complaint(() => run({ character: 'her' }))).toContain('hero');
    expect(complaint(() => run({ field: { lanes: 0 } }))).toContain('field.lanes');
    expect(complaint(() => runEngine(contentOf({ waves: [] })).start(1, {}))).toContain('needs');
  });
});
