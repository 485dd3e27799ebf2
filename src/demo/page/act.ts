import type { PageAction } from '../protocol.ts';
import { send, showNotice } from './connection.ts';
import { byId } from './dom.ts';
import { showModal } from './modal.ts';

/** Does something as the current seat, and shows the error or the modal that comes of it. */
export async function act(action: PageAction, control?: HTMLElement): Promise<boolean> {
  showNotice();
  control?.setAttribute('aria-busy', 'true');
  const { error, modal } = await send(action);
  control?.removeAttribute('aria-busy');
  showNotice(error);
  if (modal) showModal(modal);
  // A private answer lands at the bottom, even when its button was further up.
  else if (action.kind !== 'dismiss' && action.kind !== 'dms') byId('scroller').scrollTop = 0;
  return error === undefined;
}
