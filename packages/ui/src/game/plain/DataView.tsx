import { isRecord, type Text } from '@game/kernel';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import type { ViewProps } from '../kit.ts';

/** A longer list is cut short. */
const MOST_ITEMS = 100;

/** `rollsLeft` as "Rolls left". */
function labelOf(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What players call a start option. */
export function optionName(option: string): Text {
  return option === 'difficulty' || option === 'character' ? m.plainStart[option] : labelOf(option);
}

const isNested = (value: unknown): boolean => typeof value === 'object' && value !== null;

function Value({ value, names }: { value: unknown; names: ReadonlyMap<unknown, Text> }): ReactNode {
  const t = useT();
  if (isNested(value) && Object.keys(value as object).length === 0) return '–';
  if (Array.isArray(value)) {
    return (
      <ul className="flex flex-wrap justify-center gap-1.5 text-base">
        {value.slice(0, MOST_ITEMS).map((item, index) => (
          <li key={index} className="min-w-9 rounded-lg border border-edge bg-panel px-2 py-1">
            <Value value={item} names={names} />
          </li>
        ))}
        {value.length > MOST_ITEMS && <li className="self-center">+{value.length - MOST_ITEMS}</li>}
      </ul>
    );
  }
  if (isRecord(value)) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    return (
      <dl className="flex flex-wrap justify-center gap-2">
        {fields.map(([key, field]) => (
          <div
            key={key}
            className={`min-w-0 grow rounded-xl bg-black/25 p-2 ${isNested(field) ? 'order-1 basis-full' : 'basis-20'}`}
          >
            <dt className="pb-0.5 text-sm font-normal text-muted">
              {t(names.get(key) ?? labelOf(key))}
            </dt>
            <dd>
              <Value value={field} names={names} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  if (typeof value === 'boolean') return value ? '✓' : '✗';
  if (typeof value === 'number') return Math.round(value * 100) / 100;
  return t(names.get(value) ?? String(value ?? '–'));
}

/** Any view as labelled figures and lists. An ID is shown as its definition's name. */
export function DataView({ view, game: { content } }: ViewProps): ReactElement {
  const names = useMemo(
    () =>
      new Map(
        content.definitions.flatMap((each) =>
          'name' in each ? [[each.id, each.name as Text]] : [],
        ),
      ),
    [content],
  );
  return (
    <div className="panel p-2 text-center text-2xl font-bold wrap-anywhere tabular-nums">
      <Value value={view} names={names} />
    </div>
  );
}
