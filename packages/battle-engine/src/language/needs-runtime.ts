// A battle has a runtime only if it can meet something that needs one, so one character's rules slow no other's.
import type { Definition } from '@game/kernel';
import { memo, reachedFrom, weakMemo, type Variable } from '@game/kernel/engine';
import type { CharacterDefinition, Content } from '../content/definitions.ts';

/** The sections whose definitions come into a game only where another names them. */
const NAMED_ONLY = ['statuses', 'tokens', 'characters', 'variables'];

/** Effects that can bring any card, relic or potion of a pool. */
const ROLLS = ['addCard', 'discover', 'gainCard', 'transformCard', 'gainRelic', 'gainPotion'];

const isAnyones = (each: object): boolean => (each as { pool?: unknown }).pool === 'all';

function rolls(each: object): boolean {
  const { type, card, relic, potion } = each as Record<string, unknown>;
  return ROLLS.includes(type as string) && (card ?? relic ?? potion) === undefined;
}

/** What acts in every game: code, the rules, and the variables of anything but tokens. */
function isAlwaysNeeded({ program }: Content): boolean {
  return (
    program.users.has(undefined) ||
    program.hasCode ||
    program.variables.some(({ owner }: Variable) => owner !== 'token')
  );
}

const testsFor = weakMemo((content: Content) =>
  memo((character: CharacterDefinition | undefined): 'always' | ((held: Definition) => boolean) => {
    const isUser = (each: object): boolean =>
      content.program.users.has(each as Definition) ||
      isAnyones(each) ||
      (!character && rolls(each));
    const isMet = (each: Definition & { character?: unknown }): boolean =>
      character
        ? !NAMED_ONLY.includes(each.section) && (each.character ?? character) === character
        : each.section === 'difficulties';
    const met = reachedFrom([
      ...content.definitions.filter(isMet),
      ...(character ? [character] : []),
    ]);
    if (isAlwaysNeeded(content) || [...met].some(isUser)) return 'always';
    const leadsToUser = weakMemo((held: Definition) => [...reachedFrom([held])].some(isUser));
    return (held) => !met.has(held) && leadsToUser(held);
  }),
);

/** `held` gives all the definitions that a battle starts with. It is called only if the packs leave that open. */
export function needsRuntime(
  content: Content,
  character: CharacterDefinition | undefined,
  held: () => readonly Definition[],
): boolean {
  if (!content.program.isUsed) return false;
  const needs = testsFor(content)(character);
  return needs === 'always' || held().some(needs);
}
