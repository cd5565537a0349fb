// The actions that change what the party wears, which skills are prepared, and who comes along.
import type { Slot } from '../content/definitions.ts';
import { MOST_ALLIES } from '../content/fields.ts';
import type { ActionOfType, ActionRules, RefusalCode } from '../saga/actions.ts';
import type { Gear } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { bagIsFull } from './bag.ts';
import { bring, companionOf, companionsMet, outfit, partyWith, wornBy } from './companions.ts';
import { equip, isRemovable, placeFor, unequip } from './equipment.ts';
import { knownSkills, knows } from './growth.ts';
import { freeSkillSlots } from './pieces.ts';
import { placedGear } from './stats.ts';

function hasSlotFor(state: SagaState, skill: string): boolean {
  return freeSkillSlots(state) > 0 || (state.progress.added?.skills.includes(skill) ?? false);
}

/** Between the bag and a companion's slot. */
function swap(state: SagaState, ally: string, slot: Slot, gear: Gear | undefined): void {
  const { progress } = state;
  const before = outfit(state, ally, slot, gear);
  progress.bag = progress.bag.filter((each) => each !== gear).concat(before ?? []);
  if (gear) state.emit?.({ type: 'companionEquipped', ally, gear });
}

function handOver(state: SagaState, gear: Gear, id: string): RefusalCode | (() => void) {
  const ally = companionsMet(state).find((each) => each.id === id);
  if (!ally) return 'notMet';
  const { slot } = state.content.equipment.get(gear.equipment);
  return ally.slots.includes(slot) ? () => swap(state, id, slot, gear) : 'noSuchSlot';
}

function takeBack(state: SagaState, place: string, id: string): RefusalCode | (() => void) {
  if (!companionsMet(state).some((each) => each.id === id)) return 'notMet';
  const [slot] = placedGear(wornBy(state, id)).find(([each]) => each === place) ?? [];
  if (!slot) return 'notOwned';
  return bagIsFull(state) ? 'noRoom' : () => swap(state, id, slot as Slot, undefined);
}

/** These work anywhere outside battle. */
export const loadoutRules: ActionRules<'equip' | 'unequip' | 'bring' | 'prepare' | 'shelve'> = {
  equip: {
    candidates(state) {
      const actions: ActionOfType<'equip'>[] = [];
      for (const { uid } of state.progress.bag) {
        actions.push({ type: 'equip', uid });
        for (const { id } of companionsMet(state)) actions.push({ type: 'equip', uid, ally: id });
      }
      return actions;
    },
    plan(state, { uid, ally }) {
      const gear = state.progress.bag.find((each) => each.uid === uid);
      if (!gear) return 'notOwned';
      if (ally !== undefined) return handOver(state, gear, ally);
      const place = placeFor(state, gear);
      return place ? () => equip(state, gear, place) : 'cannotWear';
    },
  },
  unequip: {
    candidates(state) {
      const actions: ActionOfType<'unequip'>[] = [];
      for (const [slot] of placedGear(state.progress.worn)) actions.push({ type: 'unequip', slot });
      for (const { id: ally } of companionsMet(state))
        for (const [slot] of placedGear(wornBy(state, ally)))
          actions.push({ type: 'unequip', slot, ally });
      return actions;
    },
    plan(state, { slot, ally }) {
      if (ally !== undefined) return takeBack(state, slot, ally);
      const worn = placedGear(state.progress.worn).find(([place]) => place === slot);
      if (!worn) return 'notOwned';
      if (!isRemovable(state, worn[1])) return 'cannotRemove';
      return bagIsFull(state) ? 'noRoom' : () => unequip(state, ...worn);
    },
  },
  bring: {
    candidates: (state) => [
      ...companionsMet(state).map(({ id }) => ({ type: 'bring', ally: id }) as const),
      { type: 'bring' },
    ],
    plan(state, action) {
      const ally = companionsMet(state).find(({ id }) => id === action.ally);
      if (!ally && action.ally !== undefined) return 'notMet';
      if (ally === companionOf(state)) return 'notNow';
      return partyWith(state, ally).length > MOST_ALLIES ? 'noRoom' : () => bring(state, ally);
    },
  },
  prepare: {
    candidates: (state) =>
      freeSkillSlots(state) > 0 || state.progress.added
        ? knownSkills(state).map(({ id }) => ({ type: 'prepare', skill: id }))
        : [],
    plan(state, action) {
      const { content, progress } = state;
      const skill = content.skills.find(action.skill);
      if (!skill || !knows(progress, skill)) return 'notOwned';
      if (progress.prepared.includes(skill.id)) return 'notNow';
      if (!hasSlotFor(state, skill.id)) return 'noRoom';
      return () => void (progress.prepared = [...progress.prepared, skill.id]);
    },
  },
  shelve: {
    candidates: ({ progress }) => progress.prepared.map((skill) => ({ type: 'shelve', skill })),
    plan: ({ progress }, { skill }) =>
      progress.prepared.includes(skill)
        ? () => void (progress.prepared = progress.prepared.filter((id) => id !== skill))
        : 'notPrepared',
  },
};
