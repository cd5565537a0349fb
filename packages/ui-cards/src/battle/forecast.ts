import type { BattleView, FighterId, Preview, Run } from '@game/battle-engine';
import type { Aim } from './aim.ts';

/** What the action that the player is considering would leave a fighter with. */
export interface Forecast {
  readonly hp: number;
  /** The HP that the player would lose by picking this target, where the targets differ in that. */
  readonly backlash?: number;
}

/**
 * Forecasts for each fighter. A finger cannot point at an enemy without playing the card, so until a
 * held card is aimed, each enemy shows what it would take as the target.
 */
export function forecaster(
  battle: Run['battle'],
  view: BattleView,
  { action, held, target }: Aim,
): (who: FighterId) => Forecast | undefined {
  if (!action) return () => undefined;
  const hpAfter = ({ events }: Preview, who: FighterId): number =>
    events
      .flatMap((event) => ('hp' in event && 'who' in event && event.who === who ? event.hp : []))
      .at(-1) ??
    (who === 'player' ? view.player : view.enemies[who])?.hp ??
    0;
  if (!held?.needsTarget || target !== undefined) {
    const preview = battle.preview(action);
    return (who) => ({ hp: hpAfter(preview, who) });
  }

  const previews = new Map(
    view.enemies.flatMap(({ hp }, enemy) =>
      hp > 0 ? [[enemy, battle.preview({ type: 'play', card: held.uid, target: enemy })]] : [],
    ),
  );
  const [playerHp, ...others] = new Set(
    [...previews.values()].map((preview) => hpAfter(preview, 'player')),
  );
  const varies = others.length > 0;
  return (who) => {
    if (who === 'player') return varies || playerHp === undefined ? undefined : { hp: playerHp };
    const preview = previews.get(who);
    return (
      preview && {
        hp: hpAfter(preview, who),
        backlash: varies ? view.player.hp - hpAfter(preview, 'player') : 0,
      }
    );
  };
}
