import type { Key, Scope } from '../expressions/expression.ts';
import { field, type Field } from '../fields/field.ts';
import type { Place } from '../fields/place.ts';
import { quote } from '../fields/spelling.ts';
import { deepCopy, type Json } from '../json.ts';
import { Frame, NONE } from './frame.ts';
import type { Script } from './script.ts';

/** Frames as plain data. Steps go by name, so an engine may add some between releases. */
export function saveFrames<C>(frames: readonly Frame<C>[]): Json[] {
  return frames.flatMap((frame) => {
    const step = frame.script.steps[frame.at];
    if (!step) return [];
    const { self, other, subject, amount, depth, pass, memory, answer } = frame;
    const question = frame.question && { ...frame.question };
    const scope = deepCopy(frame.scope) as Json;
    const answered = frame.answered || undefined;
    const progress = { step: step.name, pass, answered, memory, question, answer };
    return [{ script: frame.script.key, self, other, subject, amount, depth, scope, ...progress }];
  });
}

const count = field.int({ min: 0 });
const picks = field.list(count);
const question = field.map(
  field.object({ of: field.string(), options: picks, min: count, max: count, picked: picks }),
  (read, place) => {
    const { options, min, max, picked } = read;
    const left = new Set(options);
    const fits =
      min <= max &&
      max <= left.size &&
      picked.length < max &&
      picked.every((pick) => left.delete(pick));
    return fits ? read : place.refuse('The choice cannot be completed.');
  },
);

export const keyField: Field<Key> = field.either(
  (input) => typeof input === 'string',
  field.string(),
  field.number(),
);

export const scopeField: Field<Scope> = field.map(
  field.entries(
    field.string(),
    field.optional(field.either(Array.isArray, field.list(keyField), keyField)),
  ),
  (pairs) => Object.fromEntries(pairs),
);

const savedFrame = field.object({
  script: field.string(),
  step: field.string(),
  self: count,
  other: field.int({ min: NONE }),
  subject: field.int({ min: NONE }),
  amount: field.number(),
  depth: count,
  scope: field.optional(scopeField),
  // Counting on from a huge number would stand still.
  pass: field.int({ min: 0, max: 0x7fff_ffff }),
  answered: field.orElse(count, 0),
  memory: field.number(),
  question: field.optional(question),
  answer: field.optional(picks),
});

/** Reads what `saveFrames` wrote. */
export function framesField<C>(
  findScript: (key: string, place: Place) => Script<C> | undefined,
): Field<readonly Frame<C>[]> {
  return field.list(
    field.map(savedFrame, (saved, place: Place) => {
      const script = findScript(saved.script, place);
      const at = script?.steps.findIndex((step) => step.name === saved.step) ?? -1;
      if (!script || at < 0) {
        place.refuse(
          `The game was saved in the middle of ${quote(saved.script)}, which no longer has that effect.`,
          'Load the version of the pack that it was saved with.',
        );
      }
      const frame = new Frame(
        script,
        saved.self,
        saved.other,
        saved.subject,
        saved.amount,
        saved.depth,
        saved.scope,
      );
      const { pass, answered, memory, question, answer } = saved;
      return Object.assign(frame, { at, pass, answered, memory, question, answer });
    }),
  );
}
