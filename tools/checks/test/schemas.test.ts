import { cardsPack } from '@game/content-cards';
import { defensePack } from '@game/content-defense';
import { enemiesPack } from '@game/content-enemies';
import { rpgPack } from '@game/content-rpg';
import { InputError } from '@game/kernel';
import { readInput, type Field, type Shape } from '@game/kernel/engine';
import { Ajv } from 'ajv';
import { format as prettify, resolveConfig } from 'prettier';
import { describe, expect, test } from 'vitest';
import { effectReference } from './effect-reference.ts';
import { packSchema, wordsOf } from './pack-schema.ts';

const EFFECTS = {
  key: 'effectKinds',
  title: 'Effects',
  union: 'Effect',
  tag: 'type',
  shared: [] as string[],
};
const VALUES = {
  key: 'valueKinds',
  title: 'Values',
  union: 'Amount',
  tag: 'value',
  shared: ['times', 'plus'],
};

const GAMES = [
  {
    title: 'Salu',
    engine: 'battle-engine',
    stock: [cardsPack, enemiesPack],
    vocabularies: [
      EFFECTS,
      VALUES,
      {
        key: 'behaviours',
        title: 'Enemy behaviours',
        union: 'BehaviourRule',
        tag: 'type',
        shared: ['when'],
      },
    ],
  },
  {
    title: 'Keyboard Warrior',
    engine: 'realtime-defense',
    stock: [defensePack],
    vocabularies: [
      EFFECTS,
      VALUES,
      {
        key: 'abilities',
        title: 'Enemy abilities',
        union: 'Ability',
        tag: 'type',
        shared: ['every'],
      },
    ],
  },
  { title: 'ChaosSaga', engine: 'rpg-engine', stock: [rpgPack], vocabularies: [EFFECTS, VALUES] },
].map((game) => ({ ...game, schema: packSchema(game.engine, `A pack for ${game.title}`) }));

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

describe.each(GAMES)('the schema of $title', ({ engine, schema, stock, vocabularies }) => {
  const isValid = new Ajv({ strict: false }).compile(schema);
  const loader = import(`../../../packages/${engine}/src/content/load.ts`);

  test('is the one that ships', () =>
    expectFile(`packages/${engine}/schema.json`, JSON.stringify(schema)));

  test('takes the stock packs', () => {
    for (const pack of stock)
      expect(isValid(JSON.parse(JSON.stringify(pack))) || isValid.errors?.at(-1)).toBe(true);
  });

  test('refuses a mistyped field or effect, and takes a code pack’s', () => {
    const text = JSON.stringify(stock[0]);
    const changed = (from: string, to: string) => isValid(JSON.parse(text.replace(from, to)));
    expect(changed('"name"', '"nmae"')).toBe(false);
    expect(changed('"type":"heal"', '"type":"hael"')).toBe(false);
    expect(changed('"type":"heal"', '"type":"mod:heal"')).toBe(true);
  });

  test('has the sections that the engine reads', async () => {
    const { sections } = (await loader).format;
    const lists = Object.entries(schema.properties!).filter(([, { type }]) => type === 'array');
    expect(lists.map(([name]) => name).sort()).toEqual(
      [...Object.keys(sections), 'patches'].sort(),
    );
  });

  test.each(vocabularies)(
    'has the engine’s $title, with their fields and defaults',
    async ({ key, union, tag, shared }) => {
      const builtIn: Record<string, { fields: Shape }> = (await loader).format.vocabularies[key]
        .builtIn;
      const read = Object.entries(builtIn).map(([word, { fields }]) => [
        word,
        Object.fromEntries(
          Object.entries(fields).map(([name, field]) => [
            name,
            [!field.optional, defaultOf(field)],
          ]),
        ),
      ]);
      const described = [...wordsOf(schema, union, tag)].map(
        ([word, { properties = {}, required = [] }]) => [
          word,
          Object.fromEntries(
            Object.entries(properties)
              .filter(([name]) => name !== tag && !shared.includes(name))
              .map(([name, field]) => [name, [required.includes(name), field.default]]),
          ),
        ],
      );
      expect(Object.fromEntries(described)).toEqual(Object.fromEntries(read));
    },
  );
});

test('the effect reference is that of the schemas', () =>
  expectFile('docs/effects.md', effectReference(GAMES)));
