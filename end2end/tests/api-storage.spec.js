// Crashes, failing disks, damage, expiry and backups, on SQLite.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Party, ask, call, metric, ok, rollFor, said } from '../support/api.js';
import { expect, expectFailure, expectOneLine, sqlite, stragglers, test, times } from '../support/hosting.js';
import { Traffic } from '../support/traffic.js';

const UNLIMITED = ['--requests-per-minute', '10000000'];
const age = (server, room, days) => sqlite(server.database, `UPDATE rooms SET touched = touched - ${days * 86400} WHERE code = '${room}'`);

test('kill -9 under load, 20 times, loses nothing acknowledged and applies nothing twice', async ({ serve }) => {
  const server = await serve(UNLIMITED);
  const traffic = await Traffic.start([server], 6);
  for (let kill = 0; kill < 20; kill++) {
    await traffic.flows(30 + kill);
    await server.stop('SIGKILL');
    await server.start(...UNLIMITED);
  }
  await traffic.finish();
  expect(await sqlite(server.database, 'PRAGMA integrity_check')).toBe('ok');
});

test('SIGTERM answers every command that it has applied, says goodbye and exits cleanly', async ({ server }) => {
  const party = await Party.gather(server);
  const [ann] = party.players;
  const [watch] = await party.watch();
  const answered = [];
  const talk = times(20, async (talker) => {
    for (let line = 0; ; line++) answered.push(await ann.say(`${talker}.${line}`, { since: watch.view.version }).then(() => `${talker}.${line}`));
  });
  const ended = Promise.allSettled(talk);
  await watch.reaches(50);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(await watch.closed).toBe(1012);
  await ended;
  await server.start();
  expect((await ann.wholeChat()).sort()).toEqual(answered.sort());
});

test('a full disk gives a clear error and publishes nothing unsaved', async ({ serve }) => {
  const server = await serve([], { launcher: ['bash', '-c', 'ulimit -f 256 && exec "$@"', 'bash'] });
  const { players: [ann] } = await Party.gather(server);
  const [watch, saved] = [await ann.watch(), []];
  let answer;
  while ((answer = await ann.send({ say: `Line ${saved.length}` }, { id: `${saved.length}` })).status === 200) saved.push(`Line ${saved.length}`);
  expectFailure(answer, 503, 'storage', /disk.*full.*Nothing played so far is lost/);
  await expect.poll(async () => (await ask(server, '/healthz')).status, { intervals: [10] }).toBe(503);
  expect(await metric(server, 'store_errors_total')).toBe(1);
  expect(said((await ann.look()).update.entries)).toEqual(saved);
  await server.stop();
  await watch.closed;
  expect(said(watch.entries)).toEqual(saved);

  server.launcher = [];
  await server.start();
  const { update } = await ann.say('Room again', { id: `${saved.length}` });
  expect(said(update.entries)).toEqual([...saved, 'Room again']);
});

