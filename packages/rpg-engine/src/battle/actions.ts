import { NONE } from '@game/kernel/engine';
import { changeItems, heldItems } from '../hero/bag.ts';
import type { ActionOfType, ActionRules, BattleAction, RefusalCode } from '../saga/actions.ts';
import type { SagaState } from '../saga/state.ts';
import { ATTACK, HERO, type Move } from './fighter.ts';
import { aimOf, candidatesFor, isBarred, obstacleTo, skillsOf, type Aim } from './move-rules.ts';
import { queueRound } from './round.ts';
import { costOf } from './stats.ts';

const DEFEND: Move = { kind: 'defend' };

const UNAIMED = [undefined];

function targetsFor(
  state: SagaState,
  { aimed, aim }: { aimed: boolean; aim: Aim },
): readonly (number | undefined)[] {
  if (!aimed || !state.battle) return UNAIMED;
  return candidatesFor(state, state.hero, aim).map(({ slot }) => slot);
}

/** Whether the hero can neither attack nor defend, and has no skill to use instead. */
function isHelpless(state: SagaState): boolean {
  const { hero, content, progress } = state;
  const isOpen = (id: string): boolean =>
    costOf(state, content.skills.get(id)) <= progress.mp &&
    !obstacleTo(state, hero, { kind: 'skill', id });
  return (
    isBarred(state, hero, ATTACK) &&
    isBarred(state, hero, DEFEND) &&
    !skillsOf(state, hero).some(isOpen)
  );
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
  if (move.kind === 'wait' ? !hero.stun && !isHelpless(state) : hero.stun)
    return hero.stun ? 'stunned' : 'notNow';
  const open = candidatesFor(state, hero, aimOf(state, move));
  const aimedAt = target === undefined ? open[0] : open.find(({ slot }) => slot === target);
  if (target === undefined ? aimed && open.length > 1 : !aimedAt) return 'badTarget';
  return obstacleTo(state, hero, move, aimedAt) ?? (() => queueRound(state, battle, move, target));
}

export const battleRules: ActionRules<BattleAction['type']> = {
  attack: {
    candidates: (state) =>
      state.foesOf(state.hero).map(({ slot }) => ({ type: 'attack', target: slot })),
    plan: (state, { target }) => round(state, ATTACK, true, target),
  },
  skill: {
    candidates(state) {
      const actions: ActionOfType<'skill'>[] = [];
      for (const skill of skillsOf(state, state.hero))
        for (const target of targetsFor(state, state.content.skills.get(skill)))
          actions.push(
            target === undefined ? { type: 'skill', skill } : { type: 'skill', skill, target },
          );
      return actions;
    },
    plan(state, { skill: id, target }) {
      if (!state.battle) return 'notNow';
      if (!skillsOf(state, state.hero).includes(id)) return 'notPrepared';
      const skill = state.content.skills.get(id);
      if (state.hero.readyAt.get(id) > state.battle.round) return 'coolingDown';
      if (costOf(state, skill) > state.progress.mp) return 'notEnoughMp';
      return round(state, { kind: 'skill', id }, skill.aimed, target);
    },
  },
  defend: { plan: (state) => round(state, DEFEND) },
  use: {
    candidates(state) {
      const actions: ActionOfType<'use'>[] = [];
      for (const { item: held } of heldItems(state)) {
        const item = held.id;
        for (const target of held.kind === 'potion' ? targetsFor(state, held) : [])
          actions.push(
            target === undefined ? { type: 'use', item } : { type: 'use', item, target },
          );
      }
      return actions;
    },
    plan(state, { item: id, target }) {
      const item = state.content.items.find(id);
      const effects = item?.effects;
      if (!effects || !state.progress.items[id]) return 'notOwned';
      if (state.battle) return round(state, { kind: 'use', id }, item.aimed, target);
      if (item.needsFoes) return 'notNow';
      if (isBarred(state, state.hero, { kind: 'use', id })) return 'barred';
      return () => {
        changeItems(state, item, -1);
        state.emit?.({ type: 'moved', who: HERO, move: { kind: 'use', id } });
        state.machine.queue(effects, HERO, item.aim === 'foe' ? NONE : HERO);
      };
    },
  },
  flee: { plan: (state) => round(state, { kind: 'flee' }) },
  wait: { plan: (state) => round(state, { kind: 'wait' }) },
};
