import { PAGE_LENGTH, splitScreen } from './pages.ts';
import type { Screen } from './screen.ts';

/** Adds an announcement to those of one change. It joins plain text before it, to ring fewer phones. */
export function withAnnouncement(earlier: readonly Screen[], screen: Screen): Screen[] {
  const last = earlier.at(-1);
  const text = `${last?.text}\n\n${screen.text}`;
  if (!last || last.buttons || last.picture || text.length > PAGE_LENGTH) {
    return [...earlier, ...splitScreen(screen)];
  }
  const ping = [...new Set([...(last.ping ?? []), ...(screen.ping ?? [])])];
  return earlier.with(-1, { ...screen, text, ping });
}
