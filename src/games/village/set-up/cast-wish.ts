import { z } from 'zod';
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
  readonly aliases?: readonly string[];
}

export const CAST_PARTS: readonly CastPart[] = [
  ...ROLES.map((role) => ({
    ...role,
    name: role.name(),
    plural: role.plural(),
    aliases: role.aliases().split(', ').filter(Boolean),
  })),
  { id: 'sheriff', name: 'Sheriff', plural: 'Sheriffs', most: 1 },
  { id: 'mayor', name: 'Mayor', plural: 'Mayors' },
];

export const NOT_UP_TO_THE_HOST: Readonly<Record<string, string>> = {
  citizen: 'Citizens take the seats that are left, so change the other roles instead.',
  drone: 'Nobody starts as a Drone. For a village without zombies, write `no zombie noble`.',
  mayor: 'Every village has one Mayor, so leave the Mayor out of the cast.',
};

export const CHANGEABLE_PARTS: readonly CastPart[] = CAST_PARTS.filter(
  ({ id }) => !(id in NOT_UP_TO_THE_HOST),
);

/** Words that `readCast` reads back as the same wish. */
export function writeCast({ preset, counts }: CastWish): string {
  const changes = CAST_PARTS.flatMap(({ id, name, plural, most }) => {
    const count = counts[id];
    if (count === undefined) return [];
    if (count === 0) return `no ${name}`;
    if (count === 1) return most === undefined ? `1 ${name}` : name;
    return `${count} ${plural}`;
  });
  return [...(preset === null ? [] : [preset]), ...changes].join(', ').toLowerCase();
}
