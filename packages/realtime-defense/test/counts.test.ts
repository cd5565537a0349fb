import { plainText } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { Effect } from '../src/authoring/index.ts';
import { describeItem } from '../src/index.ts';
import { complaint, contentOf, drill, item, on, run, wave } from './stage.ts';

const pay: Effect[] = [{ type: 'gold', amount: 1 }];
const holding = (effect: Effect) => [item('it', { hooks: [on('pulse', effect)] })];

describe('a wave is the span `battle`', () => {
  it.each<[Effect, number[]]>([
    [{ type: 'once', effects: pay }, [1, 2, 3]],
    [{ type: 'once', per: 'run', effects: pay }, [1, 1, 1]],
    [{ type: 'every', n: 2, effects: pay }, [1, 3, 4]],
    [{ type: 'every', n: 2, per: 'battle', effects: pay }, [1, 2, 3]],
  ])('so with three pulses in each, %j pays %j', (effect, gold) => {
    const waves = [1, 2, 3].map((number) => wave(number, { seconds: 16 }));
    const play = run({ pack: { waves }, hero: { gold: 0, hooks: [on('pulse', effect)] } });
    expect(gold.map(() => play.fight().view.gold)).toEqual(gold);
  });

  it('and text calls it a wave', () => {
    const { items } = contentOf({ items: holding({ type: 'once', effects: pay }) });
    expect(plainText(describeItem(items.get('t:it'), 'en')[0]!.text)).toBe(
      'Every 5 seconds, gain 1 gold (once a wave).',
    );
  });

  it('and there are no turns', () => {
    const items = holding({ type: 'once', per: 'turn', effects: pay } as unknown as Effect);
    expect(complaint(() => contentOf({ items }))).toContain('"turn" is not one of the choices.');
  });
});

it.each<[Effect, number[]]>([
  [{ type: 'once', effects: pay }, [2, 2, 2, 2]],
  [{ type: 'every', n: 2, effects: pay }, [0, 2, 2, 4]],
])('each of two copies of an item counts %j by itself', (effect, gold) => {
  const play = drill({ pack: { items: holding(effect) }, items: ['it', 'it'] });
  expect(gold.map(() => play.wait(5).view.gold)).toEqual(gold);
});

it('what can never act is found in either branch', () => {
  const effects: Effect[] = [{ type: 'damage', amount: 1, target: 'lane' }];
  const items = holding({
    type: 'if',
    when: { value: 'hp', atMost: -1 },
    effects: [],
    otherwise: effects,
  });
  expect(contentOf({ items }).packs[0]!.ineffective.map(({ path }) => path)).toEqual([
    'items[0].hooks[0].effects[0].when',
    'items[0].hooks[0].effects[0].otherwise[0]',
  ]);
});
