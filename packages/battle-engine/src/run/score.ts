import { roundDown } from '@game/kernel/engine';
import type { RunState } from './progress.ts';
import type { BattleRecord, Score, ScorePart } from './results.ts';

const POINTS: Record<ScorePart, number> = {
  floors: 5,
  elites: 20,
  bosses: 60,
  flawless: 5,
  victory: 250,
  hp: 1,
};
const PERCENT_PER_DIFFICULTY = 10;

export function scoreOf({ progress, battle }: RunState): Score {
  const wins = (which: (battle: BattleRecord) => boolean): number =>
    progress.battles.filter((battle) => battle.won && which(battle)).length;
  const counts: Record<ScorePart, number> = {
    floors: progress.rooms.length,
    elites: wins(({ tier }) => tier === 'elite'),
    bosses: wins(({ tier }) => tier === 'boss'),
    flawless: wins(({ hpBefore, hpAfter }) => hpAfter >= hpBefore),
    victory: Number(progress.won),
    hp: progress.won ? battle.player.hp : 0,
  };
  const parts = (Object.keys(POINTS) as ScorePart[])
    .map((name) => ({ name, count: counts[name], points: roundDown(counts[name] * POINTS[name]) }))
    .filter(({ count }) => count > 0);
  const multiplier = (100 + PERCENT_PER_DIFFICULTY * battle.resources.difficulty) / 100;
  return {
    parts,
    multiplier,
    total: roundDown(multiplier * parts.reduce((sum, { points }) => sum + points, 0)),
  };
}
