import type { Content, StatusDefinition } from '../content/definitions.ts';

const RULES_VERSION = 2;

/** The rules that differ from one rules version to another. */
export interface VersionedRules {
  readonly version: number;
  isDebuff(status: StatusDefinition, stacks: number): boolean;
  /** The size of the debuff that a change of stacks gave, if above 0. `stacks` is what it left. */
  debuffGiven(status: StatusDefinition, by: number, stacks: number): number;
  /** Whether decay takes stacks towards 0 and ends the status there, even one that may go below. */
  readonly decayEndsAtZero: boolean;
  /** Whether an attack behind chance or a choice counts as an intent to attack. */
  readonly possibleAttacksCount: boolean;
  /** Whether a copy of a card, and a status that waits for a battle, keep what they have gained. */
  readonly keepsGains: boolean;
  /** Whether an effect passes over a card that has moved since it was picked. */
  readonly rechecksCards: boolean;
  /** Whether held relics leave the offers, and potions that the belt cannot hold join them. */
  readonly rechecksOffers: boolean;
  /** The cards that a battle can hold. */
  readonly mostCards: number;
}

/** Whether this many stacks harm their holder: those of a bad status, or a good one's below 0. */
export function isDebuff({ positive }: StatusDefinition, stacks: number): boolean {
  return positive ? stacks < 0 : stacks > 0;
}

const CURRENT: VersionedRules = {
  version: RULES_VERSION,
  isDebuff,
  debuffGiven: (status, by, stacks) =>
    isDebuff(status, by) && isDebuff(status, stacks) ? Math.abs(by) : 0,
  decayEndsAtZero: true,
  possibleAttacksCount: true,
  keepsGains: true,
  rechecksCards: true,
  rechecksOffers: true,
  mostCards: 2000,
};

type Ruled = Content & { readonly versioned?: VersionedRules };

export function versionedRules(content: Ruled): VersionedRules {
  return content.versioned ?? CURRENT;
}

/** The same content, played by another version of the rules. */
export function withVersionedRules(content: Content, versioned: VersionedRules): Ruled {
  return Object.freeze({ ...content, versioned });
}
