import { frontRunners } from '../../../engine/ballots.ts';
import type { Random } from '../../../engine/random.ts';
import type { Vacancy } from '../news.ts';
import { isFree } from '../state.ts';
import { suspectedByMost } from '../view.ts';
import type { Night } from './night.ts';

const PATIENCE = 5;

export function settleOffices(night: Night, random: Random): void {
  passOnBadge(night);
  if (night.before.election) holdElection(night, random);
  if (night.before.mayor !== null && night.falls(night.before.mayor)) vacate(night, 'mayor-lost');
  recallMayor(night);
  testPatience(night);
}

function passOnBadge(night: Night): void {
  const { after } = night;
  for (const aim of night.aims('deputy')) {
    night.record('deputy', aim);
    after.deputy = aim.target;
  }
  if (after.deputy !== null && night.falls(after.deputy)) after.deputy = null;
  if (after.sheriff === null || !night.falls(after.sheriff)) return;

  after.sheriff = after.deputy;
  after.deputy = null;
  if (after.sheriff === null) return;
  night.record('succeeded', { target: after.sheriff });
  night.tell(after.sheriff, 'told-sheriff');
}

function holdElection(night: Night, random: Random): void {
  night.recordAims('elect');
  const valid = night
    .aims('elect')
    .map(({ target }) => target)
    .filter((candidate) => !night.falls(candidate) && !night.imprisoned.has(candidate));
  if (valid.length === 0) {
    vacate(night, 'no-valid-vote');
    return;
  }
  const winner = random.pick(frontRunners(valid));
  night.after.mayor = winner;
  night.after.mayorElected = true;
  night.after.election = false;
  night.elected = winner;
  night.record('elected', { target: winner });
}

/** It goes by who is free afterwards, since the village cannot see whether an arrest was the Mayor's. */
function recallMayor(night: Night): void {
  const { before, after } = night;
  const isAnswerable = before.settings.recall === 'on' && !before.election && !before.clock.excused;
  after.mayorWarned =
    isAnswerable &&
    after.mayor !== null &&
    suspectedByMost(before.suspicion, before.players).some(
      (seat) => !night.falls(seat) && isFree(night.player(seat)),
    );
  if (!after.mayorWarned || !before.mayorWarned || after.mayor === null) return;

  night.record('recalled', { target: after.mayor });
  night.tell(after.mayor, 'told-recalled');
  vacate(night, 'recalled');
}

function testPatience(night: Night): void {
  const { after, killed, imprisoned, freed, elected } = night;
  const eventful = killed.size + imprisoned.size + freed.size > 0 || elected !== null;
  after.calmDawns = eventful ? 0 : after.calmDawns + 1;
  if (after.calmDawns < PATIENCE) return;

  after.calmDawns = 0;
  after.hasLostPatience = true;
  night.record('patience-lost');
  if (after.mayor !== null) night.tell(after.mayor, 'told-ousted');
  vacate(night, 'patience-lost');
}

function vacate(night: Night, vacancy: Vacancy): void {
  night.after.mayor = null;
  night.after.mayorElected = false;
  night.after.mayorWarned = false;
  night.after.election = true;
  night.vacancy = vacancy;
}
