import { z } from 'zod';
import { describeIssues, repeated } from '../problems.ts';
import { Kind } from './component-kinds.ts';
import { controlsOf, Flag, filesShownBy, flatten, textsOf } from './component-tree.ts';
import { type Component, topLevelComponent } from './components.ts';

const MAX_COMPONENTS = 40;
const MAX_TEXT = 4000;
const MAX_CLASSIC_ROWS = 5;
const MAX_ATTACHMENTS = 10;
const SETTABLE_FLAGS = Flag.suppressEmbeds | Flag.ephemeral | Flag.silent | Flag.componentsV2;

export const EMPTY_MESSAGE = 'the message is empty';

const snowflakes = z.array(z.string().regex(/^\d+$/)).max(100).nullish();
const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: snowflakes,
    roles: snowflakes,
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== 'everyone' && it[kind]?.length),
    'a kind of mention is either parsed or listed, not both',
  );

const unsupported = z.array(z.unknown()).max(0, 'the stand-in does not support these').nullish();

const messageFields = z.object({
  content: z.string().max(2000).nullish(),
  components: z.array(topLevelComponent).nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'holds a flag that a bot cannot set')
    .nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([z.string(), z.int()]).transform(String),
        filename: z.string().nullish(),
        description: z.string().max(1024).nullish(),
      }),
    )
    .max(MAX_ATTACHMENTS)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  nonce: z.union([z.string(), z.int()]).transform(String).pipe(z.string().max(25)).nullish(),
  enforce_nonce: z.boolean().nullish(),
  embeds: unsupported,
  sticker_ids: unsupported,
  poll: z.null('the stand-in does not support polls').optional(),
});

/** What a request may say about a message. An edit leaves out whatever stays the same. */
export const messageBody = z.compile(messageFields);

export type MessageBody = z.infer<typeof messageBody>;

/**
 * Why Discord would refuse this JSON body of a new message; empty when it would accept it.
 * `attachment://` references are checked when the names of the uploaded files are given.
 */
export function messageProblems(body: unknown, filenames?: readonly string[]): string[] {
  const parsed = messageBody.safeParse(body);
  if (!parsed.success) return describeIssues(parsed.error);
  const { content, components, flags } = parsed.data;
  return wholeMessageProblems(
    { content: content ?? '', components: components ?? [], flags: flags ?? 0 },
    filenames,
  );
}

/** Why Discord would refuse an edit that changes a message's flags so. */
export function flagChangeProblems(before: number, after: number): string[] {
  return before & Flag.componentsV2 & ~after ? ['the Components V2 flag cannot be removed'] : [];
}

interface WholeMessage {
  content: string;
  components: readonly Component[];
  flags: number;
}

/** The limits that span components, and so apply to a message as it stands after an edit. */
export function wholeMessageProblems(
  { content, components, flags }: WholeMessage,
  filenames: readonly string[] = [...new Set(filesShownBy(components))],
): string[] {
  const isV2 = (flags & Flag.componentsV2) !== 0;
  const all = flatten(components);
  const textLength = textsOf(components).join('').length;
  const shown = filesShownBy(components);
  const customIds = controlsOf(components).flatMap((control) => control.custom_id ?? []);

  return [
    !content.trim() && all.length === 0 && filenames.length === 0 && EMPTY_MESSAGE,
    isV2 && content !== '' && 'a Components V2 message cannot have content',
    !isV2 &&
      components.some(({ type }) => type !== Kind.row) &&
      'only action rows are allowed without the Components V2 flag',
    !isV2 && components.length > MAX_CLASSIC_ROWS && `more than ${MAX_CLASSIC_ROWS} rows`,
    all.length > MAX_COMPONENTS && `${all.length} components, over ${MAX_COMPONENTS}`,
    textLength > MAX_TEXT && `${textLength} characters of text, over ${MAX_TEXT}`,
    filenames.length > MAX_ATTACHMENTS && `more than ${MAX_ATTACHMENTS} attachments`,
    ...repeated(customIds).map((id) => `custom_id ${id} repeats`),
    ...repeated(all.flatMap(({ id }) => id || [])).map((id) => `component id ${id} repeats`),
    ...repeated(filenames).map((name) => `file name ${name} repeats`),
    ...shown.map((name) => !filenames.includes(name) && `${name} is shown but not attached`),
    ...filenames.map((name) => isV2 && !shown.includes(name) && `no component shows ${name}`),
  ].filter((problem) => problem !== false);
}
