import type { Balance, EnemyStats } from '@game/balance';
import { countsAfter, memo, NONE, weakMemo } from '@game/kernel/engine';
import type { Region, WorldLayout } from '../content/world-layout.ts';
import type { EnemyDefinition } from '../content/definitions.ts';
import { MOST_ENEMIES, PLAIN_ENEMY } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { refreshHero } from '../hero/stats.ts';
import type { Battle, SagaState } from '../saga/state.ts';
import { Fighter, HERO } from './fighter.ts';
import { gatherParty, hasRoom, mayCallMore, place } from './party.ts';
import { OPENING } from './round.ts';
import { twistsFor } from './twists.ts';

export interface Foe {
  readonly enemy: EnemyDefinition;
  readonly level: number;
  /** Set for the guardian of a floor of the tower. */
  readonly floor?: number;
}

/** An enemy's numbers in a group of a size, at the game's difficulty. */
function statsOf(
  { layout, balance, setup }: SagaState,
  { enemy, level }: Foe,
  size: number,
): EnemyStats {
  const { difficulty } = setup;
  const bySize = (knownStats(layout)(difficulty)(enemy)[level] ??= []);
  return (bySize[size] ??= balance.inGroup(statsAlone(balance, difficulty, enemy, level), size));
}

const knownStats = weakMemo((_layout: WorldLayout) =>
  memo((_difficulty: string) => memo((_enemy: EnemyDefinition): EnemyStats[][] => [])),
);

function statsAlone(
  balance: Balance,
  difficulty: string,
  enemy: EnemyDefinition,
  level: number,
): EnemyStats {
  const formula = balance.enemyStats(level, undefined, enemy.type);
  const own = level === enemy.level ? enemy.overrides.get(balance.rules.id) : undefined;
  const written = Object.entries(enemy.stats).map(([key, amount = 0]) => {
    const stat = key as keyof EnemyStats;
    const usual = balance.enemyStats(
      Math.min(enemy.level, balance.maxLevel),
      undefined,
      enemy.type,
    );
    return [
      stat,
      usual[stat] ? Math.round((amount * formula[stat]) / usual[stat]) : amount,
    ] as const;
  });
  return balance.atDifficulty({ ...formula, ...Object.fromEntries(written), ...own }, difficulty);
}

function enlist(state: SagaState, { enemy, level }: Foe, stats: EnemyStats): Fighter {
  const { hp, attack, defense, speed, exp, gold } = stats;
  const fighter = new Fighter(
    state.fighters.length,
    enemy,
    level,
    { maxHp: hp, attack, defense, speed, exp, gold },
    enemy.element,
  );
  fighter.hold([...twistsFor(state, 'enemies'), ...enemy.passives], []);
  place(state, fighter);
  const { progress } = state;
  progress.codex =
    enemy.id in progress.codex ? progress.codex : { ...progress.codex, [enemy.id]: null };
  return fighter;
}

export function beginBattle(state: SagaState, kind: Battle['kind'], foes: readonly Foe[]): void {
  const { balance } = state;
  const capped = foes.map((foe) => ({ ...foe, level: Math.min(foe.level, balance.maxLevel) }));
  const level = Math.max(...capped.map((foe) => foe.level));
  state.battle = {
    kind,
    level,
    round: 0,
    target: NONE,
    damageTaken: 0,
    result: undefined,
    closing: false,
  };
  for (const foe of capped) {
    const stats = statsOf(state, foe, foes.length);
    enlist(state, foe, foe.floor === undefined ? stats : balance.onTowerFloor(stats, foe.floor));
  }
  refreshHero(state);
  state.hero.counts = countsAfter(state.hero.counts, 'battle');
  state.ledger.battles++;
  if (foes.some(({ enemy }) => enemy.type !== PLAIN_ENEMY)) state.ledger.hardBattles++;
  state.emit?.({ type: 'battleBegan', enemies: foes.map(({ enemy }) => enemy.id) });
  gatherParty(state);
  state.machine.queue(OPENING, HERO);
}

/** A helper is as weak as a member of the largest group, and waits a round before it moves. */
export function summon(state: SagaState, caller: Fighter, enemy: EnemyDefinition): void {
  if (!caller.enemy || !hasRoom(state, 'enemy') || !mayCallMore(state)) return;
  const foe = { enemy, level: caller.level };
  const stats = statsOf(state, foe, MOST_ENEMIES);
  const helper = enlist(state, foe, { ...stats, exp: 0, gold: 0 });
  helper.summoned = true;
  state.emit?.({
    type: 'summoned',
    who: helper.slot,
    enemy: enemy.id,
    level: foe.level,
    hp: helper.hp,
  });
  state.fire(TRIGGERS.joined, helper.slot);
}

/** A realm's enemies of a type, or its plain ones if it has none. */
export function enemiesOfType({ enemies }: Region, type: string): readonly EnemyDefinition[] {
  const found = enemies.filter((enemy) => enemy.type === type);
  return found.length > 0 ? found : enemies.filter((enemy) => enemy.type === PLAIN_ENEMY);
}
