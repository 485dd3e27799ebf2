import type { Select } from '../../stand-in/chat/components.ts';
import { el, showDialog } from '../dom.ts';

const GAP = 6;

function placeBeside(popup: HTMLElement, { left, top, bottom, width }: DOMRect): void {
  const fitsBelow = bottom + GAP + popup.offsetHeight <= innerHeight;
  const y = fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - popup.offsetHeight);
  Object.assign(popup.style, { left: `${left}px`, top: `${y}px`, width: `${width}px` });
}

function moveFocus({ key }: KeyboardEvent, rows: HTMLElement[]): boolean {
  const at = rows.indexOf(document.activeElement as HTMLElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[key];
  if (to !== undefined) rows.at(to % rows.length)?.focus();
  return to !== undefined;
}

/** The list lives outside the message, so that an edit does not close it halfway through a pick. */
async function choose(menu: Select, name: string, anchor: DOMRect): Promise<string[] | undefined> {
  const { min_values: min, max_values: max } = menu;
  const isMultiple = max > 1 || min === 0;
  const picked = new Set(menu.options.filter((option) => option.default));
  const popup = el('dialog', { className: 'menu-popup', ariaLabel: name });
  const done = el(
    'button',
    { className: 'button style-1', onclick: () => popup.close('done') },
    'Done',
  );
  const count = el('span', { role: 'status' });

  const rows = menu.options.map((option) => {
    const onclick = (): void => {
      if (!isMultiple) picked.clear();
      if (!picked.delete(option) && picked.size < max) picked.add(option);
      refresh();
      if (!isMultiple) popup.close('done');
    };
    const description = option.description && el('small', {}, option.description);
    const text = el('span', {}, option.label, description);
    return el('button', { role: 'option', ariaLabel: option.label, onclick }, text);
  });

  function refresh(): void {
    for (const [index, option] of menu.options.entries()) {
      rows[index]?.setAttribute('aria-selected', String(picked.has(option)));
    }
    done.disabled = picked.size < min;
    count.textContent = `${picked.size} picked of ${min === max ? max : `${min} to ${max}`}`;
  }

  const list = el('div', { role: 'listbox', ariaLabel: name }, ...rows);
  list.ariaMultiSelectable = String(isMultiple);
  list.onkeydown = (event) => !moveFocus(event, rows);
  popup.append(list, ...(isMultiple ? [el('footer', {}, count, done)] : []));
  // As on Discord, clicking away from a complete pick sends it.
  const before = [...picked];
  popup.onclick = ({ target }) => {
    const changed = picked.size !== before.length || before.some((it) => !picked.has(it));
    if (target === popup) popup.close(changed && !done.disabled ? 'done' : '');
  };
  refresh();
  const closed = showDialog(popup);
  placeBeside(popup, anchor);
  return (await closed) === 'done' ? [...picked].map(({ value }) => value) : undefined;
}

export function menuElement(
  menu: Select,
  onPick: (values: string[], trigger: HTMLElement) => void,
): HTMLElement {
  const name = menu.placeholder ?? 'Make a selection';
  const current = menu.options.filter((option) => option.default).map(({ label }) => label);
  const trigger = el(
    'button',
    {
      className: current.length > 0 ? 'menu filled' : 'menu',
      name: menu.custom_id,
      role: 'combobox',
      ariaLabel: name,
      ariaHasPopup: 'listbox',
      ariaExpanded: 'false',
      disabled: Boolean(menu.disabled),
    },
    el('span', {}, current.join(', ') || name),
  );
  trigger.onclick = async () => {
    trigger.ariaExpanded = 'true';
    const values = await choose(menu, name, trigger.getBoundingClientRect());
    trigger.ariaExpanded = 'false';
    if (values) onPick(values, trigger);
  };
  return trigger;
}
