import { describe, expect, it } from 'vitest';
import { apply, block, damage, heal, loseHp } from '../src/authoring/index.ts';
import { on, relic, stage } from './stage.ts';

const trophy = relic('trophy', on('battleEnd', heal(6)));

describe('the dead', () => {
  it('do not move, retaliate or show an intent', () => {
    const fight = stage({
      it: [damage(9)],
      enemies: [{ hp: 5, statuses: { thorns: 3 }, moves: [[damage(7)]] }, { hp: 9 }],
    });
    expect(fight.play().endTurn().view).toMatchObject({
      player: { hp: 80 },
      enemies: [{ hp: 0, intent: undefined }, { hp: 9 }],
    });
  });

  it('receive nothing', () => {
    const gifts = (['heal', 'block'] as const).map((type) => ({
      type,
      amount: 5,
      target: 'opponent' as const,
    }));
    const fight = stage({
      it: [damage(9), apply('mark', 1), ...gifts],
      enemies: [{ hp: 5 }, { hp: 9 }],
    });
    expect(fight.play().view.enemies[0]).toMatchObject({ hp: 0, block: 0, statuses: [] });
  });

  it('do not move after dying at their own turn start', () => {
    const imp = {
      id: 'imp',
      name: 'Imp',
      hp: 1,
      moves: { hit: { effects: [damage(7)] } },
      hooks: [on('turnStart', loseHp(1))],
    };
    const fight = stage({ pack: { enemies: [imp] }, enemies: [{ id: 'imp' }, { hp: 9 }] });
    expect([fight.endTurn().hits, fight.enemyHp]).toEqual([[], [0, 9]]);
  });
});

describe('a multi-hit stops', () => {
  it('when the target dies', () => {
    const fight = stage({ it: [damage(3, { times: 5 })], enemies: [{ hp: 5 }, { hp: 9 }] }).play();
    expect([fight.hits, fight.enemyHp]).toEqual([
      [3, 3],
      [0, 9],
    ]);
  });

  it('when the attacker dies, and so does the rest of its move', () => {
    const enemies = [{ hp: 5, moves: [[damage(1, { times: 5 }), apply('mark', 1)]] }, { hp: 9 }];
    const fight = stage({ player: { statuses: { thorns: 3 } }, enemies }).endTurn();
    expect([fight.view.player.hp, fight.statuses()]).toEqual([78, { thorns: 3 }]);
  });
});

describe('a victory', () => {
  it('lets the card finish and cardPlayed hooks run, then battleEnd hooks once', () => {
    const pack = { relics: [trophy, relic('watcher', on('cardPlayed'))] };
    const fight = stage({
      it: [damage(9, { target: 'allOpponents' }), block(4)],
      pack,
      player: { hp: 10 },
      enemies: [{ hp: 1 }, { hp: 1 }],
    }).play();
    expect(fight.hooks).toEqual(['watcher', 'trophy']);
    expect(fight.view).toMatchObject({ outcome: 'victory', player: { hp: 16, block: 4 } });
    expect(fight.events.at(-1)).toEqual({ type: 'battleEnded', outcome: 'victory' });
    expect(fight.battle.actions()).toEqual([]);
  });

  it("in the enemies' turn starts no new turn", () => {
    const fight = stage({
      pack: { relics: [trophy] },
      draw: ['blank'],
      enemies: [{ hp: 2, statuses: { venom: 2 } }],
    }).endTurn();
    expect(fight.view).toMatchObject({ outcome: 'victory', turn: 1, hand: [] });
    expect(fight.hooks).toEqual(['venom', 'trophy']);
  });

  it('can come before the first turn', () => {
    const bomb = relic('bomb', on('battleStart', damage(99, { target: 'allOpponents' })));
    const fight = stage({ pack: { relics: [bomb, trophy] } });
    expect([fight.view.outcome, fight.hooks]).toEqual(['victory', ['bomb', 'trophy']]);
  });
});

describe('a defeat', () => {
  it('ends the battle at once', () => {
    const pack = { relics: [trophy, relic('salve', on('hpLost', heal(9)))] };
    const enemy = { hp: 9, moves: [[damage(5, { times: 2 })]] };
    const fight = stage({ pack, player: { hp: 5 }, enemies: [enemy, enemy] }).endTurn();
    expect([fight.view.outcome, fight.view.player.hp, fight.hits, fight.hooks]).toEqual([
      'defeat',
      0,
      [5],
      [],
    ]);
  });

  it('stops the card that caused it', () => {
    const fight = stage({ it: [loseHp(80), damage(99)] }).play();
    expect([fight.view.outcome, fight.enemyHp]).toEqual(['defeat', [50]]);
  });

  it.each([
    ['the card', [loseHp(80)], []],
    ['an enemyKilled hook', [], [on('enemyKilled', loseHp(80))]],
    ['a battleEnd hook', [], [on('battleEnd', loseHp(80))]],
  ])('is the one ending of a double knockout by %s', (_by, effects, hooks) => {
    const fight = stage({
      it: [damage(99), ...effects],
      pack: { relics: [relic('r', ...hooks), trophy] },
    }).play();
    expect(fight.told('battleEnded')).toEqual([{ type: 'battleEnded', outcome: 'defeat' }]);
    expect([fight.view.outcome, fight.view.player.hp, fight.enemyHp]).toEqual(['defeat', 0, [0]]);
  });
});
