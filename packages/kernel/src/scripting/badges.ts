// How screens tell of what packs keep on a thing.
import type { Words } from '../effects/standard/contract.ts';
import { bareName } from '../registry.ts';
import type { Phrase } from '../text/phrase.ts';
import { localize, type Language, type Text } from '../text/text.ts';
import { describeGrant } from './grant-effects.ts';
import { causeKey, type Program, type Variable } from './program.ts';
import type { Badge } from './runtime.ts';

interface Look {
  readonly name?: Text;
  readonly description?: Text;
  readonly icon?: string;
  readonly art?: string;
  readonly color?: string;
}

type Content = { readonly program: Program };

/** The variable, or the definition that made the grant. */
export function lookOfBadge(badge: Badge, { program }: Content): Look & { readonly name: Text } {
  const look = program.definitions.get(causeKey(badge)) as Look | undefined;
  return { ...look, name: look?.name ?? bareName(badge.id) };
}

/** "Rage 40/100". */
export function badgeText(badge: Badge, content: Content, language: Language): string {
  const name = localize(lookOfBadge(badge, content).name, language);
  const { value, max } = badge;
  return value === undefined
    ? name
    : `${name} ${badgeNumber(value)}${max ? `/${badgeNumber(max)}` : ''}`;
}

/** Rounded down to a tenth, so that what looks enough to pay a cost is. */
export function badgeNumber(value: number): string {
  return String(Math.floor(value * 10 + 1e-9) / 10);
}

/** A variable's own rules, a sentence each. */
export function describeVariable({ modifiers, hooks }: Variable, words: Words): Phrase {
  return words.asSentences([
    ...modifiers.map((modifier) => words.modifierText(modifier)),
    ...hooks.map((hook) => words.hookText(hook)),
  ]);
}

/** The rules of a variable or a grant. */
export function describeBadge(badge: Badge, { program }: Content, words: Words): Phrase {
  if (badge.grant === undefined)
    return describeVariable(program.definitions.get(causeKey(badge)) as Variable, words);
  const rules = program.grants.get(badge.grant);
  return rules ? describeGrant(rules, words) : [];
}
