import { describe, expect, it } from 'vitest';
import { apply, block, damage, draw, gain, heal, loseHp } from '../src/authoring/index.ts';
import { card, copies, on, relic, stage, status, type Staging } from './stage.ts';

const TRIGGERS = [
  ...[
    'battleStart',
    'battleEnd',
    'turnStart',
    'turnEnd',
    'cardPlayed',
    'cardDrawn',
    'cardExhausted',
  ],
  ...['damageDealt', 'damageTaken', 'blockGained', 'hpLost', 'enemyKilled'],
];

/** Everyone holds a status named after each trigger, so `hooks` lists the triggers that fired. */
function watched({ enemies = [{ hp: 50 }], pack, ...rest }: Staging) {
  const held = Object.fromEntries(TRIGGERS.map((id) => [id, 1]));
  return stage({
    ...rest,
    pack: { ...pack, statuses: TRIGGERS.map((id) => status(id, { hooks: [on(id)] })) },
    player: { statuses: held },
    enemies: enemies.map((enemy) => ({ ...enemy, statuses: held })),
  });
}

function fired(fight: ReturnType<typeof stage>): string {
  return fight
    .told('hookRan')
    .map(({ who }, n) => `${who}:${fight.hooks[n]}`)
    .join(' ');
}

describe('triggers fire for their owner', () => {
  it('at the start, and for each card drawn', () => {
    expect(fired(watched({ draw: copies(2, 'blank') }))).toBe(
      'player:battleStart 0:battleStart player:turnStart player:cardDrawn player:cardDrawn',
    );
  });

  it('at each turn', () => {
    expect(fired(watched({}).endTurn())).toBe(
      'player:turnEnd 0:turnStart 0:turnEnd player:turnStart',
    );
  });

  it('on each hit: hpLost, then damageTaken, then damageDealt', () => {
    const hit = '0:hpLost 0:damageTaken player:damageDealt';
    expect(fired(watched({ it: [damage(1, { times: 2 })] }).play())).toBe(
      `${hit} ${hit} player:cardPlayed`,
    );
  });

  it('on a hit that is blocked or does nothing, but without hpLost', () => {
    const fight = watched({
      it: [block(5)],
      enemies: [{ hp: 9, moves: [[damage(5), damage(0)]] }],
    });
    const hit = 'player:damageTaken 0:damageDealt';
    expect(fired(fight.play().endTurn())).toContain(`0:turnStart ${hit} ${hit} 0:turnEnd`);
  });

  it('when HP really falls and block really rises, for any cause', () => {
    const fight = watched({ it: [loseHp(0), block(0), loseHp(1), heal(1), block(1)] });
    expect(fired(fight.play())).toBe('player:hpLost player:blockGained player:cardPlayed');
  });

  it("with only hpLost for a hook's damage", () => {
    const fight = watched({
      it: [],
      pack: { relics: [relic('r', on('cardPlayed', damage(1, { target: 'allOpponents' })))] },
    });
    expect(fired(fight.play())).toBe('player:r 0:hpLost player:cardPlayed');
  });

  it('on a kill, an exhausted card and the victory', () => {
    const fight = watched({ pack: { cards: [card('it', [damage(99)], { exhaust: true })] } });
    expect(fired(fight.play())).toBe(
      'player:enemyKilled player:damageDealt player:cardPlayed player:cardExhausted player:battleEnd',
    );
  });

  it("in an enemy's passives too", () => {
    const imp = {
      id: 'imp',
      name: 'Imp',
      hp: 9,
      moves: {},
      hooks: [on('hpLost', apply('mark', { value: 'amount' }))],
    };
    const fight = stage({ it: [damage(4)], pack: { enemies: [imp] }, enemies: [{ id: 'imp' }] });
    expect(fight.play().statuses()).toEqual({ mark: 4 });
  });
});

describe('hooks of one owner', () => {
  const hooked = (id: string, priority = 0, ...effects: ReturnType<typeof gain>[]) =>
    status(id, { hooks: [{ ...on('cardPlayed', ...effects), priority }] });

  it('run by priority, then relics before statuses, then in the order gained', () => {
    const fight = stage({
      it: [gain('a', 1)],
      pack: {
        statuses: [hooked('a'), hooked('z'), hooked('urgent', 1)],
        relics: [
          relic('lazy', { ...on('cardPlayed'), priority: -1 }),
          relic('r1', on('cardPlayed')),
          relic('r2', on('cardPlayed')),
        ],
      },
      player: { relics: ['lazy', 'r2', 'r1'], statuses: { z: 1, urgent: 1 } },
    });
    expect(fight.play().hooks).toEqual(['urgent', 'r2', 'r1', 'z', 'a', 'lazy']);
  });

  it('wait for the next firing if gained during this one', () => {
    const pack = { statuses: [hooked('giver', 0, gain('gift', 1)), hooked('gift')] };
    const fight = stage({ pack, draw: copies(2, 'blank'), player: { statuses: { giver: 1 } } });
    expect(fight.play('blank').hooks).toEqual(['giver']);
    expect(fight.play('blank').hooks).toEqual(['giver', 'gift']);
  });

  it('do not run once removed', () => {
    const pack = { statuses: [hooked('thief', 0, gain('gift', -1)), hooked('gift')] };
    const fight = stage({ it: [], pack, player: { statuses: { thief: 1, gift: 1 } } });
    expect(fight.play().hooks).toEqual(['thief']);
  });

  it('count as newly gained if removed and given back', () => {
    const pack = {
      statuses: [hooked('juggler', 0, gain('gift', -1), gain('gift', 1)), hooked('gift')],
    };
    const fight = stage({ it: [], pack, player: { statuses: { juggler: 1, gift: 1 } } });
    expect(fight.play().hooks).toEqual(['juggler']);
  });

  it('finish even if they remove their own status', () => {
    const pack = { statuses: [hooked('once', 0, gain('once', -1), block(3))] };
    const fight = stage({ it: [], pack, player: { statuses: { once: 1 } } });
    expect(fight.play().view.player).toMatchObject({ block: 3, statuses: [] });
  });

  it('check their condition when their turn comes', () => {
    const second = relic('second', { ...on('cardPlayed'), when: { value: 'block' } });
    const fight = stage({
      it: [],
      pack: { relics: [relic('first', on('cardPlayed', block(1))), second] },
    });
    expect(fight.play().hooks).toEqual(['first', 'second']);
  });
});

describe("a hook's effects finish", () => {
  it('before the next hit and the next effect', () => {
    const pack = { relics: [relic('rage', on('damageDealt', gain('might', 1)))] };
    expect(stage({ it: [damage(1, { times: 2 }), damage(1)], pack }).play().hits).toEqual([
      1, 2, 3,
    ]);
  });

  it('before the next card is drawn', () => {
    const pack = { relics: [relic('tally', on('cardDrawn', block({ value: 'cards' })))] };
    const fight = stage({ it: [draw(2)], pack, draw: ['it', ...copies(9, 'blank')] });
    expect(
      fight
        .play()
        .told('blockGained')
        .map(({ amount }) => amount.total),
    ).toEqual([5, 6]);
  });
});
