import { listNames, plainText, say, type Language, type RunHistory } from '@game/kernel';
import type { Content } from '../content/definitions.ts';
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
      subtitle: plainText(
        say(
          { en: 'Floor {floor} · difficulty {difficulty}', zh: '第{floor}层 · 难度{difficulty}' },
          language,
          { floor, difficulty },
        ),
      ),
      score,
      facts: [
        [{ en: 'Deck', zh: '牌组' }, names('cards', deck, language)],
        [{ en: 'Relics', zh: '遗物' }, names('relics', relics, language)],
      ],
      details: battles.map(({ floor, enemies, tier, turns, hpBefore: before, hpAfter: after, won }) => ({
        tone: won ? undefined : 'bad',
        text: plainText(
          say(
            {
              en: 'Floor {floor}: {foes}{tier, select, elite { (elite)} boss { (boss)} other {}}; {turns, plural, one {# turn} other {# turns}}, HP {before} → {after}',
              zh: '第{floor}层：{foes}{tier, select, elite {（精英）} boss {（首领）} other {}}；{turns}回合，生命 {before} → {after}',
            },
            language,
            { floor, foes: names('enemies', enemies, language), tier, turns, before, after },
          ),
        ),
      })),
    }),
    totals(records, language) {
      const { bestScore, bestFloor, longestStreak, hardestWin, battlesWon, banes } =
        statisticsOf(records);
      return {
        figures: [
          [{ en: 'Best score', zh: '最高分' }, bestScore],
          [{ en: 'Best floor', zh: '最高层' }, bestFloor],
          [{ en: 'Longest streak', zh: '最长连胜' }, longestStreak],
          [{ en: 'Hardest win', zh: '最高通关难度' }, hardestWin ?? '–'],
        ],
        remark:
          banes[0] &&
          plainText(
            say(
              {
                en: 'Battles won: {n}. Your bane: {foes}.',
                zh: '共赢得{n}场战斗。你的克星：{foes}。',
              },
              language,
              { n: battlesWon, foes: names('enemies', banes[0].enemies, language) },
            ),
          ),
      };
    },
  };
}
