import type { Explained, Pictured, Text } from '@game/kernel';
import {
  describeChange,
  describeSkill,
  STAT_TERMS,
  type AmmoView,
  type DefenseView,
  type ItemId,
} from '@game/realtime-defense';
import { Lines, Picture, Steps, Tooltip, useLanguage, useT, useTutorial } from '@game/ui';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Forecast } from '../bay/Forecast.tsx';
import { pieceOf, useSelection } from '../bay/selection.ts';
import { useContent, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useNumbers } from '../text/numbers.ts';
import { AmmoDetails, ItemDetails, useAmmoKind, useItemKind } from '../text/Details.tsx';
import { Pairings } from '../text/Pairings.tsx';
import { BadgeRow } from './RunBadges.tsx';
import { useCharacter } from './SkillBar.tsx';

type Bonus = AmmoView['bonuses'][number];

const LAST_WAVE_TAUGHT = 3;

function lesson({ wave, fighting, skillReadyIn }: DefenseView, hasCombinations: boolean): Text {
  if (wave === 1 && fighting && skillReadyIn !== undefined) return m.inspector.lessonSkill;
  if (fighting) return m.inspector.lessonWave;
  if (wave === 1) return m.inspector.lessonBuy;
  return wave === 3 && hasCombinations ? m.inspector.lessonCombine : m.inspector.lessonMerge;
}

function Sheet({
  look,
  name,
  kind,
  flavour,
  children,
}: {
  look: Pictured;
  name: string;
  kind: ReactNode;
  flavour?: Text;
  children: ReactNode;
}): ReactElement {
  const t = useT();
  return (
    <div className="flex gap-3">
      <span className="hidden text-5xl wide:grid">
        <Picture art={look.art} icon={look.icon} />
      </span>
      <div className="min-w-0">
        <h2>
          <b className="text-accent wide:text-lg">{name}</b>{' '}
          <span className="text-muted">{kind}</span>
        </h2>
        {children}
        {flavour && <p className="mt-1 text-muted italic">{t(flavour)}</p>}
      </div>
    </div>
  );
}

function damageSteps({ base, flatBonus, damagePercent, damage }: AmmoView): Explained {
  const step = { stat: 'damage', result: Math.max(0, base + flatBonus) };
  return {
    base,
    total: damage,
    steps: [
      { ...step, source: { section: 'stats', id: 'flat' }, operation: 'add', by: flatBonus },
      {
        ...step,
        source: { section: 'stats', id: 'percent' },
        operation: 'multiply',
        by: Math.max(0, 1 + damagePercent / 100),
      },
    ],
  };
}

function AmmoSheet({ ammo }: { ammo: AmmoView }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const { formatExact, formatNumber } = useNumbers();
  const { pieces } = useDriverState(({ view }) => view.build);
  const weapon = content.weapons.get(ammo.id);
  const calculation = (
    <>
      <Steps
        number={damageSteps(ammo)}
        format={formatExact}
        nameOf={({ id }) =>
          t(id === 'flat' ? m.inspector.classBonus : STAT_TERMS.damagePercent.name)
        }
      />
      <p>
        {t(m.inspector.critChance, {
          crit: formatNumber(Math.max(0, Math.min(100, ammo.critChance))),
          times: formatNumber(ammo.critDamage),
        })}
      </p>
    </>
  );
  const kind = (
    <>
      {useAmmoKind(ammo)}
      {ammo.dps > 0 && (
        <>
          {' '}
          ·{' '}
          <Tooltip
            tip={calculation}
            className="text-ink underline decoration-dotted underline-offset-4"
          >
            {t(m.inspector.dps, { dps: formatNumber(ammo.dps) })}
          </Tooltip>
        </>
      )}
    </>
  );
  // A synergy gives one bonus for each cell that counts, and they read better as one.
  const alike = (a: Bonus, b: Bonus): boolean => a.from === b.from && a.boost === b.boost;
  const placed = ammo.bonuses.filter(({ combination }) => !combination);
  const kinds = placed.filter((each) => placed.find((other) => alike(each, other)) === each);
  const bonuses = kinds.map((bonus) => {
    const { from, boost } = bonus;
    const add = placed.reduce((sum, other) => (alike(bonus, other) ? sum + other.add : sum), 0);
    const giver = content.weapons.find(pieces.find(({ uid }) => uid === from)?.id ?? '');
    return {
      text: [...describeChange(boost, add, language), { text: ` ← ${t(giver?.name ?? '')}` }],
      tone: add > 0 ? ('good' as const) : ('bad' as const),
    };
  });
  return (
    <Sheet
      look={weapon}
      name={`${t(weapon.name)} ${'★'.repeat(ammo.tier)}`}
      kind={kind}
      flavour={weapon.description}
    >
      <AmmoDetails ammo={ammo} interactive />
      <Lines lines={bonuses} interactive />
      <Pairings ammo={ammo} />
      <BadgeRow badges={pieces.find((piece) => piece === ammo)?.badges} />
    </Sheet>
  );
}

function ItemSheet({ id }: { id: ItemId }): ReactElement {
  const t = useT();
  const item = useContent().items.get(id);
  return (
    <Sheet look={item} name={t(item.name)} kind={useItemKind(id)} flavour={item.description}>
      <ItemDetails id={id} interactive />
    </Sheet>
  );
}

/** Whatever is held or pointed at, in full. A first lesson gives way to it. */
export function Inspector(): ReactElement {
  const t = useT();
  const { shown, held, preview } = useSelection();
  const [language, character] = [useLanguage(), useCharacter()];
  const hasCombinations = useContent().combinations.all.length > 0;
  const fighting = useDriverState(({ view }) => view.fighting);
  const build = useDriverState(({ view }) => view.build);
  const offer = useDriverState(({ view }) =>
    shown && 'offer' in shown ? view.shop?.offers[shown.offer] : undefined,
  );
  const refusal = useDriverState((state) => state.refusal?.text);
  const hint = useDriverState(({ view }) =>
    view.wave <= LAST_WAVE_TAUGHT ? t(lesson(view, hasCombinations)) : undefined,
  );
  const [teaching] = useTutorial(hint === undefined);
  // Until something is pointed at, the hardest-hitting piece has the page.
  const best = build.pieces.toSorted((a, b) => b.dps - a.dps)[0];
  const ammo = offer ? offer.ammo : (pieceOf(build, shown) ?? best);
  const note = refusal ? t(refusal) : teaching && hint;
  // A wave does not wait for the player to scroll.
  const isNoteLast = (fighting ? held : shown) && !refusal;
  const panel = useRef<HTMLElement>(null);
  const subject = JSON.stringify(shown);
  useEffect(() => void panel.current?.scrollTo(0, 0), [subject, refusal, preview, fighting]);
  return (
    <section
      ref={panel}
      aria-label={t(m.inspector.details)}
      tabIndex={0}
      className="panel inspector"
    >
      <div role="status" className={isNoteLast ? 'order-last' : ''}>
        {note && (
          <p
            className={`rounded-lg border px-2 py-1 ${isNoteLast ? 'mt-2' : 'mb-2'} ${refusal ? 'border-bad' : 'border-accent/70 bg-accent/10'}`}
          >
            {note}
          </p>
        )}
      </div>
      {preview && <Forecast preview={preview} />}
      {ammo ? <AmmoSheet ammo={ammo} /> : offer?.item && <ItemSheet id={offer.item} />}
      {fighting && !held && character?.skill && (
        <p className="mt-1 border-t border-edge pt-1">
          <Lines lines={describeSkill(character, language)} />
        </p>
      )}
    </section>
  );
}
