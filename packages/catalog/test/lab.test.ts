import {
  definitionParameters,
  resolveParameter,
  findPiece,
  overridesOf,
  ruleParameters,
  expandTargets,
} from '@game/lab';
import { readTargets } from '@game/sim';
import { describe, expect, test } from 'vitest';
import { GAMES, type GameId } from '../src/index.ts';

const pack = (more: object) => ({
  format: 2,
  id: 'mine',
  version: '1.0.0',
  game: 'cards',
  ...more,
});
const card = (id: string, rarity = 'common') => ({
  id,
  name: id,
  type: 'attack',
  rarity,
  cost: 1,
  effects: [{ type: 'damage', amount: 5 }],
});

describe.each(Object.keys(GAMES) as GameId[])('the numbers of %s', (id) => {
  test(
    'all read back as they were edited, through a pack or a rule set',
    { tags: 'slow' },
    async () => {
      const game = await GAMES[id].load([]);
      const parameters = [
        ...ruleParameters(game, {}),
        ...game.content.definitions.flatMap((each) =>
          definitionParameters(game, each.id, each.section),
        ),
      ];
      // Claiming another present value makes each an edit, while the game stays one that loads.
      const { pack, rules } = overridesOf(
        game,
        {},
        parameters.map((parameter) => ({ ...parameter, from: NaN, to: parameter.from })),
      );
      const edited = await GAMES[id].load([pack]);
      const again = parameters.map(({ from, ...parameter }) =>
        resolveParameter(edited, { rules }, parameter),
      );
      expect(again).toEqual(parameters);
      expect(parameters.length).toBeGreaterThan(500);
    },
  );
});

test('an edit of a rule and of a card make one pack, which wins over the packs before it', async () => {
  const mine = pack({
    requires: { cards: '*' },
    patches: [{ target: 'strike', set: { cost: 2 } }],
  });
  const game = await GAMES.cards.load([mine]);
  const cost = { name: 'cost', kind: 'patch', patch: 'strike', path: 'cost' } as const;
  const energy = { name: 'energy', kind: 'rule', path: 'energy' } as const;
  const edits = [cost, energy].map((each) => ({ ...resolveParameter(game, {}, each), to: 5 }));
  const edited = await GAMES.cards.load([mine, overridesOf(game, {}, edits).pack]);
  expect(edits.map(({ from }) => from)).toEqual([2, 3]);
  expect([cost, energy].map((each) => resolveParameter(edited, {}, each).from)).toEqual([5, 5]);
});

describe('pieces', () => {
  test('are found by a bare name, which prefers an added pack', async () => {
    const game = await GAMES.cards.load([pack({ cards: [card('bash')] })]);
    expect(['bash', 'cards:bash'].map((name) => findPiece(game, name).id)).toEqual([
      'mine:bash',
      'cards:bash',
    ]);
    expect(() => findPiece(game, 'bsah')).toThrow('Did you mean "bash"?');
  });

  test('that share a name need their kind', async () => {
    const game = await GAMES.cards.load([
      pack({ cards: [card('twin')], relics: [{ id: 'twin', name: 'Twin' }] }),
    ]);
    expect(() => findPiece(game, 'twin')).toThrow('"cards/mine:twin" or "relics/mine:twin"');
    expect(findPiece(game, 'relics/twin').kind).toBe('relics');
  });

  test('each get a target, a new pack’s too', async () => {
    const game = await GAMES.cards.load([pack({ cards: [card('jab'), card('haymaker', 'rare')] })]);
    const spelt = (adding: object) =>
      expandTargets(game, readTargets({ targets: [{ name: 'Added', adding, max: 0.1 }] }).targets);
    const own = spelt({ kind: 'cards', rarity: ['common'] }).filter(({ name }) =>
      /jab|haymaker/.test(name),
    );
    expect(own.at(-1)).toMatchObject({
      name: 'Added: jab',
      piece: { id: 'mine:jab', kind: 'cards' },
    });
    expect(own.map(({ name }) => name)).not.toContain('Added: haymaker');
    expect(() => spelt({ kind: 'card' })).toThrow('Did you mean "cards"?');
    expect(() => spelt({ kind: 'cards', rarity: ['comon'] })).toThrow('Did you mean "common"?');
  });
});

test('a rule that a pack sets is read from the pack, and an edit to it takes effect', async () => {
  const own = {
    format: 2,
    id: 'mine',
    version: '1.0.0',
    game: 'rpg',
    requires: { rpg: '*' },
    rules: { prices: { resale: 0.11 } },
  };
  const game = await GAMES.rpg.load([own]);
  const numbers = ['prices.resale', 'enemyTypes.normal.reward'].map((path) =>
    resolveParameter(game, {}, { name: path, kind: 'rule', path }),
  );
  expect(numbers[0]?.from).toBe(0.11);
  const { pack, rules } = overridesOf(
    game,
    {},
    numbers.map((each) => ({ ...each, to: 0.22 })),
  );
  const { balance } = (await GAMES.rpg.load([own, pack])).engine.start(1, { rules });
  expect(balance.rules).toMatchObject({
    prices: { resale: 0.22 },
    enemyTypes: { normal: { reward: 0.22 } },
  });
});

test('an exported pack requires only the packs that it touches, and loads beside the others', async () => {
  const patching = (id: string, set: object) =>
    pack({ id, requires: { cards: '*' }, patches: [{ target: 'strike', set }] });
  const packs = [
    pack({ id: 'owner', cards: [card('jab')] }),
    pack({ id: 'idle', cards: [card('poke')] }),
    patching('rival', { effects: [{ type: 'damage', amount: 9 }] }),
    patching('neighbour', { cost: 2 }),
    pack({ id: 'ruler', requires: { cards: '*' }, rules: { draw: 6 } }),
  ];
  const game = await GAMES.cards.load(packs);
  const requiredBy = async (address: object) => {
    const parameter = resolveParameter(
      game,
      {},
      { name: 'it', kind: 'patch', path: '', ...address },
    );
    const exported = overridesOf(game, {}, [{ ...parameter, to: parameter.from + 1 }]).pack!;
    await GAMES.cards.load([...packs, exported]);
    return Object.keys(exported.requires!);
  };
  expect(await requiredBy({ patch: 'jab', path: 'cost' })).toEqual(['owner']);
  expect(await requiredBy({ patch: 'defend', path: 'cost' })).toEqual(['cards']);
  expect(await requiredBy({ patch: 'strike', path: 'effects.0.amount' })).toEqual([
    'cards',
    'rival',
  ]);
  expect(await requiredBy({ kind: 'rule', path: 'draw' })).toContain('ruler');
  expect(await requiredBy({ kind: 'rule', path: 'energy' })).not.toContain('ruler');
});
