import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readPack } from '../src/input/packs.ts';
import { HEAD, workspace } from './game.ts';
import { workbook } from './workbook.ts';

const EACH = {
  id: '$id',
  name: '$name',
  type: '$type',
  cost: '$cost',
  effects: [
    { type: 'damage', amount: '$damage' },
    { type: 'block', amount: '$block' },
  ],
};
const CLEAN =
  'id,name,type,cost,damage,block\nharpoon,Harpoon,attack,1,1200,\nhull,1984,skill,2,,5\n';
const CARDS = [
  {
    id: 'harpoon',
    name: 'Harpoon',
    type: 'attack',
    cost: 1,
    effects: [{ type: 'damage', amount: 1200 }],
  },
  { id: 'hull', name: '1984', type: 'skill', cost: 2, effects: [{ type: 'block', amount: 5 }] },
];

function withSheet(sheet: string | Uint8Array, each: object = EACH, more = {}) {
  const sheets = [{ file: 'cards.csv', section: 'cards', each, ...more }];
  return workspace({ 'cards.csv': sheet, 'pack.json': { ...HEAD, format: 2, sheets } });
}

async function cardsOf(...given: Parameters<typeof withSheet>) {
  const { document } = await readPack({ cwd: withSheet(...given).cwd }, 'pack.json');
  return (document.data as { cards: object[] }).cards;
}

describe('a sheet in a pack', () => {
  test.each([
    ['clean', CLEAN],
    ['with a title and empty rows', `My cards,,\n\n${CLEAN.replaceAll('\n', '\n,,,,,\n')}`],
    ['with its header again', CLEAN.replace('hull', 'id,name,type,cost,damage,block\nhull')],
    ['with other columns', CLEAN.replace(/^(?=.)/gm, 'note,')],
    [
      'in other case and spacing',
      CLEAN.replace('name,type', ' Name , TYPE').replace('attack', ' Attack '),
    ],
    ['with semicolons and a decimal comma', CLEAN.replaceAll(',', ';').replace('1200', '1.200,0')],
    ['with grouped thousands', CLEAN.replace('1200', '"1,200"')],
    ['with a dash for nothing', CLEAN.replace(',,5', ',-,5')],
    [
      'with tabs, CRLF and a byte-order mark',
      `\ufeff${CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`,
    ],
    [
      'as a workbook',
      workbook({
        Notes: [['Read me']],
        Cards: CLEAN.trim()
          .split('\n')
          .map((row) => row.split(',').map((cell) => Number(cell) || cell)),
      }),
    ],
  ])('%s gives a definition for each row', async (_how, sheet) =>
    expect(await cardsOf(sheet)).toEqual(CARDS),
  );

  test('makes IDs of names, and finds what a cell names however it is spelt', async () => {
    const each = {
      id: '$Card name',
      name: { en: '$card_name', pt: '$nome' },
      type: 'skill',
      cost: 1,
      exhaust: '$once',
      tags: '$tags',
      effects: [{ type: 'status', status: '$status', stacks: 1, target: '$at' }],
    };
    const sheet =
      'Card Name,Nome,Once,Tags,Status,At\nSiren’s Call,,Yes,"sea, song",WEAK,All opponents';
    expect(await cardsOf(sheet, each)).toEqual([
      {
        ...{
          id: 'sirens_call',
          name: { en: 'Siren’s Call' },
          type: 'skill',
          cost: 1,
          exhaust: true,
          tags: ['sea', 'song'],
        },
        effects: [{ type: 'status', status: 'weak', stacks: 1, target: 'allOpponents' }],
      },
    ]);
  });

  test('keeps an effect that lacks only an option, and leaves out what has no number', async () => {
    const effects = [
      { type: 'damage', amount: 5, times: '$x' },
      { type: 'status', status: 'weak', stacks: '$x' },
      { type: 'block', amount: '${y} * 2' },
    ];
    const each = {
      id: '$id',
      name: '$$5',
      type: 'skill',
      cost: 1,
      effects,
      upgrade: { cost: '$x' },
    };
    expect(await cardsOf('id;x;y\na;;1,5', each)).toEqual([
      {
        id: 'a',
        name: '$5',
        type: 'skill',
        cost: 1,
        effects: [
          { type: 'damage', amount: 5 },
          { type: 'block', amount: '1.5 * 2' },
        ],
      },
    ]);
  });

  test.each([
    ['1200', 'lots', 'cards.csv: E2: "lots" is not a number.'],
    ['1200', '#REF!', 'cards.csv: E2: "#REF!" is not a number.'],
    ['1200', '1.200', 'cards.csv: E2: "1.200" could be 1.2 or 1200.'],
    ['1200', '15%', 'cards.csv: E2: "15%" could be a share'],
    ['skill', 'skil', 'cards.csv: C3: "skil" is not one of the choices. Did you mean "skill"?'],
    ['1984', '', 'cards.csv: B3: The cell is blank, but each row needs "name".'],
    ['hull', 'harpoon', 'cards.csv: A3: The pack has two cards named "harpoon".'],
    [
      'Harpoon,attack,1,1200,\nhull,1984,skill,2',
      '"Two\nlines",attack,1,1,\n\nhull,H,skill,two',
      'cards.csv: D4: ',
    ],
    ['damage', 'damag', 'cards.csv: There is no column "damage". Did you mean "damag"?'],
    ['block', 'block,Cost', 'cards.csv: D1 and G1 have the same heading.'],
  ])('with %j as %j is refused', async (from, to, message) => {
    const { game } = withSheet(CLEAN.replace(from, to));
    expect(await game(['pack', 'list', '--pack', 'pack.json'])).toMatchObject({
      code: 2,
      err: expect.stringContaining(message),
    });
  });

  test('reads a number with one mark by what its field takes, and asks where that leaves a doubt', async () => {
    const each = {
      ...EACH,
      type: 'skill',
      effects: [{ type: 'chance', percent: '$odds', effects: [] }],
    };
    const sheet = (odds: string) => `id;name;cost;odds\na;A;1.050;${odds}`;
    expect(await cardsOf(sheet('1'), each)).toMatchObject([{ cost: 1050 }]);
    await expect(cardsOf(sheet('1,250'), each)).rejects.toThrow(
      'D2: "1,250" could be 1250 or 1.25.',
    );
    expect(await cardsOf(sheet('1,250'), each, { decimal: 'comma' })).toMatchObject([
      { effects: [{ percent: 1.25 }] },
    ]);
  });

  test('gives an upgrade to the rows with an upgraded number, and it keeps their other effects', async () => {
    const sheet = 'id,name,type,cost,damage,block,Damage +\na,A,attack,1,6,2,9\nb,B,attack,1,6,2,';
    const cards = (await cardsOf(sheet, EACH, { upgrades: '*+' })) as { upgrade?: object }[];
    const effects = [
      { type: 'damage', amount: 9 },
      { type: 'block', amount: 2 },
    ];
    expect(cards.map(({ upgrade }) => upgrade)).toEqual([{ effects }, undefined]);
  });

  test('says which field its template lacks', () =>
    expect(cardsOf(CLEAN, { id: '$id', type: 'skill', cost: 1 })).rejects.toThrow(
      /^pack\.json:\d+: sheets\[0\]\.each: Each row needs "name"\./,
    ));

  test('has a mistake in its template reported once, at the pack', async () => {
    const { err } = await withSheet(CLEAN, { ...EACH, rarety: 'rare' }).game([
      'pack',
      'list',
      '--pack',
      '.',
    ]);
    expect(err.trim()).toMatch(/^pack\.json:\d+: sheets\[0\]\.each\.rarety: [^\n]*"rarity"\?$/);
  });
});

