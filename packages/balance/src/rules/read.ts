import { isRecord } from '@game/kernel';
import { deepFreeze, field, readInput, type Field, type Place } from '@game/kernel/engine';
import { anObject } from '../arguments.ts';
import { listRealms } from '../realms.ts';
import { classic } from './classic.ts';
import { merged } from './merge.ts';
import type { RuleSet, Table } from './rule-set.ts';
import { idsIn, realmsField, schemaFor } from './schema.ts';
import { tuned } from './tuned.ts';

const STOCK = { classic, tuned };

/** What a rule set of its own starts from: `classic`, less whatever names things that it has replaced. */
function defaultsFor(own: Table<unknown>): Table<unknown> {
  const { realms, player, expToNextLevel, ...defaults } = classic;
  const lootless = Object.entries(classic.enemyTypes).map(([id, { qualityWeights, ...type }]) => [
    id,
    type,
  ]);
  const codex = { ...classic.campaign.codex, grade: idsIn(own.score, 'grades').at(-1) };
  return {
    ...defaults,
    id: 'custom',
    ...('elements' in own && { environment: {} }),
    ...('loot' in own && { enemyTypes: Object.fromEntries(lootless) }),
    ...('score' in own && { campaign: { ...classic.campaign, codex } }),
  };
}

function complete(input: unknown, place: Place): Table<unknown> {
  const stock = field.oneOf(['classic', 'tuned']);
  if (typeof input === 'string') return { ...STOCK[stock.read(input, place)] };
  if (!isRecord(input))
    return place.refuse('This is not a rule set.', 'Give an object, "classic" or "tuned".');
  const { extends: base, $schema, ...own } = input;
  return base === undefined
    ? { ...defaultsFor(own), ...own }
    : (merged(STOCK[stock.read(base, place.at('extends'))], own) as Table<unknown>);
}

/** Reads a rule set, or the name of a stock one, with each of `changes` laid over it. */
export function ruleSetField(...changes: readonly unknown[]): Field<RuleSet> {
  // Reading a change as plain data refuses one that is too large or contains itself.
  for (const change of changes) readInput(field.json(), anObject('A change', change as object));
  return {
    read(input, place) {
      const data = changes.reduce(merged, complete(input, place)) as Table<unknown>;
      if (data.realms === undefined)
        place.refuse('The rule set has no "realms".', 'Add them, or "extends": "classic".');
      const realms = listRealms(realmsField.read(data.realms, place.at('realms')));
      return deepFreeze(schemaFor(data, realms).read(data, place));
    },
  };
}
