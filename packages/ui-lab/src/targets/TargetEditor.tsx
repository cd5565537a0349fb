import type { Json, Text } from '@game/kernel';
import { defaultBot, writeTarget } from '@game/lab';
import type { WrittenTarget } from '@game/sim';
import { Button, ErrorText, useT } from '@game/ui';
import { useMemo, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Alert } from '../Alert.tsx';
import { NumberField } from '../NumberInput.tsx';
import { Select } from '../Select.tsx';
import { ChoiceSelects } from '../setup/ChoiceSelects.tsx';
import { TextField } from '../TextField.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { useFightOptions } from '../setup/FightPicker.tsx';
import { metricsOf, optionsTaken } from '../setup/fights.ts';
import { isSame } from '../setup/lab-settings.ts';
import type { Workbench } from '../setup/workbench.ts';
import { readTarget, setTarget, type OwnTarget } from './own-targets.ts';
import { useTargetTitle } from './target-title.ts';

/** An entry of a targets file. Its `versus` holds only what differs, so it follows a change of bot or fight. */
interface Draft extends Pick<WrittenTarget, 'metric' | 'onlyWins' | 'min' | 'max' | 'budget'> {
  readonly name: Text;
  readonly bot?: string;
  readonly scenario?: Json;
  readonly options?: Readonly<Record<string, Json>>;
}

const AS_WRITTEN = 'written:';

function problemOf({ name, metric, min, max }: Draft, others: readonly string[]): Text | undefined {
  if (typeof name === 'string' && (!name.trim() || others.includes(name)))
    return m.targetEditor.needsName;
  if (min === undefined && max === undefined) return m.targetEditor.needsBand;
  if ((min ?? -Infinity) > (max ?? Infinity)) return m.targetEditor.reversed;
  const isTooLarge = [min, max].some((end) => Math.abs(end ?? 0) > 1);
  return metric === undefined && isTooLarge ? m.targetEditor.tooLarge : undefined;
}

interface Props {
  readonly bench: Workbench;
  readonly own: OwnTarget;
  readonly onClose: (saved?: boolean) => void;
}

