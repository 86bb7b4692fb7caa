// What one address can cost a server with its default flags, while a room beside it plays on.
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Party, Player, Watch, ask, call, metric, newToken, ok, openSocket } from '../support/api.js';
import { paddedGame, rawPost, stuffChat } from '../support/floods.js';
import { accented, allBots, longHistory, longStory, sentences, story, upload } from '../support/heavy.js';
import { Server } from '../support/server.js';
import { afterwards, alone, cpuMicros, inParallel, quantile, round, statusOf } from './measure.js';
import { worstCalls } from './worst.js';

const MB = 1024 * 1024;
// On data, which is the heap and the stacks. A cap on address space would count what is only reserved.
const CAPPED = ['bash', '-c', 'ulimit -d 1048576 && exec "$@"', 'bash'];
const EMOJI = '🥥'.repeat(500);

const many = (count, make) => Promise.all(Array.from({ length: count }, make));
const create = (server, opening) => call(server, 'create', { token: newToken(), opening });
const accepted = (answers) => answers.filter(({ status }) => status === 200).length;

async function start(...flags) {
  const server = Object.assign(new Server(), { launcher: CAPPED });
  afterwards(() => server.remove());
  return server.start(...flags);
}

async function hold(opening) {
  const sockets = await opening;
  afterwards(() => sockets.forEach((socket) => (socket.terminate ?? socket.destroy).call(socket)));
  await sleep(2000);
}

const writtenMB = (server) => /wchar: (\d+)/.exec(readFileSync(`/proc/${server.child.pid}/io`, 'utf8'))[1] / MB;

// A socket that watches a room.
async function lurk(server, room) {
  const socket = await openSocket(server);
  socket.send(JSON.stringify({ watch: { room } }));
  await once(socket, 'message');
  return socket;
}

// Makes one call over and over for five seconds, several at a time, and counts the answers.
async function hammer(server, name, input) {
  const [body, until] = [Buffer.from(JSON.stringify(input)), performance.now() + 5000];
  let answered = 0;
  await many(8, async () => {
    for (; performance.now() < until; answered++) await statusOf(server, name, body);
  });
  return { answered };
}

async function uploadMany(server, count, save) {
  const body = Buffer.from(JSON.stringify({ token: newToken(), opening: { save } }));
  const answers = await inParallel(count, 2, () => ask(server, '/api/v1/create', body));
  return answers.filter(({ status }) => status === 200).map(({ text }) => JSON.parse(text));
}

async function chattyRoom(server, lines, text) {
  const party = await Party.start(server);
  stuffChat(server.database, party.room, lines, text);
  return party;
}

