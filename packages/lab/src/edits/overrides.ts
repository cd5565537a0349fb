import { isRecord, PACK_FORMAT, type Json, type LoadedGame } from '@game/kernel';
import type { Change } from '../recipe.ts';
import { rulesOf, type GameParameter } from './parameters.ts';

export interface Edit extends GameParameter {
  readonly to: number;
}

type Data = Record<string, Json>;

/** Some edits, as data that games and commands take. */
export interface Overrides {
  readonly pack?: Data;
  /** A rule set, for the start option `rules`. */
  readonly rules?: Data;
  readonly options?: Data;
}

function withValue(data: unknown, [key, ...rest]: readonly string[], value: number): unknown {
  if (key === undefined) return value;
  if (Array.isArray(data))
    return data.map((each: unknown, at) => (`${at}` === key ? withValue(each, rest, value) : each));
  const fields = isRecord(data) ? data : {};
  return { ...fields, [key]: withValue(fields[key], rest, value) };
}

/** The whole of each top-level field that an edit is in, with the edits made. */
export function edited(data: unknown, edits: readonly Edit[]): Data {
  const all = edits.reduce((sofar, { path, to }) => withValue(sofar, path.split('.'), to), data);
  const keys = edits.map(({ path }) => path.split('.')[0] as string);
  return Object.fromEntries(keys.map((key) => [key, (all as Data)[key] as Json]));
}

function patchesOf(edits: readonly Edit[]): Json[] {
  const patches = new Map<string, { target: string; in: string; set: Data }>();
  for (const { patch: target = '', in: section = '', path, to } of edits) {
    const key = `${section}/${target}`;
    patches.set(key, { target, in: section, set: { ...patches.get(key)?.set, [path]: to } });
  }
  return [...patches.values()];
}

const holds = (outer: string, inner: string): boolean => `${inner}.`.startsWith(`${outer}.`);

/** The owner of each patched definition, and any pack that sets the same fields, so that these numbers win. */
function touchedPacks(game: LoadedGame, patches: readonly Edit[], rules: Data = {}): Set<string> {
  const pathsIn = (id: string, section: string): string[] =>
    patches.filter((edit) => edit.patch === id && edit.in === section).map(({ path }) => path);
  const owners = game.content.definitions.filter(
    ({ id, section }) => pathsIn(id, section).length > 0,
  );
  const conflicts = game.content.patched?.filter(({ id, section, path }) => {
    const paths = section === 'rules' ? Object.keys(rules) : pathsIn(id, section);
    return paths.some((own) => holds(own, path) || holds(path, own));
  });
  return new Set([...owners, ...(conflicts ?? [])].map(({ pack }) => pack));
}

function packHead({ engines, content }: LoadedGame, touched: ReadonlySet<string>): Data {
  const taken = engines.run.packs.map(({ id }) => id);
  let id = 'tuned';
  for (let count = 2; taken.includes(id); count++) id = `tuned-${count}`;
  // A user's own game does not say which packs set what, so any of them may.
  const needed = content.patched ? taken.filter((pack) => touched.has(pack)) : taken;
  const requires = Object.fromEntries(needed.map((pack) => [pack, '*']));
  return { format: PACK_FORMAT, id, version: '1.0.0', game: engines.run.game, requires };
}

/** A pack that makes edits to definitions, however few. */
export function patchPack(game: LoadedGame, edits: readonly Edit[]): Data {
  return { ...packHead(game, touchedPacks(game, edits)), patches: patchesOf(edits) };
}

/** `options` are the start options that the edits' present values were read under. */
export function overridesOf(game: LoadedGame, options: unknown, edits: readonly Edit[]): Overrides {
  const made = (kind: Edit['kind']): Edit[] =>
    edits.filter((edit) => edit.kind === kind && edit.to !== edit.from);
  const [patches, ruleEdits, optionEdits] = [made('patch'), made('rule'), made('option')];
  // The packs' rules override a rule set, so what they set can be changed only by a pack.
  const isInPack = ({ path }: Edit): boolean =>
    !game.ruleSet || Object.hasOwn(game.content.rules ?? {}, path.split('.')[0] as string);
  const [packRules, rules] = [true, false].map((inPack) => {
    const some = ruleEdits.filter((edit) => isInPack(edit) === inPack);
    return some.length > 0 ? edited(rulesOf(game, options), some) : undefined;
  });
  const base = (isRecord(options) ? options.rules : undefined) ?? game.choices?.rules?.[0]?.value;
  const inherited = isRecord(base) || base === undefined ? base : { extends: base };
  const body = {
    ...(packRules && { rules: packRules }),
    ...(patches.length > 0 && { patches: patchesOf(patches) }),
  };
  return {
    ...(Object.keys(body).length > 0 && {
      pack: { ...packHead(game, touchedPacks(game, patches, body.rules)), ...body },
    }),
    ...(rules && { rules: { ...(inherited as Data), ...rules } }),
    ...(optionEdits.length > 0 && { options: edited(options, optionEdits) }),
  };
}

/** What plays a game with these overrides. */
export function changeOf({ pack, rules, options }: Overrides): Change {
  return {
    packs: pack ? [{ file: 'the pack of edited numbers', data: pack }] : [],
    options: { ...(rules && { rules }), ...options },
  };
}
