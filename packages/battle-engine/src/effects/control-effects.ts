import {
  controlEffects as standardEffects,
  flagField,
  bindingEffects,
  grantEffects,
} from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import { packApi } from './pack-api.ts';
import { STATS } from '../content/terms.ts';
import type { Effects, RelicDefinition } from '../content/definitions.ts';

const { field, effectKind } = packApi;

const option = field.object({
  label: field.text(),
  when: field.doc(
    field.orElse(field.condition(), []),
    'An option whose condition fails is shown locked, or if it is `secret` not at all.',
  ),
  secret: flagField,
  hint: field.doc(
    field.optional(field.text()),
    'Shown in place of the generated text, to keep a surprise.',
  ),
  effects: field.orElse(field.effects(), []),
});

const choose = effectKind({
  doc: 'Stops to ask the player.',
  fields: {
    text: field.optional(field.text()),
    options: field.doc(
      field.list(option, { min: 1, max: 9 }),
      'Each has a `label`, and may have `effects`, `when`, `secret` and `hint`.',
    ),
  },
  run({ options }, battle) {
    const open = options.map(({ when }, i) => (battle.holds(when) ? i : -1)).filter((i) => i >= 0);
    const picked = options[battle.chooseOption(open) ?? -1];
    if (!picked) return;
    if (picked.hint !== undefined) battle.reveal();
    battle.run(picked.effects);
    // `linkOptions` adds these.
    const { extras = [] } = picked as { extras?: { relic: RelicDefinition; effects: Effects }[] };
    for (const { relic, effects } of extras) if (battle.relics.includes(relic)) battle.run(effects);
  },
  forecast: ({ options }, battle, forecast) =>
    forecast.includeWorst(
      options.filter(({ when }) => battle.holds(when)).map(({ effects }) => effects),
    ),
  describe({ options }, words) {
    const ways = options
      .filter(({ secret }) => !secret)
      .map(({ label, hint, effects }) => {
        const does = hint === undefined ? words.effects(effects) : [];
        return does.length > 0 ? does : words.say('“{label}”', { label: words.plain(label) });
      });
    return words.say(m.controlEffects.chooseOne, { ways: words.join(ways, m.controlEffects.or) });
  },
  prompt: ({ text, options }, words) => ({
    title: text === undefined ? [] : words.plain(text),
    options: options.map(({ label }) => words.plain(label)),
    details: options.map(({ hint, effects }) =>
      hint === undefined ? words.sentences(effects) : words.plain(hint),
    ),
    needs: options.map(({ secret, when }) =>
      secret ? [] : words.say(m.controlEffects.onlyIf, { when: words.condition(when) }),
    ),
  }),
});

export const controlEffects = {
  ...standardEffects(),
  choose,
  ...bindingEffects,
  ...grantEffects(STATS),
  endTurn: effectKind({
    doc: "Ends the player's turn, once the action under way is over.",
    fields: {},
    run: (_effect, battle) => battle.endTurn(),
    describe: (_effect, words) => words.say(m.actions.endYourTurn),
  }),
  extraTurn: effectKind({
    doc: "When the player's turn ends, another follows at once. Enemies do not act and keep their intents, and nothing decays for the round.",
    fields: {},
    run: (_effect, battle) => battle.extraTurn(),
    describe: (_effect, words) => words.say(m.controlEffects.extraTurn),
  }),
};
