// Finds content that loads but can never act, for `game pack check`.
import type { Definition } from '@game/kernel';
import type { Place, Registries } from '@game/kernel/engine';
import { isFriendly } from '../effects/contract.ts';
import type {
  EnemyDefinition,
  RelicDefinition,
  Sections,
  StatusDefinition,
} from './definitions.ts';
import type { Target } from './definitions.ts';
import { EFFECT_NEEDS, SOMEONE, VALUE_NEEDS, type Need } from './needs.ts';
import { hookPositions, modifierPositions, type Side } from './positions.ts';
import { walkContent, type Params, type Path, type Spot, type Visitor } from './walk.ts';

type Definitions = Registries<Sections>;
type Report = (owner: Definition, path: Path, message: string, fix: string) => void;

const SIDES: readonly Side[] = ['player', 'enemy'];
const WHO = { player: 'the player', enemy: 'an enemy' };
const opposite = (side: Side): Side => (side === 'player' ? 'enemy' : 'player');

/** The sides that an effect gives its status to. A code pack's might give it to either. */
function receiversOf({ type, target, stacks }: Params, { positions }: Spot): readonly Side[] {
  if ((type !== 'status' && type !== 'setStatus') || typeof target !== 'string') return SIDES;
  const { value, plus } = stacks as { value?: unknown; plus: number };
  if (!value && plus === 0) return [];
  return positions.map(({ side }) => (isFriendly(target as Target) ? side : opposite(side)));
}

/** Who can come to hold each status, and which relics can be gained in a battle. */
function survey(content: Definitions): Pick<Visitor, 'holdersOf' | 'isGainedInBattle'> {
  const given = { player: new Set<unknown>(), enemy: new Set<unknown>() };
  const gains: Params[] = [];
  let isAnyGiven = false;
  for (const { statuses } of content.enemies.all)
    for (const [status] of statuses) given.enemy.add(status);
  walkContent(content, {
    holdersOf: () => SIDES,
    isGainedInBattle: () => false,
    effect(params, spot) {
      // A status that an expression names may be any.
      isAnyGiven ||= params.type === 'changeStatus';
      if (params.status)
        for (const side of receiversOf(params, spot)) given[side].add(params.status);
      if (params.type === 'gainRelic' && spot.positions.some(({ time }) => time === 'battle'))
        gains.push(params);
    },
  });
  return {
    holdersOf(status) {
      const holders = SIDES.filter((side) => given[side].has(status));
      // A host or a scenario hands it out.
      return holders.length > 0 && !isAnyGiven ? holders : SIDES;
    },
    isGainedInBattle: (relic: RelicDefinition) =>
      gains.some((gain) =>
        gain.relic ? gain.relic === relic : (gain.rarity ?? relic.rarity) === relic.rarity,
      ),
  };
}

/** Whether a status has rules, of which none works for these holders. */
function isInertOn(
  { hooks, modifiers, whenStarted, whenEnded }: StatusDefinition,
  holders: readonly Side[],
): boolean {
  return (
    !whenStarted &&
    !whenEnded &&
    holders.length > 0 &&
    hooks.length + modifiers.length > 0 &&
    hooks.every((hook) => hookPositions(hook, holders).length === 0) &&
    modifiers.every((modifier) => modifierPositions(modifier, holders).length === 0)
  );
}

function checkReceivers(
  status: StatusDefinition,
  holders: readonly Side[],
  spot: Omit<Spot, 'positions'>,
  report: Report,
): void {
  if (!isInertOn(status, holders)) return;
  const rules = [
    ...status.hooks.map(({ on }) => on.id),
    ...status.modifiers.map(({ of }) => of.id),
  ];
  const message = `${status.id} does nothing for ${WHO[holders[0] as Side]}, whom ${rules.join(' and ')} never concerns.`;
  report(spot.owner, spot.path, message, 'Give it to the other side.');
}

/** The need that the first position lacks, if every position lacks one. */
function unmet(needs: readonly Need[], params: Params, { positions }: Spot): Need | undefined {
  const lacking = positions.map((position) => needs.find((need) => !need.isMet(position, params)));
  return lacking.every(Boolean) ? lacking[0] : undefined;
}

/** Tells whether a modifier may make a card playable. */
function checkEffects(content: Definitions, report: Report): boolean {
  const counting = new Set<string>();
  let allowsPlay = false;
  walkContent(content, {
    ...survey(content),
    modifier: ({ of }) => void (allowsPlay ||= of.id === 'playable'),
    effect(params, spot) {
      const { owner, path } = spot;
      if (spot.positions.some(({ loose }) => loose)) return;
      const type = String(params.type);
      const need = unmet(EFFECT_NEEDS.get(type) ?? [], params, spot);
      if (need) return report(owner, path, `"${type}" does nothing here: ${need.lack}.`, need.fix);
      if (type === 'status' || type === 'setStatus')
        checkReceivers(params.status as StatusDefinition, receiversOf(params, spot), spot, report);
      if (type !== 'once' && type !== 'every') return;
      const key = `${owner.section} ${owner.id} ${type} ${params.per === 'run'}`;
      if (counting.has(key))
        report(
          owner,
          path,
          `This "${type}" shares its count with an earlier one.`,
          `A definition can have one. Move this one to a status.`,
        );
      counting.add(key);
    },
    value(params, spot) {
      const need = unmet([SOMEONE, ...(VALUE_NEEDS.get(params.value) ?? [])], params, spot);
      if (need)
        report(
          spot.owner,
          spot.path,
          `"${String(params.value)}" is always 0 here: ${need.lack}.`,
          need.fix,
        );
    },
    unreached(what, name, { owner, path }) {
      const side = ['allyDied', 'died', 'moveMade', 'summoned'].includes(name) ? 'enemy' : 'player';
      const message =
        what === 'hooks'
          ? `This hook never runs: "${name}" fires only for ${WHO[side]}.`
          : `This modifier does nothing: only the player has "${name}".`;
      report(owner, path, message, `Put it in a status that ${WHO[side]} is given.`);
    },
  });
  return allowsPlay;
}

function checkEnemy(enemy: EnemyDefinition, report: Report): void {
  for (const [status] of enemy.statuses)
    checkReceivers(status, ['enemy'], { owner: enemy, path: ['statuses'] }, report);
  const last = enemy.behaviour.findIndex(({ when }) => when.length === 0);
  if (last + 1 < enemy.behaviour.length)
    report(
      enemy,
      ['behaviour', last + 1],
      'This rule is never reached: the one before it has no "when".',
      'Put it first.',
    );
}

export function reportIneffective(
  content: Definitions,
  placeOf: (definition: Definition) => Place,
): void {
  const report: Report = (owner, path, message, fix) =>
    placeOf(owner)
      .at(...path)
      .ineffective(message, fix);
  const allowsPlay = checkEffects(content, report);
  for (const enemy of content.enemies.all) checkEnemy(enemy, report);
  for (const card of content.cards.all) {
    const isPlayed = allowsPlay || [card, card.upgrade].some((form) => form && !form.unplayable);
    // An upgrade inherits the effects of its card.
    if (!isPlayed && !card.isUpgrade && card.effects.steps.length > 0)
      report(
        card,
        ['effects'],
        'These effects never run: the card is "unplayable".',
        'Move them to "whenDrawn" or "whenHeld".',
      );
  }
  for (const status of content.statuses.all)
    if (status.fades && status.decay === 'never')
      report(status, ['fades'], '"fades" does nothing without a "decay".', 'Say when it decays.');
}
