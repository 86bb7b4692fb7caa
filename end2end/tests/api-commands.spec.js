// Commands, secrets and bots, through the public API.
import { setTimeout as sleep } from 'node:timers/promises';
import { Party, Player, Watch, ask, call, metric, newToken, ok, rollFor, said } from '../support/api.js';
import { expect, expectFailure, sqlite, test, times } from '../support/hosting.js';

test('a resent command acts once, at the same moment, later or after a restart', async ({ server }) => {
  const { players: [ann], view } = await Party.start(server);
  const roll = () => ann.send(rollFor(0), { id: 'once', step: view.step });
  const answers = [...(await Promise.all(times(5, roll))), await roll()];
  await server.stop('SIGKILL');
  await server.start();
  ann.insists = true;
  answers.push(await roll());
  for (const answer of answers) expect(ok(answer).update).toEqual(answers[0].body.update);
  expect(answers[0].body.update.version).toBe(view.version + 1);
});

test('a join whose answer was lost takes one seat, and ids are each member\'s own', async ({ server }) => {
  const { room, players: [ann] } = await Party.gather(server);
  const di = new Player(server, room);
  const joins = await Promise.all(times(3, () => di.send({ join: { name: 'Di' } }, { id: '1' })));
  expect(joins.map((answer) => ok(answer).you)).toEqual([3, 3, 3]);
  const { update } = await ann.say('Hello', { id: '1' });
  expect(update.company.seats).toHaveLength(4);
  expect(said(update.entries)).toEqual(['Hello']);
});

test('simultaneous commands all apply where they can, and the loser of a conflict is told why', async ({ server }) => {
  const party = await Party.start(server);
  const [[ann], { step }, [watch]] = [party.players, party.view, await party.watch()];
  const lines = times(12, (at) => `Line ${at}`);
  const talk = lines.map((line, at) => party.players[at % 3].say(line));
  const taps = await Promise.all(times(2, () => ann.send(rollFor(0), { step })));
  await Promise.all(talk);
  const [won, lost] = taps.sort((a, b) => a.status - b.status);
  ok(won);
  expectFailure(lost, 409, 'too_late', /Another move got in just before yours/);
  await watch.reaches(party.view.version + 13);
  expect(said(watch.entries).sort()).toEqual(lines.sort());
  expect(watch.entries.map((entry) => entry.version)).toEqual(times(party.view.version + 13, (at) => at + 1));
});

test('nobody acts for a seat without its token', async ({ server }) => {
  const party = await Party.start(server);
  const [{ room, view }, [ann, bo]] = [party, party.players];
  const [watch, stranger] = [await ann.watch(), new Player(server, room)];
  const { step } = view;
  for (const player of [bo, stranger]) expectFailure(await player.send(rollFor(0), { step }), 403, 'forbidden', /not yours/);
  for (const command of [{ say: 'Hi' }, { lock: true }, { remove: 1 }, { hand: { seat: 0, to: 3 } }]) {
    expectFailure(await stranger.send(command), 403, 'forbidden');
  }
  expectFailure(await call(server, 'command', { room, token: '', id: '1', step, command: rollFor(0) }), 403, 'forbidden', /token/);
  expectFailure(await call(server, 'change-device', { room, old_token: newToken(), token: stranger.token }), 403, 'forbidden');
  expect((await ann.look()).update.version).toBe(view.version);

  const [asStranger, asBo] = [await stranger.watch(), await bo.watch()];
  asStranger.send({ signal: { ping: 1 } });
  await asStranger.close();
  asBo.send({ signal: { typing: { seat: 0, step, text: 'Not mine', spend: [] } } });
  asBo.send({ signal: { ping: 2 } });
  await watch.until(() => watch.heard('signal').length > 0);
  expect(watch.heard('signal')).toEqual([{ from: 1, signal: { ping: 2 } }]);
});

test('a seat that moves to another device leaves its old token useless', async ({ server }) => {
  const { room, view, players: [ann] } = await Party.start(server);
  const phone = new Player(server, room);
  const move = () => call(server, 'change-device', { room, old_token: ann.token, token: phone.token });
  expect([ok(await move()).you, ok(await move()).you]).toEqual([0, 0]);
  expectFailure(await ann.send(rollFor(0), { step: view.step }), 403, 'forbidden');
  ok(await phone.send(rollFor(0), { step: view.step }));
});

test('someone removed from a locked room hears no more of it', async ({ server }) => {
  const party = await Party.gather(server);
  const watch = await party.players[2].watch();
  for (const command of [{ lock: true }, { remove: 2 }, { say: 'At last' }]) ok(await party.send(0, command));
  await watch.closed;
  expect(watch.frames.at(-1).closed.message).toMatch(/locked/);
  expect(said(watch.entries)).toEqual([]);
  expectFailure(await call(server, 'view', { room: party.room }), 403, 'forbidden', /locked/);
});

