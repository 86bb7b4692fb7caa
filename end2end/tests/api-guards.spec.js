// Limits, headers and what an operator can see.
import { Party, Player, Watch, ask, call, metric, newToken, ok, openSocket, said } from '../support/api.js';
import { allBots, longHistory, longStory, sentences, story, upload } from '../support/heavy.js';
import { expect, expectFailure, sqlite, stragglers, test, times } from '../support/hosting.js';

const create = (server, headers) => call(server, 'create', { token: newToken(), opening: { game: 'leftovers' } }, headers);
const refusal = (opening) => opening.then(() => Promise.reject(new Error('the socket opened')), (error) => error);
const expectLimit = (answer, name) => expectFailure(answer, 429, 'limit', new RegExp(`limit of ${name} has been reached`));

test('too much in one body, frame or text is refused by name', async ({ server }) => {
  const { room, players: [ann] } = await Party.gather(server);
  const announced = (name, bytes) => ask(server, `/api/v1/${name}`, '', { 'content-length': bytes, connection: 'close' });
  expect(await announced('command', 300_000)).toMatchObject({ status: 413, text: expect.stringContaining('256 KB') });
  expect(await announced('create', 5_000_000)).toMatchObject({ status: 413, text: expect.stringContaining('4096 KB') });
  const chunked = await ask(server, '/api/v1/view', ' '.repeat(256 * 1024 + 1), { 'transfer-encoding': 'chunked', connection: 'close' });
  expect(chunked.status).toBe(413);
  expectFailure(await ann.send({ say: 'x'.repeat(501) }), 413, 'too_large', /limit is 500/);
  expectFailure(await ann.send({ say: 'Hi' }, { id: 'x'.repeat(65) }), 400, 'malformed', /1 to 64/);
  expectFailure(await new Player(server, room).send({ join: { name: 'x'.repeat(200) } }), 422, 'refused', /name/i);
  const watch = await ann.watch();
  watch.send({ signal: { typing: { seat: 0, step: 0, text: 'x'.repeat(17_000), spend: [] } } });
  await watch.closed;
  expect(watch.frames.at(-1).closed).toEqual({ error: 'too_large', message: 'A message is at most 16 KB.' });
});

test('what cannot be read gets a 400 that says so', async ({ server }) => {
  for (const body of ['', '{', '[]', '{"room":7}', '['.repeat(10_000)]) {
    const { status, text } = await ask(server, '/api/v1/view', body);
    expectFailure({ status, body: JSON.parse(text) }, 400, 'malformed', /cannot be read/);
  }
  expectFailure(await call(server, 'create', { token: newToken(), opening: { save: '{"stragglers":1' } }), 400, 'malformed', /cut short/);
  expectFailure(await call(server, 'view', { room: 'ACF' }), 404, 'no_room', /this has 3/);
  expect((await Watch.open(server, 'anything')).frames[0].closed.error).toBe('malformed');
});

test('each limit on rooms, commands and requests gives a 429 that names it', async ({ serve }) => {
  for (const [flag, name] of [
    ['--max-rooms', '2 rooms'],
    ['--rooms-per-minute', '2 new rooms a minute from one address'],
    ['--requests-per-minute', '2 requests a minute from one address'],
  ]) {
    const server = await serve([flag, '2']);
    [await create(server), await create(server)].forEach(ok);
    expectLimit(await create(server), name);
  }
  const { players: [ann] } = await Party.gather(await serve(['--max-commands', '3']));
  expectLimit(await ann.send({ say: 'One more' }), '3 commands in one room');
});

test('each limit on sockets is named, and a crowd cannot keep a player out', async ({ serve }) => {
  for (const [flag, name] of [['--max-sockets', '2 sockets'], ['--sockets-per-address', '2 sockets from one address']]) {
    const server = await serve([flag, '2']);
    const sockets = [await openSocket(server), await openSocket(server)];
    expectLimit(await refusal(openSocket(server)), name);
    sockets[0].close();
    await expect.poll(() => metric(server, 'sockets')).toBe(1);
    await openSocket(server);
  }
  const server = await serve(['--sockets-per-room', '2']);
  const { room, players: [ann] } = await Party.gather(server);
  await Promise.all(times(2, () => Watch.open(server, { room })));
  expect((await Watch.open(server, { room })).frames[0].closed.message).toMatch(/limit of 2 connections to one room/);
  expectLimit(await call(server, 'view', { room, token: newToken() }), '2 connections to one room');
  expect((await ann.watch()).frames[0].welcome.you).toBe(0);
});

