import { parse } from 'discord-markdown-parser';
import { type Child, el } from '../dom.ts';
import { linkElement } from './links.ts';
import { timeElement } from './timestamps.ts';

type Token = ReturnType<typeof parse>[number];

/** The names of people and channels, by id. */
export type Names = ReadonlyMap<string, string>;

function mention(text: string): HTMLElement {
  return el('span', { className: 'mention' }, text);
}

/** The bot writes no such markdown, so it is a fault, most likely in escaping somebody's text. */
function unsupported(kind: string): HTMLElement {
  const problem = `Unsupported markdown: ${kind}`;
  reportError(new Error(problem));
  return el('mark', {}, problem);
}

function renderToken(token: Token, names: Names): Child {
  const children: Child[] = Array.isArray(token.content)
    ? token.content.map((inner: Token) => renderToken(inner, names))
    : [token.content];
  switch (token.type) {
    case 'strong':
    case 'em':
      return el(token.type, {}, ...children);
    case 'inlineCode':
      return el('code', {}, ...children);
    case 'link':
    case 'url':
    case 'autolink':
      if (!/^https?:\/\//.test(token.target)) return el('span', {}, ...children);
      return linkElement(token.target, '', ...children);
    case 'user':
      return mention(`@${names.get(token.id) ?? 'unknown'}`);
    case 'channel':
      return mention(`#${names.get(token.id) ?? 'unknown'}`);
    case 'timestamp':
      return timeElement(Number(token.timestamp) * 1000, token.format);
    case 'twemoji':
      return token.name;
    case 'text':
    case 'heading':
    case 'subtext':
      return children.length === 1 ? children[0] : el('span', {}, ...children);
    default:
      return unsupported(token.type);
  }
}

function inline(text: string, names: Names): Child[] {
  return parse(text, 'extended').map((token) => renderToken(token, names));
}

function listOf(block: string, names: Names): HTMLElement {
  const items = block.split('\n').map((line) => {
    const className = line.startsWith(' ') ? 'nested' : '';
    return el('li', { className }, ...inline(line.replace(/^ *\S+ /, ''), names));
  });
  const start = Number.parseInt(block, 10);
  return Number.isNaN(start) ? el('ul', {}, ...items) : el('ol', { start }, ...items);
}

type BlockRule = [RegExp, (match: RegExpExecArray, names: Names) => HTMLElement];

// The parser knows no lists, so blocks are found here and it is given their text.
const BLOCKS: BlockRule[] = [
  [/^```[\s\S]+?```/, () => unsupported('codeBlock')],
  [
    /^> .*(?:\n> .*)*/,
    ([quote], names) => el('blockquote', {}, markdown(quote.replace(/^> /gm, ''), names)),
  ],
  [
    /^(#{1,3}) +(.+)/,
    ([, marks = '', text = ''], names) =>
      el('h3', { className: `heading-${marks.length}` }, ...inline(text, names)),
  ],
  [/^-# +(.+)/, ([, text = ''], names) => el('small', {}, ...inline(text, names))],
  [/^ *[-*] .+(?:\n *[-*] .+)*/, ([block], names) => listOf(block, names)],
  [/^ *\d+\. .+(?:\n *\d+\. .+)*/, ([block], names) => listOf(block, names)],
  [/^[^\n]*/, ([line], names) => el('p', {}, ...inline(line, names))],
];

export function markdown(source: string, names: Names): HTMLElement {
  const root = el('div', { className: 'markdown' });
  let rest = source.trim();
  while (rest) {
    for (const [pattern, render] of BLOCKS) {
      const match = pattern.exec(rest);
      if (!match) continue;
      root.append(render(match, names));
      rest = rest.slice(match[0].length).replace(/^\n/, '');
      break;
    }
  }
  return root;
}
