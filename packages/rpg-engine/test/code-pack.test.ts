import { plainText, Session, type Text } from '@game/kernel';
import { expect, it } from 'vitest';
import type { CodePack, Effect, Stage } from '../src/authoring/index.ts';
import { describe, runEngine, skirmishEngine } from '../src/index.ts';
import { contentOf, HEAD, on, passive, rulesWith, throughText } from './stage.ts';

const own = (effect: object) => effect as Effect;

/** `riposte` asks whether to hit back, as hard as the `wounds` are deep. */
const duel: CodePack = ({ field, effectKind, valueKind }) => ({
  ...HEAD,
  id: 'duel',
  effectKinds: {
    riposte: effectKind({
      fields: { percent: field.amount() },
      run({ percent }, stage) {
        if (stage.ask(['Spare', 'Strike']) === 1 && stage.target)
          stage.hit(stage.target, { ratio: stage.number(percent) / 100 });
      },
      describe: ({ percent }, words) =>
        words.say('you may hit back for {n}', { n: words.percent(percent) }),
    }),
  },
  valueKinds: {
    wounds: valueKind({
      fields: {},
      read: (_value, { self }) => self.maxHp - self.hp,
      describe: (_value, words) => words.say('the HP lost'),
    }),
  },
  passives: [
    passive('fencer', on('hitTaken', own({ type: 'riposte', percent: { value: 'wounds' } }))),
  ],
});

const engine = skirmishEngine(contentOf({}, [duel]));
const options = { rules: rulesWith(), hero: { talents: ['fencer'] }, fights: [['dummy', 'dummy']] };

it('an effect asks inside a hook, and goes on after a save and a load', () => {
  let session = Session.start(engine, 1, options);
  session.apply({ type: 'defend' });
  for (const hp of [990, 980]) {
    session = Session.load(engine, throughText(session.save()));
    expect(session.view()).toMatchObject({
      hero: { hp },
      choice: { options: [{ label: 'Spare' }, { label: 'Strike' }] },
    });
    session.apply({ type: 'choose', option: 1 });
  }
  expect(session.view().battle).toMatchObject({ round: 2, enemies: [{ hp: 990 }, { hp: 980 }] });
});

it('its words write their own rules text, which falls back to the language it has', () => {
  const game = engine.start(1, options);
  expect(plainText(describe(game, game.content.passives.get('duel:fencer'), 'zh'))).toBe(
    '被击中时，you may hit back for 1% × the HP lost。',
  );
});

/** Uses an item whose effect is `run`. */
function using(run: (stage: Stage) => void) {
  const odd: CodePack = ({ effectKind }) => ({
    ...HEAD,
    id: 'odd',
    effectKinds: {
      odd: effectKind({ fields: {}, run: (_effect, stage) => run(stage), describe: () => [] }),
    },
    items: [{ id: 'thing', name: 'thing', effects: [own({ type: 'odd' })] }],
  });
  const campaign = runEngine(contentOf({}, [odd]));
  const session = Session.start(campaign, 1, { rules: rulesWith(), hero: { items: { thing: 1 } } });
  const result = session.apply({ type: 'use', item: 'odd:thing' });
  return { result, view: Session.load(campaign, throughText(session.save())).view() };
}

it('gold that is not a number is refused where it arises, naming the pack', () => {
  const { result, view } = using((stage) => stage.pay('gold', NaN));
  expect([result, view.hero.gold]).toMatchObject([{ ok: false, fault: { packs: ['odd'] } }, 60]);
});

it('a question with no options resolves by itself', () => {
  const { result, view } = using((stage) => stage.ask([] as Text[]));
  expect([result.ok, view.choice]).toEqual([true, undefined]);
});

it.each([
  [0, undefined],
  [NaN, undefined],
  [99, 3],
])('a fight against %d enemies has %s', (count, met) => {
  const { result, view } = using((stage) => stage.provoke('normal', count));
  expect([result.ok, view.battle?.enemies.length]).toEqual([true, met]);
});
