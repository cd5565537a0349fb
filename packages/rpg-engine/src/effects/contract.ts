// What effect kinds and values may see and do. The built-in ones get nothing more than a code pack's.
import type { Phrase, Text } from '@game/kernel';
import type * as standard from '@game/kernel/engine';
import type { Amount, Expression, Read, Shape } from '@game/kernel/engine';
import type {
  AllyDefinition,
  EnemyDefinition,
  EquipmentDefinition,
  ItemDefinition,
  PassiveDefinition,
  SkillDefinition,
  StatusDefinition,
  Term,
} from '../content/definitions.ts';

export const RECIPIENTS = [
  'self',
  'target',
  'foes',
  'allies',
  'otherAllies',
  'weakestAlly',
] as const;

export type Recipients = (typeof RECIPIENTS)[number];

/** One of those words, or an expression for some fighters. */
export type Targets = Recipients | Expression;

/** The steps of a hit that it can do without. */
export const SKIPPABLE = [
  'defense',
  'crit',
  'element',
  'environment',
  'statuses',
  'spread',
] as const;
export type Skippable = (typeof SKIPPABLE)[number];

export type Currency = 'gold' | 'exp' | 'stones';

/** The hero, an ally or an enemy. */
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
export interface Reader extends standard.ScriptReader {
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
  actors(to: Targets): readonly Actor[];
  /** The fallen ones that it stands for. */
  fallen(to: Targets): readonly Actor[];
  /** The same game, with an actor as the `target`. */
  toward(actor: Actor): Reader;
  /** A status, or those that an expression gives. */
  statuses(which: StatusDefinition | Expression): readonly StatusDefinition[];
  /** A percent chance that the owner gives an actor a status, after the modifiers of both. */
  statusChance(actor: Actor, status: StatusDefinition, percent: number): number;
  speedOf(actor: Actor): number;
}

export interface Blow {
  readonly ratio: number;
  /** The skill's by default. */
  readonly element?: Term;
  /** A percent of the defense. */
  readonly pierce?: number;
  /** The base, in place of the attack times the `ratio`. */
  readonly amount?: number;
  /** Points more. */
  readonly critRate?: number;
  readonly skip?: readonly Skippable[];
}

/** A game while an effect acts on it. */
export interface Stage extends Reader, standard.EffectContext {
  /** Draws for a percent chance. Unlike a draw from `random`, it tells a bot the odds. */
  happens(percent: number): boolean;
  /** As `actors`, less those whom the move misses, and with those to whom it is turned aside. */
  recipients(to: Targets): readonly Actor[];
  /** How often this effect has run already; see `again`. */
  readonly pass: number;
  /** Runs this effect once more, after all that it set off. */
  again(): void;
  /** The index that the player picked. Until they have, it gives nothing, and the effect is run again later. */
  ask(options: readonly Text[]): number | undefined;
  /** Returns the HP that it took. */
  hit(actor: Actor, blow: Blow): number;
  /** These return how much really changed. */
  heal(actor: Actor, amount: number): number;
  loseHp(actor: Actor, amount: number): number;
  changeMp(amount: number): number;
  giveStatus(actor: Actor, status: StatusDefinition, stacks: number, rounds?: number): number;
  /** With `stacks`, it takes no more than that of each. */
  endStatuses(actor: Actor, which: (status: StatusDefinition) => boolean, stacks?: number): number;
  revive(actor: Actor, hp: number): number;
  /** Adds to what the next effect reads as `result` and `results`. */
  report(amount: number, actor: Actor): void;
  /** Has an actor make a move at once, for free. `move` is `attack`, `defend`, a skill's ID or what an expression gave. */
  act(actor: Actor, move: string, target: Actor | undefined): void;
  /** Makes a skill wait so many rounds after this one, or without one all the actor's skills. */
  setCooldown(actor: Actor, skill: string | undefined, rounds: (left: number) => number): void;
  escape(actor: Actor): void;
  call(ally: AllyDefinition): void;
  recruit(ally: AllyDefinition): void;
  dismiss(ally: AllyDefinition): void;
  summon(enemy: EnemyDefinition): void;
  attune(element: Term, actor?: Actor): void;
  setWeather(weather: Term): void;
  /** Gold and experience count in plain enemies, and stones in the realm's breakthrough. `plus` is a plain number. */
  pay(currency: Currency, units: number, plus?: number): void;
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
  who(to: Targets): Phrase;
  /** What `Stage.pay` would give. */
  worth(currency: Currency, units: number): number;
  quality(id: string): Phrase;
}

export type EffectKind<S extends Shape = Shape> = standard.EffectKind<S, Stage, Words>;

export interface ValueKind<S extends Shape = Shape> extends standard.ValueKind<S, Reader, Words> {
  /** One of what it counts, where "2% per X" reads better than "2% × X". */
  describeUnit?(value: Read<S>, words: Words): Phrase;
}
