// Two nodes on PostgreSQL, with each room's players split between them.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { Party, Player, Watch, ask, call, ok, rollFor, said } from '../support/api.js';
import { expect, expectFailure, expectOneLine, stragglers, test, times } from '../support/hosting.js';
import { PASSWORD, psql } from '../support/postgres.js';
import { Traffic } from '../support/traffic.js';

const watchAll = (traffic) => Promise.all(traffic.parties.map((party) => party.watch()));

async function expectToConverge(traffic, watches) {
  await traffic.finish();
  for (const [at, party] of traffic.parties.entries()) {
    for (const watch of watches[at]) {
      await watch.reaches(party.acknowledged);
      // A watcher who comes late starts with the last 200 lines.
      const heard = said(watch.entries);
      if (party.lines) expect(heard).toEqual((await party.players[0].wholeChat()).slice(-Math.max(heard.length, 200)));
      else expect(watch.view.position).toEqual(party.view.position);
    }
  }
}

// Stands between a node and the cluster. `deafen` silently drops all that goes to listeners.
async function relay(cluster) {
  const state = { deaf: false };
  const server = createServer((node) => {
    const database = connect(cluster.port, '127.0.0.1');
    let listens = false;
    node.on('data', (bytes) => (listens ||= bytes.includes('LISTEN'))).pipe(database);
    database.on('data', (bytes) => (listens && state.deaf) || node.write(bytes));
    for (const [one, other] of [[node, database], [database, node]]) one.on('error', () => {}).on('close', () => other.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { port: server.address().port, deafen: (deaf) => (state.deaf = deaf) };
}

test('moves, chat, presence, typing and pings cross nodes', async ({ nodes }) => {
  for (const node of nodes) await expect.poll(() => node.log).toContain('listening to the other nodes');
  const party = await Party.start(nodes);
  const [ann, bo, cy] = await party.watch();
  const guest = await Watch.open(nodes[1], { room: party.room });
  for (const watch of [ann, bo]) await expect.poll(() => watch.presence).toEqual({ members: [0, 1, 2], guests: 1 });

  await party.play();
  await bo.reaches(party.view.version);
  expect(bo.heard('update')).toEqual([expect.not.objectContaining({ setting: expect.anything() })]);
  ok(await party.send(1, { say: 'Over here' }));
  await ann.reaches(party.view.version);
  expect([said(ann.entries), ann.heard('update')]).toEqual([['Over here'], bo.heard('update')]);

  // The draft is longer than one NOTIFY can carry.
  const signals = [{ typing: { seat: 1, step: 1, text: '🥥\n'.repeat(2500), spend: [] } }, { ping: 7 }, { react: 'cheer' }];
  for (const signal of signals) bo.send({ signal });
  for (const watch of [ann, guest]) await expect.poll(() => watch.heard('signal')).toEqual(signals.map((signal) => ({ from: 1, signal })));

  await Promise.all([cy.close(), guest.close()]);
  for (const watch of [ann, bo]) await expect.poll(() => watch.presence).toEqual({ members: [0, 1], guests: 0 });
});

test('a node that nobody is watching knows who is present, until their node dies', async ({ nodes }) => {
  const party = await Party.start(nodes);
  await party.players[1].watch();
  await expect.poll(async () => ok(await call(nodes[0], 'view', { room: party.room })).presence.members).toEqual([1]);
  const takeSeat = () => party.send(0, { hand: { seat: 1, to: 0 } });
  expectFailure(await takeSeat(), 422, 'refused', /Bo is still here/);
  await nodes[1].stop('SIGKILL');
  await expect.poll(async () => (await takeSeat()).status, { timeout: 30_000 }).toBe(200);
});

test('of commands that race across nodes, a decision or a resend acts once and the rest all apply', async ({ nodes }) => {
  const party = await Party.start(nodes);
  await party.watch();
  const anns = nodes.map((node) => Object.assign(new Player(node, party.room), { token: party.players[0].token }));
  const taps = await Promise.all(times(6, (at) => anns[at % 2].send(rollFor(0), { step: party.view.step })));
  expect(taps.map((answer) => answer.status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
  await Promise.all(times(6, (at) => anns[at % 2].say('Once', { id: 'same' })));
  expect(said((await anns[1].look()).update.entries)).toEqual(['Once']);

  const traffic = await Traffic.start(nodes, 2);
  const watches = await watchAll(traffic);
  await traffic.flows(300);
  await expectToConverge(traffic, watches);
});

test('kill -9 of a node loses nothing, and its players carry on at the other', async ({ nodes }) => {
  const traffic = await Traffic.start(nodes, 2);
  await watchAll(traffic);
  for (const node of [...nodes, ...nodes]) {
    await traffic.flows(50);
    await node.stop('SIGKILL');
    await node.start();
  }
  const watches = await watchAll(traffic);
  await traffic.flows(50);
  await nodes[1].stop('SIGKILL');
  for (const [at, { players: [, bo] }] of traffic.parties.entries()) {
    bo.node = nodes[0];
    watches[at][1] = await bo.watch();
  }
  await traffic.flows(50);
  await expectToConverge(traffic, watches);
});

test('a node whose listener is cut refuses nothing on a stale copy, converges and listens again', async ({ cluster, serve }) => {
  const [database, line] = [await cluster.database(), await relay(cluster)];
  const nodes = [await serve([], { database }), await serve([], { database: database.replace(`:${cluster.port}`, `:${line.port}`) })];
  const timesListening = () => nodes[1].log.split('"listening to the other nodes"').length - 1;
  await expect.poll(timesListening).toBe(1);
  const party = await Party.start(nodes);
  const [ann, bo] = await party.watch();
  line.deafen(true);

  // Bo's node has heard nothing of Ann's turn or of Di, and nobody tells it their version.
  while (party.view.position.castaway.scene.turn === 0) await party.play();
  ok(await party.players[1].send(rollFor(1), { step: party.view.step }));
  const di = new Player(nodes[0], party.room);
  ok(await di.send({ join: { name: 'Di' } }));
  di.node = nodes[1];
  await di.say('Let in');
  const { update } = await party.players[0].say('Can you hear me?');
  await bo.reaches(update.version);
  expect(said(bo.entries)).toEqual(['Let in', 'Can you hear me?']);

  await expect.poll(() => nodes[1].log, { timeout: 30_000 }).toContain('no longer listening');
  line.deafen(false);
  await expect.poll(timesListening, { timeout: 30_000 }).toBe(2);
  ann.send({ signal: { ping: 7 } });
  await bo.until(() => bo.heard('signal').length > 0);
});

test('a restart or crash of PostgreSQL loses nothing, and every socket converges', async ({ cluster, nodes }) => {
  const traffic = await Traffic.start(nodes, 2);
  const watches = await watchAll(traffic);
  for (const signal of ['SIGINT', 'SIGQUIT']) {
    await traffic.flows(100);
    await cluster.stop(signal);
    const health = await ask(nodes[0], '/healthz').finally(() => cluster.start());
    expect(health.status).toBe(503);
  }
  await traffic.flows(100);
  await expectToConverge(traffic, watches);
  await expect.poll(() => watches[0][0].presence.members).toEqual([0, 1, 2]);
  expect((await ask(nodes[0], '/healthz')).status).toBe(200);
  expect(nodes[0].log).not.toContain(PASSWORD);
});

test('a bot that is watched from both nodes acts once', async ({ nodes }) => {
  const party = await Party.start(nodes);
  const watches = await party.watch();
  for (const seat of [2, 1, 0]) ok(await party.send(seat, { hand: { seat } }));
  const goal = party.view.version + 5;
  for (const watch of watches) await watch.reaches(goal);
  const [first, second] = watches.map((watch) => watch.entries.filter((entry) => entry.version <= goal));
  expect(second).toEqual(first);
  expect(first.map((entry) => entry.version)).toEqual(times(goal, (at) => at + 1));
  const rolls = first.flatMap((entry) => entry.events).filter((event) => event.castaway?.rolled?.[0] === 0);
  expect(rolls).toHaveLength(1);
});

test('an older node leaves a newer room, and a newer schema, untouched', async ({ nodes: [node] }) => {
  const [newer, other] = [await Party.start(node), await Party.start(node)];
  const watch = await newer.players[0].watch();
  const stored = () => psql(node.database, 'SELECT * FROM rooms ORDER BY code');
  await psql(node.database, `UPDATE rooms SET version = version + 1, snapshot = '{"format":3}' WHERE code = '${newer.room}'`);
  const before = await stored();
  expectFailure(await newer.send(0, rollFor(0)), 422, 'unreadable', /newer Stragglers/);
  await watch.closed;

  await psql(node.database, 'UPDATE stragglers_schema SET version = 5');
  expectFailure(await other.send(0, rollFor(0)), 503, 'storage', /newer Stragglers/);
  expect((await ask(node, '/healthz')).status).toBe(503);
  expectOneLine(await stragglers('--addr', '127.0.0.1:0', '--database', node.database), /newer Stragglers/);
  expect(await stored()).toBe(before);
});

test('rooms imported from SQLite play on in PostgreSQL', async ({ server, nodes }) => {
  const parties = [await Party.start(server, 'castaway'), await Party.start(server, 'leftovers')];
  for (const party of parties) await party.play();
  const importRooms = () => stragglers('import', server.database, '--database', nodes[0].database);
  expect((await importRooms()).stdout).toMatch(/^Copied 2 rooms to postgres:\/\/127.0.0.1:\d+\/rooms\d+, and skipped 0 /);
  for (const party of parties) {
    const before = await party.players[1].look();
    for (const [seat, player] of party.players.entries()) player.node = nodes[seat % 2];
    expect(await party.players[1].look()).toEqual(before);
    await party.play();
  }
  expect((await importRooms()).stdout).toMatch(/^Copied 0 rooms .* skipped 2 /);
  for (const party of parties) await party.play();
});

test('TLS is required and verified as the URL asks, and a failure shows no password', async ({ cluster, serve }) => {
  const database = await cluster.database();
  const byName = database.replace('127.0.0.1', 'localhost') + '?hostaddr=127.0.0.1&';
  const [ours, theirs] = ['ours', 'theirs'].map((name) => `sslrootcert=${join(cluster.folder, `${name}.pem`)}`);
  const expectRefused = async (url, cause) => {
    const failure = await stragglers('--addr', '127.0.0.1:0', '--database', url);
    expectOneLine(failure, cause);
    expect(failure.stderr).not.toContain(PASSWORD);
  };
  await expectRefused(`${database}?sslmode=require`, /does not support TLS/);
  await expectRefused(database.replace(PASSWORD, `${PASSWORD}!`), /password authentication failed/);
  await cluster.certify('theirs');
  const settings = await cluster.certify('ours');
  await cluster.stop();
  await cluster.start(...settings);
  try {
    await expectRefused(`${database}?sslmode=verify-full`, /UnknownIssuer|no certificate authority/);
    for (const mode of ['require', 'verify-ca', 'verify-full']) await expectRefused(`${database}?sslmode=${mode}&${theirs}`, /UnknownIssuer/);
    await expectRefused(`${byName}sslmode=verify-full&${ours}`, /not valid for name/);
    await expectRefused(`${database}?sslrootcert=${join(cluster.folder, 'none.pem')}`, /none.pem cannot be read/);
    for (const url of [database, `${database}?sslmode=require`, `${byName}sslmode=verify-ca&${ours}`, `${database}?sslmode=verify-full&${ours}`]) {
      const node = await serve([], { database: url });
      await (await Party.start(node)).play();
      await expect.poll(() => node.log).toContain('listening to the other nodes');
      const encrypted = "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'stragglers'";
      expect(await psql(database, encrypted)).toBe('t');
      await node.stop();
    }
  } finally {
    await cluster.stop();
    await cluster.start();
  }
});
