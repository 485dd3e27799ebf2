/** Lets presses and clocks have their turn. Call it only outside a commit. */
export function letOthersIn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Collects items that are worked out as they are asked for, and lets others in around every `size`. */
export async function inSlices<Item>(items: Iterable<Item>, size: number): Promise<Item[]> {
  const collected: Item[] = [];
  await letOthersIn();
  for (const item of items) if (collected.push(item) % size === 0) await letOthersIn();
  await letOthersIn();
  return collected;
}
