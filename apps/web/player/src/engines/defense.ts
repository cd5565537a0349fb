export { defenseModule as default } from '@game/realtime-defense';
