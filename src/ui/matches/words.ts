import { gameName, gameOf, partOf } from '../../games';
import type { Challenge } from '../../matches/challenge';
import { makeChallengeCode } from '../../matches/challenge-code';
import { type Day, dailyOf } from '../../matches/days';
import { compareOutcomes, type FirstTry, isOrdinary, type Outcome } from '../../matches/results';
import type { SetMatch } from '../../room/api';
import type { GameId } from '../../rules/game';
import { tableText } from '../../text';
import { language } from '../../text/catalogue';
import { homeText, kitText } from '../../text/first-screen';
import { challengeText, matchText } from '../../text/matches';
import { linkablePage } from '../lobby/invitation';
import { EDITION } from './store';

export function dateWords(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
  return new Date(day).toLocaleDateString(language.value, { ...parts, timeZone: 'UTC' });
}

export const scoreWords = (game: GameId, { score }: Outcome): string => partOf(game, 'table').recap.score(score);

function outcomeWords({ game, seats }: SetMatch, outcome: Outcome): string {
  const { placeOf, hints } = matchText();
  const parts = [placeOf(tableText().place(outcome.place), seats.length), scoreWords(game, outcome)];
  return [...parts, ...(outcome.hints ? [hints(outcome.hints)] : [])].join(' · ');
}

/** Without a name, the other is the hard bot. */
export function verdictWords(own: Outcome, other: Outcome, name?: string): string {
  const lead = compareOutcomes(own, other);
  const verdict = lead > 0 ? 'better' : lead < 0 ? 'worse' : 'level';
  return name === undefined ? matchText().againstBot[verdict] : matchText().againstFriend[verdict](name);
}

/** What is sure to be the same for the player as it was for these rivals. */
export function likenessWords(
  { tag, match }: Pick<Challenge, 'tag' | 'match'>,
  rivals: Outcome[],
  own?: Outcome,
): string {
  const text = challengeText();
  const outcomes = own ? [own, ...rivals] : rivals;
  const editions = new Set([own ? own.edition : EDITION, ...rivals.map(({ edition }) => edition)]);
  const isOneEdition = editions.size === 1 && !editions.has(null);
  const bots = outcomes.some(isOrdinary) ? 'ordinary' : isOneEdition ? 'same' : 'otherEdition';
  return gameOf(match.game).dealsFollowPlay && !dailyOf(tag) ? `${text[bots]} ${text.laterDeals}` : text[bots];
}

function linkTo(fragment: string): string | null {
  const page = linkablePage();
  return page && Object.assign(new URL(page), { search: '', hash: fragment }).href;
}

const STORE_PAGE: string = import.meta.env.VITE_STORE_URL ?? '';
const linesOf = (...lines: (string | false | undefined)[]): string => lines.filter(Boolean).join('\n');

/** It names no card and no bid. */
export function dailyMessage(
  day: Day,
  match: SetMatch,
  outcome: Outcome,
  par: FirstTry['par'],
  streak: number,
): string {
  return linesOf(
    `${homeText().product} · ${gameName(match.game)} · ${dateWords(day, { dateStyle: 'medium' })}`,
    `${outcome.rounds.replaceAll('1', '🟩').replaceAll('0', '🟥')} ${outcomeWords(match, outcome)}`,
    par && `🤖 ${kitText().labelled(matchText().hardBot, outcomeWords(match, par))}`,
    streak > 1 && `🔥 ${homeText().streak(streak)}`,
    linkTo(`daily=${day}`) ?? STORE_PAGE,
  );
}

export function challengeMessage(challenge: Challenge): string {
  const text = challengeText();
  const code = makeChallengeCode(challenge);
  return linesOf(
    text.invitation(gameName(challenge.match.game), outcomeWords(challenge.match, challenge.outcome)),
    linkTo(`challenge=${code}`) ?? linesOf(STORE_PAGE, text.whereToPaste, code),
  );
}
