import type { Illustrator } from '../../../engine/illustrator.ts';
import { describe } from './alt-text.ts';
import { chronicle } from './chronicle.ts';
import { drawGlance } from './glance.ts';
import type { Sketch } from './sketch.ts';
import { drawTimeline } from './timeline.ts';

export const illustrator: Illustrator<Sketch> = {
  draw: (sketch, lettering) =>
    sketch.kind === 'glance' ? drawGlance(sketch, lettering) : drawTimeline(sketch, lettering),
  describe,
  finale: chronicle,
};
