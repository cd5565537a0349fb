import { describe, nameOf, type FighterView } from '@game/battle-engine';
import { plainText } from '@game/kernel';
import type { ReactElement } from 'react';
import { content } from './dive.ts';

interface Props {
  readonly name: string;
  readonly icon: string | undefined;
  readonly fighter: FighterView;
}

export function Fighter({ name, icon, fighter }: Props): ReactElement {
  const { hp, maxHp, block, statuses } = fighter;
  return (
    <span className="fighter" role="group" aria-label={name}>
      <span className="icon">{icon}</span>
      <strong>{name}</strong>
      <progress value={hp} max={maxHp} aria-label="HP" />
      <span>
        {hp} / {maxHp} {block > 0 && `🛡️ ${block}`}
      </span>
      <span className="statuses">
        {statuses.map(({ id, stacks }) => {
          const status = content.statuses.get(id);
          return (
            <span key={id} title={plainText(describe(status, 'en'))}>
              {status.icon} {nameOf(status, 'en')} {stacks}
            </span>
          );
        })}
      </span>
    </span>
  );
}
