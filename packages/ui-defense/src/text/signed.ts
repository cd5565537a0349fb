import { formatNumber } from '@game/realtime-defense';

export function signed(change: number): string {
  return (change < 0 ? '' : '+') + formatNumber(change);
}
