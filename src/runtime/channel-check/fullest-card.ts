import { PAGE_LENGTH } from '../../referee/table/screen/pages.ts';
import { controlComponents, type Sample } from './samples.ts';

/** Of Discord's 40 components, with the rows. The container and its text are the other two. */
const MOST_CONTROLS = 38;
const FILLER = '\n-# This line only fills the card up.';

/**
 * The fullest card that a game allows takes a rare run of play, which practice players may not reach.
 * So the fullest that they did reach repeats its choices, and then a button, until it is at Discord's limits.
 */
export function fullestCard(samples: readonly Sample[]): Sample[] {
  const [card] = samples
    .filter(({ screen }) => screen.offer?.on === 'card')
    .toSorted((a, b) => controlComponents(b.screen) - controlComponents(a.screen));
  if (!card?.screen.offer) return [];

  const { text, offer } = card.screen;
  const room = Math.max(0, PAGE_LENGTH - text.length);
  const screen = { ...card.screen, text: text + FILLER.repeat(room / FILLER.length), offer };
  for (const choice of offer.choices) {
    for (let copy = 1; ; copy++) {
      const choices = [...screen.offer.choices, { ...choice, verb: `${choice.verb}-${copy}` }];
      const fuller = { ...offer, choices };
      const components = controlComponents({ ...screen, offer: fuller });
      if (components > MOST_CONTROLS || components === controlComponents(screen)) break;
      screen.offer = fuller;
    }
  }
  const [spare] = screen.buttons ?? [];
  for (const place of ['topButtons', 'buttons'] as const) {
    for (let copy = 1; spare; copy++) {
      const control = { ...spare.control, args: [place, String(copy)] };
      const buttons = [...(screen[place] ?? []), { ...spare, control }];
      if (controlComponents({ ...screen, [place]: buttons }) > MOST_CONTROLS) break;
      screen[place] = buttons;
    }
  }
  return [{ ...card, kind: 'fullest card', screen }];
}
