import { byId } from './dom.ts';

export function showNewest(): void {
  byId('scroller').scrollTop = 0;
}

/** Brings a message to the top of the screen, and marks it for a moment. */
export async function showMessage(article: HTMLElement): Promise<void> {
  // A picture takes no room until it has loaded, and would then push the message away.
  await Promise.allSettled([...byId('messages').querySelectorAll('img')].map((it) => it.decode()));
  article.scrollIntoView({ block: 'start' });
  article.classList.add('linked');
  article.onanimationend = () => article.classList.remove('linked');
}

/**
 * Left alone, the browser holds an edited message by its top, and a change of length takes its
 * buttons from under the finger. So one whose end is in view is held by that.
 */
export function keepingInPlace(article: HTMLElement, edit: () => void): void {
  const scroller = byId('scroller');
  const view = scroller.getBoundingClientRect();
  const end = article.getBoundingClientRect().bottom;
  edit();
  if (end > view.top && end <= view.bottom)
    scroller.scrollTop += article.getBoundingClientRect().bottom - end;
}
