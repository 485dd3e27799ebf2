import { arrested, condemned, deputies, imprisoned, pardoned } from '../practice/offices.ts';
import { suspectedBy } from '../view.ts';
import { IS_A_DRONE, IS_IN_PRISON, type Obstacle, type PickDeclaration } from './pick.ts';

const IS_NO_SUSPECT: Obstacle = (name) => `Nobody suspected ${name} last turn.`;

export const EXECUTE: PickDeclaration = {
  verb: 'execute',
  label: 'Execute',
  hint: 'which suspect dies?',
  oneOf: 'sentence',
  obstacle: ({ seat }, _, view) => suspectedBy(view, seat) === 0 && IS_NO_SUSPECT,
  receipt: (name) => `You will execute ${name}.`,
  story: ({ actor, target }) => `${actor}, as Mayor, chose to execute ${target}.`,
  practise: condemned,
};

export const IMPRISON: PickDeclaration = {
  verb: 'imprison',
  label: 'Imprison',
  hint: 'whom to lock up?',
  oneOf: 'sentence',
  obstacle: ({ seat, place }, _, view) =>
    suspectedBy(view, seat) === 0 ? IS_NO_SUSPECT : place === 'prison' && IS_IN_PRISON,
  receipt: (name) => `You will imprison ${name}.`,
  story: ({ actor, target }) => `${actor}, as Mayor, chose to imprison ${target}.`,
  practise: imprisoned,
};

export const PARDON: PickDeclaration = {
  verb: 'pardon',
  label: 'Pardon',
  hint: 'or set one free?',
  oneOf: 'sentence',
  obstacle: ({ place }) => place !== 'prison' && ((name) => `${name} is not in prison.`),
  receipt: (name) => `You will pardon ${name}.`,
  story: ({ actor, target }) => `${actor}, as Mayor, chose to pardon ${target}.`,
  practise: pardoned,
};

export const ARREST: PickDeclaration = {
  verb: 'arrest',
  label: 'Arrest',
  hint: 'who goes to prison?',
  obstacle: ({ place }) => place === 'prison' && IS_IN_PRISON,
  receipt: (name) => `You will arrest ${name}.`,
  story: ({ actor, target }) => `${actor}, as Sheriff, chose to arrest ${target}.`,
  practise: arrested,
};

export const DEPUTY: PickDeclaration = {
  verb: 'deputy',
  label: 'Deputy',
  hint: 'who follows you?',
  obstacle: ({ drone }) => drone && IS_A_DRONE,
  receipt: (name) => `${name} will be your deputy.`,
  story: ({ actor, target }) => `${actor} named ${target} as deputy.`,
  practise: deputies,
};
