import {
  LONGEST_CHOICE,
  type Suggestion,
  type TextField,
} from '../../../engine/contract/fields.ts';
import type { Option } from '../../../engine/contract/options.ts';
import { search } from '../../../engine/text/search.ts';
import { say } from '../../../engine/words/say.ts';
import { EXTRA_ROLES } from '../cast/roles.ts';
import {
  type CastWish,
  castWishSchema,
  changeableParts,
  writeCast,
  writeCount,
} from './cast-wish.ts';
import { PRESETS } from './presets.ts';
import { readCast } from './read-cast.ts';
import { USUAL_ROLES } from './rule-sets.ts';

const FIELD: TextField = {
  type: 'text',
  name: 'cast',
  label: () => say('village-cast-label'),
  help: () => say('village-cast-help'),
  maxLength: 300,
  suggest: suggestCasts,
};

export const castOption: Option<CastWish | null> = {
  fields: [FIELD],
  schema: castWishSchema.nullable(),
  read(typed) {
    const read = readCast(typed.string(FIELD.name) ?? '');
    return 'refusal' in read ? read : { value: { setting: read.value } };
  },
  asTyped: (wish) => wish && writeCast(wish),
  line: (wish) =>
    wish ? say('village-cast-line', { cast: writeCast(wish) }) : say('village-cast-line-usual'),
  simulated: { flag: FIELD },
};

/** What can follow a comma, the likeliest first. `count` is a number that has been typed already. */
function nextChanges(count: string | undefined): string[] {
  const parts = changeableParts();
  if (count) return parts.map((part) => writeCount(part, Number(count)));
  const usual = parts.filter(({ id }) => id === 'sheriff' || USUAL_ROLES.some((one) => one === id));
  return [
    ...Object.keys(PRESETS),
    ...EXTRA_ROLES.map(({ name }) => name()),
    ...usual.map((part) => writeCount(part, 0)),
    ...parts.map((part) => writeCount(part, part.most === undefined ? 4 : 2)),
  ];
}

/** A pick replaces all that was typed, so each suggestion has the earlier changes too. */
function suggestCasts(typed: string): Suggestion[] {
  const comma = typed.search(/[^,、，]*$/);
  const [done, begun] = [typed.slice(0, comma), typed.slice(comma).trim()];
  const changes = nextChanges(/^\d+/.exec(begun)?.[0]).map((name) => ({ name }));
  const fitting = begun === '' ? changes : search(changes, begun).map(({ item }) => item);
  const casts = [typed, ...fitting.map(({ name }) => done + name)].flatMap((text) => {
    const read = readCast(text);
    return 'value' in read && read.value ? writeCast(read.value) : [];
  });
  return [...new Set(casts)]
    .map((value) => ({
      name: PRESETS[value] ? `${value} (${PRESETS[value].summary()})` : value,
      value,
    }))
    .filter(({ name }) => name.length <= LONGEST_CHOICE);
}
