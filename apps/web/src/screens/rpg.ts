export { KIT as default } from '@game/ui-rpg';
