import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';

/** Discord ends a line at every line break, and Markdown only at an empty line or in a list. */
function asMarkdown(text) {
  return text
    .replace(/^(?!- |\d+\. )(.+)\n(?=.)/gm, '$1\n\n')
    .replace(/^(- .+)\n(?!- |\n)/gm, '$1\n\n');
}

function rulebookOf({ id, title, wording }) {
  const topics = wording.rules.map((topic) => `## ${topic.title}\n\n${asMarkdown(topic.text)}\n`);
  const source = `<!-- Written by \`npm run docs\` from the text of /rules in src/games/${id}. -->`;
  return [`${source}\n\n# ${title}\n`, ...topics].join('\n');
}

test.each(games)('the rulebook of $title is the text of /rules', async (game) => {
  await expect(rulebookOf(game)).toMatchFileSnapshot(`../../docs/${game.id}.md`);
});
