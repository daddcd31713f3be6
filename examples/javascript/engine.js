'use strict';

// Speaks engine protocol 1: a JSON request per line on stdin, a JSON reply per line on stdout.
//
// A game is a function that takes the `new` request and returns { actions, state }.
// An action refuses by returning its reason, and must then have changed nothing.
const games = new Map([
  ['bank-it', require('./bank-it')],
  ['pebble-pair', require('./pebble-pair')],
]);

let game;

function handle(request) {
  const { op } = request;
  if (op === 'hello') {
    return { protocol: 1, name: 'javascript-example', version: '1.0', games: [...games.keys()] };
  }
  if (op === 'new') {
    game = games.get(request.game)?.(request);
    return game ? { state: game.state() } : { unsupported: true };
  }
  if (!game || !Object.hasOwn(game.actions, op)) return { unsupported: true };

  const refused = game.actions[op](request);
  return { refused, state: game.state() }; // JSON leaves `refused` out when it is undefined.
}

function reply(line) {
  const request = JSON.parse(line);
  return JSON.stringify({ seq: request.seq, ...handle(request) }) + '\n';
}

// Requests can arrive far ahead of replies, so one write per chunk saves many system calls.
function answer(lines) {
  const replies = lines.filter((line) => line.trim()).map(reply);
  if (replies.length > 0) process.stdout.write(replies.join(''));
}

let unfinished = '';
process.stdin.setEncoding('utf8');
process.stdin.on('data', (chunk) => {
  const lines = (unfinished + chunk).split('\n');
  unfinished = lines.pop(); // A chunk can end in the middle of a line.
  answer(lines);
});
process.stdin.on('end', () => answer([unfinished]));
