import { LANGUAGES, localize, type Language, type LoadedGame } from '@game/kernel';
import { definitionParameters, optionParameters, ruleParameters } from '@game/lab';
import type { GameParameter } from '@game/lab';
import { useLanguage } from '@game/ui';
import { useMemo } from 'react';
import { create } from 'zustand';
import { labelOf } from '../labels.ts';
import { appearanceOf, type Appearance } from '../setup/appearance.ts';
import type { Workbench } from '../setup/workbench.ts';

/** Everything that has numbers: a definition, one part of the rules, or the start options. */
export interface NumberGroup extends Appearance {
  readonly key: string;
  readonly section: string;
  readonly parameters: readonly GameParameter[];
  /** In lower case, all that it can be found by. */
  readonly words: string;
}

export interface Match {
  readonly group: NumberGroup;
  readonly parameters: readonly GameParameter[];
  /** Whether the search names some of its numbers, and not only the group. */
  readonly narrowed: boolean;
}

function groupsOf(
  game: LoadedGame,
  rules: unknown,
  inFight: boolean,
  language: Language,
): NumberGroup[] {
  type Bare = Omit<NumberGroup, 'words'>;
  const plain = (key: string, section: string, parameters: GameParameter[]): Bare => {
    const name = labelOf(game.labels, key || section);
    return { key, section, name, art: 'rule-book', parameters };
  };
  const parts = new Map<string, GameParameter[]>();
  for (const parameter of ruleParameters(game, { rules })) {
    const part = parameter.path.includes('.') ? (parameter.path.split('.')[0] as string) : '';
    parts.set(part, [...(parts.get(part) ?? []), parameter]);
  }
  // An option that has a menu is set there, and a scenario has options of its own.
  const options = optionParameters(game.options ?? {}).filter(
    ({ path }) => !inFight && !game.choices?.[path],
  );
  return [
    ...[...parts].map(([part, parameters]) => plain(part, 'rules', parameters)),
    ...game.content.definitions.map((definition) => ({
      ...appearanceOf(definition),
      key: `${definition.section}/${definition.id}`,
      section: definition.section,
      parameters: definitionParameters(game, definition.id, definition.section),
    })),
    plain('options', 'options', options),
  ]
    .filter(({ parameters }) => parameters.length > 0)
    .map((group) => {
      const names = [language, ...LANGUAGES].map((each) => localize(group.name, each));
      const section = localize(labelOf(game.labels, group.section), language);
      return { ...group, words: [group.key, section, ...names].join(' ').toLowerCase() };
    });
}

export function useGroups({ game, options: { rules }, fight }: Workbench): NumberGroup[] {
  const [language, inFight] = [useLanguage(), fight !== undefined];
  return useMemo(() => groupsOf(game, rules, inFight, language), [game, rules, inFight, language]);
}

/** Each word must be in a number's group, in its path or beside it, or be its value. Groups that are named come first. */
export function searchNumbers(
  groups: readonly NumberGroup[],
  search: string,
  { edits }: Workbench,
  labelFor: (key: string) => string,
): Match[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const edited = new Map(edits.map(({ name, to }) => [name, to]));
  const has = ({ name, path, hint = '', from }: GameParameter, word: string): boolean => {
    if (/^-?[\d.]+$/.test(word)) return Number(word) === (edited.get(name) ?? from);
    const keys = [...path.split('.'), ...hint.split(' ')];
    return [path, hint, ...keys.map(labelFor)].join(' ').toLowerCase().includes(word);
  };
  const matches = groups.flatMap((group): Match | Match[] => {
    const left = words.filter((word) => !group.words.includes(word));
    const parameters = group.parameters.filter((each) => left.every((word) => has(each, word)));
    return parameters.length > 0 ? { group, parameters, narrowed: left.length > 0 } : [];
  });
  return matches.toSorted((a, b) => +a.narrowed - +b.narrowed);
}

interface Search {
  readonly text: string;
  readonly section: string;
  /** The group that another part of the page has asked to see. It is a new object each time. */
  readonly asked?: { readonly key: string };
}

export const useSearch = create<Search>(() => ({ text: '', section: '' }));

/** Opens a definition's numbers, and moves the focus there. */
export function showNumbers(section: string, id: string): void {
  useSearch.setState({ text: id, section: '', asked: { key: `${section}/${id}` } });
}
