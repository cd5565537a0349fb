import type { SagaAction } from '@game/rpg-engine';
import { useStore } from 'zustand';
import { useDriver, useDriverState, useGame } from '../driver/context.ts';

/** What the player is about to do in a battle. */
export interface Aim {
  /** The slot of the enemy that moves go to. */
  readonly target: number | undefined;
  /** Whether there is a choice of targets. */
  readonly several: boolean;
  /** By slot, each fighter's HP after the move that the player is considering. */
  readonly soon: readonly number[] | undefined;
  pick(slot: number | undefined): void;
  pickNext(): void;
  consider(action: SagaAction | undefined): void;
}

export function useAim(): Aim {
  const game = useGame();
  const { pointing } = useDriver();
  const { picked, considered } = useStore(pointing);
  const battle = useDriverState((state) => state.view.battle);
  const animating = useDriverState((state) => state.animating);
  const standing = battle?.enemies.filter(({ hp }) => hp > 0).map(({ slot }) => slot) ?? [];
  const target = picked !== undefined && standing.includes(picked) ? picked : standing[0];
  const pick: Aim['pick'] = (slot) => pointing.setState({ picked: slot });
  return {
    target,
    several: standing.length > 1,
    soon:
      considered && !animating && !game.whyNot(considered)
        ? game.project(considered).everyHp
        : undefined,
    pick,
    pickNext: () => pick(standing[(standing.indexOf(target ?? 0) + 1) % standing.length]),
    consider: (action) => pointing.setState({ considered: action }),
  };
}
