// Joins the options of relics to the rooms that they name.
import { didYouMean, localize, type Definition, type Text } from '@game/kernel';
import type { Condition, Place, Registries, Test } from '@game/kernel/engine';
import { battleValues } from '../effects/battle-values.ts';
import type { BattleReader } from '../effects/contract.ts';
import type { RelicDefinition, RoomDefinition, Sections } from './definitions.ts';
import type { RelicOption } from './relic-options.ts';
import { findEffect } from './scripts.ts';

interface Written {
  readonly label: Text;
  readonly when: Condition;
  readonly extras?: readonly object[];
}

function choiceIn(room: RoomDefinition, place: Place): { options: readonly Written[] } | undefined {
  const choice = findEffect(room.effects, ({ type }) => type === 'choose');
  if (!choice)
    place
      .at('room')
      .report(
        `${room.id} has no options.`,
        'Name a room with a "choose", or use a "roomEntered" hook.',
      );
  return choice as { options: readonly Written[] } | undefined;
}

function lacks(relic: RelicDefinition): Test {
  const value = { kind: battleValues.hasRelic, params: { value: 'hasRelic', relic } };
  return { value: value as unknown as Test['value'], min: -Infinity, max: 0 };
}

function isOpen(relic: RelicDefinition, option: RelicOption): Test {
  const read = (_params: unknown, battle: BattleReader): number =>
    Number(battle.offers(relic, option));
  return { value: { kind: { fields: {}, read }, params: {} }, min: 1, max: Infinity };
}

export function linkOptions(
  content: Registries<Sections>,
  placeOf: (definition: Definition) => Place,
): void {
  for (const relic of content.relics.all)
    relic.optionChanges.forEach(({ room, option, bar, effects }, index) => {
      const place = placeOf(relic).at('optionChanges', index);
      const options = choiceIn(room, place)?.options;
      if (!options) return;
      const labels = options.map(({ label }) => localize(label, 'en'));
      const found = options[labels.indexOf(option)];
      if (!found)
        return place
          .at('option')
          .report(`${room.id} has no option "${option}".`, didYouMean(option, labels));
      Object.assign(found, {
        when: bar ? [...found.when, lacks(relic)] : found.when,
        extras: [...(found.extras ?? []), { relic, effects }],
      });
      Object.assign(relic.optionChanges[index] as object, { label: found.label });
    });
  for (const relic of content.relics.all)
    relic.options.forEach((option, index) => {
      const { room, label, effects } = option;
      const choice = room && choiceIn(room, placeOf(relic).at('options', index));
      const added = { label, effects, when: [isOpen(relic, option)], secret: true };
      if (choice) choice.options = [...choice.options, added];
    });
}
