import type { PageAction } from '../protocol.ts';
import { showNewest } from './chat/scrolling.ts';
import { send, showNotice } from './connection.ts';
import { showModal } from './modal.ts';

/** Does something as the current seat, and shows the error or the modal that comes of it. */
export async function act(action: PageAction, control?: HTMLElement): Promise<boolean> {
  showNotice();
  control?.setAttribute('aria-busy', 'true');
  const { error, modal, isBelow } = await send(action);
  control?.removeAttribute('aria-busy');
  showNotice(error);
  if (modal) showModal(modal);
  if (isBelow) showNewest();
  return error === undefined;
}
