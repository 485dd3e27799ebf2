import { requireHealthy } from '../operations/health.ts';
import { loadSettings } from '../settings.ts';

export function health(): void {
  requireHealthy(loadSettings().databasePath);
  console.log('Nightjar is running and connected to Discord.');
}
