import { type Control, VERBS, type Verb } from '../referee/screens/screen.ts';

const ID =
  /^([a-z0-9]{1,24})(?:\.([a-f0-9]{8}))?:(0|[1-9]\d{0,8}):([a-z-]{1,20})((?::[a-z0-9-]{1,24}){0,3})$/;

/** A control as it stands on Discord. Its `timeline` says since which restore, if any, it was sent. */
export interface SentControl extends Control {
  readonly timeline: string;
}

export function encodeControl({ gameId, timeline, step, verb, args }: SentControl): string {
  return [timeline ? `${gameId}.${timeline}` : gameId, step, verb, ...args].join(':');
}

function isVerb(text: string): text is Verb {
  return (VERBS as readonly string[]).includes(text);
}

/** Null for anything that `encodeControl` would not write. */
export function decodeControl(customId: string): SentControl | null {
  const [, gameId, timeline = '', step, verb, args] = ID.exec(customId) ?? [];
  if (gameId === undefined || verb === undefined || args === undefined || !isVerb(verb))
    return null;
  return { gameId, timeline, step: Number(step), verb, args: args.split(':').slice(1) };
}
