// A battle with a deck of a few cards, against a dummy that outlasts them.
import type { Definition, Json } from '@game/kernel';
import { gainsOf, type ComboTrial } from '@game/kernel/engine';
import { END_TURN } from '../battle/actions.ts';
import { battleEngine, type LiveBattle } from '../battle/battle.ts';
import type { BattleOptions } from '../battle/options.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition, Content } from '../content/definitions.ts';
import { answers, firstEnemy, keyOf, plays, resourcesOf, totalsOf, type Move } from './moves.ts';

/** What comes before a loop. */
export interface Preparation {
  /** Relics and statuses to hold, and cards and potions to use first. */
  readonly setup: readonly Definition[];
  /** Whether the turn ends after those. */
  readonly waits?: boolean;
  /** In place of a healthy player and one enemy that means to attack. */
  readonly situation?: 'wounded' | 'idleEnemies';
}

export interface Kit extends Preparation {
  readonly cards: readonly CardDefinition[];
  /** The least energy that a rich player has. */
  readonly energy?: number;
}

/** How much a player has of a kit. */
export interface Supply {
  readonly copies: number;
  readonly setupCopies: number;
  /** Whether there is enough energy, and enough of the pack's resources, to pay for each card once. */
  readonly rich: boolean;
}

export interface TrialRules {
  /** Whether a card that the kit makes may be played. */
  mayPlay(card: CardDefinition): boolean;
  /** Whether it does no more than replace itself. */
  isPlainDraw(id: string | undefined): boolean;
}

const DUMMY_HP = 1_000_000_000;
const GOLD = 100;
export const RESOURCE = 10;
const SPARE_ENERGY = 2;
const DEPTH = 12;
const ROUNDS = 100;
const ROUNDS_SHOWN = 20;

export function repeated<T>(all: readonly T[], times: number): T[] {
  return Array.from({ length: times }, () => all).flat();
}

/** The variables that the player has one of. */
export function playerVariables({ variables }: Content): Content['variables']['all'] {
  return variables.all.filter(({ owner }) => owner === 'player' || owner === 'fighter');
}

function optionsOf(content: Content, kit: Kit, supply: Supply): BattleOptions {
  const { setup, cards, situation } = kit;
  const ids = (section: string): string[] =>
    setup.filter((each) => each.section === section).map(({ id }) => id);
  const paidIn = new Set(cards.flatMap(({ costs }) => costs.map(({ resource }) => resource.id)));
  const variables = playerVariables(content).filter(({ id }) => supply.rich && paidIn.has(id));
  const lists = {
    relics: ids('relics'),
    potions: repeated(ids('potions'), supply.setupCopies),
    statuses: Object.fromEntries(ids('statuses').map((id) => [id, supply.setupCopies])),
    variables: Object.fromEntries(variables.map(({ id }) => [id, RESOURCE])),
  };
  const { maxHp } = content.rules;
  const attacker = { hp: DUMMY_HP, moves: [[{ type: 'damage', amount: 1 } as const]] };
  return {
    player: {
      gold: GOLD,
      ...(situation === 'wounded' && { hp: Math.ceil(maxHp / 5) }),
      ...Object.fromEntries(Object.entries(lists).filter(([, all]) => Object.keys(all).length > 0)),
    },
    draw: [
      ...repeated(ids('cards'), supply.setupCopies),
      ...repeated(cards, supply.copies).map(({ id }) => id),
    ],
    enemies: situation === 'idleEnemies' ? repeated([{ hp: DUMMY_HP }], 3) : [attacker],
  };
}

function drink(state: BattleState): Move[] {
  const [potion] = state.resources.potions;
  if (!potion) return [];
  const action = { type: 'drink', potion: 0, target: firstEnemy(state) } as const;
  return [{ action, name: 'drink', written: { drink: potion.id } }];
}

const WAIT: Move = { action: END_TURN, name: 'endTurn', written: 'endTurn' };

/** The moves of the preparation, or nothing once that is over. */
export function preparing(state: BattleState, kit: Kit, supply: Supply): Move[] | undefined {
  const cards = kit.setup.filter(({ section }) => section === 'cards');
  const next = repeated(cards, supply.setupCopies)[state.actions];
  const hasPotion = kit.setup.some(({ section }) => section === 'potions');
  if (hasPotion && state.actions === 0 && state.resources.potions.length > 0) return drink(state);
  if (next) return plays(state, (card) => card === next);
  return kit.waits && state.turn === 1 ? [WAIT] : undefined;
}

/** Enough to play every copy once. */
export function energyFor({ setup, cards, energy = 0 }: Kit, supply: Supply): number {
  const all: readonly (Definition & { readonly cost?: number })[] = [
    ...repeated(setup, supply.setupCopies),
    ...repeated(cards, supply.copies),
  ];
  return Math.max(
    energy,
    all.reduce((sum, { cost = 0 }) => sum + cost, SPARE_ENERGY),
  );
}

export function trialOf(
  content: Content,
  kit: Kit,
  supply: Supply,
  rules: TrialRules,
): ComboTrial<LiveBattle> {
  const options = optionsOf(content, kit, supply);
  const game = battleEngine(content).start(0, options) as LiveBattle;
  const needed = energyFor(kit, supply);
  const staged = supply.rich && needed > game.state.energy ? [{ setEnergy: needed }] : [];
  if (staged.length > 0) game.state.energy = needed;
  const turn = kit.waits ? 2 : 1;
  const allows = (card: CardDefinition): boolean => kit.cards.includes(card) || rules.mayPlay(card);
  const ahead = (state: BattleState): Move[] | undefined =>
    answers(state) ?? preparing(state, kit, supply);
  return {
    game,
    pieces: [...kit.setup, ...kit.cards].map(({ id }) => id),
    depth: DEPTH + kit.setup.length * supply.setupCopies,
    rounds: ROUNDS,
    roundsShown: ROUNDS_SHOWN,
    moves: ({ state }) => (state.turn > turn ? [] : (ahead(state) ?? plays(state, allows))),
    resources: ({ state }) => (state.turn > turn || ahead(state) ? undefined : resourcesOf(state)),
    key: ({ state }) => keyOf(state),
    totals: ({ state }) => totalsOf(state),
    ignores: (round, before, after) =>
      round.every(({ piece }) => rules.isPlainDraw(piece)) &&
      Object.keys(gainsOf(totalsOf(before.state), totalsOf(after.state))).length === 0,
    scenario: (actions, { state: { energy, player, enemies } }) => ({
      game: 'cards',
      ...(options as unknown as Record<string, Json>),
      actions: [...staged, ...actions],
      expect: {
        turn,
        energy,
        player: { hp: player.hp, block: player.block },
        enemies: enemies.map(({ hp }) => ({ hp })),
      },
    }),
  };
}