test('a sheet given as a pack gets the entry to write, and that entry works', async () => {
  const { game, write, cwd } = workspace({ 'my.csv': CLEAN });
  const { code, err } = await game(['sim', 'cards', '--pack', 'my.csv']);
  expect(code).toBe(2);
  write('pack.yaml', err.slice(err.indexOf('format:')));
  expect((await readPack({ cwd }, 'pack.yaml')).document.data).toMatchObject({ cards: CARDS });
});

describe('exported numbers', () => {
  test.each(
    ['cards', 'defense', 'rpg'].flatMap((id) => [
      [id, 'n.csv'],
      [id, 'n.xlsx'],
    ]),
  )('of %s in %s give no patch if unchanged', async (id, file) => {
    const { game } = workspace();
    expect((await game(['sheet', 'export', id, '--out', file])).code).toBe(0);
    expect((await game(['sheet', 'import', file])).json()).toMatchObject({ game: id, patches: [] });
  });

  const EDITED =
    'game;section;id;name;cost;effects.0.amount;my notes\ncards;cards;cards:strike;Strike;1;8;12\n';

  test('give a patch for each changed number, in a pack that loads', async () => {
    const { game } = workspace({ 'n.csv': EDITED });
    expect((await game(['sheet', 'import', 'n.csv'])).json().patches).toEqual([
      { target: 'cards:strike', in: 'cards', set: { 'effects.0.amount': 8 } },
    ]);
    await game(['sheet', 'import', 'n.csv', '--out', 'p.yaml']);
    const { out } = await game([
      'sheet',
      'export',
      'cards',
      '--pack',
      'p.yaml',
      '--section',
      'cards',
    ]);
    expect(out).toMatch(/cards:strike,Strike,1,+8,/);
  });

  test.each([
    [';8;', ';many;', 'n.csv: F2: "many" is not a number.'],
    [';1;', ';-4;', 'n.csv: E2: '],
    ['cards:strike', 'cards:strik', 'n.csv: C2: Its section has no "cards:strik".'],
  ])('with %s as %s are refused at the cell', async (from, to, message) => {
    const { game } = workspace({ 'n.csv': EDITED.replace(from, to) });
    expect(await game(['sheet', 'import', 'n.csv'])).toMatchObject({
      code: 2,
      err: expect.stringContaining(message),
    });
  });

  test('never hold a formula, and replace no file', async () => {
    const cards = ['=1+1', '+A1', '-A1', '@A1', ' =A1'].map((name, at) => ({
      ...CARDS[0],
      id: `c${at}`,
      name,
    }));
    const { game, cwd } = workspace({ 'pack.json': { ...HEAD, cards } });
    const exported = ['sheet', 'export', 'cards', '--pack', '.', '--section', 'cards'];
    const names = [...(await game(exported)).out.matchAll(/mine:c\d,"?(.)/g)].map(
      ([, first]) => first,
    );
    expect(names).toEqual(cards.map(() => "'"));
    await game([...exported, '--out', 'n.xlsx']);
    const xml = Object.values(unzipSync(readFileSync(join(cwd, 'n.xlsx'))))
      .map((part) => strFromU8(part))
      .join();
    expect([xml.includes('=1+1'), /<f[ >]/.test(xml)]).toEqual([true, false]);
    expect((await game([...exported, '--out', 'n.xlsx'])).err).toContain('exists already');
  });
});
