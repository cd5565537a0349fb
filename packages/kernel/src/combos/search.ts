// What every engine's search for combos shares: whose pieces are whose, and what has been found.
import type { Game } from '../game/game.ts';
import type { Json } from '../json.ts';
import type { LoadedContent } from '../module/module.ts';
import type { Definition } from '../registry.ts';
import type { Variable } from '../scripting/program.ts';
import type { Combo, ComboReport, ComboRequest } from './combo.ts';
import { Effort } from './effort.ts';
import { movesTo, type Amounts, type Loop, type LoopRules, type Reached } from './loops.ts';

/** A position that is set up with some pieces. */
export interface ComboTrial<G extends Game> extends LoopRules<G> {
  readonly pieces: readonly string[];
  /** How many rounds its scenario plays. */
  readonly roundsShown: number;
  /** Running totals of what a round may gain. */
  totals(game: G): Amounts;
  /** One that takes these actions from the trial's `game`, and expects to reach `end`. */
  scenario(actions: readonly Json[], end: G): Readonly<Record<string, Json>>;
}

/** What is more in `after` than in `before`, for each of some rounds. */
export function gainsOf(before: Amounts, after: Amounts, rounds = 1): Amounts {
  const each = Object.entries(after).map(([name, amount]): [string, number] => [
    name,
    Math.round((10 * (amount - (before[name] ?? 0))) / rounds) / 10,
  ]);
  return Object.fromEntries(each.filter(([, amount]) => amount > 0));
}

export function comboOf<G extends Game>(
  kind: Combo['kind'],
  trial: ComboTrial<G>,
  loop: Loop<G>,
): Combo {
  const rounds = Math.min(trial.roundsShown, loop.length - 1);
  const [first, second = first] = loop;
  const end = loop[rounds] as Reached<G>;
  // The first rounds may still be filling something up.
  const later = loop.slice(loop.length >> 1).map(({ game }) => game);
  const [from, to] = [later[0], later.at(-1)] as [G, G];
  const moves = movesTo(end);
  const pieces = [...new Set([...trial.pieces, ...moves.flatMap(({ piece }) => piece ?? [])])];
  const actions = moves.map(({ written }) => written);
  return {
    kind,
    pieces,
    gains: gainsOf(trial.totals(from), trial.totals(to), later.length - 1),
    round: movesTo(second, first).map(({ written }) => written),
    scenario: { name: pieces.join(', '), ...trial.scenario(actions, end.game) },
  };
}

/** Each way to pick `size` of these, in their order. */
export function* subsets<T>(all: readonly T[], size: number, from = 0): Generator<T[]> {
  if (size === 0) yield [];
  for (let at = from; size > 0 && at <= all.length - size; at++)
    for (const rest of subsets(all, size - 1, at + 1)) yield [all[at] as T, ...rest];
}

/** Whether it has hooks or modifiers. */
export function hasRules({
  hooks,
  modifiers,
}: Record<'hooks' | 'modifiers', readonly unknown[]>): boolean {
  return hooks.length + modifiers.length > 0;
}

const actsAlways = (definition: Definition): boolean =>
  definition.section === 'variables' && hasRules(definition as Variable);

export class ComboSearch {
  readonly combos: Combo[] = [];
  readonly effort: Effort;
  readonly pack: string;
  /** The pack's variables whose hooks or modifiers act in every game. */
  readonly ambient: readonly Definition[];
  /** Whether the pack may change what other packs' pieces do without any piece of its own. */
  readonly changesRules: boolean;
  private readonly patched: ReadonlySet<string>;
  private readonly stock: ReadonlySet<string>;

  /** `actions` is the most that it may try. */
  constructor(content: LoadedContent, { pack, shouldStop }: ComboRequest, actions: number) {
    const patches = content.patched?.filter((each) => each.pack === pack) ?? [];
    this.pack = pack;
    this.effort = new Effort(actions, shouldStop);
    this.patched = new Set(patches.map(({ section, id }) => `${section} ${id}`));
    this.stock = new Set(content.packs.filter(({ stock }) => stock).map(({ id }) => id));
    this.ambient = content.definitions.filter((each) => actsAlways(each) && this.isOwn(each));
    this.changesRules =
      this.ambient.length > 0 || patches.some(({ section }) => section === 'rules');
  }

  /** Whether the pack defines or patches it. */
  isOwn({ pack, section, id }: Definition): boolean {
    return pack === this.pack || this.patched.has(`${section} ${id}`);
  }

  /** Whether it came with the game, and the pack leaves it alone. */
  isStock(definition: Definition): boolean {
    return this.stock.has(definition.pack) && !this.isOwn(definition);
  }

  report(): ComboReport {
    return { combos: this.combos, cutShort: this.effort.isCutShort };
  }
}
