// What cards and relics are worth, in HP saved in a hard fight, found by playing such fights.
import { memo, unlessFault, weakMemo } from '@game/kernel/engine';
import { startBattle } from '../battle/flow.ts';
import { owned, prepareState, type PlayerSetup } from '../battle/setup.ts';
import type { BattleState } from '../battle/state.ts';
import type {
  ActDefinition,
  CardDefinition,
  Content,
  EnemyDefinition,
  Pool,
  RelicDefinition,
} from '../content/definitions.ts';
import { groupsIn } from '../run/encounters.ts';
import type { Budget } from './beam.ts';
import { sandboxOf, enemyHpOf, typicalPlayers, type Sandbox } from './sandbox.ts';
import { playTurns } from './rollout-policy.ts';
import { PRIZES } from './rooms.ts';
import { cardProfiles } from './status-worth.ts';

const FIGHTS = 128;
const MOST_TURNS = 10;
/** The HP that each point of enemy HP would still cost, in a fight that was lost or cut short. */
const UNFINISHED = 0.4;
/** What each further copy of a good card is worth, against the one before. */
const REPEAT = 0.7;

export type Group = readonly EnemyDefinition[];

export function groupOf(content: Content, act: ActDefinition, pool: Pool, n: number): Group {
  const groups = groupsIn(content, act, pool);
  return groups[n % groups.length]?.enemies ?? [];
}

/** The HP that a fight costs under the rollout policy. */
export function lossIn(
  sandbox: Sandbox,
  player: PlayerSetup,
  group: Group,
  seed: number,
  budget: Budget = { steps: 0 },
): number {
  const enemies = group.map((definition) => ({ definition, hp: undefined, statuses: [] }));
  const state = prepareState(sandbox.content, { player, statuses: [], stacked: false, enemies })(
    seed,
  );
  const loss = unlessFault(() => {
    startBattle(state);
    playTurns(state, cardProfiles(sandbox), MOST_TURNS);
    const spent = player.resources.gold - state.resources.gold;
    return player.hp - state.player.hp + enemyHpOf(state) * UNFINISHED + spent * PRIZES.gold;
  }, 0);
  budget.steps -= 1 + state.actions;
  return loss;
}

/** Over fights that a deck from early in a run finds hard. */
function typicalLoss(sandbox: Sandbox, change: (player: PlayerSetup) => PlayerSetup): number {
  const { content } = sandbox;
  const [first, second = first] = content.acts.all as [ActDefinition, ActDefinition?];
  const pools = [
    [first, 'elite'],
    [first, 'boss'],
    [second, 'medium'],
    [second, 'elite'],
  ] as const;
  let loss = 0;
  for (let n = 0; n < FIGHTS; n++) {
    const [act, pool] = pools[n % pools.length] as (typeof pools)[number];
    const group = groupOf(content, act, pool, Math.floor(n / pools.length));
    loss += lossIn(sandbox, change(typicalPlayers(sandbox)(n)), group, n);
  }
  return loss / FIGHTS;
}

const ratings = weakMemo((sandbox: Sandbox) => {
  const usual = typicalLoss(sandbox, (player) => player);
  const saved = (change: (player: PlayerSetup) => PlayerSetup): number =>
    usual - typicalLoss(sandbox, change);
  return {
    // Every card takes the same place in the same shuffles, so their ratings compare well.
    // Even many fights can miss what an upgrade adds.
    card: memo(
      (card: CardDefinition) =>
        saved((player) => ({ ...player, deck: [...player.deck, owned(card)] })) +
        (card.isUpgrade ? 0.5 : 0),
    ),
    relic: memo((relic: RelicDefinition) =>
      relic.hooks.length + relic.modifiers.length === 0
        ? 0
        : sandbox.character?.relics.includes(relic)
          ? -saved((player) => ({
              ...player,
              relics: player.relics.filter(({ definition }) => definition !== relic),
            }))
          : saved((player) => ({ ...player, relics: [...player.relics, owned(relic)] })),
    ),
  };
});

export function relicRating(battle: BattleState, relic: RelicDefinition): number {
  return ratings(sandboxOf(battle)).relic(relic);
}

export function cardRatings(battle: BattleState): (card: CardDefinition) => number {
  return ratings(sandboxOf(battle)).card;
}

/** A deck is as good as its mean card, so a card below the mean is better skipped or removed. */
export function deckRating(battle: BattleState): number {
  const rate = cardRatings(battle);
  const typical = typicalPlayers(sandboxOf(battle))(0).deck.length;
  const families: CardDefinition[] = [];
  let sum = 0;
  for (const { origin: card } of battle.deck.cards) {
    if (!card) continue;
    const family = card.upgrade ?? card;
    let rating = rate(card);
    if (rating > 0) for (const other of families) if (other === family) rating *= REPEAT;
    families.push(family);
    sum += rating;
  }
  // The mean is pulled towards a typical card's, so that a deck is not thinned to nothing.
  const pull = typical / 2;
  return (sum * (typical + pull)) / (families.length + pull);
}
