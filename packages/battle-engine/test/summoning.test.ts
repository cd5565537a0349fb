import { describe, expect, it } from 'vitest';
import { apply, damage, gain, type Effect, type EnemyData } from '../src/authoring/index.ts';
import { copies, on, relic, stage } from './stage.ts';

const SUMMON: Effect = { type: 'summon', enemy: 'imp' };
const enemy = (id: string, more: Partial<EnemyData>): EnemyData => ({
  id,
  name: id,
  hp: 30,
  moves: {},
  ...more,
});
const enemies = [
  enemy('imp', { hp: 10, minion: true, moves: { nip: { effects: [damage(1)] } } }),
  enemy('caller', { moves: { call: { effects: [SUMMON] } } }),
  enemy('mourner', { hooks: [on('allyDied', SUMMON)] }),
  enemy('splitter', { hooks: [on('damageTaken', { type: 'every', n: 2, effects: [SUMMON] })] }),
  enemy('coward', { moves: { run: { effects: [{ type: 'flee' }, damage(50)] } } }),
];
const against = (ids: string[], it: Effect[] = [damage(99)]) =>
  stage({
    it,
    pack: { enemies, relics: [relic('trophy', on('enemyKilled', gain('mark', 1)))] },
    enemies: ids.map((id) => ({ id })),
  });

describe('a summoned enemy', () => {
  it('first moves in the next round', () => {
    const fight = against(['caller']).endTurn();
    expect([fight.enemyHp, fight.hits]).toEqual([[30, 10], []]);
    expect(fight.endTurn().hits).toEqual([1]);
  });

  it('does not come while five stand', () => {
    expect(against(copies(4, 'caller')).endTurn().told('summoned')).toHaveLength(1);
  });

  it('takes the place of one that is gone, but not its turn', () => {
    const fight = against(['caller', 'imp']).play('it', 1).endTurn();
    expect(fight.enemyHp).toEqual([30, 10]);
    expect(fight.told('turnStarted').map(({ who }) => who)).toEqual([0, 'player']);
  });

  it('is spared the rest of a card that was aimed at the one it replaces', () => {
    const fight = against(['imp', 'mourner'], [damage(10, { times: 3 }), apply('mark', 1)]).play();
    expect([fight.hits, fight.enemyHp, fight.statuses(0)]).toEqual([[10], [10, 30], {}]);
  });

  it('does not change how often a sweep under way hits the others', () => {
    const sweep = damage(1, { times: 3, target: 'allOpponents' });
    expect(against(['splitter', 'caller'], [sweep]).play().enemyHp).toEqual([27, 27, 8]);
  });

  it("never comes at the player's call", () => {
    expect(against(['caller'], [SUMMON, { type: 'flee' }]).play().enemyHp).toEqual([30]);
  });
});

describe('fleeing', () => {
  it('ends the move, is no death, and wins the battle if nobody is left', () => {
    const fight = against(['coward']).endTurn();
    expect([fight.view.outcome, fight.hits, fight.statuses()]).toEqual(['victory', [], {}]);
  });

  it('is not mourned', () => {
    expect(against(['coward', 'mourner']).endTurn().enemyHp).toEqual([0, 30]);
  });

  it('is what minions do when their last leader falls', () => {
    const fight = against(['imp', 'caller', 'imp']).play('it', 1);
    expect(fight.told('fled').map(({ who }) => who)).toEqual([0, 2]);
    expect([fight.view.outcome, fight.statuses()]).toEqual(['victory', { mark: 1 }]);
  });

  it.each([[['caller', 'caller', 'imp']], [['imp', 'imp']]])(
    'is not what they do while one stands, or if none ever led them: %j',
    (ids) => expect(against(ids).play().told('fled')).toEqual([]),
  );
});
