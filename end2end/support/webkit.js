// The system's WebKit, over plain WebDriver. Playwright can drive only its own build of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
export const ENTER = '\uE007';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export class WebKit {
  // `home` is a folder of the test's own, for whatever the browser keeps.
  async start(home) {
    const port = await freePort();
    const env = { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_PROXY: '*', no_proxy: '*' };
    this.driver = spawn('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`], { env, detached: true, stdio: 'ignore' });
    this.url = `http://127.0.0.1:${port}`;
    await expect.poll(() => fetch(`${this.url}/status`).then(({ ok }) => ok, () => false), { timeout: 30_000 }).toBe(true);
    const { sessionId } = await this.call('/session', { capabilities: { alwaysMatch: { timeouts: { implicit: 20_000 } } } });
    this.url += `/session/${sessionId}`;
    return this;
  }

  async stop() {
    await fetch(this.url, { method: 'DELETE', signal: AbortSignal.timeout(5000) }).catch(() => {});
    // The driver, its display and its browser are one process group, which we started.
    if (this.driver?.pid) process.kill(-this.driver.pid, 'SIGTERM');
  }

  async call(path, body = {}) {
    const response = await fetch(this.url + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  goto = (url) => this.call('/url', { url });
  reload = () => this.call('/refresh');
  evaluate = (script, ...args) => this.call('/execute/sync', { script: `return (${script})(...arguments)`, args });

  // Waits for it, as do the methods below.
  async find(xpath) {
    return `/element/${(await this.call('/element', { using: 'xpath', value: xpath }))[ELEMENT]}`;
  }

  async type(xpath, text) {
    await this.call(`${await this.find(xpath)}/value`, { text });
  }

  async press(name) {
    await this.call(`${await this.find(`//button[(@aria-label="${name}" or .="${name}") and not(ancestor::fieldset[@disabled])]`)}/click`);
  }

  step = () => this.evaluate(() => document.querySelector('.table')?.dataset.step);

  async decide(action) {
    await this.find('//main[@data-step]');
    const before = await this.step();
    await action();
    await expect.poll(this.step).not.toBe(before);
  }
}
