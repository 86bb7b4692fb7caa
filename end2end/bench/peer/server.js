// boardgame.io on loopback. Given a folder it uses its file store, and otherwise memory.
import { FlatFile, Server } from 'boardgame.io/dist/cjs/server.js';
import { Island } from './game.js';

const HOST = '127.0.0.1';
const [dir] = process.argv.slice(2);
const server = Server({ games: [Island], db: dir && new FlatFile({ dir }), origins: [`http://${HOST}`] });
// Given a number, `run` listens on every interface; an object goes unchanged to `listen`.
const { appServer } = await server.run({ port: { host: HOST, port: 0 } });
console.log(appServer.address().port);
