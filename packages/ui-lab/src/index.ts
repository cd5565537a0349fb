export { valuesFor } from './sweep/values.ts';
