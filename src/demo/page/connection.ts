import type { Outcome, PageAction, TableView } from '../protocol.ts';
import { byId } from './dom.ts';

const LOST = 'The practice table cannot be reached. Is the demo still running?';

let seat = 0;
let views: EventSource | undefined;

export function showNotice(text = ''): void {
  byId('notice').textContent = text;
}

/** Follows what one seat sees, and acts as that seat from now on. */
export function takeSeat(index: number, onView: (view: TableView) => void): void {
  seat = index;
  views?.close();
  views = new EventSource(`/views?seat=${seat}`);
  views.onopen = () => showNotice();
  views.onerror = () => showNotice(LOST);
  views.onmessage = ({ data }) => onView(JSON.parse(data));
}

export async function send(action: PageAction): Promise<Outcome> {
  try {
    const response = await fetch(`/act?seat=${seat}`, {
      method: 'POST',
      body: JSON.stringify(action),
    });
    return await response.json();
  } catch {
    return { error: LOST };
  }
}
