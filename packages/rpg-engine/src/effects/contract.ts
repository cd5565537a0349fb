// What effect kinds and values may see and do. The built-in ones get nothing more than a code pack's.
import type { Phrase, Text } from '@game/kernel';
import type * as standard from '@game/kernel/engine';
import type { Amount, Read, Shape } from '@game/kernel/engine';
import type {
  EnemyDefinition,
  EquipmentDefinition,
  ItemDefinition,
  PassiveDefinition,
  SkillDefinition,
  StatusDefinition,
  Term,
} from '../content/definitions.ts';

export const RECIPIENTS = ['self', 'target', 'foes', 'allies', 'weakestAlly'] as const;

export type Recipients = (typeof RECIPIENTS)[number];

export type Currency = 'gold' | 'exp' | 'stones';

/** The hero or an enemy. */
export interface Actor {
  readonly hp: number;
  readonly maxHp: number;
  readonly element: Term;
  readonly defending: boolean;
  /** Whether its move this round is the one that it made in the last. */
  readonly repeating: boolean;
  stacks(status: StatusDefinition): number;
}

/** A game as values see it. Reading it changes nothing. */
export interface Reader extends standard.EffectReader {
  readonly hero: Actor;
  /** The owner of the effect or modifier. */
  readonly self: Actor;
  readonly target: Actor | undefined;
  /** 0 outside battle. */
  readonly round: number;
  readonly mp: number;
  readonly maxMp: number;
  readonly weather: Term;
  /** Of the hit or skill in question, with its factor against the one it is aimed at. */
  readonly element: Term;
  readonly elementBonus: number;
  /** The living ones that a word stands for. */
  actors(to: Recipients): readonly Actor[];
  speedOf(actor: Actor): number;
}

export interface Blow {
  readonly ratio: number;
  /** The skill's by default. */
  readonly element?: Term;
  /** A percent of the defense. */
  readonly pierce?: number;
}

/** A game while an effect acts on it. */
export interface Stage extends Reader, standard.EffectContext {
  /** How often this effect has run already; see `again`. */
  readonly pass: number;
  /** Runs this effect once more, after all that it set off. */
  again(): void;
  /** The index that the player picked. Until they have, it gives nothing, and the effect is run again later. */
  ask(options: readonly Text[]): number | undefined;
  /** Returns the HP that it took. */
  hit(actor: Actor, blow: Blow): number;
  heal(actor: Actor, amount: number): void;
  loseHp(actor: Actor, amount: number): void;
  changeMp(amount: number): void;
  giveStatus(actor: Actor, status: StatusDefinition, stacks: number, rounds?: number): void;
  endStatuses(actor: Actor, which: (status: StatusDefinition) => boolean): void;
  summon(enemy: EnemyDefinition): void;
  attune(element: Term): void;
  setWeather(weather: Term): void;
  /** Gold and experience count in plain enemies, and stones in the realm's breakthrough. */
  pay(currency: Currency, units: number): void;
  giveItem(item: ItemDefinition, count: number): void;
  giveEquipment(piece?: EquipmentDefinition, quality?: string): void;
  teach(skill: SkillDefinition): void;
  awaken(passive: PassiveDefinition): void;
  /** Outside battle, begins one once the effects are done. */
  provoke(enemyType: string, count: number): void;
}

/** The pieces that a describer builds a clause from. */
export interface Words extends standard.Words {
  /** Of the skill described. */
  readonly element: Term | undefined;
  /** Whether the effects answer a hit, so that their target is its attacker. */
  readonly retort: boolean;
  /** "3%", or "2% of max HP per stack of Poison". `of` is put right after the percent sign. */
  percent(amount: Amount, of?: Text): Phrase;
  /** "all foes". */
  who(to: Recipients): Phrase;
  /** What `Stage.pay` would give. */
  worth(currency: Currency, units: number): number;
  quality(id: string): Phrase;
}

export type EffectKind<S extends Shape = Shape> = standard.EffectKind<S, Stage, Words>;

export interface ValueKind<S extends Shape = Shape> extends standard.ValueKind<S, Reader, Words> {
  /** One of what it counts, where "2% per X" reads better than "2% × X". */
  describeUnit?(value: Read<S>, words: Words): Phrase;
}
