import type { BattleView } from '@game/battle-engine';
import type { Text } from '@game/kernel';
import { Tooltip, useLanguage, useT, useTutorial } from '@game/ui';
import type { ReactElement } from 'react';
import { useDriverState } from '../driver/context.ts';
import { Explanation, needsExplaining } from '../text/Explanation.tsx';
import type { Aim } from './aim.ts';

const LAST_TURN_TAUGHT = 2;

function lesson({ turn, hand, discard, powers }: BattleView): Text {
  if (!hand.some(({ playable }) => playable))
    return { en: 'Nothing left to play. End your turn.', zh: '没有能打出的牌了，结束回合吧。' };
  if (turn > 1)
    return {
      en: 'Point at or tap anything to see what it does. Undo goes back as far as the last draw.',
      zh: '指向或点按任何东西都能查看说明。撤销可退回到最近一次抽牌。',
    };
  if (discard.length + powers.length === 0)
    return {
      en: 'Pick a card, or drag it up, to play it. Its gem is the Energy it costs.',
      zh: '点选或向上拖动卡牌即可打出，宝石上的数字是所需能量。',
    };
  return {
    en: "The sign above an enemy is its next move. Block soaks up that turn's damage.",
    zh: '敌人头顶的标志是它的下一步。格挡可以抵消本回合的伤害。',
  };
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
    held?.playable &&
    (held.needsTarget
      ? { en: 'Choose an enemy.', zh: '选择一名敌人。' }
      : { en: 'Tap it again, or the field, to play it.', zh: '再点一次，或点按战场，即可打出。' });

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
              label={t({ en: 'Explain this card', zh: '卡牌说明' })}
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
              aria-label={t({ en: 'Hide hints', zh: '隐藏提示' })}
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
