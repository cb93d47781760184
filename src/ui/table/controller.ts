import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { playSound } from '../../audio/audio';
import { cardName, partOf } from '../../games';
import { type Cancel, cancelAll, Feed } from '../../lib/feed';
import { sameJson } from '../../lib/json';
import type { Refusal, Seat, Tagged } from '../../rules/game';
import { games } from '../../rules/games';
import type { TableUpdate } from '../../rules/steps';
import type { Rect } from '../../systems/geometry';
import { stripsOf } from '../../systems/hand';
import type { Happening } from '../../systems/reading';
import { Table } from '../../systems/table';
import type { DropReason } from '../../systems/world';
import type { Telling } from '../../tables/cue';
import type { Labels } from '../../tables/model';
import type { NameOf, Offer } from '../../tables/presenter';
import { paceText } from '../../text';
import { hintedCards } from '../hints/hinted-cards';
import { HeldCaption } from './held-caption';
import type { SeatLabel, TableSource } from './source';

/** Words about something on the table, shown beside it. */
export interface Note {
  about: Rect;
  title: string;
  text: string;
  face?: string;
}

/** A move pointed out to the player, and what to say about it. */
export interface Hint {
  move: Tagged;
  text?: string;
  /** For a choice of numbers: by number, the chance that it comes true. */
  chances?: number[] | null;
}

/** What a controller needs of the page. A test that has no page leaves all of it out. */
interface ControllerOptions {
  reducedMotion?: ReadonlySignal<boolean>;
  timeScale?: number;
  /** The player has answered a question. */
  onSend?(): void;
}

const NO_OFFER: Offer = { instruction: '', cards: [], prompt: null, draw: null };

/**
 * Joins a source to a table, and holds the words around it: what is asked, refused, hinted and told.
 * Touch, mouse and keys all end up here.
 */
export class TableController {
  readonly table: Table;
  readonly labels: ReadonlySignal<Labels | null>;
  readonly offer: ReadonlySignal<Offer>;
  /** The last thing refused, by the table or the host; `face` is the card that was tried. It lasts until the next try. */
  readonly refused = signal<{ refusal: Refusal; face?: string } | null>(null);
  /** It lasts until other moves are offered. */
  readonly hint = signal<Hint | null>(null);
  readonly note = signal<Note | null>(null);
  /** The last trick is on show, in place of the present one. */
  readonly lookingBack = signal(false);
  /** The player has chosen a card ahead of their turn, or taken it back. */
  readonly choices = new Feed<{ place: number; kept: boolean }>();
  private readonly held: HeldCaption;

  constructor(
    readonly source: TableSource,
    private readonly options: ControllerOptions = {},
  ) {
    const { game, speed, presenter = partOf(game, 'table').presenter } = source;
    const { reducedMotion = signal(false), timeScale = 1 } = options;
    this.table = new Table(games[game], presenter, { speed, reducedMotion });
    this.held = new HeldCaption(timeScale);
    const { shown, moves } = this.table;
    this.labels = computed(() => shown.value && presenter.labels(shown.value.view, this.nameOf));
    const asked = computed(() =>
      shown.value ? presenter.offer(shown.value.view, moves.value, this.nameOf) : NO_OFFER,
    );
    this.offer = computed(() => {
      const instruction = this.autoplayWords();
      return instruction ? { ...asked.value, instruction } : asked.value;
    });
  }

  readonly nameOf: NameOf = (seat) => this.labelOf(seat).name;

  /** Whether one press gives an answer that otherwise takes two. */
  get oneTap(): boolean {
    return this.table.helps.value.oneTap;
  }

  labelOf(seat: Seat): SeatLabel {
    return (
      this.source.seats.value[seat] ?? {
        name: this.table.presenter.extraHand?.() ?? '',
        avatar: 'ghost',
        presence: 'bot',
      }
    );
  }

  tell({ event, view }: Happening): Telling {
    return this.table.presenter.tell(event, view, this.nameOf);
  }

  /** The last result, or one that is being held. Before anything has been told, it is how the table stands. */
  get news(): Telling {
    const held = this.held.happening.value;
    return held ? this.tell(held) : (this.lastResult ?? { caption: this.labels.value?.situation });
  }

  get lastResult(): Telling | null {
    for (const happening of this.table.log.value.toReversed()) {
      const telling = this.tell(happening);
      if (telling.caption && !telling.quiet) return telling;
    }
    return null;
  }

  /** Calls `listener` with each event as it is shown. */
  follow(listener: (happening: Happening) => void): Cancel {
    let told = 0;
    return this.table.log.subscribe((log) => {
      for (const happening of log.filter(({ id }) => id > told)) listener(happening);
      told = Math.max(told, log.at(-1)?.id ?? 0);
    });
  }

