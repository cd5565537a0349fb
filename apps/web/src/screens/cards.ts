import { skin } from '@game/content-cards/art';
import { cardsKit } from '@game/ui-cards';

export default cardsKit(skin);
