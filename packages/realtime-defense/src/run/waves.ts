import { cap, countsAfter } from '@game/kernel/engine';
import { TRIGGERS } from '../effects/triggers.ts';
import { tick } from '../field/tick.ts';
import { restock, rollBonuses } from './offers.ts';
import { gainGold, gainXp, heal, loseLine } from './player.ts';
import type { RunState } from './state.ts';
import { settle } from './stats.ts';
import { WaveStats } from './wave-stats.ts';
import { threatOf } from './threat.ts';

/** `levelUp` and `chest` wait for a choice. `won` comes after the last wave, and offers endless mode. */
export type RunPhase = 'shop' | 'wave' | 'levelUp' | 'chest' | 'won' | 'over';

export function phaseOf({ stage, choices, chests, chestItem }: RunState): RunPhase {
  if (stage === 'over' || stage === 'won') return stage;
  if (choices.length > 0) return 'levelUp';
  return stage === 'shop' && (chests > 0 || chestItem) ? 'chest' : stage;
}

/** Turns a pending level into a choice, if none is waiting. */
export function offerLevel(state: RunState): void {
  while (state.levelsPending > 0 && state.choices.length === 0) {
    state.levelsPending--;
    state.choices = rollBonuses(state);
  }
}

/** Lanes are pressed unevenly, and the shop shows how, so the best arrangement changes with each wave. */
export function openShop(state: RunState): void {
  const pressure = Array.from(
    { length: state.bay.rows },
    (_, lane) => [3, 1, 2, 1, 2][lane % 5] as number,
  );
  state.streams.get('lanes').shuffle(pressure);
  state.stage = 'shop';
  state.pressure = pressure;
  state.rerolls = 0;
  state.threat = threatOf(state.content, state.difficulty, state.wave);
  settle(state);
  restock(state);
}

export function startWave(state: RunState): void {
  state.stage = 'wave';
  state.waveStats = new WaveStats();
  state.nextSpawn = 0;
  for (const piece of state.bay.slots) if (piece) piece.charge = 0;
  settle(state);
  state.emit?.({ type: 'waveStarted', wave: state.wave });
  state.fire(TRIGGERS.waveStart);
}

function rest(state: RunState): void {
  heal(state, (state.stats.maxHp * state.content.rules.healBetweenWaves) / 100);
}

/** The rest after the last wave waits until now, so that a run which retires keeps its final HP. */
export function goEndless(state: RunState): void {
  state.endless = true;
  state.stage = 'shop';
  rest(state);
}

function endWave(state: RunState): void {
  if (state.drill) {
    state.stage = 'over';
    return;
  }
  const { field, content } = state;
  const harvest = Math.max(0, Math.floor(state.stats.harvesting));
  const dropped = field.drops.live().reduce((sum, { xp }) => sum + xp, 0);
  field.clear();
  gainGold(state, harvest);
  gainXp(state, dropped + harvest);
  state.fire(TRIGGERS.waveEnd);
  state.emit?.({ type: 'waveCleared', wave: state.wave });
  const last = !state.endless && state.wave >= content.waves.all.length;
  state.waveGains = {};
  state.counts = countsAfter(state.counts, 'battle');
  state.ticksBefore = cap(state.ticksBefore + state.tick);
  state.tick = 0;
  state.wave++;
  openShop(state);
  if (last) state.stage = 'won';
  else rest(state);
}

function bossLives({ field: { enemies }, drill }: RunState): boolean {
  for (let index = 0; index < enemies.count; index++)
    if (enemies.at(index).definition.rank === 'boss') return drill === undefined;
  return false;
}

/** The ticks that are left before a boss that still lives takes the line. */
export function overtimeLeft({ versioned, content, threat, tick }: RunState): number {
  return Math.max(0, threat.ticks + versioned.overtimeTicks(content.rules) - tick);
}

export function advance(state: RunState, ticks: number): void {
  for (
    let passed = 0;
    passed < ticks && state.stage === 'wave' && state.choices.length === 0;
    passed++
  ) {
    if (state.tick < state.threat.ticks || bossLives(state)) tick(state);
    if (state.stage === 'wave' && state.tick >= state.threat.ticks) {
      if (!bossLives(state)) endWave(state);
      else if (overtimeLeft(state) === 0) loseLine(state);
    }
    offerLevel(state);
  }
}
