import { describe, expect, it } from 'vitest';
import type { Effect } from '../src/authoring/index.ts';
import { runEngine, type RunOptions } from '../src/index.ts';
import { card } from './stage.ts';
import { room, Trip, world } from './trip.ts';

function start(options: RunOptions, second: readonly Effect[] = []): Trip {
  const pack = {
    cards: ['gem', 'pebble'].map((id) => card(id, [], { rarity: 'rare' })),
    relics: [
      { id: 'ring', name: 'Ring', rarity: 'rare', pickup: [{ type: 'gold', amount: 7 }] },
      { id: 'bell', name: 'Bell', rarity: 'rare' },
      { id: 'heirloom', name: 'Heirloom', rarity: 'starter' },
    ],
    rooms: [room('second', second, { rows: [2], weight: 0 })],
  } as const;
  return new Trip(world({ pack, hero: { relics: ['heirloom'] } }), 1, options);
}

const relicsOf = ({ view }: Trip): string[] => view.battle.relics.map(({ id }) => id);

describe('the start options add and remove', () => {
  it('adds cards, and relics once each with what picking them up does', () => {
    const trip = start({ add: { cards: ['gem', 'gem'], relics: ['ring', 'heirloom'] } });
    expect(trip.deck).toEqual(['t:slay', 't:blank', 't:gem', 't:gem']);
    expect(relicsOf(trip)).toEqual(['t:heirloom', 't:ring']);
    expect(trip.view.battle.gold).toBe(107);
  });

  it('leaves what is removed out of the start', () => {
    const trip = start({ remove: { cards: ['blank'], relics: ['heirloom'] } });
    expect([trip.deck, relicsOf(trip)]).toEqual([['t:slay'], []]);
  });

  it('neither offers nor gives it, after a save too', () => {
    const trip = start({ remove: { cards: ['gem'], relics: ['ring'] } }, [
      { type: 'gainCard', card: 'gem' },
      { type: 'gainRelic', relic: 'ring' },
      { type: 'rewardCard', rarity: 'rare' },
      { type: 'rewardRelic', rarity: 'rare', count: 3 },
    ]).go();
    expect([trip.deck, relicsOf(trip)]).toEqual([['t:slay', 't:blank'], ['t:heirloom']]);
    expect([trip.options(0), trip.options(1)]).toEqual([['t:pebble'], ['t:bell']]);
  });

  it('refuses a name that it does not know', () => {
    expect(() => start({ add: { cards: ['gen'] } })).toThrow(/gem/);
    expect(() => start({ remove: { relics: ['gem'] } })).toThrow(/gem/);
  });
});

describe('a survey', () => {
  const fight = room('den', [{ type: 'fight', pool: 'elite' }], { rows: [1, 2], weight: 0 });
  const engine = runEngine(world({ pack: { rooms: [fight] }, hero: { maxHp: 25 } }));

  function play(surveyed: boolean) {
    const run = engine.start(1, {});
    const finish = surveyed ? engine.survey?.(run) : undefined;
    run.apply({ type: 'endTurn' });
    run.apply({ type: 'play', card: 0 });
    run.apply({ type: 'go', column: 0 });
    while (run.outcome() === 'ongoing') run.apply({ type: 'endTurn' });
    return { state: run.serialize(), survey: finish?.() };
  }

  it('tells what the run met and where it ended', () => {
    expect(play(true).survey).toEqual({
      tables: {
        cards: {
          't:slay': { copies: 1, upgraded: 0, played: 1 },
          't:blank': { copies: 1, upgraded: 0, played: 0 },
        },
        enemies: { 't:ogre': { fights: 2, hpLost: 25, turns: 4 } },
        floors: { 1: { hp: 25, hpLost: 10 }, 2: { hp: 15, hpLost: 15 } },
      },
      end: { enemies: 't:ogre', floors: '2' },
    });
  });

  it('changes nothing in the run', () => {
    expect(play(true).state).toEqual(play(false).state);
  });
});
