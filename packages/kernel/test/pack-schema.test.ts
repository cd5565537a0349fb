import { expect, test } from 'vitest';
import { field, kindVocabulary, loadPacks, lookFields, use } from '../src/engine.ts';
import { localize } from '../src/index.ts';
import { pack, rejection } from './helpers.ts';

const { doc, int, object, optional, orElse } = field;

const pips = doc(int({ min: 1, max: 6 }), 'What it shows.', { en: 'Dots', zh: '点数' });
const format = {
  game: 'toy',
  sections: {
    dice: {
      noun: 'loaded die',
      doc: 'Rolled each turn.',
      fields: object({
        ...lookFields,
        maxRolls: orElse(int(), 3),
        faces: field.list(use('faces', 'type')),
        odds: optional(field.entries(field.string(), int())),
        secret: optional({ read: (input: unknown) => input }),
      }),
    },
  },
  vocabularies: {
    faces: kindVocabulary(
      'face',
      {
        blank: { fields: {} },
        score: { doc: 'Scores.', fields: { colour: field.oneOf(['red', 'blue']), pips } },
      },
      {},
    ),
  },
  rules: object({ lives: orElse(int(), 3) }),
  labels: { dice: { en: 'Dice', zh: '骰子' } },
};

const faces = [{ type: 'blank' }, { type: 'score', colour: 'red', pips: 2 }];
const die = { id: 'lucky', name: 'Lucky', faces, odds: { rainyDay: 1 } };
const content = loadPacks(format, [pack('base', { dice: [die] })], []);

test('any game’s fields give the JSON Schema of its packs', () => {
  const { properties, definitions } = content.schema();
  expect(properties).toMatchObject({
    game: { const: 'toy' },
    dice: { type: 'array', items: { $ref: '#/definitions/LoadedDieData' } },
    rules: { properties: { lives: { type: 'integer', default: 3 } } },
  });
  expect(definitions!.LoadedDieData).toMatchObject({
    description: 'Rolled each turn.',
    required: ['id', 'name', 'faces'],
    additionalProperties: false,
  });
  expect(definitions!.faces!.anyOf![1]!.properties).toEqual({
    type: { const: 'score', description: 'Scores.' },
    colour: { type: 'string', enum: ['red', 'blue'] },
    pips: { type: 'integer', minimum: 1, maximum: 6, title: 'Dots', description: 'What it shows.' },
  });
});

test('the schema allows anything for a hand-written field', () => {
  expect(content.schema().definitions!.LoadedDieData!.properties!.secret).toEqual({});
});

test.each([
  ['dice', '', 'Dice', '骰子'],
  ['dice', 'maxRolls', 'Max rolls', 'Max rolls'],
  ['dice', 'faces.1.pips', 'Faces 2 (score red) › Dots', 'Faces 2 (score red) › 点数'],
  ['dice', 'odds.rainyDay', 'Odds › rainyDay', 'Odds › rainyDay'],
  ['dice', 'secret.constructor', 'Secret › Constructor', 'Secret › Constructor'],
  ['rules', '', 'Rules', '规则'],
])('%s has a label for "%s"', (section, path, en, zh) => {
  const label = content.label(section, path, die);
  expect([localize(label, 'en'), localize(label, 'zh')]).toEqual([en, zh]);
});

test('help for a field leaves the hash of a code pack as it was', () => {
  const hashWith = (size: unknown) =>
    loadPacks(format, [() => pack('base', { faces: { big: { fields: { size } } } })], []).packs[0]!
      .hash;
  expect(hashWith(pips)).toBe(hashWith({ read: () => 1 }));
});

test('an object can ask for exactly one of its fields', () => {
  const either = field.exactlyOne(
    object({ a: optional(int()), b: optional(int()) }),
    ['a', 'b'],
    'Pick.',
  );
  expect(content.read(either, { b: 0 })).toEqual({ b: 0 });
  for (const input of [{}, { a: 1, b: 2 }])
    expect(rejection(() => content.read(either, input)).message).toMatch(
      /Pick.*Give one of "a" and "b"/s,
    );
});
