import { expect, test } from 'vitest';
import { forcedSeat } from '../../src/rules/skull-king/state';
import { party, SHORT } from './party';

const options = { ...SHORT, schedule: 'tens', topNumber: 14, expansion: true, powers: true };

/** A game of four, stopped where the Enforcer has forced a card of a seat that has others, the host's or a guest's. */
function forcedOn(whom) {
  for (let seed = 1; seed <= 20; seed++) {
    const room = party(4, { seed, options });
    const seat = () => forcedSeat(room.host.match.state);
    const isForced = () => (whom === 'host' ? seat() === 0 : seat() > 0) && room.people[seat()].view.hand.length > 2;
    room.playUntil(room.people, () => room.host.sees.finished || isForced());
    if (!room.host.sees.finished && isForced()) return { ...room, seat: seat() };
  }
  throw new Error('No game had such a forced card');
}

test.each([
  ['guest', 'leaves'],
  ['guest', 'vanishes'],
  ['host', 'vanishes'],
])('a %s’s forced card stays secret and in force when the host %s', { timeout: 60_000 }, (whom, how) => {
  const { world, host, guests, people, seat, until, playUntil } = forcedOn(whom);
  const [holder, heir] = [people[seat], guests[0]];
  const [shown, trickNumber] = [holder.view.forcedCard, host.view.tricks.length];
  const bystanders = guests.filter((guest) => guest !== holder);
  const overheard = [];
  world.network.tap = (page, _, to) => {
    if (to.owner === bystanders.at(-1).browser) overheard.push(page);
    return [page];
  };
  if (how === 'leaves') host.room.leave();
  else host.browser.crash();
  until(() => heir.sees.isHost && guests.every(({ sees }) => !sees.halt && sees.hostId === heir.sees.me), 70_000);

  // No survivor saw the lost host's own card, so it is drawn again from the hand that this seat is dealt.
  const { forcedCard, hands } = heir.match.state;
  expect(whom === 'host' ? hands[0] : [shown]).toContain(forcedCard);
  expect(holder.view.forcedCard).toBe(shown);
  for (const { view } of bystanders) expect(view).toMatchObject({ forced: { seat }, forcedCard: null });
  playUntil(guests, () => heir.view.tricks.length > trickNumber);
  const played = heir.view.tricks[trickNumber].cards.find((each) => each.seat === seat);
  expect(played.card.split(':')[0]).toBe(forcedCard);
  expect(overheard.join()).toContain('"forcedCard":null');
  expect(overheard.join()).not.toContain('"forcedCard":"');
});
