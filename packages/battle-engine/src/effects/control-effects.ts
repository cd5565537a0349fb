import type { EffectKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

const branch = effectKind({
  fields: {
    when: field.condition(),
    effects: field.effects(),
    otherwise: field.orElse(field.effects(), []),
  },
  run: ({ when, effects, otherwise }, battle) =>
    battle.run(battle.holds(when) ? effects : otherwise),
  forecast: ({ when, effects, otherwise }, battle, forecast) =>
    forecast.include(battle.holds(when) ? effects : otherwise),
  describe({ when, effects, otherwise }, words) {
    const slots = {
      when: words.condition(when),
      then: words.effects(effects),
      otherwise: words.effects(otherwise),
    };
    return words.say(
      otherwise.steps.length === 0
        ? { en: 'if {when}, {then}', zh: '如果{when}，{then}' }
        : {
            en: 'if {when}, {then}; otherwise, {otherwise}',
            zh: '如果{when}，{then}；否则{otherwise}',
          },
      slots,
    );
  },
});

const repeat = effectKind({
  fields: { times: field.amount({ min: 0 }), effects: field.effects() },
  run({ times, effects }, battle) {
    if (battle.nextTime(times)) battle.run(effects);
  },
  forecast: ({ times, effects }, battle, forecast) =>
    forecast.include(effects, battle.number(times)),
  describe: ({ times, effects }, words) =>
    words.say(
      { en: 'do this{times}: {then}', zh: '执行{times}：{then}' },
      { times: words.times(times), then: words.effects(effects) },
    ),
});

export const controlEffects: Readonly<Record<string, EffectKind>> = { if: branch, repeat };
