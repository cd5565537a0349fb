import type { RuleChanges, WrittenRules } from '@game/balance';
import { hashData, InputError, type Engine, type Seed } from '@game/kernel';
import type { Effect, EnemyData, Pack, PassiveData, RealmData } from '../src/authoring/index.ts';
import type { SkillData, StatusData } from '../src/authoring/index.ts';
import { loadContent, runEngine, skirmishEngine } from '../src/index.ts';
import type { Content, FighterView, GameOptions, HeroView, PackSource } from '../src/index.ts';
import type { Saga, SagaAction, SagaEvent, SagaView } from '../src/index.ts';
import type { SkirmishOptions, WorldView } from '../src/index.ts';

export type Body = Omit<Pack, 'format' | 'id' | 'version' | 'game'>;
export type Hook = NonNullable<PassiveData['hooks']>[number];
export type Modifier = NonNullable<PassiveData['modifiers']>[number];

export const HEAD = { format: 2, id: 't', version: '1.0.0', game: 'rpg' } as const;

const LATER_REALMS = ['barren', 'planet', 'star', 'galaxy', 'beyond', 'ancient', 'void', 'origin'];

/**
 * Two realms of three levels, and no chance in a hit. At level 1 the hero has 1,000 HP and 100 MP,
 * and hits for 100. An enemy has 1,000 HP, is slower, hits for 10, and is worth 10 experience and 20 gold a level.
 */
const RULES = {
  extends: 'classic',
  id: 'test',
  realms: {
    ocean: { lastLevel: 3 },
    land: { lastLevel: 6, breakthrough: { stones: 100, battles: 1 } },
    ...Object.fromEntries(LATER_REALMS.map((id) => [id, null])),
  },
  player: {
    maxHp: { polynomial: [900, 100], scaled: true },
    maxMp: 100,
    attack: 100,
    defense: 0,
    speed: 50,
    critRate: 0,
  },
  expToNextLevel: 1000,
  enemy: {
    hp: 1,
    attack: 0.1,
    defense: 1,
    speed: 0.8,
    critRate: 0,
    exp: { base: 0, growth: { polynomial: [0, 10] } },
    gold: { base: 0, growth: { polynomial: [0, 20] } },
  },
  enemyTypes: { normal: { equipmentDrops: [0] } },
  damage: { spread: 0 },
  equipment: { share: 0.1 },
  prices: { potion: 30, equipment: 100, enhancement: 40, resale: 0.2 },
  campaign: {
    attackMp: 0,
    streakBonus: 0,
    adventureChance: 0,
    eliteChance: 0,
    groupWeights: [1],
    weatherChange: 0,
  },
} as const;

