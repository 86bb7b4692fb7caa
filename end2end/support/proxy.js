// A network that misbehaves, between a browser and the test's own server.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export class Proxy {
  // 'requests' or 'answers' vanish, or 'both': no error, no close, just silence.
  dropping = null;
  blocksSockets = false;
  // Closes any connection that is quiet for this long.
  idleMs = 0;
  socketsOpened = 0;
  bytesToBrowser = 0;
  #connections = new Set();

  async start(server) {
    this.listener = createServer((browser) => {
      const upstream = connect(server.port, '127.0.0.1');
      // A connection that has lost bytes never recovers, as after a change of network.
      let deadUp = false;
      let deadDown = false;
      browser.on('data', (bytes) => {
        const isSocket = bytes.includes('GET /api/v1/socket');
        this.socketsOpened += Number(isSocket);
        deadUp ||= this.dropping === 'both' || this.dropping === 'requests';
        if (isSocket && this.blocksSockets) browser.end('HTTP/1.1 403 Forbidden\r\n\r\n');
        else if (!deadUp) upstream.write(bytes);
      });
      upstream.on('data', (bytes) => {
        deadDown ||= this.dropping === 'both' || this.dropping === 'answers';
        this.bytesToBrowser += bytes.length;
        if (!deadDown) browser.write(bytes);
      });
      upstream.setTimeout(this.idleMs, () => upstream.destroy());
      for (const [one, other] of [[browser, upstream], [upstream, browser]]) {
        this.#connections.add(one);
        one.on('error', () => {}).on('close', () => deadUp || deadDown || other.destroy());
      }
    });
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.listener.address().port}`;
    return this;
  }

  stop() {
    this.listener.close();
    this.#connections.forEach((connection) => connection.destroy());
  }
}
