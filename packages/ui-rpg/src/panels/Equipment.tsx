import { GLOSSARY, type Entry } from '@game/rpg-engine';
import { useT, Tooltip } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { ActionButton } from '../hud/ActionButton.tsx';
import { useFeatures, useGame, useDriverState, type WorldProps } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Breakdown } from '../run/Rewards.tsx';
import { figure, heroLook, Portrait } from '../text/Portrait.tsx';
import { KeywordTip, Rules } from '../text/Tips.tsx';
import { GearRow, signed, STATS } from './GearRow.tsx';
import { Section } from './Section.tsx';

/** Any definition as a row, with its rules text, or its flavour if it has none. */
export function EntryRow({
  entry,
  note,
  children,
}: {
  entry: Entry;
  note?: ReactNode;
  children?: ReactNode;
}): ReactElement {
  const t = useT();
  const plain = entry.section === 'items' && !('effects' in entry && entry.effects);
  return (
    <li className="rpg-row">
      <Portrait entry={entry} className="text-4xl" />
      <div className="min-w-0 flex-1">
        <b>{t(entry.name)}</b> <span className="text-xs text-muted">{note}</span>
        <p className="text-muted">{plain ? t(entry.description ?? '') : <Rules entry={entry} />}</p>
      </div>
      {children}
    </li>
  );
}

/** The potions that there is no room for yet. */
export function Waiting({ world }: WorldProps): ReactElement {
  const t = useT();
  const { content } = useGame();
  return (
    <Section title={m.equipment.keptForYou} note={t(m.equipment.potionsFull)}>
      {world.waiting.map(({ id, count }) => (
        <EntryRow key={id} entry={content.items.get(id)} note={`×${count}`} />
      ))}
    </Section>
  );
}

function Stats({ world }: WorldProps): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const hero = useDriverState((state) => state.view.hero);
  const bare = balance.playerStats(hero.level);
  const tile = 'rounded-lg bg-black/30 px-1 py-1.5';
  return (
    <div className="flex items-center gap-3">
      <Portrait entry={heroLook(content)} color="#ffc9e8" className="text-7xl md:text-8xl" />
      <div className="grid flex-1 grid-cols-3 gap-1.5 text-center">
        {STATS.map((stat) => {
          const parts = [
            ...world.worn.map(
              ({ equipment, stats }) =>
                [content.equipment.get(equipment).name, stats[stat]] as const,
            ),
            [GLOSSARY.codex.name, world.codexBonus.stats[stat]] as const,
          ].flatMap(([name, amount]) => (amount ? [[name, signed(amount)] as const] : []));
          const level = t(m.common.levelN, { n: hero.level });
          return (
            <Tooltip
              key={stat}
              className={tile}
              tip={
                <KeywordTip id={stat}>
                  <Breakdown rows={[[level, figure(bare[stat])], ...parts]} />
                </KeywordTip>
              }
            >
              <span className="block text-xs text-muted">{t(GLOSSARY[stat].name)}</span>{' '}
              <b>{figure(hero.stats[stat])}</b>
            </Tooltip>
          );
        })}
        <Tooltip className={tile} tip={<KeywordTip id="luck" />}>
          <span className="block text-xs text-muted">{t(GLOSSARY.luck.name)}</span>{' '}
          <b>{world.luck}</b>
        </Tooltip>
      </div>
    </div>
  );
}

export function Equipment({ world }: WorldProps): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const passives = useDriverState((state) => state.view.hero.passives);
  const { equipment } = useFeatures();
  const companion = world.companions.find(({ inParty }) => inParty);
  const ally = companion && content.allies.get(companion.id);
  const perks = [...world.worn.flatMap((gear) => gear.perks), ally?.bond?.id];
  return (
    <div className="grid items-start gap-6 md:grid-cols-2">
      <div className="space-y-4">
        <Stats world={world} />
        <Section title={m.common.worn} empty={equipment ? m.equipment.nothingYet : undefined}>
          {world.worn.map((gear) => (
            <GearRow key={gear.uid} gear={gear}>
              <ActionButton
                action={{ type: 'unequip', slot: gear.place ?? gear.slot }}
                className="button px-2"
              >
                {t(m.equipment.takeOff)}
              </ActionButton>
            </GearRow>
          ))}
        </Section>
        <Section title={m.equipment.awakened}>
          {passives
            .filter((id) => !perks.includes(id))
            .map((id) => (
              <EntryRow key={id} entry={content.passives.get(id)} />
            ))}
        </Section>
      </div>
      <div className="space-y-4">
        <Section
          title={m.equipment.bag}
          note={`${world.bag.length}/${balance.rules.campaign.bagSize}`}
          empty={equipment ? m.equipment.noSpareEquipment : undefined}
        >
          {world.bag.toReversed().map((gear) => (
            <GearRow key={gear.uid} gear={gear}>
              <span className="grid gap-1">
                <ActionButton action={{ type: 'equip', uid: gear.uid }}>
                  {t(m.common.equip)}
                </ActionButton>
                {ally?.slots.includes(gear.slot) && (
                  <ActionButton
                    action={{ type: 'equip', uid: gear.uid, ally: ally.id }}
                    aria-label={t(m.party.giveTo, { name: t(ally.name) })}
                    className="button gap-1 px-2"
                  >
                    <Portrait entry={ally} className="text-xl" /> {t(m.party.give)}
                  </ActionButton>
                )}
              </span>
            </GearRow>
          ))}
        </Section>
        <Section title={m.equipment.belongings}>
          {world.items.map(({ id, count }) => (
            <EntryRow key={id} entry={content.items.get(id)} note={`×${count}`}>
              {content.items.get(id).kind === 'potion' && (
                <ActionButton action={{ type: 'use', item: id }}>{t(m.equipment.use)}</ActionButton>
              )}
            </EntryRow>
          ))}
        </Section>
        <Waiting world={world} />
      </div>
    </div>
  );
}
