import { SECOND } from '../time/time.ts';
import { say } from '../words/say.ts';

/** "2:00". Part of a second counts as a whole one, so that time in hand never reads "0:00". */
export function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function inWords(timeLeft: number): string {
  const seconds = Math.ceil(timeLeft / SECOND);
  return seconds < 60 ? say('seconds', { count: seconds }) : clockFace(timeLeft);
}
