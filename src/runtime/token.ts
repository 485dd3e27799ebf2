import { howToRun } from '../support/how-to-run.ts';

export const PORTAL = 'https://discord.com/developers/applications';

const HOW_TO_GET_A_TOKEN =
  `Run \`${howToRun('setup')}\` in a terminal. Or open ${PORTAL}, create an application, go to Bot, ` +
  'press Reset Token, and put the token in a file called .env as DISCORD_TOKEN=…';

export const TOKEN_MISSING = `DISCORD_TOKEN is not set. ${HOW_TO_GET_A_TOKEN}`;
export const TOKEN_REJECTED = `Discord rejected DISCORD_TOKEN. ${HOW_TO_GET_A_TOKEN}`;
export const TOKEN_UNSENDABLE = `DISCORD_TOKEN holds a space or a character that no token has. ${HOW_TO_GET_A_TOKEN}`;

/** What else there is to copy in the Developer Portal, by its shape. */
const LOOKALIKES: readonly [shape: RegExp, name: string][] = [
  [/^\d{17,20}$/, 'the Application ID'],
  [/^[\da-f]{64}$/i, 'the Public Key'],
  [/^[\w-]{32}$/, 'the Client Secret'],
  [/^https?:\/\//i, 'a link'],
];

/** Any other text cannot be sent as a header at all, which would look like Discord being unreachable. */
export function isSendable(token: string): boolean {
  return /^[!-~]+$/.test(token);
}

/** Takes off what people copy along with it. No token has a space or a quotation mark. */
export function tokenIn(pasted: string): string {
  return pasted
    .replace(/[\p{Quotation_Mark}\p{Cf}`]/gu, '')
    .replace(/^\s*(?:export\s+)?(?:DISCORD_TOKEN\s*=\s*)?(?:Bot\s+)?/i, '')
    .replace(/\s/g, '');
}

/** Why Discord would not take it. The answer never repeats what was pasted. */
export function whyRejected(token: string): string {
  const [, lookalike] = LOOKALIKES.find(([shape]) => shape.test(token)) ?? [];
  if (lookalike) {
    return `That looks like ${lookalike}, which is not the token. The token is on the page called Bot: press Reset Token there, and then Copy.`;
  }
  if (!isSendable(token) || token.split('.').length !== 3) {
    return 'That is not one whole token, which has three parts with dots between them. Use the Copy button under the token, and paste it once.';
  }
  return 'Discord does not know that token. Each Reset Token ends the one before, so press it once more and copy the new one.';
}
