import {
  localize,
  plainText,
  say,
  type Language,
  type ModifierStep,
  type Slots,
  type Text,
} from '@game/kernel';
import type { HitEvent } from '../saga/events.ts';
import { definitionOf } from './describe.ts';
import type { Rulebook } from './writer.ts';

export interface DamageStep {
  readonly name: string;
  /** Where its factor came from. */
  readonly reason: string;
  /** None for the first and the last. */
  readonly factor: number | undefined;
  readonly result: number;
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** A hit's seven steps, in words. */
export function explainHit(
  { content, balance }: Rulebook,
  hit: HitEvent,
  language: Language,
): DamageStep[] {
  const { factors, damage } = hit;
  const { breakdown } = damage;
  const t = (template: Text, slots?: Slots): string => plainText(say(template, language, slots));
  const nameOf = (source: ModifierStep['source']): string =>
    localize(definitionOf(content, source)?.name ?? source.id, language);
  const changes = (...stats: string[]): string[] =>
    hit.steps
      .filter(({ stat }) => stats.includes(stat))
      .map(
        ({ source, operation, by, stat }) =>
          `${nameOf(source)} ${operation === 'multiply' ? '×' : by < 0 ? '−' : '+'}${Math.abs(by)}${operation === 'add' && stat !== 'defense' ? '%' : ''}`,
      );
  const list = (...reasons: string[]): string =>
    reasons.join(language === 'zh' ? '，' : ', ') || t({ en: 'none', zh: '无' });
  const step = (
    name: Text,
    reason: string,
    factor: number | undefined,
    result: number,
  ): DamageStep => ({
    name: t(name),
    reason,
    factor: factor === undefined ? undefined : rounded(factor),
    result,
  });
  const element = nameOf({ section: 'elements', id: hit.element });
  const armor = factors.defenseConstant / (factors.defense + factors.defenseConstant);
  const crit = damage.isCrit ? factors.critDamage : 1;
  return [
    step(
      { en: 'Base', zh: '基础' },
      t(
        { en: 'attack {attack} × {ratio}', zh: '攻击 {attack} × {ratio}' },
        { attack: hit.attack, ratio: hit.ratio },
      ),
      undefined,
      breakdown.baseDamage,
    ),
    step(
      { en: 'Defense', zh: '防御' },
      list(
        t('{k} ÷ ({defense} + {k})', {
          k: rounded(factors.defenseConstant),
          defense: factors.defense,
        }),
        ...(hit.defending ? [t({ en: 'defending', zh: '正在防御' })] : []),
        ...changes('defense'),
      ),
      armor,
      breakdown.afterDefense,
    ),
    step(
      { en: 'Crit', zh: '暴击' },
      list(
        t(
          damage.isCrit
            ? { en: 'yes, at {n}%', zh: '触发（{n}%）' }
            : { en: 'no, at {n}%', zh: '未触发（{n}%）' },
          { n: rounded(100 * factors.critRate) },
        ),
        ...changes('critRate', 'critDamage'),
      ),
      crit,
      breakdown.afterCrit,
    ),
    step(
      { en: 'Element', zh: '属性' },
      t(
        { en: '{element} against {other}', zh: '{element} 对 {other}' },
        { element, other: nameOf({ section: 'elements', id: hit.against }) },
      ),
      factors.elementBonus,
      breakdown.afterElement,
    ),
    step(
      { en: 'Environment', zh: '环境' },
      list(
        ...hit.environment.map(
          ({ source, percent }) =>
            `${nameOf(source)} ${percent < 0 ? '−' : '+'}${Math.abs(percent)}%`,
        ),
      ),
      factors.environmentBonus,
      breakdown.afterEnvironment,
    ),
    step(
      { en: 'Statuses', zh: '状态' },
      list(...changes('damageDealt', 'damageTaken')),
      factors.statusBonus,
      breakdown.afterStatus,
    ),
    step(
      { en: 'Spread', zh: '浮动' },
      t(
        { en: '±{n}% by chance, rounded down', zh: '随机±{n}%，向下取整' },
        { n: rounded(100 * balance.rules.damage.spread) },
      ),
      undefined,
      damage.finalDamage,
    ),
  ];
}

/** The least and the most that a previewed hit can deal, a surprise crit aside. */
export function spreadOf(
  { balance }: Rulebook,
  { factors, damage }: HitEvent,
): readonly [number, number] {
  const certain = { ...factors, critRate: Number(damage.isCrit) };
  const roll = (draw: number): number =>
    balance.rollDamage(certain, { next: () => draw }).finalDamage;
  return [roll(0), roll(1 - 1e-6)];
}
