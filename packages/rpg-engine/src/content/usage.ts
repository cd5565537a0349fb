// Which parts of the rules the packs use, so that a game can pass the others by.
import type { Content } from './definitions.ts';
import { STATS } from './fields.ts';

/** The triggers and stats that are looked up in every game. */
const USUAL_TOPICS: ReadonlySet<string> = new Set([
  'battleStart',
  'roundStart',
  'roundEnd',
  'skillUsed',
  'defended',
  'hitDealt',
  'critDealt',
  'hitTaken',
  'kill',
  'falling',
  'allyFell',
  'victory',
  'damageDealt',
  'damageTaken',
  'defense',
  'speed',
  'critRate',
  'critDamage',
  'dodge',
  'skillCost',
  'healing',
]);

export class Usage {
  /** Whether there are only usual topics, and nothing that changes who can make which move at whom. */
  readonly isBasic: boolean;
  readonly modifiesMaxima: boolean;
  /** The scripts of all hooks on `falling`, but for those that count a grant's clock. */
  readonly fallingHooks: ReadonlySet<object>;
  private readonly topics: ReadonlySet<{ readonly id: string }>;

  constructor({ passives, statuses, variables, skills, items, allies, program }: Content) {
    const traits = [...passives.all, ...statuses.all];
    const granted = [...program.grants.values()].flatMap(({ hooks, until }) =>
      hooks.filter((hook) => !until.includes(hook)),
    );
    const hooks = [...traits, ...variables.all].flatMap((each) => each.hooks).concat(granted);
    this.topics = new Set([
      ...hooks.map(({ on }) => on),
      ...traits.flatMap(({ modifiers }) => modifiers.map(({ of }) => of)),
      ...program.audiences.keys(),
    ]);
    this.isBasic =
      !program.isUsed &&
      allies.all.length === 0 &&
      [...this.topics].every(({ id }) => USUAL_TOPICS.has(id)) &&
      traits.every((trait) => !trait.attack && trait.skills.length === 0) &&
      [...skills.all, ...items.all].every(({ aim }) => aim === 'foe') &&
      skills.all.every(({ when }) => when.length === 0);
    this.modifiesMaxima = this.has(STATS.maxHp) || this.has(STATS.maxMp);
    this.fallingHooks = new Set(
      hooks.filter(({ on }) => on.id === 'falling').map(({ script }) => script),
    );
  }

  /** Whether a pack has a hook on a trigger, or a modifier of a stat, that is not a usual one. */
  has(topic: { readonly id: string }): boolean {
    return !this.isBasic && this.topics.has(topic);
  }
}
