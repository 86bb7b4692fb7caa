// Clients that ask a lot of the test's own server and then stall.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';

// Sends a POST that announces `length` bytes, and reads nothing until `answer()` is called.
export async function rawPost(node, name, body, length = body.length) {
  const socket = connect(node.port, '127.0.0.1').on('error', () => {}).pause();
  await once(socket, 'connect');
  socket.write(`POST /api/v1/${name} HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-length: ${length}\r\n\r\n`);
  await new Promise((sent) => socket.write(body, sent));
  socket.answer = async () => String((await once(socket.resume(), 'data'))[0]);
  return socket;
}

// A saved game's text, with the checksum that makes it readable.
export function sealed(game) {
  const json = JSON.stringify(game);
  let [check, inString, escaped] = [0x811c9dc5, false, false];
  for (const byte of Buffer.from(json)) {
    if (inString || byte > 32) check = Math.imul(check ^ byte, 0x01000193) >>> 0;
    if (byte === 34 && !escaped) inString = !inString;
    escaped = byte === 92 && !escaped;
  }
  return `{"stragglers":1,"check":${check},"game":${json}}`;
}

// A real game whose history has been padded with this many walks, each of so many squares.
export function paddedGame(walks, squares) {
  const { game } = JSON.parse(readFileSync(join(import.meta.dirname, '../../tests/fixtures/castaway.v1.stragglers.json'), 'utf8'));
  const { walked } = game.journal.flatMap(({ events }) => events).find(({ castaway }) => castaway?.walked).castaway;
  const events = [{ castaway: { walked: [walked[0], Array(squares).fill(walked[1][0])] } }];
  game.journal = Array.from({ length: walks }, (_, at) => ({ version: game.table.began + at + 1, seat: 0, events }));
  game.table.version = Math.max(game.table.version, game.table.began + walks);
  return sealed(game);
}

// Puts chat straight into a room that is not open, since saying it all would take minutes.
export function stuffChat(database, room, lines, text) {
  const entry = `'{"version":' || (version + value) || ',"events":[{"said":{"name":"Ann","text":"${text}"}}]}'`;
  execFileSync('sqlite3', ['-cmd', '.timeout 5000', database, `
    INSERT INTO journal SELECT code, version + value, '0:line' || value, ${entry}, 1 FROM rooms, generate_series(1, ${lines}) WHERE code = '${room}';
    UPDATE rooms SET version = version + ${lines}, snapshot = replace(snapshot, '"version":' || version || ',', '"version":' || (version + ${lines}) || ',') WHERE code = '${room}'`]);
}
