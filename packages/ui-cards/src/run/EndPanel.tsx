import { nameOf, SCORE_NAMES } from '@game/battle-engine';
import { numberText } from '@game/kernel';
import { EndScreen, Picture, useLanguage, useT } from '@game/ui';
import { Fragment, type ReactElement } from 'react';
import { useContent, useDriverState, useSkin } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem } from '../text/Emblem.tsx';

const VICTORY = {
  art: 'laurels-trophy',
  text: m.endPanel.victoryText,
};

/** The summary of a run. */
export function EndPanel(): ReactElement {
  const {
    victory = VICTORY,
    defeat = m.endPanel.defeatText,
    defeatBy = m.endPanel.defeatBy,
  } = useSkin();
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const { outcome, floor, rooms, deck, battle, battles, score } = useDriverState(
    (state) => state.view,
  );
  const won = outcome === 'victory';
  const killer = battles.find((each) => !each.won)?.enemies[0];
  const figures = [
    [m.endPanel.floor, floor],
    [m.endPanel.turns, battles.reduce((sum, { turns }) => sum + turns, 0)],
    [m.endPanel.cards, deck.length],
    ...(content.relics.all.length > 0 ? [[m.endPanel.relics, battle.relics.length] as const] : []),
  ] as const;
  return (
    <EndScreen
      figures={figures}
      title={t(won ? m.endPanel.victory : m.endPanel.defeat)}
      lead={t(won ? victory.text : killer ? defeatBy : defeat, {
        name: killer ? nameOf(content.enemies.get(killer), language) : '',
      })}
    >
      <div className="flex items-center gap-5 short:gap-1">
        {won ? (
          <Picture
            art={victory.art}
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
              <dt className="text-muted">{t(m.common.difficulty)}</dt>
              <dd>×{numberText(score.multiplier, language)}</dd>
            </>
          )}
          <dt className="font-display text-xl text-accent">{t(m.endPanel.score)}</dt>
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
    </EndScreen>
  );
}
