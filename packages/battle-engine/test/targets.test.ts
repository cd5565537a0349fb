import { describe, expect, it } from 'vitest';
import { apply, block, damage, draw, energy } from '../src/authoring/index.ts';
import { card, copies, on, relic, stage } from './stage.ts';

const three = copies(3, { hp: 50 });

describe('opponent', () => {
  it('is the enemy chosen for a card', () => {
    const fight = stage({ it: [damage(5), apply('mark', 1)], enemies: three }).play('it', 1);
    expect([fight.enemyHp, fight.statuses(1)]).toEqual([[50, 45, 50], { mark: 1 }]);
  });

  it('is the other party in a hook', () => {
    const fight = stage({
      player: { statuses: { thorns: 2 } },
      enemies: [{ hp: 9 }, { hp: 9, moves: [[damage(1)]] }],
    });
    expect(fight.endTurn().enemyHp).toEqual([9, 7]);
  });

  it("is the card's target in a cardPlayed hook", () => {
    const fight = stage({
      it: [damage(0)],
      draw: ['it', 'blank'],
      pack: { relics: [relic('r', on('cardPlayed', damage(2)))] },
      enemies: three,
    });
    expect(fight.play('it', 2).play('blank', 1).enemyHp).toEqual([50, 50, 48]);
  });

  it("without another party is nobody for the player's hook, and the player for an enemy's", () => {
    const hooks = [on('turnEnd', damage(2))];
    const imp = { id: 'imp', name: 'Imp', hp: 9, moves: {}, hooks };
    const fight = stage({
      pack: { relics: [relic('r', ...hooks)], enemies: [imp] },
      enemies: [{ id: 'imp' }],
    });
    expect([fight.endTurn().enemyHp, fight.view.player.hp]).toEqual([[9], 78]);
  });
});

describe('allOpponents', () => {
  it('sweeps left to right on each hit, past the dead', () => {
    const fight = stage({
      it: [damage(5, { times: 3, target: 'allOpponents' })],
      enemies: [{ hp: 10 }, { hp: 5 }, { hp: 50 }],
    });
    expect(
      fight
        .play()
        .told('damaged')
        .map(({ who }) => who),
    ).toEqual([0, 1, 2, 0, 2, 2]);
  });

  it.each(['opponent', 'allOpponents', 'randomOpponent'] as const)(
    'like %s, is the player for an enemy',
    (target) => {
      const fight = stage({ enemies: [{ hp: 9, moves: [[damage(2, { target })]] }, { hp: 9 }] });
      expect([fight.endTurn().view.player.hp, fight.enemyHp]).toEqual([78, [9, 9]]);
    },
  );
});

describe('randomOpponent', () => {
  it('picks a living enemy afresh for each hit', () => {
    const fight = stage({
      it: [damage(1, { times: 1001, target: 'randomOpponent' })],
      enemies: [{ hp: 1000 }, { hp: 1 }, { hp: 1000 }],
    });
    const [left, middle, right] = fight.play().enemyHp;
    expect([middle, left! + right!]).toEqual([0, 1000]);
    expect(Math.abs(left! - 500)).toBeLessThan(50);
  });
});

describe('self', () => {
  it("is whoever acts, but draw and energy are always the player's", () => {
    const imp = {
      id: 'imp',
      name: 'Imp',
      hp: 9,
      moves: {},
      hooks: [on('hpLost', block(2), draw(1), energy(1))],
    };
    const fight = stage({
      it: [damage(1)],
      draw: ['it', ...copies(9, 'blank')],
      pack: { enemies: [imp] },
      enemies: [{ id: 'imp' }],
    }).play();
    expect(fight.view).toMatchObject({ energy: 4, player: { block: 0 }, enemies: [{ block: 2 }] });
    expect(fight.view.hand).toHaveLength(5);
  });
});

describe('legal actions', () => {
  const cards = [
    card('aimed', [{ type: 'repeat', times: 1, effects: [damage(9)] }]),
    card('dear', [], { cost: 4 }),
    card('junk', [], { unplayable: true }),
  ];
  const position = { pack: { cards }, draw: ['aimed', 'aimed', 'dear', 'junk', 'blank'] };

  it('list each playable card, once for each living target that it needs', () => {
    const fight = stage({ ...position, enemies: [{ hp: 50 }, { hp: 1 }, { hp: 50 }] }).play(
      'aimed',
      1,
    );
    expect(fight.battle.actions()).toEqual([
      { type: 'play', card: fight.uid('aimed'), target: 0 },
      { type: 'play', card: fight.uid('aimed'), target: 2 },
      { type: 'play', card: fight.uid('blank') },
      { type: 'endTurn' },
    ]);
    expect(fight.view.hand.map(({ playable }) => playable)).toEqual([true, false, false, true]);
  });

  it('need no named target once one enemy is left', () => {
    const fight = stage({ ...position, enemies: [{ hp: 1 }, { hp: 50 }] });
    expect(() => fight.act({ type: 'play', card: fight.uid('aimed') })).toThrow('invalidTarget');
    fight.play('aimed', 0).act({ type: 'play', card: fight.uid('aimed') });
    expect(fight.enemyHp).toEqual([0, 41]);
  });

  it('are refused in the order battleOver, cardNotInHand, notEnoughEnergy, invalidTarget', () => {
    const fight = stage({
      pack: {
        cards: [
          card('dear', [damage(1)], { cost: 4 }),
          card('it', [damage(99)]),
          card('junk', [], { unplayable: true }),
        ],
      },
    });
    expect(() => fight.play('absent', 9)).toThrow('cardNotInHand');
    expect(() => fight.play('junk')).toThrow('unplayable');
    expect(() => fight.play('dear', 9)).toThrow('notEnoughEnergy');
    for (const target of [1, -1, 0.5, NaN])
      expect(() => fight.play('it', target)).toThrow('invalidTarget');
    fight.play();
    expect(() => fight.play('absent', 9)).toThrow('battleOver');
    expect(() => fight.endTurn()).toThrow('battleOver');
  });
});
