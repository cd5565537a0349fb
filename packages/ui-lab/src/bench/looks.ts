import { bareName, localize } from '@game/kernel';
import type { LoadedGame, Definition, Language, Text } from '@game/kernel';
import type { Dial } from '@game/lab';

export interface Look {
  readonly name: Text;
  readonly icon?: string;
  readonly art?: string;
}

const RULES: Look = { name: { en: 'Rules', zh: '规则' }, art: 'rule-book' };

export function lookOfDefinition(definition: Definition): Look {
  const { name, icon, art } = definition as Partial<Look>;
  // An upgraded card has its base's name, and a plus on its ID.
  const marked = (language: Language): string =>
    localize(name ?? bareName(definition.id), language).replace(
      /\+?$/,
      definition.id.endsWith('+') ? '+' : '$&',
    );
  return { name: { en: marked('en'), zh: marked('zh') }, icon, art };
}

/** How a row of a table, or the target of a patch, is shown. */
export function lookOf(
  { content: { definitions } }: LoadedGame,
  section: string,
  id: string,
): Look {
  const found = definitions.find((each) => each.id === id && each.section === section);
  return found ? lookOfDefinition(found) : { name: id };
}

export function ownerOf(game: LoadedGame, dial: Pick<Dial, 'patch' | 'in'>): Look {
  return dial.patch === undefined ? RULES : lookOf(game, dial.in ?? '', dial.patch);
}
