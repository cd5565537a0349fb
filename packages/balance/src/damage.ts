import { roundDown } from '@game/kernel';
import { lookUp, unknown, within, type Book } from './book.ts';

/** A source of numbers from 0 up to, but never, 1. */
export interface Rng {
  next(): number;
}

/** `attack_up` counts on the attacker and `defense_down` on the defender. `value` is a percent. */
export interface StatusEffect {
  readonly type: string;
  readonly value: number;
}

export interface Environment {
  readonly weather?: string;
  readonly timeOfDay?: string;
  readonly season?: string;
}

export interface DamageInput {
  readonly attacker: {
    readonly attack: number;
    /** The player's by default. */
    readonly critRate?: number;
    readonly critDamage?: number;
    readonly statusEffects?: readonly StatusEffect[];
  };
  readonly defender: {
    readonly defense: number;
    readonly element?: string;
    readonly isDefending?: boolean;
    readonly statusEffects?: readonly StatusEffect[];
    /** For a defense constant that is a curve. By default the realm's first level, or level 1. */
    readonly level?: number;
    readonly realm?: string;
  };
  /** A plain attack by default. */
  readonly skill?: {
    readonly damageRatio: number;
    readonly element?: string;
    /** A fraction. */
    readonly ignoreDefensePercent?: number;
  };
  readonly environment?: Environment;
}

/** All of a hit that is known before chance has its say. */
export interface DamageFactors {
  readonly base: number;
  /** After piercing and defending. */
  readonly defense: number;
  readonly defenseConstant: number;
  readonly critRate: number;
  readonly critDamage: number;
  readonly elementBonus: number;
  readonly environmentBonus: number;
  readonly statusBonus: number;
}

export interface Damage {
  readonly finalDamage: number;
  readonly isCrit: boolean;
  readonly elementBonus: number;
  readonly environmentBonus: number;
  /** The number after each of the seven steps, floored for display. */
  readonly breakdown: {
    readonly baseDamage: number;
    readonly afterDefense: number;
    readonly afterCrit: number;
    readonly afterElement: number;
    readonly afterEnvironment: number;
    readonly afterStatus: number;
    readonly afterRandom: number;
  };
}

const NO_ELEMENT = 'none';
const PARTS = ['weather', 'timeOfDay', 'season'] as const;
const PLAIN: NonNullable<DamageInput['skill']> = { damageRatio: 1 };

function element({ rules }: Book, id: string): string {
  return id === NO_ELEMENT || rules.elements[id]
    ? id
    : unknown('element', id, [...new Set([NO_ELEMENT, ...Object.keys(rules.elements)])]);
}

export function elementMultiplier(book: Book, attacking: string, defending: string): number {
  const against = element(book, defending);
  return book.rules.elements[element(book, attacking)]?.[against] ?? 1;
}

export function environmentMultiplier(
  book: Book,
  id: string,
  environment: Environment = {},
): number {
  element(book, id);
  let percent = 100;
  for (const part of PARTS) {
    const state = environment[part];
    if (state !== undefined) percent += lookUp(part, book.rules.environment[part], state)[id] ?? 0;
  }
  return Math.max(0, percent) / 100;
}

function product(type: string, effects: readonly StatusEffect[] = []): number {
  let factor = 1;
  for (const effect of effects)
    if (effect.type === type)
      factor *= 1 + within(`The value of ${type}`, effect.value, -100) / 100;
  return factor;
}

export function damageFactors(book: Book, input: DamageInput): DamageFactors {
  const { attacker, defender, skill = PLAIN, environment } = input;
  const { damage: rules, player } = book.rules;
  const ignored = within('skill.ignoreDefensePercent', skill.ignoreDefensePercent ?? 0, 0, 1);
  const pierced = roundDown(within('defender.defense', defender.defense) * (1 - ignored));
  const { realm, level = realm === undefined ? 1 : book.realm(realm).firstLevel } = defender;
  const attacking = skill.element ?? NO_ELEMENT;
  return {
    base:
      within('attacker.attack', attacker.attack) * within('skill.damageRatio', skill.damageRatio),
    defense: defender.isDefending ? roundDown(pierced * rules.defending) : pierced,
    defenseConstant: book.at(rules.defenseConstant, level, realm),
    critRate: within('attacker.critRate', attacker.critRate ?? player.critRate, 0, 1),
    critDamage: within('attacker.critDamage', attacker.critDamage ?? player.critDamage),
    elementBonus: elementMultiplier(book, attacking, defender.element ?? NO_ELEMENT),
    environmentBonus: environmentMultiplier(book, attacking, environment),
    statusBonus:
      product('attack_up', attacker.statusEffects) *
      product('defense_down', defender.statusEffects),
  };
}

/** Takes two draws: crit, then spread. */
export function rollDamage(book: Book, factors: DamageFactors, rng: Rng): Damage {
  const { base, defense, defenseConstant, elementBonus, environmentBonus } = factors;
  const { spread, minimum } = book.rules.damage;
  const isCrit = within('A draw', rng.next(), 0, 1) < factors.critRate;
  const afterDefense = (base * defenseConstant) / (defense + defenseConstant);
  const afterCrit = isCrit ? afterDefense * factors.critDamage : afterDefense;
  const afterElement = afterCrit * elementBonus;
  const afterEnvironment = afterElement * environmentBonus;
  const afterStatus = afterEnvironment * factors.statusBonus;
  const strayed = afterStatus * (1 - spread + 2 * spread * within('A draw', rng.next(), 0, 1));
  const finalDamage = Math.max(minimum, roundDown(strayed));
  return {
    finalDamage,
    isCrit,
    elementBonus,
    environmentBonus,
    breakdown: {
      baseDamage: roundDown(base),
      afterDefense: roundDown(afterDefense),
      afterCrit: roundDown(afterCrit),
      afterElement: roundDown(afterElement),
      afterEnvironment: roundDown(afterEnvironment),
      afterStatus: roundDown(afterStatus),
      afterRandom: finalDamage,
    },
  };
}
