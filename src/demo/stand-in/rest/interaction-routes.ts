import { InteractionResponseType as Callback, InteractionType as Type } from 'discord.js';
import { z } from 'zod';
import { Flag } from '../chat/component-tree.ts';
import { modal } from '../chat/components.ts';
import { asksForEphemeral, readDraft } from '../chat/messages.ts';
import { ACKNOWLEDGE_WITHIN, type Interaction, TOKEN_LIFETIME } from '../interactions.ts';
import type { Message } from '../model.ts';
import { messagePayload } from '../payloads.ts';
import { parseOrRefuse } from '../problems.ts';
import { choices, choicesFit } from '../slash/command-limits.ts';
import { type ErrorName, invalidBody, Refusal } from './errors.ts';
import type { Backend, Route, RouteRequest } from './route.ts';

const callbackBody = z.object({ type: z.int(), data: z.unknown().optional() });
const suggestions = z.object({ choices });
const deferral = z
  .object({ flags: z.literal([0, Flag.ephemeral], 'a deferral takes no other flag').nullish() })
  .nullish();

function allowedCallbacks({ act }: Interaction): Callback[] {
  if (act.type === Type.ApplicationCommandAutocomplete) {
    return [Callback.ApplicationCommandAutocompleteResult];
  }
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(act.message ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(act.type === Type.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

function blame(interaction: Interaction, name: ErrorName, breach: string): Refusal {
  return interaction.excused ? new Refusal(name) : new Refusal(name, breach);
}

function reply(discord: Backend, interaction: Interaction, request: RouteRequest): Message {
  const { channel } = interaction.act;
  if (!discord.world.channels.has(channel.id)) throw new Refusal('unknownChannel');
  const draft = readDraft(request.body, request.uploads, 'interaction');
  const message = discord.messages.respond(channel, draft, interaction.cause);
  interaction.show({ kind: 'reply', message });
  return message;
}

function editOriginal(
  discord: Backend,
  interaction: Interaction,
  request: RouteRequest,
  original = interaction.original,
): Message {
  if (!original) throw new Refusal('unknownMessage', 'this response has no message to edit');
  if (original.channel.archived && !original.onlyFor) throw new Refusal('archivedThread');
  const draft = readDraft(request.body, request.uploads, 'interaction');
  if (asksForEphemeral(draft) && !original.onlyFor) {
    request.violation('an edit meant to be ephemeral went to a public message');
  }
  const message = discord.messages.edit(original, draft);
  interaction.show({ kind: message === interaction.act.message ? 'update' : 'reply', message });
  return message;
}

/** Carries out a first response, and returns the message that `@original` will name. */
function respond(
  discord: Backend,
  interaction: Interaction,
  type: Callback,
  request: RouteRequest,
): Message | undefined {
  const { channel, message, focused } = interaction.act;
  switch (type) {
    case Callback.ChannelMessageWithSource:
      return reply(discord, interaction, request);
    case Callback.DeferredChannelMessageWithSource: {
      const ephemeral = Boolean(parseOrRefuse(deferral, request.body)?.flags);
      return discord.messages.addPlaceholder(channel, interaction.cause, ephemeral);
    }
    case Callback.DeferredMessageUpdate:
      return message;
    case Callback.UpdateMessage:
      return editOriginal(discord, interaction, request, message);
    case Callback.Modal:
      interaction.show({ kind: 'modal', modal: parseOrRefuse(modal, request.body) });
      return undefined;
    default: {
      const offered = parseOrRefuse(suggestions, request.body).choices;
      if (focused && !choicesFit(focused, offered)) {
        throw invalidBody("choices must have the option's type");
      }
      interaction.show({ kind: 'choices', choices: offered });
      return undefined;
    }
  }
}

function acknowledge(discord: Backend, request: RouteRequest): undefined {
  const [id, token = ''] = request.params;
  const interaction = discord.interactions.find(token);
  if (!interaction || interaction.id !== id) {
    throw new Refusal('unknownInteraction', 'no such interaction');
  }
  if (interaction.isAcknowledged) {
    throw blame(interaction, 'alreadyAcknowledged', 'acknowledged twice');
  }
  if (discord.interactions.ageOf(interaction) > ACKNOWLEDGE_WITHIN) {
    throw blame(interaction, 'unknownInteraction', 'acknowledged after more than 3 seconds');
  }
  const { type, data } = parseOrRefuse(callbackBody, request.body);
  if (!allowedCallbacks(interaction).includes(type)) {
    throw invalidBody(`response type ${type} cannot answer this interaction`);
  }
  interaction.original = respond(discord, interaction, type, { ...request, body: data });
  interaction.acknowledge();
}

function webhookOf(discord: Backend, { params: [appId, token = ''] }: RouteRequest): Interaction {
  const interaction = discord.interactions.find(token);
  if (appId !== discord.world.bot.id) throw new Refusal('unknownWebhook', 'wrong application id');
  if (!interaction || discord.interactions.ageOf(interaction) > TOKEN_LIFETIME) {
    throw new Refusal('expiredToken', 'used a token that is unknown or over 15 minutes old');
  }
  if (!interaction.isAcknowledged) {
    throw blame(interaction, 'unknownWebhook', 'used a token before acknowledging');
  }
  return interaction;
}

export const INTERACTION_ROUTES: readonly Route[] = [
  {
    method: 'POST',
    path: '/interactions/{interaction_id}/{interaction_token}/callback',
    byInteractionToken: true,
    handle: acknowledge,
  },
  {
    method: 'PATCH',
    path: '/webhooks/{webhook_id}/{webhook_token}/messages/@original',
    byInteractionToken: true,
    handle(discord, request) {
      const message = editOriginal(discord, webhookOf(discord, request), request);
      return messagePayload(message, discord.world.bot);
    },
  },
  {
    method: 'POST',
    path: '/webhooks/{webhook_id}/{webhook_token}',
    byInteractionToken: true,
    handle(discord, request) {
      const interaction = webhookOf(discord, request);
      // The first follow-up after a deferral fills the placeholder, whatever flag it carries.
      const isLoading = (interaction.original?.flags ?? 0) & Flag.loading;
      const message = (isLoading ? editOriginal : reply)(discord, interaction, request);
      return messagePayload(message, discord.world.bot);
    },
  },
];
