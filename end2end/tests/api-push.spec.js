// Web Push, against a mock service on loopback. No test here reaches any other.
import { createECDH } from 'node:crypto';
import { join } from 'node:path';
import { Party, Player, Watch, call, metric, newToken, ok } from '../support/api.js';
import { expect, expectFailure, sqlite, stragglers, test as base, times } from '../support/hosting.js';
import { psql } from '../support/postgres.js';
import { decrypt, withService } from '../support/push.js';

const test = base.extend({
  service: withService,
  pushing: async ({ service, serve }, use) => use((settings, flags = []) => serve([...service.flags, ...flags], { launcher: service.launcher, ...settings })),
  server: async ({ pushing }, use) => use(await pushing()),
});

const [ANN, BO, CY] = [0, 1, 2];
const YOUR_TURN = 'Your turn, with Ann and Cy';
const turn = ({ view }) => view.position.castaway.scene.turn;
const play = async (party, seat, castaway) => ok(await party.send(seat, { play: { seat, action: { castaway } } }));

// Rolling and staying put draws no card, so it passes the turn whatever the dice.
async function passTo(party, seat) {
  do for (const action of ['roll', 'end_turn']) await play(party, turn(party), action);
  while (turn(party) !== seat);
}

async function atAnnsTurn(nodes) {
  const party = await Party.start(nodes);
  if (turn(party) !== ANN) await passTo(party, ANN);
  return party;
}

const WAITING = 'SELECT count(*) FROM subscriptions WHERE message IS NOT NULL';
const ask = ({ database }, sql) => (database.startsWith('postgres:') ? psql : sqlite)(database, sql);
const emptied = (node) => expect.poll(() => ask(node, WAITING)).toBe('0');
const nudge = ({ node, room, token }) => call(node, 'nudge', { room, token });

// From section 5 of RFC 8291.
function exampleBrowser() {
  const key = createECDH('prime256v1');
  key.setPrivateKey('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94', 'base64url');
  return { key, auth: Buffer.from('BTBZMqHH6r4Tts7J_aSIgg', 'base64url') };
}

test("the mock reads RFC 8291's own example", () => {
  const { key, auth } = exampleBrowser();
  const body = Buffer.from('DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN', 'base64url');
  expect(decrypt(body, key, auth)).toBe('When I grow up, I want to be a watermelon');
});

test('a turn is pushed once, signed and encrypted, in the language of whoever is away', async ({ server, service }) => {
  const party = await atAnnsTurn(server);
  ok(await party.send(ANN, { name_room: 'Sunday club' }));
  const [bo, cy] = [await service.subscribe(party.players[BO]), await service.subscribe(party.players[CY], 'es')];
  await passTo(party, BO);
  await party.players[ANN].say('Over to you');
  await emptied(server);
  expect(bo.pushes).toMatchObject([{ title: YOUR_TURN, body: 'Castaway, in Sunday club', room: party.room, lang: 'en', dir: 'ltr' }]);
  await passTo(party, CY);
  await emptied(server);
  expect(cy.pushes).toMatchObject([{ lang: 'es', title: expect.stringMatching(/^(?!Your turn).*Ann.*Bo/) }]);
  await passTo(party, BO);
  await emptied(server);
  const [first, second] = bo.pushes.map(({ headers }) => headers);
  expect(first.topic).toMatch(/^[\w-]{32}$/);
  expect(second.topic).toBe(first.topic);
  expect(JSON.stringify(first)).not.toContain(party.room);
  expect(await metric(server, 'pushes_sent_total')).toBe(3);
  expect(server.log).not.toContain('/send/');
});

test('nobody is pushed while they look, and a hidden tab or a dead line is not looking', async ({ server, service }) => {
  const party = await atAnnsTurn(server);
  const [inbox, watch] = [await service.subscribe(party.players[BO]), await party.players[BO].watch()];
  const round = async () => {
    await passTo(party, BO);
    await emptied(server);
    return inbox.pushes.length;
  };
  const hide = async (hidden) => {
    watch.send({ hidden });
    await watch.until(({ presence }) => (presence.hidden?.[0] === BO) === hidden);
  };
  expect(await round()).toBe(0);
  expect(ok(await nudge(party.players[ANN]))).toBe('looking');
  await hide(true);
  expect(await round()).toBe(1);
  const second = await party.players[BO].watch();
  expect(await round()).toBe(1);
  await second.close();
  await hide(false);
  expect(await round()).toBe(1);
  watch.socket.terminate();
  await expect.poll(inbox.titles).toEqual([YOUR_TURN, YOUR_TURN]);
});

