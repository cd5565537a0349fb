// What a seat cannot see, and states that are made without it.
import { InputError, isRecord, refuse, type Seed } from '@game/kernel';
import { copy, difference, missingFrom } from './data.ts';
import { BUILT_IN, reseeded, withRandom, type Rules } from './rules.ts';
import type { BoardgameIoAction, BoardgameIoView, State } from './types.ts';

export interface Sampled {
  readonly state: State;
  /** The path of a secret that could not be redrawn. The state then holds only the view. */
  readonly lacks?: string;
}

function hiddenPlugin({ plugins }: State, view: BoardgameIoView): string | undefined {
  const hidden = Object.keys(plugins).find(
    (name) =>
      !BUILT_IN.includes(name) && missingFrom(view.plugins[name], plugins[name]) !== undefined,
  );
  return hidden && `plugins.${hidden}`;
}

/** Names a part that the view hides, in no such detail as to give it away. A view that only adds hides nothing. */
function secretOf(state: State, view: BoardgameIoView): string | undefined {
  const path = missingFrom(view.G, state.G);
  return path === undefined ? hiddenPlugin(state, view) : `G${path}`.split('.', 2).join('.');
}

function stateOf({ G, ctx, plugins }: State, seed: Seed): State {
  return reseeded({ G, ctx, plugins: { log: { data: {} }, ...plugins } }, seed);
}

export function noRedraw(path: string): InputError {
  const message = `The game hides ${path} from a player, and has no way to redraw it, so a bot that looks ahead, such as mcts, would have to cheat.`;
  const fix = 'Give fromBoardgameIo a "redraw" option, or use the bot "random".';
  return new InputError('invalid', [{ message, fix }]);
}

/** A state that the seat cannot tell from this one, and that holds nothing more of it. */
export function sampleOf(rules: Rules, state: State, seat: number, seed: Seed): Sampled {
  const view = rules.view(state, seat);
  const secret = secretOf(state, view);
  const { redraw } = rules.options;
  // A redraw is called even so: the view may be right only by chance, as when an empty place is masked.
  if (!redraw)
    return secret === undefined
      ? { state: reseeded(state, seed) }
      : { state: stateOf(view, seed), lacks: secret };
  const drawn = withRandom(seed, (random) => redraw(copy(view), random));
  if (!isRecord(drawn) || drawn.G === undefined)
    refuse('"redraw" returned no "G".', 'Return { G }, with its secrets filled in.');
  const inPlugin = hiddenPlugin(state, view);
  if (inPlugin !== undefined && !drawn.plugins)
    refuse(`"redraw" did not fill in ${inPlugin}.`, 'Return { G, plugins }.');
  const plugins = { ...view.plugins, ...drawn.plugins };
  const sampled = stateOf({ G: drawn.G, ctx: state.ctx, plugins }, seed);
  const changed = difference(rules.view(sampled, seat), view);
  if (changed !== undefined)
    refuse(
      `"redraw" changed ${changed.slice(1)}, which player ${seat} can see.`,
      'Fill in only what the view lacks.',
    );
  return { state: sampled };
}

/** Whether an action showed the seat what its view alone would not have foretold. */
export function showsSecret(
  rules: Rules,
  before: State,
  seat: number,
  action: BoardgameIoAction,
  after: State,
): boolean {
  const view = rules.view(before, seat);
  if (secretOf(before, view) === undefined) return false;
  try {
    const foretold = rules.step(stateOf(view, 0), seat, action, true);
    if (!foretold) return true;
    return difference(rules.view(foretold.state, seat), rules.view(after, seat)) !== undefined;
  } catch {
    // It read what the view lacks.
    return true;
  }
}
