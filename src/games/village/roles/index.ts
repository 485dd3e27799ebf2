// One line a role.
export * from './bodyguard.ts';
export * from './citizen.ts';
export * from './doctor.ts';
export * from './drone.ts';
export * from './escape-artist.ts';
export * from './hunter.ts';
export * from './jester.ts';
export * from './medium.ts';
export * from './noble.ts';
export * from './priest.ts';
export * from './psychic.ts';
export * from './trickster.ts';
export * from './watcher.ts';
export * from './werewolf.ts';