test('a seat that is on two devices is pushed on both, until one stops', async ({ server, service }) => {
  const party = await atAnnsTurn(server);
  const { room, token } = party.players[BO];
  const [phone, laptop] = [await service.subscribe(party.players[BO]), await service.subscribe(party.players[BO])];
  await passTo(party, BO);
  await emptied(server);
  ok(await call(server, 'subscribe', { rooms: [{ room, token }], instead_of: laptop.subscription.endpoint }));
  await passTo(party, BO);
  await emptied(server);
  expect([phone.titles(), laptop.titles()]).toEqual([[YOUR_TURN, YOUR_TURN], [YOUR_TURN]]);
});

test('a trade is pushed to whoever it awaits', async ({ server, service, pushing }) => {
  const party = await atAnnsTurn(server);
  const inbox = await service.subscribe(party.players[BO]);
  // Bo is given the Gum, and stood beside Ann.
  await server.stop();
  const path = '$.table.stage.playing.castaway';
  const game = JSON.parse(await sqlite(server.database, `SELECT snapshot -> '${path}' FROM rooms`));
  const { players, tokens } = game.view.position.scene;
  const ground = party.view.setting.castaway.island.trimEnd().split('\n').slice(-20).join('');
  const isFree = (at) => ground[at] === '.' && !tokens.includes(at) && players[CY].at !== at;
  const at = times(399, Number).find((square) => square % 20 < 19 && isFree(square) && isFree(square + 1));
  Object.assign(players[ANN], { at });
  Object.assign(players[BO], { at: at + 1, items: game.pile.splice(game.pile.indexOf('gum'), 1) });
  await sqlite(server.database, `UPDATE rooms SET snapshot = json_set(snapshot, '${path}', json('${JSON.stringify(game).replaceAll("'", "''")}'))`);
  party.players[ANN].node = await pushing({ database: server.database });
  await play(party, ANN, { trade: { from: ANN, to: BO, take: ['gum'] } });
  await expect.poll(inbox.titles).toEqual(['Ann offers you a trade']);
});

test('a nudge reaches the player whose turn it is, once in ten minutes', async ({ server, service }) => {
  const party = await atAnnsTurn(server);
  const [ann, bo, cy] = party.players;
  await passTo(party, BO);
  expect(ok(await nudge(ann))).toBe('unsubscribed');
  const inbox = await service.subscribe(bo);
  const watcher = new Player(server, party.room);
  expectFailure(await nudge(watcher), 403, 'forbidden');
  ok(await watcher.send({ join: { name: 'Di' } }));
  for (const unfit of [watcher, bo]) expectFailure(await nudge(unfit), 422, 'refused', /Only a player can nudge/);
  expect(ok(await nudge(ann))).toBe('sent');
  expectFailure(await nudge(cy), 429, 'limit', /once in 10 minutes/);
  await emptied(server);
  expect(inbox.titles()).toEqual(['Ann nudged you: it is your turn']);
});

test('404 and 410 drop a subscription, and a redirect is not followed', async ({ server, service }) => {
  const party = await atAnnsTurn(server);
  const [ann, bo, cy] = await Promise.all(party.players.map((player) => service.subscribe(player)));
  const elsewhere = await service.inbox(server);
  ann.answers.push([307, { location: elsewhere.subscription.endpoint }]);
  bo.answers.push([404]);
  cy.answers.push([410]);
  for (const seat of [BO, CY, ANN, BO, CY, ANN]) {
    await passTo(party, seat);
    await emptied(server);
  }
  expect([ann, bo, cy, elsewhere].map(({ pushes }) => pushes.length)).toEqual([2, 1, 1, 0]);
  expect(await ask(server, 'SELECT member FROM subscriptions')).toBe('0');
});

test('429 is honoured through a crash, and the newest message is the one sent', async ({ server, service }) => {
  const party = await atAnnsTurn(server);
  const inbox = await service.subscribe(party.players[BO]);
  inbox.answers.push([429, { 'retry-after': '3' }]);
  await passTo(party, BO);
  await expect.poll(() => ask(server, "SELECT not_before - strftime('%s') BETWEEN 0 AND 4 FROM subscriptions"), { intervals: [50] }).toBe('1');
  ok(await nudge(party.players[CY]));
  await server.stop('SIGKILL');
  await server.start(...service.flags);
  await emptied(server);
  expect(inbox.titles()).toEqual([YOUR_TURN, 'Cy nudged you: it is your turn']);
  expect(inbox.pushes[1].at - inbox.pushes[0].at).toBeGreaterThanOrEqual(3000);
});

