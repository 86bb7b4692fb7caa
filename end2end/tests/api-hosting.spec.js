// What an operator relies on: one server to a file, private files, TLS, and limits in bytes.
import { once } from 'node:events';
import { readdirSync, statSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { Party, ask, call, newToken } from '../support/api.js';
import { rawPost } from '../support/floods.js';
import { expect, expectFailure, expectOneLine, stragglers, test, times } from '../support/hosting.js';
import { psql } from '../support/postgres.js';

const MB = 1024 * 1024;

test('a second server on a file refuses to start, a backup works, and every file is private', async ({ server }) => {
  const party = await Party.start(server);
  const [alias, copy] = ['alias.db', 'copy.db'].map((name) => join(server.folder, name));
  symlinkSync(server.database, alias);
  for (const database of [server.database, alias]) {
    expectOneLine(await stragglers('--addr', '127.0.0.1:0', '--database', database), /another Stragglers server is using it/);
  }
  expect((await stragglers('backup', copy, '--database', server.database)).code).toBe(0);
  expect(readdirSync(server.folder)).toContain('rooms.db-wal');
  for (const name of readdirSync(server.folder)) expect(statSync(join(server.folder, name)).mode & 0o777, name).toBe(0o600);
  await server.stop('SIGKILL');
  await server.start();
  await party.play();
});

test('prefer and require take a version 1 certificate, and prefer does without TLS that fails', async ({ cluster, serve }) => {
  const database = await cluster.database();
  const certificate = await cluster.certifyAsVersion1();
  const encrypted = async (mode) => {
    const node = await serve([], { database: `${database}?sslmode=${mode}&application_name=${mode}` });
    await Party.gather(node);
    return psql(database, `SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = '${mode}'`).finally(() => node.stop());
  };
  const restart = (...settings) => cluster.stop().then(() => cluster.start(...settings));
  try {
    await restart(...certificate);
    expect(await encrypted('prefer')).toBe('t');
    await restart(...certificate, 'ssl_max_protocol_version=TLSv1.2');
    expect(await encrypted('require')).toBe('t');
    await restart(...certificate, 'ssl_max_protocol_version=TLSv1.2', 'ssl_ciphers=AES128-SHA');
    expect(await encrypted('prefer')).toBe('f');
    expectOneLine(await stragglers('--addr', '127.0.0.1:0', '--database', `${database}?sslmode=require`), /TLS/);
  } finally {
    await restart();
  }
});

test('a create body is read up to its limit of 4 MB', async ({ server }) => {
  const body = JSON.stringify({ token: newToken(), opening: { game: 'leftovers' } });
  expect((await ask(server, '/api/v1/create', body.padEnd(4 * MB))).status).toBe(200);
  expectFailure(await call(server, 'create', { token: newToken(), opening: { save: 'x'.repeat(3 * MB) } }), 413, 'too_large', /over 2 MB/);
});

test('bodies that never finish are limited, and hold up no move', async ({ server }) => {
  const party = await Party.start(server);
  const stalled = await Promise.all(times(5, () => rawPost(server, 'create', ' ', 4 * MB)));
  expect(await Promise.any(stalled.map((socket) => socket.answer()))).toMatch(/429[^]*16 MB of requests being received for one address/);
  await party.play();
  for (const socket of stalled) socket.destroy();
  await expect.poll(async () => (await ask(server, '/api/v1/create', ' '.repeat(MB))).status).toBe(400);
});

test('connections from one address are limited', async ({ serve }) => {
  const server = await serve(['--connections-per-address', '1']);
  const first = connect(server.port, '127.0.0.1');
  await once(first, 'connect');
  const [answer] = await once(connect(server.port, '127.0.0.1'), 'data');
  expect(String(answer)).toMatch(/429[^]*limit of 1 connections for one address/);
  first.destroy();
});

test('asking after health in a loop writes at most once a second', async ({ server }) => {
  const log = () => statSync(`${server.database}-wal`).size;
  const [before, began] = [log(), performance.now()];
  for (let asked = 0; asked < 200; asked++) expect((await ask(server, '/healthz')).status).toBe(200);
  const pages = (log() - before) / (4096 + 24);
  expect(pages).toBeGreaterThan(0);
  expect(pages).toBeLessThanOrEqual(1 + (performance.now() - began) / 1000);
});
