export { artField, colorField, kindFields, lookFields } from './packs/common.ts';
export type { LookData, NamedData, PackHead } from './packs/common.ts';
export { field, readInput, type Field, type Read, type Shape } from './fields/field.ts';
export type { Place } from './fields/place.ts';
export type { Range } from './fields/scalars.ts';
