import { localize, type Phrase } from '@game/kernel';
import { m } from '../messages/index.ts';
import type { Words } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, ability } = packApi;
const seconds = field.seconds();
const percent = field.percent();
const radius = field.orElse(field.number({ min: 0 }), 0);
const count = field.orElse(field.int({ min: 1, max: 100 }), 1);

/** A blink leaves the player a moment to answer. */
const NEAREST_BLINK = 60;

function whom(reach: number, words: Words): Phrase {
  return words.say(reach > 0 ? m.abilities.itselfThoseNear : m.abilities.itself);
}

export const abilityKinds = {
  shoot: ability({
    doc: 'Fires bolts at the line. They cannot be shot down.',
    fields: { damage: field.number({ min: 0 }), count },
    run: ({ damage, count }, self, run) => run.shoot(self, damage, count),
    describe: ({ count }, words) =>
      words.say(count > 1 ? m.abilities.firesBoltsAt : m.abilities.firesAtLine, { count }),
  }),
  charge: ability({
    doc: 'Speeds up for a while.',
    fields: {
      multiply: field.number({ min: 0, max: 100 }),
      seconds,
      radius: field.doc(radius, 'The enemies within it share this.'),
    },
    run: ({ multiply, seconds, radius }, self, run) =>
      run.around(self, radius, (enemy) => run.hasten(enemy, multiply, seconds)),
    describe: ({ multiply, seconds, radius }, words) =>
      words.say(radius > 0 ? m.abilities.drivesAtSpeed : m.abilities.movesAtSpeed, {
        multiply,
        seconds,
        who: whom(radius, words),
      }),
  }),
  hop: ability({
    doc: 'Moves to a neighbouring lane.',
    fields: {},
    run(_ability, self, run) {
      const up = self.lane === run.lanes - 1 || (self.lane > 0 && run.random.next() < 0.5);
      run.teleport(self, self.lane + (up ? -1 : 1), self.x);
    },
    describe: (_ability, words) => words.say(m.abilities.hopsNextLane),
  }),
  blink: ability({
    doc: 'Jumps toward the line, but never to within 60 px of it.',
    fields: { pixels: field.number({ min: 0 }) },
    run: ({ pixels }, self, run) =>
      run.teleport(self, self.lane, Math.max(Math.min(self.x, NEAREST_BLINK), self.x - pixels)),
    describe: ({ pixels }, words) => words.say(m.abilities.jumpsPxAhead, { pixels }),
  }),
  summon: ability({
    doc: 'Summons others, which give no gold or XP.',
    fields: { enemy: field.enemy(), count },
    run: ({ enemy, count }, self, run) => run.summon(self, enemy, count),
    describe: ({ enemy, count }, words) =>
      words.say(m.abilities.summons, { count, name: localize(enemy.name, words.language) }),
  }),
  heal: ability({
    doc: 'Regains a share of full HP.',
    fields: { percent, radius: field.doc(radius, 'The enemies within it share this.') },
    run: ({ percent, radius }, self, run) =>
      run.around(self, radius, (enemy) => run.mend(enemy, (enemy.maxHp * percent) / 100)),
    describe: ({ percent, radius }, words) =>
      words.say(m.abilities.healsBy, { percent, who: whom(radius, words) }),
  }),
  guard: ability({
    doc: 'Takes less damage for a while.',
    fields: { percent, seconds, radius: field.doc(radius, 'The enemies within it share this.') },
    run: ({ percent, seconds, radius }, self, run) =>
      run.around(self, radius, (enemy) => run.guard(enemy, percent, seconds)),
    describe: ({ percent, seconds, radius }, words) =>
      words.say(m.abilities.shieldsFromDamage, { percent, seconds, who: whom(radius, words) }),
  }),
  jam: ability({
    doc: "Stops the pieces in its lane's row from recharging for a while.",
    fields: { seconds },
    run: ({ seconds }, self, run) => run.jam(self.lane, seconds),
    describe: ({ seconds }, words) => words.say(m.abilities.jamsLanesRow, { seconds }),
  }),
  steal: ability({
    doc: 'Takes gold.',
    fields: { gold: field.int({ min: 0 }) },
    run: ({ gold }, _self, run) => run.gainGold(-gold),
    describe: ({ gold }, words) => words.say(m.abilities.stealsGold, { gold }),
  }),
};
