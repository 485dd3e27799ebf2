import type { Suggestion, TextField } from '../../../engine/contract/fields.ts';
import type { Option } from '../../../engine/contract/options.ts';
import { search } from '../../../engine/text/search.ts';
import { EXTRA_ROLES } from '../cast/roles.ts';
import { type CastWish, CHANGEABLE_PARTS, castWishSchema, writeCast } from './cast-wish.ts';
import { PRESETS } from './presets.ts';
import { readCast } from './read-cast.ts';
import { USUAL_ROLES } from './rule-sets.ts';

/** Discord turns down the whole list for one that is longer. */
const LONGEST_SUGGESTION = 100;

const FIELD: TextField = {
  type: 'text',
  name: 'cast',
  help: () =>
    'Changes to the usual roles, such as "2 doctors, no zombie noble, jester" or "surprise"',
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
  line: (wish) => (wish ? `The cast is \`${writeCast(wish)}\`.` : 'The cast is the usual one.'),
  simulated: { flag: FIELD },
};

/** What can follow a comma, the likeliest first. `count` is a number that has been typed already. */
function nextChanges(count: string | undefined): string[] {
  if (count)
    return CHANGEABLE_PARTS.map(({ name, plural }) => `${count} ${count === '1' ? name : plural}`);
  const usual = CHANGEABLE_PARTS.filter(
    ({ id }) => id === 'sheriff' || USUAL_ROLES.some((one) => one === id),
  );
  return [
    ...Object.keys(PRESETS),
    ...EXTRA_ROLES.map(({ name }) => name()),
    ...usual.map(({ name }) => `no ${name}`),
    ...CHANGEABLE_PARTS.map(({ plural, most }) => `${most === undefined ? 4 : 2} ${plural}`),
  ];
}

/** A pick replaces all that was typed, so each suggestion has the earlier changes too. */
function suggestCasts(typed: string): Suggestion[] {
  const comma = typed.lastIndexOf(',') + 1;
  const [done, begun] = [typed.slice(0, comma), typed.slice(comma).trim()];
  const changes = nextChanges(/^\d+/.exec(begun)?.[0]).map((name) => ({ name }));
  const fitting = begun === '' ? changes : search(changes, begun).map(({ item }) => item);
  const casts = [typed, ...fitting.map(({ name }) => done + name)].flatMap((text) => {
    const read = readCast(text);
    return 'value' in read && read.value ? writeCast(read.value) : [];
  });
  return [...new Set(casts)]
    .map((value) => ({
      name: PRESETS[value] ? `${value} (${PRESETS[value].summary})` : value,
      value,
    }))
    .filter(({ name }) => name.length <= LONGEST_SUGGESTION);
}
