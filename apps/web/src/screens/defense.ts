import { skin } from '@game/content-defense/art';
import { defenseKit } from '@game/ui-defense';

export default defenseKit(skin);