  /** Starts listening to the source. */
  connect(): Cancel {
    const { table, held } = this;
    return cancelAll(
      this.follow((happening) => this.tell(happening).lasting && held.hold(happening)),
      table.cues.subscribe(({ freshDeal }) => freshDeal && held.release()),
      () => held.release(),
      table.moves.subscribe(() => {
        this.refused.value = null;
        this.hint.value = null;
      }),
      this.hint.subscribe(() => table.hint(this.hintedCards())),
      table.dueCards.subscribe((place) => this.playDue(place)),
      table.drops.subscribe(({ place, why }) => this.explainDrop(place, why)),
      this.source.subscribe((update) => this.take(update)),
    );
  }

  send(move: Tagged): void {
    this.options.onSend?.();
    batch(() => {
      this.note.value = null;
      // A draw is made in haste, before what the turn cost has been read.
      if (!sameJson(move, this.offer.peek().draw?.move)) this.held.release();
      this.table.sent(move);
    });
    this.source.send(move);
  }

  /** Points at a card of the hand, or at none. */
  select(index: number | null): void {
    if (this.offer.peek().prompt?.kind === 'pick' || this.table.selected.peek()[0] === (index ?? undefined)) return;
    if (index !== null) playSound('select');
    this.refused.value = null;
    this.table.select(index === null ? [] : [index]);
  }

  /**
   * Plays a card, if that needs no further choice, or says why it cannot be played. Before the player's turn it chooses
   * the card for that turn, and a chosen card it takes back.
   */
  commit(index: number): void {
    const { prompt, cards, bound } = this.offer.peek();
    if (prompt?.kind === 'pick') {
      if (bound?.index === index) this.objectTo(index, bound.refusal);
      else this.togglePick(index, prompt.count);
      return;
    }
    if (this.table.mayQueue.peek() || this.table.queued.peek() === index) {
      this.toggleQueued(index);
      return;
    }
    this.select(index);
    if (!this.objectTo(index) && cards[index]?.choices.length === 1) this.send(cards[index].choices[0].move);
  }

  /** Shows a hint, with its cards selected in place of any others, so that the button beside it makes that move. */
  suggest(hint: Hint): void {
    batch(() => {
      this.refused.value = null;
      this.hint.value = hint;
      this.table.select(this.hintedCards());
    });
  }

  /** Says why a card cannot be played, if there is a reason. */
  objectTo(index: number, refusal = this.offer.peek().cards[index]?.refusal): boolean {
    if (!refusal) return false;
    this.table.shake(index);
    this.refuse(refusal, this.table.hand.peek()[index]);
    return true;
  }

  private take(update: TableUpdate): void {
    switch (update.type) {
      case 'steps':
        this.table.receive(update.steps);
        break;
      case 'jump':
        this.held.release();
        this.table.jump(update.step, update.earlier);
        break;
      case 'refused':
        this.refuse(update.refusal);
        this.table.refused();
    }
  }

  private refuse(refusal: Refusal, face?: string): void {
    playSound('refuse');
    this.refused.value = { refusal, face };
  }

  private toggleQueued(place: number): void {
    const kept = this.table.queued.peek() !== place;
    this.options.onSend?.();
    playSound('select', { rate: kept ? 1.3 : 0.8 });
    batch(() => {
      this.table.queue(kept ? place : null);
      this.table.select([]);
    });
    this.choices.emit({ place, kept });
  }

  /** Unlike `send`, this spends no press and leaves a lasting caption up: the player has done nothing. */
  private playDue(place: number): void {
    const [{ move }] = this.offer.peek().cards[place].choices;
    batch(() => {
      this.table.select([place]);
      this.table.sent(move);
    });
    this.source.send(move);
  }

  private explainDrop(place: number, why: DropReason): void {
    const { table } = this;
    if (why === 'undecided') {
      this.select(place);
      return;
    }
    const [plan, hand] = [table.plan.peek(), table.hand.peek()];
    const refusal = why === 'refused' && this.offer.peek().cards[place].refusal;
    if (refusal) this.objectTo(place);
    if (!plan) return;
    const face = hand[place];
    this.note.value = {
      about: stripsOf(plan, hand.length, table.shown.peek()?.model.slots?.count)[place],
      face,
      title: paceText().notPlayed,
      text: refusal ? table.presenter.refusal(refusal) : paceText().dropped.lapsed(cardName(table.game, face)),
    };
  }

  /** What takes the instruction's place while a card is to play itself. */
  private autoplayWords(): string | null {
    const { game, hand, moves, queued, forced } = this.table;
    const place = queued.value ?? forced.value;
    if (place === null) return null;
    const stage = queued.value === null ? 'forced' : moves.value.length > 0 ? 'playing' : 'queued';
    return paceText()[stage](cardName(game, hand.value[place]));
  }

  private togglePick(index: number, most: number): void {
    const picked = this.table.selected.peek();
    playSound('select');
    this.refused.value = null;
    this.table.select(
      picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index].slice(-most),
    );
  }

  private hintedCards(): number[] {
    return hintedCards(this.hint.peek()?.move, this.table.hand.peek(), this.offer.peek().cards);
  }
}
