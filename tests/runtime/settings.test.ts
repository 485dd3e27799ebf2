import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings, parseSettings } from '../../src/runtime/settings.ts';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';
import { temporaryFolder } from '../support/command-line.ts';

const WINDOWS_TEXT = '\ufeffDISCORD_TOKEN=a.b.c\r\nDATABASE_PATH=Zoë/games.db\r\n';

function settingsFrom(contents, environment = {}) {
  const path = join(temporaryFolder(), '.env');
  writeFileSync(path, contents);
  return loadSettings(environment, path);
}

test.each([
  ['UTF-8', Buffer.from(WINDOWS_TEXT.slice(1))],
  ['UTF-8 with a byte-order mark', Buffer.from(WINDOWS_TEXT)],
  ['UTF-16 LE', Buffer.from(WINDOWS_TEXT, 'utf16le')],
  ['UTF-16 BE', Buffer.from(WINDOWS_TEXT, 'utf16le').swap16()],
])('a .env in %s with CRLF is read', (_, bytes) => {
  expect(settingsFrom(bytes)).toMatchObject({
    token: 'a.b.c',
    databasePath: resolve('Zoë/games.db'),
  });
});

test('a path whose letters were lost in an ANSI file is refused, not misread', () => {
  const ansi = Buffer.from(WINDOWS_TEXT.slice(1), 'latin1');
  expect(() => settingsFrom(ansi)).toThrow(/DATABASE_PATH.*UTF-8/);
});

test.each([
  'DISCORD_TOKEN = a.b.c ',
  'DISCORD_TOKEN="a.b.c"',
  "DISCORD_TOKEN=' a.b.c '",
  'DISCORD_TOKEN=Bot a.b.c',
  'DISCORD_TOKEN="Bot a.b.c" # from the portal',
  'export DISCORD_TOKEN=a.b.c',
])('%s gives the token', (line) => {
  expect(settingsFrom(line).token).toBe('a.b.c');
});

test('the environment wins unless it is blank, and may bring quotes', () => {
  const environment = { DISCORD_TOKEN: '', LOG_LEVEL: '"DEBUG"' };
  expect(settingsFrom('DISCORD_TOKEN=a.b.c\nLOG_LEVEL=warn', environment)).toMatchObject({
    token: 'a.b.c',
    logLevel: 'debug',
  });
});

test('the example file gives the defaults', () => {
  expect(settingsFrom(readFileSync(join(PACKAGE_ROOT, '.env.example')))).toEqual({
    token: undefined,
    databasePath: resolve('data/nightjar.db'),
    logLevel: 'info',
    pressesPerMinute: 120,
    firstDmsPerMinute: 24,
    apiUrl: undefined,
  });
});

test('~ is the home folder, and a Windows path that quotes have spoilt is refused', () => {
  expect(parseSettings({ DATABASE_PATH: '~/a.db' }).databasePath).toBe(join(homedir(), 'a.db'));
  expect(() => settingsFrom(String.raw`DATABASE_PATH="C:\nightjar\a.db"`)).toThrow('double quotes');
});

test('~ alone is the home folder too', () => {
  expect(parseSettings({ DATABASE_PATH: '~' }).databasePath).toBe(homedir());
});

test.each([
  ['$HOME/n.db', '$HOME'],
  ['"$HOME/n.db"', '$HOME'],
  [`\${HOME}/n.db`, `\${HOME}`],
  [`\${DATA:-data}/n.db`, `\${DATA:-data}`],
  ['$(pwd)/n.db', '$(pwd)'],
  ['/srv/games-$USER/n.db', '$USER'],
  [String.raw`%USERPROFILE%\n.db`, '%USERPROFILE%'],
  [String.raw`%ProgramFiles(x86)%\n.db`, '%ProgramFiles(x86)%'],
  [String.raw`$env:LOCALAPPDATA\n.db`, '$env:LOCALAPPDATA'],
  ['~ana/n.db', '~ana'],
])('the path %s is refused for its %s', (path, placeholder) => {
  expect(() => settingsFrom(`DATABASE_PATH=${path}`)).toThrow(
    `DATABASE_PATH holds ${placeholder}, which Nightjar does not fill in. Write the path in full`,
  );
});

test.each(['//nas/c$/n.db', 'Ke$ha/n.db', '100%/50%/n.db', 'PROGRA~1/n.db', './~old/n.db'])(
  'the path %s is taken as it stands',
  (path) => expect(parseSettings({ DATABASE_PATH: path }).databasePath).toBe(resolve(path)),
);

test('a .env that cannot be read is named', () => {
  const path = join(temporaryFolder(), '.env');
  mkdirSync(path);
  expect(() => loadSettings({}, path)).toThrow(`Cannot read ${path}`);
});
