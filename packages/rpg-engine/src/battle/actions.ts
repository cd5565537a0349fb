import { changeItems } from '../hero/bag.ts';
import type { ItemDefinition } from '../content/definitions.ts';
import type { ActionRules, BattleAction, RefusalCode } from '../saga/actions.ts';
import type { SagaState } from '../saga/state.ts';
import { ATTACK, HERO, type Move } from './fighter.ts';
import { queueRound } from './round.ts';
import { costOf } from './stats.ts';

function targets(state: SagaState, aimed: boolean): { target?: number }[] {
  return aimed && state.battle ? state.enemies().map(({ slot }) => ({ target: slot })) : [{}];
}

/** The round that a move would start. */
function round(
  state: SagaState,
  move: Move,
  aimed = false,
  target?: number,
): RefusalCode | (() => void) {
  const { battle, hero } = state;
  if (!battle) return 'notNow';
  if ((hero.stun !== undefined) !== (move.kind === 'wait')) return hero.stun ? 'stunned' : 'notNow';
  const standing = state.enemies();
  if (
    target === undefined
      ? aimed && standing.length > 1
      : !standing.some(({ slot }) => slot === target)
  )
    return 'badTarget';
  return () => queueRound(state, battle, move, target);
}

function potionsHeld({ content, progress }: SagaState): ItemDefinition[] {
  return Object.keys(progress.items)
    .sort()
    .map((id) => content.items.get(id))
    .filter(({ kind }) => kind === 'potion');
}

export const battleRules: ActionRules<BattleAction['type']> = {
  attack: {
    candidates: (state) => targets(state, true),
    plan: (state, { target }) => round(state, ATTACK, true, target),
  },
  skill: {
    candidates: (state) =>
      state.progress.prepared.flatMap((skill) =>
        targets(state, state.content.skills.get(skill).aimed).map((aim) => ({ skill, ...aim })),
      ),
    plan(state, { skill: id, target }) {
      if (!state.battle) return 'notNow';
      if (!state.progress.prepared.includes(id)) return 'notPrepared';
      const skill = state.content.skills.get(id);
      if ((state.hero.readyAt[id] ?? 0) > state.battle.round) return 'coolingDown';
      if (costOf(state, skill) > state.progress.mp) return 'notEnoughMp';
      return round(state, { kind: 'skill', id }, skill.aimed, target);
    },
  },
  defend: { plan: (state) => round(state, { kind: 'defend' }) },
  use: {
    candidates: (state) =>
      potionsHeld(state).flatMap(({ id, aimed }) =>
        targets(state, aimed).map((aim) => ({ item: id, ...aim })),
      ),
    plan(state, { item: id, target }) {
      const item = state.content.items.find(id);
      const effects = item?.effects;
      if (!effects || !state.progress.items[id]) return 'notOwned';
      if (state.battle) return round(state, { kind: 'use', id }, item.aimed, target);
      if (item.needsFoes) return 'notNow';
      return () => {
        changeItems(state, item, -1);
        state.emit?.({ type: 'moved', who: HERO, move: { kind: 'use', id } });
        state.machine.queue(effects, HERO);
      };
    },
  },
  flee: { plan: (state) => round(state, { kind: 'flee' }) },
  wait: { plan: (state) => round(state, { kind: 'wait' }) },
};
