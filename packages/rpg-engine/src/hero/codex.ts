import type { PlayerStats } from '@game/balance';
import { roundDown } from '@game/kernel/engine';
import type { Region } from '../content/world-layout.ts';
import type { Progress } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';

export interface CodexBonus {
  readonly luck: number;
  /** Of the bare HP, attack and defense. */
  readonly share: number;
  readonly stats: Partial<PlayerStats>;
}

/** From 0 for the lowest grade; -1 for none. */
export function rankOf(
  { balance }: Pick<SagaState, 'balance'>,
  grade: string | null | undefined,
): number {
  return balance.rules.score.grades.findIndex(({ id }) => id === grade);
}

/** One for beating all of a realm's enemies, and another for beating them all well. */
export function sealsOf(state: SagaState, { enemies }: Region): number {
  if (!enemies.every(({ id }) => state.progress.codex[id])) return 0;
  const worst = enemies.reduce(
    (least, { id }) => Math.min(least, rankOf(state, state.progress.codex[id])),
    Infinity,
  );
  return (
    Number(worst >= 0) + Number(worst >= rankOf(state, state.balance.rules.campaign.codex.grade))
  );
}

const counted = new WeakMap<Progress['codex'], { beaten: number; seals: number }>();

export function codexBonus(state: SagaState): CodexBonus {
  const { codex, level } = state.progress;
  const count = counted.get(codex) ?? {
    beaten: Object.values(codex).filter((grade) => grade !== null).length,
    seals: state.layout.regions.reduce((sum, region) => sum + sealsOf(state, region), 0),
  };
  counted.set(codex, count);
  const rules = state.balance.rules.campaign.codex;
  const share = count.seals * rules.share;
  if (share === 0) return { luck: count.beaten * rules.luck, share, stats: {} };
  const { maxHp, attack, defense } = state.balance.playerStats(level);
  const part = (bare: number): number => Math.max(1, roundDown(bare * share));
  return {
    luck: count.beaten * rules.luck,
    share,
    stats: { maxHp: part(maxHp), attack: part(attack), defense: part(defense) },
  };
}
