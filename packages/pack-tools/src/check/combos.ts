// A pack's endless combos, set against those that it declares.
import type { Combo } from '@game/kernel';
import { locate } from '@game/kernel/engine';
import type { Warning } from './lint.ts';
import type { PackUnderTest } from './load.ts';

export interface PackCombo extends Combo {
  /** Whether the pack's `intendedCombos` has it. */
  readonly intended: boolean;
}

export interface ComboCheck {
  /** Absent if the game has no such search. */
  readonly combos?: readonly PackCombo[];
  readonly combosCutShort?: boolean;
  readonly warnings: readonly Warning[];
}

/** A search bounds its own work. This is for content whose every action is slow. */
const MOST_MILLISECONDS = 60_000;

/** A card's upgrade goes with it. Other packs' pieces count only if the declaration names any. */
function covers(declared: readonly string[], { pieces }: Combo, pack: string): boolean {
  const isOwn = (id: string): boolean => id.startsWith(`${pack}:`);
  const isNamed = (id: string): boolean =>
    declared.includes(id) || declared.includes(id.replace(/\+$/, ''));
  const needed = declared.every(isOwn) ? pieces.filter(isOwn) : pieces;
  return needed.length > 0 && needed.every(isNamed);
}

export function checkCombos(
  { game, pack, file }: PackUnderTest,
  signal?: { readonly aborted: boolean },
): ComboCheck {
  const deadline = Date.now() + MOST_MILLISECONDS;
  const shouldStop = (): boolean => signal?.aborted === true || Date.now() > deadline;
  const report = game.combos?.({ pack: pack.id, shouldStop });
  const { intendedCombos = [] } = pack;
  const found = report?.combos ?? [];
  const unmatched = intendedCombos.flatMap((declared, index): Warning | [] =>
    report?.cutShort || found.some((combo) => covers(declared, combo, pack.id))
      ? []
      : {
          code: 'unmatchedCombo',
          ...locate(file.document, ['intendedCombos', index]),
          message: `No endless combo was found of ${declared.join(', ')}.`,
          fix: 'Remove it, or name all the pieces that the check lists for the combo.',
        },
  );
  return {
    combos: report?.combos.map((combo) => ({
      intended: intendedCombos.some((declared) => covers(declared, combo, pack.id)),
      ...combo,
    })),
    combosCutShort: report?.cutShort,
    warnings: unmatched,
  };
}
