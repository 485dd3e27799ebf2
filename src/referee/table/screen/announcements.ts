import { paragraphs } from '../../../engine/text/text.ts';
import { roomOn, splitScreen } from './pages.ts';
import { ringsPhones, type Screen } from './screen.ts';

/** Two announcements as one message, or null if they have to stay apart. */
export function joined(earlier: Screen, later: Screen): Screen | null {
  if (earlier.buttons || earlier.picture || earlier.reportOf !== undefined) return null;
  if (earlier.onlyInStep !== undefined || later.onlyInStep !== undefined) return null;
  // A lock screen shows only a message's beginning.
  if (ringsPhones(later)) return null;
  // A message that rings has neither a picture nor text below its buttons.
  if (ringsPhones(earlier) && (later.picture || later.footer)) return null;
  const both = { ...later, ping: earlier.ping, text: paragraphs(earlier.text, later.text) };
  return both.text.length <= roomOn(both) ? both : null;
}

/** Adds an announcement to those of one change, in as few messages as will do. */
export function withAnnouncement(earlier: readonly Screen[], screen: Screen): Screen[] {
  const last = earlier.at(-1);
  const both = last && joined(last, screen);
  return both ? earlier.with(-1, both) : [...earlier, ...splitScreen(screen)];
}
