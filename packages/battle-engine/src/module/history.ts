import { listNames, type Language, type RunHistory } from '@game/kernel';
import { sayPlain } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { Run } from '../run/contract.ts';
import { readRunRecord, RECORD_FIELDS, recordOf, statisticsOf } from '../run/history.ts';
import type { RunRecord } from '../run/history.ts';
import { nameOf } from '../text/writer.ts';

type Section = 'cards' | 'relics' | 'enemies' | 'characters';

export function historyOf(content: Content): RunHistory<Run, RunRecord> {
  const names = (section: Section, ids: readonly string[], language: Language): string =>
    listNames(
      ids,
      (id) => {
        const found = content[section].find(id);
        return found && nameOf(found, language);
      },
      language,
    );
  return {
    fields: RECORD_FIELDS,
    read: readRunRecord,
    record(session) {
      const view = session.view();
      return view.outcome === 'ongoing' && view.battles.length === 0
        ? undefined
        : recordOf(view, session.replay().seed);
    },
    describe: ({ character, floor, difficulty, score, deck, relics, battles }, language) => ({
      picture: content.characters.find(character),
      title: names('characters', [character], language),
      subtitle: sayPlain(m.history.subtitle, language, { floor, difficulty }),
      score,
      facts: [
        [m.history.deck, names('cards', deck, language)],
        [m.history.relics, names('relics', relics, language)],
      ],
      details: battles.map(({ enemies, won, ...figures }) => {
        const foes = names('enemies', enemies, language);
        const text = sayPlain(m.history.battle, language, { ...figures, foes });
        return { tone: won ? undefined : 'bad', text };
      }),
    }),
    totals(records, language) {
      const { bestScore, bestFloor, longestStreak, hardestWin, battlesWon, banes } =
        statisticsOf(records);
      const foes = names('enemies', banes[0]?.enemies ?? [], language);
      return {
        figures: [
          [m.history.bestScore, bestScore],
          [m.history.bestFloor, bestFloor],
          [m.history.longestStreak, longestStreak],
          [m.history.hardestWin, hardestWin ?? '–'],
        ],
        remark: banes[0] && sayPlain(m.history.battlesWon, language, { n: battlesWon, foes }),
      };
    },
  };
}
