import { z } from 'zod';
import { commaSeparated } from '../../../engine/text/text.ts';
import type { Phrase } from '../../../engine/words/say.ts';
import { perLanguage, say } from '../../../engine/words/say.ts';
import { wordList } from '../../../engine/words/typed.ts';
import { isRole, ROLES } from '../cast/roles.ts';
import { PRESETS } from './presets.ts';

/** The changes to the usual deal that a host has asked for. */
export const castWishSchema = z.object({
  preset: z.enum(Object.keys(PRESETS)).nullable(),
  /** By role, and `sheriff`. That of `werewolf` counts the whole side, with any Trickster. */
  counts: z.record(
    z.string().refine((id) => id === 'sheriff' || isRole(id)),
    z.int().nonnegative(),
  ),
});

export type CastWish = z.infer<typeof castWishSchema>;

/** Something that a cast can name. */
export interface CastPart {
  readonly id: string;
  readonly name: string;
  readonly plural: string;
  readonly most?: number;
  readonly aliases: readonly string[];
}

export const castParts: () => readonly CastPart[] = perLanguage(() => [
  ...ROLES.map(({ id, most, name, plural, aliases }) => ({
    id,
    most,
    name: name(),
    plural: plural(),
    aliases: wordList(aliases()),
  })),
  ...(['sheriff', 'mayor'] as const).map((id) => ({
    id,
    name: say(`village-${id}-name`),
    plural: say(`village-${id}-plural`),
    aliases: wordList(say(`village-${id}-aliases`)),
    most: id === 'sheriff' ? 1 : undefined,
  })),
]);

export const NOT_UP_TO_THE_HOST: Readonly<Record<string, Phrase>> = {
  citizen: () => say('village-cast-has-citizens'),
  drone: () => say('village-cast-has-drone'),
  mayor: () => say('village-cast-has-mayor'),
};

export function changeableParts(): CastPart[] {
  return castParts().filter(({ id }) => !(id in NOT_UP_TO_THE_HOST));
}

/** "no Priest", "1 Jester", "2 Doctors". */
export function writeCount({ name, plural }: CastPart, count: number): string {
  if (count === 0) return say('village-cast-none', { role: name });
  return say('village-role-count', { count, role: count === 1 ? name : plural });
}

/** Words that `readCast` reads back as the same wish. */
export function writeCast({ preset, counts }: CastWish): string {
  const changes = castParts().flatMap((part) => {
    const count = counts[part.id];
    if (count === undefined) return [];
    return count === 1 && part.most !== undefined ? part.name : writeCount(part, count);
  });
  return commaSeparated([...(preset === null ? [] : [preset]), ...changes]).toLowerCase();
}
