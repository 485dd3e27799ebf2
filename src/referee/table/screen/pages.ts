import { ringsPhones, type Screen } from './screen.ts';

/** Discord takes 4,000 characters; the rest is a margin. */
export const PAGE_LENGTH = 3600;
/** What is put around a page, such as a title and its number, must not push it into a second message. */
const TITLE_AND_NUMBER_LENGTH = 300;
/** A message that rings is plain content, of which Discord takes 2,000 characters. */
const RINGING_LENGTH = 1800;

/** How long a screen's text may be. */
export function roomOn(screen: Screen): number {
  const mentions = (screen.ping ?? []).map((id) => `<@${id}> `).join('');
  const room = ringsPhones(screen) ? RINGING_LENGTH - mentions.length : PAGE_LENGTH;
  return room - (screen.footer?.length ?? 0);
}

/** Cuts a long text at line ends, and within a line only if that is longer than a page. */
export function paginate(text: string): string[] {
  return pagesOf(text, PAGE_LENGTH - TITLE_AND_NUMBER_LENGTH);
}

function pagesOf(text: string, room: number): string[] {
  const pages: string[] = [];
  let page = '';
  // A quote stays with the line before it, which says whose it is.
  for (const piece of text.split(/\n(?!> )/).flatMap((whole) => piecesOf(whole, room))) {
    if (page !== '' && page.length + piece.length >= room) {
      pages.push(page.trimEnd());
      page = '';
    }
    if (page !== '' || piece.trim() !== '') page += `${piece}\n`;
  }
  if (page !== '') pages.push(page.trimEnd());
  return pages;
}

function piecesOf(text: string, room: number): string[] {
  if (text.length <= room) return [text];
  if (text.includes('\n')) return text.split('\n').flatMap((line) => piecesOf(line, room));
  // An escape and a character beyond the basic plane each stay whole, and take up to three units.
  return text.match(new RegExp(`(?:\\\\?.){1,${Math.floor(room / 3)}}`, 'gsu')) ?? [];
}

/** Several messages for a long screen. The first pings and is linked to, and the last has everything else. */
export function splitScreen(screen: Screen): Screen[] {
  const { ping, reportOf, ...rest } = screen;
  const room = roomOn(screen);
  if (screen.text.length <= room) return [screen];
  return pagesOf(screen.text, room).map((text, index, pages) => ({
    ...(index === pages.length - 1 ? rest : { colour: screen.colour }),
    ...(index === 0 && { ping, reportOf }),
    text,
  }));
}
