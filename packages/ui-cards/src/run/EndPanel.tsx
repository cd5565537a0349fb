import { nameOf, SCORE_NAMES, type CharacterDefinition } from '@game/battle-engine';
import { numberText } from '@game/kernel';
import { EndScreen, Picture, useLanguage, useT } from '@game/ui';
import { Fragment, type ReactElement } from 'react';
import { useContent, useDriverState, useSkin } from '../driver/context.ts';
import { leaderOf } from '../driver/fights.ts';
import { m } from '../messages/index.ts';
import { PLAIN_VICTORY } from '../skin.ts';
import { Emblem } from '../text/Emblem.tsx';
import { KeyFights } from './KeyFights.tsx';
import { Triumph } from './RunCutscenes.tsx';

function Grave({ hero }: { hero: CharacterDefinition }): ReactElement {
  return (
    <span className="flex items-end">
      <Emblem look={hero} className="-mr-[0.3em] text-[0.8em] opacity-70 grayscale" />
      <Picture
        art="tombstone"
        paint="linear-gradient(#cfc8dd, #5d5474)"
        className="z-1 text-[0.45em]"
      />
    </span>
  );
}

/** The summary of a run. */
export function EndPanel(): ReactElement {
  const {
    victory = PLAIN_VICTORY,
    defeat = m.endPanel.defeatText,
    defeatBy = m.endPanel.defeatBy,
  } = useSkin();
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const { outcome, floor, rooms, deck, battle, battles, score, character } = useDriverState(
    (state) => state.view,
  );
  const won = outcome === 'victory';
  const lost = battles.find((each) => !each.won);
  const killer = lost && leaderOf(lost, content);
  const figures = [
    [m.endPanel.floor, floor],
    [m.endPanel.turns, battles.reduce((sum, { turns }) => sum + turns, 0)],
    [m.endPanel.cards, deck.length],
    ...(content.relics.all.length > 0 ? [[m.endPanel.relics, battle.relics.length] as const] : []),
  ] as const;
  return (
    <EndScreen
      sheer={won}
      figures={figures}
      title={t(won ? m.endPanel.victory : m.endPanel.defeat)}
      lead={t(won ? victory.text : killer ? defeatBy : defeat, {
        name: killer ? nameOf(killer, language) : '',
      })}
    >
      <div className="panel flex flex-wrap items-center justify-center gap-2 p-2 roomy:gap-x-10 roomy:px-6">
        <div className="flex text-7xl roomy:text-[min(13rem,24vh)]">
          {won ? <Triumph /> : <Grave hero={content.characters.get(character)} />}
        </div>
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
        <KeyFights />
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
