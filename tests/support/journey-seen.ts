import { Kind } from '../../src/demo/stand-in/chat/component-kinds.ts';
import { controlsOf, Flag, textsOf } from '../../src/demo/stand-in/chat/component-tree.ts';
import type { Message } from '../../src/demo/stand-in/model.ts';

let moments = 0;

/** The benchmark sets this to read another language as English. */
export const seeing = { through: { text: (text) => text, control: (control) => control } };

/** A message as it read at one moment. Later edits do not change it. */
export function see(message: Message) {
  const { through } = seeing;
  const controls = controlsOf(message.components).map(through.control);
  const shown = [message.content, ...textsOf(message.components)].filter(Boolean).join('\n');
  moments += 1;
  return {
    id: message.id,
    /** Orders all that is seen, edits included. */
    moment: moments,
    /** When Discord showed it. For benchmarks: a test asserts order, not time. */
    at: Date.now(),
    /** The markdown of the whole message. */
    get text() {
      return through.text(shown);
    },
    ephemeral: message.onlyFor !== undefined,
    edited: message.editedAt !== undefined,
    silent: (message.flags & Flag.silent) !== 0,
    /** Plain `content` and action rows, not Components V2. */
    classic: (message.flags & Flag.componentsV2) === 0,
    /** The placeholder of a deferred reply. */
    thinking: (message.flags & Flag.loading) !== 0,
    pinged: message.pinged,
    files: message.attachments.map(({ filename, description, data }) => ({
      name: filename,
      description,
      data: Buffer.from(data),
    })),
    /** Buttons and menus as Discord has them, `custom_id` included. */
    controls,
    /** The labels of the buttons that can be pressed. */
    buttons: controls.flatMap((it) => (it.type === Kind.button && !it.disabled && it.label) || []),
    menus: controls.flatMap((it) => (it.type === Kind.select && !it.disabled ? [it] : [])),
    /** The stand-in's own message, which does change. */
    message,
  };
}

export type Seen = ReturnType<typeof see>;

export function describeAll(messages: readonly Seen[]) {
  const latest = messages.slice(-4).map(({ text, buttons, menus }) => {
    const controls = [...buttons, ...menus.map(({ placeholder }) => placeholder)];
    return `${text}\n${controls.map((label) => `[${label}]`).join(' ')}`;
  });
  return `The latest messages:\n${latest.join('\n---\n') || '(none)'}`;
}
