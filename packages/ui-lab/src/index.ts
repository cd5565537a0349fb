export { valuesFor } from './sweep/values.ts';
export { LabScreen } from './LabScreen.tsx';
