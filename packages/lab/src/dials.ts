import { didYouMean, isRecord, refuse, type LoadedGame } from '@game/kernel';
import type { WrittenParameter } from '@game/sim';

type Address = Pick<WrittenParameter, 'name' | 'kind' | 'patch' | 'in' | 'path' | 'from'>;

/** A number that can be changed, with where it lives and its present value. */
export interface Dial extends Address {
  readonly from: number;
  /** The words written beside it, such as its effect's type. */
  readonly hint?: string;
}

/** The numbers that belong to no definition, under these start options. */
export function rulesOf(game: LoadedGame, options: unknown): unknown {
  return game.ruleSet?.(isRecord(options) ? options.rules : undefined) ?? game.content.rules;
}

function numberAt(data: unknown, { name, path, from }: Address): number {
  let value = data;
  for (const key of path.split('.')) {
    const known = typeof value === 'object' && value ? Object.keys(value) : [];
    if (!known.includes(key))
      return from ?? refuse(`${name}: there is no "${key}".`, didYouMean(key, known));
    value = (value as Record<string, unknown>)[key];
  }
  if (from !== undefined || typeof value === 'number') return from ?? (value as number);
  const fix = 'Point at a number, or give the value to start "from".';
  return refuse(`${name} is ${JSON.stringify(value)}, which is no number.`, fix);
}

/** Looks up the number that a parameter names. */
export function dialOf<A extends Address>(game: LoadedGame, options: unknown, given: A): A & Dial {
  if (given.kind === 'option') return { ...given, from: numberAt(options, given) };
  if (given.kind === 'rule') {
    const rules =
      rulesOf(game, options) ??
      refuse(`${given.name}: this game has no rules to set.`, 'Use "patch" or "option".');
    return { ...given, from: numberAt(rules, given) };
  }
  const { id, section, data } = game.content.written(given.patch ?? '', given.in);
  return { ...given, patch: id, in: section, from: numberAt(data, given) };
}

type Found = Pick<Dial, 'path' | 'from' | 'hint'>;

const TELLING_FIELDS = ['type', 'status', 'stat', 'enemy', 'item', 'id'];

function numbersIn(data: unknown, path = '', hint = ''): Found[] {
  if (typeof data === 'number') return [{ path, from: data, ...(hint && { hint }) }];
  if (typeof data !== 'object' || !data) return [];
  const beside = path && isRecord(data) ? TELLING_FIELDS.map((name) => data[name]) : [];
  const words = beside.filter((word) => typeof word === 'string').join(' ') || hint;
  return Object.entries(data).flatMap(([key, value]) =>
    key.includes('.') ? [] : numbersIn(value, path ? `${path}.${key}` : key, words),
  );
}

/** Every number that a definition's pack wrote. */
export function definitionDials(game: LoadedGame, id: string, section: string): Dial[] {
  return numbersIn(game.content.written(id, section).data).map((found) => ({
    ...found,
    name: `${section}/${id}.${found.path}`,
    kind: 'patch',
    patch: id,
    in: section,
  }));
}

export function ruleDials(game: LoadedGame, options: unknown): Dial[] {
  return numbersIn(rulesOf(game, options)).map((found) => ({
    ...found,
    name: found.path,
    kind: 'rule',
  }));
}
