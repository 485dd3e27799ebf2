import type { Illustrator } from '../../../engine/contract/illustrator.ts';
import { describe } from './alt-text.ts';
import { chronicle, lastHolders } from './chronicle.ts';
import { drawFates } from './fates.ts';
import { drawGlance } from './glance.ts';
import { sheetsOf } from './sheets.ts';
import type { Sketch } from './sketch.ts';
import { drawTimeline } from './timeline.ts';

export const illustrator: Illustrator<Sketch> = {
  draw(sketch, lettering) {
    if (sketch.kind === 'glance') return drawGlance(sketch, lettering);
    if (sketch.kind === 'fates') return drawFates(sketch, lettering);
    return drawTimeline(sketch, lettering);
  },
  describe,
  finale(account) {
    const whole = chronicle(account);
    const [first, ...rest] = sheetsOf(whole);
    if (first && rest.length === 0) return first;
    return { ...whole, kind: 'fates', lives: lastHolders(whole.lives) };
  },
  appendix(account) {
    const sheets = sheetsOf(chronicle(account));
    return sheets.length > 1 ? sheets : [];
  },
};
