// The allies who are met through quests, wear equipment, and take turns in the party.
import { weakMemo } from '@game/kernel/engine';
import type { AllyDefinition, Content, Slot } from '../content/definitions.ts';
import { MOST_ALLIES } from '../content/fields.ts';
import type { Gear, Worn } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { makeGear } from './bag.ts';

const NOTHING: Worn = {};

const companionsIn = weakMemo(({ allies }: Content) => allies.all.filter(({ quest }) => quest));

const metIn = weakMemo((content: Content) =>
  weakMemo((met: Readonly<Record<string, Worn>>) =>
    companionsIn(content).filter(({ id }) => met[id]),
  ),
);

/** In the order of their definitions. */
export function companionsMet({ content, progress }: SagaState): readonly AllyDefinition[] {
  return progress.companions ? metIn(content)(progress.companions) : [];
}

/** The one who is in the party. */
export function companionOf({ content, progress }: SagaState): AllyDefinition | undefined {
  return companionsIn(content).find(({ id }) => progress.party?.includes(id));
}

export function wornBy({ progress }: SagaState, ally: string): Worn {
  return progress.companions?.[ally] ?? NOTHING;
}

/** Fills or empties a companion's slot. What was in it is returned, and is no longer anywhere. */
export function outfit(
  state: SagaState,
  ally: string,
  slot: Slot,
  gear: Gear | undefined,
): Gear | undefined {
  const { progress } = state;
  const { [slot]: before, ...others } = wornBy(state, ally);
  const worn = gear ? { ...others, [slot]: gear } : others;
  progress.companions = { ...progress.companions, [ally]: worn };
  return before;
}

/** The party as it would be with this companion, or none, in place of its present one. */
export function partyWith({ content, progress }: SagaState, ally?: AllyDefinition): string[] {
  const others = (progress.party ?? []).filter((id) => !content.allies.get(id).quest);
  return ally ? [...others, ally.id] : others;
}

export function bring(state: SagaState, ally: AllyDefinition | undefined): void {
  const leaving = companionOf(state);
  const party = partyWith(state, ally);
  state.progress.party = party.length > 0 ? party : undefined;
  if (leaving) state.emit?.({ type: 'dismissed', ally: leaving.id });
  if (ally) state.emit?.({ type: 'recruited', ally: ally.id });
  // Their bonds may change the hero's maxima, as equipment does.
  state.versioned.afterGearChange(state);
}

/**
 * Meets each companion whose quest is done, however long ago, or who was put in the party. One who
 * finds the hero without a companion comes along.
 */
export function meetCompanions(state: SagaState): void {
  const { content, progress } = state;
  for (const ally of companionsIn(content)) {
    const { id, quest, gear } = ally;
    if (progress.companions?.[id]) continue;
    if (!progress.party?.includes(id) && !progress.questsDone.includes(quest?.id ?? '')) continue;
    const worn = gear.map((piece) => [piece.slot, makeGear(state, piece, undefined)] as const);
    progress.companions = { ...progress.companions, [id]: Object.fromEntries(worn) };
    state.emit?.({ type: 'companionMet', ally: id });
    if (!companionOf(state) && partyWith(state, ally).length <= MOST_ALLIES) bring(state, ally);
  }
}
