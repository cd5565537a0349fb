import type { Phrase, Text } from '@game/kernel';
import {
  expressionField,
  flagField as flag,
  type Amount,
  type Expression,
} from '@game/kernel/engine';
import type { TokenDefinition } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import { listed } from '../text/clauses.ts';
import { UNITS } from '../text/units.ts';
import type { Words } from '../text/words.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const count = field.orElse(field.amount({ min: 0 }), 1);
const target = field.doc(field.optional(expressionField('token[]')), 'The oldest by default.');

const TEXT = m.tokenEffects;

function named(tokens: Expression | undefined, words: Words, usual: Text = TEXT.oldest): Phrase {
  return tokens?.describe(words) ?? words.say(usual);
}

interface Added {
  readonly token: TokenDefinition;
  readonly count: Amount;
}

export const tokenEffects = {
  addToken: effectKind({
    doc: "Adds a token to the player's row. A full row first fires and removes its oldest.",
    fields: { token: field.ref<TokenDefinition>('tokens'), count },
    run({ token, count }, battle) {
      if (battle.nextTime(count)) battle.addToken(token);
    },
    describe(effect, words) {
      const { also = [] } = effect as { also?: readonly Added[] };
      const all = [effect, ...also].map(({ token, count }) =>
        words.quantity(count, UNITS.tokens(words.name(token))),
      );
      return words.say(TEXT.add, { tokens: listed(all, words) });
    },
  }),
  copyToken: effectKind({
    doc: 'Adds copies of tokens to the row, with their variables and grants.',
    fields: {
      target: field.doc(field.optional(expressionField('token[]')), 'The newest by default.'),
    },
    run: ({ target }, battle) => battle.copyTokens(target),
    describe: ({ target }, words) =>
      words.say(TEXT.copy, { tokens: named(target, words, TEXT.newest) }),
  }),
  fireToken: effectKind({
    doc: 'Takes tokens out of the row and runs their `effects`.',
    fields: { target, times: count, keep: field.doc(flag, 'Leaves them in the row.') },
    run: ({ target, times, keep }, battle) => battle.fireTokens(target, battle.number(times), keep),
    describe: ({ target, times, keep }, words) =>
      words.say(keep ? TEXT.fireAndKeep : TEXT.fire, {
        tokens: named(target, words),
        times: words.times(times),
        many: String(target?.type === 'token[]'),
      }),
  }),
  moveToken: effectKind({
    doc: 'Moves tokens to an end of the row, with all that they hold.',
    fields: { target, to: field.orElse(field.oneOf(['oldest', 'newest']), 'newest') },
    run: ({ target, to }, battle) => battle.moveTokens(target, to),
    describe: ({ target, to }, words) => words.say(TEXT.move, { tokens: named(target, words), to }),
  }),
  removeToken: effectKind({
    doc: 'Takes tokens out of the row, unfired.',
    fields: { target },
    run: ({ target }, battle) => battle.removeTokens(target),
    describe: ({ target }, words) => words.say(TEXT.remove, { tokens: named(target, words) }),
  }),
};
