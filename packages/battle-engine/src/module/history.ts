import { listNames, plainText, say, type Language, type RunHistory } from '@game/kernel';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { Run } from '../run/contract.ts';
import { readRunRecord, recordOf, statisticsOf, type RunRecord } from '../run/history.ts';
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
      subtitle: plainText(say(m.history.floorFloorDifficulty, language, { floor, difficulty })),
      score,
      facts: [
        [m.history.deck, names('cards', deck, language)],
        [m.history.relics, names('relics', relics, language)],
      ],
      details: battles.map(
        ({ floor, enemies, tier, turns, hpBefore: before, hpAfter: after, won }) => ({
          tone: won ? undefined : 'bad',
          text: plainText(
            say(m.history.floorFloor, language, {
              floor,
              foes: names('enemies', enemies, language),
              tier,
              turns,
              before,
              after,
            }),
          ),
        }),
      ),
    }),
    totals(records, language) {
      const { bestScore, bestFloor, longestStreak, hardestWin, battlesWon, banes } =
        statisticsOf(records);
      return {
        figures: [
          [m.history.bestScore, bestScore],
          [m.history.bestFloor, bestFloor],
          [m.history.longestStreak, longestStreak],
          [m.history.hardestWin, hardestWin ?? '–'],
        ],
        remark:
          banes[0] &&
          plainText(
            say(m.history.battlesWon, language, {
              n: battlesWon,
              foes: names('enemies', banes[0].enemies, language),
            }),
          ),
      };
    },
  };
}
