// What only the author of an engine needs.

// The game contract, chance and numbers.
export { accepted, refusal } from './game/game.ts';
export { Streams } from './chance/streams.ts';
export { Hasher } from './hash.ts';
export { deepFreeze } from './json.ts';
export { cap, roundDown } from './numbers.ts';
export { datum, NO_DATA, withDatum, type Datum, type InstanceData } from './instance-data.ts';
export { listClauses, sentences } from './text/clauses.ts';
export { inEachLanguage } from './text/say.ts';

// The parts of a game module.
export { best, defineHistory, readRunRecord, runRecord, total } from './module/history.ts';
export { atAction, readScenarios } from './module/scenario.ts';

export * from './engine-fields.ts';
export * from './engine-effects.ts';
