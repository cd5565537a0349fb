import type { Definition, Json } from '@game/kernel';
import {
  countField as count,
  DAMAGED,
  field,
  framesField,
  NONE,
  saveFrames,
  Streams,
  runtimeField,
  saveRuntime,
} from '@game/kernel/engine';
import type { Field, Frame, Place, Script } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { needsRuntime } from '../language/needs-runtime.ts';
import { MAX_ENEMIES } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import { battleField } from '../effects/pack-api.ts';
import { Context } from './context.ts';
import { Deck, makeCard } from './deck.ts';
import { commandsField } from './run-commands.ts';
import { ROUTINES } from './flow.ts';
import { resourceFields, saveResources } from './resources.ts';
import { savedEnemy, savedPlayer, saveEnemy, savePlayer, unlessEmpty } from './saved-fighters.ts';
import { BattleState } from './state.ts';
import { extrasField, NO_EXTRAS, saveExtras } from './extras.ts';

const OUTCOMES = ['ongoing', 'victory', 'defeat'] as const;

function saveDeck({
  cards,
  draw,
  hand,
  discard,
  exhaust,
  spent,
  playing,
  aside,
  resolving,
}: Deck): Json {
  return {
    cards: cards.map(({ definition, origin, costChange, data }) => ({
      id: definition.id,
      origin: origin?.id,
      costChange: costChange || undefined,
      data: unlessEmpty(data),
    })),
    draw: [...draw],
    hand: [...hand],
    discard: [...discard],
    exhaust: [...exhaust],
    spent: [...spent],
    ...(aside.length > 0 && { aside: [...aside] }),
    ...(resolving.length > 0 && { resolving: [...resolving] }),
    playing,
  };
}

export function saveState(state: BattleState): Json {
  const { outcome, turn, energy, actions, played, attack, skill, discarded, energySpent, lastHit } =
    state;
  return {
    outcome,
    turn,
    energy,
    actions,
    counts: { played, attack, skill, discarded, energySpent, lastHit },
    purse: saveResources(state.resources),
    player: savePlayer(state.player),
    enemies: state.enemies.map(saveEnemy),
    deck: saveDeck(state.deck),
    dueToDecay: state.dueToDecay.map(({ id }) => id),
    chance: state.streams.save(),
    frames: saveFrames(state.machine.frames()),
    ...(state.extras !== NO_EXTRAS && { extras: saveExtras(state.extras) }),
    ...(state.runtime && { runtime: saveRuntime(state.runtime) }),
  };
}

const pile = field.list(count);

const savedCard = field.object({
  id: battleField.card(),
  origin: field.optional(battleField.card()),
  costChange: field.orElse(field.int(), 0),
  data: field.instanceData(),
});

const savedDeck = field.map(
  field.object({
    cards: field.list(savedCard),
    draw: pile,
    hand: pile,
    discard: pile,
    exhaust: pile,
    spent: pile,
    aside: field.orElse(pile, []),
    resolving: field.orElse(pile, []),
    playing: field.int({ min: NONE }),
  }),
  ({ cards, playing, ...piles }, place) => {
    const uids = [...Object.values(piles).flat(), ...(playing === NONE ? [] : [playing])].sort(
      (a, b) => a - b,
    );
    if (uids.length !== cards.length || uids.some((uid, index) => uid !== index)) {
      place.refuse('The piles do not hold each card exactly once.');
    }
    const copies = cards.map(({ id, origin, data, costChange }, uid) =>
      makeCard(uid, id, origin, data, costChange),
    );
    return Object.assign(new Deck(copies, []), piles, {
      playing,
      aside: [...piles.aside],
      resolving: [...piles.resolving],
    });
  },
);

