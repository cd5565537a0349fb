import type { BattleView, FighterId, FighterView, RunEvent } from '@game/battle-engine';

/** Milliseconds that an event holds the stage at normal pace. */
export function durationOf(event: RunEvent): number {
  switch (event.type) {
    case 'moveStarted':
      return 380;
    case 'damaged':
    case 'hpLost':
      return 300;
    case 'died':
      return 600;
    case 'fled':
    case 'summoned':
    case 'battleEnded':
      return 450;
    case 'blockGained':
    case 'healed':
    case 'tokenAdded':
      return 180;
    case 'statusChanged':
      return event.decayed ? 0 : 200;
    case 'hookRan':
    case 'handDiscarded':
    case 'shuffled':
    case 'cardPlayed':
      return 130;
    case 'tokenFired':
    case 'cardDrawn':
      return 70;
    default:
      return 0;
  }
}

function withFighter(
  view: BattleView,
  who: FighterId,
  change: (fighter: FighterView) => Partial<FighterView>,
): BattleView {
  if (who === 'player') return { ...view, player: { ...view.player, ...change(view.player) } };
  return {
    ...view,
    enemies: view.enemies.map((enemy, index) =>
      index === who ? { ...enemy, ...change(enemy) } : enemy,
    ),
  };
}

/** What the screen shows one event later. Events carry their results, so no rule is worked out here. */
export function advance(shown: BattleView, event: RunEvent): BattleView {
  switch (event.type) {
    case 'damaged':
      return withFighter(shown, event.who, () => ({ hp: event.hp, block: event.block }));
    case 'hpLost':
    case 'healed':
      return withFighter(shown, event.who, () => ({ hp: event.hp }));
    case 'blockGained':
      return withFighter(shown, event.who, () => ({ block: event.block }));
    case 'blockDropped':
      return withFighter(shown, event.who, () => ({ block: event.block }));
    case 'maxHpChanged':
      return withFighter(shown, 'player', () => ({ hp: event.hp, maxHp: event.maxHp }));
    case 'fled':
      return withFighter(shown, event.who, () => ({ hp: 0 }));
    case 'summoned': {
      const { who, enemy: id, hp } = event;
      const joined = { id, hp, maxHp: hp, block: 0, statuses: event.statuses, intent: undefined };
      return { ...shown, enemies: shown.enemies.toSpliced(who, 1, joined) };
    }
    case 'statusChanged':
      return withFighter(shown, event.who, ({ statuses }) => {
        const changed = { id: event.status, stacks: event.stacks };
        // One that ran out and comes back goes to the end, as it does in the rules.
        const isNew = !statuses.some(({ id, stacks }) => id === event.status && stacks !== 0);
        return {
          statuses: isNew
            ? [...statuses.filter(({ id }) => id !== event.status), changed]
            : statuses.map((held) => (held.id === event.status ? changed : held)),
        };
      });
    case 'tokenAdded':
      return withFighter(shown, 'player', ({ tokens = [] }) => ({
        tokens: [...tokens, { id: event.token, key: event.key }],
      }));
    case 'tokenFired':
    case 'tokenLost':
      if (event.type === 'tokenFired' && !event.leaves) return shown;
      return withFighter(shown, 'player', ({ tokens = [] }) => ({
        tokens: tokens.filter(({ key }) => key !== event.key),
      }));
    default:
      return shown;
  }
}
