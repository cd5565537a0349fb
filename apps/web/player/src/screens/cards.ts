import { cardsKit } from '@game/ui-cards';
import '../styles/cards.css';

export default cardsKit();
