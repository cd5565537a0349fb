// The figures that a designer's targets speak of. A ratio is made for each run, as a target is a mean.
import type { Balance } from '@game/balance';
import { cap, roundDown } from '@game/kernel/engine';
import type { Details, Ledger, Mark } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';

type Figures = Record<string, number>;

const MINUTES_A_ROUND = 0.5;
const ELITE = 'elite';

const REALM_FIGURES = [
  'battlesPerLevel',
  'normalBattlesPerLevel',
  'questExpPerLevel',
  'minutesPerLevel',
  'hours',
  'goldInPerLevel',
  'goldOutPerLevel',
  'goldSpentShare',
  'elitesPerLevel',
  'leastGrowth',
  'breakthroughGrowth',
  'dungeonStonesShare',
] as const;

type RealmFigures = Partial<Record<(typeof REALM_FIGURES)[number], number>>;

const INCOME = [
  'goldFromBattles',
  'goldFromQuests',
  'goldFromSales',
  'goldFromAdventures',
] as const;
/** What a defeat costs is lost, not spent. */
const SPENDING = [
  'goldOnPotions',
  'goldOnEnhancement',
  'goldOnEquipment',
  'goldOnAdventures',
] as const;

/** The smaller of the shares by which a level raises the bare HP and attack. */
function growthAt(balance: Balance, level: number): number {
  const [before, after] = [balance.playerStats(level - 1), balance.playerStats(level)];
  return Math.min(after.maxHp / before.maxHp, after.attack / before.attack) - 1;
}

/** For the play between two marks. A realm that was never left is judged by the levels seen of it. */
function realmFigures(balance: Balance, from: Mark, to: Mark): RealmFigures {
  const gained = (...accounts: readonly (keyof Ledger)[]): number =>
    accounts.reduce((sum, account) => sum + to.ledger[account] - from.ledger[account], 0);
  const { lastLevel, middleLevel } = balance.realmOf(from.level);
  const levels = Math.min(to.level, lastLevel) - from.level + 1;
  const minutes = MINUTES_A_ROUND * gained('rounds');
  const figures: RealmFigures = {
    battlesPerLevel: gained('battles') / levels,
    normalBattlesPerLevel: (gained('battles') - gained('hardBattles')) / levels,
    questExpPerLevel: gained('expFromQuests') / levels,
    minutesPerLevel: minutes / levels,
    hours: minutes / 60,
    goldInPerLevel: gained(...INCOME) / levels,
    goldOutPerLevel: gained(...SPENDING) / levels,
    goldSpentShare: gained(...SPENDING) / gained(...INCOME),
  };
  if (balance.rules.enemyTypes[ELITE]) {
    const left =
      balance.expToNextLevel(middleLevel) * (1 - gained('expFromQuests') / gained('exp'));
    figures.elitesPerLevel = left / balance.enemyStats(middleLevel, undefined, ELITE).exp;
  }
  const steps = Array.from({ length: levels - 1 }, (_, at) =>
    growthAt(balance, from.level + at + 1),
  );
  figures.leastGrowth = Math.min(...steps);
  if (to.level > lastLevel) {
    const { stones } = balance.breakthrough(balance.realmOf(to.level).id);
    figures.breakthroughGrowth = growthAt(balance, to.level);
    figures.dungeonStonesShare = gained('stonesFromDungeons') / stones;
  }
  return figures;
}

export function noteFirstFoes(state: SagaState): void {
  const { details } = state.progress;
  if (!details || details.foes) return;
  const foes = state.enemies();
  const total = (stat: 'maxHp' | 'attack' | 'defense'): number =>
    cap(foes.reduce((sum, { numbers }) => sum + numbers[stat], 0));
  const defense = roundDown(total('defense') / foes.length);
  state.progress.details = {
    ...details,
    foes: { hp: total('maxHp'), attack: total('attack'), defense },
  };
}

/** All that a campaign may come to report of its realms. */
export function detailedMetricNames({ balance, progress }: SagaState): string[] {
  if (!progress.details?.realms.length) return [];
  return balance.realms.flatMap(({ id }) => REALM_FIGURES.map((name) => `${id}.${name}`));
}

/** A figure that has nothing to be divided by is left out. */
export function detailedMetrics(
  { balance, progress, ledger }: SagaState,
  details: Details,
): Figures {
  const { realms, foes } = details;
  const figures = realms.flatMap((from, at) => {
    const { id } = balance.realmOf(from.level);
    const to = realms[at + 1] ?? { level: progress.level, ledger };
    return Object.entries(realmFigures(balance, from, to)).map(
      ([name, value]): [string, number] => [`${id}.${name}`, value],
    );
  });
  if (foes) {
    const bare = balance.playerStats(progress.level);
    figures.push(
      ['enemyHpShare', foes.hp / bare.maxHp],
      ['enemyAttackShare', foes.attack / bare.attack],
      ['enemyDefenseShare', foes.defense / bare.defense],
    );
  }
  return Object.fromEntries(figures.filter(([, value]) => Number.isFinite(value)));
}
