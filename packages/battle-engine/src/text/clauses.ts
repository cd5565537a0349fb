import { plainText, type Phrase } from '@game/kernel';
import { fixedAmount, type Amount } from '@game/kernel/engine';
import type { Effects } from '../content/definitions.ts';
import type { EffectKind } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import type { Words } from './words.ts';

type Step = Effects['steps'][number];

function givesFixed({ kind, params: { type, stacks, count } }: Step): boolean {
  const size = (type === 'status' ? stacks : type === 'addToken' && count) as Amount | false;
  return size && !kind?.hasOwnText && !size.value && size.plus > 0;
}

/** Statuses given to one target in a row share a clause, as do tokens: the first lists the others as `also`. */
function gathered(steps: readonly Step[]): Step[] {
  const result: Step[] = [];
  for (const step of steps) {
    const last = result.at(-1);
    if (
      last &&
      givesFixed(last) &&
      givesFixed(step) &&
      last.params.type === step.params.type &&
      last.params.target === step.params.target
    ) {
      const also = [...((last.params.also as object[] | undefined) ?? []), step.params];
      result[result.length - 1] = { ...last, params: { ...last.params, also } };
    } else result.push(step);
  }
  return result;
}

/** "a, b and c" */
export function listed(all: readonly Phrase[], words: Words): Phrase {
  const first = words.join(all.slice(0, -1), m.combatEffects.comma);
  return words.join([first, ...all.slice(-1)], m.combatEffects.and);
}

/** A count after one of these would be misread as part of it. */
const COUNTED = ['damage', 'repeat', 'if', 'chance', 'choose', 'chooseCards', 'every', 'once'];

/** A clause for each effect that has something to say. One that comes again and again is said once. */
export function clausesOf(steps: readonly Step[], wordsFor: (effect: object) => Words): Phrase[] {
  const runs: { clause: Phrase; times: number; words: Words }[] = [];
  for (const { kind, params } of gathered(steps)) {
    const words = wordsFor(params);
    const clause = (kind as EffectKind | undefined)?.describe(params, words) ?? [];
    const last = runs.at(-1);
    if (
      last &&
      !COUNTED.includes(params.type as string) &&
      plainText(last.clause) === plainText(clause)
    )
      last.times++;
    else if (clause.length > 0) runs.push({ clause, times: 1, words });
  }
  return runs.map(({ clause, times, words }) => [...clause, ...words.times(fixedAmount(times))]);
}
