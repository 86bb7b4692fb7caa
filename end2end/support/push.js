// A push service on loopback, and the browsers that it serves. It checks each signature and
// decrypts each message with Node's own cryptography, so it shares no code with the server.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { call, ok } from './api.js';

const bytes = (text) => Buffer.from(text, 'base64url');
const DAY = 24 * 60 * 60;

// RFC 8291, for a browser with this ECDH key and authentication secret.
export function decrypt(body, key, auth) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  if (body.readUInt32BE(16) <= sealed.length) throw new Error('the record size must exceed the record');
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), key.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', key.computeSecret(sender), auth, info, 32));
  const derive = (name, length) => Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12)).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

// RFC 8292. Returns the claims, if they were signed with the key that the browser subscribed with.
function checkSignature(authorization, serverKey, origin) {
  const [, head, claims, signature, sentKey] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization);
  const [x, y] = [1, 33].map((at) => bytes(serverKey).subarray(at, at + 32).toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = verify('sha256', Buffer.from(`${head}.${claims}`), { key, dsaEncoding: 'ieee-p1363' }, bytes(signature));
  const { aud, exp, sub } = JSON.parse(bytes(claims));
  const left = exp - Date.now() / 1000;
  const sound = JSON.parse(bytes(head)).alg === 'ES256' && aud === origin && left > 0 && left <= DAY;
  if (!signed || !sound || sentKey !== serverKey || !/^(mailto|https):/.test(sub)) throw new Error(`a bad signature: ${authorization}`);
  return { aud, sub };
}

class Inbox {
  key = createECDH('prime256v1');
  auth = randomBytes(16);
  // Each is { title, body, room, lang, dir, text, headers, claims, at }, whatever the answer was.
  pushes = [];
  // The next answers, as [status, headers] or a promise of that. After them, 201.
  answers = [];

  constructor(endpoint, serverKey) {
    this.serverKey = serverKey;
    this.subscription = { endpoint, keys: { p256dh: this.key.generateKeys('base64url'), auth: this.auth.toString('base64url') } };
  }

  titles = () => this.pushes.map(({ title }) => title);
}

export class PushService {
  folder = mkdtempSync(join(tmpdir(), 'stragglers-push-'));
  inboxes = new Map();
  // Requests that a real service would have refused.
  faults = [];

  async start() {
    const make = (flags) => promisify(execFile)('openssl', `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 ${flags}`.split(' '), { cwd: this.folder });
    await make('-subj /CN=authority -keyout ca.key -out ca.pem');
    await make('-subj /CN=push -CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1 -keyout push.key -out push.crt');
    const [key, cert] = ['push.key', 'push.crt'].map((name) => readFileSync(join(this.folder, name)));
    this.server = createServer({ key, cert }, (request, response) => this.answer(request, response));
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.host = `127.0.0.1:${this.server.address().port}`;
    // What a server needs, to be allowed to post here and to trust the certificate.
    this.flags = ['--push-service', this.host];
    this.launcher = ['env', `SSL_CERT_FILE=${join(this.folder, 'ca.pem')}`];
    return this;
  }

  async answer(request, response) {
    try {
      const [inbox, { headers }] = [this.inboxes.get(request.url), request];
      const claims = checkSignature(headers.authorization, inbox.serverKey, `https://${this.host}`);
      if (headers['content-encoding'] !== 'aes128gcm' || !(headers.ttl > 0)) throw new Error('bad headers');
      const text = decrypt(Buffer.concat(await request.toArray()), inbox.key, inbox.auth);
      inbox.pushes.push({ ...JSON.parse(text), text, headers, claims, at: Date.now() });
      response.writeHead(...((await inbox.answers.shift()) ?? [201])).end();
    } catch (error) {
      this.faults.push(String(error));
      response.writeHead(400).end();
    }
  }

  async inbox(node) {
    return this.inboxFor(ok(await call(node, 'push-key', {})));
  }

  inboxFor(serverKey) {
    const path = `/send/${randomBytes(16).toString('hex')}`;
    this.inboxes.set(path, new Inbox(`https://${this.host}${path}`, serverKey));
    return this.inboxes.get(path);
  }

  async subscribe({ node, room, token }, language) {
    const inbox = await this.inbox(node);
    const [answer] = ok(await call(node, 'subscribe', { rooms: [{ room, token }], subscription: inbox.subscription, language }));
    if (answer.error) throw new Error(answer.error.message);
    return inbox;
  }

  remove() {
    this.server?.close().closeAllConnections();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

// A fixture. Any request that a real service would have refused fails the test.
// eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find a fixture's needs.
export async function withService({}, use) {
  const service = await new PushService().start();
  await use(service);
  service.remove();
  assert.deepEqual(service.faults, []);
}
