import { InputError, isRecord, printable, refuse, type Engine } from '@game/kernel';
import { DAMAGED } from '@game/kernel/engine';
import { copy, difference, instanceIn } from './data.ts';
import { warnOnce } from './isolate.ts';
import { Match, opening, type Position } from './match.ts';
import type { Rules } from './rules.ts';
import type { BoardgameIoGame, State } from './types.ts';

/** A failure here would spoil every run alike, so it is bad input and no fault of one. */
function attempt<T>(name: string, setupData: unknown, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse(
      `The game's "${name}" failed: ${error instanceof Error ? error.message : String(error)}`,
      setupData === undefined ? 'If it needs "setupData", give that option.' : undefined,
    );
  }
}

/** Without any, `setup` is given `undefined`, as in a match that was created with none. */
function setupDataOf(
  { options: { setupData }, definition, seats }: Rules,
  given: unknown,
): unknown {
  const isEmpty = isRecord(given) ? Object.keys(given).length === 0 : (given ?? null) === null;
  const data = isEmpty ? setupData : isRecord(given) ? { ...setupData, ...given } : given;
  const problem = attempt('validateSetupData', data, () =>
    definition.validateSetupData?.(copy(data) as never, seats),
  );
  if (problem !== undefined) refuse(`"validateSetupData" refused the start options: ${problem}`);
  return data;
}

function checkSetup(rules: Rules, setupData: unknown): void {
  const begin = (): State => attempt('setup', setupData, () => rules.start(0, setupData));
  const state = begin();
  const instance = instanceIn(state);
  if (instance !== undefined)
    refuse(`${instance.slice(1)} is not JSON data.`, 'Use only lists and plain objects.');
  const path = difference(state, begin())?.slice(1);
  if (path === undefined) return;
  const message = `Two games with the same seed begin with a different ${path}.`;
  // A plugin may keep something that decides nothing, such as an ID for its animations.
  if (path.startsWith('plugins.')) warnOnce([printable(message), 'Replays will not verify.']);
  else
    refuse(
      message,
      'Take all chance from the "random" that "setup" is given, and use no clock or outer variable.',
    );
}

function isPosition({ seats, game }: Rules, saved: unknown): saved is Position {
  const isSeat = (seat: unknown): boolean =>
    Number.isInteger(seat) && (seat as number) >= 0 && (seat as number) < seats;
  const isState = (state: unknown): boolean => {
    if (!isRecord(state) || !isRecord(state.ctx) || !isRecord(state.plugins)) return false;
    const { ctx, plugins } = state;
    const { random, log } = plugins;
    return (
      'G' in state &&
      ctx.numPlayers === seats &&
      isSeat(Number(ctx.currentPlayer)) &&
      Number.isInteger(ctx.turn) &&
      Array.isArray(ctx.playOrder) &&
      (ctx.phase === null || Object.hasOwn(game.phases ?? {}, String(ctx.phase))) &&
      (ctx.activePlayers === null || isRecord(ctx.activePlayers)) &&
      Object.values(plugins).every(isRecord) &&
      [random, log].every((plugin) => isRecord(plugin) && isRecord(plugin.data)) &&
      typeof (random as { data: { seed: unknown } }).data.seed === 'string'
    );
  };
  const isTaken = (taken: unknown): boolean =>
    isRecord(taken) && isSeat(taken.seat) && Array.isArray(taken.args);
  if (!isRecord(saved) || !isState(saved.state) || !isSeat(saved.next)) return false;
  const { round } = saved;
  return (
    round === undefined ||
    (isRecord(round) &&
      isState(round.start) &&
      Array.isArray(round.taken) &&
      round.taken.every(isTaken))
  );
}

export function engineOf(rules: Rules): Engine<BoardgameIoGame> {
  let isChecked = false;
  return {
    game: rules.definition.name ?? 'boardgame-io',
    mode: 'run',
    rulesVersion: 1,
    packs: [],
    seats: rules.seats,
    start(seed, options, listener) {
      const setupData = setupDataOf(rules, options);
      if (!isChecked) checkSetup(rules, setupData);
      isChecked = true;
      const match = new Match(rules, opening(rules.start(seed, setupData)));
      match.listen(listener);
      return match;
    },
    restore(saved) {
      if (isPosition(rules, saved)) return new Match(rules, copy(saved));
      return refuse(`This is no state of this game with ${rules.seats} playing.`, DAMAGED);
    },
  };
}
