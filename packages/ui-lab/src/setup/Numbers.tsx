import {
  definitionParameters,
  optionParameters,
  ruleParameters,
  type GameParameter,
} from '@game/lab';
import { LANGUAGES, localize } from '@game/kernel';
import { useT, Picture } from '@game/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { NumberInput } from '../NumberInput.tsx';
import { Select } from '../Select.tsx';
import { labelOf, useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { appearanceOf, type Appearance } from './appearance.ts';
import { makeEdits, type Experiment } from './experiment.ts';

/** Everything that has numbers: a definition, one part of the rules, or the start options. */
interface NumberGroup extends Appearance {
  readonly key: string;
  readonly section: string;
  readonly parameters: readonly GameParameter[];
}

const [RULES, OPTIONS] = ['rules', 'options'];
const MOST_LISTED = 60;

function useGroups({ game, options: { rules }, fight }: Experiment): NumberGroup[] {
  return useMemo(() => {
    const plain = (key: string, section: string, parameters: GameParameter[]): NumberGroup => {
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
      ({ path }) => !fight && !game.choices?.[path],
    );
    return [
      ...[...parts].map(([part, parameters]) => plain(part, RULES, parameters)),
      ...game.content.definitions.map((definition) => ({
        ...appearanceOf(definition),
        key: `${definition.section}/${definition.id}`,
        section: definition.section,
        parameters: definitionParameters(game, definition.id, definition.section),
      })),
      plain(OPTIONS, OPTIONS, options),
    ].filter(({ parameters }) => parameters.length > 0);
  }, [game, rules, fight]);
}

function Entry({
  group,
  experiment,
}: {
  group: NumberGroup;
  experiment: Experiment;
}): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const [open, setOpen] = useState(false);
  const editOf = (parameter: GameParameter): number | undefined =>
    experiment.edits.find(({ name }) => name === parameter.name)?.to;
  const edited = group.parameters.some((parameter) => editOf(parameter) !== undefined);
  return (
    <details
      className="border-b border-white/10"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="flex min-h-11 cursor-pointer items-center gap-2">
        <Picture art={group.art} icon={group.icon} className="text-2xl" />
        <span className="flex-1">{t(group.name)}</span>
        <span className={`text-xs ${edited ? 'font-bold text-accent' : 'text-muted'}`}>
          {edited ? t(m.numbers.edited) : labelFor(group.section)}
        </span>
      </summary>
      {open &&
        group.parameters.map((parameter) => (
          <label
            key={parameter.path}
            className="mb-1 grid grid-cols-[1fr_6rem] items-center gap-2 pl-2 text-sm"
          >
            <span className="wrap-anywhere text-muted">
              {parameter.path} {parameter.hint && <i>({parameter.hint})</i>}
            </span>
            <NumberInput
              value={editOf(parameter) ?? parameter.from}
              onChange={(to) => makeEdits(experiment, [{ ...parameter, to }])}
            />
          </label>
        ))}
    </details>
  );
}

/** Every number in the game, to be found and changed in place. */
export function Numbers({ experiment }: { experiment: Experiment }): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const groups = useGroups(experiment);
  const [search, setSearch] = useState('');
  const [section, setSection] = useState('');
  const wanted = search.trim().toLowerCase();
  const wordsOf = ({ key, name, section, parameters }: NumberGroup): string[] => [
    key,
    t(name),
    ...LANGUAGES.map((language) => localize(name, language)),
    ...([RULES, OPTIONS].includes(section) ? parameters.map(({ path }) => path) : []),
  ];
  const found = groups.filter(
    (group) =>
      group.section === (section || group.section) &&
      wordsOf(group).some((text) => text.toLowerCase().includes(wanted)),
  );
  if (groups.length === 0) return <p className="text-sm">{t(m.numbers.none)}</p>;
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <label className="text-sm text-muted">
          {t(m.numbers.find)}
          <input
            type="search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            className="control"
          />
        </label>
        <Select
          label={t(m.numbers.among)}
          value={section}
          options={[
            ['', t(m.numbers.everything)],
            ...[...new Set(groups.map((group) => group.section))].map(
              (each) => [each, labelFor(each)] as const,
            ),
          ]}
          onChange={setSection}
        />
      </div>
      <div className="max-h-96 overflow-y-auto px-1 wide:max-h-none">
        {found.slice(0, MOST_LISTED).map((group) => (
          <Entry key={group.key} group={group} experiment={experiment} />
        ))}
        <p className="py-2 text-sm text-muted">
          {found.length === 0 && t(m.numbers.notFound)}
          {found.length > MOST_LISTED && t(m.numbers.more, { n: found.length - MOST_LISTED })}
        </p>
      </div>
    </>
  );
}
