export { LabScreen, type LabScreenProps } from './LabScreen.tsx';
