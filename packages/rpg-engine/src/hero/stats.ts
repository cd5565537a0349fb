import type { Balance, PlayerStats } from '@game/balance';
import { cap, weakMemo } from '@game/kernel/engine';
import type { HeldStatus } from '../battle/fighter.ts';
import { fitMaxima, modified } from '../battle/stats.ts';
import { twistsFor } from '../battle/twists.ts';
import type { Content } from '../content/definitions.ts';
import { GEAR_PLACES, type GearPlace } from '../content/fields.ts';
import type { Gear, Progress } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { codexBonus } from './codex.ts';

/** In the order of the slots. */
export const placedGear: (worn: Progress['worn']) => readonly (readonly [GearPlace, Gear])[] =
  weakMemo((worn: Progress['worn']) =>
    GEAR_PLACES.flatMap((place) => (worn[place] ? [[place, worn[place]] as const] : [])),
  );

export function wornGear({ progress }: SagaState): Gear[] {
  return placedGear(progress.worn).map(([, gear]) => gear);
}

export function gearStats(
  { content, balance }: { content: Content; balance: Balance },
  { equipment, quality, plus }: Gear,
): Partial<PlayerStats> {
  const { stats, realm } = content.equipment.get(equipment);
  return balance.equipmentStats(stats, { realm: realm.key, quality, plus });
}

export function luckOf(state: SagaState): number {
  const worn = wornGear(state).map(({ equipment }) => state.content.equipment.get(equipment).luck);
  const base = worn.reduce((sum, luck) => sum + luck, codexBonus(state).luck);
  return modified(state, state.hero, 'luck', base);
}

/** Works out the hero's stats and passives afresh. Call it whenever anything that they come from changes. */
export function refreshHero(
  state: SagaState,
  statuses: readonly HeldStatus[] = state.hero.statuses,
): void {
  const { hero, progress, content } = state;
  const gear = wornGear(state);
  const bonuses = [codexBonus(state).stats, ...gear.map((piece) => gearStats(state, piece))];
  const sum = state.balance.playerStats(progress.level, undefined, ...bonuses);
  // Drawbacks on a stranger's equipment must not take a stat below what the formulas can use.
  const stats = {
    maxHp: Math.max(1, sum.maxHp),
    maxMp: Math.max(0, sum.maxMp),
    attack: Math.max(1, sum.attack),
    defense: Math.max(0, sum.defense),
    speed: Math.max(0, sum.speed),
  };
  const { maxMp: _maxMp, ...numbers } = stats;
  state.stats = state.bareStats = stats;
  hero.level = progress.level;
  hero.numbers = { ...numbers, exp: 0, gold: 0 };
  const perks = gear.flatMap(({ equipment }) => content.equipment.get(equipment).perk ?? []);
  const talents = progress.talents.map((id) => content.passives.get(id));
  hero.hold([...twistsFor(state, 'hero'), ...talents, ...perks], statuses);
  fitMaxima(state);
  hero.hp = Math.min(hero.hp, state.stats.maxHp);
  progress.mp = Math.min(progress.mp, state.stats.maxMp);
}

/** After a change of equipment. What a lower maximum cuts off is put by, so changing back neither wounds nor heals. */
export function afterGearChange(state: SagaState): void {
  const { hero, progress } = state;
  const hp = cap(hero.hp + (progress.spareHp ?? 0));
  const mp = cap(progress.mp + (progress.spareMp ?? 0));
  [hero.hp, progress.mp] = [hp, mp];
  refreshHero(state);
  progress.spareHp = hp - hero.hp || undefined;
  progress.spareMp = mp - progress.mp || undefined;
}

export function refill(state: SagaState): void {
  state.hero.hp = state.stats.maxHp;
  state.progress.mp = state.stats.maxMp;
}
