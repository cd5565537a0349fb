// The options that a relic adds to, or changes in, rooms, rewards and shops.
import {
  amountField,
  conditionField,
  field,
  flagField,
  listField,
  scriptField,
} from '@game/kernel/engine';
import type { OutputOf } from '@game/kernel/engine';
import type { RoomDefinition } from './run-sections.ts';

const { doc, object, optional, orElse } = field;
const room = field.ref<RoomDefinition>('rooms');
const effects = orElse(scriptField('run'), []);

const option = field.exactlyOne(
  object({
    room: doc(optional(room), "It joins the first `choose` in this room's effects."),
    in: doc(
      optional(field.oneOf(['cardReward', 'shop'])),
      'In a card reward it is taken in place of the cards.',
    ),
    label: field.text(),
    when: orElse(conditionField(), []),
    price: doc(optional(amountField({ min: 0 })), 'In a shop.'),
    effects,
  }),
  ['room', 'in'],
  'An option is offered in one place.',
);

const change = object({
  room,
  option: doc(field.string(), "The English label of one of the room's options."),
  bar: doc(flagField, 'Whether it cannot be chosen.'),
  effects: doc(effects, 'Run after its own.'),
});

export type RelicOption = OutputOf<typeof option>;

export const optionFields = {
  options: doc(listField(option), 'Further options, while it is held.'),
  optionChanges: doc(listField(change), "What it does to a room's own options."),
};
