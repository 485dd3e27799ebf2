/** What the service runs, where and as whom. Every path is absolute. */
export interface Installation {
  readonly node: string;
  readonly program: string;
  readonly folder: string;
  readonly user: string;
}

export interface Service {
  readonly definition: string;
  /** Where the commands are typed, as the end of "paste these lines into". */
  readonly shell: string;
  readonly install: readonly string[];
  /** What else one wants to do, each with its command. */
  readonly later: Readonly<Record<string, string>>;
}

/** Letters beyond ASCII are escaped too, since PowerShell would read them in an old code page. */
export function xmlText(text: string): string {
  return text.replace(/[<>&"]|[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);
}

export function shellWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The shell command that prints the definition anew, into a file that belongs to root. */
export function printInto(
  file: string,
  manager: string,
  { folder, node, program }: Installation,
): string {
  const print = [node, program, 'service', manager].map(shellWord).join(' ');
  return `cd ${shellWord(folder)} && ${print} 2>/dev/null | sudo tee ${file} >/dev/null`;
}
