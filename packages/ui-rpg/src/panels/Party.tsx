import { GLOSSARY, type CompanionView, type Entry } from '@game/rpg-engine';
import { useLanguage, useT } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { useGame, useDriverState, type WorldProps } from '../driver/context.ts';
import { ActionButton } from '../hud/ActionButton.tsx';
import { m } from '../messages/index.ts';
import { brief, elementColor, Portrait } from '../text/Portrait.tsx';
import { EntryRow } from './Equipment.tsx';
import { GearRow } from './GearRow.tsx';
import { Section } from './Section.tsx';

const STATS = ['maxHp', 'attack', 'defense', 'speed'] as const;

function Outfit({ companion, world }: WorldProps & { companion: CompanionView }): ReactElement {
  const t = useT();
  const { id, worn } = companion;
  const { slots } = useGame().content.allies.get(id);
  const fitting = world.bag.filter(({ slot }) => slots.includes(slot));
  return (
    <div className="space-y-4">
      <Section
        title={m.common.worn}
        note={slots.map((slot) => t(GLOSSARY[slot].name)).join(' · ')}
        empty={slots.length > 0 ? m.equipment.nothingYet : undefined}
      >
        {worn.map((gear) => (
          <GearRow key={gear.uid} gear={gear} beside={worn}>
            <ActionButton
              action={{ type: 'unequip', slot: gear.slot, ally: id }}
              className="button px-2"
            >
              {t(m.equipment.takeOff)}
            </ActionButton>
          </GearRow>
        ))}
      </Section>
      <Section title={m.equipment.bag}>
        {fitting.toReversed().map((gear) => (
          <GearRow key={gear.uid} gear={gear} beside={worn}>
            <ActionButton action={{ type: 'equip', uid: gear.uid, ally: id }}>
              {t(m.party.give)}
            </ActionButton>
          </GearRow>
        ))}
      </Section>
    </div>
  );
}

function Sheet({ companion }: { companion: CompanionView }): ReactElement {
  const t = useT();
  const { content } = useGame();
  const language = useLanguage();
  const level = useDriverState((state) => state.view.hero.level);
  const { id, inParty, stats } = companion;
  const ally = content.allies.get(id);
  const notes = new Map<Entry, string>([
    ...(ally.bond?.skills ?? []).map((skill) => [skill, t(m.party.jointMove)] as const),
    ...ally.skills.map(
      ({ skill, level: n }) => [skill, n > level ? t(m.skills.atLevelN, { n }) : ''] as const,
    ),
    ...ally.passives.map((passive) => [passive, ''] as const),
  ]);
  return (
    <div className="space-y-4">
      <div className="flex items-center gap-3">
        <Portrait
          entry={ally}
          color={elementColor(content, ally.element.id)}
          className="text-7xl md:text-8xl"
        />
        <div className="min-w-0 flex-1 space-y-1.5">
          <h3 className="font-display text-lg">
            {t(ally.name)}{' '}
            <span className="font-sans text-sm text-accent">{t(ally.role ?? '')}</span>
          </h3>
          <dl className="grid grid-cols-4 gap-1 text-center text-sm">
            {STATS.map((stat) => (
              <div key={stat} className="rounded-lg bg-black/30 py-1">
                <dt className="text-xs text-muted">{t(GLOSSARY[stat].name)}</dt>
                <dd className="font-bold">{brief(stats[stat], language)}</dd>
              </div>
            ))}
          </dl>
          <ActionButton action={{ type: 'bring', ally: inParty ? undefined : id }}>
            {t(inParty ? m.party.goAlone : m.party.bring)}
          </ActionButton>
        </div>
      </div>
      <p className="text-sm text-muted italic">{t(ally.description ?? '')}</p>
      <Section title={m.panels.titles.skills}>
        {[...notes].map(([entry, note]) => (
          <EntryRow key={entry.id} entry={entry} note={note} />
        ))}
      </Section>
    </div>
  );
}

/** The companions who have been met, one at a time. */
export function Party({ world }: WorldProps): ReactElement | undefined {
  const t = useT();
  const { content } = useGame();
  const { companions } = world;
  const [picked, pick] = useState(companions.find(({ inParty }) => inParty)?.id);
  const shown = companions.find(({ id }) => id === picked) ?? companions[0];
  return (
    shown && (
      <>
        <div className="flex flex-wrap gap-1.5">
          {companions.map(({ id, inParty }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === shown.id}
              className="button gap-1 px-2 text-sm aria-pressed:border-accent"
              onClick={() => pick(id)}
            >
              <Portrait entry={content.allies.get(id)} className="text-2xl" />
              {t(content.allies.get(id).name)}
              {inParty && <b className="text-xs text-good">{t(m.party.withYou)}</b>}
            </button>
          ))}
        </div>
        <p className="text-sm text-muted">{t(m.party.rule)}</p>
        <div className="grid items-start gap-6 md:grid-cols-2">
          <Sheet companion={shown} />
          <Outfit companion={shown} world={world} />
        </div>
      </>
    )
  );
}