// Each resolves with any figures of its own.
const FLOODS = {
  unfinished_bodies(server) {
    const body = Buffer.alloc(4 * MB - 1, ' ');
    return hold(many(140, () => rawPost(server, 'create', body, 4 * MB)));
  },

  async unread_views(server) {
    const { room } = await chattyRoom(server, 5000, EMOJI);
    await hold(many(50, () => rawPost(server, 'view', JSON.stringify({ room }))));
  },

  async idle_sockets(server) {
    const { room } = await chattyRoom(server, 5000, EMOJI);
    await hold(many(72, () => lurk(server, room)));
  },

  async open_rooms(server) {
    const rooms = await uploadMany(server, 230, longStory());
    const waiting = [...rooms];
    await hold(inParallel(rooms.length, 4, () => lurk(server, waiting.pop())));
    return { uploaded: rooms.length, open: (await metric(server, 'rooms_open')) - 1 };
  },

  async bots(server) {
    // Long words take little memory, so that all forty rooms can be open.
    const wordy = (save) => {
      save.position.story = sentences(190, { text: 'a'.repeat(800) });
      allBots(save);
    };
    const rooms = await uploadMany(server, 40, story(wordy));
    const before = writtenMB(server);
    await hold(Promise.all(rooms.map((room) => lurk(server, room))));
    await sleep(28_000);
    return { written_mb: round(writtenMB(server) - before), held_back: await metric(server, 'bots_held_back_total') };
  },

  async refused_writes(server) {
    const { room, token, step } = await upload(server, story(({ position }) => (position.leftovers[0].black = accented(590))));
    const command = { play: { seat: 0, action: { leftovers: { write: { text: '門'.repeat(800) } } } } };
    return hammer(server, 'command', { room, token, id: '1', step, command });
  },

  async long_views(server) {
    const { room } = await upload(server, longHistory(42, 2000));
    return hammer(server, 'view', { room });
  },

  async uploads(server) {
    const save = paddedGame(1200, 400);
    const rooms = await uploadMany(server, 60, save);
    const starts = await create(server, { setting: { castaway: { starts: Array(1_000_000).fill(0) } } });
    const stored = ['', '-wal'].reduce((bytes, suffix) => bytes + statSync(server.database + suffix).size, 0);
    return { mb_each: round(save.length / MB, 1), accepted: rooms.length, stored_mb: round(stored / MB), starts_status: starts.status };
  },

  async watcher(server) {
    const party = await Party.start(server);
    // As if nearly all that a watcher may say had been said.
    stuffChat(server.database, party.room, 49_900, 'Spam');
    const di = new Player(server, party.room);
    const { version } = ok(await di.send({ join: { name: 'Di' } })).update;
    const watches = await many(200, () => di.watch(version));
    let lines = 0;
    while (lines < 1000 && (await di.send({ say: 'Spam' }, { since: version + lines })).status === 200) lines++;
    if (!(await party.players[0].watch()).frames[0].welcome) throw new Error('The host could not get in.');
    await party.play();
    for (const command of [{ remove: 3 }, { lock: true }]) ok(await party.send(0, command));
    return { sockets_let_in: watches.filter(({ frames }) => frames[0].welcome).length, lines_let_in: lines };
  },

  async creates(server) {
    await many(40, () => create(server, { game: 'castaway' }));
    return { rooms_of_10: await metric(server, 'rooms_stored') };
  },

  async large_body(server) {
    const body = JSON.stringify({ token: newToken(), opening: { game: 'castaway' } }).padEnd(3 * MB);
    return { status: (await ask(server, '/api/v1/create', body)).status };
  },

  async health(server) {
    return { answered: accepted(await inParallel(5000, 20, () => ask(server, '/healthz'))) };
  },
};

// Rooms that would take four minutes to make are made at once.
const FLAGS = { creates: ['--max-rooms', '10'], open_rooms: ['--rooms-per-minute', '1000'] };

async function besideAGame(name, flood) {
  const server = await start(...(FLAGS[name] ?? []));
  const party = await Party.start(server);
  const watch = await Watch.open(server, { room: party.room });
  const medianMove = async (goesOn, least) => {
    const delays = [];
    for (; goesOn() || delays.length < least; await sleep(50)) {
      const sent = performance.now();
      await party.play();
      await watch.reaches(party.view.version);
      delays.push(performance.now() - sent);
    }
    return round(quantile(delays, 0.5), 1);
  };
  const quiet = await medianMove(() => false, 40);
  let flooding = true;
  const [own, busy] = await Promise.all([flood(server).finally(() => (flooding = false)), medianMove(() => flooding, 5)]);
  const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))[1] / 1024;
  const figures = { peak_mib: round(peak), quiet_p50_ms: quiet, move_p50_ms: busy, ...own };
  return Object.entries(figures).map(([figure, value]) => [`${name}_${figure}`, value]);
}

// The server's processor time for a join, and for a move with no socket open.
async function costOfChat(lines) {
  const server = await start();
  const party = await chattyRoom(server, lines, 'Has anyone seen the machete?');
  ok(await party.send(0, { lock: false }));
  const cost = async (count, act) => {
    const before = cpuMicros([server.child.pid]);
    await inParallel(count, 1, act);
    return round((cpuMicros([server.child.pid]) - before) / count);
  };
  const move = await cost(100, () => party.play());
  const join = await cost(30, async () => ok(await new Player(server, party.room).send({ join: { name: `N${newToken().slice(26)}` } })));
  return [[`join_cpu_us_${lines}_lines`, join], [`move_cpu_us_${lines}_lines`, move]];
}

export async function limits() {
  const figures = await alone(worstCalls);
  for (const [name, flood] of Object.entries(FLOODS)) figures.push(...(await alone(() => besideAGame(name, flood))));
  for (const lines of [200, 20_000]) figures.push(...(await alone(() => costOfChat(lines))));
  return Object.fromEntries(figures);
}
