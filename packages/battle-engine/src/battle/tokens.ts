// The player's row of tokens.
import { keyOf, NONE, routine, type Key, type Script } from '@game/kernel/engine';
import type { TokenDefinition } from '../content/definitions.ts';
import { STATS } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import { announce } from './announcing.ts';
import { PLAYER } from './combatant.ts';
import { MOST_TOKENS, type Token } from './extras.ts';
import { statOf } from './numbers.ts';
import { stateOf, type BattleState } from './state.ts';
import { TRIGGERS } from './triggers.ts';

const stays = ({ isLeaving }: Token): boolean => !isLeaving;

export function rowOf({ extras: { tokens } }: BattleState): readonly Token[] {
  return tokens.every(stays) ? tokens : tokens.filter(stays);
}

export function findToken({ extras }: BattleState, key: Key | undefined): Token | undefined {
  return extras.tokens.find((token) => token.key === key);
}

export function tokenSlots(state: BattleState): number {
  return Math.min(MOST_TOKENS, statOf(state, state.content.rules.tokenSlots, STATS.tokenSlots));
}

export function appendToken(state: BattleState, definition: TokenDefinition): number {
  const { tokens, nextToken: key } = state.extras;
  state.change({ tokens: [...tokens, { key, definition, isLeaving: false }], nextToken: key + 1 });
  return key;
}

function drop(state: BattleState, token: Token): void {
  state.change({ tokens: state.extras.tokens.filter(({ key }) => key !== token.key) });
  state.runtime?.forget('token', token.key);
}

export function removeToken(state: BattleState, token: Token): void {
  drop(state, token);
  state.emit?.({ type: 'tokenLost', token: token.definition.id, key: token.key });
}

/** A row that has shrunk loses its newest tokens, unfired. */
export function trimTokens(state: BattleState): void {
  const { length } = state.extras.tokens;
  const slots = length && tokenSlots(state);
  if (length > slots) for (const token of rowOf(state).slice(slots)) removeToken(state, token);
}

/** Its `amount` is the number of times. */
const FIRE_TOKEN: Script<BattleContext> = routine('fireToken', {
  fire(context, machine) {
    const state = stateOf(context);
    const { scope, pass, amount, other } = machine.frame;
    const token = findToken(state, keyOf(scope?.token));
    if (!token || pass >= amount) return;
    const { key, definition } = token;
    const leaves = token.isLeaving && pass + 1 >= amount;
    state.emit?.({ type: 'tokenFired', token: definition.id, key, leaves });
    machine.queue(definition.effects, PLAYER, other, NONE, 0, 1, { this: key });
    announce(state, TRIGGERS.tokenFired, { other, details: { token: key } });
    machine.again();
  },
  leave(context, { frame }) {
    const token = findToken(stateOf(context), keyOf(frame.scope?.token));
    if (token?.isLeaving) drop(stateOf(context), token);
  },
});

/** A token with no effects counts towards no other limit. */
const MOST_FIRINGS = 10_000;

export function fireToken(
  state: BattleState,
  { key, definition }: Token,
  times: number,
  keep: boolean,
): void {
  const { machine, extras } = state;
  if (!keep)
    state.change({
      tokens: extras.tokens.map((each) =>
        each.key === key ? { key, definition, isLeaving: true } : each,
      ),
    });
  machine.queue(FIRE_TOKEN, PLAYER, machine.frame.other, NONE, Math.min(times, MOST_FIRINGS), 0, {
    token: key,
  });
}

const ADD_TOKEN: Script<BattleContext> = routine('addToken', {
  add(context, machine) {
    const state = stateOf(context);
    const definition = state.content.tokens.find(String(machine.frame.scope?.$token));
    const [row, slots] = [rowOf(state), tokenSlots(state)];
    if (!definition || slots === 0) return;
    if (row.length >= slots) {
      fireToken(state, row[0] as Token, 1, false);
      return machine.again();
    }
    const token = appendToken(state, definition);
    const original = keyOf(machine.frame.scope?.token);
    if (original !== undefined) state.runtime?.copyThing('token', original, token);
    state.emit?.({ type: 'tokenAdded', token: definition.id, key: token });
    state.runtime?.report(1);
    announce(state, TRIGGERS.tokenAdded, { details: { token } });
  },
});

/** With an `original` that is still in the row, the new token has its variables and grants. */
export function addToken(state: BattleState, { id }: TokenDefinition, original?: Token): void {
  const { machine } = state;
  const scope = original ? { $token: id, token: original.key } : { $token: id };
  machine.queue(ADD_TOKEN, PLAYER, machine.frame.other, NONE, 0, 0, scope);
}

export const TOKEN_ROUTINES = [FIRE_TOKEN, ADD_TOKEN];
