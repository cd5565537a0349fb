import {
  INTENT_NAMES,
  type EnemyDefinition,
  type Intent,
  type IntentKind,
} from '@game/battle-engine';
import { plainText } from '@game/kernel';
import type { ReactElement } from 'react';
import { useLanguage, useT } from '../../settings/language.ts';
import { Picture } from '../../ui/Picture.tsx';
import { Tooltip } from '../../ui/Tooltip.tsx';
import { useTableState } from '../table/context.ts';
import { Explanation } from '../text/Explanation.tsx';

const ATTACK = { art: 'pointy-sword', color: '#ff8f7a' };
const DEBUFF = { art: 'cursed-star', color: '#d9a2ff' };

const SIGNS: Readonly<Record<IntentKind, readonly { art: string; color: string }[]>> = {
  attack: [ATTACK],
  attackDebuff: [ATTACK, DEBUFF],
  defend: [{ art: 'checked-shield', color: '#8fd0ff' }],
  buff: [{ art: 'muscle-up', color: '#ffd67a' }],
  debuff: [DEBUFF],
  unknown: [{ art: 'uncertainty', color: '#d8d0e6' }],
};

interface Props {
  readonly index: number;
  readonly intent: Intent;
  readonly definition: EnemyDefinition;
}

export function IntentBadge({ index, intent, definition }: Props): ReactElement {
  const t = useT();
  const text = useTableState((state) => state.battle).describeIntent(index, useLanguage());
  const kind = t(INTENT_NAMES[intent.kind]);
  const move = definition.moves.find(({ id }) => id === intent.move);
  const title = t(
    { en: 'Next: {move}', zh: '下一步：{move}' },
    { move: move ? t(move.name) : kind },
  );
  return (
    <Tooltip
      label={`${title}. ${plainText(text)}`}
      tip={<Explanation title={title} text={text} />}
      className="intent"
    >
      {SIGNS[intent.kind].map(({ art, color }) => (
        <Picture key={art} art={art} paint={color} className="text-[1.25em]" />
      ))}
      {intent.hits > 0 ? (
        <b>
          {intent.damage}
          {intent.hits > 1 && `×${intent.hits}`}
        </b>
      ) : (
        <span className="text-[0.68em] font-semibold">{kind}</span>
      )}
    </Tooltip>
  );
}
