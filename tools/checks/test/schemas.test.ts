import { cardsPack } from '@game/content-cards';
import { defensePack } from '@game/content-defense';
import { enemiesPack } from '@game/content-enemies';
import { rpgPack } from '@game/content-rpg';
import { InputError } from '@game/kernel';
import { readInput, type Field, type JsonSchema, type Shape } from '@game/kernel/engine';
import { Ajv } from 'ajv';
import { format as prettify, resolveConfig } from 'prettier';
import { describe, expect, test } from 'vitest';
import { isOwnText, effectReference, sectionReference, VOCABULARIES } from './pack-reference.ts';
import { STORED } from './releases.ts';

const GAMES = await Promise.all(
  [
    { title: 'Salu', id: 'cards', engine: 'battle-engine', stock: [cardsPack, enemiesPack] },
    { title: 'Keyboard Warrior', id: 'defense', engine: 'realtime-defense', stock: [defensePack] },
    { title: 'ChaosSaga', id: 'rpg', engine: 'rpg-engine', stock: [rpgPack] },
  ].map(async (game) => {
    const { format, loadContent } = await import(
      `../../../packages/${game.engine}/src/content/load.ts`
    );
    const content = loadContent(game.stock);
    const schema: JsonSchema = { ...content.schema(), title: `A pack for ${game.title}` };
    const { model } = content.program;
    return {
      ...game,
      format,
      model,
      schema,
      isValid: new Ajv({ strictTypes: false }).compile(schema),
    };
  }),
);

async function expectFile(path: string, text: string) {
  const pretty = await prettify(text, { ...(await resolveConfig(path)), filepath: path });
  await expect(pretty, 'Run "npm run schemas".').toMatchFileSnapshot(`../../../${path}`);
}

/** What the engine takes a field for when it is left out, if that is a plain value. */
function defaultOf(field: Field<unknown>) {
  if (!field.optional) return undefined;
  try {
    const read = readInput({ read: (_, place) => field.read(undefined, place) }, {});
    return typeof read === 'object' ? (read as { plus?: number }).plus : read;
  } catch (error) {
    // Such a default depends on where the field stands.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

describe.each(GAMES)(
  'the schema of $title',
  ({ id, engine, format, model, schema, stock, isValid }) => {
    const expectValid = (pack: unknown) =>
      expect(isValid(JSON.parse(JSON.stringify(pack))) || isValid.errors?.at(-1)).toBe(true);

    test('is the one that ships', () =>
      expectFile(`packages/${engine}/schema.json`, JSON.stringify(schema)));

    test('takes the stock packs', () => stock.forEach(expectValid));

    test('takes the packs of each release', () => {
      const stored = STORED.filter((each) => each.id === id);
      expect(stored).not.toEqual([]);
      for (const { read, pack } of stored) expectValid(read(pack).data);
    });

    test('refuses a mistyped field or effect, and takes a code pack’s', () => {
      const text = JSON.stringify(stock[0]);
      const changed = (from: string, to: string) => isValid(JSON.parse(text.replace(from, to)));
      expect(changed('"name"', '"nmae"')).toBe(false);
      expect(changed('"type":"heal"', '"type":"hael"')).toBe(false);
      expect(changed('"type":"heal"', '"type":"mod:heal"')).toBe(true);
    });

    test('has a model that tells of every trigger, and whose types all exist', () => {
      expect(Object.keys(model.events).sort()).toEqual(
        Object.keys(format.vocabularies.triggers.builtIn).sort(),
      );
      const properties = Object.values(model.kinds).flatMap((kind) =>
        Object.values(kind.properties),
      );
      const types = [...properties, ...Object.values({ ...model.details, ...model.names })]
        .flatMap(({ type, takes }) => [type, takes])
        .filter((type) => typeof type === 'string');
      const known = ['number', 'test', ...Object.keys(model.kinds)];
      expect(types.filter((type) => !known.includes(type.replace('[]', '')))).toEqual([]);
    });

    test('has the sections that the engine reads', () => {
      const lists = Object.entries(schema.properties!).filter(([, { type }]) => type === 'array');
      expect(lists.map(([name]) => name).sort()).toEqual(
        [...Object.keys(format.sections), 'intendedCombos', 'patches', 'sheets'].sort(),
      );
    });

    test.each(VOCABULARIES.filter(({ key }) => key in format.vocabularies))(
      'has the engine’s $title, with their help, fields and defaults',
      ({ key, name, tag, shared }) => {
        const builtIn: Record<string, { fields: Shape }> = format.vocabularies[key].builtIn;
        const read = Object.entries(builtIn).map(([word, { fields }]) => [
          word,
          expect.stringMatching(/\.$/),
          Object.entries(fields)
            .filter(([, field]) => !field.derived)
            .map(([name, field]) => [name, !field.optional, defaultOf(field)]),
        ]);
        const forms = schema.definitions![name]!.anyOf!.slice(0, -1);
        const described = forms.map(({ properties = {}, required = [], allOf = [] }) => [
          properties[tag]!.const,
          properties[tag]!.description,
          Object.entries(properties)
            .filter(([name, field]) => name !== tag && !shared.includes(name) && !field.deprecated)
            .filter(([, field]) => !isOwnText(field))
            .map(([name, field]) => [
              name,
              [...required, ...allOf.flatMap(({ oneOf }) => oneOf![0]!.required!)].includes(name),
              // An expression can be read only within a pack.
              Array.isArray(field.default) || field.$ref?.endsWith('/Expression')
                ? undefined
                : field.default,
            ]),
        ]);
        expect(described).toEqual(read);
      },
    );
  },
);

test('the RPG’s schema takes either name of a renamed field, and changes to the rule set', () => {
  const { isValid } = GAMES[2]!;
  const head = { format: 1, id: 'mine', version: '1.0.0', game: 'rpg' };
  const takes = (effect: object) =>
    isValid({ ...head, skills: [{ id: 'a', name: 'A', effects: [effect] }] });
  expect(takes({ type: 'chance', percent: 5, then: [{ type: 'dispel', to: 'foes' }] })).toBe(true);
  expect(takes({ type: 'chance', percent: 5, effects: [] })).toBe(true);
  expect(takes({ type: 'chance', percent: 5, effects: [], then: [] })).toBe(false);
  expect(takes({ type: 'chance', percent: 5 })).toBe(false);
  expect(isValid({ ...head, statuses: [{ id: 'a', name: 'A', harmful: true }] })).toBe(true);
  const rules = { player: { maxHp: { polynomial: [9, 2] } }, difficulties: { hard: null } };
  expect(isValid({ ...head, rules })).toBe(true);
  expect(isValid({ ...head, rules: { player: { maxHP: 1 } } })).toBe(false);
});

test('the reference pages are those of the schemas', async () => {
  await expectFile('docs/effects.md', effectReference(GAMES));
  await expectFile('docs/sections.md', sectionReference(GAMES));
});
