import { say } from '../../../engine/words/say.ts';
import { arrested, condemned, deputies, imprisoned, pardoned } from '../practice/offices.ts';
import { suspectedBy } from '../view.ts';
import { IS_A_DRONE, IS_IN_PRISON, type Obstacle, type PickDeclaration } from './pick.ts';

const IS_NO_SUSPECT: Obstacle = (name) => say('village-is-no-suspect', { name });

export const EXECUTE: PickDeclaration = {
  verb: 'execute',
  label: () => say('button-execute'),
  hint: () => say('village-execute-hint'),
  oneOf: 'sentence',
  obstacle: ({ seat }, _, view) => suspectedBy(view, seat) === 0 && IS_NO_SUSPECT,
  receipt: (name) => say('village-execute-receipt', { name }),
  story: (spoken) => say('village-execute-story', spoken),
  practise: condemned,
};

export const IMPRISON: PickDeclaration = {
  verb: 'imprison',
  label: () => say('button-imprison'),
  hint: () => say('village-imprison-hint'),
  oneOf: 'sentence',
  obstacle: ({ seat, place }, _, view) =>
    suspectedBy(view, seat) === 0 ? IS_NO_SUSPECT : place === 'prison' && IS_IN_PRISON,
  receipt: (name) => say('village-imprison-receipt', { name }),
  story: (spoken) => say('village-imprison-story', spoken),
  practise: imprisoned,
};

export const PARDON: PickDeclaration = {
  verb: 'pardon',
  label: () => say('button-pardon'),
  hint: () => say('village-pardon-hint'),
  oneOf: 'sentence',
  obstacle: ({ place }) =>
    place !== 'prison' && ((name) => say('village-is-not-in-prison', { name })),
  receipt: (name) => say('village-pardon-receipt', { name }),
  story: (spoken) => say('village-pardon-story', spoken),
  practise: pardoned,
};

export const ARREST: PickDeclaration = {
  verb: 'arrest',
  label: () => say('button-arrest'),
  hint: () => say('village-arrest-hint'),
  obstacle: ({ place }) => place === 'prison' && IS_IN_PRISON,
  receipt: (name) => say('village-arrest-receipt', { name }),
  story: (spoken) => say('village-arrest-story', spoken),
  practise: arrested,
};

export const DEPUTY: PickDeclaration = {
  verb: 'deputy',
  label: () => say('button-deputy'),
  hint: () => say('village-deputy-hint'),
  obstacle: ({ drone }) => drone && IS_A_DRONE,
  receipt: (name) => say('village-deputy-receipt', { name }),
  story: (spoken) => say('village-deputy-story', spoken),
  practise: deputies,
};
