export {};
export { KIT } from './SagaScreen.tsx';
