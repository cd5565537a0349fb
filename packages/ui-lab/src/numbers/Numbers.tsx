import type { GameParameter } from '@game/lab';
import { Picture, useT } from '@game/ui';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { NumberInput } from '../NumberInput.tsx';
import { Select } from '../Select.tsx';
import { TextField } from '../TextField.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import type { Workbench } from '../setup/workbench.ts';
import { makeEdits } from './parameters.ts';
import { searchNumbers, useGroups, useSearch, type Match } from './search.ts';

const MOST_LISTED = 60;

function Entry({ match, bench }: { match: Match; bench: Workbench }): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const { group, parameters, narrowed } = match;
  const asked = useSearch((state) => (state.asked?.key === group.key ? state.asked : undefined));
  const [open, setOpen] = useState(narrowed);
  const host = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (!asked || !host.current) return;
    host.current.open = true;
    host.current.querySelector('summary')?.focus();
    host.current.scrollIntoView({ block: 'center' });
    useSearch.setState({ asked: undefined });
  }, [asked]);
  const editOf = (parameter: GameParameter): number | undefined =>
    bench.edits.find(({ name }) => name === parameter.name)?.to;
  const edited = group.parameters.some((parameter) => editOf(parameter) !== undefined);
  return (
    <details
      ref={host}
      open={narrowed}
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
        parameters.map((parameter) => (
          <label
            key={parameter.path}
            className="mb-1 grid grid-cols-[1fr_6rem] items-center gap-2 pl-2 text-sm"
          >
            <span className="wrap-anywhere text-muted">
              {parameter.path} {parameter.hint && <i>({parameter.hint})</i>}
            </span>
            <NumberInput
              value={editOf(parameter) ?? parameter.from}
              onChange={(to) => makeEdits(bench, [{ ...parameter, to }], parameter.name)}
            />
          </label>
        ))}
    </details>
  );
}

/** Every number in the game, to be found and changed in place. */
export function Numbers({ bench }: { bench: Workbench }): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const groups = useGroups(bench);
  const { text, section } = useSearch();
  useEffect(() => () => useSearch.setState({ text: '', section: '' }), []);
  // Not again after an edit, or a number that was found by its value would vanish as it is typed over.
  const found = useMemo(
    () => searchNumbers(groups, text, bench, labelFor),
    // eslint-disable-next-line react-hooks/exhaustive-deps
    [groups, text, labelFor],
  ).filter(({ group }) => group.section === (section || group.section));
  if (groups.length === 0) return <p className="text-sm">{t(m.numbers.none)}</p>;
  return (
    <>
      <div className="grid grid-cols-[5fr_3fr] gap-3">
        <TextField
          type="search"
          label={t(m.numbers.find)}
          placeholder={t(m.numbers.findHint)}
          value={text}
          onChange={(typed) => useSearch.setState({ text: typed })}
        />
        <Select
          label={t(m.numbers.among)}
          value={section}
          options={[
            ['', t(m.numbers.everything)],
            ...[...new Set(groups.map((group) => group.section))].map(
              (each) => [each, labelFor(each)] as const,
            ),
          ]}
          onChange={(picked) => useSearch.setState({ section: picked })}
        />
      </div>
      <div className="max-h-60 overflow-y-auto px-1 wide:max-h-none">
        {found.slice(0, MOST_LISTED).map((match) => (
          <Entry key={`${match.group.key} ${match.narrowed}`} match={match} bench={bench} />
        ))}
        <p className="py-2 text-sm text-muted">
          {found.length === 0 && t(m.numbers.notFound)}
          {found.length > MOST_LISTED && t(m.numbers.more, { n: found.length - MOST_LISTED })}
        </p>
      </div>
    </>
  );
}
