import { ContentFault, Session } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { block, damage, gain, heal, loseHp, type CodePack } from '../src/authoring/index.ts';
import { battleEngine, loadContent } from '../src/index.ts';
import { card, on, relic, stage, status, testPack, thrown } from './stage.ts';

describe('one action may cause', () => {
  const hitting = (times: number) =>
    stage({ it: [damage(1, { times })], draw: ['it', 'it'], enemies: [{ hp: 300_000 }] });

  it('100,000 effects, and the next action as many again', () => {
    expect(hitting(100_000).play().play().enemyHp).toEqual([100_000]);
  });

  it('not one more', () => {
    expect(thrown(ContentFault, () => hitting(100_001).play())).toMatchObject({
      code: 'runawayEffects',
      chain: ['t:it'],
      packs: ['t'],
    });
  });

  const nesting = (depth: number) => {
    const hook = {
      ...on('blockGained', block(1)),
      when: { value: 'block', atMost: depth },
    } as const;
    return stage({ it: [block(1)], pack: { relics: [relic('snowball', hook)] } });
  };

  it('hooks 100 deep', () => {
    expect(nesting(100).play().hooks).toHaveLength(100);
  });

  it('not one deeper', () => {
    expect(thrown(ContentFault, () => nesting(101).play()).code).toBe('runawayEffects');
  });
});

const broken: CodePack = ({ effectKind, valueKind, behaviour }) => ({
  format: 1,
  id: 'broken',
  version: '1.0.0',
  game: 'cards',
  effectKinds: {
    crash: effectKind({
      fields: {},
      run() {
        throw new TypeError('oops');
      },
      describe: () => [],
    }),
    spin: effectKind({ fields: {}, run: (_effect, battle) => battle.again(), describe: () => [] }),
    nan: effectKind({
      fields: {},
      run: (_effect, battle) => battle.heal(battle.self, NaN),
      describe: () => [],
    }),
  },
  valueKinds: { nan: valueKind({ fields: {}, read: () => NaN, describe: () => [] }) },
  behaviours: { lost: behaviour({ fields: {}, choose: () => 'nowhere' }) },
  statuses: [
    status('crash', { hooks: [on('damageDealt', { type: 'broken:crash' })] }),
    status('spin', { hooks: [on('damageDealt', { type: 'broken:spin' })] }),
    status('nan', { hooks: [on('damageDealt', { type: 'broken:nan' })] }),
    status('nanModifier', { modifiers: [{ of: 'damageDealt', add: { value: 'broken:nan' } }] }),
    status('nanCondition', { hooks: [{ ...on('damageDealt'), when: { value: 'broken:nan' } }] }),
    status('feud', {
      hooks: [
        on('damageDealt', block(1)),
        on('blockGained', heal(1), loseHp(1)),
        on('hpLost', block(1)),
      ],
    }),
  ],
  enemies: [{ id: 'lost', name: 'Lost', hp: 9, moves: {}, behaviour: [{ type: 'broken:lost' }] }],
});

const engine = battleEngine(
  loadContent(
    [testPack({ cards: [card('it', [gain('mark', 1), damage(1)], { cost: 1 })] })],
    [broken],
  ),
);
const PLAY = { type: 'play', card: 0 } as const;
const holding = (id: string) => ({
  player: { statuses: { [id]: 1 } },
  deck: ['it'],
  enemies: [{ hp: 9 }],
});

describe('a broken pack', () => {
  it.each([
    ['crash', 'contentError'],
    ['nan', 'contentError'],
    ['nanModifier', 'contentError'],
    ['nanCondition', 'contentError'],
    ['spin', 'runawayEffects'],
    ['feud', 'runawayEffects'],
  ])('with the status %s is named, and leaves a session playable', (id, code) => {
    const session = Session.start(engine, 1, holding(id));
    const before = session.save();
    expect(session.apply(PLAY)).toMatchObject({
      ok: false,
      code,
      message: expect.stringMatching(/Packs: t, broken\.$/),
    });
    expect(session.save()).toEqual(before);
    expect(session.apply({ type: 'endTurn' }).ok).toBe(true);
    expect(session.view().turn).toBe(2);
  });

  it('has its chain named from the outside in', () => {
    expect(thrown(ContentFault, () => engine.start(1, holding('feud')).apply(PLAY)).chain).toEqual([
      't:it',
      'broken:feud',
    ]);
  });

  it('spends a bare battle', () => {
    const battle = engine.start(1, holding('crash'));
    for (const use of [
      () => battle.apply(PLAY),
      () => battle.apply({ type: 'endTurn' }),
      () => battle.serialize(),
      () => battle.clone(),
    ]) {
      expect(use).toThrow('oops');
    }
  });

  it('gives a preview that promises nothing, and spends nothing', () => {
    const battle = engine.start(1, holding('crash'));
    expect(battle.preview(PLAY)).toEqual({ events: [], complete: false });
    expect(battle.describeCard(0, 'en').length).toBeGreaterThan(0);
    expect(battle.apply({ type: 'endTurn' }).ok).toBe(true);
  });

  it('is named when its behaviour picks no real move', () => {
    expect(
      thrown(ContentFault, () => engine.start(1, { enemies: [{ id: 'lost' }] })).packs,
    ).toEqual(['broken']);
  });
});
