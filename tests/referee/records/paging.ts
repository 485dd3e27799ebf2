import { expect } from 'vitest';

/** The page, and those that follow by one button for as long as it leads anywhere. */
export async function pagesFrom(reader, first, label) {
  const pages = [first];
  while (pages.at(-1).buttons.includes(label)) pages.push(await reader.press(label, pages.at(-1)));
  return pages;
}

/** A button's row, counted from the bottom where a chat is anchored, with all that stands in it. */
function placeOf(label, { body }) {
  const rows = body.components[0].components
    .flatMap(({ components }) => (components ? [components.map((one) => one.label)] : []))
    .toReversed();
  const row = rows.findIndex((labels) => labels.includes(label));
  return { row, labels: rows[row] };
}

/** Disabled buttons count too. */
export function expectToStayPut(labels, pages) {
  expect(pages.length).toBeGreaterThan(2);
  for (const label of labels) {
    const places = pages.map((page) => placeOf(label, page));
    expect(places[0].labels).toContain(label);
    expect(places).toEqual(pages.map(() => places[0]));
  }
}
