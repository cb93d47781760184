import { afterEach, describe, expect, test } from 'vitest';
import { contains, sum } from '../../src/rules/lists';
import { inFull } from '../../src/tables/parts';
import { LANGUAGES, language } from '../../src/text/catalogue';
import { presenters } from '../parts';
import { tables } from '../rules/random-play';
import { claimsIn, nameOf } from './claims';
import { EXPANDED, momentsOf, RARE, STAGED } from './happenings';
import { loboClaims } from './lobo-claims';
import { skullKingClaims } from './skull-king-claims';

const played = [...tables(3), ...RARE, ...EXPANDED, ...STAGED].map(momentsOf);
const momentsIn = (id) => played.filter(([{ game }]) => game.id === id).flat();
const tell = ({ game, event, view }) => presenters[game.id].tell(event, view, nameOf);
const toneOf = (moment) => tell(moment).tone ?? 'plain';
const wheres = (moments) => moments.slice(0, 3).map(({ where }) => where);

afterEach(() => {
  language.value = 'en';
});

describe.each([
  ['skull-king', skullKingClaims],
  ['lobo-77', loboClaims],
])('%s', (id, claims) => {
  test('every sentence of every caption is true, and every known sentence comes up', () => {
    const made = new Set(momentsIn(id).flatMap((moment) => claimsIn(inFull(tell(moment)), claims, moment)));
    expect(claims.filter((claim) => !made.has(claim)).map(([sentence]) => sentence)).toEqual([]);
  });

  test.each(LANGUAGES.slice(1))('%s names the same people and numbers as English', (code) => {
    const facts = () =>
      momentsIn(id).map((moment) =>
        inFull(tell(moment))
          // Korean writes "first place" with a digit.
          .replace('1위', '')
          // German has a word for a multiple of 11.
          .replace('Schnapszahl', '11')
          .match(/[@−]?\d+/g)
          ?.sort()
          .join(' '),
      );
    const english = facts();
    language.value = code;
    expect(facts().filter((translated, at) => translated !== english[at])).toEqual([]);
  });

  test('nothing is good or bad news for a spectator', () => {
    const watched = momentsIn(id).filter(({ viewer }) => viewer === null);
    expect(watched.length).toBeGreaterThan(1000);
    expect(wheres(watched.filter((moment) => toneOf(moment) !== 'plain'))).toEqual([]);
  });

  test('the side scores end in the order of the standings', () => {
    for (const { view } of momentsIn(id).filter(({ event }) => event.type === 'ended')) {
      const places = presenters[id].sheet(view).order.map((seat) => view.standings.places[seat]);
      expect(places).toEqual(view.standings.places.toSorted());
    }
  });
});

