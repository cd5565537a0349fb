import { defenseKit } from '@game/ui-defense';
import '../styles/defense.css';

export default defenseKit();
