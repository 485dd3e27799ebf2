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
    sentence: (names, count) =>
      count === 1 ? `${names} has moved away.` : `${names} have moved away.`,
    hasBefallen: ({ place }) => place === 'retired',
    rule: () => 'A seat that is taken out of the game leaves the village for good.',
  },
  injured: {
    icon: '🩹',
    sentence: (names, count) => (count === 1 ? `${names} was injured.` : `${names} were injured.`),
    hasBefallen: ({ everInjured }) => everInjured,
    rule: ({ settings }) =>
      settings.injuries === 'heal'
        ? 'A Werewolf did this. One Werewolf alone cannot kill, and the wound heals by the next dawn.'
        : 'A Werewolf did this. One attack does not kill, but a second injury does.',
  },
  freed: {
    icon: '🗝️',
    sentence: (names) => `${names} escaped from prison.`,
    // An escape leaves no trace on anybody, and is rare enough to be explained each time.
    hasBefallen: () => false,
    rule: () => 'The Escape Artist was locked up, and opened the door for everyone inside.',
  },
  pardoned: {
    icon: '🕊️',
    sentence: (names) => `The Mayor pardoned ${names}, who is free again.`,
    hasBefallen: () => false,
    rule: () => 'The Mayor can do that instead of punishing a suspect.',
  },
  imprisoned: {
    icon: '🔒',
    sentence: (names, count) =>
      count === 1 ? `${names} was sent to prison.` : `${names} were sent to prison.`,
    hasBefallen: ({ place }) => place === 'prison',
    rule: ({ sheriffDealt }) =>
      sheriffDealt
        ? 'The Mayor can lock up a suspect, and the secret Sheriff anyone. Prisoners can only pick other prisoners.'
        : 'The Mayor can lock up a suspect. Prisoners can only pick other prisoners.',
  },
  executed: {
    icon: '⚖️',
    sentence: (names) => `${names} was executed.`,
    hasBefallen: ({ death }) => death?.as === 'executed',
    rule: ({ settings }) =>
      settings.execution === 'vote'
        ? 'The village did this. The top suspect is executed if a third of the living name them.'
        : "The Mayor did this. Each turn, the Mayor may execute one of the village's suspects.",
  },
  foundDead: {
    icon: '🪦',
    sentence: (names, count) =>
      count === 1 ? `${names} was found dead.` : `${names} were found dead.`,
    hasBefallen: ({ death }) => death?.as === 'found-dead',
    rule: (village) =>
      [
        village.settings.injuries === 'heal'
          ? 'Werewolves kill when two attack the same player.'
          : 'Werewolves kill when two attack together, or with a second injury.',
        ...(wasDealt(village, 'hunter')
          ? ['And a citizen who is a Hunter kills a Werewolf who attacks alone.']
          : []),
      ].join(' '),
  },
  risen: {
    icon: '🧟',
    sentence: (names, count) =>
      count === 1 ? `${names} rose again as a Drone.` : `${names} rose again as Drones.`,
    hasBefallen: ({ drone }) => drone,
    rule: () =>
      'A Drone is a zombie. Whoever dies with the secret zombie infection gets up, and plays on for the Zombie Noble.',
  },
} satisfies Record<string, PublicEvent>;
