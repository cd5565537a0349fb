import { rpgKit } from '@game/ui-rpg';
import '../styles/rpg.css';

export default rpgKit();