/** What would leave the battle unable to go on, if anything. */
function flaw(state: BattleState, frames: readonly Frame<BattleContext>[]): string | undefined {
  const isCard = (uid: number): boolean => uid < state.deck.cards.length;
  const fits = ({ self, other, subject, question }: Frame<BattleContext>): boolean =>
    Math.max(self, other) < state.fighters.length &&
    isCard(subject) &&
    (question?.of !== 'cards' || question.options.every(isCard));
  if (!frames.every(fits))
    return 'An effect under way is about a fighter or card that is not there.';
  if ((state.player.hp === 0) !== (state.outcome === 'defeat'))
    return "The outcome does not fit the player's HP.";
  if (frames.length > 0) {
    return state.outcome === 'ongoing' && frames[0]?.question
      ? undefined
      : 'Effects are under way without a choice.';
  }
  if (state.outcome === 'defeat' || (state.isBetweenBattles && state.outcome === 'ongoing'))
    return undefined;
  const settled =
    (state.enemiesAlive === 0) === (state.outcome === 'victory') && state.deck.playing === NONE;
  return settled ? undefined : 'The outcome does not fit the enemies and cards.';
}

/** A script's key names its definition, which may go by an alias since. */
function currentKey(key: string, place: Place): string {
  return key.replace(
    /^(cards|statuses|relics|enemies|potions|rooms|events|acts|difficulties|tokens|variables)\/([^/]+:[^/]+)/,
    (_, section: string, id: string) =>
      `${section}/${(place.resolve(section, id) as Definition).id}`,
  );
}

export function findScript(
  content: Content,
  savedKey: string,
  place: Place,
): Script<BattleContext> | undefined {
  const key = currentKey(savedKey, place);
  // A dummy's moves were compiled a moment ago, by this same reading.
  const found =
    ROUTINES.find((script) => script.key === key) ??
    place.reading.compiled.get(key) ??
    content.compiled(key);
  return (found as Partial<Script<BattleContext>> | undefined)?.key === key
    ? (found as Script<BattleContext>)
    : undefined;
}

/** Reads what `saveState` wrote. Only a run's state may have no enemies. */
export function savedState(
  content: Content,
  fewestEnemies: 0 | 1,
  routines: readonly Script<BattleContext>[] = [],
): Field<BattleState> {
  const saved = field.object({
    outcome: field.oneOf(OUTCOMES),
    turn: field.int({ min: 1 }),
    energy: count,
    actions: count,
    counts: field.object({
      played: count,
      attack: count,
      skill: count,
      discarded: count,
      energySpent: count,
      lastHit: count,
    }),
    purse: field.object({
      ...resourceFields,
      errands: commandsField((key, place) => findScript(content, key, place)),
    }),
    player: savedPlayer,
    enemies: field.list(savedEnemy, { min: fewestEnemies, max: MAX_ENEMIES }),
    deck: savedDeck,
    dueToDecay: field.list(battleField.status()),
    chance: Streams.field,
    extras: field.optional(extrasField),
    runtime: runtimeField(content.program),
    frames: framesField(
      (key, place) =>
        routines.find((script) => script.key === key) ?? findScript(content, key, place),
    ),
  });
  return field.map(
    saved,
    (
      {
        player,
        enemies,
        deck,
        chance,
        frames,
        counts,
        purse,
        extras = NO_EXTRAS,
        runtime,
        ...numbers
      },
      place,
    ) => {
      const { errands: commands, ...resources } = purse;
      const fighters = [player(content, resources.difficulty), ...enemies];
      const held = (): Definition[] => [
        ...deck.cards.map(({ definition }) => definition),
        ...fighters.flatMap(({ traits }) => traits.held.map(({ trait }) => trait)),
        ...fighters.flatMap(({ definition }) => definition ?? []),
        ...extras.tokens.map(({ definition }) => definition),
        ...resources.potions,
      ];
      const hasRuntime = runtime
        ? content.program.isUsed
        : needsRuntime(content, resources.character, held);
      const state = Object.assign(
        new BattleState(content, fighters, deck, chance, Context, hasRuntime),
        numbers,
        counts,
        { resources: { ...resources, commands }, extras },
      );
      if (runtime) state.runtime?.copyFrom(runtime);
      const problem = flaw(state, frames);
      if (problem) place.refuse(problem, DAMAGED);
      state.machine.resume(frames);
      return state;
    },
  );
}
