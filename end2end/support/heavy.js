// Games that cost a server as much as their size allows. `scale` is the share of that size.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Player, call, ok } from './api.js';
import { sealed } from './floods.js';

const FIXTURE = join(import.meta.dirname, '../../tests/fixtures/leftovers.v2.stragglers.json');

export const list = (count, make) => Array.from({ length: Math.round(count) }, (_, at) => make(at));

// Distinct words of 24 letters, each of which must be normalised to be compared.
export const accented = (count) => list(count, (at) => `${'ệ'.repeat(20)}${'é'.repeat(4 - String(at).length)}${at}`);

// The saved text of a story whose Storyteller is about to write, after `change`.
export function story(change = () => {}) {
  const { game } = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  const { setting, position } = game.table.stage.playing.leftovers;
  const leftovers = position.leftovers.map(({ name }) => ({ name, tokens: 0 }));
  Object.assign(setting, { map: 'name: Heavy\n600', language: 'fr' });
  Object.assign(position, { leftovers, monster: 0, storyteller: 0, phase: 'writing', dice: { blank: 3, and: 0, but: 0 }, parts: [], filled: 0, story: [] });
  for (const seat of game.table.company.seats) seat.player = { person: 0 };
  game.journal = [];
  change({ game, setting, position, seats: game.table.company.seats });
  return sealed(game);
}

export const sentences = (count, part) => list(count, () => ({ bust: false, parts: [0, 1, 2].map((seat) => ({ seat, text: '', paid: [], ...part })) }));

// About 480 KB of the parts that take most memory for their size.
export const longStory = (scale = 1, change = () => {}) =>
  story((save) => {
    save.position.story = sentences(62 * scale, { text: 'a'.repeat(514), breaks: list(513, (at) => at + 1) });
    save.position.story[0].parts[0].paid = ['die'];
    save.position.filled = 1;
    change(save);
  });

// Up to 2 MB of history, in as many entries as fit, or in few.
export const longHistory = (entries, events) =>
  story(({ game }) => {
    const stopped = list(events, () => ({ leftovers: 'escaped' }));
    game.journal = list(entries, (at) => ({ version: game.table.began + at + 1, events: stopped }));
    game.table.version += game.journal.length;
  });

export const allBots = ({ seats }) => seats.forEach((seat) => (seat.player = 'bot'));

// Resolves with the host of a new room, and the step that it is at.
export async function upload(node, save) {
  const host = new Player(node);
  host.room = ok(await call(node, 'create', { token: host.token, opening: { save } }));
  return Object.assign(host, { step: JSON.parse(save).game.table.step });
}
