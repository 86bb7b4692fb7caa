// What one address can cost a server with its default flags, while a room beside it plays on.
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Party, Player, Watch, ask, call, metric, newToken, ok, openSocket } from '../support/api.js';
import { paddedGame, rawPost, stuffChat } from '../support/floods.js';
import { Server } from '../support/server.js';
import { afterwards, alone, cpuMicros, inParallel, quantile, round } from './measure.js';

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
    await hold(many(72, async () => {
      const socket = await openSocket(server);
      socket.send(JSON.stringify({ watch: { room } }));
      await once(socket, 'message');
      return socket;
    }));
  },

  async uploads(server) {
    const save = paddedGame(1200, 400);
    const answers = await inParallel(60, 4, () => create(server, { save }));
    const starts = await create(server, { setting: { castaway: { starts: Array(1_000_000).fill(0) } } });
    const stored = ['', '-wal'].reduce((bytes, suffix) => bytes + statSync(server.database + suffix).size, 0);
    return { mb_each: round(save.length / MB, 1), accepted: accepted(answers), stored_mb: round(stored / MB), starts_status: starts.status };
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

async function besideAGame(name, flood) {
  const server = await start(...(name === 'creates' ? ['--max-rooms', '10'] : []));
  const party = await Party.start(server);
  const watch = await Watch.open(server, { room: party.room });
  const delays = [];
  let flooding = true;
  const play = async () => {
    for (; flooding || delays.length < 5; await sleep(100)) {
      const sent = performance.now();
      await party.play();
      await watch.reaches(party.view.version);
      delays.push(performance.now() - sent);
    }
  };
  const [own] = await Promise.all([flood(server).finally(() => (flooding = false)), play()]);
  const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))[1] / 1024;
  const figures = { peak_mib: round(peak), move_p50_ms: round(quantile(delays, 0.5), 1), ...own };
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
  const figures = [];
  for (const [name, flood] of Object.entries(FLOODS)) figures.push(...(await alone(() => besideAGame(name, flood))));
  for (const lines of [200, 20_000]) figures.push(...(await alone(() => costOfChat(lines))));
  return Object.fromEntries(figures);
}
