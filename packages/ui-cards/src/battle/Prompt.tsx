import type { BattleView } from '@game/battle-engine';
import type { Text } from '@game/kernel';
import { Tooltip, useLanguage, useT, useTutorial } from '@game/ui';
import type { ReactElement } from 'react';
import { useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Explanation, needsExplaining } from '../text/Explanation.tsx';
import type { Aim } from './aim.ts';

const LAST_TURN_TAUGHT = 2;

function lesson({ turn, hand, discard, powers }: BattleView): Text {
  if (!hand.some(({ playable }) => playable)) return m.prompt.lessonEndTurn;
  if (turn > 1) return m.prompt.lessonInspect;
  if (discard.length + powers.length === 0) return m.prompt.lessonPlay;
  return m.prompt.lessonIntent;
}

/** One line above the fighters: why an action was refused, what to do with a held card, or a first lesson. */
export function Prompt({ aim: { held } }: { aim: Aim }): ReactElement {
  const t = useT();
  const { battle, floor } = useDriverState((state) => state.view);
  const language = useLanguage();
  const live = useDriverState((state) => state.battle);
  const refusal = useDriverState((state) => state.refusal?.text);
  const advised = useDriverState((state) => state.hint !== undefined);
  const animating = useDriverState((state) => state.animating);

  const outgrown = floor > 1 || battle.turn > LAST_TURN_TAUGHT || battle.outcome !== 'ongoing';
  const [lessons, finishLessons] = useTutorial(outgrown);

  const prompt =
    held?.playable && (held.needsTarget ? m.prompt.chooseAnEnemy : m.prompt.tapItAgain);

  const teaching = lessons && !advised && !prompt && !refusal && !animating;
  const text = prompt || refusal || (teaching && lesson(battle));
  // A phone has no room for notes beside a held card, so there they wait behind a button.
  const notes = held && live.describeCard(held.uid, language);
  const explains = notes !== undefined && needsExplaining(notes);
  return (
    <div role="status" className="hint" data-lessons={lessons || undefined}>
      {(text || explains) && (
        <p
          key={t(text || '')}
          className={`panel animate-rise ${text ? 'flex' : 'hidden handheld:flex'} items-center gap-2 px-3 py-1 ${lessons ? '' : 'notice handheld:mr-0'} ${refusal && !prompt ? 'border-bad' : 'border-accent/60'}`}
        >
          {text && t(text)}
          {explains && (
            <Tooltip
              label={t(m.prompt.explainThisCard)}
              placement="bottom"
              tip={<Explanation text={notes} />}
              className="pointer-events-auto -my-0.5 -mr-2 hidden size-7 shrink-0 rounded-full bg-accent font-bold text-night handheld:block"
            >
              ?
            </Tooltip>
          )}
          {teaching && (
            <button
              type="button"
              aria-label={t(m.prompt.hideHints)}
              className="pointer-events-auto -mr-1 size-7 shrink-0 text-muted"
              onClick={finishLessons}
            >
              ✕
            </button>
          )}
        </p>
      )}
    </div>
  );
}