test('a save whose words could not have been written is refused', async ({ server }) => {
  const save = story(({ position }) => (position.story = sentences(1, { text: 'a', breaks: times(513, () => 0) })));
  expectFailure(await call(server, 'create', { token: newToken(), opening: { save } }), 400, 'malformed', /damaged/i);
});

test('an address answers for the memory of the rooms that it has open, until they close', async ({ serve }) => {
  const server = await serve(['--mb-open-per-address', '1', '--trust-proxy']);
  const [first, second] = [await upload(server, longStory(0.15)), await upload(server, longStory(0.15))];
  const watch = await first.watch();
  expectLimit(await call(server, 'view', { room: second.room }), '1 MB of open rooms for one address');
  ok(await call(server, 'view', { room: second.room }, { 'x-forwarded-for': '192.0.2.1' }));
  await watch.close();
  await expect.poll(() => metric(server, 'rooms_open')).toBe(0);
  ok(await call(server, 'view', { room: second.room }));
});

test('a laugh in a large room is charged for all that it rewrites', async ({ serve }) => {
  const host = await upload(await serve(['--mb-per-day', '1']), longStory());
  const laugh = (often) => host.send({ laugh: { sentence: 0, times: often } });
  [await laugh(1), await laugh(0)].forEach(ok);
  expectLimit(await laugh(1), '1 MB of chat a day from one address');
});

test("bots' moves are charged to the room's maker, who can still play, and not to a watcher", async ({ serve }) => {
  const server = await serve(['--mb-per-day', '1', '--trust-proxy']);
  const watcher = { 'x-forwarded-for': '192.0.2.1' };
  const { room } = await upload(server, longStory(1, allBots));
  await Watch.open(server, { room }, watcher);
  await expect.poll(() => metric(server, 'bots_held_back_total'), { timeout: 30_000 }).toBe(1);
  expect(await metric(server, 'commands_total')).toBe(2);
  await (await Party.start(server)).play();
  const own = ok(await call(server, 'create', { token: newToken(), opening: { save: longStory(1, allBots) } }, watcher));
  const watch = await Watch.open(server, { room: own }, watcher);
  await watch.reaches(watch.view.version + 1);
});

test('a history of a few large entries, or of very many, is sent from its end', async ({ server }) => {
  for (const [entries, events, sent] of [[20, 500, 20], [5100, 1, 5000]]) {
    const { update } = await (await upload(server, longHistory(entries, events))).look();
    expect(update.entries).toHaveLength(sent);
    expect(update.entries.at(-1).version).toBe(update.began + entries);
  }
});

test('guessing at codes is limited, all at once or not, and never shuts out a member', async ({ serve }) => {
  const server = await serve(['--guesses-per-minute', '2']);
  const { room, players: [ann] } = await Party.gather(server);
  const guesses = await Promise.all([...'ACFHJK'].map((letter) => call(server, 'view', { room: letter.repeat(8) })));
  expect(guesses.map((answer) => answer.status).sort()).toEqual([404, 404, 429, 429, 429, 429]);
  expectLimit(await call(server, 'view', { room }), '2 wrong room codes a minute from one address');
  expect((await ask(server, `/r/${room}`)).status).toBe(429);
  await ann.say('Still here');
});

