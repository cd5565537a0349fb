// Checks and lists of packs in words. Every text is safe to print.
import { InputError, printable } from '@game/kernel';
import type { Json, Language, LoadedGame, Replay } from '@game/kernel';
import { translator, type Translate } from '@game/kernel/engine';
import { rowOf } from '@game/lab';
import { m } from '../messages/index.ts';
import type { PackCheck } from './check.ts';
import type { PackCombo } from './combos.ts';
import { FAIR_CHANGE, type PackFuzzReport, type PieceWorth } from './trials.ts';

interface Line {
  readonly verdict: 'pass' | 'fail' | 'warn';
  readonly text: string;
  /** What leads to a fault. */
  readonly fault?: { readonly code: string; readonly replay: Replay };
  /** What shows a combo. */
  readonly scenario?: Json;
}

/** Its first row is its head. */
type Table = readonly (readonly string[])[];

export interface PackCheckReport {
  readonly lines: readonly Line[];
  /** What each piece is worth. The last column warns of those that are worth too much. */
  readonly worth?: Table;
  readonly footnote?: string;
}

const MOST_UNMET = 12;
const MOST_COMBOS = 10;

function counted(counts: Readonly<Record<string, number>>, space: string): string[] {
  return Object.entries(counts).flatMap(([kind, n]) => (n > 0 ? printable(kind + space + n) : []));
}

function comboLine({ kind, pieces, gains, intended, scenario }: PackCombo, t: Translate): Line {
  const gained = Object.entries(gains).map(([what, n]) =>
    t(m.combos.gain, { what: printable(what), n }),
  );
  const text = t(m.combos.found, {
    kind,
    pieces: printable(pieces.join(', ')),
    gains: gained.join(', ') || t(m.combos.nothing),
  });
  return intended
    ? { verdict: 'pass', text: t(m.combos.intended, { text }), scenario }
    : { verdict: 'fail', text, scenario };
}

function comboLines(combos: readonly PackCombo[], cutShort: boolean, t: Translate): Line[] {
  const unmeant = combos.filter(({ intended }) => !intended);
  const all = [...unmeant, ...combos.filter(({ intended }) => intended)];
  const lines = all.slice(0, MOST_COMBOS).map((combo) => comboLine(combo, t));
  const n = all.length - MOST_COMBOS;
  const verdict = unmeant.length > MOST_COMBOS ? 'fail' : 'pass';
  if (n > 0) lines.push({ verdict, text: t(m.combos.more, { n }) });
  if (unmeant[0]) {
    const example = printable(`"intendedCombos": ${JSON.stringify([unmeant[0].pieces])}`);
    lines.push({ verdict: 'warn', text: t(m.combos.howToDeclare, { example }) });
  }
  if (cutShort) lines.push({ verdict: 'warn', text: t(m.combos.cutShort) });
  return lines.length > 0 ? lines : [{ verdict: 'pass', text: t(m.combos.none) }];
}

function fuzzLines(
  { runs, actions, finds, unmet }: PackFuzzReport,
  hasCombos: boolean,
  t: Translate,
): Line[] {
  const lines = finds.map(({ code, message, count, replay }): Line => ({
    verdict: 'fail',
    text: t(m.report.fault, { code, count, runs, message }),
    fault: replay && { code, replay },
  }));
  if (finds.length === 0)
    lines.push({
      verdict: 'pass',
      text: t(hasCombos ? m.combos.noOtherFaults : m.report.noFaults, { runs, actions }),
    });
  const names = unmet.slice(0, MOST_UNMET).join(', ') + (unmet.length > MOST_UNMET ? ', …' : '');
  if (names) lines.push({ verdict: 'warn', text: t(m.report.unmet, { names }) });
  return lines;
}

function worthTable(worth: readonly PieceWorth[], t: Translate): Table {
  const head = [...Object.values(m.report.worthColumns).map((name) => t(name)), ''];
  const warning = t(m.report.outsized, { n: 100 * FAIR_CHANGE });
  const rows = worth.map(({ id: name, runs, outsized, ...figure }) =>
    rowOf({ ...figure, name, unit: 'points', cells: [`${runs}`, outsized ? `! ${warning}` : ''] }),
  );
  return [head, ...rows];
}

export function describeCheck(check: PackCheck, language: Language): PackCheckReport {
  const t = translator(language);
  const { pack, problems, warnings, combos, combosCutShort, play, worth = [], partial } = check;
  if (!pack)
    return { lines: [{ verdict: 'fail', text: t(m.report.invalid, { n: problems.length }) }] };
  const { counts, ...head } = pack;
  const title = t(m.report.valid, head);
  const holds = counted(counts, ' ').join(', ');
  const warned = warnings.length > 0 ? new InputError('invalid', warnings).message.split('\n') : [];
  return {
    lines: [
      { verdict: 'pass', text: holds ? `${title}: ${holds}` : title },
      ...warned.map((text): Line => ({ verdict: 'warn', text })),
      ...(combos ? comboLines(combos, combosCutShort === true, t) : []),
      ...(play ? fuzzLines(play, Boolean(combos?.length), t) : []),
    ],
    worth: worth.length > 0 ? worthTable(worth, t) : undefined,
    footnote: partial ? t(m.report.partial) : undefined,
  };
}

/** The games' packs, as JSON and as a table. */
export function listPacks(
  games: readonly LoadedGame[],
  language: Language,
): { data: readonly object[]; table: Table } {
  const t = translator(language);
  const data = games.flatMap(({ packs, content }) =>
    packs.map(({ id, version, game, hash, stock, isCode: code }) => {
      return { id, version, game, hash, stock, code, counts: content.counts(id) };
    }),
  );
  const head = Object.values(m.report.packColumns).map((name) => t(name));
  const rows = data.map(({ id, version, game, code, counts }) => [
    ...[id, version, game].map(printable),
    counted(counts, '\u00a0')
      .concat(code ? t(m.report.runsCode) : [])
      .join(', '),
  ]);
  return { data, table: [head, ...rows] };
}
