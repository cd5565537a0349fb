import type { Language } from '@game/kernel';
import { spreadOf, type HitEvent, type Saga, type SagaEvent } from '@game/rpg-engine';
import { brief } from '../text/Portrait.tsx';

export interface Forecast {
  /** Such as "21–26". None for a move that does not hit. */
  readonly damage: string | undefined;
  /** Above 1 if the element and the sky favour it. */
  readonly edge: number;
  readonly healing: number;
}

/** What one fighter's own move comes to in a preview. Damage is that to its first victim, or to `target`. */
export function forecastOf(
  game: Saga,
  events: readonly SagaEvent[],
  language: Language,
  from: number,
  target?: number,
): Forecast {
  const own = ({ source }: { source?: { section: string } }): boolean =>
    !source || ['skills', 'items'].includes(source.section);
  const all = events.filter(
    (event): event is HitEvent => event.type === 'hit' && event.from === from && own(event),
  );
  const first = all.find(({ who }) => who === target) ?? all[0];
  const ranges = all.filter(({ who }) => who === first?.who).map((hit) => spreadOf(game, hit));
  const [low, high] = [0, 1].map((end) =>
    brief(
      ranges.reduce((sum, range) => sum + (range[end] ?? 0), 0),
      language,
    ),
  );
  const heals = events.map((event) =>
    event.type === 'hpChanged' && event.who === from && event.by > 0 && own(event) ? event.by : 0,
  );
  return {
    damage: first && (low === high ? low : `${low}–${high}`),
    edge: first ? first.factors.elementBonus * first.factors.environmentBonus : 1,
    healing: heals.reduce((sum, by) => sum + by, 0),
  };
}
