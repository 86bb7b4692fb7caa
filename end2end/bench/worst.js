// The server's processor time for the worst input found for each call, at its limit and at a tenth.
import { Player, call, newToken, ok } from '../support/api.js';
import { paddedGame, stuffChat } from '../support/floods.js';
import { accented, list, longHistory, longStory, story, upload } from '../support/heavy.js';
import { Server } from '../support/server.js';
import { afterwards, cpuMicros, inParallel, quantile, round, statusOf } from './measure.js';

const RUNS = 7;
const RAISED = ['--mb-per-day', '--rooms-per-minute', '--guesses-per-minute'].flatMap((flag) => [flag, '100000']);
const BODY = 250_000;
const UPLOAD = 4_000_000;

const fill = (scrap, bytes) => scrap.repeat(bytes / Buffer.byteLength(scrap));
const wordyMap = (scale) => `name: Wordy\n${accented(580 * scale).join(' ')} 20`;
const write = (text, more) => ({ play: { seat: 0, action: { leftovers: { write: { text, ...more } } } } });

const create = (opening) => (_, scale) => ['create', { token: newToken(), opening: opening(scale) }];
const withMap = (map) => create((scale) => ({ setting: { leftovers: { map: map(scale), strict: false } } }));

// Nobody has the room open, so each call loads it too.
const inRoom = (name, save, input = () => ({})) => async (server, scale) => {
  const { room, token, step } = await upload(server, save(scale));
  return [name, { room, token, ...(await input({ scale, step, room, token, server })) }];
};
const command = (save, make) => inRoom('command', save, ({ scale, step }) => ({ id: '1', step, command: make(scale) }));
const inLobby = (make) => async (server, scale) => {
  const token = newToken();
  const opening = { lobby: { setting: { leftovers: { map: 'name: Small\n20', strict: false } }, seats: list(6, (at) => [`Seat${at}`, false]) } };
  return ['command', { room: ok(await call(server, 'create', { token, opening })), token, id: '1', step: 0, command: make(scale) }];
};
const inRooms = (name) => async (server, scale) => {
  const save = longStory(scale);
  const hosts = await inParallel(30, 1, () => upload(server, save));
  return [name, { rooms: hosts.map(({ room, token }) => ({ room, token })) }];
};

const hoard = (scale) =>
  story(({ position }) => Object.assign(position.leftovers[0], { black: accented(590 * scale), pink: accented(2000 * scale) }));
const lost = ({ position }) => Object.assign(position, { phase: { lost: 'monster' }, monster: 10 });
const endedStory = (scale) => longStory(scale, lost);
const bulkyHistory = (scale) => longHistory(42 * scale, 2000);
const endGame = async ({ server, room, token, step }) => {
  const { began } = ok(await call(server, 'view', { room })).update;
  ok(await Object.assign(new Player(server, room), { token }).send('end', { step }));
  return { began };
};

// Each resolves with a call's name and body.
const WORST = {
  create_sheet: withMap((scale) => `Spaces,Word,${'x,'.repeat(16_000 * scale)}\n${'1,a\n'.repeat(8000 * scale)}`),
  create_map: withMap(wordyMap),
  create_deck: create((scale) => ({ setting: { castaway: { deck: fill('Card,Count\n', 64_000 * scale) } } })),
  create_starts: create((scale) => ({ setting: { castaway: { starts: Array((UPLOAD / 2) * scale).fill(0) } } })),
  create_story: create((scale) => ({ save: longStory(scale) })),
  create_walks: create((scale) => ({ save: paddedGame(1200 * scale, 400) })),
  create_entries: create((scale) => ({ save: longHistory(38_000 * scale, 1) })),
  write_owning: command(hoard, (scale) => write('門'.repeat(800 * scale), { spend: accented(2000 * scale) })),
  write_printed: command(
    (scale) => story(({ setting }) => (setting.map = `name: Doors\n${'門 '.repeat(580 * scale)}20`)),
    (scale) => write('門'.repeat(580 * scale)),
  ),
  laugh: command(longStory, () => ({ laugh: { sentence: 0, times: 1 } })),
  again: command(endedStory, () => ({ again: 'rematch' })),
  choose: inLobby((scale) => ({ choose: { leftovers: { map: wordyMap(scale), strict: false } } })),
  rename: inLobby((scale) => ({ rename_seat: { seat: 0, name: 'Ann', was: fill('1,', BODY * scale) } })),
  view_code: (_, scale) => ['view', { room: fill('/R/', BODY * scale) }],
  view_story: inRoom('view', longStory, () => ({ token: undefined })),
  view_history: inRoom('view', bulkyHistory, () => ({ token: undefined })),
  chat: inRoom('chat', longStory, ({ server, room, scale }) => {
    stuffChat(server.database, room, 200 * scale, '🥥'.repeat(500));
    return { before: 2 ** 30 };
  }),
  seat_link: inRoom('seat-link', longStory, () => ({ secret: newToken() })),
  change_device: inRoom('change-device', longStory, ({ token }) => ({ old_token: token, token: newToken() })),
  nudge: inRoom('nudge', longStory),
  games: inRoom('games', endedStory),
  game: inRoom('game', bulkyHistory, endGame),
  push_key: (_, scale) => ['push-key', { padding: Array((BODY / 2) * scale).fill(0) }],
  rooms: inRooms('rooms'),
  subscribe: inRooms('subscribe'),
};

async function cost(server, prepare, scale) {
  let status;
  const runs = await inParallel(RUNS, 1, async () => {
    const [name, input] = await prepare(server, scale);
    const [body, before] = [JSON.stringify(input), cpuMicros([server.child.pid])];
    status = await statusOf(server, name, body);
    return cpuMicros([server.child.pid]) - before;
  });
  return { ms: quantile(runs, 0.5) / 1000, status };
}

export async function worstCalls() {
  const server = new Server();
  afterwards(() => server.remove());
  await server.start(...RAISED);
  const figures = [];
  for (const [name, prepare] of Object.entries(WORST)) {
    const [tenth, whole] = [await cost(server, prepare, 0.1), await cost(server, prepare, 1)];
    figures.push([`${name}_cpu_ms`, round(whole.ms, 1)], [`${name}_over_tenth`, round(whole.ms / tenth.ms, 1)], [`${name}_status`, whole.status]);
  }
  return figures;
}