describe('Skull King', () => {
  const moments = momentsIn('skull-king');
  const rowsAfter = (moment) => moment.next('scored').state.sheet.at(-1);
  const inPlay = moments.filter(({ event }) => ['played', 'trickEnded', 'swept', 'powerGained'].includes(event.type));
  const badges = ({ view }) => presenters['skull-king'].labels(view, nameOf).badges;

  test('no bid that is shown as lost is made, and no bonus that is paid went untold', () => {
    const isMade = (moment, seat) =>
      seat < moment.state.seats && rowsAfter(moment)[seat].bid === rowsAfter(moment)[seat].won;
    const givenUp = inPlay.filter((moment) =>
      badges(moment).some(({ tally }, seat) => tally.tone === 'bad' && isMade(moment, seat)),
    );
    const paid = inPlay.filter(
      (moment) => moment.event.outcome?.bonuses.length > 0 && isMade(moment, moment.event.outcome.winner),
    );
    expect(paid.length).toBeGreaterThan(100);
    expect(wheres([...givenUp, ...paid.filter((moment) => !tell(moment).aside?.includes('bonus'))])).toEqual([]);
  });

  test('a trick is good news only for a winner who needs it, and bad news only for a bid that is then missed', () => {
    const tricks = moments.filter(({ event, viewer }) => event.type === 'trickEnded' && viewer !== null);
    const wrong = tricks.filter((moment) => {
      const { event, state, viewer } = moment;
      const card = event.cards.findLast(({ seat }) => seat === viewer)?.card;
      const takesIt = event.cards.some((each, at) => each.card === 'quartermaster' && at !== event.outcome.walks);
      const shifts = state.options.powers && (card === 'quartermaster' || (card === 'mate' && takesIt));
      const wins = event.outcome.winner === viewer;
      const overflows = wins && state.won[viewer] >= state.bids[viewer] + Number(shifts);
      const { bid, won } = rowsAfter(moment)[viewer];
      const allowed = { good: wins && !overflows, bad: bid !== won, plain: !overflows && !(wins && bid === won) };
      return !allowed[toneOf(moment)];
    });
    expect(new Set(tricks.map(toneOf)).size).toBe(3);
    expect(wheres(wrong)).toEqual([]);
  });

  test('allies wear each other’s names', () => {
    const alliances = moments.filter(
      ({ event, state }) => event.type === 'swept' && state.tricks.at(-1).outcome.allies.length > 0,
    );
    expect(alliances.length).toBeGreaterThan(50);
    for (const moment of alliances) {
      const { winner, allies } = moment.state.tricks.at(-1).outcome;
      const tags = badges(moment).map((badge) => badge.tags.find(({ text }) => /^All(y|ies):/.test(text))?.text);
      for (const ally of allies) {
        expect(tags[ally]).toContain(nameOf(winner));
        expect(tags[winner]).toContain(nameOf(ally));
      }
    }
  });

  test('a tie-break is announced before it is dealt, and as it is', () => {
    const scored = moments.filter(({ event }) => event.type === 'scored');
    const broken = scored.filter(
      (moment) => moment.next('dealt') && tell(moment.next('dealt')).banner === 'Tie-break!',
    );
    expect(broken.length).toBeGreaterThan(3);
    expect(wheres(broken.filter((moment) => !inFull(tell(moment)).includes('tie for first')))).toEqual([]);
  });

  test('the Seer’s list says that nobody holds its cards only while nobody does', () => {
    const lists = inPlay
      .filter(({ state }) => state.seer !== null)
      .map(({ game, state }) => {
        const { title, cards } = presenters['skull-king'].past(game.view(state, state.seer), nameOf).at(-1);
        return {
          title,
          state,
          taken: cards.length - state.undealt.length,
          undealt: contains(
            state.undealt,
            cards.map(({ face }) => face),
          ),
        };
      });
    expect(new Set(lists.map(({ undealt }) => undealt))).toEqual(new Set([true, false]));
    for (const { title, state, taken, undealt } of lists)
      expect(title).toContain(
        undealt ? 'nobody holds' : `${nameOf(state.smuggler.seat)}’s Smuggler has since taken ${taken}`,
      );
  });
});

test('in Lobo each life and slot lost is told once, in a caption that lasts', () => {
  const lost = ({ lives, lostSlots }) => ({ lives: -sum(lives), slots: sum(lostSlots) });
  const untold = momentsIn('lobo-77').filter(({ game, move, start, end, made, viewer }) => {
    if (!move || move.type === 'ready') return false;
    const [before, after] = [lost(start), lost(end)];
    const lasting = made
      .map(({ event, state }) => tell({ game, event, view: game.view(state, viewer) }))
      .filter((telling) => telling.lasting);
    const told = (words) => lasting.filter(({ caption }) => words.test(caption)).length;
    return (
      told(/loses|is out/) !== after.lives - before.lives || told(/forgot/) !== Math.sign(after.slots - before.slots)
    );
  });
  expect(wheres(untold)).toEqual([]);
});

test('in Lobo a loss is bad news for the loser, and for nobody else', () => {
  const told = momentsIn('lobo-77').filter((moment) => tell(moment).caption);
  const losses = told.filter((moment) => tell(moment).lasting && moment.event.seat === moment.viewer);
  expect(losses.length).toBeGreaterThan(50);
  expect(wheres(losses.filter((moment) => toneOf(moment) !== 'bad'))).toEqual([]);
  expect(wheres(told.filter((moment) => moment.event.seat !== moment.viewer && toneOf(moment) !== 'plain'))).toEqual(
    [],
  );
});
