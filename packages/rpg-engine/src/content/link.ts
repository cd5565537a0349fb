// What can be worked out or checked only once every definition has been read.
import type { Definition } from '@game/kernel';
import type { Place, Registries } from '@game/kernel/engine';
import { recipientsOf } from '../effects/battle-effects.ts';
import type { Effects, QuestDefinition, Sections, StatusDefinition } from './definitions.ts';
import { effectsIn } from './walk.ts';

type PlaceOf = (definition: Definition) => Place;

/** Whether any of some effects is for one of these parties. */
function reaches(effects: Effects | undefined, ...parties: readonly unknown[]): boolean {
  return effectsIn(effects).some((effect) =>
    effect.type === 'status' && effect.target === undefined
      ? parties.includes(recipientsOf(undefined, effect.status as StatusDefinition))
      : Object.values(effect).some((value) => parties.includes(value)),
  );
}

function checkChains(quests: readonly QuestDefinition[], placeOf: PlaceOf): void {
  const sound = new Set<QuestDefinition>();
  for (const quest of quests) {
    const chain = new Set<QuestDefinition>();
    let step: QuestDefinition | undefined = quest;
    for (; step && !sound.has(step) && !chain.has(step); step = step.after) chain.add(step);
    if (step && chain.has(step))
      placeOf(step).at('after').report(`${step.id} comes after itself.`, 'Break the circle.');
    for (const link of chain) sound.add(link);
  }
}

export function link(
  { skills, items, quests, realms }: Registries<Sections>,
  placeOf: PlaceOf,
): void {
  for (const skill of skills.all) Object.assign(skill, { aimed: reaches(skill.effects, 'target') });
  for (const item of items.all)
    Object.assign(item, {
      aimed: reaches(item.effects, 'target'),
      needsFoes: reaches(item.effects, 'target', 'foes'),
    });
  checkChains(quests.all, placeOf);
  for (const realm of realms.all)
    if (realm.pill && realm.pill.kind !== 'keepsake')
      placeOf(realm)
        .at('pill')
        .report(`A hero who sold ${realm.pill.id} would be stuck.`, 'Make it a keepsake.');
}
