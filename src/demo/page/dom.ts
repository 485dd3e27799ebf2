export type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text nodes, so nobody's text is ever read as HTML. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

const drawnFrom = new WeakMap<Element, string>();

/** Redraws only when `data` has changed, and keeps the focus on the control of the same name. */
export function redraw(target: HTMLElement, data: unknown, draw: () => Child[]): void {
  const signature = JSON.stringify(data);
  if (drawnFrom.get(target) === signature) return;
  drawnFrom.set(target, signature);
  const focused = target.querySelector(':focus')?.getAttribute('name');
  target.replaceChildren(...el('div', {}, ...draw()).childNodes);
  if (focused)
    target
      .querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`)
      ?.focus({ preventScroll: true });
}

/** Shows a dialog until it closes, and resolves with its `returnValue`. */
export function showDialog(dialog: HTMLDialogElement): Promise<string> {
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

export function botAvatar(): HTMLElement {
  return el('span', { className: 'avatar bot', ariaHidden: 'true' });
}
