import type { Catalogue, Entry } from './catalogue.ts';

/** The text of `src/messages/ids.d.ts`. A message also takes the values of those that it quotes. */
export function idsOf({ entries }: Catalogue): string {
  const valuesOf = (entry?: Entry): string[] =>
    entry ? [...entry.values, ...[...entry.quotes].flatMap((id) => valuesOf(entries.get(id)))] : [];
  const rows = [...entries.values()].map((entry) => {
    const names = [...new Set(valuesOf(entry))].sort().map((name) => `'${name}'`);
    return `  '${entry.id}': ${names.join(' | ') || 'never'};`;
  });
  return [
    '// Written by `npm run messages` from the English files: each id, and the values that it takes.',
    'export interface Messages {',
    ...rows.sort(),
    '}',
    '',
  ].join('\n');
}
