import { Kind } from '../stand-in/chat/component-kinds.ts';
import type { Label, Modal } from '../stand-in/chat/components.ts';
import { markdown } from './chat/markdown.ts';
import { showNewest } from './chat/scrolling.ts';
import { send } from './connection.ts';
import { el, showDialog } from './dom.ts';

const PARAGRAPH_STYLE = 2;

function inputFor({ component: input }: Label): HTMLElement {
  const shared = { name: input.custom_id, required: input.required !== false };
  if (input.type === Kind.select) {
    const options = input.options.map(({ label, value, default: selected }) =>
      el('option', { value, selected: Boolean(selected) }, label),
    );
    const multiple = input.max_values > 1;
    const blank = !multiple && el('option', { value: '' }, input.placeholder);
    return el('select', { ...shared, multiple }, blank, ...options);
  }
  return el(input.style === PARAGRAPH_STYLE ? 'textarea' : 'input', {
    ...shared,
    value: input.value ?? '',
    placeholder: input.placeholder ?? '',
    minLength: input.min_length,
    maxLength: input.max_length,
  });
}

function fieldFor(part: Modal['components'][number]): HTMLElement {
  if (part.type === Kind.text) return markdown(part.content, new Map());
  const description = part.description && el('small', {}, part.description);
  return el('label', {}, el('strong', {}, part.label), description, inputFor(part));
}

export function showModal(modal: Modal): void {
  const dialog = el('dialog', { className: 'modal', ariaLabel: modal.title });
  const problem = el('p', { role: 'alert', className: 'problem' });
  const cancel = el('button', { type: 'button', className: 'button style-2' }, 'Cancel');
  const submit = el('button', { className: 'button style-1' }, 'Submit');
  const form = el(
    'form',
    {},
    el('h2', {}, modal.title),
    ...modal.components.map(fieldFor),
    problem,
    el('footer', {}, cancel, submit),
  );
  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const fields = Object.fromEntries(
      [...data.keys()].map((name) => [name, data.getAll(name).map(String).filter(Boolean)]),
    );
    submit.disabled = true;
    const { error, isBelow } = await send({ kind: 'submit', fields });
    submit.disabled = false;
    if (error) problem.textContent = error;
    else dialog.close();
    if (isBelow) showNewest();
  };
  dialog.append(form);
  showDialog(dialog);
}
