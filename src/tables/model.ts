import type { Seat, Standings } from '../rules/game';

/** `hand` is the viewer's own; `held` is anyone else's, face down; `won` has a back for each trick taken. */
export type ZoneKind = 'hand' | 'held' | 'played' | 'won' | 'pile' | 'deck';

export interface CardModel {
  /** Null for a back. */
  face: string | null;
  /** The same card may change its face as it is played. This is the face that it had in the hand. */
  was?: string;
  bonus?: number;
  winning?: boolean;
  /** Drained of colour, because its colour no longer counts. */
  washed?: boolean;
  /** Crossed out, because it was removed from the trick. */
  struck?: boolean;
}

export interface ZoneModel {
  kind: ZoneKind;
  seat: Seat | null;
  cards: CardModel[];
}

export interface DialModel {
  value: number;
  limit: number;
  notches: number[];
  /** From this value on, the table is tense. */
  dangerFrom: number;
  direction: 1 | -1;
  /** The new value is not shown yet. */
  pending: boolean;
}

/**
 * A socket of a bid is `open` until a trick makes it `filled`. All are `met` while the bid stands made, and `cracked`
 * once it cannot be; a trick too many is `spilt`. A bid of zero is a `seal`.
 */
export type PieceLook =
  | 'open'
  | 'filled'
  | 'met'
  | 'cracked'
  | 'spilt'
  | 'seal'
  | 'brokenSeal'
  | 'coin'
  | 'lostCoin'
  | 'token'
  | 'brokenToken'
  | 'buoy';

export interface PieceModel {
  look: PieceLook;
  /** The number on a coin. */
  value?: number;
  /** The seat whose played card it flies from. Otherwise it appears in its place. */
  from?: Seat;
}

/** The things that lie by a seat's plate. */
export interface TrayModel {
  /** The sockets of a bid, or the tokens of a life. */
  row: PieceModel[];
  /** A stack of what is at stake. The top one shows the sum. */
  coins?: PieceModel[];
  /** It is full of water. */
  flooded?: boolean;
}

/** What lies on the table. It holds no text, so it does not change with the language. */
export interface TableModel {
  /** A card in front of each seat, or one pile and a deck in the middle. */
  arrangement: 'trick' | 'pile';
  /** Hands at the table, which may be more than the room's seats. */
  seats: number;
  viewer: Seat | null;
  active: Seat[];
  zones: ZoneModel[];
  /** By seat. */
  trays?: TrayModel[];
  /** For a hand of fixed places: how many there are, how many of them are lost, and whether its player is out. */
  slots?: { count: number; lost: number; isOut?: boolean };
  dial?: DialModel;
  /** Asks for a free strip above the viewer's plate, where the screen has room for one. */
  strip?: boolean;
  /**
   * The viewer's coming play, while a card may be chosen for it. A choice stands for as long as the `id` does. Only a
   * card that `endsTurn` is ever played unasked.
   */
  nextPlay?: { id: string; endsTurn: boolean };
  standings: Standings | null;
  /** A round has been scored, and its summary is on show until the players are ready. */
  isScored?: boolean;
  /** The last round's scores are shown before the standings. */
  lastSummary?: boolean;
}

export type Tone = 'good' | 'bad' | 'plain';

export interface Badge {
  tally?: { text: string; tone: Tone };
  score?: number;
  /** It leads the game. */
  crowned?: boolean;
  /** Small marks on the plate's edge. */
  tags: { text: string; tone: Tone }[];
  out: boolean;
  /** All of it in words, for a screen reader and a long press. */
  spoken: string;
}

/** The words around the cards. */
export interface Labels {
  status: [string, string];
  /** How the table stands, for a player who has just sat down at it. */
  situation: string;
  badges: Badge[];
  /** What the middle of the table says. */
  centre: { title: string; text: string; suit?: string } | null;
}
