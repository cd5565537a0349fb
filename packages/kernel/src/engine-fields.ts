export { field, readInput } from './fields/field.ts';
export type { WithOneOf } from './fields/containers.ts';
export type { Place } from './fields/place.ts';
export type { Range } from './fields/scalars.ts';
export type { Field, Input, InputOf, OutputOf, Read, Shape, Word } from './fields/shape.ts';
export type { JsonSchema, SchemaWriter } from './fields/shape.ts';
export type {
  Added,
  Authored,
  EntryData,
  PackHead,
  SectionsData,
  Uses,
} from './packs/authoring.ts';
export { artField, colorField, iconField, kindFields, lookFields } from './packs/common.ts';
export { flagField, listField, sizeField, wholeField } from './packs/common.ts';
export type { LookData, NamedData } from './packs/common.ts';
