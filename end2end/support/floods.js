// Clients that ask a lot of the test's own server and then stall.
import { once } from 'node:events';
import { connect } from 'node:net';

// Sends a POST that announces `length` bytes, and reads nothing until `answer()` is called.
export async function rawPost(node, name, body, length = body.length) {
  const socket = connect(node.port, '127.0.0.1').on('error', () => {}).pause();
  await once(socket, 'connect');
  socket.write(`POST /api/v1/${name} HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-length: ${length}\r\n\r\n`);
  await new Promise((sent) => socket.write(body, sent));
  socket.answer = async () => String((await once(socket.resume(), 'data'))[0]);
  return socket;
}
