// What a run needs and a game's packs have left out, written as one more pack.
import { DEFAULTS_PACK } from '@game/kernel';
import type { BonusData, CharacterData, Pack, WaveData } from '../authoring/pack.ts';
import type { Content, EnemyDefinition } from '../content/definitions.ts';
import { namedEnemies } from '../content/enemy-sections.ts';
import { startingWeapon } from '../content/player-sections.ts';
import type { StatName } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { STAT_TERMS } from '../text/glossary.ts';

const WAVES = 8;
/** The last wave that brings a new ordinary enemy. */
const LAST_NEWCOMER = 6;
const ELITE_WAVE = 5;

function character(content: Content): CharacterData {
  const gold = 2 * (startingWeapon(content.weapons.all)?.price ?? 0);
  const name = m.defaults.character;
  return { id: 'defender', name, icon: STAT_TERMS.armor.icon, gold };
}

/** Percents and shares of the player's HP, so that they suit weapons of any size. */
function bonuses(content: Content): BonusData[] {
  const shareOfHp = (percent: number): number => Math.ceil((content.rules.maxHp * percent) / 100);
  const amounts: [StatName, number][] = [
    ['damagePercent', 8],
    ['attackSpeed', 8],
    ['critChance', 10],
    ['armor', 10],
    ['maxHp', shareOfHp(10)],
    ['hpRegen', shareOfHp(2)],
  ];
  return amounts.map(([stat, amount]) => {
    const { name, icon } = STAT_TERMS[stat];
    return { id: stat, name, icon, stat, amount };
  });
}

/** They do not follow the enemies' numbers, so a tougher enemy makes a harder game. */
function waves(content: Content): WaveData[] {
  const unnamed = content.enemies.all.filter((enemy) => !namedEnemies.has(enemy));
  const enemies = unnamed.length > 0 ? unnamed : content.enemies.all;
  const ordinary = enemies.filter(({ rank }) => rank === 'normal');
  const firstWaveOf = (enemy: EnemyDefinition): number => {
    const { data } = content.written(enemy.id, 'enemies');
    if (Object.hasOwn(data as object, 'firstWave')) return enemy.firstWave;
    if (enemy.rank !== 'normal') return enemy.rank === 'boss' ? WAVES : ELITE_WAVE;
    return 1 + Math.floor((ordinary.indexOf(enemy) * LAST_NEWCOMER) / Math.max(3, ordinary.length));
  };
  const arrivals = enemies
    .map((enemy) => ({ enemy, first: firstWaveOf(enemy) }))
    .sort((a, b) => a.first - b.first);
  const length = Math.min(100, Math.max(WAVES, ...arrivals.map(({ first }) => first)));
  return Array.from({ length }, (_, index) => {
    const number = index + 1;
    const due = arrivals.filter(({ enemy, first }) =>
      enemy.rank === 'normal' ? first <= number : first === number,
    );
    const present = (due.length > 0 ? due : arrivals.slice(0, 1)).map(({ enemy }) => enemy);
    const share = (10 + 5 * index) / present.filter(({ rank }) => rank === 'normal').length;
    const spawns = present.map(({ id, rank }) => ({
      enemy: id,
      count: rank === 'normal' ? Math.ceil(share) : 1,
    }));
    return { id: `wave_${number}`, number, seconds: 30, hp: 1 + index / 4, spawns };
  });
}

/** Nothing if the content lacks nothing. */
export function defaultsFor(content: Content): Pack | undefined {
  const hasLevels = content.rules.maxLevel > 1;
  const body = {
    ...(content.characters.all.length === 0 && { characters: [character(content)] }),
    ...(content.bonuses.all.length === 0 && hasLevels && { bonuses: bonuses(content) }),
    ...(content.waves.all.length === 0 && { waves: waves(content) }),
  };
  if (Object.keys(body).length === 0) return undefined;
  const owners = body.waves ? content.enemies.all.map(({ pack }) => [pack, '*']) : [];
  const requires = Object.fromEntries(owners) as Record<string, string>;
  return {
    format: 2,
    id: DEFAULTS_PACK,
    version: '1.0.0',
    game: 'defense',
    requires,
    ...body,
  };
}
