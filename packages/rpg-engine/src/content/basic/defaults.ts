// Adds the definitions that every game needs to packs that leave them out.
import { classic } from '@game/balance';
import { bareName, Document, isRecord } from '@game/kernel';
import { packApi } from '../../effects/pack-api.ts';
import { m } from '../../messages/index.ts';
import { NO_ELEMENT } from '../fields.ts';

type Data = Readonly<Record<string, unknown>>;

const FEWEST_LEVELS = 3;

const ELEMENTS: Readonly<Record<string, readonly [icon: string, color: string]>> = {
  [NO_ELEMENT]: ['⚪', '#d9d4e8'],
  water: ['💧', '#6fc3ff'],
  fire: ['🔥', '#ff8a5c'],
  wind: ['🍃', '#9be8b0'],
  earth: ['⛰️', '#d9b078'],
  light: ['☀️', '#ffe98a'],
  dark: ['🌑', '#b99cff'],
};

const ELEMENT_NAMES: Readonly<Record<string, typeof m.defaults.area>> = m.defaults.elements;

const entriesIn = (packs: readonly Data[], section: string): Data[] =>
  packs.flatMap((pack) => (Array.isArray(pack[section]) ? pack[section].filter(isRecord) : []));

/** Whether packs give all that `tuned` and `classic` ask for. Those are left as they are. */
function fillStockRules(packs: readonly Data[]): boolean {
  const [realm] = entriesIn(packs, 'realms');
  const declared = packs.map(({ rules }) => (isRecord(rules) ? rules.realms : undefined));
  return (
    realm !== undefined &&
    realm.lastLevel === undefined &&
    ['town', 'scene', 'weathers'].every((key) => key in realm) &&
    [classic.realms, ...declared].some((known) => isRecord(known) && String(realm.id) in known) &&
    entriesIn(packs, 'elements').some(({ id }) => id === NO_ELEMENT) &&
    ['timesOfDay', 'seasons'].every((section) => entriesIn(packs, section).length > 0)
  );
}

/** The strings of every field named `element`. A set goes on to what is added to it, and ends a circle. */
function elementsNamedIn(packs: readonly Data[]): Set<string> {
  const named = new Set([NO_ELEMENT]);
  const holders = new Set<object>(packs);
  for (const holder of holders)
    for (const [key, value] of Object.entries(holder) as [string, unknown][]) {
      if (key === 'element' && typeof value === 'string') named.add(bareName(value));
      else if (typeof value === 'object' && value) holders.add(value);
    }
  return named;
}

/** `host` with what none of the game's `packs` has. Its own entries keep their places, and so their lines. */
function completed(host: Data, packs: readonly Data[]): Data {
  const result: Record<string, unknown> = { ...host };
  const add = (section: string, entries: readonly Data[]): void => {
    const written = result[section] ?? [];
    if (Array.isArray(written) && entries.length > 0) result[section] = [...written, ...entries];
  };
  const addIfNone = (section: string, ...entries: Data[]): void =>
    add(section, entriesIn(packs, section).length === 0 ? entries : []);

  const named = elementsNamedIn(packs);
  const defined = entriesIn(packs, 'elements').map(({ id }) => id);
  add(
    'elements',
    Object.entries(ELEMENTS)
      .filter(([id]) => named.has(id) && !defined.includes(id))
      .map(([id, [icon, color]]) => ({ id, name: ELEMENT_NAMES[id], icon, color })),
  );
  addIfNone('weathers', { id: 'fair', name: m.defaults.weather });
  addIfNone('timesOfDay', { id: 'daytime', name: m.defaults.timeOfDay });
  addIfNone('seasons', { id: 'all-year', name: m.defaults.season });
  addIfNone('realms', { id: 'world', name: m.defaults.realm, icon: '🌍' });

  const highest = ['enemies', 'areas', 'dungeons']
    .flatMap((section) => entriesIn(packs, section))
    .reduce((most, { level }) => Math.max(most, Number.isInteger(level) ? Number(level) : 0), 0);
  const { realms } = result;
  if (!Array.isArray(realms)) return result;
  const share = Math.max(FEWEST_LEVELS, highest) / realms.length;
  const areas: Data[] = [];
  let reached = 0;
  result.realms = realms.map((realm: unknown, index) => {
    if (!isRecord(realm)) return realm;
    const id = index === 0 ? 'wilds' : `wilds-${index + 1}`;
    areas.push({ id, name: m.defaults.area, icon: '🌲', level: reached + 1 });
    const { lastLevel = Math.max(reached + 1, Math.round(share * (index + 1))) } = realm;
    if (Number.isInteger(lastLevel)) reached = Math.max(0, Number(lastLevel));
    return { ...realm, lastLevel };
  });
  addIfNone('areas', ...areas);
  return result;
}

interface Opened {
  readonly data: Data;
  /** The source, with other data. */
  holding(data: Data): unknown;
}

/** A code pack is run here, once. One that throws is left for the loader to report. */
function open(source: unknown): Opened {
  const { data: given, file, lineOf, unread, originOf } = Document.of(source);
  const isCode = typeof given === 'function';
  const holding = (data: Data): Document =>
    new Document(isCode ? () => data : data, file, lineOf, unread, originOf);
  try {
    const data = isCode ? (given as (api: unknown) => unknown)(packApi) : given;
    if (isRecord(data)) return { data, holding };
  } catch {
    // See above.
  }
  return { data: {}, holding: () => source };
}

/**
 * The packs, with defaults in the game's first one that requires no other. Only the game's own packs,
 * the first `own` of them, decide what those are. Nothing for packs that fill the stock rule sets.
 */
export function withDefaults(sources: readonly unknown[], own: number): unknown[] | undefined {
  const plain = sources.map((source) => Document.of(source).data).filter(isRecord);
  if (fillStockRules(plain)) return undefined;
  const opened = sources.map(open);
  const all = opened.map(({ data }) => data);
  const packs = all.slice(0, own || undefined);
  const host = packs.find(({ requires }) => Object.keys(requires ?? {}).length === 0);
  if (!host || fillStockRules(all)) return undefined;
  return opened.map(({ data, holding }) => holding(data === host ? completed(host, packs) : data));
}
