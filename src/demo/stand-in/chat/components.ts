import { z } from 'zod';
import { allDifferent } from '../problems.ts';
import { Kind, LINK_STYLE } from './component-kinds.ts';

// The shape and limits of each component by itself. A kind that is missing here is refused.

const id = z.int().min(0).nullish();
const customId = z.string().min(1).max(100);
const visibleText = (max: number): z.ZodString =>
  z.string().max(max).regex(/\S/, 'must not be blank');
const emoji = z.null('the stand-in does not support emoji on controls').optional();
const upload = z.object({
  url: z.string().regex(/^attachment:\/\/[\w.-]+$/, 'must be attachment://<plain file name>'),
});

const button = z
  .object({
    type: z.literal(Kind.button),
    id,
    style: z.int().min(1).max(LINK_STYLE),
    label: visibleText(80),
    emoji,
    custom_id: customId.nullish(),
    url: z
      .url({ protocol: /^https?$/ })
      .max(512)
      .nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    'a link button has a url, any other a custom_id, and none has both',
  );

const selectOption = z.object({
  label: visibleText(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).nullish(),
  emoji,
  default: z.boolean().nullish(),
});

const select = z
  .object({
    type: z.literal(Kind.select),
    id,
    custom_id: customId,
    placeholder: z.string().max(150).nullish(),
    options: z.array(selectOption).min(1).max(25),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    required: z.boolean().nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => allDifferent(it.options.map(({ value }) => value)), 'option values repeat')
  .refine((it) => it.min_values <= it.max_values, 'min_values is above max_values')
  .refine((it) => it.max_values <= it.options.length, 'max_values is above the number of options')
  .refine(
    (it) => it.options.filter((option) => option.default).length <= it.max_values,
    'more default options than max_values',
  );

const row = z
  .object({
    type: z.literal(Kind.row),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    (it) => it.components.length === 1 || it.components.every(({ type }) => type === Kind.button),
    'a menu needs a row to itself',
  );

const text = z.object({ type: z.literal(Kind.text), id, content: visibleText(4000) });

const gallery = z.object({
  type: z.literal(Kind.gallery),
  id,
  items: z
    .array(z.object({ media: upload, description: z.string().min(1).max(1024).nullish() }))
    .min(1)
    .max(10),
});

const file = z.object({ type: z.literal(Kind.file), id, file: upload });

const blocks = [row, text, gallery, file] as const;

const container = z.object({
  type: z.literal(Kind.container),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export const topLevelComponent = z.discriminatedUnion('type', [container, ...blocks]);

const textInput = z
  .object({
    type: z.literal(Kind.textInput),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    label: z.null('the Label around a text input carries its label').optional(),
    placeholder: z.string().max(100).nullish(),
    value: z.string().max(4000).nullish(),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().nullish(),
  })
  .refine((it) => it.min_length <= it.max_length, 'min_length is above max_length')
  .refine((it) => (it.value ?? '').length <= it.max_length, 'value is longer than max_length');

const label = z.object({
  type: z.literal(Kind.label),
  id,
  label: visibleText(45),
  description: z.string().max(100).nullish(),
  component: z
    .discriminatedUnion('type', [textInput, select])
    .refine((it) => !('disabled' in it && it.disabled), 'nothing in a modal may be disabled'),
});

export const modal = z
  .object({
    custom_id: customId,
    title: visibleText(45),
    components: z
      .array(z.discriminatedUnion('type', [label, text]))
      .min(1)
      .max(5),
  })
  .refine(
    (it) =>
      allDifferent(
        it.components.flatMap((each) => ('component' in each ? [each.component.custom_id] : [])),
      ),
    'custom_ids repeat',
  );

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type Label = z.infer<typeof label>;
export type Modal = z.infer<typeof modal>;
export type Component = z.infer<typeof topLevelComponent> | Button | Select;