test('a service that does not answer holds up no move and nobody else, and stale news is dropped', async ({ server, service }) => {
  const party = await atAnnsTurn(server);
  const [bo, cy] = [await service.subscribe(party.players[BO]), await service.subscribe(party.players[CY])];
  let answer;
  bo.answers.push(new Promise((resolve) => (answer = resolve)));
  await passTo(party, BO);
  await expect.poll(bo.titles).toHaveLength(1);
  await passTo(party, CY);
  await expect.poll(cy.titles).toHaveLength(1);
  answer([503, { 'retry-after': '1' }]);
  await emptied(server);
  expect(bo.pushes).toHaveLength(1);
});

test('a subscription is refused unless it is for a listed service, over HTTPS, from a member', async ({ server, service, serve }) => {
  const [{ room, token }] = (await Party.gather(server)).players;
  const { subscription } = await service.inbox(server);
  const subscribe = (change, more = {}, node = server) => call(node, 'subscribe', { rooms: [{ room, token }], subscription: { ...subscription, ...change }, ...more });
  for (const endpoint of [`http://${service.host}/a`, `https://127.0.0.1:${server.port}/a`, `https://a@${service.host}/a`, '']) {
    expectFailure(await subscribe({ endpoint }), 422, 'refused', /only over HTTPS/);
  }
  expectFailure(await subscribe({ keys: { p256dh: 'AAAA', auth: 'AAAA' } }), 400, 'malformed', /keys/);
  expectFailure(await subscribe({}, { language: 'tlh' }), 400, 'malformed', /language/);
  expectFailure(await subscribe({}, { rooms: times(31, () => ({ room, token })) }), 413, 'too_large', /30 rooms/);
  expect(ok(await subscribe({}, { rooms: [{ room, token: newToken() }] }))).toMatchObject([{ error: { error: 'forbidden' } }]);
  expect(await ask(server, 'SELECT count(*) FROM subscriptions')).toBe('0');

  expectFailure(await subscribe({}, {}, await serve()), 422, 'refused', /only over HTTPS/);
  const off = await serve([...service.flags, '--no-push']);
  expect(ok(await call(off, 'push-key', {}))).toBeNull();
  expectFailure(await subscribe({}, {}, off), 422, 'refused', /sends no push/);
});

test('pushes stop on request, and stay behind when a seat moves to another device', async ({ server, service }) => {
  const party = await atAnnsTurn(server);
  const [, bo, cy] = party.players;
  const inboxes = [await service.subscribe(bo), await service.subscribe(cy)];
  ok(await call(server, 'subscribe', { rooms: [{ room: bo.room, token: bo.token }] }));
  ok(await call(server, 'change-device', { room: cy.room, old_token: cy.token, token: (cy.token = newToken()) }));
  for (const seat of [BO, CY]) {
    await passTo(party, seat);
    await emptied(server);
  }
  expect(inboxes.flatMap(({ pushes }) => pushes)).toEqual([]);
});

test('the key and subscriptions come through a backup and an import, and two nodes push once', async ({ server, service, cluster, pushing }) => {
  const party = await atAnnsTurn(server);
  const inbox = await service.subscribe(party.players[BO]);
  const [copy, database] = [join(server.folder, 'copy.db'), await cluster.database()];
  expect((await stragglers('backup', copy, '--database', server.database)).code).toBe(0);
  expect((await stragglers('import', copy, '--database', database)).code).toBe(0);
  const nodes = await Promise.all([pushing({ database }), pushing({ database })]);
  party.players.forEach((player, seat) => (player.node = nodes[seat % 2]));
  // Both nodes wait for the same second, and then race to claim the message.
  inbox.answers.push([429, { 'retry-after': '5' }]);
  await passTo(party, BO);
  await expect.poll(inbox.titles, { timeout: 20_000 }).toHaveLength(2);
  await emptied(nodes[0]);
  expect(inbox.titles()).toEqual([YOUR_TURN, YOUR_TURN]);

  // Bo looks through one node while Ann moves through the other.
  const watch = await Watch.open(nodes[0], { room: party.room });
  await party.players[BO].watch();
  await watch.until(({ presence }) => presence.members.includes(BO));
  await passTo(party, BO);
  await emptied(nodes[0]);
  expect(inbox.pushes).toHaveLength(2);
});

