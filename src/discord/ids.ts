import { type Control, VERBS, type Verb } from '../referee/screen.ts';

const ID = /^([a-z0-9]{1,24}):(0|[1-9]\d{0,8}):([a-z-]{1,20})((?::[a-z0-9-]{1,24}){0,3})$/;

export function encodeControl({ gameId, step, verb, args }: Control): string {
  return [gameId, step, verb, ...args].join(':');
}

function isVerb(text: string): text is Verb {
  return (VERBS as readonly string[]).includes(text);
}

/** Null for anything that `encodeControl` would not write. */
export function decodeControl(customId: string): Control | null {
  const [, gameId, step, verb, args] = ID.exec(customId) ?? [];
  if (gameId === undefined || verb === undefined || args === undefined || !isVerb(verb))
    return null;
  return { gameId, step: Number(step), verb, args: args.split(':').slice(1) };
}
