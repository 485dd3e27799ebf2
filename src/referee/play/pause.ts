import { say } from '../../engine/words/say.ts';
import type { Table } from '../table/table.ts';

export function howToResume({ details }: Table): string {
  return details.play.pause !== 'host' ? say('resume-by-anybody') : say('resume-by-host');
}
