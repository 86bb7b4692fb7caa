// What earlier releases stored and answered, against this one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Party, Player, call, ok } from '../support/api.js';
import { expect, sqlite, test } from '../support/hosting.js';

const fixture = (name) => join(import.meta.dirname, '../../tests/fixtures', name);
const playersOf = (node, room) => ['Ann', 'Bo', 'Cy'].map((name) => Object.assign(new Player(node, room), { token: name.padEnd(32, '-') }));

async function restore(server, name) {
  const database = join(server.folder, 'old.db');
  await sqlite(database, `.read '${fixture(name)}'`);
  return database;
}

for (const [name, rooms] of [['rooms.v1.sql', 5], ['rooms-in-play.v1.sql', 4], ['rooms.v2.sql', 2]]) {
  test(`${name} opens whole, and its games play on and are stored in the present format`, async ({ server, serve }) => {
    const database = await restore(server, name);
    const rows = async (sql) => (await sqlite(database, sql)).split('\n');
    const [codes, node] = [await rows('SELECT code FROM rooms'), await serve([], { database })];
    expect(codes).toHaveLength(rooms);
    for (const room of codes) {
      const stored = async () => JSON.parse(await sqlite(database, `SELECT snapshot FROM rooms WHERE code = '${room}'`));
      const { table } = await stored();
      const journal = (await rows(`SELECT entry FROM journal WHERE code = '${room}' ORDER BY version`)).map(JSON.parse);
      // A typed notice is sent beside the events.
      const entries = journal.map((entry) => (entry.events[0]?.seating ? { notices: [entry.events[0].seating] } : entry));
      const players = playersOf(node, room);
      const { you, update } = await players[2].look();
      expect({ you, ...update }).toMatchObject({ you: 2, version: table.version, company: table.company, entries });

      const party = Object.assign(new Party(), { players, view: update });
      const { castaway, leftovers } = table.stage.playing ?? {};
      if (castaway) expect(update.position.castaway).toMatchObject(castaway.view.position);
      if (leftovers) expect(update.position.leftovers).toMatchObject(leftovers.position);
      if (table.stage.lobby) ok(await party.send(0, 'start'));
      await party.play();
      expect((await stored()).format).toBe(2);
    }
  });
}

// Each line is a room of that database: calls that the first release was sent, its answers, and
// the first frames that Ann's socket heard meanwhile.
test('replies, refusals and frames keep every field that the first release gave them', async ({ server, serve }) => {
  const node = await serve([], { database: await restore(server, 'rooms-in-play.v1.sql') });
  const recorded = readFileSync(fixture('replies.v1.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  for (const field of ['"discards":[', '"undone":', '"notice":', '"known_sentences":']) expect(JSON.stringify(recorded)).toContain(field);
  for (const { room, since, calls, frames } of recorded) {
    const watch = await playersOf(node, room)[0].watch(since);
    for (const { name, input, status, body } of calls) {
      expect(await call(node, name, input), JSON.stringify(input)).toMatchObject({ status, body });
    }
    await watch.reaches(frames.at(-1).update.version);
    expect(watch.frames.filter((frame) => frame !== 'heartbeat').slice(0, frames.length)).toMatchObject(frames);
  }
});
