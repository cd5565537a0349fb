import type { LootEntry, Score } from '@game/balance';
import { cap, countsAfter, roundDown } from '@game/kernel/engine';
import type {
  EnemyDefinition,
  EquipmentDefinition,
  ItemDefinition,
} from '../content/definitions.ts';
import { STATS } from '../content/fields.ts';
import { giveGear, giveItem } from '../hero/bag.ts';
import { recordGrade } from '../hero/grades.ts';
import { expKept } from '../hero/growth.ts';
import { obtainable } from '../hero/pieces.ts';
import { pay } from '../hero/currency.ts';
import { refreshHero, luckOf } from '../hero/stats.ts';
import type { BattleResult, Spoils } from '../saga/events.ts';
import { NumberMap } from '../saga/number-map.ts';
import type { Battle, SagaState } from '../saga/state.ts';
import { afterDefeat, afterVictory } from '../world/places.ts';
import type { Fighter } from './fighter.ts';
import { clearField } from './party.ts';
import { modified, statOf } from './stats.ts';
import { lingering } from './statuses.ts';

export function streakBonus({ balance, progress }: SagaState): number {
  const { streakBonus: bonus, longestStreak } = balance.rules.campaign;
  return bonus * Math.min(progress.streak, longestStreak);
}

function total(fighters: readonly Fighter[], of: (fighter: Fighter) => number): number {
  return cap(fighters.reduce((sum, fighter) => sum + of(fighter), 0));
}

function spoilsOf(state: SagaState, foes: readonly Fighter[], { rewardMultiplier }: Score): Spoils {
  const { balance, progress, setup } = state;
  const difficulty = balance.rules.difficulties[setup.difficulty]?.rewards ?? 1;
  const bonus = streakBonus(state);
  const baseExp = total(foes, ({ numbers }) => numbers.exp);
  const baseGold = total(foes, ({ numbers }) => numbers.gold);
  const exp = total(foes, ({ numbers, level }) =>
    balance.battleExp({
      baseExp: numbers.exp,
      difficultyModifier: difficulty - 1,
      expBonus: bonus,
      playerLevel: progress.level,
      enemyLevel: level,
    }),
  );
  const weighted = total(
    foes,
    ({ numbers, level }) => numbers.exp * balance.levelGapFactor(progress.level, level),
  );
  const offered = modified(state, state.hero, STATS.expGained, roundDown(exp * rewardMultiplier));
  const kept = expKept(state, offered);
  return {
    baseExp,
    baseGold,
    difficulty,
    streak: 1 + bonus,
    levelGap: baseExp > 0 ? weighted / baseExp : 1,
    exp: kept,
    expOverCap: offered - kept,
    gold: modified(state, state.hero, STATS.goldGained, roundDown(baseGold * rewardMultiplier)),
  };
}

function dropLoot(state: SagaState, enemy: EnemyDefinition, level: number, rate: number): void {
  const random = state.random('loot');
  const options = { luck: luckOf(state), type: enemy.type };
  // Beside the enemy's own loot, `undefined` stands for one of the realm's pieces.
  const piece = { item: undefined, dropRate: state.balance.equipmentDropRate(level, enemy.type) };
  const table: LootEntry<ItemDefinition | EquipmentDefinition | undefined>[] = [
    ...enemy.loot,
    piece,
  ];
  const odds =
    rate === 1
      ? table
      : table.map((entry) => ({ ...entry, dropRate: Math.min(1, entry.dropRate * rate) }));
  for (const { item, quantity, quality } of state.balance.rollLoot(odds, options, random)) {
    if (item && 'kind' in item) {
      giveItem(state, item, quantity, 'loot');
      continue;
    }
    const pool = obtainable(state, item ? [item] : state.layout.regionOf(level).equipment);
    for (let left = pool.length > 0 ? quantity : 0; left > 0; left--)
      giveGear(state, random.pick(pool), quality, 'loot');
  }
}

function reward(
  state: SagaState,
  foes: readonly Fighter[],
  { grade }: Score,
  spoils: Spoils,
  dropRate: number,
): void {
  state.progress.streak++;
  state.progress.realmBattles++;
  state.count('grade', grade);
  for (const { enemy, level } of foes) {
    if (!enemy) continue;
    state.count('defeat', enemy.id);
    state.count('element', enemy.element.id);
    recordGrade(state, enemy, grade);
    dropLoot(state, enemy, level, dropRate);
  }
  pay(state, 'gold', spoils.gold, 'battles');
  pay(state, 'exp', spoils.exp + spoils.expOverCap, 'battles');
}

/** Scores the battle, clears the field and pays. */
export function endBattle(state: SagaState, battle: Battle, result: BattleResult): void {
  const { hero } = state;
  const foes = state.fighters.filter(
    ({ enemy, summoned, gone }) => enemy && !summoned && (!gone || result !== 'victory'),
  );
  const score = state.balance.battleScore({
    result,
    rounds: battle.round,
    totalEnemyHp: total(foes, ({ maxHp }) => maxHp),
    playerAttack: hero.numbers.attack,
    playerHpPercent: hero.hp / hero.maxHp,
    damageTaken: battle.damageTaken,
  });
  const staged = battle.kind === 'skirmish';
  const spoils =
    result === 'victory' && (!staged || state.progress.paysSpoils)
      ? spoilsOf(state, foes, score)
      : undefined;
  const dropRate = statOf(state, hero, STATS.dropRate) / 100;
  state.emit?.({ type: 'battleEnded', result, rounds: battle.round, score, spoils });
  if (result === 'fled' && hero.move?.kind !== 'flee' && !battle.escaped)
    state.emit?.({ type: 'stalemate' });
  if (result === 'victory') state.ledger.victories++;
  if (result === 'defeat') state.ledger.defeats++;

  state.battle = undefined;
  clearField(state);
  hero.fallen = hero.parting = hero.defending = false;
  hero.move = hero.lastMove = undefined;
  hero.readyAt = NumberMap.EMPTY;
  hero.element = state.layout.plainElement;
  for (const end of ['battle' as const, ...hero.statuses.map(({ status }) => status)])
    hero.counts = countsAfter(hero.counts, end);
  refreshHero(state, lingering(hero, battle.round));
  if (spoils) reward(state, foes, score, spoils, dropRate);

  if (staged) {
    if (result !== 'victory') state.progress.outcome = 'defeat';
    else if (state.progress.fights.length === 0) state.progress.outcome = 'victory';
  } else if (spoils) afterVictory(state, battle);
  else if (result === 'defeat') afterDefeat(state);
}
