// Discord wraps text itself, so these are estimates. The browser tests measure the real screens.

/** How many letters fit across a message on a phone 390 px wide. */
const LINE_LENGTH = 36;
/** Small print is this much smaller both ways. */
const SMALL_PRINT = 0.85;
const EMPTY_LINE = 0.5;
/** Those of Japanese, Chinese and Korean take the room of two. */
const WIDE_LETTER = /[\u3000-\u9fff\uac00-\ud7af\uff00-\uff60]/g;

/** About how many lines this markdown takes on a phone. A screen has room for 24, without controls. */
export function phoneLines(text: string): number {
  let total = 0;
  for (const line of text.split('\n')) {
    const size = line.startsWith('-# ') ? SMALL_PRINT : 1;
    const length = line.replaceAll('**', '').length + (line.match(WIDE_LETTER)?.length ?? 0);
    total += length === 0 ? EMPTY_LINE : size * Math.ceil((size * length) / LINE_LENGTH);
  }
  return total;
}

/** The parts that fit in `room` lines, with an empty text for the others. List the most important first. */
export function thoseThatFit<Name extends string>(
  room: number,
  parts: Record<Name, string>,
): Record<Name, string> {
  const kept = { ...parts };
  let left = room;
  for (const name in parts) {
    const needed = parts[name] === '' ? 0 : phoneLines(parts[name]);
    if (needed <= left) left -= needed;
    else kept[name] = '';
  }
  return kept;
}

/** As many items from the front as fit in `room` lines, and at least one. */
export function firstThatFit<Item>(
  room: number,
  items: readonly Item[],
  textOf: (item: Item) => string,
): Item[] {
  let left = room;
  const end = items.findIndex((item, index) => {
    left -= phoneLines(textOf(item)) + EMPTY_LINE;
    return index > 0 && left < 0;
  });
  return items.slice(0, end < 0 ? undefined : end);
}
