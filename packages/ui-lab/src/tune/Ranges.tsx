import { Button, IconButton, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { NumberField } from '../NumberInput.tsx';
import { m } from '../messages/index.ts';
import { NumberPicker } from '../numbers/NumberPicker.tsx';
import { rangeAround } from '../numbers/parameters.ts';
import { numberTitle } from '../setup/appearance.ts';
import type { TunedRange } from '../setup/lab-settings.ts';
import { changeForm } from '../setup/settings.ts';
import type { Workbench } from '../setup/workbench.ts';

interface Props {
  readonly bench: Workbench;
  readonly ranges: readonly TunedRange[];
}

/** The numbers that the tuner may move, and how far. */
export function Ranges({ bench, ranges }: Props): ReactElement {
  const t = useT();
  const { id, game, edits, settings, file } = bench;
  const set = (next: readonly TunedRange[] | undefined, typedIn?: string): void =>
    changeForm(id, 'tune', { ranges: next }, typedIn);
  return (
    <>
      <h3 className="pt-2 font-semibold">{t(m.tuneTab.numbers)}</h3>
      <ul aria-label={t(m.tuneTab.numbers)} className="px-1">
        {ranges.map((range, at) => {
          const { name, from } = range.parameter;
          const title = numberTitle(t, game, range.parameter);
          const change = (part: 'min' | 'max' | 'step') => (value?: number) =>
            set(ranges.with(at, { ...range, [part]: value }), `tune ${name} ${part}`);
          return (
            <li key={name}>
              <div
                role="group"
                aria-label={title}
                className="grid grid-cols-[1fr_1fr_1fr_auto] items-end gap-x-2 border-b border-white/10 py-1 md:grid-cols-[1fr_6rem_6rem_6rem_auto]"
              >
                <p className="self-center text-sm wrap-anywhere max-md:col-span-4">
                  {title}{' '}
                  <small className="text-muted md:block">
                    {t(m.tuneTab.now, {
                      value: `${edits.find((edit) => edit.name === name)?.to ?? from}`,
                    })}
                  </small>
                </p>
                <NumberField label={t(m.common.from)} value={range.min} onChange={change('min')} />
                <NumberField label={t(m.common.to)} value={range.max} onChange={change('max')} />
                <NumberField
                  label={t(m.tuneTab.step)}
                  value={range.step}
                  placeholder={t(m.tuneTab.anyStep)}
                  onChange={change('step')}
                  onClear={change('step')}
                />
                <IconButton
                  icon="✕"
                  label={t(m.common.remove, { name: title })}
                  onClick={() => set(ranges.toSpliced(at, 1))}
                />
              </div>
            </li>
          );
        })}
      </ul>
      <div className="flex flex-wrap items-start gap-2">
        <div className="flex-[1_1_12rem]">
          <NumberPicker
            bench={bench}
            label={t(m.tuneTab.alsoMove)}
            onPick={(parameter) => {
              if (ranges.every((range) => range.parameter.name !== parameter.name))
                set([...ranges, rangeAround(parameter, edits)]);
            }}
          />
        </div>
        {settings.tune?.ranges && file.parameters.length > 0 && (
          <Button className="px-3 text-sm md:mt-5" onClick={() => set(undefined)}>
            {t(m.tuneTab.ownNumbers)}
          </Button>
        )}
      </div>
    </>
  );
}
