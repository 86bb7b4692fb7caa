// Runs the real binary on loopback, with a database of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BINARY = process.env.STRAGGLERS_BINARY ?? join(import.meta.dirname, '../../target/debug/stragglers');

export class Server {
  folder = mkdtempSync(join(tmpdir(), 'stragglers-'));
  database = join(this.folder, 'rooms.db');
  port = 0;
  log = '';
  // A command that runs the binary, such as a shell that sets a limit first.
  launcher = [];

  // Started again, it keeps its port and its rooms.
  async start(...flags) {
    const args = ['--addr', `127.0.0.1:${this.port}`, '--database', this.database, ...flags];
    const [command, ...rest] = [...this.launcher, BINARY, ...args];
    this.child = spawn(command, rest, { stdio: ['ignore', 'pipe', 'pipe'] });
    this.child.stderr.on('data', (text) => (this.log += text));
    this.exited = once(this.child, 'close');
    const failed = this.exited.then(() => Promise.reject(new Error(`the server stopped: ${this.log}`)));
    const [banner] = await Promise.race([once(this.child.stdout, 'data'), failed]);
    [this.url, this.port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(banner);
    return this;
  }

  // Resolves with the exit code.
  async stop(signal = 'SIGTERM') {
    this.child?.kill(signal);
    return (await this.exited)?.[0];
  }

  async remove() {
    await this.stop('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