test('a locked database gives a clear error, publishes nothing, and recovers by itself', async ({ server }) => {
  const { players: [ann], view } = await Party.start(server);
  const watch = await ann.watch();
  const locker = spawn('sqlite3', [server.database]);
  locker.stdin.write(".timeout 5000\nBEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(locker.stdout, 'data');
  const roll = () => ann.send(rollFor(0), { id: 'roll', step: view.step });
  try {
    expectFailure(await roll(), 503, 'storage', /locked by another program/);
    expect(await ask(server, '/healthz')).toMatchObject({ status: 503, text: expect.stringContaining('locked') });
    expect((await ann.look()).update.version).toBe(view.version);
    expect(watch.heard('update')).toEqual([]);
  } finally {
    await once(locker.stdin.end() && locker, 'close');
  }
  ok(await roll());
  await watch.reaches(view.version + 1);
  expect(await ask(server, '/healthz')).toMatchObject({ status: 200, text: 'ok\n' });
});

test('a corrupt or newer room is left as it is, and harms no other', async ({ server }) => {
  const healthy = await Party.start(server);
  for (const [damage, cause] of [
    ['substr(snapshot, 1, 200)', /cut short/],
    ["CAST(x'fffe00' AS TEXT)", /garbled/],
    [`replace(snapshot, '"turn":0', '"turn":9')`, /damaged/],
    [`replace(snapshot, '"format":2', '"format":3')`, /newer Stragglers/],
  ]) {
    const { room, players: [ann] } = await Party.start(server);
    await expect.poll(() => metric(server, 'rooms_open')).toBe(0);
    await sqlite(server.database, `UPDATE rooms SET snapshot = ${damage} WHERE code = '${room}'`);
    const stored = () => sqlite(server.database, `SELECT version, hex(snapshot) FROM rooms WHERE code = '${room}'`);
    const before = await stored();
    expectFailure(await ann.send({ say: 'Anyone?' }), 422, 'unreadable', cause);
    expect((await ann.watch()).frames[0].closed.error).toBe('unreadable');
    expect(await stored()).toBe(before);
    await healthy.play();
  }
});

test('a seat is still yours after eight days, and rooms expire after the stated time', async ({ server }) => {
  const [week, season, gone] = await Promise.all(times(3, () => Party.start(server)));
  await server.stop();
  for (const [{ room }, days] of [[week, 8], [season, 89], [gone, 91]]) await age(server, room, days);
  await server.start();
  expectFailure(await call(server, 'view', { room: gone.room }), 404, 'no_room', /after 90 days/);
  expect(await sqlite(server.database, `SELECT count(*) FROM journal WHERE code = '${gone.room}'`)).toBe('0');
  expect((await season.players[1].look()).you).toBe(1);
  await week.play();

  await server.stop();
  await server.start('--keep-days', '7');
  expectFailure(await call(server, 'view', { room: season.room }), 404, 'no_room', /after 7 days/);
  await week.play();
});

test('a backup taken during play restores, seats and all', async ({ serve }) => {
  const server = await serve(UNLIMITED);
  const [party, traffic] = [await Party.start(server), await Traffic.start([server], 2)];
  await party.play();
  const [copy, before] = [join(server.folder, 'copy.db'), await party.players[0].look()];
  const backUp = () => stragglers('backup', copy, '--database', server.database);
  expect(await backUp()).toEqual({ code: 0, stdout: `Copied 5 rooms to ${copy}.\n`, stderr: '' });
  await traffic.finish();
  expectOneLine(await backUp(), /exists already/);

  const restored = await serve([], { database: copy });
  for (const player of party.players) player.node = restored;
  expect((await party.players[0].look()).update).toEqual(before.update);
  await party.play();
  const torn = 'SELECT count(*) FROM rooms WHERE version != (SELECT count(*) FROM journal WHERE code = rooms.code)';
  expect(await sqlite(copy, torn)).toBe('0');
});

test('what stops the server starting is said in one line, with no password', async ({ server }) => {
  const serve = (database, port = 0) => stragglers('--addr', `127.0.0.1:${port}`, '--database', database);
  const [notes, newer] = [join(server.folder, 'notes.txt'), join(server.folder, 'newer.db')];
  writeFileSync(notes, 'Not a database. '.repeat(20));
  await sqlite(newer, 'PRAGMA user_version = 5');
  const [files, bytes] = [readdirSync(server.folder), readFileSync(newer)];
  expectOneLine(await serve(server.database, server.port), /port is already in use/);
  // Even root cannot make a folder inside a file.
  expectOneLine(await serve(join(notes, 'data', 'rooms.db')), /its folder cannot be made/);
  expectOneLine(await serve(server.folder), /not writable/);
  expectOneLine(await serve(notes), /not a SQLite database/);
  expectOneLine(await serve(newer), /newer Stragglers/);
  expectOneLine(await stragglers('backup', join(server.folder, 'copy.db'), '--database', join(server.folder, 'none.db')), /cannot read/);
  expectOneLine(await stragglers('backup', join(server.folder, 'copy.db'), '--database', notes), /not a SQLite database/);
  for (const url of ['postgres://ann:hunter2@127.0.0.1:port/rooms', 'mysql://ann:hunter2@127.0.0.1/rooms']) {
    const failure = await serve(url);
    expectOneLine(failure, /URL/);
    expect(failure.stderr).not.toContain('hunter2');
  }
  expect([readdirSync(server.folder), readFileSync(newer)]).toEqual([files, bytes]);
});
