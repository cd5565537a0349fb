export { LabScreen as Lab } from '@game/ui-lab';
