import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalogue } from './catalogue.ts';

/** An id in quotes, or one with gaps, such as `village-role-${role}`. */
const ID_IN_CODE = /(?<=')[a-z][a-z\d-]+(?=')|(?<=`)[a-z]+-(?:[a-z\d-]|\$\{[^}`]+\})+(?=`)/g;

export function sourceCode(root: string): string {
  return ['src', 'commands']
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.ts') && !name.endsWith('.d.ts'))
        .map((name) => readFileSync(join(root, folder, name), 'utf8')),
    )
    .join('\n');
}

/** Those that neither the code nor another message names. */
export function unusedMessages({ entries }: Catalogue, code: string): string[] {
  const quoted = [...entries.values()].flatMap(({ quotes }) => [...quotes]);
  const named = new Set([...(code.match(ID_IN_CODE) ?? []), ...quoted]);
  const withGaps = [...named]
    .filter((id) => id.includes('${'))
    .map((id) => new RegExp(`^${id.replace(/\$\{[^}]+\}/g, '.+')}$`));
  return [...entries.values()]
    .filter(({ id }) => !named.has(id) && !withGaps.some((pattern) => pattern.test(id)))
    .map(({ id, file }) => `${file}: ${id} is not used`);
}
