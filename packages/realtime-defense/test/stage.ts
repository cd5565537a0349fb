import { hashData, InputError, type Seed } from '@game/kernel';
import type { Effect, EnemyData, ItemData, Pack, WeaponData } from '../src/authoring/index.ts';
import { drillEngine, loadContent, runEngine } from '../src/index.ts';
import type { Content, Defense, DefenseAction, DefenseEvent, DefenseView } from '../src/index.ts';
import type { Drawn, DrawnEnemy, DrillOptions, PackSource } from '../src/index.ts';
import type { PieceView, RunOptions, Spot } from '../src/index.ts';

export type Body = Omit<Pack, 'format' | 'id' | 'version' | 'game'>;
export type Hook = NonNullable<ItemData['hooks']>[number];
export type Wave = NonNullable<Pack['waves']>[number];

export const HEAD = { format: 2, id: 't', version: '1.0.0', game: 'defense' } as const;

export function support(id: string, more: Partial<WeaponData> = {}): WeaponData {
  return { id, name: id, class: 'ranged', price: 10, ...more };
}

/** 10 damage once a second, at 100 px a tick. */
export function gun(id: string, more: Partial<WeaponData> = {}): WeaponData {
  const firing = { damage: 10, cooldown: 1, speed: 6000, range: 1000 };
  return support(id, { trajectory: 'linear', ...firing, ...more });
}

export function builder(
  id: string,
  builds: Omit<NonNullable<WeaponData['builds']>, 'icon'>,
  more: Partial<WeaponData> = {},
): WeaponData {
  const structure = { builds: { icon: '🗼', ...builds }, ...more };
  return gun(id, { class: 'engineering', trajectory: 'engineering', ...structure });
}

/** It stands still, and joins no wave unless one names it. */
export function troll(id: string, more: Partial<EnemyData> = {}): EnemyData {
  return { id, name: id, hp: 100, speed: 0, damage: 10, firstWave: 999, ...more };
}

export function item(id: string, more: Partial<ItemData> = {}): ItemData {
  return { id, name: id, price: 10, ...more };
}

export function on(trigger: Hook['on'], ...effects: Effect[]): Hook {
  return { on: trigger, effects };
}

export function wave(number: number, more: Partial<Wave> = {}): Wave {
  return { id: `wave${number}`, number, seconds: 2, spawns: [], ...more };
}

export function at(row: number, col: number, weapon = 'gun', tier = 1) {
  return { row, col, weapon, tier };
}

export function live<T>({ items, count }: Drawn<T>): T[] {
  return items.slice(0, count);
}

export const hashOf = (game: Defense): string => hashData(game.serialize());
export const throughText = (data: unknown): unknown => JSON.parse(JSON.stringify(data));

/** A game that is played in seconds, and keeps all its events. */
export class Play {
  readonly game: Defense;
  readonly events: DefenseEvent[] = [];

  constructor(
    readonly content: Content,
    start: (listener: (event: DefenseEvent) => void) => Defense,
  ) {
    this.game = start((event) => this.events.push(event));
  }

  get view(): DefenseView {
    return this.game.view();
  }

  /** In the order that they entered. */
  get enemies(): DrawnEnemy[] {
    return live(this.game.frame().enemies).sort((a, b) => a.id - b.id);
  }

  get enemy(): DrawnEnemy {
    return this.enemies[0]!;
  }

  get enemyHp(): number[] {
    return this.enemies.map(({ hp }) => hp);
  }

  get hits(): number[] {
    return this.told('hit').map(({ damage }) => damage);
  }

  /** The ID of the enemy that each hit landed on. They count from 1. */
  get struck(): number[] {
    return this.told('hit').map(({ target }) => target);
  }

  told<T extends DefenseEvent['type']>(type: T): (DefenseEvent & { type: T })[] {
    return this.events.filter((event): event is DefenseEvent & { type: T } => event.type === type);
  }

  piece(uid: number): PieceView {
    return this.view.build.pieces.find((piece) => piece.uid === uid)!;
  }

  act(...actions: DefenseAction[]): this {
    for (const action of actions) {
      const result = this.game.apply(action);
      if (!result.ok) throw new Error(result.code);
    }
    return this;
  }

  /** The code that an action is refused with. It throws if the action changes anything. */
  refusal(action: DefenseAction): string {
    const before = hashOf(this.game);
    const result = this.game.apply(action);
    if (result.ok || hashOf(this.game) !== before) throw new Error('It was not cleanly refused.');
    return result.code;
  }

  ticks(ticks: number): this {
    return this.act({ type: 'advance', ticks });
  }

  wait(seconds: number): this {
    return this.ticks(Math.round(seconds * 60));
  }

  move(piece: number, to: Spot): this {
    return this.act({ type: 'move', piece, to });
  }

  /** Starts a wave, and plays it until it ends or pauses. */
  fight(): this {
    return this.act({ type: 'startWave' }).wait(60);
  }

  /** Takes the first bonus of every level that waits. */
  levelUp(): this {
    while (this.view.phase === 'levelUp') this.act({ type: 'pickBonus', index: 0 });
    return this;
  }
}

/** The pack `t`. Unless told otherwise: a `gun`, a hero with 1,000 gold, and three empty waves. */
export function contentOf(body: Body = {}, added: readonly PackSource[] = []): Content {
  const characters = [{ id: 'hero', name: 'Hero', bay: [], gold: 1000 }];
  const waves = [wave(1), wave(2), wave(3)];
  return loadContent([{ ...HEAD, weapons: [gun('gun')], characters, waves, ...body }], added);
}

interface Staging {
  readonly pack?: Body;
  readonly added?: readonly PackSource[];
  readonly seed?: Seed;
}

/** A drill of an hour, in which every item of the pack is held. */
export function drill({ pack, added, seed = 1, ...rest }: Staging & Partial<DrillOptions>): Play {
  const content = contentOf(pack, added);
  const options = { seconds: 3600, items: pack?.items?.map(({ id }) => id), ...rest };
  return new Play(content, (listener) => drillEngine(content).start(seed, options, listener));
}

type Hero = Partial<NonNullable<Pack['characters']>[number]>;

export function run(staging: Staging & RunOptions & { readonly hero?: Hero } = {}): Play {
  const { pack, added, seed = 1, hero, ...options } = staging;
  const characters = [{ id: 'hero', name: 'Hero', bay: [], gold: 1000, ...hero }];
  const content = contentOf({ characters, ...pack }, added);
  return new Play(content, (listener) => runEngine(content).start(seed, options, listener));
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
