import { tuned } from '@game/balance';
import { listNames, localize, plainText, say } from '@game/kernel';
import type { RunHistory, Session, Slots, Text } from '@game/kernel';
import { best, defineHistory, field, total } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import type { Saga } from '../saga/game.ts';

const count = field.int({ min: 0 });

const fields = {
  difficulty: field.string(),
  realm: field.string(),
  level: count,
  days: count,
  victories: count,
  quests: count,
  floor: count,
  skills: field.list(field.string()),
};

const VICTORIES = { en: 'Battles won', zh: '战斗胜利' };

const figure = (amount: number): string => amount.toLocaleString('en');

export function historyOf(content: Content): RunHistory<Saga> {
  return defineHistory({
    fields,
    record(session: Session<Saga>) {
      const { outcome, difficulty, hero, sky } = session.view();
      const { victories = 0, quests = 0, floor = 0 } = session.metrics();
      if (outcome === 'ongoing' && victories === 0) return undefined;
      const { realm, level } = hero;
      const skills = hero.skills.map(({ id }) => id);
      return { difficulty, realm, level, days: sky.day, victories, quests, floor, skills };
    },
    describe({ realm, difficulty, level, days, victories, quests, floor, skills }, language) {
      const t = (text: Text, slots: Slots): string => plainText(say(text, language, slots));
      const names = (section: 'realms' | 'skills', ids: readonly string[]): string =>
        listNames(ids, (id) => content[section].find(id)?.name, language);
      return {
        picture: content.realms.find(realm),
        title: t({ en: '{name} realm', zh: '{name}境' }, { name: names('realms', [realm]) }),
        subtitle: t(
          { en: '{difficulty} · day {days}', zh: '{difficulty} · 第{days}天' },
          {
            difficulty: localize(tuned.difficulties[difficulty]?.name ?? difficulty, language),
            days,
          },
        ),
        score: t({ en: 'Lv {n}', zh: '{n}级' }, { n: level }),
        facts: [
          [VICTORIES, figure(victories)],
          [{ en: 'Quests', zh: '任务' }, figure(quests)],
          [{ en: 'Tower floor', zh: '试炼塔层数' }, figure(floor)],
          [{ en: 'Skills', zh: '技能' }, names('skills', skills)],
        ],
      };
    },
    totals: (records) => ({
      figures: [
        [{ en: 'Best level', zh: '最高等级' }, best(records, ({ level }) => level)],
        [{ en: 'Best tower floor', zh: '试炼塔最高层' }, best(records, ({ floor }) => floor)],
        [{ en: 'Most quests', zh: '最多任务' }, best(records, ({ quests }) => quests)],
        [VICTORIES, figure(total(records, ({ victories }) => victories))],
      ],
    }),
  });
}
