export { KIT as default } from '@game/ui-defense';