test('no answer, frame, page or log line holds the deck\'s order, the seed or a token', async ({ server }) => {
  const party = await Party.start(server);
  const watches = [...(await party.watch()), await Watch.open(server, { room: party.room })];
  const stored = () => sqlite(server.database, 'SELECT snapshot FROM rooms');
  const { keys, table } = JSON.parse(await stored());
  const shown = [];
  for (let move = 0; move < 30; move++) shown.push((await party.play()).text);
  shown.push((await party.send(1, { play: { seat: 9, action: { castaway: 'roll' } } })).text);
  shown.push(JSON.stringify(await party.players[1].look()));
  for (const path of [`/r/${party.room}`, '/metrics', '/healthz']) shown.push((await ask(server, path)).text);
  for (const watch of watches) await watch.reaches(party.view.version);
  await server.stop();

  const tokens = party.players.map((player) => player.token);
  const { pile } = table.stage.playing.castaway;
  const runs = [pile, pile.toReversed()].map((cards) => JSON.stringify(cards.slice(8, 16)).slice(1, -1));
  const hashes = keys.map(([, key]) => String(key[0]).slice(0, 12));
  const seed = table.chance.seed.slice(0, 2).join();
  const everything = [...shown, server.log, JSON.stringify(watches.map((watch) => watch.frames))].join('\n');
  expect(everything).toContain('"drew"');
  for (const secret of [...tokens, ...runs, ...hashes, seed, '"pile"', '"seed"']) expect(everything).not.toContain(secret);
  for (const token of tokens) expect(await stored()).not.toContain(token);
});

for (const game of ['castaway', 'leftovers']) {
  test(`a move in ${game} is sent without its board, in under 1,300 bytes`, async ({ server }) => {
    const party = await Party.start(server, game);
    const [watch] = await party.watch();
    for (let move = 0; move < 12; move++) await party.play();
    await watch.reaches(party.view.version);
    const moves = watch.heard('update').filter((update) => update.entries[0].seat !== undefined);
    expect(moves.length).toBeGreaterThan(10);
    for (const update of moves) {
      expect(update.setting).toBeUndefined();
      expect(JSON.stringify(update).length).toBeLessThan(1300);
    }
  });
}

test('a table of bots alone waits while nobody is watching, and carries on after a restart', async ({ server }) => {
  const party = await Party.start(server);
  for (const seat of party.players.keys()) ok(await party.send(seat, { hand: { seat } }));
  const version = async () => ok(await call(server, 'view', { room: party.room })).update.version;
  const watch = await Watch.open(server, { room: party.room });
  await watch.reaches(party.view.version + 1);
  await watch.close();
  await expect.poll(() => metric(server, 'rooms_open')).toBe(0);
  const paused = await version();
  // Nothing happening can only be seen by waiting; a bot moves every second.
  await sleep(2500);
  expect(await version()).toBe(paused);

  await server.stop('SIGKILL');
  await server.start();
  const again = await Watch.open(server, { room: party.room });
  await again.reaches(paused + 2);
});

test('a room opens with seats and bots, which those who join take over', async ({ server }) => {
  const [ann, bo] = [new Player(server), new Player(server)];
  const lobby = (seats) => call(server, 'create', { token: ann.token, opening: { lobby: { setting: { castaway: { mode: 'easy' } }, seats } } });
  expectFailure(await lobby([['Eep', false], ['eep', true]]), 422, 'refused', /already called eep/);
  ann.room = bo.room = ok(await lobby([['Step', false], ['Clik', true], ['Ohno', false]]));
  ok(await ann.send({ join: { name: 'Ann' } }));
  const { update } = ok(await bo.send({ join: { name: 'Bo' } }));
  expect(update.company.seats).toEqual([{ name: 'Ann', player: { person: 0 } }, { name: 'Clik', player: 'bot' }, { name: 'Bo', player: { person: 1 } }]);
});

test('the chat from earlier games comes back for members, and for nobody else', async ({ server }) => {
  const party = await Party.gather(server, 'leftovers');
  ok(await party.send(0, { choose: { leftovers: { map: 'name: Short\n20', strict: false } } }));
  ok(await party.send(1, { say: 'Ready' }));
  ok(await party.send(0, 'start'));
  while (party.view.began === 0) await party.play();
  ok(await party.send(2, { say: 'Again' }));
  const { update } = await party.players[0].look();
  expect([said(update.earlier_chat), said(update.entries)]).toEqual([['Ready'], ['Again']]);
  expect(update.entries.every(({ version }) => version > update.after)).toBe(true);
  expect((await party.players[0].look(update.began)).update.earlier_chat).toBeUndefined();
  expect(ok(await call(server, 'view', { room: party.room })).update.earlier_chat).toBeUndefined();
});
