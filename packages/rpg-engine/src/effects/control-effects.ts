import { controlEffects as standardEffects, type Amount } from '@game/kernel/engine';
import type { Effects } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { Stage } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

type ChanceParams = Readonly<{ percent: number | Amount; effects: Effects; otherwise: Effects }>;

const standard = standardEffects();

export const controlEffects = {
  ...standard,
  chance: {
    ...standard.chance,
    run({ percent, effects, otherwise }: ChanceParams, stage: Stage): void {
      const odds = typeof percent === 'number' ? percent : stage.number(percent);
      const drawn = stage.happens(odds) ? effects : otherwise;
      if (drawn.steps.length > 0) stage.run(drawn);
    },
  },
  choose: effectKind({
    doc: 'Stops to ask the player.',
    fields: {
      options: field.doc(
        field.list(field.object({ label: field.text(), effects: field.effects() }), {
          min: 1,
          max: 9,
        }),
        'Each has a `label` and `effects`.',
      ),
    },
    run({ options }, stage) {
      const picked = options[stage.ask(options.map(({ label }) => label)) ?? -1];
      if (picked) stage.run(picked.effects);
    },
    describe: ({ options }, words) =>
      words.say(m.controlEffects.choose, {
        options: words.join(
          options.map(({ effects }) => words.effects(effects)),
          m.controlEffects.or,
        ),
      }),
  }),
};
