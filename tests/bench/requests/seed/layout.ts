const FIRST_ID = 800_000_000_000_000_000n;
const MEMBERS = 100;
const CHANNELS = [
  'village',
  'drawn',
  'revealed',
  'won',
  'unused',
  'evening',
  'signUp',
  'free',
  'archive',
];

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** Adds the one server to a stand-in, with the same ids each time, so that a kept database fits. */
export function layOut({ world, clock }, size) {
  let lastId = FIRST_ID;
  clock.newId = () => String(++lastId);
  const guild = world.addGuild('Server');
  const member = (name, traits) => {
    const user = world.addUser(name);
    world.addMember(guild, user, traits);
    world.dmWith(user);
    return user;
  };
  const channel = (name) => world.addChannel(guild, name);
  const layout = {
    guild,
    moderator: member('Moderator', { isModerator: true }),
    /** The first is the regular, who has had a seat in most games. */
    members: numbered(MEMBERS, (number) => member(`Member ${number}`)),
    channels: Object.fromEntries(CHANNELS.map((name) => [name, channel(name)])),
    crowd: numbered(size.open, (number) => channel(`table-${number}`)),
  };
  delete clock.newId;
  return layout;
}
