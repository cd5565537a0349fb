// The game's targets, with the designer's changes laid over them.
import { InputError, type Json } from '@game/kernel';
import { writeTarget } from '@game/lab';
import { readTargets, type TargetsFile, type WrittenTarget } from '@game/sim';
import { randomSeed } from '@game/ui';
import { isSame, type LabSettings } from '../setup/lab-settings.ts';
import { changeLabSettings } from '../setup/settings.ts';

export interface OwnTarget {
  /** It stays when the target is renamed. For one of the game's, it is the name that the game gives it. */
  readonly key: string;
  readonly target: WrittenTarget;
  /** The game's, unless the designer added this one. */
  readonly original?: WrittenTarget;
}

const read = new WeakMap<object, WrittenTarget>();

/** Throws an `InputError`. */
export function readTarget(entry: object): WrittenTarget {
  const target = read.get(entry) ?? (readTargets({ targets: [entry] }).targets[0] as WrittenTarget);
  read.set(entry, target);
  return target;
}

/** Those that were added come first, the latest at the top. */
export function targetsOf(file: TargetsFile, settings: LabSettings): OwnTarget[] {
  const changes = new Map(Object.entries(settings.targets ?? {}));
  const originals = new Map(file.targets.map((target) => [target.name, target]));
  const added = [...changes.keys()].filter((key) => !originals.has(key)).reverse();
  return [...added, ...originals.keys()].flatMap((key) => {
    const [entry, original] = [changes.get(key), originals.get(key)];
    if (entry === null) return [];
    try {
      return {
        key,
        original,
        target: entry ? readTarget(entry as object) : (original as WrittenTarget),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return original ? { key, original, target: original } : [];
    }
  });
}

export const newTargetKey = (): string => `added ${Date.now()}-${randomSeed()}`;

/** The changes, once this key has that target or none. One that is as the game has it needs no entry. */
export function withTarget(
  changes: LabSettings['targets'],
  { key, original }: Omit<OwnTarget, 'target'>,
  target: WrittenTarget | undefined,
): Record<string, Json> {
  const entry = target ? writeTarget(target) : null;
  const { [key]: _old, ...others } = changes ?? {};
  return isSame(entry, original && writeTarget(original)) ? others : { ...changes, [key]: entry };
}

export function setTarget(
  id: string,
  own: Omit<OwnTarget, 'target'>,
  target?: WrittenTarget,
): void {
  changeLabSettings(id, ({ targets }) => ({ targets: withTarget(targets, own, target) }));
}
