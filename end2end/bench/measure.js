// Driving rooms, and reading what a server spends on them from Linux's /proc.
import { readFileSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const CLIENTS = 4;
const PATIENCE_MS = 30_000;
const cleanups = [];

// Registers what must be stopped or deleted when the present measurement ends.
export const afterwards = (cleanup) => cleanups.push(cleanup);

export async function cleanUp() {
  while (cleanups.length) await cleanups.pop()();
}

// One measurement, on servers of its own.
export const alone = (measure) => measure().finally(cleanUp);

export const round = (number, places = 0) => Number(number.toFixed(places));
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const quantile = (numbers, q) => numbers.toSorted((a, b) => a - b)[Math.ceil(q * numbers.length) - 1];

// A thread or process may end between being listed and being read.
function unlessGone(read) {
  try {
    return read();
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return 0;
    throw error;
  }
}

const parentOf = (pid) => unlessGone(() => Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').pop().split(' ')[1]));
export const withChildren = (pid) => [pid, ...readdirSync('/proc').filter((name) => /^\d+$/.test(name) && parentOf(name) === pid)];

// User and system time, over all threads.
export function cpuMicros(pids) {
  const thread = (pid, id) => unlessGone(() => parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, 'utf8')));
  return sum(pids.map((pid) => unlessGone(() => sum(readdirSync(`/proc/${pid}/task`).map((id) => thread(pid, id)))))) / 1000;
}

export const rssMiB = (pids) => round(sum(pids.map((pid) => /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024)), 1);

// Makes a call and throws its answer away, since reading a large one would hold this process up.
export function statusOf(server, name, body) {
  return new Promise((resolve, reject) => {
    const answered = (answer) => answer.on('end', () => resolve(answer.statusCode)).on('error', reject).resume();
    request({ host: '127.0.0.1', port: server.port, path: `/api/v1/${name}`, method: 'POST' }, answered).on('error', reject).end(body);
  });
}

// Says when a version has reached all of a room's clients.
export class Arrivals {
  of(version) {
    return new Promise((resolve, reject) => {
      const limit = setTimeout(() => reject(new Error('A move did not reach every client. Is the machine busy?')), PATIENCE_MS);
      Object.assign(this, { version, resolve, limit, waiting: CLIENTS });
    });
  }

  note(version) {
    if (version !== this.version || --this.waiting > 0) return;
    this.resolve(performance.now());
    clearTimeout(this.limit);
  }
}

// Does `count` jobs, `width` at a time, and resolves with their results.
export async function inParallel(count, width, job) {
  const results = [];
  const work = async () => {
    while (count-- > 0) results.push(await job());
  };
  await Promise.all(Array.from({ length: width }, work));
  return results;
}

export const openRooms = (server, count, game) => inParallel(count, 25, () => server.openRoom(game));

// Makes `moves` for each room. The rooms take turns, and `width` of them have a move under way.
export async function play(server, rooms, moves, { width = rooms.length, how = 'move' } = {}) {
  const [queue, bytes] = [[...rooms], () => sum(rooms.map((room) => room.bytes()))];
  const before = { cpu: cpuMicros(server.pids), bytes: bytes(), time: performance.now() };
  const delays = await inParallel(rooms.length * moves, width, () => {
    const room = queue.shift();
    return room[how]().finally(() => queue.push(room));
  });
  const seconds = (performance.now() - before.time) / 1000;
  // The peer's writes trail its broadcasts, and must count too.
  await sleep(300);
  return {
    cpu: round((cpuMicros(server.pids) - before.cpu) / delays.length),
    rate: round(delays.length / seconds),
    p50: round(quantile(delays, 0.5), 2),
    p99: round(quantile(delays, 0.99), 2),
    bytes: round((bytes() - before.bytes) / delays.length / CLIENTS),
  };
}

// Runs a measurement so many times, and keeps the median of each of its figures.
export async function medians(runs, measure) {
  const all = await inParallel(runs, 1, measure);
  return Object.fromEntries(Object.keys(all[0]).map((name) => [name, quantile(all.map((run) => run[name]), 0.5)]));
}
