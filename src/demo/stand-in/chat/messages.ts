import { EventEmitter } from 'node:events';
import type { Clock } from '../clock.ts';
import { NONCE_LIFETIME } from '../facts.ts';
import type { Attachment, Cause, Channel, Message, Upload } from '../model.ts';
import { parseOrRefuse } from '../problems.ts';
import { Refusal, refuseIfInvalid } from '../rest/errors.ts';
import { Flag, textsOf } from './component-tree.ts';
import { DEFAULT_MENTIONS, pingedBy } from './mentions.ts';
import {
  EMPTY_MESSAGE,
  flagChangeProblems,
  type MessageBody,
  messageBody,
  wholeMessageProblems,
} from './message-limits.ts';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** A request's message: its JSON, and its files by the `n` of `files[n]`. */
export interface Draft {
  body: MessageBody;
  uploads: ReadonlyMap<string, Upload>;
  via: keyof typeof DEFAULT_MENTIONS;
}

export function readDraft(body: unknown, uploads: Draft['uploads'], via: Draft['via']): Draft {
  return { body: parseOrRefuse(messageBody, body), uploads, via };
}

export function asksForEphemeral({ body }: Draft): boolean {
  return ((body.flags ?? 0) & Flag.ephemeral) !== 0;
}

export type Change = 'create' | 'edit' | 'delete';
type Contents = Pick<Message, 'flags' | 'content' | 'components' | 'attachments' | 'pinged'>;

const NOTHING: Contents = { flags: 0, content: '', components: [], attachments: [], pinged: [] };

/** Creates, edits and deletes the bot's messages, and reports each change. */
export class Messages extends EventEmitter<{ change: [Change, Message] }> {
  readonly #clock: Clock;
  readonly #keepEphemeral: boolean;
  readonly #byNonce = new Map<string, Message>();

  constructor(clock: Clock, keepEphemeral: boolean) {
    super();
    this.#clock = clock;
    this.#keepEphemeral = keepEphemeral;
  }

  /** A plain channel send. A repeated, enforced nonce gives back the first message. */
  send(channel: Channel, draft: Draft): Message {
    const nonce = draft.body.nonce ?? undefined;
    const earlier = nonce && draft.body.enforce_nonce ? this.#byNonce.get(nonce) : undefined;
    if (earlier && this.#nonceHolds(earlier)) {
      if (earlier.deleted) throw new Refusal('unknownMessage');
      return earlier;
    }
    const message = this.#add(channel, this.#compose(NOTHING, draft), { nonce });
    if (nonce) this.#byNonce.set(nonce, message);
    return message;
  }

  respond(channel: Channel, draft: Draft, cause: Cause): Message {
    const onlyFor = asksForEphemeral(draft) ? cause.user : undefined;
    const blank = { ...NOTHING, flags: onlyFor ? Flag.ephemeral : 0 };
    return this.#add(channel, this.#compose(blank, draft), { cause, onlyFor });
  }

  /** The "is thinking" message of a deferred response, which settles who sees the answer. */
  addPlaceholder(channel: Channel, cause: Cause, ephemeral: boolean): Message {
    const flags = Flag.loading | (ephemeral ? Flag.ephemeral : 0);
    const onlyFor = ephemeral ? cause.user : undefined;
    return this.#add(channel, { ...NOTHING, flags }, { cause, onlyFor });
  }

  edit(message: Message, draft: Draft): Message {
    if (message.deleted) throw new Refusal('unknownMessage');
    const contents = this.#compose(message, draft);
    if (!(message.flags & Flag.loading)) message.editedAt = this.#clock.now();
    // Whether a message rang is settled when it is sent.
    const flags = (contents.flags & ~Flag.silent) | (message.flags & Flag.silent);
    Object.assign(message, contents, { flags, revision: message.revision + 1 });
    this.emit('change', 'edit', message);
    return message;
  }

  delete(message: Message): void {
    message.deleted = true;
    message.channel.messages.delete(message.id);
    this.emit('change', 'delete', message);
  }

  forgetOldNonces(): void {
    for (const [nonce, message] of this.#byNonce) {
      if (!this.#nonceHolds(message)) this.#byNonce.delete(nonce);
    }
  }

  #nonceHolds(message: Message): boolean {
    return this.#clock.now() - message.createdAt < NONCE_LIFETIME;
  }

  #add(
    channel: Channel,
    contents: Contents,
    origin: Pick<Message, 'cause' | 'onlyFor' | 'nonce'>,
  ): Message {
    const message: Message = {
      id: this.#clock.newId(),
      channel,
      createdAt: this.#clock.now(),
      revision: 0,
      deleted: false,
      ...contents,
      ...origin,
    };
    if (this.#keepEphemeral || !message.onlyFor) channel.messages.set(message.id, message);
    this.emit('change', 'create', message);
    return message;
  }

  #compose(before: Contents, draft: Draft): Contents {
    const { body } = draft;
    const asked = body.flags ?? before.flags;
    refuseIfInvalid(flagChangeProblems(before.flags, asked));
    const flags = (asked & ~Flag.ephemeral & ~Flag.loading) | (before.flags & Flag.ephemeral);
    const content = body.content === undefined ? before.content : (body.content ?? '');
    const components = body.components === undefined ? before.components : (body.components ?? []);
    const attachments = this.#attach(before.attachments, draft);

    const filenames = attachments.map(({ filename }) => filename);
    const problems = wholeMessageProblems({ content, components, flags }, filenames);
    if (problems.includes(EMPTY_MESSAGE)) throw new Refusal('emptyMessage', EMPTY_MESSAGE);
    refuseIfInvalid(problems);

    const text = [content, ...textsOf(components)].join('\n');
    const pinged = pingedBy(text, body.allowed_mentions ?? DEFAULT_MENTIONS[draft.via]);
    return { flags, content, components, attachments, pinged };
  }

  /** A request that lists `attachments` drops the earlier ones that it leaves out. */
  #attach(before: readonly Attachment[], { body, uploads }: Draft): Attachment[] {
    const listed = new Map(body.attachments?.map((entry) => [entry.id, entry]));
    const kept = body.attachments ? before.filter(({ id }) => listed.has(id)) : before;
    refuseIfInvalid(
      [...listed.keys()]
        .filter((id) => !uploads.has(id) && !kept.some((file) => file.id === id))
        .map((id) => `attachment ${id} matches no file`),
    );
    const added = [...uploads].map(([index, upload]): Attachment => {
      if (upload.data.length > MAX_FILE_BYTES) {
        throw new Refusal('tooLarge', `${upload.filename} is over 10 MiB`);
      }
      const entry = listed.get(index);
      return {
        ...upload,
        id: this.#clock.newId(),
        filename: entry?.filename ?? upload.filename,
        description: entry?.description ?? undefined,
      };
    });
    return [...kept, ...added];
  }
}
