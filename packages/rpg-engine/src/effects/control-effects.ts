import { joinPhrases, type Phrase } from '@game/kernel';
import type { Effects } from '../content/definitions.ts';
import type { EffectKind, Words } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

export function branches({ steps }: Effects): boolean {
  return steps.some(({ params }) => params.type === 'if');
}

/** Brackets show which "if" an "otherwise" belongs to. */
function enclosed(effects: Effects, words: Words): Phrase {
  const so = words.effects(effects);
  return branches(effects) ? words.say({ en: '({so})', zh: '（{so}）' }, { so }) : so;
}

export const controlEffects: Readonly<Record<string, EffectKind>> = {
  if: effectKind({
    fields: {
      when: field.condition(),
      then: field.effects(),
      else: field.orElse(field.effects(), []),
    },
    run: (branch, stage) => stage.run(stage.holds(branch.when) ? branch.then : branch.else),
    describe: (branch, words) =>
      words.say(
        branch.else.steps.length === 0
          ? { en: 'if {when}, {yes}', zh: '若{when}，{yes}' }
          : { en: 'if {when}, {yes}; otherwise {no}', zh: '若{when}，{yes}；否则{no}' },
        {
          when: words.condition(branch.when),
          yes: enclosed(branch.then, words),
          no: words.effects(branch.else),
        },
      ),
  }),
  chance: effectKind({
    fields: { percent: field.percent(), then: field.effects() },
    run(gamble, stage) {
      if (stage.random.next() < gamble.percent / 100) stage.run(gamble.then);
    },
    describe: (gamble, words) =>
      words.say(
        { en: '{n}% of the time, {yes}', zh: '有{n}%几率{yes}' },
        { n: gamble.percent, yes: enclosed(gamble.then, words) },
      ),
  }),
  choose: effectKind({
    fields: {
      options: field.list(field.object({ label: field.text(), effects: field.effects() }), {
        min: 1,
        max: 9,
      }),
    },
    run({ options }, stage) {
      const picked = options[stage.ask(options.map(({ label }) => label)) ?? -1];
      if (picked) stage.run(picked.effects);
    },
    describe: ({ options }, words) =>
      words.say(
        { en: 'choose: {options}', zh: '选择：{options}' },
        {
          options: joinPhrases(
            options.map(({ effects }) => words.effects(effects)),
            words.language === 'zh' ? '，或' : ', or ',
          ),
        },
      ),
  }),
};
