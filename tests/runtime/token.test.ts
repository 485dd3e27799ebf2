import { lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveToken } from '../../src/runtime/env-file.ts';
import { loadSettings } from '../../src/runtime/settings.ts';
import { tokenIn, whyRejected } from '../../src/runtime/token.ts';
import { temporaryFolder } from '../support/command-line.ts';

test.each([
  ' a.b.c ',
  '"a.b.c"',
  '“a.b.c”',
  '`a.b.c`',
  '\u200ba.b.c\u00a0',
  'a.b. c',
  'Bot a.b.c',
  'DISCORD_TOKEN = "a.b.c"',
  "export DISCORD_TOKEN='Bot a.b.c'",
])('%j is pasted for the token', (pasted) => {
  expect(tokenIn(pasted)).toBe('a.b.c');
});

test.each([
  ['123456789012345678', 'the Application ID'],
  ['0123456789abcdef'.repeat(4), 'the Public Key'],
  ['https://discord.com/api/webhooks/1/a', 'a link'],
  ['first.second', 'not one whole token'],
  ['a.b.ca.b.c', 'paste it once'],
])('%s is named as %s', (pasted, cause) => {
  expect(whyRejected(pasted)).toContain(cause);
});

test.each([
  ['without a last line end', 'LOG_LEVEL=warn', 'LOG_LEVEL=warn\nDISCORD_TOKEN=a.$&.c\n'],
  ['from Windows', '\ufeffLOG_LEVEL=warn\r\n', 'LOG_LEVEL=warn\r\nDISCORD_TOKEN=a.$&.c\r\n'],
  [
    'in UTF-16',
    Buffer.from('\ufeffDISCORD_TOKEN=old\r\n# Zoë\r\nLOG_LEVEL=warn\r\n', 'utf16le'),
    'DISCORD_TOKEN=a.$&.c\r\n# Zoë\r\nLOG_LEVEL=warn\r\n',
  ],
  [
    'with two old tokens and a look-alike',
    'export DISCORD_TOKEN = "old"\nMY_DISCORD_TOKEN=x\nLOG_LEVEL=warn\nDISCORD_TOKEN: older\n',
    'DISCORD_TOKEN=a.$&.c\nMY_DISCORD_TOKEN=x\nLOG_LEVEL=warn\nDISCORD_TOKEN=a.$&.c\n',
  ],
])('a .env %s keeps its other lines', (_, before, after) => {
  const path = join(temporaryFolder(), '.env');
  writeFileSync(path, before);
  saveToken(path, 'a.$&.c');
  expect(readFileSync(path, 'utf8')).toBe(after);
  expect(loadSettings({}, path)).toMatchObject({ token: 'a.$&.c', logLevel: 'warn' });
});

test('a .env that is a link stays one, and its file becomes private', () => {
  const folder = temporaryFolder();
  const [link, file] = [join(folder, '.env'), join(folder, 'settings')];
  writeFileSync(file, '', { mode: 0o644 });
  symlinkSync(file, link);
  saveToken(link, 'a.b.c');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual([
    'DISCORD_TOKEN=a.b.c\n',
    0o600,
  ]);
});
