import { InputError, refuse } from '../errors.ts';
import { Document } from '../fields/document.ts';
import { field, nullableField, readInput, type Field } from '../fields/field.ts';
import { quote } from '../fields/spelling.ts';
import type { Engine } from '../game/game.ts';
import { isRecord, type Json } from '../json.ts';
import { DEFAULTS_PACK, type PackStamp } from '../packs/format.ts';
import { StoredFormat } from '../stored-format.ts';

/** Of saves and replays alike. A save's migration sees to the replay inside it. */
const RECORD_FORMAT = new StoredFormat('save or replay');

/** What a save or replay was made with. */
export type RecordHead = {
  readonly format: number;
  readonly game: string;
  readonly mode: string;
  readonly rulesVersion: number;
  readonly packs: readonly PackStamp[];
};

/** Where a saved game went on under later rules: after this many actions. */
export type RulesUpgrade = { readonly after: number; readonly rulesVersion: number };

/** How to play a game again. It is JSON. */
export type Replay = RecordHead & {
  readonly type: 'replay';
  readonly seed: string;
  readonly options: Json;
  readonly actions: readonly Json[];
  /** The state's hash after 0, 1, 2... actions. `null` or a short list leaves some unchecked. */
  readonly hashes: readonly (string | null)[];
  /** In order. Before the first, the replay's own `rulesVersion` holds. */
  readonly upgrades?: readonly RulesUpgrade[];
  /** The game went on past `LIMITS.replayActions`, and the rest was not recorded. */
  readonly truncated?: boolean;
};

/** A whole game at one action. It is JSON. */
export type Save = RecordHead & {
  readonly type: 'save';
  readonly state: Json;
  /** The state before the last `steps` actions, which can still be undone. */
  readonly undo?: { readonly steps: number; readonly state: Json };
  readonly replay: Replay;
};

type Maker = Pick<Engine, 'game' | 'mode' | 'rulesVersion' | 'packs'>;

export function headOf({ game, mode, rulesVersion, packs }: Maker): RecordHead {
  const stamps = packs.map(({ id, version, hash }) => ({ id, version, hash }));
  return { format: RECORD_FORMAT.version, game, mode, rulesVersion, packs: stamps };
}

const head = {
  format: field.int({ min: 1, max: RECORD_FORMAT.version }),
  game: field.string(),
  mode: field.string(),
  rulesVersion: field.int({ min: 0 }),
  packs: field.list(
    field.object({ id: field.string(), version: field.string(), hash: field.string() }),
  ),
};

const replayFields = field.object({
  ...head,
  type: field.oneOf(['replay']),
  seed: field.string(),
  options: field.orElse(field.json(), null),
  actions: field.list(field.json()),
  hashes: field.list(nullableField(field.string())),
  truncated: field.optional(field.boolean()),
  upgrades: field.optional(
    field.list(field.object({ after: field.int({ min: 0 }), rulesVersion: field.int({ min: 1 }) })),
  ),
});

const replayField: Field<Replay> = field.map(replayFields, (replay, place) => {
  let last: RulesUpgrade = { after: 0, rulesVersion: replay.rulesVersion };
  for (const next of replay.upgrades ?? []) {
    const inOrder = next.after >= last.after && next.rulesVersion > last.rulesVersion;
    if (!inOrder || next.after > replay.actions.length)
      place.at('upgrades').refuse('Each upgrade must be to later rules, within the actions.');
    last = next;
  }
  return replay;
});

const saveField: Field<Save> = field.object({
  ...head,
  type: field.oneOf(['save']),
  state: field.json(),
  undo: field.optional(field.object({ steps: field.int({ min: 1 }), state: field.json() })),
  replay: replayField,
});

/** Checks the form of a save or replay without an engine, so one whose packs are gone can be listed. */
export function readRecord(input: unknown): Save | Replay {
  const { data, file } = Document.of(input);
  if (!isRecord(data) || (data.type !== 'save' && data.type !== 'replay'))
    refuse('This is neither a save nor a replay.', undefined, file);
  const schema = data.type === 'save' ? saveField : replayField;
  return readInput<Save | Replay>(schema, RECORD_FORMAT.upgrade(input));
}

/** Refuses a record of another game. */
export function checkGame(record: Save | Replay, engine: Maker, file: string | undefined): void {
  if (record.game !== engine.game || record.mode !== engine.mode) {
    const [found, wanted] = [record, engine].map(({ game, mode }) => quote(`${game} ${mode}`));
    const message = `This is a ${record.type} of ${found}, not of ${wanted}.`;
    throw new InputError('wrongGame', [{ file, message }]);
  }
}

export function missingPacks({ packs }: RecordHead, engine: Maker): readonly PackStamp[] {
  return packs.filter(
    ({ id }) => id !== DEFAULTS_PACK && !engine.packs.some((pack) => pack.id === id),
  );
}

export function lackOf(
  packs: readonly PackStamp[],
  what: 'save' | 'replay',
  file: string | undefined,
): InputError {
  const problems = packs.map(({ id, version }) => ({
    file,
    pack: id,
    message: `The ${what} needs the pack ${quote(id)}, version ${quote(version)}, which is not loaded.`,
    fix: 'Load that pack and open it again.',
  }));
  return new InputError('missingPack', problems);
}
