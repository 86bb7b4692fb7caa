// Rooms that keep playing and talking through whatever is done to their servers, resending as the
// app does, and then check that each acknowledged command is there exactly once.
import { expect } from '@playwright/test';
import { Party } from './api.js';

export class Traffic {
  running = true;
  commands = 0;

  // There are this many games, and as many lobbies in which everyone talks at once.
  static async start(nodes, rooms) {
    const traffic = new Traffic();
    const open = (how) => Promise.all(Array.from({ length: rooms }, () => Party[how](nodes)));
    [traffic.games, traffic.lobbies] = [await open('start'), await open('gather')];
    traffic.parties = [...traffic.games, ...traffic.lobbies];
    for (const party of traffic.parties) for (const player of party.players) player.insists = true;
    traffic.work = Promise.all([
      ...traffic.games.map((party) => traffic.repeat(() => party.play())),
      ...traffic.lobbies.flatMap((party) => traffic.talk(party)),
    ]);
    return traffic;
  }

  talk(party) {
    party.lines = [];
    return party.players.map((player, seat) => {
      let [count, since] = [0, party.view.version];
      return this.repeat(async () => {
        const line = `${seat}.${count++}`;
        since = (await player.say(line, { since })).update.version;
        party.lines.push(line);
        party.acknowledged++;
      });
    });
  }

  async repeat(act) {
    while (this.running) {
      await act();
      this.commands++;
      this.progress?.();
    }
  }

  // Resolves once this many more commands have been acknowledged.
  flows(more) {
    const goal = this.commands + more;
    return Promise.race([this.work, new Promise((resolve) => (this.progress = () => this.commands >= goal && resolve()))]);
  }

  async finish() {
    this.running = false;
    await this.work;
    for (const party of this.parties) {
      for (const [seat, player] of party.players.entries()) {
        const { you, update } = await player.look();
        expect({ you, version: update.version }).toEqual({ you: seat, version: party.acknowledged });
        if (party.lines) expect((await player.wholeChat()).sort()).toEqual(party.lines.sort());
        else expect(update.position).toEqual(party.view.position);
      }
    }
  }
}
