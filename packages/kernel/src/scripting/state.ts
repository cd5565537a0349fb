import { NONE, type Site } from '../effects/frame.ts';
import type { Machine } from '../effects/machine.ts';
import type { Key, Scope } from '../expressions/expression.ts';
import { PLAYER, type Model, type ThingKind } from './model.ts';
import type { GrantRules, Program } from './program.ts';
import { Store } from './store.ts';

/** Hooks, modifiers, tags or delayed effects that one thing has for a while. */
export interface Grant {
  readonly id: number;
  readonly rules: GrantRules;
  readonly kind: string;
  readonly key: Key;
  /** The site that it was made at. */
  readonly other: number;
  readonly subject: number;
  readonly scope: Scope;
  /** How many more of its `until` events it lasts. */
  readonly left: number;
  /** By the runtime's clock. */
  readonly since: number;
  readonly endsAt: number | undefined;
}

/** What an effect did: the sum of its amounts, and the things that it reached. */
export interface Result {
  readonly amount: number;
  readonly things: readonly Key[];
}

/** The results at one depth of hooks. `open` is that of an effect that has begun. */
export interface Results {
  readonly last: Result;
  readonly open: Result | undefined;
}

export const NO_RESULTS = {};

const PLAYERS_SITE: Site = {
  source: undefined,
  self: PLAYER,
  other: NONE,
  subject: NONE,
  amount: 0,
};

/** All that packs keep in one game, and the way to that game. Functions beside it change it in place. */
export class ScriptState {
  store = new Store();
  /** In the order made. The list is replaced and not changed, so clones share it. */
  grants: readonly Grant[] = [];
  nextGrant = 0;
  /** Ticks of real time. */
  clock = 0;
  /** By depth. */
  results: Readonly<Record<number, Results>> = NO_RESULTS;
  readonly model: Model<unknown>;
  private playersContext: unknown = undefined;

  constructor(
    readonly program: Program,
    readonly machine: Machine<unknown>,
    /** Makes the engine's context for a site. */
    readonly contextAt: (site: Site) => unknown,
  ) {
    this.model = program.model as Model<unknown>;
  }

  /** For whatever does not depend on who asks. */
  get context(): unknown {
    return (this.playersContext ??= this.contextAt(PLAYERS_SITE));
  }

  kind(name: string): ThingKind<unknown, unknown> {
    return this.model.kinds[name] as ThingKind<unknown, unknown>;
  }

  /** The actor that a thing is or belongs to, if it is still there. */
  actorOf(kind: string, key: Key, context: unknown): number | undefined {
    const thing = this.kind(kind).find(key, context);
    if (thing === undefined) return undefined;
    return kind === this.model.actor
      ? (key as number)
      : this.kind(kind).holding?.actorOf(thing, context);
  }
}
