import { didYouMean, isRecord, refuse, type LoadedGame } from '@game/kernel';
import type { WrittenParameter } from '@game/sim';

type Address = Pick<WrittenParameter, 'name' | 'kind' | 'patch' | 'in' | 'path' | 'from'>;

/** A number that can be changed, with where it lives and its present value. */
export interface GameParameter extends Address {
  readonly from: number;
  /** The words written beside it, such as its effect's type. */
  readonly hint?: string;
  /** Set if no pack writes it, so that `from` cannot be looked up. */
  readonly unwritten?: boolean;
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
export function resolveParameter<A extends Address>(
  game: LoadedGame,
  options: unknown,
  given: A,
): A & GameParameter {
  if (given.kind === 'option') return { ...given, from: numberAt(options, given) };
  if (given.kind === 'rule') {
    const rules =
      rulesOf(game, options) ??
      refuse(`${given.name}: this game has no rules to set.`, 'Use "patch" or "option".');
    return { ...given, from: numberAt(rules, given) };
  }
  // A path that was written for an earlier pack format comes back in today's spelling.
  const written = game.content.written(given.patch ?? '', given.in, given.path);
  const found = {
    ...given,
    patch: written.id,
    in: written.section,
    path: written.path ?? given.path,
  };
  return { ...found, from: numberAt(written.data, found) };
}

type Found = Pick<GameParameter, 'path' | 'from' | 'hint'>;

const HINT_FIELDS = ['type', 'status', 'stat', 'enemy', 'item', 'id'];

function numbersIn(data: unknown, path = '', hint = ''): Found[] {
  if (typeof data === 'number') return [{ path, from: data, ...(hint && { hint }) }];
  if (typeof data !== 'object' || !data) return [];
  const beside = path && isRecord(data) ? HINT_FIELDS.map((name) => data[name]) : [];
  const words = beside.filter((word) => typeof word === 'string').join(' ') || hint;
  return Object.entries(data).flatMap(([key, value]) =>
    key.includes('.') ? [] : numbersIn(value, path ? `${path}.${key}` : key, words),
  );
}

/** The one name of a number, however it was addressed. Stored edits go by it. */
export function parameterName({ kind, patch, in: section, path }: Omit<Address, 'name'>): string {
  if (kind === 'patch') return `${section}/${patch}.${path}`;
  return kind === 'rule' ? path : `options/${path}`;
}

function parametersIn(
  data: unknown,
  where: Pick<Address, 'kind' | 'patch' | 'in'>,
): GameParameter[] {
  return numbersIn(data).map((found) => {
    const address = { ...found, ...where };
    return { ...address, name: parameterName(address) };
  });
}

/** Every number that a definition's pack wrote. */
export function definitionParameters(
  game: LoadedGame,
  id: string,
  section: string,
): GameParameter[] {
  const { data } = game.content.written(id, section);
  return parametersIn(data, { kind: 'patch', patch: id, in: section });
}

export function ruleParameters(game: LoadedGame, options: unknown): GameParameter[] {
  return parametersIn(rulesOf(game, options), { kind: 'rule' });
}

export function optionParameters(options: object): GameParameter[] {
  return parametersIn(options, { kind: 'option' });
}
