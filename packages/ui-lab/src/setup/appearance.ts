import { bareName, inEveryLanguage, localize } from '@game/kernel';
import type { LoadedGame, Definition, Language, Text } from '@game/kernel';
import type { GameParameter } from '@game/lab';
import type { Translate } from '@game/ui';
import { labelOf } from '../labels.ts';

export interface Appearance {
  readonly name: Text;
  readonly icon?: string;
  readonly art?: string;
}

export function appearanceOf(definition: Definition): Appearance {
  const { name, icon, art } = definition as Partial<Appearance>;
  // An upgraded card has its base's name, and a plus on its ID.
  const marked = (language: Language): string =>
    localize(name ?? bareName(definition.id), language).replace(
      /\+?$/,
      definition.id.endsWith('+') ? '+' : '$&',
    );
  return { name: inEveryLanguage(marked), icon, art };
}

/** How a row of a table, or the target of a patch, is shown. */
export function appearanceIn(
  { content: { definitions } }: LoadedGame,
  section: string,
  id: string,
): Appearance {
  const found = definitions.find((each) => each.id === id && each.section === section);
  return found ? appearanceOf(found) : { name: id };
}

export function ownerOf(game: LoadedGame, parameter: GameParameter): Appearance {
  const { kind, patch = '', in: section = '' } = parameter;
  if (kind === 'patch') return appearanceIn(game, section, patch);
  return { name: labelOf(game.labels, kind === 'rule' ? 'rules' : 'options'), art: 'rule-book' };
}

/** Such as "Strike: cost". */
export function numberTitle(t: Translate, game: LoadedGame, parameter: GameParameter): string {
  return `${t(ownerOf(game, parameter).name)}: ${parameter.path}`;
}