test('a stored key, subscription, nudge and timer still work', async ({ server, service, pushing }) => {
  const database = join(server.folder, 'old.db');
  await sqlite(database, `.read '${join(import.meta.dirname, '../../tests/fixtures/rooms-pushing.v2.sql')}'`);
  const inbox = service.inboxFor(await sqlite(database, 'SELECT public FROM push_key'));
  Object.assign(inbox, exampleBrowser());
  // Only the clock and the mock's address have moved on.
  await sqlite(database, `UPDATE rooms SET touched = strftime('%s');
    UPDATE subscriptions SET endpoint = '${inbox.subscription.endpoint}', not_before = 0, message = json_set(message, '$.left', strftime('%s') + 0)`);
  const node = await pushing({ database });
  await expect.poll(inbox.titles).toEqual(['Cy nudged you: it is your turn']);
  const { update } = ok(await call(node, 'view', { room: inbox.pushes[0].room }));
  expect(update.company.timer).toEqual({ seconds: 300, lapses: 0 });
  expect(update.entries.flatMap((entry) => entry.timer_notices ?? [])).toContainEqual({ timed_out: { seat: 'Ann' } });
});

test("unwatched bots play on to the next person's turn, even through a crash", async ({ server, service }) => {
  const party = await atAnnsTurn(server);
  const inbox = await service.subscribe(party.players[CY]);
  ok(await party.send(BO, { hand: { seat: BO } }));
  await passTo(party, BO);
  await server.stop('SIGKILL');
  await server.start(...service.flags);
  await expect.poll(() => inbox.pushes.length, { timeout: 30_000 }).toBeGreaterThan(0);
  expect(inbox.titles()[0]).toBe('Your turn, with Ann and Bo');
  await expect.poll(() => metric(server, 'rooms_open')).toBe(0);
});

test('one call says how all of a player\'s rooms stand', async ({ server }) => {
  const [playing, lobby] = [await atAnnsTurn(server), await Party.gather(server, 'leftovers')];
  const read = playing.view.version;
  for (const [seat, line] of [[BO, 'Hello'], [ANN, 'Mine'], [CY, 'Hurry']]) await playing.players[seat].say(line);
  const own = ({ room, token }, more) => ({ room, token, ...more });
  const rooms = [own(playing.players[ANN], { read }), own(playing.players[BO]), own(lobby.players[CY]), own(new Player(server, lobby.room)), own(new Player(server, 'ACFH3467'))];
  expect(ok(await call(server, 'rooms', { rooms }))).toMatchObject([
    { room: { game: 'castaway', need: 'turn', play: { waiting_for: 'Ann' }, with: ['Bo', 'Cy'], unread: 2 } },
    { room: { need: null, unread: 0 } },
    { room: { game: 'leftovers', play: 'lobby' } },
    { error: { error: 'forbidden' } },
    { error: { error: 'no_room' } },
  ]);
  expectFailure(await call(server, 'rooms', { rooms: times(31, () => rooms[0]) }), 413, 'too_large');
});

test('the timer runs only while a player looks, and two nodes take one decision', async ({ nodes }) => {
  const party = await atAnnsTurn(nodes);
  expectFailure(await party.send(ANN, { timer: 1 }), 422, 'refused', /5 to 600 seconds/);
  ok(await party.send(ANN, { timer: 5 }));
  const screen = await Watch.open(nodes[0], { room: party.room, screen: true });
  const bo = await Watch.open(nodes[1], { room: party.room, token: party.players[BO].token, hidden: true });
  await screen.until(({ presence }) => presence.hidden);
  expect([screen.presence.time_left, bo.presence.time_left]).toEqual([undefined, undefined]);
  bo.send({ hidden: false });
  await screen.until(({ presence }) => presence.time_left);
  // The first is the timer's starting.
  await screen.reaches(party.view.version + 2);
  await bo.close();
  await screen.until(({ presence }) => !presence.time_left);
  const { update } = await party.players[ANN].look(party.view.version);
  expect(update.entries.filter(({ events }) => events.length > 0)).toMatchObject([{ seat: ANN, timer_notices: [{ timed_out: { seat: 'Ann' } }] }]);
  expect(update.company.seats[ANN].player).toEqual({ person: ANN });
});
