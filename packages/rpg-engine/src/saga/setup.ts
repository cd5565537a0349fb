import { createBalance, type WrittenRules } from '@game/balance';
import type { Json } from '@game/kernel';
import {
  countField,
  field,
  flagField,
  idField,
  keepNewest,
  listField,
  type Streams,
  weakMemo,
  type Field,
  type Input,
  type Place,
  type Read,
  type Site,
} from '@game/kernel/engine';
import { fitMaxima } from '../battle/stats.ts';
import { Fighter, HERO } from '../battle/fighter.ts';
import { WorldLayout } from '../content/world-layout.ts';
import { ref, type Content } from '../content/definitions.ts';
import { COUNTER_KINDS, level, MOST_ALLIES } from '../content/fields.ts';
import { DEFAULT_RULES } from '../content/load.ts';
import { LiveStage } from '../effects/stage.ts';
import { pieceIdsField } from '../hero/pieces.ts';
import { copyLedger, copyProgress } from './copies.ts';
import { NumberMap } from './number-map.ts';
import { emptyLedger, type PieceIds, type Progress } from './progress.ts';
import { SagaState, type Setup, type Counters, type VersionedRules } from './state.ts';
import { rulesField } from '../content/basic/rules.ts';

/** A hero to start with, in place of a new one. Bare names are looked up in the packs. */
export type HeroOptions = Input<typeof heroFields>;

export interface GameOptions {
  /** `tuned` by default, which in a game with the basic rules means those. A save keeps it. */
  readonly rules?: 'classic' | 'tuned' | WrittenRules;
  /** `normal` by default. */
  readonly difficulty?: string;
  readonly hero?: HeroOptions;
  /** To start with as well. It takes no room: no skill slot, no place for a potion, and no equipment slot. */
  readonly add?: Partial<PieceIds>;
  /** What the hero neither starts with, unless it is in `add`, nor ever learns, finds or is offered. */
  readonly remove?: Partial<PieceIds>;
  /** Defeat never ends a game, but with this one is lost after so many actions without a new level. It is for bots. */
  readonly patience?: number;
  /** Adds the metrics that design targets need: a campaign's for each realm, and a skirmish's for its first enemies. */
  readonly detailed?: boolean;
}

const USUAL_DIFFICULTY = 'normal';

export const setupFields = {
  rules: field.orElse(field.json(), DEFAULT_RULES),
  difficulty: field.optional(field.string()),
  patience: field.optional(level),
};

const heroFields = {
  level: field.orElse(level, 1),
  gold: field.optional(countField),
  stones: field.orElse(countField, 0),
  /** Put on in order. What that replaces, or has no place, lies in the bag. */
  gear: listField(
    field.shortOrLong(
      field.map(ref('equipment'), (equipment) => ({
        equipment,
        quality: undefined,
        plus: 0,
        ally: undefined,
      })),
      field.object({
        equipment: ref('equipment'),
        quality: field.optional(field.string()),
        plus: field.orElse(field.int({ min: 0, max: 99 }), 0),
        /** The companion in `party` who wears it, in place of its own piece. */
        ally: field.optional(ref('allies')),
      }),
    ),
  ),
  /** The prepared ones. By default the latest that the level has brought. */
  skills: field.optional(field.list(idField('skills'))),
  items: field.orElse(field.entries(idField('items'), level), {}),
  talents: listField(idField('passives')),
  /** The allies who join every battle. */
  party: field.optional(field.list(idField('allies'), { max: MOST_ALLIES })),
  /** Full by default, as `mp` is. */
  hp: field.optional(level),
  mp: field.optional(countField),
};

/** The fields of `GameOptions`. */
export const gameFields = {
  ...setupFields,
  hero: field.orElse(field.object(heroFields), {}),
  add: field.orElse(pieceIdsField, {}),
  remove: field.orElse(pieceIdsField, {}),
  detailed: flagField,
};

const LAYOUTS_KEPT = 4;
const layouts = weakMemo((_content: Content) => new Map<string, WorldLayout>());

/** Checking a rule set takes far longer than starting or loading a game, so the latest few are kept. */
function layoutFor(
  content: Content,
  rules: Json,
  { version, tuning }: VersionedRules,
  place: Place,
): WorldLayout {
  const text = JSON.stringify([version, rules]);
  const known = layouts(content);
  const layout =
    known.get(text) ??
    new WorldLayout(
      content,
      createBalance(rulesField(content, content.rules, tuning).read(rules, place)),
    );
  return keepNewest(known, text, layout, LAYOUTS_KEPT);
}

export function setupOf(
  content: Content,
  { rules, difficulty, patience }: Read<typeof setupFields>,
  place: Place,
  versioned: VersionedRules,
): Setup {
  const layout = layoutFor(content, rules, versioned, place.at('rules'));
  const known = Object.keys(layout.balance.rules.difficulties);
  const usual = known.includes(USUAL_DIFFICULTY) ? USUAL_DIFFICULTY : known[0];
  return {
    layout,
    // A copy, since the caller may go on to change its own.
    rules: JSON.parse(JSON.stringify(rules)) as Json,
    difficulty: field.oneOf(known).read(difficulty ?? usual, place.at('difficulty')),
    patience,
    versioned,
    stageAt: (state: SagaState, site: Site) => new LiveStage(state, site),
    fitMaxima,
  };
}

export function qualityField({ layout }: Setup): Field<string> {
  return field.oneOf(layout.balance.rules.loot.qualities.map(({ id }) => id));
}

/** A state whose hero has yet to be given stats by `refreshHero`. */
export function bareState(
  setup: Setup,
  streams: Streams,
  progress: Progress,
  ledger = emptyLedger(),
  counters?: Counters,
): SagaState {
  const numbers = { maxHp: 1, attack: 1, defense: 0, speed: 0, exp: 0, gold: 0 };
  const hero = new Fighter(HERO, undefined, progress.level, numbers, setup.layout.plainElement);
  const none = Object.fromEntries(COUNTER_KINDS.map((kind) => [kind, NumberMap.EMPTY])) as Counters;
  // Copies have one layout in memory, whatever they were made from.
  return new SagaState(
    setup,
    streams,
    copyProgress(progress),
    copyLedger(ledger),
    counters ?? none,
    [hero],
  );
}
