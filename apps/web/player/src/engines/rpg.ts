export { rpgModule as default } from '@game/rpg-engine';
