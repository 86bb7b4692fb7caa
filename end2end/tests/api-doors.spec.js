// Who gets into a room, what they see there, and what nobody can use up.
import { Party, Player, Watch, call, metric, newToken, ok, rollFor, said } from '../support/api.js';
import { paddedGame, stuffChat } from '../support/floods.js';
import { expect, expectFailure, sqlite, test, times } from '../support/hosting.js';

const create = (server, opening) => call(server, 'create', { token: newToken(), opening });
const closed = (server) => expect.poll(() => metric(server, 'rooms_open')).toBe(0);

async function watcherOf({ room, players }, name) {
  const watcher = new Player(players[0].node, room);
  ok(await watcher.send({ join: { name, watch: true } }));
  return watcher;
}

test('a locked room is for its members, even once the game is over', async ({ server }) => {
  const party = await Party.gather(server, 'leftovers');
  const [{ room }, di, tv] = [party, await watcherOf(party, 'Di'), newToken()];
  const screen = await Watch.open(server, { room, token: tv, screen: true });
  expect(screen.presence).toEqual({ members: [], guests: 0, screens: 1 });
  const short = { choose: { leftovers: { map: 'name: Short\n20', strict: false } } };
  for (const command of [short, { lock: true }, { remove: 3 }, 'start', { say: 'Secret' }]) ok(await party.send(0, command));
  expectFailure(await call(server, 'view', { room, token: newToken(), screen: true }), 403, 'forbidden', /locked/);
  while (['rolling', 'writing', 'rescue'].includes(party.view.position.leftovers.phase)) await party.play();

  ok(await party.send(0, { say: 'Secret too' }));
  await screen.reaches(party.view.version);
  expect(JSON.stringify(screen.frames)).not.toContain('Secret');
  for (const name of ['view', 'chat']) expectFailure(await call(server, name, { room, before: 999 }), 403, 'forbidden', /locked/);
  expectFailure(await call(server, 'view', { room, token: di.token }), 403, 'forbidden', /You were removed/);
  expect(await party.players[1].wholeChat()).toEqual(['Secret', 'Secret too']);
});

test('a resent join does not undo a removal, and a new one takes no seat', async ({ server }) => {
  const party = await Party.gather(server);
  const di = new Player(server, party.room);
  const join = async (id) => ok(await di.send({ join: { name: 'Di' } }, { id }));
  await join('first');
  ok(await party.send(0, { remove: 3 }));
  expect(await join('first')).toMatchObject({ you: null, removed: true, update: { version: party.view.version } });
  expect((await join('second')).update.company.seats).toHaveLength(3);
  expectFailure(await di.send({ add_seat: { name: 'Di' } }), 403, 'forbidden', /a player must give you a seat/);
});

test('an id acts once, however much has happened since', async ({ server }) => {
  const party = await Party.start(server);
  const [ann] = party.players;
  await ann.say('Once', { id: 'once' });
  for (let line = 0; line < 70; line++) ok(await party.send(1, { say: 'More' }));
  for (const command of ['end', 'start']) ok(await party.send(0, command));
  await closed(server);
  expect((await ann.say('Once', { id: 'once' })).update.version).toBe(party.view.version);
});

test('a private link works once and expires, and so does a token used as one', async ({ server }) => {
  const { room, players: [ann] } = await Party.gather(server);
  const move = (from, to) => call(server, 'change-device', { room, old_token: from, token: to });
  const linkOf = async (token, secret = newToken()) => (ok(await call(server, 'seat-link', { room, token, secret })), secret);
  const expectDead = async (link) => expectFailure(await move(link, newToken()), 403, 'forbidden', /used already, or has expired/);
  const [link, phone] = [await linkOf(ann.token), newToken()];
  expectFailure(await call(server, 'command', { room, token: link, id: '1', step: 0, command: 'start' }), 403, 'forbidden');
  for (const [from, to] of [[link, phone], [phone, ann.token], [ann.token, phone]]) expect(ok(await move(from, to)).you).toBe(0);
  for (const used of [link, phone, ann.token]) await expectDead(used);

  const late = await linkOf(phone);
  await closed(server);
  const expires = Number(await sqlite(server.database, "SELECT snapshot ->> '$.links[0].expires' FROM rooms"));
  expect(Math.round((expires - Date.now() / 1000) / 60)).toBe(15);
  await sqlite(server.database, `UPDATE rooms SET snapshot = replace(snapshot, '"expires":${expires}', '"expires":${expires - 901}')`);
  await expectDead(late);
});

test('a watcher cannot use up the sockets or the commands that the players need', async ({ serve }) => {
  const server = await serve(['--sockets-per-room', '2', '--max-commands', '16']);
  const party = await Party.start(server);
  const di = await watcherOf(party, 'Di');
  const sockets = await Promise.all(times(6, () => di.watch()));
  expect(sockets.filter(({ frames }) => frames[0].welcome)).toHaveLength(4);
  for (const { frames } of await party.watch()) expect(frames[0].welcome).toBeDefined();
  for (const [talker, limit] of [[di, 8], [party.players[1], 16]]) {
    let answer;
    while ((answer = await talker.send({ say: 'Spam' })).status === 200);
    expectFailure(answer, 429, 'limit', new RegExp(`limit of ${limit} commands`));
  }
  for (const command of [rollFor(0), { remove: 3 }, { lock: true }]) ok(await party.send(0, command));
  const own = await Promise.all(times(16, () => party.players[1].watch()));
  expect(own.flatMap((watch) => watch.heard('closed'))).toEqual([{ error: 'limit', message: expect.stringContaining('for one person') }]);
});

test('rooms made at once stop at the limit', async ({ serve }) => {
  const server = await serve(['--max-rooms', '10']);
  const answers = await Promise.all(times(40, () => create(server, { game: 'castaway' })));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(10);
  expect(await sqlite(server.database, 'SELECT count(*) FROM rooms')).toBe('10');
});

test('long lists are refused, and an address that has uploaded its fill can still play', async ({ serve }) => {
  const server = await serve(['--mb-per-day', '1']);
  const party = await Party.gather(server);
  const setting = { castaway: { starts: Array(7).fill(party.view.setting.castaway.starts?.[0] ?? 0) } };
  for (const answer of [await create(server, { setting }), await party.send(0, { choose: setting })]) {
    expectFailure(answer, 413, 'too_large', /starting squares/);
  }
  expectFailure(await create(server, { save: paddedGame(1, 2001) }), 413, 'too_large', /list/);
  ok(await create(server, { save: paddedGame(150, 400) }));
  expectFailure(await create(server, { save: paddedGame(150, 400) }), 429, 'limit', /1 MB of uploaded games a day/);
  for (const command of [{ say: 'Hi' }, 'start']) ok(await party.send(0, command));
  await Party.gather(server);
});

test('a reply holds the whole game and the latest chat, and the rest comes by the page', async ({ server }) => {
  const party = await Party.start(server);
  await closed(server);
  stuffChat(server.database, party.room, 450, 'x'.repeat(500));
  const [ann] = party.players;
  const { update } = await ann.look();
  expect([said(update.entries).length, update.entries.length]).toEqual([200, 204]);
  expect(update.chat_before).toBe(255);
  expect(await ann.wholeChat()).toHaveLength(450);
  expect((await ann.watch()).entries).toEqual(update.entries);
});
