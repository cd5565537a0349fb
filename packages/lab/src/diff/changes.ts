// What differs between two versions of a game. Content is compared as it is loaded, with its patches made.
import { DEFAULTS_PACK, peekAtPack, type Json, type LoadedGame } from '@game/kernel';
import { rulesOf } from '../edits/parameters.ts';
import type { StampedGame } from '../loader.ts';
import { fieldChanges, plain } from './fields.ts';
import type { ContentChange } from './result.ts';

/** Something that a version has, such as a definition or a target. */
export interface Entry {
  readonly section: string;
  readonly id: string;
  readonly data: Json;
}

const KINDS: readonly ContentChange['kind'][] = ['number', 'added', 'removed', 'other'];

/** All of each pack that does not end up in a definition or in the rules, such as its version. */
function packEntries({ game: { content }, documents = [] }: StampedGame): Entry[] {
  const bodies = documents.map(peekAtPack);
  const elsewhere = ['$schema', 'format', 'sheets', ...(content.patched ? ['patches'] : [])];
  if (content.rules !== undefined) elsewhere.push('rules');
  const loaded = content.packs.filter(({ id }) => id !== DEFAULTS_PACK);
  return [...loaded.map(({ id, version }) => ({ id, version })), ...bodies].map((body, at) => {
    const id = typeof body.id === 'string' ? body.id : `${at + 1}`;
    const skipped = new Set([...elsewhere, ...Object.keys(content.counts(id))]);
    const fields = Object.entries(body).filter(([key]) => !skipped.has(key));
    return { section: 'packs', id, data: plain(Object.fromEntries(fields)) };
  });
}

export function contentEntries(loaded: StampedGame, options: object): Entry[] {
  const { game } = loaded;
  const { content } = game;
  const rules = rulesOf(game, { ...game.options, ...options });
  return [
    ...content.definitions.map(({ section, id }) => ({
      section,
      id,
      data: plain(content.written(id, section).data),
    })),
    {
      section: 'rules',
      id: '',
      data: plain(rules) ?? {},
    },
    ...packEntries(loaded),
  ];
}

function textsOf({ content }: LoadedGame): Set<unknown> {
  const texts = (content.texts ?? []).map(({ text }) => text);
  return new Set(texts.flatMap((text) => (typeof text === 'string' ? text : Object.values(text))));
}

/** What the entries cannot show, but may still change a run. */
function hiddenChanges(
  before: StampedGame,
  after: StampedGame,
  isListed: boolean,
): ContentChange[] {
  const differs = (read: (side: StampedGame) => unknown): boolean =>
    JSON.stringify(read(before)) !== JSON.stringify(read(after));
  if (differs(({ stamp = [], game }) => [stamp, game.packs.flatMap((pack) => pack.codeHash ?? [])]))
    return [{ kind: 'other', section: 'code', id: '' }];
  const isRewritten = !isListed && differs(({ game }) => game.packs.map(({ hash }) => hash));
  return isRewritten ? [{ kind: 'other', section: 'packs', id: '' }] : [];
}

type Listed = StampedGame & { readonly entries: readonly Entry[] };

/** The numbers come first. Of two entries with one name, the later counts. */
export function changesBetween(before: Listed, after: Listed): ContentChange[] {
  const byKey = ({ entries }: Listed): Map<string, Entry> =>
    new Map(entries.map((entry) => [`${entry.section} ${entry.id}`, entry]));
  const [old, now, texts] = [byKey(before), byKey(after), textsOf(after.game)];
  const changes = [...new Map([...old, ...now])].flatMap(
    ([key, { section, id, data }]): ContentChange[] => {
      const earlier = old.get(key);
      if (!earlier || !now.has(key)) return [{ kind: earlier ? 'removed' : 'added', section, id }];
      return fieldChanges(earlier.data, data, texts).map((change) => ({ section, id, ...change }));
    },
  );
  return [...changes, ...hiddenChanges(before, after, changes.length > 0)].sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
  );
}
