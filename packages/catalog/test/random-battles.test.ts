import type { Battle, BattleAction, BattleEvent, BattleView } from '@game/battle-engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomActions } from './helpers.ts';
import { battles, salu, seeds } from './positions.ts';

interface Step {
  readonly before: Battle;
  readonly action: BattleAction;
  readonly events: readonly BattleEvent[];
  readonly after: BattleView;
}

const steps: Step[] = fc
  .sample(fc.tuple(battles, seeds), { seed: 2, numRuns: 100 })
  .flatMap(([options, seed]) => {
    const battle = salu.engines.battle.start(seed, options);
    return Array.from(randomActions<Battle>(battle, seed, 60), (action) => {
      const before = battle.clone();
      const events: BattleEvent[] = [];
      battle.listen((event) => events.push(event));
      battle.apply(action);
      return { before, action, events, after: battle.view() };
    });
  });

function uids({ hand, draw, discard, exhaust, powers, playing }: BattleView): number[] {
  const cards = [hand, draw, discard, exhaust, powers, playing ?? []].flat();
  return cards.map(({ uid }) => uid).sort((a, b) => a - b);
}

describe('in random battles', () => {
  it('play reaches every kind of action and both endings', () => {
    expect(new Set(steps.map(({ action }) => action.type))).toEqual(
      new Set(['play', 'endTurn', 'choose', 'done', 'drink']),
    );
    expect(new Set(steps.map(({ after }) => after.outcome))).toEqual(
      new Set(['ongoing', 'victory', 'defeat']),
    );
  });

  it('a preview is the start of what happens, and all of it when complete', () => {
    for (const { before, action, events } of steps) {
      const preview = before.preview(action);
      expect(preview.events).toEqual(
        preview.complete ? events : events.slice(0, preview.events.length),
      );
      expect(before.clone().apply(action)).toEqual({ ok: true, revealed: !preview.complete });
    }
  });

  it("a card's text shows the damage and block that it gives", () => {
    let compared = 0;
    for (const { before, action, events } of steps) {
      if (action.type !== 'play') continue;
      // A sweep shows one number for targets that may differ.
      if (
        action.target === undefined &&
        events.some((event) => event.type === 'damaged' && event.attack)
      )
        continue;
      const shown = before
        .describeCard(action.card, 'en', action.target)
        .flatMap(({ number }) => (number ? [Number(number.total)] : []));
      const first = [
        events.flatMap((event) =>
          event.type === 'damaged' && event.attack ? [event.damage.total] : [],
        )[0],
        events.flatMap((event) =>
          event.type === 'blockGained' && event.cause?.section === 'cards'
            ? [event.amount.total]
            : [],
        )[0],
      ].filter((total) => total !== undefined);
      expect(shown).toEqual(expect.arrayContaining(first));
      compared += first.length;
    }
    expect(compared).toBeGreaterThan(300);
  });

  it('no card is lost or doubled', () => {
    for (const { before, events, after } of steps) {
      const added = events.flatMap((event) => (event.type === 'cardAdded' ? [event.uid] : []));
      // A card that leaves the deck for good is in no pile.
      if (events.some(({ type }) => type === 'cardRemoved')) continue;
      const gained = events.filter(({ type }) => type === 'cardGained');
      expect(new Set(uids(after)).size).toBe(uids(after).length);
      expect(uids(after)).toEqual(expect.arrayContaining([...uids(before.view()), ...added]));
      expect(uids(after)).toHaveLength(uids(before.view()).length + added.length + gained.length);
    }
  });

  it("events account for everyone's HP, and the dead take no part in any", () => {
    for (const { before, events, after } of steps) {
      const hpOf = ({ player, enemies }: BattleView) => [player, ...enemies].map(({ hp }) => hp);
      const hp = hpOf(before.view());
      for (const event of events) {
        if (event.type === 'maxHpChanged') hp[0] = event.hp;
        if (!('who' in event) || event.type === 'died') continue;
        const slot = event.who === 'player' ? 0 : event.who + 1;
        expect((hp[slot] ?? 0) > 0).toBe(event.type !== 'summoned');
        if (event.type === 'fled') hp[slot] = 0;
        if ('hp' in event) hp[slot] = event.hp;
      }
      expect(hp).toEqual(hpOf(after));
    }
  });

  it('an ending is told once, last', () => {
    for (const { events, after } of steps) {
      const ending = events.findIndex(({ type }) => type === 'battleEnded');
      expect(ending).toBe(after.outcome === 'ongoing' ? -1 : events.length - 1);
    }
  });
});
