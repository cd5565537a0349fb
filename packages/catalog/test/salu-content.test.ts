import { describe as rulesText, describeMove } from '@game/battle-engine';
import { cardsPack } from '@game/content-cards';
import { enemiesPack } from '@game/content-enemies';
import { LANGUAGES, plainText } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { stock } from './helpers.ts';

const { content } = stock;
const cards = content.cards.all.filter(({ isUpgrade }) => !isUpgrade);
const ids = (all: readonly { id: string }[]): string[] => all.map(({ id }) => id);

describe('the stock packs', () => {
  it.each([
    ['characters', 3, content.characters.all],
    ['cards', 200, cards],
    ['relics', 60, content.relics.all],
    ['potions', 15, content.potions.all],
    ['statuses', 20, content.statuses.all],
    ['enemies', 45, content.enemies.all],
    ['events', 24, content.events.all],
  ])('have %s: at least %i', (_what, least, all) =>
    expect(all.length).toBeGreaterThanOrEqual(least),
  );

  it('have an upgrade for every card that is not a burden', () => {
    const playable = cards.filter(({ type }) => type !== 'status' && type !== 'curse');
    expect(ids(playable.filter(({ upgrade }) => !upgrade))).toEqual([]);
    const shown = (card: (typeof cards)[number]) =>
      [card.cost, plainText(rulesText(card, 'en'))].join();
    expect(ids(playable.filter((card) => shown(card) === shown(card.upgrade!)))).toEqual([]);
  });

  it('have three acts, each with three elites and two bosses', () => {
    expect(content.acts.all).toHaveLength(3);
    for (const act of content.acts.all) {
      const size = (pool: string) =>
        content.encounters.all.filter((each) => each.act === act && each.pool === pool).length;
      expect(size('elite'), act.id).toBeGreaterThanOrEqual(3);
      expect(size('boss'), act.id).toBeGreaterThanOrEqual(2);
    }
  });

  it('have the difficulties 1 to 10', () => {
    const levels = content.difficulties.all.map(({ level }) => level);
    expect(levels.toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });
});

const TEXTS = ['name', 'description', 'label', 'hint', 'text'];

/** Every text in a pack as it was written, with its path. */
function textsIn(data: unknown, path = ''): [string, unknown][] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    const at = `${path}.${(value as { id?: string } | undefined)?.id ?? key}`;
    return TEXTS.includes(key) && value !== undefined ? [[at, value]] : textsIn(value, at);
  });
}

describe('stock text', () => {
  it('is written in both languages', () => {
    const texts = textsIn([cardsPack, enemiesPack]);
    const isWhole = ({ en = '', zh = '' }): boolean =>
      /^[^\p{Script=Han}]+$/u.test(en) && /\p{Script=Han}/u.test(zh);
    expect(texts.length).toBeGreaterThan(500);
    expect(texts.filter(([, text]) => !isWhole(text as object))).toEqual([]);
    const moves = content.enemies.all.flatMap((enemy) => enemy.moves);
    expect(ids(moves.filter(({ name }) => typeof name === 'string'))).toEqual([]);
  });

  it.each(LANGUAGES)('is generated whole in %s', (language) => {
    const { statuses, relics, potions, difficulties, rooms, events, enemies } = content;
    const ruled = [
      content.cards,
      content.tokens,
      relics,
      potions,
      difficulties,
      rooms,
      events,
    ].flatMap(({ all }) => [...all]);
    const texts = [
      ...ruled.map((each) => [each.id, plainText(rulesText(each, language))] as const),
      // A status that only marks something explains itself in its description.
      ...statuses.all.flatMap((each) => {
        const text = plainText(rulesText(each, language));
        return text === '' && each.description ? [] : [[each.id, text] as const];
      }),
      ...enemies.all.flatMap((enemy) =>
        [
          rulesText(enemy, language),
          ...enemy.moves.map((move) => describeMove(enemy, move, language)),
        ]
          .filter((text) => text.length > 0)
          .map((text) => [enemy.id, plainText(text)] as const),
      ),
    ];
    const flawed =
      language === 'zh'
        ? /[a-wyz{}]|(?<![+×]) (?![+×])|[，：]。/i
        : /[\p{Script=Han}{}]|undefined|NaN| {2}| [.,]|\ba [AEIO]/u;
    expect(texts.filter(([, text]) => flawed.test(text) || !/[.。]$/.test(text))).toEqual([]);
  });
});

describe('no two are the same but for their numbers', () => {
  const LOOKS = [
    ...TEXTS,
    'id',
    'aliases',
    'icon',
    'art',
    'color',
    'rarity',
    'character',
    'upgrade',
    'act',
    'acts',
  ];
  const shapeOf = (entry: object): string =>
    JSON.stringify(entry, (key, value: unknown) => {
      if (LOOKS.includes(key)) return undefined;
      if (typeof value === 'number') return Math.sign(value);
      if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
      // What moves are called, and the order in which fields are written, make no difference.
      if (key === 'moves' || key === 'weights') return Object.values(value);
      return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    });
  // The rules fix these as twins.
  const TWINS = ['louse_red'];

  it.each(['cards', 'relics', 'potions', 'statuses', 'enemies', 'events'] as const)(
    'among %s',
    (section) => {
      const alike = new Map<string, string[]>();
      for (const entry of [...(cardsPack[section] ?? []), ...(enemiesPack[section] ?? [])]) {
        const marksOnly = section === 'statuses' && !('hooks' in entry) && !('modifiers' in entry);
        if (marksOnly || TWINS.includes(entry.id)) continue;
        alike.set(shapeOf(entry), [...(alike.get(shapeOf(entry)) ?? []), entry.id]);
      }
      expect([...alike.values()].filter((group) => group.length > 1)).toEqual([]);
    },
  );
});
