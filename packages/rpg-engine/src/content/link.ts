// What can be worked out or checked only once every definition has been read.
import type { Definition } from '@game/kernel';
import type { Place, Registries } from '@game/kernel/engine';
import { isExpression } from '../effects/figures.ts';
import { recipientsOf, type Statuses } from '../effects/status-effects.ts';
import type { AllyDefinition, Effects, QuestDefinition, Sections } from './definitions.ts';
import { scriptsIn } from './walk.ts';

type PlaceOf = (definition: Definition) => Place;

/** Whether any of some effects is for one of these parties. Inside a grant the words mean others. */
function reaches(effects: Effects | undefined, ...parties: readonly string[]): boolean {
  const isNamed = (value: unknown): boolean =>
    isExpression(value)
      ? value.source.split(/\W/).some((word) => parties.includes(word))
      : parties.includes(value as string);
  return (effects?.steps ?? []).some(
    ({ params }) =>
      (params.type === 'status' && params.target === undefined
        ? isNamed(recipientsOf(undefined, params.status as Statuses))
        : Object.values(params).some(isNamed)) ||
      (params.type !== 'grant' &&
        scriptsIn(Object.values(params)).some((inner) => reaches(inner, ...parties))),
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

function checkOutfit({ id, quest, slots, gear }: AllyDefinition, place: Place): void {
  if (!quest && slots.length > 0)
    place.at('slots').report('Only a companion wears equipment.', 'Give it a "quest".');
  for (const [index, piece] of gear.entries())
    if (!slots.includes(piece.slot) || gear.findIndex(({ slot }) => slot === piece.slot) < index)
      place
        .at('gear', index)
        .report(`${id} has no free slot for ${piece.id}.`, `It takes the slot "${piece.slot}".`);
}

export function link(
  { skills, items, quests, realms, allies }: Registries<Sections>,
  placeOf: PlaceOf,
): void {
  for (const skill of skills.all)
    Object.assign(skill, {
      aimed: skill.aim !== 'foe' || reaches(skill.effects, 'target'),
      hostile: skill.aim === 'foe' && reaches(skill.effects, 'target', 'foes'),
    });
  for (const item of items.all)
    Object.assign(item, {
      aimed: item.aim !== 'foe' || reaches(item.effects, 'target'),
      needsFoes:
        item.aim === 'fallenAlly' ||
        reaches(item.effects, 'foes', ...(item.aim === 'foe' ? ['target'] : [])),
    });
  checkChains(quests.all, placeOf);
  for (const ally of allies.all) checkOutfit(ally, placeOf(ally));
  for (const realm of realms.all)
    if (realm.pill && realm.pill.kind !== 'keepsake')
      placeOf(realm)
        .at('pill')
        .report(`A hero who sold ${realm.pill.id} would be stuck.`, 'Make it a keepsake.');
}
