import { isRecord } from '@game/kernel';
import { field, type Field } from '@game/kernel/engine';
import type { Realm } from '../realms.ts';
import type { Curve, Table } from './rule-set.ts';

function raised(level: number, power: number): number {
  let result = 1;
  for (let whole = Math.floor(power); whole > 0; whole--) result *= level;
  const quarters = (power * 4) % 4;
  if (quarters >= 2) result *= Math.sqrt(level);
  return quarters % 2 === 1 ? result * Math.sqrt(Math.sqrt(level)) : result;
}

export function valueOf(curve: Curve, level: number, realm: Realm): number {
  if (typeof curve === 'number') return curve;
  if ('byRealm' in curve)
    return valueOf(curve.byRealm[realm.id] ?? curve.otherwise ?? 0, level, realm);
  const value =
    'table' in curve
      ? (curve.table[Math.min(level, curve.table.length) - 1] as number)
      : 'power' in curve
        ? raised(level, curve.power)
        : curve.polynomial.reduceRight((sum, coefficient) => sum * level + coefficient, 0);
  return value * (curve.times ?? 1) * (curve.scaled ? realm.coefficient : 1);
}

const key = field.string({
  pattern: /^[\p{L}\p{N}_-]{1,64}$/u,
  fix: 'Use letters, digits, "_" and "-".',
});

/** An object with keys of the author's choosing. It has no prototype, so every key is just a key. */
export function tableField<T>(value: Field<T>, keys?: readonly string[]): Field<Table<T>> {
  return field.map(
    field.entries(keys ? field.oneOf(keys) : key, value),
    (pairs) => Object.setPrototypeOf(Object.fromEntries(pairs), null) as Table<T>,
  );
}

const scaling = {
  times: field.doc(field.optional(field.number({ min: 0 })), 'A factor on the whole curve.'),
  scaled: field.doc(
    field.optional(field.boolean()),
    "Whether the realm's coefficient multiplies it too.",
  ),
};

const power = field.map(field.number({ min: 0, max: 8 }), (value, place) =>
  Number.isInteger(value * 4)
    ? value
    : place.refuse(
        `The power ${value} is not in quarter steps.`,
        `Use ${Math.round(value * 4) / 4}, or a table.`,
      ),
);

/** Reads a curve, and checks that at every level it is a game number of at least `min`. */
export function curveField(realms: readonly Realm[], min: number): Field<Curve> {
  const ids = realms.map(({ id }) => id);
  const anyForm: Field<Curve> = {
    read(input, place) {
      if (!isRecord(input)) return field.number().read(input, place);
      const form = Object.entries(forms).find(([name]) => Object.hasOwn(input, name));
      return form
        ? form[1].read(input, place)
        : place.refuse('This is not a curve.', 'Give "table", "polynomial", "power" or "byRealm".');
    },
  };
  const curve = field.withSchema(anyForm, (writer) =>
    writer.named('Curve', () => ({
      description: 'A number that depends on the level and the realm.',
      // A change to a curve need not repeat its form.
      anyOf: [
        { type: 'number' },
        ...Object.values(forms).map((form) => ({ ...writer.of(form), required: undefined })),
      ],
    })),
  );
  const forms: Table<Field<Curve>> = {
    table: field.object({
      table: field.doc(
        field.list(field.number(), { min: 1 }),
        'One entry a level. The last holds for later ones.',
      ),
      ...scaling,
    }),
    polynomial: field.object({
      polynomial: field.doc(
        field.list(field.number(), { min: 1, max: 9 }),
        'From the constant up: `[100, 20]` is 100 + 20L.',
      ),
      ...scaling,
    }),
    power: field.object({ power, ...scaling }),
    byRealm: field.map(
      field.object({ byRealm: tableField(curve, ids), otherwise: field.optional(curve) }),
      (read, place) => {
        const missing = ids.filter((id) => read.byRealm[id] === undefined);
        if (missing.length > 0 && read.otherwise === undefined)
          place.refuse(`The curve leaves out ${missing.join(', ')}.`, 'Add them, or "otherwise".');
        return read;
      },
    ),
  };
  return field.map(curve, (read, place) => {
    for (const realm of realms) {
      for (let level = realm.firstLevel; level <= realm.lastLevel; level++) {
        const value = valueOf(read, level, realm);
        if (value >= min && value <= Number.MAX_SAFE_INTEGER) continue;
        place.refuse(
          `The curve comes to ${value} at level ${level}.`,
          `Keep it from ${min} to ${Number.MAX_SAFE_INTEGER}.`,
        );
      }
    }
    return read;
  });
}
