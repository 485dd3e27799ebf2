import { MOST_CHOICES } from '../../engine/contract/fields.ts';
import { evenParts } from '../../engine/lists.ts';
import { at } from '../../engine/seats.ts';
import type { MenuOption } from '../../referee/table/screen/controls.ts';

interface MenuPart {
  readonly some: MenuOption[];
  /** Such as "A–Ma", like a volume of a dictionary, or null if one menu has every name. */
  readonly range: string | null;
}

/** Names that are too many for one menu are sorted and shared out. `leading` options open the first menu. */
export function menuParts(
  names: readonly MenuOption[],
  leading: readonly MenuOption[] = [],
): MenuPart[] {
  if (leading.length + names.length <= MOST_CHOICES)
    return [{ some: [...leading, ...names], range: null }];
  const sorted = names.toSorted((one, other) => one.label.localeCompare(other.label));
  const parts = evenParts(sorted, MOST_CHOICES - leading.length);
  return parts.map((some, part) => {
    const first = initials(at(some, 0), parts[part - 1]?.at(-1));
    const last = initials(at(some, some.length - 1), parts[part + 1]?.[0]);
    return { some: part === 0 ? [...leading, ...some] : some, range: `${first}–${last}` };
  });
}

/** As many letters of a name as tell it from its neighbour in the next menu. Whole names would not fit a phone. */
function initials({ label }: MenuOption, neighbour?: MenuOption): string {
  const [letters, others] = [[...label], [...(neighbour?.label ?? '')]];
  const differsAt = letters.findIndex(
    (letter, index) => letter.toLowerCase() !== others[index]?.toLowerCase(),
  );
  return differsAt < 0 ? label : letters.slice(0, differsAt + 1).join('');
}

export function withRange(placeholder: string, range: string | null): string {
  return range === null ? placeholder : `${placeholder} (${range})`;
}
