// Visiting every effect and value of the loaded content, with the positions that it can run in.
import type { Definition } from '@game/kernel';
import type { Condition, Registries, Trait, Expression, Modifier } from '@game/kernel/engine';
import type { BattleContext } from '../effects/contract.ts';
import type { Effects, RelicDefinition, Sections, StatusDefinition } from './definitions.ts';
import type { Pile } from './definitions.ts';
import {
  BETWEEN_BATTLES,
  CARD_SCRIPTS,
  hookPositions,
  modifierPositions,
  MOVE,
  position,
  POTION,
  type Position,
  type Side,
  loosePositions,
} from './positions.ts';

export type Params = Readonly<Record<string, unknown>>;
export type Path = readonly (string | number)[];

/** Where something is written, and each position that it can run in. */
export interface Spot {
  readonly owner: Definition;
  readonly path: Path;
  readonly positions: readonly Position[];
}

export interface Visitor {
  holdersOf(status: StatusDefinition): readonly Side[];
  isGainedInBattle(relic: RelicDefinition): boolean;
  effect(params: Params, spot: Spot): void;
  value?(params: Params, spot: Spot): void;
  modifier?(modifier: Modifier): void;
  /** A hook or modifier that has no position at all. */
  unreached?(what: 'hooks' | 'modifiers', name: string, spot: Spot): void;
}

const NESTING = [
  'if',
  'repeat',
  'chance',
  'chooseCards',
  'every',
  'once',
  'fight',
  'let',
  'roll',
  'forEach',
  'raise',
  'after',
  'grant',
  'addCard',
  'copyCard',
  'discover',
];
const MAKING = ['addCard', 'copyCard', 'discover'];
const SIDES: readonly Side[] = ['player', 'enemy'];

function at({ owner, path, positions }: Spot, ...further: Path): Spot {
  return { owner, path: path.concat(further), positions };
}

function changed(spot: Spot, change: (position: Position) => Position): Spot {
  return { ...spot, positions: spot.positions.map(change) };
}

/** Of an amount or a condition; anything else has none. */
function walkValues(written: unknown, spot: Spot, visitor: Visitor): void {
  for (const each of Array.isArray(written) ? written : [written]) {
    const params = (each as Partial<Condition<BattleContext>[number]> | undefined)?.value?.params;
    if (params) visitor.value?.(params, spot);
  }
}

/** The spot of the effects inside an effect. */
function inside(params: Params, spot: Spot): Spot {
  const { type, from, top, as } = params;
  if (type === 'after')
    return { ...spot, positions: loosePositions(spot.positions.map(({ side }) => side)) };
  if (type === 'grant') return { ...spot, positions: loosePositions(SIDES) };
  if (type === 'raise') return changed(spot, (outer) => ({ ...outer, amount: true }));
  if (type === 'forEach' || MAKING.includes(type as string)) {
    const isCard = type !== 'forEach' || String((params.in as Expression).type).startsWith('card');
    return changed(spot, (outer) => ({ ...outer, card: isCard || outer.card, once: undefined }));
  }
  if (type === 'fight')
    return changed(spot, ({ counts }) => ({
      ...BETWEEN_BATTLES,
      ...(counts && spot.owner.section !== 'cards' && { counts }),
    }));
  if (type === 'repeat') return changed(spot, (outer) => ({ ...outer, once: undefined }));
  if (type !== 'chooseCards' || as) return spot;
  const card =
    top !== undefined ? 'draw' : from === 'deck' || typeof from !== 'string' || (from as Pile);
  return changed(spot, (outer) => ({ ...outer, card, once: undefined }));
}

/** Tells whether the effects may move the current card, after which it can be anywhere. */
function walkEffects(effects: Effects | undefined, start: Spot, visitor: Visitor): boolean {
  let [here, moved] = [start, false];
  const steps = effects?.steps.filter(({ kind }) => kind) ?? [];
  for (const [index, { params }] of steps.entries()) {
    const spot = at(here, index);
    visitor.effect(params, spot);
    for (const key of visitor.value ? Object.keys(params) : [])
      if (typeof params[key] === 'object') walkValues(params[key], at(spot, key), visitor);
    const moves = walkNested(params, spot, visitor) && params.type !== 'chooseCards';
    if (!moves && !['moveCard', 'playCard', 'shuffle'].includes(params.type as string)) continue;
    moved = true;
    here = changed(here, (before) => ({ ...before, card: before.card && true }));
  }
  return moved;
}

