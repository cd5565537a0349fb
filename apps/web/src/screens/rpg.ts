import { rpgKit } from '@game/ui-rpg';

export default rpgKit();
