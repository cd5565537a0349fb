import { isDeepStrictEqual } from 'node:util';
import { applyEdits, InputError, isRecord, PACK_FORMAT, refuse } from '@game/kernel';
import type { Document, GameModule, PackEdit, Problem } from '@game/kernel';
import { locate } from '@game/kernel/engine';
import { decodeText, parseFile } from '@game/kernel/files';
import { loadPack, type PackUnderTest } from '../check/load.ts';
import { editText, encodeLike } from './rewrite.ts';

export interface UpgradeRequest {
  readonly game: GameModule;
  /** The name of a JSON or YAML file, and what it holds. */
  readonly file: string;
  readonly bytes: Uint8Array;
  /** That of a file without a byte-order mark, in place of UTF-8. */
  readonly encoding?: string;
  /** The packs that it requires. */
  readonly others?: readonly Document[];
}

function editsOf({ pack, file }: PackUnderTest): readonly PackEdit[] {
  return (
    pack.upgrade ??
    refuse(
      'The game does not list its content, so nothing is known of this pack’s format.',
      'Give the game the content that loadPacks returns.',
      file.document.file,
    )
  );
}

/** What to change by hand, as in a pack that is code. Nothing if it is in the present format. */
export function upgradeSteps(tested: PackUnderTest): Problem[] {
  return editsOf(tested).map(({ path, key, value }) => {
    const steps = [
      ...(key === undefined ? [] : [`name it "${key}"`]),
      ...(value === undefined ? [] : [`set it to ${JSON.stringify(value)}`]),
    ].join(' and ');
    const message = `${steps.charAt(0).toUpperCase()}${steps.slice(1)}.`;
    return { ...locate(tested.file.document, path), message };
  });
}

/**
 * A pack's file in the present format, or nothing if it is in that already. Comments, layout and
 * encoding stay. Throws an `InputError` if the pack does not load, or the result would not load the same.
 */
export async function upgradePack(request: UpgradeRequest): Promise<Uint8Array | undefined> {
  const { game, file, bytes, encoding, others } = request;
  const text = decodeText(bytes, file, encoding);
  const document = parseFile(text, file);
  if (isRecord(document.data) && document.data.sheets !== undefined)
    return document.data.format === PACK_FORMAT
      ? undefined
      : refuse(
          'A pack with sheets is upgraded by hand.',
          `Rename its older fields, and set "format" to ${PACK_FORMAT}.`,
          file,
        );
  const before = await loadPack(game, { document }, others);
  const edits = editsOf(before);
  if (edits.length === 0) return undefined;

  const byHand = (message: string): InputError =>
    new InputError('invalid', [
      { file, message, fix: 'Make these changes by hand:' },
      ...upgradeSteps(before),
    ]);
  let upgraded: Uint8Array;
  try {
    upgraded = encodeLike(bytes, editText(text, file, edits), encoding);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw byHand(`Some of its characters can be read in ${encoding}, but not written.`);
  }
  const result = parseFile(decodeText(upgraded, file, encoding), file);
  if (!isDeepStrictEqual(result.data, applyEdits(document.data, edits)))
    throw byHand('A YAML anchor is shared by fields that must change in different ways.');
  const after = await loadPack(game, { document: result }, others);
  if (after.pack.hash !== before.pack.hash || editsOf(after).length > 0)
    refuse('The upgraded pack would not load as the same content.', 'Keep it as it is.', file);
  return upgraded;
}
