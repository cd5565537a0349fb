// Who sits where in a game of several, and what its payoffs say of each seat and each bot.
import { isRecord, refuse, type Bot, type Game } from '@game/kernel';
import type { Ending } from './result.ts';

export interface Player<G extends Game = Game> {
  readonly name: string;
  readonly bot: Bot<G>;
}

/** The part of a setup that says who plays. */
export interface Lineup<G extends Game = Game> {
  readonly engine: { readonly seats?: number };
  readonly bot: Bot<G>;
  /** What the report calls the bot. */
  readonly botName?: string;
  /** One for each seat, in place of `bot` at all of them. If they differ, they rotate through the seats on each seed. */
  readonly players?: readonly Player<G>[];
  /** Start options that list a value for each player, such as a deck. The values rotate with the players. */
  readonly perPlayer?: readonly string[];
}

export function playersOf<G extends Game>({
  engine,
  bot,
  botName = bot.name,
  players,
}: Lineup<G>): readonly Player<G>[] {
  const { seats = 1 } = engine;
  if (!players) return Array<Player<G>>(seats).fill({ name: botName, bot });
  if (players.length === seats) return players;
  const message = `The game has ${seats} ${seats === 1 ? 'seat' : 'seats'}, and ${players.length} bots were named.`;
  return refuse(message, 'Name one bot for each seat, or one for all.');
}

export function lineupName<G extends Game>({
  bot,
  botName = bot.name,
  players,
}: Lineup<G>): string {
  return players?.map(({ name }) => name).join() ?? botName;
}

/** How many runs in a row share a seed, each with the players one seat further on. */
export function turnsOf<G extends Game>({
  engine,
  players = [],
  perPlayer = [],
}: Lineup<G>): number {
  const differ = perPlayer.length > 0 || players.some(({ name }) => name !== players[0]?.name);
  return differ ? (engine.seats ?? 1) : 1;
}

/** By seat, after so many turns of the rotation. */
export function seated<T>(byPlayer: readonly T[], turn: number): T[] {
  const { length } = byPlayer;
  return byPlayer.map((_, seat) => byPlayer[(seat + length - turn) % length] as T);
}

export function seatedOptions<G extends Game, O>(
  { engine, perPlayer = [] }: Lineup<G>,
  options: O,
  turn: number,
): O {
  if (perPlayer.length === 0) return options;
  const moved = perPlayer.map((name) => {
    const values = isRecord(options) ? options[name] : undefined;
    if (Array.isArray(values) && values.length === engine.seats)
      return [name, seated(values, turn)];
    const message = `The option "${name}" does not list a value for each player.`;
    return refuse(message, `Give it a list of ${engine.seats ?? 1}.`);
  });
  return { ...options, ...(Object.fromEntries(moved) as object) };
}

/** How many seats some metrics of `seatedEnding` speak of, or 1 if they are not of several. */
export function seatsAmong(hasMetric: (name: string) => boolean): number {
  let seats = 0;
  while (hasMetric(`seats.${seats}.winRate`)) seats++;
  return Math.max(1, seats);
}

const mean = (values: readonly number[]): number =>
  values.reduce((a, b) => a + b, 0) / values.length;
const lead = ([first = 0, ...others]: readonly number[]): number => first - mean(others);

/**
 * A seat wins when its payoff alone is highest. The run is `won` if the first player wins. All else is
 * among its metrics, so that whatever measures a metric can measure a seat or a bot. Throws if the payoffs are unusable.
 */
export function seatedEnding<G extends Game>(
  lineup: Lineup<G>,
  turn: number,
  results: unknown,
  own: Ending['metrics'],
): Ending {
  const names = playersOf(lineup).map(({ name }) => name);
  const isUsable =
    Array.isArray(results) && results.length === names.length && results.every(Number.isFinite);
  if (!isUsable)
    throw new Error(
      `The results must be ${names.length} numbers, one for each seat, and are ${JSON.stringify(results)}.`,
    );
  const payoffs = results as number[];
  const highest = Math.max(...payoffs);
  const isDraw = payoffs.indexOf(highest) !== payoffs.lastIndexOf(highest);
  const wins = payoffs.map((payoff) => Number(!isDraw && payoff === highest));
  const seatOf = (player: number): number => (player + turn) % names.length;
  const playerWins = names.map((_, player) => wins[seatOf(player)] as number);
  const metrics: Record<string, number> = {
    ...own,
    drawRate: Number(isDraw),
    firstSeatAdvantage: lead(wins),
    advantage: lead(playerWins),
  };
  payoffs.forEach((payoff, seat) => {
    metrics[`seats.${seat}.winRate`] = wins[seat] as number;
    metrics[`seats.${seat}.mean`] = payoff;
  });
  if (lineup.perPlayer?.length)
    playerWins.forEach((win, player) => {
      metrics[`players.${player}.winRate`] = win;
      metrics[`players.${player}.mean`] = payoffs[seatOf(player)] as number;
    });
  for (const name of new Set(names)) {
    const seats = names.flatMap((each, player) => (each === name ? seatOf(player) : []));
    metrics[`bots.${name}.winRate`] = mean(seats.map((seat) => wins[seat] as number));
    metrics[`bots.${name}.mean`] = mean(seats.map((seat) => payoffs[seat] as number));
  }
  return { won: playerWins[0] === 1, metrics };
}
