// From what `ai.enumerate` lists to the actions that are legal.
import { didYouMean, isRecord, refuse } from '@game/kernel';
import { copy, difference, quote } from './data.ts';
import { INVALID_MOVE } from './library.ts';
import type { Rules } from './rules.ts';
import type { BoardgameIoAction, Ctx, State } from './types.ts';

const FORMS = 'List { move, args }, { event, args }, or a MAKE_MOVE or GAME_EVENT action.';

export function isActive({ activePlayers, currentPlayer }: Ctx, seat: number): boolean {
  return activePlayers ? seat in activePlayers : `${currentPlayer}` === `${seat}`;
}

const listOf = (args: unknown): unknown[] =>
  args === undefined ? [] : Array.isArray(args) ? args : [args];

/** Nothing for an action that names another player. */
function read(entry: unknown, seat: number): BoardgameIoAction | undefined {
  const { move, event, args, type, payload } = isRecord(entry) ? entry : ({} as never);
  if (typeof move === 'string') return { move, args: listOf(args) };
  if (typeof event === 'string') return { event, args: listOf(args) };
  if ((type !== 'MAKE_MOVE' && type !== 'GAME_EVENT') || !isRecord(payload))
    refuse(`"ai.enumerate" listed ${quote(entry)}, which is no move or event.`, FORMS);
  if (`${payload.playerID ?? seat}` !== `${seat}`) return undefined;
  return read(
    { [type === 'MAKE_MOVE' ? 'move' : 'event']: payload.type, args: payload.args },
    seat,
  );
}

/** Whether the phase, the stage and the game's `events` let the player try it. */
function isOffered({ game }: Rules, ctx: Ctx, seat: number, action: BoardgameIoAction): boolean {
  const [kind, name, known] =
    action.move === undefined
      ? ['event', action.event, game.flow.eventNames]
      : ['move', action.move, game.moveNames];
  if (!known.includes(name))
    refuse(
      `"ai.enumerate" listed the ${kind} "${name}", which the game does not have.`,
      didYouMean(name, known),
    );
  return kind === 'move'
    ? game.flow.getMove(ctx, name, `${seat}`) !== null
    : game.flow.enabledEventNames.includes(name);
}

const ignore = (): void => {};
const NO_EFFECT = new Proxy({}, { get: () => ignore });

/**
 * Calls a move's own function on a copy of `G`, which is many times as fast as the reducer.
 * Nothing if that cannot tell: if the game has plugins, or the move throws or reads `random`.
 */
function quickVerdict(
  rules: Rules,
  state: State,
  playerID: string,
  { move: name, args }: BoardgameIoAction,
): boolean | undefined {
  if (name === undefined || rules.game.plugins?.length) return undefined;
  const found = rules.game.flow.getMove(state.ctx, name, playerID);
  const move = (found?.move ?? found) as (...given: unknown[]) => unknown;
  let needsReducer = false;
  const random = new Proxy({}, { get: () => void (needsReducer = true) });
  const { G, ctx } = copy({ G: state.G, ctx: state.ctx });
  const context = { G, ctx, playerID, random, events: NO_EFFECT, log: NO_EFFECT };
  try {
    const { value } = rules.run(state, true, () => move(context, ...copy(args)));
    return needsReducer ? undefined : value !== INVALID_MOVE;
  } catch {
    return undefined;
  }
}

function isValid(rules: Rules, state: State, seat: number, action: BoardgameIoAction): boolean {
  const isMove = action.move !== undefined;
  if (isMove && rules.options.trustEnumerate) return true;
  const verdict = quickVerdict(rules, state, `${seat}`, action);
  if (verdict !== undefined) return verdict;
  try {
    const step = rules.step(state, seat, action, true);
    // boardgame.io ignores an event that comes too soon, such as `endTurn` before `minMoves`.
    return step !== undefined && (isMove || difference(step.state, state) !== undefined);
  } catch {
    // It stays listed, so that the fault is reported with the action that causes it.
    return true;
  }
}

/** Each once, in the order listed. */
export function legalActions(rules: Rules, state: State, seat: number): BoardgameIoAction[] {
  const { G, ctx } = state;
  if (ctx.gameover !== undefined || !isActive(ctx, seat)) return [];
  const source = rules.options.enumerate ? rules.options : rules.game.ai;
  const listed = rules.run(state, true, () => source?.enumerate?.(G, ctx as never, `${seat}`));
  const entries: unknown = listed.value ?? [];
  if (!Array.isArray(entries))
    refuse(`"ai.enumerate" returned ${quote(entries)}, which is no list.`, FORMS);
  const seen = new Set<string>();
  const legal: BoardgameIoAction[] = [];
  for (const entry of entries) {
    const action = read(entry, seat);
    if (!action || !isOffered(rules, ctx, seat, action)) continue;
    const isNew = seen.size < seen.add(JSON.stringify(action)).size;
    if (isNew && isValid(rules, state, seat, action)) legal.push(action);
  }
  return legal;
}
