export { rpgKit, RpgScreen } from './kit.tsx';
export { Commands, Fighter } from './parts.tsx';
