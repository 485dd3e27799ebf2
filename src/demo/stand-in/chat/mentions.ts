import type { MessageBody } from './message-limits.ts';

type Allowed = NonNullable<MessageBody['allowed_mentions']>;

/** What applies when a request has no `allowed_mentions`. */
export const DEFAULT_MENTIONS = {
  channel: { parse: ['users', 'roles', 'everyone'] },
  interaction: { parse: ['users'] },
} satisfies Record<string, Allowed>;

/** The user ids, role ids and `everyone` that this text notifies. */
export function pingedBy(text: string, allowed: Allowed): string[] {
  const pinged = new Set<string>();
  for (const [, sigil, id] of text.matchAll(/<@([!&]?)(\d+)>|@everyone|@here/g)) {
    const kind = sigil === '&' ? 'roles' : 'users';
    if (id === undefined) {
      if (allowed.parse?.includes('everyone')) pinged.add('everyone');
    } else if (allowed.parse?.includes(kind) || allowed[kind]?.includes(id)) {
      pinged.add(id);
    }
  }
  return [...pinged];
}
