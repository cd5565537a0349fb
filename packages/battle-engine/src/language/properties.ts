// Short ways to write a model's properties.
import type { Text } from '@game/kernel';
import type { Property, Type } from '@game/kernel/engine';
import type { Reader } from '../battle/reader.ts';

/** Makes the properties of one kind of thing. */
export function propertiesOf<T>() {
  return (
    type: Type,
    doc: string,
    text: Text,
    read: Property<Reader, T>['read'],
  ): Property<Reader, T> => ({ type, doc, text, read });
}
