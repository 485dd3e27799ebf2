import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createPrivateFile, realPath, renameDurably } from '../store/files/private-files.ts';
import { hasCode } from '../support/error-code.ts';
import { SetupProblem } from '../support/setup-problem.ts';

/** Each line that dotenv would read as the token. */
const TOKEN_LINE = /^[ \t]*(?:export[ \t]+)?DISCORD_TOKEN(?:[ \t]*=|:[ \t]).*/gm;

export function envFilePath(): string {
  return resolve('.env');
}

/** Empty if there is no such file. */
export function readEnvFile(path: string): string {
  try {
    // The byte-order mark decides, since Windows saves text as UTF-8 or as UTF-16.
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return '';
    throw new SetupProblem(`Cannot read ${path}. It must be a text file that this user may read.`);
  }
}

function withToken(text: string, token: string): string {
  const line = `DISCORD_TOKEN=${token}`;
  if (text.match(TOKEN_LINE)) return text.replace(TOKEN_LINE, () => line);
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  return [...(text === '' ? [] : [text.trimEnd()]), line, ''].join(lineEnd);
}

/** Keeps every other line. The file is replaced whole, so the token never stands in one that others can read. */
export function saveToken(path: string, token: string): void {
  const text = withToken(readEnvFile(path), token);
  const target = realPath(path);
  const unfinished = `${target}.${process.pid}.partial`;
  try {
    createPrivateFile(unfinished);
    try {
      writeFileSync(unfinished, text);
      renameDurably(unfinished, target);
    } finally {
      rmSync(unfinished, { force: true });
    }
  } catch {
    throw new SetupProblem(
      `Cannot write ${path}. Check that this user may write to its folder, and that the disk has room.`,
    );
  }
}
