import { tuned } from '@game/balance';
import { listNames, localize, plainText, say } from '@game/kernel';
import type { RunHistory, Session, Slots, Text } from '@game/kernel';
import { best, defineHistory, field, total } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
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

const VICTORIES = m.history.victories;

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
        title: t(m.history.nameRealm, { name: names('realms', [realm]) }),
        subtitle: t(m.history.difficultyDayDays, {
          difficulty: localize(tuned.difficulties[difficulty]?.name ?? difficulty, language),
          days,
        }),
        score: t(m.common.lvN, { n: level }),
        facts: [
          [VICTORIES, figure(victories)],
          [m.history.quests, figure(quests)],
          [m.history.towerFloor, figure(floor)],
          [m.history.skills, names('skills', skills)],
        ],
      };
    },
    totals: (records) => ({
      figures: [
        [m.history.bestLevel, best(records, ({ level }) => level)],
        [m.history.bestTowerFloor, best(records, ({ floor }) => floor)],
        [m.history.mostQuests, best(records, ({ quests }) => quests)],
        [VICTORIES, figure(total(records, ({ victories }) => victories))],
      ],
    }),
  });
}
