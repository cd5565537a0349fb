import {
  attackFigures,
  INTENT_NAMES,
  SIGN_NAMES,
  type EnemyDefinition,
  type Intent,
  type IntentSign,
} from '@game/battle-engine';
import { plainText } from '@game/kernel';
import { useLanguage, useT, Picture, Tooltip } from '@game/ui';
import type { ReactElement } from 'react';
import { useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Explanation } from '../text/Explanation.tsx';

const SIGNS: Readonly<Record<IntentSign, { art: string; color: string }>> = {
  attack: { art: 'pointy-sword', color: '#ff8f7a' },
  defend: { art: 'checked-shield', color: '#8fd0ff' },
  buff: { art: 'muscle-up', color: '#ffd67a' },
  heal: { art: 'health-normal', color: '#8fe0a0' },
  debuff: { art: 'cursed-star', color: '#d9a2ff' },
  cards: { art: 'poker-hand', color: '#d9a2ff' },
  steal: { art: 'grab', color: '#ffd67a' },
  summon: { art: 'three-friends', color: '#ffb27a' },
  falter: { art: 'broken-shield', color: '#d8d0e6' },
  flee: { art: 'run', color: '#d8d0e6' },
};
const UNKNOWN = { art: 'uncertainty', color: '#d8d0e6' };

interface Props {
  readonly index: number;
  readonly intent: Intent;
  readonly definition: EnemyDefinition;
}

export function IntentBadge({ index, intent, definition }: Props): ReactElement {
  const t = useT();
  const text = useDriverState((state) => state.battle).describeIntent(index, useLanguage());
  const { signs, uncertain } = intent;
  const figures = attackFigures(intent);
  const chief = t(signs[0] ? SIGN_NAMES[signs[0]] : INTENT_NAMES.unknown);
  const move = definition.moves.find(({ id }) => id === intent.move);
  const next = t(m.intentBadge.next, { move: move ? t(move.name) : chief });
  const title = figures
    ? t(uncertain ? m.intentBadge.withMaxDamage : m.intentBadge.withDamage, {
        next,
        n: figures.sum,
      })
    : next;
  const pictures = (signs.length > 0 ? signs.map((sign) => SIGNS[sign]) : [UNKNOWN]).map(
    ({ art, color }, place) => (
      <Picture key={art} art={art} paint={color} className={place === 0 ? 'text-[1.25em]' : ''} />
    ),
  );
  return (
    <Tooltip
      label={`${title}. ${plainText(text)}`}
      tip={<Explanation title={title} text={text} />}
      className="intent"
    >
      {pictures[0]}
      {figures && <b>{figures.total}</b>}
      {figures?.hits && <span className="text-[0.68em]">({figures.hits})</span>}
      {!figures && signs.length < 2 && <span className="text-[0.68em] font-semibold">{chief}</span>}
      {pictures.slice(1)}
    </Tooltip>
  );
}
