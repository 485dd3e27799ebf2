import { el, showDialog } from '../dom.ts';

/** A picture in a message. A tap opens it as large as the screen allows, and another closes it. */
export function pictureElement(src: string, alt = 'Image'): HTMLElement {
  const open = (): void => {
    const close = el('button', { className: 'button style-2' }, 'Close');
    const dialog = el(
      'dialog',
      { className: 'viewer', ariaLabel: 'Picture', onclick: () => dialog.close() },
      el('img', { src, alt }),
      close,
    );
    showDialog(dialog);
  };
  return el('button', { className: 'picture', onclick: open }, el('img', { src, alt }));
}
