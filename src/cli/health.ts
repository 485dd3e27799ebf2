import { requireHealthy } from '../runtime/health.ts';
import { loadSettings } from '../runtime/settings.ts';

export function health(): void {
  requireHealthy(loadSettings().databasePath);
  console.log('Nightjar is running and connected to Discord.');
}
