import { InputError, type Definition, type Text } from '../src/index.ts';
import { field, loadPacks, type PackFormat } from '../src/engine.ts';

export interface Item extends Definition {
  readonly name: Text | undefined;
  readonly power: number;
  readonly needs: Item | undefined;
  readonly sizes: readonly number[];
  readonly prices: readonly (readonly [string, number])[];
  readonly spell: unknown;
}

const format: PackFormat<{ items: Item; places: Definition }, { lives: number }> = {
  game: 'toy',
  sections: {
    items: {
      noun: 'item',
      variant: { field: 'upgrade', suffix: '+' },
      fields: field.object({
        name: field.optional(field.text()),
        power: field.orElse(field.int({ min: 0 }), 1),
        needs: field.optional(field.ref<Item>('items')),
        sizes: field.orElse(field.list(field.number()), []),
        prices: field.orElse(field.entries(field.string(), field.int()), {}),
        spell: field.optional(field.ref('spells')),
      }),
    },
    places: { noun: 'place', fields: field.object({}) },
  },
  vocabularies: { spells: { noun: 'spell', builtIn: { zap: 'built in' }, entry: field.string() } },
  rules: field.object({ lives: field.orElse(field.int(), 3) }),
  api: { greeting: 'from the host' },
};

export function pack(id: string, body: object = {}): Record<string, unknown> {
  return { format: 1, id, version: '1.0.0', game: 'toy', ...body };
}

export function load(stock: readonly unknown[], added: readonly unknown[] = []) {
  return loadPacks(format, stock, added);
}

/** The `InputError` that `act` must throw. */
export function rejection(act: () => unknown): InputError {
  try {
    act();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('The input was accepted.');
}

export function complaint(...packs: unknown[]): string {
  return rejection(() => load(packs)).message;
}

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
