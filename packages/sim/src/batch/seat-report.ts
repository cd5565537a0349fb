import type { Game } from '@game/kernel';
import { zOf } from '../statistics/clusters.ts';
import { meanInterval, wilson, type Interval } from '../statistics/intervals.ts';
import { playersOf, seatsAmong, turnsOf, type Lineup } from './seating.ts';
import type { Totals } from './totals.ts';

/** Of one seat, or of one bot for each seat that it fills. */
export interface Standing {
  readonly winRate: number;
  readonly ci95: Interval;
  /** The payoff. */
  readonly mean: number;
  readonly meanCi95: Interval | null;
}

/** The part of a report that only a game of several seats has. */
export interface SeatReport {
  readonly seats: readonly Standing[];
  readonly bots: Readonly<Record<string, Standing>>;
  /** In the order in which they were named, wherever they sat. */
  readonly players: readonly Standing[];
  /** Of ties for the highest payoff. */
  readonly drawRate: number;
  readonly drawCi95: Interval;
}

export function seatReport<G extends Game>(
  lineup: Lineup<G> & { readonly external?: boolean },
  { metrics }: Totals,
): SeatReport | undefined {
  const players = playersOf(
    lineup.external
      ? { ...lineup, engine: { seats: seatsAmong((name) => metrics.has(name)) } }
      : lineup,
  );
  if (players.length === 1) return undefined;
  const rateOf = (name: string): [number, Interval] => {
    const { moments: { mean = 0, count = 0 } = {}, clusters } = metrics.get(name) ?? {};
    // A running mean is off in its last bits.
    const wins = Number((mean * count).toFixed(6));
    return [wins / count || 0, wilson(wins, count, zOf(clusters))];
  };
  const standingOf = (path: string): Standing => {
    const [winRate, ci95] = rateOf(`${path}.winRate`);
    const payoffs = metrics.get(`${path}.mean`);
    const meanCi95 = payoffs ? meanInterval(payoffs.moments, zOf(payoffs.clusters)) : null;
    return { winRate, ci95, mean: payoffs?.moments.mean ?? 0, meanCi95 };
  };
  const [drawRate, drawCi95] = rateOf('drawRate');
  return {
    seats: players.map((_, seat) => standingOf(`seats.${seat}`)),
    bots: Object.fromEntries(players.map(({ name }) => [name, standingOf(`bots.${name}`)])),
    players: players.map(({ name }, at) =>
      standingOf(
        lineup.perPlayer?.length
          ? `players.${at}`
          : turnsOf(lineup) > 1
            ? `bots.${name}`
            : `seats.${at}`,
      ),
    ),
    drawRate,
    drawCi95,
  };
}
