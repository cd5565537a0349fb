import { controlEffects as standardEffects } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

export const controlEffects = {
  ...standardEffects(),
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
