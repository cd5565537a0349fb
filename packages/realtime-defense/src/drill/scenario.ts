import type { Scenario as Loaded, ScenarioVerdict } from '@game/kernel';
import { readScenarios, type ScenarioHead } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { CURRENT_RULES } from '../run/versioned-rules.ts';
import type { RunState } from '../run/state.ts';
import { advance } from '../run/waves.ts';
import { beginDrill, drillEngine, drillFields, prepareDrill, type DrillOptions } from './drill.ts';

/** A drill with a result to expect. */
export interface Scenario extends ScenarioHead<'defense'>, DrillOptions {}

/** After a fault, it is the state at that moment. */
export interface ScenarioResult extends ScenarioVerdict {
  readonly outcome: 'ongoing' | 'defeat';
  readonly hp: number;
  /** Firings, not pellets. */
  readonly shots: number;
  readonly kills: number;
  /** HP that enemies really lost. */
  readonly damageDealt: number;
  readonly enemiesLeft: number;
}

function resultOf(state: RunState): Omit<ScenarioResult, keyof ScenarioVerdict> {
  const { hp, kills, waveStats, field } = state;
  return {
    outcome: hp > 0 ? 'ongoing' : 'defeat',
    hp,
    shots: waveStats.firings,
    kills,
    damageDealt: waveStats.dealt,
    enemiesLeft: field.enemies.live().length,
  };
}

/** Reads one scenario or a list, as data or a `Document`. Throws an `InputError` with every problem. */
export function loadScenarios(
  content: Content,
  input: unknown,
): readonly Loaded<DrillOptions, ScenarioResult>[] {
  return readScenarios(
    {
      engine: drillEngine(content),
      read: content.read,
      position: drillFields,
      prepare(position, place) {
        const makeState = prepareDrill(content, CURRENT_RULES, position, place);
        return (seed) => {
          const state = makeState(seed);
          return {
            begin() {
              beginDrill(state);
              advance(state, state.threat.ticks);
            },
            result: () => resultOf(state),
          };
        };
      },
    },
    input,
  );
}
