import { padFaultText } from '../text/scorepad';
import { isBegun, type Pad, type Round } from './pad';
import { dealOf, faultsOf, tileOf } from './tally';

function obstacleIn(pad: Pad, options: unknown, round: Round, at: number): string | undefined {
  const text = padFaultText();
  // Opened as a correction would be, a round is checked as it was when it was written.
  const before = { ...pad, correction: { at, round } };
  const after = { ...before, options };
  const [dealt, due] = [dealOf(before, at), dealOf(after, at)];
  if (dealt.cards !== due.cards) return text.otherDeal(at + 1, dealt.cards, due.cards);
  if (!dealt.ghost !== !due.ghost) return text.otherHands(at + 1);
  if (round.voided > due.mostVoided) return text.lostVoid(at + 1);
  for (const mark of round.marks) {
    const [had, has] = [tileOf(before, mark), tileOf(after, mark)];
    if (had && !has) return text.lostMark(at + 1, had.label);
  }
  const fault = faultsOf(after).find((each) => !faultsOf(before).includes(each));
  return fault && text.inRound(at + 1, fault);
}

/** New options hold from the first round, so all that is written must have been possible under them. */
export function obstacleToRules(pad: Pad, options: unknown): string | undefined {
  const written = isBegun(pad.next) ? [...pad.rounds, pad.next] : pad.rounds;
  return written.map((round, at) => obstacleIn(pad, options, round, at)).find(Boolean);
}