function walkNested(params: Params, spot: Spot, visitor: Visitor): boolean {
  const inner = inside(params, spot);
  if (params.type === 'grant') walkRules(params as unknown as Rules, inner, visitor);
  const options = params.type === 'choose' ? (params.options as Params[]) : [];
  const moves = options.map((option, index) => {
    walkValues(option.when, at(spot, 'options', index, 'when'), visitor);
    return walkNested(option, at(spot, 'options', index), visitor);
  });
  // A code pack's effect may run its own lists in any way that it likes.
  if (params.type === undefined || NESTING.includes(params.type as string))
    for (const key of ['effects', 'otherwise', 'victory'])
      if (params[key]) moves.push(walkEffects(params[key] as Effects, at(inner, key), visitor));
  return moves.includes(true);
}

type Rules = Pick<Trait, 'hooks' | 'modifiers'>;

/** Those of a grant, a card, a token or a variable. */
function walkRules({ hooks, modifiers }: Rules, spot: Spot, visitor: Visitor): void {
  hooks.forEach(({ script }, index) =>
    walkEffects(script, at(spot, 'hooks', index, 'effects'), visitor),
  );
  for (const modifier of modifiers) visitor.modifier?.(modifier);
}

function walkTrait(owner: Trait, holders: readonly Side[], visitor: Visitor): void {
  owner.hooks.forEach((hook, index) => {
    const spot = { owner, path: ['hooks', index], positions: hookPositions(hook, holders) };
    if (spot.positions.length === 0)
      return visitor.unreached?.(
        'hooks',
        hook.on.id,
        at(spot, hook.options?.before ? 'before' : 'on'),
      );
    walkValues(hook.when, at(spot, 'when'), visitor);
    walkEffects(hook.script, at(spot, 'effects'), visitor);
  });
  owner.modifiers.forEach((modifier, index) => {
    const spot = {
      owner,
      path: ['modifiers', index],
      positions: modifierPositions(modifier, holders),
    };
    if (spot.positions.length === 0)
      return visitor.unreached?.('modifiers', modifier.of.id, at(spot, 'of'));
    visitor.modifier?.(modifier);
    walkValues(modifier.amount, at(spot, modifier.operation), visitor);
    walkValues(modifier.when, at(spot, 'when'), visitor);
  });
}

export function walkContent(content: Registries<Sections>, visitor: Visitor): void {
  const walk = (
    owner: Definition,
    path: Path,
    effects: Effects | undefined,
    where: Position,
  ): void => void walkEffects(effects, { owner, path, positions: [where] }, visitor);
  for (const card of content.cards.all)
    for (const [key, where] of Object.entries(CARD_SCRIPTS))
      walk(card, [key], card[key as keyof typeof CARD_SCRIPTS], where);
  for (const potion of content.potions.all) walk(potion, ['effects'], potion.effects, POTION);
  for (const owner of [...content.acts.all, ...content.rooms.all, ...content.events.all])
    walk(owner, ['effects'], owner.effects, BETWEEN_BATTLES);
  for (const owner of content.events.all)
    walkValues(owner.when, { owner, path: ['when'], positions: [BETWEEN_BATTLES] }, visitor);
  for (const status of content.statuses.all) walkTrait(status, visitor.holdersOf(status), visitor);
  const loose = (owner: Definition, sides: readonly Side[], ...path: Path): Spot => ({
    owner,
    path,
    positions: loosePositions(sides),
  });
  for (const status of content.statuses.all)
    for (const key of ['whenStarted', 'whenEnded'] as const)
      walkEffects(status[key], loose(status, visitor.holdersOf(status), key), visitor);
  for (const owner of [...content.cards.all, ...content.tokens.all])
    walkRules(owner, loose(owner, ['player']), visitor);
  for (const token of content.tokens.all)
    walkEffects(token.effects, loose(token, ['player'], 'effects'), visitor);
  for (const variable of content.variables.all)
    walkRules(
      variable,
      loose(variable, variable.owner === 'fighter' ? SIDES : ['player']),
      visitor,
    );
  for (const difficulty of content.difficulties.all) walkTrait(difficulty, ['player'], visitor);
  for (const relic of content.relics.all) {
    const time = visitor.isGainedInBattle(relic) ? 'battle' : 'between';
    walk(relic, ['pickup'], relic.pickup, position('player', { time, counts: true }));
    walkTrait(relic, ['player'], visitor);
    for (const key of ['options', 'optionChanges'] as const)
      relic[key].forEach(({ effects }, index) =>
        walk(relic, [key, index, 'effects'], effects, { ...BETWEEN_BATTLES, counts: true }),
      );
  }
  for (const owner of content.enemies.all) {
    walkTrait(owner, ['enemy'], visitor);
    for (const { id, effects } of owner.moves) walk(owner, ['moves', id, 'effects'], effects, MOVE);
    owner.behaviour.forEach(({ when }, index) =>
      walkValues(when, { owner, path: ['behaviour', index, 'when'], positions: [MOVE] }, visitor),
    );
  }
}
