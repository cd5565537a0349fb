import type { Text } from '@game/kernel';
import { useT, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { useGame, useDriver, useDriverState, type WorldProps } from '../driver/context.ts';

function Building({
  icon,
  name,
  note,
  onEnter,
}: {
  icon: string;
  name: Text;
  note: string;
  onEnter: () => void;
}): ReactElement {
  const t = useT();
  return (
    <button
      type="button"
      className="rpg-building w-[31%] flat:w-[19%] wide:w-[18%] wide:even:mt-16"
      onClick={onEnter}
    >
      <Picture
        icon={icon}
        className="text-[min(16vw,7.5vh)] flat:text-[18vh] wide:text-[min(9.5vw,17vh)]"
      />
      <span className="rpg-glass px-2 py-1 short:py-0.5 leading-tight wide:px-4 wide:py-2">
        <b className="block font-display text-sm text-accent wide:text-lg">{t(name)}</b>
        <span className="text-xs text-muted wide:text-sm">{note}</span>
      </span>
    </button>
  );
}

export function Town({ world }: WorldProps): ReactElement {
  const t = useT();
  const driver = useDriver();
  const realm = useGame().content.realms.get(useDriverState((state) => state.view.hero.realm));
  const work = world.questsOffered.length + (world.bounty ? 0 : world.bountiesOffered.length);
  return (
    <>
      <div className="flex w-full flex-wrap items-start justify-center gap-x-1 gap-y-3 short:gap-y-1 wide:justify-evenly">
        <Building
          icon="🏯"
          name={{ en: 'Inn', zh: '客栈' }}
          note={t({ en: 'Rest for free', zh: '免费休息' })}
          onEnter={() => driver.act({ type: 'rest' })}
        />
        <Building
          icon="🏮"
          name={{ en: 'Market', zh: '坊市' }}
          note={t({ en: 'Buy and sell', zh: '买卖货物' })}
          onEnter={() => driver.open('shop')}
        />
        <Building
          icon="🪧"
          name={{ en: 'Board', zh: '告示板' }}
          note={t({ en: '{n} on offer', zh: '{n}项委托' }, { n: work })}
          onEnter={() => driver.open('quests')}
        />
        <Building
          icon="⚒️"
          name={{ en: 'Smithy', zh: '铁匠铺' }}
          note={t({ en: 'Enhance', zh: '强化装备' })}
          onEnter={() => driver.open('smithy')}
        />
        <Building
          icon="⛩️"
          name={{ en: 'Gate', zh: '城门' }}
          note={t({ en: 'Set out', zh: '出发历练' })}
          onEnter={() => driver.open('map')}
        />
      </div>
      <p className="outlined max-w-2xl text-sm short:text-xs text-balance italic wide:pb-8 wide:text-lg">
        {t(realm.description ?? '')}
      </p>
    </>
  );
}
