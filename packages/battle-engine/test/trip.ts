import type { Seed } from '@game/kernel';
import { damage } from '../src/authoring/index.ts';
import type { CharacterData, Effect, EnemyData, RoomData } from '../src/authoring/index.ts';
import { loadContent, runEngine } from '../src/index.ts';
import type {
  Content,
  PackSource,
  Run,
  RunAction,
  RunEvent,
  RunOptions,
  RunView,
} from '../src/index.ts';
import { card, testPack, type Body } from './stage.ts';

export function room(
  id: string,
  effects: readonly Effect[],
  more: Partial<RoomData> = {},
): RoomData {
  return { id, name: id, effects, ...more };
}

function enemy(id: string, tier?: EnemyData['tier']): EnemyData {
  return { id, name: id, hp: 5, tier, moves: { hit: { effects: [damage(10)] } } };
}

export interface Itinerary extends RunOptions {
  readonly pack?: Body;
  readonly hero?: Partial<CharacterData>;
  readonly added?: readonly PackSource[];
  readonly seed?: Seed;
}

/** Unless told otherwise: one act of 15 empty halls, and a hero whose `slay` wins any fight. */
export function world({ pack = {}, hero, added }: Itinerary = {}): Content {
  const slay = card('slay', [damage(99, { target: 'allOpponents' })], { rarity: 'starter' });
  const body: Body = {
    acts: [{ id: 'first', name: 'First' }],
    ...pack,
    rooms: [room('hall', [], { repeats: true }), ...(pack.rooms ?? [])],
    cards: [slay, ...(pack.cards ?? [])],
    enemies: [
      ...['rat', 'wolf', 'bear'].map((id) => enemy(id)),
      enemy('ogre', 'elite'),
      enemy('king', 'boss'),
      ...(pack.enemies ?? []),
    ],
    encounters: [{ id: 'rats', enemies: ['rat', 'rat'], pool: 'weak' }],
    characters: [
      { id: 'hero', name: 'Hero', deck: ['slay', 'blank'], gold: 100, ...hero },
      ...(pack.characters ?? []),
    ],
  };
  return loadContent([testPack(body)], added);
}

/** A run that is saved and loaded before every action, and keeps the events of the latest. */
export class Trip {
  run: Run;
  events: RunEvent[] = [];
  revealed = true;

  constructor(
    readonly content: Content,
    seed: Seed = 1,
    options: RunOptions = {},
  ) {
    this.run = runEngine(content).start(seed, options, (event) => this.events.push(event));
  }

  get view(): RunView {
    return this.run.view();
  }

  get deck(): string[] {
    return this.view.deck.map(({ id }) => id);
  }

  /** The cards, relics or potions of an offer. */
  options(offer = 0): readonly string[] {
    const found = this.view.offers[offer];
    return found && 'options' in found ? found.options : [];
  }

  act(action: RunAction): this {
    this.run = runEngine(this.content).restore(JSON.parse(JSON.stringify(this.run.serialize())));
    this.events = [];
    this.run.listen((event) => this.events.push(event));
    const result = this.run.apply(action);
    if (!result.ok) throw new Error(result.code);
    this.revealed = result.revealed;
    return this;
  }

  go(): this {
    return this.act({ type: 'go', column: this.view.exits[0] ?? -1 });
  }

  win(): this {
    const slay = this.view.battle.hand.find(({ id }) => id === 't:slay');
    return this.act({ type: 'play', card: slay?.uid ?? -1 });
  }

  choose(option: number): this {
    return this.act({ type: 'choose', option });
  }

  take(offer: number, option?: number): this {
    return this.act({ type: 'take', offer, option });
  }

  leave(): this {
    return this.act({ type: 'leave' });
  }
}

/** A run whose rows hold these effects, from the first up. It starts in the first. */
export function trip(rows: readonly (readonly Effect[])[], itinerary: Itinerary = {}): Trip {
  const { pack = {}, seed, character, difficulty } = itinerary;
  const fixed = rows.map((effects, row) =>
    room(`row${row + 1}`, effects, { rows: [row + 1], weight: 0 }),
  );
  const content = world({
    ...itinerary,
    pack: { ...pack, rooms: [...fixed, ...(pack.rooms ?? [])] },
  });
  return new Trip(content, seed, { character, difficulty });
}
