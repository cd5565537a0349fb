import type { Modifier } from '@game/kernel/engine';
import type { ItemDefinition, WeaponDefinition } from '../content/definitions.ts';
import { STAT_NAMES, type StatName } from '../content/terms.ts';
import type { RunState } from '../run/state.ts';
import { CONDITION_HOLDS, RuleReader } from './rule-reader.ts';
import { occurrences, usualWave } from './usual-wave.ts';

/** What cannot be read is guessed at so much for each use in a wave, and never at more than the most. */
const GUESS = 0.002;
const MOST_GUESSED = 0.02;
/** Rules that do much are read as doing less than this. */
const MOST_WORTH = 0.5;

/** Shares of a build's strength. */
export interface RuleWorth {
  readonly read: number;
  /** For what only play can work out, such as an expression, a status or a code pack's effect. */
  readonly guessed: number;
}

/** Whether the player's stats show all that an item's modifier does. */
function isSeen({ of, when, options }: Modifier<never>): boolean {
  return STAT_NAMES.includes(of.id as StatName) && !options?.for && !(options && when.length > 0);
}

export function ruleWorth(
  state: RunState,
  goods: ItemDefinition | WeaponDefinition,
  incomeWorth: number,
): RuleWorth {
  const wave = usualWave(state);
  const reader = new RuleReader(state, wave, incomeWorth);
  const weapon = 'class' in goods ? goods : undefined;
  for (const modifier of goods.modifiers)
    if (weapon || !isSeen(modifier)) reader.readModifier(modifier, weapon ? 1 / wave.pieces : 1);
  if (!('class' in goods))
    reader.readScript(goods.effects, {
      aWave: 1 / wave.wavesLeft,
      inWave: 1 / wave.wavesLeft,
      inRun: 1,
    });
  for (const hook of goods.hooks) {
    const { on, when, script, options } = hook;
    const [times, amount] = occurrences(hook, wave, weapon);
    reader.amount = amount;
    const odds = (when.length > 0 ? CONDITION_HOLDS : 1) * reader.shareOf(options?.chance ?? 100);
    const limit = options?.limit?.seconds ? NaN : reader.sizeOf(options?.limit?.times);
    const aWave = Math.min(times * odds, Number.isNaN(limit) ? Infinity : limit);
    const early = on.id === 'waveStart' ? 1 : on.id === 'waveEnd' ? 0 : 0.5;
    const inRun = aWave * ((wave.wavesLeft - 1) / 2 + early);
    reader.readScript(script, { aWave, inWave: aWave * early, inRun });
    if (options?.cancel || options?.amount || options?.redirect) reader.unreadUses += aWave;
  }
  const { worth, unreadUses } = reader;
  return {
    read: (worth * MOST_WORTH) / (Math.abs(worth) + MOST_WORTH),
    guessed: Math.min(MOST_GUESSED, GUESS * unreadUses),
  };
}
