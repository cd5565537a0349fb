import type { Balance } from '@game/balance';
import type { Content, Term } from './definitions.ts';

export interface SkyState {
  /** Times of day that have passed. */
  readonly time: number;
  readonly weather: string;
}

interface Sky {
  /** From 1. */
  readonly day: number;
  readonly weather: Term;
  readonly timeOfDay: Term;
  readonly season: Term;
}

export function skyOf(game: { content: Content; balance: Balance; progress: SkyState }): Sky {
  const { content, progress, balance } = game;
  const times = content.timesOfDay.all;
  const seasons = content.seasons.all;
  const days = Math.floor(progress.time / times.length);
  return {
    day: days + 1,
    weather: content.weathers.get(progress.weather),
    timeOfDay: times[progress.time % times.length] as Term,
    season: seasons[
      Math.floor(days / balance.rules.campaign.daysPerSeason) % seasons.length
    ] as Term,
  };
}
