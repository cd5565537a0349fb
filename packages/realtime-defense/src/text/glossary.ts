import type { Text } from '@game/kernel';
import type { Area, Boost, Rarity, StatName, Trajectory, WeaponClass } from '../content/terms.ts';
import { m } from '../messages/index.ts';

export interface StatTerm {
  readonly name: Text;
  readonly icon: string;
  /** What follows its number. */
  readonly unit: '' | '%' | '×';
  readonly text: Text;
}

/** The stats, and the boosts that only pieces have. */
export const STAT_TERMS: Readonly<Record<StatName | Boost, StatTerm>> = {
  maxHp: { icon: '❤️', unit: '', ...m.glossary.stats.maxHp },
  hpRegen: { icon: '💚', unit: '', ...m.glossary.stats.hpRegen },
  lifeSteal: { icon: '🩸', unit: '%', ...m.glossary.stats.lifeSteal },
  armor: { icon: '🛡️', unit: '', ...m.glossary.stats.armor },
  damagePercent: { icon: '💢', unit: '%', ...m.glossary.stats.damagePercent },
  attackSpeed: { icon: '⏩', unit: '%', ...m.glossary.stats.attackSpeed },
  critChance: { icon: '🎯', unit: '%', ...m.glossary.stats.critChance },
  critDamage: { icon: '‼️', unit: '×', ...m.glossary.stats.critDamage },
  range: { icon: '🔭', unit: '', ...m.glossary.stats.range },
  meleeDmg: { icon: '🥊', unit: '', ...m.glossary.stats.meleeDmg },
  rangedDmg: { icon: '🏹', unit: '', ...m.glossary.stats.rangedDmg },
  elementalDmg: { icon: '🔮', unit: '', ...m.glossary.stats.elementalDmg },
  engineering: { icon: '⚙️', unit: '', ...m.glossary.stats.engineering },
  luck: { icon: '🍀', unit: '', ...m.glossary.stats.luck },
  harvesting: { icon: '🌾', unit: '', ...m.glossary.stats.harvesting },
  pellets: { icon: '✨', unit: '', ...m.glossary.stats.pellets },
  knockback: { icon: '💨', unit: '', ...m.glossary.stats.knockback },
  splash: { icon: '🎆', unit: '', ...m.glossary.stats.splash },
  hits: { icon: '🏹', unit: '', ...m.glossary.stats.hits },
  burnPercent: { icon: '🔥', unit: '%', ...m.glossary.stats.burnPercent },
  slowPercent: { icon: '🧊', unit: '%', ...m.glossary.stats.slowPercent },
};

export const CLASS_NAMES: Readonly<Record<WeaponClass, Text>> = m.glossary.classNames;

export const TRAJECTORY_NAMES: Readonly<Record<Trajectory | 'support', Text>> =
  m.glossary.trajectoryNames;

export const RARITY_NAMES: Readonly<Record<Rarity, Text>> = m.glossary.rarityNames;

export const AREA_WORDS: Readonly<Record<Area, Text>> = m.glossary.areaWords;
