// What the captains say at the table. A remark comes from a public event, so it can give nothing away.
import type { Seat, Tagged } from '../rules/game';
import type { Captain } from '../rules/player';
import { createRng, deriveSeed } from '../rules/random';

/** What captains say of one occasion. Without `any`, the others say nothing of it. */
type Lines = Partial<Record<Captain | 'any', string>>;

/** What has just happened to a seat. */
export interface Occasion {
  seat: Seat;
  name: string;
  /** It went badly for them. */
  isMishap?: boolean;
}

/** What a game tells of the captains. */
export interface CaptainsPart<View = unknown, Event extends Tagged = Tagged> {
  /** How each one plays, in a sentence. */
  styles(): Record<Captain, string>;
  occasions(event: Event, view: View): Occasion[];
  /** By the occasion's name. */
  lines(): Record<string, Lines>;
}

export interface Remark extends Occasion {
  speaker: Captain | 'any';
}

/** In events, of which a trick for four has six. */
const QUIET_EVENTS = 40;
/** After a mishap, a captain has nothing cheerful to say for this many events: the rest of a turn. */
const SORE_EVENTS = 8;
/** One in so many occasions is taken up: a line in the captain's own character, and one that anyone might say. */
const ODDS = { own: 2, any: 5 };

/** Decides who speaks during one game. Everyone who watches it from the start hears the same. */
export class Banter {
  private readonly said = new Set<string>();
  private readonly soreUntil = new Map<Seat, number>();
  private heard = 0;
  private quietUntil = 0;

  constructor(
    private readonly part: CaptainsPart,
    private readonly gameId: string,
  ) {}

  /** `captains` is by seat. */
  hear(event: Tagged, view: unknown, captains: readonly (Captain | undefined)[]): Remark | null {
    const now = this.heard++;
    const occasions = this.part.occasions(event, view);
    for (const { seat, isMishap } of occasions) if (isMishap) this.soreUntil.set(seat, now + SORE_EVENTS);
    if (now < this.quietUntil) return null;
    for (const occasion of occasions) {
      if (!occasion.isMishap && now < (this.soreUntil.get(occasion.seat) ?? 0)) continue;
      const captain = captains[occasion.seat];
      const lines = this.part.lines()[occasion.name];
      const speaker = captain && (captain in lines ? captain : lines.any && 'any');
      const line = `${occasion.name} ${speaker}`;
      if (!speaker || this.said.has(line)) continue;
      const rng = createRng(deriveSeed(this.gameId, line, JSON.stringify(event)));
      if (rng.below(speaker === 'any' ? ODDS.any : ODDS.own) > 0) continue;
      this.said.add(line);
      this.quietUntil = now + QUIET_EVENTS;
      return { ...occasion, speaker };
    }
    return null;
  }
}
