import { roundDown } from '@game/kernel/engine';
import { aList, anObject, draw, within, type Rng } from './arguments.ts';
import type { Book } from './book.ts';
import {
  elementMultiplier,
  environmentMultiplier,
  NO_ELEMENT,
  type Environment,
} from './elements.ts';

/** `attack_up` counts on the attacker and `defense_down` on the defender. `value` is a percent. */
export interface StatusEffect {
  readonly type: string;
  readonly value: number;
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
  /** What the spread multiplied by. */
  readonly spreadFactor: number;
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

const PLAIN: NonNullable<DamageInput['skill']> = { damageRatio: 1 };

function product(type: string, effects: readonly StatusEffect[] = []): number {
  let factor = 1;
  for (const effect of aList('statusEffects', effects))
    if (anObject('A status', effect).type === type)
      factor *= 1 + within(`The value of ${type}`, effect.value, -100) / 100;
  return factor;
}

export function damageFactors(book: Book, input: DamageInput): DamageFactors {
  const { attacker, defender, skill = PLAIN, environment } = anObject('The input of damage', input);
  anObject('attacker', attacker);
  anObject('defender', defender);
  anObject('skill', skill);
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

/** For factors that a caller kept, and may have changed. */
export function checkFactors(factors: DamageFactors): DamageFactors {
  within('base', anObject('factors', factors).base, 0, Number.MAX_VALUE);
  within('defense', factors.defense);
  within('defenseConstant', factors.defenseConstant, Number.MIN_VALUE);
  within('critRate', factors.critRate, 0, 1);
  within('critDamage', factors.critDamage);
  within('elementBonus', factors.elementBonus);
  within('environmentBonus', factors.environmentBonus);
  within('statusBonus', factors.statusBonus);
  return factors;
}

/** Takes two draws: crit, then spread. */
export function rollDamage(book: Book, factors: DamageFactors, rng: Rng): Damage {
  const { base, defense, defenseConstant, elementBonus, environmentBonus } = factors;
  const { spread, minimum } = book.rules.damage;
  const isCrit = draw(rng) < factors.critRate;
  const afterDefense = (base * defenseConstant) / (defense + defenseConstant);
  const afterCrit = isCrit ? afterDefense * factors.critDamage : afterDefense;
  const afterElement = afterCrit * elementBonus;
  const afterEnvironment = afterElement * environmentBonus;
  const afterStatus = afterEnvironment * factors.statusBonus;
  const spreadFactor = 1 - spread + 2 * spread * draw(rng);
  const finalDamage = Math.max(minimum, roundDown(afterStatus * spreadFactor));
  return {
    finalDamage,
    isCrit,
    elementBonus,
    environmentBonus,
    spreadFactor,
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
