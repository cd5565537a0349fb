import { numberText, localize } from '@game/kernel';
import type { Language, ModifierStep, Slots, Text } from '@game/kernel';
import { roundDown, sayPlain } from '@game/kernel/engine';
import { SKIPPABLE } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import type { HitEvent } from '../saga/events.ts';
import { definitionOf } from './describe.ts';
import type { Rulebook } from './writer.ts';

export interface DamageStep {
  readonly name: string;
  /** Where its factor came from. */
  readonly reason: string;
  /** None for the first. */
  readonly factor: number | undefined;
  /** The result before it times the factor, to two decimals. The last is rounded down. */
  readonly result: number;
}

const rounded = (value: number, decimals = 2): number => Number(value.toFixed(decimals));

const SIGNS = { add: '+', multiply: '×', set: '=', atLeast: '≥', atMost: '≤' };

const FACTOR_DECIMALS = [3, 4, 5, 6, 7, 8, 9, 10, 12, 15];

/** A factor in the fewest decimals at which it still gives the right result. */
function shortest(factor: number, isRight: (shown: number) => boolean): number | undefined {
  return FACTOR_DECIMALS.map((decimals) => rounded(factor, decimals)).find(isRight);
}

/** A hit's seven steps, and an eighth if hooks changed it, in words and in figures that multiply out as they are shown. */
export function explainHit(
  { content, balance }: Rulebook,
  hit: HitEvent,
  language: Language,
): DamageStep[] {
  const { factors, damage, skip = [], rolled = damage.finalDamage } = hit;
  const t = (template: Text, slots?: Slots): string => sayPlain(template, language, slots);
  const nameOf = (source: ModifierStep['source']): string =>
    localize(definitionOf(content, source)?.name ?? source.id, language);
  const changes = (...stats: string[]): string[] =>
    hit.steps
      .filter(({ stat }) => stats.includes(stat))
      .map(
        ({ source, operation, by, stat }) =>
          `${nameOf(source)} ${by < 0 && operation === 'add' ? '−' : SIGNS[operation]}${numberText(rounded(Math.abs(by), 4), language)}${operation !== 'multiply' && stat !== 'defense' ? '%' : ''}`,
      );
  const list = (...reasons: string[]): string => reasons.join(t(m.steps.comma)) || t(m.steps.none);
  // Each step goes on from the figure shown before it, as a player with a calculator would.
  let result = rounded(factors.base);
  const step = (name: Text, reason: string, exact?: number): DamageStep => {
    const before = result;
    if (exact === undefined) return { name: t(name), reason, factor: undefined, result };
    result = rounded(before * exact);
    const factor = shortest(exact, (shown) => rounded(before * shown) === result) ?? exact;
    return { name: t(name), reason, factor, result };
  };
  const lastStep = (): DamageStep => {
    const { spread, minimum } = balance.rules.damage;
    const [{ spreadFactor }, finalDamage] = [damage, rolled];
    if (skip.includes('spread') || finalDamage < minimum)
      return {
        name: t(m.steps.spread),
        reason: t(m.steps.roundedDown),
        factor: 1,
        result: finalDamage,
      };
    const isRight = (shown: number): boolean =>
      Math.max(minimum, Math.floor(result * shown)) === finalDamage &&
      Math.max(minimum, roundDown(result * shown)) === finalDamage;
    // The hundredths lost on the way may have crossed a whole number.
    const nearest = finalDamage + (result * spreadFactor < finalDamage + 0.5 ? 0.005 : 0.995);
    const factor =
      shortest(spreadFactor, isRight) ?? shortest(nearest / result, isRight) ?? spreadFactor;
    const reason = list(
      t(m.steps.byChanceRounded, { n: rounded(100 * spread) }),
      ...(result * factor < minimum ? [t(m.steps.atLeast, { minimum })] : []),
    );
    return { name: t(m.steps.spread), reason, factor, result: finalDamage };
  };
  const element = nameOf({ section: 'elements', id: hit.element });
  const armor = factors.defenseConstant / (factors.defense + factors.defenseConstant);
  const crit = damage.isCrit ? factors.critDamage : 1;
  const steps = [
    step(
      m.steps.base,
      hit.isFormula
        ? t(m.steps.formula)
        : t(m.steps.attack, { attack: hit.attack, ratio: hit.ratio }),
    ),
    step(
      m.common.defense,
      list(
        t('{k} ÷ ({defense} + {k})', {
          k: rounded(factors.defenseConstant),
          defense: factors.defense,
        }),
        ...(hit.defending ? [t(m.steps.defending)] : []),
        ...changes('defense'),
      ),
      armor,
    ),
    step(
      m.steps.crit,
      list(
        t(damage.isCrit ? m.steps.yesAt : m.steps.noAt, { n: rounded(100 * factors.critRate) }),
        ...changes('critRate', 'critDamage'),
      ),
      crit,
    ),
    step(
      m.steps.element,
      list(
        t(m.steps.against, { element, other: nameOf({ section: 'elements', id: hit.against }) }),
        ...changes('elementRate'),
      ),
      factors.elementBonus,
    ),
    step(
      m.steps.environment,
      list(
        ...hit.environment.map(
          ({ source, percent }) =>
            `${nameOf(source)} ${percent < 0 ? '−' : '+'}${Math.abs(percent)}%`,
        ),
      ),
      factors.environmentBonus,
    ),
    step(m.steps.statuses, list(...changes('damageDealt', 'damageTaken')), factors.statusBonus),
    lastStep(),
  ].map((each, index) =>
    index < 6 && skip.some((name) => SKIPPABLE.indexOf(name) + 1 === index)
      ? { ...each, reason: t(m.steps.skipped) }
      : each,
  );
  if (rolled === damage.finalDamage) return steps;
  return [
    ...steps,
    {
      name: t(m.steps.hooks),
      reason: t(m.steps.changed),
      factor: undefined,
      result: damage.finalDamage,
    },
  ];
}

/** The least and the most that a previewed hit can deal, a surprise crit aside. */
export function spreadOf(
  { balance }: Rulebook,
  { factors, damage, skip, rolled }: HitEvent,
): readonly [number, number] {
  // What a hook would make of another roll is not known.
  if (rolled !== undefined || skip?.includes('spread') || damage.finalDamage === 0)
    return [damage.finalDamage, damage.finalDamage];
  const certain = { ...factors, critRate: Number(damage.isCrit) };
  const roll = (draw: number): number =>
    balance.rollDamage(certain, { next: () => draw }).finalDamage;
  return [roll(0), roll(1 - 1e-6)];
}
