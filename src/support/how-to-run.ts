import { relative } from 'node:path';
import { PACKAGE_ROOT } from './package-root.ts';

/** What to type in the current folder. Unlike `nightjar`, it needs nothing on the PATH but Node. */
export function howToRun(command: string): string {
  const folder = relative(process.cwd(), PACKAGE_ROOT) || '.';
  return `node ${folder.includes(' ') ? `"${folder}"` : folder} ${command}`;
}