/** The form of one target, in its place in the list. */
export function TargetEditor({ bench, own, onClose }: Props): ReactElement {
  const [t, labelFor, fightOptions] = [useT(), useLabel(), useFightOptions(bench)];
  const { id, game, fights, targets } = bench;
  const titleOf = useTargetTitle(game);
  const [draft, setDraft] = useState(() => writeTarget(own.target) as unknown as Draft);
  const [problem, setProblem] = useState<ReactNode>();
  const { name, metric, scenario, options, bot = defaultBot(game) } = draft;
  const set = (fields: Partial<Draft>): void => setDraft({ ...draft, ...fields });
  const metrics = useMemo(
    () => metricsOf(game, { scenario, options: options ?? {} }),
    [game, scenario, options],
  );
  const fightKey =
    scenario === undefined
      ? ''
      : (fights.find(({ fight }) => isSame(fight.scenario, scenario))?.key ?? AS_WRITTEN);
  const taken = optionsTaken(game, scenario);
  const isChange = !!(own.target.versus ?? own.target.adding);
  const [scale, unit] = metric === undefined ? [100, isChange ? 'points' : 'percent'] : [1, 'none'];
  const exists = targets.some(({ key }) => key === own.key);

  function setFight(key: string): void {
    if (key === AS_WRITTEN) return;
    const fight = fights.find((each) => each.key === key)?.fight;
    const takes = optionsTaken(game, fight?.scenario);
    const kept = Object.entries(options ?? {}).filter(
      ([option]) => takes.includes(option) || !taken.includes(option),
    );
    set({ scenario: fight?.scenario, options: { ...Object.fromEntries(kept), ...fight?.options } });
  }

  function setOption(option: string, value: Json | undefined): void {
    const { [option]: _old, ...others } = options ?? {};
    set({ options: value === undefined ? others : { ...others, [option]: value } });
  }

  /** A band for one figure means nothing for another. */
  const setMetric = (next: string): void =>
    set({ metric: next || undefined, min: undefined, max: undefined, onlyWins: undefined });

  function finish(target: WrittenTarget | undefined): void {
    setTarget(id, own, target);
    onClose(true);
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    const others = targets.flatMap(({ key, target }) => (key === own.key ? [] : target.name));
    const found = problemOf(draft, others);
    if (found) return setProblem(t(found));
    try {
      finish(readTarget(JSON.parse(JSON.stringify(draft)) as object));
    } catch (error) {
      setProblem(<ErrorText error={error} />);
    }
  }

  return (
    <form
      aria-label={t(m.targetEditor.title)}
      noValidate
      onSubmit={save}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      className="my-2 space-y-3 rounded-lg border border-accent/50 bg-accent/5 p-3"
    >
      <div className="grid grid-cols-2 items-end gap-x-3 gap-y-2 md:grid-cols-4">
        <TextField
          autoFocus
          label={t(m.common.name)}
          className="col-span-2"
          maxLength={200}
          value={typeof name === 'string' ? name : titleOf(own.target)}
          onChange={(text) => set({ name: text })}
        />
        <Select
          label={t(m.common.play)}
          className="col-span-2"
          value={fightKey}
          options={[
            ...(fightKey === AS_WRITTEN
              ? [[AS_WRITTEN, t(m.targetEditor.asWritten)] as const]
              : []),
            ...fightOptions,
          ]}
          onChange={setFight}
        />
        <Select
          label={t(m.targetEditor.measure)}
          value={metric ?? ''}
          options={[...new Set(['', ...metrics, metric ?? ''])].map((each) => [
            each,
            labelFor(each || 'winRate'),
          ])}
          onChange={setMetric}
        />
        <Select
          label={t(m.common.bot)}
          value={bot}
          options={[...new Set([...Object.keys(game.bots), bot])].map((each) => [
            each,
            labelFor(each),
          ])}
          onChange={(picked) => set({ bot: picked })}
        />
        {(['min', 'max'] as const).map((end) => (
          <NumberField
            key={end}
            label={t(m.targetEditor[end], { unit })}
            value={draft[end] && +(draft[end] * scale).toPrecision(12)}
            onChange={(value) => set({ [end]: +(value / scale).toPrecision(12) })}
            onClear={() => set({ [end]: undefined })}
          />
        ))}
        <ChoiceSelects game={game} taken={taken} options={options} onChange={setOption} />
        <NumberField
          label={t(m.targetEditor.budget)}
          value={draft.budget}
          placeholder={t(m.common.asUsual)}
          onChange={(budget) => set({ budget })}
          onClear={() => set({ budget: undefined })}
        />
        {metric !== undefined && (
          <label className="flex min-h-11 items-center gap-2 text-sm">
            <input
              type="checkbox"
              checked={draft.onlyWins ?? false}
              onChange={({ target }) => set({ onlyWins: target.checked || undefined })}
              className="size-5 shrink-0 accent-accent"
            />
            {t(m.targetEditor.onlyWins)}
          </label>
        )}
      </div>
      {isChange && (
        <p className="text-sm text-muted">
          {t(own.target.adding ? m.targetEditor.adding : m.targetEditor.versus)}
        </p>
      )}
      {problem && <Alert>{problem}</Alert>}
      <div className="flex flex-wrap gap-2 text-sm">
        <Button primary type="submit">
          {t(m.targetEditor.save)}
        </Button>
        <Button className="mr-auto" onClick={() => onClose()}>
          {t(m.targetEditor.cancel)}
        </Button>
        {own.original && own.original !== own.target && (
          <Button onClick={() => finish(own.original)}>{t(m.targetEditor.revert)}</Button>
        )}
        {exists && <Button onClick={() => finish(undefined)}>{t(m.targetEditor.remove)}</Button>}
      </div>
    </form>
  );
}
