import { InputError, plainText, type Language, type Seed } from '@game/kernel';
import { loseHp, stacks } from '../src/authoring/index.ts';
import type { CardData, Effect, Pack, RelicData, StatusData } from '../src/authoring/index.ts';
import { battleEngine, loadContent } from '../src/index.ts';
import type { Battle, BattleAction, BattleEvent, BattleOptions, BattleView } from '../src/index.ts';
import type { Content, FighterId, PackSource } from '../src/index.ts';

export type Hook = NonNullable<StatusData['hooks']>[number];
export type Body = Omit<Pack, 'format' | 'id' | 'version' | 'game'>;

export function card(
  id: string,
  effects: readonly Effect[],
  more: Partial<CardData> = {},
): CardData {
  return { id, name: id, type: 'skill', cost: 0, effects, ...more };
}

export function status(id: string, more: Partial<StatusData> = {}): StatusData {
  return { id, name: id, ...more };
}

export function relic(id: string, ...hooks: Hook[]): RelicData {
  return { id, name: id, hooks };
}

export function on(trigger: Hook['on'], ...effects: Effect[]): Hook {
  return { on: trigger, effects };
}

export function copies<T>(count: number, item: T): T[] {
  return Array<T>(count).fill(item);
}

const STATUSES = [
  status('mark', { name: { en: 'Mark', zh: '标记' } }),
  status('might', { modifiers: [{ of: 'damageDealt', add: stacks }] }),
  status('agile', { modifiers: [{ of: 'blockGained', add: stacks }] }),
  status('feeble', { decay: 'roundEnd', modifiers: [{ of: 'damageDealt', multiply: 0.75 }] }),
  status('exposed', { decay: 'roundEnd', modifiers: [{ of: 'damageTaken', multiply: 1.5 }] }),
  status('venom', { decay: 'turnEnd', hooks: [on('turnEnd', loseHp(stacks))] }),
  status('thorns', { hooks: [on('damageTaken', { type: 'damage', amount: stacks })] }),
];

/** The pack `t`: a few plain statuses, a card that does nothing, and what one test adds. */
export function testPack({ cards = [], statuses = [], ...rest }: Body = {}): Pack {
  const head = { format: 2, id: 't', version: '1.0.0', game: 'cards' } as const;
  return {
    ...head,
    ...rest,
    cards: [...cards, card('blank', [])],
    statuses: [...STATUSES, ...statuses],
  };
}

const bare = (id: string): string => id.slice(id.indexOf(':') + 1);

/** A battle that is played by card names, and keeps the events of its latest action. */
export class Fight {
  readonly battle: Battle;
  events: BattleEvent[] = [];

  constructor(
    readonly content: Content,
    options: BattleOptions,
    seed: Seed,
  ) {
    this.battle = battleEngine(content).start(seed, options, (event) => this.events.push(event));
  }

  get view(): BattleView {
    return this.battle.view();
  }

  get enemyHp(): number[] {
    return this.view.enemies.map(({ hp }) => hp);
  }

  /** The definitions whose hooks ran. */
  get hooks(): string[] {
    return this.told('hookRan').map(({ cause }) => bare(cause.id));
  }

  /** Each hit's damage, before block. */
  get hits(): number[] {
    return this.told('damaged').map(({ damage }) => damage.total);
  }

  told<T extends BattleEvent['type']>(type: T): (BattleEvent & { type: T })[] {
    return this.events.filter((event): event is BattleEvent & { type: T } => event.type === type);
  }

  pile(name: 'hand' | 'draw' | 'discard' | 'exhaust' | 'powers'): string[] {
    return this.view[name].map(({ id }) => bare(id));
  }

  statuses(who: FighterId = 'player'): Record<string, number> {
    const { statuses } = who === 'player' ? this.view.player : this.view.enemies[who]!;
    return Object.fromEntries(statuses.map(({ id, stacks }) => [bare(id), stacks]));
  }

  uid(name: string): number {
    const { hand, choice } = this.view;
    return (choice?.cards ?? hand).find(({ id }) => bare(id) === name)?.uid ?? -1;
  }

  text(name: string, target?: number, language: Language = 'en'): string {
    return plainText(this.battle.describeCard(this.uid(name), language, target));
  }

  act(action: BattleAction): this {
    this.events = [];
    const result = this.battle.apply(action);
    if (!result.ok) throw new Error(result.code);
    return this;
  }

  play(name = 'it', target = 0): this {
    return this.act({ type: 'play', card: this.uid(name), target });
  }

  choose(name: string): this {
    return this.act({ type: 'choose', option: this.uid(name) });
  }

  endTurn(): this {
    return this.act({ type: 'endTurn' });
  }
}

export interface Staging extends Partial<BattleOptions> {
  /** The effects of a free card named `it`. */
  readonly it?: readonly Effect[];
  readonly pack?: Body;
  readonly added?: readonly PackSource[];
  readonly seed?: Seed;
}

/** Unless told otherwise: one copy of each card given, every relic given, and an idle 50 HP dummy. */
export function stage({ it, pack = {}, added, seed = 1, ...options }: Staging = {}): Fight {
  const cards = [...(it ? [card('it', it)] : []), ...(pack.cards ?? [])];
  const content = loadContent([testPack({ ...pack, cards })], added);
  const position = {
    enemies: [{ hp: 50 }],
    ...(!options.deck && { draw: cards.map(({ id }) => id) }),
    ...options,
    player: { relics: pack.relics?.map(({ id }) => id), ...options.player },
  };
  return new Fight(content, position, seed);
}

/** The error of a class that `act` must throw. */
export function thrown<E>(type: new (...args: never[]) => E, act: () => unknown): E {
  try {
    act();
  } catch (error) {
    if (error instanceof type) return error;
    throw error;
  }
  throw new Error('Nothing was thrown.');
}

export function complaint(act: () => unknown): string {
  return thrown(InputError, act).message;
}
