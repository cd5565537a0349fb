import type { Text } from '@game/kernel';
import { useT, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import {
  useFeatures,
  useGame,
  useDriver,
  useDriverState,
  type WorldProps,
} from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useIcons } from '../text/wording.ts';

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
      className="rpg-building w-[31%] flat:w-[15.5%] wide:w-[15.5%] wide:even:mt-16"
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
  const { content } = useGame();
  const realm = content.realms.get(useDriverState((state) => state.view.hero.realm));
  const has = useFeatures();
  const icons = useIcons();
  const work = world.questsOffered.length + (world.bounty ? 0 : world.bountiesOffered.length);
  return (
    <>
      <div className="flex w-full flex-wrap items-start justify-center gap-x-1 gap-y-3 short:gap-y-1 wide:justify-evenly">
        <Building
          icon={icons.inn}
          name={m.town.inn}
          note={t(m.town.restForFree)}
          onEnter={() => driver.act({ type: 'rest' })}
        />
        {has.shop && (
          <Building
            icon={icons.market}
            name={m.town.market}
            note={t(m.town.buyAndSell)}
            onEnter={() => driver.open('shop')}
          />
        )}
        <Building
          icon="🪧"
          name={m.town.board}
          note={t(m.town.nOnOffer, { n: work })}
          onEnter={() => driver.open('quests')}
        />
        {has.equipment && (
          <Building
            icon="⚒️"
            name={m.town.smithy}
            note={t(m.town.enhance)}
            onEnter={() => driver.open('smithy')}
          />
        )}
        {world.services.map(({ id, used }) => (
          <Building
            key={id}
            icon={content.adventures.get(id).icon ?? '🏮'}
            name={content.adventures.get(id).name}
            note={t(used ? m.town.closed : m.town.onlyHere)}
            onEnter={() => driver.act({ type: 'visit', service: id })}
          />
        ))}
        <Building
          icon={icons.gate}
          name={m.town.gate}
          note={t(m.town.setOut)}
          onEnter={() => driver.open('map')}
        />
      </div>
      <p className="outlined max-w-2xl text-sm short:text-xs text-balance italic wide:pb-8 wide:text-lg">
        {t(realm.description ?? '')}
      </p>
    </>
  );
}
