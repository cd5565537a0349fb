import type { Balance } from '@game/balance';
import { cap, roundDown } from '@game/kernel/engine';
import { PLAIN_ENEMY } from '../content/fields.ts';
import type { Currency } from '../effects/contract.ts';
import type { Ledger } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { expKept, gainExp } from './growth.ts';

const INCOME = {
  battles: 'goldFromBattles',
  dungeons: 'goldFromBattles',
  quests: 'goldFromQuests',
  sales: 'goldFromSales',
  adventures: 'goldFromAdventures',
} as const;

/** The stones that leaving a level's realm takes. The last realm's rewards go by the price of entering it. */
function stonesAt(balance: Balance, level: number): number {
  const realm = balance.realmOf(level);
  const next = balance.realms[balance.realms.indexOf(realm) + 1] ?? realm;
  return next.firstLevel > 1 ? balance.breakthrough(next.id).stones : 0;
}

/** Gold and experience count in plain enemies of a level, and stones in its realm's breakthrough. */
export function worthOf(
  balance: Balance,
  currency: Currency,
  units: number,
  level: number,
): number {
  const at = Math.min(level, balance.maxLevel);
  const unit =
    currency === 'stones'
      ? stonesAt(balance, at)
      : balance.enemyStats(at, undefined, PLAIN_ENEMY)[currency];
  return cap(Math.sign(units) * roundDown(unit * Math.abs(units)));
}

/** Takes gold, but no more than there is. */
export function spend(state: SagaState, price: number, account: keyof Ledger): void {
  const amount = Math.min(price, state.progress.gold);
  if (amount === 0) return;
  state.progress.gold -= amount;
  state.ledger[account] = cap(state.ledger[account] + amount);
  state.emit?.({ type: 'paid', currency: 'gold', amount: -amount });
}

export function pay(
  state: SagaState,
  currency: Currency,
  amount: number,
  from: keyof typeof INCOME,
): void {
  if (currency === 'gold' && amount < 0)
    spend(state, -amount, from === 'adventures' ? 'goldOnAdventures' : 'goldLost');
  if (amount <= 0) return;
  const { progress, ledger } = state;
  const kept = currency === 'exp' ? expKept(state, amount) : amount;
  if (kept < amount && state.versioned.notesCappedExp)
    progress.expOverCap = cap((progress.expOverCap ?? 0) + amount - kept);
  const account = currency === 'gold' ? INCOME[from] : currency;
  ledger[account] = cap(ledger[account] + amount);
  if (currency === 'exp' && from === 'quests')
    ledger.expFromQuests = cap(ledger.expFromQuests + amount);
  if (currency === 'stones' && from === 'dungeons')
    ledger.stonesFromDungeons = cap(ledger.stonesFromDungeons + amount);
  if (kept > 0) state.emit?.({ type: 'paid', currency, amount: kept });
  if (currency === 'exp') gainExp(state, amount);
  else progress[currency] = cap(progress[currency] + amount);
  if (kept < amount) state.emit?.({ type: 'expCapped' });
}
