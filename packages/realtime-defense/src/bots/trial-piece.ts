import { memo, weakMemo } from '@game/kernel/engine';
import type { Piece } from '../bay/bay.ts';
import { AREA_BITS, type Footprint } from '../bay/footprint.ts';
import { sizeOf } from '../bay/moving.ts';
import { isOfSide, rolesOf } from '../content/combination-section.ts';
import type { Content, Placement, WeaponDefinition } from '../content/definitions.ts';
import { AREAS, BOOSTS, type WeaponClass } from '../content/terms.ts';
import { Rating } from './appraisal.ts';

export type Ammo = Pick<Piece, 'weapon' | 'tier'>;

/** With its name turned into an index. */
interface Gain {
  readonly boost: number;
  readonly add: number;
}

/** A placement with its tier counted in. */
interface Bonus extends Gain {
  readonly area: number;
  readonly only: WeaponClass | undefined;
  readonly per: string;
}

/** A weapon at a tier, made ready for being tried in many cells. */
export interface Kind extends Ammo {
  readonly size: number;
  readonly auras: readonly Bonus[];
  readonly synergies: readonly Bonus[];
  /** The indexes of the areas that its auras reach, and their bits. */
  readonly auraAreas: readonly number[];
  readonly auraBits: number;
  readonly synergyBits: number;
  /** By side of any combination, 1 if it is of that side. */
  readonly sides: Uint8Array;
  /** A quick first test of those: a bit for each, and for each that it needs. Many sides share bits. */
  readonly sideBits: number;
  readonly partnerBits: number;
  /** The side that it needs beside it for each of its gains. */
  readonly roles: readonly { readonly partner: number; readonly gains: readonly Gain[] }[];
}

function newKind({ rules, combinations }: Content, weapon: WeaponDefinition, tier: number): Kind {
  const sides = combinations.all.flatMap(({ between }) => between);
  const bonusOf = (each: Placement & { only?: WeaponClass; per?: string }): Bonus => ({
    area: AREAS.indexOf(each.area),
    boost: BOOSTS.indexOf(each.boost),
    add: each.add > 0 ? each.add * (rules.tierPlacement[tier - 1] as number) : each.add,
    only: each.only,
    per: each.per ?? '',
  });
  const bitsOf = (all: readonly Placement[]): number =>
    all.reduce((bits, { area }) => bits | AREA_BITS[area], 0);
  const bitsOfSides = (some: typeof sides): number =>
    some.reduce((bits, side) => bits | (1 << (sides.indexOf(side) % 30)), 0);
  const auras = weapon.auras.map(bonusOf);
  return {
    weapon,
    tier,
    size: sizeOf(weapon),
    auras,
    synergies: weapon.synergies.map(bonusOf),
    auraAreas: [...new Set(auras.map(({ area }) => area))],
    auraBits: bitsOf(weapon.auras),
    synergyBits: bitsOf(weapon.synergies),
    sides: Uint8Array.from(sides, (side) => Number(isOfSide(weapon, side))),
    sideBits: bitsOfSides(sides.filter((side) => isOfSide(weapon, side))),
    partnerBits: bitsOfSides(rolesOf(weapon).map(({ other }) => other)),
    roles: rolesOf(weapon).map(({ own, other }) => ({
      partner: sides.indexOf(other),
      gains: own.gains.map(({ boost, add }) => ({ boost: BOOSTS.indexOf(boost), add })),
    })),
  };
}

const kinds = weakMemo((content: Content) =>
  memo((weapon: WeaponDefinition) => memo((tier: number) => newKind(content, weapon, tier))),
);

/** Equal pieces have the same one. */
export function kindOf(content: Content, { weapon, tier }: Ammo): Kind {
  return kinds(content)(weapon)(tier);
}

/** A piece in a trial bay, or one that might be. Only that bay changes it. */
export class TrialPiece {
  at: Footprint | undefined = undefined;
  /** Where it stood before the change that is being tried, and its rating there. */
  was: Footprint | undefined = undefined;
  readonly rating = new Rating();
  /** What it gains there, by boost, once that is known. */
  boosts: number[] | undefined = undefined;
  /** Whether that change may alter its rating. */
  isTouched = false;
  /** The last count of a synergy that took it in. */
  countedIn = 0;

  constructor(
    readonly kind: Kind,
    readonly uid = -1,
  ) {}
}
