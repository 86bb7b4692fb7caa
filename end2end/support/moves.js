// Plays both games plausibly but badly, from the public view. It knows only enough of the rules
// for its first choice to be legal nearly always; the rest are for when that is refused.
const SIDE = 20;
const SQUARES = Array.from({ length: SIDE * SIDE }, (_, square) => square);
const WORDS = 'slowly crept towards seven gleaming spoons while humming an old song about soup very loudly'.split(' ');
const REMATCH = [0, { again: 'rematch' }];

const [column, row] = [(square) => square % SIDE, (square) => Math.floor(square / SIDE)];
const distance = (a, b) => Math.max(Math.abs(column(a) - column(b)), Math.abs(row(a) - row(b)));
const AROUND = SQUARES.map((square) => SQUARES.filter((other) => distance(square, other) === 1));

// Yields [seat, command], the likeliest first.
export function* choices({ setting, position }) {
  const [game] = Object.keys(position);
  const actions = game === 'castaway' ? castaway(position.castaway.scene, setting.castaway) : leftovers(position.leftovers);
  for (const [seat, action] of actions) yield [seat, { play: { seat, action: { [game]: action } } }];
  yield REMATCH;
}

function* castaway(scene, { island }) {
  const { players, turn, stage, death } = scene;
  if (death) return;
  for (const [seat, { at, items = [], ailments = [] }] of players.entries()) {
    if (ailments.includes('brush_fire')) for (const place of firePlaces(at, island)) yield [seat, { place_fire: place }];
    if (items.length > 1) yield [seat, { discard: items[0] }];
  }
  if (!stage && !players[turn].pit) yield [turn, 'roll'];
  const to = stage?.moving && destination(scene, island);
  if (to) yield [turn, { move: to }];
  yield [turn, 'end_turn'];
  for (const [seat, { items }] of players.entries()) if (items) yield [seat, { discard: items[0] }];
  for (let far = 1; far < SIDE; far++) {
    for (const [seat, { at }] of players.entries()) {
      for (const shunt of SQUARES.filter((square) => distance(at, square) === far)) yield [seat, { shunt }];
    }
  }
}

const terrains = new Map();
function terrain(island) {
  if (!terrains.has(island)) terrains.set(island, island.trimEnd().split('\n').slice(-SIDE).join(''));
  return terrains.get(island);
}

const patch = (corner) => [0, 1, 2, SIDE, SIDE + 1, SIDE + 2].map((offset) => corner + offset);

// Beside the player; those on open grass and clear of them come first.
function* firePlaces(at, island) {
  const fits = (corner) => column(corner) < SIDE - 2 && row(corner) < SIDE - 1;
  const corners = SQUARES.filter((corner) => fits(corner) && patch(corner).some((square) => distance(square, at) === 1));
  const isClear = (corner) => patch(corner).every((square) => terrain(island)[square] === '.' && square !== at);
  for (const corner of [...corners.filter(isClear), ...corners]) yield { corner };
  for (const corner of SQUARES.filter((square) => distance(square, at) <= 3)) yield { corner, upright: true };
}

// As far as the roll allows along the way to the nearest token.
function destination({ players, turn, tokens, stage, fire }, island) {
  const [ground, start] = [terrain(island), players[turn].at];
  const blocked = [...players.map(({ at }) => at), ...(fire ? patch(fire.corner) : [])];
  const cameFrom = new Map([[start, null]]);
  for (const square of cameFrom.keys()) {
    if (tokens.includes(square)) {
      const route = [];
      for (let at = square; at !== start; at = cameFrom.get(at)) route.unshift(at);
      return route.slice(0, stage.moving).pop();
    }
    for (const next of AROUND[square]) {
      if (!cameFrom.has(next) && !'X~'.includes(ground[next]) && !blocked.includes(next)) cameFrom.set(next, square);
    }
  }
}

function* leftovers({ leftovers: party, storyteller, phase, dice, parts }) {
  if (phase === 'rolling') yield [storyteller, dice.blank + dice.and + dice.but < 6 ? { roll: 3 } : 'stop'];
  if (phase === 'rescue') yield [storyteller, 'rescue'];
  if (phase !== 'writing') return;
  const text = WORDS.slice(0, [dice.blank, dice.and, dice.but][parts.length]).join(' ');
  for (const action of [{ write: { text } }, 'pass']) for (const seat of party.keys()) yield [seat, action];
}
