// A real nginx on loopback, with the `location` block from docs/hosting.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ask } from './api.js';
import { freePort } from './postgres.js';

// Debian keeps it off an ordinary user's PATH.
const NGINX = existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx';
const MANUAL = readFileSync(join(import.meta.dirname, '../../docs/hosting.md'), 'utf8');

export class Nginx {
  folder = mkdtempSync(join(tmpdir(), 'stragglers-nginx-'));

  async reserve() {
    this.port = await freePort();
    this.url = `http://127.0.0.1:${this.port}`;
    return this;
  }

  // Passes `path` to the server. Everything else is some other site's.
  async start(server, path) {
    const [map] = /^map [^]*?^}/m.exec(MANUAL);
    const [location] = /^ {4}location \/ {[^]*?^ {4}}/m.exec(MANUAL);
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
    writeFileSync(join(this.folder, 'nginx.conf'), `
      daemon off; master_process off; pid nginx.pid; events {}
      http {
        access_log off; ${temporary.join(' ')} ${map}
        upstream stragglers { server 127.0.0.1:${server.port}; }
        server {
          listen 127.0.0.1:${this.port};
          location / { return 404; }
          ${location.replace('location /', `location ${path}`)}
        }
      }`);
    this.child = spawn(NGINX, ['-p', this.folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'ignore' });
    this.exited = once(this.child, 'close');
    await expect.poll(() => ask(this, `${path}healthz`).then(({ status }) => status, String), { intervals: [20] }).toBe(200);
  }

  async remove() {
    this.child?.kill('SIGKILL');
    await this.exited;
    rmSync(this.folder, { recursive: true, force: true });
  }
}
