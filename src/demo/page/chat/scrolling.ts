import { byId } from '../dom.ts';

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
 * buttons from under the finger. So one whose controls or end are in view is held by its end.
 */
export function keepingInPlace(article: HTMLElement, edit: () => void): void {
  const scroller = byId('scroller');
  const view = scroller.getBoundingClientRect();
  const end = article.getBoundingClientRect().bottom;
  const controls = article.querySelector('.row')?.getBoundingClientRect().top ?? end;
  edit();
  if (end > view.top && controls <= view.bottom)
    scroller.scrollTop += article.getBoundingClientRect().bottom - end;
}
