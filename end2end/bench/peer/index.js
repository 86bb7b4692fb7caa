// The peer: boardgame.io serving a stand-in game, played over its own protocol.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { ask } from '../../support/api.js';
import { Arrivals, afterwards } from '../measure.js';

const SEATS = ['0', '1', '2', '3'];
const TURN = ['roll', 'move', 'endTurn'];
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 0]];

// `store` is 'memory' or 'file'.
export async function startPeer(store) {
  const folder = mkdtempSync(join(tmpdir(), 'stragglers-peer-'));
  const args = [join(import.meta.dirname, 'server.js'), ...(store === 'file' ? [folder] : [])];
  const child = spawn(process.execPath, args, { env: { NODE_ENV: 'production' }, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'close');
  afterwards(async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  });
  const port = Number(await once(child.stdout, 'data'));
  return { pids: [child.pid], openRoom: () => openRoom(port) };
}

async function openRoom(port) {
  const lobby = async (path, input) => {
    const { text } = await ask({ port }, `/games/island/${path}`, JSON.stringify(input), { 'content-type': 'application/json' });
    return JSON.parse(text);
  };
  const { matchID } = await lobby('create', { numPlayers: 4 });
  const credentials = [];
  for (const playerID of SEATS) credentials.push((await lobby(`${matchID}/join`, { playerID, playerName: playerID })).playerCredentials);

  const arrivals = new Arrivals();
  const sockets = SEATS.map(() => io(`http://127.0.0.1:${port}/island`, { transports: ['websocket'], forceNew: true, reconnection: false }));
  afterwards(() => sockets.forEach((socket) => socket.close()));
  await Promise.all(sockets.map((socket, seat) => new Promise((resolve, reject) => {
    socket.on('sync', resolve).on('connect_error', reject).on('disconnect', reject);
    socket.on('connect', () => socket.emit('sync', matchID, SEATS[seat], credentials[seat], 4));
    socket.on('update', (_, state) => arrivals.note(state._stateID));
  })));

  let version = 0;
  return {
    // An invalid move leaves the version as it was, so it cannot count as a success.
    async move() {
      const [seat, type] = [Math.floor(version / 3) % 4, TURN[version % 3]];
      const payload = { type, args: type === 'move' ? STEPS[version % 5] : [], playerID: SEATS[seat], credentials: credentials[seat] };
      const [arrived, sent] = [arrivals.of(version + 1), performance.now()];
      sockets[seat].emit('update', { type: 'MAKE_MOVE', payload }, version++, matchID, SEATS[seat]);
      return (await arrived) - sent;
    },
    bytes: () => sockets.reduce((sum, socket) => sum + socket.io.engine.transport.ws._socket.bytesRead, 0),
  };
}
