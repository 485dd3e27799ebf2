import { sentences } from '../../../../engine/text/text.ts';
import { say } from '../../../../engine/words/say.ts';
import type { Report } from '../../news.ts';
import { type View, type Villager, wasDealt } from '../../view.ts';

/** Something that a dawn can do to players, in public. */
export interface PublicEvent {
  readonly icon: string;
  sentence(names: string, count: number): string;
  /** Whether the village can see that this has happened to a player before. */
  hasBefallen(villager: Villager): boolean;
  /** The rule behind it, in this village. It says what can cause it, and never what did. */
  rule(village: View): string;
}

export type EventKind = keyof typeof EVENTS & keyof Report;

/** The gravest come last, where a chat shows them first. */
export const EVENTS = {
  retired: {
    icon: '🚪',
    sentence: (names, count) => say('village-event-retired', { names, count }),
    hasBefallen: ({ place }) => place === 'retired',
    rule: () => say('village-retired-rule'),
  },
  injured: {
    icon: '🩹',
    sentence: (names, count) => say('village-event-injured', { names, count }),
    hasBefallen: ({ everInjured }) => everInjured,
    rule: ({ settings }) =>
      settings.injuries === 'heal'
        ? say('village-injured-rule-heals')
        : say('village-injured-rule-lasts'),
  },
  freed: {
    icon: '🗝️',
    sentence: (names, count) => say('village-event-freed', { names, count }),
    // An escape leaves no trace on anybody, and is rare enough to be explained each time.
    hasBefallen: () => false,
    rule: () => say('village-freed-rule'),
  },
  pardoned: {
    icon: '🕊️',
    sentence: (names) => say('village-event-pardoned', { names }),
    hasBefallen: () => false,
    rule: () => say('village-pardoned-rule'),
  },
  imprisoned: {
    icon: '🔒',
    sentence: (names, count) => say('village-event-imprisoned', { names, count }),
    hasBefallen: ({ place }) => place === 'prison',
    rule: ({ sheriffDealt }) =>
      sheriffDealt ? say('village-imprisoned-rule-sheriff') : say('village-imprisoned-rule'),
  },
  executed: {
    icon: '⚖️',
    sentence: (names) => say('village-event-executed', { names }),
    hasBefallen: ({ death }) => death?.as === 'executed',
    rule: ({ settings }) =>
      settings.execution === 'vote'
        ? say('village-executed-rule-vote')
        : say('village-executed-rule'),
  },
  foundDead: {
    icon: '🪦',
    sentence: (names, count) => say('village-event-found-dead', { names, count }),
    hasBefallen: ({ death }) => death?.as === 'found-dead',
    rule: (village) =>
      sentences(
        village.settings.injuries === 'heal'
          ? say('village-found-dead-rule')
          : say('village-found-dead-rule-lasts'),
        wasDealt(village, 'hunter') && say('village-found-dead-rule-hunter'),
      ),
  },
  risen: {
    icon: '🧟',
    sentence: (names, count) => say('village-event-risen', { names, count }),
    hasBefallen: ({ drone }) => drone,
    rule: () => say('village-risen-rule'),
  },
} satisfies Record<string, PublicEvent>;
