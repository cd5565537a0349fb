import type { Balance, PlayerStats } from '@game/balance';
import { cap, memo, weakMemo } from '@game/kernel/engine';
import type { HeldStatus, Numbers } from '../battle/fighter.ts';
import { fitMaxima, modified } from '../battle/stats.ts';
import { twistsFor } from '../battle/twists.ts';
import type { Content, EquipmentDefinition, PassiveDefinition } from '../content/definitions.ts';
import { GEAR_PLACES, STATS, type GearPlace } from '../content/fields.ts';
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

/** What gives the hero stats and perks: the worn pieces, and the added ones, which are of the lowest quality. */
export function activeGear(state: SagaState): Omit<Gear, 'uid'>[] {
  const quality = state.balance.rules.loot.qualities[0]?.id as string;
  const added = state.progress.added?.equipment ?? [];
  return [...wornGear(state), ...added.map((equipment) => ({ equipment, quality, plus: 0 }))];
}

/** By quality and then by steps of enhancement. */
const knownGearStats = weakMemo((_balance: Balance) =>
  weakMemo((_piece: EquipmentDefinition) => memo((_quality: string): Partial<PlayerStats>[] => [])),
);

export function gearStats(
  { content, balance }: { content: Content; balance: Balance },
  { equipment, quality, plus }: Omit<Gear, 'uid'>,
): Partial<PlayerStats> {
  const piece = content.equipment.get(equipment);
  return (knownGearStats(balance)(piece)(quality)[plus] ??= Object.freeze(
    balance.equipmentStats(piece.stats, { realm: piece.realm.key, quality, plus }),
  ));
}

/** Its own perk, and the tempers that its enhancement has reached. */
export function perksOf(
  { content }: { content: Content },
  { equipment, plus }: Pick<Gear, 'equipment' | 'plus'>,
): PassiveDefinition[] {
  const { perk, tempers } = content.equipment.get(equipment);
  const reached = tempers.filter((temper) => temper.plus <= plus).map((temper) => temper.perk);
  return perk ? [perk, ...reached] : reached;
}

/** What follows from the hero's level, equipment and codex. */
interface Sheet {
  readonly level: number;
  readonly codex: Progress['codex'];
  readonly stats: PlayerStats;
  readonly numbers: Numbers;
  readonly luck: number;
  readonly perks: readonly PassiveDefinition[];
}

const sheets = new WeakMap<Progress['worn'], Sheet>();

function sheetOf(state: SagaState): Sheet {
  const { level, codex, worn } = state.progress;
  const known = sheets.get(worn);
  if (known?.level === level && known.codex === codex) return known;
  const gear = activeGear(state);
  const pieces = gear.map(({ equipment }) => state.content.equipment.get(equipment));
  const bonus = codexBonus(state);
  const bonuses = [bonus.stats, ...gear.map((piece) => gearStats(state, piece))];
  const sum = state.balance.playerStats(level, undefined, ...bonuses);
  // Drawbacks on a stranger's equipment must not take a stat below what the formulas can use.
  const maxHp = Math.max(1, sum.maxHp);
  const attack = Math.max(1, sum.attack);
  const defense = Math.max(0, sum.defense);
  const speed = Math.max(0, sum.speed);
  const sheet = {
    level,
    codex,
    stats: { maxHp, maxMp: Math.max(0, sum.maxMp), attack, defense, speed },
    numbers: { maxHp, attack, defense, speed, exp: 0, gold: 0 },
    luck: pieces.reduce((total, { luck }) => total + luck, bonus.luck),
    perks: gear.flatMap((piece) => perksOf(state, piece)),
  };
  sheets.set(worn, sheet);
  return sheet;
}

export function luckOf(state: SagaState): number {
  return modified(state, state.hero, STATS.luck, sheetOf(state).luck);
}

/** Brings the hero's stats and passives up to date. Call it whenever anything that they come from changes. */
export function refreshHero(
  state: SagaState,
  statuses: readonly HeldStatus[] = state.hero.statuses,
): void {
  const { hero, progress, content } = state;
  const { stats, numbers, perks } = sheetOf(state);
  state.stats = state.bareStats = stats;
  hero.level = progress.level;
  hero.numbers = numbers;
  const talents = progress.talents.map((id) => content.passives.get(id));
  const bonds = progress.party?.flatMap((id) => content.allies.get(id).bond ?? []) ?? [];
  hero.hold([...twistsFor(state, 'hero'), ...talents, ...perks, ...bonds], statuses);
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
