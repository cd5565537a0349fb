// Which parts of the rules the packs use, so that a game can pass the others by.
import type { Stat, Trigger } from '@game/kernel/engine';
import type { Content } from './definitions.ts';
import { STATS } from './fields.ts';

type Topic = Stat | Trigger<never>;

export class Usage {
  readonly modifiesMaxima: boolean;
  /** The scripts of all hooks on `falling`, but for those that count a grant's clock. */
  readonly fallingHooks: ReadonlySet<object>;
  private readonly topics: ReadonlySet<Topic>;
  /** Topics share bits, so a clear one alone is proof. It spares most look-ups. */
  private readonly bits: Record<'triggers' | 'stats', number> = { triggers: 0, stats: 0 };

  constructor({ passives, statuses, variables, program }: Content) {
    const traits = [...passives.all, ...statuses.all];
    const granted = [...program.grants.values()].flatMap(({ hooks, until }) =>
      hooks.filter((hook) => !until.includes(hook)),
    );
    const hooks = [...traits, ...variables.all].flatMap((each) => each.hooks).concat(granted);
    this.topics = new Set([
      ...hooks.map(({ on }) => on),
      ...traits.flatMap(({ modifiers }) => modifiers.map(({ of }) => of)),
      ...program.audiences.keys(),
    ] as Topic[]);
    for (const topic of this.topics)
      this.bits['firing' in topic ? 'triggers' : 'stats'] |= topic.bit;
    this.modifiesMaxima = this.has(STATS.maxHp) || this.has(STATS.maxMp);
    this.fallingHooks = new Set(
      hooks.filter(({ on }) => on.id === 'falling').map(({ script }) => script),
    );
  }

  /** Whether a pack has a modifier of a stat. */
  has(stat: Stat): boolean {
    return (this.bits.stats & stat.bit) !== 0 && this.topics.has(stat);
  }

  /** Whether a pack has a hook on a trigger, or counts its events. */
  hears(trigger: Trigger<never>): boolean {
    return (this.bits.triggers & trigger.bit) !== 0 && this.topics.has(trigger);
  }
}
