// The sections that set Stragglers beside boardgame.io. Each ratio is the peer's figure over ours.
import { metric } from '../support/api.js';
import { alone, medians, openRooms, play, round, rssMiB, sum } from './measure.js';
import { startOurs } from './ours.js';
import { startPeer } from './peer/index.js';

const [inMemory, inFiles] = [() => startPeer('memory'), () => startPeer('file')];

const session = (start, count, warmUp, moves) => alone(async () => {
  const server = await start();
  const rooms = await openRooms(server, count);
  await play(server, rooms, warmUp);
  return { ...(await play(server, rooms, moves)), rss: rssMiB(server.pids) };
});

export async function cpu({ quick }) {
  const figures = await medians(quick ? 1 : 3, async () => {
    const measure = async (start) => (await session(start, 250, 6, quick ? 12 : 30)).cpu;
    return { cpu_us: await measure(() => startOurs({ push: true })), peer_cpu_us_durable: await measure(inFiles), peer_cpu_us_memory: await measure(inMemory) };
  });
  const ratio = (peer) => round(peer / figures.cpu_us, 2);
  return { ...figures, cpu_ratio_durable: ratio(figures.peer_cpu_us_durable), cpu_ratio_memory: ratio(figures.peer_cpu_us_memory) };
}

// The same, with one player in four not looking. The mock shares the machine, and is not counted.
export function push({ quick }) {
  return medians(quick ? 1 : 3, () => alone(async () => {
    const server = await startOurs({ push: true, hidden: 1 });
    const [rooms, moves] = [await openRooms(server, 250), quick ? 12 : 30];
    const sent = () => metric(server.servers[0], 'pushes_sent_total');
    await play(server, rooms, 6);
    const before = await sent();
    const { cpu: spent } = await play(server, rooms, moves);
    if (server.service.faults.length) throw new Error(server.service.faults[0]);
    return { cpu_us_pushing: spent, pushes_per_move: round(((await sent()) - before) / rooms.length / moves, 3) };
  }));
}

export async function memory() {
  const measure = async (start) => (await session(start, 1000, 3, 12)).rss;
  const [ours, peer] = [await measure(startOurs), await measure(inMemory)];
  return { rss_mib: ours, peer_rss_mib: peer, rss_ratio: round(peer / ours, 2) };
}

export function latency({ quick }) {
  return medians(quick ? 1 : 3, async () => {
    const measure = (start) => session(start, 1, 60, quick ? 200 : 1000);
    const [ours, peer] = [await measure(startOurs), await measure(inFiles)];
    return { p50_ms: ours.p50, p99_ms: ours.p99, peer_p50_ms: peer.p50, peer_p99_ms: peer.p99 };
  });
}

// What each client's socket receives for a move, framing included, and the mover's answer besides.
export async function bytes({ quick }) {
  const [count, moves, figures] = [quick ? 2 : 20, 200, {}];
  for (const game of ['castaway', 'leftovers']) {
    const server = await startOurs();
    const rooms = await openRooms(server, count, game);
    figures[`bytes_${game}`] = (await play(server, rooms, moves)).bytes;
    figures[`answer_bytes_${game}`] = round(sum(rooms.map((room) => room.answerBytes)) / count / moves);
  }
  return { ...figures, peer_bytes: (await session(inMemory, count, 3, moves)).bytes };
}
