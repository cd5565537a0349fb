import type { BattleAction, HandCardView } from '@game/battle-engine';
import { useStore } from 'zustand';
import { useDriver, useDriverState } from '../driver/context.ts';

/** What the player is about to do with the hand, by mouse, finger or key. */
export interface Aim {
  /** Picked up, and waiting for a target or a second tap. */
  readonly held: HandCardView | undefined;
  /** The held card, or else the one pointed at. */
  readonly active: HandCardView | undefined;
  /** The enemy pointed at. */
  readonly target: number | undefined;
  /** What would be done now, for a preview. */
  readonly action: BattleAction | undefined;
  pointAt(thing: number | 'endTurn' | undefined): void;
  aimAt(enemy: number | undefined): void;
  hold(card: number | undefined): void;
  /** Plays a card, or holds it if it still needs a target. */
  use(card: HandCardView, target?: number): void;
}

/** `usual` is the enemy that cards go to while none is pointed at. */
export function useAim(usual?: number): Aim {
  const driver = useDriver();
  const battle = useDriverState((state) => state.view.battle);
  const { holding, pointed, aimed = usual } = useStore(driver.pointing);
  const pointAt: Aim['pointAt'] = (thing) => driver.pointing.setState({ pointed: thing });
  const aimAt: Aim['aimAt'] = (enemy) => driver.pointing.setState({ aimed: enemy });

  const held =
    holding?.during === battle ? battle.hand.find(({ uid }) => uid === holding.uid) : undefined;
  const active = held ?? battle.hand.find(({ uid }) => uid === pointed);
  const target = battle.enemies[aimed ?? -1]?.hp ? aimed : undefined;
  const hold = (uid: number | undefined): void =>
    driver.pointing.setState({ holding: uid === undefined ? undefined : { uid, during: battle } });

  return {
    held,
    active,
    target,
    action: active
      ? { type: 'play', card: active.uid, target }
      : pointed === 'endTurn'
        ? { type: 'endTurn' }
        : undefined,
    pointAt,
    aimAt,
    hold,
    use(card, enemy = battle.enemies[usual ?? -1]?.hp ? usual : undefined) {
      const several = battle.enemies.filter(({ hp }) => hp > 0).length > 1;
      if (card.playable && card.needsTarget && several && enemy === undefined)
        return hold(card.uid);
      hold(undefined);
      pointAt(undefined);
      aimAt(undefined);
      driver.act({
        type: 'play',
        card: card.uid,
        ...(card.needsTarget && enemy !== undefined && { target: enemy }),
      });
    },
  };
}
