import { definitionDials, ruleDials, type Dial } from '@game/lab';
import { LANGUAGES, localize } from '@game/kernel';
import { useT, Picture } from '@game/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { NumberInput } from '../NumberInput.tsx';
import { Select } from '../Select.tsx';
import { useWord, wordIn } from '../words.ts';
import { makeEdits } from './bench.ts';
import { lookOfDefinition, type Look } from './looks.ts';
import type { Study } from './study.ts';

/** Everything that has numbers: a definition, or one part of the rules. */
export interface Holder extends Look {
  readonly key: string;
  readonly section: string;
  readonly dials: readonly Dial[];
}

const RULES = 'rules';
const MOST_LISTED = 60;

function useHolders({ game, play }: Study): Holder[] {
  const rules = play.options.rules;
  return useMemo(() => {
    const parts = new Map<string, Dial[]>();
    for (const dial of ruleDials(game, { rules })) {
      const part = dial.path.includes('.') ? (dial.path.split('.')[0] as string) : '';
      parts.set(part, [...(parts.get(part) ?? []), dial]);
    }
    return [
      ...[...parts].map(([part, dials]) => ({
        key: part,
        section: RULES,
        name: { en: wordIn('en', part || RULES), zh: wordIn('zh', part || RULES) },
        art: 'rule-book',
        dials,
      })),
      ...game.content.definitions.map((definition) => ({
        ...lookOfDefinition(definition),
        key: `${definition.section}/${definition.id}`,
        section: definition.section,
        dials: definitionDials(game, definition.id, definition.section),
      })),
    ].filter(({ dials }) => dials.length > 0);
  }, [game, rules]);
}

function Entry({ holder, study }: { holder: Holder; study: Study }): ReactElement {
  const t = useT();
  const word = useWord();
  const [open, setOpen] = useState(false);
  const editOf = (dial: Dial): number | undefined =>
    study.edits.find(({ name }) => name === dial.name)?.to;
  const edited = holder.dials.some((dial) => editOf(dial) !== undefined);
  return (
    <details
      className="border-b border-white/10"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="flex min-h-11 cursor-pointer items-center gap-2">
        <Picture art={holder.art} icon={holder.icon} className="text-2xl" />
        <span className="flex-1">{t(holder.name)}</span>
        <span className={`text-xs ${edited ? 'font-bold text-accent' : 'text-muted'}`}>
          {edited ? t({ en: 'edited', zh: '已修改' }) : word(holder.section)}
        </span>
      </summary>
      {open &&
        holder.dials.map((dial) => (
          <label
            key={dial.path}
            className="mb-1 grid grid-cols-[1fr_6rem] items-center gap-2 pl-2 text-sm"
          >
            <span className="wrap-anywhere text-muted">
              {dial.path} {dial.hint && <i>({dial.hint})</i>}
            </span>
            <NumberInput
              value={editOf(dial) ?? dial.from}
              onChange={(to) => makeEdits([{ ...dial, to }])}
            />
          </label>
        ))}
    </details>
  );
}

/** Every number in the game, to be found and changed in place. */
export function Numbers({ study }: { study: Study }): ReactElement {
  const t = useT();
  const word = useWord();
  const holders = useHolders(study);
  const [search, setSearch] = useState('');
  const [section, setSection] = useState('');
  const wanted = search.trim().toLowerCase();
  const wordsOf = ({ key, name, section, dials }: Holder): string[] => [
    key,
    ...LANGUAGES.map((language) => localize(name, language)),
    ...(section === RULES ? dials.map(({ path }) => path) : []),
  ];
  const found = holders.filter(
    (holder) =>
      holder.section === (section || holder.section) &&
      wordsOf(holder).some((text) => text.toLowerCase().includes(wanted)),
  );
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <label className="text-sm text-muted">
          {t({ en: 'Find', zh: '查找' })}
          <input
            type="search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            className="control"
          />
        </label>
        <Select
          label={t({ en: 'Among', zh: '范围' })}
          value={section}
          options={[
            ['', t({ en: 'Everything', zh: '全部' })],
            ...[...new Set(holders.map((holder) => holder.section))].map(
              (each) => [each, word(each)] as const,
            ),
          ]}
          onChange={setSection}
        />
      </div>
      <div className="max-h-96 overflow-y-auto px-1 wide:max-h-none">
        {found.slice(0, MOST_LISTED).map((holder) => (
          <Entry key={holder.key} holder={holder} study={study} />
        ))}
        <p className="py-2 text-sm text-muted">
          {found.length === 0 && t({ en: 'Nothing has that name.', zh: '没有找到。' })}
          {found.length > MOST_LISTED &&
            t(
              { en: '{n} more. Search to find them.', zh: '还有 {n} 项，请使用查找。' },
              { n: found.length - MOST_LISTED },
            )}
        </p>
      </div>
    </>
  );
}