test('six players behind one address meet no limit', async ({ server }) => {
  // Far more than a minute of the briskest evening, at once: two tabs each, polling, typing and typos.
  const party = await Party.start(server, 'leftovers', ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']);
  const watches = [...(await party.watch()), ...(await party.watch())];
  for (let move = 0; move < 60; move++) {
    await party.play();
    for (const [seat, player] of party.players.entries()) {
      watches[seat].send({ signal: { typing: { seat, step: party.view.step, text: 'Soup', spend: [] } } });
      await player.look(party.view.version);
      if (move % 20 === 0) {
        expect((await call(server, 'view', { room: 'AAAAAAAA' })).status).toBe(404);
        expect((await ask(server, `/r/${party.room}`)).status).toBe(200);
        ok(await create(server));
      }
    }
  }
  for (const watch of watches) await watch.reaches(party.view.version);
  expect(watches.flatMap((watch) => watch.heard('closed'))).toEqual([]);
});

test('a forwarded address is believed only with --trust-proxy, and only the proxy\'s own entry', async ({ serve }) => {
  const statuses = async (server) => {
    const seen = [];
    for (const chain of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.2']) seen.push((await create(server, { 'x-forwarded-for': chain })).status);
    return seen;
  };
  expect(await statuses(await serve(['--rooms-per-minute', '1']))).toEqual([200, 429, 429]);
  expect(await statuses(await serve(['--rooms-per-minute', '1', '--trust-proxy']))).toEqual([200, 200, 429]);
});

test('a reader who stops is not queued for, holds nobody up, and catches up afterwards', async ({ server }) => {
  const party = await Party.gather(server);
  const [slow, quick] = await party.watch();
  slow.socket.pause();
  // 30 MB of drafts: several times what the kernel will hold for a socket.
  const [drafts, text] = [2000, 'x'.repeat(15_000)];
  const writers = await Promise.all(times(4, () => party.players[1].watch()));
  for (let round = 1; round <= drafts / writers.length; round++) {
    for (const writer of writers) writer.send({ signal: { typing: { seat: 1, step: 0, text, spend: [] } } });
    await quick.until(({ frames }) => frames.filter((frame) => frame.signal).length >= round * writers.length);
    for (const writer of writers) writer.frames.length = 0;
  }
  const { update } = await party.players[2].say('Missed me?');
  slow.socket.resume();
  // On a slow machine the server will have given up on it by now, and then it connects again.
  const caughtUp = await Promise.any([slow.reaches(update.version).then(() => slow), slow.closed.then(() => party.players[0].watch())]);
  expect(said(caughtUp.entries)).toEqual(['Missed me?']);
  expect(slow.heard('signal').length).toBeLessThan(drafts / 2);
});

test('a reply holds only the latest of a very long history', async ({ server }) => {
  const { players: [ann] } = await Party.gather(server);
  await server.stop();
  await sqlite(server.database, `
    UPDATE rooms SET version = 6000, snapshot = replace(snapshot, '"version":3,', '"version":6000,');
    INSERT INTO journal SELECT code, value, '', '{"version":' || value || ',"events":[]}', 0 FROM rooms, generate_series(4, 6000)`);
  await server.start();
  expect((await ann.look()).update.entries.map((entry) => entry.version)).toEqual(times(5000, (at) => 1001 + at));
});

test('pages carry the security headers, and a socket from another site is refused', async ({ server, serve }) => {
  for (const path of ['/', '/r/AAAAAAAA', '/nowhere']) {
    const { headers } = await ask(server, path);
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'x-frame-options': 'DENY', 'referrer-policy': 'no-referrer' });
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; .*frame-ancestors 'none'$/);
    expect(headers['content-security-policy']).not.toMatch(/'unsafe-/);
  }
  const proxied = { origin: 'https://games.example', 'x-forwarded-host': 'games.example' };
  for (const headers of [{ origin: 'https://games.example' }, { origin: 'null' }, proxied]) {
    expectFailure(await refusal(openSocket(server, headers)), 403, 'forbidden', /Origin/);
  }
  await openSocket(server, { origin: server.url });
  await openSocket(await serve(['--trust-proxy']), proxied);
});

test('metrics count what happens, empty rooms leave memory, and the log is JSON', async ({ server }) => {
  const party = await Party.start(server);
  const watches = await party.watch();
  await party.send(1, 'start');
  const counts = { rooms_open: 1, rooms_stored: 1, sockets: 3, commands_total: 4, refusals_total: 1, commit_seconds_count: 4 };
  for (const [name, count] of Object.entries(counts)) expect(await metric(server, name), name).toBe(count);
  for (const line of (await ask(server, '/metrics')).text.trim().split('\n')) expect(line).toMatch(/^(# EOF|# (HELP|TYPE) \w+ .+|\w+(\{le=".+"\})? [\d.]+)$/);
  await watches[0].until(({ frames }) => frames.includes('heartbeat'));
  await Promise.all(watches.map((watch) => watch.close()));
  await expect.poll(() => metric(server, 'rooms_open')).toBe(0);
  await server.stop();
  expect(server.log.trim().split('\n').map((line) => JSON.parse(line).message)).toEqual(['room created', 'stopping']);
});

test('--help explains every flag, and names its environment variable', async () => {
  const flags = (await stragglers('--help')).stdout.split(/\n(?= +--)/).slice(1);
  expect(flags.length).toBeGreaterThan(10);
  for (const text of flags) {
    const name = /--([\w-]+)/.exec(text)[1].toUpperCase().replaceAll('-', '_');
    expect(text).toMatch(new RegExp(`[A-Z][a-z]+ [^]*\\[env:\\s+STRAGGLERS_${name}`));
  }
});
