import { localize, type Phrase } from '@game/kernel';
import type { AbilityKind, Words } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, ability } = packApi;
const seconds = field.seconds();
const percent = field.percent();
const radius = field.orElse(field.number({ min: 0 }), 0);
const count = field.orElse(field.int({ min: 1, max: 100 }), 1);

/** A blink leaves the player a moment to answer. */
const NEAREST_BLINK = 60;

function whom(reach: number, words: Words): Phrase {
  return words.say(
    reach > 0
      ? { en: 'itself and those near it', zh: '自身及附近的敌人' }
      : { en: 'itself', zh: '自身' },
  );
}

export const abilityKinds: Readonly<Record<string, AbilityKind>> = {
  shoot: ability({
    fields: { damage: field.number({ min: 0 }), count },
    run: ({ damage, count }, self, run) => run.shoot(self, damage, count),
    describe: ({ count }, words) =>
      words.say(
        count > 1
          ? { en: 'fires {count} bolts at the line', zh: '向防线连射{count}发' }
          : { en: 'fires at the line', zh: '向防线射击' },
        { count },
      ),
  }),
  charge: ability({
    fields: { multiply: field.number({ min: 0, max: 100 }), seconds, radius },
    run: ({ multiply, seconds, radius }, self, run) =>
      run.around(self, radius, (enemy) => run.hasten(enemy, multiply, seconds)),
    describe: ({ multiply, seconds, radius }, words) =>
      words.say(
        {
          en:
            radius > 0
              ? 'drives {who} at ×{multiply} speed for {seconds} s'
              : 'moves at ×{multiply} speed for {seconds} s',
          zh:
            radius > 0
              ? '使{who}以{multiply}倍速度移动{seconds}秒'
              : '以{multiply}倍速度移动{seconds}秒',
        },
        { multiply, seconds, who: whom(radius, words) },
      ),
  }),
  hop: ability({
    fields: {},
    run(_ability, self, run) {
      const up = self.lane === run.lanes - 1 || (self.lane > 0 && run.random.next() < 0.5);
      run.teleport(self, self.lane + (up ? -1 : 1), self.x);
    },
    describe: (_ability, words) => words.say({ en: 'hops to the next lane', zh: '跳到相邻的一路' }),
  }),
  blink: ability({
    fields: { pixels: field.number({ min: 0 }) },
    run: ({ pixels }, self, run) =>
      run.teleport(self, self.lane, Math.max(Math.min(self.x, NEAREST_BLINK), self.x - pixels)),
    describe: ({ pixels }, words) =>
      words.say({ en: 'jumps {pixels} px ahead', zh: '向前闪现{pixels}像素' }, { pixels }),
  }),
  summon: ability({
    fields: { enemy: field.enemy(), count },
    run: ({ enemy, count }, self, run) => run.summon(self, enemy, count),
    describe: ({ enemy, count }, words) =>
      words.say(
        { en: 'summons {name} ×{count}', zh: '召唤{count}个{name}' },
        { count, name: localize(enemy.name, words.language) },
      ),
  }),
  heal: ability({
    fields: { percent, radius },
    run: ({ percent, radius }, self, run) =>
      run.around(self, radius, (enemy) => run.mend(enemy, (enemy.maxHp * percent) / 100)),
    describe: ({ percent, radius }, words) =>
      words.say(
        { en: 'heals {who} by {percent}%', zh: '为{who}回复{percent}%生命' },
        { percent, who: whom(radius, words) },
      ),
  }),
  guard: ability({
    fields: { percent, seconds, radius },
    run: ({ percent, seconds, radius }, self, run) =>
      run.around(self, radius, (enemy) => run.guard(enemy, percent, seconds)),
    describe: ({ percent, seconds, radius }, words) =>
      words.say(
        {
          en: 'shields {who} from {percent}% of damage for {seconds} s',
          zh: '使{who}减免{percent}%伤害，持续{seconds}秒',
        },
        { percent, seconds, who: whom(radius, words) },
      ),
  }),
  jam: ability({
    fields: { seconds },
    run: ({ seconds }, self, run) => run.jam(self.lane, seconds),
    describe: ({ seconds }, words) =>
      words.say(
        { en: "jams its lane's row for {seconds} s", zh: '使所在一路的弹药卡壳{seconds}秒' },
        { seconds },
      ),
  }),
  steal: ability({
    fields: { gold: field.int({ min: 0 }) },
    run: ({ gold }, _self, run) => run.gainGold(-gold),
    describe: ({ gold }, words) =>
      words.say({ en: 'steals {gold} gold', zh: '偷走{gold}金币' }, { gold }),
  }),
};
