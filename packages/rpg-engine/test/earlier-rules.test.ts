import { Playback, Session } from '@game/kernel';
import { expect, it } from 'vitest';
import save from './cases/rules-1-save.json' with { type: 'json' };
import { SCENES } from './corrections.ts';
import { engine, randomActions } from './romp.ts';
import { hashOf } from './stage.ts';

/** The state that each scene ended in under release 0.1.0. */
const RELEASED: Record<keyof typeof SCENES, string> = {
  prizeWithFullBelt: '9dad785454214d02',
  heirloomInFullBag: 'b429b716af87b023',
  keepsakeHeldAlready: '9720c9c842b00e97',
  armorOffAndOn: '2466c82fb30ab162',
  tooManyPotions: 'deddf0a01e2bf629',
  experienceAtTheCap: '3c54f8c68424c58e',
  twoRevives: '1cbbc43ed48c597e',
  weakDoseAfterStrong: 'b545763ede2190b1',
  drainedBeforeCasting: '7dbff3d41d58dcee',
  stunnedForEver: '784a2b9281349488',
  endlessHelpers: 'b122c0cb177a3437',
};

it.each(Object.keys(SCENES) as (keyof typeof SCENES)[])(
  'under rules 1, %s ends as it did',
  (name) => {
    expect(hashOf(SCENES[name]({ rulesVersion: 1 }).game)).toBe(RELEASED[name]);
    expect(hashOf(SCENES[name]().game)).not.toBe(RELEASED[name]);
  },
);

it("a save of rules 1 replays as recorded, goes on under today's, and replays across the change", () => {
  const { length, divergence } = new Playback(engine, save);
  expect([length, divergence]).toEqual([250, undefined]);
  const session = Session.load(engine, save);
  for (const action of randomActions(session, 1, 50)) session.apply(action);
  expect(session.replay().upgrades).toMatchObject([{ rulesVersion: engine.rulesVersion }]);
  expect(new Playback(engine, session.replay()).divergence).toBeUndefined();
});
