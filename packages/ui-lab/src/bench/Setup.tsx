import { GAMES, type GameId } from '@game/catalog';
import { useT, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { Select } from '../Select.tsx';
import { useWord } from '../words.ts';
import { changeBench, pickGame, useBenches } from './bench.ts';
import { isLeftOut, type Offer } from './shelf.ts';
import { RUN_COUNTS, type Study } from './study.ts';
import { useTargetTitle } from './target-title.ts';

const EMBLEMS: Readonly<Record<GameId, string>> = { cards: '🔔', defense: '🥔', rpg: '🐉' };

export function GamePicker(): ReactElement {
  const t = useT();
  const picked = useBenches(({ game }) => game);
  return (
    <div role="group" aria-label={t({ en: 'Game', zh: '游戏' })} className="grid grid-cols-3 gap-2">
      {(Object.keys(GAMES) as GameId[]).map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === picked}
          onClick={() => pickGame(id)}
          className="button flex-col justify-start gap-1 px-1 py-2 text-xs leading-tight aria-pressed:border-accent aria-pressed:bg-accent/20"
        >
          <Picture icon={EMBLEMS[id]} className="text-3xl" />
          <span className="my-auto">{t(GAMES[id].title)}</span>
        </button>
      ))}
    </div>
  );
}

function Packs({ study: { offered, bench, problem } }: { study: Study }): ReactElement {
  const t = useT();
  const toggle = (offer: Offer, on: boolean): void =>
    changeBench(({ without }) => ({
      without: [
        ...without.filter((name) => !offered.some((each) => isLeftOut(each, [name]))),
        ...offered
          .filter((each) => (each === offer ? !on : isLeftOut(each, without)))
          .map(({ key }) => key),
      ],
    }));
  return (
    <fieldset className="col-span-2 min-w-0 text-sm">
      <legend className="text-muted">{t({ en: 'Packs', zh: '内容包' })}</legend>
      {offered.map((offer, at) => (
        <label key={at} className="flex min-h-9 items-center gap-2 wrap-anywhere">
          <input
            type="checkbox"
            checked={!isLeftOut(offer, bench.without)}
            onChange={({ target }) => toggle(offer, target.checked)}
            className="size-5 shrink-0 accent-accent"
          />
          {offer.module === undefined && offer.key} <span className="text-muted">{offer.file}</span>
        </label>
      ))}
      <p className="flex min-h-9 items-center gap-2">
        {offered.length === 0 && t({ en: 'The stock ones.', zh: '仅自带内容。' })}
        <a href="#/packs" className="text-accent underline">
          {t({ en: 'Add or remove packs', zh: '添加或移除内容包' })}
        </a>
      </p>
      {problem && (
        <p role="alert" className="wrap-anywhere whitespace-pre-wrap text-bad">
          {problem}
        </p>
      )}
    </fieldset>
  );
}

/** Who plays what, and how often. */
export function Setup({ study }: { study: Study }): ReactElement {
  const t = useT();
  const word = useWord();
  const { game, bench, fights, fight, play, runs } = study;
  const titleOf = useTargetTitle(game);
  const setOption = (option: string, value: string | number): void =>
    changeBench(({ options: { [option]: _old, ...others } }) => ({
      options: value === '' ? others : { ...others, [option]: value },
    }));
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-2">
      {fights.length > 0 && (
        <Select
          label={t({ en: 'Play', zh: '模拟内容' })}
          className="col-span-2"
          value={fight?.name ?? ''}
          options={[
            ['', t({ en: 'Whole runs', zh: '完整对局' })],
            ...fights.map((each) => [each.name, titleOf(each)] as const),
          ]}
          onChange={(name) => changeBench(() => ({ fight: name, runs: undefined }))}
        />
      )}
      <Select
        label={t({ en: 'Bot', zh: '机器人' })}
        value={play.bot}
        options={Object.keys(game.bots).map((name) => [name, word(name)])}
        onChange={(bot) => changeBench(() => ({ bot }))}
      />
      <Select
        label={word('runs')}
        value={runs}
        options={[...new Set([...RUN_COUNTS, runs])]
          .sort((a, b) => a - b)
          .map((count) => [count, t('{count}', { count })])}
        onChange={(count) => changeBench(() => ({ runs: count }))}
      />
      {Object.entries(game.choices ?? {}).map(([option, choices]) => (
        <Select
          key={option}
          label={word(option)}
          value={bench.options[option] ?? ''}
          options={[
            ['', t({ en: 'As usual', zh: '默认' })],
            ...choices.map(({ value, name }) => [value, t(name)] as const),
          ]}
          onChange={(value) => setOption(option, value)}
        />
      ))}
      <label className="text-sm text-muted">
        {t({ en: 'Seed', zh: '种子' })}
        <input
          value={bench.seed}
          maxLength={100}
          onChange={({ target }) => changeBench(() => ({ seed: target.value }))}
          className="control"
        />
      </label>
      <Packs study={study} />
    </div>
  );
}
