import { type Control, PURPOSES, type Purpose } from '../referee/screens/controls.ts';

const ID =
  /^([a-z0-9]{1,24})(?:\.([a-f0-9]{8}))?:(0|[1-9]\d{0,8}):([a-z-]{1,20})((?::[a-z0-9-]{1,24}){0,3})$/;

/** A control as it stands on Discord. Its `timeline` says since which restore, if any, it was sent. */
export interface SentControl extends Control {
  readonly timeline: string;
}

export function encodeControl({ gameId, step, purpose, args }: Control, timeline: string): string {
  const start = `${timeline ? `${gameId}.${timeline}` : gameId}:${step}:${purpose}`;
  return args.reduce((id, arg) => `${id}:${arg}`, start);
}

function isPurpose(text: string): text is Purpose {
  return (PURPOSES as readonly string[]).includes(text);
}

/** Null for anything that `encodeControl` would not write. */
export function decodeControl(customId: string): SentControl | null {
  const [, gameId, timeline = '', step, purpose, args] = ID.exec(customId) ?? [];
  if (gameId === undefined || purpose === undefined || args === undefined || !isPurpose(purpose))
    return null;
  return { gameId, timeline, step: Number(step), purpose, args: args.split(':').slice(1) };
}
