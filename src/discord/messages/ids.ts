import { PURPOSES } from '../../referee/service/buttons.ts';
import type { Control } from '../../referee/table/screen/controls.ts';

const ID =
  /^([a-z0-9]{1,24})(?:\.([a-f0-9]{8}))?:(0|[1-9]\d{0,8}):([a-z-]{1,20})((?::[a-zA-Z0-9-]{1,24}){0,3})$/;

/** A control as it stands on Discord. Its `restoreId` is that of the last restore before it was sent, if any. */
export interface SentControl extends Control {
  readonly restoreId: string;
}

export function encodeControl({ gameId, step, purpose, args }: Control, restoreId: string): string {
  const start = `${restoreId ? `${gameId}.${restoreId}` : gameId}:${step}:${purpose}`;
  return args.reduce((id, arg) => `${id}:${arg}`, start);
}

/** Null for anything that `encodeControl` would not write. */
export function decodeControl(customId: string): SentControl | null {
  const [, gameId, restoreId = '', step, purpose, args] = ID.exec(customId) ?? [];
  if (
    gameId === undefined ||
    purpose === undefined ||
    args === undefined ||
    !PURPOSES.includes(purpose)
  )
    return null;
  return { gameId, restoreId, step: Number(step), purpose, args: args.split(':').slice(1) };
}