function merge(base: unknown, changes: unknown): unknown {
  const isTable = (value: unknown): value is Record<string, unknown> =>
    typeof value === 'object' && value !== null && !Array.isArray(value);
  if (!isTable(base) || !isTable(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, merge(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

export const rulesWith = (changes: RuleChanges = {}) => merge(RULES, changes) as WrittenRules;

const named = (...ids: string[]) => ids.map((id) => ({ id, name: id }));

type Numbers = NonNullable<EnemyData['overrides']>[string];

export function enemy(id: string, more: Partial<EnemyData> = {}, numbers: Numbers = {}): EnemyData {
  return { id, name: id, level: 1, overrides: { test: numbers }, ...more };
}

/** It uses its skill whenever it can. */
export function caster(id: string, skill: string, numbers: Numbers = {}): EnemyData {
  return enemy(id, { skills: [{ skill, forced: true }] }, numbers);
}

export function skill(id: string, effects: Effect[], more: Partial<SkillData> = {}): SkillData {
  return { id, name: id, effects, ...more };
}

export function status(id: string, more: Partial<StatusData> = {}): StatusData {
  return { id, name: id, ...more };
}

export function passive(id: string, ...parts: (Hook | Modifier)[]): PassiveData {
  const hooks = parts.filter((part) => 'on' in part);
  return { id, name: id, hooks, modifiers: parts.filter((part) => 'of' in part) };
}

export const on = (trigger: Hook['on'], ...effects: Effect[]): Hook => ({ on: trigger, effects });
export const damage = (ratio: number) => ({ type: 'damage', ratio }) as const;

export function realm(id: string, more: Partial<RealmData> = {}): RealmData {
  const colors = { sky: ['#000000', '#000000'], ground: '#000000', accent: '#000000' } as const;
  const scene = { ...colors, horizon: 'none', motes: 'dust' } as const;
  return { id, name: id, town: `${id} town`, scene, weathers: { cloudy: 1 }, ...more };
}

const BASE: Body = {
  elements: named('none', 'water', 'fire'),
  weathers: named('cloudy', 'rain'),
  timesOfDay: named('morning', 'noon'),
  seasons: named('spring', 'winter'),
  statuses: [status('mark', { maxStacks: 9 }), status('stun', { positive: false, stuns: true })],
  items: [{ id: 'potion', name: 'potion', level: 1, effects: [{ type: 'heal', percent: 30 }] }],
  enemies: [
    enemy('dummy'),
    enemy('crab', {}, { hp: 100 }),
    enemy('wolf', { level: 4 }, { hp: 100 }),
  ],
  realms: [realm('ocean'), realm('land')],
  areas: [
    { id: 'reef', name: 'reef', level: 1, enemies: ['crab'] },
    { id: 'wood', name: 'wood', level: 4, enemies: ['wolf'] },
  ],
};

/** The pack `t`: a body over the few definitions that every game needs. The same ID replaces. */
export function packOf(body: Body = {}): Pack {
  type Listed = Record<string, readonly { id: string }[] | undefined>;
  const lists = Object.entries(BASE as Listed).map(([section, base = []]) => {
    const all = [...base, ...((body as Listed)[section] ?? [])];
    return [section, [...new Map(all.map((each) => [each.id, each])).values()]];
  });
  return { ...HEAD, ...body, ...Object.fromEntries(lists) };
}

export function contentOf(body: Body = {}, added: readonly PackSource[] = []): Content {
  return loadContent([packOf(body)], added);
}

export const hashOf = (game: Saga): string => hashData(game.serialize());
export const throughText = (data: unknown): unknown => JSON.parse(JSON.stringify(data));

/** A game that keeps all its events. Its moves take names without the `t:`. */
export class Play {
  readonly game: Saga;
  readonly events: SagaEvent[] = [];

  constructor(start: (listener: (event: SagaEvent) => void) => Saga) {
    this.game = start((event) => this.events.push(event));
  }

  get view(): SagaView {
    return this.game.view();
  }

  get hero(): HeroView {
    return this.view.hero;
  }

  get world(): WorldView {
    return this.view.world!;
  }

  get enemies(): readonly FighterView[] {
    return this.view.battle!.enemies;
  }

  get enemy(): FighterView {
    return this.enemies[0]!;
  }

  get enemyHp(): number[] {
    return this.enemies.map(({ hp }) => hp);
  }

  /** The damage of each hit that a slot has made. */
  hitsBy(slot: number): number[] {
    return this.told('hit').flatMap((hit) => (hit.from === slot ? hit.damage.finalDamage : []));
  }

  told<T extends SagaEvent['type']>(type: T): (SagaEvent & { type: T })[] {
    return this.events.filter((event): event is SagaEvent & { type: T } => event.type === type);
  }

  act(...actions: SagaAction[]): this {
    for (const action of actions) {
      const result = this.game.apply(action);
      if (!result.ok) throw new Error(`${action.type}: ${result.code}`);
    }
    return this;
  }

  /** The code that an action is refused with. It throws if the action changes anything. */
  refusal(action: SagaAction): string {
    const before = hashOf(this.game);
    const result = this.game.apply(action);
    if (result.ok || hashOf(this.game) !== before) throw new Error('It was not cleanly refused.');
    return result.code;
  }

  attack(target?: number): this {
    return this.act({ type: 'attack', target });
  }

  cast(name: string, target?: number): this {
    return this.act({ type: 'skill', skill: `t:${name}`, target });
  }

  defend(rounds = 1): this {
    for (let left = rounds; left > 0; left--) this.act({ type: 'defend' });
    return this;
  }

  go(to: string): this {
    return this.act({ type: 'travel', to: to === 'town' || to === 'tower' ? to : `t:${to}` });
  }

  explore(): this {
    return this.act({ type: 'explore' });
  }

  /** Attacks until the battle is over. */
  finish(): this {
    while (this.view.battle) this.attack(this.enemies.find(({ hp }) => hp > 0)!.slot);
    return this;
  }

  win(battles = 1): this {
    for (let left = battles; left > 0; left--) this.explore().finish();
    return this;
  }

  take(quest: string): this {
    return this.act({ type: 'takeQuest', quest: `t:${quest}` });
  }
}

export interface Staging extends Omit<GameOptions, 'rules'> {
  readonly pack?: Body;
  readonly added?: readonly PackSource[];
  readonly rules?: RuleChanges;
  readonly seed?: Seed;
  /** Today's by default. */
  readonly rulesVersion?: number;
}

export type Skirmish = Staging & Partial<Omit<SkirmishOptions, 'rules'>> & { foes?: string[] };

function under<O>(rulesVersion: number | undefined, engine: Engine<Saga, O>): Engine<Saga, O> {
  return rulesVersion === undefined ? engine : engine.earlier!(rulesVersion)!;
}

/** A skirmish under a sky that favours nothing, with every skill of the pack prepared. */
export function fight(staging: Skirmish = {}): Play {
  const { pack, added, rules, seed = 1, foes = ['dummy'], hero, rulesVersion, ...rest } = staging;
  const options = {
    fights: [foes],
    weather: 'cloudy',
    timeOfDay: 'morning',
    season: 'spring',
    rules: rulesWith(rules),
    hero: { skills: pack?.skills?.map(({ id }) => id), ...hero },
    ...rest,
  };
  const engine = under(rulesVersion, skirmishEngine(contentOf(pack, added)));
  return new Play((listener) => engine.start(seed, options, listener));
}

/** A skirmish in which the hero has just used a skill with these effects, on the first enemy. */
export function cast(effects: Effect[], staging: Skirmish = {}): Play {
  const skills = [skill('it', effects), ...(staging.pack?.skills ?? [])];
  return fight({ ...staging, pack: { ...staging.pack, skills } }).cast('it', 1);
}

/** A campaign. Only the enemies that the pack's areas name are met, so the dummy lurks in a far dungeon. */
export function run({ pack, added, rules, seed = 1, rulesVersion, ...rest }: Staging = {}): Play {
  const den = { id: 'den', name: 'den', level: 99, rooms: [['dummy']], rewards: [] };
  const dungeons = [...(pack?.dungeons ?? []), den];
  const engine = under(rulesVersion, runEngine(contentOf({ ...pack, dungeons }, added)));
  return new Play((listener) => engine.start(seed, { rules: rulesWith(rules), ...rest }, listener));
}

/** The message of the `InputError` that `act` must throw. */
export function complaint(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('Nothing was thrown.');
}
