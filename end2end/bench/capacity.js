// The sections that ask how far Stragglers goes.
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, metric } from '../support/api.js';
import { Cluster } from '../support/postgres.js';
import { afterwards, alone, cpuMicros, inParallel, openRooms, play, quantile, round, rssMiB, withChildren } from './measure.js';
import { startOurs } from './ours.js';

// The cost of a move with ten times the rooms, and ten times as far into a game.
export async function scaling() {
  const amongRooms = (count) => alone(async () => {
    const server = await startOurs();
    const rooms = await openRooms(server, count);
    await play(server, rooms, 3, { width: 100 });
    return (await play(server, rooms, 15, { width: 100 })).cpu;
  });
  const [few, many] = [await amongRooms(250), await amongRooms(2500)];
  const server = await startOurs();
  const rooms = await openRooms(server, 25);
  const dawdle = async (moves) => (await play(server, rooms, moves, { how: 'dawdle' })).cpu;
  const [, early, , late] = [await dawdle(50), await dawdle(100), await dawdle(800), await dawdle(100)];
  return { cpu_us_250_rooms: few, cpu_us_2500_rooms: many, cpu_us_move_100: early, cpu_us_move_1000: late };
}

// 2,500 rooms, each moving every five seconds. A move is timed from when it was due, so a stall
// counts against every move that it holds up.
export async function crowd() {
  const [count, every, rounds] = [2500, 5000, 6];
  const server = await startOurs();
  const rooms = await openRooms(server, count);
  const [start, cpu, delays] = [performance.now(), cpuMicros(server.pids), []];
  await Promise.all(rooms.map(async (room, at) => {
    for (let move = 0; move < rounds; move++) {
      const due = start + (move + at / count) * every;
      await sleep(Math.max(0, due - performance.now()));
      const late = Math.max(0, performance.now() - due);
      delays.push(late + (await room.move()));
    }
  }));
  return {
    crowd_sockets: await metric(server.servers[0], 'sockets'),
    crowd_p50_ms: round(quantile(delays, 0.5), 2),
    crowd_p99_ms: round(quantile(delays, 0.99), 2),
    crowd_cpu_percent: round((cpuMicros(server.pids) - cpu) / (performance.now() - start) / 10),
    crowd_rss_mib: rssMiB(server.pids),
  };
}

// Rooms are started, played and left.
export async function idle() {
  const server = await startOurs();
  const abandon = async (count) => {
    await inParallel(count, 25, async () => {
      const room = await server.openRoom();
      await room.move();
      await room.close();
    });
    await sleep(500);
    return rssMiB(server.pids);
  };
  const [few, many] = [await abandon(1000), await abandon(4000)];
  return { idle_rss_mib_1000_rooms: few, idle_rss_mib_5000_rooms: many, idle_rooms_in_memory: await metric(server.servers[0], 'rooms_open') };
}

// With two nodes, every room has two clients on each.
export async function postgres() {
  const figures = {};
  for (const nodes of [1, 2]) {
    await alone(async () => {
      const cluster = new Cluster();
      afterwards(() => cluster.remove());
      await cluster.create();
      const server = await startOurs({ nodes, database: await cluster.database() });
      const one = await play(server, await openRooms(server, 1), 500);
      const rooms = await openRooms(server, 250);
      await play(server, rooms, 6);
      const databaseCpu = () => cpuMicros(withChildren(cluster.child.pid));
      const [before, moves] = [databaseCpu(), 30];
      const { cpu, rate } = await play(server, rooms, moves);
      const found = { p50_ms: one.p50, p99_ms: one.p99, moves_per_s: rate, cpu_us: cpu, database_cpu_us: round((databaseCpu() - before) / rooms.length / moves) };
      for (const [name, value] of Object.entries(found)) figures[`postgres_${nodes}_${name}`] = value;
    });
  }
  return figures;
}

// Ten minutes of page loads, and of rooms whose sockets come and go.
export async function soak() {
  const server = await startOurs();
  const figures = { soak_pages: 0, soak_sockets: 0, soak_rss_mib_by_minute: [] };
  const visit = async () => {
    const room = await server.openRoom(figures.soak_sockets % 8 ? 'leftovers' : 'castaway');
    figures.soak_sockets += 4;
    for (const path of ['/', '/castaway', '/leftovers', '/rules/castaway', '/rules/leftovers', '/workshop', `/r/${room.party.room}`]) {
      const { status } = await ask(server.servers[0], path);
      if (status !== 200) throw new Error(`${path} answered ${status}`);
      figures.soak_pages++;
      await room.move();
    }
    await room.close();
  };
  for (let minute = 0; minute < 10; minute++) {
    for (const end = performance.now() + 60_000; performance.now() < end; ) await Promise.all([inParallel(4, 4, visit), sleep(250)]);
    figures.soak_rss_mib_by_minute.push(rssMiB(server.pids));
  }
  return figures;
}
