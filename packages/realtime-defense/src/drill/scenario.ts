import type { Scenario as Loaded, ScenarioVerdict } from '@game/kernel';
import { atAction, field, readScenarios, type ScenarioHead } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import type { DefenseAction } from '../run/actions.ts';
import { LiveDefense } from '../run/game.ts';
import { CURRENT_RULES } from '../run/versioned-rules.ts';
import type { RunState } from '../run/state.ts';
import { endAction } from '../run/upkeep.ts';
import { advance } from '../run/waves.ts';
import { beginDrill, drillEngine, drillFields, prepareDrill, type DrillOptions } from './drill.ts';
import { INSPECTIONS } from './inspection.ts';

/** A drill with a result to expect. */
export interface Scenario extends ScenarioHead<'defense'>, DrillOptions {
  /** With any, time passes only as they say. */
  readonly actions?: readonly DefenseAction[];
}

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
      action: field.json(),
      prepare(position, place) {
        const { actions = [], expect } = position as { actions?: unknown[]; expect?: object };
        const asked = Object.entries(INSPECTIONS).filter(([key]) =>
          Object.hasOwn(expect ?? {}, key),
        );
        const makeState = prepareDrill(content, CURRENT_RULES, position, place);
        return (seed) => {
          const state = makeState(seed);
          const game = new LiveDefense(state);
          return {
            begin() {
              beginDrill(state);
              if (actions.length > 0) return;
              advance(state, state.threat.ticks);
              endAction(state);
            },
            apply: (action, index) => atAction(index, game.apply(action as DefenseAction)),
            result: () => ({
              ...resultOf(state),
              ...Object.fromEntries(asked.map(([key, inspect]) => [key, inspect(state)])),
            }),
          };
        };
      },
    },
    input,
  );
}
