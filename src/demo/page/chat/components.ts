import type { FileView, MessageView } from '../../protocol.ts';
import { Kind } from '../../stand-in/chat/component-kinds.ts';
import { ATTACHMENT_SCHEME } from '../../stand-in/chat/component-tree.ts';
import type { Button, Component } from '../../stand-in/chat/components.ts';
import { act } from '../act.ts';
import { type Child, el } from '../dom.ts';
import { linkElement } from './links.ts';
import { markdown, type Names } from './markdown.ts';
import { menuElement } from './menu.ts';
import { pictureElement } from './picture.ts';

function buttonElement(button: Button, messageId: string): HTMLElement {
  const className = `button style-${button.style}`;
  if (button.url && !button.disabled) return linkElement(button.url, className, button.label);
  const customId = button.custom_id ?? '';
  const element = el(
    'button',
    { className, name: customId, ariaLabel: button.label, disabled: Boolean(button.disabled) },
    button.label,
  );
  element.onclick = () => act({ kind: 'use', messageId, customId }, element);
  return element;
}

function downloadElement({ name, url, bytes }: FileView): HTMLElement {
  return el(
    'div',
    { className: 'file' },
    el('a', { href: url, download: name }, name),
    el('small', {}, `${Math.ceil(bytes / 1024)} KB`),
  );
}

/** A file of a classic message, which no component places. */
export function attachmentElement(file: FileView): HTMLElement {
  if (!file.isImage) return downloadElement(file);
  return el('div', { className: 'gallery' }, pictureElement(file.url, file.description));
}

export function componentElement(component: Component, message: MessageView, names: Names): Child {
  const render = (inner: Component): Child => componentElement(inner, message, names);
  const fileAt = (url: string): FileView | undefined =>
    message.files.find(({ name }) => ATTACHMENT_SCHEME + name === url);

  switch (component.type) {
    case Kind.container: {
      const box = el('div', { className: 'container' }, ...component.components.map(render));
      const accent = component.accent_color?.toString(16).padStart(6, '0');
      if (accent) box.style.setProperty('--accent-bar', `#${accent}`);
      return box;
    }
    case Kind.row:
      return el('div', { className: 'row' }, ...component.components.map(render));
    case Kind.text:
      return markdown(component.content, names);
    case Kind.button:
      return buttonElement(component, message.id);
    case Kind.select:
      return menuElement(component, (values, trigger) =>
        act({ kind: 'use', messageId: message.id, customId: component.custom_id, values }, trigger),
      );
    case Kind.gallery: {
      const pictures = component.items.map(({ media, description }) => {
        const file = fileAt(media.url);
        return file && pictureElement(file.url, description ?? file.description);
      });
      return el('div', { className: 'gallery' }, ...pictures);
    }
    case Kind.file: {
      const file = fileAt(component.file.url);
      return file && downloadElement(file);
    }
  }
}
