import { nameOf, SCORE_NAMES } from '@game/battle-engine';
import {
  useLanguage,
  useT,
  EndingButtons,
  RunEnding,
  Overlay,
  Picture,
  type Played,
} from '@game/ui';
import { Fragment, type ReactElement } from 'react';
import { useContent, useTableState } from '../table/context.ts';
import { Emblem } from '../text/Emblem.tsx';

/** The summary of a run. One that is only watched has no `played`. */
export function EndPanel({ played }: { played?: Played }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const { outcome, floor, rooms, deck, battle, battles, score } = useTableState(
    (state) => state.view,
  );
  const won = outcome === 'victory';
  const bane = battles.find((each) => !each.won)?.enemies[0];
  const figures = [
    [t({ en: 'Floor', zh: '层数' }), floor],
    [t({ en: 'Turns', zh: '回合数' }), battles.reduce((sum, { turns }) => sum + turns, 0)],
    [t({ en: 'Cards', zh: '卡牌数' }), deck.length],
    [t({ en: 'Relics', zh: '遗物数' }), battle.relics.length],
  ] as const;
  return (
    <Overlay
      actions={played && <EndingButtons {...played} />}
      title={t(won ? { en: 'Victory', zh: '胜利' } : { en: 'Defeat', zh: '战败' })}
      lead={t(
        won
          ? {
              en: 'You ring the bell, and the whole mountain hears it.',
              zh: '你敲响了那口钟，满山都听见了。',
            }
          : bane
            ? {
                en: 'The mountain keeps another climber. This time it was {name}.',
                zh: '山又留下了一位攀登者。这一次是{name}。',
              }
            : { en: 'The mountain keeps another climber.', zh: '山又留下了一位攀登者。' },
        { name: bane ? nameOf(content.enemies.get(bane), language) : '' },
      )}
    >
      <div className="flex items-center gap-5 short:gap-1">
        {won ? (
          <Picture
            art="ringing-bell"
            paint="linear-gradient(#fff3cf, #d99a2b)"
            className="text-7xl roomy:text-9xl"
          />
        ) : (
          <Picture
            art="tombstone"
            paint="linear-gradient(#cfc8dd, #5d5474)"
            className="text-7xl roomy:text-9xl"
          />
        )}
        <dl className="grid grid-cols-[1fr_auto] gap-x-6 text-left text-sm tabular-nums roomy:text-base [&>dd]:text-right">
          {score.parts.map(({ name, count, points }) => (
            <Fragment key={name}>
              <dt className="text-muted">
                {t(SCORE_NAMES[name])} {name !== 'victory' && `×${count}`}
              </dt>
              <dd>{points}</dd>
            </Fragment>
          ))}
          {score.multiplier > 1 && (
            <>
              <dt className="text-muted">{t({ en: 'Difficulty', zh: '难度' })}</dt>
              <dd>×{score.multiplier}</dd>
            </>
          )}
          <dt className="font-display text-xl text-accent">{t({ en: 'Score', zh: '得分' })}</dt>
          <dd className="text-xl font-bold text-accent">{score.total}</dd>
        </dl>
      </div>
      <p
        aria-hidden
        className="flex max-w-lg flex-wrap justify-center gap-1 text-xl short:text-base flat:max-w-3xl roomy:text-2xl"
      >
        {rooms.map((room, index) => (
          <Emblem key={index} look={content.rooms.get(room)} />
        ))}
      </p>
      <RunEnding figures={figures} played={played} />
    </Overlay>
  );
}
