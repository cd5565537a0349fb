import type { ComboReport, ComboRequest } from '@game/kernel';
import { ComboSearch } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { searchRooms } from './shops.ts';
import { searchTurns } from './turns.ts';

/** Each search has its own allowance, so that a large pack cannot leave the other none. */
const ACTIONS_IN_TURNS = 1_000_000;
const ACTIONS_IN_SHOPS = 100_000;
/** Actions are slower once an added pack uses expressions or variables, so there are fewer. */
const SLOWED = 2;

/** The plays that a pack lets repeat within one turn, and its loops of gold. */
export function findCombos(content: Content, request: ComboRequest): ComboReport {
  const isSlowed = [...content.program.users].some(
    (user) => !content.packs.find(({ id }) => id === user?.pack)?.stock,
  );
  const actions = ACTIONS_IN_TURNS / (isSlowed ? SLOWED : 1);
  const turns = new ComboSearch(content, request, actions);
  const shops = new ComboSearch(content, request, ACTIONS_IN_SHOPS);
  searchRooms(content, shops);
  searchTurns(content, turns);
  const reports = [turns.report(), shops.report()];
  return {
    combos: reports.flatMap(({ combos }) => combos),
    cutShort: reports.some(({ cutShort }) => cutShort),
  };
}
